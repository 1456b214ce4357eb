#include "spray/spray.hpp"

#include "base/math.hpp"

namespace springwater {
namespace {

constexpr double kSoftestBurst = 150;   // px/s; a gentler entry throws nothing
constexpr double kHardestBurst = 1100;  // px/s; faster drops would leave the screen
constexpr double kSpeedPerDrop = 60;    // px/s for each drop, at a radius of 1 px
constexpr int kLargestBurst = 64;       // drops, so that one body cannot fill the air
constexpr Range kDropRadius{1, 3.2};    // px; it grows as the root of the body's, and stays a drop
// What each drop draws at random.
constexpr Range kStart{0.3, 1.2};           // body radii from the centre
constexpr Range kVigour{0.2, 1};            // the vigorous ones are fast and small
constexpr Range kLean{0.05, 0.55};          // px outward for each px up, at the rim
constexpr Range kGirth{0.6, 1.2};           // of the usual radius
constexpr double kFallSpeed = 900;          // px/s: a drop's terminal speed
constexpr Range kRaindropRadius{0.7, 1.3};  // px
constexpr double kCloudBase = 600;          // px above the rest level
constexpr double kRainSlant = 0.12;         // px sideways for each px down

}  // namespace

void Spray::burst(Vec2 place, double speed, double radius) {
  speed = min(speed, kHardestBurst);
  const int wanted = floor_within((speed - kSoftestBurst) * std::sqrt(radius) / kSpeedPerDrop, 0, kLargestBurst);
  const double size = clamp(std::sqrt(radius) / 1.5, kDropRadius.min, kDropRadius.max);
  for (int i = 0; i < wanted && count_ < droplets_.size(); ++i) {
    // One draw a statement: the order in which operands are evaluated differs between compilers.
    const double side = i % 2 == 0 ? 1 : -1;
    const double out = random_.within(kStart);
    const double vigour = random_.within(kVigour);
    const double lean = random_.within(kLean) * out;
    const double girth = random_.within(kGirth) * (1.2 - 0.7 * vigour);
    const double up = speed * (0.2 + 0.62 * vigour);
    droplets_[count_++] = {narrow(place.x + side * radius * out), narrow(place.y), narrow(side * up * lean),
                           narrow(-up), narrow(size * girth)};
  }
}

void Spray::gather_rain(const Options& options) { rain_due_ += options.rain * options.width / 1000 * kTick; }

bool Spray::next_raindrop(const Options& options, Droplet& drop) {
  if (rain_due_ <= 0) return false;
  rain_due_ -= random_.between(0, 2);
  const double landing = options.x + random_.between(0, options.width);
  const double height = kCloudBase + random_.between(0, kFallSpeed * kTick);
  const double radius = random_.within(kRaindropRadius);
  drop = {narrow(landing - height * kRainSlant), narrow(options.y - height), narrow(kFallSpeed * kRainSlant),
          narrow(kFallSpeed), narrow(radius)};
  return true;
}

bool Spray::add_raindrop(const Droplet& drop) {
  if (count_ >= droplets_.size() * 3 / 4) return false;
  droplets_[count_++] = drop;
  return true;
}

void Spray::fly(const Basin& basin) {
  for (Droplet& drop : std::span(droplets_.data(), count_)) {
    drop.vy = narrow(min(drop.vy + basin.gravity * kTick, kFallSpeed));
    drop.x += drop.vx * narrow(kTick);
    drop.y += drop.vy * narrow(kTick);
  }
}

}  // namespace springwater
