// Each cosine mode of the tank is an oscillator with ω² = g k tanh(k depth), turned exactly once a
// tick, and losing amplitude at (damping + viscosity k²) / 2 a second.
//
// The row joined to its mirror image is even, so its spectrum is real. One complex transform
// therefore carries the heights in its real part and the speeds in its imaginary part.
#include "surface/dispersive.hpp"

#include "base/math.hpp"
#include "surface/models.hpp"

namespace springwater {
namespace {

/// Water keeps its volume, so a raised mean level just drains, by this factor a tick.
constexpr double kLevelKept = 0.9;

void unfold(const float* row, int segments, float* whole) {
  for (int i = 0; i < segments; i += 4) {
    const F4 backward = load(row + segments - 3 - i);
    store(whole + i, load(row + i));
    store(whole + segments + i, shuffle<3, 2, 1, 0>(backward, backward));
  }
}

}  // namespace

bool Dispersive::allocate(const Nodes& nodes) {
  size_ = 2 * (nodes.end() - nodes.begin() - 1);
  return storage_.allocate(stride() * kArrays) && fourier_.allocate(size_);
}

void Dispersive::tune(const Options& options, double spacing) {
  array(kKept)[0] = narrow(kLevelKept / size_);
  for (int slot = 1; slot < size_; ++slot) {
    const double k = kTau * fourier_.cycles_at(slot) / (size_ * spacing);
    const double falloff = decay(2 * k * options.depth);
    const double omega = std::sqrt(options.gravity * k * (1 - falloff) / (1 + falloff));
    const double left = decay((options.damping + options.viscosity * k * k) * kTick / 2);
    const Vec2 turn = unit(omega * kTick / kTau) * (left / size_);
    array(kKept)[slot] = narrow(turn.x);
    array(kSpeedToHeight)[slot] = narrow(turn.y / omega);
    array(kHeightToSpeed)[slot] = narrow(-turn.y * omega);
  }
}

void Dispersive::tick(const Nodes& nodes) {
  float* const heights = array(kHeights);
  float* const speeds = array(kSpeeds);
  float* const y = nodes.y + nodes.begin();
  float* const v = nodes.v + nodes.begin();
  const float* const kept = array(kKept);
  const float* const to_height = array(kSpeedToHeight);
  const float* const to_speed = array(kHeightToSpeed);
  const int size = size_;
  const int segments = size / 2;

  unfold(y, segments, heights);
  unfold(v, segments, speeds);
  fourier_.forward(heights, speeds);
  speeds[0] = 0;
  for (int i = 0; i < size; i += 4) {
    const F4 height = load(heights + i);
    const F4 speed = load(speeds + i);
    store(heights + i, height * load(kept + i) + speed * load(to_height + i));
    store(speeds + i, speed * load(kept + i) + height * load(to_speed + i));
  }
  fourier_.inverse(heights, speeds);
  const Guard guard;
  for (int i = 0; i <= segments; i += 4) {
    store(y + i, guard.bounded(guard.flushed(load(heights + i))));
    store(v + i, guard.flushed(load(speeds + i)));
  }
  store(y + segments + 1, F4{});
  store(v + segments + 1, F4{});
}

}  // namespace springwater
