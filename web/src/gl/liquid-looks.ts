// The real look of each of a map's liquids.
import {
  builtInStyleOf,
  checkLiquids,
  isStyleName,
  laidOver,
  warnOfSlips,
  withColors,
} from '../picture/liquid-styles.js';
import { checkNumber, defined } from '../sim/check.js';
import {
  CHARACTERS,
  completeLook,
  EFFECTS,
  type FullLook,
  type LiquidLook,
  type Look,
  RANGES,
  type WholeLook,
} from './look.js';

const EFFECT_NAMES = Object.keys(EFFECTS) as (keyof typeof EFFECTS)[];
const OWN_NAMES = [...EFFECT_NAMES, 'cloudiness'] as const;

/** A checked look, which gives each liquid of any water its own. */
export class LiquidLooks {
  readonly #given: Look;
  readonly #main: FullLook;
  readonly #entries: Map<string, LiquidLook>;
  #last: [names: readonly string[], looks: FullLook[]] | undefined;

  constructor(look: WholeLook) {
    this.#main = completeLook(look, ['liquids']);
    const { liquids, ...given } = look;
    this.#given = defined(given);
    this.#entries = checkLiquids(liquids, [...OWN_NAMES]);
    for (const [name, entry] of this.#entries)
      for (const key of OWN_NAMES)
        if (key in entry) checkNumber(`liquids.${name}.${key}`, entry[key], RANGES[key] ?? [0, 4]);
  }

  /** One for each name. */
  of(names: readonly string[]): FullLook[] {
    if (this.#last?.[0] === names) return this.#last[1];
    warnOfSlips(this.#entries, names);
    const own = names.map((name, liquid) => laidOver(liquid ? this.#under(name) : this.#main, this.#entries.get(name)));
    this.#last = [names, withColors(own)];
    return this.#last[1];
  }

  /** The main look lends what it was given, but for its preset, its colours and its glow. Its effects scale the liquid's own. */
  #under(name: string): Omit<FullLook, 'color'> & LiquidLook {
    const { preset, color, deepColor, lineColor, glow, ...shared } = this.#given;
    const { color: _, ...plain } = completeLook(shared);
    const character = isStyleName(name) ? CHARACTERS[name] : undefined;
    const effects = EFFECT_NAMES.map((effect) => [effect, plain[effect] * (character?.[effect] ?? 1)]);
    return { ...plain, ...builtInStyleOf(name), ...character, ...Object.fromEntries(effects) };
  }
}
