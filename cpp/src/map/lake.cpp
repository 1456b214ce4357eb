#include "map/lake.hpp"

#include "map/pockets.hpp"
#include "map/stagnation.hpp"
#include "map/strata.hpp"
#include "map/surface.hpp"

namespace springwater {
namespace {

// A film clings. Water starts over a sill at the first of these px, and stops at the second, so that no ledge drips for
// ever.
constexpr double kStarts = 0.9 * kFilm;
constexpr double kStops = 0.4 * kFilm;

constexpr double kThinSheet = 0.75;       // a thinner one falls into a shaft, and does not close over its mouth
constexpr double kThickestFall = 1.5;     // a sheet up to this thick leaps even a low step
constexpr double kUnseenFall = 8;         // px; on large tiles too, a longer fall must be seen in the air
constexpr double kShortestRun = 1. / 16;  // the water of a narrower cell has the inertia of this width

bool in_air(Cell& cell) { return cell.grate && (cell.below() == nullptr || !cell.below()->full()); }

/// Whether water stands right under a cell's grate, and so may well up through it in this tick.
bool is_brimming(Cell& cell) { return cell.below() != nullptr && cell.below()->full(); }

/// Where the speed through the face between two cells is stored. Null while the cell that keeps it sleeps.
float* kept_speed_of(Cell& cell, Cell& other, Side side) {
  const bool keeps = side == kDown || keeps_speed(cell, other, side);
  Stir* const stir = (keeps ? cell : other).motion;
  return stir != nullptr ? &stir->speed[keeps ? side : opposite(side)] : nullptr;
}

}  // namespace

bool Lake::reserve(std::size_t cells) { return sites.reserve(cells) && faces.reserve(kFacesPerCell * cells); }

/// Adds a cell to the lake. Returns its index, or `kAir` if it cannot be stepped with this lake.
int Lake::join(Cell& cell) {
  if (cell.node >= 0) return holds(cell) ? cell.node : Face::kAir;
  cave_->stir(cell);
  if (!cell.awake() || !sites.append({&cell, cell.level()})) return Face::kAir;
  cell.node = static_cast<int>(sites.size()) - 1;
  return cell.node;
}

/// Whether water that stands this high over a sill passes it.
bool Lake::runs(double height, float* kept_speed) const {
  if (height * cave_->layout().size > (kept_speed == nullptr || *kept_speed == 0 ? kStarts : kStops)) return true;
  if (kept_speed != nullptr) *kept_speed = 0;
  return false;
}

/// The same at a brink. A thick liquid stands there in a lip, where it would fall too thinly to be seen.
bool Lake::leaps(const Cell& cell, double sill, float* kept_speed) const {
  return runs(cell.level() - sill - top_substance(*cave_, cell).lip / cave_->layout().size, kept_speed);
}

void Lake::add_fall(int index, Cell* other, Side side, Range opening, float& kept_speed) {
  const auto [sill, lintel] = opening;
  // Nothing clings to a grate.
  if (!cave_->layout().flows || (side != kDown && !leaps(*site(index).cell, sill, &kept_speed))) return;
  // A wall of water that is far taller than its step goes down that as one front, with no air under it.
  const double level = site(index).cell->level();
  const double wall = side != kDown && level < lintel ? level - sill - kThickestFall : 0;
  const bool lands = other != nullptr && !in_air(*other) &&
                     sill - other->level() < max(min(kShortFall, kUnseenFall / cave_->layout().size), wall);
  const double roof = other == nullptr || side == kDown ? lintel : other->roof_at(opposite(side));
  static_cast<void>(
      faces.append({index, Face::kAir, side, &kept_speed, sill, lintel, max(kept_speed * outward(side), 0),
                    lands ? other : nullptr, roof, side == kDown ? 1 : max(site(index).cell->width(), kShortestRun)}));
}

void Lake::add_link(Cell& from, Cell& to, Side side, Range opening) {
  const int first = join(from);
  const int second = join(to);
  if (first == Face::kAir || second == Face::kAir) return;
  float* const kept_speed = kept_speed_of(from, to, side);
  static_cast<void>(
      faces.append({first, second, side, kept_speed, opening.min, opening.max, *kept_speed * outward(side), nullptr, 0,
                    side == kDown ? 1 : max((from.width() + to.width()) / 2, kShortestRun)}));
}

/// A link is made from whichever of its cells comes first, and a fall from the cell that it leaves.
void Lake::meet_beside(int index, Cell& other, Side side) {
  Cell& cell = *site(index).cell;
  const Range heights = opening(cell, other, side);
  const double sill = heights.min;
  if (other.stagnant && stays_stagnant(other, cell, heights.max) && lie_alike(*cave_, cell, other, heights)) return;
  if (cell.pressure != other.pressure) vent_between(*cave_, cell, other);
  const auto falls = [&](Cell& from, Cell& to, Side way) {
    if (to.level() < sill) return !is_chute(from, to, way);
    return to.grate && !cave_->wet(to) && in_air(to) && from.level() - sill < kThinSheet && from.level() > sill &&
           !in_air(from);
  };
  if (falls(cell, other, side)) {
    if (!keeps_speed(cell, other, side) && leaps(cell, sill, kept_speed_of(cell, other, side))) cave_->wake(other);
    if (float* const kept_speed = kept_speed_of(cell, other, side)) add_fall(index, &other, side, heights, *kept_speed);
    return;
  }
  float* const kept_speed = kept_speed_of(cell, other, side);
  if (falls(other, cell, opposite(side))) {
    // The water here may have dropped away from under a neighbour that sleeps.
    if (!other.flowing() && other.node < 0 && cave_->layout().flows && leaps(other, sill, kept_speed))
      cave_->wake(other);
    return;
  }
  if (other.node >= 0 && other.node < index) return;
  const bool brims = (cell.floor == sill && is_brimming(cell)) || (other.floor == sill && is_brimming(other));
  if (brims || runs(max(cell.level(), other.level()) - sill, kept_speed)) add_link(cell, other, side, heights);
}

/// Makes the face at the grate under `upper`. `index` is whichever of its two cells is being visited.
void Lake::meet_below(Cell& upper, int index) {
  Cell* const lower = upper.below();
  const bool from_above = site(index).cell == &upper;
  const Range heights{upper.floor, upper.floor};
  if (lower != nullptr && lower->pressure != upper.pressure) vent_between(*cave_, upper, *lower);
  if (lower == nullptr || !lower->full()) {
    if (from_above) add_fall(index, lower, kDown, heights, upper.motion->speed[kDown]);
    if (!from_above && !upper.flowing() && cave_->layout().flows && runs(upper.mean_depth(), nullptr))
      cave_->wake(upper);
    return;
  }
  const int other = from_above ? lower->node : upper.node;
  if (other < 0 || other > index) add_link(upper, *lower, kDown, heights);
}

void Lake::begin(Cave& cave, Cell& seed) {
  cave_ = &cave;
  sites.clear();
  faces.clear();
  static_cast<void>(join(seed));
}

void Lake::gather(Cave& cave, Cell& seed) {
  begin(cave, seed);
  for (int index = 0; static_cast<std::size_t>(index) < sites.size(); ++index) {
    Cell& cell = *site(index).cell;
    for (const Side side : {kLeft, kRight}) {
      cave.visit_beside(cell, side, [&](Cell& other) { meet_beside(index, other, side); });
      if (cave.is_brink(cell, side))
        add_fall(index, nullptr, side, {cell.sill(side), cell.lintel(side)}, cell.motion->speed[side]);
    }
    if (cell.grate) meet_below(cell, index);
    if (cell.under_grate()) meet_below(cell.above(), index);
    cell.stagnant = false;
  }
}

void Lake::gather_surface(Cave& cave, Cell& seed) {
  begin(cave, seed);
  for (const Side side : {kLeft, kRight}) {
    Cell* cell = has_surface(cave, seed) ? along_surface(cave, seed, side) : nullptr;
    while (cell != nullptr && cell->node < 0 && join(*cell) != Face::kAir) cell = along_surface(cave, *cell, side);
  }
}

}  // namespace springwater
