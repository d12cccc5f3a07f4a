import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { showInBrowser } from '../browser/show.ts';
import { LabError } from '../error.ts';
import type { Lab } from '../lab.ts';
import { pathFrom, writeWhole } from '../project/files.ts';
import type { Result } from '../results/result.ts';
import { storeResults } from '../results/store.ts';
import { acceptedSince } from './accepted.ts';
import { REPORT_FILE, writeReport } from './html.ts';
import { junitText } from './junit.ts';
import { markdownText } from './markdown.ts';
import { merge } from './merge.ts';
import { readResult, resultFiles } from './stored.ts';

interface ReportArgs {
  game?: string;
  open?: boolean;
  merge?: string[];
  junit?: string;
  markdown?: string;
  against?: string;
}

function gather({ root, cwd }: Lab, folders: string[] | undefined): Result[] {
  const reports = join(root, 'reports');
  if (!folders) return resultFiles(reports).map((file) => readResult(join(reports, file), `reports/${file}`));
  const { results, faults } = merge(root, cwd, folders);
  storeResults(root, results);
  return [...results, ...faults];
}

/** Its results are those that it reports, so a merge passes or fails as one whole run would. */
export default async function report(lab: Lab, args: ReportArgs): Promise<Result[]> {
  const { root, cwd } = lab;
  if (args.against !== undefined && args.markdown === undefined) throw new LabError('--against goes with --markdown.');
  const accepted = args.against === undefined ? undefined : await acceptedSince(lab, args.against);
  const results = gather(lab, args.merge).filter(({ game }) => !args.game || !game || game === args.game);
  // A summary of what was accepted needs no results.
  if (results.length === 0 && !accepted) throw new LabError('There are no results to report. Run a check first.');

  await writeReport(root, results);
  if (args.junit !== undefined) writeWhole(resolve(cwd, args.junit), junitText(results));
  if (args.markdown !== undefined) writeWhole(resolve(cwd, args.markdown), markdownText(results, accepted));
  const page = join(root, REPORT_FILE);
  lab.notify(`Wrote ${[pathFrom(cwd, page), args.junit, args.markdown].filter(Boolean).join(', ')}`);
  if (args.open) await showInBrowser(pathToFileURL(page).href);
  return results;
}
