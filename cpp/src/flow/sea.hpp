#pragma once

#include "flow/channel.hpp"
#include "pool/basin.hpp"

namespace springwater {

/// What lies beyond the ends of flowing water: margins in which it is drawn to the sea's level, swell and current.
class Sea {
 public:
  /// Lays the margins' floor, once the pool's own is laid.
  void tune(const Channel& nodes, const Options& options, const Basin& basin);
  /// `swell` is px downward, at every node of the margins.
  void tick(const Channel& nodes, const float* swell) const;

  /// px, at the end that swell comes in by; 0 if there is no sea.
  [[nodiscard]] double depth() const { return depth_; }
  /// 1 if swell comes in from the left, or -1.
  [[nodiscard]] int heading() const { return heading_; }

 private:
  double depth_ = 0;
  int heading_ = 1;
  double pull_ = 0;              // share of the way to the sea's state, a tick, at the far end of a margin
  double speed_per_height_ = 0;  // 1/s, of the surface in a wave of the swell
  double slope_ = 0;
  double stream_speed_ = 0;  // px/s
};

}  // namespace springwater
