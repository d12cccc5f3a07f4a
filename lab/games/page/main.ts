import { startFrames } from '../../../game/app/boot.ts';
import { mountPanel } from '../../../game/diagnostics/tools/panel.tsx';
import { Tools } from '../../../game/diagnostics/tools/tools.ts';
import { startClient } from '../../../game/start.tsx';
import { carryOnAfterEdits } from './reload.ts';
import { findScenarios } from './scenarios.ts';
import { Stage } from './stage.ts';

startClient().then(async (client) => {
  if (!client) return;
  mountPanel(new Tools(client), () => findScenarios(client));
  const stage = new Stage(client, startFrames(client));
  Object.assign(globalThis, { client, stage });
  stage.offer();
  await carryOnAfterEdits(client);
});
