import { render } from 'preact';
import { takeShared } from '../offline/shared.js';
import { App } from './app.js';
import { install } from './installing.js';
import { finishWrites } from './shelf/device.js';
import { takeOverFirstVersion } from './shelf/first-version.js';
import { loadSettings } from './shelf/settings.js';
import { openShelf } from './shelf/shelf.js';
import { openSource, watchIntake } from './sources/intake.js';
import { ignoreSecondTaps } from './ui/double-tap.js';
import { followAddress } from './ui/navigation.js';

// Where a browser forbids storage, the page works without it.
const unkept = () => undefined;

await finishWrites().catch(unkept);
await Promise.all([openShelf(), loadSettings()]);
await takeOverFirstVersion().catch(unkept);
window.addEventListener('popstate', followAddress);
followAddress();
ignoreSecondTaps();
watchIntake();
document.body.replaceChildren();
render(<App />, document.body);
openSource(await takeShared().catch(unkept));
await install();
