#include "map/surface.hpp"

#include "map/strata.hpp"

namespace springwater {
namespace {

constexpr double kProbe = 1e-4;     // tiles under a surface, or over a dry floor, at which to look sideways
constexpr double kTallestStep = 2;  // tiles; levels that differ by more are separate surfaces
constexpr double kGentle = 0.5;     // tiles of a rise that bend the whole cell; any more bends only its edge, as a nose
constexpr double kAtBrink = 0.7;    // share of its depth that water has left where it falls
constexpr double kAtThickBrink = 0.2;
constexpr double kDrowned = 0.25;    // tiles of pond over a sheet's bed, under which nothing is left of the sheet
constexpr double kWidestOutlet = 3;  // times its mean depth that a sheet may be thick where it leaves a tunnel
constexpr double kLeastDrop = 0.1;   // tiles between two levels at which water on nearly level ground runs as a sheet

/// What a cell's water rests on at one side.
double bed_at(const Cell& cell, Side side) { return Cave::bed_and_roof(cell, cell.edge(side)).min; }

/// The share of the way from a cell's level to its neighbour's at which the two meet. A thick liquid ends in a nose,
/// and does not draw a runny one up its side.
double share_towards(const Cave& cave, const Cell& cell, const Cell& other) {
  if (!cell.layers || !cave.substances.any_viscous()) return cell.width() / (cell.width() + other.width());
  const double own = cell.width() * top_substance(cave, other).runniness();
  return own / (own + other.width() * top_substance(cave, cell).runniness());
}

bool goes_on(const Cave& cave, const Cell& cell, const Cell& other, Side side) {
  return cave.wet(other) && !other.roofed() && other.level() > bed_at(cell, side) &&
         other.level() <= other.roof_at(opposite(side)) && std::abs(other.level() - cell.level()) < kTallestStep;
}

}  // namespace

Cell* level_with(const Cave& cave, const Cell& cell, Side side) {
  const double probe = cell.level() + (cell.level() - cell.floor > kProbe ? -kProbe : kProbe);
  Cell* const found = cave.open_beside(cell, side, probe);
  return found != nullptr ? &cave.surface_of(*found) : nullptr;
}

Cell* along_surface(const Cave& cave, const Cell& cell, Side side) {
  Cell* const other = level_with(cave, cell, side);
  return other != nullptr && goes_on(cave, cell, *other, side) ? other : nullptr;
}

Cell* along_ground(const Cave& cave, const Cell& cell, Side side) {
  Cell* found = nullptr;
  cave.visit_beside(cell, side, [&](Cell& other) {
    if (is_chute(cell, other, side) && is_chute(other, cell, opposite(side))) found = &other;
  });
  return found;
}

/// Both cells work out the same height for the edge between them.
Surface::Edge Surface::edge_on_ground(const Cell& next, Side side) const {
  const Cell& cell = *cell_;
  const double level = level_of(cell);
  const double ground = opening(cell, next, side).min;
  const Range levels{min(level, level_of(next)), max(level, level_of(next))};
  // Water at rest is no sheet, and one that is as steep as its bed is all sheet.
  const double running = min(2 * (levels.max - levels.min) / max(std::abs(cell.floor - next.floor), kLeastDrop), 1);
  const double over = levels.max - ground;
  const Cell& upper = std::pair{cell.floor, level} > std::pair{next.floor, level_of(next)} ? cell : next;
  const Cell& lower = &upper == &cell ? next : cell;
  // It thins to nothing at its front, and a lake draws down to it at the top of its slope.
  const double ahead =
      min(lower.level() - lower.floor, upper.floor_top() > ground ? 1e9 : kAtBrink * upper.mean_depth());
  const double sheet = over * cave_->layout().size < kFilm ? 0 : running * min(min(upper.mean_depth(), ahead), over);
  const double drowned = clamp((levels.min - ground) / kDrowned, 0, 1);
  const double between = mix(level, level_of(next), share_towards(*cave_, cell, next));
  const double shared = max(levels.min, mix(ground + sheet, between, drowned));
  const bool reaches = level >= ground || (sheet > 0 && !cell.contour);
  return {reaches ? shared : level, sheet > 0 ? (ground - cell.sill(side) + sheet) * (1 - drowned) : 0};
}

Surface::Edge Surface::edge_towards(const Cell& other, Side side) const {
  const Cell& cell = *cell_;
  const double level = level_of(cell);
  const double bed = bed_at(cell, side);
  if (other.level() < bed) {
    const bool slopes = level < cell.floor_top() && (level - bed) * cave_->layout().size >= kFilm;
    const double left = mix(kAtThickBrink, kAtBrink, top_substance(*cave_, cell).runniness());
    const double depth = min(left * (level - bed), cell.contour ? cell.mean_depth() : level - bed);
    return {bed + depth, slopes ? depth : 0};
  }
  const double sill = max(bed, other.sill(opposite(side)));
  const double roof = other.roof_at(opposite(side));
  const double beyond = other.roofed() ? roof : min(level_of(other), roof);
  const double edge = cave_->wet(other) ? mix(level, beyond, share_towards(*cave_, cell, other)) : sill;
  return {clamp(edge, min(sill, level), max(roof, level))};
}

void Surface::bend(Side side, const Cell* other) {
  const Cave& cave = *cave_;
  const Cell& cell = *cell_;
  const double level = level_of(cell);
  const bool is_level = !cell.contour && other != nullptr && !other->contour && other->floor == cell.floor;
  const Cell* const next = is_level ? nullptr : along_ground(cave, cell, side);
  const bool on_ground = next != nullptr && !next->full() && (other == nullptr || other == next) &&
                         max(cell.level(), next->level()) < opening(cell, *next, side).max;
  if (!on_ground && next != nullptr && cell.contour && next->level() > cell.level() &&
      cell.level() < cell.floor_top()) {
    // It comes out from under a roof, and narrows from the height of that opening.
    const auto [sill, lintel] = opening(cell, *next, side);
    sheets_[side] = clamp(min(next->level(), lintel) - sill, 0, kWidestOutlet * cell.mean_depth()) * cave.layout().size;
  }
  if (!on_ground && other == nullptr) return;
  const Edge edge = on_ground ? edge_on_ground(*next, side) : edge_towards(*other, side);
  // The face of a roller is one curve, however steep.
  const double gentle = is_level && goes_on(cave, cell, *other, side) ? kTallestStep / 2 : kGentle;
  const double rise = cap(edge.level - level, max(gentle, cell.floor_top() - cell.floor));
  levels_[side == kLeft ? 0 : 2] = cave.y_of(level + rise);
  noses_[side] = (rise - (edge.level - level)) * cave.layout().size;
  if (cell.contour) sheets_[side] = max(sheets_[side], edge.sheet * cave.layout().size);
}

Surface::Surface(const Cave& cave, const LakeSwell& swell, Cell& cell, double back)
    : cave_(&cave), swell_(&swell), cell_(&cell), back_(back) {
  const auto dip_of = [&](const Cell& each, std::size_t node) {
    return each.stir().dip[node] - back * kTick * each.stir().dip_speed[node];
  };
  const double level = cell.roofed() ? cell.roof : level_of(cell);
  levels_.fill(cave.y_of(level));
  if (cell.roofed()) return;
  for (std::size_t node = 0; node < Stir::kNodes; ++node) dips_[node + 1] = dip_of(cell, node);
  dips_.front() = dips_[1];
  dips_.back() = dips_[Stir::kNodes];

  const double exposure = swell.exposure(cave, cell);
  for (const Side side : {kLeft, kRight}) {
    Cell* const other = level_with(cave, cell, side);
    const bool joined = other != nullptr && goes_on(cave, cell, *other, side);
    if (joined && other->column != cell.column)
      (side == kLeft ? dips_.front() : dips_.back()) = dip_of(*other, side == kLeft ? Stir::kNodes - 1 : 0);
    swells_[side] = joined ? min(exposure, swell.exposure(cave, *other)) : exposure;
    // Water that does not flow keeps its vertical sides.
    if (cave.layout().flows) bend(side, other);
  }
  // A sheet keeps its thickness until it plunges into a pond.
  const Side low = cell.sill(kLeft) < cell.sill(kRight) ? kLeft : kRight;
  const double pond = cave.y_of(cell.sill(low)) - levels_[low == kLeft ? 0 : 2] - noses_[low];
  sheets_[low] = max(sheets_[low], min(sheets_[opposite(low)], pond));
}

Surface::Ys Surface::at(double x) const {
  const double share = clamp((x - cell_->edge(kLeft)) / cell_->width(), 0, 1);
  const double out = std::abs(2 * share - 1);
  const double level = mix(mix(levels_[0], levels_[1], share), mix(levels_[1], levels_[2], share), share) +
                       noses_[share < 0.5 ? kLeft : kRight] * out * out * out;
  const double place = x * Stir::kNodes + 0.5;
  const auto node = static_cast<std::size_t>(floor_within(place, 0, Stir::kNodes));
  const double ripple = mix(dips_[node], dips_[node + 1], place - static_cast<double>(node));
  const double exposure = mix(swells_[kLeft], swells_[kRight], share);
  const double swell = exposure > 0 ? exposure * swell_->at((cell_->column + x) * cave_->layout().size, back_) : 0;
  const auto [bed, roof] = Cave::bed_and_roof(*cell_, x);
  return {cave_->y_of(roof), level + ripple + swell, cave_->y_of(bed) - mix(sheets_[kLeft], sheets_[kRight], share),
          cave_->y_of(bed)};
}

}  // namespace springwater
