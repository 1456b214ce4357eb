// What makes the waves in a hollow.
#pragma once

#include "bodies/built_in_body.hpp"
#include "springwater/options.hpp"

namespace springwater {

/// Moves the waves in a body's hollow by a tick, as the body's own motion drives them.
void slosh(BuiltInBody& body, const Options& options, const Environment& environment);

/// What a body that lies in a hollow has done to the water there in this tick.
void add_cargo_wake(const BuiltInBody& cargo, const Environment& environment, Wake& wake);

}  // namespace springwater
