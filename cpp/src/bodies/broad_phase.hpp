#pragma once

#include <algorithm>

#include "bodies/body.hpp"

namespace springwater {

/// Finds the bodies whose boxes overlap a box. They are kept, and visited, in order of their left sides.
class BroadPhase {
 public:
  /// So that nothing else allocates.
  [[nodiscard]] bool reserve(std::size_t bodies) { return entries_.reserve(bodies); }
  void clear() {
    entries_.clear();
    widest_ = 0;
    all_ = kNowhere;
  }
  void insert(Body& body, const Bounds& box) {
    const Entry entry = note({box, &body});
    entries_.insert(std::ranges::upper_bound(entries_, entry, comes_before), entry);
  }
  /// Adds many faster than `insert` does. Call `sort` after the last.
  void append(Body& body, const Bounds& box) { entries_.push(note({box, &body})); }
  void sort() {
    std::ranges::sort(entries_, [](const Entry& a, const Entry& b) { return comes_before(a, b); });
  }
  template <typename Goes>
  void erase_if(Goes goes) {
    entries_.erase_if([&](const Entry& entry) { return goes(*entry.body); });
  }

  template <typename Visit>
  void visit(const Bounds& box, Visit visit_body) const {
    if (!all_.overlaps(box)) return;
    const Entry* entry =
        std::ranges::partition_point(entries_, [&](const Entry& each) { return each.box.low.x < box.low.x - widest_; });
    for (; entry != entries_.end() && entry->box.low.x <= box.high.x; ++entry) {
      if (entry->box.overlaps(box)) visit_body(*entry->body);
    }
  }
  [[nodiscard]] bool empty() const { return entries_.empty(); }

 private:
  static constexpr Bounds kNowhere{{1e300, 1e300}, {-1e300, -1e300}};

  struct Entry {
    Bounds box;
    Body* body;
  };

  static bool comes_before(const Entry& a, const Entry& b) {
    return a.box.low.x != b.box.low.x ? a.box.low.x < b.box.low.x : a.body->id < b.body->id;
  }
  Entry note(const Entry& entry) {
    widest_ = max(widest_, entry.box.high.x - entry.box.low.x + 1);
    all_ = join(all_, entry.box);
    return entry;
  }

  List<Entry> entries_;
  Bounds all_ = kNowhere;  // it holds every box
  double widest_ = 0;      // px; no box is wider
};

}  // namespace springwater
