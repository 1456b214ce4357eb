// Mounting, removal, sharing, and browsers that cannot run it.
import { expect, test } from 'vitest';
import { expectRipple, framesAsked, SCRIPT, useChromium } from '../support/page.js';

const { open } = useChromium(['--js-flags=--expose-gc']);
const policy = (text) => ({ headers: { 'content-security-policy': text } });

function countInstances() {
  const { instantiate } = WebAssembly;
  window.instances = 0;
  WebAssembly.instantiate = (...args) => ++window.instances && instantiate(...args);
}

test.each(['mountWater', 'the tag'])(
  '%s, mounted, removed and mounted before loading ends, has one canvas and one loop',
  async (way) => {
    const page = await open(`${SCRIPT}<div style="height: 200px"></div>`);
    const first = await page.evaluate(async (useTag) => {
      const box = document.querySelector('div');
      const mount = () => {
        if (!useTag) return Springwater.mountWater(box, { swell: { height: 9 } });
        box.innerHTML = '<spring-water swell></spring-water>';
        return { ready: tag.ready, destroy: () => tag.remove() };
      };
      const early = mount();
      early.destroy();
      await mount().ready;
      return useTag ? null : early.ready;
    }, way === 'the tag');
    expect(first).toBe(null);
    expect(await page.locator('canvas').count()).toBe(1);
    expect(await framesAsked(page)).toBeCloseTo(12, -0.5);
  },
);

test('a thousand mounts and removals leak nothing', async () => {
  const page = await open(SCRIPT);
  const session = await page.context().newCDPSession(page);
  const cycle = async (count) => {
    const memory = await page.evaluate(async (times) => {
      const references = [];
      for (let i = 0; i < times; i++) {
        document.body.innerHTML = '<spring-water swell style="height: 40px"></spring-water>';
        references.push(new WeakRef(tag), new WeakRef(await tag.ready));
        tag.remove();
        await new Promise((resolve) => setTimeout(resolve));
      }
      for (let i = 0; i < 3; i++) await idle(2).then(() => gc({ type: 'major', execution: 'async' }));
      const { native } = (await Springwater.createWater())[Symbol.for('springwater')];
      return {
        alive: references.filter((reference) => reference.deref()).length,
        bytes: native.memory().buffer.byteLength,
      };
    }, count);
    await session.send('HeapProfiler.collectGarbage');
    const { nodes, jsEventListeners } = await session.send('Memory.getDOMCounters');
    return { ...memory, nodes, jsEventListeners };
  };
  const few = await cycle(10);
  expect(await cycle(1000)).toEqual({ ...few, alive: 0 });
  expect(await framesAsked(page)).toBe(0);
});

test('a moved tag keeps its water, and a removed one gets new water when it returns', async () => {
  const page = await open(`${SCRIPT}<spring-water color="red"></spring-water><div></div>`);
  const result = await page.evaluate(async () => {
    const [element, water] = [tag, tag.water];
    element.remove();
    document.querySelector('div').append(element);
    await idle(3);
    const kept = element.water === water;
    element.remove();
    await idle(3);
    const removed = element.water;
    document.body.append(element);
    return [kept, removed, (await element.ready) !== water, ink(9, 150)[0] > 200];
  });
  expect(result).toEqual([true, null, true, true]);
});

test('fifty tags, and the script twice, share one module', async () => {
  const page = await open(SCRIPT + '<spring-water></spring-water>'.repeat(50) + SCRIPT, { before: countInstances });
  const ready = await page.evaluate(async () => {
    await Springwater.createWater();
    return new Set(await Promise.all([...document.querySelectorAll('spring-water')].map((each) => each.ready))).size;
  });
  expect([ready, await page.evaluate(() => instances), page.messages]).toEqual([50, 1, []]);
});

test('it works under a strict content security policy', async () => {
  const page = await open(
    `${SCRIPT}<spring-water></spring-water>`,
    policy("default-src 'self'; script-src 'self' 'wasm-unsafe-eval'"),
  );
  await expectRipple(page);
  expect(page.messages).toEqual([]);
});

test.each([
  ['blocked', policy("default-src 'self'"), /CompileError/],
  ['missing', { before: () => delete window.WebAssembly }, /WebAssembly is not defined/],
  [
    'without SIMD',
    {
      before: () => Object.assign(WebAssembly, { instantiate: () => Promise.reject(new Error('invalid opcode 0xfd')) }),
    },
    /0xfd/,
  ],
])('with WebAssembly %s it paints still water, and reports the cause once', async (_, options, cause) => {
  const page = await open(SCRIPT + '<spring-water></spring-water>'.repeat(3), options);
  await page.mouse.click(100, 50);
  expect(await page.evaluate(() => [ink(400, 50)[3], ink(400, 200)[3] > 200, tag.water])).toEqual([0, true, null]);
  expect(await page.evaluate(() => tag.ready.catch((error) => error.message))).toMatch(cause);
  expect(page.messages.filter((text) => text.includes('springwater:'))).toEqual([expect.stringMatching(cause)]);
});

test('a mount configures live, refuses with no trace, and says when it is destroyed', async () => {
  const page = await open(`${SCRIPT}<div style="height: 200px"></div>`);
  const result = await page.evaluate(async () => {
    const mount = Springwater.mountWater(document.querySelector('div'), { preset: 'pond', level: 50 });
    const attempt = (options) => {
      try {
        return mount.configure(options);
      } catch (error) {
        return error.message;
      }
    };
    const water = await mount.ready;
    water.configure({ gravity: 500 });
    const refusals = [attempt({ level: 80, ends: 'fixed' }), attempt({ colour: 'red' })];
    mount.configure({ damping: 2 });
    const { y, damping, gravity } = water.options;
    mount.configure({ damping: undefined });
    const restored = water.options.damping === Springwater.presets.pond.damping;
    mount.destroy();
    mount.destroy();
    return [y, damping, gravity, restored, ...refusals, attempt({})];
  });
  expect(result).toEqual([
    150,
    2,
    500,
    true,
    ...['ends cannot be fixed', 'did you mean "color"', 'destroyed'].map((text) => expect.stringContaining(text)),
  ]);
});
