#pragma once

#include "map/cave.hpp"

namespace springwater {

Status check(const TileShapes& shapes, std::size_t tiles);

/// Whether each tile is dry, or of one of `liquids` liquids.
Status check(std::span<const Tile> tiles, std::size_t liquids);

/// Gives a cave that has just been laid out its cells, their water and its platforms. False when memory has run out.
[[nodiscard]] bool paint(Cave& cave, std::span<const Tile> tiles, const TileShapes& shapes);

}  // namespace springwater
