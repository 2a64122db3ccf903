// The practice room: a page and the calls behind it, for this computer's browser alone.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "core/text.hpp"

namespace banrye::web {

struct ServeOptions {
  // Without one, the usual port or, if that is taken, a free one. 0 is a free one.
  std::optional<int> port;
  // Without one, the browser's. A reader's own choice comes before either.
  std::optional<Locale> locale;
  // Problem folders to add to the list.
  std::vector<std::string> folders;
};

struct Addresses {
  std::string lasting;
  // For a browser's command line, which the computer's other users can read.
  std::string single_use;
};

// Calls `announce` once it listens, and goes on until banrye is interrupted. Then it ends all that it
// started. Throws Failure if it cannot listen.
void serve(const ServeOptions& settings, const std::function<void(const Addresses&)>& announce);

}  // namespace banrye::web
