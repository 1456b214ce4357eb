// The ground comes first, with a dry cell for each gap. Its shape then says where the water and the grates go.
#include "map/painting.hpp"

#include "base/sort.hpp"
#include "map/grates.hpp"
#include "map/pockets.hpp"

namespace springwater {
namespace {

bool has(Tile tile, Tile flag) { return (static_cast<unsigned>(tile) & static_cast<unsigned>(flag)) != 0; }
bool is_platform(Tile tile) { return has(tile, Tile::platform); }

std::optional<LiquidId> liquid_of(Tile tile) {
  if (!has(tile, Tile::water)) return {};
  return static_cast<LiquidId>(static_cast<unsigned>(tile) >> kTileLiquidShift);
}

class Painter {
 public:
  Painter(Cave& cave, std::span<const Tile> tiles, const TileShapes& shapes)
      : cave_(&cave), tiles_(tiles), shapes_(shapes), columns_(cave.layout().columns), rows_(cave.layout().rows) {}

  [[nodiscard]] bool paint() {
    if (!sort_polygons()) return false;
    for (int column = 0; column < columns_; ++column) {
      if (!lay_ground(column)) return false;
    }
    if (!cave_->link_all() || !find_platforms() || !soak()) return false;
    for (int column = 0; column < columns_; ++column) {
      if (!lay_water(column)) return false;
    }
    return cave_->link_all();
  }

 private:
  /// The part of a gap in one tile.
  struct Piece {
    auto operator<=>(const Piece&) const = default;

    int column;
    int gap;
    int height;
  };

  struct Soaked {
    Piece piece;
    LiquidId liquid;
  };

  [[nodiscard]] Tile tile_at(int column, int height) const {
    if (height >= rows_) return Tile::air;
    return tiles_[static_cast<std::size_t>(rows_ - 1 - height) * static_cast<std::size_t>(columns_) +
                  static_cast<std::size_t>(column)];
  }
  [[nodiscard]] int column_of(const TileShape& shape) const { return static_cast<int>(shape.tile) % columns_; }
  [[nodiscard]] int height_of(const TileShape& shape) const {
    return rows_ - 1 - static_cast<int>(shape.tile) / columns_;
  }
  [[nodiscard]] Piece piece_of(const Cell& cell, int height) const {
    return {cell.column, static_cast<int>(&cell - cave_->cells(cell.column).data()), height};
  }

  /// Puts the polygons in columns, each from the bottom up.
  [[nodiscard]] bool sort_polygons() {
    List<std::size_t> starts;
    if (!starts.allocate(static_cast<std::size_t>(columns_) + 1) || !polygons_.allocate(shapes_.polygons.size()))
      return false;
    const auto start_of = [&](const TileShape& shape) -> std::size_t& {
      return starts[static_cast<std::size_t>(column_of(shape))];
    };
    for (const TileShape& shape : shapes_.polygons) ++start_of(shape);
    for (std::size_t i = 1; i < starts.size(); ++i) starts[i] += starts[i - 1];
    for (const TileShape& shape : shapes_.polygons) polygons_[--start_of(shape)] = &shape;
    return true;
  }

  void add_polygon(const TileShape& shape) {
    const std::span<const Vec2> corners = shapes_.corners.subspan(shape.first, shape.count);
    const auto placed = [&](Vec2 corner) {
      return Vec2{cave_->grain().snap(corner.x), height_of(shape) + 1 - corner.y};
    };
    double area = 0;
    Vec2 from = corners.back();
    for (const Vec2 to : corners) area += cross(std::exchange(from, to), to);
    // All run the same way, or two that overlap would cancel.
    for (const Vec2 to : corners) {
      clipper_.add_edge(placed(area > 0 ? from : to), placed(area > 0 ? to : from));
      from = to;
    }
  }

  [[nodiscard]] bool add_dry(const Gap& gap) {
    const auto [floor, roof] = gap.heights();
    return fresh_.append({}) && fresh_.back().shape(gap, narrow(floor), narrow(roof), false);
  }

