#pragma once

#include "map/cave.hpp"
#include "pool/swell.hpp"

namespace springwater {

/// A pool's swell, laid over the lakes that are under the open sky. It has no volume, and wakes no cell.
class LakeSwell {
 public:
  /// `spacing` is the px between the springs of a surface.
  void tune(const Options& options, double spacing) {
    options_ = options;
    spacing_ = spacing;
  }
  void start() { swell_.start(options_, spacing_); }
  void tick() {
    if (moving()) swell_.advance(options_, spacing_);
  }
  void transfer(Archive& archive) {
    const Archive::Section section(archive, "SWEL");
    swell_.transfer(archive);
  }

  [[nodiscard]] bool moving() const { return options_.swell_height > 0 || swell_.moving(); }
  /// px, from trough to crest.
  [[nodiscard]] double height() const { return swell_.height(); }
  /// px, downward, at `distance` px from the map's left and `back` ticks ago.
  [[nodiscard]] double at(double distance, double back) const { return swell_.at(options_, distance, back); }
  /// The share of it that a cell's surface has. It dies away in the shallows, and on its way in under a roof.
  [[nodiscard]] double exposure(const Cave& cave, const Cell& cell) const {
    return swell_.moving() ? find_exposure(cave, cell) : 0;
  }

 private:
  [[nodiscard]] double find_exposure(const Cave& cave, const Cell& cell) const;

  Options options_;
  double spacing_ = 1;
  Swell swell_;
};

}  // namespace springwater
