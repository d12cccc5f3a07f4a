import {
  above,
  always,
  atEnd,
  atLeast,
  atMost,
  below,
  between,
  condition,
  equals,
  event,
  eventually,
  inOrder,
  near,
  never,
  when,
} from 'bullet-heaven/lab';
import { appears, charges, damages, deals, does, suffers, telegraphs, volley } from './happenings.ts';
import { aimAt, at, dummy, FIRE, RIGHT, scene, tap } from './scene.ts';

export default [
  scene({
    id: 'enemy:mote',
    seconds: 6,
    spawn: { mote: at('enemy:mote', 10, 0, { count: 12, within: 2.5 }) },
    expect: ({ player, world, mote }) => [
      eventually('they drift in at about 3 m/s', () => between(mote.speed, 2.8, 3.6)),
      eventually('the crowd arrives together', () =>
        atLeast(world.all('enemy:mote').filter((it) => it.distanceTo(player) < 3).length, 8),
      ),
      eventually(damages('enemy:mote', player, 7)),
    ],
  }),
  scene({
    id: 'enemy:dart',
    notes: 'The line should be plain to see, and should point through the ship.',
    seconds: 2,
    spawn: { dart: at('enemy:dart', 9) },
    expect: ({ player, dart }) => [
      inOrder(telegraphs(dart, { atLeastSeconds: 0.7 }), charges(dart), damages(dart, player, 14)),
      always('it stands still while it warns', () => !dart.has('windup') || dart.speed < 1, { withinSeconds: 1 }),
      always('it holds its line while charging', () => !dart.has('charge') || dart.x < 1 || near(dart.y, 0, 0.01)),
    ],
    captures: { warning: when(does('enemy:dart', 'locked'), { delaySeconds: 0.3 }) },
  }),
  scene({
    id: 'enemy:sniper',
    notes: 'The first shot hits a ship that stays. The second misses, because the ship moves after the lock.',
    seconds: 7,
    spawn: { sniper: at('enemy:sniper', 8) },
    input: (seconds) => (seconds > 5 ? { moveX: -90, moveY: 90 } : {}),
    expect: ({ player, world, sniper }) => [
      inOrder(
        telegraphs(sniper, { atLeastSeconds: 1 }),
        does(sniper, 'locked'),
        damages('projectile:sniper_round', player, 20),
      ),
      eventually('its shot is very fast', () => world.all('projectile:sniper_round').some((it) => it.speed > 50)),
      eventually(appears('projectile:sniper_round'), { afterSeconds: 3 }),
      never(suffers(player, 'damaged'), { afterSeconds: 3 }),
      eventually('it backs away to its distance', () => near(sniper.distanceTo(player), 12, 0.5)),
    ],
    captures: { shot: when(appears('projectile:sniper_round'), { delaySeconds: 0.05 }) },
  }),
  scene({
    id: 'enemy:splitter',
    seconds: 14,
    setup: { invulnerable: true, grant: { 'weapon:arc': 4 } },
    spawn: { splitter: at('enemy:splitter', 6) },
    input: (seconds) => ({ choice: { action: 'skip' }, fire: seconds < 1 }),
    expect: ({ world, splitter }) => [
      inOrder(suffers(splitter, 'killed'), volley(2, 'enemy:splitter')),
      eventually('there is a third generation, and it is smaller', () =>
        world.all('enemy:splitter').some((it) => it.generation === 2 && it.radius < 0.5),
      ),
      atEnd('seven died in all', () => equals(world.status.kills, 7)),
      atEnd('none is left', () => equals(world.count('enemy:splitter'), 0)),
    ],
  }),
  scene({
    id: 'enemy:bulwark',
    seconds: 2,
    setup: { grant: { 'upgrade:janus/two_faces': 2 } },
    spawn: { facing: at('enemy:bulwark', 9), turned: at('enemy:bulwark', -6, 0, { facingDegrees: 180 }) },
    input: FIRE,
    expect: ({ facing, turned }) => [
      eventually(suffers(facing, 'blocked')),
      never(suffers(facing, 'damaged')),
      eventually(deals('upgrade:janus/two_faces', turned)),
      always(
        'it turns slowly',
        ({ seconds }) => !turned.isAlive || atLeast(Math.abs(turned.headingDegrees), 179 - 46 * seconds),
      ),
    ],
  }),
  scene({
    id: 'enemy:mirror',
    seconds: 2,
    setup: { grant: { 'weapon:ricochet': 1 } },
    spawn: { mirror: at('enemy:mirror', 7) },
    input: (seconds) => ({ fire: seconds < 0.1 }),
    expect: ({ player, mirror }) => [
      inOrder(
        event({ type: 'reflected', subject: 'projectile:pulse', object: mirror }),
        damages('projectile:pulse', player, 6),
      ),
      eventually(event({ type: 'blocked', subject: 'projectile:disc', object: mirror })),
      never(does('projectile:disc', 'reflected')),
      never(suffers(mirror, 'damaged')),
    ],
  }),
  scene({
    id: 'enemy:warden',
    seconds: 8,
    spawn: { warden: at('enemy:warden', 9), ward: dummy(6), far: dummy(-20) },
    input: (seconds) => ({ fire: seconds > 1.5 && seconds < 1.6 }),
    expect: ({ warden, ward, far }) => [
      inOrder(
        event({ type: 'shielded', subject: warden, object: ward }),
        suffers(ward, 'absorbed'),
        condition('its shield is dented', () => below(ward.shield, 10)),
        condition('and recharges', () => equals(ward.shield, 16)),
      ),
      never(suffers(ward, 'damaged')),
      never(suffers(far, 'shielded')),
      always('it has no shield itself', () => equals(warden.shield, 0)),
    ],
  }),
  scene({
    id: 'enemy:carapace',
    seconds: 3,
    spawn: { carapace: at('enemy:carapace', 12) },
    input: FIRE,
    expect: ({ carapace }) => [
      inOrder(suffers(carapace, 'absorbed'), suffers(carapace, 'armourBroken'), suffers(carapace, 'damaged')),
      always(
        'its health is whole while it has armour',
        () => carapace.armour === 0 || !carapace.isAlive || equals(carapace.health, 50),
      ),
      always('shots do not drive it back', () => !carapace.isAlive || atMost(carapace.vx, 0)),
    ],
  }),
  scene({
    id: 'enemy:echo',
    seconds: 14,
    spawn: { echo: at('enemy:echo', 10), crowd: dummy(0, 0, { count: 40, within: 14 }) },
    expect: ({ world, echo }) => [
      eventually(event({ type: 'copied', subject: echo, object: 'drone:dummy' })),
      eventually('a copy is copied', () => world.all('drone:dummy').some((it) => it.generation === 2)),
      never('a third copy of a copy', () => world.all('drone:dummy').some((it) => it.generation > 2)),
    ],
  }),
  scene({
    id: 'enemy:hive',
    seconds: 6,
    setup: { invulnerable: true },
    spawn: { hive: at('enemy:hive', 10) },
    input: (seconds) => ({ fire: seconds < 1 }),
    expect: ({ hive }) => [
      eventually(volley(3, 'enemy:mote')),
      always('it holds still while anchored', () => !hive.has('anchor') || equals(hive.moved, 0)),
      always('the anchor holds above half health', () => hive.health <= 75 || hive.has('anchor')),
      inOrder(
        does(hive, 'anchorBroken'),
        condition('it comes for the ship', () => below(hive.x, 9)),
      ),
    ],
  }),
  scene({
    id: 'enemy:lancer',
    seconds: 3,
    spawn: { lancer: at('enemy:lancer', 9) },
    expect: ({ player, world, lancer }) => [
      inOrder(
        telegraphs(lancer, { atLeastSeconds: 0.7 }),
        appears('zone:lancer_beam'),
        damages('zone:lancer_beam', player, 14),
      ),
      eventually('the beam starts to one side', () =>
        world.all('zone:lancer_beam').some((it) => it.headingDegrees > 149 && it.headingDegrees < 155),
      ),
      eventually('and ends to the other', () =>
        world.all('zone:lancer_beam').some((it) => it.headingDegrees < -149 && it.headingDegrees > -155),
      ),
    ],
    captures: { sweep: when(appears('zone:lancer_beam'), { delaySeconds: 0.3 }) },
  }),
  scene({
    id: 'enemy:miner',
    seconds: 4,
    spawn: { miner: at('enemy:miner', -7), mine: at('zone:hostile_mine', 1.5), bystander: dummy(3.5) },
    expect: ({ player, bystander }) => [
      eventually(event({ type: 'spawned', subject: 'zone:hostile_mine', detail: 'enemy:miner' })),
      inOrder(appears('zone:mine_blast'), damages('zone:mine_blast', player, 22)),
      eventually(damages('zone:mine_blast', bystander, 22)),
    ],
  }),
  scene({
    id: 'enemy:leech',
    seconds: 3,
    spawn: { leech: at('enemy:leech', 3) },
    input: tap('dash', [2], RIGHT),
    expect: ({ player, leech }) => [
      inOrder(does(leech, 'latched'), damages(leech, player), damages(leech, player), does(player, 'dashed')),
      always('it slows the ship', () => below(player.speed, 5.5), { afterSeconds: 1, withinSeconds: 2 }),
      always('it clings', () => leech.has('attached'), { afterSeconds: 1, withinSeconds: 2 }),
      never('it clings after the dash', () => leech.has('attached'), { afterSeconds: 2.1 }),
    ],
  }),
  scene({
    id: 'enemy:singularity',
    seconds: 1,
    spawn: {
      hole: at('enemy:singularity', 8),
      shard: at('drop:shard', 8, 8),
      light: dummy(8, -7),
      heavy: at('drop:repair', 15, 0, { facingDegrees: 90 }),
    },
    expect: ({ player, shard, light, heavy }) => [
      atEnd('the ship is drawn in', () => above(player.x, 1)),
      atEnd('so is a shard', () => below(shard.y, 6)),
      atEnd('a light body moves further than a heavy one', () => above(light.moved, 2 * heavy.moved)),
    ],
  }),
  scene({
    id: 'enemy:blinker',
    seconds: 2,
    spawn: { blinker: at('enemy:blinker', 9) },
    expect: ({ player, blinker }) => [
      inOrder(telegraphs(blinker, { atLeastSeconds: 1 }), does(blinker, 'teleported'), damages(blinker, player, 14)),
      eventually('it is on the spot that it marked', () => below(blinker.distanceTo({ x: 0, y: 0 }), 0.1)),
    ],
  }),
  scene({
    id: 'enemy:mason',
    seconds: 3.5,
    spawn: { mason: at('enemy:mason', 10), behind: dummy(-9) },
    input: (seconds) => (seconds > 1.5 ? { moveX: -127, ...aimAt(180), ...FIRE } : {}),
    expect: ({ player, mason, behind }) => [
      inOrder(
        telegraphs(mason, { atLeastSeconds: 1 }),
        appears('structure:wall'),
        damages('projectile:pulse', 'structure:wall'),
      ),
      always('the ship cannot pass the wall', () => above(player.x, -3.5)),
      atEnd('it has run into it', () => below(player.x, -3)),
      never(suffers(behind, 'damaged')),
    ],
    captures: { wall: when(appears('structure:wall'), { delaySeconds: 0.5 }) },
  }),
];
