import { once } from 'node:events';
import { existsSync, realpathSync } from 'node:fs';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join, sep } from 'node:path';
import sirv from 'sirv';

export interface Served {
  /** Tried in order. */
  folders?: string[];
  /** Texts by their paths, which go before the folders. */
  documents?: Record<string, { type: string; text: string }>;
  headers?: Record<string, string>;
}

export interface Server {
  origin: string;
  port: number;
  /** The file that was sent for each path so far. */
  sent: ReadonlyMap<string, string>;
  close(): void;
}

/** They give a page shared memory, and a clock that is exact to 5 µs. */
export const ISOLATED = {
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'credentialless',
};

/** Whether a path stays within a folder, or its packages, also after any link. Hidden files never do. */
function holds(folder: string, path: string): boolean {
  if (/[\\/]\./.test(path) || !existsSync(join(folder, path))) return false;
  const file = realpathSync(join(folder, path));
  return [folder, join(folder, 'node_modules')].some(
    (top) => existsSync(top) && file.startsWith(realpathSync(top) + sep),
  );
}

/** Serves this machine alone, on a free port. */
export async function serve({ folders = [], documents = {}, headers = {} }: Served): Promise<Server> {
  const senders = folders.map((folder) => ({ folder, send: sirv(folder, { dev: true, etag: true, extensions: [] }) }));
  const sent = new Map<string, string>();

  function answer(request: IncomingMessage, response: ServerResponse): unknown {
    // A web site can point its own name at this machine, and then sends that name.
    if (request.headers.host !== host) return response.writeHead(403).end();
    const path = decodeURI((request.url ?? '').split('?')[0]);
    response.setHeaders(new Map(Object.entries(headers)));
    if (Object.hasOwn(documents, path))
      return response.writeHead(200, { 'Content-Type': documents[path].type }).end(documents[path].text);
    const sender = senders.find(({ folder }) => holds(folder, path));
    if (!sender) return response.writeHead(404).end();
    sent.set(path, join(sender.folder, path));
    return sender.send(request, response);
  }

  const server = createServer((request, response) => {
    try {
      answer(request, response);
    } catch {
      response.destroy();
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { address, port } = server.address() as AddressInfo;
  const host = `${address}:${port}`;
  return { origin: `http://${host}`, port, sent, close: () => server.close().closeAllConnections() };
}
