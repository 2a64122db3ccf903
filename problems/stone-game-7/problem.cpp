#include "common/stones/stones.hpp"

namespace banrye::problems::stone_game_7 {

extern constexpr Info info{.id = "9661",
                           .name = "stone-game-7",
                           .title = {"Stone Game 7", "돌 게임 7"},
                           .seconds = 1,
                           .megabytes = 128,
                           .tags = "game math",
                           .kin = "stones"};

std::unique_ptr<Rules> rules() {
  stones::Variant variant{.most_stones = 1'000'000'000'000};
  // Every power of 4 that a pile within the extended limit allows.
  for (int exponent = 0; exponent < 30; ++exponent)
    variant.moves.push_back(std::int64_t{1} << (2 * exponent));
  return stones::rules(variant);
}

}  // namespace banrye::problems::stone_game_7
