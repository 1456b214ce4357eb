// The tag as a closed vessel that is turned. Expected values are from geometry.
import { PNG } from 'pngjs';
import { describe, expect, test } from 'vitest';
import { EXTRAS, framesAsked, SCRIPT, SOFTWARE_WEBGL, useChromium } from '../support/page.js';

const site = useChromium(SOFTWARE_WEBGL);
const SMALL = '<script src="/dist/springwater-lite.min.js"></script>';
/** The window's side, px. The tag turns about its middle. */
const SIDE = 440;
const MIDDLE = SIDE / 2;
const DEGREE = Math.PI / 180;
const BOTTLE = 'shape="M38 0H62V60L100 140V320H0V140L38 60Z"';
const BOTTLE_AREA = 24 * 60 + 62 * 80 + 100 * 180;
const MARTINI = 'shape="M0 0H240L120 150Z"';

const open = (attributes, [width, height], { style = '', content = '', script = SCRIPT, ...options } = {}) =>
  site.open(
    `${script}<spring-water ${attributes} ${/look=/.test(attributes) ? '' : 'look="flat"'} color="#00f"
      ${/shape/.test(attributes + content) ? 'vessel-color="transparent"' : ''} style="position: fixed;
      left: ${MIDDLE - width / 2}px; top: ${MIDDLE - height / 2}px; width: ${width}px; height: ${height}px; ${style}">${content}</spring-water>`,
    { viewport: { width: SIDE, height: SIDE }, ...options },
  );

const rest = (page) =>
  page.evaluate(async () => {
    await idle(4);
    for (let i = 0; i < 3600 && !tag.water.asleep; i++) tag.water.step();
    await idle(3);
    return tag.water.asleep;
  });

async function turn(page, degrees) {
  await page.evaluate((to) => void Object.assign(tag.style, { rotate: `${to}deg` }), degrees);
  expect(await rest(page), `asleep at ${degrees}°`).toBe(true);
}

/** What the user sees of the blue liquid: its area, whether a place is wet, and its top at an x. */
async function look(page) {
  const { data } = PNG.sync.read(await page.screenshot());
  const rgb = (x, y) => [...data.subarray(4 * (Math.round(y) * SIDE + Math.round(x))).subarray(0, 3)];
  const wet = (x, y) => rgb(x, y)[2] - rgb(x, y)[0] > 40;
  let area = 0;
  for (let at = 0; at < data.length; at += 4) area += (data[at + 2] - data[at]) / 255;
  const top = (x) => Array.from({ length: SIDE }).findIndex((_, y) => wet(x, y));
  return { area, wet, top, rgb };
}

const expectWithin = (value, expected, margin, what) =>
  expect(Math.abs(value - expected), `${what ?? ''} ${value} against ${expected}`).toBeLessThanOrEqual(margin);

describe.each([
  ['full', SCRIPT],
  ['small', SMALL],
])('on the %s build', (_, script) => {
  test('a nearly full box at 45° has a level surface under a triangle of air', async () => {
    const page = await open('value="90" tilt="auto"', [200, 300], { script });
    await turn(page, 45);
    const { top, area } = await look(page);
    // The air is a right isosceles triangle of 6,000 px² under the highest corner.
    const corner = { x: MIDDLE + 50 * Math.SQRT1_2, y: MIDDLE - 250 * Math.SQRT1_2 };
    for (const aside of [-60, 0, 60]) expectWithin(top(corner.x + aside), corner.y + Math.sqrt(6000), 1.5);
    expectWithin(area, 54000, 540);
  });

  test('a bottle that is neck down has its drink in its neck', async () => {
    const page = await open(`value="40" fill-by="area" tilt="auto" ${BOTTLE}`, [100, 320], { script });
    await turn(page, 120);
    const { wet } = await look(page);
    const along = (px) => wet(MIDDLE + px * Math.sin(120 * DEGREE), MIDDLE - px * Math.cos(120 * DEGREE));
    expect([along(125), along(-145)]).toEqual([true, false]);
  });
});

