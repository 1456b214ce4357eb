// The box that PixiJS culls, filters and caches a view by.
import type { Bounds } from 'pixi.js';
import { particlesOf } from '../canvas/particles.js';
import { DROPLET, PARCEL } from '../generated/rules.js';
import { type AnyWater, internalsOf } from '../sim/internals.js';

/** A body is painted within this many radii. */
const BODY_REACH = 1.5;
/** px around the middle of a drop or a stream's parcel. */
const SPRAY_REACH = 8;

export function addWaterBounds(bounds: Bounds, water: AnyWater): void {
  const internals = internalsOf(water);
  if (internals.disposed) return;
  const { x, y, width, depth, floor } = internals.settings;
  const addDisc = (across: number, down: number, radius: number): void =>
    bounds.addFrame(across - radius, down - radius, across + radius, down + radius);

  bounds.addFrame(x, y, x + width, y + depth);
  if (!internals.map) {
    const { curve } = internals.outlines({ curve: 'linear', steps: 1 });
    for (const line of [curve, floor ?? []]) for (let i = 1; i < line.length; i += 2) addDisc(x, line[i], 0);
  }
  for (const body of water.bodies) if (!internals.unseen.has(body)) addDisc(body.x, body.y, BODY_REACH * body.radius);
  const { droplets, parcels } = particlesOf(water);
  for (const [values, layout] of [
    [droplets, DROPLET],
    [parcels, PARCEL],
  ] as const)
    for (let i = 0; i < values.length; i += layout.stride)
      addDisc(values[i + layout.x], values[i + layout.y], SPRAY_REACH);
}
