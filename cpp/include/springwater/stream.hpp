#pragma once

#include <cstdint>
#include <optional>

#include "springwater/liquids.hpp"
#include "springwater/vec2.hpp"

namespace springwater {

/// Unique within a scene. 0 is no source.
using SourceId = std::uint32_t;

struct SourceDef {
  Vec2 position;       ///< px
  double rate = 1000;  ///< px²/s; a drain if negative
  double vx = 0;       ///< px/s
  /// A drain takes only the water that stands above it. With this it lies on the floor of its gap, and takes it all.
  bool on_floor = false;
  double vy = 0;  ///< px/s; negative is a fountain
  /// A y, px. The source then adds or takes, at up to the size of its rate, to hold its lake there.
  std::optional<double> level{};  // NOLINT(*-redundant-member-init): lets an initialiser leave it out
  /// By default it pours water, and drains any liquid.
  std::optional<LiquidId> liquid{};  // NOLINT(*-redundant-member-init)
};

struct Source {
  SourceId id = 0;
  std::uint32_t birth = 0;  ///< as in BodyFacts
  SourceDef def;
  double upkeep = 0;  ///< px²/s that it has found its level to need
};

/// One tick's worth of a stream, as it falls. When parcels run short, each has several ticks' worth, which trail behind
/// it.
struct Parcel {
  float x, y;    ///< px
  float vx, vy;  ///< px/s
  float area;    ///< px²
  float stream;  ///< the same for all from one source, or from one cliff
};

}  // namespace springwater
