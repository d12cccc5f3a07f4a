import { computed, signal } from '@preact/signals';
import { createActor } from 'xstate';
import type { Problem } from '../../engine/content/problem.ts';
import type { Crash } from './crash.ts';
import { Notices } from './notices.ts';
import { type ScreenEvent, screenMachine, screenOf } from './screens.ts';

/** What exists before the game has loaded and after it has crashed: the screens, and the means to say what is wrong. */
export class Shell {
  private readonly actor = createActor(screenMachine).start();
  private readonly snapshot = signal(this.actor.getSnapshot());
  readonly screen = computed(() => screenOf(this.snapshot.value.value));
  readonly showsDiagnostics = computed(() => this.snapshot.value.matches({ diagnostics: 'shown' }));
  readonly notices = new Notices();
  readonly problems = signal<readonly Problem[]>([]);
  readonly crash = signal<Crash | undefined>(undefined);

  get isInMenus(): boolean {
    return this.snapshot.peek().matches({ screen: 'menu' });
  }

  send(event: ScreenEvent): void {
    this.actor.send(event);
    this.snapshot.value = this.actor.getSnapshot();
  }
}
