import * as z from 'zod';
import type { Slot } from '../../core/handle.ts';
import type { Names } from '../../core/names.ts';
import type { Arena } from '../arena.ts';
import { type AtRank, count, distance, ranked } from '../content/numbers.ts';
import type { Cast } from './cast.ts';
import { PICKS, type PickName } from './picks.ts';

/** Does an operation to one target. It returns false if there was nothing for it to do. */
export type Apply = (arena: Arena, cast: Cast, target: Slot) => boolean;

const pick = z.enum(Object.keys(PICKS) as PickName[]);
const reach = {
  range: ranked(distance).default(0).describe('How far a search looks, from the place of the cast.'),
  targets: ranked(count).default(1).describe('The most that a search picks. An area takes all.'),
};
const aiming = (on: PickName) => ({ on: pick.default(on), ...reach });

type Compile<Shape extends z.ZodRawShape> = (params: AtRank<z.output<z.ZodObject<Shape>>>, names: Names) => Apply;

export interface Operation<Op extends string, Shape extends z.ZodRawShape> {
  readonly op: Op;
  readonly schema: z.ZodObject<Shape & ReturnType<typeof aiming> & { op: z.ZodLiteral<Op> }>;
  readonly compile: Compile<Shape>;
}

/** Declares something that an effect or an attack can `do`. `on` is whom it acts on unless the content says. */
export function operation<const Op extends string, Shape extends z.ZodRawShape>(
  op: Op,
  on: PickName,
  shape: Shape,
  compile: Compile<Shape>,
): Operation<Op, Shape> {
  return { op, schema: z.strictObject({ ...shape, ...aiming(on), op: z.literal(op) }), compile };
}
