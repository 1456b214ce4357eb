/** An object that stands for something in the core. */
export interface Handle {
  readonly id: number;
  readonly removed: boolean;
}

/** Entries of the departed that are kept before the collected ones are swept out. */
const SWEEP_FROM = 256;

/**
 * The handles of one pool. A snapshot can bring back what was removed, and an id can then be given out a second time,
 * so each is known by its id and its birth: a hash of what it was made as.
 */
export class Handles<Item extends Handle> {
  /** By id, oldest first. */
  readonly live = new Map<number, Item>();
  readonly #births = new WeakMap<Item, number>();
  readonly #departed = new Map<string, WeakRef<Item>>();
  /** Those added since the last save or restore. They are not remembered, or each spent rock would leave an entry. */
  readonly #unsaved = new Set<Item>();
  #sweepAt = SWEEP_FROM;

  add(item: Item, birth: number): Item {
    this.#births.set(item, birth);
    this.live.set(item.id, item);
    this.#unsaved.add(item);
    return Object.assign(item, { removed: false });
  }

  forget(item: Item): void {
    this.live.delete(item.id);
    Object.assign(item, { removed: true });
    if (this.#unsaved.delete(item)) return;
    this.#departed.set(`${item.id} ${this.#births.get(item)}`, new WeakRef(item));
    if (this.#departed.size < this.#sweepAt) return;
    for (const [key, reference] of this.#departed) if (!reference.deref()) this.#departed.delete(key);
    this.#sweepAt = SWEEP_FROM + 2 * this.#departed.size;
  }

  /** The live ones are in a snapshot now. */
  saved(): void {
    if (this.#unsaved.size) this.#unsaved.clear();
  }

  has(id: number, birth: number): boolean {
    return this.#births.get(this.live.get(id) as Item) === birth;
  }

  /** Makes the live ones just these. `make` gives a handle for one that has none. */
  match(present: [id: number, birth: number][], make: (id: number) => Item): void {
    this.saved();
    for (const item of [...this.live.values()]) this.forget(item);
    for (const [id, birth] of present) this.add(this.#departed.get(`${id} ${birth}`)?.deref() ?? make(id), birth);
    this.saved();
  }
}
