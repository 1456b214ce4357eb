#include "values.hpp"

#include "option_fields.hpp"

namespace springwater::bindings {
namespace {

Status last_status;

}  // namespace

double number(const val& object, const char* name) { return object[name].as<double>(); }

Fields make_fields(std::initializer_list<std::pair<const char*, double>> entries) {
  Fields fields(val::object());
  for (const auto& [name, value] : entries) fields.set(name, value);
  return fields;
}

bool accepted(Status status) {
  last_status = status;
  return status.ok();
}

RefusalValue refusal() {
  if (last_status.ok()) return RefusalValue(val::null());
  RefusalValue value(val::object());
  value.set("error", static_cast<int>(last_status.error));
  value.set("subject", val::u8string(last_status.subject));
  value.set("explanation", val::u8string(explain(last_status.error)));
  return value;
}

Options read_options(const Fields& fields, const List<Vec2>& floor) {
  Options options{.floor = {floor.begin(), floor.size()}};
  visit_options(options, [&]<typename Field>(const char* name, Field& field, const auto& /*allowed*/) {
    if constexpr (std::is_enum_v<Field>) {
      field = static_cast<Field>(static_cast<int>(number(fields, name)));
    } else {
      field = static_cast<Field>(number(fields, name));
    }
  });
  return options;
}

Fields write_options(const Options& options) {
  Fields fields(val::object());
  visit_options(options, [&](const char* name, auto field, const auto& /*allowed*/) {
    fields.set(name, static_cast<double>(field));
  });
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
  if (const Status status = read_array(part["points"], corners); !status.ok()) return status;
  parts_.push({{corners.begin(), corners.size()}, {}, 0});
  corners_.push(std::move(corners));
  return {};
}

}  // namespace springwater::bindings
