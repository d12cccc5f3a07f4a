import type { Arena } from '../arena.ts';
import { CATEGORY_TAGS, Category, population } from '../bodies/budgets.ts';
import type { Archetype } from '../content/archetype.ts';
import { EventType } from '../event-types.ts';
import { stepsIn } from '../time.ts';
import { Arrival, herald } from './arrival.ts';
import type { Member } from './encounter.ts';
import { encounterOf, risen } from './epoch.ts';
import { FORMATIONS, type Formation, formUp } from './formations.ts';

const SHAPES = Object.keys(FORMATIONS) as Formation[];
/** How long the director holds its next wave after showing a new enemy. */
const INTRODUCTION_SECONDS = 3;
const MOST_LEADERS_IN_A_WAVE = 6;

/** How many of an enemy are alive or on their way. */
function present({ store, origin, arrival }: Arena, { name }: Archetype): number {
  let total = 0;
  const enemies = store.having(CATEGORY_TAGS[Category.enemy]);
  for (let i = 0; i < enemies.count; i++) if (origin.definition[enemies.slots[i]] === name) total++;
  const marks = store.having(Arrival);
  for (let i = 0; i < marks.count; i++) if (arrival.definition[marks.slots[i]] === name) total++;
  return total;
}

function isDue({ clock, director }: Arena, { fromSeconds }: Member): boolean {
  return clock.now - director.beganAt >= stepsIn(fromSeconds);
}

const isKnown = (arena: Arena, member: Member): boolean =>
  isDue(arena, member) && arena.director.introduced.includes(member.enemy);

const isWanted = (arena: Arena, member: Member): boolean =>
  isKnown(arena, member) && present(arena, arena.book.archetype(member.enemy)) < member.most;

/** Queues up to `count` of an enemy, and returns how many. */
function muster(arena: Arena, enemy: Archetype, count: number, toughness: number): number {
  const power = risen(arena, 'power');
  let sent = 0;
  for (; sent < count; sent++) {
    const spawn = herald(arena, enemy);
    if (!spawn) break;
    spawn.toughness = toughness;
    spawn.power = power;
  }
  return sent;
}

const leaderToughness = (arena: Arena): number => risen(arena, 'toughness') * arena.difficulty.toughness;

/** Sends one enemy that the run has not shown yet, alone and in view. Says whether there was one. */
function introduce(arena: Arena): boolean {
  const { director, book } = arena;
  const { fodder, leaders } = encounterOf(arena);
  const isNew = (member: Member): boolean => isDue(arena, member) && !director.introduced.includes(member.enemy);
  const member = fodder.find(isNew) ?? leaders.find(isNew);
  if (!member || muster(arena, book.archetype(member.enemy), 1, 1) === 0) return false;
  formUp(arena, 'line', 1, book.tuning.spawnDistance.introduction);
  director.introduced.push(member.enemy);
  director.nextWaveAt = arena.clock.now + stepsIn(fodder.includes(member) ? 1 : INTRODUCTION_SECONDS);
  arena.events.emit(EventType.introduced).detail = book.names.of(member.enemy);
  return true;
}

/** One of the members that pass a test, by weight. */
function draw(arena: Arena, members: readonly Member[], passes: typeof isKnown): Member | undefined {
  return arena.random.encounter.weighted(members, (member) => (passes(arena, member) ? member.weight : 0));
}

/** Spends as much of a budget as buys whole enemies of one kind, and returns what it spent. */
function spend(arena: Arena, members: readonly Member[], budget: number, most: number): number {
  const member = draw(arena, members, isWanted);
  if (!member) return 0;
  const enemy = arena.book.archetype(member.enemy);
  const count = Math.min(Math.floor(budget / enemy.cost), most, member.most - present(arena, enemy));
  const isFodder = encounterOf(arena).fodder.includes(member);
  return enemy.cost * muster(arena, enemy, count, isFodder ? 1 : leaderToughness(arena));
}

/** Spends the director's budget on one formation, with its leaders first. */
export function sendWave(arena: Arena): void {
  if (introduce(arena)) return;
  const { director, random, book, spawns } = arena;
  const { fodder, leaders } = encounterOf(arena);
  const present = population(arena, Category.enemy) + arena.arrival.members.size;
  const room = arena.budgets.limits[Category.enemy] - present;
  const before = spawns.count;
  director.leaderBudget -= spend(arena, leaders, director.leaderBudget, Math.min(room, MOST_LEADERS_IN_A_WAVE));
  const mostFodder = Math.min(room - (spawns.count - before), Math.ceil(risen(arena, 'crowd')) - present);
  director.fodderBudget -= spend(arena, fodder, director.fodderBudget, mostFodder);
  const sent = spawns.count - before;
  const { near, far } = book.tuning.spawnDistance;
  // A larger crowd starts further out, so that there is time to meet it.
  const distance = Math.min(far, near + Math.sqrt(sent) * random.encounter.between(0.3, 2));
  formUp(arena, SHAPES[Math.floor(random.encounter.next() * SHAPES.length)], sent, distance);
}

export function sendElite(arena: Arena): void {
  const member = draw(arena, encounterOf(arena).leaders, isKnown);
  if (!member) return;
  const { elite, spawnDistance } = arena.book.tuning;
  const spawn = herald(arena, arena.book.archetype(member.enemy));
  if (spawn) {
    spawn.elite = true;
    spawn.size = elite.size;
    spawn.toughness = leaderToughness(arena) * elite.toughness;
    spawn.power = risen(arena, 'power') * elite.power;
  }
  formUp(arena, 'line', spawn ? 1 : 0, spawnDistance.near);
}
