// The matcher on made-up runs: random boards, held or printed in many ways, with and without a wrong cell.
#include "locate/state/match/matcher.hpp"

#include <gtest/gtest.h>

#include <deque>
#include <functional>
#include <numeric>

#include "core/random.hpp"
#include "locate/state/prints.hpp"

namespace banrye::locate::state {
namespace {

using Numbers = std::vector<std::int64_t>;
using Spelling = std::function<std::string(std::int64_t)>;

constexpr Phase scatter{"scatter", {"Scatter", "흩기"}, {"The pieces move.", "말이 움직입니다."}};
constexpr int rows = 5;
constexpr int columns = 6;
constexpr int steps = 4;
constexpr int wrong_step = 3;
constexpr int run_count = 6;

// Pieces 1 to 12 on cells of their own.
Numbers scattered(Random& random) {
  Numbers board(rows * columns);
  std::iota(board.begin(), board.begin() + 12, 1);
  random.shuffle(board);
  return board;
}

std::string number(std::int64_t value) { return std::to_string(value); }

std::string each(int count, const std::function<std::string(int)>& item, std::string_view separator = ",") {
  std::string text;
  for (int index = 0; index < count; ++index) text.append(item(index)).append(separator);
  return text;
}

std::string grid(const Numbers& board, const Spelling& cell, int padding = 0) {
  const auto value = [&](int row, int column) {
    const bool is_inside = row >= 0 && row < rows && column >= 0 && column < columns;
    return is_inside ? cell(board[row * columns + column]) : "-9";
  };
  return "[" +
         each(rows + 2 * padding,
              [&](int row) {
                return "[" +
                       each(columns + 2 * padding,
                            [&](int column) { return value(row - padding, column - padding); }) +
                       "]";
              }) +
         "]";
}

std::string pieces(const Numbers& board, const std::function<std::string(int, int, int)>& piece) {
  return "[" +
         each(12,
              [&](int index) {
                const int cell = static_cast<int>(std::ranges::find(board, index + 1) - board.begin());
                return piece(index + 1, cell / columns, cell % columns);
              }) +
         "]";
}

std::string printed(const Numbers& board, const Spelling& cell, std::string_view separator = " ") {
  return each(
      rows,
      [&](int row) {
        return each(
            columns, [&](int column) { return cell(board[row * columns + column]); }, separator);
      },
      "\n");
}

struct Habit {
  const char* name;
  std::function<std::string(const Numbers&)> text;
  bool is_printed = false;
  Look look = Look::token;
};

const std::vector<Habit> habits{
    {"plain", [](const Numbers& b) { return grid(b, number); }},
    {"padded", [](const Numbers& b) { return grid(b, number, 1); }},
    {"from zero", [](const Numbers& b) { return grid(b, [](auto v) { return number(v - 1); }); }},
    {"objects",
     [](const Numbers& b) {
       return grid(b, [](auto v) { return v == 0 ? "_" : "{age:7,id:" + number(v) + "}"; });
     }},
    {"lists",
     [](const Numbers& b) {
       return grid(b, [](auto v) { return v == 0 ? "[]" : "[[3," + number(v) + "]]"; });
     }},
    {"in an object", [](const Numbers& b) { return "{size:5,board:" + grid(b, number) + "}"; }},
    {"flat",
     [](const Numbers& b) {
       return "[" + each(rows * columns, [&](int cell) { return number(b[cell]); }) + "]";
     }},
    {"transposed",
     [](const Numbers& b) {
       return "[" +
              each(columns,
                   [&](int x) {
                     return "[" + each(rows, [&](int y) { return number(b[y * columns + x]); }) + "]";
                   }) +
              "]";
     }},
    {"positions",
     [](const Numbers& b) {
       return pieces(b,
                     [](int, int y, int x) { return "{x:" + number(x + 1) + ",y:" + number(y + 1) + "}"; });
     }},
    {"dictionary",
     [](const Numbers& b) {
       return pieces(b, [](int id, int y, int x) {
         return "[[" + number(y) + "," + number(x) + "]," + number(id) + "]";
       });
     }},
    {"stacks",
     [](const Numbers& b) {
       return grid(b, [](auto v) { return v == 0 ? "[]" : "[" + number(v + 20) + "," + number(v) + "]"; });
     },
     false, Look::stack},
    {"printed", [](const Numbers& b) { return printed(b, number); }, true},
    {"printed with dots",
     [](const Numbers& b) {
       return "== 7 ==\n" + printed(b, [](auto v) { return v == 0 ? "." : number(v); });
     },
     true},
    {"printed in pairs",
     [](const Numbers& b) { return printed(b, [](auto v) { return "2/" + number(v); }) + "\n"; }, true},
    {"printed objects",
     [](const Numbers& b) {
       return printed(
                  b, [](auto v) { return v == 0 ? "null" : "Fish(id=" + number(v) + ", d=1)"; }, ", ") +
              "\n";
     },
     true},
    {"printed on a line", [](const Numbers& b) { return grid(b, number) + "\n"; }, true},
    {"printed beside another",
     [](const Numbers& b) { return printed(b, [](auto) { return "1"; }) + "\n" + printed(b, number) + "\n"; },
     true},
};

struct Rehearsed {
  std::deque<Trace> traces;
  std::vector<WatchedRun> runs;
  int wrong_cell = -1;
};

// From `wrong_step` on, the first `wrong_runs` have a piece in the wrong place.
Rehearsed rehearse(const Habit& habit, int wrong_runs, Answer their_answer = Answer::wrong) {
  Random random(7);
  Rehearsed made;
  for (int run = 0; run < run_count; ++run) {
    Trace& trace = made.traces.emplace_back();
    trace.add_view({.shape = View::Shape::grid, .rows = rows, .columns = columns});
    trace.add_layer(0, {.name = "pieces", .look = habit.look, .compared = true, .renamed = true});
    std::string log;
    for (int step = 0; step <= steps; ++step) {
      Numbers board = scattered(random);
      for (int cell = 0; cell < rows * columns; ++cell) {
        const bool is_stacked = habit.look == Look::stack && board[cell] != 0;
        trace.set(0, cell, is_stacked ? trace.code_of(Numbers{board[cell], board[cell] + 20}) : board[cell]);
      }
      trace.commit(step, scatter);
      if (run < wrong_runs && step >= wrong_step) {
        const auto piece = std::ranges::find(board, 5);
        std::iter_swap(piece, std::ranges::find(board, 0));
        if (run == 0 && step == wrong_step) made.wrong_cell = static_cast<int>(piece - board.begin());
      }
      log += habit.is_printed
                 ? habit.text(board)
                 : "\1v main.board " + habit.text(board) + "\n\1@ 1 " + number(step + 1) + " 9\n";
    }
    made.runs.push_back({&trace,
                         habit.is_printed ? recording_of_prints(log, "", rows, columns) : Recording(log),
                         run < wrong_runs ? their_answer : Answer::right});
  }
  return made;
}

TEST(Matcher, FollowsRightBoardsToTheEnd) {
  for (const Habit& habit : habits) {
    SCOPED_TRACE(habit.name);
    const Rehearsed right = rehearse(habit, 0);
    const Matcher matcher(right.runs);
    ASSERT_FALSE(matcher.fits().empty());
    EXPECT_EQ(matcher.fits().front().walks.front().right.size(), steps + 1U);
    EXPECT_FALSE(matcher.first_difference());
  }
}

TEST(Matcher, FindsTheFirstWrongBoardAndAllItsCells) {
  for (const Habit& habit : habits) {
    SCOPED_TRACE(habit.name);
    const Rehearsed wrong = rehearse(habit, 2);
    const Matcher matcher(wrong.runs);
    const auto difference = matcher.first_difference();
    ASSERT_TRUE(difference);
    EXPECT_EQ(difference->wrong->frame, wrong_step);
    EXPECT_EQ(difference->right_frame, wrong_step - 1);
    EXPECT_EQ(difference->cells.size(), 2U);
    EXPECT_EQ(std::ranges::count(difference->cells, wrong.wrong_cell), 1);
  }
}

TEST(Matcher, TakesDifferencesThatNeverSpoilAnAnswerForAHabit) {
  const Rehearsed odd = rehearse(habits.front(), run_count, Answer::right);
  EXPECT_FALSE(Matcher(odd.runs).first_difference());
}

TEST(Matcher, ClaimsNothingOfBoardsThatBelongToOtherRuns) {
  Rehearsed mixed = rehearse(habits.front(), 0);
  for (int run = 0; run < run_count; ++run) {
    mixed.runs[run].trace = &mixed.traces[(run + 1) % run_count];
    mixed.runs[run].answer = Answer::wrong;
  }
  EXPECT_TRUE(Matcher(mixed.runs).fits().empty());
}

TEST(Readings, TakeAPieceOfZerosForAnUnusedSlotOnlyIfMostListsHaveOne) {
  const auto skips_zeros = [](const std::string& second_list) {
    const std::string log =
        "\1v f.a [[0,0,0],[1,2,3],[2,1,1]]\n\1@ 1 1 1\n\1v f.a " + second_list + "\n\1@ 1 2 1\n";
    const Recording recording(log);
    std::vector<const Logged*> samples;
    for (const Snapshot& snapshot : recording.snapshots()) samples.push_back(recording.value(0, snapshot));
    const std::vector<Reading> readings = readings_of(samples, {4, 4});
    EXPECT_GT(std::ranges::count(readings, Reading::Form::pieces, &Reading::form), 0);
    return std::ranges::any_of(readings, &Reading::has_unused_slots);
  };
  EXPECT_TRUE(skips_zeros("[[0,0,0],[3,3,2],[2,1,1]]"));
  EXPECT_FALSE(skips_zeros("[[0,1,0],[3,3,2],[2,1,1]]"));
}

TEST(Recording, PassesOverOtherLinesAndOneThatIsCutOff) {
  const Recording recording("debug\n\1v f.a [1,{x:2,y:_}]\n\1@ 4 10 7 5 6\nmore\n\1v f.a [3]\n\1@ 4 2");
  ASSERT_EQ(recording.snapshots().size(), 1U);
  const Snapshot& snapshot = recording.snapshots().front();
  EXPECT_EQ(snapshot.lines_run, (std::vector{5, 6}));
  const Logged& record = recording.value(recording.index_of("f.a"), snapshot)->items.at(1);
  EXPECT_EQ(record.items.at(0).field, "x");
  EXPECT_EQ(record.items.at(0).number, 2);
  EXPECT_EQ(record.items.at(1).kind, Logged::Kind::none);
}

}  // namespace
}  // namespace banrye::locate::state
