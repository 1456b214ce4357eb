// From left to right: the sea, a beach, a hill with a river, a waterfall, a lake, a gate, a hollow, and a ledge.
export const WIDTH = 3000;
export const SEA_LEVEL = 380;
export const GRAVITY = 1400;
export const SPRING = { x: 905, y: 150 };
export const MOORING = 980;
export const WATERFALL = 1400;
export const LAKE = 2000;
export const LEVER = 2440;
export const HOLLOW = 2500;
export const FLAG = 2850;

const COAST = [0, 520, 150, 500, 520, 372, 640, 350, 860, 190];
const RIVER = [900, 222, 1000, 232, 1330, 240, WATERFALL, 236, WATERFALL, 500];
const LAKE_BED = [1600, 530, 2200, 520, 2400, 440];
const BEYOND = [2520, 515, 2700, 515, 2700, 345, WIDTH, 335];

/** The lever lowers the gate from the first height to the second. */
export const [GATE_SHUT, GATE_OPEN] = [352, 420];

export const floorWith = (gate: number): number[] => [
  ...COAST,
  ...RIVER,
  ...LAKE_BED,
  ...[2400, gate, HOLLOW, gate, HOLLOW, 505],
  ...BEYOND,
];
