#include "cli/console.hpp"

#include <algorithm>

#include "core/strings.hpp"
#include "core/unicode.hpp"
#include "replay/board.hpp"
#include "run/platform.hpp"
#include "run/system.hpp"
#include "run/terminal.hpp"

namespace banrye::cli {
namespace {

using run::Stream;

bool takes_colour(Stream stream) {
  return !run::environment_variable("NO_COLOR") && run::takes_escapes(stream);
}

std::string painted(const std::string& text, Style style, Stream stream) {
  constexpr std::string_view inks[] = {"", replay::ink::bold, replay::ink::faint, "1;32", "1;31", "33"};
  return replay::inked(text, inks[static_cast<int>(style)],
                       style != Style::plain && !text.empty() && takes_colour(stream));
}

}  // namespace

replay::Display Console::screen() const {
  const int width = std::clamp(run::terminal_width(Stream::output).value_or(100), 40, 120);
  return {locale_, width, takes_colour(Stream::output)};
}

std::string Console::runnable(std::string_view command) const {
  if (!command.starts_with("banrye ") || program_.empty()) return std::string(command);
  return run::shell_program(program_) + " " + std::string(after(command, " "));
}

std::string Console::styled(const Text& text, Style style) const {
  return painted(printable(text.in(locale_)), style, Stream::output);
}

void Console::say(const Text& line, Style style) {
  if (!json_) write(styled(line, style) + "\n");
}

void Console::paragraph(const Text& text, const Text& lead, Style lead_style) {
  if (json_) return;
  const int indent = display_width(styled(lead));
  const int room = run::is_terminal(Stream::output) ? std::max(20, screen().width - indent - 1) : 1 << 30;
  std::string lines = styled(lead, lead_style);
  const std::string words = styled(text);
  for (const auto& line : wrapped(words, room)) lines += line + "\n" + std::string(indent, ' ');
  write(std::string_view(lines).substr(0, lines.size() - indent));
}

void Console::table(const Rows& rows, int indent) {
  std::vector<int> widths;
  for (const auto& row : rows) {
    widths.resize(std::max(widths.size(), row.size()));
    for (std::size_t i = 0; row.size() > 1 && i < row.size(); ++i)
      widths[i] = std::max(widths[i], display_width(styled(row[i])));
  }
  for (const auto& row : rows) {
    if (row.size() < 2) {
      say(row.empty() ? Text() : row.front(), Style::bold);
      continue;
    }
    std::string lead(indent, ' ');
    for (std::size_t i = 0; i + 1 < row.size(); ++i) lead += padded_right(styled(row[i]), widths[i] + 2);
    paragraph(row.back(), lead);
  }
}

void Console::write(std::string_view bytes) {
  erase_progress();
  run::write(Stream::output, bytes);
}

void Console::write_text(std::string_view text) {
  write(run::is_terminal(Stream::output) ? printable(text) : std::string(text));
}

void Console::print(const JsonValue& object) {
  if (json_) write(serialised(object) + "\n");
}

void Console::tell(const Text& line, Style style) {
  erase_progress();
  run::write(Stream::error, painted(printable(line.in(locale_)), style, Stream::error) + "\n");
}

void Console::show_progress(const Text& label, double share) {
  using namespace std::chrono_literals;
  constexpr int bar_width = 20;
  const std::lock_guard lock(progress_mutex_);
  const auto now = std::chrono::steady_clock::now();
  if (next_progress_ == decltype(next_progress_){}) next_progress_ = now + 250ms;
  if (now < next_progress_) return;
  next_progress_ = now + 80ms;
  if (!run::takes_escapes(Stream::error)) return;
  const int filled = static_cast<int>(std::clamp(share, 0.0, 1.0) * bar_width);
  const std::string line = "[" + std::string(filled, '#') + std::string(bar_width - filled, '.') + "] " +
                           printable(label.in(locale_));
  // A line that wrapped could not be erased.
  const int room = run::terminal_width(Stream::error).value_or(80) - 1;
  run::write(Stream::error, "\r" + wrapped(line, room).front() + "\x1b[K");
  progress_shown_ = true;
}

void Console::erase_progress() {
  const std::lock_guard lock(progress_mutex_);
  if (progress_shown_) run::write(Stream::error, "\r\x1b[K");
  progress_shown_ = false;
}

Locale locale_of_environment() {
  const std::string language = run::preferred_language().value_or("");
  return language.starts_with("ko") && !language.starts_with("kok") ? Locale::ko : Locale::en;
}

}  // namespace banrye::cli
