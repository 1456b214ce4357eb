// Between JavaScript values and the core's structs. web/src/sim has checked each value's type, and passes plain data.
#pragma once

#include <emscripten/val.h>

#include "base/list.hpp"
#include "springwater/water.hpp"

namespace springwater::bindings {

using emscripten::val;

// The bindings give each its TypeScript type.
EMSCRIPTEN_DECLARE_VAL_TYPE(Fields);
EMSCRIPTEN_DECLARE_VAL_TYPE(PartValue);
EMSCRIPTEN_DECLARE_VAL_TYPE(PartValues);

double number(const val& object, const char* name);
Fields make_fields(std::initializer_list<std::pair<const char*, double>> entries);

Motion read_motion(const Fields& fields);

/// Parts, with the corners that they point into.
class Parts {
 public:
  Status add(const PartValue& part);
  [[nodiscard]] std::span<const Part> all() const { return {parts_.begin(), parts_.size()}; }

 private:
  List<List<Vec2>> corners_;
  List<Part> parts_;
};

}  // namespace springwater::bindings
