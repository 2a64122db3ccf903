// Where a command's words go, in the user's language. Whatever passes through `say` is made printable, so
// a user's text cannot steer the terminal.
#pragma once

#include <chrono>
#include <mutex>
#include <string>
#include <string_view>
#include <vector>

#include "core/json_value.hpp"
#include "core/text.hpp"
#include "replay/terminal.hpp"

namespace banrye::cli {

enum class Style { plain, bold, faint, good, bad, warning };

using Rows = std::vector<std::vector<Text>>;

class Console {
 public:
  // `program` is the name by which banrye was started.
  Console(Locale locale, bool json, std::string_view program = "banrye")
      : locale_(locale), json_(json), program_(program) {}

  Locale locale() const { return locale_; }
  // With --json, `say`, `paragraph` and `table` print nothing, so that stdout holds the one object alone.
  bool wants_json() const { return json_; }
  // Its width is the terminal's, within reason.
  replay::Display screen() const;

  // A command that starts with "banrye", as this user would have to type it: from a clone it is not on the
  // PATH.
  std::string runnable(std::string_view command) const;

  // Printable, and coloured where that is allowed.
  std::string styled(const Text& text, Style style = Style::plain) const;

  void say(const Text& line = {}, Style style = Style::plain);
  // Wrapped between words on a terminal. Later lines are indented as far as `lead` is wide.
  void paragraph(const Text& text, const Text& lead = {}, Style lead_style = Style::plain);
  // Columns line up, Korean or not, and the last one wraps. A row of one cell is a heading, and a row of none
  // an empty line.
  void table(const Rows& rows, int indent = 0);
  // As it is: for answers, inputs, and text that `styled` has made.
  void write(std::string_view bytes);
  // A user's text: printable on a terminal, and as it is anywhere else.
  void write_text(std::string_view text);
  // Only with --json.
  void print(const JsonValue& object);
  // On standard error.
  void tell(const Text& line, Style style = Style::plain);

  // A bar on standard error, if that is a terminal and the work has lasted long enough to wonder about.
  // Any thread may call it. The next output erases it.
  void show_progress(const Text& label, double share);
  void erase_progress();

 private:
  Locale locale_;
  bool json_;
  std::string_view program_;
  std::mutex progress_mutex_;
  std::chrono::steady_clock::time_point next_progress_;
  bool progress_shown_ = false;
};

Locale locale_of_environment();

}  // namespace banrye::cli
