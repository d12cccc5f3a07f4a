import { cpSync, existsSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { globSync } from 'tinyglobby';
import { pathFrom } from '../project/files.ts';
import type { Result } from '../results/result.ts';
import { resultFile, type StoredShard } from '../results/store.ts';
import { commandLine } from '../results/terminal.ts';
import { plural, short } from '../results/words.ts';
import { readResult, readShard, reportFailure, resultFiles } from './stored.ts';

type Shard = Omit<StoredShard, 'version'>;

const MAX_NAMED = 20;

/** The reports folders at or below a folder, which may be one, or a project, or a download of several. */
function reportsIn(folder: string): string[] {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) return [];
  const options = { cwd: folder, ignore: ['**/node_modules'], deep: 5 };
  const above = (pattern: string, levels: string): string[] =>
    globSync(pattern, options).map((file) => resolve(folder, dirname(file), levels));
  return [...new Set([...above('**/shards/*.json', '..'), ...above('**/results/*/*.json', '../..')])].sort();
}

/** What keeps the shards of one command from being a whole run. */
function gapsIn(shards: Shard[], results: Map<string, Result>): Result[] {
  const [{ command, count }] = shards;
  const failure = (part: string, message: string, more?: Partial<Result>): Result =>
    reportFailure(`${command} ${part}`, message, more);
  const gaps: Result[] = [];
  for (let index = 1; index <= count && gaps.length < MAX_NAMED; index++) {
    const part = `--shard ${index}/${count}`;
    const reproduce = commandLine(...`${command} ${part}`.split(' '));
    const shard = shards.find((candidate) => candidate.index === index);
    const lost = shard?.files.filter((file) => !results.has(file)) ?? [];
    if (!shard)
      gaps.push(failure(part, `shard ${index}/${count} is missing, so its checks were not made`, { reproduce }));
    else if (lost.length > 0)
      gaps.push(failure(part, `the shard lacks ${plural(lost.length, 'result')}`, { details: lost, reproduce }));
  }
  const commits = [...new Set(shards.map(({ commit }) => (commit ? short(commit) : 'none')))];
  if (commits.length > 1)
    gaps.push(failure(`in ${count} shards`, `the shards ran on different commits: ${commits.join(', ')}`));
  return gaps;
}

/** Joins the results of some folders. `faults` says where they fall short of whole runs. */
export function merge(root: string, cwd: string, folders: readonly string[]): { results: Result[]; faults: Result[] } {
  const results = new Map<string, Result>();
  const runs = new Map<string, Shard[]>();
  const faults: Result[] = [];

  function takeResults(reports: string): void {
    for (const file of resultFiles(reports)) {
      const result = readResult(join(reports, file), pathFrom(cwd, join(reports, file)));
      const other = results.get(resultFile(result));
      if (result.unchecked) faults.push(result);
      else if (!other || other.at < result.at) results.set(resultFile(result), result);
    }
    for (const left of ['replays', 'captures']) {
      const [from, to] = [join(reports, left), join(root, 'reports', left)];
      if (from !== to && existsSync(from)) cpSync(from, to, { recursive: true });
    }
  }

  function takeShard(path: string): void {
    try {
      const shard = readShard(path, pathFrom(cwd, path));
      const run = `${shard.count} ${shard.command}`;
      runs.set(run, [...(runs.get(run) ?? []), shard]);
    } catch (error) {
      faults.push(reportFailure(pathFrom(cwd, path), (error as Error).message, { unchecked: true }));
    }
  }

  for (const folder of folders) {
    const found = reportsIn(resolve(cwd, folder));
    const lack = existsSync(resolve(cwd, folder)) ? 'holds no results' : 'does not exist';
    if (found.length === 0) faults.push(reportFailure(folder, `${folder} ${lack}`, { unchecked: true }));
    for (const reports of found) {
      takeResults(reports);
      for (const path of globSync('shards/*.json', { cwd: reports, absolute: true })) takeShard(path);
    }
  }
  faults.push(...[...runs.values()].flatMap((shards) => gapsIn(shards, results)));
  return { results: [...results.keys()].sort().map((file) => results.get(file) as Result), faults };
}
