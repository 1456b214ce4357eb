import { floatBodies } from 'springwater/arcade';
import { createRenderer } from 'springwater/gl';
import { createTileWater } from 'springwater/tiles';
import { hero, keys, layer, scene, view } from './game.js';

const water = await createTileWater({ tiles: layer.data, columns: layer.width, solid: 1, water: 2, gravity: 600 });
const floating = floatBodies(scene.physics.world, water, { density: (body) => (body === hero ? 0.9 : 0.5) });
const renderer = createRenderer(document.querySelector('#water'), { opacity: 0.6 });
scene.events.on('update', (_, milliseconds) => water.step(milliseconds / 1000));
scene.events.on('update', () => keys.up.isDown && floating.submerged(hero) > 0.6 && hero.setVelocityY(-170));
scene.events.on('render', () => renderer.render(water, { from: view.left, to: view.right, top: view.top }));
