// The floor and two endlessly tall walls unless the ends are open, which hold the pool's own bodies.
#pragma once

#include "bodies/body.hpp"
#include "bodies/immersion.hpp"

namespace springwater {

/// Cuts `velocity` to what `dt` seconds leave room for. Returns whether the floor pushed back.
bool solve_contacts(const Liquid& liquid, const Body& body, const Immersion& bounds,
                    const EffectiveMass& effective_mass, double dt, Twist& velocity);

/// How far a body must be moved to be inside. One wider than the pool is centred.
Vec2 depenetration(const Liquid& liquid, const Body& body, const Immersion& bounds);

}  // namespace springwater
