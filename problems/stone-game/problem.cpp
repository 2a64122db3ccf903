#include "common/stones/stones.hpp"

namespace banrye::problems::stone_game {

extern constexpr Info info{.id = "9655",
                           .name = "stone-game",
                           .title = {"Stone Game", "돌 게임"},
                           .seconds = 1,
                           .megabytes = 128,
                           .tags = "game dp",
                           .kin = "stones"};

std::unique_ptr<Rules> rules() { return stones::rules({.moves = {1, 3}}); }

}  // namespace banrye::problems::stone_game
