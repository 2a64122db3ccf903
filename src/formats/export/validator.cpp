// A problem's validator and checker, each as one file.
#include <map>
#include <utility>

#include "core/strings.hpp"
#include "formats/export/export.hpp"

namespace banrye::formats {

std::span<const EmbeddedFile> embedded_files();

namespace {

// By the names under which they are included.
using Headers = std::map<std::string_view, std::string_view>;

// Each header stands in place of its first #include, and is emptied so that later ones add nothing.
std::string with_headers_in_place(std::string_view source, Headers& headers) {
  std::string whole;
  for (const std::string_view line : lines_of(source)) {
    const auto header =
        line.starts_with("#include ") ? headers.find(line.substr(10, line.size() - 11)) : headers.end();
    if (header != headers.end()) {
      whole += with_headers_in_place(std::exchange(header->second, {}), headers);
    } else if (line != "#pragma once") {
      whole.append(line).push_back('\n');
    }
  }
  return whole;
}

std::string standalone_source(const Problem& problem, const std::string& main_file) {
  Headers headers;
  for (const EmbeddedFile& file : embedded_files()) headers[after(file.name, "/")] = file.content;
  for (const EmbeddedFile& file : problem.files()) headers[file.name] = file.content;
  headers["core/text.hpp"] = headers["formats/export/standalone/text.hpp.in"];
  const std::string name(problem.info().name);
  const std::string name_space = (is_digit(name[0]) ? "_" : "") + replaced(name, "-", "_");
  const std::string source = replaced(headers.at("formats/export/standalone/" + main_file), "@folder@", name);
  return with_headers_in_place(replaced(source, "@namespace@", name_space), headers);
}

}  // namespace

std::string validator_source(const Problem& problem) {
  return standalone_source(problem, "validator.cpp.in");
}

std::string output_validator_source(const Problem& problem) {
  return standalone_source(problem, "checker.cpp.in");
}

}  // namespace banrye::formats
