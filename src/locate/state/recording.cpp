#include "locate/state/recording.hpp"

#include <algorithm>
#include <charconv>

#include "core/strings.hpp"

namespace banrye::locate::state {
namespace {

constexpr int most_variables = 400;

void skip_separators(std::string_view& text) {
  while (!text.empty() && (text.front() == ',' || text.front() == ' ')) text.remove_prefix(1);
}

// Always takes something from a text that is not empty.
Logged take_value(std::string_view& text, int depth) {
  constexpr int deepest = 16;
  constexpr std::int64_t largest = std::int64_t{1} << 61;
  Logged value;
  if (text.empty()) return value;
  if ((text.front() != '[' && text.front() != '{') || depth == deepest) {
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value.number);
    if (error == std::errc() && value.number > -largest && value.number < largest)
      value.kind = Logged::Kind::number;
    text.remove_prefix(std::max<std::size_t>(1, end - text.data()));
    return value;
  }
  value.kind = text.front() == '[' ? Logged::Kind::list : Logged::Kind::record;
  text.remove_prefix(1);
  for (skip_separators(text); !text.empty() && text.front() != ']' && text.front() != '}';
       skip_separators(text)) {
    std::string_view field;
    if (value.kind == Logged::Kind::record) {
      field = before(text, ":");
      text = after(text, ":");
    }
    value.items.push_back(take_value(text, depth + 1));
    value.items.back().field = field;
  }
  if (!text.empty()) text.remove_prefix(1);
  return value;
}

}  // namespace

Logged parse_value(std::string_view text) { return take_value(text, 0); }

Recording::Recording(std::string_view log, int most_visits) {
  log = log.substr(0, log.rfind('\n') + 1);
  std::vector<int> current;
  while (!log.empty()) {
    std::string_view line = take_line(log);
    const std::string_view kind = take_word(line);
    if (kind == "\1v") {
      const std::string_view name = take_word(line);
      if (std::ssize(variables_) == most_variables && !variables_.contains(name)) continue;
      const int variable = variables_.emplace(name, std::ssize(variables_)).first->second;
      const auto [version, is_new] = version_of_.emplace(trimmed(line), std::ssize(versions_));
      if (is_new) versions_.push_back({version->first});
      current.resize(variables_.size());
      current[variable] = version->second;
    } else if (kind == "\1@") {
      Snapshot snapshot{.site = leading_number(take_word(line)),
                        .tick = parse_integer(take_word(line)).value_or(0),
                        .line = leading_number(take_word(line)),
                        .versions = current};
      for (const std::string_view word : words_of(line)) snapshot.lines_run.push_back(leading_number(word));
      snapshots_.push_back(std::move(snapshot));
    }
  }
  for (Snapshot& snapshot : snapshots_) {
    visits_[snapshot.site].push_back(&snapshot);
    snapshot.is_cut_off = std::ssize(visits_[snapshot.site]) == most_visits;
  }
}

int Recording::index_of(std::string_view variable) const {
  const auto found = variables_.find(variable);
  return found == variables_.end() ? most_variables : found->second;
}

const Logged* Recording::value(int variable, const Snapshot& snapshot) const {
  static const Logged none;
  if (variable >= std::ssize(snapshot.versions)) return &none;
  Version& version = versions_[snapshot.versions[variable]];
  if (!version.value) version.value = parse_value(version.text);
  return &*version.value;
}

std::string_view plain_name(std::string_view variable) { return variable.substr(variable.rfind('.') + 1); }

std::vector<int> busy_sites(const Recording& recording) {
  const auto duration = [](const std::vector<const Snapshot*>& at) {
    return at.back()->tick - at.front()->tick;
  };
  std::int64_t longest = 0;
  for (const auto& [site, at] : recording.visits()) longest = std::max(longest, duration(at));
  std::vector<int> busy;
  for (const auto& [site, at] : recording.visits()) {
    if (at.back()->is_cut_off && duration(at) < longest / 3) busy.push_back(site);
  }
  return busy;
}

}  // namespace banrye::locate::state
