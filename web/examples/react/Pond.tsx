'use client';
import { type ReactElement, useEffect, useRef, useState } from 'react';
import 'springwater/element';
import type { SpringWaterElement } from 'springwater/element';

export function Pond(): ReactElement {
  const tag = useRef<SpringWaterElement>(null);
  const [taps, setTaps] = useState(0);
  useEffect(() => {
    const life = new AbortController();
    tag.current?.addEventListener('tap', () => setTaps((count) => count + 1), { signal: life.signal });
    return () => life.abort();
  }, []);
  return (
    <spring-water ref={tag} preset="pond" level="60%" spray="false" style={{ height: 300 }}>
      Taps: {taps}
    </spring-water>
  );
}
