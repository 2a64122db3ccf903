#include "common/stones/stones.hpp"

namespace banrye::problems::stone_game_2 {

extern constexpr Info info{.id = "9656",
                           .name = "stone-game-2",
                           .title = {"Stone Game 2", "돌 게임 2"},
                           .seconds = 1,
                           .megabytes = 128,
                           .tags = "game dp",
                           .kin = "stones"};

std::unique_ptr<Rules> rules() { return stones::rules({.moves = {1, 3}, .misere = true}); }

}  // namespace banrye::problems::stone_game_2
