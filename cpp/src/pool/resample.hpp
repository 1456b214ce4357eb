#pragma once

#include "pool/profile.hpp"

namespace springwater {

/// Stretches the waves onto another row. The swell is left behind, since it is laid over them anew.
void resample(const Profile& from, const Nodes& target);

/// The level that a node of flowing water hands on when its pool is moved or resized: its own if it is wet, the rest
/// level if it is land, and one under any floor if it is a hollow that has run dry.
float level_to_keep(const Nodes& nodes, int index);

/// Carries the waves on into the margins, so that they meet no cliff at the ends.
void run_out(const Nodes& nodes);

}  // namespace springwater
