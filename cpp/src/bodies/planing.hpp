#pragma once

#include "bodies/forces.hpp"

namespace springwater {

/// Adds to a step the lift of the faces on which a fast body rides over the surface. It only ever takes energy out.
void add_planing(const Body& body, const Environment& environment, const Strip& strip, const Immersion& under,
                 double dt, Prediction& step);

}  // namespace springwater
