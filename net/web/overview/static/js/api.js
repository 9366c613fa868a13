// Asking the shard. The shapes are those of world.go.

import { byId } from './page.js';

/** @typedef {{X1: number, Y1: number, X2: number, Y2: number}} Rect */
/** @typedef {{number: number, name: string, width: number, height: number, regions?: {name: string, max: number, areas: Rect[]}[]}} Facet */
/** @typedef {{serial: number, kind: 'player' | 'npc' | 'item' | 'gate', name?: string, facet: number, x: number, y: number}} Mark */
/** @typedef {{sectors: string, sectorSize: number, npcs: number, awake: number, gates?: Mark[]}} Census */
/** @typedef {{marks?: Mark[], omitted?: string[]}} Nearby */
/** @typedef {{name: string, at: Mark | null, components: {name: string, value: string}[], path?: [number, number][]}} Entity */
/** @typedef {{count: number, listed?: {account: string, character: Mark | null}[]}} Players */
/** @typedef {{ticks: number, systems: Record<string, number>, scripts: Record<string, number>, longest: number, interval: number}} Timings */

/** Why each route last failed, until it works again. @type {Map<string, string>} */
const troubles = new Map();

/**
 * Gives what `read` makes of the reply, or undefined once the page says why there is none.
 * @template T
 * @param {string} route @param {Record<string, number>} query @param {(reply: Response) => Promise<T>} read
 */
export async function request(route, query, read) {
  try {
    const reply = await fetch(`api/${route}?${Object.entries(query).map(pair => pair.join('=')).join('&')}`);
    if (reply.status === 403) location.reload(); // the session has ended, so this shows the form
    if (!reply.ok) throw new Error(await reply.text());
    troubles.delete(route);
    return await read(reply);
  } catch (error) {
    troubles.set(route, error instanceof TypeError ? 'the shard does not answer' : /** @type {Error} */ (error).message);
    return undefined;
  } finally {
    const [first] = troubles.values();
    byId('notice').textContent = first ? `Not up to date: ${first}` : '';
  }
}

/** @param {string} route @param {Record<string, number>} query @returns {Promise<any>} */
export const ask = (route, query = {}) => request(route, query, reply => reply.json());

/** Forgets the failure of a route that is no longer asked. @param {string} route */
export const dismiss = route => void troubles.delete(route);

/**
 * Runs a task again and again, one run at a time, while the page can be seen.
 * @param {number} pause in milliseconds @param {() => Promise<void>} task
 * @returns {() => void} cuts the pause short
 */
export function poll(pause, task) {
  let hurried = false, wake = () => {};
  (async () => {
    for (;;) {
      hurried = false;
      if (!document.hidden) await task();
      if (!hurried) await new Promise(done => { wake = () => done(null); setTimeout(done, pause); });
    }
  })();
  return () => { hurried = true; wake(); };
}
