// A body that the core itself moves. Its state is split by role: dynamic.hpp, kinematic.hpp, rock.hpp and repose.hpp
// each move on one part of it.
#pragma once

#include "bodies/integration.hpp"
#include "contact/ground.hpp"

namespace springwater {

/// What held a dynamic body up in its last step.
struct Support {
  bool grounded = false;   ///< it touched the ground
  bool touching = false;   ///< it touched anything, the ground included
  double burden = 0;       ///< px² of water that weigh as much as its contacts pressed it down
  bool walled_in = false;  ///< it is in the ground with no way out, and stays where it is
  WarmStarts warm_starts;
};

/// Where a kinematic body is to be at the end of the next step.
struct Goal {
  Vec2 position;     ///< px
  double angle = 0;  ///< rad
};

/// The state of a dropped rock, which fades once it has gone as far as it will.
struct Rock {
  bool stray = false;  ///< it was dropped beside the water, and meets nothing
  double opacity = 1;
};

/// How near a body is to sleep.
struct Repose {
  static constexpr int kCalmTicks = 30;  ///< in a row, after which a body counts as at rest

  int calm_ticks = 0;
  Vec2 spot;  ///< where it was when that count began
  double spot_angle = 0;
  bool asleep = false;  ///< it is not stepped, until something near it moves
  bool tippy = false;   ///< it floats in a balance that any nudge would upset
};

struct BuiltInBody : Body {
  [[nodiscard]] bool stray() const { return rock && rock->stray; }
  /// Whether the ground and the walls stop it.
  [[nodiscard]] bool confined() const { return !stray() && !traits.kinematic; }
  [[nodiscard]] Reach reach() const { return stray() ? Reach::none : confined() ? Reach::confined : Reach::loose; }
  [[nodiscard]] bool at_rest() const {
    return repose.calm_ticks == Repose::kCalmTicks && !(hollow && hollow->slosh.moving());
  }

  std::uint32_t fingerprint = 0;  ///< tells it from another timeline's body of the same id
  double density = 0;             ///< relative to water
  Motion last;                    ///< a tick ago
  Support support;
  std::optional<Goal> goal;
  std::optional<Rock> rock;
  Repose repose;

  bool placed = false;  ///< it has been put where it is since the last tick, perhaps into another body
  bool listed = false;  ///< it is among the bodies that the caller is told have moved

  // These mean nothing between ticks.
  BuiltInBody* vessel = nullptr;       ///< the body in whose hollow it lies
  BuiltInBody* first_cargo = nullptr;  ///< the head of the list of the bodies in its own hollow
  BuiltInBody* next_cargo = nullptr;
  bool plunged = false;  ///< it has just entered the water in its vessel
  Sweep sweep;
};

Status make_body(const BodyDef& def, BuiltInBody& body);
/// `def` is of a circle that is not hollow.
Status make_rock(const BodyDef& def, Rock rock, BuiltInBody& body);
/// Sets its mass and inertia from its density.
void weigh(BuiltInBody& body);
/// The body in its present pose, as the contacts see it.
Collider collider_of(BuiltInBody& body);
/// px that any part of it has gone since the last tick, at most.
double step_length(const BuiltInBody& body);
/// Takes back the whole of its step, which something blocks. It has touched that, and has moved no water.
void jam(BuiltInBody& body);
/// Puts a body inside the walls and above the ground, and measures how deep it lies there.
void place(BuiltInBody& body, const Liquid& liquid, Cause cause);
/// Makes a body that has no way out of the ground stay at a position.
void wall_in(BuiltInBody& body, Vec2 position);
/// Shares `impulse` px³/s between a body and the water that clings to it. It acts `arm` px from the centre of mass.
void apply_impulse(BuiltInBody& body, const Liquid& liquid, Vec2 impulse, Vec2 arm);

/// px² of the liquid that it takes up. What floats free counts by its weight, to which its bobbing averages. A level
/// that followed the bobbing, and so lagged it, would drive a raft in a narrow tank for ever.
double room_taken(const Body& body, bool floats_free, double burden, const Environment& environment);

/// Takes whole turns off an angle that is so large that it has no precision left to turn by.
double usable_angle(double angle);

void transfer(Archive& archive, BuiltInBody& body);

}  // namespace springwater
