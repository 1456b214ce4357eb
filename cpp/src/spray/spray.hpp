#pragma once

#include "base/particles.hpp"
#include "base/random.hpp"
#include "liquid/liquid.hpp"
#include "springwater/body.hpp"
#include "springwater/options.hpp"

namespace springwater {

/// Droplets in the air: those that bodies throw up, and rain. The full build adds to it in Effects.
class Spray {
 public:
  Spray() = default;
  Spray(const Spray&) = delete;
  Spray& operator=(const Spray&) = delete;
  virtual ~Spray() = default;

  virtual void seed(std::uint32_t seed) { random_ = Random(seed); }
  virtual void emit(const Emission& emission, const Liquid& liquid);
  /// Lets rain fall, moves every droplet, and ripples the surface with those that land.
  virtual void tick(const Options& options, Liquid& liquid);
  [[nodiscard]] virtual bool at_rest(const Options& options, const Liquid& /*liquid*/) const {
    return options.rain == 0 && droplets_.empty() && cavities_.empty();
  }
  virtual void clear() {
    droplets_.clear();
    cavities_.clear();
  }
  /// px² of water that is on its way down into the liquid.
  [[nodiscard]] virtual double falling(const Environment& /*environment*/) const { return 0; }

  [[nodiscard]] std::span<const Droplet> droplets() const { return droplets_.all(); }

 protected:
  void transfer_droplets(Archive& archive);

 private:
  /// A crater that is to close in a jet.
  struct Cavity {
    float x;
    float level;    // px, the y of the surface before it was dug
    float depth;    // px below that, a tick ago
    float deepest;  // px, so far
    float size;     // px, as in an Emission
  };

  void add(Vec2 place, Vec2 velocity, double radius);
  void sheet(const Emission& emission, double gravity);
  void close_cavities(const Liquid& liquid);
  void fan(const Emission& emission);
  void rain(const Options& options, Liquid& liquid);

  Random random_;
  double rain_due_ = 0;  // drops
  Particles<Droplet, limits::kDroplets> droplets_;
  Particles<Cavity, 16> cavities_;
};

}  // namespace springwater
