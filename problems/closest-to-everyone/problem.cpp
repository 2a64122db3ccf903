#include "closest-to-everyone/input.hpp"
#include "common/graphs.hpp"

namespace banrye::problems::closest_to_everyone {
namespace {

using namespace graphs;

void go_deep(const Adjacency& graph, int person, int depth, std::vector<int>& steps) {
  steps[person] = depth;
  for (const Arc arc : graph[person]) {
    if (steps[arc.to] == unreached) go_deep(graph, arc.to, depth + 1, steps);
  }
}

int score_of(int start, const Adjacency& graph, Run& run) {
  std::vector<int> steps(graph.size(), unreached);
  if (run.has(mistake::first_chain_found)) {
    go_deep(graph, start, 0, steps);
  } else {
    std::vector<int> parent(graph.size(), unreached);
    spread(graph, start, parent,
           [&](int person) { steps[person] = person == start ? 0 : steps[parent[person]] + 1; });
  }
  const int farthest = std::ranges::max(steps);
  run.mark(condition::far, farthest > 6);
  return run.has(mistake::farthest_only) ? farthest : std::accumulate(steps.begin(), steps.end(), 0);
}

Prediction oracle(Input in, Run& run) {
  const Adjacency graph = adjacency(in.people, in.friendships, Ways::both);
  run.mark(condition::repeated, has_parallel_arcs(graph));
  std::vector<int> scores(in.people);
  int best = 0;
  for (int person = 0; person < in.people; ++person) {
    scores[person] = score_of(person, graph, run);
    if (scores[person] < scores[best] || (scores[person] == scores[best] && run.has(mistake::last_on_tie)))
      best = person;
  }
  run.mark(condition::tie, std::ranges::count(scores, scores[best]) > 1);
  run.event(text::all_scores, scores);
  run.event(text::best, best + 1, scores[best]);
  return run.has(mistake::score_printed) ? scores[best] : best + 1;
}

void smaller(const Input& in, const Offer<Input>& offer) {
  if (in.friendships.size() > most_edges_to_contract) return;
  for (const WeightedEdge& pair : in.friendships) {
    if (offer({in.people - 1, Contraction(pair).applied_to(in.friendships)})) return;
  }
}

Input tree_and_more(Draw& draw, int people, int reach, int count) {
  Input in{people, draw.tree(people, reach)};
  add_any_edges(draw, in.friendships, people, count);
  return in;
}

Input any_friends(Draw& draw) {
  const int people = draw.extent(2, 8, 100);
  const int count = draw.is_small() ? draw.between(1, 2 * people) : 6 * people;
  return tree_and_more(draw, people, people, draw.is_max() ? 5000 : count);
}

Input stringy(Draw& draw) {
  const int people = draw.is_small() ? draw.between(7, 14) : draw.between(60, 100);
  return tree_and_more(draw, people, 2, people + draw.between(-1, 1));
}

Input path(Draw& draw) { return tree_and_more(draw, draw.extent(2, 9, 100), 1, 0); }

Input ring(Draw& draw) {
  const int people = draw.extent(3, 7, 100);
  std::vector<int> order = draw.permutation(people);
  order.push_back(order.front());
  return {people, path_along(draw, order)};
}

}  // namespace

std::unique_ptr<Rules> rules() {
  return rules_of<Input>(contents, {.format = format,
                                    .oracle = oracle,
                                    .families = {{family::random, any_friends},
                                                 {family::stringy, stringy},
                                                 {family::path, path},
                                                 {family::ring, ring}},
                                    .smaller = smaller});
}

}  // namespace banrye::problems::closest_to_everyone
