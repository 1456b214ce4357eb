// For the members of Water, which check their arguments and then hand over.
#pragma once

#include <algorithm>
#include <initializer_list>

#include "pool/pool.hpp"
#include "simulation.hpp"
#include "springwater/water.hpp"

namespace springwater {

inline bool finite(std::span<const double> values) {
  return std::ranges::all_of(values, [](double value) { return std::isfinite(value); });
}

inline bool finite(std::initializer_list<double> values) { return finite(std::span(values.begin(), values.size())); }

inline bool finite(const Motion& m) {
  return finite({m.position.x, m.position.y, m.angle, m.velocity.x, m.velocity.y, m.spin});
}

constexpr Status refuse(const char* subject) { return {Error::out_of_range, subject}; }

/// Passes on the outcome of a call that may have changed the simulation.
inline Status changed(Simulation& simulation, Status status = {}) {
  if (status.ok()) simulation.review_sleep();
  return status;
}

/// The liquid of a Water is always a pool.
inline Pool& pool_of(const Simulation& simulation) { return static_cast<Pool&>(*simulation.liquid); }

/// Gives a simulation the pool that these options describe, keeping what it can of the one that it has.
Status configure_pool(Simulation& simulation, const Options& wanted);

}  // namespace springwater
