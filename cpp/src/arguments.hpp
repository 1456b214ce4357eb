// For the members of Water, which check their arguments and then hand over.
#pragma once

#include <algorithm>
#include <initializer_list>

#include "simulation.hpp"

namespace springwater {

inline bool finite(std::span<const double> values) {
  return std::ranges::all_of(values, [](double value) { return std::isfinite(value); });
}

inline bool finite(std::initializer_list<double> values) { return finite(std::span(values.begin(), values.size())); }

constexpr Status refuse(const char* subject) { return {Error::out_of_range, subject}; }

/// Passes a call's outcome on, and wakes the pool if it was accepted.
inline Status waking(Simulation& simulation, Status status) {
  if (status.ok()) simulation.asleep = false;
  return status;
}

}  // namespace springwater
