#pragma once

#include "pool/flow/brinks.hpp"

namespace springwater {

/// Lets a surface that is too steep to stand slide down into the shape of a roller.
/// Water that stands too high on a brink falls over it only if `spills` is set. Set it only during a tick.
void slump(const Channel& channel, Brinks& brinks, const Basin& basin, bool spills);

}  // namespace springwater
