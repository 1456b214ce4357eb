#pragma once

#include "bodies/body.hpp"
#include "liquid/liquid.hpp"

namespace springwater {

/// What contacts and joints are doing to a guest, read from how its engine's steps differed from what was expected.
struct LoadEstimate {
  bool expecting = false;
  Twist expected;      ///< velocity after the engine's step, if only gravity and water act
  Twist last_push;     ///< velocity a second that other things added in the step before
  double load = 0;     ///< the most that other things have pressed on it of late, in its own weights
  double last_dt = 0;  ///< s
};

/// A body that another physics engine moves.
struct Guest : Body {
  LoadEstimate estimate;
  bool unsettled = false;     ///< changed since its last step, so its balance may be gone
  Vec2 kick;                  ///< px/s from a blast, for its next step
  double resting_share = -1;  ///< its submerged share on falling asleep, times the density of that liquid over water's
  double resting_flow = 0;    ///< px/s, of the water about it then
};

/// What the water does to a guest over its engine's next step. What the guest does to the water goes into `wake`.
GuestResponse respond(Guest& guest, const GuestState& state, const Liquid& liquid, double dt, Wake& wake);

/// Says where a guest is that is far from the water and takes no steps, so that a blast can reach it.
void locate(Guest& guest, const GuestState& state);

void transfer(Archive& archive, Guest& guest);

}  // namespace springwater
