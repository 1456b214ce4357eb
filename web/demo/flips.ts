// The switches of the Springs and Compare views. They share one parameter, since the pond's settings use the same address.
import { query, remember } from './address.js';

const flips = (): string[] => query.get('flip')?.split(' ').filter(Boolean) ?? [];

/** Whether a switch is the other way from how it starts. */
export const isFlipped = (name: string): boolean => flips().includes(name);

export function rememberFlips(changes: Record<string, boolean>): void {
  const kept = flips().filter((name) => !Object.hasOwn(changes, name));
  remember('flip', [...kept, ...Object.keys(changes).filter((name) => changes[name])].join(' ') || null);
}
