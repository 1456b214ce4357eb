// Arrays cross to and from JavaScript through two fixed buffers, so a frame allocates nothing
// and crosses embind a few times, however many nodes and bodies there are.
#pragma once

#include "springwater/limits.hpp"

namespace springwater::exchange {

inline constexpr int kBodyStride = 9;    ///< id, x, y, angle, vx, vy, spin, submerged, opacity
inline constexpr int kGuestStride = 11;  ///< see floatGuests
inline constexpr int kNumbers = limits::kBodies * kGuestStride;
inline constexpr int kGuestParts = 256;
/// A long curve crosses in chunks of this many points, which stay in the cache. It is no whole number
/// of pages: copying between like page offsets is ten times slower on some processors.
inline constexpr int kChunkPoints = 4080;

}  // namespace springwater::exchange
