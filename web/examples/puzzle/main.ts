import { drawWater } from 'springwater/canvas';
import { createTileWater } from 'springwater/tiles';

const [WIDTH, HEIGHT, SPADE] = [480, 560, 16]; // px
const GOAL = 5600; // px² of water in the tub
const box = (x: number, y: number, width: number, height: number) => ({ x, y, width, height });
const TUB = box(64, 480, 112, 56);
const SIDES = [box(56, 480, 8, 64), box(176, 480, 8, 64), box(56, 536, 128, 8)];
/** What the spade cannot dig: the tub's sides, and two slabs. */
const STONES = [...SIDES, box(232, 176, 96, 16), box(248, 384, 120, 16)];

export const water = await createTileWater({
  tiles: Array.from({ length: HEIGHT / 16 }, (_, row) => (row < 4 ? '.' : '#').repeat(WIDTH / 16)),
  liquids: { lava: { tiles: '^', density: 2.5, viscosity: 8000 } },
  reactions: [{ between: ['water', 'lava'], gives: 'rock' }],
});
/** Digs a lumpy oval, and fills its lower half. */
function cave(x: number, y: number, wide: number, tall: number, liquid?: string): void {
  const lump = (turn: number): number => 0.09 * Math.sin(6 * turn + x);
  const edge = (turn: number): number[] => [x + wide * Math.cos(turn), y + tall * (Math.sin(turn) + lump(turn))];
  water.dig({ points: Array.from({ length: 63 }, (_, i) => edge(i / 10)).flat() });
  if (liquid) water.fill(box(x - wide, y, 2 * wide, 1.1 * tall), liquid);
}
cave(130, 72, 100, 56, 'water');
cave(112, 260, 100, 50, 'lava');
cave(384, 284, 76, 52, 'lava');
cave(360, 506, 104, 42);
cave(120, 448, 76, 32);
water.dig(box(TUB.x, TUB.y - 32, TUB.width, TUB.height + 32));
const start = water.save();

const canvas = document.querySelector('canvas') as HTMLCanvasElement;
const context = canvas.getContext('2d') as CanvasRenderingContext2D;
const status = document.querySelector('[role=status]') as HTMLElement;
const spade = { x: 200, y: 96, down: false };
let ending = '';

function restart(): void {
  water.restore(start);
  Object.assign(spade, { x: 200, y: 96, down: false });
  ending = '';
}

/** A spade that is down digs all along its way, since a quick pointer reports few places. */
function moveSpade(x: number, y: number): void {
  const steps = Math.ceil(Math.hypot(x - spade.x, y - spade.y) / 4) || 1;
  for (let i = 1; i <= steps && spade.down && !ending; i++) {
    const at = { x: spade.x + ((x - spade.x) * i) / steps, y: spade.y + ((y - spade.y) * i) / steps };
    const gaps = STONES.map(({ x, y, width, height }) =>
      Math.hypot(Math.max(x - at.x, at.x - x - width, 0), Math.max(y - at.y, at.y - y - height, 0)),
    );
    // The spade narrows beside a stone, so as to leave it whole.
    const radius = Math.min(SPADE, ...gaps);
    if (radius > 2) water.dig({ ...at, radius });
  }
  Object.assign(spade, { x: Math.max(0, Math.min(x, WIDTH)), y: Math.max(0, Math.min(y, HEIGHT)) });
}

canvas.onpointerdown =
  canvas.onpointermove =
  canvas.onpointerup =
    (event) => {
      if (!event.isPrimary) return;
      const [x, y] = [event.offsetX, event.offsetY].map((px) => (px * WIDTH) / canvas.clientWidth);
      if (event.type === 'pointerdown') Object.assign(spade, { x, y });
      spade.down = event.buttons === 1 && (spade.down || event.type === 'pointerdown');
      moveSpade(x, y);
    };
canvas.onkeydown = (event) => {
  const way = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1], ' ': [0, 0] }[event.key];
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.key.toLowerCase() === 'r') restart();
  if (event.key === ' ' && !event.repeat) spade.down = !spade.down;
  if (way) moveSpade(spade.x + 12 * way[0], spade.y + 12 * way[1]);
  if (way) event.preventDefault();
};
document.querySelector('button')?.addEventListener('click', restart);

function judge(): void {
  const inTub = water.volumeIn(TUB, 'water');
  // Water that has sunk below the rim anywhere else cannot climb in.
  const higher = water.volumeIn(box(0, 0, WIDTH, TUB.y), 'water');
  if (inTub >= GOAL) ending ||= 'You win: the tub is full!';
  if (water.volumeIn(TUB, 'lava') > 20) ending ||= 'You lose: there is lava in the tub.';
  if (inTub + higher < GOAL) ending ||= 'You lose: too little water is left.';
  const message = ending || 'Drag to dig. Lead the lake past the lava, and fill the tub to its line.';
  if (status.textContent !== message) Object.assign(status, { textContent: message, className: ending && 'ended' });
  document.querySelector('progress')?.setAttribute('value', `${inTub / GOAL}`);
}

function paint(): void {
  /** `colors` holds the colour at each y. */
  const fill = (path: string, colors: Record<number, string>): void => {
    const shade = context.createLinearGradient(0, 0, 0, HEIGHT);
    for (const [y, color] of Object.entries(colors)) shade.addColorStop(Number(y) / HEIGHT, color);
    context.fillStyle = shade;
    context.fill(new Path2D(path));
  };
  const outline = ({ x, y, width, height }: typeof TUB): string => `M${x} ${y}h${width}v${height}h${-width}z`;
  context.setTransform(canvas.width / WIDTH, 0, 0, canvas.width / WIDTH, 0, 0);
  fill(outline(box(0, 0, WIDTH, HEIGHT)), { 0: '#7fc0ee', 71: '#f4f1de', 72: '#57402c', 400: '#1f1614' });
  const ground = water.getGround().reduce((path, { points }) => `${path}M${points}z`, '');
  fill(ground, { 64: '#7cc04f', 72: '#4c9440', 73: '#c79a5e', 280: '#96623e', 560: '#5a3b38' });
  drawWater(context, water);
  fill(STONES.map(outline).join(''), { 176: '#7d8590', 400: '#8d949c', 480: '#eef3f7' });
  fill(outline(box(TUB.x, TUB.y + TUB.height - GOAL / TUB.width, TUB.width, 1.5)), { 0: '#ffe066' });
  fill(`M${spade.x} ${spade.y - SPADE}a${SPADE} ${SPADE} 0 1 0 0.01 0`, { 0: spade.down ? '#fff9' : '#fff4' });
}

let last = 0; // ms
requestAnimationFrame(function frame(time: number): void {
  water.step(Math.min((time - last) / 1000, 0.05));
  last = time;
  judge();
  paint();
  requestAnimationFrame(frame);
});
