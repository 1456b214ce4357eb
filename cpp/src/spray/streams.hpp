#pragma once

#include "base/particles.hpp"
#include "pool/surface.hpp"
#include "springwater/stream.hpp"

namespace springwater {

/// Sources, and the water that is falling from them and from cliffs.
class Streams {
 public:
  /// What a parcel lands in.
  class Ground {
   public:
    [[nodiscard]] virtual double surface_at(double x) const = 0;
    /// A negative `area` drains.
    virtual void land(const Parcel& parcel) = 0;

   protected:
    Ground() = default;
    Ground(const Ground&) = default;
    Ground& operator=(const Ground&) = default;
    ~Ground() = default;
  };

  Status add(const SourceDef& def, SourceId* id);
  Status set(SourceId id, const SourceDef& def);
  Status remove(SourceId id);

  void tick(const Basin& basin, std::span<const Spill> spills, Ground& ground);
  void transfer(Archive& archive);
  /// Sources stay.
  void clear() { parcels_.clear(); }

  /// Whether anything falls, or is about to.
  [[nodiscard]] bool running() const;
  [[nodiscard]] std::span<const Source> sources() const { return {sources_.begin(), sources_.size()}; }
  [[nodiscard]] std::span<const Parcel> parcels() const { return parcels_.all(); }

 private:
  Source* find(SourceId id);

  List<Source> sources_;
  SourceId last_id_ = 0;
  Particles<Parcel, limits::kParcels> parcels_;
};

}  // namespace springwater
