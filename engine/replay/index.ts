export { exactJson } from './exact-json.ts';
export * from './playback.ts';
export * from './read.ts';
export * from './recorder.ts';
export * from './replay.ts';
export * from './write.ts';
