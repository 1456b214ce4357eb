#pragma once

#include "map/cave.hpp"

namespace springwater {

/// Water that passes from one cell to another in this tick. Its speed and its flux are positive from `from` to `to`.
struct Face {
  static constexpr int kAir = -1;

  [[nodiscard]] bool falls() const { return to == kAir; }

  int from = 0;
  int to = kAir;      ///< the air, if it falls: it then leaves against no pressure, and never comes back
  Side side = kDown;  ///< the side of `from` that it is on
  float* kept_speed = nullptr;
  double sill = 0;
  double lintel = 0;
  double speed = 0;
  Cell* onto = nullptr;  ///< where it lands, if it falls too short a way to be seen in the air
  double roof = 0;       ///< the roof of the gap that it falls into
  double run = 1;        ///< the distance over which its heads differ
  double area = 0;       ///< the height of the water in it
  double far_head = 0;   ///< the head that it falls against
  double stretch = 1;    ///< 1 + slope², for a sheet that follows its bed
  double yield = 0;      ///< the speed that it gains in a tick, for each tile of head
  double flux = 0;       ///< the area of water that it moves in a tick
  double steepest = 0;   ///< the slope to which it slumps, once that has been needed
  double slip = 0;       ///< the most by which one of its layers is faster or slower than `speed`
};

/// A cell, in the tick that steps it.
struct Site {
  Cell* cell = nullptr;
  double level = 0;  ///< before the tick
  double head = 0;
  double storage = 1;    ///< the area that it gains as its level rises by a tile
  int group = 0;         ///< in a search for dead ends, a site that it is joined to
  int mouth = 0;         ///< in that search, the one site that its group opens into
  bool pressed = false;  ///< the solve takes it as full
  bool may_press = false;
  bool airtight =
      false;  ///< it is full, with water over its grate, and no air at its sides to take the place of its own
  std::array<double, 2> discharge{};    ///< rightward, through its left side and its right
  std::array<double, 2> area{};         ///< the wet height of its left side and of its right
  std::array<double, 2> stretch{1, 1};  ///< that of the face at its left side and at its right
  double inflow = 0;
  double outflow = 0;
  double backing = 0;                      ///< the highest water or brink beside it
  int brinks = 0;                          ///< how many of its sides it falls from
  bool ripples = false;                    ///< it has a free surface, and that moves
  const Cell* leader = nullptr;            ///< the cell that steps the springs of that surface in its column
  std::array<const Cell*, 2> along{};      ///< the cells on which its surface goes on, in the next columns
  std::array<float, Stir::kNodes> pull{};  ///< px/s that its springs gain in an inner step
};

/// The cells that water joins, with the dry ones that it is about to run into, and the faces between them.
class Lake {
 public:
  /// At most: one under it, and on each side one at its floor, which a link may be, and one at its surface.
  static constexpr std::size_t kFacesPerCell = 5;

  [[nodiscard]] bool reserve(std::size_t cells);
  /// Finds the lake of a cell, wakes its cells, and gives each its `node`. The caller takes those back. A lake that is
  /// larger than any before allocates, and if memory runs out it is cut short.
  void gather(Cave& cave, Cell& seed);
  /// The same for only the free surface that a cell has, with no faces.
  void gather_surface(Cave& cave, Cell& seed);

  [[nodiscard]] Site& site(int index) { return sites[static_cast<std::size_t>(index)]; }

  /// Whether a side of a cell is open just under a height.
  [[nodiscard]] bool is_open_beside(const Cell& cell, Side side, double height) const {
    return cave_->is_brink(cell, side) || cave_->open_beside(cell, side, height - cave_->grain().up) != nullptr;
  }

  /// A cell that an earlier lake has had in this tick has a `node` too.
  [[nodiscard]] bool holds(const Cell& cell) {
    return static_cast<std::size_t>(cell.node) < sites.size() && site(cell.node).cell == &cell;
  }

  List<Site> sites;
  List<Face> faces;
  List<Volumes> fluxes;  ///< if the map has several liquids: for each face, what its flux is made of

 private:
  [[nodiscard]] int join(Cell& cell);
  void begin(Cave& cave, Cell& seed);
  void meet_beside(int index, Cell& other, Side side);
  void meet_below(Cell& upper, int index);
  void add_fall(int index, Cell* other, Side side, Range opening, float& kept_speed);
  void add_link(Cell& from, Cell& to, Side side, Range opening);
  [[nodiscard]] bool runs(double height, float* kept_speed) const;
  [[nodiscard]] bool leaps(const Cell& cell, double sill, float* kept_speed) const;

  Cave* cave_ = nullptr;
};

}  // namespace springwater
