#pragma once

#include "springwater/options.hpp"

namespace springwater {

/// How a set of options is laid out as nodes. Waves are resampled when this changes.
struct Layout {
  Model model = Model::springs;
  int count = 0;
  int margin = 0;
  double spacing = 0;  ///< px

  bool operator==(const Layout&) const = default;
};

Layout layout_of(const Options& options);

/// px/s, of the fastest waves that the margins must absorb.
double travel_speed(const Options& options, double spacing);

/// Inner steps a tick. May exceed the limit, which `check` then reports.
double substeps_of(const Options& options, double spacing);

}  // namespace springwater
