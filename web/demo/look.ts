// The switch between the real look and the plain one.
import type { SpringWaterElement } from 'springwater/element';
import { find, make, query, remember } from './page.js';
import { paintScenery } from './scenery.js';

let fast: boolean | undefined;

/** Whether there is WebGL 2 on a real GPU. */
function keepsUp(): boolean {
  if (fast !== undefined) return fast;
  const gl = make('canvas', {}).getContext('webgl2', { failIfMajorPerformanceCaveat: true });
  const info = gl?.getExtension('WEBGL_debug_renderer_info');
  fast = !!gl && !/swiftshader|llvmpipe|software/i.test(info ? gl.getParameter(info.UNMASKED_RENDERER_WEBGL) : '');
  gl?.getExtension('WEBGL_lose_context')?.loseContext();
  return fast;
}

function scenery(tag: SpringWaterElement): HTMLCanvasElement {
  const { clientWidth: width, clientHeight: height } = tag;
  const ratio = Math.min(devicePixelRatio, 2);
  const canvas = make('canvas', { width: width * ratio, height: height * ratio, slot: 'background' });
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  context.scale(ratio, ratio);
  paintScenery(
    context,
    width,
    height,
    tag.water?.options.y ?? height / 2,
    matchMedia('(prefers-color-scheme: dark)').matches,
  );
  return canvas;
}

/** Sets the tag's look from the view's `#look` switch. Returns the function that repaints the scenery. */
export function offerLooks(tag: SpringWaterElement, signal: AbortSignal, changed?: () => void): () => void {
  const box = find<HTMLInputElement>('#look');
  const asked = query.get('look');
  box.checked = asked ? asked === 'real' : keepsUp();
  const apply = (): void => {
    tag.querySelector('[slot=background]')?.remove();
    tag.look = box.checked ? 'real' : undefined;
    if (box.checked && tag.clientWidth) tag.append(scenery(tag));
  };
  box.addEventListener('change', () => {
    remember('look', box.checked ? 'real' : 'shaded');
    apply();
    changed?.();
  });
  const sizes = new ResizeObserver(apply);
  sizes.observe(tag);
  signal.addEventListener('abort', () => sizes.disconnect());
  matchMedia('(prefers-color-scheme: dark)').addEventListener('change', apply, { signal });
  apply();
  return apply;
}
