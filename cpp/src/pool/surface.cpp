#include "pool/surface.hpp"

#include <algorithm>

#include "base/simd.hpp"

namespace springwater {

bool Surface::allocate(const Layout& layout) {
  layout_ = layout;
  nodes_ = {layout.count, layout.margin, layout.spacing};
  const auto arrays = {&nodes_.y,       &nodes_.v,      &nodes_.u,      &nodes_.w,    &nodes_.swell,
                       &nodes_.swell_v, &nodes_.last_y, &nodes_.last_u, &nodes_.foam, &nodes_.scratch};
  return nodes_.allocate(storage_, arrays) && displacement_.allocate(nodes_);
}

void Surface::calm() {
  std::ranges::fill(storage_, 0.0F);
  forget();
  holds_.clear();
  displacement_.clear();
}

bool Surface::hold(const Hold& hold) {
  if (!holds_.add(hold, nodes_.count)) return false;
  grab(hold);
  forget();
  return true;
}

void Surface::transfer(Archive& archive) {
  constexpr float kAny = 1e9F;  // px or px/s
  archive.floats(nodes_.y + nodes_.begin(), nodes_.total(), -kAny, kAny, true);
  for (float* values : {nodes_.v, nodes_.u, nodes_.w})
    archive.floats(values + nodes_.begin(), nodes_.total(), -kAny, kAny);
  const auto count = static_cast<std::size_t>(nodes_.count);
  archive.floats(nodes_.swell_v, count, -kAny, kAny);
  archive.floats(nodes_.foam, count, 0, 1);
  archive.flag(remembers_);
  if (remembers_) {
    for (float* values : {nodes_.last_y, nodes_.last_u}) archive.floats(values, count, -kAny, kAny);
  }
  holds_.transfer(archive, nodes_.count);
  displacement_.transfer(archive, nodes_);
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
