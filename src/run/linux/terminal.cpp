#include "run/terminal.hpp"

#include <sys/ioctl.h>

#include <csignal>

#include "run/linux/io.hpp"
#include "run/linux/signals.hpp"
#include "run/messages.hpp"
#include "run/system.hpp"

namespace banrye::run {
namespace {

int descriptor_of(Stream stream) { return stream == Stream::output ? STDOUT_FILENO : STDERR_FILENO; }

void write_output(std::string_view text) {
  const int error = write_all(STDOUT_FILENO, text);
  if (error == 0) return;
  if (error == EPIPE || error == ECONNRESET) throw OutputClosed();
  throw_if_interrupted();  // a terminal that has hung up refuses output
  throw Failure("cannot-write", messages::cannot_write(messages::standard_output, reason_for(error)));
}

void write_error(std::string_view text) {
  try {
    write_all(STDERR_FILENO, text);
  } catch (const Interrupted&) {
    // Destructors write here, so the interruption is left for the next wait to throw.
  }
}

}  // namespace

void write(Stream stream, std::string_view text) {
  stream == Stream::output ? write_output(text) : write_error(text);
}

void exit_as_output_closed() { die_by_signal(SIGPIPE); }

bool is_terminal(Stream stream) { return ::isatty(descriptor_of(stream)) == 1; }

bool takes_escapes(Stream stream) { return is_terminal(stream) && environment_variable("TERM") != "dumb"; }

constexpr std::string_view end_of_input_keys = "Ctrl-D";

std::optional<int> terminal_width(Stream stream) {
  winsize size{};
  if (::ioctl(descriptor_of(stream), TIOCGWINSZ, &size) != 0 || size.ws_col == 0) return std::nullopt;
  return size.ws_col;
}

}  // namespace banrye::run
