// The members of TileWater. Each checks its arguments, then hands over.
#include "springwater/tile_water.hpp"

#include "base/make.hpp"
#include "liquid/region.hpp"
#include "map/painting.hpp"
#include "map/reshaping.hpp"
#include "map/state.hpp"
#include "scene/arguments.hpp"
#include "snapshot/frame.hpp"

namespace springwater {
namespace {

Status begin(MapState* state, MapStart* start, std::span<const Tile> tiles, const TileShapes& shapes,
             const Liquids& liquids, const MapLayout& layout, const Options& options) {
  if (const Status status = check(liquids); !status.ok()) return status;
  if (const Status status = check(layout); !status.ok()) return status;
  if (tiles.size() != static_cast<std::size_t>(layout.columns) * static_cast<std::size_t>(layout.rows))
    return refuse("tiles");
  if (const Status status = check(shapes, tiles.size()); !status.ok()) return status;
  if (const Status status = check(tiles, liquids.others.size() + 1); !status.ok()) return status;
  const auto is_open = [&](const TileShape& shape) { return tiles[shape.tile] != Tile::solid; };
  if (!std::ranges::all_of(shapes.polygons, is_open)) return refuse("shapes");
  if (state == nullptr || start == nullptr || !start->tiles.append_all(tiles) ||
      !start->corners.append_all(shapes.corners) || !start->polygons.append_all(shapes.polygons))
    return {Error::out_of_memory, "tiles"};
  start->layout = layout;
  start->roster = Roster(liquids);
  if (const Status status = state->paint(*start, options); !status.ok()) return status;
  state->simulation.seed(options.seed);
  return changed(state->simulation);
}

}  // namespace

TileWater::TileWater(std::unique_ptr<MapState> state, std::unique_ptr<MapStart> start, std::unique_ptr<MapTools> tools)
    : Scene(SnapshotKind::map, state->simulation),
      state_(std::move(state)),
      start_(std::move(start)),
      tools_(std::move(tools)) {}
TileWater::TileWater(TileWater&&) noexcept = default;
TileWater& TileWater::operator=(TileWater&&) noexcept = default;
TileWater::~TileWater() = default;

std::optional<TileWater> TileWater::create(std::span<const Tile> tiles, const MapLayout& layout, const Options& options,
                                           Status* status) {
  return create(tiles, {}, layout, options, status);
}

std::optional<TileWater> TileWater::create(std::span<const Tile> tiles, const TileShapes& shapes,
                                           const MapLayout& layout, const Options& options, Status* status) {
  return create(tiles, shapes, {}, layout, options, status);
}

std::optional<TileWater> TileWater::create(std::span<const Tile> tiles, const TileShapes& shapes,
                                           const Liquids& liquids, const MapLayout& layout, const Options& options,
                                           Status* status) {
  std::unique_ptr<MapState> state = MapState::make();
  std::unique_ptr<MapStart> start = make_nothrow<MapStart>();
  std::unique_ptr<MapTools> tools = make_nothrow<MapTools>();
  const Status outcome = begin(tools ? state.get() : nullptr, start.get(), tiles, shapes, liquids, layout, options);
  if (status != nullptr) *status = outcome;
  if (!outcome.ok()) return std::nullopt;
  return TileWater(std::move(state), std::move(start), std::move(tools));
}

Status TileWater::configure(const Options& options) {
  const Options before = simulation().options;
  if (const Status status = state_->configure(options); !status.ok()) return status;
  if (options.seed != before.seed) simulation().seed(options.seed);
  // A thick liquid may have come to rest in a heap.
  const bool thinner = options.viscosity < before.viscosity && before.viscosity > Options{}.viscosity;
  if (thinner || (options.density != before.density && liquid_count() > 1)) state_->map->reweigh();
  simulation().bodies.unsettle(*state_->map);
  return changed(simulation());
}

Status TileWater::reset() {
  if (const Status status = state_->paint(*start_, options()); !status.ok()) return status;
  simulation().bodies.forget_occupied();
  // A snapshot may have brought liquids that it was not made with.
  simulation().streams.keep_liquids(liquid_count());
  simulation().bodies.keep_liquids(liquid_count());
  simulation().bodies.unsettle(*state_->map);
  simulation().reset();
  return {};
}

const MapLayout& TileWater::layout() const { return state_->map->cave.layout(); }

std::optional<LiquidDef> TileWater::liquid(LiquidId id) const {
  return id != kWater && id < liquid_count() ? std::optional(state_->map->roster[id]) : std::nullopt;
}

std::span<const ReactionDef> TileWater::reaction_rules() const { return state_->map->roster.reactions(); }

bool TileWater::is_solid(int column, int row) const {
  return row >= 0 && row < layout().rows && state_->map->cave.rock(column, layout().rows - 1 - row) == Cave::Rock::all;
}

bool TileWater::solid_at(Vec2 point) const { return state_->map->solid_at(point); }

Status TileWater::ground(const Bounds& view, GroundOutlines& out) const {
  if (!(view.low.x <= view.high.x && view.low.y <= view.high.y)) return refuse("view");
  if (!tools_->tracer.trace(state_->map->cave, view)) return {Error::out_of_memory, "ground"};
  out = tools_->tracer.result();
  return {};
}

Status TileWater::reshape(const Region& region, bool builds) {
  if (const Status status = check(region); !status.ok()) return status;
  MapLiquid& liquid = *state_->map;
  const Bounds box = bounds_of(region);
  if (builds) {
    simulation().bodies.vacate_within(box, liquid);
    land_falls(liquid, simulation(), region);
  }
  const Carver::Outcome outcome =
      tools_->carver.carve(liquid.cave, builds ? Carver::Work::build : Carver::Work::dig, region);
  if (outcome.changed) make_way(liquid, simulation(), region, builds);
  simulation().review_sleep();
  return outcome.whole && liquid.make_room() ? Status{} : Status{Error::out_of_memory, "ground"};
}

Status TileWater::dig(const Region& region) { return reshape(region, false); }
Status TileWater::build(const Region& region) { return reshape(region, true); }

Status TileWater::set_tile(int column, int row, bool solid) {
  const Cave& cave = state_->map->cave;
  if (!cave.spans(column)) return refuse("column");
  if (row < 0 || row >= layout().rows) return refuse("row");
  if (solid && is_solid(column, row)) return {};
  const Vec2 low = cave.to_pixels({1.0 * column, 1.0 * layout().rows - row});
  const Vec2 high = cave.to_pixels({column + 1.0, layout().rows - row - 1.0});
  return reshape({std::array{low, Vec2{high.x, low.y}, high, Vec2{low.x, high.y}}}, solid);
}

Status TileWater::fill(const Region& region, double* added, LiquidId liquid) {
  if (const Status status = check(region); !status.ok()) return status;
  if (liquid >= liquid_count()) return refuse("liquid");
  MapLiquid& map = *state_->map;
  const Carver::Outcome outcome = tools_->carver.carve(map.cave, Carver::Work::fill, region, liquid);
  if (added != nullptr) *added = outcome.filled * layout().size * layout().size;
  if (outcome.filled > 0) map.note_fill();
  simulation().review_sleep();
  return outcome.whole && map.make_room() ? Status{} : Status{Error::out_of_memory, "water"};
}

Status TileWater::splash(Vec2 point, double speed, double radius) {
  if (!finite({point.x, point.y, speed, radius}) || radius < 0) return refuse("splash");
  const Column column = state_->map->column_at(point);
  if (state_->map->environment().spans(point.x) && column.wet() && !column.roofed)
    push_surface(simulation(), {point.x, column.surface}, speed, radius, true);
  return {};
}

Status TileWater::add_water(Vec2 point, double area, double* moved, LiquidId liquid) {
  if (!finite({point.x, point.y, area})) return refuse("area");
  if (liquid >= liquid_count()) return refuse("liquid");
  Liquid& map = *state_->map;
  area = cap(area, Archive::kLargest);
  const double poured =
      map.column_at(point).buried ? 0 : map.pour(point, area > 0 ? map.room_at(point, area) : area, 1, liquid);
  if (moved != nullptr) *moved = poured;
  return changed(simulation());
}

double TileWater::surface_at(Vec2 point) const {
  const Column column = state_->map->shown_at(point, simulation().back());
  return column.buried ? NAN : column.bottomless ? INFINITY : column.surface;
}

double TileWater::flow_at(Vec2 point) const { return state_->map->drift_at(point); }

}  // namespace springwater
