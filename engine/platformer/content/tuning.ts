import * as z from 'zod';
import { idOf } from '../../content/ids.ts';
import { DEFAULT_TILE_PIXELS } from '../level/text.ts';

const pixels = z.number().min(0).max(10_000).describe('Pixels.');
const speed = z.number().min(0).max(10_000).describe('Pixels a second.');
const acceleration = z.number().min(0).max(100_000).describe('Pixels a second, each second.');
const seconds = z.number().min(0).max(10);
const share = z.number().min(0).max(1);
const bodySide = z.number().min(1).max(DEFAULT_TILE_PIXELS).describe('Pixels. A body fits in one tile.');

/** Figures in pixels, for tiles of the default size. They grow and shrink with a level's tiles. */
const lengths = z.strictObject({
  runSpeed: speed,
  runAcceleration: acceleration,
  friction: acceleration,
  gravity: acceleration,
  fallSpeed: speed,
  jumpSpeed: speed,
  apexSpeed: speed.describe('Below this vertical speed, a held jump feels only `apexGravity` of gravity.'),
  bounceSpeed: speed.describe('Pixels a second, upwards, after a stomp.'),
  enemySpeed: speed,
  cornerNudge: pixels.describe('How far a jump slips sideways around the corner of a ceiling.'),
  correction: pixels.positive().describe('How far one step pushes a body out of a tile that it is inside.'),
  playerWidth: bodySide,
  playerHeight: bodySide,
  enemyWidth: bodySide,
  enemyHeight: bodySide,
  pointSize: pixels.describe('The side of a coin, hazard or goal that was placed as a point.'),
  hazardMercy: pixels.describe('How far the player may reach into a hazard unharmed.'),
  viewWidth: pixels.positive(),
  viewHeight: pixels.positive(),
  deadZoneWidth: pixels,
  deadZoneHeight: pixels,
  cameraMargin: pixels.describe('How far past the edge of the level the camera may look.'),
});

export const tuningSchema = z.strictObject({
  id: idOf('tuning'),
  pixels: lengths,
  airControl: share.describe('The share of acceleration and friction that is left in the air.'),
  apexGravity: share,
  jumpHoldSeconds: seconds.describe('How long a held jump keeps its speed.'),
  coyoteSeconds: seconds.describe('How long after leaving a ledge a jump still works.'),
  jumpBufferSteps: z.int().min(0).max(60).describe('How many steps early a press of jump may come.'),
  cameraSmoothingSeconds: seconds,
  goalCameraPriority: z.int32().describe("Above the player's 0, the camera turns to a goal once it is reached."),
  transitionSeconds: seconds.positive(),
});

type TuningDefinition = z.output<typeof tuningSchema>;

/** The tuning as it applies in one level. */
export type Tuning = Omit<TuningDefinition, 'pixels' | 'id'> & TuningDefinition['pixels'];

export const TUNING_ID = 'tuning:platformer';

/** Parts of the tuning that a scenario can name as its subject, with what switches each off. */
const INERT: Record<string, Partial<Tuning>> = {
  [TUNING_ID]: { runAcceleration: 0, gravity: 0 },
  [`${TUNING_ID}/coyote_time`]: { coyoteSeconds: 0 },
  [`${TUNING_ID}/jump_buffer`]: { jumpBufferSteps: 0 },
  [`${TUNING_ID}/jump_hold`]: { jumpHoldSeconds: 0 },
  [`${TUNING_ID}/corner_nudge`]: { cornerNudge: 0 },
  [`${TUNING_ID}/dead_zone`]: { deadZoneWidth: 0, deadZoneHeight: 0 },
  [`${TUNING_ID}/camera_priority`]: { goalCameraPriority: 0 },
  [`${TUNING_ID}/camera_margin`]: { cameraMargin: Infinity },
};

export function tuningFor({ pixels, id, ...rest }: TuningDefinition, tilePixels: number, inert = ''): Tuning {
  const scaled = Object.entries(pixels).map(([key, value]) => [key, (value * tilePixels) / DEFAULT_TILE_PIXELS]);
  return Object.fromEntries([...Object.entries(rest), ...scaled, ...Object.entries(INERT[inert] ?? {})]);
}
