// Draws meeting in the middle: the sums of each half as they grow, then the pairs that make the target.
#include "core/trace.hpp"

#include <limits>

#include "common/subsets/messages.hpp"
#include "common/subsets/subsets.hpp"
#include "common/subsets/tally.hpp"

namespace banrye::problems::subsets {
namespace {

constexpr std::size_t listed_sums = 16;
constexpr std::size_t listed_matches = 40;
constexpr std::int64_t no_number = std::numeric_limits<std::int32_t>::min();

constexpr Phase splitting{"split",
                          {"Split", "반으로 나누기"},
                          {"Every subset is a subset of the first half with a subset of the second.",
                           "모든 부분수열은 앞 절반의 부분수열과 뒤 절반의 부분수열을 합친 것입니다."}};
constexpr Phase tallying{"tally",
                         {"List the sums", "합 구하기"},
                         {"Each integer is either taken or left.", "각 정수는 고르거나 고르지 않습니다."}};
constexpr Phase meeting{
    "meet",
    {"Meet in the middle", "두 절반 맞추기"},
    {"Where two sums add up to S, each way to make one goes with each way to make the other.",
     "두 합을 더해 S가 되면 양쪽의 가짓수를 곱한 만큼 부분수열이 생깁니다."}};
constexpr Phase answering{
    "answer", {"Read the answer", "답 읽기"}, {"The empty set does not count.", "공집합은 세지 않습니다."}};

Text listed(const Tally& sums) {
  std::vector<Text> parts;
  for (const Sum sum : std::span(sums).first(std::min(sums.size(), listed_sums)))
    parts.emplace_back(sum.value);
  if (sums.size() > listed_sums) parts.emplace_back("...");
  return joined(parts);
}

void end_frame(Trace& trace, const Phase& phase) {
  trace.commit(static_cast<int>(trace.frames().size()), phase);
}

void draw_halves(Values values, Trace& trace) {
  const int count = static_cast<int>(values.size());
  const int view =
      trace.add_view({.shape = View::Shape::sequence, .title = messages::sequence, .columns = count});
  const int focus =
      trace.add_layer(view, {.name = "focus", .title = messages::focus, .look = Look::highlight});
  trace.set_all(trace.add_layer(view, {.name = "values", .title = messages::integer, .blank = no_number}),
                values);
  trace.note(messages::split(count / 2, count - count / 2));
  end_frame(trace, splitting);
  Tally sums;
  for (int position = 0; position < count; ++position) {
    if (position == 0 || position == count / 2) {
      sums = tally_of({});
      trace.clear(focus);
    }
    sums = with_value(sums, values[position]);
    trace.set(focus, position, Highlight::current);
    trace.note(messages::sums_grow(values[position], sums.size(), listed(sums)), position);
    end_frame(trace, tallying);
    trace.set(focus, position, Highlight::source);
  }
  trace.clear(focus);
}

}  // namespace

std::string Subsets::trace(const Input& input, Trace& trace) {
  if (input.values.size() > most_tallied_values) return {};
  const auto matches = matches_of(input.values, input.target);
  const int rows = static_cast<int>(std::min(matches.size(), listed_matches));
  draw_halves(input.values, trace);
  const std::vector<Text> columns{messages::first_sum, messages::ways, messages::second_sum, messages::ways,
                                  messages::so_far};
  const int view = trace.add_view({.shape = View::Shape::table,
                                   .title = messages::meetings,
                                   .rows = std::max(rows, 1),
                                   .columns = static_cast<int>(columns.size()),
                                   .column_labels = columns});
  const int table =
      trace.add_layer(view, {.name = "matches", .title = messages::meetings, .blank = no_number});
  std::int64_t shown = 0;
  int cell = 0;
  for (const auto& [first, second_ways] : std::span(matches).first(rows)) {
    const std::int64_t second = input.target - first.value;
    shown += first.ways * second_ways;
    for (const auto number : {first.value, first.ways, second, second_ways, shown})
      trace.set(table, cell++, number);
    trace.note(messages::meeting(first.value, first.ways, second, second_ways));
    end_frame(trace, meeting);
  }
  std::int64_t hidden = 0;
  for (const Match& match : std::span(matches).subspan(rows)) hidden += match.first.ways * match.second_ways;
  if (hidden > 0) trace.note(messages::meetings_left_out(matches.size() - rows, hidden));
  if (input.target == 0) trace.note(messages::empty_set);
  const std::int64_t answer = shown + hidden - (input.target == 0 ? 1 : 0);
  trace.event(messages::total(answer, input.target));
  end_frame(trace, answering);
  return std::to_string(answer);
}

}  // namespace banrye::problems::subsets
