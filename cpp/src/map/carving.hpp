#pragma once

#include "map/recutting.hpp"
#include "springwater/region.hpp"

namespace springwater {

/// Digs, builds and fills regions of a cave, a column at a time.
class Carver {
 public:
  enum class Work : std::uint8_t { dig, build, fill };

  struct Outcome {
    bool whole = true;  ///< false if memory ran out, and only some columns were done
    bool changed = false;
    double filled = 0;  ///< the area of water that was added
  };

  /// `liquid` is what it fills with.
  Outcome carve(Cave& cave, Work work, const Region& region, LiquidId liquid = kWater);
  /// Builds in the one gap that holds a place, which the region must be no wider than. The liquid that stood there is
  /// added to `displaced`.
  Outcome encrust(Cave& cave, const Region& region, Vec2 inside, Volumes& displaced);

 private:
  /// The rock of a reaction.
  struct Crust {
    Vec2 inside;
    Volumes* displaced;
  };

  enum class Clipped : std::uint8_t { same, changed, out_of_memory };

  void carve_columns(const Region& region);
  [[nodiscard]] bool keep_others(const Cave::Stretch& stretch, const Cell& only);
  [[nodiscard]] Clipped clip(const Cave::Stretch& stretch, const Cell* only);
  [[nodiscard]] bool carve_column(int column);
  [[nodiscard]] bool copy_gaps(const Cave::Stretch& stretch);
  [[nodiscard]] bool part_gaps(const Cave::Stretch& stretch);
  [[nodiscard]] float next_corner(const Gap& gap, float after) const;
  [[nodiscard]] bool has_wrong_grates(int column, Range heights) const;
  [[nodiscard]] bool regrate(int column, Range heights);
  template <typename Visit>
  void visit_new_cells(Visit visit) const;
  void refill(Cell& cell) const;
  void open_up() const;
  void remove_platforms(const Region& region);

  Cave* cave_ = nullptr;
  Work work_ = Work::dig;
  LiquidId liquid_ = kWater;
  std::optional<Crust> crust_;
  Outcome outcome_;
  Bounds changed_;  // the columns and the heights in which anything has changed
  List<Vec2> corners_;
  Clipper clipper_;
  GapList gaps_;
  GapList spaces_;
  List<Section> part_;
  Recutter recutter_;
};

}  // namespace springwater
