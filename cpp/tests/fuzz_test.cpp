// Seeded random sequences of every public call.
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <cstring>
#include <limits>
#include <sstream>
#include <string>

#include "base/random.hpp"
#include "floors.hpp"

namespace springwater::testing {
namespace {

class Fuzzer {
 public:
  explicit Fuzzer(std::uint32_t seed) : random_(seed), water_(make({.model = kAllModels[seed % kAllModels.size()]})) {}

  void act() {
    const std::vector<float> before = curve(water_, {Curve::linear, 1});
    const std::size_t bodies = water_.body_count();
    const std::uint32_t checksum = water_.checksum();
    const auto [deepest, bed] = deepest_place();
    const Status status = call();
    // Each place keeps its water when its floor is raised, so a deep pit's then stands as a tower.
    if (water_.floor_at(deepest.x) < bed) tower_ = std::max(tower_, deepest.y);
    if (!status.ok()) {
      ASSERT_EQ(curve(water_, {Curve::linear, 1}), before);
      ASSERT_EQ(water_.body_count(), bodies);
      ASSERT_EQ(water_.checksum(), checksum);
    }
    expect_sane();
  }

  /// A copy made from a snapshot must be accepted, and must stay the same under the same calls.
  void expect_twin(std::uint32_t seed) {
    Fuzzer twin(seed + 1);
    twin.water_.step();
    ASSERT_EQ(twin.water_.restore(save(water_)).error, Error::none);
    twin.random_ = random_;
    for (int i = 0; i < 12; ++i) {
      ASSERT_EQ(call().error, twin.call().error);
      ASSERT_EQ(water_.checksum(), twin.water_.checksum());
    }
  }

  /// Spoils a snapshot, and mends its check sum. It must be refused, or give a pool that stays sane.
  void expect_no_harm_from_bytes() {
    std::vector<std::byte> bytes = save(water_);
    const std::vector<std::byte> sound = bytes;
    constexpr std::size_t kHeader = 16;
    for (int edits = 1 + pick(3); edits > 0; --edits) {
      const int words = static_cast<int>(bytes.size() - kHeader) / 4 - 1;
      // The options come first and the bodies last, with long arrays between them.
      const int near_an_end = pick(std::min(words, 150));
      const int word = pick(3) == 0 ? pick(words) : pick(2) == 0 ? near_an_end : words - near_an_end;
      std::byte* const at = bytes.data() + kHeader + 4 * static_cast<std::size_t>(word);
      const double wide = number(-900, 900);
      const auto narrow = static_cast<float>(std::clamp(wide, -1e38, 1e38));
      const int whole = pick(2) == 0 ? pick(6) : pick(1 << 21);
      const int kind = pick(4);
      if (kind == 0) at[pick(4)] ^= static_cast<std::byte>(1U << static_cast<unsigned>(pick(8)));
      if (kind == 1) std::memcpy(at, &narrow, sizeof narrow);
      if (kind == 2) std::memcpy(at, &whole, sizeof whole);
      if (kind == 3 && word < words) std::memcpy(at, &wide, sizeof wide);
    }
    const std::uint32_t sum = Hash().add(std::span(bytes).subspan(kHeader)).value();
    std::memcpy(bytes.data() + kHeader - 4, &sum, sizeof sum);
    if (!water_.restore(bytes).ok()) {
      ASSERT_EQ(save(water_), sound);
      return;
    }
    for (int i = 0; i < 4 && !::testing::Test::HasFailure(); ++i) {
      // Bytes may give flowing water any volume.
      expect_sane(water_.options().model == Model::flow ? 1e9 : 3 * limits::kWaveHeight);
      water_.step(0.04);
    }
    ASSERT_TRUE(water_.restore(sound).ok());
  }

