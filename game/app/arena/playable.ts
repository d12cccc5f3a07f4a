import {
  type Arena,
  type ArenaGame,
  budgetUse,
  gatherStatistics,
  type RunStatistics,
  statusOf,
} from '../../../engine/arena/index.ts';
import type { Json } from '../../../engine/core/game.ts';
import { contextOf, type Playable } from '../playable.ts';
import { t } from '../text.ts';
import { detailsOf, statisticsFrom } from './details.ts';
import { ArenaPresenter } from './presenter.ts';
import { categoryOf, isDaily } from './setups.ts';

export function playableArena(game: ArenaGame): Playable {
  const { book } = game;
  return {
    name: 'arena',
    definition: game as unknown as Playable['definition'],
    chronicler: {
      begin: (stored) => statisticsFrom(stored) as unknown as Json,
      afterStep: (chronicle, run) => gatherStatistics(chronicle as unknown as RunStatistics, contextOf(run)),
    },

    showcase(seed) {
      const ships = book.catalogue.all('ship');
      const automatic = book.catalogue.all('weapon').filter(({ id }) => book.item(id, 1).mount === undefined);
      const grant = Object.fromEntries(
        [1, 5].flatMap((shift) => automatic[(seed >>> shift) % automatic.length]?.id ?? []).map((id) => [id, 3]),
      );
      const crowd = (x: number, y: number): Json => ({
        id: book.encounters[0].fodder[0].enemy,
        at: [x, y],
        count: 70,
        within: 9,
      });
      const spawn = { east: crowd(17, 5), south: crowd(-2, -17), west: crowd(-17, 9) };
      return {
        ship: ships[seed % ships.length].id,
        epoch: 1 + (seed % 2),
        startSeconds: 150,
        level: 400,
        invulnerable: true,
        grant,
        spawn,
      };
    },

    present: (run, staging) => new ArenaPresenter(contextOf(run), staging),

    summarise(run, chronicle) {
      const arena = contextOf<Arena>(run);
      const { difficulty, ship } = arena.setup;
      const mode = isDaily(arena.world.seed) ? 'daily' : arena.setup.mode;
      const shipId = ship ?? book.tuning.ship;
      return {
        title: [book.definitionOf(shipId).name, t(`mode.${mode}`), t(`difficulty.${difficulty}`)].join(' · '),
        category: categoryOf(shipId, mode, difficulty),
        merit: arena.run.score || undefined,
        details: detailsOf(arena, chronicle as unknown as RunStatistics),
      };
    },

    encounter: (run) => statusOf(contextOf(run)).encounter,
    budgets: (run) => budgetUse(contextOf(run)),
    isAssisted(run) {
      const { setup, run: record } = contextOf<Arena>(run);
      // A replay that is played again brings its setup, which may give a head start.
      const hasHeadStart = setup.level > 1 || Object.keys({ ...setup.grant, ...setup.spawn }).length > 0;
      return setup.damageTaken < 1 || record.invulnerable || hasHeadStart;
    },
  };
}
