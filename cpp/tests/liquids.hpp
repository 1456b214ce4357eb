// Maps with several liquids, for the tests.
#pragma once

#include "maps.hpp"

namespace springwater::testing {

inline constexpr LiquidId kOil = 1;
inline constexpr LiquidId kLava = 2;
inline constexpr LiquidId kPoison = 3;
inline constexpr std::array kLiquidIds{kWater, kOil, kLava, kPoison};
inline constexpr std::array<LiquidDef, 3> kOthers{{{"oil", 0.8}, {"lava", 2.5, 20000}, {"poison"}}};
inline constexpr std::array<ReactionDef, 1> kQuenching{{{{kWater, kLava}}}};

inline TileWater make_liquids(const Rows& rows, std::span<const ReactionDef> reactions = {},
                              const MapLayout& layout = {}) {
  return make_tiles(rows, {}, layout, {kOthers, reactions});
}

/// Repaints each patch of 4 by 4 tiles of water as any liquid.
inline Rows with_patches(Rows rows, std::mt19937& random) {
  std::array<char, 64> liquids{};
  for (char& liquid : liquids) liquid = std::string_view("~o^p")[random() % 4];
  for (std::size_t row = 0; row < rows.size(); ++row) {
    for (std::size_t column = 0; column < rows[row].size(); ++column) {
      if (rows[row][column] == '~') rows[row][column] = liquids[row / 4 % 8 * 8 + column / 4 % 8];
    }
  }
  return rows;
}

/// px² of one liquid, anywhere.
inline double volume_of(const Scene& water, LiquidId liquid) {
  return volume_in(water, {rectangle(-1e5, -1e5, 2e5, 2e5)}, liquid);
}

/// Steps, and adds the area of each reaction to that of its rule.
inline void step_counting(Scene& water, std::span<double> reacted) {
  water.step();
  for (const Reaction& reaction : water.reactions()) reacted[reaction.rule] += reaction.area;
}

}  // namespace springwater::testing
