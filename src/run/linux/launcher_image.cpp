#include "run/linux/launch.hpp"

asm(".pushsection .rodata.banrye_launcher, \"a\"\n"
    "banrye_launcher_begin:\n"
    ".incbin \"" BANRYE_LAUNCHER_IMAGE
    "\"\n"
    "banrye_launcher_end:\n"
    ".popsection\n");

extern "C" [[gnu::visibility("hidden")]] const char banrye_launcher_begin[];
extern "C" [[gnu::visibility("hidden")]] const char banrye_launcher_end[];

namespace banrye::run {

std::string_view launcher_image() { return {&banrye_launcher_begin[0], &banrye_launcher_end[0]}; }

}  // namespace banrye::run
