// The library, in the page and in a worker.

import { Simulation } from 'console-snake';

const worker = new Worker(new URL('./worker.js', import.meta.url), { type: 'module' });
worker.postMessage('width=11');
window.widths = new Promise((resolve) => {
  worker.onmessage = ({ data }) =>
    resolve({ page: new Simulation('width=10').state().width, worker: data });
});
