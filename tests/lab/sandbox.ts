import { execFileSync, spawn } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';
import { runLab } from '../../lab/cli/main.ts';
import { temporaryFolder } from '../../lab/project/temporary.ts';
import { ROOT } from '../root.ts';

export const PONG = join(import.meta.dirname, 'pong');

/** A project in a temporary folder, with spaces and accents in its path. It is removed when the test ends. */
export class Sandbox {
  readonly root = temporaryFolder('lab tëst ');

  /** Copies a folder, then writes files over it. */
  constructor(files: Record<string, string | Uint8Array> = {}, from: string | null = PONG) {
    onTestFinished(() => rmSync(this.root, { recursive: true, force: true, maxRetries: 5 }));
    if (from) cpSync(from, this.root, { recursive: true });
    for (const [file, data] of Object.entries(files)) this.write(file, data);
  }

  path(file: string) {
    return join(this.root, file);
  }

  read(file: string) {
    return readFileSync(this.path(file), 'utf8');
  }

  write(file: string, data: string | Uint8Array) {
    mkdirSync(dirname(this.path(file)), { recursive: true });
    writeFileSync(this.path(file), data);
  }

  edit(file: string, from: string, to: string) {
    const text = this.read(file);
    if (!text.includes(from)) throw new Error(`${file} does not contain: ${from}`);
    this.write(
      file,
      text.replace(from, () => to),
    );
  }

  /** The results of a verb, as the report gets them. */
  stored(verb: string) {
    const folder = `reports/results/${verb}`;
    return readdirSync(this.path(folder)).map((name) => JSON.parse(this.read(`${folder}/${name}`)).result);
  }

  git(...args: string[]) {
    const identity = ['-c', 'user.name=Test', '-c', 'user.email=test@example.invalid', '-c', 'commit.gpgsign=false'];
    return execFileSync('git', [...identity, ...args], { cwd: this.root, encoding: 'utf8', stdio: 'pipe' }).trim();
  }

  commit() {
    if (!existsSync(this.path('.gitignore'))) this.write('.gitignore', 'node_modules\nreports\n');
    this.git('init', '-q');
    this.git('add', '-A');
    this.git('commit', '-q', '--allow-empty', '-m', 'A commit');
  }

  /** Runs the lab in this process, and gives what a terminal would show. */
  async text(command: string | string[], cwd = '.') {
    const [out, err] = [[], []];
    const code = await runLab(typeof command === 'string' ? command.split(' ') : command, {
      cwd: this.path(cwd),
      out: (text) => out.push(text),
      err: (text) => err.push(text),
    });
    return { code, out: out.join(''), err: err.join('') };
  }

  /** Runs it with `--json`. `first` is the first result. */
  async lab(command: string | string[], cwd = '.') {
    const { code, out } = await this.text(
      [...(typeof command === 'string' ? command.split(' ') : command), '--json'],
      cwd,
    );
    const document = JSON.parse(out);
    return { code, ...document, first: document.results[0] };
  }

  /** Starts the lab as a process of its own. */
  start(command: string, cwd = '.') {
    const words = ['--import', import.meta.resolve('tsx'), join(ROOT, 'lab', 'bin.ts'), ...command.split(' ')];
    const child = spawn(process.execPath, words, { cwd: this.path(cwd) });
    const printed = { out: '', err: '' };
    for (const name of ['out', 'err'] as const) {
      child[`std${name}`].on('data', (text) => {
        printed[name] += text;
      });
    }
    const ended = new Promise<{ code: number | null } & typeof printed>((resolve) => {
      child.on('close', (code) => resolve({ code, ...printed }));
    });
    return { child, printed, ended };
  }
}

/** A project with one game, `toy`, whose step is this code over `state`, `input` and whatever `top` declares. */
export function toy(step: string, { top = '', adapter = '', state = '{ n: 0 }', config = '', files = {} } = {}) {
  const game = `${top}
export default {
  stepsPerSecond: 60,
  async create({ seed, setup }) {
    const state = ${state};
    return { state: () => state, step(input) { ${step} } };
  },
  randomInput: (random) => Math.floor(random() * 10),
  ${adapter}
};`;
  const settings = `export default { games: { toy: './toy.ts' }, ${config} };`;
  return new Sandbox({ 'lab.config.ts': settings, 'toy.ts': game, ...files }, null);
}
