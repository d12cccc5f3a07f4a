import { end } from '../../bodies/lifetime.ts';
import { reflectShot } from '../../combat/shot.ts';
import { operation } from '../operation.ts';

export const reflect = operation('reflect', 'foeShots', {}, () => (arena, cast, target) => {
  if (!arena.shot.members.has(target)) return false;
  reflectShot(arena, target, cast.source);
  return true;
});

/** Ends an entity as if it had expired. */
export const remove = operation('remove', 'self', {}, () => (arena, _, target) => {
  end(arena, target);
  return true;
});

export const attract = operation('attract', 'pickups', {}, () => ({ pickup }, _, target) => {
  if (!pickup.members.has(target) || !pickup.magnetic[target] || pickup.drawn[target]) return false;
  pickup.drawn[target] = 1;
  return true;
});
