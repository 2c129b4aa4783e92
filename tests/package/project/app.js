// Strict mode runs each effect twice, and the button takes the game out and puts it back.

import 'console-snake/element';
import { Simulation, verify } from 'console-snake';
import { StrictMode, createElement, useEffect, useRef, useState } from 'react';
import { createRoot } from 'react-dom/client';

function Game() {
  const game = useRef();
  const [endings, setEndings] = useState([]);
  useEffect(() => {
    const element = game.current;
    const note = ({ detail }) => setEndings((all) => [...all, verify(detail.replay).outcome]);
    element.addEventListener('snake-end', note);
    return () => element.removeEventListener('snake-end', note);
  }, []);
  return [
    createElement('snake-game', { key: 'game', ref: game, options: 'edition=star', bare: true }),
    createElement('output', { key: 'endings' }, endings.join()),
  ];
}

function App() {
  const [isShown, setShown] = useState(true);
  const button = createElement('button', { id: 'toggle', onClick: () => setShown(!isShown) }, '±');
  return createElement('div', null, button, isShown && createElement(Game));
}

createRoot(document.getElementById('app'))
  .render(createElement(StrictMode, null, createElement(App)));

const worker = new Worker(new URL('./worker.js', import.meta.url), { type: 'module' });
worker.postMessage('width=11');
window.widths = new Promise((resolve) => {
  worker.onmessage = ({ data }) =>
    resolve({ page: new Simulation('width=10').state().width, worker: data });
});
