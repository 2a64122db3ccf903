// Any bytes as the debug prints of a simulation.
#include "align/align.hpp"
#include "align/habits.hpp"
#include "registry.hpp"
#include "support/fuzzing.hpp"

namespace banrye::fuzz {
namespace {

std::vector<Trace> traces_of_examples() {
  std::vector<Trace> traces;
  for (const auto& entry : problems::all()) {
    Trace trace;
    entry.problem().parse(entry.problem().example())->trace(trace);
    if (align::can_align(trace)) traces.push_back(std::move(trace));
  }
  return traces;
}

const Trace& take_trace(Input& input) {
  static const std::vector<Trace> traces = traces_of_examples();
  return traces[input.take_byte() % traces.size()];
}

// One layer of the first frames, as a right program might print it.
std::string boards_of(const Trace& trace, unsigned choice) {
  constexpr int most_frames = 12;
  const int layer = static_cast<int>(choice % trace.layers().size());
  const int columns = trace.views()[trace.layers()[layer].view].columns;
  Playback playback(trace);
  std::string text;
  for (int frame = 0; frame < most_frames && frame < std::ssize(trace.frames()); ++frame) {
    playback.seek(frame);
    for (int cell = 0; const auto value : playback.values(layer)) {
      text += std::to_string(value) + (++cell % columns == 0 ? "\n" : " ");
    }
    text += "\n";
  }
  return text;
}

void check(const Trace& trace, const align::Divergence& found) {
  const View& view = trace.views().at(trace.layers().at(found.layer).view);
  require(found.frame >= 0 && found.frame < std::ssize(trace.frames()), "the frame exists");
  require(found.row >= 1 && found.row <= view.rows && found.column >= 1 && found.column <= view.columns,
          "the cell is on the board");
  require(std::ssize(found.expected_board) == trace.cells_of(found.layer) &&
              found.actual_board.size() == found.expected_board.size(),
          "the boards are whole");
  require_printable(found.why);
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  Input input(data, size);
  const Trace& trace = take_trace(input);
  const auto answer = static_cast<align::Answer>(input.take_byte() % 3);
  const align::Alignment alignment = align::align({&trace, input.text(), "", answer}, align::Habits());
  for (const Text& sentence : alignment.inferred) require_printable(sentence);
  if (alignment.divergence) check(trace, *alignment.divergence);
  return 0;
}

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t capacity,
                                               unsigned seed) {
  return mutate(data, size, capacity, seed,
                [seed](Input input) { return boards_of(take_trace(input), seed >> 24); });
}

}  // namespace banrye::fuzz
