#pragma once

#include "bodies/bodies.hpp"
#include "spray/spray.hpp"
#include "vessel/contents.hpp"
#include "vessel/waters.hpp"

namespace springwater {

/// Bodies and guests as falling water meets them: it runs off them, pushes on them, and fills their hollows and dips.
class Decks final : public Obstacles {
 public:
  /// With a null `spray`, no drops are thrown.
  Decks(Bodies& bodies, const Liquid& liquid, const Waters& waters, Spray* spray, Random& churning)
      : bodies_(&bodies), liquid_(&liquid), waters_(&waters), spray_(spray), churning_(&churning) {}

  Outcome meet(Falling& falling, Branches& branches) override;

 private:
  /// The first thing on a parcel's way through a tick.
  struct Landing {
    Body* body = nullptr;
    double share = 1;  // how far along the way it is, 0 to 1
    Vec2 point{};      // px, where the body was as the tick began
    Vec2 normal{};     // out of the body
    std::optional<Holding>
        holding{};       // NOLINT(*-redundant-member-init): the water in a hollow or a dip, if the parcel joins that
    Dip* dip = nullptr;  // the dip that would hold it, if it came to a stop here
    bool sheltered = false;  // with no body: the way ends in the air of a hollow
    bool inner = false;      // it is on a wall inside a hollow, down which it runs to the water there
  };

  [[nodiscard]] Landing first_landing(const Falling& falling) const;
  void look_at_faces(Body& body, const Falling& falling, Vec2 end, Landing& first) const;
  void look_at_water(Body& body, const Falling& falling, Vec2 end, Landing& first) const;
  void run_off(Falling& falling, const Landing& landing, Branches& branches) const;
  [[nodiscard]] bool heads_into_wall(const Parcel& parcel) const;
  Outcome leave_corner(Falling& falling, const Landing& deck, const Landing& stop) const;
  [[nodiscard]] bool join_holder(const Falling& falling) const;
  void keep_clinging(Falling& falling) const;
  [[nodiscard]] Outcome join(const Falling& falling, const Landing& landing, Holding holding) const;
  void push(const Landing& landing, Vec2 momentum, double area, LiquidId liquid) const;

  Bodies* bodies_;
  const Liquid* liquid_;
  const Waters* waters_;
  Spray* spray_;
  Random* churning_;
};

}  // namespace springwater
