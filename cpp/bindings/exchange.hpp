// What a frame needs crosses to and from JavaScript through fixed buffers, so that it allocates nothing and crosses
// embind a few times, however many nodes and bodies there are. rules.cpp tells TypeScript these layouts.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>

#include "springwater/body.hpp"
#include "springwater/limits.hpp"
#include "springwater/stream.hpp"

namespace springwater::exchange {

// NOLINTBEGIN(*-member-init): they only lay out buffers that are zeroed as a whole
/// The outcome of the last call that can be refused. Error 0 is none.
struct RefusalRecord {
  std::uint32_t error;
  const char* subject;
};

// The other records are doubles throughout.

inline constexpr std::size_t kMostOptions = 64;

struct OptionsRecord {
  double floor_at, floor_points;
  /// The options in the order of `visit_options`, with an enum or flag as its number.
  std::array<double, kMostOptions> values;
};

struct BodyRecord {
  double id;
  Motion motion;
  double submerged, opacity;
};

/// A crossing or, with no direction, a splash.
struct CrossingRecord {
  double body, direction;
  Vec2 place;
  double speed, width, energy, liquid;
};

struct ReactionRecord {
  double rule;
  Vec2 place;
  double area;
};

/// One of a map's other liquids. Its name is in UTF-8.
struct LiquidRecord {
  double density, viscosity, drag, name_bytes;
  std::array<char, limits::kLiquidName> name;
};

struct RuleRecord {
  double first, second, gives, liquid;
};

/// A map's other liquids and their reactions. JavaScript writes it to make a map, and `write_liquids` to read one.
struct LiquidsRecord {
  double others, reactions;
  std::array<LiquidRecord, limits::kLiquids - 1> liquids;
  std::array<RuleRecord, limits::kReactions> rules;
};

struct SourceRecord {
  double id, fingerprint;
  Vec2 position;
  double rate, vx, on_floor, vy;
  double level;   ///< NaN is none
  double liquid;  ///< -1 is none
};

struct TraitsRecord {
  double kinematic;
  Vec2 drag;
  double wake, upright;
  double anchor;  ///< NaN is none
  double bounce, collide, friction, hollow;
};

/// All about one body. JavaScript writes the first half to make or change one, and `write_facts` all but the motion.
struct FactsRecord {
  Motion motion;
  TraitsRecord traits;
  double density, tag, contents;

  double mass, reach, corners, rock;
  double first_hollow_corner, hollow_corners, capacity, level;
  double liquid;
  std::array<Jet, 2> jets;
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
/// The answer to the last question about a place or a view.
struct AnswerRecord {
  Bounds bounds;
  double surface, floor;
  double pieces_at, pieces, stations_at, stations, levels_at, levels;  ///< the lists of `Outlines` or `GroundOutlines`
};
// NOLINTEND(*-member-init)

/// Longer lists cross in several batches.
inline constexpr int kBatch = 256;
/// A long curve crosses in chunks of this many points, which stay in the cache. It is no whole number
/// of pages: copying between like page offsets is ten times slower on some processors.
inline constexpr int kChunkPoints = 4080;

/// The points on the surface of a hollow's water.
inline constexpr std::size_t kSurfaceSamples = 97;

/// How many of `count` items, from `first` on, fit one batch.
inline std::size_t batch_of(std::size_t first, std::size_t count) {
  return first < count ? std::min<std::size_t>(count - first, kBatch) : 0;
}

/// JavaScript gives -1 for no liquid in particular.
inline std::optional<LiquidId> liquid_of(int index) {
  return index < 0 ? std::nullopt : std::optional(static_cast<LiquidId>(index));
}

inline CrossingRecord record_of(const Crossing& crossing) {
  return {static_cast<double>(crossing.body),
          static_cast<double>(crossing.direction),
          crossing.place,
          crossing.speed,
          0,
          0,
          static_cast<double>(crossing.liquid)};
}

inline CrossingRecord record_of(const Splash& splash) {
  return {static_cast<double>(splash.body),  0, splash.place, 0, splash.width, splash.energy,
          static_cast<double>(splash.liquid)};
}

inline BodyRecord record_of(const BodyState& body) {
  return {static_cast<double>(body.id), body.motion, body.submerged, body.opacity};
}

}  // namespace springwater::exchange
