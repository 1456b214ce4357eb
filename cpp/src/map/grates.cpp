#include "map/grates.hpp"

#include "base/sort.hpp"
#include "map/casting.hpp"

namespace springwater {
namespace {

constexpr double kLeastShaft = 1.75;    // the depth under a throat
constexpr double kLeastOpening = 0.75;  // by which a throat has room over it, and grows wider to one side
constexpr double kLeastAir = 0.25;      // water that flows drops at once through less
constexpr double kGrateLattice = 1024;  // places for a grate in a tile, all of which a float holds exactly
constexpr double kLeastCell = 1e-4;

/// How far it is from a place to the ground on one side, or to a closed edge. Over `kWidestThroat` if it is farther.
double room_beside(const Cave& cave, Vec2 place, Side side) {
  constexpr double kFar = kWidestThroat + 1;
  const std::optional<Impingement> hit = cast_through(cave, place, place + Vec2{outward(side) * kFar, 0});
  const double edge = side == kLeft ? place.x : cave.layout().columns - place.x;
  return min(hit ? hit->share * kFar : kFar, cave.layout().open_edges ? kFar : edge);
}

/// A quick test on whole tiles, which most of a map fails.
bool may_be_throat(const Cave& cave, int column, int height) {
  const auto wall = [&](int at) {
    return cave.spans(at) ? cave.rock(at, height - 1) != Cave::Rock::none : !cave.layout().open_edges;
  };
  if (wall(column)) return true;
  int left = column - 1;
  int right = column + 1;
  while (right - left <= kWidestThroat + 1 && !wall(left)) --left;
  while (right - left <= kWidestThroat + 1 && !wall(right)) ++right;
  return right - left <= kWidestThroat + 1 &&
         (cave.rock(left, height) != Cave::Rock::all || cave.rock(right, height) != Cave::Rock::all);
}

}  // namespace

bool is_throat(const Cave& cave, int column, const Gap& gap, int height) {
  if (!may_be_throat(cave, column, height)) return false;
  const double middle = (gap.left() + gap.right()) / 2;
  const auto [floor, roof] = gap.at(middle);
  if (floor > height - kLeastShaft || roof < height + kLeastOpening) return false;
  const Vec2 under{column + middle, height - 0.5};
  const Vec2 over{column + middle, height + 0.5};
  const Range room{room_beside(cave, under, kLeft), room_beside(cave, under, kRight)};
  if (room.min + room.max > kWidestThroat + Cell::kBrim) return false;
  const Range gain{room_beside(cave, over, kLeft) - room.min, room_beside(cave, over, kRight) - room.max};
  // A shaft that slants gains on one side what it loses on the other, and is no throat. A stair of whole tiles is.
  return (gap.is_plain() ? max(gain.min, gain.max) : gain.min + gain.max) > kLeastOpening;
}

void Cutter::begin(const Gap& gap) {
  gap_ = gap;
  grates_.clear();
  bands_.clear();
  whole_ = true;
}

void Cutter::add_grate(double height) { cut_at(height, kLeastAir); }

void Cutter::add_water(const Band& band) { whole_ = bands_.append(band) && whole_; }

void Cutter::cut_at(double height, double clearance) {
  const float grate = narrow(std::floor(height * kGrateLattice + 0.5) / kGrateLattice);
  if (!grates_.reserve(grates_.size() + 1)) whole_ = false;
  if (!whole_) return;
  float* const next = std::ranges::lower_bound(grates_, grate);
  const Range room{next > grates_.begin() ? next[-1] : gap_.heights().min,
                   next < grates_.end() ? *next : gap_.heights().max};
  const double under = gap_.area_under(grate);
  if (min(grate - room.min, room.max - grate) >= clearance &&
      min(under - gap_.area_under(room.min), gap_.area_under(room.max) - under) > kLeastCell)
    grates_.insert(next, grate);
}

/// Bands that were side by side become one. With `layered` so do those that touch, which are then put in order.
void Cutter::merge_bands(bool layered) {
  sort_by(bands_, [](const Band& band) { return std::array{band.low, band.high, band.area}; });
  std::size_t kept = 0;
  for (const Band& band : bands_) {
    if (kept == 0 || band.low > bands_[kept - 1].high + (layered ? Cell::kBrim : -Cell::kBrim)) {
      bands_[kept++] = band;
    } else {
      Band& last = bands_[kept - 1];
      last.high = max(last.high, band.high);
      last.area += band.area;
      last.makeup.add(band.makeup.of(band.area));
    }
  }
  bands_.shrink(kept);
}

/// Rests each band on what is under it. Its `low` and `high` become the gap's area under its underside and its top.
void Cutter::stack_bands(bool flows) {
  double filled = 0;
  for (Band& band : bands_) {
    const double wanted = min(gap_.area_under(band.high) - band.area, gap_.area_under(band.low));
    const double least_air = (flows ? kLeastAir : 1 / kGrateLattice) * (gap_.right() - gap_.left());
    const bool hangs = wanted - filled > least_air;
    if (hangs) cut_at(gap_.level_of(wanted), flows ? kLeastAir / 2 : 0);
    // It rests on the highest grate that is not above it, or on the water there.
    for (const float grate : grates_) {
      const double under = gap_.area_under(grate);
      if (under <= wanted + (hangs ? least_air : Cell::kBrim)) filled = max(filled, under);
    }
    band = {filled, filled + band.area, band.area, band.makeup};
    filled = band.high;
  }
}

bool Cutter::finish(const Cave& cave, List<Cell>& cells) {
  merge_bands(cave.substances.several());
  stack_bands(cave.layout().flows);
  const Range heights = gap_.heights();
  if (!whole_ || !grates_.append(narrow(heights.max)) || !cells.reserve(cells.size() + grates_.size())) return false;
  float floor = narrow(heights.min);
  for (const float ceiling : grates_) {
    Cell cell;
    if (!cell.shape(gap_, floor, ceiling, cave.substances.several())) return false;
    const Range room{gap_.area_under(floor), cell.under_grate() ? gap_.area_under(ceiling) : 1e300};
    double area = 0;
    for (const Band& band : bands_) {
      area += max(min(band.high, room.max) - max(band.low, room.min), 0);
      if (cell.layers)
        cell.layers->makeup.add(
            cave.substances.slice(band.makeup.of(band.area), {room.min - band.low, room.max - band.low}));
    }
    cell.set_area(area);
    cell.head = narrow(cell.level());
    cells.push(std::move(cell));
    floor = ceiling;
  }
  return true;
}

}  // namespace springwater
