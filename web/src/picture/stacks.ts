// Layers that lie on one another, read as one body of water: light and depth go on through them.
import type { Lake } from '../sim/lakes.js';
import { areMixed } from './liquids.js';
import { eachSection, outlinesOf, type Section } from './sections.js';
import type { Comb } from './shapes.js';

/** px between one layer's floor and the next one's top, within which they touch. */
const TOUCHING = 0.1;

export interface Layer extends Pick<Section, 'top' | 'slope'> {
  liquid: number;
}

/** A vertical cut from the top of the highest layer to the floor of the lowest. */
export interface Stack extends Section {
  /** From the top down. */
  layers: Layer[];
}

/** The stacks on each line of a comb, from the top down. */
export function stacksOf(lakes: Lake[], comb: Comb): Stack[][] {
  const lines = Array.from({ length: comb.count }, (): Stack[] => []);
  for (const { outlines, liquid } of lakes)
    for (const outline of outlines)
      eachSection(outline, comb, (line, { top, floor, roof, foam, slope, free }) => {
        lines[line].push({ top, floor, roof, foam, slope, free, layers: [{ top, slope, liquid }] });
      });
  return lines.map((cuts) => {
    const stacks: Stack[] = [];
    for (const cut of cuts.sort((a, b) => a.top + a.floor - b.top - b.floor)) {
      const above = stacks.at(-1);
      if (
        above &&
        cut.top - above.floor < TOUCHING &&
        above.layers.every(({ liquid }) => liquid !== cut.layers[0].liquid)
      ) {
        above.floor = cut.floor;
        above.free ||= cut.free;
        above.layers.push(cut.layers[0]);
      } else stacks.push(cut);
    }
    return stacks;
  });
}

/** Visits each cut of a comb through the lakes, with all their liquids taken as one. */
export function eachWholeSection(lakes: Lake[], comb: Comb, visit: (line: number, section: Section) => void): void {
  if (areMixed(lakes))
    for (const [line, stacks] of stacksOf(lakes, comb).entries()) for (const stack of stacks) visit(line, stack);
  else for (const outline of outlinesOf(lakes)) eachSection(outline, comb, visit);
}

/** Stacks that meet side by side, one on each line from `first` on. */
export interface Run {
  first: number;
  stacks: Stack[];
}

/** Joins the stacks as the core joins one liquid's outlines: from the top down, so that a free surface stays in one piece. */
export function runsOf(lines: Stack[][]): Run[] {
  const runs: Run[] = [];
  let open: Run[] = [];
  for (const [line, stacks] of lines.entries()) {
    let next = 0;
    const endOf = (run: Run): Stack => run.stacks[run.stacks.length - 1];
    open = stacks.map((stack) => {
      while (next < open.length && endOf(open[next]).floor < stack.top) next++;
      const goesOn = next < open.length && endOf(open[next]).top <= stack.floor;
      const run = goesOn ? open[next++] : { first: line, stacks: [] };
      if (!goesOn) runs.push(run);
      run.stacks.push(stack);
      return run;
    });
  }
  return runs;
}
