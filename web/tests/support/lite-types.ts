// A program that is only type-checked. Each line under a `@ts-expect-error` is one that the small build refuses.
import { createWater as createFullWater } from 'springwater';
import { drawWater } from 'springwater/canvas';
import { createRenderer } from 'springwater/gl';
import { type Body, createWater, presets, type Water } from 'springwater/lite';
import { floatBodies } from 'springwater/matter';

declare const canvas: HTMLCanvasElement;
declare const context: CanvasRenderingContext2D;
declare const engine: Parameters<typeof floatBodies>[0];

const water: Water = await createWater({ ...presets.ocean, y: 300 });
const rock: Body = water.dropRock(400, 0, { radius: 10 });
water.configure(water.options);
water.on('enter', ({ body }) => body.remove());
water.splash(rock.x, water.surfaceAt(rock.x));
water.getOutlines({ from: +water.wetAt(0, 0), into: water.getBubbles() });
water.reset();
water[Symbol.dispose]();
drawWater(context, water);
createRenderer(canvas).render(water);
floatBodies(engine, await createFullWater());

// @ts-expect-error
water.addWater(10, 10);
// @ts-expect-error
water.addSource({ x: 10 });
// @ts-expect-error
water.explode(10, 10);
// @ts-expect-error
water.addBody({ shape: 'circle', radius: 10 });
// @ts-expect-error
water.save();
// @ts-expect-error
water.restore(new Uint8Array(8));
// @ts-expect-error
water.checksum();
// @ts-expect-error
water.agitation();
// @ts-expect-error
water.volumeIn({ x: 0, y: 0, radius: 9 });
// @ts-expect-error
water.configure({ model: 'flow' });
// @ts-expect-error
createWater({ floor: [0, 100, 800, 200] });
// @ts-expect-error
water.dropRock(400, 0, { collide: true });
// @ts-expect-error
rock.applyImpulse(1, 1);
// @ts-expect-error
water.bodies[0].moveTo(1, 1);
// @ts-expect-error
water.on('exit', ({ body }) => body.moveTo(1, 1));
// @ts-expect-error
rock.bounce = 1;
// @ts-expect-error
rock.density = 1;
// @ts-expect-error
floatBodies(engine, water);

export const eitherBuild: Water = await createFullWater();
