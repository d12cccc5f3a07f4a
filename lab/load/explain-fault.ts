import { SourceMap } from 'node:module';
import { dirname, resolve } from 'node:path';
import { pathFrom } from '../project/files.ts';
import type { Finding } from '../results/result.ts';
import { valueText } from '../results/words.ts';
import { type Fault, faultOf, NO_NAN } from '../run/fault.ts';
import type { Stop } from '../run/play.ts';
import { globFor, globLiteral } from '../state/glob.ts';
import { BUNDLE_SUFFIX, type Manifest, manifestOf, readCached, stampOf } from './bundle.ts';
import { packageFile } from './package.ts';

/** A failure in words, ready to be part of a result. */
export type Explained = Pick<Finding, 'message' | 'unchecked'> & { details: string[] };

interface Place {
  name?: string;
  source: string;
  position: string;
  manifest: Manifest;
}

const MAX_FRAMES = 8;
const MAX_LINES = 60;
const BROWSER_GLOBALS =
  /^(window|self|document|navigator|location|screen|(local|session)Storage|indexedDB|devicePixelRatio|(request|cancel)AnimationFrame|addEventListener|matchMedia|Image\w*|Audio\w*|HTML\w+|WebGL\w+|\w*Canvas\w*|Path2D|DOM\w+|XMLHttpRequest|Worker|\w+Observer) is not defined/;

const maps = new Map<string, SourceMap>();

function placeOf(frame: string): Place[] {
  const [, name, file, line, column] = /^\s*at (?:async )?(?:(.*?) \()?(.*):(\d+):(\d+)\)?$/.exec(frame) ?? [];
  const manifest = file?.endsWith(BUNDLE_SUFFIX) ? manifestOf(file) : undefined;
  if (!manifest) return [];
  const script = manifest.scripts.findLast((placed) => placed.line <= Number(line));
  if (script) {
    const position = `${Number(line) - script.line + 1}:${column}`;
    return [{ name: name?.includes('__labScript') ? undefined : name, source: script.source, position, manifest }];
  }
  // A new comment moves the sources' lines, and leaves the bundle and its digest as they were.
  const key = `${file} ${stampOf(`${file}.map`)}`;
  const map = maps.get(key) ?? new SourceMap(readCached(`${file}.map`) ?? ({ sources: [], mappings: '' } as never));
  maps.set(key, map);
  const entry = map.findEntry(Number(line) - 1, Number(column) - 1);
  if (!('originalSource' in entry) || !entry.originalSource) return [];
  const position = `${entry.originalLine + 1}:${entry.originalColumn + 1}`;
  return [{ name, source: resolve(dirname(file), entry.originalSource), position, manifest }];
}

function importChain({ source, manifest: { root, importers } }: Place): string {
  const chain = [source];
  while (importers[chain[0]]) chain.unshift(importers[chain[0]]);
  return chain.map((file) => pathFrom(root, file)).join(' -> ');
}

/** Words what was thrown, with a stack that points at the project's sources. */
function explainFault({ name, message, stack = '', step }: Fault): Explained {
  const [first, ...rest] = message.split('\n').slice(0, MAX_LINES);
  if (name === 'LabError' || name === 'ReplayError') return { message: first, details: rest, unchecked: true };
  // Its first line only counts the problems.
  if (name === 'ContentError')
    return { message: [first, rest[0]?.trim()].join(' '), details: rest.slice(1), unchecked: true };
  if (name === 'Halt') return { message: first, details: rest };

  const isOurs = ({ source }: Place): boolean =>
    /^(lab\/(?!games)|engine\/replay|dist)/.test(pathFrom(packageFile(''), source));
  const all = stack.split('\n').flatMap(placeOf);
  const places = all.every(isOurs) ? all : all.filter((place) => !isOurs(place));
  const frames = places.slice(0, MAX_FRAMES).map(({ name: caller, source, position, manifest }) => {
    const at = `${pathFrom(manifest.root, source)}:${position}`;
    return caller ? `at ${caller} (${at})` : `at ${at}`;
  });
  if (name === 'ReferenceError' && BROWSER_GLOBALS.test(message) && places[0]) {
    const advice = "The lab runs without a page. Import the game's rules alone, or use the global only when drawing.";
    const chain = `imported by ${importChain(places[0])}`;
    return {
      message: `${message}: it exists only in a browser (${chain})`,
      details: [...frames, advice],
      unchecked: true,
    };
  }
  return { message: `threw${step ? ` in step ${step}` : ''}: ${name}: ${first}`, details: [...rest, ...frames] };
}

export function explainError(error: unknown): Explained {
  return explainFault(faultOf(error));
}

/** Words why a run stopped early. */
export function explainStop({ step, fault, invariant, nan }: Stop): Explained & Pick<Finding, 'invariant' | 'steps'> {
  if (fault) return { ...explainFault(fault), steps: step };
  const notANumber = nan === undefined ? [] : [`${valueText(nan || 'the state')} is NaN after step ${step}`];
  if (invariant !== NO_NAN)
    return { message: `broke an invariant in step ${step}: ${invariant}`, details: notANumber, invariant, steps: step };
  const details = nan ? [`If that is meant, add ${globLiteral(globFor(nan))} to the adapter's \`ignore\`.`] : [];
  return { message: notANumber[0], details, invariant, steps: step };
}
