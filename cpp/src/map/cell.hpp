#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <utility>

#include "base/list.hpp"
#include "liquid/volumes.hpp"
#include "map/gap.hpp"

namespace springwater {

/// The ways out of a cell.
enum Side : std::uint8_t { kLeft, kRight, kDown };

constexpr Side opposite(Side side) { return side == kLeft ? kRight : kLeft; }
/// The sign that turns a stored speed (right and down positive) into an outflow through `side`.
constexpr double outward(Side side) { return side == kLeft ? -1 : 1; }

/// Water that falls less than this lands within the tick.
inline constexpr double kShortFall = 0.5;

/// Whether a floor drops so steeply from one section to the next that water leaves it, and falls.
inline bool is_sheer(const Section& from, const Section& to) {
  return from.floor - to.floor > 2 * std::abs(to.x - from.x);
}

/// The motion of a cell's water. A cell that sleeps has none.
struct Stir {
  static constexpr int kNodes = 4;  ///< springs on the surface, across a whole column

  std::array<float, kNodes> dip{};        ///< px, downward
  std::array<float, kNodes> dip_speed{};  ///< px/s
  /// The speed through each face whose sill is this cell's floor. Of two cells with one floor, the left one keeps it.
  std::array<float, 3> speed{};
  float flow = 0;      ///< its mean rightward speed
  float rise = 0;      ///< how far its level rose in the last tick
  float foam = 0;      ///< 0 to 1
  float breaking = 0;  ///< area times height of what slumped from it in the last tick
  float arriving = 0;  ///< area that has been brought since its last step, which will spread it before it shows
  float cover = 0;     ///< how many bodies have been over it in this tick
  float crowd = 0;     ///< how many were over it in the last tick
  float inflow = 0;    ///< area that ran into it in the last tick
};

inline constexpr Stir kNoStir{};

/// What a cell has besides, if its gap is not a plain rectangle.
struct Contour {
  List<Section> sections;  ///< those of its whole gap
  double base = 0;         ///< the gap's area under the cell's floor
  double capacity = 0;
  double level = 0;
  float floor_top = 0;  ///< the height of the floor's highest point
  float reach = 0;      ///< the highest roof of its gap and of those before it in the column
};

/// What a cell has besides, if its map has several liquids.
struct Layers {
  Makeup makeup;  ///< of its area, with what is arriving
  /// Beside each of its speeds to a side: by how much each layer is faster, from the heaviest up.
  std::array<std::array<float, limits::kLiquids>, 2> slips{};
  float cooled = 0;  ///< ticks for which liquids that make rock have touched in it
};

/// The water in a gap, which lies on its floor.
///
/// A gap is one cell, unless water can stand in it over air: at the mouth of a shaft, or where it was painted or dug
/// so. There it is cut in two by a grate: a level floor that lets water through.
class Cell {
 public:
  static constexpr double kBrim = 1e-6;  ///< rounding error in an area
  static constexpr std::uint8_t kCalmTicks = 20;

  /// Cells of the list of a column, among which are all that meet one side of this cell.
  struct Neighbours {
    std::uint16_t first = 0;
    std::uint16_t count = 0;
  };

  /// Makes it the part of a gap between two heights, with no water. False when memory has run out.
  [[nodiscard]] bool shape(const Gap& gap, float low, float high, bool layered);

  /// The whole gap, of which it must be the lowest cell unless it has a contour.
  [[nodiscard]] Gap gap() const { return contour ? Gap(contour->sections) : Gap(floor, roof); }
  /// The x of a side, from 0 to 1 across its column.
  [[nodiscard]] double edge(Side side) const { return contour ? end(side).x : side == kLeft ? 0 : 1; }
  [[nodiscard]] double width() const { return contour ? edge(kRight) - edge(kLeft) : 1; }
  /// The bottom and the top of a side.
  [[nodiscard]] double sill(Side side) const { return contour ? max(floor, end(side).floor) : floor; }
  [[nodiscard]] double lintel(Side side) const { return contour ? min(ceiling, end(side).roof) : ceiling; }
  /// The ground over a side, past any grates.
  [[nodiscard]] double roof_at(Side side) const { return contour ? end(side).roof : roof; }
  [[nodiscard]] double floor_top() const { return contour ? max(floor, contour->floor_top) : floor; }
  [[nodiscard]] double width_at(double height) const { return contour ? max(gap().width_at(height), kBrim) : 1; }
  /// Whether water that comes in at a side finds a cliff under it.
  [[nodiscard]] bool is_sheer_at(Side side) const;

