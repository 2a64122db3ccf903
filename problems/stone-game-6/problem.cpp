#include "common/stones/stones.hpp"

namespace banrye::problems::stone_game_6 {

extern constexpr Info info{.id = "9660",
                           .name = "stone-game-6",
                           .title = {"Stone Game 6", "돌 게임 6"},
                           .seconds = 1,
                           .megabytes = 128,
                           .tags = "game math",
                           .kin = "stones"};

std::unique_ptr<Rules> rules() {
  return stones::rules({.moves = {1, 3, 4}, .most_stones = 1'000'000'000'000});
}

}  // namespace banrye::problems::stone_game_6
