#pragma once

#include "bodies/body.hpp"
#include "bodies/immersion.hpp"
#include "bodies/surroundings.hpp"

namespace springwater {

/// The linearised step: `resistance` times the new velocity equals `impulse`.
struct Balance {
  Resistance resistance{};
  Twist impulse;
  double added_mass = 0;  ///< px², in heave
};

/// Gravity, lift and drag over `dt` seconds, with `push` px/s² from elsewhere.
Balance balance(const Body& body, const Surroundings& around, const Strip& strip, const Immersion& under, double dt,
                Twist push);

}  // namespace springwater
