#include "web/jobs.hpp"

#include <algorithm>
#include <chrono>

#include "core/error.hpp"
#include "replay/json_parts.hpp"
#include "run/cancellation.hpp"
#include "run/system.hpp"
#include "web/errors.hpp"
#include "web/messages.hpp"

namespace banrye::web {

Job::Job(Work work)
    : thread_([this, work = std::move(work)](const std::stop_token& stop) { perform(work, stop); }) {}

void Job::perform(const Work& work, const std::stop_token& stop) {
  std::string_view ending = "cancelled";
  JsonValue error;
  try {
    const run::StopScope scope(stop);
    show_result(work(*this));
    ending = "done";
  } catch (...) {
    if (!stop.stop_requested() && !run::interrupted()) {
      ending = "failed";
      error = current_error().json;
    }
  }
  const std::lock_guard lock(mutex_);
  state_ = ending;
  error_ = std::move(error);
}

void Job::show_progress(const Text& activity, double share) {
  const std::lock_guard lock(mutex_);
  activity_ = activity;
  share_ = share;
}

void Job::show_result(JsonValue result) {
  const std::lock_guard lock(mutex_);
  result_ = std::move(result);
  ++version_;
}

bool Job::is_running() const {
  const std::lock_guard lock(mutex_);
  return state_ == "running";
}

JsonValue Job::status(std::int64_t seen) const {
  const std::lock_guard lock(mutex_);
  return {{"state", state_}, {"activity", in_both_languages(activity_)},
          {"share", share_}, {"version", version_},
          {"error", error_}, {"result", version_ == seen ? JsonValue() : result_}};
}

std::int64_t Jobs::start(const std::string& slot, const std::string& purpose, Job::Work work) {
  constexpr int most_running = 8;
  constexpr std::size_t most_kept = 16;
  const auto old = running_in(slot);
  if (old && entries_.at(*old).purpose == purpose) return *old;
  const auto is_running = [](const auto& entry) { return entry.second.job->is_running(); };
  if (std::ranges::count_if(entries_, is_running) >= most_running)
    throw UsageError("busy", messages::too_many_jobs(most_running));
  if (old) numbered(*old).cancel();
  if (entries_.size() >= most_kept) entries_.erase(std::ranges::find_if_not(entries_, is_running));

  // From the clock, so that a tab from before a restart is not shown another job of the same number.
  std::int64_t id = std::chrono::system_clock::now().time_since_epoch() / std::chrono::milliseconds(1);
  if (!entries_.empty()) id = std::max(id, entries_.rbegin()->first + 1);
  entries_.emplace(id, Entry{slot, purpose, std::make_unique<Job>(std::move(work))});
  return id;
}

std::optional<std::int64_t> Jobs::running_in(const std::string& slot) const {
  const auto last = std::find_if(entries_.rbegin(), entries_.rend(),
                                 [&](const auto& entry) { return entry.second.slot == slot; });
  return last != entries_.rend() && last->second.job->is_running() ? std::optional(last->first)
                                                                   : std::nullopt;
}

Job& Jobs::numbered(std::int64_t id) const {
  const auto found = entries_.find(id);
  if (found == entries_.end()) throw UsageError("no-such-job", messages::no_such_job);
  return *found->second.job;
}

}  // namespace banrye::web
