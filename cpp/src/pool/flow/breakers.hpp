#pragma once

#include "pool/basin.hpp"
#include "pool/flow/channel.hpp"
#include "pool/foam.hpp"

namespace springwater {

using Sprays = Few<Emission, 16>;

/// Whitens each bore's roller, and the sheet that runs up a beach. The rollers' drops go into `sprays`.
void whiten_breakers(const Channel& channel, const Basin& basin, Foam& foam, Sprays& sprays);

}  // namespace springwater
