/** A pad's readings in the standard mapping: buttons from 0 to 1, and axes from -1 to 1. */
export interface PadState {
  buttons: number[];
  axes: number[];
}

export type PadReader = (pad: Gamepad) => PadState;

const [LEFT_TRIGGER, RIGHT_TRIGGER] = [6, 7];
const [UP, DOWN, LEFT, RIGHT] = [12, 13, 14, 15];
const STANDARD_BUTTONS = 17;
/** The standard number of each button of an Xbox pad, in the order that Linux lists them. */
const LINUX_XBOX_BUTTONS = [0, 1, 2, 3, 4, 5, 8, 9, 16, 10, 11];
/** Windows and macOS list a pad's axes by their USB usage. The right stick is then Z and Rz, and the D-pad a hat. */
const USB = { sticks: [0, 1, 2, 5], hat: 9 };
/** Linux lists each stick with its trigger, and then the D-pad as a pair of axes. */
const LINUX = { axes: 8, triggers: [2, 5] };

const asItIs: PadReader = ({ buttons, axes }) => ({
  buttons: buttons.map(({ value, pressed }) => value || Number(pressed)),
  axes: [...axes],
});

/** A hat is one axis. It goes clockwise from up in eight steps from -1 to 1, and rests above 1 or, untouched, at 0. */
function wayOfHat(value: number): [x: number, y: number] {
  if (Math.abs(value) > 1.1 || value === 0) return [0, 0];
  const angle = (Math.round((value + 1) * 3.5) * Math.PI) / 4;
  return [Math.round(Math.sin(angle)), -Math.round(Math.cos(angle))];
}

/**
 * Guesses the layout of a pad that the browser does not know, from its number of axes and from where they rest.
 * Whatever has no standard place comes after those that do, so that it can still be bound.
 */
function guessLayout({ axes: first, buttons: { length: buttonCount } }: Gamepad): PadReader {
  const indices = first.map((_, index) => index);
  const hat = first.length > USB.hat ? USB.hat : undefined;
  const resting = indices.filter((index) => index > 1 && index !== hat && first[index] < -0.95);
  // A browser may give 0 for an axis that has not moved yet.
  const triggers = first.length === LINUX.axes && resting.length < 2 ? LINUX.triggers : resting;
  const order = new Set([...(hat ? USB.sticks : []), ...indices]);
  const sticks = [...order].filter((index) => index !== hat && !triggers.includes(index));
  const cross = hat === undefined && sticks.length >= 6 ? sticks.splice(-2) : [];
  const isLinuxXbox = first.length === LINUX.axes && buttonCount === LINUX_XBOX_BUTTONS.length;
  return (pad) => {
    const { buttons: raw, axes } = asItIs(pad);
    const buttons = new Array<number>(Math.max(STANDARD_BUTTONS, raw.length)).fill(0);
    const press = (button: number, value: number): void => {
      buttons[button] = Math.max(buttons[button], value);
    };
    for (const [index, value] of raw.entries()) press(isLinuxXbox ? LINUX_XBOX_BUTTONS[index] : index, value);
    for (const [side, index] of triggers.entries())
      press(side === 0 ? LEFT_TRIGGER : RIGHT_TRIGGER, axes[index] && (axes[index] + 1) / 2);
    const [x = 0, y = 0] = hat ? wayOfHat(axes[hat]) : cross.map((index) => axes[index]);
    press(x < 0 ? LEFT : RIGHT, Math.abs(x));
    press(y < 0 ? UP : DOWN, Math.abs(y));
    return { buttons, axes: sticks.map((index) => axes[index]) };
  };
}

/** How to read a pad, judged from its first reading. */
export const readerFor = (pad: Gamepad): PadReader => (pad.mapping === 'standard' ? asItIs : guessLayout(pad));
