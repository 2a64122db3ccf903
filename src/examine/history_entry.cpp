#include "examine/history_entry.hpp"

#include <nlohmann/json.hpp>

#include "core/error.hpp"
#include "examine/messages.hpp"
#include "examine/report_json.hpp"

namespace banrye::examine {
namespace {

std::string full_name_of(const std::filesystem::path& path) {
  std::error_code unknown;
  return path.empty()
             ? ""
             : std::filesystem::weakly_canonical(std::filesystem::absolute(path, unknown), unknown).string();
}

}  // namespace

HistoryEntry::HistoryEntry(const Request& request) {
  if (!request.is_own || request.task->id().empty()) return;
  const judge::SourceFile& source = request.source;
  store::Submission submission{.problem = request.task->id(),
                               .folder = full_name_of(request.folder),
                               .file = source.on_disk ? full_name_of(source.path) : source.path.string(),
                               .language = std::string(source.language->id),
                               .source = source.text};
  try {
    store::Database database;
    submission.id = store::add_submission(database, submission);
    submission_ = std::move(submission);
  } catch (const Failure& failure) {
    trouble_ = messages::not_recorded(failure.text());
  }
}

void HistoryEntry::update(Report& report) {
  if (!submission_) return;
  report.submission = submission_->id;
  submission_->language = report.source.language->id;
  submission_->cases = report.cases;
  submission_->verdict = judge::code_of(report.verdict);
  submission_->report = serialised(json_in_words(report));
  submission_->mistakes.clear();
  if (report.diagnosis) {
    for (const Mistake* mistake : report.diagnosis->mistakes) {
      const Text title = mistake->title;
      submission_->mistakes.push_back({std::string(mistake->id), title.in(Locale::en), title.in(Locale::ko)});
    }
  }
  try {
    store::Database database;
    store::record_result(database, *submission_);
    trouble_ = {};
  } catch (const Failure& failure) {
    trouble_ = messages::not_recorded(failure.text());
  }
}

}  // namespace banrye::examine
