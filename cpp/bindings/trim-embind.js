// Embind brings strings, values, big integers, smart pointers, inheritance and overloads whether they
// are used or not. This module has one plain class that passes only numbers, so they are left out.
const nothing = () => {};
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
  $getInheritedInstance: nothing,
  $downcastPointer: nothing,
  $detachFinalizer: nothing,
  $integerReadValueFromPointer: nothing,
  $floatReadValueFromPointer: nothing,
  $attachFinalizer: (handle) => handle,
  $upcastPointer: (pointer) => pointer,
  // The wrapper never calls a deleted pool, and never passes anything else as `this`.
  $constNoSmartPtrRawPointerToWireType: (_destructors, handle) => handle.$$.ptr,
  $nonConstNoSmartPtrRawPointerToWireType: (_destructors, handle) => handle.$$.ptr,
};
for (const [name, replacement] of Object.entries(replacements)) {
  addToLibrary({ [name]: replacement, [`${name}__deps`]: [], [`${name}__docs`]: '/** @suppress {checkTypes} */' });
}
