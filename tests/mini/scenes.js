// What a reader does after each step of the tutorial, and must then see. Each ends on its picture.

import { expect } from '@playwright/test';
import { cellsWith, eatFirstFood, textOn, waitSteps } from './canvas.js';

export const SCENES = [
  async function text(page) {
    expect(await textOn(page)).toContain('Hello from Rust');
  },

  async function wall(page) {
    expect(await cellsWith(page, '□')).toHaveLength(108);
  },

  async function moving(page) {
    await waitSteps(page, 5);
    expect(await cellsWith(page, '●')).toEqual([[16, 4], [17, 4], [18, 4], [19, 4], [20, 4]]);
  },

  async function steering(page) {
    await page.keyboard.press('ArrowDown');
    await waitSteps(page, 2);
    expect(await cellsWith(page, '●')).toEqual([[13, 4], [14, 4], [15, 4], [15, 5], [15, 6]]);
  },

  async function eating(page) {
    await eatFirstFood(page);
    expect(await cellsWith(page, '●')).toHaveLength(6);
    expect(await cellsWith(page, '▲')).toHaveLength(1);
  },

  async function dying(page) {
    await page.keyboard.press('ArrowRight');
    await waitSteps(page, 12);
    expect(await textOn(page)).toMatch(/You hit the wall|撞墙了/);
  },

  async function scoring(page) {
    await page.keyboard.press('F3');
    await page.keyboard.press('F3');
    // The timer takes up the new speed once it has fired.
    await waitSteps(page, 1);
    await eatFirstFood(page, 140);
    expect(await textOn(page)).toMatch(/(Score: |得分：)14 /);
  },

  async function swiping(page) {
    await page.setViewportSize({ width: 360, height: 560 });
    await page.mouse.move(180, 200);
    await page.mouse.down();
    await page.mouse.move(180, 260);
    await page.mouse.up();
    await waitSteps(page, 3);
    expect(await cellsWith(page, '●')).toContainEqual([15, 7]);
  },
];
