// Each lip of an upright hollow is a broad-crested weir. One that is tipped pours over its lower lip alone. Once the
// liquid covers the mouth, air has to come in against it, and more head brings no more flow: it glugs.
#include "vessel/overflow.hpp"

#include "contact/search.hpp"
#include "vessel/cargo.hpp"
#include "vessel/contents.hpp"

namespace springwater {
namespace {

constexpr double kLeastHead = 0.05;    // px; surface tension holds back less
constexpr double kTrickle = 20;        // px²/s at least: by the weir's law alone, the last of it would take for ever
constexpr double kLipClearance = 0.5;  // px
constexpr double kLipInset = 2;        // px

// How a mouth faces, as the downward part of the way out of it.
constexpr double kUpright = -0.9;
constexpr double kTipped = -0.5;

constexpr double kMeniscus = 1;            // px of a crest that surface tension holds back
constexpr std::size_t kSpillingWaves = 3;  // shorter ones carry too little to pass a rim
constexpr double kChokingHead = 1.3;       // mouths; no more counts
constexpr double kWidestJet = 0.9;         // mouths
constexpr double kGlugSwing = 0.35;        // share by which a choked flow rises and falls
constexpr double kGlugPeriod = 2.4;        // in units of √(mouth / g)
constexpr double kLeastBottle = 3;         // squared mouths of capacity; a wider mouth lets air in with no glug
constexpr Range kClinging{900, 1200};  // px²/s under which an overflow clings to the outside, and over which it leaps

/// px²/s over a broad crest, with heads of `upper` and `lower` px on its two sides. The flow is critical, at two thirds
/// of the upper head, unless the lower one drowns it. It is no deeper than `deepest`.
double weir_rate(double upper, double lower, double deepest, double gravity) {
  if (upper <= 0) return 0;
  const double depth = max(lower, 2 * upper / 3);
  return max(min(depth, deepest) * std::sqrt(2 * gravity * max(upper - depth, 0)), kTrickle);
}

/// px²/s through an opening that is `width` px across as seen from below. By Torricelli's law a level layer is gone in
/// the time that it takes to fall its own depth.
double fall_rate(double head, double width, double gravity) { return width * std::sqrt(2 * gravity * head); }

double mouth_of(const Pocket& pocket) { return length(pocket.lips[1] - pocket.lips[0]); }

/// px of water over a point, along gravity: that in `vessel`, or with none the liquid's.
double head_over(Vec2 point, const Body* vessel, const Liquid& liquid) {
  const Environment& environment = liquid.environment();
  const Column column = liquid.column_at(point);
  const bool wet = column.wet() && (environment.spans(point.x) || !environment.walled);
  if (vessel == nullptr && !wet) return 0;
  const double surface =
      vessel != nullptr ? contents_surface(*vessel, environment, point.x) : column.surface - column.pressure;
  return max(point.y - surface, 0) * down_in(0, environment).y;
}

/// Sets where water passes a lip, and returns the px of liquid over it. None if the ground stops the lip.
std::optional<double> find_lip(const BuiltInBody& body, Vec2 lip, const Liquid& liquid, Overflow& flow) {
  // A lip that leans on a wall or a cliff may be a little inside it, where there is no water to be found.
  Vec2 beside{lip.x + cap(body.motion.position.x - lip.x, kLipInset), lip.y};
  if (liquid.column_at(beside).buried) {
    const auto way = search_outward(kLipClearance, kLipInset, kLipInset,
                                    [&](Vec2 tried) { return !liquid.column_at(lip + tried).buried; });
    if (!way) return {};
    beside = lip + *way;
  }
  const Body* const vessel = body.vessel;
  flow.in_vessel = vessel != nullptr && vessel->hollow->contains(rotate(beside - vessel->motion.position,
                                                                        cos_sin(-vessel->motion.angle / kTau)));
  const double head = body.wetting.submerged > 0 ? head_over(beside, flow.in_vessel ? vessel : nullptr, liquid) : 0;
  flow.drowned = head > 0;
  flow.place = flow.drowned ? beside : lip;
  return head;
}

/// The two lips of a hollow or a dip, as it lies in this tick. Levels are distances along `down`, in the body's frame.
struct Weirs {
  Weirs(const BuiltInBody& of, const Pocket& which, double contents, const Environment& environment)
      : body(&of),
        pocket(&which),
        hollow(&which == of.hollow.get() ? of.hollow.get() : nullptr),
        has_cargo(hollow != nullptr && of.first_cargo != nullptr),
        gravity(environment.gravity),
        down(down_in(of.motion.angle, environment)),
        inside(which.level_of(contents + (has_cargo ? of.displaced : 0), down)),
        mouth(mouth_of(which)),
        upper_lip(min(dot(which.lips[0], down), dot(which.lips[1], down))),
        lower_lip(which.brim(down)),
        facing(dot(which.outward(), down)) {}

