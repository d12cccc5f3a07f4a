import type { Slot } from '../../../core/handle.ts';
import { length } from '../../../core/math.ts';
import type { Arena } from '../../arena.ts';
import { Delivery, Hit, type HitRequest, hitShape, requestHit } from '../../combat/hit.ts';
import type { Cast } from '../cast.ts';
import { type Apply, operation } from '../operation.ts';

/** Queues a hit that travels outward from the place of a cast. */
export function castHit(arena: Arena, cast: Cast, hit: Hit, target: Slot): HitRequest {
  const request = requestHit(arena, hit, cast.source, target, Delivery.area);
  const dx = arena.transform.x[target] - cast.x;
  const dy = arena.transform.y[target] - cast.y;
  const distance = length(dx, dy);
  request.cause = cast.cause;
  request.directionX = distance > 0 ? dx / distance : cast.directionX;
  request.directionY = distance > 0 ? dy / distance : cast.directionY;
  return request;
}

function dealing(params: ConstructorParameters<typeof Hit>[0]): Apply {
  const hit = new Hit(params);
  return (arena, cast, target) => {
    castHit(arena, cast, hit, target);
    return true;
  };
}

export const damage = operation('damage', 'other', hitShape, dealing);
export const afflict = operation('afflict', 'other', { status: hitShape.status.unwrap() }, dealing);
export const push = operation('push', 'area', { knockback: hitShape.knockback }, dealing);
export const pull = operation('pull', 'area', { knockback: hitShape.knockback }, ({ knockback }) =>
  dealing({ knockback: -knockback }),
);
