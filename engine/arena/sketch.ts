import type { Sketch, SketchShape } from '../core/game.ts';
import { NO_SLOT, type Slot } from '../core/handle.ts';
import type { Arena } from './arena.ts';
import { Faction } from './combat/faction.ts';
import { type Telegraph, telegraphsOf } from './combat/telegraph.ts';
import { archetypeOf } from './content/archetype.ts';
import { shipSlot } from './ship/ship.ts';

function roleOf({ actor, pickup, arrival }: Arena, slot: Slot): SketchShape['role'] {
  if (pickup.members.has(slot)) return 'pickup';
  if (arrival.members.has(slot)) return 'warning';
  const faction = actor.faction[slot];
  if (faction === Faction.player) return 'player';
  return faction === Faction.friendly ? 'friendly' : faction === Faction.hostile ? 'hostile' : 'neutral';
}

function ofEntity(arena: Arena, slot: Slot): SketchShape {
  const { transform, heading, body, beam, hull } = arena;
  const [x, y] = [transform.x[slot], transform.y[slot]];
  const [cos, sin] = [heading.x[slot], heading.y[slot]];
  const tag = { id: arena.store.label(slot), role: roleOf(arena, slot) };
  if (beam.members.has(slot)) {
    const reach = beam.reach[slot];
    return { ...tag, kind: 'line', from: [x, y], to: [x + cos * reach, y + sin * reach], width: 2 * body.radius[slot] };
  }
  if (!hull.members.has(slot)) return { ...tag, kind: 'circle', x, y, radius: Math.max(0.1, body.radius[slot]) };
  const corners = archetypeOf(arena, slot).hull;
  return { ...tag, kind: 'polygon', points: corners.map(([u, v]) => [x + u * cos - v * sin, y + u * sin + v * cos]) };
}

function ofTelegraph({ shape, x, y, directionX, directionY, reach, width }: Telegraph): SketchShape {
  if (shape === 'circle') return { kind: 'circle', role: 'warning', x, y, radius: reach };
  const to: [number, number] = [x + directionX * reach, y + directionY * reach];
  return { kind: 'line', role: 'warning', from: [x, y], to, width: shape === 'line' ? width : 0.2 };
}

export function sketchArena(arena: Arena): Sketch {
  const { transform, bounds } = arena;
  const ship = shipSlot(arena);
  const [width, height] = arena.book.tuning.view;
  const whole = { x: 0, y: 0, width: 2 * bounds.halfWidth, height: 2 * bounds.halfHeight };
  const view = ship === NO_SLOT ? whole : { x: transform.x[ship], y: transform.y[ship], width, height };
  const entities = arena.store.living().map((slot) => ofEntity(arena, slot));
  return { view, yUp: true, shapes: [...telegraphsOf(arena).map(ofTelegraph), ...entities] };
}
