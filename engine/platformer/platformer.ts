import type { RunOptions } from '../core/game.ts';
import type { Slot } from '../core/handle.ts';
import { IDLE_INPUT, type StepInput } from '../core/input.ts';
import type { Stage } from '../core/simulation.ts';
import type { Store, Table } from '../core/store.ts';
import type { Template } from '../core/template.ts';
import { World } from '../core/world.ts';
import { type Bounds, Camera, type CameraSettings } from '../space/camera.ts';
import { TileMap } from '../space/tiles.ts';
import { Body, Motion } from './bodies/body.ts';
import { Runner } from './bodies/runner.ts';
import type { Course, PlatformerContent } from './content/content.ts';
import { TUNING_ID, type Tuning, tuningFor } from './content/tuning.ts';
import { PlatformerEvent } from './event-types.ts';
import type { Level, ObjectType } from './level/level.ts';
import { Patrol } from './objects/patrol.ts';
import { compileObjects } from './objects/spawn.ts';
import { Touch } from './objects/touch.ts';
import { CameraTarget } from './run/follow.ts';
import { Progress } from './run/progress.ts';
import { coursesFor, type PlatformerSetup } from './run/setup.ts';

/** Room for what debug commands add to a level. */
const SPARE_SLOTS = 64;

/** The subject that, made inert, leaves a level without solid tiles. */
export const SOLID_TILES = 'tiles:solid';

/** The map and whatever objects lie outside it. */
function areaOf({ width, height, tileWidth, tileHeight, objects }: Level): Bounds {
  const area = { minX: 0, minY: 0, maxX: width * tileWidth, maxY: height * tileHeight };
  for (const { x, y, width, height } of objects) {
    if (x < 0) area.minX = Math.min(area.minX, x - tileWidth);
    if (y < 0) area.minY = Math.min(area.minY, y - tileHeight);
    if (x + width > area.maxX) area.maxX = x + width + tileWidth;
    area.maxY = Math.max(area.maxY, y + height);
  }
  return area;
}

function cameraSettings(tuning: Tuning): CameraSettings {
  const { viewWidth: width, viewHeight: height, deadZoneWidth, deadZoneHeight, cameraMargin: margin } = tuning;
  return { width, height, deadZoneWidth, deadZoneHeight, margin, smoothingSeconds: tuning.cameraSmoothingSeconds };
}

/** What the platformer's systems work on. */
export class Platformer implements Stage {
  readonly content: PlatformerContent;
  readonly options: RunOptions<PlatformerSetup>;
  readonly courses: readonly Course[];
  readonly world: World;
  readonly store: Store;
  readonly transform: Store['transform'];
  readonly body: Table<typeof Body>;
  readonly motion: Table<typeof Motion>;
  readonly runner: Table<typeof Runner>;
  readonly touch: Table<typeof Touch>;
  readonly cameraTarget: Table<typeof CameraTarget>;
  readonly templates: Record<ObjectType, Template>;
  readonly progress: Progress;
  readonly camera: Camera;
  readonly player = 0 as Slot;
  readonly work = { bodiesMoved: 0, contactChecks: 0 };
  input: Readonly<StepInput> = IDLE_INPUT;
  // These follow from `progress.level`, and `enterCourse` brings them up to date.
  course!: Course;
  tuning!: Tuning;
  tiles!: TileMap;
  /** Its sides are walls, a fall past its bottom kills, and the camera stays within it. */
  area!: Bounds;

  constructor(content: PlatformerContent, options: RunOptions<PlatformerSetup>) {
    this.content = content;
    this.options = options;
    this.courses = coursesFor(content, options.setup ?? undefined);
    this.world = new World({
      seed: options.seed,
      components: [Body, Motion, Runner, Patrol, Touch, CameraTarget],
      capacity: Math.max(...this.courses.map(({ level }) => level.objects.length)) + SPARE_SLOTS,
      names: content.catalogue.names,
      eventTypes: PlatformerEvent,
    });
    this.store = this.world.store;
    this.transform = this.store.transform;
    this.body = this.store.table(Body);
    this.motion = this.store.table(Motion);
    this.runner = this.store.table(Runner);
    this.touch = this.store.table(Touch);
    this.cameraTarget = this.store.table(CameraTarget);
    this.templates = compileObjects(this.store, options.inert);
    this.progress = this.world.declare('progress', new Progress());
    this.camera = new Camera(cameraSettings(this.tuningOf(this.courses[0].level)));
    this.world.declare('camera', this.camera.pose);
  }

  /** Whether the player has control. */
  get playing(): boolean {
    return this.world.flow.record.phase === 'playing';
  }

  enterCourse(): void {
    const course = this.courses[this.progress.level];
    if (!course) throw new Error(`This run has no level ${this.progress.level + 1}`);
    if (course === this.course) return;
    const { id = SOLID_TILES, level } = course;
    const hollow = this.options.inert === SOLID_TILES || this.options.inert === id;
    this.course = course;
    this.tuning = this.tuningOf(level);
    this.tiles = new TileMap(hollow ? [] : level.solid, level.tileWidth, level.tileHeight);
    this.area = Object.assign(this.camera.bounds, areaOf(level));
    this.camera.settings = cameraSettings(this.tuning);
  }

  private tuningOf({ tileWidth, tileHeight }: Level): Tuning {
    const definition = this.content.catalogue.get(TUNING_ID, 'tuning');
    return tuningFor(definition, Math.min(tileWidth, tileHeight), this.options.inert);
  }
}
