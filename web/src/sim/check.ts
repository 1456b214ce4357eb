// Argument checks. Each error names the argument, what is allowed and what it got.

export type Range = readonly [min: number, max: number, ...unknown[]];

const ANY: Range = [-Number.MAX_VALUE, Number.MAX_VALUE];
export const NOT_NEGATIVE: Range = [0, Number.MAX_VALUE];

export const isObject = (value: unknown): value is object => typeof value === 'object' && value !== null;

export function describe(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value.slice(0, 80));
  if (typeof value === 'bigint') return `${value}n`;
  return isObject(value) || typeof value === 'function' ? {}.toString.call(value) : String(value);
}

export function refuse(kind: ErrorConstructor, name: string, allowed: string, value: unknown): never {
  throw new kind(`springwater: ${name} must be ${allowed}, but got ${describe(value)}`);
}

function refuseNumber(name: string, value: unknown, range: Range, kind: string): never {
  const span = range === ANY ? '' : range === NOT_NEGATIVE ? ', 0 or more' : ` from ${range[0]} to ${range[1]}`;
  return refuse(typeof value === 'number' ? RangeError : TypeError, name, `a ${kind} number${span}`, value);
}

export function checkNumber(name: string, value: unknown, range: Range = ANY): number {
  const sound = typeof value === 'number' && value >= range[0] && value <= range[1];
  return sound ? value : refuseNumber(name, value, range, 'finite');
}

export function checkWhole(name: string, value: unknown, range: Range): number {
  const sound = Number.isInteger(value) && (value as number) >= range[0] && (value as number) <= range[1];
  return sound ? (value as number) : refuseNumber(name, value, range, 'whole');
}

/** Returns the choice's index. */
export function checkChoice(name: string, value: unknown, choices: readonly string[]): number {
  const index = choices.indexOf(value as string);
  if (index < 0)
    refuse(typeof value === 'string' ? RangeError : TypeError, name, `one of ${choices.join(', ')}`, value);
  return index;
}

export function checkType(name: string, value: unknown, type: 'boolean' | 'function' | 'string'): void {
  if (typeof value !== type) refuse(TypeError, name, `a ${type}`, value);
}

/** The edit distance, less a bonus if one holds the other, as "waveSpeed" does "speed". */
function distance(a: string, b: string): number {
  let row = [...Array(b.length + 1).keys()];
  for (let i = 0; i < a.length; i++) {
    const next = [i + 1];
    for (let j = 0; j < b.length; j++) next.push(Math.min(next[j] + 1, row[j + 1] + 1, row[j] + +(a[i] !== b[j])));
    row = next;
  }
  return row[b.length] * (b.length > 2 && (a.includes(b) || b.includes(a)) ? 0.2 : 1);
}

/** Edits for each letter typed, beyond which a name is not what was meant. */
const CLOSE = 0.4;

/** The known name that `typed` is a slip for, if any. */
export function suggest(typed: string, known: readonly string[]): string | undefined {
  const text = typed.slice(0, 40).toLowerCase();
  const away = (other: string): number => distance(text, other.toLowerCase());
  const nearest = known.reduce((best, other) => (away(other) < away(best) ? other : best));
  return away(nearest) <= CLOSE * text.length ? nearest : undefined;
}

function refuseKey(name: string, key: string, known: readonly string[]): never {
  const nearest = suggest(key, known);
  const help = nearest ? `did you mean "${nearest}"?` : `it takes ${known.join(', ')}`;
  throw new TypeError(`springwater: unknown option ${describe(key)} in ${name}; ${help}`);
}

export function checkKeys(name: string, value: unknown, known: readonly string[]): void {
  if (!isObject(value) || Array.isArray(value)) refuse(TypeError, name, 'an object', value);
  for (const key in value) if (!known.includes(key)) refuseKey(name, key, known);
}

/** The caller's array once it is known to hold `length` floats, or else a new one. */
export function checkInto(into: Float32Array | undefined, length: number): Float32Array {
  if (into === undefined) return new Float32Array(length);
  // The tag admits an array from another realm, such as an iframe.
  if (!(into instanceof Float32Array) && describe(into) !== '[object Float32Array]') {
    refuse(TypeError, 'into', 'a Float32Array', into);
  }
  if (into.length < length) refuse(RangeError, 'into.length', `at least ${length}`, into.length);
  return into;
}

/** A copy without the entries that are undefined. */
export function defined<T extends object>(values: T): T {
  return Object.fromEntries(Object.entries(values).filter(([, value]) => value !== undefined)) as T;
}
