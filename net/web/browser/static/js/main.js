// The entry point. Each module registers its own packets and listeners when it is imported.

import './world.js';
import './input.js';
import './touch.js';
import './helm.js';
import './placement.js';
import './map/minimap.js';
import './sound/sounds.js';
import './ui/aiming.js';
import './ui/arrow.js';
import './ui/buffs.js';
import './ui/chat.js';
import './ui/containers.js';
import './ui/gumps.js';
import './ui/hint.js';
import './ui/journal.js';
import './ui/lobby.js';
import './ui/menus.js';
import './ui/shop.js';
import './hud/hud.js';
import './ui/targeting.js';
import './ui/toolbar.js';
import './ui/tooltip.js';
import './ui/trade.js';
import { frame } from './events.js';
import { drawLabels } from './labels.js';
import { drawScene } from './scene.js';
import { drawSky } from './sky.js';
import { world } from './world.js';

requestAnimationFrame(function draw() {
  requestAnimationFrame(draw);
  if (!world.inWorld) return;
  const now = performance.now();
  drawScene(now);
  drawSky(now);
  drawLabels(now);
  frame.emit(now);
});
