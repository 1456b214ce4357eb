#pragma once

#include "spray/bubbles.hpp"
#include "spray/spray.hpp"
#include "spray/streams.hpp"

namespace springwater {

/// All that leaves the surface or rides on it: spray and rain, streams, foam and bubbles.
class Effects {
 public:
  void seed(std::uint32_t seed);
  void tick(const Options& options, Surface& surface, const Profile& profile);
  void transfer(Archive& archive, const Nodes& nodes);
  /// Sources stay.
  void clear();
  [[nodiscard]] bool at_rest() const;

  Spray spray;
  Foam foam;
  Bubbles bubbles;
  Streams streams;

 private:
  Random churn_;
};

}  // namespace springwater
