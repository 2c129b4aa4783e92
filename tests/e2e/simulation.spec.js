// `Simulation` and `level_code`, in Node.

import { expect, test } from '@playwright/test';
import { Simulation, level_code, verify } from './support/module.js';

const ROWS = ['##########', '# @      #', '#        #', '#        #', '##########'];
const LEVEL = ['goal = 3', 'start', ...ROWS, 'end'].join('\n');

const headOf = (simulation) => simulation.state().body[0];

test('a move turns, and none or a reversal goes straight on', () => {
  const simulation = new Simulation('seed=1');
  for (const [move, head] of [
    ['down', [15, 5]], [null, [15, 6]], [undefined, [15, 7]], ['up', [15, 8]], [['left'], [14, 8]],
    [[], [13, 8]],
  ]) {
    expect(simulation.step(move)).toBe(true);
    expect(headOf(simulation)).toEqual(head);
  }
});

test('anything else throws, and changes nothing', () => {
  const simulation = new Simulation('seed=1&players=2');
  const before = simulation.state();
  for (const moves of ['Up', '', 0, true, {}, ['up', 'north'], ['up', 'up', 'up'], [['up']]]) {
    expect(() => simulation.step(moves), JSON.stringify(moves)).toThrow('A move is');
  }
  expect(simulation.state()).toEqual(before);
});

test('options that make no game throw an error that names them', () => {
  for (const [options, message] of [
    ['width=7', /width=7/], ['players=3&rivals=2', /not 5/], ['speed=2&pace=arcade', /speed.*pace/],
    ['level=1&rivals=1', /level.*rivals|rivals.*level/], [7, /must be a string/],
  ]) {
    expect(() => new Simulation(options)).toThrow(message);
  }
});

test('a copy goes its own way, and outlives the first', () => {
  const first = new Simulation('seed=1');
  const copy = first.clone();
  first.step('up');
  expect(headOf(first)).toEqual([15, 3]);
  first.free();
  copy.step('down');
  expect(headOf(copy)).toEqual([15, 5]);
});

for (const options of [
  'seed=1', 'seed=1&pace=steady&pilot=auto&width=8&height=8', 'seed=1&rivals=3&skill=easy',
  'level=12&pilot=auto', 'challenge=2027-01-01',
]) {
  test(`${options} ends, stays ended, and verifies`, () => {
    const simulation = new Simulation(options);
    while (simulation.step());
    const ending = simulation.state();
    expect(ending.phase).toBe('over');
    expect(simulation.step()).toBe(false);
    expect(simulation.state()).toEqual(ending);
    expect(verify(simulation.replay())).toEqual(ending);
  });
}

test('a level\'s code plays it, however its file was saved', () => {
  const code = level_code(LEVEL);
  expect(level_code(`\ufeff${LEVEL.replaceAll('\n', '\r\n\r\n  ')}`)).toBe(code);
  expect(new Simulation(`level=${code}`).state())
    .toMatchObject({ width: 8, height: 3, goal: 3, body: [[1, 0]] });
});

test('a bad level throws an error that names the line and the cause', () => {
  expect(() => level_code(LEVEL.replace('@ ', '@?'))).toThrow('line 4: ? stands for nothing');
  expect(() => level_code(null)).toThrow('must be a string');
});
