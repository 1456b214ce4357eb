#include "spray/effects.hpp"

namespace springwater {
namespace {

constexpr double kChurn = 0.12;       // share of a stream's momentum that dents the surface; the rest goes deep
constexpr double kHardestChurn = 60;  // px/s a tick
constexpr double kChurnRadius = 7;    // px, and the root of a parcel's area besides
constexpr double kSpread = 5;         // a stream splays as it lands, and would otherwise stand on a spike
constexpr Range kUnevenness{0, 2};
constexpr double kFrothSpeed = 400;  // px/s of fall at which a stream froths in full
constexpr double kFrothArea = 10;    // px² a tick, likewise
constexpr double kFoamPerTick = 0.25;
constexpr double kDropsPerTick = 0.6;
constexpr double kRebound = 0.4;  // share of its speed at which drops leap back
constexpr double kBubblesPerTick = 0.7;

/// Takes the parcels of one tick.
class Landing final : public Streams::Ground {  // NOLINT(*-virtual-class-destructor): it is final
 public:
  Landing(Effects& effects, Random& random, Surface& surface, const Profile& profile, bool froths)
      : effects_(&effects), random_(&random), surface_(&surface), profile_(profile), froths_(froths) {}

  [[nodiscard]] double surface_at(double x) const override { return profile_.at(x).y; }

  void land(const Parcel& parcel) override {
    if (!profile_.basin->spans(parcel.x)) return;
    const SurfacePoint point = profile_.at(parcel.x);
    surface_->pour(point.index, parcel.area, kSpread);
    if (parcel.area <= 0) return;
    const double radius = kChurnRadius + std::sqrt(parcel.area);
    const double x =
        clamp(parcel.x + random_->between(-radius, radius) / 2, profile_.basin->left, profile_.basin->right);
    const double push = kChurn * parcel.vy * parcel.area / (radius * radius) * random_->within(kUnevenness);
    surface_->splash(profile_.index_at(x), cap(push, kHardestChurn), radius);
    if (!froths_) return;
    const double froth = clamp(parcel.vy / kFrothSpeed, 0, 1) * min(parcel.area / kFrothArea, 1);
    effects_->foam.add(profile_, x, 2 * radius, kFoamPerTick * froth);
    effects_->spray.fan({x, point.y}, {0, -kRebound * parcel.vy}, kDropsPerTick * froth, 0.8);
    effects_->bubbles.release({x, point.y + radius / 2}, {parcel.vx, parcel.vy}, radius / 2, kBubblesPerTick * froth);
  }

 private:
  Effects* effects_;
  Random* random_;
  Surface* surface_;
  Profile profile_;
  bool froths_;
};

}  // namespace

void Effects::seed(std::uint32_t seed) {
  spray.seed(seed);
  bubbles.seed(seed + 2);
  churn_ = Random(seed + 3);
}

void Effects::tick(const Options& options, Surface& surface, const Profile& profile) {
  if (!streams.sources().empty() || !streams.parcels().empty() || !surface.spills().empty()) {
    Landing landing(*this, churn_, surface, profile, options.spray);
    streams.tick(*profile.basin, surface.spills(), landing);
  }
  if (options.rain > 0 || !spray.droplets().empty()) spray.tick(options, surface, profile);
  if (!bubbles.all().empty()) bubbles.tick(profile, foam);
  if (options.spray && surface.breaking() != nullptr) foam.add_breakers(*profile.nodes, surface.breaking());
  if (!foam.empty()) foam.tick(profile);
}

void Effects::transfer(Archive& archive, const Nodes& nodes) {
  spray.transfer(archive);
  foam.transfer(archive, nodes);
  bubbles.transfer(archive);
  streams.transfer(archive);
  churn_.transfer(archive);
}

void Effects::clear() {
  spray.clear();
  foam.clear();
  bubbles.clear();
  streams.clear();
}

bool Effects::at_rest() const {
  return spray.droplets().empty() && foam.empty() && bubbles.all().empty() && !streams.running();
}

}  // namespace springwater
