// The native side of `npm run bench`. Arguments: model, nodes, spacing, bodies, frames.
// Prints the milliseconds that the frames took, the bytes that the pool holds, and a sum of its curve.
#include <chrono>
#include <cmath>
#include <cstdio>
#include <string>

#include "support.hpp"

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace springwater::testing {
namespace {

/// 0 where the C library cannot tell.
std::size_t bytes_in_use() {
#ifdef __GLIBC__
  return mallinfo2().uordblks + mallinfo2().hblkhd;
#else
  return 0;
#endif
}

/// As `frames` in web/bench/frames.js.
bool play(Water& water, std::span<float> points, int first, int count) {
  bool accepted = true;
  for (int frame = first; frame < first + count; ++frame) {
    if (frame % 64 == 0) accepted &= water.splash(83, frame % 128 == 0 ? 300 : -300, 0).ok();
    water.step();
    accepted &= water.curve_points({0, water.nodes() - 1}, {}, points).ok();
  }
  return accepted;
}

int bench(Model model, int nodes, int spacing, int bodies, int frames) {
  constexpr int kWarmUp = 200;
  const std::size_t before = bytes_in_use();
  Water water = make({.width = 1.0 * spacing * (nodes - 1), .nodes = nodes, .model = model});
  const auto crate = box(30, 20);
  for (int i = 0; i < bodies; ++i) {
    if (!water.add_body({{crate, {}, 0}, {{20.0 + 38 * i, 0}, 0, {}, 0}}).ok()) return 1;
  }
  const std::size_t bytes = bytes_in_use() - before;

  std::vector<float> points = curve(water);
  if (frames > 0 && !play(water, points, 0, kWarmUp)) return 1;
  double sum = 0;
  for (std::size_t i = 1; i < points.size(); i += 2) sum += std::abs(points[i]);
  const auto start = std::chrono::steady_clock::now();
  if (!play(water, points, kWarmUp, frames)) return 1;
  const std::chrono::duration<double, std::milli> time = std::chrono::steady_clock::now() - start;
  std::printf("[%g, %zu, %.17g]\n", time.count(), bytes, sum);
  return 0;
}

}  // namespace
}  // namespace springwater::testing

int main(int count, char** words) {
  if (count != 6) return 2;
  const auto number = [words](int i) { return std::stoi(words[i]); };
  return springwater::testing::bench(static_cast<springwater::Model>(number(1)), number(2), number(3), number(4),
                                     number(5));
}
