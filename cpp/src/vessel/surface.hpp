#pragma once

#include <span>

#include "bodies/body.hpp"
#include "liquid/environment.hpp"

namespace springwater {

/// The top of the water in a body's hollow, as it is seen at a `pose` that is `back` ticks old. The points run evenly
/// from the hollow's left to its right. What is both under them and in the hollow has the water's area.
void trace_contents(const Body& body, const Motion& pose, double back, const Environment& environment,
                    std::span<SurfaceSample> out);

}  // namespace springwater
