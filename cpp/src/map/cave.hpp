#pragma once

#include <span>

#include "base/archive.hpp"
#include "liquid/liquid.hpp"
#include "map/clipper.hpp"
#include "map/platforms.hpp"
#include "map/stir_pool.hpp"
#include "springwater/tile_water.hpp"

namespace springwater {

Status check(const MapLayout& layout);

/// A map's cells, and which of those are awake. The ground is what lies between them.
class Cave {
 public:
  /// How much of a tile is ground.
  enum class Rock : std::uint8_t { all, some, none };

  /// Water that was built over with nowhere to go. It comes back when its place is dug.
  struct Trapped {
    Vec2 place;
    double area = 0;
    Makeup makeup{};  // NOLINT(*-redundant-member-init): lets an initialiser leave it out
  };

  /// Some cells of a column, from `first` up to `end`.
  struct Stretch {
    int column;
    std::size_t first;
    std::size_t end;
  };

  /// Makes it all ground, with no cells yet. False when memory has run out.
  [[nodiscard]] bool lay_out(const MapLayout& layout);
  /// Gives a column all its cells, which must be asleep. Call `link_all` after the last. False when memory has run out.
  [[nodiscard]] bool set_column(int column, List<Cell>& fresh);
  [[nodiscard]] bool link_all();
  /// Makes room to replace a stretch with `count` cells. False when memory has run out.
  [[nodiscard]] bool make_room(const Stretch& stretch, std::size_t count);
  /// Moves `fresh` into the place of a stretch, which must be of whole gaps.
  void replace(const Stretch& stretch, List<Cell>& fresh);
  void transfer(Archive& archive);
  /// Transfers what each area is made of, if there are several liquids.
  void transfer_makeups(Archive& archive);
  /// Reads the cells of a snapshot of version 2, whose ground is all of whole tiles.
  void read_version_2(Archive& archive);

  [[nodiscard]] const MapLayout& layout() const { return layout_; }
  [[nodiscard]] Grain grain() const { return grain_; }
  /// From px to tiles, and back.
  [[nodiscard]] Vec2 to_tiles(Vec2 point) const {
    return {(point.x - layout_.origin.x) * per_pixel_, layout_.rows - (point.y - layout_.origin.y) * per_pixel_};
  }
  [[nodiscard]] Bounds to_tiles(const Bounds& box) const { return box_of(to_tiles(box.low), to_tiles(box.high)); }
  [[nodiscard]] double x_of(double across) const { return layout_.origin.x + across * layout_.size; }
  [[nodiscard]] double y_of(double height) const { return layout_.origin.y + (layout_.rows - height) * layout_.size; }
  [[nodiscard]] Vec2 to_pixels(Vec2 place) const { return {x_of(place.x), y_of(place.y)}; }
  /// The ceiling of the cells that are open to the sky.
  [[nodiscard]] float sky() const { return sky_; }

  [[nodiscard]] bool spans(int column) const { return column >= 0 && column < layout_.columns; }
  /// The column that holds an x, or the nearest.
  [[nodiscard]] int column_at(double across) const { return floor_within(across, 0, layout_.columns - 1); }
  /// Beside the map is air, and under it is ground unless its edges are open.
  [[nodiscard]] Rock rock(int column, int height) const {
    if (height < 0) return layout_.open_edges ? Rock::none : Rock::all;
    return spans(column) && height < layout_.rows ? rock_[index_of(column, height)] : Rock::none;
  }
  /// Whether a cell is dry, over an open bottom of the map.
  [[nodiscard]] bool bottomless(const Cell& cell) const { return cell.grate && cell.floor == 0 && !wet(cell); }
  [[nodiscard]] bool wet(const Cell& cell) const { return (cell.level() - cell.floor) * layout_.size >= kFilm; }

  /// A column's gaps in the order of their lowest points, and the cells of each from the bottom up.
  [[nodiscard]] std::span<Cell> cells(int column) const {
    const List<Cell>& list = columns_[static_cast<std::size_t>(column)];
    return {const_cast<Cell*>(list.begin()), list.size()};  // the water is not part of the cave's shape
  }
  /// The whole gaps of a column among which are all that touch a range of heights.
  [[nodiscard]] std::span<Cell> cells_near(int column, Range heights) const;
  /// The same, with all that lie beside those. No other gap shares a height with any of them.
  [[nodiscard]] Stretch cluster(int column, Range heights) const;
  [[nodiscard]] std::span<Cell> cells(const Stretch& stretch) const {
    return cells(stretch.column).subspan(stretch.first, stretch.end - stretch.first);
  }
  /// The cell at a place, or within `slack` under or over it. Null in ground, and outside the map. On the border
  /// between two it is that on `side`.
  [[nodiscard]] Cell* cell_at(Vec2 place, double slack = 0, Side side = kRight) const;
  /// The cell that is nearest to a place straight up or down, in the nearest column.
  [[nodiscard]] Cell& nearest_cell(Vec2 place) const;
  /// Whether `other` is on that side of a cell, and shares a face with it.
  [[nodiscard]] static bool meets(const Cell& cell, const Cell& other, Side side) {
    const Range heights = opening(cell, other, side);
    return cell.column + cell.edge(side) == other.column + other.edge(opposite(side)) && heights.min < heights.max;
  }
  /// Calls `visit(other)` for each cell that shares a face with one side of a cell.
  template <typename Visit>
  void visit_beside(const Cell& cell, Side side, Visit visit) const {
    const auto [first, count] = cell.beside[side];
    if (count == 0) return;
    for (Cell& other : cells(column_beside(cell, side)).subspan(first, count)) {
      if (count == 1 || (!cell.contour && !other.contour) || meets(cell, other, side)) visit(other);
    }
  }
  /// Calls `visit(other)` for each cell that shares a face or a grate with one.
  template <typename Visit>
  void visit_neighbours(Cell& cell, Visit visit) const {
    for (const Side side : {kLeft, kRight}) visit_beside(cell, side, visit);
    if (cell.under_grate()) visit(cell.above());
    if (cell.below() != nullptr) visit(*cell.below());
  }
  /// The cell that is open to one side of another at a height, if there is one.
  [[nodiscard]] Cell* open_beside(const Cell& cell, Side side, double height) const {
    Cell* found = nullptr;
    visit_beside(cell, side, [&](Cell& other) {
      const auto [sill, lintel] = opening(cell, other, side);
      if (sill <= height && height < lintel) found = &other;
    });
    return found;
  }
  /// The cell that has the top of this cell's water, looking through grates. For a dry cell, it looks down.
  [[nodiscard]] Cell& surface_of(Cell& cell) const;
  /// The lowest cell of the water that a cell's water rests on, through grates that have water under them.
  [[nodiscard]] static const Cell& bottom_of(const Cell& cell) {
    const Cell* bottom = &cell;
    while (bottom->is_stacked() && bottom[-1].full()) --bottom;
    return *bottom;
  }
  [[nodiscard]] static double bed_of(const Cell& cell) { return bottom_of(cell).floor; }
  /// The lowest cell of a cell's gap.
  [[nodiscard]] static const Cell& lowest_of(const Cell& cell);
  /// That bed and the roof, at an x from 0 to 1 across its column.
  [[nodiscard]] static Range bed_and_roof(const Cell& cell, double x);

