#include "judge/adapt/preprocessor.hpp"

#include <algorithm>
#include <map>

#include "core/strings.hpp"

namespace banrye::judge {
namespace {

// In this order, "and" is the minimum and "or" the maximum.
enum class Truth { no, perhaps, yes };

Truth opposite(Truth truth) {
  return truth == Truth::perhaps ? truth : truth == Truth::no ? Truth::yes : Truth::no;
}

class Preprocessor {
 public:
  explicit Preprocessor(const Code& code) : code_(code) {}

  std::vector<bool> compiled() {
    std::vector<bool> kept(code_.size());
    for (std::size_t at = 0; at < code_.size(); ++at) {
      if (code_[at] == "#" && code_.starts_line(at)) follow_directive(at + 1);
      kept[at] = groups_.back().is_kept != Truth::no;
    }
    return kept;
  }

 private:
  // An #if with its #elif and #else.
  struct Group {
    Truth may_still_open = Truth::no;  // the group is reached, and no earlier branch was taken
    Truth is_kept = Truth::yes;
  };

  void follow_directive(std::size_t at) {
    const std::string_view name = code_[at];
    Span rest{at + 1, at + 1};
    while (rest.end < code_.size() && !code_.starts_line(rest.end)) ++rest.end;
    if (is_among(name, "if ifdef ifndef")) groups_.push_back({groups_.back().is_kept});
    if (name == "ifdef") open_branch(is_defined(code_[at + 1]));
    if (name == "ifndef") open_branch(opposite(is_defined(code_[at + 1])));
    if (name == "if" || name == "elif") open_branch(is_continued(rest) ? Truth::perhaps : value_of(rest));
    if (name == "else") open_branch(Truth::yes);
    if (name == "endif" && groups_.size() > 1) groups_.pop_back();
    const Truth is_kept = groups_.back().is_kept;
    if (is_kept != Truth::no && is_among(name, "define undef"))
      own_macros_[code_[at + 1]] = name == "define" ? is_kept : opposite(is_kept);
  }

  bool is_continued(Span line) const { return contains(code_.text({line.end - 1, line.end + 1}), "\\\n"); }

  void open_branch(Truth condition) {
    if (groups_.size() == 1) return;
    Group& group = groups_.back();
    group.is_kept = std::min(group.may_still_open, condition);
    group.may_still_open = std::min(group.may_still_open, opposite(condition));
  }

  Truth is_defined(std::string_view name) const {
    if (const auto own = own_macros_.find(name); own != own_macros_.end()) return own->second;
    if (is_among(name, "ONLINE_JUDGE BOJ __linux__ __unix__ __GNUC__")) return Truth::yes;
    if (is_among(name, "_WIN32 _WIN64 _MSC_VER _DEBUG __APPLE__ __MINGW32__")) return Truth::no;
    // The compiler and its headers define names of their own.
    return name.starts_with('_') || is_among(name, "linux unix") ? Truth::perhaps : Truth::no;
  }

  Truth value_of(Span span) const {
    constexpr std::size_t longest = 100;  // it bounds the recursion
    if (span.first >= span.end || span.size() > longest) return Truth::perhaps;
    for (const std::string_view half : {"|", "&"}) {
      for (std::size_t at = span.first; at + 1 < span.end; at = code_.next(at)) {
        if (!code_.matches(at, {half, half})) continue;
        const Truth left = value_of({span.first, at});
        const Truth right = value_of({at + 2, span.end});
        return half == "|" ? std::max(left, right) : std::min(left, right);
      }
    }
    const std::string_view first = code_[span.first];
    if (first == "!") return opposite(value_of({span.first + 1, span.end}));
    if (first == "(" && code_.next(span.first) == span.end) return value_of({span.first + 1, span.end - 1});
    if (first == "defined" && span.size() == (code_[span.first + 1] == "(" ? 4U : 2U))
      return is_defined(code_[span.first + span.size() / 2]);
    if (span.size() > 1) return Truth::perhaps;
    if (is_among(first, "0 false 1 true")) return is_among(first, "0 false") ? Truth::no : Truth::yes;
    // The file's own macros may have any value.
    return code_.is_word(span.first) && !own_macros_.contains(first) ? is_defined(first) : Truth::perhaps;
  }

  const Code& code_;
  std::vector<Group> groups_{1};
  std::map<std::string_view, Truth> own_macros_;
};

}  // namespace

std::vector<bool> compiled_on_a_judge(const Code& code) {
  if (code.family() == LanguageFamily::c || code.family() == LanguageFamily::cpp)
    return Preprocessor(code).compiled();
  std::vector<bool> all(code.size(), true);
  return all;
}

}  // namespace banrye::judge
