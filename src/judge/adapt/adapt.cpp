#include "judge/adapt/adapt.hpp"

#include "core/strings.hpp"
#include "core/unicode.hpp"
#include "judge/adapt/steps.hpp"
#include "judge/messages.hpp"

namespace banrye::judge {
namespace {

std::vector<Text> encoding_notes(Encoding encoding) {
  if (encoding == Encoding::cp949) return {messages::converted("CP949")};
  if (encoding == Encoding::utf16) return {messages::converted("UTF-16")};
  if (encoding == Encoding::unknown) return {messages::stray_bytes};
  return {};
}

// The copy is UTF-8, whatever a comment in its first two lines declares.
void disable_coding_comment(std::string& text) {
  std::string_view rest = text;
  for (int count = 0; count < 2; ++count) {
    const std::string_view line = take_line(rest);
    if (!trimmed(line).starts_with('#')) continue;
    for (auto at = line.find("coding"); at != std::string_view::npos; at = line.find("coding", at + 1)) {
      text[line.data() - text.data() + at] = 'C';
    }
  }
}

bool is_es_module(const Code& code) {
  for (std::size_t at = 0; at < code.size(); at = code.closing(at) + 1) {
    if (code[at - 1] == ".") continue;
    if (code[at] == "export" || (code[at] == "import" && code[at + 1] != "(")) return true;
    if (code[at] == "await" && !code.mentions("require async")) return true;
  }
  return false;
}

void make_go_package_main(Code& code, Adapted& adapted) {
  if (code[0] != "package" || !code.is_word(1) || code[1] == "main") return;
  code.replace(1, "main");
  adapted.notes.push_back(messages::package_renamed(printable(code[1])));
}

std::string_view extension_for(const Code& code, const Language& language) {
  if (language.family == Family::javascript) return is_es_module(code) ? ".mjs" : ".cjs";
  return language.family == Family::python ? ".py" : before(language.extensions, " ");
}

}  // namespace

Adapted adapt(const Source& source) {
  const Family family = source.language->family;
  Code code(source.text, family);
  Adapted adapted{.file_name = std::string(copy_stem).append(extension_for(code, *source.language)),
                  .notes = encoding_notes(source.encoding)};
  if (family == Family::java) adapt_java(code, adapted, composed(source.path.stem().string()));
  if (family == Family::kotlin) adapt_kotlin(code, adapted);
  if (family == Family::go) make_go_package_main(code, adapted);
  if (family == Family::c || family == Family::cpp) adapt_visual_studio_habits(code, adapted);
  if (!source.keeps_file_paths) redirect_local_files(code, adapted);
  adapted.text = code.edited();
  if (family == Family::python) disable_coding_comment(adapted.text);
  return adapted;
}

}  // namespace banrye::judge
