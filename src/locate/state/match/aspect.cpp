#include "locate/state/match/aspect.hpp"

#include <algorithm>
#include <set>

namespace banrye::locate::state {
namespace {

constexpr std::size_t most_cells_in_a_run = 2'000'000;

bool is_held(const Trace& trace, const Layer& layer) {
  return layer.compared && trace.views()[layer.view].shape != View::Shape::graph;
}

int layer_named(const Trace& trace, std::string_view name) {
  const auto found = std::ranges::find(trace.layers(), name, &Layer::name);
  return found == trace.layers().end() ? -1 : static_cast<int>(found - trace.layers().begin());
}

std::size_t fields_in(const Layer& layer) { return std::max<std::size_t>(layer.fields.size(), 1); }

using Facet = Aspect::Facet;

Board board_of(const Trace& trace, std::span<const std::int64_t> values, const Aspect& aspect, Bags& bags) {
  Board board(values.begin(), values.end());
  if (aspect.is_number()) {
    const auto piece =
        std::ranges::find_if(board, [&](CellValue cell) { return cell != aspect.layer->blank; });
    if (piece == board.end()) return {nothing};
    const auto [row, column] =
        std::div(static_cast<int>(piece - board.begin()), trace.views()[aspect.layer->view].columns);
    return {aspect.facet == Facet::row ? row : aspect.facet == Facet::column ? column : *piece};
  }
  if (aspect.layer->look != Look::stack) return board;
  for (CellValue& cell : board) {
    const auto items = trace.items(cell);
    std::vector<std::int64_t> numbers;
    for (std::size_t at = aspect.field; at < items.size(); at += fields_in(*aspect.layer))
      numbers.push_back(items[at]);
    cell = aspect.facet == Facet::heights ? std::ssize(numbers) : bags.cell_of(std::move(numbers));
  }
  return board;
}

RightRun right_run_of(const Trace& trace, const Aspect& aspect, Bags& bags) {
  RightRun right_run{&trace, layer_named(trace, aspect.layer->name)};
  if (right_run.layer < 0) return right_run;
  const View& view = trace.views()[trace.layers()[right_run.layer].view];
  const int margin = aspect.layer->view == 0 ? 0 : trace.views().front().rows;
  right_run.extent = aspect.is_number() ? Extent{1, 1} : Extent{view.rows, view.columns, margin};
  // Where a run gives up, programs do so at different points of its last step.
  const int last_step = std::max(trace.compared_steps, trace.sparse ? 0 : trace.frames().back().step - 1);
  const int other = layer_named(trace, aspect.layer->or_else);
  Playback playback(trace);
  for (int frame = 0, step = 0; frame < std::ssize(trace.frames()); ++frame) {
    const bool starts_step = std::exchange(step, trace.frames()[frame].step) != step;
    const bool is_full = right_run.boards.size() * trace.cells_of(right_run.layer) > most_cells_in_a_run;
    if (step > std::min(last_step, most_compared_steps) || (starts_step && is_full)) break;
    playback.seek(frame);
    const auto is_too_high = [&](std::int64_t stack) {
      return trace.items(stack).size() > longest_compared_stack * fields_in(*aspect.layer);
    };
    if (aspect.layer->look == Look::stack &&
        std::ranges::any_of(playback.values(right_run.layer), is_too_high))
      break;
    right_run.boards.push_back(board_of(trace, playback.values(right_run.layer), aspect, bags));
    right_run.alternatives.push_back(
        board_of(trace, playback.values(other < 0 ? right_run.layer : other), aspect, bags));
  }
  return right_run;
}

// The phases that ever change the board, the last of a step first. Then the end of a step, which has no name.
std::vector<std::string_view> phases_of(const Aspect& aspect) {
  std::vector<std::string_view> phases;
  for (const RightRun& right_run : aspect.right_runs) {
    for (std::size_t at = right_run.boards.size(); at-- > 1;) {
      const Frame& frame = right_run.trace->frames()[at];
      if (frame.step > 0 && right_run.boards[at] != right_run.boards[at - 1] &&
          std::ranges::count(phases, frame.phase->name) == 0)
        phases.push_back(frame.phase->name);
    }
  }
  if (!phases.empty()) phases.emplace_back();
  return phases;
}

std::vector<int> frames_of(const RightRun& right_run, const Timeline& timeline) {
  std::vector<int> chosen;
  for (int at = 0; at < std::ssize(right_run.boards); ++at) {
    const std::vector<Frame>& frames = right_run.trace->frames();
    const bool ends_step = at + 1 == std::ssize(frames) || frames[at + 1].step != frames[at].step;
    const bool is_due = timeline.phase.empty()
                            ? ends_step
                            : frames[at].phase->name == timeline.phase && !right_run.is_past_a_choice(at);
    if (frames[at].step == 0 ? timeline.from_start && ends_step : is_due) chosen.push_back(at);
  }
  return chosen;
}

Aspect aspect_of(Aspect aspect, std::span<const Trace* const> traces, Bags& bags) {
  constexpr std::size_t plenty = 100;
  const bool is_stack = aspect.layer->look == Look::stack && aspect.facet == Facet::cells;
  aspect.blank = is_stack || aspect.is_number() ? nothing : aspect.layer->blank;
  std::set<CellValue> values;
  for (const Trace* trace : traces) {
    aspect.right_runs.push_back(right_run_of(*trace, aspect, bags));
    for (const Board& board : aspect.right_runs.back().boards) {
      if (values.size() < plenty) values.insert(board.begin(), board.end());
    }
  }
  aspect.distinct_values = values.size();
  const std::vector<std::string_view> phases = phases_of(aspect);
  for (const bool from_start : {true, false}) {
    for (const std::string_view phase : phases) {
      Timeline& timeline = aspect.timelines.emplace_back(Timeline{phase, from_start});
      for (const RightRun& right_run : aspect.right_runs)
        timeline.frames.push_back(frames_of(right_run, timeline));
    }
  }
  return aspect;
}

}  // namespace

bool has_boards(const Trace& trace) {
  return trace.compared_steps > 0 &&
         std::ranges::any_of(trace.layers(), [&](const Layer& layer) { return is_held(trace, layer); });
}

std::vector<Aspect> aspects_of(std::span<const Trace* const> traces, Bags& bags) {
  std::vector<Aspect> aspects;
  // The headings and details that come after an actor are that piece's.
  bool is_of_piece = false;
  for (const Layer& layer : traces.front()->layers()) {
    is_of_piece = layer.look == Look::actor ||
                  (is_of_piece && (layer.look == Look::heading || layer.look == Look::detail));
    if (!is_held(*traces.front(), layer)) continue;
    const auto add = [&](Facet facet, int field = 0) {
      aspects.push_back(aspect_of({&layer, facet, field}, traces, bags));
    };
    if (layer.look == Look::actor) {
      for (const Facet facet : {Facet::row, Facet::column, Facet::label}) add(facet);
    } else if (is_of_piece) {
      add(Facet::label);
    } else {
      for (std::size_t field = 0; field < fields_in(layer); ++field)
        add(Facet::cells, static_cast<int>(field));
      if (layer.look == Look::stack) add(Facet::heights);
    }
  }
  std::erase_if(aspects, [](const Aspect& aspect) { return aspect.timelines.empty(); });
  return aspects;
}

}  // namespace banrye::locate::state
