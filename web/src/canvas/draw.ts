// Paints a picture on a 2D context, from back to front.
import { drawBuiltIn } from '../picture/bodies.js';
import { intakesOf } from '../picture/falls.js';
import { withWholeFilms } from '../picture/films.js';
import { foamOf, hasFoam } from '../picture/foam.js';
import { layersOf } from '../picture/layers.js';
import type { Intake } from '../picture/lips.js';
import { areMixed } from '../picture/liquids.js';
import { type Palette, paletteOf } from '../picture/palette.js';
import { addDisc, addLine, fill, stroke, trace, traceAll } from '../picture/path.js';
import { LEAST_SHADING, type Picture, type Spray } from '../picture/picture.js';
import { contains, grown, isEmpty, overlap, type Points } from '../picture/shapes.js';
import { sheetsOf } from '../picture/sheets.js';
import { type Springs, springsOf } from '../picture/springs.js';
import type { Context, FullStyle } from '../picture/style.js';
import type { Body } from '../sim/body.js';
import type { AnyWater, View } from '../sim/internals.js';
import { drawFoam, drawLake, type LakePaint, traceLakes } from './lakes.js';
import { drawMixedLakes } from './mixed-lakes.js';
import { drawGlow } from './molten.js';
import { drawBubbles, drawDrops, drawJets, drawRollers, drawStreaks } from './particles.js';
import { drawPixels } from './pixels.js';
import { drawPuff } from './puffs.js';
import { type Ink, shadingsOf, shadingUnder } from './shading.js';

const LAYER_OPACITY = 0.28;
const MIST_OPACITY = 0.4;
/** A thinner puff would change a pixel by a few levels at most. */
const THINNEST_MIST = 0.04;
/** How much of a sunken body shows through the water. */
const CLARITY = 0.42;
/** The same in a hollow, where there is less water before it. */
const HOLLOW_CLARITY = 0.55;
/** How much of a fall shows as it sinks through another liquid. */
const SUNKEN_FALL = 0.9;
/** px by which a clip reaches past the view, as a lake does to its next node. */
const OVERHANG = 1e5;
/** A body is left out when it is this many radii from the view. A user's `drawBody` may give it a tall mast. */
const BODY_REACH = 8;

/** Runs `paint`, and then puts the context's state back, even if a user's `drawBody` throws. */
function scoped(context: Context, paint: () => void): void {
  context.save();
  try {
    paint();
  } finally {
    context.restore();
  }
}

/** Clips to the part of a box that is outside the polygons. They must not cross, and one within another is a hole. */
function clipOutside(context: Context, polygons: Points[], { left, top, right, bottom }: View): void {
  traceAll(context, polygons);
  addLine(context, [left, top, right, top, right, bottom, left, bottom]);
  context.clip('evenodd');
}

function outsideHollows(context: Context, { hollows, view }: Picture, paint: () => void): void {
  scoped(context, () => {
    for (const { outline } of hollows) clipOutside(context, [outline], grown(view, OVERHANG));
    paint();
  });
}

/** Keeps drops, falls and bubbles off the game's own ground. Painted ground simply covers them. */
function inSplashZone(context: Context, { ground, paintsGround, splashZone }: Picture, paint: () => void): void {
  if (isEmpty(splashZone)) return;
  scoped(context, () => {
    if (!paintsGround && ground.length) {
      const { left, top, right, bottom } = splashZone;
      context.beginPath();
      context.rect(left, top, right - left, bottom - top);
      context.clip();
      clipOutside(context, ground, splashZone);
    }
    paint();
  });
}

function drawBodies(context: Context, bodies: Body[], opacity: number, { drawBody = drawBuiltIn }: FullStyle): void {
  for (const body of bodies)
    scoped(context, () => {
      context.globalAlpha *= opacity * body.opacity;
      context.translate(body.x, body.y);
      context.rotate(body.angle);
      drawBody(context, body);
    });
}

function drawLakes(context: Context, picture: Picture, inks: Ink[]): void {
  const { lakes, sprays, hasShores } = picture;
  const shadings = shadingsOf(context, picture, inks);
  const paints = lakes.map(
    (lake, i): LakePaint => ({
      ...inks[lake.liquid],
      shading: shadings[i],
      depth: picture.shadingUnder(lake.level),
      hasShores,
      intakes: intakesOf(lake, sprays[lake.liquid].falls),
    }),
  );
  outsideHollows(context, picture, () => {
    if (areMixed(lakes)) drawMixedLakes(context, lakes, paints);
    else for (const [i, lake] of lakes.entries()) drawLake(context, lake, paints[i]);
  });
}

