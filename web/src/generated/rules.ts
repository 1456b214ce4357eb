/** An option with no `range`, `whole` range or `choices` is a flag. */
export const OPTION_RULES = {
  'x': { initial: 0, range: [-1048576, 1048576] as const },
  'y': { initial: 0, range: [-1048576, 1048576] as const },
  'width': { initial: 800, range: [1, 1048576] as const },
  'depth': { initial: 200, range: [1, 1048576] as const },
  'waveSpeed': { initial: 250, range: [1, 10000] as const },
  'stiffness': { initial: 8, range: [0, 10000] as const },
  'tension': { initial: 0.25, range: [0.01, 1] as const },
  'damping': { initial: 0.80000000000000004, range: [0, 100] as const },
  'viscosity': { initial: 60, range: [0, 100000] as const },
  'propagation': { initial: 0.10000000000000001, range: [0, 1] as const },
  'attenuation': { initial: 0.98499999999999999, range: [0.10000000000000001, 1] as const },
  'restore': { initial: 0.01, range: [0, 1] as const },
  'gravity': { initial: 1960, range: [1, 100000] as const },
  'swell.height': { initial: 0, range: [0, 1000] as const },
  'swell.wavelength': { initial: 400, range: [1, 1048576] as const },
  'rain': { initial: 0, range: [0, 1000] as const },
  'swell.speed': { initial: 1, range: [-100, 100] as const },
  'gravityX': { initial: 0, range: [-100000, 100000] as const },
  'current': { initial: 0, range: [-2000, 2000] as const },
  'friction': { initial: 0.0030000000000000001, range: [0, 1] as const },
  'density': { initial: 1, range: [0.01, 100] as const },
  'drag': { initial: 1, range: [0, 1000] as const },
  'nodes': { initial: 0, whole: [3, 1048577] as const },
  'seed': { initial: 1, whole: [0, 4294967295] as const },
  'model': { initial: 0, choices: ['springs', 'columns', 'chain', 'dispersive', 'flow', ] as const },
  'ends': { initial: 0, choices: ['reflect', 'fixed', 'absorb', 'open', ] as const },
  'impact': { initial: 0, choices: ['crater', 'kick', ] as const },
  'spray': { initial: 1 },
} as const;
export const CURVES = ['catmull-rom', 'quadratic', 'linear', ] as const;
export const DEFAULT_CURVE = 0;
export const DEFAULT_STEPS = 8;
export const DEFAULT_SPLASH_RADIUS = 24;
export const DEFAULT_ROCK_RADIUS = 12;
export const ROCK_DENSITY = 2.6000000000000001;
export const DEFAULT_DENSITY = 0.5;
export const TICK = 0.016666666666666666;
export const POSITION = [-4194304, 4194304] as const;
export const CURVE_STEPS = [1, 64] as const;
export const BODY_SIZE = [0.01, 1048576] as const;
export const DENSITY = [0.001, 1000] as const;
export const POLYGON_POINTS = [3, 4096] as const;
export const FIELDS = ['surface', 'slope', 'velocity', 'swell', 'floor', 'depth', 'flow', 'foam', ] as const;
export const FLOOR_POINTS = [2, 1048576] as const;
export const FACTOR = [0, 1000] as const;
export const BOUNCE = [0, 1] as const;
export const FRICTION = [0, 100] as const;
export const DEFAULT_FRICTION = 0.59999999999999998;
export const SOURCE_RATE = [-10000000, 10000000] as const;
export const SOURCE_SPEED = [-5000, 5000] as const;
export const DEFAULT_RATE = 1000;
export const DEFAULT_DRAG = 1;
export const DEFAULT_WAKE = 1;
export const DEFAULT_BLAST_RADIUS = 60;
export const DEFAULT_BLAST_SPEED = 600;
export const BLAST_REACH = 4;
export const FIRST_RUNOFF = 4194304;
export const MOST_SOURCES = 256;
export const MOST_PARCELS = 1024;
export const MOST_BUBBLES = 256;
export const MOST_BODIES = 4096;
export const MOST_DROPLETS = 1024;
export const MOST_SUBSTEPS = 256;
export const MOST_GUEST_PARTS = 256;
export const TILE = { air: 0, solid: 1, water: 2, platform: 4, } as const;
export const TILE_LIQUID_SHIFT = 3;
export const MOST_LIQUIDS = 4;
export const LIQUID_NAME_BYTES = 64;
export const TILE_OPTIONS = ['gravity', 'damping', 'waveSpeed', 'stiffness', 'viscosity', 'friction', 'density', 'drag', 'spray', 'rain', 'seed', 'swell', ] as const;
export const TILE_SIZE = [1, 1024] as const;
export const DEFAULT_TILE_SIZE = 16;
export const MAP_SIDE = 16384;
export const MAP_TILES = 33554432;
export const MAP_EXTENT = 1048576;
export const DIRECTION = { enter: 1, exit: 2, } as const;
export const PRODUCT = { rock: 0, nothing: 1, liquid: 2, } as const;
export const TOO_MANY_SUBSTEPS = 2;
export const UNSTABLE_CHAIN = 3;
export const EMPTY_SHAPE = 5;
export const TOO_MANY_BODIES = 7;
export const TOO_MANY_SOURCES = 14;
export const OUT_OF_MEMORY = 9;
export const EXPLANATIONS: Record<number, string> = {
  1: "is not finite or is out of range",
  2: "are too close for this wave speed, tension and viscosity",
  3: "must be below (1 + attenuation) / (2 attenuation) - restore / 4",
  4: "cannot be fixed on the dispersive model",
  5: "must enclose an area",
  6: "must not cross or touch their own outline",
  7: "are at their limit",
  8: "is not in this pool",
  9: "cannot be had: out of memory",
  10: "must run from left to right, within range",
  11: "needs the flow model",
  12: "cannot be fixed on the flow model",
  13: "are too close for the flow model at this gravity",
  14: "are at their limit",
  15: "are not a snapshot",
  16: "are from a newer version",
  17: "are cut short",
  18: "have been altered: the check sum is wrong",
  19: "hold a state that no pool can have",
  20: "needs the full build",
  21: "are of the other kind of water: a pool and a tile map each take only their own",
  22: "needs closed ends, and a model other than flow",
};
export const ROSTER = { stride: 62, others: 0, reactions: 1, liquids: 2, rules: 38, } as const;
export const LIQUID = { stride: 12, density: 0, viscosity: 1, drag: 2, nameBytes: 3, name: 4, } as const;
export const RULE = { stride: 4, first: 0, second: 1, gives: 2, liquid: 3, } as const;
export const REACTION = { stride: 4, rule: 0, x: 1, y: 2, area: 3, } as const;
export const SURFACE_SAMPLES = 97;
export const BATCH = 256;
export const CHUNK_POINTS = 4080;
export const REFUSAL = { stride: 2, error: 0, subject: 1, } as const;
export const OPTIONS = { stride: 66, floorAt: 0, floorPoints: 1, values: 2, } as const;
export const DROPLET = { stride: 5, x: 0, y: 1, vx: 2, vy: 3, radius: 4, } as const;
export const BUBBLE = { stride: 3, x: 0, y: 1, radius: 2, } as const;
export const PARCEL = { stride: 6, x: 0, y: 1, vx: 2, vy: 3, area: 4, stream: 5, } as const;
export const STATION = { stride: 7, x: 0, top: 1, floor: 2, roof: 3, head: 4, foam: 5, free: 6, } as const;
export const PIECE = { stride: 4, first: 0, count: 1, lake: 2, liquid: 3, } as const;
export const ANSWER = { stride: 12, left: 0, top: 1, right: 2, bottom: 3, surface: 4, floor: 5, piecesAt: 6, pieces: 7, stationsAt: 8, stations: 9, levelsAt: 10, levels: 11, } as const;
export const SOURCE = { stride: 10, id: 0, fingerprint: 1, x: 2, y: 3, rate: 4, vx: 5, onFloor: 6, vy: 7, level: 8, liquid: 9, } as const;
export const BODY = { stride: 9, id: 0, x: 1, y: 2, angle: 3, vx: 4, vy: 5, spin: 6, submerged: 7, opacity: 8, } as const;
export const CROSSING = { stride: 8, body: 0, direction: 1, x: 2, y: 3, speed: 4, width: 5, energy: 6, liquid: 7, } as const;
export const FACTS = { x: 0, y: 1, angle: 2, vx: 3, vy: 4, spin: 5, kinematic: 6, dragX: 7, dragY: 8, wake: 9, upright: 10, anchor: 11, bounce: 12, collide: 13, friction: 14, hollow: 15, density: 16, liquid: 27, tag: 17, contents: 18, mass: 19, reach: 20, corners: 21, rock: 22, firstHollowCorner: 23, hollowCorners: 24, capacity: 25, level: 26, jets: 28, } as const;
export const JET = { stride: 4, x: 0, y: 1, thickness: 2, stream: 3, } as const;
export const SAMPLE = { stride: 3, x: 0, y: 1, foam: 2, } as const;
export const GUEST = { stride: 30, id: 0, x: 1, y: 2, angle: 3, vx: 4, vy: 5, spin: 6, mass: 7, inertia: 8, gravity: 9, asleep: 10, wasDry: 11, kinematic: 12, dragX: 13, dragY: 14, wakeFactor: 15, tag: 16, vxChange: 17, vyChange: 18, spinChange: 19, submerged: 20, wake: 21, crossing: 22, } as const;
