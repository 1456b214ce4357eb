// One clock steps all four pools, so that those out of sight keep in step.
import type { Water } from 'springwater';
import { isFlipped, rememberFlips } from './flips.js';
import { offerLooksFor } from './look.js';
import { find, REDUCED_MOTION_NOTE, reducedMotion, say, type View } from './page.js';

const LONGEST_FRAME = 0.05; // s

export const compare: View = async (signal) => {
  const tags = [...document.querySelectorAll('spring-water')];
  const pools = (await Promise.all(tags.map((tag) => tag.ready))) as Water[];
  if (signal.aborted) return;

  const applyLook = offerLooksFor(tags, signal);
  const nodes = find<HTMLInputElement>('#nodes');
  const showNodes = (): void => {
    for (const tag of tags) tag.debug = nodes.checked;
    applyLook();
  };
  nodes.checked = !isFlipped('nodes');
  showNodes();
  nodes.addEventListener('change', () => {
    // `shown` is the same switch in the Springs view.
    rememberFlips({ shown: !nodes.checked, nodes: !nodes.checked });
    showNodes();
  });

  let frame = 0;
  const run = (last?: number): void => {
    if (frame) return;
    frame = requestAnimationFrame((time) => {
      frame = 0;
      if (signal.aborted) return;
      for (const [i, water] of pools.entries()) {
        water.step(Math.min((time - (last ?? time)) / 1000, LONGEST_FRAME));
        // A paused tag does not repaint after `step`, only after a change to its water.
        tags[i].level = '45%';
      }
      if (pools.some((water) => !water.asleep)) run(time);
    });
  };

  const dropInAll = (x: number, y: number): void => {
    for (const water of pools) water.dropRock(x, Math.min(y, water.options.y - 30));
    run();
  };
  const dropInMiddle = (): void => dropInAll(tags[0].clientWidth / 2, 10);

  for (const tag of tags) {
    const button = tag.querySelector('button') as HTMLElement;
    button.addEventListener('click', ({ detail, offsetX, offsetY }) =>
      detail ? dropInAll(offsetX, offsetY) : dropInMiddle(),
    );
  }
  find('#again').addEventListener('click', () => {
    for (const water of pools) water.reset();
    dropInMiddle();
  });
  if (reducedMotion.matches) say(REDUCED_MOTION_NOTE);
  else dropInMiddle();
};
