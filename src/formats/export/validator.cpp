#include "formats/export/validator.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "core/error.hpp"
#include "core/strings.hpp"
#include "formats/export/messages.hpp"

namespace banrye::formats {

std::span<const EmbeddedFile> embedded_files();

namespace {

constexpr std::string_view opening =
    R"(// An input validator: exit status 42 for a valid input, and 43 for any other.
// Written by `banrye export` from the problem's own reader; edit that, not this. Compile with -O2 as C++20.
// Everything has internal linkage, so the compiler drops what the reader does not use, such as the solver.
#pragma GCC diagnostic ignored "-Wunused"
)";

// By the names under which they are included.
std::map<std::string, std::string_view> sources_for(const Problem& problem) {
  std::map<std::string, std::string_view> sources;
  for (const EmbeddedFile& file : embedded_files()) {
    const std::string_view name = after(file.name, file.name.starts_with("src/library/") ? "library/" : "/");
    sources.emplace(name, file.content);
  }
  for (const EmbeddedFile& file : problem.files()) {
    if (!file.name.starts_with("textbook"))
      sources.emplace(std::string(problem.info().name) + "/" + std::string(file.name), file.content);
  }
  sources["core/rules_of.hpp"] = sources["formats/export/validator_rules.hpp.in"];
  return sources;
}

bool reads_or_writes(std::string_view text) {
  return contains(text, "Reader& ") || contains(text, "Writer& ");
}

// The free functions that are called by those that take a reader or a writer. The formatter puts only the
// start and the end of a function in the first column.
void add_calls(std::string_view text, std::set<std::string>& calls) {
  bool inside = false;
  for (const std::string_view line : lines_of(text)) {
    if (line.empty()) continue;
    inside = (inside && line[0] == ' ') || reads_or_writes(line);
    for (std::size_t end = line.find('('); inside && end != std::string_view::npos;
         end = line.find('(', end + 1)) {
      std::size_t start = end;
      while (start > 0 && is_word_byte(line[start - 1])) --start;
      if (start > 0 && start < end && line[start - 1] != '.') calls.emplace(line.substr(start, end - start));
    }
  }
}

bool defines_any(std::string_view text, const std::set<std::string>& names) {
  const auto lines = lines_of(text);
  return std::any_of(lines.begin(), lines.end(), [&](std::string_view line) {
    const std::string_view head = before(line, "(");
    return contains(line, "(") && is_ascii_letter(line[0]) &&
           names.contains(std::string(head.substr(head.rfind(' ') + 1)));
  });
}

std::string folder_of(const std::string& name) { return name.substr(0, name.rfind('/') + 1); }

class Amalgam {
 public:
  explicit Amalgam(const Problem& problem) : sources_(sources_for(problem)) {}

  // With all that it includes, each file once.
  void paste(const std::string& name) {
    if (!pasted_.insert(name).second) return;
    const auto found = sources_.find(name);
    if (found == sources_.end()) throw Failure("internal", messages::missing_source(name));
    std::string own = "\n// ---- " + name + "\n";
    for (const std::string_view line : lines_of(found->second)) {
      if (line.starts_with("#include ")) {
        include(line.substr(line.find_first_of("\"<")), folder_of(name));
      } else if (line != "#pragma once") {
        own.append(line).push_back('\n');
      }
    }
    body_ += own;
  }

  // The other files of the problem and its family that read and write, and the library's that these call.
  void paste_reader(const std::string& own_folder) {
    paste(own_folder + "problem.cpp");
    std::set<std::string> folders{own_folder};
    for (const std::string& name : pasted_) {
      if (name.starts_with("common/")) folders.insert(folder_of(name));
    }
    std::set<std::string> calls;
    for (const auto& [name, text] : sources_) {
      if (!name.ends_with(".cpp") || !folders.contains(folder_of(name)) || !reads_or_writes(text)) continue;
      paste(name);
      add_calls(text, calls);
    }
    for (const auto& [name, text] : sources_) {
      const bool is_library = name.ends_with(".cpp") && pasted_.contains("banrye/" + header_of(name));
      const bool is_family = name.ends_with(".cpp") && folders.contains(folder_of(name));
      if (!(is_library || is_family) || !defines_any(text, calls)) continue;
      paste(name);
      if (is_library) paste_library_parts();
    }
  }

  std::string text(const std::string& name_space) const {
    std::string whole(opening);
    for (const std::string& header : standard_headers_) whole += "#include " + header + "\n";
    return whole + "\nnamespace {\n" + body_ + "\n}  // namespace\n\nint main() {\n  " + name_space +
           "::rules();\n  return banrye::validate_standard_input();\n}\n";
  }

 private:
  static std::string header_of(const std::string& source) {
    return source.substr(0, source.size() - 3) + "hpp";
  }

  void include(std::string_view target, const std::string& folder) {
    const std::string name(target.substr(1, target.find_first_of("\">", 1) - 1));
    if (sources_.contains(folder + name)) return paste(folder + name);
    if (target[0] == '"' || name.starts_with("banrye/")) return paste(name);
    standard_headers_.insert("<" + name + ">");
  }

  // The sources behind the library's private headers.
  void paste_library_parts() {
    for (const EmbeddedFile& file : embedded_files()) {
      const std::string name(after(file.name, "src/library/"));
      if (name.ends_with(".cpp") && pasted_.contains(header_of(name))) paste(name);
    }
  }

  std::map<std::string, std::string_view> sources_;
  std::set<std::string> pasted_;
  std::set<std::string> standard_headers_;
  std::string body_;
};

}  // namespace

std::string validator_source(const Problem& problem) {
  const std::string name(problem.info().name);
  Amalgam amalgam(problem);
  for (const char* file : {"core/strings.cpp", "core/parameters.cpp", "core/reader.cpp", "core/writer.cpp",
                           "formats/export/validator_main.cpp.in"}) {
    amalgam.paste(file);
  }
  amalgam.paste_reader(name + "/");
  return amalgam.text("banrye::problems::" + replaced(name, "-", "_"));
}

}  // namespace banrye::formats
