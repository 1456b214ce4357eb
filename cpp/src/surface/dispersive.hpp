#pragma once

#include "base/list.hpp"
#include "base/nodes.hpp"
#include "springwater/options.hpp"
#include "surface/fourier.hpp"

namespace springwater {

class Dispersive {
 public:
  [[nodiscard]] bool allocate(const Nodes& nodes);
  void tune(const Options& options, double spacing);
  void tick(const Nodes& nodes);

 private:
  enum Array : std::uint8_t { kHeights, kSpeeds, kKept, kSpeedToHeight, kHeightToSpeed, kArrays };

  /// Staggered, so that arrays of a power-of-two length do not share cache sets.
  [[nodiscard]] std::size_t stride() const { return static_cast<std::size_t>(size_) + 80; }
  [[nodiscard]] float* array(Array which) const { return storage_.begin() + stride() * which; }

  int size_ = 0;  // of the row joined to its mirror image
  Fourier fourier_;
  List<float> storage_;
};

}  // namespace springwater
