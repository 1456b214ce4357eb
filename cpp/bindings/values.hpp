// Between JavaScript values and the core's structs. web/src/sim has checked each value's type, and passes plain data.
#pragma once

#include <emscripten/val.h>

#include "base/list.hpp"
#include "springwater/water.hpp"

namespace springwater::bindings {

using emscripten::val;

// module.cpp gives each its TypeScript type.
EMSCRIPTEN_DECLARE_VAL_TYPE(Fields);
EMSCRIPTEN_DECLARE_VAL_TYPE(PartValue);
EMSCRIPTEN_DECLARE_VAL_TYPE(PartValues);
EMSCRIPTEN_DECLARE_VAL_TYPE(MeasuresValue);
EMSCRIPTEN_DECLARE_VAL_TYPE(RefusalValue);
EMSCRIPTEN_DECLARE_VAL_TYPE(BoundsValue);
EMSCRIPTEN_DECLARE_VAL_TYPE(Floats);

/// Keeps the outcome of a call for `refusal`, and says whether it was accepted.
bool accepted(Status status);
/// Why the last call that can be refused was, or null if it was not.
RefusalValue refusal();

/// Options by their JavaScript names, with an enum or flag as its number.
Options read_options(const Fields& fields);
Fields write_options(const Options& options);

Motion read_motion(const Fields& fields);

/// Copies a Float64Array of x, y pairs into an empty list.
Status read_points(const val& array, List<Vec2>& points);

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
