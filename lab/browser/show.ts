import open from 'open';
import { LabError } from '../error.ts';

/** Opens a page in the user's own browser. */
export async function showInBrowser(url: string): Promise<void> {
  await open(url).catch((error) => {
    throw new LabError(`No browser could be opened (${error.message}). Open ${url} yourself.`);
  });
}
