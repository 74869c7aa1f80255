import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';

export const SITE = new URL('../../build/web/', import.meta.url);

export interface Host {
  address: string;
  close(): void;
}

const TYPES: Record<string, string | undefined> = {
  'index.html': 'text/html',
  'service-worker.js': 'text/javascript',
  'manifest.webmanifest': 'application/manifest+json',
  'icon-192.png': 'image/png',
  'icon-512.png': 'image/png',
};

/** A static host with the built files in a folder, as `change` gives them. */
export async function host(change = (_: string, content: Buffer): Buffer | string => content): Promise<Host> {
  const server = createServer((request, response) => {
    const name = request.url?.replace(/^\/minpaint\/$/, '/minpaint/index.html').replace('/minpaint/', '') ?? '';
    const type = request.method === 'GET' ? TYPES[name] : undefined;
    if (type) response.setHeader('content-type', type).end(change(name, readFileSync(new URL(name, SITE))));
    else response.writeHead(404).end();
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  return {
    address: `http://localhost:${(server.address() as AddressInfo).port}/minpaint/`,
    close: () => server.close().closeAllConnections(),
  };
}
