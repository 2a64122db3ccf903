// Keeps one examination in the history. Trouble with that never costs the learner their report.
#pragma once

#include <optional>

#include "examine/examine.hpp"
#include "store/history.hpp"

namespace banrye::examine {

class HistoryEntry {
 public:
  // Keeps the source at once, unless it is somebody else's or there is no problem to file it under.
  explicit HistoryEntry(const Request& request);

  // Keeps the report as far as it has got.
  void update(Report& report);
  // Why the history lacks the last update; empty if it does not.
  const Text& trouble() const { return trouble_; }

 private:
  std::optional<store::Submission> submission_;
  Text trouble_;
};

}  // namespace banrye::examine
