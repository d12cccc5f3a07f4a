import { addComponent, addEntity, createWorld, query } from 'bitecs';
import type { Peer } from 'bullet-heaven/lab';
import { BULLETS, beaconLattice, CHASERS } from './lattice.ts';

/** The part of the workload that differs between peers. Chasers are numbered by their place in `ids`. */
export interface Finder {
  rebuild(ids: ArrayLike<number>): void;
  /** Calls `part` once for each pair that may overlap. */
  eachPair(ids: ArrayLike<number>): void;
  /** Any chaser whose centre is within `reach` of a bullet's, or -1. */
  near(bullet: number, reach: number, ids: ArrayLike<number>): number;
}

export interface Crowd {
  x: Float64Array;
  y: Float64Array;
  size: number;
  /** All positions are from 0 to this. */
  extent: number;
  part(a: number, b: number): void;
}

const SECONDS = 1 / 120;
const RING = 14;

/** The swarm's work as a developer would write it on bitECS, with no engine: bodies are moved, never made or removed. */
export function plainSwarm(bodies: number, createFinder: (crowd: Crowd) => Finder): Peer {
  const { beacons, extent } = beaconLattice(bodies);
  const column = (): Float64Array => new Float64Array(beacons.length * (CHASERS + BULLETS) + 1);
  const [x, y, vx, vy, pushX, pushY, homeX, homeY] = Array.from({ length: 8 }, column);
  const Chaser = { health: new Int32Array(x.length) };
  const Bullet = { stepsLeft: new Int32Array(x.length) };
  const world = createWorld();
  const done = { overlaps: 0, hits: 0, deaths: 0 };

  function send(id: number, distance: number, speed: number): void {
    const angle = Math.random() * 2 * Math.PI;
    x[id] = homeX[id] + Math.cos(angle) * distance;
    y[id] = homeY[id] + Math.sin(angle) * distance;
    vx[id] = -Math.cos(angle) * speed;
    vy[id] = -Math.sin(angle) * speed;
    Chaser.health[id] = 20;
    Bullet.stepsLeft[id] = 112;
  }

  function part(a: number, b: number): void {
    const dx = x[b] - x[a];
    const dy = y[b] - y[a];
    const squared = dx * dx + dy * dy;
    if (squared >= 1 || squared === 0) return;
    const strength = 1000 / Math.sqrt(squared) - 1000;
    pushX[b] += dx * strength;
    pushY[b] += dy * strength;
    pushX[a] -= dx * strength;
    pushY[a] -= dy * strength;
    done.overlaps++;
  }

  function chase(id: number): void {
    const dx = homeX[id] - x[id];
    const dy = homeY[id] - y[id];
    const toSpeed = 4 / Math.sqrt(dx * dx + dy * dy + 1e-12);
    vx[id] += (4 * (dx * toSpeed - vx[id]) + pushX[id]) * SECONDS;
    vy[id] += (4 * (dy * toSpeed - vy[id]) + pushY[id]) * SECONDS;
    pushX[id] = pushY[id] = 0;
    move(id);
  }

  function move(id: number): void {
    x[id] += vx[id] * SECONDS;
    y[id] += vy[id] * SECONDS;
  }

  function fly(id: number, chasers: ArrayLike<number>): void {
    move(id);
    const struck = finder.near(id, 0.65, chasers);
    if (struck >= 0) done.hits++;
    if (struck >= 0 && --Chaser.health[struck] === 0) {
      done.deaths++;
      send(struck, RING, 0);
    }
    if (struck >= 0 || --Bullet.stepsLeft[id] === 0) send(id, RING, 30);
  }

  for (const [beaconX, beaconY] of beacons) {
    for (let i = 0; i < CHASERS + BULLETS; i++) {
      const id = addEntity(world);
      addComponent(world, id, i < CHASERS ? Chaser : Bullet);
      homeX[id] = beaconX + extent / 2;
      homeY[id] = beaconY + extent / 2;
      send(id, i < CHASERS ? RING * Math.sqrt(Math.random()) : RING, i < CHASERS ? 0 : 30);
    }
  }
  const finder = createFinder({ x, y, size: beacons.length * CHASERS, extent, part });

  return {
    counters: () => ({ ...done }),
    step() {
      const chasers = query(world, [Chaser]);
      const bullets = query(world, [Bullet]);
      for (let i = 0; i < chasers.length; i++) chase(chasers[i]);
      finder.rebuild(chasers);
      finder.eachPair(chasers);
      for (let i = 0; i < bullets.length; i++) fly(bullets[i], chasers);
    },
  };
}
