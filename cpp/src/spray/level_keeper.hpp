// A source that holds its lake at a level.
#pragma once

#include "liquid/medium.hpp"
#include "springwater/stream.hpp"

namespace springwater {

/// The water that a source feeds.
struct FedLake {
  /// Whether it is so near its level that a source may let it be.
  [[nodiscard]] bool is_level() const;

  Vec2 place;        ///< px, a point in it
  double delay = 0;  ///< s that the source's water takes to get there
  double width = 0;  ///< px of it that were measured
  double lack = 0;   ///< px by which those stand under the level, on average
};

FedLake find_fed_lake(const SourceDef& def, const Medium& waters);

/// px²/s that a source is to add in this tick, or to take if negative. `falling` is the px² of its own that are in the
/// air.
double keep_level(Source& source, const FedLake& lake, double falling);

}  // namespace springwater
