#include "examine/report_json.hpp"

#include <cmath>

#include "core/strings.hpp"
#include "examine/compare_run.hpp"
#include "examine/divergence.hpp"
#include "examine/report_page.hpp"
#include "examine/sections.hpp"
#include "examine/try_out.hpp"
#include "replay/json_parts.hpp"

namespace banrye::examine {
namespace {

using diagnose::Diagnosis;

constexpr std::size_t largest_text = 65'536;

JsonValue line_or_null(int line) { return line > 0 ? JsonValue(line) : JsonValue(); }

double rounded(double value) { return std::round(value * 1000) / 1000; }
double megabytes(std::int64_t bytes) { return rounded(static_cast<double>(bytes) / (1 << 20)); }

std::string output_json(std::string_view output) {
  while (output.ends_with('\n')) output.remove_suffix(1);
  return clipped(output, largest_text);
}

JsonValue finding_json(const grade::Finding& finding, bool has_one_answer) {
  JsonValue object = JsonValue::object();
  if (finding.test.input.size() <= largest_text) object["input"] = finding.test.input;
  object["expected"] = output_json(trimmed_right(finding.test.expected));
  object["actual"] = output_json(finding.trial.run.output);
  const auto difference = has_one_answer ? difference_of(finding) : std::nullopt;
  object["first_different_line"] = difference ? JsonValue(difference->line) : JsonValue();
  return object;
}

JsonValue cause_json(const std::optional<judge::Crash>& cause, Locale locale) {
  if (!cause) return nullptr;
  return {{"kind", cause->kind}, {"message", cause->what.in(locale)}, {"line", line_or_null(cause->line)}};
}

JsonValue counterexample_json(const Report& report, Locale locale) {
  const grade::Finding& finding = report.diagnosis->counterexample;
  JsonValue object = finding_json(finding, report.has_one_answer);
  object["path"] = or_null(report.saved.string());
  object["shape"] = or_null(finding.test.shape.in(locale));
  object["command"] = or_null(finding.test.command);
  return object;
}

JsonValue mistake_json(const std::vector<const Mistake*>& mistakes, int agreed_on, Locale locale) {
  if (mistakes.empty()) return nullptr;
  std::vector<Text> ids;
  std::vector<Text> titles;
  for (const Mistake* mistake : mistakes) {
    ids.emplace_back(mistake->id);
    titles.emplace_back(mistake->title);
  }
  return {{"id", joined(ids, "+").in(locale)},
          {"title", joined(titles, "; ").in(locale)},
          {"hint", hint_of(mistakes).in(locale)},
          {"agreed_on", agreed_on}};
}

JsonValue growth_json(const diagnose::Growth& growth, Locale locale) {
  const auto point_json = [](const auto& point) {
    return JsonValue{{"size", point.extent}, {"seconds", rounded(point.seconds)}};
  };
  return {{"law", growth.law().in(locale)},
          {"exponent", growth.is_exponential() ? JsonValue() : JsonValue(rounded(growth.exponent))},
          {"points", list_of(growth.points, point_json)}};
}

void add_diagnosis(JsonValue& object, const Report& report, Locale locale) {
  const Diagnosis& diagnosis = *report.diagnosis;
  object["counterexample"] = counterexample_json(report, locale);
  object["mistake"] = mistake_json(diagnosis.mistakes, diagnosis.agreed_on, locale);
  for (const Mistake* mistake : diagnosis.alternatives)
    object["alternatives"].push_back(mistake_json({mistake}, diagnosis.agreed_on, locale));
  object["unstable"] = !diagnosis.unstable.empty();
  auto cause = cause_of(diagnosis);
  if (cause && cause->line == 0) cause->line = report.location.loop_line;
  object["cause"] = cause_json(cause, locale);
  if (diagnosis.growth) object["growth"] = growth_json(*diagnosis.growth, locale);
  if (const auto& separation = diagnosis.separation) {
    for (const Condition* condition : separation->conditions)
      object["conditions"].push_back(Text(condition->phrase).in(locale));
    object["separation"] = {{"ids", list_of(separation->conditions, &Condition::id)},
                            {"failures", separation->failures},
                            {"passes_with", separation->passes_with},
                            {"passes_without", separation->passes_without}};
  }
}

void add_location(JsonValue& object, const locate::Location& location, Locale locale) {
  if (const auto& place = location.place) {
    object["place"] = {{"first_line", place->first_line},
                       {"last_line", place->last_line},
                       {"how", place->how},
                       {"why", place->why.in(locale)}};
  }
  if (const auto& fix = location.fix)
    object["fix"] = {{"line", fix->line}, {"before", fix->before}, {"after", fix->after}};
}

JsonValue section_json(const Section& section, Locale locale) {
  const auto field_json = [locale](const Section::Field& field) {
    return JsonValue{{"label", field.label.in(locale)}, {"value", printable(field.value.in(locale))}};
  };
  return {{"id", section.id},
          {"title", section.title.in(locale)},
          {"block", printable(section.block)},
          {"fields", list_of(section.fields, field_json)}};
}

// What a page needs to open the replay at the first wrong step.
JsonValue boards_json(const locate::state::Comparison& comparison, const JsonValue& input) {
  JsonValue object = replay::json_of(page_difference(comparison));
  object.update(
      {{"step", comparison.divergence->step}, {"columns", columns_of(comparison)}, {"input", input}});
  return object;
}

JsonValue run_json(const grade::Finding& finding, const TryOut& tried, Locale locale) {
  const judge::RunResult& run = finding.trial.run;
  const bool has_verdict = tried.knows_answer || finding.trial.verdict != judge::Verdict::accepted;
  JsonValue object{{"verdict", or_null(has_verdict ? judge::code_of(finding.trial.verdict) : "")}};
  object.update(finding_json(finding, tried.has_one_answer));
  if (!tried.knows_answer) object["expected"] = nullptr;
  object["stderr"] = run.errors;
  object["seconds"] = rounded(run.cpu_seconds);
  object["memory_mb"] = megabytes(run.peak_bytes);
  object["cause"] = cause_json(run.crash, locale);
  return object;
}

}  // namespace

JsonValue json_of(const Report& report, Locale locale) {
  const Usage& usage = report.usage;
  JsonValue object{{"problem", or_null(report.problem_id)},
                   {"language", report.source.language->id},
                   {"verdict", judge::code_of(report.verdict)},
                   {"caveats", JsonValue::array()},
                   {"counterexample", nullptr},
                   {"mistake", nullptr},
                   {"alternatives", JsonValue::array()},
                   {"conditions", JsonValue::array()},
                   {"place", nullptr},
                   {"fix", nullptr},
                   {"divergence", nullptr},
                   {"incomplete", report.incomplete},
                   {"notes", list_of(report.notes, locale)},
                   {"cases", report.cases},
                   {"tests", usage.tests},
                   {"seconds", rounded(usage.seconds)},
                   {"memory_mb", megabytes(usage.peak_bytes)},
                   {"time_limit_seconds", rounded(usage.limits.seconds)},
                   {"memory_limit_mb", usage.limits.megabytes},
                   {"borderline", usage.borderline},
                   {"unstable", false},
                   {"cause", nullptr},
                   {"separation", nullptr},
                   {"growth", nullptr},
                   {"also", nullptr},
                   {"compiler_messages", or_null(report.compiler_messages)}};
  for (const auto& caveat : report.caveats) {
    object["caveats"].push_back(
        {{"code", caveat.code}, {"message", caveat.message.in(locale)}, {"line", line_or_null(caveat.line)}});
  }
  if (const auto& other = report.second_opinion)
    object["also"] = {{"language", other->language->id}, {"verdict", judge::code_of(other->verdict)}};
  if (report.diagnosis) add_diagnosis(object, report, locale);
  add_location(object, report.location, locale);
  if (report.has_divergence()) object["divergence"] = divergence_json(*report.location.comparison, locale);
  return object;
}

JsonValue words_json(const Report& report, Locale locale, bool with_fix) {
  const auto said = [locale](const Text& text) { return printable(text.in(locale)); };
  const auto drawn = [locale](const Section& section) { return section_json(section, locale); };
  return {{"verdict", judge::code_of(report.verdict)},
          {"headline", said(headline_of(report))},
          {"subject", said(subject_of(report))},
          {"resources", said(resources_of(report))},
          {"remarks", list_of(remarks_of(report), said)},
          {"compiler_messages", or_null(said(clipped(report.compiler_messages, largest_text)))},
          {"sections", list_of(sections_of(report, with_fix), drawn)}};
}

JsonValue json_in_words(const Report& report) {
  const auto replayed = replayed_case(report, largest_text);
  const JsonValue input = replayed ? JsonValue(replayed->text()) : JsonValue();
  return in_each_language([&](Locale locale) {
    JsonValue object = json_of(report, locale);
    object.update(words_json(report, locale, true));
    object["replay_input"] = input;
    object["boards"] =
        report.has_divergence() ? boards_json(*report.location.comparison, input) : JsonValue();
    return object;
  });
}

JsonValue json_of(const TryOut& tried, Locale locale) {
  const JsonValue runs = list_of(tried.runs, [&](const auto& one) { return run_json(one, tried, locale); });
  JsonValue object{{"problem", or_null(tried.problem_id)},
                   {"language", tried.source.language->id},
                   {"verdict", or_null(tried.verdict ? judge::code_of(*tried.verdict) : "")},
                   {"expected", nullptr},
                   {"actual", nullptr},
                   {"stderr", ""}};
  if (!runs.empty()) object.update(tried.verdict == judge::Verdict::accepted ? runs.front() : runs.back());
  object["runs"] = runs;
  object["compiler_messages"] = or_null(tried.compiler_messages);
  object["notes"] = list_of(tried.notes, locale);
  return object;
}

JsonValue json_of(const ComparedRun& result, Locale locale) {
  if (!result.build.program) {
    return {{"aligned", false},
            {"divergence", nullptr},
            {"failure", judge::code_of(judge::Verdict::compile_error)},
            {"compiler_messages", result.build.messages}};
  }
  const auto& comparison = result.comparison;
  JsonValue object{
      {"aligned", !comparison.matches.empty()},
      {"divergence", comparison.divergence ? divergence_json(comparison, locale) : JsonValue()},
      {"inferred", JsonValue::array()},
      {"compared_steps", comparison.compared_steps},
      {"answer", result.expected},
      {"actual_answer", or_null(result.actual)},
      {"failure", result.run.failure ? JsonValue(judge::code_of(*result.run.failure)) : JsonValue()},
      {"notes", JsonValue::array({result.outcome.in(locale)})}};
  for (const auto& match : comparison.matches) object["inferred"].push_back(match.description.in(locale));
  for (const Text& note : result.notes) object["notes"].push_back(note.in(locale));
  if (!result.lines_to_paste.empty()) object["paste"] = result.lines_to_paste;
  return object;
}

}  // namespace banrye::examine