const RING =
  '<svg slot="shape" viewBox="0 0 24 24"><circle cx="12" cy="12" r="8" fill="none" stroke="#000" stroke-width="8"/></svg>';

test.each([
  ['a box', '', [120, 240], {}, 120 * 240],
  ['a pill', '', [120, 240], { style: 'border-radius: 999px' }, 120 * 120 + Math.PI * 60 ** 2],
  ['a bottle', BOTTLE, [100, 320], {}, BOTTLE_AREA],
  ['a bottle with the liquid at the top', `${BOTTLE} edge="top"`, [100, 320], {}, BOTTLE_AREA],
  ['a mirrored wedge', 'shape="polygon(0 0, 100% 100%, 0 100%)"', [200, 240], { style: 'scale: -1 1' }, 24000],
  ['an ellipse', 'shape="ellipse()"', [140, 260], {}, Math.PI * 70 * 130],
  ['a small ellipse', 'shape="ellipse()"', [90, 120], {}, Math.PI * 45 * 60],
  ['a ring', '', [240, 240], { content: RING }, Math.PI * (120 ** 2 - 40 ** 2)],
  ['two bars', 'shape="M0 0H8V24H0ZM16 0H24V24H16Z"', [240, 240], {}, 2 * 80 * 240],
])('%s keeps its area within 1%, and one level, through a whole turn', async (_, shape, size, options, whole) => {
  const page = await open(`value="35" fill-by="area" tilt="auto" ${shape}`, size, options);
  for (const degrees of [0, 35, 90, 150, 180, 260, 320, 360]) {
    await turn(page, degrees);
    const { area, wet } = await look(page);
    expectWithin(area, 0.35 * whole, 0.0035 * whole, `${degrees}°`);
    // A level surface is at its full width within a row of its first wet pixel.
    const rows = Array.from(
      { length: SIDE },
      (_, y) => Array.from({ length: SIDE }).filter((_, x) => wet(x, y)).length,
    );
    if (shape.includes('edge')) rows.reverse();
    const first = rows.findIndex(Boolean);
    expect(rows[first + 1], `${degrees}°`).toBeGreaterThan(0.8 * rows[first + 4]);
  }
});

test.each(['look="shaded"', 'look="real"', 'look="pixel" pixel="2"', 'submerge', 'layers="2"', 'debug'])(
  'with %s, a square that is half full is wet under its middle at any angle',
  async (attribute) => {
    const page = await open(`value="50" tilt="auto" ${attribute}`, [240, 240], { script: SCRIPT + EXTRAS });
    for (const degrees of [60, 200]) {
      await turn(page, degrees);
      const { wet } = await look(page);
      const shareWet = (y) => Array.from({ length: 180 }).filter((_, i) => wet(MIDDLE - 90 + i, y)).length / 180;
      expect(shareWet(MIDDLE - 22), `${degrees}°`).toBe(0);
      for (const down of [12, 60]) expect(shareWet(MIDDLE + down), `${degrees}°`).toBeGreaterThan(0.6);
    }
  },
);

test.each([
  [45, 20],
  [0, 180],
])('a square that has rested at %d° follows a turn to %d°, which keeps within its old bounds', async (from, to) => {
  const page = await open('value="50" tilt="auto"', [240, 240], { style: `rotate: ${from}deg` });
  await page.evaluate(() => idle(40));
  await turn(page, to);
  const { top } = await look(page);
  for (const aside of [-90, 90]) expectWithin(top(MIDDLE + aside), MIDDLE, 1);
});

test('the colour darkens along gravity', async () => {
  const page = await open('value="50" tilt="auto" look="shaded"', [240, 240]);
  await turn(page, 115);
  const { rgb } = await look(page);
  const brightness = (x, y) => rgb(MIDDLE + x, MIDDLE + y).reduce((sum, value) => sum + value);
  expectWithin(brightness(-70, 40), brightness(70, 40), 4);
  expect(brightness(0, 15) - brightness(0, 110)).toBeGreaterThan(30);
});