  /// Lets a cell's water run.
  Stir& wake(Cell& cell) {
    Stir& lent = stir(cell);
    if (cell.awake()) cell.calm_ticks = 0;
    return lent;
  }
  /// Puts a cell among those to be stepped, if only for its ripples. When memory has run out it sleeps on, and what
  /// is written to the result is lost.
  Stir& stir(Cell& cell) {
    if (cell.awake()) return *cell.motion;
    cell.motion = stirs_.take();
    if (!cell.awake()) return lost_;
    awake_.push(&cell);
    return *cell.motion;
  }
  /// Adds water that does not show until its next step has spread it.
  void bring(Cell& cell, const Volumes& volumes);
  /// These take an area out of a cell, and say what it is made of.
  Volumes skim(Cell& cell, double area) const;
  Volumes tap(Cell& cell, double area) const;
  /// Takes back a cell's motion. The caller takes it out of `awake`.
  void put_to_sleep(Cell& cell);
  [[nodiscard]] bool reserve_awake(std::size_t cells) { return stirs_.reserve(cells); }
  /// The cells to step. The list has capacity for every cell.
  [[nodiscard]] List<Cell*>& awake() { return awake_; }
  [[nodiscard]] const List<Cell*>& awake() const { return awake_; }
  /// Scratch queue for flood fills, with capacity for every cell. Leave it empty.
  [[nodiscard]] List<Cell*>& queue() { return queue_; }
  [[nodiscard]] std::size_t cell_count() const { return cell_count_; }
  /// How much of `wanted` fits into the cells that are joined to one.
  [[nodiscard]] double room_around(Cell& start, double wanted);
  /// Whether a side of a cell is at an edge of the map, over which its water would fall.
  [[nodiscard]] bool is_brink(const Cell& cell, Side side) const {
    return layout_.open_edges && !spans(column_beside(cell, side)) && cell.sill(side) < cell.lintel(side);
  }
  [[nodiscard]] bool at_open_edge(const Cell& cell) const {
    return is_brink(cell, kLeft) || is_brink(cell, kRight) || (cell.grate && cell.floor == 0);
  }
  /// Keeps water at a place in the ground. Room must have been reserved in `trapped`.
  void trap(Vec2 place, const Volumes& volumes);
  /// The area of all its water, in tiles.
  [[nodiscard]] double area() const;

  Substances substances;  ///< set them before it has cells
  Platforms platforms;
  List<Trapped> trapped;
  double stowed = 0;  ///< water that does not flow, and that has been built over
  Makeup stowed_makeup;

 private:
  [[nodiscard]] std::size_t index_of(int column, int height) const {
    return static_cast<std::size_t>(column) * static_cast<std::size_t>(layout_.rows) + static_cast<std::size_t>(height);
  }
  [[nodiscard]] static int column_beside(const Cell& cell, Side side) {
    return cell.column + (side == kLeft ? (cell.edge(kLeft) == 0 ? -1 : 0) : (cell.edge(kRight) == 1 ? 1 : 0));
  }
  void index_column(int column);
  void mark_rock(int column, Range heights);
  void link(Cell& cell, Side side) const;
  void link(int column);
  void relink(int column, Side side, const Stretch& stretch, std::size_t count, Range heights) const;
  void write_column(Archive& archive, int column);
  void read_column(Archive& archive, int column, List<Cell>& fresh);
  void transfer_awake(Archive& archive);

  MapLayout layout_;
  Grain grain_;
  float sky_ = 0;
  double per_pixel_ = 1;  // tiles
  List<Rock> rock_;       // for each tile; it follows from the cells
  List<float> cover_;     // scratch: for each row, the width of the gaps that pass right through it
  List<List<Cell>> columns_;
  std::size_t cell_count_ = 0;
  StirPool stirs_;
  Stir lost_;
  List<Cell*> awake_;
  List<Cell*> queue_;
};

}  // namespace springwater
