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
EMSCRIPTEN_DECLARE_VAL_TYPE(RefusalValue);
EMSCRIPTEN_DECLARE_VAL_TYPE(Doubles);
EMSCRIPTEN_DECLARE_VAL_TYPE(Floats);

/// Keeps the outcome of a call for `refusal`, and says whether it was accepted.
bool accepted(Status status);
/// Why the last call that can be refused was, or null if it was not.
RefusalValue refusal();

double number(const val& object, const char* name);
Fields make_fields(std::initializer_list<std::pair<const char*, double>> entries);

/// Options by their JavaScript names, with an enum or flag as its number.
Options read_options(const Fields& fields, const List<Vec2>& floor);
Fields write_options(const Options& options);

Motion read_motion(const Fields& fields);

/// Copies a Float64Array into an empty list of doubles, or of x, y pairs.
template <typename Item>
Status read_array(const val& array, List<Item>& items) {
  constexpr std::size_t kDoubles = std::is_same_v<Item, Vec2> ? 2 : 1;
  if (!items.allocate(array["length"].as<std::size_t>() / kDoubles)) return {Error::out_of_memory, "points"};
  val(emscripten::typed_memory_view(kDoubles * items.size(), reinterpret_cast<double*>(items.begin())))
      .call<void>("set", array);
  return {};
}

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
