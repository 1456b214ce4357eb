#pragma once

#include "map/lake.hpp"
#include "pool/tank/kernel.hpp"

namespace springwater {

/// The springs of the `columns` model, and foam, on every free surface. They ride on the water's level, and have no
/// volume.
class Ripples {
 public:
  void tune(const Options& options, double tile_size);
  /// Sets `ripples` on each site that has a surface, if any ripple or foam of the lake can still be seen.
  void step(const Cave& cave, Lake& lake) const;
  /// Applies a disturbance at the x `across`, in tiles. `cell` holds the surface there.
  void take(Cave& cave, Cell& cell, double across, const Disturbance& disturbance) const;
  [[nodiscard]] int substeps() const { return substeps_; }

 private:
  void step_springs(Lake& lake) const;

  Coefficients coefficients_;
  int substeps_ = 1;
  double spacing_ = 1;  // px
};

}  // namespace springwater
