#include "judge/adapt/openings.hpp"

#include <map>
#include <optional>
#include <set>

#include "core/strings.hpp"

namespace banrye::judge {
namespace {

// A longer call is no plain opening of a file. The bound keeps the search linear.
constexpr std::size_t longest_call = 100;

class Finder {
 public:
  explicit Finder(const Code& code) : code_(code) {
    for (std::size_t at = 0; at < code.size(); ++at) {
      if (!code.is_word(at)) continue;
      if (is_among(code[at - 1], "class def function define") ||
          (code[at] == "open" && code[at + 1] == "=")) {
        own_names_.insert(code[at]);
      }
      if (is_among(code[at - 1], "ifstream ofstream fstream")) streams_[code[at]] = code[at - 1];
      if (is_jvm() && is_read_here({at, at + 1})) files_read_.insert(code[at]);
    }
  }

  std::vector<Opening> openings() const {
    std::vector<Opening> found;
    for (std::size_t at = 0; at < code_.size(); ++at) {
      const bool braces = code_[at + 1] == "{" && streams_.contains(code_[at]);
      if (!code_.is_word(at) || (code_[at + 1] != "(" && !braces)) continue;
      const Span span{at, code_.next(at + 1)};
      if (span.size() > longest_call || is_definition(span)) continue;
      const Call call{span, code_.arguments(at + 1)};
      if (call.arguments.empty()) continue;
      if (const auto opening = opening_of(call)) {
        found.push_back(*opening);
        at = span.end - 1;
      }
    }
    return found;
  }

 private:
  struct Call {
    Span span;
    std::vector<Span> arguments;
  };

  bool is_jvm() const {
    return code_.family() == LanguageFamily::java || code_.family() == LanguageFamily::kotlin;
  }
  std::string_view name(const Call& call) const { return code_[call.span.first]; }

  // `fs` in fs.readFileSync(...) and `File` in File::open(...); empty for a bare name.
  std::string_view qualifier(const Call& call) const {
    return is_among(code_[call.span.first - 1], ". :: ->") ? code_[call.span.first - 2] : "";
  }

  bool is_definition(Span span) const {
    if (own_names_.contains(code_[span.first]) && code_[span.first - 1] != ".") return true;
    return code_[span.end] == "{" && code_.family() != LanguageFamily::rust;
  }

  // The start of the expression whose last name is at `at`, as in `new java.io.File`.
  std::size_t expression_start(std::size_t at) const {
    constexpr int most_qualifiers = 4;
    for (int count = 0; count < most_qualifiers && code_[at - 1] == "."; ++count) at -= 2;
    return code_[at - 1] == "new" ? at - 1 : at;
  }

  std::string_view assigned_name(const Call& call) const {
    const std::size_t start = expression_start(call.span.first);
    return code_[start - 1] == "=" ? code_[start - 2] : "";
  }

  Opening opening(const Call& call, Access access, std::size_t path_index = 0) const {
    return {call.span, call.arguments[path_index], access, assigned_name(call)};
  }

  // By a mode such as "r" or "wb".
  Access access_by(Span mode) const {
    const auto letters = code_.literal(mode);
    if (!letters) return Access::other;
    if (contains(*letters, "r")) return Access::read;
    return contains(*letters, "+") ? Access::other : Access::write;
  }

  std::optional<Opening> opening_of(const Call& call) const {
    switch (code_.family()) {
      case LanguageFamily::c:
      case LanguageFamily::cpp:
        return in_c(call);
      case LanguageFamily::java:
      case LanguageFamily::kotlin:
        return on_jvm(call);
      case LanguageFamily::python:
        return in_python(call);
      case LanguageFamily::javascript:
        return by_name(call, "readFileSync readFile createReadStream", "writeFileSync createWriteStream");
      case LanguageFamily::rust:
        if (qualifier(call) == "File") return by_name(call, "open", "create");
        return qualifier(call) == "fs" ? by_name(call, "read_to_string read", "write") : std::nullopt;
      case LanguageFamily::go:
        return is_among(qualifier(call), "os ioutil") ? by_name(call, "Open ReadFile", "Create")
                                                      : std::nullopt;
    }
    return std::nullopt;
  }

