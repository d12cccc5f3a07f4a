import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { type Arena, type Offer, offersOf } from '../../../engine/arena/index.ts';
import type { Choice as Answer } from '../../../engine/core/input.ts';
import type { Activity } from '../../app/activity.ts';
import type { Play } from '../../app/play.ts';
import { contextOf } from '../../app/playable.ts';
import { keepUnits, t } from '../../app/text.ts';
import { Button } from '../components/button.tsx';
import { Icon } from '../components/icon.tsx';
import { nameOf } from '../components/prompt.tsx';
import { Layer } from '../components/screen.tsx';
import { useClient, useLive } from '../context.ts';
import { Ranks } from './build.tsx';
import { describe } from './describe.ts';

/** The cards ignore presses for this long, so that a player who is still firing or dashing picks nothing. */
const ARMING_MS = 450;
/** A press that they ignore puts that off by this much, so that mashing a button never gets through. */
const MASHING_MS = 250;

function OfferCard({ offer, index, onPress }: { offer: Offer; index: number; onPress(): void }): VNode {
  const client = useClient();
  const { icon } = describe(client, offer.id);
  const schools = offer.schools.map((id) => describe(client, id).name).join(' + ');
  const kind = offer.kind === 'upgrade' ? schools : [t(`card.${offer.kind}`), schools].filter(Boolean).join(' · ');
  return (
    <Button
      look="card"
      class={`offer ${offer.kind}`}
      style={{ '--tint': `var(--${icon.colour})`, '--order': index }}
      shortcut={`Digit${index + 1}`}
      onPress={onPress}
    >
      <span class="kind">
        {kind} {offer.linesNow.length === 0 && <span class="badge best">{t('card.new')}</span>}
      </span>
      <Icon {...icon} />
      <span class="name">
        <strong>{offer.name}</strong>
        <Ranks card={offer} />
      </span>
      <span class="prose">{offer.description}</span>
      <span class="lines">
        {offer.lines.map((line) => (
          <span key={line} class={offer.linesNow.includes(line) ? 'dim' : ''}>
            {keepUnits(line)}
          </span>
        ))}
      </span>
      <small class="leads">
        {offer.replaces && t('card.replaces', { name: describe(client, offer.replaces).name })}
        {offer.leadsTo.length > 0 &&
          t('card.leadsTo', {
            names: offer.leadsTo
              .slice(0, 2)
              .map(({ name }) => name)
              .join(', '),
          })}
      </small>
      <kbd>{index + 1}</kbd>
    </Button>
  );
}

function Offers({ play }: { play: Play }): VNode {
  const { devices } = useClient();
  const arena = contextOf<Arena>(play.run);
  const { rerolls, banishes } = arena.offers;
  const isUpgrade = arena.world.flow.reward === 'upgrade';
  const banishing = useSignal(false);
  const armedAt = useRef(performance.now() + ARMING_MS);
  function answer(choice: Answer): void {
    if (performance.now() < armedAt.current)
      armedAt.current = Math.max(armedAt.current, performance.now() + MASHING_MS);
    else {
      armedAt.current = Infinity;
      play.send({ choice });
      devices.forgetPresses();
    }
  }
  return (
    <Layer name="choice">
      <header>
        <small>{isUpgrade ? t('hud.level', { level: arena.progress.level }) : t('choice.core')}</small>
        <h1>{t(banishing.value ? 'choice.banishWhich' : isUpgrade ? 'choice.upgrade' : 'choice.adaptation')}</h1>
      </header>
      <div class="offers" data-banishing={banishing.value}>
        {offersOf(arena).map((offer, index) => (
          <OfferCard
            key={offer.id}
            offer={offer}
            index={index}
            onPress={() => answer({ action: banishing.value ? 'banish' : 'take', index })}
          />
        ))}
      </div>
      <footer>
        {isUpgrade && (
          <>
            <Button shortcut="KeyR" aria-disabled={rerolls === 0} onPress={() => answer({ action: 'reroll' })}>
              <kbd>{nameOf('KeyR', devices)}</kbd> {t('choice.reroll', { left: rerolls })}
            </Button>
            <Button
              shortcut="KeyB"
              aria-disabled={banishes === 0}
              aria-pressed={banishing.value}
              onPress={() => (banishing.value = !banishing.value)}
            >
              <kbd>{nameOf('KeyB', devices)}</kbd> {t('choice.banish', { left: banishes })}
            </Button>
          </>
        )}
        <Button onPress={() => answer({ action: 'skip' })}>
          {t('choice.skip', { health: arena.book.tuning.offers.skipHeals })}
        </Button>
      </footer>
    </Layer>
  );
}

/** Each answer is a step, and each step deals the cards afresh. */
export function Choice({ activity }: { activity: Activity }): VNode {
  return <Offers key={useLive(() => activity.run.world.clock.steps)} play={activity as Play} />;
}
