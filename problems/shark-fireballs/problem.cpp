#include <span>

#include "kit/kit.hpp"
#include "shark-fireballs/input.hpp"

namespace banrye::problems::shark_fireballs {
namespace {

int mass_of(std::span<const Ball> balls) {
  int mass = 0;
  for (const Ball& ball : balls) mass += ball.mass;
  return mass;
}

void fly(Ball& ball, Area area, Run& run) {
  const Cell from = ball.at;
  const Cell unwrapped = from + compass[ball.direction] * ball.speed;
  ball.at = area.wrap(unwrapped);
  run.mark(condition::wraps, ball.at != unwrapped);
  run.mark(condition::fast, ball.speed > area.rows);
  run.note(text::moves, from, ball.at, ball.mass, ball.speed, name_of(compass[ball.direction]));
}

// Adds what two or more balls on one cell become.
void split(std::span<const Ball> met, std::vector<Ball>& next, Run& run) {
  const Cell at = met[0].at;
  const int count = static_cast<int>(met.size());
  const int mass = mass_of(met);
  int speed = 0;
  int odd = 0;
  for (const Ball& ball : met) {
    speed += ball.speed;
    odd += ball.direction % 2;
  }
  run.mark(condition::meet);
  run.mark(condition::three_meet, count > 2);
  run.highlight(at);
  if (mass / 5 == 0 && !run.has(mistake::massless_stay)) {
    run.mark(condition::vanish);
    run.event(text::vanish, at, count, mass);
    return;
  }
  bool is_straight = odd == 0 || (odd == count && !run.has(mistake::all_odd_slants));
  if (run.has(mistake::parity_of_sum)) is_straight = odd % 2 == 0;
  for (int direction = is_straight ? 0 : 1; direction < 8; direction += 2)
    next.push_back({at, mass / 5, speed / count, direction});
  run.event(text::splits, at, count, mass, speed, mass / 5, speed / count,
            is_straight ? text::straight : text::slanting);
}

std::vector<Ball> after_meetings(std::vector<Ball> balls, Run& run) {
  std::stable_sort(balls.begin(), balls.end(), [](const Ball& a, const Ball& b) { return a.at < b.at; });
  std::vector<Ball> next;
  for (auto first = balls.begin(); first != balls.end();) {
    const auto last =
        std::find_if(first, balls.end(), [&](const Ball& ball) { return ball.at != first->at; });
    if (last - first == 1) {
      next.push_back(*first);
    } else {
      split({first, last}, next, run);
    }
    first = last;
  }
  return next;
}

Prediction oracle(Input in, Run& run) {
  const Area area{in.side, in.side};
  run.mark(condition::no_balls, in.balls.empty());
  run.watch_each(layer::balls, area, in.balls, [](const Ball& ball) {
    return Placed{ball.at, {ball.mass, ball.speed, ball.direction + 1}};
  });
  for (int round = 0; round < in.rounds; ++round) {
    run.step();
    for (Ball& ball : in.balls) {
      if (run.has(mistake::speed_reduced)) ball.speed %= in.side;
      fly(ball, area, run);
    }
    run.end(phase::move);
    in.balls = after_meetings(std::move(in.balls), run);
    run.note(text::total, mass_of(in.balls));
    run.end(phase::split);
  }
  return mass_of(in.balls);
}

Input scattered(Draw& draw, int side, int count, int most_mass) {
  // Both limits at once leave little time for Python that builds a grid of lists in every round.
  const int most_rounds = side > 35 ? 600 : 1000;
  Input in{side, draw.is_max() ? most_rounds : draw.extent(1, 6, 25), {}};
  const int most_speed = draw.is_small() ? draw.pick({3, 12, 1000}) : 1000;
  for (const Cell at : draw.cells({side, side}, count))
    in.balls.push_back({at, draw.edgy(1, most_mass), draw.edgy(1, most_speed), draw.between(0, 7)});
  return in;
}

Input anywhere(Draw& draw) {
  const int side = draw.extent(4, 7, 50);
  const int count = draw.extent(1, 8, side * side);
  return scattered(draw, side, count, draw.is_small() ? draw.pick({30, 1000}) : 1000);
}

// Up to four of the balls arrive on one cell in the first round.
Input meeting(Draw& draw) {
  const int side = draw.between(4, 5);
  const Area area{side, side};
  Input in = scattered(draw, side, draw.between(0, 5), 200);
  const Cell target = draw.cell(area);
  for (int aimed = draw.between(2, 4); aimed > 0; --aimed) {
    Ball ball{{}, draw.between(1, 200), draw.between(1, 11), draw.between(0, 7)};
    ball.at = area.wrap(target - compass[ball.direction] * ball.speed);
    std::erase_if(in.balls, [&](const Ball& other) { return other.at == ball.at; });
    in.balls.push_back(ball);
  }
  return in;
}

Input crowded(Draw& draw, int most_mass) {
  const int side = draw.extent(4, 5, 30);
  return scattered(draw, side, draw.edgy(side * side / 2, side * side), most_mass);
}

// Too many steps for a program that moves a ball one cell at a time in a slow language.
Input convoy(Draw& draw) {
  Input in = scattered(draw, draw.extent(4, 7, 35), draw.is_small() ? draw.listed({0, 1, 4}) : 60, 1000);
  const int direction = draw.between(0, 7);
  for (Ball& ball : in.balls) ball = {ball.at, ball.mass, 999, direction};
  return in;
}

}  // namespace

std::unique_ptr<Rules> rules() {
  return rules_of<Input>(contents,
                         {.format = format,
                          .oracle = oracle,
                          .families = {{family::random, anywhere},
                                       {family::meeting, meeting},
                                       {family::crowded, [](Draw& draw) { return crowded(draw, 1000); }},
                                       {family::light, [](Draw& draw) { return crowded(draw, 9); }},
                                       {family::convoy, convoy}}});
}

}  // namespace banrye::problems::shark_fireballs
