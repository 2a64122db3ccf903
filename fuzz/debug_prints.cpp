// Any bytes as the debug prints of a simulation, or as the log of its watched copy.
#include "locate/state/prints.hpp"
#include "locate/state/wording.hpp"
#include "registry.hpp"
#include "support/fuzzing.hpp"

namespace banrye::fuzz {
namespace {

namespace state = locate::state;

std::vector<Trace> traces_of_examples() {
  std::vector<Trace> traces;
  for (const auto& entry : problems::all()) {
    if (!entry.info.simulation || !entry.problem().rules().has_replay) continue;
    Trace trace;
    entry.problem().parse(entry.problem().example())->trace(trace);
    if (state::has_boards(trace)) traces.push_back(std::move(trace));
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

void check(const Trace& trace, const state::Divergence& found) {
  require(found.frame >= 0 && found.frame < std::ssize(trace.frames()), "the frame exists");
  require(std::ssize(found.expected_board) == trace.cells_of(found.layer) &&
              found.actual_board.size() == found.expected_board.size(),
          "the boards are whole");
  require(!found.cells.empty(), "a cell differs");
  require_printable(found.summary);
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  constexpr int runs_needed = 3;
  Input input(data, size);
  const Trace& trace = take_trace(input);
  const std::string text(input.text());
  const View& view = trace.views().front();
  std::vector<state::WatchedRun> runs;
  runs.reserve(runs_needed);
  for (int run = 0; run < runs_needed; ++run) {
    runs.push_back({&trace,
                    text.starts_with('\1') ? state::Recording(text)
                                           : state::recording_of_prints(text, "", view.rows, view.columns),
                    state::Answer::wrong});
  }
  state::Matcher matcher(runs);
  for (const state::Match& match : state::matches_of(matcher, trace)) require_printable(match.description);
  if (const auto difference = matcher.first_difference()) {
    const locate::Syntax no_source("", judge::LanguageFamily::go);
    check(trace, state::divergence_of(*difference, runs.front(), {}, no_source, matcher.bags()));
  }
  return 0;
}

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t capacity,
                                               unsigned seed) {
  return mutate(data, size, capacity, seed,
                [seed](Input input) { return boards_of(take_trace(input), seed >> 24); });
}

}  // namespace banrye::fuzz
