// Glasses, bottles and a boat, for `npm run strips` and for the tests that measure how they are painted.

/** @typedef {import('springwater').Water} Water */
/** @typedef {import('springwater').Body} Body */

/** px; every scene with a vessel fits a view of this size. */
export const BAR = { width: 360, height: 440 };

const TABLE = /** @type {const} */ ({ model: 'flow', width: BAR.width, y: 430, floor: [0, 430, BAR.width, 430] });

/** Its neck is 16 px wide inside. */
export const BOTTLE = [
  21, 0, 24, 0, 24, 42, 20, 56, 8, 70, 3, 84, 3, 186, 61, 186, 61, 84, 56, 70, 44, 56, 40, 42, 40, 0, 43, 0, 43, 41, 47,
  54, 59, 68, 64, 83, 64, 190, 0, 190, 0, 83, 5, 68, 17, 54, 21, 41,
];
export const TUMBLER = [0, 0, 3, 0, 13, 130, 97, 130, 107, 0, 110, 0, 99, 140, 11, 140];
export const MARTINI = [
  0, 0, 4, 0, 100, 112, 196, 0, 200, 0, 103, 119, 103, 215, 145, 224, 145, 228, 55, 228, 55, 224, 97, 215, 97, 119,
];
const COUPE = [
  0, 0, 3, 0, 9, 22, 24, 36, 56, 36, 71, 22, 77, 0, 80, 0, 74, 24, 57, 40, 42, 46, 42, 84, 38, 84, 38, 46, 23, 40, 6,
  24,
];

/** A vessel that the scene moves, with a share of its capacity in it. @param {Water} water @param {number[]} points */
export function addVessel(water, points, x = 0, y = 0, share = 0, angle = 0) {
  const body = water.addBody({ shape: 'polygon', points, x, y, angle, hollow: true, kinematic: true, collide: true });
  body.contents = share * body.capacity;
  return body;
}

/** @param {Water} water @param {number} x @param {number} y */
const addIce = (water, x, y, angle = 0) =>
  water.addBody({ shape: 'box', width: 28, height: 28, x, y, angle, density: 0.85, collide: true, friction: 0.05 });

/** Goes smoothly from 0 to 1 as `share` does. @param {number} share */
const ease = (share) => (1 - Math.cos(Math.PI * Math.max(0, Math.min(share, 1)))) / 2;

/** Paints glass and ice. @param {CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D} context @param {Body} body */
export function drawGlass(context, { shape, points }) {
  context.beginPath();
  if (shape === 'box') context.roundRect(points[0], points[1], -2 * points[0], -2 * points[1], 5);
  else for (let i = 0; i < points.length; i += 2) context.lineTo(points[i], points[i + 1]);
  context.fillStyle = shape === 'box' ? '#e4f3ff90' : '#cdd8dcb0';
  context.fill();
  context.strokeStyle = '#ffffffc0';
  if (shape === 'box') context.stroke();
}

/**
 * A bottle that is tipped about its mouth, over a tumbler, and then set upright.
 * @param {number} angle rad @param {number} ticks that it takes to tip @param {number} x of the mouth @param {number} cubes of ice
 * @returns {(water: Water) => (tick: number) => void}
 */
export const pouring = (angle, ticks, x, cubes) => (water) => {
  const bottle = addVessel(water, BOTTLE);
  const reach = -Math.min(...bottle.points.filter((_, i) => i % 2));
  /** @param {number} turn @returns {[number, number, number]} */
  const pose = (turn) => [x - reach * Math.sin(turn), 170 + reach * Math.cos(turn), turn];
  bottle.remove();
  const [startX, startY] = pose(1);
  const held = addVessel(water, BOTTLE, startX, startY, 0.7, 1);
  addVessel(water, TUMBLER, 260, 378);
  for (let i = 0; i < cubes; i++) addIce(water, 240 + 36 * (i % 2), 395 - 26 * i, 0.3 * i);
  return (tick) => held.moveTo(...pose(1 + (angle - 1) * (ease(tick / ticks) - ease((tick - 2 * ticks - 60) / 30))));
};

/** @type {Record<string, import('./scenes.js').Scene & { drawBody?: typeof drawGlass }>} */
export const vessels = {
  shaken: {
    options: TABLE,
    ticks: [10, 20, 30, 40, 50, 60, 75, 90, 120, 300],
    color: '#e8452c',
    drawBody: drawGlass,
    start(water) {
      const glass = addVessel(water, TUMBLER, 180, 300, 0.88);
      return (tick) => glass.moveTo(180 + 22 * Math.sin(tick / 6) * ease(tick / 20) * ease((80 - tick) / 20), 300);
    },
  },
  slowPour: {
    options: TABLE,
    ticks: [75, 85, 95, 110, 130, 160, 220, 290, 375, 450],
    color: '#e39a22',
    drawBody: drawGlass,
    start: pouring(1.66, 150, 200, 0),
  },
  briskPour: {
    options: TABLE,
    ticks: [16, 22, 30, 40, 55, 80, 110, 135, 150, 240],
    color: '#e39a22',
    drawBody: drawGlass,
    start: pouring(2.05, 30, 190, 3),
  },
  tossed: {
    options: TABLE,
    ticks: [20, 30, 40, 50, 60, 70, 80, 90, 100, 115],
    color: '#e8452c',
    drawBody: drawGlass,
    start(water) {
      const glass = addVessel(water, TUMBLER, 110, 150, 0.8);
      return (tick) => glass.moveTo(110, 150, 2.4 * ease(tick / 110));
    },
  },
  upended: {
    options: TABLE,
    ticks: [4, 12, 24, 30, 36, 60, 90, 120, 150, 200],
    color: '#a3203c',
    drawBody: drawGlass,
    start(water) {
      addVessel(water, BOTTLE, 180, 100, 0.85, Math.PI);
      addVessel(water, TUMBLER, 180, 378);
    },
  },
  tower: {
    options: TABLE,
    ticks: [30, 80, 110, 140, 200, 300, 400, 500, 700, 900],
    color: '#e8c65a',
    drawBody: drawGlass,
    start(water) {
      for (let row = 0; row < 3; row++)
        for (let i = 0; i <= row; i++) addVessel(water, COUPE, 180 + 84 * (i - row / 2), 150 + 100 * row);
      water.addSource({ x: 180, y: 10, rate: 1400 });
    },
  },
  martini: {
    options: TABLE,
    ticks: [14, 20, 26, 34, 50, 62, 72, 100, 160, 400],
    color: '#e0457b',
    drawBody: drawGlass,
    start(water) {
      addVessel(water, MARTINI, 180, 330, 0.55);
      return (tick) => void (tick % 40 === 0 && tick < 100 && addIce(water, 160 + tick / 2, 130, 0.4 + tick));
    },
  },
  swamped: {
    options: { width: BAR.width, y: 260, depth: 170 },
    ticks: [20, 60, 120, 160, 190, 210, 230, 250, 280, 400],
    start(water) {
      const points = [0, 0, 4, 0, 22, 52, 158, 52, 176, 0, 180, 0, 161, 57, 19, 57];
      water.addBody({ shape: 'polygon', points, x: 180, y: 272, density: 2.5, hollow: true, collide: true });
      water.addBody({ shape: 'box', width: 28, height: 28, x: 205, y: 260, density: 0.6, collide: true });
      water.addSource({ x: 140, y: 60, rate: 1800 });
    },
  },
};
