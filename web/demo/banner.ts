import type { SpringWaterElement } from 'springwater/element';
import { find, type View } from './page.js';

export const banner: View = () => {
  const tag = find<SpringWaterElement>('spring-water');
  const button = find('main button');
  button.addEventListener('click', () => button.setAttribute('aria-pressed', String(tag.toggleAttribute('rain'))));
};
