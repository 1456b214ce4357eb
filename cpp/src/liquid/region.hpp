#pragma once

#include "base/list.hpp"
#include "springwater/region.hpp"
#include "springwater/status.hpp"

namespace springwater {

Status check(const Region& region);
Bounds bounds_of(const Region& region);
bool contains(const Region& region, Vec2 point);
/// The corners of a polygon, or of one that has a circle's area and strays a tenth of a px from it. False when memory
/// has run out.
[[nodiscard]] bool find_corners(const Region& region, List<Vec2>& corners);

}  // namespace springwater
