// The moments that people watch. `npm run strips` paints them, and tests measure them, in Node or in a page.

/** @typedef {import('springwater').Water} Water */
/**
 * @typedef {object} Scene
 * @property {import('springwater').WaterOptions} options
 * @property {number[]} ticks after which a frame is worth a look
 * @property {(water: Water) => ((tick: number) => void) | void} start may return what to do before each tick
 * @property {(tick: number) => number} [left] of the view, px, where that follows something
 * @property {string} [color]
 * @property {number} [mirror] px, in the real look
 */

/** px; every scene fits a view of this size. */
export const VIEW = { width: 520, height: 320 };

const POND = /** @type {const} */ ({
  model: 'dispersive',
  viscosity: 14,
  ends: 'absorb',
  x: -240,
  width: 1000,
  y: 210,
});
const LAND = /** @type {const} */ ({ model: 'flow', width: VIEW.width, depth: 20, y: 300 });
const BOAT_SPEED = 600; // px/s

/** @param {number} tick of a boat that gathers speed for a second */
const boatAt = (tick) => 300 + (BOAT_SPEED / 60) * (tick < 60 ? tick ** 2 / 120 : tick - 30);

/** @param {number} top px */
const gateAt = (top) => [0, 280, 280, 280, 280, top, 310, top, 310, 280, 520, 280];

/** Five, one over another and not quite in line. @param {Water} water @param {number} x @param {number} y of the lowest */
function dropCrates(water, x, y) {
  for (let i = 0; i < 5; i++)
    water.addBody({
      shape: 'box',
      width: 30,
      height: 30,
      x: x + 3 * (i % 2),
      y: y - 38 * i,
      angle: 0.03 * (i - 2),
      collide: true,
    });
}

/** A sea on the left, and a beach that rises to a cliff. */
const BEACH = [0, 300, 60, 295, 300, 215, 400, 195, 505, 190, 520, 60];

