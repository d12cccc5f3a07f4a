import open from 'open';
import { LabError } from '../error.ts';

/** Opens a page in the user's own browser, unless `BROWSER` is `none`. */
export async function showInBrowser(url: string): Promise<void> {
  if (process.env.BROWSER === 'none') return;
  await open(url).catch((error) => {
    throw new LabError(`No browser could be opened (${error.message}). Open ${url} yourself.`);
  });
}
