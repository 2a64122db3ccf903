// Stair numbers read literally: grow them a digit at a time, counted by last digit and by the digits used.
#include "common/stairs/rules.hpp"

namespace banrye::problems::stairs {
namespace {

// Exact: there are fewer than 10 * 2^N stair numbers of length N.
using Count = __int128_t;
constexpr int decimal = 10;
using ByDigit = std::array<Count, decimal>;

// The stair numbers of one length. Those of one kind have the same last digit and the same digits used.
class Numbers {
 public:
  Numbers(const StairRules& rules, bool from_zero, const Run& run) : pools_(run.has(mistake::digits_pooled)) {
    if (rules.every_digit && !run.has(mistake::any_digits)) needed_ = (1U << rules.base) - 1;
    const int lowest = run.has(mistake::zero_unused) ? 1 : 0;
    for (int digit = from_zero ? lowest : 1; digit < rules.base; ++digit)
      kinds_[index_of(digit, run.has(mistake::first_digit_unseen) ? 0 : 1U << digit)].count = 1;
    // The list grows during the loop, until every kind that can occur is on it.
    for (std::size_t kind = 0; kind < kinds_.size(); ++kind) {
      for (int digit : {kinds_[kind].last - 1, kinds_[kind].last + 1}) {
        if (run.has(mistake::digits_wrap)) digit = wrapped(digit, rules.base);
        if (digit >= lowest && digit < rules.base)
          steps_.emplace_back(kind, index_of(digit, kinds_[kind].used | 1U << digit));
      }
    }
  }

  void grow() {
    for (const auto& [from, to] : steps_) kinds_[to].next_count += kinds_[from].count;
    for (Kind& kind : kinds_) kind.count = std::exchange(kind.next_count, 0);
  }

  ByDigit all() const {
    ByDigit counts{};
    for (const Kind& kind : kinds_) counts[kind.last] += kind.count;
    return counts;
  }

  ByDigit counted() const {
    std::array<unsigned, decimal> pooled{};
    for (const Kind& kind : kinds_) pooled[kind.last] |= kind.count == 0 ? 0 : kind.used;
    ByDigit counts{};
    for (const Kind& kind : kinds_) {
      if ((pools_ ? pooled[kind.last] : kind.used) == needed_) counts[kind.last] += kind.count;
    }
    return counts;
  }

 private:
  struct Kind {
    int last;
    unsigned used;
    Count count = 0;
    Count next_count = 0;
  };

  std::size_t index_of(int last, unsigned digits) {
    const unsigned used = digits & needed_;
    const auto found = std::ranges::find_if(
        kinds_, [&](const Kind& kind) { return kind.last == last && kind.used == used; });
    if (found != kinds_.end()) return found - kinds_.begin();
    kinds_.push_back({last, used});
    return kinds_.size() - 1;
  }

  bool pools_;
  unsigned needed_ = 0;
  std::vector<Kind> kinds_;
  std::vector<std::pair<std::size_t, std::size_t>> steps_;
};

Count sum_of(const ByDigit& counts) { return std::accumulate(counts.begin(), counts.end(), Count{0}); }

Count sum_of_remainders(ByDigit counts, Count modulus) {
  for (Count& count : counts) count %= modulus;
  return sum_of(counts);
}

std::string in_decimal(Count number) {
  if (number < 0) return "-" + in_decimal(-number);
  return (number < decimal ? "" : in_decimal(number / decimal)) + static_cast<char>('0' + number % decimal);
}

Count printed(const ByDigit& counts, Count modulus, const Run& run) {
  if (run.has(mistake::prime_modulus)) modulus = 1'000'000'007;
  const bool overflows = run.has_any(mistake::counts_in_32_bits, mistake::counts_in_64_bits);
  Count sum = overflows || run.has(mistake::no_modulus) ? sum_of(counts) : sum_of_remainders(counts, modulus);
  if (run.has(mistake::counts_in_64_bits)) sum = static_cast<std::int64_t>(sum);
  if (run.has_any(mistake::counts_in_32_bits, mistake::sum_in_32_bits)) sum = static_cast<std::int32_t>(sum);
  const bool unreduced =
      run.has_any(mistake::no_modulus, mistake::sum_unreduced, mistake::sum_by_first_digit_unreduced);
  return unreduced ? sum : sum % modulus;
}

void mark(const Input& in, const ByDigit& counts, Run& run) {
  const Count total = sum_of(counts);
  run.mark(in.length == 1 ? condition::one_digit : condition::several_digits);
  run.mark(condition::below_ten, in.length < decimal);
  run.mark(condition::above_ten, in.length > decimal);
  run.mark(in.length % 2 == 0 ? condition::even : condition::odd);
  run.mark(condition::largest, in.length == most_digits);
  run.mark(condition::some_number, in.rules.every_digit && total != 0);
  run.mark(condition::past_modulus, total >= in.rules.modulus);
  run.mark(condition::over_32_bits, total > INT32_MAX);
  run.mark(condition::over_64_bits, total > INT64_MAX);
  run.mark(condition::sum_over_32_bits, sum_of_remainders(counts, in.rules.modulus) > INT32_MAX);
}

}  // namespace

Prediction oracle(Input in, Run& run) {
  if (in.length > most_digits || in.rules.base > decimal) return no_prediction;
  // A number read backwards ends on its first digit. Some mistakes then become other ones.
  const bool backwards = run.has(mistake::sum_by_first_digit_unreduced);
  if (backwards && run.has_any(mistake::first_digit_unseen, mistake::digits_pooled, mistake::sum_unreduced)) {
    return no_prediction;
  }
  Numbers numbers(in.rules, backwards || run.has(mistake::leading_zero), run);
  for (int length = 1; length < in.length; ++length) numbers.grow();
  ByDigit counts = numbers.counted();
  if (backwards && !run.has(mistake::leading_zero)) counts[0] = 0;
  mark(in, counts, run);
  return in_decimal(printed(counts, in.rules.modulus, run));
}

Prediction replay(Input in, Run& run) {
  Prediction outcome = oracle(in, run);
  if (outcome == no_prediction) return outcome;
  Grid<std::int64_t> all(static_cast<int>(in.length), in.rules.base, layer::numbers.blank);
  Grid<std::int64_t> complete = all;
  int row = 0;
  const auto watch_table = [&](const Layer& table, Grid<std::int64_t>& counts) {
    run.watch(table, counts);
    for (int digit = 0; digit < all.columns(); ++digit) run.view_of(table).column_labels.emplace_back(digit);
  };
  watch_table(layer::numbers, all);
  if (in.rules.every_digit) watch_table(layer::complete, complete);
  run.watch(in.rules.every_digit ? layer::focus_on_complete : layer::focus, [&](Cell at) {
    return at.row == row ? static_cast<int>(Highlight::current)
                         : chosen_if(row == all.rows() && at.row == row - 1);
  });

  run.note(text::first_digit);
  for (Numbers numbers(in.rules, false, run); row < all.rows(); ++row, numbers.grow()) {
    for (int digit = 0; digit < all.columns(); ++digit) {
      all[{row, digit}] = static_cast<std::int64_t>(numbers.all()[digit] % in.rules.modulus);
      complete[{row, digit}] = static_cast<std::int64_t>(numbers.counted()[digit] % in.rules.modulus);
    }
    if (row > 0) run.note(text::grown, row + 1, row);
    run.end(phase::grow);
    run.step();
  }
  run.event(text::total, with_commas(in.rules.modulus), outcome.answer);
  run.end(phase::answer);
  return outcome;
}

}  // namespace banrye::problems::stairs