test.each([
  [0, 0],
  [100, BOTTLE_AREA],
])('a bottle that reads %d shows %d px² at any angle', async (value, expected) => {
  const page = await open(`value="${value}" tilt="auto" ${BOTTLE}`, [100, 320]);
  for (const degrees of [50, 180, 270]) {
    await turn(page, degrees);
    expectWithin((await look(page)).area, expected, 0.003 * expected);
  }
});

test('the wet label is cut by the level surface', async () => {
  const content = '<div style="height: 240px; background: currentColor"></div>';
  const page = await open('value="50" tilt="auto" wet-color="#0f0"', [240, 240], { content, style: 'color: red' });
  await turn(page, 130);
  const { rgb } = await look(page);
  for (const aside of [-90, 90]) {
    expect(rgb(MIDDLE + aside, MIDDLE - 3)).toEqual([255, 0, 0]);
    expect(rgb(MIDDLE + aside, MIDDLE + 3)).toEqual([0, 255, 0]);
  }
});

test('an ice cube that is thrown at the side of a martini stays in the glass', async () => {
  const page = await open(`value="60" ${MARTINI}`, [240, 150]);
  const { deepest, nearest } = await page.evaluate(() => {
    const ice = tag.water.addBody({ shape: 'box', width: 26, height: 26, x: 120, y: 50, vx: 300, density: 0.9 });
    let [deepest, nearest] = [-Infinity, -Infinity];
    const outside = (x, y) => (150 * Math.abs(x - 120) - 120 * (150 - y)) / Math.hypot(120, 150);
    for (let i = 0; i < 900; i++) {
      tag.water.step();
      nearest = Math.max(nearest, outside(ice.x, ice.y));
      for (let corner = 0.5; corner < 4; corner++) {
        const angle = ice.angle + (corner * Math.PI) / 2;
        deepest = Math.max(
          deepest,
          outside(ice.x + ice.radius * Math.cos(angle), ice.y + ice.radius * Math.sin(angle)),
        );
      }
    }
    return { deepest, nearest };
  });
  expectWithin(deepest, 0, 2);
  expect(nearest).toBeLessThan(-11);
});

