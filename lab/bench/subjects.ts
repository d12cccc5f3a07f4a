import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { LabError } from '../error.ts';
import type { Lab } from '../lab.ts';
import type { Entry } from '../project/catalogue.ts';
import type { Project } from '../project/project.ts';
import { type Selection, select } from '../project/select.ts';
import { loadReplay, type ReplayFile, selectReplays, suiteReplays } from '../replay/files.ts';
import { runScenario } from '../scenario/verb.ts';
import { globPattern } from '../state/glob.ts';
import { baselineFile } from './baseline.ts';
import { replayWorkload, type Workload } from './workload.ts';

/** Something to time: a declared benchmark, a scenario or a replay. */
export type BenchSubject = Entry | (ReplayFile & { kind: 'replay'; bodies?: undefined });

const asSubject = (replay: ReplayFile): BenchSubject => ({ ...replay, kind: 'replay' });

/**
 * With no selector: the benchmarks, whatever else has a baseline, and the replays of games that declare no benchmark.
 * An id that a benchmark shares with a scenario means the benchmark.
 */
export async function selectSubjects(lab: Lab, { selectors = [], all, game }: Selection): Promise<BenchSubject[]> {
  const { entries } = await lab.catalogue();
  const declared = entries.filter(({ kind }) => kind === 'bench');
  const others = [...suiteReplays(lab.root).map(asSubject), ...entries].filter(
    ({ id }) => !declared.some((entry) => entry.id === id),
  );
  const known = [...declared, ...others];
  if (selectors.length === 0 || all) {
    const standsIn = (subject: BenchSubject): boolean =>
      subject.kind === 'replay' && !declared.some((entry) => entry.game === subject.game);
    const usual = others.filter((subject) => standsIn(subject) || existsSync(join(lab.root, baselineFile(subject.id))));
    return select([...declared, ...usual], { all: true, game }, 'benchmark or replay');
  }
  const isFile = (word: string): boolean =>
    word.endsWith('.json') && !known.some(({ id }) => globPattern(word).test(id));
  const [files, ids] = [selectors.filter(isFile), selectors.filter((word) => !isFile(word))];
  return [
    ...(ids.length > 0 ? select(known, { selectors: ids, game }, 'benchmark, replay or scenario') : []),
    ...(files.length > 0 ? selectReplays(lab, { selectors: files }).map(asSubject) : []),
  ];
}

/** The work of a subject for a project's code. A benchmark is as that project declares it; any other input is today's. */
export async function workloadOf(lab: Lab, project: Project, subject: BenchSubject, bodies = 0): Promise<Workload> {
  if (subject.kind !== 'bench') {
    const replay =
      subject.kind === 'replay'
        ? loadReplay(lab.project, subject.file, subject.game)
        : (await runScenario(lab, subject)).replay;
    return replayWorkload(await project.gameBundle(replay.game), replay);
  }
  const { entries, problems } = await lab.catalogue(project);
  const entry = entries.find(({ kind, id }) => kind === 'bench' && id === subject.id);
  if (!entry) throw new LabError(problems[0]?.message ?? `it has no benchmark ${subject.id}`);
  return lab.pool.run('planBenchmark', {
    bundle: await project.gameBundle(entry.game, [entry.file]),
    id: entry.id,
    bodies,
  });
}
