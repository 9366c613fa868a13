// What the server publishes so that the client holds no second copy of it.

/** @type {{shard: string, version: string, lengths: number[], doorSets: number[], codes: [number, number][], clilocs: Record<number, string>,
 *   bodies: Record<number, import('./art/model.js').Body>, mounts: Record<number, number>, buffs: Record<number, {name: string, harmful: boolean}>,
 *   map: {side: number, finest: number, coarsest: number, names: Record<number, string>, sizes: Record<number, [number, number]>}}} */
export const tables = await (await fetch('tables.json')).json();
