#include "map/boundaries.hpp"

namespace springwater {
namespace {

/// It goes to 0 with either thickness, so a layer tapers to its front.
double harmonic_mean(double a, double b) { return a > 0 && b > 0 ? 2 * a * b / (a + b) : 0; }

}  // namespace

Boundaries::Boundaries(const Cave& cave, const Cell& top, const Strata& strata)
    : cave_(&cave), top_(&top), strata_(&strata) {
  for (std::size_t rank = 0; rank < cave.substances.count(); ++rank) {
    if (!strata.has(rank)) continue;
    lowest_ = std::min(lowest_, rank);
    highest_ = rank;
  }
  for (std::size_t rank = lowest_ + 1; rank <= highest_; ++rank) {
    const double height = strata.heights[rank];
    const double bed = strata.heights[0];
    const Knot own{height, top.level(), top.roofed() ? 0 : (height - bed) / max(top.level() - bed, Cell::kBrim)};
    curves_[rank] = {{knot_at(kLeft, rank, own), own, knot_at(kRight, rank, own)},
                     {sheet_at(kLeft, rank), sheet_at(kRight, rank)}};
  }
}

/// Both cells work out the same knot for the side between them.
Boundaries::Knot Boundaries::knot_at(Side side, std::size_t rank, const Knot& own) const {
  const Cell* cell = &Cave::bottom_of(*top_);
  while (cell < top_ && cell->ceiling <= own.height) ++cell;
  Cell* const beside = cave_->layout().flows ? cave_->open_beside(*cell, side, own.height) : nullptr;
  if (beside == nullptr || !cave_->wet(*beside)) return own;
  const Cell& other = cave_->surface_of(*beside);
  const double height = strata_under(*cave_, other).heights[rank];
  const Range near = Cave::bed_and_roof(*top_, top_->edge(side));
  const Range far = Cave::bed_and_roof(other, other.edge(opposite(side)));
  const Range opening{max(near.min, far.min), min(near.max, far.max)};
  const Range tops{min(own.level, opening.max), min(other.level(), opening.max)};
  if (tops.max <= opening.min) return own;
  const double under = harmonic_mean(own.height - opening.min, min(height, opening.max) - opening.min);
  const double over = harmonic_mean(tops.min - own.height, tops.max - max(height, opening.min));
  if (under + over == 0) return own;
  const double share = under / (under + over);
  const double level = mix(tops.min, tops.max, 0.5);
  const bool is_free = max(own.level, other.level()) < opening.max;
  return {mix(opening.min, level, share), is_free ? level : own.level, is_free ? share : 0};
}

double Boundaries::sheet_at(Side side, std::size_t rank) const {
  const Cell& bottom = Cave::bottom_of(*top_);
  Cell* const next = bottom.contour ? along_ground(*cave_, bottom, side) : nullptr;
  if (next == nullptr) return 0;
  const Strata other = strata_under(*cave_, cave_->surface_of(*next));
  const double ground = opening(bottom, *next, side).min;
  const auto [low, high] = std::minmax(strata_->heights[rank], other.heights[rank]);
  if (low >= ground || high <= ground) return 0;
  return min(min(strata_->area_under(rank) / bottom.width(), other.area_under(rank) / next->width()), high - ground);
}

Boundaries::Ys Boundaries::at(double x, const Surface::Ys& surface) const {
  const double share = clamp((x - top_->edge(kLeft)) / top_->width(), 0, 1);
  const double top = min(surface.top(), surface.bed);
  Ys ys{};
  for (std::size_t rank = 0; rank < ys.size(); ++rank) {
    ys[rank] = rank <= lowest_ ? surface.bed : top;
    if (rank <= lowest_ || rank > highest_) continue;
    const Curve& curve = curves_[rank];
    const auto along = [&](double Knot::* field) {
      const auto& [left, middle, right] = curve.knots;
      return mix(mix(left.*field, middle.*field, share), mix(middle.*field, right.*field, share), share);
    };
    const double ripple = surface.pond - cave_->y_of(along(&Knot::level));
    const double pond = cave_->y_of(along(&Knot::height)) + along(&Knot::share) * ripple;
    const double sheet = surface.bed - mix(curve.sheets[kLeft], curve.sheets[kRight], share) * cave_->layout().size;
    ys[rank] = clamp(min(pond, sheet), top, ys[rank - 1]);
  }
  return ys;
}

}  // namespace springwater
