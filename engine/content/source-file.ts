import { findNodeAtLocation, parse, parseTree, printParseErrorCode, visit } from 'jsonc-parser';
import type { Path, Problem } from './problem.ts';

export const MAX_FILE_CHARACTERS = 4_000_000;
export const MAX_NESTING = 64;

const LENIENT = { allowTrailingComma: true };

/** The text of one content file. It may have comments and trailing commas, and can say where a value stands. */
export class SourceFile {
  readonly name: string;
  private readonly text: string;

  constructor(name: string, text: string) {
    this.name = name;
    this.text = text.replace(/^\uFEFF/, '');
  }

  /** The file's value, or undefined after adding to `problems` why it has none. */
  read(problems: Problem[]): unknown {
    const fault = this.firstFault();
    if (fault) problems.push(fault);
    return fault ? undefined : parse(this.text, [], LENIENT);
  }

  /** A problem at a value, or at its nearest enclosing value if it is missing. */
  problemAt(path: Path, message: string, id?: string): Problem {
    const tree = parseTree(this.text, [], LENIENT);
    let offset: number | undefined;
    for (let depth = path.length; tree && offset === undefined; depth--) {
      offset = findNodeAtLocation(tree, path.slice(0, depth))?.offset;
    }
    return { ...this.problemAtOffset(offset ?? 0, message), path: path.join('.'), id };
  }

  private problemAtOffset(offset: number, message: string): Problem {
    const lines = this.text.slice(0, offset).split(/\r\n|\r|\n/);
    return { file: this.name, line: lines.length, column: lines[lines.length - 1].length + 1, path: '', message };
  }

  private firstFault(): Problem | undefined {
    if (this.text.length > MAX_FILE_CHARACTERS) {
      return this.problemAtOffset(0, `The file is longer than the limit of ${MAX_FILE_CHARACTERS} characters.`);
    }
    if (this.text.trim() === '') return this.problemAtOffset(0, 'The file is empty.');
    let fault: Problem | undefined;
    const stop = (offset: number, message: string): never => {
      fault = this.problemAtOffset(offset, message);
      throw fault;
    };
    const open: Set<string>[] = [];
    const begin = (offset: number): void => {
      if (open.push(new Set()) > MAX_NESTING) stop(offset, `Values nest deeper than the limit of ${MAX_NESTING}.`);
    };
    const end = (): void => void open.pop();
    const onObjectProperty = (key: string, offset: number): void => {
      const keys = open[open.length - 1];
      if (keys.has(key)) stop(offset, `"${key}" is given twice in one object.`);
      keys.add(key);
    };
    const onError = (code: Parameters<typeof printParseErrorCode>[0], offset: number): void => {
      const cause = printParseErrorCode(code).replace(/\B[A-Z]/g, ' $&');
      stop(offset, `This is not valid JSON: ${cause.toLowerCase()}.`);
    };
    const nesting = { onObjectBegin: begin, onArrayBegin: begin, onObjectEnd: end, onArrayEnd: end };
    try {
      visit(this.text, { ...nesting, onObjectProperty, onError }, LENIENT);
    } catch (error) {
      if (error !== fault) throw error;
    }
    return fault;
  }
}
