const warned = new Set<string>();

/** For a shape that can have no lift. Each kind is told of once. */
export function warnOfNoArea(kind: string): void {
  if (!warned.has(kind)) console.warn(`springwater: ${kind} has no area, so it will not float`);
  warned.add(kind);
}
