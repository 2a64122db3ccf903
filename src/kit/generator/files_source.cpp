#include <stdexcept>

#include "kit/generator/folder.hpp"

namespace banrye::generator {
namespace {

constexpr Field info_fields[] = {{"id", Kind::string, true},
                                 {"name", Kind::id},
                                 {"title", Kind::name, true},
                                 {"seconds", Kind::number, true},
                                 {"megabytes", Kind::number, true},
                                 {"extra-time", Kind::flag},
                                 {"language-limits", Kind::limits},
                                 {"tags", Kind::words, true},
                                 {"kin", Kind::string},
                                 {"set", Kind::string},
                                 {"tier", Kind::string, true},
                                 {"technique", Kind::string, true},
                                 {"simulation", Kind::flag}};

// Each {{example N}} becomes that example's input and output.
std::string with_examples(const Folder& folder, const Path& file) {
  const bool korean = file.stem().extension() == ".ko";
  std::string statement = contents_of(file);
  for (Path example : files_in(folder.path / "examples")) {
    if (example.extension() != ".in") continue;
    const std::string mark = "{{example " + example.stem().string() + "}}";
    const std::size_t at = statement.find(mark);
    if (at == std::string::npos) throw std::runtime_error(file.string() + ": error: there is no " + mark);
    std::string shown = (korean ? "입력" : "Input") + ("\n\n```input\n" + contents_of(example)) + "```\n\n";
    shown += (korean ? "출력" : "Output") +
             ("\n\n```output\n" + contents_of(example.replace_extension(".out"))) + "```";
    statement.replace(at, mark.size(), shown);
  }
  if (statement.find("{{example") != std::string::npos)
    throw std::runtime_error(file.string() + ": error: an example has no file");
  return statement;
}

std::string entry(const std::string& name, const std::string& content) {
  return "{\"" + name + "\", R\"embedded(" + content + ")embedded\"sv},\n";
}

std::string validator_entries(const Folder& folder) {
  return entry(folder.include_path() + "/input.hpp", contents_of(folder.path / "input.hpp")) +
         entry(folder.include_path() + "/text.hpp", validator_text_header(folder)) +
         (folder.shared ? validator_entries(*folder.shared) : "");
}

}  // namespace

std::string files_source(const Folder& folder) {
  std::string entries = validator_entries(folder);
  for (const std::string locale : {"en", "ko"}) {
    entries += entry("statement." + locale + ".md",
                     with_examples(folder, folder.path / ("statement." + locale + ".md")));
    entries +=
        entry("editorial." + locale + ".md", contents_of(folder.path / ("editorial." + locale + ".md")));
  }
  for (const Path& file : files_in(folder.path / "examples"))
    entries += entry("examples/" + file.filename().string(), contents_of(file));
  for (const Path& file : files_in(folder.path)) {
    const std::string name = file.filename().string();
    if (name.starts_with("textbook") || name.starts_with("Textbook") || name.ends_with(".svg"))
      entries += entry(name, contents_of(file));
  }
  if (exists(folder.path / "checker.hpp"))
    entries += entry(folder.name + "/checker.hpp", contents_of(folder.path / "checker.hpp"));
  std::vector<std::string_view> other_keys = section_keys();
  other_keys.emplace_back("shares");
  std::string arrays;
  const std::string info = initialiser_of({folder.name, &folder.settings}, info_fields, other_keys, arrays);
  return "#include \"core/embedded.hpp\"\n#include \"core/info.hpp\"\nnamespace " + folder.name_space() +
         " {\n" + "using namespace std::string_view_literals;\n" + arrays + "extern constexpr Info info" +
         info + ";\n" + "constexpr EmbeddedFile files[] = {\n" + entries + "};\n" +
         "std::span<const EmbeddedFile> embedded_files() { return files; }\n}\n";
}

}  // namespace banrye::generator
