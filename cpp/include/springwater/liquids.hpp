#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

#include "springwater/options.hpp"

namespace springwater {

namespace limits {

inline constexpr std::size_t kLiquids = 4;                                ///< in one map, with its water
inline constexpr std::size_t kLiquidName = 64;                            ///< bytes
inline constexpr std::size_t kReactions = kLiquids * (kLiquids - 1) / 2;  ///< one for each pair

}  // namespace limits

/// Which liquid. The first is water, which has the scene's options, and a map's others follow in their order.
using LiquidId = std::uint8_t;
inline constexpr LiquidId kWater = 0;

/// A liquid that a map has besides its water. Each number is as in `Options`.
struct LiquidDef {
  std::string_view name;  ///< the caller's own; it is saved with the map
  double density = Options{}.density;
  double viscosity = Options{}.viscosity;
  double drag = Options{}.drag;
};

enum class Product : std::uint8_t { rock, nothing, liquid };

/// What two liquids turn into where they touch, in equal parts.
struct ReactionDef {
  std::array<LiquidId, 2> between{};
  Product gives = Product::rock;
  LiquidId liquid = kWater;  ///< which, if it gives a liquid
};

/// A map's other liquids. Two that have no reaction lie in layers.
struct Liquids {
  std::span<const LiquidDef> others;
  std::span<const ReactionDef> reactions{};  // NOLINT(*-redundant-member-init): lets an initialiser leave it out
};

/// Two liquids have reacted.
struct Reaction {
  std::size_t rule = 0;  ///< its index in `Liquids::reactions`
  Vec2 place;            ///< px
  double area = 0;       ///< px² that each of the two has lost. What they give takes the room of both.
};

}  // namespace springwater
