#include "map/carving.hpp"

#include <algorithm>

#include "liquid/region.hpp"
#include "map/pockets.hpp"
#include "map/strata.hpp"

namespace springwater {
namespace {

constexpr double kThroatReach = 2;  // heights over and under a change at which a throat may come or go

bool is_over_or_under(const Cell& cell, const Cell& other) {
  return &cell != &other && cell.edge(kLeft) < other.edge(kRight) && cell.edge(kRight) > other.edge(kLeft);
}

}  // namespace

bool Carver::copy_gaps(const Cave::Stretch& stretch) {
  gaps_.clear();
  return std::ranges::all_of(cave_->cells(stretch),
                             [&](const Cell& cell) { return cell.is_stacked() || gaps_.add(cell.gap()); });
}

/// A cell's water is level from side to side. So a gap is parted at each corner of the spaces that are to be filled,
/// and the water then starts in their shape.
bool Carver::part_gaps(const Cave::Stretch& stretch) {
  gaps_.clear();
  for (const Cell& cell : cave_->cells(stretch)) {
    if (cell.is_stacked()) continue;
    const Gap gap = cell.gap();
    const std::span<const Section> own = gap.sections();
    part_.clear();
    if (!part_.reserve(own.size() + 2)) return false;
    part_.push(own[0]);
    for (std::size_t next = 1; next < own.size();) {
      const float corner = next_corner(gap, part_.back().x);
      const auto [floor, roof] = gap.at(corner);
      const bool parts = corner < own[next].x;
      part_.push(parts ? Section{corner, narrow(floor), narrow(roof)} : own[next++]);
      if (!parts && next < own.size()) continue;
      if (Gap(part_).area() > Cell::kBrim && !gaps_.add(Gap(part_))) return false;
      part_[0] = part_.back();
      part_.shrink(1);
    }
  }
  gaps_.sort();
  return true;
}

/// The x of the next corner of the spaces in a gap, or else 1.
float Carver::next_corner(const Gap& gap, float after) const {
  float next = 1;
  for (std::size_t i = 0; i < spaces_.size(); ++i) {
    const Gap space = spaces_[i];
    for (const auto& [x, floor, roof] : space.sections()) {
      if (x > after && x < next && gap.at(x).holds(mix(floor, roof, 0.5))) next = x;
    }
  }
  return next;
}

/// Adds the gaps of a stretch that lie over or under one to the new gaps, as they are.
bool Carver::keep_others(const Cave::Stretch& stretch, const Cell& only) {
  for (const Cell& cell : cave_->cells(stretch)) {
    if (!cell.is_stacked() && is_over_or_under(cell, only) && !gaps_.add(cell.gap())) return false;
  }
  gaps_.sort();
  return true;
}

/// Finds the new gaps of a stretch. With `only`, the gaps over and under that cell stay as they are.
Carver::Clipped Carver::clip(const Cave::Stretch& stretch, const Cell* only) {
  double change = 0;
  std::size_t count = 0;
  for (const Cell& cell : cave_->cells(stretch)) {
    change -= cell.capacity();
    if (cell.is_stacked()) continue;
    if (only == nullptr || !is_over_or_under(cell, *only)) clipper_.add_open(cell.gap());
    ++count;
  }
  if (work_ == Work::fill) {
    if (!clipper_.run(Clipper::Keep::both, spaces_) || !part_gaps(stretch)) return Clipped::out_of_memory;
    return spaces_.size() == 0 ? Clipped::same : Clipped::changed;
  }
  if (!clipper_.run(work_ == Work::dig ? Clipper::Keep::either : Clipper::Keep::outside_polygons, gaps_) ||
      (only != nullptr && !keep_others(stretch, *only)))
    return Clipped::out_of_memory;
  for (std::size_t i = 0; i < gaps_.size(); ++i) change += gaps_[i].area();
  // A brush that is held still must let the water sleep.
  return gaps_.size() == count && std::abs(change) < cave_->grain().up / 2 ? Clipped::same : Clipped::changed;
}

bool Carver::carve_column(int column) {
  const Cell* const holder = crust_ ? cave_->cell_at(crust_->inside) : nullptr;
  if (crust_ && (holder == nullptr || holder->column != column)) return true;
  const Cell* const only = crust_ ? &Cave::lowest_of(*holder) : nullptr;
  const Grain grain = cave_->grain();
  clipper_.begin(grain, {0, 1.0 * cave_->layout().rows}, cave_->layout().open_edges);
  Vec2 from = corners_.back();
  for (const Vec2 to : corners_)
    clipper_.add_edge(std::exchange(from, to) - Vec2{1.0 * column, 0}, to - Vec2{1.0 * column, 0});
  const Range heights = clipper_.polygon_heights();
  if (heights.min >= heights.max) return true;

  const Cave::Stretch stretch = cave_->cluster(column, {heights.min - grain.up, heights.max + grain.up});
  if (const Clipped clipped = clip(stretch, only); clipped != Clipped::changed) return clipped == Clipped::same;
  if (!recutter_.recut(*cave_, stretch, gaps_,
                       {heights, work_ == Work::build, false, work_ == Work::fill ? &spaces_ : nullptr, liquid_,
                        crust_ ? crust_->displaced : nullptr}))
    return false;
  const Bounds box{{1.0 * column, heights.min}, {1.0 * column, heights.max}};
  changed_ = std::exchange(outcome_.changed, true) ? join(changed_, box) : box;
  outcome_.filled += recutter_.filled();
  return true;
}

template <typename Visit>
void Carver::visit_new_cells(Visit visit) const {
  for (auto column = static_cast<int>(changed_.low.x); column <= changed_.high.x; ++column) {
    for (Cell& cell : cave_->cells(column)) {
      if (cell.node <= Recutter::kChanged) visit(cell);
    }
  }
}

/// Water that does not flow comes back to what is dug under it or beside it.
void Carver::refill(Cell& cell) const {
  if (cell.floor >= changed_.high.y || cell.ceiling <= changed_.low.y) return;
  double level = cell.level();
  LiquidId liquid = kWater;
  cave_->visit_neighbours(cell, [&](const Cell& other) {
    if (!cave_->wet(other) || other.level() <= level) return;
    level = other.level();
    liquid = top_liquid(*cave_, other);
  });
  const double area = max(min(cell.area_under(level) - cell.area(), cave_->stowed_makeup.of(cave_->stowed)[liquid]), 0);
  cell.add(Volumes::only(liquid, area));
  cave_->stowed -= area;
  cave_->stowed_makeup.add(liquid, -area);
}

/// Lets trapped water out into what has been dug, and joins that to the pockets of air around it.
void Carver::open_up() const {
  cave_->trapped.erase_if([&](const Cave::Trapped& trapped) {
    Cell* const cell = cave_->cell_at(trapped.place);
    if (cell == nullptr) return false;
    cell->add(trapped.makeup.of(trapped.area));
    cave_->wake(*cell);
    return true;
  });
  for (bool spreads = true; spreads;) {
    spreads = false;
    visit_new_cells([&](Cell& cell) {
      const double before = cell.area();
      if (!cave_->layout().flows) refill(cell);
      spreads =
          (cell.node == Recutter::kDug && join_pocket(*cave_, cell)) || cell.area() > before + Cell::kBrim || spreads;
    });
  }
  visit_new_cells([&](Cell& cell) { open_pockets(*cave_, cell); });
}

/// Whether a throat lacks its grate, or a grate is at no throat and holds up no water.
bool Carver::has_wrong_grates(int column, Range heights) const {
  for (Cell& bottom : cave_->cells_near(column, heights)) {
    if (bottom.is_stacked()) continue;
    const Gap gap = bottom.gap();
    for (Cell* cell = &bottom; cell != nullptr; cell = cell->under_grate() ? &cell->above() : nullptr) {
      const bool idle = cell != &bottom && cave_->layout().flows && heights.holds(cell->floor) &&
                        (cell->area() <= 0 || cell->below()->full());
      const auto whole = static_cast<int>(cell->floor);
      if (idle && (cell->floor != narrow(whole) || !is_throat(*cave_, column, gap, whole))) return true;
      const int last = floor_within(min(heights.max, cell->ceiling - kShortFall), -1, cave_->layout().rows);
      for (auto height = static_cast<int>(std::ceil(max(heights.min, cell->floor + kShortFall))); height <= last;
           ++height) {
        if (is_throat(*cave_, column, gap, height)) return true;
      }
    }
  }
  return false;
}

bool Carver::regrate(int column, Range heights) {
  if (!has_wrong_grates(column, heights)) return true;
  const Cave::Stretch stretch = cave_->cluster(column, heights);
  if (!copy_gaps(stretch) || !recutter_.recut(*cave_, stretch, gaps_, {heights, false, true})) return false;
  for (Cell& cell : cave_->cells(column)) cell.node = -1;
  return true;
}

void Carver::remove_platforms(const Region& region) {
  const MapLayout& layout = cave_->layout();
  const Bounds box = bounds_of(region);
  cave_->platforms.erase_if([&](Platforms::Place place) {
    const Vec2 middle = layout.origin + Vec2{place.column + 0.5, place.row + 0.5} * layout.size;
    const bool covered = box.contains(middle) && contains(region, middle);
    outcome_.changed = outcome_.changed || covered;
    return covered;
  });
}

void Carver::carve_columns(const Region& region) {
  Cave& cave = *cave_;
  outcome_ = {.whole = find_corners(region, corners_)};
  if (!outcome_.whole) return;
  Range xs{1e300, -1e300};
  for (Vec2& corner : corners_) {
    corner = cave.to_tiles(corner);
    // The edge of a tile must come out whole, whatever the rounding in px.
    const double row = std::floor(corner.y + 0.5);
    corner = {cave.grain().snap(corner.x), std::abs(corner.y - row) < cave.grain().up ? row : corner.y};
    xs = {min(xs.min, corner.x), max(xs.max, corner.x)};
  }
  const int columns = cave.layout().columns;
  const int first = floor_within(xs.min, 0, columns);
  const int last = floor_within(std::ceil(xs.max) - 1, -1, columns - 1);
  // From the middle outward, so that what is built pushes its water to both sides.
  for (int left = (first + last + 2) / 2 - 1, right = left + 1; left >= first || right <= last; --left, ++right) {
    for (const int column : {left, right}) {
      if (column >= first && column <= last) outcome_.whole = outcome_.whole && carve_column(column);
    }
  }
  if (outcome_.changed) {
    if (work_ == Work::dig) open_up();
    visit_new_cells([](Cell& cell) { cell.node = -1; });
    const Range heights{changed_.low.y - kThroatReach, changed_.high.y + kThroatReach};
    const int end = cave.column_at(changed_.high.x + kWidestThroat) + 1;
    // Without the memory for it, a column does as well with the grates that it has.
    for (int column = cave.column_at(changed_.low.x - kWidestThroat); column < end && work_ != Work::fill; ++column)
      static_cast<void>(regrate(column, heights));
  }
}

Carver::Outcome Carver::carve(Cave& cave, Work work, const Region& region, LiquidId liquid) {
  cave_ = &cave;
  work_ = work;
  liquid_ = liquid;
  crust_.reset();
  carve_columns(region);
  if (work != Work::fill) remove_platforms(region);
  return outcome_;
}

Carver::Outcome Carver::encrust(Cave& cave, const Region& region, Vec2 inside, Volumes& displaced) {
  cave_ = &cave;
  work_ = Work::build;
  crust_ = {inside, &displaced};
  carve_columns(region);
  return outcome_;
}

}  // namespace springwater
