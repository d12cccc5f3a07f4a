import fc from 'fast-check';
import { deflateSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { combine, hashData } from '../core/hash.ts';
import { IDLE_INPUT } from '../core/input.ts';
import { RandomStream } from '../core/random.ts';
import {
  MAX_REPLAY_BYTES,
  Playback,
  PRODUCT_VERSION,
  Recorder,
  ReplayError,
  readReplay,
  writeReplay,
} from './index.ts';
import { pack } from './packing.ts';

const HEADER = { game: 'echo', stepsPerSecond: 4, seed: 7 };

/** A game whose state is a digest of everything that it was given. */
function echo(salt = (_step: number) => 0) {
  const run = {
    hash: 0,
    steps: 0,
    markers: [] as string[],
    step(input: unknown) {
      if (input === 'crash') throw new Error('it broke');
      run.hash = combine(run.hash, hashData(input) + salt(++run.steps));
    },
    checksum: () => run.hash >>> 0,
    outcome: () => ({ steps: run.steps }),
    pause: () => run.markers.push(`pause ${run.steps}`),
    resume: () => run.markers.push(`resume ${run.steps}`),
  };
  return run;
}

function recorded(inputs: unknown[], header = HEADER) {
  const recorder = new Recorder(echo(), header);
  for (const input of inputs) recorder.step(input);
  return recorder.toReplay();
}

function played(replay, run = echo()) {
  const playback = new Playback(run, replay);
  while (!playback.isDone) playback.step();
  return playback;
}

const COUNTING = Array.from({ length: 10 }, (_, index) => ({ n: index }));
const TEXT = writeReplay(recorded(COUNTING));
const VERSION_1 = `{
  "outcome": {"steps":10},
  "game": "echo",
  "steps": 10,
  "stepsPerSecond": 4,
  "seed": 7,
  "format": "bullet-heaven-replay",
  "version": 1,
  "productVersion": "0.1.0",
  "pauses": [],
  "checksumEvery": 4,
  "finalChecksum": 4107564699,
  "recording": {"digest":2654592670,"data":"ZYxLCsMgFEX38sZvoAkYdCvBgaQPLDEa/LQUce/VDBPu5P44Fd7+LBlUhWTNSQnUujKtEWL4jsDwoT5uwZXDj73CTj9Q4AHhRS6bXuZYCOFjXLl4DPldunVIyJbiOOjWiZa2PZVjZCm4EJxNEuepW8mXedHtDw=="}
}
`;
const withFields = (fields: object) => JSON.stringify({ ...JSON.parse(TEXT), ...fields });

describe('recording', () => {
  test('any JSON input comes back from a file as it was played', () => {
    fc.assert(
      fc.property(
        fc.array(fc.oneof(fc.jsonValue({ stringUnit: 'binary' }), fc.record({ x: fc.integer() }))),
        (inputs) => {
          const replay = readReplay(writeReplay(recorded(inputs)), 'a');
          expect(JSON.stringify(replay.inputs)).toBe(JSON.stringify(inputs));
          expect(played(replay).mismatch).toBeUndefined();
        },
      ),
      { seed: 1 },
    );
  });

  test('-0 survives in the input, the setup and the snapshot', () => {
    const header = { ...HEADER, setup: { x: -0 }, start: [-0] };
    const { inputs, setup, start } = readReplay(writeReplay(recorded([{ x: 0 }, { x: -0 }, -0], header)), 'a');
    expect({ inputs, setup, start }).toEqual({ inputs: [{ x: 0 }, { x: -0 }, -0], setup: { x: -0 }, start: [-0] });
  });

  test('input that JSON would change is refused by its field', () => {
    expect(() => recorded([{ aim: { x: Number.NaN } }])).toThrow('input.aim.x is NaN');
    expect(() => recorded([{ keys: new Set() }])).toThrow('input.keys is Set');
  });

  test('an input object that the caller reuses is recorded as it was at each step', () => {
    const [recorder, input] = [new Recorder(echo(), HEADER), { n: 0 }];
    for (; input.n < 3; input.n++) recorder.step(input);
    expect(recorder.toReplay().inputs).toEqual(COUNTING.slice(0, 3));
  });

  test('pauses are sent again between the same steps', () => {
    const recorder = new Recorder(echo(), HEADER);
    recorder.step(1);
    recorder.pause();
    recorder.resume();
    recorder.step(2);
    const run = echo();
    played(readReplay(writeReplay(recorder.toReplay()), 'a'), run);
    expect(run.markers).toEqual(['pause 1', 'resume 1']);
  });

  test.each([3, 4, 5])('a crash in step %i leaves a replay that reaches it', (step) => {
    const recorder = new Recorder(echo(), HEADER);
    while (recorder.steps < step - 1) recorder.step(0);
    expect(() => recorder.step('crash')).toThrow('it broke');
    const replay = readReplay(writeReplay(recorder.toReplay()), 'a');
    expect([replay.failure, replay.inputs.length]).toEqual(['it broke', step]);
    expect(() => played(replay)).toThrow('it broke');
  });

  test('a run that is taken over verifies from its start', () => {
    const [past, run] = [recorded(COUNTING), echo()];
    for (const input of COUNTING.slice(0, 6)) run.step(input);
    const recorder = Recorder.continuing(run, past, 6);
    for (const input of ['a', 'b', 'c']) recorder.step(input);
    expect(recorder.toReplay()).toEqual(recorded([...COUNTING.slice(0, 6), 'a', 'b', 'c']));
  });

  test.each([
    [6, { step: 8, agreedStep: 4 }],
    [9, { step: 10, agreedStep: 8 }],
  ])('a change in step %i is found at the next checksum', (changed, found) => {
    expect(
      played(
        recorded(COUNTING),
        echo((step) => Number(step === changed)),
      ).mismatch,
    ).toMatchObject(found);
  });

  test('fifteen minutes of a restless mouse take under 500 KB', () => {
    const random = new RandomStream(1, 'hand');
    let input = IDLE_INPUT;
    const inputs = Array.from({ length: 15 * 60 * 120 }, () => {
      const keys = random.chance(0.05) && {
        moveX: random.chance(0.5) ? 90 : -127,
        moveY: random.chance(0.5) ? 90 : 0,
        fire: random.chance(0.8),
      };
      input = { ...input, ...keys, aim: (input.aim + Math.round(random.between(-60, 60))) & 2047 };
      return input;
    });
    expect(writeReplay(recorded(inputs, { ...HEADER, stepsPerSecond: 120 })).length).toBeLessThan(500_000);
  });
});

describe('the file', () => {
  test('opens with its outcome, and carries the version of the package', () => {
    expect(TEXT.split('\n')[1]).toBe('  "outcome": {"steps":10},');
    expect(PRODUCT_VERSION).toBe(manifest.version);
  });

  test('of version 1 still opens', () => {
    const replay = readReplay(VERSION_1, 'a');
    expect(replay.inputs).toEqual(COUNTING);
    expect(played(replay).mismatch).toBeUndefined();
  });

  test('reads the same with a byte-order mark, other line ends and reordered keys', () => {
    const reordered = JSON.stringify(Object.fromEntries(Object.entries(JSON.parse(TEXT)).reverse()), null, '\t');
    for (const text of [`\uFEFF${TEXT}`, TEXT.replaceAll('\n', '\r\n'), TEXT.replaceAll('\n', '\r'), reordered]) {
      expect(readReplay(text, 'a')).toEqual(readReplay(TEXT, 'a'));
    }
  });

  const deep = `${'['.repeat(50_000)}${']'.repeat(50_000)}`;
  test.each([
    ['is empty', ' \n'],
    ['is cut short', TEXT.slice(0, -40)],
    ['is not a replay file', 'hello'],
    ['is not a replay file', '{"name":"pong"}'],
    ['is in a newer format (version 2', withFields({ version: 2, recording: null })],
    ['is damaged at "seed"', withFields({ seed: -1 })],
    ['is damaged: it says 9 steps and holds 10', withFields({ steps: 9 })],
    ['is damaged: it holds 2 checksums for 10 steps', withFields({ checksumEvery: 1 })],
    ['is damaged: it has no final checksum', withFields({ finalChecksum: undefined })],
    ['is damaged at "steps". This is past the limit of 2000000 steps', withFields({ steps: 1e9 })],
    ['nests deeper than the limit of 64', TEXT.replace('"seed"', `"setup":${deep},"seed"`)],
    ['nests deeper than the limit of 64', withFields({ recording: pack(deep) })],
  ])('is refused when it %s', (cause, text) => {
    expect(() => readReplay(text, 'run.json')).toThrow(`run.json ${cause}`);
  });

  test('is refused past the size limit, also once decompressed', () => {
    expect(() => readReplay(' '.repeat(MAX_REPLAY_BYTES + 1), 'a')).toThrow('larger than the limit of 64 MB');
    const data = Buffer.from(deflateSync(new Uint8Array(MAX_REPLAY_BYTES + 1), { level: 1 })).toString('base64');
    expect(() => readReplay(withFields({ recording: { digest: 0, data } }), 'a')).toThrow('64 MB once decompressed');
  });

  test('with one character of its recording changed is never read as another run', () => {
    const file = JSON.parse(TEXT);
    const { data, digest } = file.recording;
    const whole = readReplay(TEXT, 'run.json');
    fc.assert(
      fc.property(fc.nat(data.length - 1), fc.constantFrom(...'ABCDwxyz0189+/'), (at, character) => {
        const recording = { digest, data: data.slice(0, at) + character + data.slice(at + 1) };
        let replay: typeof whole;
        try {
          replay = readReplay(JSON.stringify({ ...file, recording }), 'run.json');
        } catch (error) {
          return error instanceof ReplayError && error.message.startsWith('run.json is damaged');
        }
        expect(replay).toEqual(whole);
        return true;
      }),
      { seed: 1, numRuns: 1000 },
    );
  });

  test('with damage anywhere is refused by name, or keeps its input and checksums', () => {
    const whole = readReplay(TEXT, 'run.json');
    fc.assert(
      fc.property(fc.nat(TEXT.length), fc.nat(20), fc.string({ maxLength: 3 }), (at, cut, added) => {
        let replay: typeof whole;
        try {
          replay = readReplay(TEXT.slice(0, at) + added + TEXT.slice(at + cut), 'run.json');
        } catch (error) {
          return error instanceof ReplayError && error.message.startsWith('run.json is ');
        }
        expect([replay.inputs, replay.checksums]).toEqual([whole.inputs, whole.checksums]);
        return true;
      }),
      { seed: 1, numRuns: 1000 },
    );
  });
});
