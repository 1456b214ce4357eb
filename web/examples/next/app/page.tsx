import type { ReactElement } from 'react';
import { createWater } from 'springwater';
import { Pond } from '../../react/Pond';

export const dynamic = 'force-dynamic';

export default async function Page(): Promise<ReactElement> {
  const water = await createWater();
  water.splash(400, 600);
  water.step(1 / 60);
  const dip = Math.round(water.surfaceAt(400));
  water.dispose();
  return (
    <main>
      <p>Click or tap above the water to drop a rock.</p>
      <Pond />
      <p>{`The server's splash is ${dip} px deep.`}</p>
    </main>
  );
}
