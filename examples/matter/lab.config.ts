import { defineConfig } from 'bullet-heaven/lab';

export default defineConfig({ games: { matter: './matter.lab.ts' } });
