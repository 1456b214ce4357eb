// The straight way of a drop or a parcel through one tick, in the frame of a body that has just made its own move.
#pragma once

#include <optional>

#include "bodies/body.hpp"

namespace springwater {

struct Passage {
  Passage(const Body& body, Vec2 start, Vec2 end);

  /// The share of the way at which it crosses an edge from outside, or from up to `skin` px inside.
  [[nodiscard]] std::optional<double> crossing(const Edge& edge, double skin) const;

  Vec2 was_at;      ///< px, the body's position as the tick began
  Vec2 was_turned;  ///< the cosine and sine of its angle then
  Vec2 from;        ///< px, in its frame
  Vec2 to;
};

/// Whether a point that goes from `start` to `end` in the tick passes into a body.
bool enters(const Body& body, Vec2 start, Vec2 end);

/// Sends a droplet that has hit a body, on its way from `start`, along the top of it. False if it ends there instead.
bool run_off(Droplet& drop, Vec2 start, const Body& body);

}  // namespace springwater