function drawFalls(context: Context, { falls }: Spray, { style, palette }: Ink): void {
  const flat = style.look === 'flat';
  const falling = flat ? palette.middle : palette.falling;
  drawJets(context, falls.jets, falling);
  if (!flat) drawJets(context, falls.gleams, palette.line);
  drawDrops(context, falls.drops, falling);
}

/** Paints each fall again where the lakes of other liquids have covered it. */
function drawSinking(context: Context, picture: Picture, inks: Ink[]): void {
  for (const [liquid, spray] of picture.sprays.entries()) {
    const others = picture.lakes.filter((lake) => lake.liquid !== liquid);
    if (!others.length || !(spray.falls.jets.length || spray.falls.drops.length)) continue;
    outsideHollows(context, picture, () => {
      traceLakes(context, others);
      context.clip();
      if (inks[liquid].style.look !== 'flat') context.globalAlpha *= SUNKEN_FALL;
      drawFalls(context, spray, inks[liquid]);
    });
  }
}

const sprayColorOf = ({ style, palette }: Ink): string => (style.look === 'flat' ? palette.middle : palette.spray);

/** Paints the part of a liquid's spray that is in front of the lakes. */
function drawNearSpray(context: Context, picture: Picture, spray: Spray, ink: Ink): void {
  const { foam, line } = ink.palette;
  const flat = ink.style.look === 'flat';
  const alpha = context.globalAlpha;
  if (!flat) drawBubbles(context, spray.bubbles, foam);
  // Sheets go over the surface line, which would cut them off from the water.
  traceAll(context, sheetsOf(picture, spray));
  fill(context, sprayColorOf(ink));
  if (flat) return;
  drawRollers(context, spray.rollers, foam);
  drawStreaks(context, spray.falls.streaks, line);
  for (const [x, y, radius, thickness] of spray.falls.mist) {
    if (thickness < THINNEST_MIST) continue;
    context.globalAlpha = alpha * thickness * MIST_OPACITY;
    drawPuff(context, [x, y, radius], ink.palette, 'foam');
  }
  context.globalAlpha = alpha;
}

/** Paints wet bodies again, faintly, so that they show through the water. */
function drawSunken(context: Context, picture: Picture, bodies: Body[], style: FullStyle): void {
  const sunken = bodies.filter((body) => body.submerged);
  if (!sunken.length) return;
  outsideHollows(context, picture, () => {
    // The clip keeps them from dimming water that runs over their decks.
    traceLakes(context, picture.lakes);
    context.clip();
    drawBodies(context, sunken, CLARITY, style);
  });
}

/** Paints the water in each hollow, with what lies in it and its foam. */
function drawHollows(context: Context, picture: Picture, bodies: Body[], inks: Ink[]): void {
  const { hollows, view } = picture;
  for (const [i, { outline, box, lake, shading, inAir, outlets }] of hollows.entries()) {
    if (!lake || isEmpty(overlap(box, view))) continue;
    const { style, palette } = inks[lake.liquid];
    scoped(context, () => {
      trace(context, outline);
      context.clip();
      for (const inner of hollows.slice(i + 1))
        if (!isEmpty(overlap(box, inner.box))) clipOutside(context, [inner.outline], box);
      const intakes = outlets.map(({ x, y, thickness }): Intake => [x, y, thickness, 1]);
      const afloat = picture.shadingUnder(lake.level);
      const depth = Math.max(afloat + (shading - afloat) * inAir, LEAST_SHADING);
      const colors = shadingUnder(context, inks[lake.liquid], lake.level, depth);
      drawLake(context, lake, { style, palette, shading: colors, depth, hasShores: false, intakes });
      traceLakes(context, [lake]);
      context.clip();
      const near = bodies.filter(({ x, y, radius }) => contains(grown(box, radius), x, y));
      drawBodies(context, near, CLARITY + (HOLLOW_CLARITY - CLARITY) * inAir, style);
      if (style.look !== 'flat') drawFoam(context, foamOf(lake, view), palette.foam);
    });
  }
}

