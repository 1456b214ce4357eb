// An Emscripten library for modules whose calls take and give only numbers, flags and their own classes.
// Embind links all that any binding could need. This leaves out what serves only other kinds.
const replace = (name, body, needs = []) => addToLibrary({ [name]: body, [`${name}__deps`]: needs });
const leaveOut = (name) => replace(name, () => {});

// Only an `emscripten::val` reads numbers from memory.
leaveOut('$integerReadValueFromPointer');
leaveOut('$floatReadValueFromPointer');

// The class has no smart pointer, no base and no subclass.
leaveOut('$genericPointerToWireType');
replace('$attachFinalizer', (handle) => handle);
replace(
  '$RegisteredPointer_fromWireType',
  function (ptr) {
    return ptr ? makeClassHandle(this.registeredClass.instancePrototype, { ptrType: this, ptr }) : null;
  },
  ['$makeClassHandle'],
);

// Each name is a plain word, and is bound once. The build has checked that every type is bound.
replace('$makeLegalFunctionName', (name) => name);
leaveOut('$ensureOverloadTable');
leaveOut('$throwUnboundTypeError');
// Embind's classes count on this one to link the other.
replace('$exposePublicSymbol', () => {}, ['$ensureOverloadTable']);
replace('$replacePublicSymbol', (name, value) => {
  Module[name] = value;
});
