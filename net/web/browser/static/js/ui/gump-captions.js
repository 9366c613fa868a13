// A gump's layout does not say which words belong to which control, so they are paired by where they stand.

/** @typedef {{element: HTMLElement, page: number}} Part */

/** The widest gap between a control and its words, in pixels. */
const GAP_MAX = 48;

/** How far words are from a control in its row, counting the side where they do not usually stand as farther. @param {Part} control @param {Part} words */
function separation({ element: c, page }, { element: w, page: wordsPage }) {
  const middle = c.offsetTop + c.offsetHeight / 2, firstLine = w.offsetTop + Math.min(w.offsetHeight, 20) / 2;
  if (page !== wordsPage && wordsPage !== 0 || Math.abs(middle - firstLine) > Math.max(12, c.offsetHeight / 2)) return Infinity;
  const after = w.offsetLeft >= c.offsetLeft, gap = after ? w.offsetLeft - c.offsetLeft - c.offsetWidth : c.offsetLeft - w.offsetLeft - w.offsetWidth;
  const usual = after !== c.matches('input:not([type])');
  return gap > GAP_MAX ? Infinity : Math.max(0, gap) + (usual ? 0 : GAP_MAX + 1);
}

/** Names each control for the words beside it, and gives it their clicks. Every page must be showing. @param {Part[]} parts */
export function linkCaptions(parts) {
  const controls = parts.filter(({ element }) => element.matches('button, input'));
  const texts = parts.filter(({ element }) => element.matches('.words:not(.scrolls)') && element.textContent?.trim());
  const pairs = controls.flatMap(control => texts.map(words => ({ control, words, apart: separation(control, words) })).filter(pair => pair.apart < Infinity));
  /** @type {Set<Part>} */
  const paired = new Set();
  for (const { control, words } of pairs.sort((a, b) => a.apart - b.apart)) {
    if (paired.has(control) || paired.has(words)) continue;
    paired.add(control).add(words);
    control.element.ariaLabel = words.element.textContent;
    words.element.classList.add('caption');
    words.element.ariaHidden = 'true';
    words.element.onclick = () => {
      control.element.focus();
      control.element.click();
    };
  }
}
