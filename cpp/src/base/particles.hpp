#pragma once

#include <array>
#include <span>

#include "base/archive.hpp"

namespace springwater {

/// Up to `Most` items. It never allocates.
template <typename Item, std::size_t Most>
class Particles {
 public:
  /// False if there is no room.
  bool add(const Item& item) {
    if (count_ == Most) return false;
    items_[count_++] = item;
    return true;
  }

  /// Calls `stays` on each item, which it may change. Keeps, in order, the items for which it returns true.
  template <typename Stays>
  void update(Stays stays) {
    std::size_t kept = 0;
    for (Item& item : std::span(items_).first(count_)) {
      if (stays(item)) items_[kept++] = item;
    }
    count_ = kept;
  }

  /// The items must be made of floats.
  void transfer(Archive& archive) {
    constexpr auto kLimit = static_cast<float>(Archive::kLargest);
    count_ = archive.length(count_, Most);
    archive.floats(reinterpret_cast<float*>(items_.data()), count_ * sizeof(Item) / sizeof(float), -kLimit, kLimit);
  }

  /// Transfers one member of each item, which is made of floats. In reading, the others take their defaults.
  template <typename Part>
  void transfer(Archive& archive, Part Item::* member) {
    Particles<Part, Most> parts;
    for (const Item& item : all()) parts.add(item.*member);
    parts.transfer(archive);
    if (!archive.reading()) return;
    clear();
    for (const Part& part : parts.all()) {
      Item item{};
      item.*member = part;
      add(item);
    }
  }

  /// Makes it hold `count` items, which the caller is to set.
  void resize(std::size_t count) { count_ = count; }
  [[nodiscard]] std::span<Item> all() { return {items_.data(), count_}; }
  void clear() { count_ = 0; }
  [[nodiscard]] bool empty() const { return count_ == 0; }
  [[nodiscard]] std::span<const Item> all() const { return {items_.data(), count_}; }

 private:
  std::size_t count_ = 0;
  std::array<Item, Most> items_{};
};

}  // namespace springwater
