// The functions for the hollows of bodies.
#include <emscripten/bind.h>

#include "../shared/calls.hpp"
#include "values.hpp"

namespace springwater::bindings {
namespace {

Fields hollow_of(const Water& water, BodyId id) {
  const auto [first_corner, corners, capacity, contents, level] = water.hollow_facts(id);
  return make_fields({{"first", static_cast<double>(first_corner)},
                      {"corners", static_cast<double>(corners)},
                      {"capacity", capacity},
                      {"contents", contents},
                      {"level", level}});
}

}  // namespace

EMSCRIPTEN_BINDINGS(hollows) {
  using emscripten::function;
  function("hollowOf(water, id)", &hollow_of);
  function(
      "setContents(water, id, area)",
      +[](Water& water, BodyId id, double area) { return accepted(water.set_contents(id, area)); });
}

}  // namespace springwater::bindings
