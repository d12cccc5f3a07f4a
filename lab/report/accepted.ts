import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { MAX_REPLAY_BYTES, type Replay } from '../../engine/replay/replay.ts';
import type { Baseline } from '../bench/baseline.ts';
import { git } from '../history/git.ts';
import type { Lab } from '../lab.ts';
import { readText } from '../project/files.ts';
import { outcomeChanges, outcomeText } from '../replay/outcome.ts';
import { figure, short } from '../results/words.ts';
import type { PictureRecord } from '../visual/baseline.ts';

export interface Acceptance {
  id: string;
  change: string;
}

/** What was written into replays/ and baselines/ since a commit. */
export interface Accepted {
  commit: string;
  outcomes: Acceptance[];
  timings: Acceptance[];
  pictures: Acceptance[];
}

/** Words the step from one version of a file to the next. There is no `before` for a new file. */
type Describe<Stored> = (after: Stored, before?: Stored) => string;

const outcome: Describe<Replay> = (after, before) => {
  if (!before) return `new: ${outcomeText(after.outcome) || 'it has no outcome'}`;
  const seed = before.seed === after.seed ? [] : [`seed ${before.seed} -> ${after.seed}`];
  const required = outcomeChanges(before.required ?? {}, after.required ?? {}).map((change) => `required ${change}`);
  const changes = [...outcomeChanges(before.outcome, after.outcome), ...required, ...seed];
  return changes.join(', ') || 'recorded again, with the same outcome';
};

const timing: Describe<Baseline> = (after, before) => {
  const { time, reason } = after;
  const counts = ({ counters, allocatedBytesPerStep: bytes }: Baseline): Record<string, string> =>
    Object.fromEntries(
      Object.entries({ ...counters, ...(bytes !== undefined && { bytes }) }).map(([name, n]) => [name, figure(n)]),
    );
  const ratio =
    typeof time === 'string'
      ? `time ${time}`
      : `time ${figure(time.ratio)}x that of ${short(time.commit)} (${time.interval.map(figure).join(' to ')})`;
  const changes = before ? outcomeChanges(counts(before), counts(after)) : [];
  return [before ? ratio : `new: ${ratio}`, ...changes, ...(reason ? [`reason: ${reason}`] : [])].join('; ');
};

const picture: Describe<PictureRecord> = (after, before) => {
  if (!before) return 'new';
  if (before.digest === after.digest) return 'the same picture, of another state';
  return before.checksum === after.checksum ? 'the drawing changed' : 'the simulation changed';
};

/** The texts that a file has had, at some commits and then now. Undefined means that it was absent. */
async function versionsOf(root: string, file: string, commits: string[]): Promise<(string | undefined)[]> {
  const texts: (string | undefined)[] = [];
  for (const commit of commits) texts.push(await git(root, ['show', `${commit}:./${file}`]));
  const path = join(root, file);
  texts.push(existsSync(path) ? readText(path, file, MAX_REPLAY_BYTES).trim() : undefined);
  const plain = texts.map((text) => text?.replaceAll('\r\n', '\n'));
  return plain.filter((text, index) => index === 0 || text !== plain[index - 1]);
}

function changesIn<Stored>(name: string, texts: (string | undefined)[], describe: Describe<Stored>): Acceptance[] {
  return texts.slice(1).map((text, index) => {
    try {
      const [after, before] = [text, texts[index]].map((json) => json && JSON.parse(json));
      return { id: (after ?? before).id ?? name, change: after ? describe(after, before) : 'removed' };
    } catch {
      return { id: name, change: 'changed, and one version cannot be read' };
    }
  });
}

export async function acceptedSince({ root, history }: Lab, ref: string): Promise<Accepted> {
  const named = await history.commitOf(ref);
  // What the other branch has accepted since the two parted is none of this one's doing.
  const commit = (await git(root, ['merge-base', named, 'HEAD'])) ?? named;
  const words = async (...args: string[]): Promise<string[]> =>
    ((await git(root, args)) ?? '').split(/[\0\n]/).filter(Boolean);

  async function within<Stored>(folder: string, describe: Describe<Stored>, eachCommit = false): Promise<Acceptance[]> {
    const files = [
      ...(await words('diff', '--name-only', '--no-renames', '--relative', '-z', commit, '--', folder)),
      ...(await words('ls-files', '--others', '--exclude-standard', '-z', '--', folder)),
    ];
    const found: Acceptance[] = [];
    for (const file of files.filter((name) => name.endsWith('.json')).sort()) {
      const later = eachCommit ? await words('rev-list', '--reverse', `${commit}..HEAD`, '--', file) : [];
      const name = file.slice(folder.length + 1).replace(/(\.replay)?\.json$/, '');
      found.push(...changesIn(name, await versionsOf(root, file, [commit, ...later]), describe));
    }
    return found;
  }

  return {
    commit,
    outcomes: await within('replays', outcome),
    // A baseline holds only its last ratio, so a second update would hide the slowdown that the first accepted.
    timings: await within('baselines/bench', timing, true),
    pictures: await within('baselines/visual', picture),
  };
}
