// banrye's own standard output and standard error.
#pragma once

#include <exception>
#include <optional>
#include <string_view>

namespace banrye::run {

enum class Stream { output, error };

// The reader of standard output has gone, as in `banrye list | head -1`. It is not an Error: let it reach
// main.
class OutputClosed : public std::exception {
 public:
  const char* what() const noexcept override { return "output closed"; }
};

// Writes all of the text at once, unbuffered. On standard output it throws OutputClosed, or Failure
// ("cannot-write") for a full disk and the like. Trouble on standard error is ignored: there is nowhere to
// tell.
void write(Stream stream, std::string_view text);

// For main, after OutputClosed: ends the process without a word, the way other tools in a pipeline do.
[[noreturn]] void exit_as_output_closed();

bool is_terminal(Stream stream);
// Whether it is a terminal that follows escape sequences.
bool takes_escapes(Stream stream);
// What a person presses to end standard input.
extern const std::string_view end_of_input_keys;

// In columns; nothing if the stream is not a terminal, or the terminal does not say.
std::optional<int> terminal_width(Stream stream);

}  // namespace banrye::run
