import type { Game } from './game.js';
import { WATERFALL } from './map.js';

/** What to do next. */
export function hintFor({ hero, log, state }: Game): string {
  if (state.won) return 'You made it.';
  if (state.pulled) return 'The lake floods the pit. Swim across, and jump out to the flag.';
  if (state.riding === 'boat') return '→ sails the boat. At the gate, jump up to the lever.';
  if (hero.x > WATERFALL) return 'Swim to the boat, and jump in with ↑. Then make for the lever.';
  if (state.riding === 'log') return 'Stand still, and ride the log over the waterfall.';
  if (log.anchor === null) return 'Follow the river over the waterfall.';
  return 'Go right with →. Over the hill, jump on the log with ↑.';
}
