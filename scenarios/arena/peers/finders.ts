import KDBush from 'kdbush';
import type { Crowd, Finder } from './swarm.ts';

/** The fastest JavaScript library for this work that we know of, at its best node size. */
export function kdbush({ x, y, size, part }: Crowd): Finder {
  const results = new Uint32Array(size);
  let tree = new KDBush(0);
  return {
    rebuild(ids) {
      tree = new KDBush(size, 16);
      for (let place = 0; place < size; place++) tree.add(x[ids[place]], y[ids[place]]);
      tree.finish();
    },
    eachPair(ids) {
      for (let place = 0; place < size; place++) {
        const id = ids[place];
        for (let left = tree.withinInto(x[id], y[id], 1, results); left-- > 0; ) {
          if (results[left] > place) part(id, ids[results[left]]);
        }
      }
    },
    near: (bullet, reach, ids) => (tree.withinInto(x[bullet], y[bullet], reach, results) > 0 ? ids[results[0]] : -1),
  };
}

/** A grid of unit cells that knows one radius and no layers. It shows what the work itself costs. */
export function bareGrid({ x, y, size, extent, part }: Crowd): Finder {
  const across = extent + 2;
  const firstIn = new Int32Array(across * across + 2);
  const cellOf = new Int32Array(x.length);
  const order = new Int32Array(size);
  const lane = (position: number): number => 1 + Math.max(0, Math.min(extent - 1, position | 0));
  return {
    rebuild(ids) {
      firstIn.fill(0);
      for (let place = 0; place < size; place++) {
        const id = ids[place];
        cellOf[id] = lane(y[id]) * across + lane(x[id]);
        firstIn[cellOf[id]]++;
      }
      for (let cell = 1; cell < firstIn.length; cell++) firstIn[cell] += firstIn[cell - 1];
      for (let place = size; place-- > 0; ) order[--firstIn[cellOf[ids[place]]]] = ids[place];
    },
    eachPair() {
      for (let at = 0; at < size; at++) {
        const id = order[at];
        const above = cellOf[id] + across;
        for (let next = at + 1, end = firstIn[cellOf[id] + 2]; next < end; next++) part(id, order[next]);
        for (let next = firstIn[above - 1], end = firstIn[above + 2]; next < end; next++) part(id, order[next]);
      }
    },
    near(bullet, reach) {
      const middle = lane(y[bullet]) * across + lane(x[bullet]);
      for (let cell = middle - across; cell <= middle + across; cell += across) {
        for (let at = firstIn[cell - 1], end = firstIn[cell + 2]; at < end; at++) {
          const dx = x[order[at]] - x[bullet];
          const dy = y[order[at]] - y[bullet];
          if (dx * dx + dy * dy < reach * reach) return order[at];
        }
      }
      return -1;
    },
  };
}
