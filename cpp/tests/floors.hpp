// Random floors, and what people do to the water on them.
#pragma once

#include <gtest/gtest.h>

#include <algorithm>
#include <cstdlib>
#include <string>
#include <vector>

#include "base/random.hpp"
#include "support.hpp"

namespace springwater::testing {

/// SPRINGWATER_RUNS sets how many seeds, and SPRINGWATER_SEED the first.
template <typename Play>
void for_seeds(int usual, Play play) {
  const auto setting = [](const char* name, int otherwise) {
    const char* const text = std::getenv(name);
    return text != nullptr ? std::stoi(text) : otherwise;
  };
  const int first = setting("SPRINGWATER_SEED", 0);
  for (int seed = first, end = first + setting("SPRINGWATER_RUNS", usual); seed < end; ++seed)
    play(static_cast<std::uint32_t>(seed));
}

/// Slopes, cliffs, pits and islands over 800 px.
inline std::vector<Vec2> random_floor(Random& random) {
  const double roughness = random.between(0, 1);
  std::vector<double> xs(3 + static_cast<std::size_t>(60 * roughness * roughness));
  for (double& x : xs) x = random.between(0, 800);
  std::ranges::sort(xs);
  std::vector<Vec2> floor;
  for (const double x : xs) {
    for (int left = random.between(0, 1) < 0.2 ? 2 : 1; left > 0; --left)
      floor.push_back({x, random.between(-80, 200)});
  }
  return floor;
}

/// One of the things that can be done to water, short of a blast. Returns the px² that it added.
inline double abuse(Water& water, Random& random) {
  const double x = random.between(0, 800);
  const double amount = random.between(-1, 1);
  const double size = random.between(0, 1);
  double moved = 0;
  Status status;
  switch (static_cast<int>(random.between(0, 6))) {
    case 0:
      status = water.splash(x, 2000 * amount, 60 * size);
      break;
    case 1:
      status = water.drop_rock({x, -200}, 4 + 26 * size);
      break;
    case 2:
      status = water.slosh(300 * amount);
      break;
    case 3:
      status = water.add_water(x, 8000 * size, &moved);
      break;
    default:
      status = water.add_water(x, 3000 * amount, &moved);
  }
  if (!status.ok()) std::abort();
  return moved;
}

/// Five seconds of abuse under a stream, with `check` after each tick. It is given the volume that there should be.
template <typename Check>
void storm(Water& water, Random& random, Check check) {
  const Vec2 spout{random.between(0, 800), -150};
  const SourceDef stream{spout, random.between(0, 9000), random.between(-300, 300)};
  SourceId source = 0;
  ASSERT_TRUE(water.add_source(stream, &source).ok());
  double volume = water.volume();
  for (int tick = 0; tick < 300 && !::testing::Test::HasFatalFailure(); ++tick) {
    if (tick % 6 == 0) volume += abuse(water, random);
    water.step();
    volume += stream.rate * kTick;
    check(volume);
  }
  ASSERT_TRUE(water.remove_source(source).ok());
}

}  // namespace springwater::testing
