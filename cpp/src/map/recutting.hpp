#pragma once

#include "map/grates.hpp"

namespace springwater {

/// Gives a stretch of a column new gaps. The water stays where it was, and what has lost its room is pushed aside.
class Recutter {
 public:
  /// What `node` holds in a new cell, until the caller has dealt with it: it overlaps an old cell, or was all ground.
  static constexpr int kChanged = -2;
  static constexpr int kDug = -3;

  struct Change {
    Range heights;                  ///< where the ground or the water changes
    bool builds = false;            ///< water can lose its room
    bool regrates = false;          ///< the grates within `heights` are chosen anew
    const GapList* fill = nullptr;  ///< spaces to fill with `liquid`
    LiquidId liquid = kWater;
    Volumes* displaced =
        nullptr;  ///< if set, standing water that loses its room is added to this, and not pushed aside
  };

  /// False when memory has run out, and nothing has changed.
  [[nodiscard]] bool recut(Cave& cave, const Cave::Stretch& stretch, const GapList& gaps, const Change& change);
  /// The area of water that the last call added.
  [[nodiscard]] double filled() const { return filled_; }

 private:
  /// What a new gap gets from an old cell.
  struct Share {
    std::size_t gap = 0;
    Cell* cell = nullptr;
    Overlap space;
    Overlap water;
    Volumes volumes{};  // of that water. NOLINT(*-redundant-member-init)
  };

  /// Water that has lost its room. It goes to the places from the last one's `end` up to its own.
  struct Eviction {
    Volumes volumes;
    Vec2 origin;
    std::size_t end = 0;
  };

  /// A new cell, and the old one whose motion it takes on. If `same`, it is to be that very cell.
  struct Heir {
    std::optional<std::size_t> from;  // its index in the stretch
    bool same = false;
    bool keeps_floor = false;
    Stir stir;
  };

  [[nodiscard]] std::size_t index_of(const Cell& cell) const { return static_cast<std::size_t>(&cell - old_.data()); }
  [[nodiscard]] bool match(const GapList& gaps);
  [[nodiscard]] bool share_out(Cell& bottom, Cell& cell, const GapList& gaps);
  [[nodiscard]] bool evict(const Cell& cell, const Volumes& volumes, std::span<const Share> shares);
  [[nodiscard]] bool evict_layers(const Cell& cell, const Volumes& lost, std::span<const Share> shares);
  [[nodiscard]] Volumes share_layers(const Gap& former, const Cell& cell, const GapList& gaps,
                                     std::span<Share> shares) const;
  void add_grates(int column, const Gap& gap, std::size_t index);
  void add_fill(const Gap& gap, const Cell& cell);
  [[nodiscard]] bool cut(int column, const Gap& gap, std::size_t index);
  void hand_over(const Cave::Stretch& stretch);
  void rehouse();

  Cave* cave_ = nullptr;
  std::span<Cell> old_;
  Change change_{};
  double filled_ = 0;
  Volumes displaced_;
  Cutter cutter_;
  List<Cell*> twins_;  // for each new gap, the lowest cell of an old one with the same shape, if it can stay as it is
  List<Share> shares_;
  List<Eviction> evictions_;
  List<Vec2> places_;
  List<Cell> fresh_;
  List<Heir> heirs_;
};

}  // namespace springwater
