import type { Arena } from '../arena.ts';
import { CATEGORY_TAGS, Category, population } from '../bodies/budgets.ts';
import type { Spawn } from '../bodies/spawns.ts';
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

function due(arena: Arena, members: readonly Member[]): Member[] {
  return members.filter(({ fromSeconds }) => arena.clock.now - arena.director.beganAt >= stepsIn(fromSeconds));
}

function muster(arena: Arena, enemy: Archetype, count: number, toughness: number, into: Spawn[]): number {
  const power = risen(arena, 'power');
  let sent = 0;
  for (; sent < count; sent++) {
    const spawn = herald(arena, enemy);
    if (!spawn) break;
    spawn.toughness = toughness;
    spawn.power = power;
    into.push(spawn);
  }
  return sent;
}

const leaderToughness = (arena: Arena): number => risen(arena, 'toughness') * arena.difficulty.toughness;

/** Sends one enemy that the run has not shown yet, alone and in view. Says whether there was one. */
function introduce(arena: Arena): boolean {
  const { director, book } = arena;
  const { fodder, leaders } = encounterOf(arena);
  const isNew = ({ enemy }: Member): boolean => !director.introduced.includes(enemy);
  const member = due(arena, fodder).find(isNew) ?? due(arena, leaders).find(isNew);
  const spawns: Spawn[] = [];
  if (!member || muster(arena, book.archetype(member.enemy), 1, 1, spawns) === 0) return false;
  formUp(arena, 'line', spawns, book.tuning.spawnDistance.introduction);
  director.introduced.push(member.enemy);
  director.nextWaveAt = arena.clock.now + stepsIn(fodder.includes(member) ? 1 : INTRODUCTION_SECONDS);
  arena.events.emit(EventType.introduced).detail = book.names.of(member.enemy);
  return true;
}

/** One of the members that the run has shown, by weight. */
function known(arena: Arena, members: readonly Member[]): Member | undefined {
  const shown = due(arena, members).filter(({ enemy }) => arena.director.introduced.includes(enemy));
  return arena.random.encounter.weighted(shown, ({ weight }) => weight);
}

/** As `known`, among those with fewer than their most in the arena. */
function wanted(arena: Arena, members: readonly Member[]): Member | undefined {
  return known(
    arena,
    members.filter(({ enemy, most }) => present(arena, arena.book.archetype(enemy)) < most),
  );
}

/** Spends as much of a budget as buys whole enemies of one kind, and returns what it spent. */
function spend(arena: Arena, member: Member | undefined, budget: number, most: number, into: Spawn[]): number {
  if (!member) return 0;
  const enemy = arena.book.archetype(member.enemy);
  const count = Math.min(Math.floor(budget / enemy.cost), most, member.most - present(arena, enemy));
  const isFodder = encounterOf(arena).fodder.includes(member);
  return enemy.cost * muster(arena, enemy, count, isFodder ? 1 : leaderToughness(arena), into);
}

/** Spends the director's budget on one formation, with its leaders first. */
export function sendWave(arena: Arena): void {
  if (introduce(arena)) return;
  const { director, random, book } = arena;
  const { fodder, leaders } = encounterOf(arena);
  const present = population(arena, Category.enemy) + arena.arrival.members.size;
  const room = arena.budgets.limits[Category.enemy] - present;
  const spawns: Spawn[] = [];
  const mostLeaders = Math.min(room, MOST_LEADERS_IN_A_WAVE);
  director.leaderBudget -= spend(arena, wanted(arena, leaders), director.leaderBudget, mostLeaders, spawns);
  const mostFodder = Math.min(room - spawns.length, Math.ceil(risen(arena, 'crowd')) - present);
  director.fodderBudget -= spend(arena, wanted(arena, fodder), director.fodderBudget, mostFodder, spawns);
  const { near, far } = book.tuning.spawnDistance;
  // A larger crowd starts further out, so that there is time to meet it.
  const distance = Math.min(far, near + Math.sqrt(spawns.length) * random.encounter.between(0.3, 2));
  formUp(arena, SHAPES[Math.floor(random.encounter.next() * SHAPES.length)], spawns, distance);
}

export function sendElite(arena: Arena): void {
  const member = known(arena, encounterOf(arena).leaders);
  const { elite, spawnDistance } = arena.book.tuning;
  const spawns: Spawn[] = [];
  if (!member) return;
  muster(arena, arena.book.archetype(member.enemy), 1, leaderToughness(arena) * elite.toughness, spawns);
  for (const spawn of spawns) Object.assign(spawn, { elite: true, size: elite.size, power: spawn.power * elite.power });
  formUp(arena, 'line', spawns, spawnDistance.near);
}
