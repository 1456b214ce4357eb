#pragma once

#include "spray/spray.hpp"
#include "springwater/stream.hpp"

namespace springwater {

/// What falling water does to the surface that it lands on at `place`: it tosses it, and throws `spray` unless that is
/// null. `vigour` is a factor on the drops.
void churn(const Parcel& parcel, LiquidId kind, Vec2 place, Medium& medium, Spray* spray, Random& random,
           double vigour = 1);

/// The velocity that is left after a tick to a stream that can fall no faster than `fastest` px/s.
inline Vec2 held_back(Vec2 velocity, double fastest, double gravity) {
  constexpr double kKept = 0.6;   // share of any speed beyond that
  constexpr double kFree = 5000;  // px/s
  if (fastest >= kFree) return velocity;
  return {velocity.x / (1 + kTick * gravity / fastest),
          min(velocity.y, mix(fastest, velocity.y - gravity * kTick, kKept))};
}

}  // namespace springwater
