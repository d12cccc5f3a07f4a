import type { Course, PlatformerContent } from '../content/content.ts';
import { checkLevel, type Level } from '../level/level.ts';

export type PlatformerSetup = {
  /** The id of the level to start at. The run goes on through the levels after it. */
  level?: string;
  /** Ends the run after one level. */
  single?: boolean;
  /** A level of the player's own, played alone. It travels with the replay, which therefore verifies anywhere. */
  custom?: Level;
  /** The id under which the client stores that level's images. No rule reads it. */
  images?: string;
};

/** The levels of one run, in order. */
export function coursesFor({ catalogue, courses }: PlatformerContent, setup: PlatformerSetup = {}): Course[] {
  if (setup.custom !== undefined) {
    const level = checkLevel(setup.custom);
    return [{ name: level.name, description: '', level }];
  }
  if (courses.length === 0) throw new Error('The content has no levels');
  const wanted = setup.level === undefined ? courses[0].id : catalogue.get(setup.level, 'level').id;
  const first = courses.findIndex(({ id }) => id === wanted);
  return courses.slice(first, setup.single ? first + 1 : undefined);
}
