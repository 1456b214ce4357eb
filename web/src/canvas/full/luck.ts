/** From 0 to 1, and always the same for the same numbers. The sine of a large number serves as a hash. */
export function luckOf(serial: number, draw = 0): number {
  const value = Math.sin(serial * 12.9898 + draw * 78.233) * 43758.5453;
  return value - Math.floor(value);
}
