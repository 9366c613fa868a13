// When the client sounds: for what the shard plays, from where it comes, and for the player's own steps and gold.

import { heightOf } from '../art/figures.js';
import { turned } from '../map/chart.js';
import { onPacket } from '../net.js';
import * as uo from '../packets.js';
import { distance, world } from '../world.js';
import { play, volume } from './synth.js';
import { OWN, voicesOf } from './voices.js';

/** In tiles. */
const EARSHOT = 18, STEP_MS = 150;
let stoodAt = { x: 0, y: 0, z: 0 }, steppedAt = 0;
/** @type {number | undefined} */
let gold;

onPacket(uo.Sound, ({ sound, at }) => {
  const { player } = world, maker = [...world.mobiles.values()].find(mobile => distance(mobile, at) === 0);
  const [across] = turned(at.x - player.x, at.y - player.y), near = 1 - distance(at, player) / EARSHOT;
  if (near > 0) play(voicesOf(sound, maker && heightOf({ body: maker.body })), near ** 2, Math.max(-0.8, Math.min(0.8, across / 10)));
});
onPacket(uo.Stepped, ({ to }) => {
  const moved = distance(to, stoodAt) > 0, now = performance.now();
  stoodAt = to;
  if (!moved || world.player.ghost || now < steppedAt + STEP_MS) return;
  steppedAt = now;
  play(world.player.mount ? OWN.hoof : OWN.step);
});
onPacket(uo.PlacePlayer, ({ at }) => stoodAt = at);
onPacket(uo.EnterWorld, () => gold = undefined);
onPacket(uo.Status, status => {
  if (!status.full) return;
  if (status.gold !== (gold ?? status.gold)) play(OWN.coins);
  gold = status.gold;
});
volume.changed.on(() => play(OWN.coins));
