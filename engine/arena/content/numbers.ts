import * as z from 'zod';

export const duration = z.number().min(0).max(3600).describe('Seconds.');
export const distance = z.number().min(0).max(1000).describe('World units.');
export const speed = z.number().min(0).max(500).describe('World units a second.');
export const degrees = z.number().min(0).max(360);
export const fraction = z.number().min(0).max(1);
export const amount = z.number().min(0).max(1e9);
export const signed = z.number().min(-1e6).max(1e6);
export const count = z.int().min(0).max(10_000);

/** A number, or a list with one number for each rank of the item that it belongs to. */
export function ranked<Schema extends z.ZodNumber>(schema: Schema): z.ZodUnion<[Schema, z.ZodArray<Schema>]> {
  return z.union([schema, z.array(schema).min(2)], { error: 'Expected a number, or a list with one for each rank.' });
}

export type AtRank<Value> = Value extends readonly number[]
  ? number
  : Value extends object
    ? { [Key in keyof Value]: AtRank<Value[Key]> }
    : Value;

export const isRankList = (value: unknown): value is number[] => Array.isArray(value) && typeof value[0] === 'number';

/** Replaces each list of numbers by its entry for a rank, which counts from 1. */
export function atRank<Value>(value: Value, rank: number): AtRank<Value> {
  if (isRankList(value)) return value[Math.min(rank, value.length) - 1] as AtRank<Value>;
  if (Array.isArray(value)) return value.map((item) => atRank(item, rank)) as AtRank<Value>;
  if (typeof value !== 'object' || value === null) return value as AtRank<Value>;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, atRank(item, rank)])) as AtRank<Value>;
}
