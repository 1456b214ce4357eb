// A number as it is typed in one of the pond's fields.

/** The units that may follow it, by the unit that the field shows. */
const SPELLINGS: Record<string, RegExp> = {
  '%': /%|percent/,
  px: /px|pixels?/,
  'px/s': /px(\/s)?/,
  'px/s²': /px(\/s\^?2)?/,
  'px²/s': /px\^?2\/s/,
  '1/s': /\/s/,
  '1/s²': /\/s\^?2/,
  'drops/s': /(drops)?(\/s)?/,
};

/** NaN if it is no number, or has another unit. `1,200` and `1.200` are thousands where that is in range. */
export function readNumber(text: string, [min, max]: number[], unit = ''): number {
  const plain = text.normalize('NFKC').toLowerCase().replace(/[\s']/g, '').replace(/[−–]/, '-');
  const [, digits, suffix] = /^([+-]?[\d.,]*\d[.,]?(?:e[+-]?\d+)?)(.*)$/.exec(plain) ?? [];
  const decimal = Number(digits?.replace(',', '.'));
  if (suffix === '%' && max <= 1) return decimal / 100;
  if (suffix?.replace(SPELLINGS[unit] ?? '', '')) return Number.NaN;
  const thousands = /^[1-9]\d{0,2}[.,]\d{3}$/.test(digits) ? 1000 * decimal : Number.NaN;
  return thousands >= min && thousands <= max ? Math.round(thousands) : decimal;
}
