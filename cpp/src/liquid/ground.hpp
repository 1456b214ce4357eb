#pragma once

#include <array>

#include "base/few.hpp"
#include "springwater/vec2.hpp"

namespace springwater {

/// Ground of any shape, with roofs and caves.
class Ground {
 public:
  /// px: its start, its end, and a point on the face that follows. The ground is on the right, as seen on the screen.
  using Face = std::array<Vec2, 3>;
  using Faces = Few<Face, 512>;

  Ground() = default;
  Ground(const Ground&) = delete;
  Ground& operator=(const Ground&) = delete;
  virtual ~Ground() = default;

  /// Lists the faces in a square that reaches `reach` px from a point, as far as there is room.
  virtual void find_faces(Vec2 centre, double reach, Faces& faces) const = 0;
  /// The same for the tops of one-way platforms, each from left to right. Only their first two points are set.
  virtual void find_ledges(Vec2 centre, double reach, Faces& ledges) const = 0;
  /// Whether any of a straight path is in it.
  [[nodiscard]] virtual bool blocks(Vec2 from, Vec2 to) const = 0;
  /// Whether a path crosses no ground but what has just been built, or has been put into `footprint`, the box of a
  /// body that is to take it.
  [[nodiscard]] virtual bool leads_out(Vec2 from, Vec2 to, const Bounds& footprint) const = 0;
  /// px across what has just been built.
  [[nodiscard]] virtual double built_width() const { return 0; }
  /// Where a body goes that is put at a point. A closed vessel takes in what is put outside it.
  [[nodiscard]] virtual Vec2 admit(Vec2 point) const { return point; }
};

}  // namespace springwater
