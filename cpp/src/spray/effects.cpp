#include "spray/effects.hpp"

namespace springwater {
namespace {

constexpr double kChurn = 0.12;       // share of a stream's momentum that dents the surface; the rest goes deep
constexpr double kHardestChurn = 60;  // px/s a tick
constexpr double kChurnRadius = 7;    // px, and the root of a parcel's area besides
constexpr double kSpread = 5;         // a stream splays as it lands, and would otherwise stand on a spike
constexpr Range kUnevenness{0, 2};
constexpr double kFrothSpeed = 400;  // px/s of fall at which a stream froths in full
constexpr double kFrothArea = 10;    // px² a tick, likewise
constexpr double kFoamPerTick = 0.25;
constexpr double kDropsPerTick = 0.6;
constexpr double kRebound = 0.4;  // share of its speed at which drops leap back
constexpr double kBubblesPerTick = 0.7;

}  // namespace

void Effects::seed(std::uint32_t seed) {
  Spray::seed(seed);
  bubbles.seed(seed + 2);
  churn_ = Random(seed + 3);
}

void Effects::emit(const Emission& emission) {
  if (emission.kind == Emission::Kind::bubbles) return bubbles.release(emission);
  Spray::emit(emission);
}

void Effects::land(const Parcel& parcel, Liquid& liquid, bool froths) {
  const Environment& environment = liquid.environment();
  if (!environment.spans(parcel.x)) return;
  const double y = liquid.column_at({parcel.x, parcel.y}).surface;
  liquid.pour({parcel.x, y}, parcel.area, kSpread);
  if (parcel.area <= 0) return;
  const double radius = kChurnRadius + std::sqrt(parcel.area);
  const Vec2 place{clamp(parcel.x + churn_.between(-radius, radius) / 2, environment.left, environment.right), y};
  const double push = kChurn * parcel.vy * parcel.area / (radius * radius) * churn_.within(kUnevenness);
  liquid.take({Disturbance::Kind::push, place, radius, cap(push, kHardestChurn)});
  if (!froths) return;
  const double froth = clamp(parcel.vy / kFrothSpeed, 0, 1) * min(parcel.area / kFrothArea, 1);
  liquid.take({Disturbance::Kind::froth, place, 2 * radius, kFoamPerTick * froth});
  emit({Emission::Kind::fan, place, {0, -kRebound * parcel.vy}, 0.8, kDropsPerTick * froth});
  emit({Emission::Kind::bubbles,
        {place.x, y + radius / 2},
        {parcel.vx, parcel.vy},
        radius / 2,
        kBubblesPerTick * froth});
}

void Effects::tick(const Options& options, Liquid& liquid) {
  streams.tick(liquid, [&](const Parcel& parcel) { land(parcel, liquid, options.spray); });
  Spray::tick(options, liquid);
  if (!bubbles.all().empty()) bubbles.tick(liquid);
}

bool Effects::at_rest(const Options& options, const Liquid& liquid) const {
  return Spray::at_rest(options, liquid) && bubbles.all().empty() && !streams.running(liquid);
}

void Effects::clear() {
  Spray::clear();
  bubbles.clear();
  streams.clear();
}

double Effects::falling(const Environment& environment) const {
  double area = 0;
  for (const Parcel& parcel : streams.parcels()) area += environment.spans(parcel.x) ? parcel.area : 0;
  return environment.keeps_volume ? area : 0;
}

void Effects::transfer(Archive& archive) {
  transfer_droplets(archive);
  bubbles.transfer(archive);
  const Archive::Section section(archive, "STRM");
  streams.transfer(archive);
  churn_.transfer(archive);
}

}  // namespace springwater
