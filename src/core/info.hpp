// What is known of a problem without building it: enough to list it, find it and set its limits.
#pragma once

#include <span>
#include <string_view>

#include "core/text.hpp"

namespace banrye {

// A limit that the statement gives one language. It replaces the usual allowance, unless it is 0.
struct LanguageLimit {
  std::string_view language;  // as in --language
  double seconds = 0;
  int megabytes = 0;
};

// core/catalogue.hpp lists the tags, sets, tiers and techniques.
struct Info {
  std::string_view id;
  std::string_view name;
  Message title;
  double seconds;
  int megabytes;
  // False: every language gets `seconds` and no more.
  bool extra_time = true;
  std::span<const LanguageLimit> language_limits;
  // With spaces between them. `tags_of` adds the one that follows from the set.
  std::string_view tags;
  // Problems of one kin are shown as related.
  std::string_view kin;
  // Empty for a problem that is in no set.
  std::string_view set;
  std::string_view tier;
  std::string_view technique;
  // The statement describes a process step by step, so every right program goes through the same states.
  bool simulation = false;
};

}  // namespace banrye
