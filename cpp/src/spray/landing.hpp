#pragma once

#include "spray/spray.hpp"
#include "springwater/stream.hpp"

namespace springwater {

/// What falling water does to the surface that it lands on at `place`: it tosses it, and throws `spray` unless that is
/// null. `vigour` is a factor on the drops.
void churn(const Parcel& parcel, Vec2 place, Medium& medium, Spray* spray, Random& random, double vigour = 1);

}  // namespace springwater
