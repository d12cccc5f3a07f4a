import type { ComponentType } from 'preact';
import type { Json } from '../../engine/core/game.ts';
import type { Activity } from '../app/activity.ts';
import type { Play } from '../app/play.ts';
import type { GameName } from '../app/playable.ts';
import type { Action } from '../input/bindings.ts';
import { ArenaPaused } from './arena/build.tsx';
import { Choice } from './arena/choice.tsx';
import { ArenaHud } from './arena/hud.tsx';
import { ArenaReport } from './arena/report.tsx';
import { PlatformerHud, PlatformerPaused, PlatformerReport } from './platformer/panels.tsx';

/** The parts of the shared screens that each game fills in. */
interface GameScreens {
  Hud: ComponentType<{ activity: Activity }>;
  Paused: ComponentType<{ play: Play }>;
  Report: ComponentType<{ details: Json }>;
  Choice?: ComponentType<{ activity: Activity }>;
  /** The buttons that a touch screen needs, besides the sticks. */
  buttons: readonly Action[];
}

export const GAME_SCREENS: Record<GameName, GameScreens> = {
  arena: { Hud: ArenaHud, Paused: ArenaPaused, Report: ArenaReport, Choice, buttons: ['dash', 'ability', 'interact'] },
  platformer: { Hud: PlatformerHud, Paused: PlatformerPaused, Report: PlatformerReport, buttons: ['dash'] },
};
