#pragma once

namespace springwater {

struct Vec2 {
  double x = 0;
  double y = 0;
};

struct Bounds {
  Vec2 low;
  Vec2 high;
};

}  // namespace springwater
