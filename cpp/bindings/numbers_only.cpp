// For modules whose calls take and give only numbers, flags and their own classes. Embind's library would register
// thirty more types, and bring the C library's printf to name them. With this file, the linker needs none of it.
#include <emscripten/bind.h>

#include <cstddef>
#include <limits>

namespace {

using namespace emscripten::internal;

template <typename Whole>
void register_whole(const char* name) {
  using Limits = std::numeric_limits<Whole>;
  _embind_register_integer(TypeID<Whole>::get(), name, sizeof(Whole), Limits::min(), Limits::max());
}

}  // namespace

// NOLINTBEGIN(*-reserved-identifier, readability-identifier-naming): the names are embind's
// These two repeat the bindings on each new thread. The module has one thread.
extern "C" void _embind_register_bindings(InitFunc* /*bindings*/) {}
extern "C" void _embind_initialize_bindings() {}
// The linker asks for these two, although nothing in the glue calls them.
extern "C" void _emval_coro_resume(void* /*awaiter*/, void* /*result*/) {}
extern "C" const char* __getTypeName(const void* /*type*/) { return nullptr; }
// NOLINTEND(*-reserved-identifier, readability-identifier-naming)

EMSCRIPTEN_BINDINGS(numbers) {
  _embind_register_void(TypeID<void>::get(), "void");
  _embind_register_bool(TypeID<bool>::get(), "bool", true, false);
  _embind_register_float(TypeID<double>::get(), "double", sizeof(double));
  register_whole<int>("int");
  register_whole<unsigned>("unsigned int");
  register_whole<std::size_t>("unsigned long");
}
