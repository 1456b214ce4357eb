#pragma once

#include "base/archive.hpp"
#include "flow/kernel.hpp"
#include "springwater/options.hpp"

namespace springwater {

/// Watches flowing water come to rest.
class Stillness {
 public:
  static constexpr float kTrickle = 4;  ///< px²/s that may seep over a sill or down a slope all the same

  void tune(const Options& options);
  /// Call once a tick.
  void watch(const Grid& grid);
  void disturb() { still_ticks_ = ticks_alone_ = 0; }
  /// It is as still as it was, but has not been levelled.
  void nudge();
  void declare_still();
  void transfer(Archive& archive);

  [[nodiscard]] bool moving() const { return still_ticks_ == 0; }
  [[nodiscard]] bool reached() const;

 private:
  float leniency_ = 1;  // a factor on what counts as still
  int still_ticks_ = 0;
  int ticks_alone_ = 0;
};

}  // namespace springwater
