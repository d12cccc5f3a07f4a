import { component, entity, oneOf } from '../../core/component.ts';
import { options } from '../../core/names.ts';

export const Faction = options('player', 'friendly', 'hostile', 'neutral', 'environment');

/** Whose side an entity is on, how strong it is against its definition, and what it is after. */
export const Actor = component('actor', { faction: oneOf(Faction), power: 1, target: entity() });

export const layerOf = (faction: number): number => 1 << faction;

const player = layerOf(Faction.player);
const friendly = layerOf(Faction.friendly);
const hostile = layerOf(Faction.hostile);
const neutral = layerOf(Faction.neutral);
const allies = player | friendly;

/** A collider is on its faction's layer. One that holds others out is on `blocker` too. */
export const Layer = { player, friendly, hostile, neutral, blocker: 1 << 8, all: 0xffff };

/** The layers that each faction seeks out, by faction. */
export const FOES = Int32Array.of(hostile, hostile, allies, allies | hostile, allies | hostile);

/** The layers that each faction can hurt. Neutral bodies are in everyone's way. */
export const HARMS = FOES.map((foes) => foes | neutral);

/** The layers on each faction's own side. */
export const KIN = Int32Array.of(allies, allies, hostile, neutral, 0);

export const isAllied = (faction: number): boolean => faction <= Faction.friendly;

/** The faction of what an entity makes or takes over. */
export const factionOfOffspring = (faction: number): number => (isAllied(faction) ? Faction.friendly : faction);
