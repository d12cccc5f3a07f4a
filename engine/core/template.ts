import type { Bitset } from './bitset.ts';
import type { Column, Component, Schema, Values } from './component.ts';
import type { Slot } from './handle.ts';

/** A component with the values that it starts from. */
export interface Part {
  readonly component: Component;
  readonly values: Readonly<Record<string, number | undefined>>;
}

export function part<S extends Schema>(component: Component<S>, values: Partial<Values<S>> = {}): Part {
  return { component, values };
}

/** Says what is wrong with a set of parts, if anything. */
export function clashIn(parts: readonly Part[]): string | undefined {
  const components = parts.map(({ component }) => component);
  for (const [index, component] of components.entries()) {
    if (components.indexOf(component) < index) return `has ${component.name} twice`;
    const missing = component.requires.find((required) => !components.includes(required));
    if (missing) return `has ${component.name}, which needs ${missing.name}`;
  }
  return undefined;
}

export type UntypedTable = Readonly<Record<string, Column>> & { readonly members: Bitset };

/** Parts compiled to flat lists of writes, one for each type of column, so that a spawn looks nothing up. */
export class Template {
  readonly sets: Bitset[] = [];
  private readonly realColumns: Float64Array[] = [];
  private readonly integerColumns: Int32Array[] = [];
  private readonly reals: Float64Array;
  private readonly integers: Int32Array;

  constructor(parts: readonly Part[], tableOf: (component: Component) => UntypedTable) {
    const reals: number[] = [];
    const integers: number[] = [];
    for (const { component, values } of parts) {
      const table = tableOf(component);
      this.sets.push(table.members);
      for (const { name, initial } of component.fields) {
        const column = table[name];
        if (column instanceof Float64Array) this.realColumns.push(column);
        else this.integerColumns.push(column);
        (column instanceof Float64Array ? reals : integers).push(values[name] ?? initial);
      }
    }
    this.reals = Float64Array.from(reals);
    this.integers = Int32Array.from(integers);
  }

  /** Gives a slot these components, and overwrites whatever an earlier occupant left in their fields. */
  stamp(slot: Slot): void {
    const { sets, realColumns, reals, integerColumns, integers } = this;
    for (let i = 0; i < sets.length; i++) sets[i].add(slot);
    for (let i = 0; i < realColumns.length; i++) realColumns[i][slot] = reals[i];
    for (let i = 0; i < integerColumns.length; i++) integerColumns[i][slot] = integers[i];
  }
}
