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

/// `~` is water, and `o`, `^` and `p` are the other liquids.
inline TileWater make_tiles(const Rows& rows, const Options& options = {}, MapLayout layout = {},
                            const Liquids& liquids = {}) {
  constexpr std::string_view kWet = "~o^p";
  // Slopes that rise to the right and to the left, a roof's two, and a thin upright wall.
  constexpr std::string_view kShaped = "/\\7F|";
  constexpr std::array<Vec2, 20> kCorners{{{0, 1}, {1, 0}, {1, 1},   {1, 1},   {0, 0},   {1, 1},  {0, 1},
                                           {0, 1}, {0, 0}, {1, 0},   {1, 1},   {1, 1},   {0, 0},  {1, 0},
                                           {0, 1}, {0, 1}, {0.4, 0}, {0.6, 0}, {0.6, 1}, {0.4, 1}}};
  std::vector<Tile> tiles;
  std::vector<TileShape> polygons;
  for (const std::string& row : rows) {
    for (const char tile : row) {
      if (const std::size_t shape = kShaped.find(tile); shape != std::string_view::npos)
        polygons.push_back({static_cast<std::uint32_t>(tiles.size()), static_cast<std::uint32_t>(4 * shape), 4});
      const Tile dry = tile == '#' ? Tile::solid : tile == '=' ? Tile::platform : Tile::air;
      tiles.push_back(kWet.find(tile) < kWet.size() ? tile_of(static_cast<LiquidId>(kWet.find(tile))) : dry);
    }
  }
  layout.columns = static_cast<int>(rows[0].size());
  layout.rows = static_cast<int>(rows.size());
  auto water = TileWater::create(tiles, {kCorners, polygons}, liquids, layout, options);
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

inline constexpr Bounds kEverywhere{{-1e9, -1e9}, {1e9, 1e9}};

inline Outlines outlines_of(const Scene& water) {
  Outlines outlines;
  if (!water.outlines(kEverywhere, {}, outlines).ok()) std::abort();
  return outlines;
}

/// The water that is painted at the middle of one column, between a floor and the next air or ground above it.
struct Slab {
  double column;
  double floor;
  double top;
  double crest;  ///< the least y of its top, at the middle or at a station in the column
  bool roofed;
};

inline std::vector<Slab> slabs_of(const TileWater& water) {
  const Outlines outlines = outlines_of(water);
  const double size = water.layout().size;
  std::vector<Slab> slabs;
  for (const auto& [first, count, lake, liquid] : outlines.pieces) {
    const std::span<const Station> all = outlines.stations.subspan(first, count);
    for (std::size_t i = 1; i < count; ++i) {
      const Station& a = all[i - 1];
      const Station& b = all[i];
      for (auto column = static_cast<int>(std::ceil((a.x - water.layout().origin.x) / size - 0.5));; ++column) {
        const double x = water.layout().origin.x + (column + 0.5) * size;
        if (x >= b.x || a.x == b.x) break;
        const double share = (x - a.x) / (b.x - a.x);
        const double top = a.top + (b.top - a.top) * share;
        double crest = top;
        for (const Station& each : all)
          crest = std::abs(each.x - x) < size / 2 ? std::min<double>(crest, each.top) : crest;
        slabs.push_back({1.0 * column, a.floor + (b.floor - a.floor) * share, top, crest, a.free == 0});
      }
    }
  }
  return slabs;
}

inline std::vector<Parcel> parcels_of(const TileWater& water) {
  std::vector<Parcel> parcels(limits::kParcels);
  parcels.resize(water.parcels(parcels));
  return parcels;
}

inline std::array<Vec2, 4> rectangle(double x, double y, double width, double height) {
  return {{{x, y}, {x + width, y}, {x + width, y + height}, {x, y + height}}};
}

inline double volume_in(const Scene& water, const Region& region, std::optional<LiquidId> liquid = {}) {
  double area = 0;
  if (!water.volume_in(region, area, liquid).ok()) std::abort();
  return area;
}

/// px² of ground in a view, from its outlines.
inline double ground_area(const TileWater& water, const Bounds& view = kEverywhere) {
  GroundOutlines ground;
  if (!water.ground(view, ground).ok()) std::abort();
  double area = 0;
  for (const auto& [first, count] : ground.loops) {
    for (std::size_t i = 0; i < count; ++i) {
      const auto [ax, ay] = ground.points[first + i];
      const auto [bx, by] = ground.points[first + (i + 1) % count];
      area += (double{ax} * by - double{ay} * bx) / 2;
    }
  }
  return area;
}

/// How many runs a random test makes, and the seed of its first.
inline unsigned setting(const char* name, unsigned usual) {
  const char* const text = std::getenv(name);
  return text != nullptr ? static_cast<unsigned>(std::strtoul(text, nullptr, 10)) : usual;
}

}  // namespace springwater::testing
