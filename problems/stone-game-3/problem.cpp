#include "common/stones/stones.hpp"

namespace banrye::problems::stone_game_3 {

extern constexpr Info info{.id = "9657",
                           .name = "stone-game-3",
                           .title = {"Stone Game 3", "돌 게임 3"},
                           .seconds = 1,
                           .megabytes = 128,
                           .tags = "game dp",
                           .kin = "stones"};

std::unique_ptr<Rules> rules() { return stones::rules({.moves = {1, 3, 4}}); }

}  // namespace banrye::problems::stone_game_3