describe('a script sees the frame of the tag', () => {
  /** On its right side, so that the liquid fills the half with x over 100. */
  const onItsSide = () => open('value="50" tilt="90deg" paused', [200, 300]);

  test('in the surface, the outlines and the regions', async () => {
    const page = await onItsSide();
    const seen = await page.evaluate(() => {
      const { water } = tag;
      const xsOf = (points) => [...points].filter((_, i) => i % 2 === 0);
      return {
        columns: [50, 150].map((x) => [water.surfaceAt(x), water.depthAt(x), water.floorAt(x)].map(Math.round)),
        wet: [water.wetAt(150, 20), water.wetAt(50, 280)],
        volumes: [0, 100].map((x) => water.volumeIn({ x, y: 0, width: 100, height: 100 })),
        surface: [...xsOf(water.getCurvePoints()), ...xsOf(water.getOutlines()[0].surfaces[0])],
      };
    });
    expect(seen.columns).toEqual([
      [300, 0, 300],
      [0, 300, 300],
    ]);
    expect(seen.wet).toEqual([true, false]);
    expectWithin(seen.volumes[0], 0, 10);
    expectWithin(seen.volumes[1], 10000, 10);
    for (const x of seen.surface) expectWithin(x, 100, 0.1);
  });

  test('in a rock, its events and its spray', async () => {
    const page = await onItsSide();
    const { falling, entry, drops } = await page.evaluate(() => {
      const { water } = tag;
      const rock = water.dropRock(20, 80, 8);
      let entry;
      water.on('enter', ({ x, y }) => (entry ??= { x, y }));
      for (let i = 0; i < 6; i++) water.step();
      const falling = { ...rock };
      for (let i = 0; i < 18; i++) water.step();
      return { falling, entry, drops: [...water.getDroplets()] };
    });
    expect(falling.vx).toBeGreaterThan(100);
    expectWithin(falling.vy, 0, 1e-3);
    expectWithin(falling.y, 80, 1e-3);
    expectWithin(entry.x, 100, 3);
    expectWithin(entry.y, 80, 1);
    expect(drops.length).toBeGreaterThan(0);
    for (let at = 0; at < drops.length; at += 5)
      expect(Math.hypot(drops[at] - 100, drops[at + 1] - 80)).toBeLessThan(70);
  });

  test('in a body that is placed, pushed and moved', async () => {
    const page = await onItsSide();
    const states = await page.evaluate(() => {
      const body = tag.water.addBody({ shape: 'box', width: 20, height: 10, x: 30, y: 60, angle: 0.2, vy: 40 });
      const read = () => [body.x, body.y, body.angle, body.vx, body.vy].map((value) => +value.toFixed(2) + 0);
      const changes = [
        () => {},
        () => body.applyImpulse(10 * body.mass, 0),
        () => (body.vy = -5),
        () => body.moveTo(40, 200, 1),
      ];
      return changes.map((change) => {
        change();
        return read();
      });
    });
    expect(states.slice(0, 3)).toEqual([
      [30, 60, 0.2, 0, 40],
      [30, 60, 0.2, 10, 40],
      [30, 60, 0.2, 10, -5],
    ]);
    expect(states[3].slice(0, 3)).toEqual([40, 200, 1]);
  });

  test('in a source and a kinematic body, which turn with the tag, and after a restore', async () => {
    const page = await open('value="50" tilt="20deg" paused', [200, 300]);
    const { straw, spout, parcels } = await page.evaluate(async () => {
      const { water } = tag;
      const straw = water.addBody({ shape: 'box', width: 6, height: 60, x: 150, y: 200, kinematic: true });
      const spout = water.addSource({ x: 20, y: 70 });
      const saved = water.save();
      tag.tilt = Math.PI / 2;
      await idle(1);
      water.restore(saved);
      for (let i = 0; i < 8; i++) water.step();
      return { straw: { ...straw }, spout: { x: spout.x, y: spout.y }, parcels: [...water.getStreams()] };
    });
    for (const [name, value] of Object.entries({ x: 150, y: 200, angle: 0 }))
      expectWithin(straw[name], value, 0.01, name);
    for (const [name, value] of Object.entries({ x: 20, y: 70 })) expectWithin(spout[name], value, 0.01, name);
    expect(parcels.length).toBeGreaterThan(0);
    for (let at = 0; at < parcels.length; at += 6) expectWithin(parcels[at + 1], 70, 0.5);
  });
});

test.each(['', MARTINI, `${MARTINI} tilt="40deg"`])('with "%s", a rollback is exact', async (attributes) => {
  const page = await open(`value="60" paused ${attributes}`, [240, 150]);
  const [first, second] = await page.evaluate(() => {
    const { water } = tag;
    const atRest = water.save();
    water.addBody({ shape: 'box', width: 20, height: 20, x: 120, y: 30, vx: 90, density: 0.9 });
    for (let i = 0; i < 20; i++) water.step();
    const moving = water.save();
    const run = () => {
      const sums = [water.checksum()];
      for (let i = 0; i < 600; i++) water.step();
      return [...sums, water.checksum()];
    };
    const first = [...run(), [...atRest]];
    water.restore(moving);
    const second = run();
    water.restore(atRest);
    return [first, [...second, [...water.save()]]];
  });
  expect(second).toEqual(first);
});

const SPECKS = Array.from({ length: 900 }, (_, i) => `M${(i % 30) * 10} ${Math.floor(i / 30) * 10}h7v7h-7z`).join('');

test.each([
  ['a tag of one px', 'outline-width="3"', [1, 1]],
  ['a thread', '', [2, 3000]],
  ['a banner', 'model="dispersive"', [6000, 30]],
  ['a chain', 'model="chain" ends="fixed"', [200, 100]],
  ['a polygon that crosses itself', 'shape="polygon(0 0, 100% 100%, 100% 0, 0 100%)"', [200, 200]],
  ['a hairline', 'shape="M0 0L100 100L100 99.2Z"', [200, 200]],
  ['900 separate parts', `shape="${SPECKS}"`, [300, 300]],
])('%s turns with no warning, and keeps a finite surface', async (_, attributes, size) => {
  const page = await open(`value="50" paused ${attributes}`, size);
  const finite = await page.evaluate(async () => {
    const seen = [];
    for (let tick = 0; tick <= 60; tick++) {
      tag.tilt = (tick * Math.PI) / 30;
      await Promise.resolve();
      tag.water.step();
      seen.push(tag.water.surfaceAt(1), tag.water.slopeAt(1), tag.water.getNodes()[1]);
    }
    return seen.every(Number.isFinite);
  });
  expect([finite, page.messages]).toEqual([true, []]);
});

