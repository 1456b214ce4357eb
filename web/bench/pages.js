// Whole pages, by the CPU time that all of the browser's processes take for a frame.
import { median, ratio } from './timing.js';

const FRAMES = 120;
const ROUNDS = 3;
const OURS = '<script src="/dist/springwater.min.js"></script>';
const ECHARTS = ['echarts/dist/echarts.min.js', 'echarts-liquidfill/dist/echarts-liquidfill.min.js']
  .map((path) => `<script src="/web/bench/node_modules/${path}"></script>`)
  .join('');
const ROUND = 'display:inline-block;width:120px;height:120px;border-radius:50%';

/** @type {(body: string) => string} */
const eachFrame = (body) =>
  `<script>requestAnimationFrame(function frame(time) { ${body}; requestAnimationFrame(frame); })</script>`;
const GAUGES =
  OURS + `<spring-water value="60" swell="10" layers="1" look="flat" style="${ROUND}"></spring-water>`.repeat(12);

/** A front wave and a fainter one behind it, as ours paints. @type {(count: number, style: string, width: number, layers: number) => string} */
const bare = (count, style, width, layers) =>
  `<canvas width="${width}" height="120" style="${style}"></canvas>`.repeat(count) +
  eachFrame(`for (const canvas of document.querySelectorAll('canvas')) {
    const context = canvas.getContext('2d');
    context.clearRect(0, 0, ${width}, 120);
    context.fillStyle = '#2a8fd0';
    for (let layer = ${layers}; layer >= 0; layer--) {
      context.globalAlpha = layer ? 0.28 : 1;
      context.beginPath();
      for (let x = 0; x <= ${width}; x += 4) context.lineTo(x, 48 - 3 * layer + 5 * Math.sin(x / ${width > 120 ? 64 : 21} + time / 350 + 2 * layer));
      context.lineTo(${width}, 120);
      context.lineTo(0, 120);
      context.fill();
    }
  }`);

const PAGES = {
  'an empty page': eachFrame(''),
  '12 gauges': GAUGES,
  '12 gauges whose values change':
    GAUGES +
    eachFrame(
      "document.querySelectorAll('spring-water').forEach((tag, i) => { tag.value = 60 + 20 * Math.sin(time / 900 + i); })",
    ),
  '12 echarts-liquidfill gauges': `${ECHARTS}${'<div style="display:inline-block;width:120px;height:120px"></div>'.repeat(12)}<script>
    for (const box of document.querySelectorAll('div')) echarts.init(box).setOption({ series: [{
      type: 'liquidFill', radius: '100%', data: [{ value: 0.62, itemStyle: { opacity: 0.28 } }, 0.6], color: ['#2a8fd0'], amplitude: 5,
      outline: { show: false }, label: { show: false }, itemStyle: { shadowBlur: 0, opacity: 1 }, backgroundStyle: { color: 'transparent' } }] });
  </script>`,
  '12 bare canvases': bare(12, ROUND, 120, 1),
  'a divider': `${OURS}<spring-water swell="10" level="60%" look="flat" decorative style="height:120px"></spring-water>`,
  'a bare divider': bare(1, 'display:block', 1920, 0),
};

/** @type {[keyof typeof PAGES, keyof typeof PAGES, { least?: number, most?: number }][]} */
const ROWS = [
  ['12 echarts-liquidfill gauges', '12 gauges', { least: 1.5 }],
  ['12 gauges', '12 bare canvases', { most: 1.25 }],
  ['a divider', 'a bare divider', { most: 1.25 }],
  ['12 gauges whose values change', '12 gauges', { most: 1.3 }],
];

/** @param {import('playwright-core').Browser} browser @returns {Promise<() => Promise<number>>} gives the s used so far */
async function cpuClock(browser) {
  const session = await browser.newBrowserCDPSession();
  return async () =>
    (await session.send('SystemInfo.getProcessInfo')).processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
}

