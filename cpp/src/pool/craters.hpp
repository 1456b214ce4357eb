#pragma once

#include <array>

#include "pool/profile.hpp"
#include "pool/surface.hpp"

namespace springwater {

/// A body crossing the surface.
struct Strike {
  double x;       ///< px
  double speed;   ///< px/s that the water is given, positive down
  double radius;  ///< px, of the body
};

/// The strikes of one tick. Those that overlap dig one crater, as a body of their joint area would.
class Craters {
 public:
  /// False if there is no room: `dig` first.
  [[nodiscard]] bool add(const Strike& strike);
  /// Hands all the strikes to the surface, and forgets them.
  void dig(Surface& surface, const Profile& profile, Impact impact);
  void transfer(Archive& archive);
  void clear() { count_ = 0; }
  [[nodiscard]] bool empty() const { return count_ == 0; }

 private:
  std::array<Strike, 16> strikes_{};
  std::size_t count_ = 0;
};

}  // namespace springwater
