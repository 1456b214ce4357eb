/** The scene of cpp/tests/scene.cpp, and its FNV-1a hash. It stands alone, so that it can be sent to a browser as text. */
export async function sceneHash(createWater) {
  let hash = 2166136261;
  const absorb = ({ buffer, byteOffset, byteLength }) => {
    for (const byte of new Uint8Array(buffer, byteOffset, byteLength)) hash = Math.imul(hash ^ byte, 16777619) >>> 0;
  };
  for (const model of ['springs', 'columns', 'chain', 'dispersive']) {
    const water = await createWater({ y: 300, swell: { height: 12 }, rain: 20, seed: 7, model });
    const points = [-50, -12, 0, -4, 50, -12, 35, 12, -35, 12];
    water.dropRock(200, 50);
    water.splash(700, 900);
    water.addBody({ shape: 'polygon', points, x: 420, y: 150, angle: 0.4, vx: 60, density: 0.4 });
    water.addBody({ shape: 'circle', radius: 15, x: 600, y: 100, vx: 200, spin: 3, density: 1.5 });
    for (let frame = 0; frame < 450; frame++) {
      water.step(1 / 75);
      absorb(water.getCurvePoints());
      absorb(water.getDroplets());
      for (const { x, y, angle, vx, vy, spin } of water.bodies) absorb(Float64Array.of(x, y, angle, vx, vy, spin));
    }
    water.dispose();
  }
  return hash;
}
