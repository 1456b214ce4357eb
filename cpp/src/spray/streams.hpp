#pragma once

#include "base/list.hpp"
#include "base/particles.hpp"
#include "liquid/liquid.hpp"
#include "spray/obstacles.hpp"
#include "spray/spray.hpp"
#include "springwater/status.hpp"
#include "springwater/stream.hpp"

namespace springwater {

/// Sources, and the water that is falling from them and from cliffs.
class Streams {
 public:
  Status add(const SourceDef& def, SourceId* id);
  Status set(SourceId id, const SourceDef& def);
  Status remove(SourceId id);

  void seed(std::uint32_t seed) { churn_ = Random(seed + 3); }
  /// Moves what falls, and lets more go. What lands throws `spray`, unless that is null.
  /// `waters` is the liquid, with the water in any hollows.
  void tick(Liquid& liquid, Medium& waters, Obstacles& obstacles, Spray* spray);
  /// The random numbers by which what lands is tossed.
  [[nodiscard]] Random& churning() { return churn_; }
  /// Lets a parcel fall. False if the air has no room for it now, so that it must wait where it is.
  [[nodiscard]] bool release(const Parcel& parcel, LiquidId liquid, std::uint32_t spilled_from = 0,
                             bool clings = false) {
    return falling_.add({parcel, 1, 0, spilled_from, false, clings, liquid});
  }
  /// Calls `stays(falling)` on each, and keeps those that it says to.
  template <typename Stays>
  void revise(Stays stays) {
    falling_.update(stays);
  }

  /// The scene has `liquids` liquids.
  void transfer(Archive& archive, std::size_t liquids);
  /// Sources of any liquid past the first `liquids` go back to the default.
  void keep_liquids(std::size_t liquids);
  /// Sources stay.
  void clear() { falling_.clear(); }

  /// Whether anything falls or drains, or is about to.
  [[nodiscard]] bool running(Liquid& liquid, const Medium& waters) const;
  /// px² of water that is on its way down into the liquid.
  [[nodiscard]] double falling(const Environment& environment) const;
  /// As `Liquid::agitation`, for the water that is about to land.
  [[nodiscard]] double agitation(double from, double to, const Liquid& liquid) const;
  [[nodiscard]] std::span<const Source> sources() const { return {sources_.begin(), sources_.size()}; }
  [[nodiscard]] std::span<const Falling> in_flight() const { return falling_.all(); }

 private:
  enum class Flight : std::uint8_t { airborne, sinking, landed, gone };

  static Flight fly(Parcel& parcel, const Falling& was, const Liquid& liquid, Obstacles::Outcome met);
  void run_source(Source& source, Liquid& liquid, Medium& waters);
  void let_spill(Liquid& liquid);
  void transfer_liquids(Archive& archive, std::size_t liquids);
  void land(const Parcel& parcel, LiquidId kind, Liquid& liquid, Spray* spray);
  Source* find(SourceId id);

  List<Source> sources_;
  SourceId last_id_ = 0;
  Particles<Falling, limits::kParcels> falling_;
  Random churn_;
};

}  // namespace springwater
