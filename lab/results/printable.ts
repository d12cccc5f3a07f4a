/**
 * Shows control characters, so that a name or a message cannot move the cursor, colour the screen or fake a line.
 * It also shows those that XML cannot hold.
 */
export function printable(text: string): string {
  return String(text).replace(/[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069\ufffe\uffff]/gu, (control) =>
    control === '\t' ? '  ' : `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}
