/** Where a living entity's fields are in every column. Slots are reused, so keep one no longer than a step. */
export type Slot = number & { readonly brand: 'Slot' };

/** A lasting reference to an entity: its serial number and its slot. Serial numbers are never reused. */
export type Entity = number & { readonly brand: 'Entity' };

export const NO_SLOT = -1 as Slot;
export const NO_ENTITY = 0 as Entity;

export const MAX_SLOTS = 1 << 20;
/** The last serial number whose handle is exact in a double. */
export const MAX_SERIAL = 0x1_ffff_ffff;

export function makeHandle(serial: number, slot: Slot): Entity {
  return (serial * MAX_SLOTS + slot) as Entity;
}

export function serialOf(entity: Entity): number {
  return Math.floor(entity / MAX_SLOTS);
}

/** The slot that a handle was made for, whoever holds it now. */
export function homeSlotOf(entity: Entity): Slot {
  return (entity & (MAX_SLOTS - 1)) as Slot;
}

/** A handle as state shows it: `#7@3` is entity 7, in slot 3. */
export function formatHandle(entity: Entity): string {
  return entity === NO_ENTITY ? '' : `#${serialOf(entity)}@${homeSlotOf(entity)}`;
}

export function parseHandle(text: string): Entity {
  if (text === '') return NO_ENTITY;
  const parts = /^#(\d{1,10})@(\d{1,7})$/.exec(text);
  if (!parts) throw new Error(`"${text}" is not an entity handle`);
  return makeHandle(Number(parts[1]), Number(parts[2]) as Slot);
}
