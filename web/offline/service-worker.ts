// Serves the page from the device, and takes what the share sheet sends. A browser installs it anew whenever its
// bytes change, which `BUILD` makes them do with the page's.
import { keepShared } from './shared.js';

declare const self: ServiceWorkerGlobalScope;
declare const BUILD: string;
declare const FILES: string[];

const { scope } = self.registration;
const PREFIX = `minpaint ${scope} `;
const CACHE = PREFIX + BUILD;

async function keepFiles(): Promise<void> {
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map((file) => new Request(file, { cache: 'no-cache' })));
  await self.skipWaiting();
}

async function takeOver(): Promise<void> {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function takeShare(request: Request): Promise<Response> {
  const form = await request.formData();
  const isSent = (value: File | string | null) => (value instanceof File ? value.size > 0 : Boolean(value));
  const source = ['file', 'url', 'text'].map((name) => form.get(name)).find(isSent);
  if (source) await keepShared(source);
  return Response.redirect(scope, 303);
}

self.addEventListener('install', (event) => event.waitUntil(keepFiles()));
self.addEventListener('activate', (event) => event.waitUntil(takeOver()));
self.addEventListener('fetch', (event) => {
  const { request } = event;
  const address = request.url.replace(/(index\.html)?([?#].*)?$/, '');
  if (request.method === 'POST' && address === `${scope}share`) event.respondWith(takeShare(request));
  if (request.method === 'GET') event.respondWith(caches.match(address, { cacheName: CACHE }).then((kept) => kept ?? fetch(request)));
});
