#pragma once

#include <cstdint>
#include <span>

namespace springwater {

/// A vertical section through a piece of water. Between two stations the water is a trapezoid, of no width at a step.
struct Station {
  float x;      ///< px
  float top;    ///< px
  float floor;  ///< px
  float roof;   ///< px, the y of the ground overhead; minus infinity under the sky
  float head;   ///< px, the y to which its pressure would raise the water
  float foam;   ///< 0 to 1
  float free;   ///< 1 if the top is a free surface from here to the next station, or else 0
};

/// A piece of water with one top and one floor at each x. Pieces meet, but do not overlap.
struct Outline {
  std::uint32_t first;   ///< the index of its leftmost station
  std::uint32_t count;   ///< its number of stations
  std::uint32_t lake;    ///< pieces that are joined share this index into the levels
  std::uint32_t liquid;  ///< a `LiquidId`. A lake is of one liquid.
};

/// The water in a view. It holds until the next call that asks for outlines.
struct Outlines {
  std::span<const Outline> pieces;
  std::span<const Station> stations;
  std::span<const float> levels;  ///< px, the y about which each lake stands
};

}  // namespace springwater
