// The button takes the game out and puts it back.

import 'console-snake/element';
import { verify } from 'console-snake';
import { createElement, useState } from 'react';

export function ReactApp() {
  const [isShown, setShown] = useState(true);
  const [endings, setEndings] = useState([]);
  const game = createElement('snake-game', {
    'options': 'edition=star',
    'storage': 'react',
    'bare': true,
    'onsnake-end': ({ detail }) => setEndings([...endings, verify(detail.replay).outcome]),
  });
  const button = createElement('button', { onClick: () => setShown(!isShown) }, 'Toggle');
  const output = createElement('output', null, endings.join());
  return createElement('div', null, button, isShown && game, output);
}
