import type { Colour } from './pen.ts';

export const MOST_SOURCES = 16;
/** The floor bends around rings only, so a straight wave is a ring about a centre this far behind it. */
export const FAR_BEHIND = 2000;

/** The grid under the play, and what bends it in this frame. */
export class Floor {
  /** World units between lines. Every fourth line is brighter. */
  spacing = 1;
  /** The grid fades outside this box: left, lowest y, right, highest y. */
  readonly bounds = new Float32Array([-1e6, -1e6, 1e6, 1e6]);
  /** How far the grid has been blown from its place. */
  readonly drift = new Float32Array(2);
  /** How much fainter than usual the lines are, from 0 to 1. */
  dimming = 0;
  ground: Colour = 0;
  line: Colour = 0;
  /** The two colours of the clouds below the grid. */
  haze: Colour = 0;
  mist: Colour = 0;
  /** For each source: x, y, the radius of its ring, and how wide its effect is. */
  readonly places = new Float32Array(MOST_SOURCES * 4);
  /** For each source: how far it pulls the grid in, turns it, and how much it lights it. */
  readonly forces = new Float32Array(MOST_SOURCES * 3);
  sources = 0;

  /** Sources past the cap are ignored, so add the ones that matter most first. A well is a ring of radius 0. */
  bend(x: number, y: number, ring: number, width: number, pull: number, swirl: number, light: number): void {
    if (this.sources === MOST_SOURCES) return;
    const { places, forces } = this;
    const index = this.sources++;
    places[index * 4] = x;
    places[index * 4 + 1] = y;
    places[index * 4 + 2] = ring;
    places[index * 4 + 3] = width;
    forces[index * 3] = pull;
    forces[index * 3 + 1] = swirl;
    forces[index * 3 + 2] = light;
  }
}
