// A map's tick: finds each lake that is awake, steps it, and lets it sleep.
#include "map/map_liquid.hpp"

#include "map/casting.hpp"
#include "map/grates.hpp"
#include "map/pockets.hpp"
#include "map/stagnation.hpp"

namespace springwater {
namespace {

constexpr double kStillFlow = 0.3;           // px/s
constexpr double kStillLevel = 0.03;         // px/s
constexpr double kCreep = 3;                 // px²/s
constexpr double kMeeting = 0.35;            // s in which sheets that have turned each other down come together
constexpr double kCellWork = 100;            // inner steps of one node
constexpr double kClearance = 0.01;          // tiles past a face, at which falling water sets out
constexpr double kTrace = 1e-7;              // an area of one liquid among others that is too small to fall
constexpr int kStreamNames = (1 << 22) - 1;  // higher stream names are for what runs off bodies
constexpr int kSearchInterval = 32;          // ticks between searches for dead ends
constexpr std::size_t kLeastSearched = 64;   // cells; a smaller lake costs little anyway

/// Sheets that run into a narrow shaft from both sides meet in its middle, and turn each other down.
double fastest_across(const Cave& cave, Vec2 lip, Side side) {
  const Vec2 way{outward(side) * kWidestThroat, 0};
  const std::optional<Impingement> wall =
      cast_through(cave, lip - Vec2{0, kShortFall}, lip - Vec2{0, kShortFall} + way);
  if (!wall || wall->share == 0) return 1e9;
  const Cell* const facing = cave.cell_at(lip + way * wall->share + Vec2{outward(side) * kShortFall, kShortFall});
  return facing != nullptr && cave.wet(*facing) && facing->floor > lip.y - 1
             ? kWidestThroat * wall->share / (2 * kMeeting)
             : 1e9;
}

bool is_moving(const Lake& lake, double size) {
  return std::ranges::any_of(
             lake.faces, [&](const Face& face) { return (std::abs(face.speed) + face.slip) * size > kStillFlow; }) ||
         std::ranges::any_of(lake.sites, [&](const Site& site) {
           return std::abs(site.cell->stir().rise) * size > kStillLevel * kTick || site.cell->stir().arriving != 0;
         });
}

/// Whether too little moves anywhere to be seen. A thick liquid would go on so for an hour, through each narrow place.
bool is_creeping(const Lake& lake, double size) {
  const auto is_small = [&](double flux) { return std::abs(flux) * size * size < kCreep * kTick; };
  return std::ranges::all_of(lake.faces, is_small, &Face::flux) &&
         std::ranges::all_of(lake.fluxes,
                             [&](const Volumes& each) { return std::ranges::all_of(each.areas, is_small); });
}

/// Tells the falls of a map apart.
int stream_of(const Cave& cave, const Cell& cell, const Face& face, LiquidId liquid) {
  constexpr int kApart = 7919;  // a prime, so that the gaps of one tile get names far from those of the next tiles
  constexpr int kOtherLiquid = 1031;  // more than a tile has gaps
  const int tile = cell.column * (cave.layout().rows + 1) + static_cast<int>(face.sill);
  const int gap = static_cast<int>(cell.edge(kLeft) / cave.grain().across) + kOtherLiquid * liquid;
  return 1 + (3 * tile + face.side + kApart * gap) % kStreamNames;
}

}  // namespace

bool MapLiquid::make_room() {
  const std::size_t cells = std::min<std::size_t>(cave.cell_count(), limits::kReservedGaps);
  return lake_.reserve(cells) && network_.reserve(cells, Lake::kFacesPerCell * cells) && stepped_.reserve(cells) &&
         spills_.reserve(Lake::kFacesPerCell * cells) && cave.reserve_awake(cells);
}

void MapLiquid::start() { swell_.start(); }

void MapLiquid::configure(const Options& options) {
  const MapLayout& layout = cave.layout();
  cave.substances = roster.substances(options);
  environment_ = {.left = cave.x_of(0),
                  .right = cave.x_of(layout.columns),
                  .bottom = cave.y_of(0),
                  .resolution = layout.size / Stir::kNodes,
                  .gravity = options.gravity,
                  .liquid = cave.substances[kWater],
                  .walled = !layout.open_edges,
                  .keeps_volume = layout.flows,
                  .substances = cave.substances.several() ? &cave.substances : nullptr};
  hydraulics_ = {options.gravity / layout.size, options.damping, options.friction, 1 / layout.size,
                 environment_.liquid.thickness / tile_area()};
  whitens_ = options.spray;
  ripples_.tune(options, layout.size);
  swell_.tune(options, environment_.resolution);
}

void MapLiquid::reweigh() {
  for (int column = 0; column < cave.layout().columns; ++column) {
    for (Cell& cell : cave.cells(column)) {
      if (!cave.wet(cell)) continue;
      restack(cave, cell);
      cave.wake(cell);
    }
  }
}

void MapLiquid::spill(const Face& face, LiquidId liquid, double flux) {
  Cell& cell = *lake_.site(face.from).cell;
  if (cell.layers && flux < kTrace) return cell.add(Volumes::only(liquid, flux));
  if (face.onto != nullptr || !spills_.reserve(spills_.size() + 1))
    return cave.bring(face.onto != nullptr ? *face.onto : cell, Volumes::only(liquid, flux));
  const double size = cave.layout().size;
  const int stream = stream_of(cave, cell, face, liquid);
  const double area = flux * size * size;
  const double middle = (cell.edge(kLeft) + cell.edge(kRight)) / 2;
  const auto [bed, roof] = Cave::bed_and_roof(cell, middle);
  const Vec2 inside = cave.to_pixels(
      {cell.column + middle, min(max(bed, cell.floor) + kClearance, mix(max(bed, cell.floor), roof, 0.5))});
  if (face.side == kDown) {
    // The grate may be narrower than the cell.
    const double x = cell.contour && cell.is_stacked()
                         ? cell.gap().overlap(cell.gap(), {face.sill - 2 * kClearance, face.sill}).inside.x
                         : middle;
    spills_.push({stream, cave.to_pixels({cell.column + x, face.sill - kClearance}), cell.stir().flow * size, area,
                  face.speed * size, inside, liquid});
    return;
  }
  const double way = outward(face.side);
  const Vec2 brink{cell.column + cell.edge(face.side) + way * cave.grain().across / 4, face.sill};
  const double across = min(face.speed, fastest_across(cave, brink, face.side));
  // A sheet leaves a slope along it.
  const double slope = cell.level() < cell.floor_top() ? (cell.floor_top() - face.sill) / cell.width() : 0;
  const double fall = std::sqrt(face.speed * face.speed * (1 + slope * slope) - across * across);
  const double lift = max(face.area, min(kClearance, face.lintel - face.sill)) / 2;
  spills_.push({stream, cave.to_pixels(brink + Vec2{0, lift}), way * across * size, area,
                min(fall * size, limits::kBodySpeed), inside, liquid});
}

void MapLiquid::spill(std::size_t index) {
  const Face& face = lake_.faces[index];
  if (!cave.substances.several()) return spill(face, kWater, face.flux);
  for (const LiquidId liquid : cave.substances.order()) {
    if (const double flux = lake_.fluxes[index][liquid]; flux != 0) spill(face, liquid, flux);
  }
}

void MapLiquid::step_flow() {
  const double size = cave.layout().size;
  if (cave.layout().flows)
    step_water(cave, lake_, network_, cave.substances.several() ? &layer_flow_ : nullptr, hydraulics_);
  for (std::size_t i = 0; i < lake_.faces.size(); ++i) {
    if (lake_.faces[i].falls() && lake_.faces[i].flux > 0) spill(i);
  }
  if (whitens_ && cave.layout().flows) whiten_breakers(cave, lake_, environment_.gravity, sprays_);
  const bool thick = cave.substances.several() ? layer_flow_.has_thick() : environment_.liquid.is_thick();
  const bool moves = is_moving(lake_, size) && (!thick || !is_creeping(lake_, size));
  int calm_ticks = Cell::kCalmTicks;
  for (const Site& site : lake_.sites) calm_ticks = std::min(calm_ticks, site.cell->calm_ticks + 1);
  for (const Site& site : lake_.sites) site.cell->calm_ticks = static_cast<std::uint8_t>(moves ? 0 : calm_ticks);
  if (ticks_to_search_ == 0 && moves && lake_.sites.size() >= kLeastSearched) find_stagnant(lake_, kStillFlow / size);
}

/// Where only ripples move, the water under them is left alone.
void MapLiquid::step_lake(Cell& seed) {
  const bool flowing = seed.flowing();
  if (flowing) {
    lake_.gather(cave, seed);
  } else {
    lake_.gather_surface(cave, seed);
  }
  if (!stepped_.reserve(stepped_.size() + lake_.sites.size())) {
    for (const Site& site : lake_.sites) site.cell->node = -1;
    return;
  }
  if (flowing) step_flow();
  ripples_.step(cave, lake_);
  for (const Site& site : lake_.sites) stepped_.push({site.cell, site.ripples});
  // Lakes past the last place in the list share that one.
  if (!lake_ends_.full()) lake_ends_.push(0);
  lake_ends_.end()[-1] = stepped_.size();
}

std::span<const Bounds> MapLiquid::awake_regions() {
  regions_.clear();
  if (swell_.moving()) regions_.push(bounds());
  std::size_t next = 0;
  for (const std::size_t end : lake_ends_) {
    Bounds tiles{{1e9, 1e9}, {-1e9, -1e9}};
    for (; next < end; ++next) {
      const Cell& cell = *stepped_[next].cell;
      tiles = join(tiles, {{1.0 * cell.column, cell.floor}, {cell.column + 1.0, max(cell.level(), cell.floor_top())}});
    }
    // A tile is added all round, for the ripples.
    tiles = tiles.grown(1);
    regions_.push(box_of(cave.to_pixels(tiles.low), cave.to_pixels(tiles.high)));
  }
  return {regions_.begin(), regions_.size()};
}

/// Cells that have been stepped go to the back of the line, or to sleep.
void MapLiquid::pass_turns() {
  List<Cell*>& awake = cave.awake();
  awake.erase_if([](const Cell* cell) { return cell->node >= 0; });
  for (const auto& [cell, ripples] : stepped_) {
    cell->node = -1;
    if (!cell->flowing() && !ripples) {
      cave.put_to_sleep(*cell);
      continue;
    }
    awake.push(cell);
    Stir& stir = *cell->motion;
    if (!cell->flowing()) stir = {.dip = stir.dip, .dip_speed = stir.dip_speed, .foam = stir.foam, .crowd = stir.crowd};
    if (!cell->flowing() && cell->layers) cell->layers->slips = {};
  }
}

void MapLiquid::balance_fills() {
  for (Cell* cell : cave.awake()) {
    if (cell->area() <= cell->capacity() + Cell::kBrim) cell->calm_ticks = Cell::kCalmTicks;
  }
  balance_pockets(cave);
}

void MapLiquid::tick(bool /*look_back*/) {
  spills_.clear();
  sprays_.clear();
  stepped_.clear();
  lake_ends_.clear();
  must_tick_ = false;
  ticked_ = true;
  ticks_to_search_ = (ticks_to_search_ + kSearchInterval - 1) % kSearchInterval;
  for (Cell* cell : cave.awake()) cell->take_arrivals();
  if (std::exchange(repainted_, false)) balance_fills();
  swell_.tick();
  // A surface whose water runs belongs to that lake, so those go first.
  const std::size_t count = cave.awake().size();
  for (const bool flowing : {true, false}) {
    for (std::size_t i = 0; i < count; ++i) {
      Cell& seed = *cave.awake()[i];
      if (seed.node < 0 && seed.flowing() == flowing) step_lake(seed);
    }
  }
  pass_turns();
}

void MapLiquid::transfer(Archive& archive) {
  {
    const Archive::Section section(archive, "CAVE");
    cave.transfer(archive);
    for (bool* flag : {&must_tick_, &ticked_, &repainted_}) archive.flag(*flag);
    archive.whole(ticks_to_search_, 0, kSearchInterval - 1);
    cave.transfer_makeups(archive);
  }
  swell_.transfer(archive);
}

void MapLiquid::read_version_2(Archive& archive) {
  {
    const Archive::Section section(archive, "CAVE");
    cave.read_version_2(archive);
  }
  must_tick_ = repainted_ = false;
  ticked_ = true;
  ticks_to_search_ = 0;
  // It has no such section, which reads as no swell.
  swell_.transfer(archive);
}

double MapLiquid::work() const { return kCellWork * (static_cast<double>(cave.awake().size()) + 1); }

}  // namespace springwater
