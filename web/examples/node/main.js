import { createWater } from 'springwater';

const water = await createWater({ y: 300, width: 800 });
water.splash(400, 600);
water.step(1 / 60);
const points = water.getCurvePoints(); // Float32Array: x0, y0, x1, y1, ...
console.log(points.length / 2, 'points; the dip is at y =', water.surfaceAt(400));
