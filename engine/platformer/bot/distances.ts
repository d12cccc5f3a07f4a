import type { Slot } from '../../core/handle.ts';
import { clamp } from '../../core/math.ts';
import type { Platformer } from '../platformer.ts';

/** Rows of open air above the map, which a jump can reach. */
const HEADROOM = 4;

/** How far each open cell is from one entity, in cells, going around walls and ignoring gravity. */
export class Distances {
  private readonly game: Platformer;
  private readonly cells: Int32Array;

  constructor(game: Platformer, from: Slot) {
    this.game = game;
    const { tiles } = game;
    const { columns } = tiles;
    this.cells = new Int32Array(columns * (tiles.rows + HEADROOM)).fill(-1);
    const queue = [this.cellOf(from)];
    this.cells[queue[0]] = 0;
    for (const cell of queue) {
      const column = cell % columns;
      const sideways = [column > 0 ? cell - 1 : -1, column < columns - 1 ? cell + 1 : -1];
      for (const next of [...sideways, cell - columns, cell + columns]) {
        if (this.cells[next] !== -1 || tiles.isSolid(next % columns, Math.floor(next / columns) - HEADROOM)) continue;
        this.cells[next] = this.cells[cell] + 1;
        queue.push(next);
      }
    }
  }

  /** Infinity where there is no way. */
  to(slot: Slot): number {
    const distance = this.cells[this.cellOf(slot)];
    return distance >= 0 ? distance : Infinity;
  }

  private cellOf(slot: Slot): number {
    const { tiles, transform } = this.game;
    const column = clamp(Math.floor(transform.x[slot] / tiles.tileWidth), 0, tiles.columns - 1);
    const row = clamp(Math.floor(transform.y[slot] / tiles.tileHeight), -HEADROOM, tiles.rows - 1);
    return (row + HEADROOM) * tiles.columns + column;
  }
}
