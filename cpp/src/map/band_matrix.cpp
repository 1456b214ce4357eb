// A = L D Lᵀ, a row at a time. L takes the place of A, and 1 / D that of its diagonal.
#include "map/band_matrix.hpp"

#include <array>

#include "base/math.hpp"

namespace springwater {
namespace {

constexpr std::size_t kNarrowBand = 16;
constexpr double kLeastPivot = 1e-12;  // rounding error could leave none

/// Four sums at once, which the compiler can keep in vectors.
double dot_product(const double* a, const double* b, std::size_t count) {
  std::array<double, 4> sums{};
  std::size_t i = 0;
  for (; i + sums.size() <= count; i += sums.size()) {
    for (std::size_t lane = 0; lane < sums.size(); ++lane) sums[lane] += a[i + lane] * b[i + lane];
  }
  for (; i < count; ++i) sums[0] += a[i] * b[i];
  return (sums[0] + sums[2]) + (sums[1] + sums[3]);
}

}  // namespace

bool BandMatrix::reserve(std::size_t rows) { return rows_.reserve(rows) && entries_.reserve(kNarrowBand * rows); }

void BandMatrix::solve() {
  for (std::size_t row = 0; row < rows_.size(); ++row) {
    const std::size_t first = rows_[row].first;
    for (std::size_t column = first + 1; column < row; ++column) {
      const std::size_t from = std::max(first, rows_[column].first);
      at(row, column) -= dot_product(&at(row, from), &at(column, from), column - from);
    }
    double pivot = at(row, row);
    for (std::size_t column = first; column < row; ++column) {
      const double factor = at(row, column) * at(column, column);
      pivot -= factor * std::exchange(at(row, column), factor);
      value(row) -= factor * value(column);
    }
    at(row, row) = 1 / max(pivot, kLeastPivot);
  }
  for (std::size_t row = 0; row < rows_.size(); ++row) value(row) *= at(row, row);
  for (std::size_t row = rows_.size(); row-- > 0;) {
    for (std::size_t column = rows_[row].first; column < row; ++column) value(column) -= at(row, column) * value(row);
  }
}

}  // namespace springwater
