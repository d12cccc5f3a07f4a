import { startFrames } from './app/boot.ts';
import { startClient } from './start.tsx';

startClient().then((client) => client && startFrames(client));
