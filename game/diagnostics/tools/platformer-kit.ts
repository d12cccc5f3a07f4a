import { Body, OBJECT_TYPES, type Platformer } from '../../../engine/platformer/index.ts';
import { contextOf } from '../../app/playable.ts';
import { fillBox, outlineBox } from '../../render/figures.ts';
import { WHITE } from '../../render/palette.ts';
import { forVisibleCells } from '../../render/platformer/tiles.ts';
import { drawLattice, type Kit } from './kit.ts';

const ARROW_SECONDS = 0.15;

export const PLATFORMER_KIT: Kit = {
  drawBodies({ pen, palette }, run) {
    const { store, transform, body, motion } = contextOf<Platformer>(run);
    for (const slot of store.having(Body).toArray()) {
      const [x, y, across, down] = [transform.x[slot], transform.y[slot], body.halfWidth[slot], body.halfHeight[slot]];
      outlineBox(pen.ink(palette.repair, 0.9, 0, 1, 0.7), x - across, y - down, x + across, y + down);
      if (motion.members.has(slot))
        pen.ink(WHITE, 0.8, 0).line(x, y, x + motion.vx[slot] * ARROW_SECONDS, y + motion.vy[slot] * ARROW_SECONDS);
    }
  },

  drawGrid(scene, run) {
    const { level } = contextOf<Platformer>(run).course;
    const { tileWidth: width, tileHeight: height } = level;
    scene.pen.ink(scene.palette.structure, 0.3, 0, 1, 0.6);
    drawLattice(scene, 0, 0, width, height);
    scene.pen.ink(scene.palette.guard, 0.25, 0);
    forVisibleCells(scene, level, { offsetX: 0, offsetY: 0 }, (column, row) => {
      if (level.solid[row][column] === '#')
        fillBox(scene.pen, column * width, row * height, (column + 1) * width, (row + 1) * height);
    });
  },

  spawnables: () => OBJECT_TYPES.filter((type) => type !== 'PlayerSpawn'),
  spawn: (_run, object, x, y) => ({ type: 'spawn', object, x, y }),
  grantables: () => [],
  isInvulnerable: (run) => contextOf<Platformer>(run).progress.invulnerable,
  shortcuts: { 'Restart the level': { type: 'restart' } },
};
