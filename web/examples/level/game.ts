// The rules. There is no physics engine: the game moves its hero, and the water moves all else.
import { type Body, createWater, type Source, type Water } from 'springwater';
import {
  FLAG,
  floorWith,
  GATE_OPEN,
  GATE_SHUT,
  GRAVITY,
  HOLLOW,
  LAKE,
  LEVER,
  SEA_LEVEL,
  SPRING,
  WIDTH,
} from './map.js';

export const TICK = 1 / 60; // s
const [WALK, SWIM, JUMP, SAIL] = [220, 150, 480, 520]; // px/s
const HALF_HEIGHT = 20; // px
const HIGHEST_STEP = 24; // px
const RIVER = 2600; // px²/s
const MEMORY = 10 / TICK;
const HULL = [-70, -16, 70, -16, 48, 16, -48, 16];

/** All that the water does not save. */
interface State {
  vx: number;
  vy: number;
  sailing: boolean;
  pulled: boolean;
  gate: number;
}

export class Game {
  state: State = { vx: 0, vy: 0, sailing: false, pulled: false, gate: GATE_SHUT };
  readonly hero: Body;
  readonly log: Body;
  readonly boat: Body;
  readonly #drain: Source;
  readonly #past: [Uint8Array, State][] = [];

  static async start(): Promise<Game> {
    const sea = { ends: 'open', swell: { height: 22, wavelength: 320 }, damping: 0.25, viscosity: 14 } as const;
    const place = { width: WIDTH, y: SEA_LEVEL, floor: floorWith(GATE_SHUT), gravity: GRAVITY };
    return new Game(await createWater({ model: 'flow', ...place, ...sea }));
  }

  constructor(readonly water: Water) {
    water.setSurface((x) => (x > HOLLOW ? water.floorAt(x) : SEA_LEVEL));
    water.addSource({ ...SPRING, rate: RIVER, vx: 90 });
    this.#drain = water.addSource({ x: LAKE, rate: 0 });
    this.hero = water.addBody({ shape: 'box', width: 24, height: 40, x: 560, y: 340, kinematic: true });
    this.log = water.addBody({ shape: 'box', width: 64, height: 12, x: 1010, y: 220, density: 0.4, anchor: 980 });
    this.boat = water.addBody({ shape: 'polygon', points: HULL, x: 1750, y: 375, density: 0.4, upright: true });
  }

  get won(): boolean {
    return this.hero.x > FLAG;
  }

  tick(keys: Set<string>): void {
    if (keys.has('KeyR')) this.#rewind();
    else this.#advance(keys);
  }

  #rewind(): void {
    const moment = this.#past.pop();
    if (!moment) return;
    this.water.restore(moment[0]);
    this.state = moment[1];
  }

  #advance(keys: Set<string>): void {
    const { water, state } = this;
    if (this.#past.push([water.save(), { ...state }]) > MEMORY) this.#past.shift();
    const way = +keys.has('ArrowRight') - +keys.has('ArrowLeft');
    if (state.sailing) this.#sail(way, keys.has('ArrowUp'));
    else this.#walkOrSwim(way, keys.has('ArrowUp'), keys.has('ArrowDown'));

    if (this.hero.x > SPRING.x) this.log.anchor = null;
    state.pulled ||= Math.abs(this.hero.x - LEVER) < 20 && this.hero.y < GATE_SHUT;
    if (state.pulled && state.gate < GATE_OPEN) water.configure({ floor: floorWith(++state.gate) });
    // The lake's outlet takes what the river brings, while the lake is full.
    this.#drain.rate = water.surfaceAt(LAKE) < SEA_LEVEL ? -RIVER : 0;
    water.step(TICK);
  }

  #sail(way: number, jump: boolean): void {
    const { boat, state } = this;
    if (way) boat.applyImpulse((way * SAIL - boat.vx) * 0.06 * boat.mass, 0);
    this.hero.moveTo(boat.x + boat.vx * TICK, boat.y - 14 - HALF_HEIGHT, boat.angle);
    if (jump) Object.assign(state, { sailing: false, vx: boat.vx, vy: -JUMP });
  }

  #walkOrSwim(way: number, up: boolean, down: boolean): void {
    const { water, hero, boat, state } = this;
    const groundAt = (x: number): number => water.floorAt(x) - HALF_HEIGHT;
    const swimming = hero.submerged > 0.5;
    const drift = hero.submerged * water.flowAt(hero.x);
    state.vx += (way * (swimming ? SWIM : WALK) + drift - state.vx) * 0.2;
    // He floats with three quarters of him under.
    state.vy += (GRAVITY * (1 - hero.submerged / 0.75) - 5 * hero.submerged * state.vy) * TICK;
    if (up && (swimming || hero.y > groundAt(hero.x) - 2)) state.vy = hero.submerged > 0.9 ? -SWIM : -JUMP;
    if (down && swimming) state.vy = SWIM;

    const ahead = Math.max(20, Math.min(hero.x + state.vx * TICK, WIDTH - 20));
    const x = groundAt(ahead + 12 * Math.sign(state.vx)) > hero.y - HIGHEST_STEP ? ahead : hero.x;
    const y = Math.min(hero.y + state.vy * TICK, groundAt(x));
    if (y === groundAt(x)) state.vy = Math.min(state.vy, 60);
    hero.moveTo(x, y, state.vx / (swimming ? 250 : 2000));
    state.sailing = state.vy > 0 && Math.abs(x - boat.x) < 60 && Math.abs(y + HALF_HEIGHT - boat.y + 14) < 10;
  }
}
