// What is done to a liquid, and what is thrown up from it, as values in world coordinates.
#pragma once

#include <cstdint>
#include <optional>

#include "base/few.hpp"
#include "springwater/body.hpp"

namespace springwater {

/// It acts on the surface of the gap that holds `place`, out to about `radius` px each side.
struct Disturbance {
  enum class Kind : std::uint8_t {
    heap,    ///< `amount` px² that a body pushed aside
    push,    ///< `amount` px/s, downward
    drip,    ///< a push that stops once the surface gives way, so that many drops do not dig as a rock does
    strike,  ///< a body of `radius` px crossed the surface, and gave it `amount` px/s, downward
    froth,   ///< `amount` of foam, 0 to 1
  };

  Kind kind;
  Vec2 place;
  double radius;
  double amount;
  double cover = 0;  ///< px of surface that the body covers, for a heap
};

/// Particles that start from `place`.
struct Emission {
  enum class Kind : std::uint8_t {
    sheet,    ///< a line of drops that stays joined to the surface; its tip has `velocity`
    jet,      ///< a sheet straight up, once the crater that is being dug here closes
    fan,      ///< drops, within `spread` rad of `velocity`
    bubbles,  ///< within `spread` px; of any small size, unless `size` is given
  };

  Kind kind;
  Vec2 place;
  Vec2 velocity{};
  double size = 0;  ///< px, the radius of its largest drops
  double spread = 0;
  double count = 0;                  ///< on average; a sheet works out its own
  double drift = 0;                  ///< px/s, rightward, that all its drops have besides
  std::optional<LiquidId> liquid{};  ///< by default, the one on top there. NOLINT(*-redundant-member-init)
};

/// All that one thing did in one step.
struct Wake {
  /// px, on the surface where it was, and clear of the ground. What has a wall between itself and here is left out.
  std::optional<Vec2> origin;
  Few<Disturbance, 84> disturbances;
  Few<Emission, 16> emissions;
  Splash report;  ///< with no energy if it made none
};

/// The room that one body takes up in one liquid of a map. The depths there count it as if it were that liquid.
struct Occupied {
  [[nodiscard]] bool any() const { return area != 0 || wanted != 0; }

  LiquidId liquid = kWater;
  Vec2 place{};       ///< px, where the body last was in the water
  double area = 0;    ///< px²
  double wanted = 0;  ///< px² that it has taken up of late, which `area` eases towards
};

/// Water that has left the surface at the brink of a cliff.
struct Spill {
  int stream = 0;    ///< tells the brinks of a liquid apart; at least 1
  Vec2 position;     ///< px
  double speed = 0;  ///< px/s, rightward
  double area = 0;   ///< px²
  double fall = 0;   ///< px/s, downward
  Vec2 origin{};     ///< px, in the water that it has left
  LiquidId liquid = kWater;
};

}  // namespace springwater
