#pragma once

#include "bodies/bath.hpp"
#include "bodies/body.hpp"

namespace springwater {

inline constexpr double kFormDrag = 0.6;  ///< half a disc's drag coefficient

/// What acts on a body besides the water.
struct Loads {
  Vec2 gravity;               ///< px/s²
  Twist push{};               ///< px/s², from contacts that another engine solves
  double most_added = 1e300;  ///< px² of added mass that it may be given
};

/// The outcome of a linearised step.
struct Prediction {
  EffectiveMass effective_mass;
  Twist velocity;
  double added_mass = 0;  ///< px², in heave
};

/// A body with the water that it has set moving.
EffectiveMass moving_mass(const Body& body, const Environment& environment, const Immersion& under);

/// Gravity, lift and drag over `dt` seconds.
Prediction predict(const Body& body, const Bath& bath, const Strip& strip, const Immersion& under, const Loads& loads,
                   double dt);

}  // namespace springwater
