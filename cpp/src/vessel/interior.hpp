// Liquid at rest in a polygon. A level is a distance along `down`, a unit vector in the polygon's own frame.
#pragma once

#include "base/math.hpp"
#include "bodies/shape.hpp"

namespace springwater {

/// The part of an interior that lies under a level.
struct Filling {
  double level = 0;   ///< px
  double area = 0;    ///< px²
  Vec2 centroid{};    ///< px
  double width = 0;   ///< px of surface, without what solids interrupt it
  Range waterline{};  ///< px along `across(down)`, from one end of that surface to the other
};

/// To the right, when `down` is down.
constexpr Vec2 across(Vec2 down) { return {down.y, -down.x}; }

/// px/s at which the liquid's centroid goes to the right for each rad/s at which its vessel turns about the origin. It
/// goes round with the vessel, and runs to the side that sinks.
inline double swing_of(const Filling& filling, Vec2 down) {
  const double width = filling.width;
  return filling.area > 0 ? width * width * width / (12 * filling.area) - dot(filling.centroid, down) : 0;
}

/// The space inside one or several closed lines. The solid is on the right of each edge, as seen on the screen.
struct Interior {
  [[nodiscard]] Filling under(double level, Vec2 down) const;
  /// How `area` px² of liquid lie in it. The answer holds until the next call.
  [[nodiscard]] const Filling& filling(double area, Vec2 down) const;
  [[nodiscard]] double level_of(double area, Vec2 down) const { return filling(area, down).level; }
  /// From its highest level to its lowest.
  [[nodiscard]] Range levels(Vec2 down) const;
  [[nodiscard]] bool contains(Vec2 point) const { return encloses(rim, point); }

  List<Edge> rim;
  double capacity = 0;  ///< px²

 private:
  // The last question, since a tick asks the same one many times.
  mutable std::array<double, 3> asked_{-1};
  mutable Filling answer_;
};

}  // namespace springwater
