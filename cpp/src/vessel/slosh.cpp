#include "vessel/slosh.hpp"

#include <utility>

#include "base/math.hpp"

namespace springwater {
namespace {

constexpr double kPi = std::numbers::pi;
constexpr double kShortest = 1;         // px; a shorter waterline has no waves
constexpr double kWallDamping = 0.28;   // share of the first wave's frequency, from the liquid that clings to the walls
constexpr double kRippleDamping = 0.3;  // 1/s more for each wave, since the shorter ones scrape the walls more often
constexpr double kSteepest = 0.9;       // the slope at which waves break
constexpr double kFlat = 0.02;          // px
constexpr double kFastestPush = 600;    // px/s
constexpr double kLongestDrip = 40;     // px/s; a drop makes no faster dip
constexpr double kFoamKept = 1 - 0.8 * kTick;
constexpr double kFoamPopped = 0.2 * kTick;
constexpr double kFoamSpread = 0.1;  // share of the way to its neighbours, each tick

/// Calls `visit(index, cos(n π share))` for the first `count` waves, by Chebyshev's recurrence.
template <typename Visit>
void visit_cosines(double share, std::size_t count, Visit visit) {
  const double first = cos_sin(share / 2).x;
  double before = 1;
  double cosine = first;
  for (std::size_t i = 0; i < count; ++i) {
    visit(i, cosine);
    before = std::exchange(cosine, 2 * first * cosine - before);
  }
}

double wavenumber(std::size_t index, const Waterline& waterline) {
  return static_cast<double>(index + 1) * kPi / waterline.length();
}

}  // namespace

double Waterline::share_at(double x) const { return clamp((x - left) / max(length(), kShortest), 0, 1); }

void Slosh::calm(double speed) {
  *this = {};
  speed_ = speed;
}

bool Slosh::fade_foam() {
  bool any = false;
  float before = foam_[0];
  for (std::size_t i = 0; i < kFoamPoints; ++i) {
    const double beside = (std::exchange(before, foam_[i]) + foam_[std::min(i + 1, kFoamPoints - 1)]) / 2;
    foam_[i] = narrow(max(mix(foam_[i], beside, kFoamSpread) * kFoamKept - kFoamPopped, 0));
    any = any || foam_[i] > 0;
  }
  return any;
}

void Slosh::tick(const Waterline& waterline, const Liquor& liquor, double speed) {
  const double jolt = speed - speed_.value_or(speed);
  if (waterline.length() < kShortest || (!moving_ && jolt == 0)) return calm(speed);
  speed_ = speed;
  double height = 0;
  double steepness = 0;
  double wall_loss = 0;
  for (std::size_t i = 0; i < kWaves; ++i) {
    const double k = wavenumber(i, waterline);
    const double shoaling = tanh_of(k * waterline.depth);
    const double frequency = max(std::sqrt(liquor.gravity * k * shoaling), 1e-3);
    if (i == 0) wall_loss = kWallDamping * frequency;
    // A jolt tilts the level that the liquid would rest at, and a straight line is made of the odd waves.
    const double driven = speeds_[i] - (i % 2 == 0 ? 4 * shoaling * jolt / (k * waterline.length()) : 0);
    const double loss = wall_loss + liquor.damping + kRippleDamping * static_cast<double>(i) + liquor.viscosity * k * k;
    const Vec2 turned =
        rotate({heights_[i], driven / frequency}, cos_sin(-frequency * kTick / kTau)) * (1 / (1 + loss * kTick / 2));
    heights_[i] = narrow(turned.x);
    speeds_[i] = narrow(turned.y * frequency);
    height += length(turned);
    steepness += dot(turned, turned) * k * k;
  }
  // What is too steep, or too high for the liquid under it, breaks.
  const float kept = narrow(1 / max(max(std::sqrt(steepness) / kSteepest, height / (2 * waterline.depth + kFlat)), 1));
  for (std::size_t i = 0; i < kWaves; ++i) {
    heights_[i] *= kept;
    speeds_[i] *= kept;
  }
  moving_ = fade_foam() || height * kept > kFlat;
  if (!moving_) calm(speed);
}

void Slosh::take(const Waterline& waterline, const Disturbance& disturbance) {
  using Kind = Disturbance::Kind;
  const auto& [kind, place, radius, amount, cover] = disturbance;
  if (waterline.length() < kShortest || amount == 0) return;
  moving_ = true;
  const double share = waterline.share_at(place.x);
  if (kind == Kind::froth) {
    const double reach = max(radius / waterline.length(), 1.0 / kFoamPoints);
    for (std::size_t i = 0; i < kFoamPoints; ++i) {
      const double r = (static_cast<double>(i) / (kFoamPoints - 1) - share) / reach;
      foam_[i] = narrow(clamp(foam_[i] + amount * max(1 - r * r, 0), foam_[i], 1));
    }
    return;
  }
  const double reach = min(radius, waterline.length() / 4);
  const double push = cap(amount, kind == Kind::drip ? kLongestDrip : kFastestPush);
  // These are the transforms of a bell, and of a dip with a raised rim, as on a pool.
  visit_cosines(share, kWaves, [&](std::size_t i, double cosine) {
    const double bend = wavenumber(i, waterline) * reach * wavenumber(i, waterline) * reach;
    const double bell = 2 / waterline.length() * cosine * exp_minus(bend / 2);
    if (kind == Kind::heap) {
      heights_[i] = narrow(cap(heights_[i] - amount * bell, waterline.length()));
    } else {
      speeds_[i] = narrow(cap(speeds_[i] + push * std::sqrt(kTau) * reach * bend * bell, limits::kSplashSpeed));
    }
  });
}

void Slosh::spill(const Waterline& waterline, double area) {
  const double crest = std::abs(heights_[0]) * waterline.length() / kPi;
  const float kept = narrow(crest / (crest + area + kFlat));
  for (float& height : heights_) height *= kept;
}

double Slosh::dip_at(double share, double back, std::size_t waves) const {
  double dip = 0;
  if (moving_)
    visit_cosines(share, waves,
                  [&](std::size_t i, double cosine) { dip += (heights_[i] - back * kTick * speeds_[i]) * cosine; });
  return dip;
}

double Slosh::foam_at(double share) const {
  const double place = share * (kFoamPoints - 1);
  const auto left = static_cast<std::size_t>(floor_within(place, 0, kFoamPoints - 2));
  return mix(foam_[left], foam_[left + 1], place - static_cast<double>(left));
}

void Slosh::transfer(Archive& archive) {
  constexpr float kAny = 1e12F;
  archive.floats(heights_.data(), kWaves, -kAny, kAny);
  archive.floats(speeds_.data(), kWaves, -kAny, kAny);
  archive.floats(foam_.data(), kFoamPoints, 0, 1);
  bool known = speed_.has_value();
  double speed = speed_.value_or(0);
  archive.flag(known);
  archive.number(speed);
  speed_ = known ? std::optional(speed) : std::nullopt;
  archive.flag(moving_);
}

}  // namespace springwater
