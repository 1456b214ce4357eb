// Putting cells into a cave's columns, and working out what follows from them: their neighbours, and the tiles of rock.
#include <algorithm>
#include <limits>

#include "map/cave.hpp"

namespace springwater {
namespace {

constexpr std::size_t kMostInColumn = std::numeric_limits<std::uint16_t>::max();

Range heights_of(std::span<const Cell> cells, Range heights) {
  for (const Cell& cell : cells) {
    if (cell.floor < cell.ceiling) heights = {min(heights.min, cell.floor), max(heights.max, cell.ceiling)};
  }
  return heights;
}

}  // namespace

Status check(const MapLayout& layout) {
  const auto& [columns, rows, size, origin, open_edges, flows] = layout;
  const Range extent{-limits::kMapExtent, limits::kMapExtent};
  const int side = std::max(columns, rows);
  if (std::min(columns, rows) < 1 || side > limits::kMapSide || columns * rows > limits::kMapTiles)
    return {Error::out_of_range, "tiles"};
  if (!limits::kTileSize.holds(size) || !extent.holds(size * side)) return {Error::out_of_range, "size"};
  return extent.holds(origin.x) && extent.holds(origin.y) ? Status{} : Status{Error::out_of_range, "origin"};
}

bool Cave::lay_out(const MapLayout& layout) {
  for (Cell* cell : awake_) put_to_sleep(*cell);
  awake_.clear();
  layout_ = layout;
  grain_ = Grain(layout.size);
  sky_ = narrow(layout.rows + floor_within(limits::kWaveHeight / layout.size, 2, limits::kMapSide));
  per_pixel_ = 1 / layout.size;
  cell_count_ = 0;
  platforms = {};
  trapped.clear();
  stowed_makeup = {};
  rock_.clear();
  cover_.clear();
  if (!rock_.allocate(index_of(layout.columns, 0)) || !cover_.allocate(index_of(1, 0))) return false;
  // Columns that it has keep their memory.
  const auto count = static_cast<std::size_t>(layout.columns);
  for (List<Cell>& column : columns_) column.clear();
  if (columns_.size() == count) return true;
  columns_.clear();
  return columns_.allocate(count);
}

bool Cave::set_column(int column, List<Cell>& fresh) {
  List<Cell>& list = columns_[static_cast<std::size_t>(column)];
  if (fresh.empty() || fresh.size() > kMostInColumn || !list.reserve(fresh.size())) return false;
  cell_count_ += fresh.size() - list.size();
  list.splice(0, list.size(), fresh);
  index_column(column);
  mark_rock(column, {0, sky_});
  return true;
}

bool Cave::link_all() {
  for (int column = 0; column < layout_.columns; ++column) link(column);
  return awake_.reserve(cell_count_) && queue_.reserve(cell_count_);
}

bool Cave::make_room(const Stretch& stretch, std::size_t count) {
  List<Cell>& list = columns_[static_cast<std::size_t>(stretch.column)];
  const std::size_t size = list.size() - (stretch.end - stretch.first) + count;
  const std::size_t all = cell_count_ - list.size() + size;
  if (size > kMostInColumn || !awake_.reserve(all) || !queue_.reserve(all)) return false;
  // The cells may move in memory.
  awake_.erase_if([&](const Cell* cell) { return cell->column == stretch.column; });
  const bool room = list.reserve(size);
  for (Cell& cell : list) {
    if (cell.awake()) awake_.push(&cell);
  }
  return room;
}

void Cave::replace(const Stretch& stretch, List<Cell>& fresh) {
  const auto [column, first, end] = stretch;
  List<Cell>& list = columns_[static_cast<std::size_t>(column)];
  const Range heights = heights_of(fresh, heights_of(cells(stretch), {sky_, 0}));
  const std::size_t count = fresh.size();
  awake_.erase_if([&](const Cell* cell) { return cell >= list.begin() && cell < list.end(); });
  for (Cell& cell : cells(stretch)) put_to_sleep(cell);
  cell_count_ += count - (end - first);
  list.splice(first, end, fresh);
  for (Cell& cell : list) {
    if (cell.awake()) awake_.push(&cell);
  }
  index_column(column);
  mark_rock(column, heights);
  relink(column - 1, kRight, stretch, count, heights);
  relink(column + 1, kLeft, stretch, count, heights);
  for (const Side side : {kLeft, kRight}) relink(column, side, stretch, count, heights);
}

void Cave::index_column(int column) {
  float reach = 0;
  bool stacked = false;
  for (Cell& cell : cells(column)) {
    cell.column = static_cast<std::int16_t>(column);
    cell.grate = stacked || (layout_.open_edges && cell.floor_top() == 0);
    stacked = cell.under_grate();
    reach = std::max(reach, cell.roof);
    if (cell.contour) cell.contour->reach = reach;
  }
}

void Cave::mark_rock(int column, Range heights) {
  const int low = floor_within(heights.min, 0, layout_.rows);
  const int high = floor_within(std::ceil(heights.max), low, layout_.rows);
  Rock* const rock = rock_.begin() + index_of(column, 0);
  const auto row_at = [&](double height) { return floor_within(height, low, high); };
  std::fill(rock + low, rock + high, Rock::all);
  std::fill(cover_.begin() + low, cover_.begin() + high, 0.0F);
  for (const Cell& cell : cells_near(column, {1.0 * low, 1.0 * high})) {
    if (cell.is_stacked()) continue;
    std::replace(rock + row_at(cell.floor), rock + row_at(std::ceil(cell.roof)), Rock::all, Rock::some);
    const Range clear = cell.gap().clear_heights();
    const float width = narrow(cell.width());
    for (int row = row_at(std::ceil(clear.min)), end = row_at(clear.max); row < end; ++row) {
      float& cover = cover_[static_cast<std::size_t>(row)];
      cover += width;
      if (cover >= 1) rock[row] = Rock::none;
    }
  }
}

void Cave::link(Cell& cell, Side side) const {
  cell.beside[side] = {};
  const int column = column_beside(cell, side);
  if (!spans(column)) return;
  auto& [first, count] = cell.beside[side];
  for (const Cell& other : cells_near(column, {cell.sill(side), cell.lintel(side)})) {
    if (!meets(cell, other, side)) continue;
    const auto index = static_cast<std::uint16_t>(&other - cells(column).data());
    if (count == 0) first = index;
    count = static_cast<std::uint16_t>(index - first + 1);
  }
}

void Cave::link(int column) {
  for (Cell& cell : cells(column)) {
    for (const Side side : {kLeft, kRight}) link(cell, side);
  }
}

/// Mends one side of a column's cells, now that `count` cells between those `heights` have replaced a stretch.
void Cave::relink(int column, Side side, const Stretch& stretch, std::size_t count, Range heights) const {
  if (!spans(column)) return;
  const std::span<Cell> all = cells(column);
  for (std::size_t i = 0; i < all.size(); ++i) {
    Cell& cell = all[i];
    auto& [first, beside] = cell.beside[side];
    const bool faces_it = column_beside(cell, side) == stretch.column;
    const bool is_fresh = column == stretch.column && i >= stretch.first && i < stretch.first + count;
    const bool among = first < stretch.end && std::size_t{first} + beside > stretch.first;
    if (is_fresh || (faces_it && (among || (cell.floor <= heights.max && cell.ceiling >= heights.min)))) {
      link(cell, side);
    } else if (faces_it && beside > 0 && first >= stretch.end) {
      first = static_cast<std::uint16_t>(first + count - (stretch.end - stretch.first));
    }
  }
}

}  // namespace springwater
