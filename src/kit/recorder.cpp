#include "kit/recorder.hpp"

#include <algorithm>
#include <map>
#include <stdexcept>

#include "kit/messages.hpp"

namespace banrye::kit {
namespace {

// These keep the page of the longest run to a few megabytes.
constexpr std::int64_t most_cells = 30'000'000;
constexpr std::int64_t most_frames = 6000;
constexpr std::int64_t most_notes = 12'000;
constexpr std::int64_t most_notes_in_a_wanted_frame = 12'000;
constexpr std::size_t listed_events = 20;

constexpr Phase starting{"start", messages::start, messages::start_rule};
constexpr ViewText usual_view{messages::board};
constexpr Layer highlight_layer{.name = "marks", .title = messages::marks, .look = Look::highlight};

}  // namespace

Recorder::Recorder(Trace& trace, const Survey& survey) : trace_(&trace), survey_(survey), keeps_step_(true) {
  constexpr std::int64_t fewest_frames = 8;
  const std::int64_t frames = std::max<std::int64_t>(1, survey.frames);
  const std::int64_t kept =
      std::min(frames, std::clamp(most_cells / std::max<std::int64_t>(1, survey.cells_in_a_frame),
                                  fewest_frames, most_frames));
  const std::int64_t kept_steps = std::max<std::int64_t>(2, survey.steps * kept / frames);
  dense_steps_ = static_cast<int>(kept == frames ? survey.steps : kept_steps / 2);
  stride_ = static_cast<int>(2 * survey.steps / kept_steps + 1);
  notes_in_a_frame_ = survey.notes <= most_notes ? most_notes : most_notes / kept;
}

void Recorder::watch(const Layer& layer, Area area, Content content) {
  if (has_frames_) throw std::logic_error("a layer is watched after the first frame");
  const ViewText* text = layer.shown_in != nullptr ? layer.shown_in
                         : views_.empty()          ? &usual_view
                                                   : views_.front().text;
  Layer& added = layers_.emplace_back(Watched{&layer, layer, std::move(content)}).layer;
  added.view = static_cast<int>(std::ranges::find(views_, text, &Shown::text) - views_.begin());
  if (added.view == std::ssize(views_))
    views_.push_back({text, {text->shape, text->title, area.rows, area.columns}});
  if (added.look == Look::heading && added.arrows.empty()) added.arrows = U"↑↓←→↖↗↙↘";
}

Recorder::Watched& Recorder::watched(const Layer& layer) {
  return layers_.at(std::ranges::find(layers_, &layer, &Watched::declared) - layers_.begin());
}

void Recorder::compare_up_to(int last_step) {
  if (trace_ != nullptr) trace_->compared_steps = std::min(trace_->compared_steps, last_step);
}

void Recorder::step() {
  if (!has_frames_) end(starting);
  ++step_;
  if (trace_ == nullptr) {
    survey_.steps = step_;
    return;
  }
  trace_->counts_seconds = in_seconds_;
  keeps_step_ = step_ <= dense_steps_ || step_ % stride_ == 0 || step_ == survey_.steps || is_wanted() ||
                step_ + 1 == trace_->first_wanted_step;
  if (keeps_step_) return;
  trace_->sparse = true;
  compare_up_to(step_ - 1);
}

Area Recorder::area_of(const Watched& one) const {
  const View& view = views_[one.layer.view].view;
  return one.layer.on_edges ? Area{1, static_cast<int>(view.edges.size())} : Area{view.rows, view.columns};
}

Grid<std::int64_t> Recorder::values_of(const Watched& one) const {
  Grid<std::int64_t> values(area_of(one), one.layer.blank);
  if (const auto* value_at = std::get_if<ValueAt>(&one.content)) {
    for (const Cell at : values.cells()) values[at] = (*value_at)(at);
    return values;
  }
  std::map<Cell, Stack> stacks;
  for (const auto& [at, numbers] : std::get<Things>(one.content)()) {
    if (numbers.empty() || !values.contains(at)) continue;
    if (one.layer.look == Look::stack) {
      stacks[at].insert(stacks[at].end(), numbers.begin(), numbers.end());
    } else {
      values[at] = numbers[0];
    }
  }
  for (const auto& [at, stack] : stacks) values[at] = trace_->code_of(stack);
  return values;
}

void Recorder::add_layers() {
  if (survey_.has_highlights) watch(highlight_layer, {}, Things([this] { return highlights_; }));
  for (const Shown& shown : views_) trace_->add_view(shown.view);
  for (Watched& one : layers_) {
    if (one.layer.full == 0 && (one.layer.look == Look::heat || one.layer.look == Look::piece)) {
      one.layer.full = 1;
      for (const std::int64_t value : values_of(one)) one.layer.full = std::max(one.layer.full, value);
    }
    trace_->add_layer(one.layer.view, one.layer);
  }
}

void Recorder::end(const Phase& phase) {
  if (trace_ == nullptr) {
    for (std::size_t at = 0; !has_frames_ && at < layers_.size(); ++at)
      survey_.cells_in_a_frame += std::int64_t{area_of(layers_[at]).rows} * area_of(layers_[at]).columns;
    ++survey_.frames;
  } else if (keeps_step_) {
    if (!has_frames_) add_layers();
    for (int layer = 0; layer < std::ssize(layers_); ++layer)
      trace_->set_all(layer, values_of(layers_[layer]));
    if (notes_left_out_ > 0) trace_->note(messages::more_notes(notes_left_out_));
    trace_->sparse |= notes_left_out_ > 0;
    trace_->commit(step_, phase);
    highlights_.clear();
    notes_ = events_ = notes_left_out_ = 0;
  }
  has_frames_ = true;
}

void Recorder::note(const Message& sentence, Values values, bool is_event) {
  if (trace_ == nullptr) {
    ++survey_.notes;
    if (!is_event || survey_.events.size() > listed_events) return;
    const Message& in_step = in_seconds_ ? messages::in_second : messages::in_step;
    const Text event = step_ == 0 ? filled(sentence, values) : in_step(step_, filled(sentence, values));
    survey_.events.push_back(survey_.events.size() < listed_events ? event : "...");
    return;
  }
  if (!keeps_step_) return;
  // Events are counted apart, so that routine notes do not crowd them out.
  if (++(is_event ? events_ : notes_) > (is_wanted() ? most_notes_in_a_wanted_frame : notes_in_a_frame_)) {
    ++notes_left_out_;
    return;
  }
  const Area area{first_view().rows, first_view().columns};
  std::vector<int> cells;
  for (const Value& value : values) {
    if (value.kind == Value::Kind::cell && area.contains(value.cell))
      cells.push_back(value.cell.row * area.columns + value.cell.column);
  }
  cells.resize(2, -1);
  (trace_->*(is_event ? &Trace::event : &Trace::note))(filled(sentence, values), cells[0], cells[1]);
}

void Recorder::highlight(Cell at, Highlight how) {
  survey_.has_highlights = true;
  if (keeps_step_) highlights_.push_back({at, {static_cast<int>(how)}});
}

}  // namespace banrye::kit
