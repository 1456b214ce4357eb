import { find, type View } from './page.js';

export const compare: View = async () => {
  const tags = [...document.querySelectorAll('spring-water')];
  const dropInAll = (x: number, y: number): void => {
    for (const { water } of tags) water?.dropRock(x, Math.min(y, water.options.y - 30));
  };
  const dropInMiddle = (): void => dropInAll(tags[0].clientWidth / 2, 10);

  for (const tag of tags) {
    tag.addEventListener('tap', (event) => {
      event.preventDefault();
      dropInAll(event.detail.x, event.detail.y);
    });
  }
  find('main button').addEventListener('click', () => {
    for (const { water } of tags) water?.reset();
    dropInMiddle();
  });
  await Promise.all(tags.map((tag) => tag.ready));
  dropInMiddle();
};
