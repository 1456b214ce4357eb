import { DEFAULT_RATE, POSITION, SOURCE, SOURCE_RATE, SOURCE_SPEED } from '../../generated/rules.js';
import { checkKeys, checkNumber, defined } from '../check.js';
import type { Core } from '../core.js';
import { Handles } from './handles.js';
import { exchange, native, runtime } from './module.js';

/** What `addSource` takes. */
export interface SourceOptions {
  /** Where the stream starts, px. */
  x: number;
  /** Where the stream starts, px. A drain takes from the water at `x`, wherever its `y` is. @defaultValue the rest level */
  y?: number;
  /** px²/s; a drain if negative. @defaultValue 1000 */
  rate?: number;
  /** Rightward, px/s. @defaultValue 0 */
  vx?: number;
}

/** A stream or a drain. Its fields can be set live. */
export interface Source extends Required<SourceOptions> {
  /** Unique within its pool. */
  readonly id: number;
  /** Whether it has left the pool. */
  readonly removed: boolean;
  /** Stops it. What is falling still lands. */
  remove(): void;
}

type Values = Required<SourceOptions>;

/** Where a source keeps what its fields read. */
const VALUES = Symbol('values');
const RANGES = { x: POSITION, y: POSITION, rate: SOURCE_RATE, vx: SOURCE_SPEED };
const NAMES = Object.keys(RANGES) as (keyof Values)[];

/** A field of one of the records that `writeSources` wrote, which are oldest first. */
const read = (i: number, name: keyof typeof SOURCE): number => exchange().sources[i * SOURCE.stride + SOURCE[name]];

/** The Source objects of one pool. */
export class Sources {
  readonly handles = new Handles<Source>((source) => source);

  constructor(readonly core: Core) {}

  add(options: SourceOptions): Source {
    checkKeys('addSource', options, NAMES);
    const id = this.#put(0, { y: this.core.settings.y, rate: DEFAULT_RATE, vx: 0, ...defined(options) });
    const count = native.writeSources(this.core.open());
    const source = this.handles.add(this.#make(id), read(count - 1, 'fingerprint'));
    this.#update(count - 1);
    return source;
  }

  /** After a restore. */
  match(): void {
    const count = native.writeSources(this.core.open());
    let same = count === this.handles.live.size;
    for (let i = 0; i < count; i++) same &&= this.handles.has(read(i, 'id'), read(i, 'fingerprint'));
    if (!same)
      this.handles.match(
        Array.from({ length: count }, (_, i) => [read(i, 'id'), read(i, 'fingerprint')]),
        (id) => this.#make(id),
      );
    for (let i = 0; i < count; i++) this.#update(i);
  }

  #update(record: number): void {
    const values = (this.handles.live.get(read(record, 'id')) as Source & { [VALUES]: Values })[VALUES];
    for (const name of NAMES) values[name] = read(record, name);
  }

  #put(id: number, values: Values): number {
    for (const name of NAMES) checkNumber(name, values[name], RANGES[name]);
    const put = runtime.accepted(native.putSource(this.core.open(), id, values.x, values.y, values.rate, values.vx));
    this.core.changed();
    return put;
  }

  #make(id: number): Source {
    const values = { x: 0, y: 0, rate: 0, vx: 0 };
    const present = (): number => {
      this.core.open();
      if (source.removed) throw new Error('springwater: this source has been removed');
      return id;
    };
    const remove = (): void => {
      native.removeSource(this.core.open(), present());
      this.handles.forget(source);
      this.core.changed();
    };
    const source = { id, removed: false, remove } as Source;
    for (const name of NAMES) {
      Object.defineProperty(source, name, {
        enumerable: true,
        get: () => values[name],
        set: (value: number) => {
          this.#put(present(), { ...values, [name]: value });
          values[name] = value;
        },
      });
    }
    return Object.defineProperty(source, VALUES, { value: values });
  }
}
