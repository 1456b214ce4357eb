#pragma once

#include "bodies/bodies.hpp"
#include "bodies/impact.hpp"

namespace springwater {

/// The small build's bodies: rocks, each a plain disc that falls, splashes, sinks and fades.
class Discs final : public Bodies {
 public:
  Status add_rock(const Motion& start, double radius, bool collide, const Liquid& liquid, BodyId* id) override;
  Status remove(BodyId id) override;
  [[nodiscard]] std::size_t count() const override { return discs_.size(); }
  [[nodiscard]] BodyState state(std::size_t index, double back) const override;
  [[nodiscard]] std::size_t index_of(BodyId id) const override;
  void move(const Liquid& liquid) override;
  void collect_wake(std::size_t index, const Liquid& liquid, Wake& wake) override;
  [[nodiscard]] bool at_rest() const override { return discs_.empty(); }
  [[nodiscard]] double work() const override;

 private:
  struct Disc {
    BodyState state;
    double radius = 0;  // px
    double last_y = 0;  // px, a tick ago
    bool wet = false;   // has been in the water
    Slam slam;          // of its last tick
  };

  void fall(Disc& disc, const Liquid& liquid);

  List<Disc> discs_;
  BodyId last_id_ = 0;
};

}  // namespace springwater
