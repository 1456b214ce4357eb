import * as Phaser from 'phaser';
import { createWater, presets, type Water } from 'springwater';
import { createRenderer } from 'springwater/gl';
import { type Floating, floatBodies } from 'springwater/matter';
import '../keypad.js';

// Matter's speeds are in px a step.
const WALK = 3.2;
const SWIM = 2.2;
const JUMP = 7.5;

class Lagoon extends Phaser.Scene {
  water!: Water;
  floating!: Floating<MatterJS.BodyType>;
  hero!: MatterJS.BodyType;
  crate!: MatterJS.BodyType;
  keys!: Phaser.Types.Input.Keyboard.CursorKeys;
  standing = false;

  create(): void {
    this.water = this.registry.get('water');
    this.floating = floatBodies(this.matter.world.engine, this.water);
    this.matter.world.on('afterupdate', ({ delta }: { delta: number }) => this.water.step(delta / 1000));

    this.matter.world.setBounds(0, -400, 800, 850);
    this.addBox(80, 340, 160, 220, 0x6b8f4e, { isStatic: true });
    // The water's density is 0.002.
    this.crate = this.addBox(520, 262, 130, 34, 0xd09a55, { density: 0.0007, friction: 0.6 });
    this.hero = this.addBox(80, 205, 24, 40, 0xe5483c, { density: 0.0015, friction: 0, chamfer: { radius: 8 } });
    this.matter.body.setInertia(this.hero, Infinity);
    this.hero.onCollideActiveCallback = ({ collision }: Phaser.Types.Physics.Matter.MatterCollisionPair) => {
      this.standing ||= Math.abs(collision.normal.y) > 0.7;
    };

    // A canvas over Phaser's shows its picture through the water.
    const canvas = document.querySelector('#water') as HTMLCanvasElement;
    const renderer = createRenderer(canvas, { preset: 'pond', absorption: 0.3, cloudiness: 0.4 });
    const paint = (): void => {
      const shades = [this.hero, this.crate].map(({ position, bounds }) => ({
        ...position,
        width: bounds.max.x - bounds.min.x,
      }));
      renderer.render(this.water, { from: 0, to: 800, background: this.game.canvas, shades });
    };
    this.game.events.on('postrender', paint);
    this.events.once('shutdown', () => {
      this.game.events.off('postrender', paint);
      renderer.dispose();
    });
    this.keys = (this.input.keyboard as Phaser.Input.Keyboard.KeyboardPlugin).createCursorKeys();
  }

  addBox(
    x: number,
    y: number,
    width: number,
    height: number,
    color: number,
    options: Phaser.Types.Physics.Matter.MatterBodyConfig,
  ): MatterJS.BodyType {
    const box = this.add.rectangle(x, y, width, height, color).setStrokeStyle(2, 0x3a2a1a);
    return this.matter.add.gameObject(box, options).body as MatterJS.BodyType;
  }

  override update(): void {
    const { left, right, up, down } = this.keys;
    const submerged = this.floating.submerged(this.hero);
    const swimming = submerged > 0.4;
    let { x, y } = this.matter.body.getVelocity(this.hero);
    // Standing still, he grips what he stands on, and goes with it.
    const gripping = this.standing && left.isDown === right.isDown;
    this.hero.friction = +gripping;
    if (!gripping) x += ((+right.isDown - +left.isDown) * (swimming ? SWIM : WALK) - x) * 0.3;
    if (up.isDown && (this.standing || swimming)) y = submerged > 0.95 ? -SWIM : -JUMP;
    if (down.isDown && swimming) y = SWIM;
    this.matter.body.setVelocity(this.hero, { x, y });
    this.standing = false;
  }
}

// Matter's gravity of 1 is 1,000 px/s².
const water = await createWater({ ...presets.pond, x: 160, width: 640, y: 270, depth: 180, gravity: 1000 });

export const game = new Phaser.Game({
  parent: 'game',
  width: 800,
  height: 450,
  backgroundColor: '#d5ebf7',
  physics: { default: 'matter', matter: { gravity: { x: 0, y: 1 } } },
  callbacks: { preBoot: ({ registry }) => registry.set('water', water) },
  scene: Lagoon,
});
