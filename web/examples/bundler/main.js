import { mountWater } from 'springwater/canvas';

const pond = mountWater(document.querySelector('#pond'), { preset: 'pond', level: '60%' });
const water = await pond.ready;
water.addBody({ shape: 'box', width: 60, height: 30, x: 120, y: 0, density: 0.4 });
