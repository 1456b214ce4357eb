// An Emscripten library that leaves out two parts of the runtime, which are linked although no call reaches them.
addToLibrary({
  // It names a type that was never bound, through the C library's printf.
  $getTypeName: (type) => `type ${type}`,
  $getTypeName__deps: [],
  // The core sets no timer.
  _setitimer_js: () => 0,
  _setitimer_js__deps: [],
});
