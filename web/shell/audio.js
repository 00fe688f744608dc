// Plays decoded buffers through Web Audio. A sound that fails is skipped, and play never waits for one.

import { root } from "./site.js";

const DECODING_HZ = 44100;
const FADE_IN_S = 0.6;
const FADE_OUT_S = 0.08;
/** A cue that arrives later than this would no longer match what is on screen. */
const LATEST_CUE_MS = 250;

/** @type {AudioContext | undefined} */
let context;
/** @type {Map<string, Promise<AudioBuffer | undefined>>} */
let cues = new Map();
let tune = { stems: /** @type {string[]} */ ([]), start: 0, length: 0, volume: 0, began: Number.NaN };
/** The stems that are sounding or on their way. @type {Map<string, GainNode>} */
const sounding = new Map();

/** An offline context decodes before any gesture. @param {string} file */
async function decode(file) {
  try {
    const response = await fetch(new URL(`files/${file}`, root));
    return await new OfflineAudioContext(1, 1, DECODING_HZ).decodeAudioData(await response.arrayBuffer());
  } catch (error) {
    console.warn(file, error);
    cues.delete(file);
  }
}

/** @param {AudioContext} context @param {string} file */
async function join(context, file) {
  const fader = new GainNode(context, { gain: 0 });
  sounding.set(file, fader);
  const buffer = await decode(file);
  if (!buffer || sounding.get(file) !== fader) return;
  const { start, length, volume } = tune;
  // Stems start on whole samples, a little ahead, so that each knows exactly where the others are.
  const at = Math.ceil((context.currentTime + 0.05) * context.sampleRate) / context.sampleRate;
  tune.began ||= at;
  const source = new AudioBufferSourceNode(context, { buffer, loop: true, loopStart: start, loopEnd: start + length });
  source.connect(fader).connect(context.destination);
  source.start(at, start + ((at - tune.began) % length));
  fader.gain.setTargetAtTime(volume, at, FADE_IN_S);
  fader.addEventListener("leave", () => source.stop(context.currentTime + 6 * FADE_OUT_S));
}

function followTune() {
  if (!context) return;
  for (const [file, fader] of sounding) {
    if (tune.stems.includes(file)) continue;
    sounding.delete(file);
    fader.gain.setTargetAtTime(0, context.currentTime, FADE_OUT_S);
    fader.dispatchEvent(new Event("leave"));
  }
  for (const file of tune.stems) if (!sounding.has(file)) join(context, file);
}

const wanted = () => (cues.size > 0 || tune.stems.length > 0) && document.visibilityState !== "hidden";

/** Sound needs a gesture, and on iOS another after each call or change of app. */
function onGesture() {
  if (!wanted() || !window.AudioContext) return;
  context ??= new AudioContext();
  followTune();
  onChange();
}

function onChange() {
  if (!wanted()) context?.suspend().catch(() => {});
  else if (context?.state !== "running") context?.resume().catch(() => {});
}

for (const type of ["pointerup", "keydown", "click"]) addEventListener(type, onGesture, { capture: true });
document.addEventListener("visibilitychange", onChange);

export const audio = {
  /** @param {string[]} files */
  prepare(...files) {
    cues = new Map(files.map((file) => [file, cues.get(file) ?? decode(file)]));
    if (navigator.userActivation?.isActive) onGesture();
    else onChange();
  },
  /** @param {string} file */
  async play(file) {
    const asked = performance.now();
    if (!cues.has(file)) cues.set(file, decode(file));
    const buffer = await cues.get(file);
    if (!buffer || !context || performance.now() - asked > LATEST_CUE_MS) return;
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(context.destination);
    source.start();
  },
  /** @param {number} start @param {number} length @param {number} volume @param {string[]} stems */
  loop(start, length, volume, ...stems) {
    tune = { stems, start, length, volume, began: stems[0] === tune.stems[0] ? tune.began : Number.NaN };
    followTune();
  },
};
