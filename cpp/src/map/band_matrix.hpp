#pragma once

#include "base/list.hpp"

namespace springwater {

/// A symmetric, positive definite system of equations. Each row is stored from its first entry up to the diagonal.
class BandMatrix {
 public:
  /// Makes room for that many rows of a narrow band.
  [[nodiscard]] bool reserve(std::size_t rows);
  void clear() {
    rows_.clear();
    size_ = 0;
  }
  /// `first` is the column of its first entry.
  void add_row(std::size_t first) {
    rows_.push({first, size_, 0});
    size_ += rows_.size() - first;
  }
  [[nodiscard]] std::size_t entries() const { return size_; }
  /// Call after the last row. False when memory has run out.
  [[nodiscard]] bool zero() {
    entries_.clear();
    return entries_.allocate(size_);
  }
  [[nodiscard]] double& at(std::size_t row, std::size_t column) {
    return entries_[rows_[row].start + column - rows_[row].first];
  }
  /// The right-hand side, and after `solve` the solution.
  [[nodiscard]] double& value(std::size_t row) { return rows_[row].value; }
  void solve();

 private:
  struct Row {
    std::size_t first;
    std::size_t start;  // in `entries_`
    double value;
  };

  List<Row> rows_;
  List<double> entries_;
  std::size_t size_ = 0;
};

}  // namespace springwater
