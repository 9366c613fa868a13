// Makes sounds from a few numbers each, and plays them.

import { Setting } from '../settings.js';

/**
 * One voice of a sound. It glides from one pitch to another, in hertz, and dies away. The pitch of noise is that of its filter.
 * @typedef {{wave: 'sine' | 'reed' | 'noise', from: number, to?: number, seconds: number, after?: number, gain?: number, attack?: number, quiver?: number}} Voice
 */

const RATE = 22050, QUIVER_HZ = 22;
/** Past this many at once, a new sound is dropped: a battle should be loud, but not a roar. */
const PLAYING_MAX = 12;
export const volume = new Setting('volume', 'Volume', Number(0.5), { min: 0, max: 1, step: 0.05 });
/** @type {WeakMap<Voice[], AudioBuffer>} */
const rendered = new WeakMap();
/** @type {AudioContext | undefined} */
let audio;
let playing = 0;

/** Adds a voice to some samples. @param {Float32Array} samples @param {Voice} voice */
function mix(samples, { wave, from, to = from, seconds, after = 0, gain = 0.5, attack = 0.004, quiver = 0 }) {
  const first = Math.floor(after * RATE), count = Math.floor(seconds * RATE);
  let phase = 0, low = 0, band = 0;
  for (let i = 0; i < count; i++) {
    const time = i / RATE, done = i / count, pitch = from * (to / from) ** done * (1 + quiver * Math.sin(2 * Math.PI * QUIVER_HZ * time));
    phase = (phase + pitch / RATE) % 1;
    // A state-variable filter: its band colours noise, and its low side takes the edge off a sawtooth.
    const cutoff = Math.min(1, 2 * Math.PI * pitch * (wave === 'reed' ? 4 : 1) / RATE);
    low += cutoff * band;
    band += cutoff * ((wave === 'reed' ? phase : Math.random()) * 2 - 1 - low - 0.7 * band);
    const level = wave === 'sine' ? Math.sin(2 * Math.PI * phase) : wave === 'reed' ? low * 0.7 : band * 0.6 / Math.sqrt(cutoff);
    samples[first + i] += level * gain * Math.min(1, time / attack) * (1 - done) ** 2;
  }
}

/** @param {Voice[]} voices */
function render(voices) {
  const seconds = Math.max(...voices.map(voice => voice.seconds + (voice.after ?? 0)));
  const buffer = new AudioBuffer({ length: Math.ceil(seconds * RATE) + 1, sampleRate: RATE }), samples = buffer.getChannelData(0);
  for (const voice of voices) mix(samples, voice);
  samples.set(samples.map(Math.tanh));
  rendered.set(voices, buffer);
  return buffer;
}

/** @param {Voice[]} voices @param {number} loudness up to 1 @param {number} pan from -1 on the left to 1 */
export function play(voices, loudness = 1, pan = 0) {
  if (audio?.state !== 'running' || volume.value === 0 || playing >= PLAYING_MAX || document.hidden) return;
  // No two plays are quite alike, which tires the ear less.
  const source = new AudioBufferSourceNode(audio, { buffer: rendered.get(voices) ?? render(voices), playbackRate: 0.97 + Math.random() * 0.06 });
  source.connect(new GainNode(audio, { gain: loudness * volume.value ** 2 })).connect(new StereoPannerNode(audio, { pan })).connect(audio.destination);
  source.onended = () => playing--;
  playing++;
  source.start();
}

// A browser lets a page sound only after its user has touched it.
for (const type of ['pointerup', 'keydown']) {
  addEventListener(type, () => {
    audio ??= new AudioContext();
    if (audio.state !== 'running') audio.resume();
  }, true);
}
