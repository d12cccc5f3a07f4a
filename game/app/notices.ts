import { signal } from '@preact/signals';

export interface Notice {
  text: string;
  /** A list that the text introduces. */
  lines?: readonly string[];
  /** One that tells of lost or unsaved data, or that has a list, stays in the menus until it is dismissed. */
  lasting: boolean;
  /** Whether it was posted in the last few seconds. */
  fresh: boolean;
}

const FRESH_MS = 9000;
const MOST_NOTICES = 6;

/** Things that the player should know, in order, each once. */
export class Notices {
  readonly list = signal<Notice[]>([]);
  private readonly told = new Set<string>();

  post(text: string, lasting = false): void {
    if (lasting && this.told.has(text)) return;
    if (lasting) this.told.add(text);
    this.add({ text, lasting, fresh: true });
  }

  /** Takes the place of the last list. With no lines it only removes that. */
  postList(text: string, lines: readonly string[]): void {
    this.list.value = this.list.peek().filter((other) => !other.lines);
    if (lines.length > 0) this.add({ text, lines, lasting: true, fresh: true });
  }

  /** Runs something that reads the player's data, and posts what it throws in place of crashing. */
  async guard(attempt: () => void | Promise<void>): Promise<void> {
    try {
      await attempt();
    } catch (error) {
      this.post(error instanceof Error ? error.message : String(error));
    }
  }

  dismiss(notice: Notice): void {
    this.list.value = this.list.peek().filter((other) => other !== notice);
  }

  private add(notice: Notice): void {
    const all = [...this.list.peek().filter((other) => other.text !== notice.text), notice];
    // A lasting notice is posted only once, so newer ones never push it out.
    this.list.value = all.filter((other, index) => other.lasting || index >= all.length - MOST_NOTICES);
    setTimeout(() => {
      const aged = notice.lasting ? { ...notice, fresh: false } : [];
      this.list.value = this.list.peek().flatMap((other) => (other === notice ? aged : other));
    }, FRESH_MS);
  }
}
