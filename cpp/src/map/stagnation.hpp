// No water can move in a flooded dead end, whatever the lake outside does. So it sleeps, and the lake leaves it out.
#pragma once

#include "map/lake.hpp"

namespace springwater {

/// Marks the dead ends of a lake that has just been stepped, and calms them. Slower water than `still_speed` is still.
void find_stagnant(Lake& lake, double still_speed);

/// Whether a stagnant cell sleeps on beside a cell of a moving lake. `lintel` is the top of the face between them.
inline bool stays_stagnant(const Cell& cell, const Cell& mouth, double lintel) {
  constexpr double kStaleHead = 0.5;  // its own head is good enough for shading until the lake's has moved this far
  return !cell.awake() && !mouth.stagnant && mouth.level() >= lintel && std::abs(mouth.head - cell.head) < kStaleHead;
}

}  // namespace springwater