/** @type {Record<string, Scene>} */
export const scenes = {
  rock: {
    options: POND,
    ticks: [26, 29, 33, 38, 44, 52, 60, 70, 90],
    start: (water) => void water.dropRock(260, 20, 16),
  },
  mirror: {
    options: { ...POND, y: 190 },
    ticks: [1, 40, 62, 75, 95, 130, 190, 280, 500],
    mirror: 130,
    start(water) {
      const points = [-50, -8, -3, -8, -3, -75, 34, -16, 1, -16, 1, -8, 50, -8, 36, 8, -36, 8];
      water.addBody({ shape: 'polygon', points, x: 150, y: 172, kinematic: true });
      return (tick) => void (tick === 40 && water.dropRock(380, 60, 9));
    },
  },
  hull: {
    options: POND,
    ticks: [20, 22, 25, 28, 32, 38, 46, 56, 80],
    start(water) {
      const points = [-150, -22, 150, -22, 125, 22, -125, 22];
      water.addBody({ shape: 'polygon', points, x: 260, y: POND.y - 100 - 22, density: 0.4 });
    },
  },
  leap: {
    options: POND,
    ticks: [6, 10, 14, 19, 26, 38, 52, 58, 68],
    start(water) {
      const points = [-30, 0, -12, -9, 14, -9, 30, 0, 14, 9, -12, 9];
      const fish = water.addBody({ shape: 'polygon', points, x: 90, y: 300, angle: -1.2, kinematic: true });
      return (tick) => {
        const time = (tick + 1) / 60;
        const [x, y] = [90 + 320 * time, 300 - 900 * time + 900 * time ** 2];
        if (y <= 340) fish.moveTo(x, y, Math.atan2(1800 * time - 900, 320));
      };
    },
  },
  speedboat: {
    options: { ...POND, width: 4000 },
    ticks: [20, 35, 50, 65, 80, 100, 120, 150, 180],
    left: (tick) => boatAt(tick) - 340,
    start(water) {
      const points = [-55, -14, 65, -14, 35, 14, -55, 14];
      const boat = water.addBody({ shape: 'polygon', points, x: boatAt(0), y: POND.y - 4, kinematic: true });
      return (tick) => boat.moveTo(boatAt(tick + 1), POND.y - 4, -0.08 * Math.min(tick / 60, 1));
    },
  },
  skip: {
    options: { ...POND, width: 2000, gravity: 980 },
    ticks: [3, 5, 7, 10, 16, 24, 34, 46, 60],
    left: (tick) => Math.max(0, 14 * tick - 260),
    start(water) {
      const stone = { width: 24, height: 4, density: 2.5, angle: -0.35 };
      water.addBody({ shape: 'box', ...stone, x: 30, y: POND.y - 20, vx: 1200, vy: 180 });
    },
  },
  blast: {
    options: POND,
    ticks: [2, 5, 9, 14, 20, 28, 38, 50, 70],
    start: (water) => water.explode(260, POND.y + 40, { radius: 50, speed: 800 }),
  },
  pour: {
    options: {
      ...LAND,
      y: 320,
      ends: 'open',
      floor: [0, 305, 190, 305, 190, 120, 198, 120, 208, 290, 312, 290, 322, 120, 330, 120, 330, 305, 520, 305],
    },
    ticks: [14, 32, 50, 90, 150, 220, 280, 312, 420],
    color: '#f59e0b',
    start(water) {
      const spout = water.addSource({ x: 240, y: 20, rate: 4500, vx: 30 });
      return (tick) => void (tick === 300 && spout.remove());
    },
  },
  overflow: {
    options: {
      ...LAND,
      y: 320,
      ends: 'open',
      floor: [0, 300, 150, 290, 210, 275, 240, 120, 248, 112, 285, 112, 310, 240, 470, 230, 520, 60],
    },
    ticks: [150, 190, 240, 270, 300, 360, 450, 600, 1100],
    start(water) {
      water.setSurface((x) => (x > 280 ? 113 : 400));
      const spring = water.addSource({ x: 420, y: 30, rate: 500 });
      return (tick) => {
        if (tick === 180) spring.rate = 2000;
        if (tick === 280) spring.rate = 6000;
        if (tick === 420) spring.remove();
      };
    },
  },
  waterfall: {
    options: {
      ...LAND,
      x: -300,
      width: 1000,
      y: 260,
      ends: 'open',
      floor: [-300, 40, -280, 100, 170, 100, 170, 310, 700, 310],
    },
    ticks: [84, 92, 100, 112, 140, 240, 242, 244, 360],
    start: (water) => void water.addSource({ x: -220, y: 50, rate: 14000 }),
  },
  gate: {
    options: { ...LAND, y: 160, floor: gateAt(80) },
    ticks: [26, 32, 38, 44, 50, 56, 62, 72, 110],
    start(water) {
      water.setSurface((x) => (x < 280 ? 160 : 400));
      return (tick) => water.configure({ floor: gateAt(Math.min(80 + 3.5 * tick, 280)) });
    },
  },
  sluice: {
    options: { ...LAND, y: 160, floor: gateAt(150) },
    ticks: [3, 6, 9, 12, 15, 19, 24, 32, 50],
    start(water) {
      water.setSurface((x) => (x < 280 ? 160 : 400));
      return (tick) => water.configure({ floor: gateAt(Math.min(150 + 9 * tick, 280)) });
    },
  },
  flood: {
    options: { ...LAND, y: 235, ends: 'open', floor: BEACH },
    ticks: [10, 20, 28, 36, 44, 54, 70, 100, 160],
    start: (water) => water.setSurface((x) => (x > 390 ? 100 : 235)),
  },
  heap: {
    options: {
      ...LAND,
      y: 320,
      ends: 'open',
      floor: [0, 300, 230, 280, 262, 190, 274, 180, 286, 190, 310, 250, 505, 240, 520, 40],
    },
    ticks: [14, 18, 22, 26, 32, 40, 50, 70, 110],
    start: (water) => water.setSurface((x) => (x > 400 ? 90 : x > 280 ? 200 : 400)),
  },
  surf: {
    options: { ...LAND, x: -500, width: 1020, y: 235, floor: [-500, 285, 0, 265, 520, 185] },
    ticks: [70, 85, 100, 112, 125, 145, 175, 210, 250],
    start: (water) => water.setSurface((x) => 235 - 80 * Math.exp(-(((x + 500) / 160) ** 2))),
  },
  tap: {
    options: { ...LAND, y: 235, floor: BEACH },
    ticks: [6, 14, 22, 30, 45, 70, 110, 130, 170],
    start(water) {
      const tap = water.addSource({ x: 370, y: 40, rate: 3500 });
      return (tick) => void (tick === 120 && tap.remove());
    },
  },
  hollow: {
    options: {
      ...LAND,
      y: 320,
      x: -100,
      width: 900,
      ends: 'open',
      floor: [-100, 190, 170, 140, 190, 142, 215, 275, 228, 300, 240, 275, 262, 130, 285, 120, 790, 120, 800, 20],
    },
    ticks: [10, 16, 22, 28, 36, 46, 60, 90, 200],
    start: (water) => water.setSurface((x) => (x > 340 ? 50 : 400)),
  },
  founder: {
    options: POND,
    ticks: [40, 100, 160, 200, 230, 260, 290, 330, 420],
    start(water) {
      const points = [-110, -30, -106, -30, -80, 26, 80, 26, 106, -30, 110, -30, 83, 30, -83, 30];
      water.addBody({ shape: 'polygon', points, x: 260, y: POND.y, density: 4, hollow: true, anchor: 260 });
      const tap = water.addSource({ x: 240, y: 20, rate: 0 });
      return (tick) => {
        tap.rate = tick > 40 && tick < 300 ? 2000 : 0;
      };
    },
  },
  cargo: {
    options: POND,
    ticks: [14, 40, 100, 160, 220, 260, 300, 340, 460],
    start(water) {
      const points = [-130, -35, -126, -35, -100, 31, 100, 31, 126, -35, 130, -35, 103, 35, -103, 35];
      const afloat = { x: 260, y: POND.y - 4, collide: true };
      const boat = water.addBody({ ...afloat, shape: 'polygon', points, density: 3, hollow: true, anchor: 260 });
      water.addBody({ ...afloat, shape: 'box', width: 40, height: 40, x: 220, y: 120 });
      water.addBody({ ...afloat, shape: 'circle', radius: 14, x: 310, y: 60, density: 2 });
      return (tick) => {
        if (tick > 100) boat.contents += 45;
      };
    },
  },
  deck: {
    options: POND,
    ticks: [20, 26, 34, 50, 80, 120, 170, 220, 280],
    start(water) {
      water.addBody({ shape: 'box', width: 220, height: 50, x: 260, y: POND.y - 5, density: 0.4, anchor: 260 });
      const tap = water.addSource({ x: 260, y: 20, rate: 3000 });
      return (tick) => {
        if (tick === 80) tap.x = 320;
        if (tick === 200) tap.remove();
      };
    },
  },
  bucket: {
    options: { ...LAND, y: 220, depth: 90 },
    ticks: [20, 34, 50, 150, 210, 240, 265, 290, 340],
    start(water) {
      const points = [-32, -30, -28, -30, -22, 26, 22, 26, 28, -30, 32, -30, 25, 30, -25, 30];
      const bucket = water.addBody({ shape: 'polygon', points, x: 120, y: 180, hollow: true, kinematic: true });
      water.addBody({ shape: 'box', width: 150, height: 20, x: 370, y: 215 });
      return (tick) => {
        /** @param {number} from tick @param {number} to tick */
        const done = (from, to) => Math.min(Math.max((tick - from) / (to - from), 0), 1);
        bucket.moveTo(120 + 180 * done(150, 210), 180 + 90 * done(0, 40) - 190 * done(100, 160), 2 * done(210, 320));
      };
    },
  },
  stack: {
    options: { ...LAND, y: 400, floor: [0, 290, 520, 290] },
    ticks: [6, 11, 13, 15, 17, 19, 22, 30, 160],
    start: (water) => dropCrates(water, 260, 230),
  },
  raft: {
    options: POND,
    ticks: [14, 40, 120, 200, 240, 270, 300, 345, 600],
    start(water) {
      water.addBody({ shape: 'box', width: 300, height: 30, x: 260, y: POND.y - 6, density: 0.3, collide: true });
      dropCrates(water, 260, POND.y - 42);
      const weight = { width: 36, height: 36, x: 385, y: 130, density: 3, collide: true };
      return (tick) => void (tick === 180 && water.addBody({ shape: 'box', ...weight }));
    },
  },
};

