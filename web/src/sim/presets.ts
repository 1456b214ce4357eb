import { DEFAULTS, type WaterSettings } from './options.js';

/** A kind of liquid: every option but the pool's place, size and seed. */
export type Preset = Readonly<Omit<WaterSettings, 'x' | 'y' | 'width' | 'depth' | 'seed'>>;

/** The name of a preset. */
export type PresetName = 'pond' | 'ocean' | 'lava' | 'slime' | 'classic' | 'chain';

// Each sets every option, so that nothing of one preset is left over in the next.
const { x: _x, y: _y, width: _width, depth: _depth, seed: _seed, ...plain } = DEFAULTS;
const preset = (changes: Partial<Preset>): Preset => Object.freeze({ ...plain, ...changes });

/**
 * Ready-made liquids for `createWater` and `configure`. `classic` is the 2014 article's demo, and `chain`
 * the 2010 article's. Their colours are `styles` in `springwater/canvas`.
 */
export const presets: Readonly<Record<PresetName, Preset>> = Object.freeze({
  pond: preset({ model: 'dispersive', damping: 0.9, viscosity: 14, gravity: 1400 }),
  ocean: preset({ model: 'dispersive', ends: 'absorb', viscosity: 14, swell: { height: 26, wavelength: 420 } }),
  lava: preset({
    model: 'columns',
    waveSpeed: 70,
    stiffness: 6,
    damping: 3,
    viscosity: 900,
    swell: { height: 7, wavelength: 260 },
    gravity: 900,
  }),
  slime: preset({ model: 'columns', waveSpeed: 110, stiffness: 45, damping: 2.4, viscosity: 500 }),
  classic: preset({ nodes: 25, stiffness: 30, damping: 0.9, viscosity: 0, impact: 'kick', spray: false }),
  chain: preset({ model: 'chain', nodes: 41, impact: 'kick', spray: false }),
});
