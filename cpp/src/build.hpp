// The parts that a build has. builds/full.cpp and builds/lite.cpp each define this, and a library links one of them.
#pragma once

#include <array>
#include <memory>
#include <new>

#include "springwater/options.hpp"

namespace springwater {

class Bodies;
class Spray;
struct ModelDef;
struct Plumbing;

struct Build {
  std::array<const ModelDef*, kModelNames.size()> models;  ///< in the enum's order; null for one that it lacks
  std::unique_ptr<Bodies> (*make_bodies)();
  std::unique_ptr<Spray> (*make_spray)();
  const Plumbing* plumbing;  ///< null without streams and hollow bodies
  bool shores;               ///< it has a liquid with a volume, whose ground can stand in the way
  bool foam;
  bool displacement;  ///< its bodies push water aside
};

extern const Build kBuild;

/// Null when memory has run out.
template <typename Base, typename Part>
std::unique_ptr<Base> make_part() {
  return std::unique_ptr<Base>(new (std::nothrow) Part);
}

}  // namespace springwater
