# Script behind banrye_embed: writes FILES, which are UTF-8 text, as raw string literals into OUTPUT.
set(entries "")
foreach(file IN LISTS FILES)
  file(READ "${file}" content)
  cmake_path(ABSOLUTE_PATH file)
  cmake_path(RELATIVE_PATH file BASE_DIRECTORY "${BASE}" OUTPUT_VARIABLE name)
  string(APPEND entries "    {\"${name}\", R\"embedded(${content})embedded\"sv},\n")
endforeach()
file(WRITE "${OUTPUT}" "#include \"core/embedded.hpp\"
namespace ${NAMESPACE} {
using namespace std::string_view_literals;
constexpr banrye::EmbeddedFile files[] = {
${entries}};
std::span<const banrye::EmbeddedFile> embedded_files() { return files; }
}
")
