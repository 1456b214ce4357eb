#include "map/reshaping.hpp"

#include "liquid/region.hpp"

namespace springwater {
namespace {

constexpr double kRounded = 0.25;  // px by which what is built may reach past its region

}  // namespace

void land_falls(MapLiquid& map, Simulation& simulation, const Region& region) {
  Cave& cave = map.cave;
  const double size = cave.layout().size;
  const double reach = max(kRounded, 2 * cave.grain().up * size);
  const Bounds box = bounds_of(region).grown(reach);
  simulation.streams.revise([&](const Falling& falling) {
    const Vec2 point{falling.parcel.x, falling.parcel.y};
    const auto is_covered = [&](Vec2 way) { return contains(region, point + way * reach); };
    Cell* const cell = box.contains(point) ? cave.cell_at(cave.to_tiles(point)) : nullptr;
    if (cell == nullptr ||
        std::ranges::none_of(std::array<Vec2, 5>{{{}, {-1, 0}, {1, 0}, {0, -1}, {0, 1}}}, is_covered))
      return true;
    if (cave.layout().flows) cave.bring(*cell, Volumes::only(falling.liquid, falling.parcel.area / (size * size)));
    return false;
  });
}

void make_way(MapLiquid& map, Simulation& simulation, const Region& region, bool built) {
  const Bounds box = bounds_of(region);
  map.note_built(built ? &region : nullptr);
  simulation.bodies.unsettle_near((box.low + box.high) * 0.5,
                                  length(box.high - box.low) / 2 + map.cave.layout().size / 4, map, kCollisions);
  map.note_built(nullptr);
}

}  // namespace springwater
