import { DEFAULT_RATE, POSITION, SOURCE, SOURCE_RATE, SOURCE_SPEED } from '../../generated/rules.js';
import { checkKeys, checkNumber, defined } from '../check.js';
import type { Rotation } from '../frame.js';
import { optionalLiquid } from '../liquid-names.js';
import type { FullConnection } from './records.js';
import { Registry } from './registry.js';

/** What `addSource` takes. */
export interface SourceOptions {
  /** Where the stream starts, px. */
  x: number;
  /** Where the stream starts, px. A drain takes only the water above it, and with no `y` lies on the floor. @defaultValue the rest level */
  y?: number;
  /** px²/s; a drain if negative. @defaultValue 1000 */
  rate?: number;
  /** Rightward, px/s. @defaultValue 0 */
  vx?: number;
  /** Downward, px/s. Negative is a fountain. @defaultValue 0 */
  vy?: number;
  /** A y, px, at which it holds its lake: it adds or takes water, at up to the size of `rate`. @defaultValue null */
  level?: number | null;
  /** The name of the liquid that it pours or drains. With none it pours water, and drains any. @defaultValue null */
  liquid?: string | null;
}

/** A stream or a drain. Its fields can be set live. */
export interface Source extends Required<SourceOptions> {
  /** Unique within its water. */
  readonly id: number;
  /** Whether it has been removed. */
  readonly removed: boolean;
  /** Stops it. What is falling still lands. */
  remove(): void;
}

/** `onFloor` is 1 until it is given a y. */
type Values = Required<SourceOptions> & { onFloor: number };

/** Where a source keeps what its fields read. */
const VALUES = Symbol('values');
const RANGES = { x: POSITION, y: POSITION, rate: SOURCE_RATE, vx: SOURCE_SPEED, vy: SOURCE_SPEED, level: POSITION };
const NUMBERS = Object.keys(RANGES) as (keyof typeof RANGES)[];
const NAMES = [...NUMBERS, 'liquid'] as const;

type Reader = (index: number, name: keyof typeof SOURCE) => number;

/** A source's place and velocity in another frame. */
function turned({ x, y, vx, vy }: Values, rotation: Rotation): Pick<Values, 'x' | 'y' | 'vx' | 'vy'> {
  const velocity = rotation.vector(vx, vy);
  const inRange = (speed: number): number => Math.max(SOURCE_SPEED[0], Math.min(speed, SOURCE_SPEED[1]));
  return { ...rotation.point(x, y), vx: inRange(velocity.x), vy: inRange(velocity.y) };
}

/** The Source objects of one water. */
export class Sources {
  readonly registry = new Registry<Source>((source) => source);

  constructor(private readonly connection: FullConnection) {}

  /** How many sources the core has, and a reader of their records, which are oldest first. */
  #records(): [count: number, read: Reader] {
    const { native, runtime } = this.connection;
    const count = native.writeSources(this.connection.open());
    const records = runtime.doubles(native.sourcesAt, count * SOURCE.stride);
    return [count, (index, name) => records[index * SOURCE.stride + SOURCE[name]]];
  }

  add(options: SourceOptions): Source {
    checkKeys('addSource', options, NAMES);
    const id = this.#put(0, {
      y: this.connection.settings.y,
      rate: DEFAULT_RATE,
      vx: 0,
      vy: 0,
      level: null,
      liquid: null,
      onFloor: +(options.y === undefined),
      ...defined(options),
    });
    const [count, read] = this.#records();
    const source = this.registry.add(this.#make(id), read(count - 1, 'fingerprint'));
    this.#update(read, count - 1);
    return source;
  }

  /** Gives the core each source's place again, after the frame has turned. */
  carry(): void {
    for (const source of this.registry.live.values())
      this.#put(source.id, (source as Source & { [VALUES]: Values })[VALUES]);
  }

  forgetAll(): void {
    for (const source of [...this.registry.live.values()]) this.registry.forget(source);
  }

  /** Matches the objects to the core's sources after a restore. */
  match(): void {
    const [count, read] = this.#records();
    let same = count === this.registry.live.size;
    for (let i = 0; i < count; i++) same &&= this.registry.has(read(i, 'id'), read(i, 'fingerprint'));
    if (!same)
      this.registry.match(
        Array.from({ length: count }, (_, i) => [read(i, 'id'), read(i, 'fingerprint')]),
        (id) => this.#make(id),
      );
    for (let i = 0; i < count; i++) this.#update(read, i);
  }

  #update(read: Reader, record: number): void {
    const values = (this.registry.live.get(read(record, 'id')) as Source & { [VALUES]: Values })[VALUES];
    for (const name of [...NUMBERS, 'onFloor'] as const) values[name] = read(record, name);
    values.liquid = this.connection.liquidNames[read(record, 'liquid')] ?? null;
    if (Number.isNaN(values.level)) values.level = null;
    Object.assign(values, turned(values, this.connection.frame.fromUpright));
  }

  /** Changes the source `id`, or for 0 adds one. Returns its id. */
  #put(id: number, values: Values): number {
    for (const name of NUMBERS)
      if (name !== 'level' || values.level !== null) checkNumber(name, values[name], RANGES[name]);
    const liquid = optionalLiquid(this.connection.liquidNames, values.liquid);
    const { rate, level, onFloor } = values;
    const { x, y, vx, vy } = turned(values, this.connection.frame.toUpright);
    const { native, runtime } = this.connection;
    const put = runtime.accepted(
      native.putSource(this.connection.open(), id, x, y, rate, vx, !!onFloor, vy, level ?? Number.NaN, liquid),
    );
    this.connection.changed();
    return put;
  }

  #make(id: number): Source {
    const values: Values = { x: 0, y: 0, rate: 0, vx: 0, vy: 0, level: null, liquid: null, onFloor: 0 };
    const liveId = (): number => {
      this.connection.open();
      if (source.removed) throw new Error('springwater: this source has been removed');
      return id;
    };
    const remove = (): void => {
      this.connection.native.removeSource(this.connection.open(), liveId());
      this.registry.forget(source);
      this.connection.changed();
    };
    const source = { id, removed: false, remove } as Source;
    for (const name of NAMES) {
      Object.defineProperty(source, name, {
        enumerable: true,
        get: () => values[name],
        set: (value: number | string | null) => {
          const change = { [name]: value, onFloor: name === 'y' ? 0 : values.onFloor };
          this.#put(liveId(), { ...values, ...change });
          Object.assign(values, change);
        },
      });
    }
    return Object.defineProperty(source, VALUES, { value: values });
  }
}