  /// More than its capacity while water that was forced in has yet to leave, and negative while it owes some.
  [[nodiscard]] double area() const { return area_; }
  void add(double area) { set_area(area_ + area); }
  void add(const Volumes& volumes) {
    add(volumes.total());
    if (layers) layers->makeup.add(volumes);
  }
  /// Its area of each liquid, with what is arriving.
  [[nodiscard]] Volumes volumes() const { return (layers ? layers->makeup : Makeup()).of(area_ + stir().arriving); }
  void set_area(double area) {
    area_ = area;
    if (contour) contour->level = level_of(area);
  }
  [[nodiscard]] double capacity() const { return contour ? contour->capacity : ceiling - double{floor}; }
  [[nodiscard]] double level() const { return contour ? contour->level : floor + clamp(area_, 0, capacity()); }
  [[nodiscard]] double level_of(double area) const {
    return clamp(contour ? gap().level_of(contour->base + area) : floor + area, floor, ceiling);
  }
  /// The water that it holds when that stands at a height.
  [[nodiscard]] double area_under(double height) const {
    height = clamp(height, floor, ceiling);
    return contour ? gap().area_under(height) - contour->base : height - floor;
  }
  /// The water that stands over a height. What it holds beyond its capacity counts as standing on its ceiling.
  [[nodiscard]] double area_over(double height) const {
    return max(area_ - area_under(height) - max(height - ceiling, 0) * width(), 0);
  }
  [[nodiscard]] double mean_depth() const { return clamp(area_, 0, capacity()) / width(); }
  [[nodiscard]] bool full() const { return area_ >= capacity() - kBrim; }
  [[nodiscard]] double room() const { return max(capacity() - area_ - stir().arriving, 0); }
  [[nodiscard]] bool under_grate() const { return ceiling < roof; }
  [[nodiscard]] bool roofed() const { return !under_grate() && full(); }
  /// The cell over its grate follows it in its column.
  [[nodiscard]] Cell& above() { return this[1]; }
  [[nodiscard]] bool is_stacked() const { return grate && floor > 0; }
  /// Null on ground, and at an open bottom of the map.
  [[nodiscard]] Cell* below() { return is_stacked() ? this - 1 : nullptr; }

  [[nodiscard]] bool awake() const { return motion != nullptr; }
  /// Whether its water may run. If it is awake and does not, only its ripples move.
  [[nodiscard]] bool flowing() const { return calm_ticks < kCalmTicks; }
  [[nodiscard]] const Stir& stir() const { return awake() ? *motion : kNoStir; }
  void take_arrivals() {
    if (stir().arriving != 0) add(std::exchange(motion->arriving, 0.0F));
  }

 private:
  [[nodiscard]] const Section& end(Side side) const {
    return side == kLeft ? contour->sections[0] : contour->sections.back();
  }

  double area_ = 0;

 public:
  std::unique_ptr<Contour> contour;
  std::unique_ptr<Layers> layers;
  Stir* motion = nullptr;  ///< the cave lends it one while it is awake
  float head = 0;          ///< the height to which its pressure would raise the water
  float pressure = 0;      ///< the pressure of its trapped air, as a height of water
  float floor = 0;         ///< its lowest point
  float ceiling = 0;       ///< its highest point
  float roof = 0;          ///< the highest point of its gap
  std::int32_t node = -1;  ///< its place among those that are being stepped or searched
  std::array<Neighbours, 2> beside{};
  std::int16_t column = 0;
  std::uint8_t calm_ticks = kCalmTicks;
  bool grate = false;     ///< its floor is porous: water drains through it to the cell below
  bool stagnant = false;  ///< it is in a flooded dead end, which sleeps while its lake moves
};

/// The heights between which a cell is open to one on that side of it.
inline Range opening(const Cell& cell, const Cell& other, Side side) {
  return {max(cell.sill(side), other.sill(opposite(side))), min(cell.lintel(side), other.lintel(opposite(side)))};
}

/// Whether the speed through the face between a cell and one on that side of it is stored in the first.
inline bool keeps_speed(const Cell& cell, const Cell& other, Side side) {
  const double step = cell.sill(side) - other.sill(opposite(side));
  return step > 0 || (step == 0 && side == kRight);
}

inline double speed_between(const Cell& cell, const Cell& other, Side side) {
  return keeps_speed(cell, other, side) ? cell.stir().speed[side] : other.stir().speed[opposite(side)];
}

/// Whether water runs from a cell onto the floor of one on that side of it, with no fall between.
inline bool is_chute(const Cell& cell, const Cell& other, Side side) {
  constexpr double kLowestFall = 0.25;
  return !other.grate && cell.sill(side) - other.sill(opposite(side)) < kLowestFall &&
         !other.is_sheer_at(opposite(side));
}

}  // namespace springwater
