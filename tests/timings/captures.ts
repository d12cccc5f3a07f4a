import { withStudio } from '../../lab/browser/studio.ts';
import { Lab } from '../../lab/lab.ts';
import { Project } from '../../lab/project/project.ts';
import { figure } from '../../lab/results/words.ts';
import { Camera } from '../../lab/visual/camera.ts';
import { declaredCaptures } from '../../lab/visual/captures.ts';

import { ROOT } from '../root.ts';

async function awaitedMs(work) {
  const startMs = performance.now();
  await work();
  return performance.now() - startMs;
}

/**
 * Times the captures as `lab visual` takes them, and with a new page and `page.screenshot` for each. Both ways play the
 * same steps on the same warm browser, and neither counts its start or the building of the page.
 */
export async function timeCaptures() {
  const lab = new Lab(await Project.around(ROOT), { cwd: ROOT });
  const { captures } = await declaredCaptures(lab);
  await withStudio(lab, async (studio) => {
    const camera = new Camera(lab, studio);
    const poses = await Promise.all(captures.map((capture) => camera.pose(capture)));
    for (const game of lab.project.games) await studio.warmTab(lab.project, game);
    let [labMs, newPageMs] = [0, 0];
    for (const [index, capture] of captures.entries()) {
      const { tape, screen = null } = poses[index];
      labMs += await awaitedMs(() => camera.take(capture));
      newPageMs += await awaitedMs(async () => {
        const tab = await studio.openTab(lab.project, capture.game);
        await tab.open(tape);
        await tab.advance(tape.inputs.length);
        await tab.call('draw', screen);
        await tab.page.screenshot();
        await tab.close();
      });
    }
    const rate = (ms) => `${figure((1000 * captures.length) / ms)} captures a second`;
    console.log(`lab visual: ${rate(labMs)}\nnew page:   ${rate(newPageMs)}\nratio:      ${figure(newPageMs / labMs)}`);
  }).finally(() => lab.close());
}
