// Stopping one piece of work while the rest of banrye goes on.
#pragma once

#include <exception>
#include <future>
#include <stop_token>
#include <utility>
#include <vector>

namespace banrye::run {

// The work was told to stop. It is not an Error, so that nothing takes it for a verdict or a fault.
class Cancelled : public std::exception {
 public:
  const char* what() const noexcept override { return "cancelled"; }
};

// Those of this thread's scopes, the innermost last.
inline thread_local std::vector<std::stop_token> stop_tokens;

// While it lives, a stop request on the token ends every process that this thread starts, and makes
// throw_if_interrupted, and so every run and wait of this module, throw Cancelled. Scopes nest: a request on
// an outer token counts too.
class StopScope {
 public:
  explicit StopScope(std::stop_token token) { stop_tokens.push_back(std::move(token)); }
  StopScope(const StopScope&) = delete;
  StopScope& operator=(const StopScope&) = delete;
  ~StopScope() { stop_tokens.pop_back(); }
};

// std::async on a new thread that stays in the caller's scopes.
template <class Work>
auto in_background(Work work) {
  return std::async(std::launch::async, [inherited = stop_tokens, work = std::move(work)]() mutable {
    stop_tokens = std::move(inherited);
    return work();
  });
}

}  // namespace banrye::run
