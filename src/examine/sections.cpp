#include "examine/sections.hpp"

#include <algorithm>
#include <dtl/dtl.hpp>

#include "core/strings.hpp"
#include "core/unicode.hpp"
#include "examine/divergence.hpp"
#include "examine/messages.hpp"
#include "run/process.hpp"

namespace banrye::examine {
namespace {

using diagnose::Diagnosis;
using judge::Verdict;

// Lines of the source with their numbers, and without the indentation that they share.
std::string excerpt_of(const judge::SourceFile& source, int first, int last) {
  const auto lines = lines_of(source.text);
  first = std::max(first, 1);
  last = std::min(last, static_cast<int>(lines.size()));
  std::vector<std::string> shown;
  std::size_t indent = std::string::npos;
  for (int number = first; number <= last; ++number) {
    shown.push_back(replaced(clipped(trimmed_right(lines[number - 1]), 200), "\t", "    "));
    indent = std::min(indent, shown.back().find_first_not_of(' '));
  }
  const int width = static_cast<int>(std::to_string(last).size()) + 2;
  std::string excerpt;
  for (const std::string& line : shown)
    excerpt += padded_left(std::to_string(first++), width) + " |" +
               (line.empty() ? "" : " " + line.substr(indent)) + "\n";
  return excerpt;
}

Text caveat_in_words(const judge::Caveat& caveat) {
  return caveat.line > 0 ? messages::at_line(caveat.line, caveat.message) : caveat.message;
}

Section instability_section(const std::vector<grade::Trial>& runs) {
  return {"unstable",
          messages::unstable,
          {},
          {{messages::one_run, result_of(runs[0], runs[0].run.crash)},
           {messages::another_run, result_of(runs[1], runs[1].run.crash)},
           {{}, messages::unstable_causes}}};
}

Section alternatives_section(const Diagnosis& diagnosis) {
  Section section{"mistake", messages::one_of_these};
  for (const Mistake* mistake : diagnosis.alternatives)
    section.fields.push_back({std::to_string(section.fields.size() + 1) + ".",
                              joined({mistake->title, hint_of({mistake})}, ". ")});
  section.fields.push_back({messages::evidence, messages::each_agreed(diagnosis.agreed_on)});
  return section;
}

void add_mistakes(std::vector<Section>& sections, const Report& report) {
  const Diagnosis& diagnosis = *report.diagnosis;
  if (!diagnosis.alternatives.empty()) return sections.push_back(alternatives_section(diagnosis));
  for (const Mistake* mistake : diagnosis.mistakes) {
    sections.push_back({"mistake",
                        messages::mistake(mistake->title),
                        {},
                        {{messages::rule, mistake->rule}, {messages::instead, mistake->instead}}});
  }
  if (report.problem == nullptr) return;
  const auto& models = report.problem->rules().mistakes;
  if (!diagnosis.mistakes.empty() && std::ranges::count(models, diagnosis.mistakes.front()) > 0) {
    const Message& agreed = diagnosis.mistakes.size() == 1 ? messages::agreed : messages::pair_agreed;
    sections.back().fields.push_back({messages::evidence, agreed(diagnosis.agreed_on)});
  } else if (report.diagnosed && !models.empty() && diagnosis.mistakes.empty() &&
             diagnosis.unstable.empty() && report.verdict == Verdict::wrong_answer) {
    sections.push_back({"mistake", messages::not_recognised});
  }
}

Section conditions_section(const diagnose::Separation& separation) {
  std::vector<Text> phrases;
  for (const Condition* condition : separation.conditions) phrases.emplace_back(condition->phrase);
  const Text counts =
      separation.passes_with == 0
          ? messages::exact_separation(separation.failures, separation.passes_without)
          : messages::separation(separation.failures, separation.passes_with, separation.passes_without);
  return {"conditions", messages::fails_when(joined(phrases, messages::conjunction)), {}, {{{}, counts}}};
}

Section growth_section(const diagnose::Growth& growth) {
  Section section{"growth", messages::growth(growth.law())};
  for (const auto& point : growth.points)
    section.fields.push_back({with_commas(point.extent), messages::seconds(with_decimals(point.seconds, 3))});
  section.fields.push_back({with_commas(growth.failing_extent), messages::over_limit});
  return section;
}

Section place_section(const locate::Place& place, const judge::SourceFile& source) {
  return {"place",
          place.first_line == place.last_line ? messages::look_at_line(place.first_line)
                                              : messages::look_at_lines(place.first_line, place.last_line),
          excerpt_of(source, place.first_line, place.last_line),
          {{{}, place.why}}};
}

// An edit may change lines that lie far apart. Of the others, only one that an addition follows is shown.
Section fix_section(const locate::Fix& fix) {
  dtl::Diff<std::string_view> lines(lines_of(fix.before), lines_of(fix.after));
  lines.compose();
  const auto steps = lines.getSes().getSequence();
  std::string difference;
  for (auto step = steps.begin(); step != steps.end(); ++step) {
    const dtl::elemInfo& at = step->second;
    const bool leads_to_addition = step + 1 != steps.end() && step[1].second.type == dtl::SES_ADD;
    if (at.type == dtl::SES_COMMON && !leads_to_addition) continue;
    const bool is_new = at.type == dtl::SES_ADD;
    difference += padded_left(std::to_string(fix.line - 1 + (is_new ? at.afterIdx : at.beforeIdx)), 5) +
                  (is_new ? " + " : (at.type == dtl::SES_DELETE ? " - " : "   ")) +
                  clipped(step->first, 400) + "\n";
  }
  return {"fix", messages::fix, difference, {{{}, messages::fix_was_tested}}};
}

Text name_of_step(std::string_view code) {
  for (const auto& step : messages::steps) {
    if (step.code == code) return step.name;
  }
  return code;
}

}  // namespace

Text subject_of(std::string_view problem_id, const Text& title, const judge::SourceFile& source) {
  std::vector<Text> parts{source.path.filename().string(), source.language->name};
  std::vector<Text> name{problem_id, title};
  std::erase_if(name, [](const Text& part) { return part.empty(); });
  if (!name.empty()) parts.insert(parts.begin(), joined(name, " "));
  return joined(parts, " · ");
}

Text subject_of(const Report& report) { return subject_of(report.problem_id, report.title, report.source); }

Text headline_of(const Report& report) {
  if (report.verdict != Verdict::accepted || report.caveats.empty()) return judge::name_of(report.verdict);
  std::vector<Text> sentences{messages::accepted_but};
  for (const auto& caveat : report.caveats) sentences.push_back(caveat_in_words(caveat));
  return joined(sentences, " ");
}

Text resources_of(const Report& report) {
  if (report.verdict == Verdict::compile_error) return {};
  const Usage& usage = report.usage;
  // A program that hangs is stopped long before the limit, so its time would say nothing.
  const auto cause = report.diagnosis ? cause_of(*report.diagnosis) : std::nullopt;
  if (cause && cause->kind == judge::endless_loop_kind) return messages::never_ended(usage.tests);
  return messages::resources(usage.tests, with_decimals(usage.seconds, 2),
                             with_decimals(usage.limits.seconds, 2),
                             (usage.peak_bytes + run::mebibyte - 1) / run::mebibyte, usage.limits.megabytes);
}

std::vector<Section> diagnosis_sections(const Report& report) {
  if (!report.diagnosis) return {};
  const Diagnosis& diagnosis = *report.diagnosis;
  std::vector<Section> sections{counterexample_section(report)};
  if (const auto difference = difference_of(diagnosis.counterexample); difference && report.has_one_answer)
    sections.push_back(difference_section(*difference));
  if (!diagnosis.unstable.empty()) sections.push_back(instability_section(diagnosis.unstable));
  if (const auto& found = diagnosis.undefined_behaviour;
      found && diagnosis.counterexample.trial.verdict != Verdict::runtime_error) {
    sections.push_back({"cause",
                        messages::undefined_behaviour,
                        excerpt_of(report.source, found->line, found->line),
                        {{{}, judge::describe(*found)}}});
  }
  add_mistakes(sections, report);
  if (diagnosis.separation) sections.push_back(conditions_section(*diagnosis.separation));
  if (diagnosis.growth) sections.push_back(growth_section(*diagnosis.growth));
  return sections;
}

std::vector<Section> location_sections(const Report& report, bool with_fix) {
  const locate::Location& location = report.location;
  std::vector<Section> sections;
  if (location.place) sections.push_back(place_section(*location.place, report.source));
  if (report.has_divergence()) sections.push_back(divergence_section(*location.comparison));
  if (location.fix && with_fix) sections.push_back(fix_section(*location.fix));
  return sections;
}

std::vector<Section> sections_of(const Report& report, bool with_fix) {
  std::vector<Section> sections = diagnosis_sections(report);
  for (Section& section : location_sections(report, with_fix)) sections.push_back(std::move(section));
  return sections;
}

std::vector<Text> remarks_of(const Report& report) {
  std::vector<Text> remarks = report.notes;
  if (report.verdict != Verdict::accepted) {
    for (const auto& caveat : report.caveats) remarks.push_back(caveat_in_words(caveat));
  }
  std::vector<Text> steps(report.incomplete.size());
  std::ranges::transform(report.incomplete, steps.begin(), name_of_step);
  if (report.diagnosed && !steps.empty()) remarks.push_back(messages::cut_short(joined(steps)));
  return remarks;
}

Text hint_of(const std::vector<const Mistake*>& mistakes) {
  std::vector<Text> sentences;
  for (const Mistake* mistake : mistakes)
    sentences.insert(sentences.end(), {mistake->rule, mistake->instead});
  return joined(sentences, " ");
}

std::optional<judge::Crash> cause_of(const Diagnosis& diagnosis) {
  return diagnosis.undefined_behaviour ? diagnosis.undefined_behaviour
                                       : diagnosis.counterexample.trial.run.crash;
}

}  // namespace banrye::examine
