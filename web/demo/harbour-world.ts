// The harbour's planck world. Its origin is on the water line, in the middle; y points down.
import { type Body, Box, Edge, type Vec2Value, World } from 'planck';

export const SCALE = 50; // px a metre
export const GRAVITY = 24; // m/s²: real gravity looks slow at this size

/** What the painter needs of a box, kept as its body's user data. */
export interface Timber {
  kind: 'crate' | 'raft' | 'pier';
  halfWidth: number;
  halfHeight: number;
}

function addTimber(world: World, timber: Timber, position: Vec2Value, density: number): Body {
  const body = world.createBody({ type: density ? 'dynamic' : 'static', position, userData: timber });
  body.createFixture({ shape: new Box(timber.halfWidth, timber.halfHeight), density, friction: 0.8 });
  return body;
}

export const addCrate = (world: World, at: Vec2Value): Body =>
  addTimber(world, { kind: 'crate', halfWidth: 0.46, halfHeight: 0.36 }, at, 0.3);

/** Sizes in metres. */
export function buildHarbour(width: number, depth: number): { world: World; ground: Body } {
  const world = new World({ gravity: { x: 0, y: GRAVITY } });
  const ground = world.createBody();
  const side = width / 2;
  const corners = [
    [-side, -99],
    [-side, depth],
    [side, depth],
    [side, -99],
  ].map(([x, y]) => ({ x, y }));
  for (let i = 0; i < 3; i++) ground.createFixture({ shape: new Edge(corners[i], corners[i + 1]) });

  addTimber(world, { kind: 'pier', halfWidth: 1.8, halfHeight: 0.14 }, { x: 1.8 - side, y: -1.1 }, 0);
  addCrate(world, { x: 1.2 - side, y: -1.62 });
  addTimber(world, { kind: 'raft', halfWidth: 2.8, halfHeight: 0.36 }, { x: 1, y: -0.1 }, 0.25);
  const stack = [
    [0, -0.85],
    [1, -0.85],
    [2, -0.85],
    [0.5, -1.6],
    [1.5, -1.6],
    [1, -2.35],
  ];
  for (const [x, y] of stack) addCrate(world, { x, y });
  addCrate(world, { x: side - 1.3, y: -0.2 });
  return { world, ground };
}
