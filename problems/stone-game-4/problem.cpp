#include "common/stones/stones.hpp"

namespace banrye::problems::stone_game_4 {

extern constexpr Info info{.id = "9658",
                           .name = "stone-game-4",
                           .title = {"Stone Game 4", "돌 게임 4"},
                           .seconds = 1,
                           .megabytes = 128,
                           .tags = "game dp",
                           .kin = "stones"};

std::unique_ptr<Rules> rules() { return stones::rules({.moves = {1, 3, 4}, .misere = true}); }

}  // namespace banrye::problems::stone_game_4
