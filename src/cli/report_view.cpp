#include "cli/report_view.hpp"

#include <algorithm>

#include "cli/messages.hpp"
#include "core/strings.hpp"
#include "core/unicode.hpp"
#include "examine/divergence.hpp"

namespace banrye::cli {
namespace {

constexpr Message more_lines{"... and {0:more line|more lines}", "... 외 {0}줄"};

}  // namespace

void print_verdict(judge::Verdict verdict, const Text& detail, Console& console) {
  const Text named = joined({judge::code_of(verdict), judge::name_of(verdict)}, "  ");
  const Style style = verdict == judge::Verdict::accepted ? Style::good : Style::bad;
  if (detail.empty()) return console.say(named, style);
  console.paragraph(detail, joined({named, ""}, "  "), style);
}

void print_lines(std::string_view text, Console& console) {
  constexpr int most_lines = 40;
  for (int shown = 0; shown < most_lines && !text.empty(); ++shown)
    console.say(clipped(take_line(text), 400));
  if (!text.empty())
    console.say(more_lines(std::count(text.begin(), text.end() - 1, '\n') + 1), Style::faint);
}

void print_section(const examine::Section& section, Console& console) {
  if (console.wants_json()) return;
  console.say();
  console.say(section.title, Style::bold);
  // Not indented, so that it can be copied and pasted as an input.
  for (const auto line : lines_of(section.block)) console.say(line);
  if (!section.block.empty() && !section.fields.empty()) console.say();
  int width = 0;
  for (const auto& field : section.fields)
    width = std::max(width, display_width(console.styled(field.label)));
  for (const auto& field : section.fields) {
    const std::string lead = "  " + padded_right(console.styled(field.label), width == 0 ? 0 : width + 2);
    if (!field.value.pattern(Locale::en).empty()) {
      console.paragraph(field.value, lead, Style::faint);
      continue;
    }
    // An output, a path or a command is never wrapped.
    const std::string value = field.value.in(console.locale());
    const std::string shown = console.styled(field.is_command ? console.runnable(value) : value);
    console.write(console.styled(lead, Style::faint) +
                  replaced(shown, "\n", "\n" + std::string(display_width(lead), ' ')) + "\n");
  }
}

void print_divergence(const locate::state::Comparison& comparison, Console& console) {
  if (console.wants_json()) return;
  const auto& divergence = comparison.divergence.value();
  print_section(examine::divergence_section(comparison), console);
  console.say();
  console.write(replay::side_by_side(divergence.expected_board, divergence.actual_board,
                                     examine::columns_of(comparison), divergence.cells, console.screen()));
}

void print_notes(const std::vector<Text>& notes, Console& console) {
  if (!notes.empty()) console.say();
  for (const Text& note : notes) console.paragraph(note, messages::note, Style::warning);
}

}  // namespace banrye::cli
