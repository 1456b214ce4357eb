// What is behind the demo's water: a sky, hills and weeds, painted once for each size.

function ridge(
  context: CanvasRenderingContext2D,
  width: number,
  height: number,
  y: number,
  size: number,
  seed: number,
  color: string | CanvasGradient,
): void {
  context.beginPath();
  for (let x = 0; x < width + 6; x += 6) {
    const wave = Math.sin(x / 190 + seed) + 0.55 * Math.sin(x / 83 + 2 * seed) + 0.2 * Math.sin(x / 31 + 5 * seed);
    context.lineTo(x, y - size * (1 + 0.6 * wave));
  }
  context.lineTo(width + 6, height);
  context.lineTo(0, height);
  context.fillStyle = color;
  context.fill();
}

function weed(context: CanvasRenderingContext2D, x: number, bottom: number, length: number): void {
  context.beginPath();
  for (const side of [-1, 1]) {
    for (let i = 0; i <= 20; i++) {
      const up = side < 0 ? i / 20 : 1 - i / 20;
      context.lineTo(x + 9 * up * Math.sin(7 * up + x) + 4.5 * side * Math.sqrt(1 - up), bottom - up * length);
    }
  }
  context.fill();
}

/** Sizes are CSS px. `horizon` is the y of the water at rest. */
export function paintScenery(
  context: CanvasRenderingContext2D,
  width: number,
  height: number,
  horizon: number,
  dusk = false,
): void {
  const sky = context.createLinearGradient(0, 0, 0, horizon);
  for (const [i, color] of (dusk ? ['#131f45', '#4b4679', '#e2917a'] : ['#6fb1ee', '#c3def3', '#ffe9cf']).entries())
    sky.addColorStop([0, 0.6, 1][i], color);
  context.fillStyle = sky;
  context.fillRect(0, 0, width, height);
  // The sun stays below a line of text, which would be lost in it.
  const [x, y] = [0.16 * width, Math.max(0.36 * horizon, 62)];
  const sun = context.createRadialGradient(x, y, 0, x, y, 150);
  for (const [at, alpha] of [
    [0.13, 1],
    [0.17, dusk ? 0.2 : 0.6],
    [0.5, dusk ? 0.05 : 0.16],
    [1, 0],
  ])
    sun.addColorStop(at, `rgb(255 252 238 / ${alpha})`);
  context.fillStyle = sun;
  context.fillRect(0, 0, width, height);

  const depth = height - horizon;
  // Under a low sky, hills of full height would fill it.
  const hills = Math.min(42, 0.22 * horizon);
  ridge(context, width, height, horizon, hills, 1, dusk ? '#5b5180' : '#aebfd6');
  const haze = context.createLinearGradient(0, horizon, 0, horizon + 70);
  haze.addColorStop(0, dusk ? '#3f4468' : '#86a6b4');
  haze.addColorStop(1, dusk ? '#8fa3b5' : '#d3e6e2');
  ridge(context, width, height, horizon + 6, 0.45 * hills, 4, haze);
  ridge(context, width, height, height - 0.22 * depth, 0.16 * depth, 7, dusk ? '#66798f' : '#93adb0');
  ridge(context, width, height, height, 0.13 * depth, 3, dusk ? '#47586d' : '#647f84');
  context.fillStyle = '#1f6b3c';
  for (let i = 1; i < width / 70; i++) {
    const clump = 230 * Math.floor(i / 3) + 90 + 60 * Math.sin(Math.floor(i / 3) * 9);
    weed(context, clump + 15 * (i % 3), height, depth * (0.42 + 0.17 * Math.sin(i * 5)));
  }
}
