// What lies behind a tile map's water, besides what every water has.
import { ANSWER, REACTION } from '../../generated/rules.js';
import type { Body } from '../body.js';
import { Core, type ParticleKind } from '../core/core.js';
import type { WaterEvent } from '../events.js';
import { FullParts } from '../full/parts.js';
import { LIQUIDS } from '../liquid.js';
import type { View } from '../wasm/connection.js';
import type { MapHandle, MapNative } from '../wasm/native.js';
import type { Runtime } from '../wasm/runtime.js';
import { readRoster } from './liquids.js';
import { EDGES, liquidOf, type TileWaterSettings } from './options.js';

const LIQUID_WRITERS = {
  droplets: 'writeDropletLiquids',
  bubbles: 'writeBubbleLiquids',
  parcels: 'writeParcelLiquids',
} as const;

export class MapCore extends Core<MapNative, MapHandle> {
  readonly liquid = LIQUIDS.flow;
  readonly paintsGround = false;
  options!: Readonly<TileWaterSettings>;

  constructor(runtime: Runtime<MapNative>, handle: MapHandle) {
    super(runtime, handle, runtime.settingsOf(handle), FullParts);
    this.readLayout();
  }

  protected readLayout(): void {
    const map = this.open();
    this.settings = this.runtime.settingsOf(map);
    const { x, y, width, depth } = this.settings;
    const size = map.size();
    const [columns, rows] = [Math.round(width / size), Math.round(depth / size)];
    const edges = EDGES[+map.hasOpenEdges()];
    const [roster, names] = readRoster(this.runtime, map);
    this.liquidNames = names;
    const layout = { x, y, size, columns, rows, edges, flows: map.flows() };
    this.options = Object.freeze({ ...layout, ...liquidOf(this.settings), ...roster });
  }

  override particleLiquids(kind: ParticleKind): Uint8Array {
    const count = this.native[LIQUID_WRITERS[kind]](this.open());
    const at = this.native.particleLiquidsAt;
    return this.runtime.exchange().bytes.subarray(at, at + count);
  }

  override events(): WaterEvent<Body>[] {
    const events = super.events();
    const count = this.options.reactions.length && this.native.writeReactions(this.open());
    const records = this.runtime.doubles(this.native.reactionsAt, count * REACTION.stride);
    for (let at = 0; at < records.length; at += REACTION.stride) {
      const [rule, x, y, area] = [REACTION.rule, REACTION.x, REACTION.y, REACTION.area].map(
        (field) => records[at + field],
      );
      events.push({ type: 'react', ...this.options.reactions[rule], x, y, area });
    }
    return events;
  }

  override refresh(): void {
    super.refresh();
    // A reset may have taken a source's liquid away.
    this.full?.sources.match();
  }

  /** Closed loops, cut to the whole tiles that the view touches. Rock runs clockwise on the screen, and holes the other way. */
  ground({ left, top, right, bottom }: View): Float32Array[] {
    this.runtime.accepted(this.open().writeGround(left, top, right, bottom));
    const { answer } = this.runtime.exchange();
    const loops = new Uint32Array(answer.buffer, answer[ANSWER.piecesAt], 2 * answer[ANSWER.pieces]);
    const points = new Float32Array(answer.buffer, answer[ANSWER.stationsAt], 2 * answer[ANSWER.stations]).slice();
    return Array.from({ length: loops.length / 2 }, (_, i) => {
      const [first, count] = [loops[2 * i], loops[2 * i + 1]];
      return points.subarray(2 * first, 2 * (first + count));
    });
  }

  /** Follows a call that changes the rock, and so may move bodies. It gives false when it is refused. */
  reshapedBy(result: boolean): void {
    this.changedBy(result);
    if (this.bodies.live.size) this.bodies.read();
  }
}
