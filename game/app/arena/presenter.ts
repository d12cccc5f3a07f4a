import {
  type Arena,
  CATEGORY_TAGS,
  Category,
  EventType,
  Faction,
  STEPS_PER_SECOND,
  shipSlot,
  statusOf,
} from '../../../engine/arena/index.ts';
import { kindOf } from '../../../engine/content/ids.ts';
import { NO_SLOT } from '../../../engine/core/handle.ts';
import { Viewport } from '../../../engine/space/viewport.ts';
import type { Mood } from '../../audio/music.ts';
import type { Sights } from '../../input/sampler.ts';
import type { Vector } from '../../input/stick.ts';
import { ArenaPicture } from '../../render/arena/arena-picture.ts';
import { LOW_HEALTH } from '../../render/arena/ship.ts';
import type { Presenter, Staging } from '../playable.ts';
import { Announcer } from './cues.ts';
import { showEvents } from './feedback.ts';

const BANNER_SECONDS = 4;
const BANNERS = [EventType.introduced, EventType.epochBegan, EventType.epochCleared, EventType.warned];

/** News for the HUD. It is the visible twin of the warning and epoch cues. */
export interface Banner {
  type: string;
  id: string;
  amount: number;
  until: number;
}

export class ArenaPresenter implements Presenter, Sights {
  readonly picture: ArenaPicture;
  readonly sights = this;
  /** The first is on show. */
  readonly banners: Banner[] = [];
  private readonly announcer = new Announcer();
  /** The camera's view without the shake. */
  private readonly steadyView = new Viewport({ yUp: true });
  private readonly arena: Arena;
  private readonly staging: Staging;

  constructor(arena: Arena, staging: Staging) {
    this.arena = arena;
    this.staging = staging;
    this.picture = new ArenaPicture(staging.scene, arena);
  }

  afterStep(): void {
    const { arena, picture, staging, banners } = this;
    const { events, clock, health } = arena;
    showEvents(arena, picture);
    this.announcer.afterStep(arena, picture.camera, staging.cues);
    const ship = shipSlot(arena);
    if (ship !== NO_SLOT && clock.now % STEPS_PER_SECOND === 0 && health.current[ship] < LOW_HEALTH * health.most[ship])
      staging.cues.cue('low_health');
    if (banners[0]?.until <= clock.now) banners.shift();
    for (let i = 0; i < events.count; i++) {
      const { type, detail, amount } = events.items[i];
      if (!BANNERS.includes(type)) continue;
      // Only an introduction can wait its turn.
      if (type !== EventType.introduced) banners.length = 0;
      const until = (banners.at(-1)?.until ?? clock.now) + BANNER_SECONDS * STEPS_PER_SECOND;
      banners.push({ type: events.types[type], id: arena.book.names.words[detail], amount, until });
    }
  }

  mood(): Mood {
    const { arena } = this;
    const { boss, epochShare, enemies } = statusOf(arena);
    const effects = arena.store.having(CATEGORY_TAGS[Category.effect]).toArray();
    const environment = effects
      .map((slot) => arena.book.names.words[arena.origin.definition[slot]])
      .find((id) => kindOf(id) === 'environment');
    const intensity = boss ? 1 : 0.2 + 0.3 * epochShare + 0.35 * Math.min(1, Math.sqrt(enemies / 300));
    const resting = arena.world.flow.isOver || arena.world.flow.record.phase === 'transition';
    return {
      intensity: resting ? 0 : intensity,
      theme: this.picture.theme,
      ambience: environment?.slice('environment:'.length) ?? 'space',
    };
  }

  towardsPointer({ x, y }: Vector): Vector {
    const { steadyView: view, arena } = this;
    const ship = shipSlot(arena);
    if (ship === NO_SLOT) return { x: 0, y: 0 };
    view.frame(this.picture.camera, innerWidth, innerHeight);
    return {
      x: view.toWorldX(x * innerWidth) - arena.transform.x[ship],
      y: view.toWorldY(y * innerHeight) - arena.transform.y[ship],
    };
  }

  towardsNearestFoe(): Vector | undefined {
    const { store, transform, actor, book } = this.arena;
    const ship = shipSlot(this.arena);
    const { slots, count } = store.having(CATEGORY_TAGS[Category.enemy]);
    let nearest: Vector | undefined;
    let least = (book.tuning.view[0] / 2) ** 2;
    for (let i = 0; i < count && ship !== NO_SLOT; i++) {
      const x = transform.x[slots[i]] - transform.x[ship];
      const y = transform.y[slots[i]] - transform.y[ship];
      if (x * x + y * y >= least || actor.faction[slots[i]] !== Faction.hostile) continue;
      least = x * x + y * y;
      nearest = { x, y };
    }
    return nearest;
  }
}
