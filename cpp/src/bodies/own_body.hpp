// A body that the core itself moves.
#pragma once

#include "bodies/integration.hpp"
#include "contact/contact.hpp"

namespace springwater {

enum class Role : std::uint8_t {
  lasting,
  rock,        ///< fades once it has landed
  stray_rock,  ///< likewise, but was dropped beside the pool
};

/// Where a kinematic body is to be at the end of the next step.
struct Goal {
  Vec2 position;     ///< px
  double angle = 0;  ///< rad
};

/// How near a body is to sleep.
struct Repose {
  static constexpr int kCalmTicks = 30;  ///< in a row, after which a body counts as at rest

  int calm_ticks = 0;
  Vec2 spot;  ///< where it was when that count began
  double spot_angle = 0;
  bool grounded = false;  ///< touched the floor in its last step
  bool touching = false;  ///< or anything else
  bool tippy = false;     ///< floats in a balance that any nudge would upset
};

struct OwnBody : Body {
  /// Whether the ground and the walls stop it.
  [[nodiscard]] bool confined() const { return role != Role::stray_rock && !traits.kinematic; }
  [[nodiscard]] bool at_rest() const { return repose.calm_ticks == Repose::kCalmTicks; }

  Role role = Role::lasting;
  std::uint32_t fingerprint = 0;  ///< tells it from another timeline's body of the same id
  double density = 0;
  double opacity = 1;
  Motion last;  ///< a tick ago
  std::optional<Goal> goal;
  Repose repose;
  WarmStarts warm_starts;
  double burden = 0;       ///< px² of water that weigh as much as contacts pressed on it in its last step
  Body* vessel = nullptr;  ///< whose hollow it lies in; stale between ticks
  Sweep sweep;             ///< holds nothing between ticks
};

Status make_body(const BodyDef& def, Role role, OwnBody& body);
/// Sets its mass and inertia from its density.
void weigh(OwnBody& body);

/// px² of the liquid that it takes up. What floats free counts by its weight, to which its bobbing averages. A level
/// that followed the bobbing, and so lagged it, would drive a raft in a narrow tank for ever.
double room_taken(const Body& body, bool floats_free, double burden, const Environment& environment);

/// An angle of many turns has no precision left to turn by.
double usable_angle(double angle);

/// Puts a body inside the walls and above the ground, and measures how deep it lies there.
void place(OwnBody& body, const Liquid& liquid);

/// Samples the water along the way that a body can go in this tick, and works out how it would move if it met nothing.
Collider immerse(OwnBody& body, const Liquid& liquid);
/// Moves a body through the tick, as the contact solver has decided.
void advance(OwnBody& body, const Collider& solved, const Liquid& liquid);
/// Takes a kinematic body `share` of the way to its goal, in `dt` seconds.
void steer(OwnBody& body, const Liquid& liquid, double share, double dt);
/// After a tick: counts how long it has been calm, and fades a rock that has landed.
void watch_repose(OwnBody& body, const Liquid& liquid);

void transfer(Archive& archive, OwnBody& body);

}  // namespace springwater
