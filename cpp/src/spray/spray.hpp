#pragma once

#include "base/particles.hpp"
#include "base/random.hpp"
#include "pool/profile.hpp"
#include "pool/surface.hpp"
#include "springwater/body.hpp"

namespace springwater {

/// Droplets in the air: those that bodies throw up, and rain.
class Spray {
 public:
  void seed(std::uint32_t seed) { random_ = Random(seed); }

  /// Throws a crown around a body of `radius` px that hit the water at `speed` px/s.
  void burst(Vec2 place, double speed, double radius);
  /// Throws about `count` droplets in a fan around `velocity`.
  void fan(Vec2 place, Vec2 velocity, double count, double spread);
  /// Lets rain fall, moves every droplet, and ripples the surface with those that land.
  void tick(const Options& options, Surface& surface, const Profile& profile);
  void transfer(Archive& archive);

  void clear() { droplets_.clear(); }
  [[nodiscard]] std::span<const Droplet> droplets() const { return droplets_.all(); }

 private:
  void rain(const Options& options, Surface& surface, const Profile& profile);

  Random random_;
  double rain_due_ = 0;  // drops
  Particles<Droplet, limits::kDroplets> droplets_;
};

}  // namespace springwater
