import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { cardOf, type Rulebook } from '../../../engine/arena/index.ts';
import { kindOf } from '../../../engine/content/ids.ts';
import { formatNumber, keepUnits, t } from '../../app/text.ts';
import { Button } from '../components/button.tsx';
import { Tabs } from '../components/fields.tsx';
import { Icon } from '../components/icon.tsx';
import { Facts } from '../components/readings.tsx';
import { Page, Pane } from '../components/screen.tsx';
import { useClient } from '../context.ts';
import { describe } from './describe.ts';

const TABS = {
  enemies: ['enemy', 'boss'],
  weapons: ['weapon'],
  upgrades: ['upgrade'],
  adaptations: ['adaptation'],
  environments: ['environment'],
} as const;
type Tab = keyof typeof TABS;

const isFusion = (id: string): boolean => id.startsWith('upgrade:fusion/');

function FoeFacts({ id, book }: { id: string; book: Rulebook }): VNode {
  const client = useClient();
  const { health = 0, score, adaptation } = book.catalogue.get(id, 'enemy', 'boss');
  const gift = adaptation ? describe(client, adaptation) : undefined;
  return (
    <>
      <Facts
        facts={[
          [t('setup.hull'), formatNumber(health)],
          [t('fact.score'), formatNumber(score)],
        ]}
      />
      {gift && (
        <p class="prose">
          <strong>{t('codex.gives', { name: gift.name })}</strong> {gift.description}
        </p>
      )}
    </>
  );
}

function ItemFacts({ id, book }: { id: string; book: Rulebook }): VNode {
  const client = useClient();
  const { ranks, requires } = book.definitionOf(id);
  const needs = requires.map(({ id: needed, tag = '', ranks: count }) => {
    const name = needed ? describe(client, needed).name : (book.catalogue.find(`school:${tag}`, 'school')?.name ?? tag);
    return t('codex.need', { name, ranks: count });
  });
  return (
    <>
      {needs.length > 0 && <p class="dim">{t('codex.needs', { needs: needs.join(', ') })}</p>}
      <ol class="ranks">
        {Array.from({ length: ranks }, (_, index) => (
          <li key={index}>{keepUnits(cardOf(book, id, index + 1).lines.join(' '))}</li>
        ))}
      </ol>
    </>
  );
}

function Entry({ id }: { id: string }): VNode {
  const client = useClient();
  const { book } = client.content.arena;
  const { name, description, icon } = describe(client, id);
  const kind = kindOf(id);
  const school = book.schoolOf(id);
  return (
    <Pane label={name} class="entry">
      <div class="portrait" style={{ color: `var(--${icon.colour})` }}>
        <Icon {...icon} />
      </div>
      {school && <small class="kind">{describe(client, `school:${school}`).name}</small>}
      <h2>{name}</h2>
      <p>{description}</p>
      {kind === 'enemy' || kind === 'boss' ? (
        <FoeFacts id={id} book={book} />
      ) : (
        kind !== 'environment' && <ItemFacts id={id} book={book} />
      )}
    </Pane>
  );
}

export function Codex(): VNode {
  const client = useClient();
  const tab = useSignal<Tab>('enemies');
  const chosen = useSignal('');
  const { catalogue } = client.content.arena.book;
  const ids = TABS[tab.value]
    .flatMap((kind) => catalogue.all(kind))
    .filter(({ description }) => description)
    .map(({ id }) => id)
    .sort((a, b) => Number(isFusion(a)) - Number(isFusion(b)));
  const shown = ids.includes(chosen.value) ? chosen.value : ids[0];
  const tabs = (
    <Tabs
      label={t('menu.codex')}
      tab={tab}
      options={Object.keys(TABS) as Tab[]}
      nameOf={(name) => t(`codex.${name}`)}
    />
  );
  return (
    <Page name="codex" title={t('menu.codex')} aside={tabs}>
      <div class="split">
        <Pane key={tab.value} class="tiles">
          {ids.map((id) => (
            <Button
              key={id}
              look="card"
              aria-pressed={id === shown}
              onFocus={() => (chosen.value = id)}
              onPress={() => (chosen.value = id)}
            >
              <Icon {...describe(client, id).icon} />
              {describe(client, id).name}
            </Button>
          ))}
        </Pane>
        {shown && <Entry id={shown} />}
      </div>
    </Page>
  );
}