/** @typedef {import('springwater/tiles').TileWater} TileWater */
/** @typedef {{ tiles: string[], options?: Partial<import('springwater/tiles').TileWaterOptions>, ticks: number[], start: (water: TileWater) => ((tick: number) => void) | void }} Cave */

/** A map that fills the view, in tiles of 16 px. @param {(column: number, row: number) => string} tileAt */
const mapOf = (tileAt) =>
  Array.from({ length: 20 }, (_, row) => Array.from({ length: 32 }, (_, column) => tileAt(column, row)).join(''));

const LAVA = { lava: { tiles: '^', density: 2.5, viscosity: 20000 } };

/** Round holes that overlap: x, y and radius, px. */
const BURROWS = [
  [110, 90, 65],
  [175, 165, 45],
  [245, 200, 40],
  [325, 215, 55],
  [420, 235, 60],
];

/** A stream and a ball that run down a straight slope into a basin. @param {number} degrees @returns {Cave} */
function hillside(degrees) {
  const foot = 40 + 230 / Math.tan((degrees * Math.PI) / 180);
  return {
    tiles: mapOf((_, y) => (y > 18 ? '#' : '.')),
    ticks: [12, 24, 36, 50, 70, 120, 200, 215, 300],
    start(water) {
      water.build({ points: [0, 74, 40, 74, foot, 304, 0, 304] });
      const spring = water.addSource({ x: 56, y: 50, rate: 1500 });
      return (tick) => {
        if (tick === 100) water.addBody({ shape: 'circle', radius: 9, x: 50, y: 60 });
        if (tick === 200) spring.remove();
      };
    },
  };
}

