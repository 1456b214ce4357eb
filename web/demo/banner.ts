import type { SpringWaterElement } from 'springwater/element';
import { find, reducedMotion, say, type View } from './page.js';

export const banner: View = (signal) => {
  const tag = find<SpringWaterElement>('spring-water');
  const button = find('main button');
  const explain = (): void =>
    say(
      reducedMotion.matches
        ? `Your device asks for reduced motion, so there is no ${tag.rain ? 'rain or ' : ''}swell.`
        : '',
    );
  button.addEventListener('click', () => {
    button.setAttribute('aria-pressed', String(tag.toggleAttribute('rain')));
    explain();
  });
  reducedMotion.addEventListener('change', explain, { signal });
  explain();
};
