#pragma once

#include "map/cell.hpp"

namespace springwater {

/// The motion of the cells that are awake. A large map has millions of cells, and nearly all of them sleep.
class StirPool {
 public:
  /// Makes room for this many in all. False when memory has run out.
  [[nodiscard]] bool reserve(std::size_t count) {
    if (count <= made_) return true;
    List<Stir> block;
    if (!block.allocate(count - made_) || !free_.reserve(count) || !blocks_.append(std::move(block))) return false;
    for (Stir& stir : blocks_.back()) free_.push(&stir);
    made_ = count;
    return true;
  }

  /// A still one. Null when memory has run out.
  [[nodiscard]] Stir* take() {
    if (free_.empty() && !reserve(made_ + made_ / 2 + 1)) return nullptr;
    Stir* const stir = free_.back();
    free_.shrink(free_.size() - 1);
    *stir = {};
    return stir;
  }

  void give_back(Stir* stir) { free_.push(stir); }

 private:
  List<List<Stir>> blocks_;  // each stays where it is in memory
  List<Stir*> free_;
  std::size_t made_ = 0;
};

}  // namespace springwater
