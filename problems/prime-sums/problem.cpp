#include <banrye/prime_sums.hpp>

#include "core/rules_of.hpp"
#include "prime-sums/messages.hpp"
#include "prime-sums/prime_sums.hpp"

namespace banrye::problems::prime_sums {

extern constexpr Info info{.id = "1644",
                           .name = "prime-sums",
                           .title = {"Sums of Consecutive Primes", "소수의 연속합"},
                           .seconds = 2,
                           .megabytes = 128,
                           .tags = "math",
                           .kin = "primes"};

PrimeSums::Input PrimeSums::read(Reader& reader) {
  return reader.integer<Input>({messages::sum, 1, largest_sum, 1, 100'000'000'000'000});
}

void PrimeSums::write(Writer& writer, Input sum) { writer.line(sum); }

std::string PrimeSums::solve(Input sum, const Progress& progress) {
  return std::to_string(prime_runs(sum, progress).size());
}

Witness PrimeSums::explain(Input sum, const Progress& progress) {
  const auto runs = prime_runs(sum, progress);
  Json listed = Json::array();
  std::vector<Text> lines;
  for (const PrimeRun& run : runs) {
    listed.push(Json::object({{"first", run.first}, {"last", run.last}, {"length", run.length}}));
    lines.push_back(run.length == 1 ? messages::itself(sum)
                                    : messages::run(run.length, run.first, run.last, sum));
  }
  lines.push_back(messages::total(sum, runs.size()));
  return {std::to_string(runs.size()), Json::object({{"runs", listed}}), lines};
}

std::unique_ptr<Rules> rules() { return rules_of(PrimeSums{}); }

}  // namespace banrye::problems::prime_sums
