import type { VNode } from 'preact';
import { type Arena, type Card, cardOf } from '../../../engine/arena/index.ts';
import { kindOf } from '../../../engine/content/ids.ts';
import type { Play } from '../../app/play.ts';
import { contextOf } from '../../app/playable.ts';
import { keepUnits, t } from '../../app/text.ts';
import { Icon } from '../components/icon.tsx';
import { Facts, Pips } from '../components/readings.tsx';
import { useClient, useLive } from '../context.ts';
import { factsOf } from '../screens/outcome.tsx';
import { describe } from './describe.ts';

export function Ranks({ card: { rank, ranks } }: { card: Pick<Card, 'rank' | 'ranks'> }): VNode | null {
  return ranks > 1 ? <Pips filled={rank} of={ranks} label={t('card.rank', { rank, ranks })} /> : null;
}

/** The HUD's glance at the build: each weapon, and the ranks held in each school. */
export function BuildStrip({ arena }: { arena: Arena }): VNode {
  const client = useClient();
  useLive(() => arena.build.items.map(({ id, rank }) => id + rank).join());
  const totals = new Map<string, number>();
  for (const kind of ['weapon', 'upgrade']) {
    for (const { id, rank } of arena.build.items.filter((item) => kindOf(item.id) === kind)) {
      const [group] = id.split('/');
      totals.set(group, (totals.get(group) ?? 0) + rank);
    }
  }
  return (
    <div class="strip" aria-hidden="true">
      {[...totals].map(([group, ranks]) => (
        <span key={group} class={kindOf(group)}>
          <Icon {...describe(client, group).icon} />
          <small class="count">{ranks}</small>
        </span>
      ))}
    </div>
  );
}

export function ArenaPaused({ play }: { play: Play }): VNode {
  const client = useClient();
  const { build, book } = contextOf<Arena>(play.run);
  return (
    <>
      <Facts
        facts={[...factsOf({ game: 'arena', outcome: play.run.outcome() }), [t('fact.seed'), String(play.header.seed)]]}
      />
      <ul class="build">
        {build.items.map(({ id, rank }) => {
          const card = cardOf(book, id, rank);
          return (
            <li key={id}>
              <Icon {...describe(client, id).icon} />
              <strong>{card.name}</strong>
              <Ranks card={card} />
              <span class="prose">{keepUnits(card.lines.join(' '))}</span>
            </li>
          );
        })}
      </ul>
    </>
  );
}