  std::optional<Opening> by_name(const Call& call, std::string_view readers, std::string_view writers) const {
    if (is_among(name(call), readers)) return opening(call, Access::read);
    if (is_among(name(call), writers)) return opening(call, Access::write);
    return std::nullopt;
  }

  std::optional<Opening> in_c(const Call& call) const {
    const std::size_t path_index = name(call).ends_with("_s") ? 1 : 0;
    const bool has_mode = call.arguments.size() > path_index + 1;
    if (has_mode && is_among(name(call), "fopen freopen fopen_s freopen_s")) {
      return opening(call, access_by(call.arguments[path_index + 1]), path_index);
    }
    if (has_mode && name(call) == "open" && code_.text(call.arguments[1]) == "O_RDONLY") {
      return opening(call, Access::read);
    }
    return cpp_stream(call);
  }

  // ifstream in(path), ifstream(path) or in.open(path).
  std::optional<Opening> cpp_stream(const Call& call) const {
    std::string_view handle = name(call);
    std::string_view type = code_[call.span.first - 1];
    if (is_among(name(call), "ifstream ofstream")) {
      handle = assigned_name(call);
      type = name(call);
    } else if (const auto stream = streams_.find(qualifier(call));
               name(call) == "open" && stream != streams_.end()) {
      handle = stream->first;
      type = stream->second;
    }
    const Span path = call.arguments[0];
    const bool is_parameter = code_.is_word(path.first) && code_.mentions(path, "string char const move") &&
                              !code_.mentions(path, "(");
    if (!is_among(type, "ifstream ofstream fstream") || is_parameter) return std::nullopt;
    const bool writes = type == "ofstream" || code_.mentions({path.end, call.span.end}, "out app");
    return Opening{call.span, path, writes ? Access::write : Access::read, handle};
  }

  // Whether the File or Path in `span` is read right there.
  bool is_read_here(Span span) const {
    constexpr std::string_view methods =
        "bufferedReader reader inputStream readText readLines readBytes useLines forEachLine";
    constexpr std::string_view readers =
        "Scanner readAllLines readAllBytes readString lines newBufferedReader newInputStream";
    return (code_[span.end] == "." && is_among(code_[span.end + 1], methods)) ||
           (code_[span.first - 1] == "(" && is_among(code_[span.first - 2], readers));
  }

  std::optional<Opening> on_jvm(const Call& call) const {
    const Span first = call.arguments[0];
    const bool names_file = name(call) == "File" || (qualifier(call) == "Paths" && name(call) == "get") ||
                            (qualifier(call) == "Path" && name(call) == "of");
    if (names_file) {
      const bool read = is_read_here({expression_start(call.span.first), call.span.end}) ||
                        files_read_.contains(assigned_name(call));
      if (!read) return std::nullopt;
      return Opening{call.span, {first.first, call.arguments.back().end}, Access::read, assigned_name(call)};
    }
    if (is_among(name(call), "PrintStream PrintWriter") &&
        (code_.literal(first) || code_.mentions(first, "File"))) {
      return opening(call, Access::write);
    }
    return by_name(call, "FileInputStream FileReader", "FileOutputStream FileWriter");
  }

  std::optional<Opening> in_python(const Call& call) const {
    if (name(call) != "open" || !(qualifier(call).empty() || is_among(qualifier(call), "io codecs"))) {
      return std::nullopt;
    }
    const auto is_keyword = [this](Span argument) { return code_[argument.first + 1] == "="; };
    if (is_keyword(call.arguments[0]) && code_[call.arguments[0].first] != "file") return std::nullopt;
    Access access = Access::read;
    if (call.arguments.size() > 1 && !is_keyword(call.arguments[1])) access = access_by(call.arguments[1]);
    for (const Span argument : call.arguments) {
      if (code_.matches(argument.first, {"mode", "="}))
        access = access_by({argument.first + 2, argument.end});
    }
    return opening(call, access);
  }

  const Code& code_;
  std::set<std::string_view> own_names_;
  std::set<std::string_view> files_read_;
  std::map<std::string_view, std::string_view> streams_;  // the type of each C++ file stream, by name
};

}  // namespace

std::vector<Opening> find_openings(const Code& code) { return Finder(code).openings(); }

}  // namespace banrye::judge
