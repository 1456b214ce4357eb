#pragma once

#include "map/carving.hpp"
#include "map/ground_outlines.hpp"
#include "map/map_liquid.hpp"
#include "map/reactor.hpp"
#include "scene/simulation.hpp"

namespace springwater {

/// What a map was made from, and goes back to.
struct MapStart {
  MapLayout layout;
  Roster roster;
  List<Tile> tiles;
  List<Vec2> corners;
  List<TileShape> polygons;
};

/// Scratch memory for the calls that change or trace the ground, which may come in every frame.
struct MapTools {
  Carver carver;
  GroundTracer tracer;
};

/// All that a snapshot of a `TileWater` holds.
struct MapState {
  /// Makes a state whose map has no tiles yet. Null when memory has run out.
  static std::unique_ptr<MapState> make();
  /// Keeps the options that have a meaning in a map, if they are in range.
  Status configure(const Options& given);
  /// Replaces the map with a fresh one, or changes nothing.
  Status paint(const MapStart& start, const Options& options);

  std::unique_ptr<MapLiquid> map;
  Simulation simulation;
  Reactor reactor;
};

}  // namespace springwater
