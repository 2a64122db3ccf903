// Run by the build: writes the table that judge/cp949.hpp declares into the file named by its argument.
#include <iconv.h>

#include <cstdint>
#include <cstdio>
#include <fstream>

#include "judge/cp949.hpp"

namespace {

int code_point(iconv_t converter, int lead, int trail) {
  char bytes[] = {static_cast<char>(lead), static_cast<char>(trail)};
  char unit[2] = {};
  char* from = bytes;
  char* to = unit;
  std::size_t bytes_left = sizeof bytes;
  std::size_t room = sizeof unit;
  if (iconv(converter, &from, &bytes_left, &to, &room) != 0) return 0;
  return static_cast<unsigned char>(unit[0]) << 8 | static_cast<unsigned char>(unit[1]);
}

}  // namespace

int main(int count, char** arguments) {
  using namespace banrye::judge::cp949;
  iconv_t converter = iconv_open("UTF-16BE", "CP949");
  if (count != 2 || reinterpret_cast<std::intptr_t>(converter) == -1) {
    std::fputs("make_cp949_table needs an output file, and an iconv that knows CP949\n", stderr);
    return 1;
  }
  std::ofstream file(arguments[1]);
  file << "#include \"judge/cp949.hpp\"\nconst char16_t banrye::judge::cp949::table[]["
       << last_byte - first_trail + 1 << "] = {\n";
  for (int lead = first_lead; lead <= last_byte; ++lead) {
    file << '{';
    for (int trail = first_trail; trail <= last_byte; ++trail)
      file << code_point(converter, lead, trail) << ',';
    file << "},\n";
  }
  file << "};\n" << std::flush;
  iconv_close(converter);
  return file ? 0 : 1;
}
