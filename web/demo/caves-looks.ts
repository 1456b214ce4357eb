// Paints the caves in the look that the two switches choose.
import { drawWater, type WaterStyle } from 'springwater/canvas';
import { query, remember } from './address.js';
import type { World } from './caves-world.js';
import { dusk, offerRealLook } from './look.js';
import { find } from './page.js';
import { realPainter } from './real-water.js';

const COLORS = { color: '#2aa5c8', deepColor: '#124a7c', liquids: { oil: { color: '#d99a12', deepColor: '#4a2400' } } };
const SMOOTH: WaterStyle = { ...COLORS, lineWidth: 1.5 };
const PIXELS = {
  ...COLORS,
  look: 'pixel',
  pixel: 2,
  palette: ['#e4fbff', '#4fc3e0', '#2e9bcc', '#2172b0', '#1b4c88'],
} satisfies WaterStyle;

/** Returns the function that paints a world. It leaves the context in the map's px. */
export function offerLooks(
  context: CanvasRenderingContext2D,
  changed: () => void,
  signal: AbortSignal,
): (world: World) => void {
  // The address holds one look, so each switch turns the other off.
  const pixels = find<HTMLInputElement>('#pixels');
  const isReal = offerRealLook(() => {
    pixels.checked = false;
    changed();
  });
  pixels.checked = query.get('look') === 'pixel';
  pixels.addEventListener('change', () => {
    find<HTMLInputElement>('#look').checked = false;
    remember('look', pixels.checked ? 'pixel' : 'shaded');
    changed();
  });
  dusk.addEventListener('change', changed, { signal });
  const paintReal = realPainter(COLORS, signal);

  return ({ map: { width, height }, water, land, steam }) => {
    const { canvas } = context;
    const pixel = pixels.checked ? PIXELS.pixel : undefined;
    context.setTransform(canvas.width / width, 0, 0, canvas.height / height, 0, 0);
    context.imageSmoothingEnabled = !pixel;
    context.drawImage(land.picture(water, pixel ? 1 / pixel : canvas.width / width, dusk.matches), 0, 0, width, height);
    if (isReal()) paintReal(context, water, { from: 0, to: width, bottom: height });
    else drawWater(context, water, pixel ? PIXELS : SMOOTH);
    if (steam.gone) return;
    context.save();
    land.clipToOpen(context);
    steam.paint(context, pixel);
    context.restore();
  };
}
