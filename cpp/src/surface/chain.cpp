// Per tick and axis, with p the displacement:
//   v = (v + kp (p[n+1] + p[n-1] - 2 p[n])) ka;  p += v;  v -= restore p
#include "surface/models.hpp"

namespace springwater {

void step_chain(const Nodes& nodes, const Coefficients& k, float* position, float* velocity) {
  const int end = nodes.end();
  const auto [step, pull, viscous, restore, keep, rest_length] = k;
  mirror_end(position, end);

  const Guard guard;
  F4 carried = mirrored(rise(position + nodes.begin()));
  for (int i = nodes.begin(); i < end; i += 4) {
    const F4 speed = guard.flushed((load(velocity + i) + net(carried, rise(position + i)) * pull) * keep);
    const F4 moved = guard.bounded(load(position + i) + speed * step);
    store(position + i, moved);
    store(velocity + i, speed - moved * restore);
  }
  store(position + end, F4{});
  store(velocity + end, F4{});
}

}  // namespace springwater
