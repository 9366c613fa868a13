// The operator's view: keeps the map, the panels and the charts up to date.

import { ask, dismiss, poll } from './api.js';
import { camera, canvas, fit, lookAt, steer, visible } from './camera.js';
import { Chart } from './chart.js';
import { describe, pick, redraw, scene, takeCensus } from './map.js';
import { byId, counted } from './page.js';
import { showEntity, showPlayers } from './panels.js';

/** As in world.go. */
const NEARBY_SIDE_MAX = 512;
const CLOSE_SCALE = 12;

/** @type {import('./api.js').Facet[] | undefined} */
let facets;
while (!(facets = await ask('facets'))) await new Promise(done => setTimeout(done, 1000));
const chooser = /** @type {HTMLSelectElement} */ (byId('facet'));
chooser.append(...facets.map(facet => new Option(facet.name.replace('_', ' '), String(facet.number))));
camera.facet = facets[0];
fit();

let chosen = 0, totals = '';

function summarise() {
  const omitted = scene.nearby?.omitted?.map(kind => `${kind === 'npc' ? 'NPC' : kind}s`).join(' and ');
  byId('census').textContent = [totals, !scene.nearby ? 'zoom in for single entities' : omitted && `zoom in for ${omitted}`].filter(Boolean).join(' · ');
  redraw();
}

const recount = poll(2000, async () => {
  const { facet } = camera, census = await ask('census', { facet: facet.number });
  if (!census || facet !== camera.facet) return;
  takeCensus(census);
  totals = `${counted(census.npcs, 'NPC')} · ${counted(census.awake, 'sector')} awake`;
  summarise();
});

poll(400, async () => {
  const { facet } = camera, area = visible(), narrow = Math.max(area.x2 - area.x1, area.y2 - area.y1) < NEARBY_SIDE_MAX;
  if (!narrow) dismiss('nearby');
  const nearby = narrow ? await ask('nearby', { facet: facet.number, ...area }) : null;
  if (nearby === undefined || nearby === scene.nearby || facet !== camera.facet) return;
  scene.nearby = nearby;
  summarise();
});

const inspect = poll(400, async () => {
  const serial = chosen, entity = serial ? await ask('entity', { serial }) : null;
  if (!serial) dismiss('entity');
  if (entity === undefined || serial !== chosen) return;
  if (entity || scene.chosen) redraw();
  scene.chosen = entity;
  // Text that is being selected for copying stays as it is.
  if (getSelection()?.isCollapsed || !getSelection()?.containsNode(byId('entity'), true)) showEntity(serial, entity);
});

/** @param {number} number */
function showFacet(number) {
  const facet = facets?.find(each => each.number === number);
  if (!facet || facet === camera.facet) return;
  camera.facet = facet;
  chooser.value = String(number);
  Object.assign(scene, { sectors: null, gates: [], nearby: null });
  totals = '';
  fit();
  recount();
}

/** @param {import('./api.js').Mark | undefined} mark */
function choose(mark) {
  chosen = mark?.serial ?? 0;
  getSelection()?.removeAllRanges();
  inspect();
}

poll(1000, async () => {
  /** @type {import('./api.js').Players | undefined} */
  const players = await ask('players');
  if (!players) return;
  scene.players = (players.listed ?? []).flatMap(({ character }) => character ?? []);
  redraw();
  showPlayers(players, character => {
    showFacet(character.facet);
    lookAt(character.x + 0.5, character.y + 0.5, Math.max(camera.scale, CLOSE_SCALE));
    choose(character);
  });
});

const systems = new Chart('systems'), scripts = new Chart('scripts');
/** @type {import('./api.js').Timings | undefined} */
let before;
poll(1000, async () => {
  /** @type {typeof before} */
  const now = await ask('timings');
  if (before && now && now.ticks > before.ticks) {
    const ticks = now.ticks - before.ticks;
    systems.add(before.systems, now.systems, ticks, ` · longest ${now.longest.toFixed(1)} of ${now.interval} ms`);
    scripts.add(before.scripts, now.scripts, ticks, ', counted in the systems too');
  }
  before = now ?? before;
});

steer((left, top) => choose(pick(left, top)));
camera.addEventListener('change', redraw);
addEventListener('change', redraw);
chooser.onchange = () => showFacet(Number(chooser.value));
canvas.addEventListener('pointermove', event => { byId('pointed').textContent = describe(event.offsetX, event.offsetY); });
canvas.onpointerleave = () => { byId('pointed').textContent = ''; };