test('a tilted tag keeps its share through a new size, a new shape and a move to the full build', async () => {
  const page = await open('value="40" fill-by="area" tilt="auto"', [200, 200], { script: SMALL });
  await turn(page, 110);
  for (const [change, whole] of [
    [() => page.evaluate(() => void Object.assign(tag.style, { width: '140px' })), 140 * 200],
    [() => page.evaluate(() => tag.setAttribute('shape', 'polygon(0 0, 100% 0, 0 100%)')), 70 * 200],
    [() => page.addScriptTag({ url: '/dist/springwater.min.js' }), 70 * 200],
  ]) {
    await change();
    await page.evaluate(() => tag.ready.then(() => {}));
    await rest(page);
    expectWithin((await look(page)).area, 0.4 * whole, 0.004 * whole);
    expect(await page.evaluate(() => [tag.water.wetAt(130, 5), tag.water.wetAt(5, 180)])).toEqual([true, false]);
  }
});

test('on a phone, a swipe along the surface of a tag on its side stirs it under the finger', async () => {
  const options = {
    hasTouch: true,
    isMobile: true,
    style: 'rotate: 90deg',
    content: '<meta name="viewport" content="width=device-width">',
  };
  const page = await open('level="50%" tilt="auto"', [200, 400], options);
  await rest(page);
  await page.evaluate(() => {
    window.splashes = [];
    tag.addEventListener('pointercancel', () =>
      tag.addEventListener('splash', ({ detail }) => splashes.push(detail.y)),
    );
  });
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
  await touch('touchStart', { x: MIDDLE + 60, y: MIDDLE + 5 });
  for (let x = 70; x <= 150; x += 10) await touch('touchMove', { x: MIDDLE + x, y: MIDDLE + 5 });
  await touch('touchEnd');
  // The screen's right is the tag's top.
  await expect.poll(() => page.evaluate(() => splashes.at(-1))).toBeCloseTo(50, -1);
});

test('the volume of a martini is that of its wet triangle at any angle, and beside it is dry', async () => {
  const page = await open(`value="60" paused ${MARTINI}`, [240, 150]);
  for (const angle of [0, 1, 3]) {
    await page.evaluate((tilt) => void Object.assign(tag, { tilt }), angle);
    await rest(page);
    const [volume, wetBeside] = await page.evaluate(() => [tag.water.volume, tag.water.wetAt(230, 140)]);
    expectWithin(volume, 0.6 ** 2 * 18000, 65);
    expect(wetBeside).toBe(false);
  }
});

test('a tilted tag that gets open ends, and then walls again, stays level', async () => {
  const page = await open('level="50%" tilt="20deg" damping="4"', [200, 300]);
  for (const ends of ['open', 'reflect']) {
    await page.evaluate((value) => tag.setAttribute('ends', value), ends);
    await rest(page);
    const slope = await page.evaluate(() => (tag.water.surfaceAt(150) - tag.water.surfaceAt(50)) / 100);
    expectWithin(slope, -Math.tan(20 * DEGREE), 0.01, ends);
  }
  expect(page.messages).toEqual([]);
});

