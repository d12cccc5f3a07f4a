import { assign, type StateValue, setup } from 'xstate';

export const MENU_PAGES = ['setup', 'levels', 'history', 'codex', 'settings'] as const;
export type MenuPage = (typeof MENU_PAGES)[number];
export type Screen = MenuPage | 'boot' | 'broken' | 'main' | 'play' | 'pause' | 'report' | 'viewer' | 'crash';

export type ScreenEvent =
  | { type: MenuPage }
  | { type: 'ready' | 'fail' | 'crash' | 'back' | 'play' | 'pause' | 'quit' | 'finish' | 'review' | 'watch' }
  | { type: 'toggleDiagnostics' };

/** Which screen is up. Whether the world advances is the engine's flow machine's affair. */
export const screenMachine = setup({
  types: { context: {} as { reviewsHistory: boolean }, events: {} as ScreenEvent },
  guards: { reviewsHistory: ({ context }) => context.reviewsHistory },
  actions: { noteOrigin: assign({ reviewsHistory: ({ event }) => event.type === 'review' }) },
}).createMachine({
  id: 'client',
  type: 'parallel',
  context: { reviewsHistory: false },
  states: {
    screen: {
      initial: 'boot',
      on: { crash: '.crash', play: '.run.play', review: { target: '.review', actions: 'noteOrigin' } },
      states: {
        boot: { on: { ready: 'menu', fail: 'broken' } },
        broken: {},
        menu: {
          initial: 'main',
          on: { back: '.main' },
          states: {
            main: { on: Object.fromEntries(MENU_PAGES.map((page) => [page, page])) },
            ...Object.fromEntries(MENU_PAGES.map((page) => [page, {}])),
          },
        },
        run: {
          initial: 'play',
          on: { finish: { target: 'review', actions: 'noteOrigin' }, quit: 'menu' },
          states: {
            play: { on: { pause: 'pause' } },
            pause: { on: { back: 'play', settings: 'settings', codex: 'codex' } },
            settings: { on: { back: 'pause' } },
            codex: { on: { back: 'pause' } },
          },
        },
        review: {
          initial: 'report',
          on: { back: [{ guard: 'reviewsHistory', target: 'menu.history' }, 'menu'] },
          states: { report: { on: { watch: 'viewer' } }, viewer: { on: { back: 'report' } } },
        },
        crash: { on: { play: {}, review: {} } },
      },
    },
    diagnostics: {
      initial: 'hidden',
      states: { hidden: { on: { toggleDiagnostics: 'shown' } }, shown: { on: { toggleDiagnostics: 'hidden' } } },
    },
  },
});

export function screenOf(value: StateValue): Screen {
  return typeof value === 'string'
    ? (value as Screen)
    : screenOf(value.screen ?? (Object.values(value)[0] as StateValue));
}
