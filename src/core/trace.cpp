#include "core/trace.hpp"

namespace banrye {

int Trace::add_view(View view) {
  views_.push_back(std::move(view));
  return static_cast<int>(views_.size()) - 1;
}

int Trace::add_layer(int view, Layer layer) {
  const View& shown = views_.at(view);
  const std::size_t cells = layer.on_edges ? shown.edges.size() : shown.rows * shown.columns;
  current_.emplace_back(cells, layer.blank);
  committed_.push_back(current_.back());
  layer.view = view;
  layers_.push_back(layer);
  return static_cast<int>(layers_.size()) - 1;
}

std::int64_t Trace::code_of(std::span<const std::int64_t> items) {
  const auto [found, is_new] = codes_.try_emplace({items.begin(), items.end()}, std::ssize(lists_));
  if (is_new) lists_.push_back(found->first);
  return found->second;
}

void Trace::note(Text text, int cell, int other_cell) {
  notes_.push_back({std::move(text), cell, other_cell, false});
}

void Trace::event(Text text, int cell, int other_cell) {
  notes_.push_back({std::move(text), cell, other_cell, true});
}

void Trace::commit(int step, const Phase& phase) {
  Frame frame{step, &phase, {}, std::move(notes_)};
  notes_.clear();
  for (int layer = 0; layer < std::ssize(layers_); ++layer) {
    for (int cell = 0; cell < cells_of(layer); ++cell) {
      const std::int64_t value = current_[layer][cell];
      if (value == committed_[layer][cell]) continue;
      committed_[layer][cell] = value;
      frame.changes.push_back({layer, cell, value});
    }
  }
  frame.changes.shrink_to_fit();
  frames_.push_back(std::move(frame));
}

void Playback::rewind() {
  applied_ = 0;
  values_.clear();
  for (int layer = 0; layer < std::ssize(trace_->layers()); ++layer) {
    values_.emplace_back(trace_->cells_of(layer), trace_->layers()[layer].blank);
  }
}

void Playback::seek(int frame) {
  if (frame + 1 < applied_) rewind();
  for (; applied_ <= frame; ++applied_) {
    for (const auto& change : trace_->frames().at(applied_).changes)
      values_[change.layer][change.cell] = change.value;
  }
}

}  // namespace banrye
