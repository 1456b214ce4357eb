// Seeded random sequences of every public call. SPRINGWATER_RUNS sets how many.
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <set>
#include <sstream>
#include <string>

#include "base/random.hpp"
#include "support.hpp"

namespace springwater::testing {
namespace {

constexpr double kLargestReach = Options{}.width / 2;  // px; a body wider than its pool may take any time to rest

class Fuzzer {
 public:
  explicit Fuzzer(std::uint32_t seed) : random_(seed), water_(make({.model = kModels[seed % 4]})) {}

  void act() {
    const std::vector<float> before = curve(water_, {Curve::linear, 1});
    const std::size_t bodies = water_.body_count();
    if (!call().ok()) {
      ASSERT_EQ(curve(water_, {Curve::linear, 1}), before);
      ASSERT_EQ(water_.body_count(), bodies);
    }
    expect_sane();
  }

  /// Left alone with ordinary losses, in a tank that its bodies fit, it must come to rest.
  void expect_rest() {
    ASSERT_TRUE(water_.configure({.model = water_.options().model}).ok());
    for (int node = 0; node < water_.nodes(); ++node) ASSERT_TRUE(water_.release_node(node).ok());
    for (std::size_t i = water_.body_count(); i-- > 0;) {
      const BodyState body = water_.body(i);
      const bool hours_away = body.motion.position.y < -1e5;
      if (hours_away || oversized_.contains(body.id)) ASSERT_TRUE(water_.remove_body(body.id).ok());
    }
    EXPECT_TRUE(settle(water_, 300)) << describe_bodies();
  }

 private:
  [[nodiscard]] std::string describe_bodies() const {
    std::ostringstream text;
    for (std::size_t i = 0; i < water_.body_count(); ++i) {
      const auto [id, m, submerged, opacity] = water_.body(i);
      text << "body " << id << " at " << m.position.x << ", " << m.position.y << " moves " << m.velocity.x << ", "
           << m.velocity.y << ", " << m.spin << ", submerged " << submerged << '\n';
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

  Status configure() {
    Options options = water_.options();
    const OptionRule& rule = kOptionRules[static_cast<std::size_t>(pick(kOptionRules.size()))];
    const int kind = pick(4);
    options.*rule.field = kind == 0   ? rule.range.min
                          : kind == 1 ? rule.range.max
                                      : number(0, 2 * (Options{}.*rule.field) + 9);
    if (pick(3) == 0) options.model = static_cast<Model>(pick(5));
    if (pick(3) == 0) options.ends = static_cast<Ends>(pick(3));
    if (pick(5) == 0) options.impact = static_cast<Impact>(pick(2));
    // Wide pools get few nodes, or the sanitizers would take all day.
    if (pick(3) == 0 || options.width > 5000) options.nodes = 1 + pick(pick(2) == 0 ? 9 : 400);
    if (options.width > 5000) options.rain = std::min(options.rain, 5.0);
    return water_.configure(options);
  }

  Status add_body() {
    const BodyDef def{part(), motion(), number(0, 2)};
    BodyId id = 0;
    const Status status = water_.add_body(def, &id);
    PartMeasures measures;
    if (measure(def.shape, measures).ok() && measures.reach > kLargestReach) oversized_.insert(id);
    return status;
  }

  Status drop_rock() {
    const double radius = number(2, 40);
    BodyId id = 0;
    const Status status = water_.drop_rock(place(), radius, &id);
    if (radius > kLargestReach) oversized_.insert(id);
    return status;
  }

  Status float_guest() {
    GuestResponse response;
    const GuestState state{motion(), number(1, 9999), number(1, 1e6), number(0, 3000), pick(5) == 0};
    const Status status = water_.float_guest(some_body(), state, number(0, 0.05), response);
    EXPECT_TRUE(std::isfinite(response.velocity_change.x + response.velocity_change.y + response.spin_change));
    return status;
  }

  Status call() {
    switch (pick(18)) {
      case 0:
      case 1:
      case 2:
        return configure();
      case 3:
        return water_.splash(place().x, number(-2000, 2000), pick(3) == 0 ? 0 : number(0, 90));
      case 4:
        return water_.hold_node(pick(water_.nodes() + 2) - 1, place());
      case 5:
        return water_.release_node(pick(water_.nodes() + 2) - 1);
      case 6:
        return add_body();
      case 7:
        return drop_rock();
      case 8:
        return water_.apply_impulse(some_body(), {number(-1e6, 1e6), number(-1e6, 1e6)}, place());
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
      default:
        water_.step(number(0, 0.2));
        return {};
    }
  }

  void expect_sane() {
    const Options& options = water_.options();
    const CurveStyle style{static_cast<Curve>(pick(3)), 1 + pick(9)};
    const Segments some = water_.segments(place().x, place().x);
    std::vector<float> points(curve_floats(some, style));
    ASSERT_TRUE(water_.curve_points(some, style, points).ok());
    points = curve(water_, style);
    for (std::size_t i = 0; i < points.size(); i += 2) {
      ASSERT_LT(std::abs(points[i + 1] - options.y), 3 * limits::kWaveHeight);
      ASSERT_GE(points[i], points[i < 2 ? 0 : i - 2]);
    }
    const double x = place().x;
    ASSERT_TRUE(std::isfinite(water_.surface_at(x) + water_.slope_at(x) + water_.velocity_at(x) + water_.swell_at(x)))
        << x;
    for (std::size_t i = 0; i < water_.body_count(); ++i) {
      const auto [id, m, submerged, opacity] = water_.body(i);
      ASSERT_TRUE(std::isfinite(m.position.x + m.position.y + m.angle + m.velocity.x + m.velocity.y + m.spin));
      ASSERT_TRUE(submerged >= 0 && submerged <= 1);
    }
  }

  Random random_;
  Water water_;
  std::vector<Vec2> corners_;
  std::set<BodyId> oversized_;
};

TEST(Fuzz, NoSequenceOfCallsBreaksThePool) {
  const char* const asked = std::getenv("SPRINGWATER_RUNS");
  const int runs = asked != nullptr ? std::stoi(asked) : 300;
  for (int seed = 0; seed < runs && !HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    Fuzzer fuzzer(static_cast<std::uint32_t>(seed));
    for (int i = 0; i < 120 && !HasFailure(); ++i) fuzzer.act();
    fuzzer.expect_rest();
  }
}

}  // namespace
}  // namespace springwater::testing
