// Combines the open space of one column with polygons, by a sweep from left to right. Between two corners or crossings
// the edges lie in order, and the result is a stack of trapezoids. Those are joined into gaps.
#pragma once

#include <cstdint>

#include "base/list.hpp"
#include "map/gap.hpp"

namespace springwater {

/// How finely the ground of a map is kept.
struct Grain {
  explicit Grain(double tile_size = 16);
  [[nodiscard]] double snap(double x) const { return std::floor(x / across + 0.5) * across; }

  double across = 1;  ///< every corner's x is a multiple of this power of two, so that the sides of gaps meet exactly
  double up;          ///< rock or air that is thinner than this is left out
};

/// Gaps, in the order of their lowest points.
class GapList {
 public:
  void clear() {
    sections_.clear();
    entries_.clear();
  }
  /// False when memory has run out.
  [[nodiscard]] bool add(const Gap& gap);
  void sort();
  [[nodiscard]] std::size_t size() const { return entries_.size(); }
  [[nodiscard]] Gap operator[](std::size_t index) const {
    return Gap({sections_.begin() + entries_[index].first, entries_[index].count});
  }

 private:
  struct Entry {
    double lowest;
    std::size_t first;
    std::size_t count;
  };

  List<Section> sections_;
  List<Entry> entries_;
};

class Clipper {
 public:
  enum class Keep : std::uint8_t { either, outside_polygons, both };

  /// Polygons count only within `limits`, which are heights. With `open_bottom`, a floor at height 0 is a hole.
  void begin(Grain grain, Range limits, bool open_bottom);
  void add_open(const Gap& gap);
  /// One edge of a polygon, with x from the column's left. It may reach past the column.
  void add_edge(Vec2 from, Vec2 to);
  /// The heights that the polygons span in this column, within the limits. Inverted if they miss it.
  [[nodiscard]] Range polygon_heights() const {
    return {max(spanned_.min, limits_.min), min(spanned_.max, limits_.max)};
  }
  /// False when memory has run out.
  [[nodiscard]] bool run(Keep keep, GapList& gaps);

 private:
  enum Layer : std::uint8_t { kOpen, kPolygons, kLimits };

  struct Edge {
    Vec2 left;
    double right = 0;
    double slope = 0;
    Layer layer = kOpen;
    int winding = 0;  // what it adds to the count of its layer, going up
  };

  /// An edge between the two x of a slab.
  struct Line {
    std::array<double, 2> heights;
    const Edge* edge;
  };

  /// A section of a gap that is being made, and the one to its left.
  struct Link {
    Section section;
    int before;
  };

  /// A gap that has got as far as the sweep.
  struct Front {
    int link = 0;
    double floor_slope = 0;
    double roof_slope = 0;
    bool goes_on = false;
  };

  void add(Vec2 from, Vec2 to, Layer layer);
  [[nodiscard]] double find_slab(double left);
  void keep_borders(Keep keep);
  void order_ends();
  [[nodiscard]] bool weld(Front& front, const Line& floor, const Line& roof);
  void extend_fronts(double left, double right);
  void finish(const Front& front, GapList& gaps);

  Grain grain_;
  Range limits_{};
  Range spanned_{};
  bool open_bottom_ = false;
  bool whole_ = true;  // false if memory has run out
  List<Edge> edges_;
  List<Line> lines_;
  List<Link> links_;
  List<Front> fronts_;
  List<Front> next_fronts_;
  List<Section> chain_;
};

}  // namespace springwater
