// Appended to Emscripten's glue. The memory exists only once the module has loaded, hence a function.
// biome-ignore lint/complexity/useLiteralKeys: Closure Compiler renames unquoted keys
Module['memory'] = () => wasmMemory;
