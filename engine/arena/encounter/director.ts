import { NO_SLOT, type Slot } from '../../core/handle.ts';
import { cos, pow, sin, TAU } from '../../core/math.ts';
import type { Arena } from '../arena.ts';
import { queueSpawn } from '../bodies/spawns.ts';
import { Attacker } from '../combat/windup.ts';
import { archetypeOf } from '../content/archetype.ts';
import { EventType } from '../event-types.ts';
import { stepsIn } from '../time.ts';
import { herald } from './arrival.ts';
import { beginEpoch, encounterOf, lapOf, risen } from './epoch.ts';
import { formUp } from './formations.ts';
import { sendElite, sendWave } from './waves.ts';

/** Unspent budget is kept for this many waves, so that a full arena does not save up a flood. */
const SAVED_WAVES = 6;
const DEAREST_ENEMY = 40;

function earnBudget(arena: Arena): void {
  const { director } = arena;
  const { seconds, waveSeconds, leaderShare, duringBoss } = encounterOf(arena);
  const minutesOfBoss = (arena.clock.now - director.beganAt - stepsIn(seconds)) / stepsIn(60);
  const pressure = arena.difficulty.budget * (director.stage === 'waves' ? 1 : duringBoss * (1 + minutesOfBoss));
  const income = risen(arena, 'budgetPerSecond') * waveSeconds * pressure;
  const most = income * SAVED_WAVES;
  director.fodderBudget = Math.min(most, director.fodderBudget + income * (1 - leaderShare));
  director.leaderBudget = Math.min(most + DEAREST_ENEMY, director.leaderBudget + income * leaderShare);
}

function placeCache(arena: Arena): void {
  const spawn = queueSpawn(arena, arena.book.cache);
  if (spawn) formUp(arena, 'line', 1, arena.book.tuning.spawnDistance.cache);
}

function startEnvironment(arena: Arena): void {
  const { environments } = encounterOf(arena);
  const archetype = arena.book.archetype(environments[arena.director.environments++ % environments.length]);
  const spawn = queueSpawn(arena, archetype);
  if (!spawn) return;
  if (archetype.startsNearShip) formUp(arena, 'line', 1, arena.book.tuning.spawnDistance.introduction);
  const angle = arena.random.encounter.next() * TAU;
  spawn.directionX = cos(angle);
  spawn.directionY = sin(angle);
  arena.events.emit(EventType.warned).detail = archetype.name;
}

function summonBoss(arena: Arena): void {
  const { book, director } = arena;
  const { bosses, bossToughness } = encounterOf(arena);
  const boss = book.archetype(bosses[lapOf(arena) % bosses.length]);
  const spawn = herald(arena, boss);
  if (!spawn) return;
  spawn.toughness = bossToughness * arena.difficulty.toughness * pow(book.tuning.endless.growth, lapOf(arena));
  spawn.power = risen(arena, 'power');
  formUp(arena, 'line', 1, book.tuning.spawnDistance.introduction);
  director.stage = 'summoning';
  arena.events.emit(EventType.warned).detail = boss.name;
}

/** The boss in the arena, as against its copies, or NO_SLOT. */
export function bossSlot(arena: Arena): Slot {
  const { slots, count } = arena.store.having(Attacker);
  for (let i = 0; i < count; i++) {
    if (archetypeOf(arena, slots[i]).isBoss && arena.origin.generation[slots[i]] === 0) return slots[i];
  }
  return NO_SLOT;
}

function watchForBoss(arena: Arena): void {
  const boss = bossSlot(arena);
  if (boss === NO_SLOT) return;
  arena.director.boss = arena.origin.handle[boss];
  arena.director.stage = 'boss';
}

/** Runs the epoch: waves and lulls, elites, caches and environments, and then the boss. */
export function direct(arena: Arena): void {
  const { director, clock } = arena;
  if (arena.setup.mode === 'sandbox') return;
  if (director.stage === 'opening') beginEpoch(arena, arena.setup.startSeconds);
  if (director.stage === 'cleared') {
    if (arena.world.flow.record.phase !== 'playing') return;
    director.epoch++;
    beginEpoch(arena, 0);
  }
  const encounter = encounterOf(arena);
  const elapsed = clock.now - director.beganAt;
  if (clock.now >= director.nextWaveAt) {
    director.nextWaveAt = clock.now + stepsIn(encounter.waveSeconds);
    const { everySeconds, seconds } = encounter.lull;
    const isLull = elapsed % stepsIn(everySeconds) >= stepsIn(everySeconds - seconds);
    earnBudget(arena);
    if (!isLull) sendWave(arena);
  }
  if (director.stage === 'summoning') watchForBoss(arena);
  if (director.stage !== 'waves' || elapsed === 0) return;
  if (elapsed >= stepsIn(encounter.seconds)) summonBoss(arena);
  else {
    if (elapsed % stepsIn(encounter.eliteEverySeconds) === 0) sendElite(arena);
    if (elapsed % stepsIn(encounter.cacheEverySeconds) === 0) placeCache(arena);
    if (elapsed % stepsIn(encounter.environmentEverySeconds) === 0) startEnvironment(arena);
  }
}

/** Moves each boss to its next phase as its health falls. A copy stays in the first. */
export function advancePhases(arena: Arena): void {
  const { attacker, health } = arena;
  const { slots, count } = arena.store.having(Attacker);
  for (let i = 0; i < count; i++) {
    const slot = slots[i];
    const { phaseAt } = archetypeOf(arena, slot);
    const phase = attacker.phase[slot];
    if (phase > phaseAt.length || arena.origin.generation[slot] > 0) continue;
    if (health.current[slot] > phaseAt[phase - 1] * health.most[slot]) continue;
    arena.events.emit(EventType.phaseBegan, slot, NO_SLOT).amount = ++attacker.phase[slot];
  }
}
