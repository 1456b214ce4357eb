// A map's other liquids and their reactions: as users give them, and as the core keeps them.
import * as rules from '../../generated/rules.js';
import { checkKeys, checkNumber, describe, isObject, refuse } from '../check.js';
import { liquidIndex, WATER } from '../liquid-names.js';
import { DEFAULTS } from '../options.js';
import type { MapHandle, MapNative } from '../wasm/native.js';
import type { Runtime } from '../wasm/runtime.js';
import type { TileMatcher } from './values.js';

const { LIQUID, PRODUCT, ROSTER, RULE } = rules;

/** A liquid that a map has besides its water. */
export interface LiquidOptions<Value = unknown> {
  /** The tiles that start full of it, even if `solid` picks them too. */
  tiles?: TileMatcher<Value>;
  /** Relative to water. The heavier of two lies under the lighter. @defaultValue 1 */
  density?: number;
  /** px²/s. Honey has about 3,000, and lava 20,000. @defaultValue 60 */
  viscosity?: number;
  /** On bodies, relative to water. @defaultValue 1 */
  drag?: number;
}

/** What two liquids turn into where they touch, in equal parts. */
export interface Reaction {
  /** The names of the two. */
  between: readonly string[];
  /** `'rock'`, a liquid's name, or null for nothing. */
  gives: string | null;
}

/** A map's other liquids and their reactions, as `water.options` reads them back. */
export interface Roster {
  /** Each liquid but water, by its name. */
  liquids: Readonly<Record<string, Readonly<Required<Omit<LiquidOptions, 'tiles'>>>>>;
  /** The rules by which they react. */
  reactions: readonly Readonly<Reaction>[];
}

const ROCK = 'rock';
const NUMBERS = ['density', 'viscosity', 'drag'] as const;

export const namesIn = ({ liquids }: Pick<Roster, 'liquids'>): string[] => [WATER, ...Object.keys(liquids)];

function checkName(name: string, index: number): void {
  if (name === WATER)
    throw new RangeError(
      "springwater: liquids cannot have one named 'water': that is the first, with the map's options",
    );
  if (name === ROCK) throw new RangeError("springwater: liquids cannot have one named 'rock', which a reaction gives");
  if (index + 1 >= rules.MOST_LIQUIDS)
    throw new RangeError(
      `springwater: a map has at most ${rules.MOST_LIQUIDS} liquids with its water, so ${describe(name)} is one too many`,
    );
  const bytes = new TextEncoder().encode(name);
  if (!name || bytes.length > rules.LIQUID_NAME_BYTES || new TextDecoder().decode(bytes) !== name)
    refuse(RangeError, "a liquid's name", `text of 1 to ${rules.LIQUID_NAME_BYTES} bytes`, name);
}

function checkLiquids(liquids: unknown): Roster['liquids'] {
  if (!isObject(liquids) || Symbol.iterator in liquids)
    refuse(TypeError, 'liquids', 'an object from a name to its options', liquids);
  const entries = Object.entries(liquids as Record<string, LiquidOptions>).map(([name, options], index) => {
    checkName(name, index);
    checkKeys(`liquids.${name}`, options, ['tiles', ...NUMBERS]);
    const numberOf = (key: (typeof NUMBERS)[number]): number =>
      checkNumber(
        `liquids.${name}.${key}`,
        options[key] === undefined ? DEFAULTS[key] : options[key],
        rules.OPTION_RULES[key].range,
      );
    return [name, { density: numberOf('density'), viscosity: numberOf('viscosity'), drag: numberOf('drag') }];
  });
  return Object.fromEntries(entries);
}

