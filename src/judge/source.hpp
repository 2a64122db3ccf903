// A learner's file, read and decoded. The file itself is never written to.
#pragma once

#include <cstddef>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "judge/language.hpp"

namespace banrye::judge {

inline constexpr std::size_t max_source_bytes = 4 << 20;

// A local file that a program reads stands for its input, and one that it writes may stand for its output.
enum class LocalAccess { input, output };

struct SourceFile {
  std::filesystem::path path;  // as the user gave it; messages repeat it
  const Language* language = nullptr;
  std::string text;                     // UTF-8, with \n ending each line
  std::string_view encoding = "UTF-8";  // as it was saved; empty if none fits
  bool on_disk = false;                 // so headers and modules may lie beside it
  // A checker opens the files that it is given, which must not be mistaken for a learner's input.txt.
  bool keeps_file_paths = false;
  // Local files of this kind get no stand-in, so they are as useless as on a judge.
  std::optional<LocalAccess> withheld;
  // C and C++: every build fills the local variables that are not set with garbage.
  bool poisons_locals = false;
  bool in_samsung_form = false;
  // Build::standard of the judged file, for all that is then built from it: no other standard is tried.
  std::string_view standard;
};

// An empty `language` means the extension's. Throws UsageError for a file that is missing, too large or not
// text, and for an unknown language.
SourceFile read_source(const std::filesystem::path& path, std::string_view language = {});

// The same for text in memory; `name` stands for the path.
SourceFile source_from_text(const std::filesystem::path& name, std::string_view bytes,
                            std::string_view language = {});

}  // namespace banrye::judge
