#pragma once

#include "bodies/body.hpp"
#include "liquid/environment.hpp"
#include "springwater/stream.hpp"

namespace springwater {

/// Aims a parcel of a slow overflow so that its next tick takes it on down the outside of a body. False once it has
/// come to where it drops off. `ticks` is how many ticks' worth of its stream it has.
bool cling(Parcel& parcel, double ticks, const Body& body, bool rightward, const Environment& environment);

}  // namespace springwater
