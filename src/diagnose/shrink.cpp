#include "diagnose/shrink.hpp"

#include <unordered_set>
#include <utility>

#include "grade/parallel.hpp"
#include "run/system.hpp"

namespace banrye::diagnose {
namespace {

class Shrinker {
 public:
  Shrinker(std::string input, const ShrinkRules& rules)
      : rules_(rules), best_(std::move(input)), best_cost_(rules.cost(best_).value_or(cost_of(best_))) {}

  std::string run() {
    for (std::size_t step = 0, fruitless = 0; fruitless < rules_.steps.size() && !rules_.out_of_budget();
         ++step) {
      fruitless = exhaust(rules_.steps[step % rules_.steps.size()]) ? 0 : fruitless + 1;
    }
    return std::move(best_);
  }

 private:
  struct Candidate {
    std::string text;
    Cost cost;
    std::size_t position;
  };

  // After a success the step goes on from the same position, since what came before it has just been refused.
  bool exhaust(const Step& step) {
    bool improved = false;
    for (std::size_t resume = 0; !rules_.out_of_budget();) {
      auto winner = first_failing(step, resume);
      if (!winner) break;
      resume = winner->position < restart_below ? 0 : winner->position - 1;
      best_ = std::move(winner->text);
      best_cost_ = winner->cost;
      improved = true;
    }
    return improved;
  }

  std::optional<Candidate> first_failing(const Step& step, std::size_t from) {
    std::vector<Candidate> batch;
    std::optional<Candidate> winner;
    std::size_t position = 0;
    int timid_in_a_row = 0;
    step(best_, [&](std::string text) {
      run::throw_if_interrupted();
      if (winner || rules_.out_of_budget()) return true;
      if (position++ < from) return false;
      timid_in_a_row = is_too_timid(text) ? timid_in_a_row + 1 : 0;
      if (timid_in_a_row > 0) return timid_in_a_row >= coarse_pieces;
      if (!tried_.insert(std::hash<std::string>()(text)).second) return false;
      const auto cost = rules_.cost(text);
      if (cost && *cost < best_cost_) batch.push_back({std::move(text), *cost, position - 1});
      if (std::ssize(batch) == rules_.workers) winner = try_all(batch);
      return winner.has_value();
    });
    return winner ? winner : try_all(batch);
  }

  // A step that can only nibble at a large input would use up the time of those that can halve it.
  bool is_too_timid(const std::string& candidate) const {
    return best_.size() > large_input_bytes && candidate.size() > best_.size() - best_.size() / 20;
  }

  std::optional<Candidate> try_all(std::vector<Candidate>& pending) const {
    auto batch = std::exchange(pending, {});
    std::vector<char> failed(batch.size());
    grade::in_parallel(batch.size(), [&](std::size_t index) {
      failed[index] = rules_.fails(batch[index].text) ? 1 : 0;
      return true;
    });
    std::optional<Candidate> cheapest;
    for (std::size_t index = 0; index < batch.size(); ++index) {
      if (failed[index] != 0 && (!cheapest || batch[index].cost < cheapest->cost))
        cheapest = std::move(batch[index]);
    }
    return cheapest;
  }

  static constexpr std::size_t restart_below = 4;

  const ShrinkRules& rules_;
  std::string best_;
  Cost best_cost_;
  std::unordered_set<std::size_t> tried_;
};

void cut_dimensions(const Problem& problem, std::string_view input, const Accept& accept) {
  const auto instance = problem.parse(input);
  const std::int64_t most_parts = input.size() > large_input_bytes ? coarse_pieces : std::int64_t{1} << 42;
  const std::size_t dimensions = problem.rules().dimensions().size();
  // Each dimension gets its turn at a bold cut before any gets a finer one.
  for (std::int64_t parts = 1; parts <= most_parts; parts *= 2) {
    for (std::size_t dimension = 0; dimension < dimensions; ++dimension) {
      const std::int64_t extent = instance->extent(dimension);
      if (parts > extent || extent < 2) continue;
      const std::int64_t cut = parts == 1 ? extent - std::max<std::int64_t>(1, extent / 16) : extent / parts;
      if (accept(instance->resized(dimension, extent - cut))) return;
    }
  }
}

}  // namespace

std::string shrink(std::string input, const ShrinkRules& rules) {
  if (rules.out_of_budget()) return input;
  return Shrinker(std::move(input), rules).run();
}

std::vector<Step> steps_of(const Problem& problem) {
  std::vector<Step> steps{
      [&problem](std::string_view input, const Accept& accept) { cut_dimensions(problem, input, accept); },
      [&problem](std::string_view input, const Accept& accept) { problem.parse(input)->smaller(accept); }};
  for (auto& step : text_steps()) steps.push_back(std::move(step));
  return steps;
}

std::optional<Cost> cost_of(const Problem& problem, const std::string& input) {
  const auto instance = problem.parse_if_valid(input);
  // Only the exact layout will do: the reader forgives a value that has moved to another line, and programs
  // may not.
  if (!instance || !instance->disputed().empty() || instance->text() != input) return std::nullopt;
  constexpr int steps_of_a_large_input = 1 << 20;
  if (input.size() > small_input_bytes) return cost_of(input, steps_of_a_large_input);
  Observer observer;
  if (problem.is_simulation()) instance->oracle({}, observer);
  return cost_of(input, observer.steps());
}

}  // namespace banrye::diagnose
