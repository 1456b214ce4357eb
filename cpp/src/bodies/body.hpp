#pragma once

#include "bodies/twist.hpp"
#include "liquid/disturbance.hpp"
#include "liquid/environment.hpp"
#include "vessel/hollow.hpp"

namespace springwater {

inline constexpr double kHugestMass = 1e70;  ///< the largest mass or inertia that a snapshot may hold

inline constexpr std::array<Occupied, limits::kLiquids> kNothingOccupied{{{0}, {1}, {2}, {3}}};

/// What a body carries from one step in the water to the next.
struct Wetting {
  double submerged = 0;   ///< share of the area
  double added_mass = 0;  ///< px² of water that its heave carried along in its last step
  double entrained = 0;   ///< bubbles that it has taken down, or drops that it has brought up, and has yet to let go
  double since_shedding = 0;  ///< px that it has sped along since it last shed a wave
  bool wet = false;           ///< lags `submerged`, so that bobbing makes no events
  Makeup makeup;              ///< the shares of its wet area that are in each liquid
  std::uint32_t entered = 0;  ///< a bit for each liquid that it has entered and not left, if there are several
};

/// What the water needs of any body, whoever moves it.
struct Body {
  /// The outline that the liquid meets.
  [[nodiscard]] const Shape& outer() const { return hollow ? hollow->envelope : shape; }
  /// px² of its hollow that are under the water in it.
  [[nodiscard]] double filled() const { return contents + displaced; }

  /// A point of the world that is inside it, from which to look for its water. The ground may be at its centre of mass.
  [[nodiscard]] Vec2 inner() const {
    return dot(shape.inner, shape.inner) == 0 ? motion.position
                                              : motion.position + rotate(shape.inner, cos_sin(motion.angle / kTau));
  }
  /// px² of water that its dips have caught.
  [[nodiscard]] double caught() const {
    double area = 0;
    for (const Dip& dip : dips) area += dip.contents;
    return area;
  }

  /// px² that it has booked in a map's liquids.
  [[nodiscard]] double occupied_area() const {
    double area = 0;
    for (const Occupied& each : occupied) area += each.area;
    return area;
  }
  /// The mass of what is in its hollow and its dips, px² of water.
  [[nodiscard]] double load(const Environment& environment) const {
    double sum = filled() * environment.density_of(makeup, contents);
    for (const Dip& dip : dips) sum += dip.contents * environment.density_of(dip.makeup, dip.contents);
    return sum;
  }

  BodyId id = 0;
  double tag = 0;
  Traits traits;
  Shape shape;
  Motion motion;
  double mass = 0;     ///< px² of water
  double inertia = 0;  ///< px⁴ of water
  Wetting wetting;
  std::unique_ptr<Hollow> hollow;  ///< if it has that trait, and its outline has one
  double contents = 0;             ///< px² of liquid in it
  Makeup makeup;                   ///< of that
  double displaced = 0;            ///< px² of cargo under that liquid
  List<Dip> dips;                  ///< the pockets of a built-in polygon. The one that is its hollow stays empty.
  std::array<Occupied, limits::kLiquids> occupied = kNothingOccupied;
  Twist stream_impulse;  ///< the impulse of the streams that hit it in the last tick
};

Status check(const Traits& traits);

void transfer(Archive& archive, Motion& motion);
/// Transfers all but its mass and inertia. `built_in` says whether it has pieces and dips.
void transfer(Archive& archive, Body& body, bool built_in);

}  // namespace springwater