  [[nodiscard]] bool lay_ground(int column) {
    const auto next_is_under = [&](int height) {
      return next_polygon_ < polygons_.size() && column_of(*polygons_[next_polygon_]) == column &&
             height_of(*polygons_[next_polygon_]) < height;
    };
    for (int floor = 0, roof = 0; floor <= rows_; floor = ++roof) {
      while (roof <= rows_ && tile_at(column, roof) != Tile::solid) ++roof;
      if (roof == floor) continue;
      const Gap run(narrow(floor), roof > rows_ ? cave_->sky() : narrow(roof));
      if (!next_is_under(roof)) {
        if (!add_dry(run)) return false;
        continue;
      }
      clipper_.begin(cave_->grain(), {0, 1.0 * rows_}, cave_->layout().open_edges);
      clipper_.add_open(run);
      while (next_is_under(roof)) add_polygon(*polygons_[next_polygon_++]);
      if (!clipper_.run(Clipper::Keep::outside_polygons, gaps_)) return false;
      for (std::size_t i = 0; i < gaps_.size(); ++i) {
        if (!add_dry(gaps_[i])) return false;
      }
    }
    return cave_->set_column(column, fresh_);
  }

  [[nodiscard]] bool find_platforms() {
    for (std::size_t i = 0; i < tiles_.size(); ++i) {
      if (is_platform(tiles_[i]) &&
          !cave_->platforms.add({static_cast<int>(i) / columns_, static_cast<int>(i) % columns_}))
        return false;
    }
    return true;
  }

  /// Whether a tile takes its water from those around it.
  [[nodiscard]] bool can_soak(int column, int height) const {
    return is_platform(tile_at(column, height)) || cave_->rock(column, height) == Cave::Rock::some;
  }

  /// Calls `visit(other)` for the cells that one is open to within a row.
  template <typename Visit>
  void visit_in_row(const Cell& cell, int height, Visit visit) const {
    for (const Side side : {kLeft, kRight}) {
      cave_->visit_beside(cell, side, [&](Cell& other) {
        const auto [sill, lintel] = opening(cell, other, side);
        if (sill < height + 1 && lintel > height) visit(other);
      });
    }
  }

  /// The liquid that runs into a cell in a row: from a tile beside it, or else from the one over it.
  [[nodiscard]] std::optional<LiquidId> liquid_near(const Cell& cell, int height) const {
    std::optional<LiquidId> liquid;
    visit_in_row(cell, height,
                 [&](const Cell& other) { liquid = liquid ? liquid : liquid_of(tile_at(other.column, height)); });
    if (liquid || cell.roof <= height + 1.0) return liquid;
    return cell.node >= 0 && row_of(cell) == height + 1 ? soaked_[static_cast<std::size_t>(cell.node)].liquid
                                                        : liquid_of(tile_at(cell.column, height + 1));
  }

  /// The last row in which a cell was soaked. Its `node` is the index of that piece.
  [[nodiscard]] int row_of(const Cell& cell) const {
    return cell.node < 0 ? -1 : soaked_[static_cast<std::size_t>(cell.node)].piece.height;
  }

  [[nodiscard]] bool soak_row(int height) {
    List<Cell*>& queue = cave_->queue();
    bool room = true;
    const auto reach = [&](Cell& cell, std::optional<LiquidId> liquid) {
      if (!liquid || !room || !can_soak(cell.column, height) || row_of(cell) == height) return;
      room = soaked_.append({piece_of(cell, height), liquid_of(tile_at(cell.column, height)).value_or(*liquid)});
      if (!room) return;
      cell.node = static_cast<int>(soaked_.size()) - 1;
      queue.push(&cell);
    };
    for (int column = 0; column < columns_; ++column) {
      if (!can_soak(column, height)) continue;
      for (Cell& cell : cave_->cells_near(column, {1.0 * height, height + 1.0})) {
        if (cell.floor < height + 1.0 && cell.roof > 1.0 * height) reach(cell, liquid_near(cell, height));
      }
    }
    for (std::size_t i = 0; i < queue.size(); ++i) {  // NOLINT(*-loop-convert): it grows
      const LiquidId liquid = soaked_[static_cast<std::size_t>(queue[i]->node)].liquid;
      visit_in_row(*queue[i], height, [&](Cell& other) { reach(other, liquid); });
    }
    queue.clear();
    return room;
  }

