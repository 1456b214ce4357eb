// The water's options for a box of a given size and level.
import { LIQUIDS } from '../../sim/liquid.js';
import { DEFAULTS, type Swell, type WaterOptions } from '../../sim/options.js';
import { capNodes } from '../settings/detail.js';
import type { Settings } from '../settings/settings.js';
import type { Rect } from '../shape/figure.js';

const NARROWEST = 16; // px
const WIDEST = 2 ** 20; // px
/** The greatest tilt of water that is in no vessel, rad. Its surface has one height at each x, so it cannot stand upright. */
const STEEPEST = 1.3;

/** The width of the gauge that the constants below were tuned for, px. */
const REFERENCE_WIDTH = 120;
const SLOSH_PERIOD = 0.6; // s
/** At this damping, 1/s, the largest slosh is asleep within 4 s. */
const GAUGE_DAMPING = 6.2;
/** A gauge of twice the width has waves of twice the height to lose, which takes this much more damping, 1/s. */
const DAMPING_PER_DOUBLING = 0.5;
const GAUGE_SWELL = 0.1; // the greatest swell, as a share of the gauge's shorter side

export interface Box {
  width: number;
  height: number;
  /** The water's depth, px. */
  depth: number;
  /** The bounds of its shape, if it has one. */
  inside?: Rect;
  /** The px between its shape and the edge where the liquid lies. */
  margin: number;
  /** The clockwise tilt, rad. */
  tilt: number;
  /** Whether its waves are to suit its size, as a gauge's do. */
  scaled: boolean;
  reducedMotion: boolean;
}

/** Scales the waves to a gauge's size. Small ones are slower than real water, which would look frantic in an icon. */
function scaledOptions({ width, height, inside }: Box, { physics, given }: Settings): WaterOptions {
  const [, , wide, tall] = inside ?? [0, 0, width, height];
  const size = width / REFERENCE_WIDTH;
  const damping = GAUGE_DAMPING + DAMPING_PER_DOUBLING * Math.log2(size);
  const all: WaterOptions = {
    model: given.preset ? physics.model : 'columns',
    nodes: Math.round(Math.max(17, Math.min(width / 8, 129))),
    waveSpeed: Math.min((2 * width) / (SLOSH_PERIOD * size ** 0.25), 10000),
    stiffness: 2,
    viscosity: Math.min(30 * size ** 1.5, 5000),
    gravity: Math.min(1960 * size ** 0.6, 10000),
    damping: Math.max(physics.damping as number, damping),
    attenuation: 1 - damping / 60,
  };
  const swell = physics.swell as Swell;
  const wavelength = (given.swell || undefined)?.wavelength ?? Math.min(1.1 * wide, 900);
  const notGiven = Object.entries(all).filter(([name]) => given[name as 'model'] === undefined);
  return {
    ...Object.fromEntries(notGiven),
    swell: { ...swell, wavelength, height: Math.min(swell.height, GAUGE_SWELL * Math.min(wide, tall)) },
  };
}

/** Under reduced motion, scenery such as a divider keeps its wavy edge. Water that is read or played with lies flat. */
function reducedOptions({ scaled }: Box, { physics, decorative, given }: Settings): WaterOptions {
  const swell = physics.swell as Swell;
  const isScenery = (decorative || given.interactive === false) && !scaled;
  // Between shores, swell is real waves, which cannot stand still.
  const stands = isScenery && !LIQUIDS[physics.model ?? DEFAULTS.model].hasShores;
  return { rain: 0, swell: stands ? { ...swell, speed: 0 } : { ...swell, height: 0 } };
}

/** The options that stay the same while the level and the tilt change. */
export function optionsFor(box: Box, settings: Settings): WaterOptions {
  const { width, height } = box;
  const options = {
    ...settings.physics,
    nodes: capNodes(settings.physics.nodes, width),
    ...(box.reducedMotion && reducedOptions(box, settings)),
  };
  if (!(width * height > 0)) return options;
  const sized = { ...box, width: Math.max(NARROWEST, Math.min(width, WIDEST)) };
  const floor = settings.floor?.map(({ share, px }, i) => share * (i % 2 ? height : width) + px) ?? null;
  return {
    ...options,
    ...(box.scaled && scaledOptions(sized, { ...settings, physics: options })),
    width: sized.width,
    floor,
  };
}

/** The options that follow the level and the tilt. `options` is the result of `optionsFor`. A vessel is turned instead. */
export function fillFor(box: Box, options: WaterOptions, inVessel: boolean): WaterOptions {
  const height = Math.min(box.height, WIDEST);
  const swell = options.swell as Swell;
  if (!(box.width * height > 0)) return { swell };
  const depth = Math.max(Math.min(box.depth, height), 1);
  // Near the top or the bottom there is no room for swell.
  const depthInShape = box.depth - box.margin;
  const room = 2 * Math.max(Math.min(depthInShape, (box.inside?.[3] ?? height) - depthInShape), 0);
  const tilt = inVessel ? 0 : Math.max(-STEEPEST, Math.min(box.tilt, STEEPEST));
  const gravityX = Math.max(
    -1e5,
    Math.min((options.gravityX as number) + (options.gravity as number) * Math.tan(tilt), 1e5),
  );
  return { y: height - depth, depth, gravityX, swell: { ...swell, height: Math.min(swell.height, room) } };
}
