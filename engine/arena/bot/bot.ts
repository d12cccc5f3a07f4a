import { NO_SLOT, type Slot } from '../../core/handle.ts';
import { AIM_STEPS, IDLE_INPUT, quantiseAim, quantiseMove, type StepInput } from '../../core/input.ts';
import { cos, length, lerp, sin } from '../../core/math.ts';
import { RandomStream } from '../../core/random.ts';
import type { Arena } from '../arena.ts';
import { shipSlot } from '../ship/ship.ts';
import { Stat } from '../ship/stats.ts';
import { SECONDS_PER_STEP, stepsIn } from '../time.ts';
import { choose, chooseFocus } from './choose.ts';
import { chooseRoute, type Route } from './route.ts';
import { look, type Seen, type Sight } from './sight.ts';

export interface BotOptions {
  seed: number;
  /** From 0 to 1. At 1 it reacts after 250 ms, and its aim is off by up to 4 degrees. */
  skill: number;
  movement?: 'dodge' | 'circle' | 'still';
  /** The id of the school that it builds around. By default its seed picks one. With null it takes offers at random. */
  school?: string | null;
}

const LOOK_STEPS = 10;
/** The speed that it leads a target by, which suits most shots. */
const SHOT_SPEED = 36;
const DASH_DANGER = 9;
const CIRCLE_RADIUS = 22;

/** Plays through ordinary input. It looks twelve times a second, and acts on each look only after its reaction time. */
class Bot {
  private readonly arena: Arena;
  private readonly options: BotOptions;
  private readonly random: RandomStream;
  private readonly focus: readonly string[];
  /** What it has decided and not yet finished doing, each for the time between two looks. */
  private readonly plans: { input: StepInput; route: Route }[];
  private steps = 0;

  constructor(arena: Arena, options: BotOptions) {
    this.arena = arena;
    this.options = options;
    this.random = new RandomStream(options.seed, 'bot');
    this.focus = options.school === null ? [] : chooseFocus(arena.book, options.school, this.random);
    const looksBehind = Math.round(stepsIn(lerp(0.6, 0.25, options.skill)) / LOOK_STEPS);
    this.plans = Array(looksBehind + 1).fill({ input: IDLE_INPUT, route: { x: 0, y: 0, danger: 0 } });
  }

  next(): StepInput {
    const { arena, plans } = this;
    if (arena.world.flow.reward) return { ...plans[0].input, choice: choose(arena, this.focus, this.random) };
    const ship = shipSlot(arena);
    if (ship !== NO_SLOT && this.steps++ % LOOK_STEPS === 0) {
      plans.shift();
      plans.push(this.plan(ship));
    }
    return plans[0].input;
  }

  private plan(ship: Slot): { input: StepInput; route: Route } {
    const { arena, plans } = this;
    const speed = arena.controls.speed[ship] * arena.stats[Stat.moveSpeed] * arena.body.pace[ship];
    const stride = speed * LOOK_STEPS * SECONDS_PER_STEP;
    const x = plans.reduce((sum, { route }) => sum + route.x * stride, arena.transform.x[ship]);
    const y = plans.reduce((sum, { route }) => sum + route.y * stride, arena.transform.y[ship]);
    const sight = look(arena, ship, x, y, plans.length * LOOK_STEPS * SECONDS_PER_STEP);
    const last = plans[plans.length - 1];
    const route = this.route(sight, speed, last.route);
    const target = mostPressing(sight.targets);
    const isDodging = (this.options.movement ?? 'dodge') === 'dodge';
    const { moveX, moveY } = quantiseMove(route.x, route.y);
    const input: StepInput = {
      moveX,
      moveY,
      aim: target ? this.aimAt(target) : last.input.aim,
      fire: target !== undefined,
      dash: isDodging && !last.input.dash && (route.danger > DASH_DANGER || arena.body.pace[ship] < 1),
      ability: !last.input.ability && target !== undefined && length(target.x, target.y) < 9 + target.radius,
      interact: sight.seesCore,
    };
    return { input, route };
  }

  private route(sight: Sight, speed: number, last: Route): Route {
    const { movement = 'dodge' } = this.options;
    if (movement === 'dodge') return chooseRoute(this.arena, sight, speed, last);
    if (movement === 'still') return last;
    const angle = (this.steps * SECONDS_PER_STEP * speed) / CIRCLE_RADIUS;
    return { x: cos(angle), y: sin(angle), danger: 0 };
  }

  private aimAt({ x, y, vx, vy }: Seen): number {
    const seconds = length(x, y) / SHOT_SPEED;
    const error = (this.random.between(-1, 1) * lerp(20, 4, this.options.skill) * AIM_STEPS) / 360;
    return (quantiseAim(x + vx * seconds, y + vy * seconds) + Math.round(error)) & (AIM_STEPS - 1);
  }
}

function mostPressing(targets: readonly Seen[]): Seen | undefined {
  let best: Seen | undefined;
  let most = 0;
  for (const target of targets) {
    const urgency = target.weight / (1 + length(target.x, target.y));
    if (urgency <= most) continue;
    most = urgency;
    best = target;
  }
  return best;
}

/** Makes a player for one run. Call the result once before each step. */
export function createBot(arena: Arena, options: BotOptions): () => StepInput {
  const bot = new Bot(arena, options);
  return () => bot.next();
}
