#pragma once

#include "bodies/own_body.hpp"
#include "bodies/roster.hpp"

namespace springwater {

/// A hash of what a new body is, and of the water and the bodies that it is made among. After a restore its id may be
/// given to another, and this tells the two apart.
std::uint32_t fingerprint_of(const OwnBody& body, const Liquid& liquid, const Roster<OwnBody>& others);

}  // namespace springwater
