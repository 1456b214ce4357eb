// Tile maps for the tests, as rows of text.
#pragma once

#include <algorithm>
#include <cmath>
#include <random>
#include <string>

#include "springwater/tile_water.hpp"
#include "support.hpp"

namespace springwater::testing {

using Rows = std::vector<std::string>;

inline TileWater make_tiles(const Rows& rows, const Options& options = {}, MapLayout layout = {}) {
  std::vector<Tile> tiles;
  for (const std::string& row : rows) {
    for (const char tile : row) tiles.push_back(tile == '#' ? Tile::solid : tile == '~' ? Tile::water : Tile::air);
  }
  layout.columns = static_cast<int>(rows[0].size());
  layout.rows = static_cast<int>(rows.size());
  auto water = TileWater::create(tiles, layout, options);
  if (!water) std::abort();
  return std::move(*water);
}

/// Paints a box of tiles.
inline void paint(Rows& rows, int left, int top, int width, int height, char tile) {
  for (int row = top; row < top + height; ++row)
    rows.at(static_cast<std::size_t>(row))
        .replace(static_cast<std::size_t>(left), static_cast<std::size_t>(width), static_cast<std::size_t>(width),
                 tile);
}

inline Rows filled(int columns, int rows, char tile) {
  return {static_cast<std::size_t>(rows), std::string(static_cast<std::size_t>(columns), tile)};
}

/// Noise, smoothed as cave generators do. The left half of what is open is water.
inline Rows random_cave(std::mt19937& random, int columns = 40, int rows = 22) {
  Rows map = filled(columns, rows, '.');
  const auto rock = [&](const Rows& of, int column, int row) {
    return row >= 0 && (column < 0 || column >= columns || row >= rows ||
                        of[static_cast<std::size_t>(row)][static_cast<std::size_t>(column)] == '#');
  };
  const auto share = 25 + random() % 25;
  for (std::string& row : map) {
    for (char& tile : row) tile = random() % 100 < share ? '#' : '.';
  }
  for (auto passes = random() % 4; passes > 0; --passes) {
    const Rows before = map;
    for (int tile = 0; tile < columns * rows; ++tile) {
      int around = 0;
      for (int near = 0; near < 9; ++near)
        around += rock(before, tile % columns + near % 3 - 1, tile / columns + near / 3 - 1) ? 1 : 0;
      paint(map, tile % columns, tile / columns, 1, 1, around >= 5 ? '#' : '.');
    }
  }
  for (std::string& row : map) std::replace(row.begin(), row.begin() + columns / 2, '.', '~');
  return map;
}

inline std::vector<Slab> slabs_of(const TileWater& water) {
  const Bounds all{{-1e9, -1e9}, {1e9, 1e9}};
  std::vector<Slab> slabs(water.slabs(all, {}));
  if (water.slabs(all, slabs) != slabs.size()) std::abort();
  return slabs;
}

inline std::vector<Parcel> parcels_of(const TileWater& water) {
  std::vector<Parcel> parcels(limits::kParcels);
  parcels.resize(water.parcels(parcels));
  return parcels;
}

/// How many runs a random test makes, and the seed of its first.
inline unsigned setting(const char* name, unsigned usual) {
  const char* const text = std::getenv(name);
  return text != nullptr ? static_cast<unsigned>(std::strtoul(text, nullptr, 10)) : usual;
}

}  // namespace springwater::testing
