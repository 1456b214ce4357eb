// All that bodies, spray and the tick know of a liquid. Every query takes a point, not an x: a liquid may have several
// surfaces one above another, and answers for the gap between solids that holds the point.
#pragma once

#include <span>

#include "liquid/ground.hpp"
#include "liquid/medium.hpp"
#include "liquid/outlines.hpp"
#include "springwater/curve.hpp"

namespace springwater {

/// A stream or a drain spreads over this many times the area of water that is added at rest, or it would stand on a
/// mound.
inline constexpr double kStreamSpread = 4;

class Container;
class Gauge;

class Liquid : public Medium {
 public:
  [[nodiscard]] virtual const Floor& floor() const = 0;
  /// Null if all its ground is that floor.
  [[nodiscard]] virtual const Ground* ground() const { return nullptr; }
  /// As `cast`, for a stream, which lands only from above: the side of taller water is a wall to it.
  [[nodiscard]] virtual std::optional<Hit> cast_stream(Vec2 from, Vec2 to) const { return cast(from, to); }
  /// Whether a point is in a lighter liquid than one, which would sink there.
  [[nodiscard]] virtual bool sinks_at(Vec2 /*point*/, LiquidId /*liquid*/) const { return false; }
  /// px⁴/s³ that breaking waves lose between two x: `mass` px²/s², a second.
  [[nodiscard]] virtual double agitation(double /*from*/, double /*to*/) const { return 0; }

  // These are for output. `back` is the share of a tick by which the caller's time is behind.
  /// As `column_at`. A point past a wall is buried, and one past an open end is bottomless.
  [[nodiscard]] virtual Column shown_at(Vec2 point, float back) const = 0;
  /// Writes the water that a view touches.
  virtual void outline(const Bounds& view, CurveStyle style, float back, OutlineWriter& writer) = 0;
  /// The vessel that cuts off its outlines and columns, if it is in one.
  [[nodiscard]] virtual const Container* container() const { return nullptr; }
  /// px² of water between its ends.
  [[nodiscard]] virtual double volume() const = 0;
  /// px² of each liquid in a gauge's region. Empty if its outlines are to be measured instead.
  [[nodiscard]] virtual std::optional<Volumes> volumes_in(Gauge& /*gauge*/, float /*back*/) const { return {}; }
  /// A box that holds all its water and ground.
  [[nodiscard]] virtual Bounds bounds() const = 0;

  /// Digs the craters of the strikes that it has taken. They wait, so that those which overlap make one.
  virtual void dig_craters() = 0;
  /// Adds `area` px², or takes it, and returns what it moved. `spread` is a factor on the width of the heap.
  virtual double pour(Vec2 /*place*/, double /*area*/, double /*spread*/, LiquidId /*liquid*/) { return 0; }
  /// How many of `area` px² the space that holds a point has room for. A full, sealed cave has none.
  [[nodiscard]] virtual double room_at(Vec2 /*place*/, double area) { return area; }
  /// `area` px² that it has just been poured came down at `velocity`, and run on along its bed.
  virtual void impinge(Vec2 /*place*/, Vec2 /*velocity*/, double /*area*/) {}
  /// Before each tick, for each body: it takes up `area` px² of the water within `reach` px of a point.
  /// A liquid that keeps its books by body keeps them in `booked`.
  virtual void occupy(Vec2 /*place*/, double /*reach*/, double /*area*/, Occupied& /*booked*/) {}
  /// A body has gone, and gives back all the room that it has booked.
  virtual void vacate(Occupied& /*booked*/) {}
  /// `area` px² have run into a hollow body at a point under the surface, or out if negative. No level changes: the
  /// body takes up that much more. Returns what it could spare.
  virtual double enclose(Vec2 /*place*/, double area, Occupied& /*booked*/) { return area; }
  /// What bodies take up has changed, so it needs another tick.
  virtual void reoccupy() {}
  /// Right after `tick`: boxes that hold all the water that moved in it.
  [[nodiscard]] virtual std::span<const Bounds> awake_regions() = 0;
  /// Whether water that may move touches a box.
  [[nodiscard]] virtual bool stirs(const Bounds& box) const = 0;
  /// What ran over cliffs in the last tick. The caller must let it fall.
  [[nodiscard]] virtual std::span<const Spill> spills() const { return {}; }

  /// The spray and bubbles that its own motion made in the last tick.
  [[nodiscard]] virtual std::span<const Emission> emissions() const { return {}; }

  /// With `look_back` it keeps its shape from before the tick, for output at a time in between.
  virtual void tick(bool look_back) = 0;
  /// The most that a tick can cost, in inner steps of one node.
  [[nodiscard]] virtual double work() const = 0;
  /// Nothing drives it or waits to be applied, and what moves is too small to see.
  [[nodiscard]] virtual bool at_rest() const = 0;
  /// Takes out the last of the motion, for sleep.
  virtual void settle() = 0;
};

}  // namespace springwater
