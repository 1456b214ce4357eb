#include "pool/displacement.hpp"

#include "base/math.hpp"
#include "base/simd.hpp"

namespace springwater {
namespace {

constexpr double kNarrowestTent = 2.5;  // spacings each side; a narrower one would raise single nodes

}  // namespace

double Displacement::half_width(const Nodes& nodes, double reach) { return max(reach / nodes.spacing, kNarrowestTent); }

void Displacement::add(const Nodes& nodes, NodeRange lake, double index, double half, double area, double covered) {
  const int last = floor_within(index + half, lake.first, lake.last);
  const int first = floor_within(index - half + 1, lake.first, last);
  const double steepness = 1 / (half * half * nodes.spacing);
  for (int i = first; i <= last; ++i) {
    const double tent = max(0, half - std::abs(i - index)) * steepness;
    lift_[i] += narrow(area * tent);
    crowding_[i] += narrow(covered * tent);
  }
  pending_ = true;
}

const float* Displacement::lift(const Nodes& nodes) {
  // Bodies may overlap. Summed in full, a pile of them would shake the water it floats on for ever.
  for (int i = 0; i < nodes.count; i += 4) store(lift_ + i, load(lift_ + i) / max(load(crowding_ + i), splat(1)));
  return lift_;
}

void Displacement::transfer(Archive& archive, const Nodes& nodes) {
  constexpr float kAny = 1e20F;
  archive.flag(pending_);
  for (float* values : {lift_, crowding_}) archive.floats(values, static_cast<std::size_t>(nodes.count), -kAny, kAny);
}

void Displacement::apply(const Nodes& nodes) {
  const float* const lifts = lift(nodes);
  const int last = nodes.count - 1;
  F4 sum{};
  for (int i = 0; i <= last; i += 4) sum += load(lifts + i);
  // The mean is taken back out, which holds the rest level.
  const float total = sum[0] + sum[1] + sum[2] + sum[3] - (lift_[0] + lift_[last]) / 2;
  const float mean = total / static_cast<float>(last);
  for (int i = 0; i <= last; ++i) nodes.y[i] = narrow(cap(nodes.y[i] + (mean - lift_[i]), limits::kWaveHeight));
  clear();
}

void Displacement::clear() {
  std::ranges::fill(storage_, 0.0F);
  pending_ = false;
}

}  // namespace springwater
