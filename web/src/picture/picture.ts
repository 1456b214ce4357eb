// What one frame shows, as shapes. It is the same for a pool and a tile map, and every painter starts from it.
import type { Body } from '../sim/body.js';
import type { CurveStyle } from '../sim/curve.js';
import { type AnyWater, internalsOf, type View, type WaterInternals } from '../sim/internals.js';
import type { Lake } from '../sim/lakes.js';
import { ticksOf } from './clock.js';
import { type Drop, dropsOf, type Halo } from './drops.js';
import { type Falls, fallsOf } from './falls.js';
import { gapAt, type Hollow, hollowsOf } from './hollows.js';
import { ownWaterOf } from './liquids.js';
import { particlesOf } from './particles.js';
import { hasRollers, type Rollers, rollersOf } from './rollers.js';
import { boxAround, contains, type Disc, grown, isEmpty, nearestOn, overlap, type Points } from './shapes.js';
import { withoutSlots } from './slots.js';
import { type Terrain, terrainOf } from './terrain.js';

/** px that a drop, or the skirt that it drags up, may reach from its place. */
const SPRAY_REACH = 40;
/** px of ground that is painted under the lowest floor. */
const GROUND_DEPTH = 40;
/** px over which water between shores darkens, at least. */
export const LEAST_SHADING = 60;
/** px over which water in caves darkens. It is fixed, since the bottom of the map may be many storeys down. */
export const CAVE_SHADING = 220;

/** All of one liquid that is not in a lake or a hollow, and the bubbles in it. */
export interface Spray {
  drops: Drop[];
  skirts: Halo[];
  falls: Falls;
  rollers: Rollers;
  bubbles: Disc[];
}

export interface Picture extends Terrain, Pick<WaterInternals, 'columnAt'> {
  view: View;
  /** A box that holds all the water and ground, in view or not. */
  bounds: View;
  /** A y near the water, px: a pool's rest level, or a map's top. */
  datum: number;
  /** Whether the water is at rest, so that no more frames may come. */
  asleep: boolean;
  lakes: Lake[];
  /** The lakes of another view, for light that comes from beyond this one. */
  lakesIn(view: View): Lake[];
  /** The px over which water darkens under a surface at the y `level`. */
  shadingUnder(level: number): number;
  /** Closed loops, of which one within another is a hole. A painted one ends with its two bottom corners. Ground that is not painted is given only in `splashZone`. */
  ground: Points[];
  /** The y down to which the ground is painted. */
  groundBottom: number;
  bodies: Body[];
  hollows: Hollow[];
  /** One for each of the water's liquids. */
  sprays: Spray[];
  /** The part of the view that holds the drops, falls and bubbles. It is empty if there are none. */
  splashZone: View;
}

export interface PictureOptions extends CurveStyle {
  groundBottom?: number;
  /** Replaces the lakes before they are painted. */
  fitLakes?(lakes: Lake[]): Lake[];
}

function bodiesOf(water: AnyWater): Body[] {
  const { unseen } = internalsOf(water);
  return water.bodies.filter((body) => !unseen.has(body));
}

/** A bubble shrinks to fit under the surface, and between the walls of a hollow. */
const bubblesOf = (water: WaterInternals, hollows: Hollow[], records: Float32Array[]): Disc[] =>
  records
    .map(([x, y, size]): Disc => {
      const gap = gapAt(hollows, x, y);
      const room = gap
        ? Math.min(y - gap.surface, nearestOn(gap.hollow.outline, x, y)[2])
        : y - water.columnAt(x, y).surface;
      return [x, y, Math.min(Math.abs(size), room)];
    })
    .filter(([, , radius]) => radius > 0);

function discsAround({ drops, falls, rollers, bubbles }: Spray): Disc[] {
  const discs = [...drops, ...falls.drops].map(({ x, y, length }): Disc => [x, y, length]);
  const mist = falls.mist.map(([x, y, radius]): Disc => [x, y, radius]);
  return discs.concat(falls.jets.flat(), rollers.froth.flat(), rollers.churn, mist, bubbles);
}

/** `near` is the view, with the margin from which spray may reach it. */
function spraysOf(water: AnyWater, lakes: Lake[], hollows: Hollow[], near: View): Spray[] {
  const core = internalsOf(water);
  const isNear = (record: Float32Array): boolean => contains(near, record[0], record[1]);
  const particles = particlesOf(water);
  const breaking = core.liquid.hasShores ? lakes.filter(hasRollers) : [];
  const ticks = ticksOf(
    core,
    particles.flatMap(({ parcels }) => parcels),
    breaking,
  );
  const setting = { water, hollows, view: grown(near, SPRAY_REACH), ticks };
  return particles.map(({ droplets, bubbles, parcels }, liquid) => ({
    ...dropsOf(core, hollows, droplets.filter(isNear)),
    bubbles: bubblesOf(core, hollows, bubbles.filter(isNear)),
    falls: fallsOf(ownWaterOf(water, liquid), parcels, setting),
    rollers: rollersOf(
      breaking.filter((lake) => lake.liquid === liquid),
      near,
      ticks,
    ),
  }));
}

export function pictureOf(water: AnyWater, view: View, options: PictureOptions = {}): Picture {
  const core = internalsOf(water);
  const terrain = terrainOf(water);
  const bounds = core.bounds();
  const { y: datum, depth } = core.basin;
  const { curve, steps, fitLakes = (lakes) => lakes } = options;
  const { groundBottom = Math.max(bounds.bottom + GROUND_DEPTH, datum + depth) } = options;
  const lakesIn = (area: View): Lake[] => {
    const found = core.lakes(area, { curve, steps });
    return fitLakes(terrain.hasCaves ? withoutSlots(found, terrain.thinnestWall, bounds.left) : found);
  };

  const near = grown(view, SPRAY_REACH);
  const hollows = hollowsOf(core);
  const lakes = lakesIn(view);
  const sprays = spraysOf(water, lakes, hollows, near);
  const splashZone = overlap(grown(boxAround(sprays.flatMap(discsAround)), SPRAY_REACH), near);

  let ground: Points[] = [];
  if (terrain.paintsGround)
    ground = core.ground(view).map((top) => [...top, top[top.length - 2], groundBottom, top[0], groundBottom]);
  else if (!isEmpty(splashZone)) ground = core.ground(splashZone);

  return {
    ...terrain,
    view,
    bounds,
    datum,
    asleep: water.asleep,
    columnAt: (x, y) => core.columnAt(x, y),
    lakes,
    lakesIn,
    shadingUnder: (level) =>
      terrain.hasCaves ? CAVE_SHADING : Math.max(bounds.bottom - level, terrain.paintsGround ? LEAST_SHADING : 1),
    ground,
    groundBottom,
    bodies: bodiesOf(water),
    hollows,
    sprays,
    splashZone,
  };
}

/** A box around all that a picture of the whole water would show. */
export function extentOf(water: AnyWater): View {
  const core = internalsOf(water);
  const { left, top, right, bottom } = core.bounds();
  const airborne = particlesOf(water).flatMap(({ droplets, parcels }) => droplets.concat(parcels));
  return boxAround([
    [left, Math.min(top, core.basin.y), 0],
    [right, bottom, 0],
    // A body may be painted out to 1.5 radii, and a particle to 8 px.
    ...bodiesOf(water).map(({ x, y, radius }): Disc => [x, y, 1.5 * radius]),
    ...airborne.map(([x, y]): Disc => [x, y, 8]),
  ]);
}
