import { defineConfig } from 'bullet-heaven/lab';

export default defineConfig({ games: { pong: './pong.lab.ts', rich: './rich.lab.ts' } });
