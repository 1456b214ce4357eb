#include "calls.hpp"

#include <emscripten/bind.h>

#include "../exchange.hpp"
#include "base/list.hpp"

namespace springwater::bindings {
namespace {

exchange::RefusalRecord refusal;
List<std::byte> scratch_bytes;

}  // namespace

bool accepted(Status status) {
  refusal.error = static_cast<std::uint32_t>(status.error);
  refusal.subject = status.subject;
  return status.ok();
}

std::span<std::byte> scratch() { return {scratch_bytes.begin(), scratch_bytes.size()}; }

std::uintptr_t reserve_scratch(std::size_t bytes) {
  if (bytes > scratch_bytes.size()) scratch_bytes.clear();
  const bool room = !scratch_bytes.empty() || scratch_bytes.allocate(bytes + bytes / 4 + 1);
  accepted(room ? Status{} : Status{Error::out_of_memory, "room for the data"});
  return room ? reinterpret_cast<std::uintptr_t>(scratch_bytes.begin()) : 0;
}

void export_address(const char* name, const void* buffer) {
  emscripten::constant(name, reinterpret_cast<std::uintptr_t>(buffer));
}

EMSCRIPTEN_BINDINGS(calls) {
  export_address("refusalAt", &refusal);
  emscripten::function("reserveScratch(bytes)", &reserve_scratch);
}

}  // namespace springwater::bindings