function checkReactions(reactions: unknown, names: string[]): Reaction[] {
  if (!Array.isArray(reactions)) refuse(TypeError, 'reactions', 'a list of { between, gives }', reactions);
  const pairs = new Set<number>();
  return Array.from(reactions as Reaction[], (reaction, index) => {
    const label = `reactions[${index}]`;
    checkKeys(label, reaction, ['between', 'gives']);
    const { between, gives } = reaction;
    if (!Array.isArray(between) || between.length !== 2)
      refuse(TypeError, `${label}.between`, "two liquids' names", between);
    const [first, second] = Array.from(between, (name) => liquidIndex(names, name, `${label}.between`));
    if (first === second) throw new RangeError(`springwater: ${label}.between has ${describe(between[0])} twice`);
    if (gives !== null) liquidIndex([ROCK, ...names], gives, `${label}.gives, unless it is null,`);
    const pair = (1 << first) | (1 << second);
    if (pairs.has(pair))
      throw new RangeError(`springwater: reactions has two rules for ${between.map(describe).join(' and ')}`);
    pairs.add(pair);
    return { between: [...between], gives };
  });
}

export function checkRoster({ liquids = {}, reactions = [] }: Partial<Record<keyof Roster, unknown>>): Roster {
  const checked = checkLiquids(liquids);
  return { liquids: checked, reactions: checkReactions(reactions, namesIn({ liquids: checked })) };
}

/** The bytes that hold the name in a liquid's record. */
const nameIn = (record: Float64Array): Uint8Array =>
  new Uint8Array(record.buffer, record.subarray(LIQUID.name).byteOffset, rules.LIQUID_NAME_BYTES);

/** Leaves a roster for the next constructor. */
export function sendRoster(runtime: Runtime<MapNative>, roster: Roster): void {
  const names = namesIn(roster);
  const all = runtime.doubles(runtime.native.liquidsAt, ROSTER.stride);
  all[ROSTER.others] = names.length - 1;
  all[ROSTER.reactions] = roster.reactions.length;
  for (const [index, [name, options]] of Object.entries(roster.liquids).entries()) {
    const record = all.subarray(ROSTER.liquids + index * LIQUID.stride);
    for (const key of NUMBERS) record[LIQUID[key]] = options[key];
    const bytes = new TextEncoder().encode(name);
    nameIn(record).set(bytes);
    record[LIQUID.nameBytes] = bytes.length;
  }
  for (const [index, { between, gives }] of roster.reactions.entries()) {
    const record = all.subarray(ROSTER.rules + index * RULE.stride);
    [record[RULE.first], record[RULE.second]] = between.map((name) => names.indexOf(name));
    record[RULE.gives] = gives === null ? PRODUCT.nothing : gives === ROCK ? PRODUCT.rock : PRODUCT.liquid;
    record[RULE.liquid] = Math.max(names.indexOf(gives ?? ROCK), 0);
  }
}

/** A map's roster, frozen, and the names of all its liquids in the core's order. */
export function readRoster(runtime: Runtime<MapNative>, map: MapHandle): [roster: Roster, names: string[]] {
  runtime.native.writeLiquids(map);
  const all = runtime.doubles(runtime.native.liquidsAt, ROSTER.stride);
  const entries = Array.from({ length: all[ROSTER.others] }, (_, index) => {
    const record = all.subarray(ROSTER.liquids + index * LIQUID.stride);
    const name = new TextDecoder().decode(nameIn(record).slice(0, record[LIQUID.nameBytes]));
    const [density, viscosity, drag] = NUMBERS.map((key) => record[LIQUID[key]]);
    return [name, Object.freeze({ density, viscosity, drag })] as const;
  });
  const names = [WATER, ...entries.map(([name]) => name)];
  const reactions = Array.from({ length: all[ROSTER.reactions] }, (_, index) => {
    const record = all.subarray(ROSTER.rules + index * RULE.stride);
    const between = Object.freeze([names[record[RULE.first]], names[record[RULE.second]]]);
    const product = record[RULE.gives];
    const gives = product === PRODUCT.nothing ? null : product === PRODUCT.rock ? ROCK : names[record[RULE.liquid]];
    return Object.freeze({ between, gives });
  });
  return [{ liquids: Object.freeze(Object.fromEntries(entries)), reactions: Object.freeze(reactions) }, names];
}
