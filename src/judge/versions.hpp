// Tells a fault of a program from a feature that the installed compiler or runtime is too old for.
#pragma once

#include <string_view>

#include "judge/toolchain.hpp"

namespace banrye::judge {

// Debian's Kotlin is from before `readln` and much else that right programs use.
bool is_old_kotlin(const Language& language, const Toolchain& toolchain);

// Whether a newer version might not have made this complaint: a compiler's messages, or a run's errors.
bool may_be_too_old(const Language& language, const Toolchain& toolchain, std::string_view complaint);

// Throws Failure ("old-compiler"), which quotes the complaint.
[[noreturn]] void refuse_as_too_old(const Language& language, const Toolchain& toolchain,
                                    std::string_view complaint);

}  // namespace banrye::judge
