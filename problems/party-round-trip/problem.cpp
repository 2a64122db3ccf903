#include "common/graphs.hpp"
#include "party-round-trip/input.hpp"

namespace banrye::problems::party_round_trip {
namespace {

using namespace graphs;

std::vector<int> times_from_host(const Input& in, Ways ways, const Run& run) {
  return distances_from(adjacency(in.towns, in.roads, run.has(mistake::two_way) ? Ways::both : ways), in.host,
                        run.has(mistake::first_time_kept) ? Fixed::when_first_seen : Fixed::when_nearest);
}

Prediction oracle(Input in, Run& run) {
  const auto there =
      times_from_host(in, run.has(mistake::way_back_doubled) ? Ways::forwards : Ways::backwards, run);
  const auto back =
      times_from_host(in, run.has(mistake::way_there_doubled) ? Ways::backwards : Ways::forwards, run);
  run.mark(condition::uneven, there != back);
  run.mark(condition::other_host, in.host != 0);
  if (run.has(mistake::separate_maxima)) return std::ranges::max(there) + std::ranges::max(back);
  int slowest = 0;
  for (int town = 0; town < in.towns; ++town) {
    if (there[town] + back[town] > there[slowest] + back[slowest]) slowest = town;
  }
  const int longest = there[slowest] + back[slowest];
  run.event(text::trip, slowest + 1, there[slowest], back[slowest], longest);
  run.mark(condition::far, longest > 100'000);
  return longest;
}

void smaller(const Input& in, const Offer<Input>& offer) {
  if (in.roads.size() > most_edges_to_contract) return;
  for (const WeightedEdge& road : in.roads) {
    const Contraction step(road);
    if (offer({in.towns - 1, step.renamed(in.host), step.applied_to(in.roads)})) return;
  }
}

Input ring_and_more(Draw& draw, int towns, int roads) {
  Input in{towns, draw.edgy(0, towns - 1)};
  std::vector<int> ring = draw.permutation(towns);
  ring.push_back(ring.front());
  in.roads = path_along(draw, ring);
  draw.add_edges(in.roads, towns, roads, true);
  weigh(draw, in.roads, 1, draw.is_small() ? draw.pick({9, 20}) : 100);
  return in;
}

// N and M reach their bounds in different tests: Python passes the original with a heap search from each
// town.
Input any_roads(Draw& draw) {
  if (draw.is_max())
    return draw.listed({true, false}) ? ring_and_more(draw, 1000, 4000) : ring_and_more(draw, 400, 10'000);
  const int towns = draw.extent(2, 7, 120);
  return ring_and_more(draw, towns, draw.is_small() ? draw.between(towns, 3 * towns) : 10 * towns);
}

Edges each_way(Draw& draw, const Edges& pairs, int quickest, int slowest) {
  Edges roads = pairs;
  for (const WeightedEdge& pair : pairs) roads.push_back({pair.to, pair.from});
  draw.shuffle(roads);
  weigh(draw, roads, quickest, slowest);
  return roads;
}

Input branches(Draw& draw) {
  const int towns = draw.extent(2, 6, 600);
  const Edges tree = draw.tree(towns, towns);
  return {towns, draw.edgy(0, towns - 1), each_way(draw, tree, 1, draw.is_small() ? 9 : 100)};
}

Input line(Draw& draw) {
  const int towns = draw.extent(2, 5, 1000);
  const std::vector<int> order = draw.permutation(towns);
  return {towns, order.front(), each_way(draw, path_along(draw, order), 100, 100)};
}

}  // namespace

std::unique_ptr<Rules> rules() {
  return rules_of<Input>(
      contents,
      {.format = format,
       .oracle = oracle,
       .families = {{family::random, any_roads}, {family::branches, branches}, {family::line, line}},
       .smaller = smaller});
}

}  // namespace banrye::problems::party_round_trip