  /// Finds the open parts of shaped tiles, and the platforms, that painted water would run into.
  [[nodiscard]] bool soak() {
    if (shapes_.polygons.empty() && cave_->platforms.empty()) return true;
    for (int height = rows_ - 1; height >= 0; --height) {
      if (!soak_row(height)) return false;
    }
    sort_by(soaked_, [](const Soaked& each) { return each.piece; });
    return true;
  }

  [[nodiscard]] bool lay_water(int column) {
    for (const Cell& cell : cave_->cells(column)) {
      const Gap gap = cell.gap();
      const auto liquid_at = [&](int height) {
        const std::optional<LiquidId> painted = liquid_of(tile_at(column, height));
        if (painted || cell.node < 0) return painted;
        const Soaked* const found = std::ranges::lower_bound(soaked_, piece_of(cell, height), {}, &Soaked::piece);
        return found != soaked_.end() && found->piece == piece_of(cell, height) ? std::optional(found->liquid)
                                                                                : std::nullopt;
      };
      cutter_.begin(gap);
      const int first = floor_within(cell.floor, 0, rows_);
      const int end = floor_within(std::ceil(cell.roof), 0, rows_);
      for (int low = first, high = first; low < end; low = high) {
        const std::optional<LiquidId> liquid = liquid_at(low);
        for (++high; high < end && liquid_at(high) == liquid;) ++high;
        if (!liquid) continue;
        const double area = gap.area_under(high) - gap.area_under(low);
        cutter_.add_water({1.0 * low, 1.0 * high, area, Makeup(Volumes::only(*liquid, area))});
      }
      for (int height = first + 1; height <= end; ++height) {
        if (is_throat(*cave_, column, gap, height)) cutter_.add_grate(height);
      }
      if (!cutter_.finish(*cave_, fresh_)) return false;
    }
    return cave_->set_column(column, fresh_);
  }

  Cave* cave_;
  std::span<const Tile> tiles_;
  TileShapes shapes_;
  int columns_;
  int rows_;
  List<const TileShape*> polygons_;
  std::size_t next_polygon_ = 0;
  List<Soaked> soaked_;
  Clipper clipper_;
  GapList gaps_;
  Cutter cutter_;
  List<Cell> fresh_;
};

}  // namespace

Status check(const TileShapes& shapes, std::size_t tiles) {
  const Bounds tile{{0, 0}, {1, 1}};
  std::uint32_t last = 0;
  const bool sound = std::ranges::all_of(shapes.corners, [&](Vec2 corner) { return tile.contains(corner); }) &&
                     std::ranges::all_of(shapes.polygons, [&](const TileShape& shape) {
                       return std::exchange(last, shape.tile) <= shape.tile && shape.tile < tiles &&
                              limits::kPolygonPoints.holds(shape.count) &&
                              std::uint64_t{shape.first} + shape.count <= shapes.corners.size();
                     });
  return sound ? Status{} : Status{Error::out_of_range, "shapes"};
}

Status check(std::span<const Tile> tiles, std::size_t liquids) {
  const bool known = std::ranges::all_of(tiles, [&](Tile tile) { return liquid_of(tile).value_or(kWater) < liquids; });
  return known ? Status{} : Status{Error::out_of_range, "tiles"};
}

bool paint(Cave& cave, std::span<const Tile> tiles, const TileShapes& shapes) {
  if (!Painter(cave, tiles, shapes).paint()) return false;
  balance_pockets(cave);
  return true;
}

}  // namespace springwater
