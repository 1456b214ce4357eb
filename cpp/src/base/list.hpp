#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <cstring>
#include <memory>
#include <span>
#include <utility>

namespace springwater {

/// Moves the first `used` bytes of a block to a new one of `bytes`. Null when memory has run out.
[[nodiscard]] void* move_to_larger(void* block, std::size_t used, std::size_t bytes);

/// A vector that reports a failed allocation, which std::vector cannot do without exceptions.
/// It moves items as bytes, so none may point into itself.
template <typename T>
class List {
 public:
  List() = default;
  List(List&& other) noexcept { swap(other); }
  List& operator=(List&& other) noexcept {
    swap(other);
    return *this;
  }
  List(const List&) = delete;
  List& operator=(const List&) = delete;
  ~List() {
    clear();
    std::free(static_cast<void*>(items_));
  }

  /// Grows by half at least, so that reserving one more at a time stays cheap.
  [[nodiscard]] bool reserve(std::size_t wanted) {
    if (wanted <= capacity_) return true;
    const std::size_t capacity = wanted > capacity_ * 3 / 2 ? wanted : capacity_ * 3 / 2;
    void* const larger = move_to_larger(static_cast<void*>(items_), size_ * sizeof(T), capacity * sizeof(T));
    if (larger == nullptr) return false;
    items_ = static_cast<T*>(larger);
    capacity_ = capacity;
    return true;
  }

  /// Makes an empty list hold `count` zeroed items.
  [[nodiscard]] bool allocate(std::size_t count) {
    if (!reserve(count)) return false;
    std::uninitialized_value_construct_n(items_, count);
    size_ = count;
    return true;
  }

  /// Room must have been reserved.
  void push(T item) { std::construct_at(items_ + size_++, std::move(item)); }

  /// Pushes an item, and reserves room for it first. False when memory has run out.
  [[nodiscard]] bool append(T item) {
    if (!reserve(size_ + 1)) return false;
    push(std::move(item));
    return true;
  }

  /// Appends copies of several. False when memory has run out.
  [[nodiscard]] bool append_all(std::span<const T> items) {
    if (!reserve(size_ + items.size())) return false;
    for (const T& item : items) push(item);
    return true;
  }

  /// Moves all of `others` into the place of the items from `first` up to `end`. Room must have been reserved.
  void splice(std::size_t first, std::size_t end, List& others) {
    std::destroy(items_ + first, items_ + end);
    std::memmove(static_cast<void*>(items_ + first + others.size_), static_cast<void*>(items_ + end),
                 sizeof(T) * (size_ - end));
    std::uninitialized_move_n(others.items_, others.size_, items_ + first);
    size_ += others.size_ - (end - first);
    others.clear();
  }

  /// Puts an item before `place`. Room must have been reserved.
  void insert(T* place, T item) {
    std::memmove(static_cast<void*>(place + 1), static_cast<void*>(place),
                 sizeof(T) * static_cast<std::size_t>(end() - place));
    ++size_;
    std::construct_at(place, std::move(item));
  }

  /// Takes out the items for which `goes` is true, and keeps the order of the others.
  template <typename Goes>
  void erase_if(Goes goes) {
    shrink(static_cast<std::size_t>(std::remove_if(begin(), end(), goes) - begin()));
  }

  void erase(T* item) {
    std::destroy_at(item);
    --size_;
    std::memmove(static_cast<void*>(item), static_cast<void*>(item + 1),
                 sizeof(T) * static_cast<std::size_t>(end() - item));
  }

  /// Keeps the first `count`.
  void shrink(std::size_t count) { std::destroy(items_ + count, items_ + std::exchange(size_, count)); }
  void clear() { std::destroy_n(items_, std::exchange(size_, 0)); }

  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] bool empty() const { return size_ == 0; }
  [[nodiscard]] T* begin() { return items_; }
  [[nodiscard]] T* end() { return items_ + size_; }
  [[nodiscard]] const T* begin() const { return items_; }
  [[nodiscard]] const T* end() const { return items_ + size_; }
  [[nodiscard]] T& back() { return items_[size_ - 1]; }
  [[nodiscard]] const T& back() const { return items_[size_ - 1]; }
  T& operator[](std::size_t index) { return items_[index]; }
  const T& operator[](std::size_t index) const { return items_[index]; }

 private:
  void swap(List& other) noexcept {
    std::swap(items_, other.items_);
    std::swap(size_, other.size_);
    std::swap(capacity_, other.capacity_);
  }

  T* items_ = nullptr;
  std::size_t size_ = 0;
  std::size_t capacity_ = 0;
};

}  // namespace springwater
