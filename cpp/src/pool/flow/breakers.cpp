#include "pool/flow/breakers.hpp"

#include "pool/flow/fronts.hpp"

namespace springwater {
namespace {

constexpr double kBreaking = 0.45;     // the slope of a front that may be a bore
constexpr double kBrink = 3;           // the slope from a sill down to the water, past which the front ends in a fall
constexpr double kLowest = 6;          // px; a lower front is a ripple
constexpr Range kClosing{0.2, 0.55};   // speeds, over √(g height), at which it starts to whiten and is all white
constexpr double kWhitening = 0.5;     // foam in a tick
constexpr Range kSwashSpeed{25, 110};  // px/s, likewise
constexpr double kSwashReach = 14;     // px

double share_of(double value, Range range) { return clamp((value - range.min) / (range.max - range.min), 0, 1); }

/// In a bore or a jump, the water of the crest gains on that at the foot. In a fall or a rapid it does not.
double vigour_of(const Channel& n, const Front& front, double gravity) {
  const int last_face = std::min(front.foot, front.foot - front.side);
  if (n.y[front.foot] - n.sill[last_face] > kBrink * n.spacing) return 0;
  const double closing = static_cast<double>(n.flow[front.crest] - n.flow[front.foot]) * front.side;
  return front.height < kLowest ? 0 : share_of(closing / std::sqrt(gravity * front.height), kClosing);
}

void whiten_swash(const Channel& n, Foam& foam) {
  for (int face = 0; face + 1 < n.count; ++face) {
    const bool wet_left = n.depth(face) >= kFilm;
    if (wet_left == (n.depth(face + 1) >= kFilm)) continue;
    const int side = wet_left ? 1 : -1;
    const int tip = wet_left ? face : face + 1;
    const bool climbs = n.bed[tip + side] < n.bed[tip];
    const double speed = static_cast<double>(n.flow[std::clamp(tip - side, 0, n.count - 1)]) * side;
    if (climbs && speed > kSwashSpeed.min)
      foam.add(n, wet_left ? NodeRange{0, tip} : NodeRange{tip, n.count - 1}, tip, kSwashReach,
               kWhitening * share_of(speed, kSwashSpeed));
  }
}

}  // namespace

void whiten_breakers(const Channel& channel, const Basin& basin, Foam& foam, Sprays& sprays) {
  const Channel& n = channel;
  visit_fronts(n, kBreaking + std::abs(basin.rest_slope()), [&](const Front& front) {
    const double vigour = vigour_of(n, front, basin.gravity);
    if (vigour == 0) return;
    const auto [first, last] = std::minmax(front.crest, front.foot);
    foam.add(n, {first, last}, (first + last) / 2.0, (last - first) * n.spacing, kWhitening * vigour);
    const int nose = front.crest + (front.foot - front.crest) / 3;
    Emission spray = roller_spray({basin.left + nose * n.spacing, basin.level + n.y[nose] - kFilm}, front.height,
                                  front.side, n.flow[nose], basin.gravity);
    spray.count *= vigour;
    if (!sprays.full()) sprays.push(spray);
  });
  whiten_swash(n, foam);
}

}  // namespace springwater