  /// Left alone with ordinary losses, it must come to rest.
  void expect_rest() {
    ASSERT_TRUE(water_.configure({.model = water_.options().model}).ok());
    while (!water_.sources().empty()) ASSERT_TRUE(water_.remove_source(water_.sources()[0].id).ok());
    for (int node = 0; node < water_.nodes(); ++node) ASSERT_TRUE(water_.release_node(node).ok());
    double highest = 0;
    for (std::size_t i = 0; i < water_.body_count(); ++i) {
      const BodyState body = water_.body(i);
      Traits traits = water_.body_facts(body.id).traits;
      // A body that loses nothing to the water or to a blow has no reason to stop.
      traits.bounce = std::min(traits.bounce, 0.9);
      traits.drag = {std::max(traits.drag.x, 0.1), std::max(traits.drag.y, 0.1)};
      ASSERT_TRUE(water_.set_traits(body.id, traits).ok());
      highest = std::max(highest, water_.body_facts(body.id).reach - body.motion.position.y);
    }
    // Besides, a body may have to rise through all the water that was poured, at 100 px/s or more, or fall or topple
    // from a great height, at 1,000 px/s or more.
    const double rising = water_.volume() / water_.options().width / 100;
    const double falling = highest / 1000;
    EXPECT_TRUE(settle(water_, 300 + static_cast<int>(rising + falling))) << describe_bodies();
  }

 private:
  [[nodiscard]] std::string describe_bodies() const {
    std::ostringstream text;
    text << kModelNames.at(static_cast<std::size_t>(water_.options().model)) << ": " << water_.surface_at(0) << " to "
         << water_.surface_at(800) << '\n';
    for (std::size_t i = 0; i < water_.body_count(); ++i) {
      const auto [id, m, submerged, opacity] = water_.body(i);
      text << "body " << id << " at " << m.position.x << ", " << m.position.y << " moves " << m.velocity.x << ", "
           << m.velocity.y << ", " << m.spin << ", submerged " << submerged;
      const BodyFacts facts = water_.body_facts(id);
      const Traits& traits = facts.traits;
      text << "; reach " << facts.reach << ", corners " << facts.corners << ", density " << facts.density << ", drag "
           << traits.drag.x << ", " << traits.drag.y << ", wake " << traits.wake << ", friction " << traits.friction
           << ", bounce " << traits.bounce << (traits.anchor ? ", anchored" : "")
           << (traits.kinematic ? ", kinematic" : "") << (traits.collide ? ", colliding" : "")
           << (traits.upright ? ", upright" : "") << (traits.hollow ? ", hollow" : "") << '\n';
    }
    return text.str();
  }

  int pick(int count) { return static_cast<int>(random_.between(0, count)); }

  /// Mostly ordinary, sometimes of any magnitude, sometimes no number at all.
  double number(double low, double high) {
    constexpr double kInfinity = std::numeric_limits<double>::infinity();
    const std::array odd{0.0, std::nan(""), kInfinity, -kInfinity, 1.7e308, -1.7e308, 5e-324};
    const int kind = pick(20);
    if (kind == 0) return odd[static_cast<std::size_t>(pick(odd.size()))];
    if (kind > 3) return random_.between(low, high);
    const double size = std::pow(10, random_.between(-3, 7));
    return kind == 1 ? -size : size;
  }

  Vec2 place() {
    return {water_.options().x + number(0, water_.options().width), water_.options().y + number(-300, 200)};
  }
  Motion motion() { return {place(), number(-4, 4), {number(-900, 900), number(-900, 900)}, number(-9, 9)}; }
  BodyId some_body() { return static_cast<BodyId>(pick(8)); }

  Part part() {
    corners_.clear();
    if (pick(3) == 0) return {{}, {}, number(2, 60)};
    const Vec2 size{number(2, 90), number(2, 90)};
    const int count = 3 + pick(pick(2) == 0 ? 4 : 63);
    for (int i = 0; i < count; ++i) {
      const double reach = random_.between(0.2, 1);
      corners_.push_back({size.x * reach * std::cos(6.283 * i / count), size.y * reach * std::sin(6.283 * i / count)});
    }
    return {corners_, {}, 0};
  }

  std::span<const Vec2> floor() {
    floor_.clear();
    double x = water_.options().x;
    for (int points = pick(12); points > 0; --points) {
      x += pick(4) == 0 ? 0 : number(0, 200);
      floor_.push_back({x, place().y + 100});
    }
    return floor_;
  }

  Traits traits() {
    if (pick(2) == 0) return {};
    return {pick(3) == 0,
            {number(0, 3), number(0, 3)},
            number(0, 3),
            pick(2) == 0,
            pick(2) == 0 ? std::optional(place().x) : std::nullopt,
            number(0, 1),
            pick(2) == 0,
            number(0, 2)};
  }

