import type { EventRecord } from '../../../engine/core/events.ts';
import { PI } from '../../../engine/core/math.ts';
import { type Platformer, PlatformerEvent } from '../../../engine/platformer/index.ts';
import { lookOf } from '../../render/platformer/bodies.ts';
import type { PlatformerPicture } from '../../render/platformer/platformer-picture.ts';
import type { Staging } from '../playable.ts';

const UP = -PI / 2;

/** Turns one of a step's events into particles and a cue. */
export function react(
  game: Platformer,
  event: EventRecord,
  picture: PlatformerPicture,
  { scene, cues }: Staging,
): void {
  const { particles, shake } = picture;
  const { palette, effects } = scene;
  const { x, y, subjectX, subjectY } = event;
  const tile = game.course.level.tileHeight;
  const feet = subjectY + game.body.halfHeight[game.player];
  const colour = event.object
    ? palette[lookOf(game, game.store.names.words[event.objectDefinition]).colour]
    : palette.player;
  const burst = (sparks: number, size: number): void => {
    particles.sparks(x, y, colour, sparks * effects.particles, tile * size * 7);
    particles.ring(x, y, colour, tile * size);
  };
  const dust = (sparks: number, tilesPerSecond: number, spread: number): void =>
    particles.sparks(subjectX, feet, palette.friendly, sparks * effects.particles, tile * tilesPerSecond, UP, spread);
  switch (event.type) {
    case PlatformerEvent.jumped:
      dust(6, 5, PI);
      cues.cue('jump');
      break;
    case PlatformerEvent.landed:
      dust(event.amount / tile / 2, 6, PI * 1.1);
      cues.cue('land');
      break;
    case PlatformerEvent.bumped:
      cues.cue('land', 0, 5);
      break;
    case PlatformerEvent.collected:
      burst(10, 0.9);
      cues.cue('coin');
      break;
    case PlatformerEvent.stomped:
      burst(22, 1.4);
      shake.kick(0.45);
      cues.cue('stomp');
      break;
    case PlatformerEvent.died:
      particles.sparks(subjectX, subjectY, palette.player, 40 * effects.particles, tile * 14);
      particles.ring(game.transform.x[game.player], game.transform.y[game.player], palette.player, tile * 2.5, 0.5);
      shake.kick(0.7);
      cues.cue('hurt');
      break;
    case PlatformerEvent.goalReached:
      burst(70, 3.5);
      cues.cue(game.progress.level === game.courses.length - 1 ? 'victory' : 'level');
      break;
  }
}
