// Embind's own version, which only words an error about an unbound type, brings in all of printf.
// NOLINTNEXTLINE(bugprone-reserved-identifier,readability-identifier-naming)
extern "C" const char* __getTypeName(const void* /*type*/) { return nullptr; }