function drawAllFoam(context: Context, picture: Picture, inks: Ink[]): void {
  for (const lake of picture.lakes) {
    const rows = foamOf(lake, picture.view);
    if (!rows.length) continue;
    outsideHollows(context, picture, () => {
      if (picture.hasShores) {
        // A clip costs by its size, and most of a lake in a cave has no foam.
        traceLakes(context, [{ ...lake, outlines: lake.outlines.filter(hasFoam) }]);
        context.clip();
      }
      drawFoam(context, rows, inks[lake.liquid].palette.foam);
    });
  }
}

function drawGround(context: Context, { ground, datum, groundBottom }: Picture, palette: Palette, flat: boolean): void {
  const shading = context.createLinearGradient(0, datum - 30, 0, groundBottom);
  shading.addColorStop(0, palette.floor);
  shading.addColorStop(1, flat ? palette.floor : palette.bedrock);
  // The stroke covers the seam with the water. It leaves out each polygon's last two corners, which are its bottom.
  traceAll(
    context,
    ground.map((polygon) => polygon.slice(0, -4)),
  );
  stroke(context, shading, 1);
  traceAll(context, ground);
  fill(context, shading);
}

function drawSprings(context: Context, { vertical, horizontal, curve, nodes }: Springs): void {
  traceAll(context, vertical);
  stroke(context, '#ffffffb0', 1);
  traceAll(context, horizontal);
  stroke(context, '#e07b00', 1.5);
  trace(context, curve);
  stroke(context, '#12365c', 1.5);
  context.beginPath();
  for (const node of nodes) addDisc(context, ...node);
  fill(context, '#e5304c');
}

function drawSmooth(context: Context, water: AnyWater, picture: Picture, styles: FullStyle[]): void {
  const { view, sprays } = picture;
  const inks = styles.map((style): Ink => ({ style, palette: paletteOf(context, style) }));
  const [{ style, palette }] = inks;
  const flat = style.look === 'flat';
  const bodies = picture.bodies.filter(({ x, y, radius }) => contains(grown(view, BODY_REACH * radius), x, y));
  const alpha = context.globalAlpha;
  context.lineJoin = 'round';

  context.globalAlpha = alpha * LAYER_OPACITY;
  for (const layer of layersOf(water, picture, style.layers)) {
    trace(context, layer);
    fill(context, palette.middle);
  }
  context.globalAlpha = alpha;
  drawBodies(context, bodies, 1, style);
  // The lakes then cover the round ends of the falls.
  inSplashZone(context, picture, () => {
    for (const [liquid, spray] of sprays.entries()) {
      drawFalls(context, spray, inks[liquid]);
      drawDrops(context, spray.drops, sprayColorOf(inks[liquid]));
    }
  });
  drawLakes(context, picture, inks);
  drawSinking(context, picture, inks);
  drawSunken(context, picture, bodies, style);
  drawHollows(context, picture, bodies, inks);
  if (!flat) drawAllFoam(context, picture, inks);
  inSplashZone(context, picture, () => {
    for (const [liquid, spray] of sprays.entries()) drawNearSpray(context, picture, spray, inks[liquid]);
  });
  if (picture.paintsGround) drawGround(context, picture, palette, flat);
  // The pixel look has no colours for a soft light.
  if (!flat && style.look !== 'pixel')
    for (const [liquid, own] of styles.entries()) drawGlow(context, picture, liquid, own);
  const springs = style.debug && picture.lakes.length && springsOf(water, view, style);
  if (springs) drawSprings(context, springs);
}

/** Paints with smooth edges, whatever the look. `picture` is of `water`, and `styles` has a checked one for each liquid. */
export function drawShapes(context: Context, water: AnyWater, picture: Picture, styles: FullStyle[]): void {
  scoped(context, () => {
    // A game may have turned this off for its sprites, and the grid of a shading or a puff would show.
    context.imageSmoothingEnabled = true;
    drawSmooth(context, water, picture, styles);
  });
}

/** The same in the styles' own look. */
export function drawPicture(context: Context, water: AnyWater, picture: Picture, styles: FullStyle[]): void {
  const [{ look, pixel = 1 }] = styles;
  const hasFilms = look === 'pixel' && picture.hasCaves;
  const shown = hasFilms ? { ...picture, lakes: withWholeFilms(picture.lakes, pixel) } : picture;
  const paint = (target: Context, inStyles: FullStyle[]): void => drawShapes(target, water, shown, inStyles);
  if (look === 'pixel') drawPixels(context, styles, picture.paintsGround || picture.bodies.length > 0, paint);
  else paint(context, styles);
}
