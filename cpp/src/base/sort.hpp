#pragma once

#include <algorithm>
#include <utility>

namespace springwater {

/// Sorts by a key. It is quick for lists that are short or in order already, and far smaller in a module than
/// std::sort. Keys must differ, since the order of equal ones is not the same in every standard library.
template <typename Items, typename Key>
void sort_by(Items&& items, Key key) {
  constexpr std::size_t kShort = 32;
  if (items.size() > kShort) {
    if (std::ranges::is_sorted(items, {}, key)) return;
    std::ranges::make_heap(items, {}, key);
    std::ranges::sort_heap(items, {}, key);
    return;
  }
  for (auto next = items.begin(); next != items.end(); ++next) {
    for (auto at = next; at != items.begin() && key(*at) < key(at[-1]); --at) std::swap(*at, at[-1]);
  }
}

}  // namespace springwater
