import * as z from 'zod';
import type { Slot } from '../../core/handle.ts';
import type { Part } from '../../core/template.ts';
import type { Arena } from '../arena.ts';
import type { Spawn } from '../bodies/spawns.ts';

export type Start = (arena: Arena, slot: Slot, spawn: Spawn) => void;

interface BehaviourRules<Params> {
  /** The components that the behaviour's system works on. */
  parts(params: Params): Part[];
  /** Runs once on a new entity, for values that depend on how it was made. */
  start?: Start;
}

export interface Behaviour<Type extends string, Shape extends z.ZodRawShape>
  extends BehaviourRules<z.output<z.ZodObject<Shape>>> {
  readonly type: Type;
  readonly schema: z.ZodObject<Shape & { type: z.ZodLiteral<Type> }>;
}

/** Declares something that a definition can list under `behaviours`. */
export function behaviour<const Type extends string, Shape extends z.ZodRawShape>(
  type: Type,
  shape: Shape,
  rules: BehaviourRules<z.output<z.ZodObject<Shape>>>,
): Behaviour<Type, Shape> {
  return { type, schema: z.strictObject({ ...shape, type: z.literal(type) }), ...rules };
}