  SourceDef source() { return {place(), number(-3000, 6000), number(-300, 300)}; }

  Status set_surface() {
    std::vector<double> ys(static_cast<std::size_t>(water_.nodes()));
    const Vec2 sides{place().y, place().y};
    for (std::size_t i = 0; i < ys.size(); ++i) ys[i] = i < ys.size() / 2 ? sides.x : sides.y;
    const std::size_t flow_count = pick(2) == 0 ? ys.size() : 0;
    const std::vector<double> flows(flow_count, number(-300, 300));
    return water_.set_surface(ys, flows);
  }

  Status move_water() {
    switch (pick(8)) {
      case 0:
        return set_surface();
      case 1:
        return water_.slosh(number(-500, 500));
      case 2: {
        const double x = place().x;
        return water_.add_water(x, number(-9000, 9000));
      }
      case 3:
        return water_.explode({place(), number(1, 200), number(0, 2000)});
      case 4: {
        const double x = place().x;
        const double speed = number(0, 2000);
        return water_.throw_spray(x, speed, number(1, 50));
      }
      case 5:
        return water_.add_source(source());
      case 6: {
        const BodyId id = some_body();
        return water_.set_source(id, source());
      }
      default:
        return water_.remove_source(some_body());
    }
  }

  Status configure() {
    Options options = water_.options();
    const OptionRule& rule = kOptionRules[static_cast<std::size_t>(pick(kOptionRules.size()))];
    const int kind = pick(4);
    options.*rule.field = kind == 0   ? rule.range.min
                          : kind == 1 ? rule.range.max
                                      : number(0, 2 * (Options{}.*rule.field) + 9);
    if (pick(3) == 0) options.model = static_cast<Model>(pick(6));
    if (pick(3) == 0) options.ends = static_cast<Ends>(pick(4));
    if (pick(4) == 0) options.floor = floor();
    if (pick(5) == 0) options.impact = static_cast<Impact>(pick(2));
    // Wide pools get few nodes, or the sanitizers would take all day.
    if (pick(3) == 0 || options.width > 5000) options.nodes = 1 + pick(pick(2) == 0 ? 9 : 400);
    if (options.width > 5000) options.rain = std::min(options.rain, 5.0);
    return water_.configure(options);
  }

  Status add_body() {
    BodyDef def{part(), motion(), number(0, 2), traits()};
    def.traits.hollow = pick(2) == 0;
    if (def.traits.hollow && pick(2) == 0) def.contents = number(0, 500);
    return water_.add_body(def);
  }

  Status float_guest() {
    GuestResponse response;
    const GuestState state{motion(),     number(1, 9999), number(1, 1e6), number(0, 3000),
                           pick(5) == 0, pick(2) == 0,    pick(5) == 0};
    const BodyId id = some_body();
    const Status status = water_.float_guest(id, state, number(0, 0.05), response);
    EXPECT_TRUE(std::isfinite(response.velocity_change.x + response.velocity_change.y + response.spin_change));
    return status;
  }

  /// Compilers evaluate arguments in different orders, so only one argument of a call may draw.
  Status call() {
    switch (pick(26)) {
      case 0:
      case 1:
      case 2:
        return configure();
      case 3: {
        const double x = place().x;
        const double speed = number(-2000, 2000);
        return water_.splash(x, speed, pick(3) == 0 ? 0 : number(0, 90));
      }
      case 4: {
        const int node = pick(water_.nodes() + 2) - 1;
        return water_.hold_node(node, place());
      }
      case 5:
        return water_.release_node(pick(water_.nodes() + 2) - 1);
      case 6:
        return add_body();
      case 7: {
        const Vec2 at = place();
        const double radius = number(2, 40);
        return water_.drop_rock(at, radius, nullptr, pick(2) == 0);
      }
      case 8: {
        const BodyId id = some_body();
        const Vec2 impulse{number(-1e6, 1e6), number(-1e6, 1e6)};
        return water_.apply_impulse(id, impulse, place());
      }
      case 9:
        return pick(2) == 0 ? water_.remove_body(some_body()) : water_.remove_guest(some_body());
      case 10:
        return water_.add_guest(std::array{part()}, nullptr);
      case 11:
      case 12:
        return float_guest();
      case 13:
        if (pick(4) == 0) water_.reset();
        return {};
      case 14:
      case 15:
      case 16:
        return move_water();
      case 17: {
        const BodyId id = some_body();
        const Vec2 to = place();
        return water_.move_body(id, to, number(-4, 4));
      }
      case 18: {
        const BodyId id = some_body();
        return water_.set_traits(id, traits());
      }
      case 19: {
        const BodyId id = some_body();
        return water_.set_contents(id, number(0, 500));
      }
      case 20: {
        const BodyId id = some_body();
        return water_.set_density(id, number(0, 2));
      }
      default:
        water_.step(number(0, 0.2));
        return {};
    }
  }

