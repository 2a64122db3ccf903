// A run of k primes that adds up to n lies around n / k, and there is at most one for each k. So a short run
// is looked for by sieving just that neighbourhood. The long runs all lie among the small primes, where
// the neighbourhoods would overlap, and one window slides over those.
#include <banrye/prime_sums.hpp>

#include <primesieve/iterator.hpp>

#include <algorithm>
#include <cassert>
#include <cmath>

namespace banrye {
namespace {

// Consecutive primes and their sum. It takes primes in at its end and lets them out at its start.
class PrimeWindow {
 public:
  // Starts again with the first prime from `start` on. The hint is how far it is likely to go.
  void restart(std::uint64_t start, std::uint64_t stop_hint) {
    primes_.jump_to(start, stop_hint);
    first_ = last_ = sum_ = primes_.next_prime();
    taken_ = dropped_ = 0;
  }

  void grow() {
    if (taken_ - dropped_ == gaps_.size()) widen();
    const std::uint64_t prime = primes_.next_prime();
    gaps_[taken_++ & (gaps_.size() - 1)] = static_cast<std::uint16_t>(prime - last_);
    last_ = prime;
    sum_ += prime;
  }

  // The window must keep at least one prime.
  void shrink() {
    sum_ -= first_;
    first_ += gaps_[dropped_++ & (gaps_.size() - 1)];
  }

  std::uint64_t sum() const { return sum_; }
  std::uint64_t length() const { return taken_ - dropped_ + 1; }
  PrimeRun run() const { return {first_, last_, length()}; }

 private:
  // With the ring written twice over, every gap is in place under the wider mask.
  void widen() {
    const std::size_t size = gaps_.size();
    gaps_.resize(2 * size);
    std::copy_n(gaps_.data(), size, gaps_.data() + size);
  }

  primesieve::iterator primes_;
  std::vector<std::uint16_t> gaps_ = std::vector<std::uint16_t>(1024);  // A ring; no 64-bit gap passes 1550.
  std::uint64_t taken_ = 0;
  std::uint64_t dropped_ = 0;
  std::uint64_t first_ = 0;
  std::uint64_t last_ = 0;
  std::uint64_t sum_ = 0;
};

// The share of the time that the long runs take.
constexpr double long_share = 0.6;
constexpr std::uint64_t lengths_per_report = 64;

class RunSearch {
 public:
  RunSearch(std::uint64_t sum, const Progress& progress) : sum_(sum), progress_(progress) {}

  std::vector<PrimeRun> find_all() {
    const std::uint64_t longest_left = find_long_runs(short_run_limit());
    // The runs that are left hold only odd primes, so their length has the parity of the sum.
    for (std::uint64_t length = longest_left; length > 0; --length) {
      if (length % 2 == sum_ % 2) find_run_of(length);
      if (length % lengths_per_report == 0)
        report(1 - (1 - long_share) * static_cast<double>(length) / static_cast<double>(longest_left));
    }
    return runs_;
  }

 private:
  // Balances sum / limit numbers under the sliding window against limit^2 log(sum) in the neighbourhoods.
  std::uint64_t short_run_limit() const {
    return 2 + static_cast<std::uint64_t>(0.27 * std::cbrt(static_cast<double>(sum_)));
  }

  // Finds the run that starts at 2 and those longer than `limit`. Returns the longest length not yet settled.
  std::uint64_t find_long_runs(std::uint64_t limit) {
    const std::uint64_t reach = sum_ / limit + 32 * limit;
    window_.restart(2, reach);
    while (window_.sum() < sum_) window_.grow();
    while (true) {
      if (window_.sum() == sum_) runs_.push_back(window_.run());
      const std::uint64_t length = window_.length() - 1;
      if (length <= limit) return length;
      window_.shrink();
      slide_up_to_sum();
      if (length % lengths_per_report == 0)
        report(long_share * static_cast<double>(limit) / static_cast<double>(length));
    }
  }

  void find_run_of(std::uint64_t length) {
    const std::uint64_t middle = sum_ / length;
    const auto count = static_cast<double>(length);
    const double gap = std::log(static_cast<double>(middle) + 2);
    // Half of the run lies below the middle. The margin is for uneven gaps; it doubles if it falls short.
    auto radius = static_cast<std::uint64_t>(gap * (count / 2 + 2 * std::sqrt(count) + 4));
    for (;; radius *= 2) {
      const std::uint64_t start = middle > radius + 3 ? middle - radius : 3;
      window_.restart(start, middle + radius);
      while (window_.length() < length) window_.grow();
      if (window_.sum() <= sum_ || start == 3) break;
    }
    slide_up_to_sum();
    if (window_.sum() == sum_) runs_.push_back(window_.run());
  }

  void slide_up_to_sum() {
    while (window_.sum() < sum_) {
      window_.grow();
      window_.shrink();
    }
  }

  void report(double share) const {
    if (progress_) progress_(share);
  }

  std::uint64_t sum_;
  const Progress& progress_;
  PrimeWindow window_;
  std::vector<PrimeRun> runs_;
};

}  // namespace

std::vector<PrimeRun> prime_runs(std::uint64_t sum, const Progress& progress) {
  assert(sum <= max_prime_sum);
  return RunSearch(sum, progress).find_all();
}

}  // namespace banrye
