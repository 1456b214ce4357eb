// Under these keys a Water opens itself to the renderers and adapters, also those of another copy of the library.
export const CORE: unique symbol = Symbol.for('springwater');
export const GUESTS: unique symbol = Symbol.for('springwater.guests');