  /// px² under a level that water can fill.
  [[nodiscard]] double room_below(double level) const {
    return has_cargo ? room_under(*body, level, down) : pocket->under(level, down).area;
  }

  [[nodiscard]] double whole_room() const {
    return has_cargo ? room_below(pocket->levels(down).min) : pocket->capacity;
  }

  /// px² that go out over a lip in a tick, with `head` px of liquid over it outside. None leaves a `sealed` one.
  [[nodiscard]] double exchange(double lip, double head, double contents, bool sealed) const {
    const double outside = lip - head;
    const double inner_head = lip - inside;
    if (head > max(inner_head, 0) + kLeastHead) {
      const double room = min(room_below(max(outside, upper_lip)), whole_room()) - contents;
      return -clamp(weir_rate(head, inner_head, mouth / 2, gravity) * kTick, 0, max(room, 0));
    }
    if (sealed || inner_head <= head + kLeastHead) return 0;
    return clamp(weir_rate(inner_head, head, mouth / 2, gravity) * kTick, 0, max(contents - room_below(outside), 0));
  }

  /// px by which the waves lift the surface at a point, less what the meniscus holds back.
  [[nodiscard]] double lift_at(Vec2 point, const Environment& environment) const {
    if (hollow == nullptr || !hollow->slosh.moving()) return 0;
    const double x = body->motion.position.x + rotate(point, cos_sin(body->motion.angle / kTau)).x;
    const double lift =
        -hollow->slosh.dip_at(StillContents(*body, environment, body->motion).waterline.share_at(x), 0, kSpillingWaves);
    return lift - cap(lift, kMeniscus);
  }

  /// px² behind a crest that are under it. What is in the spout beyond is on its way out.
  [[nodiscard]] double room_behind(Vec2 crest, Vec2 lip) const {
    const HalfPlane water{crest, down};
    const HalfPlane behind{crest, across(down) * sign_of(dot(crest - lip, across(down)))};
    double area = 0;
    for (const Edge& edge : pocket->rim) {
      behind.clip(edge.from, edge.to, [&](Vec2 from, Vec2 to) {
        water.clip(from, to, [&](Vec2 a, Vec2 b) { area += cross(b - crest, a - crest) / 2; });
      });
    }
    return area - (has_cargo ? body->displaced : 0);
  }

  /// Sets what goes over a lip that is in the air.
  void pour(std::size_t index, double contents, const Environment& environment, Overflow& flow) const {
    const Vec2 lip = pocket->lips[index];
    const Vec2 crest = crest_of(*pocket, index, down);
    const double lift = lift_at(crest, environment);
    double head = dot(lip, down) - inside + lift;
    double spare = contents - room_below(dot(lip, down) + max(lift, 0));
    if (const double level = dot(crest, down); level < dot(lip, down)) {
      const double width = max(pocket->under(level, down).width, mouth);
      spare = min(spare, contents - room_behind(crest, lip) + max(lift, 0) * width);
      head = min(head, spare / width + min(lift, 0));
    }
    const bool falls = facing >= 0 && length(crest - lip) == 0;
    if (head <= (falls ? 0 : kLeastHead) || spare <= 0) return;
    double rate = weir_rate(head, 0, mouth / 2, gravity);
    if (facing > kTipped) {
      const double rise = lower_lip - upper_lip;
      const double falling =
          falls ? fall_rate(head, mouth * facing * min(head / max(rise, kLeastHead), 1), gravity) : 0;
      rate = min(weir_rate(head, 0, mouth, gravity) + falling, weir_rate(kChokingHead * mouth, 0, mouth, gravity));
      flow.pouring.choked = clamp(2 * (head - rise) / mouth, 0, 1);
    }
    flow.area = min(rate * kTick, spare);
    if (lift > 0) flow.sloshed = flow.area * min(lift / head, 1);
  }

  /// px² for which it has no room at all.
  [[nodiscard]] double excess(double contents) const {
    const double over = contents - whole_room();
    // Cargo trembles, and must not pump water in and out by that.
    return over > (has_cargo ? kLeastHead * mouth : 0) ? over : 0;
  }

