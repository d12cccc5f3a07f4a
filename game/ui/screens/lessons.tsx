import { useSignalEffect } from '@preact/signals';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { StepInput } from '../../../engine/core/input.ts';
import type { Play } from '../../app/play.ts';
import type { GameName } from '../../app/playable.ts';
import { t } from '../../app/text.ts';
import { Prompt } from '../components/prompt.tsx';
import { useClient } from '../context.ts';

interface Lesson {
  name: 'move' | 'fire' | 'dash' | 'run' | 'jump';
  control: 'move' | 'aim' | 'run' | 'dash';
  /** It is learnt once the player has done it for this long. */
  seconds: number;
  isDoing(input: StepInput): boolean;
}

const moves = ({ moveX, moveY }: StepInput): boolean => moveX !== 0 || moveY !== 0;

const LESSONS: Record<GameName, Lesson[]> = {
  arena: [
    { name: 'move', control: 'move', seconds: 1, isDoing: moves },
    { name: 'fire', control: 'aim', seconds: 1.5, isDoing: ({ fire }) => fire },
    { name: 'dash', control: 'dash', seconds: 0, isDoing: ({ dash }) => dash },
  ],
  platformer: [
    { name: 'run', control: 'run', seconds: 0.8, isDoing: moves },
    { name: 'jump', control: 'dash', seconds: 0.3, isDoing: ({ dash }) => dash },
  ],
};

/** Teaches the controls in place. Each stays up until it has been tried, and never comes back. */
export function Lessons({ play }: { play: Play }): VNode {
  const { frames, saves, devices, settings } = useClient();
  const left = (learnt: string[]): Lesson[] => LESSONS[play.playable.name].filter(({ name }) => !learnt.includes(name));
  const practice = useRef({ at: play.seconds, seconds: new Map<Lesson, number>() }).current;
  useSignalEffect(() => {
    frames.value;
    const { lessons } = saves.settings.current.peek();
    for (const lesson of left(lessons).filter(({ isDoing }) => isDoing(play.lastInput))) {
      const seconds = (practice.seconds.get(lesson) ?? 0) + play.seconds - practice.at;
      practice.seconds.set(lesson, seconds);
      if (seconds >= lesson.seconds) saves.set({ lessons: [...lessons, lesson.name] });
    }
    practice.at = play.seconds;
  });
  const device = devices.lastUsed.value;
  return (
    <ul class="lessons">
      {left(settings.lessons).map(({ name, control }) => (
        <li key={name}>
          <Prompt action={control} />
          {control === 'aim' && device === 'mouse' ? (
            <>
              {t('lesson.aim')} <Prompt action="fire" /> {t('action.fire')}
            </>
          ) : (
            t(device === 'touch' ? `lesson.touch.${name}` : `lesson.${name}`)
          )}
        </li>
      ))}
    </ul>
  );
}
