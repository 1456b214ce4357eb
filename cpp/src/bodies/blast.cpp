#include "bodies/blast.hpp"

#include "contact/search.hpp"

namespace springwater {
namespace {

constexpr double kReach = Blast::kReach;
constexpr int kLooks = 32;              // places each side at which a blast on land looks for water
constexpr double kBreakThrough = 3;     // how deep in the ground a blast still gets out, in the liquid's resolution
constexpr double kInset = 0.9;          // share of the way to a corner, which may itself be pressed into the ground
constexpr double kPush = 0.9;           // share of a blast's speed that the surface takes, at best
constexpr double kSurfaceBlast = 0.25;  // radii of depth above which it digs a crater, and raises no plume
constexpr double kDome = 0.75;          // share of the push that lifts a dome; the rest throws the plume
constexpr int kPlumeFans = 5;
constexpr double kPlumeSpeed = 1.35;   // the speed in the plume's middle, as a multiple of the push
constexpr double kPlumeLean = 0.16;    // px outward for each px up, at its sides
constexpr double kPlumeSpread = 0.14;  // rad
constexpr double kLowestPlume = 8;     // px; a lower one is only a dome
constexpr double kPlumeDrops = 0.4;    // in each fan, for each px of height
/// From its core to its mist: a share of its speed, and the px of a drop for each root px of its width.
constexpr std::array<std::pair<double, double>, 3> kPlumeTiers{{{0.55, 0.6}, {0.9, 0.5}, {1.1, 0.22}}};
constexpr double kBubbles = 1;  // for each px of radius

/// 1 at the centre, and 0 from the reach on. `distance` is in radii.
double taper(double distance) { return max(1 - distance * distance / (kReach * kReach), 0); }

/// Where a blast is seen from. One that goes off just inside a wall or the floor acts from the open beside it.
Vec2 eye_of(const Blast& blast, const Liquid& liquid) {
  const Vec2 centre = blast.position;
  const Column column = liquid.column_at(centre);
  if (!column.buried) return {centre.x, min(centre.y, column.floor - kFilm)};
  const double depth = kBreakThrough * liquid.environment().resolution;
  const auto is_open = [&](Vec2 way) { return !liquid.column_at(centre + way).buried; };
  return centre + search_outward(kFilm, depth, depth / 8, is_open).value_or(Vec2{});
}

/// The share of a body that the ground does not hide from `eye`.
double exposure_of(const Body& body, Vec2 eye, const Liquid& liquid) {
  if (!liquid.cast(eye, body.motion.position)) return 1;
  const List<Edge>& edges = body.shape.edges;
  const std::size_t looks = std::min<std::size_t>(edges.size(), kLooks);
  const Vec2 turn = cos_sin(body.motion.angle / kTau) * kInset;
  double seen = 0;
  for (std::size_t i = 0; i < looks; ++i)
    seen += liquid.cast(eye, body.motion.position + rotate(edges[i * edges.size() / looks].from, turn)) ? 0 : 1;
  return seen / static_cast<double>(looks);
}

/// px/s that a blast gives a body.
Vec2 kick_for(const Body& body, const Blast& blast, Vec2 eye, const Liquid& liquid) {
  const Vec2 away = body.motion.position - blast.position;
  const double distance = length(away) / blast.radius;
  if (distance > kReach || body.traits.kinematic) return {};
  const double heft = body.mass > 0 ? max(body.mass / body.shape.area, 1) : 1;
  const double fading = exposure_of(body, eye, liquid) * (1 - distance / kReach) / (1 + distance * distance);
  return (distance > 0 ? away * (1 / length(away)) : Vec2{0, -1}) * (blast.speed * fading / std::sqrt(heft));
}

void throw_bodies(const Blast& blast, Bodies& bodies, const Liquid& liquid) {
  const Vec2 eye = eye_of(blast, liquid);
  for (const auto& body : bodies.built_in()) {
    const Vec2 kick = kick_for(*body, blast, eye, liquid);
    if (length(kick) == 0 || body->support.walled_in) continue;
    // It throws the water around the body too.
    set_velocity(body->motion, velocity_of(body->motion) + Twist{kick.x, kick.y, 0});
    bodies.stir(*body);
  }
  for (const auto& guest : bodies.guests()) {
    const Vec2 kick = guest->kick + kick_for(*guest, blast, eye, liquid);
    guest->kick = {cap(kick.x, limits::kBodySpeed), cap(kick.y, limits::kBodySpeed)};
  }
}

/// The surface straight above or below a blast, or else the nearest to a side that no wall hides.
std::optional<Vec2> nearest_surface(const Blast& blast, const Liquid& liquid) {
  const Vec2 centre = blast.position;
  const Vec2 eye = eye_of(blast, liquid);
  for (int look = 0; look < kLooks; ++look) {
    for (const double side : {-1, 1}) {
      const Vec2 beside{centre.x + side * look * kReach * blast.radius / kLooks, eye.y};
      const Column column = liquid.column_at(beside);
      if (liquid.environment().spans(beside.x) && column.wet() && !liquid.cast(eye, beside))
        return Vec2{beside.x, column.surface};
    }
  }
  return {};
}

/// A plume is a cloud of drops. Sheets would stand apart like the fingers of a hand.
void raise_plume(Vec2 place, double width, double push, double gravity, Wake& wake) {
  for (int i = 0; i < kPlumeFans; ++i) {
    const double across = 2.0 * i / (kPlumeFans - 1) - 1;
    const double up = kPlumeSpeed * push * (1 - across * across / 3);
    const double height = up * up / (2 * gravity);
    for (const auto [share, girth] : kPlumeTiers) {
      wake.emissions.push({Emission::Kind::fan,
                           {place.x + across * width / 2, place.y},
                           Vec2{across * kPlumeLean, -1} * (up * share),
                           girth * std::sqrt(width),
                           kPlumeSpread,
                           kPlumeDrops * max(height - kLowestPlume, 0)});
    }
  }
}

void throw_water(const Blast& blast, const Liquid& liquid, Wake& wake) {
  const auto [centre, radius, speed] = blast;
  const std::optional<Vec2> place = nearest_surface(blast, liquid);
  if (!place) return;
  const Environment& environment = liquid.environment();
  const bool submerged = place->x == centre.x && centre.y > place->y;
  const double distance = length(centre - *place) / radius;
  wake.origin = *place - Vec2{0, kFilm};
  if (submerged) {
    wake.emissions.push({.kind = Emission::Kind::bubbles,
                         .place = centre,
                         .spread = radius * min(distance, 0.7),
                         .count = kBubbles * radius * min(distance, 1)});
  }

  // Deeper, its dome is wider and lower. In the air it only presses down.
  const double fading = taper(distance) / (1 + distance * distance / (submerged ? 2 : 1));
  const double push = kPush * speed * fading;
  if (push == 0) return;
  const double width = radius * length({1, distance / 2}) / 2;
  wake.report = {*place, 2 * width, energy_of_push(push, width, environment)};
  if (submerged && distance > kSurfaceBlast) {
    wake.disturbances.push({Disturbance::Kind::push, *place, width, -kDome * push});
    wake.disturbances.push({Disturbance::Kind::froth, *place, 2 * width, fading});
    raise_plume(*place, width, push, environment.gravity, wake);
  } else {
    wake.disturbances.push({Disturbance::Kind::push, *place, width, push});
    add_spray({*place, width, width, {0, push}, 1}, environment, wake);
  }
}

}  // namespace

void explode(const Blast& blast, Bodies& bodies, const Liquid& liquid, Wake& wake) {
  const Blast capped{blast.position, blast.radius, min(blast.speed, limits::kSplashSpeed)};
  throw_bodies(capped, bodies, liquid);
  throw_water(capped, liquid, wake);
}

}  // namespace springwater
