#pragma once

namespace springwater {

class Simulation;
struct BuiltInBody;

/// Passes water between the liquid, the streams and the hollows of bodies.
struct Plumbing {
  /// Runs in each tick, once the bodies have moved. It moves the spray too, which may be in a hollow.
  void (*tick)(Simulation& simulation);
  /// Whether anything falls or drains, or is about to.
  bool (*running)(Simulation& simulation);
  /// Gives back what a body holds, before it stops being hollow, or with `dips_too` before it goes.
  void (*empty)(Simulation& simulation, BuiltInBody& body, bool dips_too);
};

// NOLINTNEXTLINE(*-dynamic-static-initializers): the definition is a constant
extern const Plumbing kPlumbing;

}  // namespace springwater
