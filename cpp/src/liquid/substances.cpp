#include "liquid/substances.hpp"

namespace springwater {
namespace {

/// Makes a part of some volumes sum to `area`, with the liquid of which it has most.
Volumes made_up(Volumes part, double area, const Volumes& whole) {
  part[(part.total() > 0 ? part : whole).most()] += area - part.total();
  return part;
}

}  // namespace

void Substances::set(std::span<const Substance> all) {
  *this = {};
  count_ = all.size();
  any_viscous_ = std::ranges::any_of(all, [](const Substance& each) { return each.thickness > 0; });
  std::ranges::copy(all, all_.begin());
  for (std::size_t i = 0; i < count_; ++i) {
    for (std::size_t j = 0; j < count_; ++j)
      ranks_[i] += all[j].density > all[i].density || (all[j].density == all[i].density && j < i) ? 1 : 0;
    order_[ranks_[i]] = static_cast<LiquidId>(i);
  }
}

Substance Substances::mean_of(const Volumes& volumes) const {
  const Volumes weights = present(volumes);
  if (weights.total() <= 0) return all_[kWater];
  Substance mean{0, 0, 0};
  for (std::size_t i = 0; i < all_.size(); ++i) {
    const double share = weights.areas[i] / weights.total();
    mean = {mean.density + share * all_[i].density, mean.drag + share * all_[i].drag,
            mean.thickness + share * all_[i].thickness};
  }
  return mean;
}

Volumes Substances::slice(const Volumes& volumes, Range areas) const {
  Volumes part;
  double under = 0;
  for (const LiquidId liquid : order()) {
    const double over = under + max(volumes[liquid], 0);
    part[liquid] = max(min(over, areas.max) - max(under, areas.min), 0);
    under = over;
  }
  return part;
}

Volumes Substances::from_top(const Volumes& volumes, double area) const {
  const double whole = present(volumes).total();
  return made_up(slice(volumes, {whole - area, whole}), area, volumes);
}

Volumes Substances::from_bottom(const Volumes& volumes, double area) const {
  return made_up(slice(volumes, {0, area}), area, volumes);
}

}  // namespace springwater
