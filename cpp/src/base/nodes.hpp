#pragma once

#include <initializer_list>

#include "base/list.hpp"

namespace springwater {

/// The row of nodes, one array a quantity. Index 0 is the pool's left end.
///
/// Displacements are stored, not positions: float32 positions far from the origin would
/// give a false force. Vector loops may run `kPadding` floats past the right margin.
struct Nodes {
  static constexpr int kPadding = 8;

  int count = 0;
  int margin = 0;      ///< unseen nodes beyond each end, in which leaving waves die
  double spacing = 1;  ///< px

  float* y = nullptr;        ///< px, downward
  float* v = nullptr;        ///< px/s
  float* u = nullptr;        ///< px, sideways
  float* w = nullptr;        ///< px/s
  float* swell = nullptr;    ///< px, added to y
  float* swell_v = nullptr;  ///< px/s
  float* last_y = nullptr;   ///< px: y + swell a tick ago
  float* last_u = nullptr;   ///< px
  float* scratch = nullptr;  ///< holds nothing between calls

  [[nodiscard]] int begin() const { return -margin; }
  [[nodiscard]] int end() const { return count + margin; }

  /// Points each of `arrays` at its own zeroed part of `storage`, as long as this row with its margins.
  [[nodiscard]] bool allocate(List<float>& storage, std::initializer_list<float**> arrays) const {
    const int stride = (count + 2 * margin + kPadding + 3) / 4 * 4;
    if (!storage.allocate(arrays.size() * static_cast<std::size_t>(stride))) return false;
    std::ptrdiff_t start = margin;
    for (float** array : arrays) {
      *array = storage.begin() + start;
      start += stride;
    }
    return true;
  }
};

}  // namespace springwater
