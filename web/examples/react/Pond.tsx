'use client';
import { type ReactElement, useState } from 'react';
import 'springwater/element';

export function Pond(): ReactElement {
  const [taps, setTaps] = useState(0);
  return (
    <spring-water preset="pond" level="60%" spray="false" style={{ height: 300 }} onTap={() => setTaps(taps + 1)}>
      Taps: {taps}
    </spring-water>
  );
}
