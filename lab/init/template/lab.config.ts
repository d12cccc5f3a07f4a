import { defineConfig } from 'bullet-heaven/lab';

// To add your own game, copy lab-example/example.lab.ts, point it at your rules, and name it here.
export default defineConfig({ games: { example: './lab-example/example.lab.ts' } });
