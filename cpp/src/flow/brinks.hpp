#pragma once

#include "flow/channel.hpp"
#include "flow/kernel.hpp"
#include "pool/basin.hpp"

namespace springwater {

/// The edges of the cliffs, where flowing water leaves the ground and becomes falling water.
class Brinks {
 public:
  [[nodiscard]] bool allocate();
  /// Finds them in a floor that has just been laid, and sets the grid's lips.
  void find(const Channel& channel, const Grid& grid);
  void begin_tick();
  /// After an inner step, takes back what has crossed a brink, if it has a way to fall.
  void spill(const Channel& channel, const Grid& grid, const FlowStep& step, const Basin& basin);
  [[nodiscard]] std::span<const Spill> spills() const { return {spills_.begin(), spills_.size()}; }

 private:
  struct Brink {
    int face;
    int side;  // 1 if the drop is to the right, or -1
  };

  List<Brink> brinks_;
  List<Spill> spills_;  // one for each
};

}  // namespace springwater
