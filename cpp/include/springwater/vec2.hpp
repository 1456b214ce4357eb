#pragma once

namespace springwater {

struct Vec2 {
  double x = 0;
  double y = 0;
};

}  // namespace springwater
