import { mountWater } from 'springwater/canvas';

const pond = mountWater(document.querySelector('#pond'), { preset: 'pond', level: '60%' });
const water = await pond.ready;
water.splash(120, 600);
