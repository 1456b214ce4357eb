// What all bound functions use. Nothing throws: an exception that passed through WebAssembly would leave its stack
// unwound. A call that is refused returns false or 0, and web/src/sim turns the refusal's record into an error.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "springwater/options.hpp"

namespace springwater::bindings {

/// Notes the outcome of a call for JavaScript, and says whether it was accepted.
bool accepted(Status status);

/// Memory for what has no fixed size: a floor, a surface or a snapshot. It holds for one call.
std::span<std::byte> scratch();
/// Grows `scratch` to hold `bytes`. Returns its address, or 0.
std::uintptr_t reserve_scratch(std::size_t bytes);

/// Those that JavaScript has left in the options' record.
Options read_options();

/// Tells JavaScript where a buffer is.
void export_address(const char* name, const void* buffer);

}  // namespace springwater::bindings
