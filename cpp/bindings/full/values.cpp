#include "values.hpp"

#include <emscripten/bind.h>

namespace springwater::bindings {
namespace {

/// Copies a Float64Array of x, y pairs into an empty list.
Status read_points(const val& array, List<Vec2>& points) {
  if (!points.allocate(array["length"].as<std::size_t>() / 2)) return {Error::out_of_memory, "points"};
  val(emscripten::typed_memory_view(2 * points.size(), reinterpret_cast<double*>(points.begin())))
      .call<void>("set", array);
  return {};
}

}  // namespace

double number(const val& object, const char* name) { return object[name].as<double>(); }

Fields make_fields(std::initializer_list<std::pair<const char*, double>> entries) {
  Fields fields(val::object());
  for (const auto& [name, value] : entries) fields.set(name, value);
  return fields;
}

Motion read_motion(const Fields& fields) {
  return {{number(fields, "x"), number(fields, "y")},
          number(fields, "angle"),
          {number(fields, "vx"), number(fields, "vy")},
          number(fields, "spin")};
}

Status Parts::add(const PartValue& part) {
  if (!corners_.reserve(corners_.size() + 1) || !parts_.reserve(parts_.size() + 1)) {
    return {Error::out_of_memory, "body"};
  }
  if (part["points"].isUndefined()) {
    parts_.push({{}, {number(part, "x"), number(part, "y")}, number(part, "radius")});
    return {};
  }
  List<Vec2> corners;
  if (const Status status = read_points(part["points"], corners); !status.ok()) return status;
  parts_.push({{corners.begin(), corners.size()}, {}, 0});
  corners_.push(std::move(corners));
  return {};
}

EMSCRIPTEN_BINDINGS(values) {
  using emscripten::register_type;
  register_type<Fields>("Record<string, number>");
  register_type<PartValue>("{ points: Float64Array } | { x: number, y: number, radius: number }");
  register_type<PartValues>("({ points: Float64Array } | { x: number, y: number, radius: number })[]");
}

}  // namespace springwater::bindings
