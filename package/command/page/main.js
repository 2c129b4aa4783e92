// The results page. What it shows is in its address, so Back, a reload and a link all work.

/* global addEventListener, document, history, location */

import { Simulation } from 'console-snake';
import { byId } from '#page/dom.js';
import { GameList } from '#page/list.js';
import { gridTable, leadInWords, measures, standingsTable } from '#page/tables.js';
import { Viewer } from '#page/viewer.js';

/** @type {import('#page/games.js').Results} */
const results = JSON.parse(byId('results').textContent);
const { standings, games, planned } = results;
const list = new GameList(results, (filters) => (location.hash = `games?${filters}`));
const viewer = new Viewer(results);

function summary() {
  const simulation = new Simulation(results.options);
  const { width, height } = simulation.state();
  simulation.free();
  const count = games.length < planned ? `Stopped after ${games.length} of ${planned}` : planned;
  return `${count} ${planned === 1 ? 'game' : 'games'} on ${width}×${height}`;
}

function readAddress() {
  const [section, query] = location.hash.slice(1).split('?');
  const filters = new URLSearchParams(query);
  const game = filters.has('watch') ? games[Number(filters.get('watch'))] : undefined;
  filters.delete('watch');
  return { section, filters, game };
}

function followAddress() {
  const { section, filters, game } = readAddress();
  const isKnown = section === 'grid' || section === 'games';
  const wanted = standings ? (isKnown ? section : 'standings') : 'games';
  for (const link of document.querySelectorAll('nav a')) {
    const id = String(link.getAttribute('href')).slice(1);
    byId(`${id}-section`).hidden = id !== wanted;
    link.ariaCurrent = id === wanted ? 'page' : null;
  }
  list.show(filters);
  if (game) viewer.open(game);
  else viewer.close();
}

document.title = byId('title').textContent = standings ? 'Snake league' : 'Snake arena';
byId('summary').textContent = summary();
if (standings) {
  for (const [name, value] of Object.entries(measures(standings))) {
    document.body.style.setProperty(name, String(value));
  }
  byId('lead').append(...games.length > 0 ? leadInWords(standings) : []);
  byId('standings-table').append(standingsTable(standings));
  byId('grid-table').append(gridTable(standings));
} else {
  byId('sections').hidden = byId('against-filter').hidden = true;
}

viewer.dialog.onclose = () => {
  const { filters, game } = readAddress();
  if (viewer.dialog.open || !game) return;
  history.replaceState(null, '', `#games?${filters}`);
  viewer.close();
};
addEventListener('hashchange', followAddress);
followAddress();
