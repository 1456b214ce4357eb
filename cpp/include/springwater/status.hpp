#pragma once

#include <cstdint>

namespace springwater {

enum class Error : std::uint8_t {
  none,
  out_of_range,
  too_many_substeps,
  unstable_chain,
  pinned_dispersive,
  empty_shape,
  crossed_shape,
  too_many_bodies,
  no_such_body,
  out_of_memory,
  bad_floor,
  only_on_flow,
  not_on_flow,
  too_fine_flow,
  too_many_sources,
  foreign_snapshot,
  newer_snapshot,
  cut_snapshot,
  altered_snapshot,
  unsound_snapshot,
  not_in_build,
  other_snapshot,
  needs_walls,
};

/// The outcome of a call that can be refused. A refused call changes nothing.
struct [[nodiscard]] Status {
  Error error = Error::none;
  const char* subject = "";  ///< the option or argument at fault

  [[nodiscard]] constexpr bool ok() const { return error == Error::none; }
};

/// What is wrong with a Status's subject, in words that follow its name.
constexpr const char* explain(Error error) {
  switch (error) {
    case Error::none:
      return "is fine";
    case Error::out_of_range:
      return "is not finite or is out of range";
    case Error::too_many_substeps:
      return "are too close for this wave speed, tension and viscosity";
    case Error::unstable_chain:
      return "must be below (1 + attenuation) / (2 attenuation) - restore / 4";
    case Error::pinned_dispersive:
      return "cannot be fixed on the dispersive model";
    case Error::empty_shape:
      return "must enclose an area";
    case Error::crossed_shape:
      return "must not cross or touch their own outline";
    case Error::too_many_bodies:
    case Error::too_many_sources:
      return "are at their limit";
    case Error::no_such_body:
      return "is not in this pool";
    case Error::out_of_memory:
      return "cannot be had: out of memory";
    case Error::bad_floor:
      return "must run from left to right, within range";
    case Error::only_on_flow:
      return "needs the flow model";
    case Error::not_on_flow:
      return "cannot be fixed on the flow model";
    case Error::too_fine_flow:
      return "are too close for the flow model at this gravity";
    case Error::foreign_snapshot:
      return "are not a snapshot";
    case Error::newer_snapshot:
      return "are from a newer version";
    case Error::cut_snapshot:
      return "are cut short";
    case Error::altered_snapshot:
      return "have been altered: the check sum is wrong";
    case Error::unsound_snapshot:
      return "hold a state that no pool can have";
    case Error::not_in_build:
      return "needs the full build";
    case Error::other_snapshot:
      return "are of the other kind of water: a pool and a tile map each take only their own";
    case Error::needs_walls:
      return "needs closed ends, and a model other than flow";
  }
  return "";
}

}  // namespace springwater
