import { type Condition, condition, type EntityPattern, event, type GameEvent, matchesEvent } from 'bullet-heaven/lab';

const nameOf = (entity: EntityPattern | undefined): string =>
  typeof entity === 'object' ? entity.label : typeof entity === 'string' ? entity : 'something';

const isAbout = (amount: number | undefined, found: GameEvent): boolean =>
  amount === undefined || Math.abs((found.amount ?? 0) - amount) < 0.01;

export function telegraphs(subject: EntityPattern, { atLeastSeconds }: { atLeastSeconds: number }): Condition {
  const where = ({ amount = 0 }: GameEvent): boolean => amount >= atLeastSeconds - 1e-9;
  return event(
    { type: 'telegraphed', subject, where },
    `${nameOf(subject)} telegraphs for ${atLeastSeconds} s or more`,
  );
}

/** Something happens to, or is done by, one entity. */
export const does = (subject: EntityPattern, type: string): Condition => event({ type, subject });
export const suffers = (object: EntityPattern, type: string): Condition => event({ type, object });

export const charges = (subject: EntityPattern): Condition => does(subject, 'charged');
export const appears = (id: string): Condition => does(id, 'spawned');
export const pulseFires = (): Condition => event({ type: 'fired', detail: 'weapon:pulse' }, 'the pulse fires');

export function entersPhase(subject: EntityPattern, phase: number): Condition {
  return event({ type: 'phaseBegan', subject, where: ({ amount }) => amount === phase }, `phase ${phase} begins`);
}

/** One entity takes health from another: this much, if an amount is given. */
export function damages(subject: EntityPattern, object: EntityPattern, amount?: number): Condition {
  const words = `${nameOf(subject)} damages ${nameOf(object)}${amount === undefined ? '' : ` by ${amount}`}`;
  return event({ type: 'damaged', subject, object, where: (found) => isAbout(amount, found) }, words);
}

/** A weapon, upgrade or adaptation is credited with damage, whatever carried it. */
export function deals(cause: string, object: EntityPattern, amount?: number): Condition {
  const words = `${cause} deals ${amount ?? 'damage'} to ${nameOf(object)}`;
  return event({ type: 'damaged', detail: cause, object, where: (found) => isAbout(amount, found) }, words);
}

export function afflicts(status: string, object: EntityPattern): Condition {
  return event({ type: 'afflicted', detail: status, object }, `${nameOf(object)} gets a ${status}`);
}

/** One step has exactly this many events of a type, with this subject or this detail. */
export function atOnce(count: number, type: string, who: { subject: string } | { detail: string }): Condition {
  return condition(`${count} of ${Object.values(who)[0]} ${type} at once`, ({ events }) => {
    const seen = events.filter((found) => matchesEvent(found, { type, ...who })).length;
    return seen > 0 && { holds: seen === count, expected: String(count), actual: String(seen) };
  });
}

export const volley = (count: number, id: string): Condition => atOnce(count, 'spawned', { subject: id });
export const chainOf = (count: number, cause: string): Condition => atOnce(count, 'arced', { detail: cause });
