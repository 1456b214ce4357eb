// The front of a bore or a breaking wave. Real water overturns there, which a row of heights cannot. It is kept to the
// shape of a roller instead: round from its crest down to its steepest place, and hollow from there to its foot.
#pragma once

#include "base/math.hpp"
#include "liquid/disturbance.hpp"

namespace springwater {

/// The slope under which a surface is no part of a front.
inline constexpr double kGentleSlope = 0.2;

/// The steepest that a front of `height` px may be, `depth` px under its crest. `steepest` is the most for a low one.
/// The slope grows as the root of the depth, so its curve is a parabola. It tumbles in billows, and `billows` counts
/// those up to this place: at each whole number it is on top of one.
inline double roller_slope(double depth, double height, double steepest, double billows) {
  constexpr double kNose = 0.7;      // share of its height that is over its steepest place
  constexpr double kFlattest = 45;   // px, the largest radius of its crest; a taller front is steeper instead
  constexpr double kSharpest = 12;   // px, the least radius
  constexpr double kOnBillow = 0.7;  // the slope on top of a billow
  constexpr double kGentle = kGentleSlope * kGentleSlope;
  const double share = clamp(depth / height, 0, 1);
  const double most = max(steepest * steepest, 2 * kNose * height / kFlattest);
  const double round = mix(kGentle, most, min(share / kNose, (1 - share) / (1 - kNose)));
  const double between = (1 - cos_sin(billows).x) / 2;
  return min(std::sqrt(min(round, kGentle + 2 * max(depth, 0) / kSharpest)),
             mix(kOnBillow, 2 * std::sqrt(most), between * between));
}

/// The drops that a roller throws from `place` in a tick. It is `height` px tall, faces `side` (1 for rightward), and
/// its water runs at `flow` px/s.
inline Emission roller_spray(Vec2 place, double height, double side, double flow, double gravity) {
  constexpr double kDropsPerHeight = 0.03;  // 1/px
  constexpr Vec2 kThrow{0.45, -0.6};        // in units of √(g height)
  const double speed = std::sqrt(gravity * height);
  return {Emission::Kind::fan,
          place,
          {side * kThrow.x * speed, kThrow.y * speed},
          0.7 * std::sqrt(std::sqrt(height)),
          0.5,
          min(kDropsPerHeight * height, 2),
          flow};
}

}  // namespace springwater
