// On a static host, the files beside the page let it be installed and work offline. A file on a disk needs none.
import { isLoading } from './sources/loading.js';

function link(rel: string, href: string): void {
  document.head.append(Object.assign(document.createElement('link'), { rel, href }));
}

export async function install(): Promise<void> {
  if (!location.protocol.startsWith('http') || !('serviceWorker' in navigator)) return;
  link('manifest', 'manifest.webmanifest');
  link('apple-touch-icon', 'icon-192.png');
  const isUpdate = navigator.serviceWorker.controller !== null;
  // A reload loses nothing, but it might cut into a tap. Once there has been one, the new page waits for the next start.
  navigator.serviceWorker.addEventListener('controllerchange', () => {
    if (isUpdate && !navigator.userActivation.hasBeenActive && !isLoading.value) location.reload();
  });
  // Without these files, or with no network, the page works as it is.
  const registration = await navigator.serviceWorker.register('service-worker.js').catch(() => undefined);
  const update = () => {
    if (!document.hidden) registration?.update().catch(() => undefined);
  };
  document.addEventListener('visibilitychange', update);
  update();
}
