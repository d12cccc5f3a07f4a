import type { GameEvent, Json, Sketch } from '../../engine/core/game.ts';

export interface Percentiles {
  p50: number;
  p95: number;
  p99: number;
  max: number;
}

export type Cell = string | number | { value: number; low: number; high: number; unit?: string };

/** The terminal prints it too. A cell may be an estimate with its interval. */
export interface Table {
  title: string;
  columns: string[];
  rows: Cell[][];
}

export interface Chart {
  title: string;
  xLabel: string;
  yLabel: string;
  series: { name: string; points: [x: number, y: number][] }[];
  /** Whether a value holds until the next point, as in a survival curve. */
  stepped?: boolean;
  /** A level to draw across, such as the frame budget. */
  limit?: { name: string; y: number };
}

/** The world after a step. In a divergence, `expected` is the recorded side's. */
export interface Frame {
  step: number;
  sketch: Sketch;
  expected?: Sketch;
}

export interface TimedEvent extends GameEvent {
  step: number;
  /** How many like events this one stands for, if more than itself. */
  count?: number;
}

export interface ExpectationReport {
  description: string;
  /** `open` if the run stopped before it was decided. */
  status: 'passed' | 'failed' | 'open';
  step?: number;
  expected?: string;
  actual?: string;
}

export interface FieldDifference {
  path: string;
  entity?: string;
  /** The path of the collection, if what differs is which members it has. */
  collection?: string;
  expected: Json;
  actual: Json;
}

/** A capture and its baseline, each a PNG in base 64. */
export interface Pictures {
  width: number;
  height: number;
  expected?: string;
  actual?: string;
  difference?: string;
  /** The smallest rectangle round the pixels that differ. */
  box?: { x: number; y: number; width: number; height: number };
}

export interface Evidence {
  stepsPerSecond?: number;
  notes?: string;
  /** Through a scenario, or around a divergence or a broken invariant. */
  frames?: Frame[];
  timeline?: TimedEvent[];
  expectations?: ExpectationReport[];
  /** The fields that differ at the end of a divergence's step. */
  fields?: FieldDifference[];
  /** Counters and system times on both sides, in a divergence's step. */
  metrics?: Table[];
  /** A benchmark's percentile curves and time over the run; a balance run's survival curves. */
  charts?: Chart[];
  pictures?: Pictures;
}
