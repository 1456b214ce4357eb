// The water that a body carries. To the liquid a hollow body is its envelope, and what it holds is cargo.
#pragma once

#include "bodies/forces.hpp"

namespace springwater {

/// Gives a body its hollow, or takes that away with what is in it. The hollow is the largest pocket that opens upward
/// at angle 0, or else the largest. False when memory has run out.
[[nodiscard]] bool set_hollow(Body& body, bool hollow);

/// Fills its hollow with `area` px², or as much as it has room for.
inline void fill(Body& body, double area) {
  area = body.hollow ? min(area, body.hollow->capacity) : 0;
  // It stays the liquid that it was.
  body.makeup = body.contents > 0 ? Makeup(body.makeup.of(body.contents) * (area / body.contents)) : Makeup();
  body.contents = area;
}

/// The liquid in a hollow or a dip.
struct Holding {
  /// The lightest liquid in it, which pours first, and how much of that there is.
  [[nodiscard]] std::pair<LiquidId, double> top(const Environment& environment) const;
  void add(LiquidId liquid, double area) const {
    *contents += area;
    makeup->add(liquid, area);
    if (*contents <= 0) *makeup = {};
  }

  double* contents = nullptr;
  Makeup* makeup = nullptr;
};

inline Holding holding_of(Body& body) { return {&body.contents, &body.makeup}; }
inline Holding holding_of(Dip& dip) { return {&dip.contents, &dip.makeup}; }

/// The way that gravity pulls, in the frame of a body at this angle.
Vec2 down_in(double angle, const Environment& environment);

/// The liquid in a body's hollow as it would lie at rest, in the world.
struct StillContents {
  /// `pose` is that of the body, or one a little earlier.
  StillContents(const Body& body, const Environment& environment, const Motion& pose);
  /// px, the y of its surface at an x.
  [[nodiscard]] double at(double x) const { return middle.y + (x - middle.x) * slope; }

  Vec2 middle;   ///< px, a point on that surface
  double slope;  ///< dy/dx
  Waterline waterline;
};

/// px, the y of the water in a body's hollow at an x, with its waves.
double contents_surface(const Body& body, const Environment& environment, double x);

/// px from the centre of mass to the centroid of the water in a hollow or dip, in the world.
Vec2 centre_of_contents(const Body& body, const Pocket& pocket, double filled, const Environment& environment);

/// A step of an empty body, with the weight and inertia of its contents and the push of streams added.
Prediction laden(Prediction empty, const Body& body, const Environment& environment, double dt);

void transfer_contents(Archive& archive, Body& body);
/// Transfers which pocket is its hollow, and how the liquid there moves. Older snapshots end before this.
void transfer_hollow(Archive& archive, Body& body);

/// Marks the water that has spilled from one pocket of a body.
inline std::uint32_t spill_mark(const Body& body, const Pocket& pocket) {
  return (body.id << 13U) + static_cast<std::uint32_t>(pocket.first_wall) + 1;
}

/// The stream of what runs off a body, to one side or the other.
int runoff_stream(BodyId id, bool rightward);

}  // namespace springwater
