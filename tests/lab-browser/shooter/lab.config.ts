import { defineConfig } from 'bullet-heaven/lab';

export default defineConfig({ games: { shooter: './shooter.lab.ts' } });
