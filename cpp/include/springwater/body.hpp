#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>

#include "springwater/liquids.hpp"
#include "springwater/vec2.hpp"

namespace springwater {

/// Unique within a scene. 0 is no body.
using BodyId = std::uint32_t;

// NOLINTBEGIN(*-redundant-member-init): the braces let an initialiser leave a member out
/// A polygon of either winding or, with no points, a circle.
struct Part {
  std::span<const Vec2> points;  ///< px
  Vec2 centre{};                 ///< px, of the circle
  double radius = 0;             ///< px, of the circle
};

/// What a part amounts to.
struct PartMeasures {
  Vec2 centroid;     ///< px
  double area = 0;   ///< px²
  double reach = 0;  ///< px, from the centroid to the farthest point
};

struct Motion {
  Vec2 position;     ///< px, of the centre of mass
  double angle = 0;  ///< rad, clockwise on screen
  Vec2 velocity{};   ///< px/s
  double spin = 0;   ///< rad/s
};
// NOLINTEND(*-redundant-member-init)

/// How a body feels. All can be changed live.
struct Traits {
  bool kinematic = false;                       ///< the caller moves it, by `Scene::move_body`
  Vec2 drag{1, 1};                              ///< factors, along the body's own axes
  double wake = 1;                              ///< a factor on its waves and spray
  bool upright = false;                         ///< it rocks, but rights itself
  std::optional<double> anchor = std::nullopt;  ///< px, an x to which it drifts back
  double bounce = 0;      ///< the share of its speed that it keeps at a wall, the floor or another body
  bool collide = false;   ///< it meets the other bodies that have this
  double friction = 0.6;  ///< against the ground and other bodies
  bool hollow = false;    ///< a pocket of its outline keeps the water out, or in
};

struct BodyDef {
  Part shape;  ///< shifted so that its centroid lies on the position
  Motion motion;
  double density = 0.5;  ///< relative to water
  Traits traits{};       // NOLINT(*-redundant-member-init): lets an initialiser leave it out
  double tag = 0;        ///< the caller's own; it is saved with the body
  double contents = 0;   ///< px² of water in its hollow, which takes no more than it has room for
};

/// What a body was made as.
struct BodyFacts {
  /// A hash of its definition and of the scene at its making. After `Scene::restore` an id can be given out again, and
  /// this tells the two apart.
  std::uint32_t birth = 0;
  double tag = 0;
  double density = 0;       ///< relative to water
  double mass = 0;          ///< px²
  double reach = 0;         ///< px
  std::size_t corners = 0;  ///< none for a circle
  bool rock = false;
  Traits traits;
};

/// Water that pours over one lip of a hollow.
struct Jet {
  Vec2 place;            ///< px, its middle where it leaves
  double thickness = 0;  ///< px; 0 if none does
  double stream = 0;     ///< that of its parcels
};

/// A point on the surface of the water in a hollow.
struct SurfaceSample {
  float x, y;  ///< px
  float foam;  ///< 0 to 1
};

/// The pocket in which a hollow body holds its water. All is 0 if it has none.
struct HollowFacts {
  std::size_t first_corner = 0;  ///< the index of the body's corner at one end of the mouth
  std::size_t corners = 0;       ///< from there on, to the other end
  double capacity = 0;           ///< px²
  double contents = 0;           ///< px² of water
  double level = 0;              ///< px from the centre of mass to that water's surface, along gravity
  std::array<Jet, 2> jets{};
  LiquidId liquid = kWater;  ///< the one of which it holds most
};

struct BodyState {
  BodyId id = 0;
  Motion motion;
  double submerged = 0;  ///< share of the area, 0 to 1
  double opacity = 1;    ///< falls to 0 as a rock on the floor goes
};

enum class Direction : std::uint8_t { none, enter, exit };

/// A body going into a liquid, or out of one.
struct Crossing {
  BodyId body = 0;
  Direction direction = Direction::none;
  Vec2 place;        ///< px, on the surface
  double speed = 0;  ///< px/s
  LiquidId liquid = kWater;
};

/// An impact on the surface: a body going in or out, a blast, or a call of `Water::splash`.
struct Splash {
  Vec2 place;         ///< px, on the surface
  double width = 0;   ///< px
  double energy = 0;  ///< px⁴/s² that the water was given: `mass` px²/s²
  BodyId body = 0;    ///< the body or guest that made it, or 0
  LiquidId liquid = kWater;
};

/// A body that another physics engine moves, just before that engine's step.
struct GuestState {
  Motion motion;
  double mass = 1;     ///< px²: the area of water that weighs as much
  double inertia = 1;  ///< px⁴, in the same measure; infinite if the body cannot turn
  double gravity = 0;  ///< px/s², downward
  bool asleep = false;
  bool was_dry = false;    ///< before it was added; if it is wet in its first step, it has then entered
  bool kinematic = false;  ///< it makes waves, and the water does not move it
  Vec2 drag{1, 1};         ///< as in Traits
  double wake = 1;
  double tag = 0;  ///< the engine's name for it, by which `Scene::guest` knows it after a restore
};

/// What the water does to a guest over one step of its engine.
struct GuestResponse {
  Vec2 velocity_change;    ///< px/s
  double spin_change = 0;  ///< rad/s
  double submerged = 0;    ///< share of the area, 0 to 1
  bool wake = false;       ///< the water has moved around a sleeping guest
  Crossing crossing;
};

struct Droplet {
  float x, y;    ///< px
  float vx, vy;  ///< px/s
  float radius;  ///< px
};

struct Bubble {
  float x, y;    ///< px
  float radius;  ///< px
};

}  // namespace springwater
