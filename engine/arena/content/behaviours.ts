import { anchor } from '../bodies/anchor.ts';
import { attach } from '../bodies/attach.ts';
import { aura } from '../combat/aura.ts';
import { beam } from '../combat/beam.ts';
import { armour, guard, shield } from '../combat/defences.ts';
import { latch } from '../combat/latch.ts';
import { shot } from '../combat/shot.ts';
import { touch } from '../combat/touch.ts';
import { arrival } from '../encounter/arrival.ts';
import { field } from '../environment/field.ts';
import { front } from '../environment/front.ts';
import { pickup } from '../progression/pickup.ts';
import { mimic } from '../ship/use-items.ts';
import { face } from '../steering/face.ts';
import { hunt } from '../steering/hunt.ts';
import { kite } from '../steering/kite.ts';
import { orbit } from '../steering/orbit.ts';
import { seek } from '../steering/seek.ts';
import { weave } from '../steering/weave.ts';

export const BEHAVIOURS = [
  anchor,
  armour,
  arrival,
  attach,
  aura,
  beam,
  face,
  field,
  front,
  guard,
  hunt,
  kite,
  latch,
  mimic,
  orbit,
  pickup,
  seek,
  shield,
  shot,
  touch,
  weave,
] as const;
