#include "locate/state/match/search.hpp"

#include <algorithm>
#include <array>
#include <set>

#include "locate/state/match/sieve.hpp"
#include "run/system.hpp"

namespace banrye::locate::state {
namespace {

// Those that most runs reach, in the order in which the program first does.
std::vector<int> sites_in(std::span<const Recording* const> recordings) {
  std::vector<int> sites;
  std::set<int> seen;
  for (const Recording* recording : recordings) {
    for (const Snapshot& snapshot : recording->snapshots()) {
      const auto reaches = [&](const Recording* one) { return one->visits().contains(snapshot.site); };
      if (seen.insert(snapshot.site).second &&
          2 * std::ranges::count_if(recordings, reaches) > std::ssize(recordings))
        sites.push_back(snapshot.site);
    }
  }
  return sites;
}

// Of the sites that see the same values, the first.
std::vector<Series> series_of(std::string_view variable, std::span<const Recording* const> recordings,
                              const std::vector<int>& sites) {
  std::vector<Series> all;
  std::set<std::vector<const Logged*>> seen;
  for (const int site : sites) {
    Series series(recordings.size());
    std::vector<const Logged*> values;
    for (std::size_t run = 0; run < recordings.size(); ++run) {
      const auto visits = recordings[run]->visits().find(site);
      values.push_back(nullptr);
      if (visits == recordings[run]->visits().end()) continue;
      const int index = recordings[run]->index_of(variable);
      for (const Snapshot* snapshot : visits->second) {
        values.push_back(recordings[run]->value(index, *snapshot));
        series[run].emplace_back(snapshot, values.back());
      }
    }
    if (seen.insert(std::move(values)).second) all.push_back(std::move(series));
  }
  return all;
}

std::vector<std::vector<FirstValues>> openings_of(const std::vector<Series>& all, std::size_t runs) {
  constexpr std::size_t longest = 2;
  std::vector<std::vector<FirstValues>> openings(runs);
  for (const Series& series : all) {
    for (std::size_t run = 0; run < runs; ++run) {
      FirstValues opening;
      for (const auto& [snapshot, value] : series[run]) {
        if (value->kind == Logged::Kind::none || (!opening.empty() && opening.back() == value)) continue;
        opening.push_back(value);
        if (opening.size() == longest) break;
      }
      if (!opening.empty() && std::ranges::count(openings[run], opening) == 0)
        openings[run].push_back(opening);
    }
  }
  return openings;
}

bool starts_alike(const Aspect& aspect, const Timeline& timeline, const Series& series, std::size_t first,
                  BoardReader& read) {
  constexpr double least_likeness = 0.4;
  double surplus = 0;
  for (std::size_t run = 0; run < series.size(); ++run) {
    if (series[run].size() <= first || timeline.frames[run].empty()) continue;
    const RightRun& right_run = aspect.right_runs[run];
    const Board& board = read(series[run][first].second, right_run.extent);
    surplus += likeness_of(board, right_run.boards[timeline.frames[run].front()]) - least_likeness;
  }
  return surplus > 0;
}

// A board that each step fills anew is still empty when the loop's head first sees it.
bool starts_empty(const Aspect& aspect, const Series& series, BoardReader& read) {
  for (std::size_t run = 0; run < series.size(); ++run) {
    if (series[run].empty()) continue;
    const Board& board = read(series[run].front().second, aspect.right_runs[run].extent);
    if (std::ranges::adjacent_find(board, std::not_equal_to()) != board.end()) return false;
  }
  return !aspect.is_number();
}

// Two at most: with the visits as they come, and without repeats.
void add_best_fits(std::string_view variable, const Candidate& candidate, const Series& series, Bags& bags,
                   BoardReader& read, std::vector<Fit>& fits) {
  std::array<std::optional<Fit>, 2> best;
  // Returns whether it started well and went astray, which may be a matter of pace.
  const auto try_fit = [&](Fit fit, std::size_t first_visit) {
    walk(fit, series, first_visit, read);
    const bool strays =
        std::ranges::any_of(fit.walks, [](const Walk& one) { return one.wrong && !one.right.empty(); });
    const bool is_sound = !fit.aspect->layer->renamed || !fit.notation.loses_values();
    std::optional<Fit>& rival = best[fit.skips_repeats ? 1 : 0];
    if (is_sound && fit.score > (rival ? rival->score : 0)) rival = std::move(fit);
    return strays;
  };
  for (const std::size_t first : {0, 1}) {
    for (const Aspect* aspect : candidate.aspects) {
      if (first == 1 && !starts_empty(*aspect, series, read)) continue;
      for (const Timeline& timeline : aspect->timelines) {
        if (first == 1 && timeline.from_start) continue;
        const bool is_alike = starts_alike(*aspect, timeline, series, first, read);
        for (const Notation::Kind kind : Notation::kinds_for(*aspect)) {
          if (!is_alike && kind != Notation::Kind::table) continue;
          Fit guess{variable, candidate.reading, aspect, &timeline, Notation(*aspect, kind, bags)};
          guess.skips_repeats = try_fit(guess, first);
          if (guess.skips_repeats) try_fit(guess, first);
        }
      }
    }
  }
  for (std::optional<Fit>& fit : best) {
    if (fit) fits.push_back(std::move(*fit));
  }
}

}  // namespace

std::vector<Fit> search_fits(std::span<const Recording* const> recordings, const std::vector<Aspect>& aspects,
                             Bags& bags) {
  std::map<int, std::vector<const Aspect*>> views;
  for (const Aspect& aspect : aspects) views[aspect.is_number() ? -1 : aspect.layer->view].push_back(&aspect);
  const std::vector<int> sites = sites_in(recordings);
  std::vector<Fit> fits;
  for (const auto& [variable, index] : recordings.front()->variables()) {
    const std::vector<Series> all = series_of(variable, recordings, sites);
    const auto openings = openings_of(all, recordings.size());
    const auto changes = [](const std::vector<FirstValues>& in_run) {
      return std::ranges::any_of(in_run, [](const FirstValues& opening) { return opening.size() > 1; });
    };
    if (std::ranges::count_if(openings, changes) < 2) continue;
    for (const auto& [view, in_view] : views) {
      for (const Candidate& candidate : candidates_among(in_view, openings, bags)) {
        run::throw_if_interrupted();
        BoardReader read(candidate.reading, bags);
        for (const Series& series : all) add_best_fits(variable, candidate, series, bags, read, fits);
      }
    }
  }
  return fits;
}

}  // namespace banrye::locate::state
