#pragma once

#include "map/cave.hpp"

namespace springwater {

/// Traces the ground in the tiles that a view touches, as closed loops.
class GroundTracer {
 public:
  /// False when memory has run out.
  [[nodiscard]] bool trace(const Cave& cave, const Bounds& view);
  [[nodiscard]] GroundOutlines result() const { return {loops_, points_}; }

  /// The part of a face that is in the view, in tiles.
  struct Segment {
    Vec2 from;
    Vec2 to;
    bool enters = false;  ///< it starts on the view's border
    bool leaves = false;
    bool used = false;
  };

 private:
  [[nodiscard]] double along_border(Vec2 point) const;
  [[nodiscard]] Vec2 border_corner(int index) const;
  [[nodiscard]] Segment* follow_border(Vec2 from);
  [[nodiscard]] Segment* follow(const Segment& segment);
  void close_loop(const Cave& cave);

  Bounds box_;
  bool whole_ = true;  // false if memory has run out
  List<Segment> segments_;
  List<Segment*> entries_;
  List<Vec2> corners_;
  List<GroundLoop> loops_;
  List<std::array<float, 2>> points_;
};

}  // namespace springwater
