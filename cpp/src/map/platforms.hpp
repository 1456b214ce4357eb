#pragma once

#include <cstdint>

#include "base/archive.hpp"
#include "base/list.hpp"

namespace springwater {

/// The one-way tiles of a map. Only bodies meet them, at their tops.
class Platforms {
 public:
  struct Place {
    auto operator<=>(const Place&) const = default;

    int row;
    int column;
  };

  /// Add them in rows, from the top left. False when memory has run out.
  [[nodiscard]] bool add(Place place) { return places_.append(place); }
  template <typename Goes>
  void erase_if(Goes goes) {
    places_.erase_if(goes);
  }
  [[nodiscard]] bool empty() const { return places_.empty(); }

  /// Those of a row, from a column up to and with another.
  [[nodiscard]] std::span<const Place> in_row(int row, int first, int last) const {
    const Place* const start = std::ranges::lower_bound(places_, Place{row, first});
    return {start, std::upper_bound(start, places_.end(), Place{row, last})};
  }

  void transfer(Archive& archive, int columns, int rows) {
    const std::size_t count =
        archive.length(places_.size(), static_cast<std::size_t>(columns) * static_cast<std::size_t>(rows));
    if (archive.reading()) {
      places_.clear();
      archive.require(places_.allocate(count));
    }
    for (auto& [row, column] : places_) {
      archive.whole(row, 0, rows - 1);
      archive.whole(column, 0, columns - 1);
    }
    archive.require(std::ranges::is_sorted(places_));
  }

 private:
  List<Place> places_;
};

}  // namespace springwater
