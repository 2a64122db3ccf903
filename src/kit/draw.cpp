#include "kit/draw.hpp"

#include <algorithm>

namespace banrye::kit {

int Draw::extent(int least, int small_most, int most) {
  if (is_max()) return most;
  small_most = std::clamp(small_most, std::min(least, most), most);
  return is_small() ? between(std::min(least, small_most), small_most) : between(small_most, most);
}

std::vector<int> Draw::numbers(int count, int low, int high) {
  std::vector<int> drawn(count);
  for (int& number : drawn) number = one_in(3) ? edgy(low, high) : between(low, high);
  return drawn;
}

Grid<int> Draw::grid(int rows, int columns, int low, int high) {
  Grid<int> drawn(rows, columns);
  std::ranges::copy(numbers(rows * columns, low, high), drawn.begin());
  return drawn;
}

Grid<int> Draw::grid_of(int rows, int columns, const std::vector<int>& items) {
  Grid<int> drawn(rows, columns);
  for (int& item : drawn) item = pick(items);
  return drawn;
}

Grid<char> Draw::letters(int rows, int columns, std::string_view alphabet) {
  Grid<char> drawn(rows, columns);
  std::ranges::copy(word(rows * columns, alphabet), drawn.begin());
  return drawn;
}

std::string Draw::word(int length, std::string_view alphabet) {
  std::string drawn(length, ' ');
  for (char& letter : drawn) letter = alphabet[between<std::size_t>(0, alphabet.size() - 1)];
  return drawn;
}

std::vector<Cell> Draw::cells(Area area, int count) {
  std::vector<Cell> all;
  for (const Cell at : area) all.push_back(at);
  return some_of(std::move(all), count);
}

std::vector<Cell> Draw::some_of(std::vector<Cell> choices, int count) {
  shuffle(choices);
  choices.resize(std::min<std::size_t>(choices.size(), count));
  return choices;
}

std::vector<WeightedEdge> Draw::tree(int vertices, int reach) {
  const std::vector<int> label = permutation(vertices);
  std::vector<WeightedEdge> edges;
  for (int vertex = 1; vertex < vertices; ++vertex) {
    WeightedEdge& edge = edges.emplace_back(
        WeightedEdge{label[between(std::max(0, vertex - reach), vertex - 1)], label[vertex]});
    if (one_in(2)) std::swap(edge.from, edge.to);
  }
  shuffle(edges);
  return edges;
}

void Draw::add_edges(std::vector<WeightedEdge>& edges, int vertices, int count, bool directed) {
  const auto pairs = static_cast<std::size_t>(vertices) * vertices;
  std::vector<bool> is_joined(pairs);
  const auto joins_anew = [&](int from, int to) {
    const std::size_t pair =
        directed || from < to ? std::size_t(from) * vertices + to : std::size_t(to) * vertices + from;
    const bool is_new = from != to && !is_joined[pair];
    is_joined[pair] = true;
    return is_new;
  };
  for (const WeightedEdge& edge : edges) joins_anew(edge.from, edge.to);
  const std::size_t wanted = std::min<std::size_t>(count, (pairs - vertices) / (directed ? 1 : 2));
  while (edges.size() < wanted) {
    const WeightedEdge edge{between(0, vertices - 1), between(0, vertices - 1)};
    if (joins_anew(edge.from, edge.to)) edges.push_back(edge);
  }
  shuffle(edges);
}

std::vector<Cell> corridor(Area area) {
  std::vector<Cell> way;
  for (int row = 0; row < area.rows; ++row) {
    const bool heads_east = row / 2 % 2 == 0;
    for (int walked = row % 2 == 0 ? 0 : area.columns - 1; walked < area.columns; ++walked)
      way.push_back({row, heads_east ? walked : area.columns - 1 - walked});
  }
  return way;
}

}  // namespace banrye::kit