  /// Water leaves at the critical speed, or as much faster as it takes to get through the mouth. It goes over the lip,
  /// or straight out of a mouth that faces down.
  void launch(std::size_t index, Overflow& flow) const {
    const Vec2 turn = cos_sin(body->motion.angle / kTau);
    const Vec2 lip = pocket->lips[index];
    const Vec2 to_other = (pocket->lips[1 - index] - lip) * (1 / mouth);
    const Vec2 way = facing >= 0 ? pocket->outward() : across(down) * -sign_of(dot(to_other, across(down)));
    // A jet that goes straight down stays one stream, however it trembles.
    flow.pouring.rightward = dot(way, across(down)) > -kLeastHead;
    if (flow.drowned || flow.area <= 0) return;
    Pouring& pouring = flow.pouring;
    const bool glugs = hollow != nullptr && pocket->capacity > kLeastBottle * mouth * mouth;
    const double swing = glugs ? kGlugSwing * pouring.choked : 0;
    const double rate = flow.area / kTick;
    const double critical = cube_root(gravity * rate);
    const double run_down = (1 - pouring.choked) * (dot(lip, down) - dot(crest_of(*pocket, index, down), down));
    // The speed does not glug, or the stream would come apart.
    const double speed = max(std::sqrt(critical * critical + 2 * gravity * run_down),
                             facing > kTipped ? rate * (1 + swing) / (kWidestJet * mouth) : 0);
    if (swing > 0) flow.area *= 1 + swing * cos_sin(hollow->glug).y;
    pouring.thickness = flow.area / (kTick * speed);
    const double inward = mix(rate / speed / 2, mouth / 2, pouring.choked);
    pouring.place = lip + (facing > kTipped ? to_other * inward : down * (-pouring.thickness / 2));
    pouring.clings = hollow != nullptr && facing < kUpright &&
                     rate < (hollow->pourings[index].thickness > 0 && !hollow->pourings[index].clings ? kClinging.min
                                                                                                      : kClinging.max);
    flow.place = body->motion.position + rotate(pouring.place, turn) + rotate(pocket->outward(), turn) * kLipClearance;
    flow.velocity = (hollow != nullptr ? hollow->carried[index] : velocity_at(body->motion, flow.place)) +
                    rotate(way, turn) * speed;
  }

  const BuiltInBody* body;
  const Pocket* pocket;
  const Hollow* hollow;  // null for a dip
  bool has_cargo;
  double gravity;  // px/s²
  Vec2 down;
  double inside;  // the level of its water
  double mouth;   // px across
  double upper_lip;
  double lower_lip;
  double facing;  // 1 if its mouth faces straight down
};

}  // namespace

Vec2 crest_of(const Pocket& pocket, std::size_t lip, Vec2 down) {
  const std::size_t walls = pocket.rim.size() - 1;
  for (std::size_t i = 0; i < walls; ++i) {
    const auto [from, to] = pocket.rim[lip == 0 ? i : walls - 1 - i];
    const bool descends = dot(to - from, down) * (lip == 0 ? 1 : -1) > 0;
    if (descends) return lip == 0 ? from : to;
    // A wall that faces down bears no water.
    if (dot(normal_of(to - from), down) >= 0) break;
  }
  return pocket.lips[lip];
}

double glugs_a_tick(const Pocket& pocket, double gravity) {
  return min(kTick / (kGlugPeriod * std::sqrt(mouth_of(pocket) / gravity)), 0.125);
}

std::array<Overflow, 2> overflows(const BuiltInBody& body, const Pocket& hollow, double contents,
                                  const Liquid& liquid) {
  const Weirs weirs(body, hollow, contents, liquid.environment());
  const Vec2 turn = cos_sin(body.motion.angle / kTau);
  std::array<Overflow, 2> flows;
  std::array<std::optional<double>, 2> heads;
  for (std::size_t i = 0; i < 2; ++i)
    heads[i] = find_lip(body, body.motion.position + rotate(hollow.lips[i], turn), liquid, flows[i]);
  // Air must leave as water comes in, and the other way about, so an upturned hollow keeps what it has under water.
  const bool sealed = heads[0] != 0.0 && heads[1] != 0.0;

  for (std::size_t i = 0; i < 2; ++i) {
    const std::optional<double> head = heads[i];
    if (!head) continue;
    const double lip = dot(hollow.lips[i], weirs.down);
    const bool tipped = weirs.facing > kTipped;
    const bool level = weirs.upper_lip > weirs.lower_lip - kLeastHead;
    const bool lowest = (level ? i == 0 || !tipped : lip == weirs.lower_lip) || !heads[1 - i];
    if (*head > 0) {
      flows[i].area = weirs.exchange(lip, *head, contents, sealed);
    } else if (!sealed && (lowest || !tipped || heads[1 - i] != 0.0)) {
      weirs.pour(i, contents, liquid.environment(), flows[i]);
    }
    // What a stream has brought to a full hollow goes over at once: by both lips if they are level.
    const bool shares = i == 0 && heads[1] && level && !tipped;
    if (const double excess = lowest ? weirs.excess(contents) : 0; excess > 0)
      flows[i].area = max(flows[i].area, excess / (shares ? 2 : 1));
    contents -= flows[i].area;
    weirs.launch(i, flows[i]);
  }
  return flows;
}

}  // namespace springwater