/** @type {Record<string, Cave>} */
export const caves = {
  holes: {
    tiles: mapOf((x, y) => (y === 7 || y === 19 || (x === 14 && y < 7) ? '#' : y > 1 && y < 7 ? '~' : '.')),
    ticks: [4, 10, 20, 35, 60, 100, 160, 260, 500],
    start(water) {
      for (const column of [6, 22, 23, 24]) water.setTile(column, 7, false);
    },
  },
  breach: {
    tiles: mapOf((x, y) =>
      (x === 9 && y > 0) || (y > 10 && x < 10) || (y > 13 && x < 18) || y > 18 ? '#' : y > 1 && x < 9 ? '~' : '.',
    ),
    ticks: [4, 10, 20, 35, 60, 100, 160, 260, 500],
    start(water) {
      for (const row of [8, 9]) water.setTile(9, row, false);
    },
  },
  ledges: {
    tiles: mapOf((x, y) => {
      const rock = (y === 4 && x < 9) || (y === 9 && x > 6 && x < 17) || (y === 8 && x === 7) || y > 18;
      return rock || (x > 23 && y > 11 && y < 17) ? '#' : y > 14 ? '~' : '.';
    }),
    ticks: [30, 60, 100, 150, 200, 226, 236, 250, 400],
    start(water) {
      water.addSource({ x: 50, y: 0, rate: 1200 });
      water.addBody({ shape: 'box', width: 26, height: 26, x: 60, y: 230 });
      const points = [-40, -16, -35, -16, -28, 10, 28, 10, 35, -16, 40, -16, 32, 16, -32, 16];
      water.addBody({ shape: 'polygon', points, x: 170, y: 232, density: 1.5, hollow: true, contents: 200 });
      return (tick) => void (tick === 200 && water.dropRock(360, 60, 12));
    },
  },
  slope30: hillside(30),
  slope45: hillside(45),
  slope60: hillside(60),
  burrows: {
    tiles: mapOf((_, y) => (y > 2 ? '#' : '.')),
    ticks: [1, 30, 60, 100, 150, 220, 300, 420, 900],
    start(water) {
      for (const [x, y, radius] of BURROWS) water.dig({ x, y, radius });
      water.fill({ x: 0, y: 70, width: 175, height: 250 });
      return (tick) => void (tick === 40 && water.dropRock(110, 0, 10));
    },
  },
  undermined: {
    tiles: mapOf((x, y) => (y > 1 && y < 7 && x > 3 && x < 22 ? '~' : y > 1 ? '#' : '.')),
    ticks: [30, 62, 70, 85, 110, 150, 220, 330, 800],
    start(water) {
      water.dig({ x: 380, y: 250, radius: 62 });
      return (tick) => void (tick < 70 && water.dig({ x: 350 - 3 * tick, y: 250 - tick ** 2 / 30, radius: 15 }));
    },
  },
  bed: {
    tiles: mapOf((x, y) => {
      if (y > 2 && y < 9 && x > 9 && x < 28) return '~';
      return y < 3 || (y > 9 && y < 13 && x > 4 && x < 17) || (x === 5 && y > 5 && y < 10) ? '.' : '#';
    }),
    ticks: [2, 6, 12, 20, 32, 48, 70, 100, 200],
    start(water) {
      for (const column of [14, 15]) water.setTile(column, 9, false);
    },
  },
  pipe: {
    tiles: mapOf((x, y) => {
      if (x > 0 && x < 8 && y > 0 && y < 19) return '~';
      if (y === 18 && x > 7 && x < 15) return '~';
      if (x > 15 && x < 28 && y > 16 && y < 19) return '~';
      return x > 8 && y < 17 ? '.' : '#';
    }),
    ticks: [1, 10, 11, 14, 24, 40, 70, 120, 300],
    start: (water) => (tick) => void (tick === 10 && water.setTile(15, 18, false)),
  },
  joined: {
    tiles: mapOf((x, y) => (y > 18 || (x === 15 && y > 1) ? '#' : y > (x < 15 ? 2 : 12) ? '~' : '.')),
    ticks: [10, 11, 12, 14, 20, 35, 60, 120, 400],
    start: (water) => (tick) => void (tick === 10 && water.setTile(15, 17, false)),
  },
  river: {
    tiles: mapOf((x, y) =>
      y === 0 || y === 19 || (x === 0 && y < 8) || (y === 7 && x < 11) || (y > 12 && x > 8 && x < 20) ? '#' : '.',
    ),
    ticks: [40, 44, 48, 54, 62, 75, 100, 160, 260],
    start(water) {
      const spring = water.addSource({ x: 40, y: 108, rate: 6000 });
      return (tick) => void (tick === 200 && spring.remove());
    },
  },
  grotto: {
    tiles: mapOf((x, y) => {
      if (y > 18 || (x > 9 && y > 0 && y < (x < 14 ? 9 : 4)) || (x > 23 && y > 15)) return '#';
      return y > 6 ? '~' : '.';
    }),
    ticks: [1, 20, 40, 60, 80, 110, 150, 200, 300],
    start(water) {
      water.addBody({ shape: 'box', width: 36, height: 24, x: 300, y: 100 });
      return (tick) => void (tick === 10 && water.dropRock(420, 76, 10));
    },
  },
  fountains: {
    tiles: mapOf((x, y) => (y > 18 || (y > 14 && x % 10 === 6) ? '#' : y > 15 ? '~' : '.')),
    ticks: [6, 14, 24, 34, 46, 60, 90, 140, 215],
    start(water) {
      const jets = [
        water.addSource({ x: 104, y: 236, vy: -850, rate: 1500 }),
        water.addSource({ x: 170, y: 250, vx: 150, vy: -900, rate: 2500 }),
        water.addSource({ x: 470, y: 290, vx: -20, vy: -700, rate: 600 }),
      ];
      return (tick) => {
        if (tick === 200) for (const jet of jets) jet.remove();
      };
    },
  },
  cove: {
    tiles: mapOf((x, y) => (x + y > 37 || (y > 5 && y < 12 && x < 6) ? '#' : x + y === 37 ? '/' : y > 9 ? '~' : '.')),
    options: { shapes: { '/': [0, 1, 1, 0, 1, 1] }, swell: { height: 12, wavelength: 220 } },
    ticks: [1, 120, 200, 210, 220, 230, 240, 250, 260],
    start: (water) => void water.addBody({ shape: 'box', width: 36, height: 20, x: 260, y: 156 }),
  },
  oil: {
    tiles: mapOf((x, y) => {
      if (y > 18 || (y === 5 && x < 9) || (x > 22 && x < 26 && y > 5 && y < 15)) return '#';
      return y > 9 ? (x < 8 ? 'o' : '~') : '.';
    }),
    options: { liquids: { oil: { tiles: 'o', density: 0.7, viscosity: 200 } } },
    ticks: [1, 20, 50, 110, 300, 380, 430, 520, 1500],
    start(water) {
      const points = [-40, -16, -35, -16, -28, 10, 28, 10, 35, -16, 40, -16, 32, 16, -32, 16];
      water.addBody({ shape: 'polygon', points, x: 290, y: 140, density: 0.8, hollow: true });
      water.addBody({ shape: 'box', width: 26, height: 26, x: 60, y: 130, density: 0.85 });
      /** @type {{ remove(): void }[]} */
      let taps = [];
      return (tick) => {
        if (tick === 300)
          taps = [
            water.addSource({ x: 60, y: 20, rate: 1500 }),
            water.addSource({ x: 290, y: 20, rate: 250, liquid: 'oil' }),
          ];
        if (tick === 400) water.dropRock(200, 20, 12);
        if (tick === 480) for (const tap of taps) tap.remove();
      };
    },
  },
  lavafall: {
    tiles: mapOf((x, y) => {
      if (y > 18 || (y > 6 && y < 9 && x < 12) || (y === 3 && x < 7)) return '#';
      return y > 1 && y < 7 && x < 10 ? '^' : y > 12 ? '~' : '.';
    }),
    options: { liquids: LAVA },
    ticks: [1, 30, 60, 90, 130, 200, 320, 600, 1500],
    start() {},
  },
  quench: {
    tiles: mapOf((x, y) => (y > 18 || (x > 21 && x < 27 && y > 8 && y < 16) ? '#' : y > 12 ? '^' : '.')),
    options: { liquids: LAVA, reactions: [{ between: ['water', 'lava'], gives: 'rock' }] },
    ticks: [1, 36, 50, 80, 130, 200, 300, 420, 900],
    start(water) {
      const tap = water.addSource({ x: 150, y: 20, rate: 2500 });
      return (tick) => void (tick === 330 && tap.remove());
    },
  },
};

/**
 * Runs a scene to its last frame, and yields after every tick.
 * @template {Water | TileWater} Kind
 * @param {{ ticks: number[], start: (water: Kind) => ((tick: number) => void) | void }} scene
 * @param {Kind} water made with the scene's options
 * @returns {Generator<number>} the ticks so far
 */
export function* play({ start, ticks }, water) {
  const direct = start(water);
  for (let tick = 0; tick < Math.max(...ticks); tick++) {
    direct?.(tick);
    water.step();
    yield tick + 1;
  }
}
