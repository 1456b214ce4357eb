// Random play, for the tests of the laws.
#pragma once

#include <gtest/gtest.h>

#include <set>

#include "geometry.hpp"
#include "maps.hpp"

namespace springwater::testing {

inline constexpr int kTicks = 420;
inline constexpr double kInGround = 0.75;  // px that a body may be pressed into the ground
inline constexpr double kInBody = 2;       // px that it may be pressed into another body
inline constexpr int kSecondsToRest = 180;

/// Random bodies, sources and blasts, and the laws that hold on any water.
class Play {
 public:
  Play(Scene& scene, std::mt19937& random, Bounds area) : scene_(&scene), random_(&random), area_(area) {}

  double between(double low, double high) {
    return low + (high - low) * static_cast<double>((*random_)() % 10000) / 10000;
  }
  bool chance(unsigned one_in) { return (*random_)() % one_in == 0; }
  Vec2 anywhere() { return {between(area_.low.x, area_.high.x), between(area_.low.y, area_.high.y)}; }
  LiquidId any_liquid() { return static_cast<LiquidId>((*random_)() % scene_->liquid_count()); }

  void add_body() {
    const double w = between(10, 60);
    const double h = between(10, 40);
    const double t = between(3, 4.5);
    const std::array<Polygon, 6> outlines{
        {{},
         {{0, 0}, {w, 0}, {w, h}, {0, h}},
         {{0, 0}, {16, 0}, {16, 16}, {0, 16}},
         {{0, 0}, {t, 0}, {t, h - t}, {w, h - t}, {w, h}, {0, h}},
         {{0, 0}, {w / 2, h}, {w, 0}, {w, 2 * t}, {w / 2, h + 2 * t}, {0, 2 * t}},
         {{0, 0}, {t, 0}, {t, h - t}, {w - t, h - t}, {w - t, 0}, {w, 0}, {w, h}, {0, h}}}};
    const std::size_t kind = (*random_)() % outlines.size();
    const BodyDef def{{outlines[kind], {}, h / 2},
                      {anywhere(), chance(2) ? 0 : between(-3, 3), {between(-300, 300), between(-300, 300)}, 0},
                      chance(2) ? between(0.2, 0.9) : between(1.2, 4),
                      {.bounce = chance(3) ? 0.3 : 0, .collide = true, .hollow = kind >= 4 && chance(2)}};
    ASSERT_TRUE(scene_->add_body(def).ok());
  }

  void act(int tick) {
    if (tick < kTicks / 2 && chance(20) && scene_->body_count() < 10) add_body();
    if (chance(200)) {
      ASSERT_TRUE(scene_->drop_rock(anywhere(), between(4, 12), nullptr, true).ok());
    }
    if (chance(100) && scene_->sources().size() < 3) {
      SourceDef def{anywhere(), chance(3) ? -between(200, 3000) : between(100, 3000), between(-100, 100)};
      if (scene_->liquid_count() > 1) def.liquid = any_liquid();
      ASSERT_TRUE(scene_->add_source(def).ok());
    }
    if (chance(100) && !scene_->sources().empty()) {
      ASSERT_TRUE(scene_->remove_source(scene_->sources()[0].id).ok());
    }
    if (scene_->body_count() == 0) return;
    const BodyId id = scene_->body((*random_)() % scene_->body_count()).id;
    if (chance(60)) {
      ASSERT_TRUE(scene_->set_velocity(id, {between(-2000, 2000), between(-2000, 2000)}, between(-10, 10)).ok());
    }
    if (chance(300)) {
      ASSERT_TRUE(scene_->remove_body(id).ok());
    }
  }

  /// Steps, and checks that water comes only from sources, and goes only into drains that are under water.
  void step(bool keeps_all) {
    const double before = scene_->volume();
    Range change{-0.5, 0.5};
    for (const Source& source : scene_->sources()) {
      const Range span = scene_->span_at(source.def.position);
      // A wave may rise over a drain within the tick.
      if (source.def.rate > 0 || source.def.position.y > span.min - 40)
        (source.def.rate > 0 ? change.max : change.min) += source.def.rate * kTick;
    }
    scene_->step();
    if (!keeps_all) return;
    // In these scenes a reaction gives rock.
    for (const Reaction& reaction : scene_->reactions())
      change = {change.min - 2 * reaction.area, change.max - 2 * reaction.area};
    ASSERT_GE(scene_->volume() - before, change.min);
    ASSERT_LE(scene_->volume() - before, change.max);
  }

  /// `walled_in` are the bodies that the ground has closed on.
  void check_bodies_apart(const std::set<BodyId>& walled_in) const {
    for (std::size_t i = 0; i < scene_->body_count(); ++i) {
      for (std::size_t j = 0; j < i; ++j) {
        const BodyId a = scene_->body(i).id;
        const BodyId b = scene_->body(j).id;
        if (walled_in.contains(a) || walled_in.contains(b)) continue;
        ASSERT_LT(overlap_of(*scene_, a, b), kInBody) << "bodies " << a << " and " << b;
      }
    }
  }

  void check_rest(int seconds = kSecondsToRest) {
    while (!scene_->sources().empty()) ASSERT_TRUE(scene_->remove_source(scene_->sources()[0].id).ok());
    ASSERT_TRUE(settle(*scene_, seconds)) << "it does not come to rest";
  }

 private:
  Scene* scene_;
  std::mt19937* random_;
  Bounds area_;
};

/// Runs `scene(random)` for each seed, and goes on to the next after a failure.
template <typename PlayScene>
void for_each_seed(PlayScene scene) {
  const unsigned first = setting("SPRINGWATER_SEED", 1);
  for (unsigned seed = first; seed < first + setting("SPRINGWATER_RUNS", 6); ++seed) {
    SCOPED_TRACE("seed " + std::to_string(seed));
    std::mt19937 random(seed);
    scene(random);
  }
}

inline int failures() { return ::testing::UnitTest::GetInstance()->current_test_info()->result()->total_part_count(); }

}  // namespace springwater::testing
