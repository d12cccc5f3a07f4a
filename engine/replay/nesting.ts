/**
 * How deep JSON text nests, and how much is still open where it ends. Parsing takes a hundred times the text's size in
 * memory if it is all brackets, so the limit is checked first.
 */
export function nestingOf(text: string): { deepest: number; atEnd: number } {
  let [depth, deepest, inString] = [0, 0, false];
  for (let at = 0; at < text.length; at++) {
    const mark = text[at];
    if (mark === '"') inString = !inString;
    else if (inString) at += mark === '\\' ? 1 : 0;
    else if (mark === '[' || mark === '{') deepest = Math.max(deepest, ++depth);
    else if (mark === ']' || mark === '}') depth--;
  }
  return { deepest, atEnd: depth };
}
