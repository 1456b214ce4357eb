// Prints the hash of each pinned scene, as JSON. web/tests/support/scene.js plays the same scenes.
#include <cstdio>

#include "maps.hpp"

namespace springwater::testing {
namespace {

/// FNV-1a over all that a program can see of a pool.
class Hash {
 public:
  template <typename T, std::size_t Extent>
  void add(std::span<T, Extent> values) {
    for (const std::byte byte : std::as_bytes(values)) value = (value ^ static_cast<std::uint32_t>(byte)) * 16777619U;
  }

  void add(const Water& water) {
    const std::vector<float> points = curve(water);
    add(std::span(points));
    std::vector<Droplet> droplets(limits::kDroplets);
    add(std::span(droplets).first(water.droplets(droplets)));
    for (std::size_t i = 0; i < water.body_count(); ++i) {
      const Motion motion = water.body(i).motion;
      add(std::span(&motion, 1));
    }
  }

  std::uint32_t value = 2166136261U;
};

void must(Status status) {
  if (!status.ok()) std::abort();
}

std::uint32_t bare_surface(Model model) {
  Hash hash;
  Water water = make({.y = 300, .depth = 400, .swell_height = 12, .seed = 7, .model = model});
  must(water.splash(700, 900));
  for (int frame = 0; frame < 450; ++frame) {
    if (frame == 100) must(water.splash(210, -400, 0));
    water.step(1.0 / 75);
    hash.add(water);
  }
  return hash.value;
}

/// A crate of the simplest engine there is: it falls, and meets nothing.
class EngineCrate {
 public:
  explicit EngineCrate(Water& water) {
    const std::array<Vec2, 4> corners{{{-32, -16}, {32, -16}, {32, 16}, {-32, 16}}};
    must(water.add_guest(std::array{Part{corners, {}, 0}}, &id_));
  }

  void step(Water& water, double dt, Hash& hash) {
    GuestResponse response;
    must(water.float_guest(id_, {motion_, 1024, 524288, 1000, false}, dt, response));
    motion_.velocity.x += response.velocity_change.x;
    motion_.velocity.y = motion_.velocity.y + response.velocity_change.y + 1000 * dt;
    motion_.spin += response.spin_change;
    motion_.position.x += motion_.velocity.x * dt;
    motion_.position.y += motion_.velocity.y * dt;
    motion_.angle += motion_.spin * dt;
    hash.add(std::span(&motion_, 1));
  }

 private:
  BodyId id_ = 0;
  Motion motion_{{300, 280}, 0.3, {20, 200}, 0};
};

void play_everything(Model model, Hash& hash) {
  Options options{.y = 300, .swell_height = 12, .rain = 20, .seed = 7, .model = model, .ends = Ends::absorb};
  Water water = make(options);
  const std::array<Vec2, 5> hull{{{-50, -12}, {0, -4}, {50, -12}, {35, 12}, {-35, 12}}};
  must(water.drop_rock({200, 50}));
  must(water.add_body({{hull, {}, 0}, {{420, 150}, 0.4, {60, 0}, 0}, 0.4}));
  must(water.add_body({{{}, {}, 15}, {{600, 100}, 0, {200, 0}, 3}, 1.5}));
  EngineCrate crate(water);
  for (int frame = 0; frame < 450; ++frame) {
    if (frame == 60) must(water.hold_node(20, {170, 260}));
    if (frame == 120) must(water.release_node(20));
    if (frame == 200) options.width = 900;
    if (frame == 300) options.model = model == Model::columns ? Model::dispersive : Model::columns;
    if (frame % 100 == 0) must(water.configure(options));
    crate.step(water, 1.0 / 75, hash);
    water.step(1.0 / 75);
    hash.add(water);
  }
}

/// A shore with all that a game can do to it, and a rollback in the middle.
std::uint32_t level(Model model) {
  Hash hash;
  const std::array<Vec2, 6> floor{{{0, -80}, {200, -70}, {200, 120}, {500, 100}, {620, -10}, {800, 60}}};
  Water water =
      make({.swell_height = 10, .model = model, .ends = Ends::open, .gravity_x = 60, .current = 20, .floor = floor});
  BodyId hero = 0;
  must(water.add_source({{60, -120}, 2500, 40}));
  must(water.add_body({.shape = {{}, {}, 14}, .motion = {{300, -60}, 0, {}, 0}, .traits = {.kinematic = true}}, &hero));
  must(water.add_body(
      {.shape = {{}, {}, 18}, .motion = {{260, -5}, 0, {500, 0}, 0}, .traits = {.upright = true, .bounce = 0.5}}));
  std::vector<std::byte> saved;
  for (int frame = 0; frame < 450; ++frame) {
    must(water.move_body(hero, {300 + frame / 2.0, frame / 4.0 - 60}));
    if (frame == 100) must(water.explode({{400, 50}}));
    if (frame == 150) saved = save(water);
    if (frame == 200) must(water.slosh(90));
    if (frame == 300) must(water.restore(saved));
    water.step(1.0 / 75);
    hash.add(water);
    const std::uint32_t checksum = water.checksum();
    hash.add(std::span(&checksum, 1));
  }
  return hash.value;
}

/// A tile map that is dug at, with a rollback in the middle. The checksum covers all its state.
std::uint32_t cave() {
  Hash hash;
  TileWater water = make_tiles({"#~~~~~#.......", "#~~~~~#.......", "#~###~#.......", "#~#.#~#...#...",
                                "#~~~~~#...#...", "#######.###...", "..............", "....#~~~#....."},
                               {.rain = 30});
  must(water.add_source({{190, -30}, 900, -40}));
  must(water.add_body({.shape = {{}, {}, 7}, .motion = {{40, -20}, 0, {}, 0}}));
  std::vector<std::byte> saved;
  for (int frame = 0; frame < 450; ++frame) {
    if (frame % 40 == 20) must(water.set_tile(6 - frame / 100, 2 + frame / 120, frame % 120 == 100));
    if (frame == 100) must(water.explode({{60, 70}, 20, 400}));
    if (frame == 150) saved = save(water);
    if (frame == 300) must(water.restore(saved));
    water.step(1.0 / 75);
    const std::array seen{water.surface_at({90, 100}), static_cast<double>(water.checksum())};
    hash.add(std::span(seen));
  }
  return hash.value;
}

}  // namespace
}  // namespace springwater::testing

int main() {
  using namespace springwater::testing;
  const std::array names{"springs", "columns", "chain", "dispersive"};
  Hash everything;
  std::printf("{");
  for (std::size_t i = 0; i < kModels.size(); ++i) {
    std::printf("\"%s\": %u, ", names.at(i), bare_surface(kModels.at(i)));
    play_everything(kModels.at(i), everything);
  }
  std::printf("\"flow\": %u, ", bare_surface(springwater::Model::flow));
  std::printf("\"level on flow\": %u, ", level(springwater::Model::flow));
  std::printf("\"level on springs\": %u, ", level(springwater::Model::springs));
  std::printf("\"cave\": %u, ", cave());
  std::printf("\"everything\": %u}\n", everything.value);
}
