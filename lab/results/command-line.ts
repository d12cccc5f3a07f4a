function quoted(word: string): string {
  if (/^[\p{L}\p{N}_.:/@=+-]+$/u.test(word)) return word;
  return process.platform === 'win32' ? `"${word.replaceAll('"', '""')}"` : `'${word.replaceAll("'", "'\\''")}'`;
}

/** A command for the user to type, in the way that they called this one. */
export function commandLine(...words: (string | number | false | undefined)[]): string {
  const { npm_lifecycle_event: script } = process.env;
  const program = script === 'lab' ? 'npm run -s lab --' : script === 'npx' ? 'npx --no lab' : 'lab';
  const given = words.filter((word) => word !== false && word !== undefined);
  return [program, ...given.map((word) => quoted(String(word)))].join(' ');
}
