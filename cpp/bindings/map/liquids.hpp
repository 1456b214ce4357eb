#pragma once

#include "springwater/liquids.hpp"

namespace springwater::bindings {

/// What JavaScript has written for the next map. It holds until the next call.
Liquids read_liquids();

}  // namespace springwater::bindings