  /// The x and the depth of the deepest node, and the y of its floor.
  [[nodiscard]] std::pair<Vec2, double> deepest_place() const {
    Vec2 deepest;
    const std::vector<float> points = curve(water_, {Curve::linear, 1});
    for (std::size_t i = 0; i < points.size(); i += 2) {
      const double depth = water_.floor_at(points[i]) - points[i + 1];
      if (depth > deepest.y) deepest = {points[i], depth};
    }
    return {deepest, water_.floor_at(deepest.x)};
  }

  /// The y between which water can lie. Flowing water lies on its floor, and sloshes twice as high as it is deep.
  [[nodiscard]] Range levels_of(const Options& options) const {
    if (options.model != Model::flow) return {options.y, options.y};
    Range levels{options.y, options.y + (options.floor.empty() ? options.depth : 0)};
    for (const Vec2 point : options.floor) levels = {std::min(levels.min, point.y), std::max(levels.max, point.y)};
    // A new floor keeps all the water, however much that is, and a tilt heaps it into a wedge.
    const double deepest = std::max({levels.max - levels.min, water_.volume() / options.width,
                                     std::sqrt(water_.volume() * (1 + std::abs(options.gravity_x / options.gravity)))});
    return {levels.min - std::max(2 * deepest, tower_), levels.max};
  }

  void expect_sane(double reach = 3 * limits::kWaveHeight) {
    const Options& options = water_.options();
    const CurveStyle style{static_cast<Curve>(pick(3)), 1 + pick(9)};
    const Segments some = water_.segments(place().x, place().x);
    std::vector<float> points(curve_floats(some, style));
    ASSERT_TRUE(water_.curve_points(some, style, points).ok());
    points = curve(water_, style);
    const Range levels = levels_of(options);
    for (std::size_t i = 0; i < points.size(); i += 2) {
      ASSERT_LT(std::max(levels.min - points[i + 1], points[i + 1] - levels.max), reach);
      ASSERT_GE(points[i], points[i < 2 ? 0 : i - 2]);
    }
    const double x = place().x;
    ASSERT_TRUE(std::isfinite(water_.surface_at(x) + water_.slope_at(x) + water_.velocity_at(x) + water_.swell_at(x)))
        << x;
    ASSERT_TRUE(std::isfinite(water_.volume() + water_.flow_at(x) + water_.foam_at(x)) && water_.depth_at(x) >= 0);
    for (std::size_t i = 0; i < water_.body_count(); ++i) {
      const auto [id, m, submerged, opacity] = water_.body(i);
      ASSERT_TRUE(std::isfinite(m.position.x + m.position.y + m.angle + m.velocity.x + m.velocity.y + m.spin));
      ASSERT_TRUE(submerged >= 0 && submerged <= 1);
    }
  }

  Random random_;
  Water water_;
  std::vector<Vec2> corners_;
  std::vector<Vec2> floor_;
  double tower_ = 0;  // px
};

TEST(Fuzz, NoSequenceOfCallsBreaksThePool) {
  for_seeds(300, [](std::uint32_t seed) {
    if (HasFailure()) return;
    SCOPED_TRACE(seed);
    Fuzzer fuzzer(seed);
    for (int i = 0; i < 120 && !HasFailure(); ++i) {
      fuzzer.act();
      if (i % 40 == 39) fuzzer.expect_twin(seed);
      if (i % 4 == 0) fuzzer.expect_no_harm_from_bytes();
    }
    fuzzer.expect_rest();
  });
}

}  // namespace
}  // namespace springwater::testing
