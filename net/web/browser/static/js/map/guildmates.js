// Where the player's guildmates are. The shard is asked only while the world map is open.

import { disconnected, onPacket, send } from '../net.js';
import * as uo from '../packets.js';

const TRACK_MS = 1000;
/** Those who are playing and not hidden, by serial. @type {Map<number, {name: string, at: {x: number, y: number, facet: number}}>} */
export let guildmates = new Map();
let trackedAt = 0;

/** Asks where they are, unless that was done a moment ago. @param {number} now */
export function trackGuild(now) {
  if (now < trackedAt + TRACK_MS) return;
  trackedAt = now;
  send(uo.TrackRequest, { kind: uo.TrackGuild });
}

/** Drops their places, which go stale once nobody asks. */
export function forgetGuild() {
  guildmates.clear();
  trackedAt = 0;
}

onPacket(uo.PartyPositions, news => {
  if (!news.ofGuild) return;
  for (const { serial } of news.guildmates) if (!guildmates.has(serial)) send(uo.NameRequest, { serial });
  guildmates = new Map(news.guildmates.map(({ serial, at }) => [serial, { name: guildmates.get(serial)?.name ?? '', at }]));
});
onPacket(uo.MobileName, ({ serial, name }) => Object.assign(guildmates.get(serial) ?? {}, { name }));
disconnected.on(forgetGuild);
