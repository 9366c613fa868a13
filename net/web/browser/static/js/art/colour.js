// Colours. UO's hues are rows of a client's file, so these only follow its broad arrangement.

/** Hue in degrees, saturation and lightness in per cent. @typedef {[number, number, number]} Colour */

/** Names, by notoriety. */
export const NOTORIETY = ['#d0d0d0', '#8fcbff', '#86e57c', '#d0d0d0', '#d0d0d0', '#ffb055', '#ff6b5e', '#ffe76b'];
/** The dyes go round this wheel in runs of five shades, greyer each time. */
const WHEEL = [240, 255, 270, 290, 315, 335, 355, 10, 25, 40, 55, 75, 95, 120, 140, 160, 180, 200, 212, 225];
/** The hundreds from 1200: pink, blue, green, orange, red, yellow, and two of neutrals. */
const FAMILIES = [[335, 45], [220, 45], [120, 32], [28, 55], [2, 52], [50, 55], [32, 22], [40, 10]];

/** @param {Colour} colour */
export const css = ([h, s, l], lighter = 0, alpha = 1) => `hsl(${h} ${s}% ${l + lighter}% / ${alpha})`;

/** @param {number} hue @param {Colour} plain what hue 0 looks like @returns {Colour} */
export function hueColour(hue, plain) {
  const n = hue & 0x3FFF;
  if (n === 0) return plain;
  if (n === 1) return [0, 0, 8];
  if (n <= 1001) return [WHEEL[Math.floor((n - 2) / 5) % 20], n > 901 ? 6 : 68 - Math.floor((n - 2) / 100) * 6, 32 + (n - 2) % 5 * 8];
  if (n <= 1058) return [26, 48, 76 - (n - 1002) * 0.75];
  if (n <= 1149) return [42 - (n - 1102) % 16 * 2, 48, 56 - (n - 1102) * 0.9];
  if (n <= 1154) return [0, 0, 94];
  if (n > 2000 && n <= 2018) return [70 + (n - 2001) * 4, 38, 36]; // snakes
  if (n > 2100 && n <= 2130) return [(n - 2101) * 37 % 360 + 160, 66, 46]; // birds
  if (n > 2200 && n <= 2224) return [210 - (n - 2201) * 6, 44, 40]; // slimes
  if (n > 2300 && n <= 2318) return [30, n > 2306 ? 38 : 6, 58 - (n - 2301) % 6 * 10]; // fur
  const [h, s] = FAMILIES[Math.floor(n / 100) - 12] ?? [n * 47 % 360, 16];
  return [h, s, 34 + n % 9 * 3];
}

/** A hue as text that can be read on a dark ground. @param {number} hue */
export function textColour(hue) {
  const [h, s, l] = hueColour(hue, [42, 40, 88]);
  return css([h, Math.min(100, s * 1.3), Math.max(l, 76)]);
}

/** A number from 0 up to 1 that depends only on its arguments. @param {number} a @param {number} b */
export function noise(a, b, c = 0) {
  let n = Math.imul(a, 374761393) + Math.imul(b, 668265263) + Math.imul(c, 1274126177);
  n = Math.imul(n ^ n >>> 13, 1103515245);
  return ((n ^ n >>> 16) >>> 0) / 2 ** 32;
}
