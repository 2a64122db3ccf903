#include "common/stones/stones.hpp"

namespace banrye::problems::stone_game_5 {

extern constexpr Info info{.id = "9659",
                           .name = "stone-game-5",
                           .title = {"Stone Game 5", "돌 게임 5"},
                           .seconds = 1,
                           .megabytes = 128,
                           .tags = "game math",
                           .kin = "stones"};

std::unique_ptr<Rules> rules() { return stones::rules({.moves = {1, 3}, .most_stones = 1'000'000'000'000}); }

}  // namespace banrye::problems::stone_game_5
