import { quantiseAim, quantiseMove, type StepInput } from '../../engine/core/input.ts';
import { clamp, normaliseAngle } from '../../engine/core/math.ts';
import type { Devices } from './devices.ts';
import { aimResponse, isDeflected, type Vector, withDeadZone } from './stick.ts';

/** What the player sees, for a game that has aiming. Vectors start at the ship, with y up. */
export interface Sights {
  /** `pointer` is a share of the window from its top left. */
  towardsPointer(pointer: Vector): Vector;
  towardsNearestFoe(): Vector | undefined;
}

/** How hard a stick must be pushed, past its dead zone, to fire as well as aim. */
const FIRE_DEFLECTION = 0.25;

/** Turns the devices into one abstract input for each step. Everything that a setting changes happens here. */
export class Sampler {
  /** Whether an assist has shaped any input so far. */
  assisted = false;
  private angle = 0;
  private hasAimed = false;
  private readonly devices: Devices;
  private readonly sights: Sights | undefined;

  constructor(devices: Devices, sights?: Sights) {
    this.devices = devices;
    this.sights = sights;
  }

  sample(): StepInput {
    const { latches, settings, touch } = this.devices;
    const { moveDeadZone, aimDeadZone } = settings.peek();
    let move = this.stick('move', moveDeadZone, touch.move);
    const aim = this.stick('aim', aimDeadZone, touch.aim);
    const pulled = latches.fire.sample();
    const fire = this.sights ? this.steerAim(this.sights, move, aim) || pulled : false;
    // With nothing to aim, the arrow keys run too, a key for up jumps, and a diagonal runs at full speed.
    if (!this.sights) move = { x: clamp((move.x || aim.x) * Math.SQRT2, -1, 1), y: 0 };
    const jumps = !this.sights && (latches.moveUp.seenDown || latches.aimUp.seenDown);
    return {
      ...quantiseMove(move.x, move.y),
      aim: quantiseAim(Math.cos(this.angle), Math.sin(this.angle)),
      fire,
      dash: latches.dash.sample() || jumps,
      ability: latches.ability.sample(),
      interact: latches.interact.sample(),
    };
  }

  private stick(name: 'move' | 'aim', deadZone: number, touched: Vector): Vector {
    const { devices } = this;
    const ways = [`${name}Right`, `${name}Left`, `${name}Up`, `${name}Down`] as const;
    const [right, left, up, down] = ways.map((way) => Number(devices.latches[way].sample()));
    if (right !== left || up !== down) return { x: right - left, y: up - down };
    if (isDeflected(touched)) return withDeadZone(touched.x, touched.y, deadZone);
    const pad = ways.map((way) => devices.analogue(way));
    return withDeadZone(pad[0] - pad[1], pad[2] - pad[3], deadZone);
  }

  /** Turns the aim, and says whether the way that it was turned also fires. */
  private steerAim(sights: Sights, move: Vector, stick: Vector): boolean {
    const { settings, lastUsed, keyboard } = this.devices;
    const { autoAim, autoFire, aimCurve } = settings.peek();
    this.assisted ||= autoAim || autoFire;
    const foe = autoAim ? sights.towardsNearestFoe() : undefined;
    if (isDeflected(stick)) {
      this.hasAimed = true;
      this.turn(stick, aimResponse(stick, aimCurve));
    } else if (foe) this.turn(foe, 1);
    else if (lastUsed.peek() === 'mouse') this.turn(sights.towardsPointer(keyboard.pointer), 1);
    else if (!this.hasAimed) this.turn(move, 0.2);
    return autoFire || Math.hypot(stick.x, stick.y) > FIRE_DEFLECTION;
  }

  private turn(towards: Vector, share: number): void {
    if (isDeflected(towards)) this.angle += normaliseAngle(Math.atan2(towards.y, towards.x) - this.angle) * share;
  }
}
