import { join } from 'node:path';
import { LabError } from '../error.ts';
import { DEEPEN } from '../history/history.ts';
import type { Lab } from '../lab.ts';
import { explainError } from '../load/explain-fault.ts';
import { writeWhole } from '../project/files.ts';
import type { Project } from '../project/project.ts';
import { NewerFormat } from '../project/versioned.ts';
import type { Found } from '../results/result.ts';
import { fileNameFor } from '../results/store.ts';
import { commandLine } from '../results/terminal.ts';
import { plural, short } from '../results/words.ts';
import { readShot, type Shot, stemOf, writeShot } from './baseline.ts';
import type { Camera } from './camera.ts';
import type { Capture } from './captures.ts';
import { type Comparison, comparePictures, pictureOf } from './compare.ts';

const placeOf = ({ browser, system }: Shot): string => `${browser} on ${system}`;
const isSameState = (a: Shot, b: Shot): boolean => a.checksum === b.checksum && a.step === b.step;
const factsOf = ({ step, checksum, png }: Shot): Partial<Found> => ({
  steps: step,
  checksum,
  evidence: { pictures: pictureOf(png) },
});

/** Says what differs between two pictures, and by their checksums, why. */
function explain(before: Shot, now: Shot, { differentPixels, resized, pictures }: Comparison): Omit<Found, 'status'> {
  const { box } = pictures;
  const amount = box
    ? `${plural(differentPixels, 'pixel')} ${differentPixels === 1 ? 'differs' : 'differ'}, within ${box.width}×${box.height} at (${box.x}, ${box.y})`
    : `the picture is ${resized}`;
  const facts = { ...factsOf(now), differentPixels, evidence: { pictures } };
  if (now.checksum === undefined) return { ...facts, message: `the screen changed: ${amount}` };
  const changed = isSameState(before, now) ? 'drawing' : 'simulation';
  const why =
    changed === 'drawing'
      ? `The state after step ${now.step} has the baseline's checksum, so the same world is drawn differently.`
      : before.step === now.step
        ? `The state after step ${now.step} has checksum ${now.checksum}, and the baseline's had ${before.checksum}.`
        : `The moment came in step ${now.step}, and the baseline's in step ${before.step}.`;
  return { ...facts, changed, message: `the ${changed} changed: ${amount}`, details: [why] };
}

/** Takes a capture again from the commit that accepted it, for a baseline from another browser or system. */
async function retake(
  lab: Lab,
  cameraOf: (project: Project) => Camera,
  capture: Capture,
  baseline: Shot,
): Promise<[Shot, string]> {
  const origin = `The baseline is from ${placeOf(baseline)}`;
  try {
    const change = await lab.history.lastChange(`${stemOf(capture)}.json`);
    if (change.kind === 'shallow') throw new LabError(`this is a shallow clone. ${DEEPEN}`);
    if (change.kind !== 'commit' || change.edited) throw new LabError('the baseline is not committed');
    const { project } = await lab.history.checkOut(change.commit);
    const shot = await cameraOf(project).take(capture);
    return [shot, `${origin}, so it was taken again here from commit ${short(change.commit)}.`];
  } catch (error) {
    const { message, details } = explainError(error);
    const advice = `To accept this machine's picture: ${commandLine('visual', capture.id, '--update')}`;
    throw new LabError([`${origin}, and cannot be taken again here: ${message}`, ...details, advice].join('\n'));
  }
}

export async function checkCapture(lab: Lab, cameraOf: (project: Project) => Camera, capture: Capture): Promise<Found> {
  const file = `${stemOf(capture)}.png`;
  let baseline = readShot(lab.root, stemOf(capture));
  const now = await cameraOf(lab.project).take(capture);
  const fail = (found: Omit<Found, 'status'>, ...notes: string[]): Found => {
    const left = `reports/captures/${fileNameFor(capture.id)}.png`;
    writeWhole(join(lab.root, left), now.png);
    const details = [...(found.details ?? []), ...notes, `Baseline: ${file}`, `Now:      ${left}`];
    return { status: 'failed', ...found, details, accept: commandLine('visual', capture.id, '--update') };
  };
  if (!baseline) return fail({ ...factsOf(now), message: 'it has no baseline' });

  const notes: string[] = [];
  let comparison = comparePictures(baseline.png, now.png, file);
  if (comparison.differentPixels > 0 && placeOf(baseline) !== placeOf(now)) {
    [baseline, notes[0]] = await retake(lab, cameraOf, capture, baseline);
    comparison = comparePictures(baseline.png, now.png, file);
  }
  if (comparison.differentPixels > 0) return fail(explain(baseline, now, comparison), ...notes);
  if (!isSameState(baseline, now)) notes.push('The state is not that of the baseline, though it looks the same.');
  const message = `matches its baseline${now.step === undefined ? '' : ` after step ${now.step}`}`;
  return { status: 'passed', message, details: notes, differentPixels: 0, ...factsOf(now) };
}

/** Writes a baseline, unless it already has this picture of this state. */
export async function updateCapture(lab: Lab, camera: Camera, capture: Capture): Promise<Found> {
  const stem = stemOf(capture);
  const now = await camera.take(capture);
  let found: Omit<Found, 'status'> = { ...factsOf(now), differentPixels: 0, message: 'it is new' };
  try {
    const baseline = readShot(lab.root, stem);
    const comparison = baseline && comparePictures(baseline.png, now.png, `${stem}.png`);
    if (baseline && comparison?.differentPixels) found = explain(baseline, now, comparison);
    else if (baseline && isSameState(baseline, now))
      return { status: 'passed', ...found, message: 'the baseline is unchanged' };
    else if (baseline) found.message = 'the same picture, of another state';
  } catch (error) {
    if (error instanceof NewerFormat || !(error instanceof LabError)) throw error;
    found.message = 'the last one could not be read';
  }
  writeShot(lab.root, stem, now);
  return { status: 'passed', ...found, message: `wrote ${stem}.png; ${found.message}` };
}
