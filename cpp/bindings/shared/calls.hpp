// What all bound functions use. Nothing throws: an exception that passed through WebAssembly would leave its stack
// unwound. A call that is refused returns false or 0, and web/src/sim turns the refusal's record into an error.
#pragma once

#include <cstddef>
#include <cstdint>
#include <new>
#include <optional>
#include <span>
#include <utility>

#include "../exchange.hpp"
#include "springwater/options.hpp"
#include "springwater/region.hpp"

namespace springwater::bindings {

/// Notes the outcome of a call for JavaScript, and says whether it was accepted.
bool accepted(Status status);

/// Moves a new pool or map to the heap, for embind to own. `status` is the outcome of making it.
template <typename AnyWater>
AnyWater* hand_over(std::optional<AnyWater> made, Status status) {
  AnyWater* const water = made ? new (std::nothrow) AnyWater(std::move(*made)) : nullptr;
  accepted(made && water == nullptr ? Status{Error::out_of_memory, "water"} : status);
  return water;
}

/// Memory for what has no fixed size: a floor, a surface or a snapshot. It holds for one call.
std::span<std::byte> scratch();
/// Grows `scratch` to hold `bytes`. Returns its address, or 0.
std::uintptr_t reserve_scratch(std::size_t bytes);

/// The region whose points JavaScript has left in `scratch`.
inline Region read_region(double radius, std::size_t points) {
  return {{reinterpret_cast<const Vec2*>(scratch().data()), points}, radius};
}

/// The answer to the last question about a place or a view.
exchange::AnswerRecord& answer_record();

/// Tells JavaScript where a list is, and how long.
template <typename Item>
void note_list(std::span<const Item> list, double& address, double& length) {
  address = static_cast<double>(reinterpret_cast<std::uintptr_t>(list.data()));
  length = static_cast<double>(list.size());
}

/// The options that JavaScript has left in their record.
Options read_options();

/// Tells JavaScript where a buffer is.
void export_address(const char* name, const void* buffer);

}  // namespace springwater::bindings
