import { createRenderer } from 'springwater/gl';
import { Game, TICK } from './game.js';
import { WIDTH } from './map.js';
import { paintBody, paintScenery } from './paint.js';

const canvas = document.querySelector('canvas') as HTMLCanvasElement;
const status = document.querySelector('[role=status]') as HTMLElement;
const scenery = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d') as OffscreenCanvasRenderingContext2D;
const renderer = createRenderer(canvas, { color: '#2496cc', drawBody: paintBody });
export const game = await Game.start();

const keys = new Set<string>();
for (const button of document.querySelectorAll('button')) {
  const key = button.dataset.key as string;
  button.onpointerdown = () => keys.add(key);
  button.onpointerup = button.onpointerleave = () => keys.delete(key);
}
addEventListener('keydown', (event) => {
  keys.add(event.code);
  if (event.code.startsWith('Arrow')) event.preventDefault();
});
addEventListener('keyup', ({ code }) => keys.delete(code));
addEventListener('blur', () => keys.clear());

let played = 0; // s, on the frames' clock
requestAnimationFrame(function frame(time: number): void {
  played = Math.max(played, time / 1000 - 4 * TICK);
  for (; played < time / 1000 - TICK / 4; played += TICK) game.tick(keys);

  const from = Math.max(0, Math.min(game.hero.x - canvas.width / 2, WIDTH - canvas.width));
  paintScenery(scenery, game, from);
  renderer.render(game.water, { from, to: from + canvas.width, background: scenery.canvas });
  const text = game.won
    ? 'You made it.'
    : 'Reach the flag, far to the right. The arrows walk, jump, swim and sail. Hold R to rewind.';
  if (status.textContent !== text) status.textContent = text;
  requestAnimationFrame(frame);
});
