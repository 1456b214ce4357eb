#include "surface/surface.hpp"

#include <algorithm>

#include "base/simd.hpp"

namespace springwater {

bool Surface::allocate(const Layout& layout) {
  layout_ = layout;
  nodes_ = {layout.count, layout.margin, layout.spacing};
  const auto arrays = {&nodes_.y,       &nodes_.v,      &nodes_.u,      &nodes_.w,      &nodes_.swell,
                       &nodes_.swell_v, &nodes_.last_y, &nodes_.last_u, &nodes_.scratch};
  return nodes_.allocate(storage_, arrays) && displacement_.allocate(nodes_);
}

void Surface::calm() {
  std::ranges::fill(storage_, 0.0F);
  holds_.clear();
  displacement_.clear();
}

bool Surface::hold(const Hold& hold) {
  if (!holds_.add(hold, nodes_.count)) return false;
  grab(hold);
  // The node shows where it was put at once, not a tick later.
  remembers_ = false;
  return true;
}

void Surface::remember() {
  remembers_ = true;
  const Nodes n = nodes_;
  for (int i = 0; i < n.count; i += 4) {
    store(n.last_y + i, load(n.y + i) + load(n.swell + i));
    store(n.last_u + i, load(n.u + i));
  }
}

}  // namespace springwater
