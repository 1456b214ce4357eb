// Prints the hash of a scene with every model, bodies, spray, rain and swell.
// web/tests/support/scene.js plays the same scene, and must get the same bits.
#include <cstdio>

#include "support.hpp"

namespace springwater::testing {
namespace {

/// FNV-1a
template <typename T>
void absorb(std::uint32_t& hash, std::span<T> values) {
  for (const std::byte byte : std::as_bytes(values)) hash = (hash ^ static_cast<std::uint32_t>(byte)) * 16777619U;
}

bool play(Model model, std::uint32_t& hash) {
  Water water = make({.y = 300, .swell_height = 12, .rain = 20, .seed = 7, .model = model});
  const std::array<Vec2, 5> hull{{{-50, -12}, {0, -4}, {50, -12}, {35, 12}, {-35, 12}}};
  const bool accepted = water.drop_rock({200, 50}).ok() && water.splash(700, 900).ok() &&
                        water.add_body({{hull, {}, 0}, {{420, 150}, 0.4, {60, 0}, 0}, 0.4}).ok() &&
                        water.add_body({{{}, {}, 15}, {{600, 100}, 0, {200, 0}, 3}, 1.5}).ok();
  std::vector<Droplet> droplets(limits::kDroplets);
  for (int frame = 0; frame < 450; ++frame) {
    water.step(1.0 / 75);
    const std::vector<float> points = curve(water);
    absorb(hash, std::span(points));
    absorb(hash, std::span(droplets).first(water.droplets(droplets)));
    for (std::size_t i = 0; i < water.body_count(); ++i) {
      const Motion motion = water.body(i).motion;
      absorb(hash, std::span(&motion, 1));
    }
  }
  return accepted;
}

}  // namespace
}  // namespace springwater::testing

int main() {
  std::uint32_t hash = 2166136261U;
  for (const auto model : springwater::testing::kModels) {
    if (!springwater::testing::play(model, hash)) return 1;
  }
  std::printf("%u\n", hash);
}
