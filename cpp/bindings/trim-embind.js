// Embind brings strings, values, big integers, smart pointers, inheritance and overloads whether they
// are used or not. This module has one plain class that passes only numbers, so they are left out.
const nothing = () => {};
// The wrapper never calls a deleted pool, and never passes anything else as `this`.
const pointerOf = (_destructors, handle) => handle.$$.ptr;
const replacements = {
  _embind_register_std_string: nothing,
  _embind_register_std_wstring: nothing,
  _embind_register_emval: nothing,
  _embind_register_bigint: nothing,
  _embind_register_memory_view: nothing,
  _embind_register_bool: nothing,
  $genericPointerToWireType: nothing,
  $ensureOverloadTable: nothing,
  $throwUnboundTypeError: nothing,
  $integerReadValueFromPointer: nothing,
  $floatReadValueFromPointer: nothing,
  $constNoSmartPtrRawPointerToWireType: pointerOf,
  $nonConstNoSmartPtrRawPointerToWireType: pointerOf,
  $RegisteredPointer_fromWireType: function (ptr) {
    const record = { ptr, ptrType: this };
    return ptr ? Object.create(this.registeredClass.instancePrototype, { $$: { value: record } }) : null;
  },
  $init_ClassHandle: () => {
    // By a string, which Closure Compiler does not rename.
    Object.defineProperty(ClassHandle.prototype, 'delete', {
      value() {
        this.$$.ptrType.registeredClass.rawDestructor(this.$$.ptr);
      },
    });
  },
};
const annotation = '/** @suppress {checkTypes,globalThis} */';
for (const [name, replacement] of Object.entries(replacements)) {
  addToLibrary({ [name]: replacement, [`${name}__deps`]: [], [`${name}__docs`]: annotation });
}
