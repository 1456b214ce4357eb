// What a frame needs crosses to and from JavaScript through fixed buffers, so that it allocates nothing and crosses
// embind a few times, however many nodes and bodies there are. rules.cpp tells TypeScript these layouts.
#pragma once

#include <array>

#include "springwater/body.hpp"
#include "springwater/limits.hpp"
#include "springwater/stream.hpp"

namespace springwater::exchange {

// Records are doubles throughout.
// NOLINTBEGIN(*-member-init): they only lay out buffers that are zeroed as a whole
struct BodyRecord {
  double id;
  Motion motion;
  double submerged, opacity;
};

struct CrossingRecord {
  double body, direction;
  Vec2 place;
  double speed;
};

struct SourceRecord {
  double id, birth;
  SourceDef def;
};

/// What can be asked of the water at an x.
inline constexpr std::array kFieldNames{"surface", "slope", "velocity", "swell", "floor", "depth", "flow", "foam"};

/// JavaScript writes the first half, and `float_guests` the second.
struct GuestRecord {
  double id;
  Motion motion;
  double mass, inertia, gravity, asleep, was_dry, kinematic;
  Vec2 drag;
  double wake_factor, tag;

  Vec2 velocity_change;
  double spin_change, submerged, wake;
  CrossingRecord crossing;
};
// NOLINTEND(*-member-init)

/// Longer lists cross in several batches.
inline constexpr int kBatch = 256;
/// A long curve crosses in chunks of this many points, which stay in the cache. It is no whole number
/// of pages: copying between like page offsets is ten times slower on some processors.
inline constexpr int kChunkPoints = 4080;

}  // namespace springwater::exchange
