#include "pool/craters.hpp"

#include <span>

namespace springwater {
namespace {

constexpr double kCraterDepth = 0.62;  // share of a body's speed that the water takes
constexpr double kCraterWidth = 1.7;   // radii
constexpr double kWideCrater = 150;    // px at which a crater is √2 gentler, or it would be deeper than its body
constexpr double kHardStrike = 3000;   // px/s at which half of a strike goes into spray and noise, not the crater

/// px/s that the water at `index` already has along `sign`, with its height counted as the speed that dug it.
double head_start(const Profile& profile, double index, double sign, double crater) {
  const double speed = max(0, sign * profile.interpolate(profile.nodes->v, index));
  const double dug = max(0, sign * profile.hollow(index, 2 * crater));
  return std::sqrt(speed * speed + profile.basin->gravity * dug * dug / max(crater, profile.nodes->spacing));
}

}  // namespace

bool Craters::add(const Strike& strike) {
  for (Strike& other : std::span(strikes_).first(count_)) {
    if (other.speed * strike.speed < 0 || std::abs(other.x - strike.x) > max(other.radius, strike.radius)) continue;
    const double radius = length({other.radius, strike.radius});
    const double share = strike.radius * strike.radius / max(radius * radius, 1e-30);
    other = {mix(other.x, strike.x, share), mix(other.speed, strike.speed, share), radius};
    return true;
  }
  if (count_ == strikes_.size()) return false;
  strikes_[count_++] = strike;
  return true;
}

void Craters::transfer(Archive& archive) {
  count_ = archive.length(count_, strikes_.size());
  for (auto& [x, speed, radius] : std::span(strikes_).first(count_)) {
    archive.number(x);
    archive.number(speed);
    archive.number(radius, 0, Archive::kLargest);
  }
}

Strike calm_crater_of(const Strike& strike, double spacing, Impact impact) {
  const auto [x, speed, radius] = strike;
  const bool kick = impact == Impact::kick;
  const double crater = kCraterWidth * radius;
  // The grid widens a small crater, so it is made that much gentler. So is a very wide one.
  const double gentler = min(1, crater / (kNarrowestSplash * spacing)) / std::sqrt(1 + crater / kWideCrater);
  return {x, (kick ? 1 : kCraterDepth * gentler) * std::abs(speed) / (1 + std::abs(speed) / kHardStrike), crater};
}

Push crater_of(const Strike& strike, const Profile& profile, Impact impact) {
  const auto [x, full, crater] = calm_crater_of(strike, profile.nodes->spacing, impact);
  const double sign = sign_of(strike.speed);
  const double index = profile.index_at(x);
  return {index, sign * max(full - head_start(profile, index, sign, crater), 0), impact == Impact::kick ? 0 : crater};
}

}  // namespace springwater
