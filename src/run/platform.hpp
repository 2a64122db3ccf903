// Names and habits that differ from one operating system to the next.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace banrye::run {

// The file of a program, with whatever the system puts after its name.
std::filesystem::path executable_named(std::filesystem::path stem);
// Makes a C or C++ compiler link a program that needs no shared libraries; empty where that cannot be had.
extern const std::string_view static_link_flag;
// Whether interpreters have fork.
extern const bool can_fork;

// Paths by which a program opens its own standard streams.
extern const std::string_view standard_input_path;
extern const std::string_view standard_output_path;
extern const std::string_view standard_error_path;

// The least environment in which programs work, in UTF-8, with their home and temporary files in `folder`.
// A compiler needs the user's PATH as well, to find its linker.
enum class SearchPath { system, user };
std::vector<std::string> plain_environment(const std::filesystem::path& folder, SearchPath search);

// The user's language for messages, as the system names it, such as "ko_KR.UTF-8".
std::optional<std::string> preferred_language();

// The word as it has to be typed into the user's shell.
std::string shell_word(std::string_view word);
// The same for a file, which then cannot be taken for an option.
std::string shell_path(const std::filesystem::path& file);
// The same for a program that was started by this name, as briefly as the working folder allows.
std::string shell_program(std::string_view started_as);
// How that shell starts what a compiler builds unless it is given a name.
extern const std::string_view default_program;

}  // namespace banrye::run
