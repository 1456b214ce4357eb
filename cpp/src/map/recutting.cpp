#include "map/recutting.hpp"

#include <algorithm>

#include "map/strata.hpp"

namespace springwater {
namespace {

constexpr double kRounding = 1e-12;  // in an area

bool touches(const Cell& cell, const Gap& gap, Range heights) {
  return cell.floor < heights.max && cell.ceiling > heights.min && cell.edge(kLeft) < gap.right() &&
         cell.edge(kRight) > gap.left();
}

}  // namespace

bool Recutter::match(const GapList& gaps) {
  twins_.clear();
  if (!twins_.allocate(gaps.size())) return false;
  for (std::size_t i = 0; i < gaps.size(); ++i) {
    const Gap gap = gaps[i];
    const Range heights = gap.heights();
    const bool involved = heights.min <= change_.heights.max && heights.max >= change_.heights.min;
    if (involved && (change_.regrates || change_.fill != nullptr)) continue;
    for (Cell& cell : old_) {
      if (cell.floor != heights.min || cell.is_stacked()) continue;
      const Gap former = cell.gap();
      if (std::ranges::equal(former.sections(), gap.sections())) twins_[i] = &cell;
    }
  }
  return true;
}

/// Notes where a cell's water may go: the new gaps that it overlaps, and its neighbours at the change.
bool Recutter::evict(const Cell& cell, const Volumes& volumes, std::span<const Share> shares) {
  bool room = true;
  for (const Share& share : shares) {
    const Vec2 inside = share.water.area > 0 ? share.water.inside : share.space.inside;
    room = places_.append({cell.column + inside.x, inside.y}) && room;
  }
  for (const Side side : {kLeft, kRight}) {
    if (!shares.empty() && !change_.builds) break;
    cave_->visit_beside(cell, side, [&](const Cell& other) {
      const auto [sill, lintel] = opening(cell, other, side);
      const Range near{max(sill, change_.heights.min), min(lintel, change_.heights.max)};
      if (near.min >= near.max && !shares.empty()) return;
      // Just inside the neighbour, and low, where it is wet if it is anywhere.
      const double x = other.edge(opposite(side)) + outward(side) * cave_->grain().across / 4;
      const auto [floor, roof] = other.contour ? other.gap().at(x) : Range{other.floor, other.ceiling};
      const double low = clamp(near.min, max(floor, other.floor), roof);
      room = places_.append({other.column + x, min(low + cave_->grain().up, mix(low, roof, 0.5))}) && room;
    });
  }
  const double middle = (cell.edge(kLeft) + cell.edge(kRight)) / 2;
  const auto [bed, roof] = Cave::bed_and_roof(cell, middle);
  const Vec2 origin{cell.column + middle, mix(bed, min(roof, bed + 1), 0.5)};
  return room && evictions_.append({volumes, origin, places_.size()});
}

/// Gives each share the layers that it overlaps. Returns what stood in the cell, and now has no room.
Volumes Recutter::share_layers(const Gap& former, const Cell& cell, const GapList& gaps,
                               std::span<Share> shares) const {
  const Strata strata = strata_in(*cave_, cell);
  Volumes homeless;
  for (const LiquidId liquid : cave_->substances.order()) {
    const std::size_t rank = cave_->substances.rank_of(liquid);
    if (!strata.has(rank)) continue;
    // A trace may have no height at all.
    const Range span{min(strata.span(rank).min, cell.level() - cave_->grain().up / 8), strata.span(rank).max};
    double housed = 0;
    for (Share& share : shares)
      housed += share.volumes[liquid] = share.water.area > 0 ? gaps[share.gap].overlap(former, span).area : 0;
    const bool keeps_all = housed > 0 && (!change_.builds || housed > strata.areas[rank] - kRounding);
    for (Share& share : shares) share.volumes[liquid] *= keeps_all ? strata.areas[rank] / housed : 1;
    homeless[liquid] = keeps_all ? 0 : strata.areas[rank] - housed;
  }
  for (Share& share : shares) share.water.area = share.volumes.total();
  return homeless;
}

/// Finds a place for the liquids that no share holds. Where a crust forms, those that are `lost` count as displaced.
bool Recutter::evict_layers(const Cell& cell, const Volumes& lost, std::span<const Share> shares) {
  Volumes homeless = cell.volumes();
  for (const Share& share : shares) homeless -= share.volumes;
  if (change_.displaced != nullptr) {
    homeless -= lost;
    displaced_ += lost;
  }
  return std::ranges::all_of(homeless.areas, [](double area) { return std::abs(area) < kRounding; }) ||
         evict(cell, homeless, shares);
}

bool Recutter::share_out(Cell& bottom, Cell& cell, const GapList& gaps) {
  const Gap former = bottom.gap();
  const double standing = clamp(cell.area(), 0, cell.capacity());
  const std::size_t first = shares_.size();
  double housed = 0;
  for (std::size_t i = 0; i < gaps.size(); ++i) {
    const Gap gap = gaps[i];
    if (twins_[i] != nullptr || !touches(cell, gap, gap.heights())) continue;
    const Overlap space = gap.overlap(former, {cell.floor, cell.ceiling});
    if (space.area <= Cell::kBrim) continue;
    const Overlap water = standing == 0 ? Overlap{}
                          : cell.full() ? space
                                        : gap.overlap(former, {cell.floor, cell.level()});
    if (!shares_.append({i, &cell, space, water})) return false;
    housed += water.area;
  }
  // The shapes are rounded, so the shares are scaled to make the sum exact.
  const std::span<Share> shares(shares_.begin() + first, shares_.end());
  if (cell.layers) return evict_layers(cell, share_layers(former, cell, gaps, shares), shares);
  const bool keeps_all = housed > 0 && (!change_.builds || housed > standing - kRounding);
  for (Share& share : shares) share.water.area *= keeps_all ? standing / housed : 1;
  const double homeless = cell.area() - (keeps_all ? standing : housed) + cell.stir().arriving;
  return homeless == 0 || evict(cell, Volumes::only(kWater, homeless), shares);
}

void Recutter::add_grates(int column, const Gap& gap, std::size_t index) {
  const bool flows = cave_->layout().flows;
  if (change_.regrates) {
    const int rows = cave_->layout().rows;
    for (int height = floor_within(std::ceil(change_.heights.min), 0, rows + 1);
         height <= floor_within(change_.heights.max, -1, rows); ++height) {
      if (is_throat(*cave_, column, gap, height)) cutter_.add_grate(height);
    }
  }
  for (const Share& share : shares_) {
    const Cell& cell = *share.cell;
    if (share.gap != index || !cell.is_stacked()) continue;
    const bool holds_water = cell.area() > 0 && !(&cell)[-1].full();
    if (!change_.regrates || !flows || holds_water || !change_.heights.holds(cell.floor)) cutter_.add_grate(cell.floor);
  }
  // Where water does not flow, what is dug may be filled again, with air under it.
  if (flows || change_.builds || change_.regrates) return;
  for (const double height : {change_.heights.min, change_.heights.max}) cutter_.add_grate(height);
}

/// Fills what was the air of an old cell in a new gap.
void Recutter::add_fill(const Gap& gap, const Cell& cell) {
  for (std::size_t i = 0; i < change_.fill->size() && !cell.full(); ++i) {
    const Gap space = (*change_.fill)[i];
    const Range heights{cell.level(), cell.ceiling};
    const Overlap added = gap.overlap(space, heights);
    if (added.area <= Cell::kBrim) continue;
    const double level = min(space.at(added.inside.x).max, heights.max);
    cutter_.add_water(
        {level - added.area / added.width, level, added.area, Makeup(Volumes::only(change_.liquid, added.area))});
    filled_ += added.area;
  }
}

bool Recutter::cut(int column, const Gap& gap, std::size_t index) {
  cutter_.begin(gap);
  add_grates(column, gap, index);
  for (const auto& [to, cell, space, water, volumes] : shares_) {
    if (to != index) continue;
    const double level = min(cell->level(), gap.heights().max);
    if (water.area > 0) cutter_.add_water({level - water.area / water.width, level, water.area, Makeup(volumes)});
    if (change_.fill != nullptr) add_fill(gap, *cell);
  }
  const std::size_t first = fresh_.size();
  if (!cutter_.finish(*cave_, fresh_) || !heirs_.reserve(fresh_.size())) return false;
  for (const Cell& cell : std::span(fresh_).subspan(first)) {
    // It takes after the old cell that had the top of its water.
    const Share* parent = nullptr;
    for (const Share& share : shares_) {
      if (share.gap != index || share.cell->floor >= cell.ceiling || share.cell->ceiling <= cell.floor) continue;
      const bool gives = share.water.area > 0 && share.cell->level() > cell.floor;
      if (parent == nullptr || (gives && (parent->water.area == 0 || share.cell->level() > parent->cell->level())))
        parent = &share;
    }
    heirs_.push(parent == nullptr
                    ? Heir{}
                    : Heir{index_of(*parent->cell), false, std::abs(parent->cell->floor - cell.floor) < kShortFall,
                           parent->cell->stir()});
  }
  return true;
}

void Recutter::hand_over(const Cave::Stretch& stretch) {
  for (std::size_t i = 0; i < fresh_.size(); ++i) {
    Cell& cell = fresh_[i];
    const std::optional<std::size_t> index = heirs_[i].from;
    cell.node = index ? kChanged : kDug;
    if (!index) continue;
    Cell& from = cave_->cells(stretch)[*index];
    cell.pressure = from.pressure;
    cell.head = cell.full() ? std::max(from.head, cell.head) : cell.head + cell.pressure;
    if (heirs_[i].same) std::swap(cell, from);
  }
  cave_->replace(stretch, fresh_);
  for (std::size_t i = 0; i < heirs_.size(); ++i) {
    if (heirs_[i].same) continue;
    Cell& cell = cave_->cells(stretch.column)[stretch.first + i];
    Stir& stir = cave_->wake(cell) = heirs_[i].stir;
    stir.arriving = 0;
    if (!heirs_[i].keeps_floor) stir.speed = {};
    cave_->visit_neighbours(cell, [&](Cell& other) { cave_->wake(other); });
  }
}

/// Shares evicted water among its places: the wet ones, if there are any. If all are ground, it is trapped.
void Recutter::rehouse() {
  std::size_t first = 0;
  for (const auto& [volumes, origin, end] : evictions_) {
    const std::span<const Vec2> places(places_.begin() + std::exchange(first, end), places_.begin() + end);
    if (!cave_->layout().flows) {
      cave_->stowed += present(volumes).total();
      cave_->stowed_makeup.add(present(volumes));
      continue;
    }
    const auto weight_at = [&](Vec2 place, bool wet_only) {
      const Cell* const cell = cave_->cell_at(place);
      return cell != nullptr && (!wet_only || cell->level() > place.y) ? cell->width() : 0;
    };
    const bool wet_only = std::ranges::any_of(places, [&](Vec2 place) { return weight_at(place, true) > 0; });
    Few<std::pair<Cell*, double>, 16> takers;
    double weights = 0;
    for (const Vec2 place : places) {
      const double weight = weight_at(place, wet_only);
      if (weight == 0 || takers.full()) continue;
      takers.push({cave_->cell_at(place), weight});
      weights += weight;
    }
    for (const auto& [cell, weight] : takers) cave_->bring(*cell, volumes * (weight / weights));
    if (takers.empty()) cave_->trap(origin, volumes);
  }
}

bool Recutter::recut(Cave& cave, const Cave::Stretch& stretch, const GapList& gaps, const Change& change) {
  cave_ = &cave;
  change_ = change;
  filled_ = 0;
  displaced_ = {};
  shares_.clear();
  evictions_.clear();
  places_.clear();
  fresh_.clear();
  heirs_.clear();
  old_ = cave.cells(stretch);
  if (!match(gaps)) return false;
  Cell* bottom = nullptr;
  for (Cell& cell : old_) {
    if (!cell.is_stacked()) bottom = &cell;
    if (std::ranges::find(twins_, bottom) == twins_.end() && !share_out(*bottom, cell, gaps)) return false;
  }
  for (std::size_t i = 0; i < gaps.size(); ++i) {
    if (twins_[i] == nullptr && !cut(stretch.column, gaps[i], i)) return false;
    for (Cell* cell = twins_[i]; cell != nullptr; cell = cell->under_grate() ? &cell->above() : nullptr) {
      if (!fresh_.append({}) || !heirs_.append({index_of(*cell), true, true, {}})) return false;
    }
  }
  if (!cave.make_room(stretch, fresh_.size()) || !cave.trapped.reserve(cave.trapped.size() + evictions_.size()))
    return false;
  hand_over(stretch);
  rehouse();
  if (change.displaced != nullptr) *change.displaced += displaced_;
  return true;
}

}  // namespace springwater
