// A problem as the rest of the program sees it, with its types erased. To write one, see kit/kit.hpp.
#pragma once

#include <banrye/progress.hpp>
#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/embedded.hpp"
#include "core/info.hpp"
#include "core/oracle.hpp"
#include "core/parameters.hpp"
#include "core/text.hpp"

namespace banrye {

class Reader;
class Trace;

enum class Size { small, large, max };

// How many seeds of a family the judge takes at each size, counting from 1.
struct Plan {
  int small = 0;
  int large = 0;
  int max = 0;
};

struct FamilyInfo {
  std::string_view name;
  // What its inputs look like, as a noun phrase: "a long chain merged from one end".
  Text shape;
  Plan plan;
};

// The answer, with evidence that can be checked: as a serialised JSON object, and as lines for a person.
struct Witness {
  std::string answer;
  std::string data = "{}";
  std::vector<Text> lines;
};

// One input. Only Rules::read validates: write what `resized` and `smaller` give and read it again.
class Instance {
 public:
  virtual ~Instance() = default;

  virtual std::string text() const = 0;
  // Without the last line's end. It may be several lines, or none.
  virtual std::string solve(const Progress& progress) const = 0;
  // Where Rules::has_checker: whether this output is one of the right answers, white space apart.
  virtual bool accepts(std::string_view output) const = 0;
  virtual Witness explain(const Progress& progress) const = 0;
  virtual Prediction oracle(Quirks quirks, Observer& observer) const = 0;
  // Throws UsageError "no-replay" unless Rules::has_replay, and for an input too large for the method shown.
  virtual void trace(Trace& trace) const = 0;

  // Not empty where the statement neither allows nor bans this input: what is in doubt about it.
  virtual Text disputed() const = 0;

  virtual std::int64_t extent(std::size_t dimension) const = 0;
  virtual std::string resized(std::size_t dimension, std::int64_t extent) const = 0;
  // Offers simpler inputs until `accept` returns true.
  virtual void smaller(const std::function<bool(std::string)>& accept) const = 0;
};

class Rules {
 public:
  virtual ~Rules() = default;

  virtual std::unique_ptr<Instance> read(Reader& reader) const = 0;
  virtual std::string generate(std::size_t family, std::uint64_t seed, Size size) const = 0;
  // The sizes in which inputs differ, by their symbols.
  virtual std::vector<Text> dimensions() const { return {}; }

  std::vector<FamilyInfo> families;
  std::vector<const Mistake*> mistakes;
  std::vector<const Condition*> conditions;
  std::vector<Parameter> parameters;
  bool has_checker = false;
  bool has_replay = true;
};

// A standalone solution, as a learner would write it.
struct Textbook {
  std::string_view language;  // cpp, java or python
  std::string_view file;
  std::string code;
};

class Problem {
 public:
  Problem(const Info& info, std::span<const EmbeddedFile> files, std::unique_ptr<Rules> rules)
      : info_(&info), files_(files), rules_(std::move(rules)) {}

  const Info& info() const { return *info_; }
  const Rules& rules() const { return *rules_; }
  bool is_simulation() const { return info_->simulation; }

  // One whole input within the official limits. Throws InputError.
  std::unique_ptr<Instance> parse(std::string_view text) const;
  // The same, but null for an input that is not valid.
  std::unique_ptr<Instance> parse_if_valid(std::string_view text) const;
  // Throws UsageError for a name that is not a family's.
  std::size_t family_named(std::string_view name) const;

  // The inputs that the statement shows, and the first of them.
  std::vector<std::string_view> examples() const;
  std::string_view example() const { return examples().front(); }
  // Its folder's text, drawings and sources, by name.
  std::span<const EmbeddedFile> files() const { return files_; }
  // Markdown.
  std::string_view statement(Locale locale) const;
  std::string_view editorial(Locale locale) const;
  // With their comments in that locale. Within a language the main one is first; no language means all.
  std::vector<Textbook> textbooks(std::string_view language, Locale locale) const;

 private:
  const Info* info_;
  std::span<const EmbeddedFile> files_;
  std::unique_ptr<Rules> rules_;
};

}  // namespace banrye
