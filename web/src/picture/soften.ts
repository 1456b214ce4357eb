/** An exponential blur, in place, `reach` entries each way. */
export function soften<Values extends Float32Array | number[]>(values: Values, reach: number): Values {
  const share = 1 / (1 + reach);
  for (let i = 1; i < values.length; i++) values[i] = values[i - 1] + (values[i] - values[i - 1]) * share;
  for (let i = values.length - 2; i >= 0; i--) values[i] = values[i + 1] + (values[i] - values[i + 1]) * share;
  return values;
}
