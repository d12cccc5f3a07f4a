import { globSync } from 'tinyglobby';
import { withStudio } from '../browser/studio.ts';
import { LabError } from '../error.ts';
import type { Lab } from '../lab.ts';
import type { Project } from '../project/project.ts';
import { type Selection, select } from '../project/select.ts';
import type { Finding, Found } from '../results/result.ts';
import { commandLine } from '../results/terminal.ts';
import { PICTURES_FOLDER, removeShot, stemOf } from './baseline.ts';
import { Camera } from './camera.ts';
import { type Capture, declaredCaptures } from './captures.ts';
import { checkCapture, updateCapture } from './check.ts';

interface VisualArgs extends Selection {
  update?: boolean;
}

/** Some systems do not tell the case of a file's name. */
const keyOf = (stem: string): string => stem.normalize().toLowerCase();

function refuseClashes(captures: readonly Capture[]): void {
  const owners = new Map<string, string>();
  for (const capture of captures) {
    const owner = owners.get(keyOf(stemOf(capture)));
    if (owner) throw new LabError(`${owner} and ${capture.id} would share ${stemOf(capture)}.png. Rename one.`);
    owners.set(keyOf(stemOf(capture)), capture.id);
  }
}

/** The baselines that no capture has. */
function unusedStems({ root }: Lab, captures: readonly Capture[], game = '*'): string[] {
  const used = new Set(captures.map(stemOf).map(keyOf));
  const files = globSync(`${PICTURES_FOLDER}/${game}/*.{png,json}`, { cwd: root });
  return [...new Set(files.map((file) => file.replace(/\.\w+$/, '')))].filter((stem) => !used.has(keyOf(stem))).sort();
}

/** A failure for each unused baseline, or with `update`, its removal. */
function sweep(lab: Lab, stems: readonly string[], update = false): Finding[] {
  return lab.shard(stems.map((stem) => ({ stem, id: `${stem}.png` }))).map(({ stem, id }): Finding => {
    const accept = commandLine('visual', '--all', '--update');
    if (!update) return { id, status: 'failed', message: 'no capture has this baseline', accept };
    removeShot(lab.root, stem);
    return { id, status: 'passed', message: 'removed, because no capture has it' };
  });
}

function takeAll(lab: Lab, captures: readonly Capture[], { update }: VisualArgs): Promise<Finding[]> {
  return withStudio(lab, async (studio) => {
    const today = new Camera(lab, studio);
    const cameras = new Map([[lab.project, today]]);
    const cameraOf = (project: Project): Camera => {
      if (!cameras.has(project)) cameras.set(project, new Camera(lab, studio, project));
      return cameras.get(project) as Camera;
    };
    // The workers play the scenarios while the browser takes one picture after another.
    const posing = Promise.allSettled(captures.map((capture) => today.pose(capture)));
    const findings: Finding[] = [];
    for (const capture of captures) {
      const { id, game, file } = capture;
      lab.progress(`${findings.length} of ${captures.length} done`);
      const make = (): Promise<Found> =>
        update ? updateCapture(lab, today, capture) : checkCapture(lab, cameraOf, capture);
      findings.push(await lab.check({ id, game, file, reproduce: commandLine('visual', id) }, make));
    }
    await posing;
    return findings;
  });
}

export default async function visual(lab: Lab, args: VisualArgs): Promise<Finding[]> {
  const { captures, problems: adapters } = await declaredCaptures(lab, args.game);
  const problems = [...(await lab.catalogue()).problems, ...adapters];
  refuseClashes(captures);
  // A file that cannot be read may be the one that declares a baseline's capture.
  const unused = args.all && problems.length === 0 ? unusedStems(lab, captures, args.game) : [];
  const others = (): Finding[] => [...sweep(lab, unused, args.update), ...lab.shard(problems)];
  if (captures.length === 0 && unused.length + problems.length > 0) return others();
  // The id of a scenario or a game stands for all of its captures.
  const selectors = args.selectors?.map((word) =>
    captures.some(({ id }) => id.startsWith(`${word}@`)) ? `${word}@*` : word,
  );
  const ours = lab.shard(select(captures, { ...args, selectors }, 'capture'));
  return [...(ours.length > 0 ? await takeAll(lab, ours, args) : []), ...others()];
}
