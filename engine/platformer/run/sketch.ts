import type { Sketch, SketchShape } from '../../core/game.ts';
import { OBJECT_IDS } from '../content/content.ts';
import type { Platformer } from '../platformer.ts';

const ROLES: Record<string, SketchShape['role']> = {
  [OBJECT_IDS.PlayerSpawn]: 'player',
  [OBJECT_IDS.Coin]: 'pickup',
  [OBJECT_IDS.EnemyBasic]: 'hostile',
  [OBJECT_IDS.Hazard]: 'warning',
  [OBJECT_IDS.Goal]: 'friendly',
};

function rectangle(left: number, top: number, right: number, bottom: number): SketchShape {
  const xs = [left, right, right, left];
  return { kind: 'polygon', points: xs.map((x, corner) => [x, corner < 2 ? top : bottom]) };
}

/** The solid tiles in view, with each unbroken stretch of a row as one shape. */
function sketchTiles({ course, camera }: Platformer): SketchShape[] {
  const { solid, tileWidth, tileHeight } = course.level;
  const { pose, settings } = camera;
  const left = Math.max(0, Math.floor((pose.x - settings.width / 2) / tileWidth));
  const top = Math.max(0, Math.floor((pose.y - settings.height / 2) / tileHeight));
  return solid.slice(top, top + settings.height / tileHeight + 2).flatMap((text, row) =>
    [...text.slice(left, left + settings.width / tileWidth + 2).matchAll(/#+/g)].map(({ index, 0: stretch }) => {
      const x = (left + index) * tileWidth;
      const y = (top + row) * tileHeight;
      return { ...rectangle(x, y, x + stretch.length * tileWidth, y + tileHeight), role: 'neutral' };
    }),
  );
}

export function sketch(game: Platformer): Sketch {
  const { store, transform, body, camera } = game;
  const bodies = store.living().map((slot): SketchShape => {
    const [x, y, across, down] = [transform.x[slot], transform.y[slot], body.halfWidth[slot], body.halfHeight[slot]];
    const role = ROLES[store.names.words[store.origin.definition[slot]]];
    return { ...rectangle(x - across, y - down, x + across, y + down), id: store.label(slot), role };
  });
  const view = { x: camera.pose.x, y: camera.pose.y, width: camera.settings.width, height: camera.settings.height };
  return { view, yUp: false, shapes: [...sketchTiles(game), ...bodies] };
}
