import { installTheme } from '@pnode/view';
import type { PickedFile } from '../protocol.js';
import { byId, say } from './dom.js';
import { explore } from './explore.js';
import { chosenProblem, chosenReadOptions, chosenSettings, problemButtons } from './forms.js';
import { chosenFiles, droppedFiles } from './picking.js';
import { startSession } from './session.js';

installTheme();
document.body.classList.add('pn');

const session = startSession();
let picked: readonly PickedFile[] = [];

/** Does what the user asked for, and shows the message if it fails. */
function perform(action: () => Promise<unknown>): void {
  say('alert');
  action().catch((error: Error) => {
    say('alert', error.message);
    byId('alert').scrollIntoView({ block: 'nearest' });
  });
}

async function openFiles(files: readonly PickedFile[]): Promise<void> {
  if (['training', 'stopping'].includes(session.phase())) throw new Error('Stop the training before you open files.');
  if (files.length === 0) throw new Error('There are no files in that. Give runs with a params.csv, or a time series.');
  const [{ file }] = files;
  if (files.length === 1 && file.name.endsWith('.pnode')) {
    await explore(new Uint8Array(await file.arrayBuffer()), file.name);
    return byId('explore').scrollIntoView();
  }
  picked = files;
  byId('reading').hidden = false;
  await session.open({ files, options: chosenReadOptions() });
}

/** Reading options belong to one set of files. */
function openNewFiles(files: readonly PickedFile[]): Promise<void> {
  byId<HTMLFormElement>('reading').reset();
  return openFiles(files);
}

function openProblem(): void {
  byId('reading').hidden = true;
  perform(() => session.open(chosenProblem()));
}

for (const control of [...problemButtons(), byId('detail')]) control.onchange = openProblem;

for (const input of ['files', 'folder'].map(byId<HTMLInputElement>)) {
  input.onchange = () => {
    perform(() => openNewFiles(chosenFiles(input.files!)));
    // Otherwise the same file could not be chosen again once it is mended.
    input.value = '';
  };
}

byId('reading').onsubmit = (event) => {
  event.preventDefault();
  perform(() => openFiles(picked));
};

byId('training').onsubmit = (event) => {
  event.preventDefault();
  if (session.phase() === 'ready') perform(() => session.train(chosenSettings()));
  else if (session.phase() === 'training') perform(() => session.stop());
};

const veil = byId('veil');
document.ondragenter = document.ondragover = (event) => {
  if (!event.dataTransfer?.types.includes('Files')) return;
  event.preventDefault();
  veil.hidden = false;
};
document.ondragleave = ({ relatedTarget }) => {
  if (!relatedTarget) veil.hidden = true;
};
document.ondrop = (event) => {
  if (!event.dataTransfer?.types.includes('Files')) return;
  event.preventDefault();
  veil.hidden = true;
  perform(() => droppedFiles(event.dataTransfer!).then(openNewFiles));
};

openProblem();
