import { type Platformer, PlatformerEvent, STEPS_PER_SECOND } from '../../../engine/platformer/index.ts';
import type { StoredRecord } from '../../storage/record.ts';

const MOST_STEPS = 5 * 60 * STEPS_PER_SECOND;

/** Notes the player's way through each attempt, and keeps it when it is the fastest yet to the level's goal. */
export class GhostKeeper {
  private readonly track: number[] = [];
  private readonly game: Platformer;
  private readonly ghosts: StoredRecord<Record<string, number[]>>;
  /** The track to race. It is picked as an attempt starts, so that it does not jump when it is beaten. */
  rival?: readonly number[];

  constructor(game: Platformer, ghosts: StoredRecord<Record<string, number[]>>) {
    this.game = game;
    this.ghosts = ghosts;
    this.begin();
    this.note();
  }

  /** An assisted run races a ghost, and leaves none. */
  afterStep(isAssisted = false): void {
    const { items, count } = this.game.world.events;
    const happened = (type: number): boolean => items.slice(0, count).some((event) => event.type === type);
    if (happened(PlatformerEvent.levelStarted)) {
      this.begin();
      // A restart from the menu comes at the start of a step, so the attempt is already one step old.
      const { transform, player, progress } = this.game;
      if (progress.attemptSteps === 1) this.add(transform.previousX[player], transform.previousY[player]);
    }
    if (this.note() && happened(PlatformerEvent.goalReached) && !isAssisted) this.keep();
  }

  private begin(): void {
    const { id } = this.game.course;
    this.track.length = 0;
    this.rival = id ? this.ghosts.current.peek()[id] : undefined;
  }

  /** Says whether the track is whole. It is not for an attempt that was taken up midway. */
  private note(): boolean {
    const { transform, player, progress } = this.game;
    if (this.track.length !== 2 * progress.attemptSteps || progress.attemptSteps > MOST_STEPS) return false;
    this.add(transform.x[player], transform.y[player]);
    return true;
  }

  private add(x: number, y: number): void {
    this.track.push(Math.round(x), Math.round(y));
  }

  private keep(): void {
    const { course, progress } = this.game;
    const { id } = course;
    if (!id || progress.assisted) return;
    const track = [...this.track];
    this.ghosts.update((ghosts) => (ghosts[id]?.length <= track.length ? ghosts : { ...ghosts, [id]: track }));
  }
}
