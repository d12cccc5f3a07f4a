import { defineConfig } from 'bullet-heaven/lab';

export default defineConfig({ games: { planck: './planck.lab.ts' } });