/**
 * @param {import('playwright-core').Browser} browser @param {Awaited<ReturnType<typeof import('../scripts/serve.mjs').serve>>} server
 * @returns {Promise<Record<string, number[]>>} each page's µs a frame, in each round
 */
async function measurePages(browser, server) {
  const cpuTime = await cpuClock(browser);
  /** @type {Record<string, number[]>} */
  const times = {};
  for (let round = 0; round < ROUNDS; round++) {
    for (const [name, body] of Object.entries(PAGES)) {
      server.pages.set('/measured', { body: `<!doctype html><body style="margin:0">${body}` });
      const page = await browser.newPage({ viewport: { width: 1920, height: 400 } });
      await page.goto(`${server.url}/measured`);
      /** @param {number} count */
      const frames = (count) =>
        page.evaluate(
          `(async () => { for (let i = 0; i < ${count}; i++) await new Promise(requestAnimationFrame); })()`,
        );
      await frames(FRAMES);
      const before = await cpuTime();
      await frames(FRAMES);
      times[name] = [...(times[name] ?? []), (1e6 * ((await cpuTime()) - before)) / FRAMES];
      await page.close();
    }
  }
  return times;
}

/** @type {(cell: (value: number) => string) => string} */
const table = (cell) =>
  `<table>${Array.from({ length: 200 }, (_, i) => `<tr><td>Tank ${i}<td>${cell(i % 100)}`).join('')}</table>`;
const CELL = 'display:block;width:60px;height:28px';
const GAUGE_TABLE = table(
  (value) => `<spring-water value="${value}" look="flat" wet-color="white" style="${CELL}">${value}</spring-water>`,
);
const TABLES = [
  GAUGE_TABLE + OURS,
  GAUGE_TABLE + OURS.replace('.min', '-lite.min'),
  table((value) => `<div style="${CELL};background:linear-gradient(0deg,#2a8fd0 ${value}%,#0000 0)">${value}</div>`),
];
const TABLE_ROUNDS = 15;

/**
 * @param {Parameters<typeof measurePages>} where
 * @returns {Promise<number[][]>} for each table, µs from asking for the page until its top rows are painted
 */
async function measureTables(...[browser, server]) {
  const cpuTime = await cpuClock(browser);
  /** @type {number[][]} */
  const times = TABLES.map(() => []);
  for (let round = 0; round < TABLE_ROUNDS; round++) {
    for (const [i, body] of TABLES.entries()) {
      server.pages.set('/measured', { body: `<!doctype html><body style="margin:0">${body}` });
      const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
      // The browser's work of opening a tab is not the page's.
      await page.goto(server.url);
      await page.waitForTimeout(300);
      const before = await cpuTime();
      await page.goto(`${server.url}/measured`);
      // Gauges are seen in the first frame, and shown in the second.
      await page.evaluate('(async () => { for (let i = 0; i < 3; i++) await new Promise(requestAnimationFrame); })()');
      times[i].push(1e6 * ((await cpuTime()) - before));
      await page.close();
    }
  }
  return times;
}

/** @param {Parameters<typeof measurePages>} where @returns {Promise<import('./rows.js').Row[]>} */
export async function tableRows(...where) {
  const [full, small, bars] = await measureTables(...where);
  return [
    { name: '200 gauges / 200 CSS bars, to first paint', most: 4, ...ratio(full, bars) },
    { name: 'the same on the small build', most: 4, ...ratio(small, bars) },
  ];
}

/** @param {Parameters<typeof measurePages>} where @returns {Promise<import('./rows.js').Row[]>} */
export async function pageRows(...where) {
  const times = await measurePages(...where);
  console.log(`An empty page takes ${Math.round(median(times['an empty page']))} µs a frame.`);
  return ROWS.map(([over, under, target]) => ({
    name: `${over} / ${under}`,
    ...target,
    ...ratio(times[over], times[under]),
  }));
}
