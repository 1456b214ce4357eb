// What a body does to the water.
#pragma once

#include "bodies/body.hpp"
#include "bodies/immersion.hpp"
#include "bodies/surroundings.hpp"

namespace springwater {

/// Hands the water the difference between two poses, `dt` seconds apart. Both are measured against the same surface,
/// so the water never feeds back on itself.
void make_waves(Body& body, const Surroundings& around, const Strip& strip, const Immersion& before,
                const Immersion& after, double dt);

/// If the body has entered or left the water at `velocity`, splashes, and says so.
Crossing cross_surface(Body& body, const Surroundings& around, const Immersion& after, Vec2 velocity);

}  // namespace springwater
