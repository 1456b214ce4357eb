#pragma once

#include "base/list.hpp"
#include "base/particles.hpp"
#include "liquid/liquid.hpp"
#include "spray/obstacles.hpp"
#include "springwater/status.hpp"
#include "springwater/stream.hpp"

namespace springwater {

/// Sources, and the water that is falling from them and from cliffs.
class Streams {
 public:
  Status add(const SourceDef& def, SourceId* id);
  Status set(SourceId id, const SourceDef& def);
  Status remove(SourceId id);

  /// Moves what falls, and lets more go. `land` takes each parcel that has arrived; one with a negative area drains.
  template <typename Land>
  void tick(const Liquid& liquid, Obstacles& obstacles, Land land) {
    Obstacles::Branches branches;
    parcels_.update([&](Parcel& parcel) {
      const Flight flight = fly(parcel, liquid, obstacles.meet(parcel, branches));
      if (flight == Flight::landed) land(parcel);
      return flight == Flight::airborne;
    });
    // When the air is full, water lands at once, and so none is lost.
    const auto let_go = [&](const Parcel& parcel) {
      if (parcel.area < 0 || (parcel.area > 0 && !parcels_.add(parcel))) land(parcel);
    };
    for (const Parcel& branch : branches) let_go(branch);
    for (const Source& source : sources_) {
      if (!liquid.glance_at(source.def.position).buried) let_go(parcel_of(source));
    }
    for (const Spill& spill : liquid.spills()) let_go(parcel_of(spill));
  }

  /// False when the air is full.
  [[nodiscard]] bool launch(const Parcel& parcel) { return parcels_.add(parcel); }

  void transfer(Archive& archive);
  /// Sources stay.
  void clear() { parcels_.clear(); }

  /// Whether anything falls or drains, or is about to.
  [[nodiscard]] bool running(const Liquid& liquid) const;
  [[nodiscard]] std::span<const Source> sources() const { return {sources_.begin(), sources_.size()}; }
  [[nodiscard]] std::span<const Parcel> parcels() const { return parcels_.all(); }

 private:
  enum class Flight : std::uint8_t { airborne, landed, gone };

  static Flight fly(Parcel& parcel, const Liquid& liquid, Obstacles::Outcome met);
  static Parcel parcel_of(const Source& source);
  static Parcel parcel_of(const Spill& spill);
  Source* find(SourceId id);

  List<Source> sources_;
  SourceId last_id_ = 0;
  Particles<Parcel, limits::kParcels> parcels_;
};

}  // namespace springwater
