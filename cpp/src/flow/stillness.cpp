#include "flow/stillness.hpp"

#include "base/math.hpp"
#include "base/simd.hpp"
#include "liquid/liquid.hpp"

namespace springwater {
namespace {

constexpr int kStillTicks = 30;
constexpr float kStillSpeed = 0.15F;  // px/s, up or down
constexpr float kStillFlow = 0.03F;   // px/s, sideways
constexpr int kPatience = 3600;       // ticks left alone, over which the trickle grows, since a weir drains for ever
constexpr float kLastTrickle = 24;    // px²/s
constexpr double kFullLoss = 0.1;  // 1/s; with less, those bars are lowered to match, so that lossless waves never stop

}  // namespace

void Stillness::tune(const Options& options) {
  leniency_ = narrow(min((options.damping + options.viscosity / 1000) / kFullLoss, 1));
}

void Stillness::watch(const Grid& grid) {
  const Grid g = grid;
  ticks_alone_ = std::min(ticks_alone_ + 1, kPatience);
  const double patience = static_cast<double>(ticks_alone_) / kPatience;
  const float trickle = narrow(mix(kTrickle, kLastTrickle, patience * patience));
  F4 motion{};
  for (int i = 0; i < g.cells; i += 4) {
    motion = max(motion, abs(load(g.flux + i)) - (load(g.depth + i) * kStillFlow + trickle) * leniency_);
    motion = max(motion, load(g.bed + i) - load(g.y + i) > kFilm ? abs(load(g.v + i)) - kStillSpeed * leniency_ : F4{});
  }
  still_ticks_ = largest(motion) > 0 ? 0 : std::min(still_ticks_ + 1, kStillTicks);
}

void Stillness::nudge() { still_ticks_ = std::min(still_ticks_, kStillTicks - 1); }
void Stillness::declare_still() { still_ticks_ = kStillTicks; }
bool Stillness::reached() const { return still_ticks_ == kStillTicks; }

void Stillness::transfer(Archive& archive) {
  archive.whole(ticks_alone_, 0, kPatience);
  archive.whole(still_ticks_, 0, kStillTicks);
}

}  // namespace springwater
