// What lies behind a tile map's water, besides what every water has.
import { ANSWER } from '../../generated/rules.js';
import { Core } from '../core/core.js';
import { FullParts } from '../full/parts.js';
import { LIQUIDS } from '../liquid.js';
import type { View } from '../wasm/connection.js';
import type { MapHandle, MapNative } from '../wasm/native.js';
import type { Runtime } from '../wasm/runtime.js';
import { EDGES, liquidOf, type TileWaterSettings } from './options.js';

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
    this.options = Object.freeze({ x, y, size, columns, rows, edges, flows: map.flows(), ...liquidOf(this.settings) });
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
