#include <banrye/coins.hpp>

#include "core/rules_of.hpp"
#include "sugar-delivery/sugar.hpp"

namespace banrye::problems::sugar_delivery {

extern constexpr Info info{.id = "2839",
                           .name = "sugar-delivery",
                           .title = {"Sugar Delivery", "설탕 배달"},
                           .seconds = 1,
                           .megabytes = 128,
                           .tags = "dp math"};

namespace {

struct Bags {
  std::uint64_t small;
  std::uint64_t large;
};

std::optional<Bags> fewest_bags(std::int64_t weight) {
  const auto counts = fewest_coins({small_bag, large_bag}, weight);
  if (!counts) return std::nullopt;
  return Bags{counts->front(), counts->back()};
}

}  // namespace

Sugar::Input Sugar::read(Reader& reader) { return {reader.integer<std::int64_t>(weight_limit)}; }

void Sugar::write(Writer& writer, const Input& input) { writer.line(input.weight); }

std::string Sugar::solve(const Input& input, const Progress&) {
  const auto bags = fewest_bags(input.weight);
  return bags ? std::to_string(bags->small + bags->large) : std::to_string(impossible);
}

Witness Sugar::explain(const Input& input, const Progress& progress) {
  const std::string answer = solve(input, progress);
  const auto bags = fewest_bags(input.weight);
  if (!bags)
    return {
        answer, Json::object({{"small_bags", {}}, {"large_bags", {}}}), {messages::not_packed(input.weight)}};
  // Under --extended the large bags can pass 2^53, so they are a string. There are at most four small ones.
  return {answer,
          Json::object({{"small_bags", bags->small}, {"large_bags", std::to_string(bags->large)}}),
          {messages::packed(bags->large, bags->small, input.weight)}};
}

std::unique_ptr<Rules> rules() { return rules_of(Sugar{}); }

}  // namespace banrye::problems::sugar_delivery
