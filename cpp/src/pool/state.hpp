#pragma once

#include "pool/parts.hpp"
#include "scene/simulation.hpp"
#include "vessel/container.hpp"

namespace springwater {

/// All that a `Water` owns.
struct PoolState {
  /// Makes a state, which has no pool until it is configured. Null when memory has run out.
  static std::unique_ptr<PoolState> make(const PoolParts& parts);
  /// Gives it the pool that these options describe, keeping what it can of the one that it has.
  Status configure(const Options& wanted);
  Status contain(const Vessel& vessel);
  Status turn(double angle);

  const PoolParts* parts = nullptr;
  std::unique_ptr<Pool> pool;
  List<Vec2> floor;  ///< the points that the options refer to
  Container container;
  Options fitted;  ///< the pool's own options: those of the simulation, as a turned vessel changes them
  Simulation simulation;
};

}  // namespace springwater
