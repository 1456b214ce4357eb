// The embind class of a tile map, and the calls that only a map has.
#include <emscripten/bind.h>

#include "../shared/calls.hpp"
#include "liquids.hpp"
#include "springwater/tile_water.hpp"

namespace springwater::bindings {
namespace {

/// The scratch memory holds the tiles, a byte each. From the next multiple of 8 it has the corners, and then the
/// polygons.
TileWater* create(int columns, int rows, double size, double x, double y, bool open_edges, bool flows,
                  std::size_t corners, std::size_t polygons) {
  const std::span tiles(reinterpret_cast<const Tile*>(scratch().data()), static_cast<std::size_t>(columns * rows));
  const auto* const first_corner = reinterpret_cast<const Vec2*>(scratch().data() + (tiles.size() + 7) / 8 * 8);
  const TileShapes shapes{{first_corner, corners},
                          {reinterpret_cast<const TileShape*>(first_corner + corners), polygons}};
  Status status;
  std::optional<TileWater> made = TileWater::create(
      tiles, shapes, read_liquids(), {columns, rows, size, {x, y}, open_edges, flows}, read_options(), &status);
  return hand_over(std::move(made), status);
}

double add_water(TileWater& water, double x, double y, double area, LiquidId liquid) {
  double moved = 0;
  accepted(water.add_water({x, y}, area, &moved, liquid));
  return moved;
}

double fill(TileWater& water, double radius, std::size_t points, LiquidId liquid) {
  double added = 0;
  accepted(water.fill(read_region(radius, points), &added, liquid));
  return added;
}

bool write_ground(const TileWater& water, double left, double top, double right, double bottom) {
  GroundOutlines found;
  if (!accepted(water.ground({{left, top}, {right, bottom}}, found))) return false;
  exchange::AnswerRecord& answer = answer_record();
  note_list(found.loops, answer.pieces_at, answer.pieces);
  note_list(found.points, answer.stations_at, answer.stations);
  return true;
}

}  // namespace

EMSCRIPTEN_BINDINGS(tiles) {
  using emscripten::allow_raw_pointers;
  using Map = TileWater;
  emscripten::class_<Map, emscripten::base<Scene>>("Water")
      .constructor(&create, allow_raw_pointers())
      .function(
          "configure", +[](Map& map) { return accepted(map.configure(read_options())); })
      .function(
          "setTile(column, row, solid)",
          +[](Map& map, int column, int row, bool solid) { return accepted(map.set_tile(column, row, solid)); })
      .function(
          "dig(radius, points)",
          +[](Map& map, double radius, std::size_t points) { return accepted(map.dig(read_region(radius, points))); })
      .function(
          "build(radius, points)",
          +[](Map& map, double radius, std::size_t points) { return accepted(map.build(read_region(radius, points))); })
      .function("fill(radius, points, liquid)", &fill)
      .function(
          "solidAt(x, y)", +[](const Map& map, double x, double y) { return map.solid_at({x, y}); })
      .function("writeGround(left, top, right, bottom)", &write_ground)
      .function("isSolid(column, row)", &Map::is_solid)
      .function(
          "splash(x, y, speed, radius)", +[](Map& map, double x, double y, double speed,
                                             double radius) { return accepted(map.splash({x, y}, speed, radius)); })
      .function("addWater(x, y, area, liquid)", &add_water)
      .function(
          "surfaceAt(x, y)", +[](const Map& map, double x, double y) { return map.surface_at({x, y}); })
      .function(
          "flowAt(x, y)", +[](const Map& map, double x, double y) { return map.flow_at({x, y}); })
      .function(
          "crest", +[](const Map& map) { return map.bounds().low.y; })
      .function(
          "size", +[](const Map& map) { return map.layout().size; })
      .function(
          "hasOpenEdges", +[](const Map& map) { return map.layout().open_edges; })
      .function("flows", +[](const Map& map) { return map.layout().flows; });
  emscripten::function("reset(water)", +[](Map& map) { return accepted(map.reset()); });
}

}  // namespace springwater::bindings
