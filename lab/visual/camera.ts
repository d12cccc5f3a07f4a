import { existsSync, readFileSync } from 'node:fs';
import { release } from 'node:os';
import type { Tape } from '../browser/page/driver.ts';
import type { Studio } from '../browser/studio.ts';
import { LabError } from '../error.ts';
import type { Lab } from '../lab.ts';
import type { Project } from '../project/project.ts';
import { JobError } from '../run/fault.ts';
import { DEFAULT_SEED } from '../run/players.ts';
import type { ScenarioRun } from '../scenario/task.ts';
import { failureOf, runScenario } from '../scenario/verb.ts';
import type { Shot } from './baseline.ts';
import type { Capture } from './captures.ts';

/** Fonts are shaped by the system's libraries, which differ between the releases of Linux too. */
function thisSystem(): string {
  const facts = existsSync('/etc/os-release') ? readFileSync('/etc/os-release', 'utf8') : '';
  const names = ['ID', 'VERSION_ID'].flatMap((key) => new RegExp(`^${key}="?([^"\n]*)`, 'm').exec(facts)?.[1] ?? []);
  return [process.platform, ...(facts ? names : [release().split('.')[0]]), process.arch].join(' ');
}

/** What a page must do to reach a capture. */
export interface Pose {
  tape: Tape;
  screen?: string;
}

/** Takes the captures of one commit. Scenarios are played in Node, and the page is given their input. */
export class Camera {
  private readonly lab: Lab;
  private readonly studio: Studio;
  private readonly project: Project;
  private readonly plays = new Map<string, Promise<ScenarioRun>>();

  constructor(lab: Lab, studio: Studio, project = lab.project) {
    this.lab = lab;
    this.studio = studio;
    this.project = project;
  }

  async pose({ name, scenario }: Capture): Promise<Pose> {
    if (!scenario) return { tape: { seed: DEFAULT_SEED, inputs: [], still: true }, screen: name };
    if (!this.plays.has(scenario.id)) this.plays.set(scenario.id, this.play(scenario.id));
    const played = await (this.plays.get(scenario.id) as Promise<ScenarioRun>);
    const { seed, setup, inputs } = played.replay;
    const step = played.captures[name];
    if (step <= inputs.length)
      return { tape: { seed, setup, inputs: inputs.slice(0, step), still: true }, screen: played.screens[name] };
    const failure = failureOf({ ...played, missedCaptures: [] });
    const cause = failure ? `, because the scenario fails: ${failure.message}` : ` in ${inputs.length} steps`;
    throw new JobError({
      name: 'Halt',
      message: [`its moment never came${cause}`, ...(failure?.details ?? [])].join('\n'),
    });
  }

  /** Each capture has a run to itself, so that none depends on which others are taken. */
  async take(capture: Capture): Promise<Shot> {
    const { id, game, scenario } = capture;
    const tab = await this.studio.warmTab(this.project, game);
    const { tape, screen = null } = await this.pose(capture);
    const step = tape.inputs.length;
    await tab.open(tape);
    await tab.advance(step);
    const checksum = await tab.call('draw', screen);
    const png = await tab.screenshot();
    return {
      id,
      png,
      ...(scenario && { step, checksum }),
      browser: await this.studio.browser.version(),
      system: thisSystem(),
    };
  }

  private async play(id: string): Promise<ScenarioRun> {
    const { lab, project } = this;
    const entries = (await lab.catalogue(project)).entries.filter(({ captures }) => captures.length > 0);
    const entry = entries.find((candidate) => candidate.id === id);
    if (!entry) throw new LabError(`it has no scenario ${id} with a capture`);
    return runScenario({ pool: lab.pool, project }, entry, entries);
  }
}
