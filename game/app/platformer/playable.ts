import * as z from 'zod';
import {
  definePlatformer,
  type Platformer,
  type PlatformerContent,
  STEPS_PER_SECOND,
} from '../../../engine/platformer/index.ts';
import { PlatformerPicture } from '../../render/platformer/platformer-picture.ts';
import type { Saves } from '../../storage/saves.ts';
import { contextOf, type Playable } from '../playable.ts';
import { t } from '../text.ts';
import { react } from './feedback.ts';
import { GhostKeeper } from './ghost.ts';
import type { Tilesets } from './tilesets.ts';

/** The platformer's part of a run's report. */
export const platformerDetails = z.object({ splits: z.array(z.object({ name: z.string(), seconds: z.number() })) });

export function playablePlatformer(content: PlatformerContent, saves: Saves, tilesets: Tilesets): Playable {
  return {
    name: 'platformer',
    definition: definePlatformer(content) as unknown as Playable['definition'],

    present(run, staging) {
      const game = contextOf<Platformer>(run);
      const picture = new PlatformerPicture(staging.scene, game, tilesets.imagesFor(game));
      const keeper = staging.live ? new GhostKeeper(game, saves.ghosts) : undefined;
      picture.ghost = keeper?.rival;
      return {
        picture,
        afterStep(): void {
          const { items, count } = game.world.events;
          for (let i = 0; i < count; i++) react(game, items[i], picture, staging);
          keeper?.afterStep(staging.marks?.has('assisted'));
          picture.ghost = keeper?.rival;
        },
        mood: () => ({ intensity: 0.3 + 0.08 * picture.theme, theme: picture.theme, ambience: 'space' }),
      };
    },

    summarise(run) {
      const { courses, progress } = contextOf<Platformer>(run);
      const splits = progress.splits.map((steps, index) => ({
        name: courses[index].name,
        seconds: steps / STEPS_PER_SECOND,
      }));
      return {
        title: courses.length > 1 ? t('platformer.allLevels') : courses[0].name,
        category: courses.map(({ id }) => id).join(' '),
        merit: run.isOver() && courses[0].id ? -progress.steps : undefined,
        details: { splits } satisfies z.output<typeof platformerDetails>,
      };
    },

    encounter: (run) => contextOf<Platformer>(run).course.id ?? 'custom',
    budgets: ({ world: { store } }) => [{ category: 'body', count: store.origin.members.size, limit: store.capacity }],
    isAssisted: (run) => contextOf<Platformer>(run).progress.assisted,
  };
}
