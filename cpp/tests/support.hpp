#pragma once

#include <array>
#include <cstdlib>
#include <vector>

#include "springwater/water.hpp"

namespace springwater::testing {

inline constexpr std::array kModels{Model::springs, Model::columns, Model::chain, Model::dispersive};

inline constexpr std::array kAllModels{Model::springs, Model::columns, Model::chain, Model::dispersive, Model::flow};

inline Water make(const Options& options = {}) {
  auto water = Water::create(options);
  if (!water) std::abort();
  return std::move(*water);
}

inline std::vector<float> curve(const Water& water, CurveStyle style = {}) {
  const Segments all{0, water.nodes() - 1};
  std::vector<float> points(curve_floats(all, style));
  if (!water.curve_points(all, style, points).ok()) std::abort();
  return points;
}

/// The nodes' y.
inline std::vector<double> heights(const Water& water) {
  const std::vector<float> points = curve(water, {Curve::linear, 1});
  std::vector<double> ys;
  for (std::size_t i = 1; i < points.size(); i += 2) ys.push_back(points[i]);
  return ys;
}

template <typename AnyWater>
std::vector<std::byte> save(const AnyWater& water) {
  std::vector<std::byte> bytes(water.save({}));
  if (water.save(bytes) != bytes.size()) std::abort();
  return bytes;
}

template <typename AnyWater>
void run(AnyWater& water, int ticks) {
  for (int i = 0; i < ticks; ++i) water.step();
}

template <typename AnyWater>
bool settle(AnyWater& water, int seconds) {
  for (int i = 0; i < 60 * seconds && !water.asleep(); ++i) water.step();
  return water.asleep();
}

inline std::array<Vec2, 4> box(double width, double height) {
  return {{{0, 0}, {width, 0}, {width, height}, {0, height}}};
}

}  // namespace springwater::testing
