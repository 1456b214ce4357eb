// Shapes cross in the scratch memory, as doubles. Each is its count of corners and then their x, y pairs, or for a
// circle 0, x, y and the radius. web/src/sim has checked them.
#pragma once

#include <cstddef>

#include "springwater/body.hpp"

namespace springwater::bindings {

/// Reads the part at `next`, and moves that past it. The part points into the same memory.
inline Part read_part(const double*& next) {
  const auto corners = static_cast<std::size_t>(*next++);
  const double* const numbers = next;
  next += corners > 0 ? 2 * corners : 3;
  if (corners == 0) return {{}, {numbers[0], numbers[1]}, numbers[2]};
  return {{reinterpret_cast<const Vec2*>(numbers), corners}, {}, 0};
}

}  // namespace springwater::bindings
