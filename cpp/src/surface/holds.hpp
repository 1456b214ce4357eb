#pragma once

#include <algorithm>

#include "base/list.hpp"

namespace springwater {

struct Hold {
  int index;
  float u;  ///< px, sideways from the node's place at rest
  float y;  ///< px, down from the rest level
};

/// The nodes that are being dragged, oldest first.
class Holds {
 public:
  /// Takes the place of an earlier hold on that node.
  [[nodiscard]] bool add(const Hold& hold) {
    if (!list_.reserve(list_.size() + 1)) return false;
    release(hold.index);
    list_.push(hold);
    return true;
  }

  void release(int index) {
    Hold* const hold = std::ranges::find_if(list_, [index](const Hold& each) { return each.index == index; });
    if (hold != list_.end()) list_.erase(hold);
  }

  void clear() { list_.clear(); }
  [[nodiscard]] bool empty() const { return list_.empty(); }
  [[nodiscard]] const Hold* begin() const { return list_.begin(); }
  [[nodiscard]] const Hold* end() const { return list_.end(); }

 private:
  List<Hold> list_;
};

}  // namespace springwater
