#include "pool/basin.hpp"

namespace springwater {

void Basin::place(const Options& options) {
  left = options.x;
  right = options.x + options.width;
  level = options.y;
  depth = options.depth;
  gravity = options.gravity;
  gravity_x = options.gravity_x;
  density = options.density;
  drag = options.drag;
  ends = options.ends;

  const bool flows = options.model == Model::flow;
  cushion = flows ? Cushion{} : Cushion::over(depth);
  floor.points = flows ? options.floor : std::span<const Vec2>{};
  floor.lowest = floor.points.empty() ? level + depth : floor.points[0].y;
  for (const Vec2 point : floor.points) floor.lowest = max(floor.lowest, point.y);
  through = flows && !walled() && floor.peak(left, right).y > level ? options.current : 0;
  drift = options.current - through;
}

}  // namespace springwater
