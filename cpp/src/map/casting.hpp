#pragma once

#include "map/cave.hpp"

namespace springwater {

/// Where a straight path first meets the ground.
struct Impingement {
  double share;  ///< of the path; 0 if it sets out in the ground
  Vec2 normal;   ///< out of the ground, with y up
};

/// With `walls_of_water`, the side of water that stands higher than the path stops it too.
std::optional<Impingement> cast_through(const Cave& cave, Vec2 start, Vec2 finish, bool walls_of_water = false);

}  // namespace springwater
