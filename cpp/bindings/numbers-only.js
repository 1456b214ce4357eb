// An Emscripten library for a module whose calls take and give only numbers, flags and its own class.
// Embind registers converters for other types whether or not they are used. This leaves those out.
for (const type of ['std_string', 'std_wstring', 'bigint', 'memory_view']) {
  addToLibrary({ [`_embind_register_${type}`]: () => {}, [`_embind_register_${type}__deps`]: [] });
}