test('on a phone, a tap in the air of a tag that is upside down drops a rock, and one in its water does not', async () => {
  const page = await open('level="50%" tilt="auto" damping="4"', [200, 300], {
    hasTouch: true,
    style: 'rotate: 180deg',
  });
  await rest(page);
  await page.touchscreen.tap(MIDDLE, MIDDLE + 80);
  expect(await page.evaluate(() => [tag.water.bodies.length, tag.water.asleep])).toEqual([0, false]);
  await page.evaluate(() => tag.addEventListener('enter', ({ detail }) => (window.entry ??= [detail.x, detail.y])));
  await page.touchscreen.tap(MIDDLE + 50, MIDDLE - 80);
  await expect.poll(() => page.evaluate(() => window.entry)).toBeDefined();
  expectWithin((await page.evaluate(() => entry))[0], 50, 2);
});

test('the keys aim at the air in the vessel, along its waterline', async () => {
  const page = await open(`level="50%" tilt="auto" ${BOTTLE}`, [100, 320], { style: 'rotate: 180deg' });
  await rest(page);
  await page.keyboard.press('Tab');
  for (let i = 0; i < 12; i++) await page.keyboard.press('ArrowRight');
  await page.evaluate(() => tag.addEventListener('tap', ({ detail }) => Object.assign(window, { place: detail })));
  await page.keyboard.press('Enter');
  const { x, y } = await page.evaluate(() => place);
  // The screen's right is the bottle's left, and its base is uppermost.
  expectWithin(x, 5, 1);
  expectWithin(y, 320 - 16, 1);
});

test('a pour falls along gravity', async () => {
  const page = await open('value="10" pour rise="3s" tilt="90deg"', [200, 300]);
  const parcels = await page.evaluate(async () => {
    tag.value = 60;
    while (tag.water.getStreams().length < 30) await idle(1);
    return [...tag.water.getStreams()];
  });
  for (let at = 0; at < parcels.length; at += 6) expectWithin(parcels[at + 1], 150, 0.5);
});

describe('a phone', () => {
  const shake = (page, x) =>
    page.evaluate(async (push) => {
      for (let frame = 0; frame < 8; frame++) {
        dispatchEvent(new DeviceMotionEvent('devicemotion', { acceleration: { x: push, y: 0, z: 0 } }));
        await idle(1);
      }
      return tag.water.surfaceAt(120) - tag.water.surfaceAt(0);
    }, x);

  test('that is jerked to the right heaps the water at its left, which then rests', async () => {
    const page = await open('value="50" slosh="tilt"', [120, 200]);
    expect(await shake(page, 8)).toBeGreaterThan(5);
    await rest(page);
    expect(await framesAsked(page)).toBe(0);
  });

  test.each([
    ['is held still', 'slosh="tilt"', 0.2, {}],
    ['is not listened to', 'slosh', 8, {}],
    ['has reduced motion', 'slosh="tilt"', 8, { reducedMotion: 'reduce' }],
  ])('that %s leaves the water asleep', async (_, attribute, push, options) => {
    const page = await open(`value="50" ${attribute}`, [120, 200], options);
    expect(await shake(page, push)).toBe(0);
    expect(await page.evaluate(() => tag.water.asleep)).toBe(true);
  });

  test.each([
    ['upside down', { beta: -80, gamma: 0 }, [true, false]],
    ['flat on a table', { beta: -3, gamma: 1 }, [false, true]],
  ])('that is %s has its water at the right end', async (_, reading, expected) => {
    const page = await open('value="30" slosh="tilt"', [120, 200]);
    await page.evaluate((init) => dispatchEvent(new DeviceOrientationEvent('deviceorientation', init)), reading);
    await rest(page);
    expect(await page.evaluate(() => [tag.water.wetAt(60, 20), tag.water.wetAt(60, 180)])).toEqual(expected);
  });
});

test('under reduced motion a bottle that is turned over is level at once', async () => {
  const page = await open(`value="40" fill-by="area" tilt="auto" ${BOTTLE}`, [100, 320], { reducedMotion: 'reduce' });
  await page.evaluate(() => void Object.assign(tag.style, { rotate: '180deg' }));
  expect(await framesAsked(page)).toBe(0);
  // The neck and the shoulders hold 6,400 px², and end 140 px from the mouth.
  const depth = 140 + (0.4 * BOTTLE_AREA - 6400) / 100;
  expectWithin((await look(page)).top(MIDDLE), MIDDLE + 160 - depth, 1.5);
});
