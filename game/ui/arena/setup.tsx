import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { cardOf, DIFFICULTIES } from '../../../engine/arena/index.ts';
import { seedFrom } from '../../../engine/core/random.ts';
import { categoryOf, dailySeed, MODES, withAssists } from '../../app/arena/setups.ts';
import { formatNumber, t } from '../../app/text.ts';
import { personalBests } from '../../storage/history.ts';
import { Button } from '../components/button.tsx';
import { OptionsField } from '../components/fields.tsx';
import { Icon } from '../components/icon.tsx';
import { Meter } from '../components/readings.tsx';
import { Page, Pane } from '../components/screen.tsx';
import { useClient } from '../context.ts';
import { describe } from './describe.ts';

function ShipCards({ chosen, onChoose }: { chosen: string; onChoose(id: string): void }): VNode {
  const client = useClient();
  const { book } = client.content.arena;
  const ships = book.catalogue
    .all('ship')
    .sort((a, b) => Number(b.id === book.tuning.ship) - Number(a.id === book.tuning.ship));
  const most = (stat: 'health' | 'speed'): number => Math.max(...ships.map((ship) => ship[stat]));
  return (
    <fieldset class="ships" aria-label={t('setup.ship')}>
      {ships.map((ship) => (
        <Button key={ship.id} look="card" aria-pressed={ship.id === chosen} onPress={() => onChoose(ship.id)}>
          <Icon {...describe(client, ship.id).icon} />
          <strong>{ship.name}</strong>
          <span class="prose">{ship.description}</span>
          <span class="stats">
            {t('setup.hull')} <Meter share={ship.health / most('health')} />
            {t('setup.speed')} <Meter share={ship.speed / most('speed')} />
            {t('setup.carries')} <span>{ship.starts.map((id) => cardOf(book, id, 1).name).join(', ')}</span>
          </span>
        </Button>
      ))}
    </fieldset>
  );
}

export function Setup(): VNode {
  const { content, settings, saves, runs } = useClient();
  const { book } = content.arena;
  const { lastSetup } = settings;
  const seed = useSignal('');
  const ship = book.catalogue.find(lastSetup.ship ?? '', 'ship')?.id ?? book.tuning.ship;
  const mode = MODES.find((known) => known === lastSetup.mode) ?? 'standard';
  const difficulty = DIFFICULTIES.find((known) => known === lastSetup.difficulty) ?? 'normal';
  const choose = (change: Record<string, string>): void => saves.set({ lastSetup: { ...lastSetup, ...change } });
  const category = categoryOf(ship, mode, difficulty);
  const best = [...personalBests(saves.history.current.value)].find(
    (run) => run.category === category && run.marks.length === 0,
  );
  function start(): void {
    const typed = seed.value.trim() ? seedFrom(seed.value) : undefined;
    runs.start(
      'arena',
      withAssists({ ship, difficulty, mode: mode === 'endless' ? mode : 'standard' }, settings),
      mode === 'daily' ? dailySeed() : typed,
    );
  }
  const launch = (
    <Button first look="primary" onPress={start}>
      {t('setup.start')}
    </Button>
  );
  return (
    <Page
      name="setup"
      title={t('setup.title')}
      aside={best && <p class="dim">{t('setup.best', { score: formatNumber(best.merit ?? 0) })}</p>}
      actions={launch}
    >
      <Pane class="rows">
        <ShipCards chosen={ship} onChoose={(id) => choose({ ship: id })} />
        <OptionsField
          label={t('setup.mode')}
          hint={t(`mode.${mode}.hint`)}
          value={mode}
          options={MODES}
          nameOf={(name) => t(`mode.${name}`)}
          onChange={(name) => choose({ mode: name })}
        />
        <OptionsField
          label={t('setup.difficulty')}
          value={difficulty}
          options={DIFFICULTIES}
          nameOf={(name) => t(`difficulty.${name}`)}
          onChange={(name) => choose({ difficulty: name })}
        />
        <label class="field">
          <span class="caption">{t('fact.seed')}</span>
          <input
            type="text"
            maxLength={64}
            spellcheck={false}
            autocomplete="off"
            placeholder={t('setup.randomSeed')}
            disabled={mode === 'daily'}
            value={mode === 'daily' ? dailySeed() : seed.value}
            onInput={(event) => (seed.value = event.currentTarget.value)}
            onKeyDown={({ key }) => key === 'Enter' && start()}
          />
        </label>
      </Pane>
    </Page>
  );
}
