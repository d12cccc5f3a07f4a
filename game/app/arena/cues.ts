import { type Arena, EventType } from '../../../engine/arena/index.ts';
import type { EventRecord } from '../../../engine/core/events.ts';
import { clamp } from '../../../engine/core/math.ts';
import type { Camera } from '../../../engine/space/camera.ts';
import type { Cues } from '../../audio/cue.ts';

type Rule = string | ((arena: Arena, event: EventRecord) => string | undefined);

const onShip = ({ run }: Arena, { object }: EventRecord): boolean => object === run.ship;
/** A weapon that fires less often than this sounds heavy. */
const HEAVY_STEPS = 45;

/** The cue for each thing that happens. The content says how a cue sounds. */
const RULES: Partial<Record<keyof typeof EventType, Rule>> = {
  fired({ loadout }, { detail }) {
    const steps = loadout.clocked.find(({ item }) => item.name === detail)?.effect.steps ?? 0;
    return steps > HEAVY_STEPS ? 'heavy_shot' : 'shot';
  },
  damaged: (arena, event) => (onShip(arena, event) ? 'hurt' : 'hit'),
  absorbed: (arena, event) => (onShip(arena, event) ? 'shield_break' : undefined),
  killed(arena, event) {
    if (onShip(arena, event)) return 'defeat';
    return arena.book.archetypes[event.objectDefinition].radius > 0.7 ? 'big_kill' : 'kill';
  },
  collected: ({ book }, { objectDefinition }) => (objectDefinition === book.shard.name ? 'shard' : 'prize'),
  epochCleared: ({ world }) => (world.flow.isOver ? 'victory' : 'level'),
  dashed: 'dash',
  usedAbility: 'ability',
  telegraphed: 'telegraph',
  locked: 'lock',
  attacked: 'enemy_attack',
  teleported: 'teleport',
  latched: 'lock',
  burst: 'burst',
  arced: 'arc',
  blocked: 'block',
  reflected: 'block',
  shieldBroken: 'shield_break',
  armourBroken: 'shield_break',
  levelled: 'level',
  gained: 'prize',
  warned: 'warning',
  phaseBegan: 'warning',
  epochBegan: 'epoch',
};
const BY_TYPE = Object.keys(EventType).map((type) => RULES[type as keyof typeof EventType]);

/** Shards picked up in quick succession climb this scale. */
const SHARD_SCALE = [0, 3, 5, 7, 10, 12];
const STREAK_STEPS = 60;

export class Announcer {
  private streak = 0;
  private lastShardAt = 0;

  afterStep(arena: Arena, { pose, settings }: Camera, cues: Cues): void {
    const { items, count } = arena.events;
    for (let i = 0; i < count; i++) {
      const event = items[i];
      const rule = BY_TYPE[event.type];
      const cue = typeof rule === 'function' ? rule(arena, event) : rule;
      if (!cue) continue;
      const pan = event.subject || event.object ? clamp((event.x - pose.x) / settings.width, -0.8, 0.8) : 0;
      cues.cue(cue, pan, cue === 'shard' ? this.climb(arena.clock.now) : 0);
    }
  }

  private climb(now: number): number {
    this.streak = now - this.lastShardAt < STREAK_STEPS ? this.streak + 1 : 0;
    this.lastShardAt = now;
    return SHARD_SCALE[this.streak % SHARD_SCALE.length];
  }
}
