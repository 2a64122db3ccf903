// A tool of the build: writes the manual pages and the completions into the folder that it is given.
#include <cstdio>
#include <exception>
#include <filesystem>

#include "manual/manual.hpp"
#include "run/files.hpp"

int main(int argc, char** argv) try {
  using namespace banrye;
  if (argc != 2) {
    std::fputs("Usage: banrye_write_manual FOLDER\n", stderr);
    return 2;
  }
  const std::filesystem::path folder = argv[1];
  run::write_file(folder / "banrye.1", manual::man_page(Locale::en));
  run::write_file(folder / "banrye.ko.1", manual::man_page(Locale::ko));
  run::write_file(folder / "banrye.bash", manual::bash_completion());
  run::write_file(folder / "_banrye", manual::zsh_completion());
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 3;
}
