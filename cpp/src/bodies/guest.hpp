#pragma once

#include "bodies/integration.hpp"

namespace springwater {

/// What the water does to another engine's body over that engine's next step.
GuestResponse respond(Body& guest, const GuestState& state, Surroundings around, double dt);

}  // namespace springwater
