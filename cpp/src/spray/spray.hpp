#pragma once

#include <array>
#include <span>

#include "base/random.hpp"
#include "basin/basin.hpp"
#include "springwater/body.hpp"

namespace springwater {

/// Droplets in the air: those that bodies throw up, and rain.
class Spray {
 public:
  void seed(std::uint32_t seed) { random_ = Random(seed); }

  /// Throws a crown of droplets around a body of `radius` px that hit the water at `speed` px/s.
  void burst(Vec2 place, double speed, double radius);

  /// Adds a tick's worth to the rain that is due. Call `next_raindrop` until it gives no more.
  void gather_rain(const Options& options);
  /// Gives the next drop that is due, high above the water.
  [[nodiscard]] bool next_raindrop(const Options& options, Droplet& drop);
  /// False if the air is too full for more rain. Part of it is kept for spray.
  [[nodiscard]] bool add_raindrop(const Droplet& drop);

  void fly(const Basin& basin);
  /// The last droplet takes its place.
  void remove(std::size_t index) { droplets_[index] = droplets_[--count_]; }
  void clear() { count_ = 0; }
  [[nodiscard]] std::span<const Droplet> droplets() const { return {droplets_.data(), count_}; }

 private:
  Random random_;
  double rain_due_ = 0;  // drops
  std::size_t count_ = 0;
  std::array<Droplet, limits::kDroplets> droplets_{};
};

}  // namespace springwater
