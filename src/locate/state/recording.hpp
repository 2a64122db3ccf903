// What a program held as it ran. A watched copy logs it in lines that start with byte 1:
//   v NAME VALUE                 a variable has changed. NAME ends in a dot and the learner's name for it
//   @ SITE TICK LINE LINES...    a snapshot: where, when, and the lines that ran since the last one
// A VALUE is a number, `_` for nothing, `[VALUE,...]` or `{FIELD:VALUE,...}`.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace banrye::locate::state {

struct Logged {
  enum class Kind { none, number, list, record };

  Kind kind = Kind::none;
  std::int64_t number = 0;
  std::vector<Logged> items;
  std::string_view field;  // its name in the record that holds it
};

// Accepts any text, which must outlive the value.
Logged parse_value(std::string_view text);

struct Snapshot {
  int site = 0;
  std::int64_t tick = 0;
  int line = 0;
  bool is_cut_off = false;  // its site has had all the visits that are logged
  std::vector<int> lines_run;
  std::vector<int> versions;  // for each variable so far; equal values have one version
};

class Recording {
 public:
  Recording() = default;
  // Accepts any text. Other lines, and a last one that is cut off, are passed over.
  explicit Recording(std::string_view log, int most_visits = 0);
  Recording(Recording&&) = default;
  Recording& operator=(Recording&&) = default;

  const std::vector<Snapshot>& snapshots() const { return snapshots_; }
  const std::map<std::string, int, std::less<>>& variables() const { return variables_; }
  // The snapshots of each site, in order.
  const std::map<int, std::vector<const Snapshot*>>& visits() const { return visits_; }

  int index_of(std::string_view variable) const;
  // Never null: a variable that does not exist yet is nothing. Equal values have one address.
  const Logged* value(int variable, const Snapshot& snapshot) const;

 private:
  struct Version {
    std::string_view text;
    std::optional<Logged> value;  // most are never looked at
  };

  std::vector<Snapshot> snapshots_;
  std::map<std::string, int, std::less<>> variables_;
  std::map<int, std::vector<const Snapshot*>> visits_;
  std::unordered_map<std::string, int> version_of_;
  mutable std::vector<Version> versions_;
};

// "room", from "main3.room".
std::string_view plain_name(std::string_view variable);

// The sites in inner loops: they used up their visits while others went on for much longer.
std::vector<int> busy_sites(const Recording& recording);

}  // namespace banrye::locate::state
