/** Sounds, made on the spot with Web Audio. */

import { isMuted } from "./prefs.js";

/** @typedef {import("../contract.js").Voice} Voice */

const VOLUME = 0.6;
const SILENCE = 0.0001;

/** @type {{audio: AudioContext, out: AudioNode, hiss: AudioBuffer} | null} */
let studio = null;

/** Browsers allow sound only after a gesture, and phones withdraw that when they sleep. */
export function unlock() {
  if (isMuted() || !globalThis.AudioContext) return;
  if (!studio) {
    const audio = new AudioContext();
    const out = audio.createDynamicsCompressor();
    out.connect(audio.destination);
    const hiss = audio.createBuffer(1, audio.sampleRate, audio.sampleRate);
    hiss.copyToChannel(
      Float32Array.from({ length: hiss.length }, () => Math.random() * 2 - 1),
      0,
    );
    studio = { audio, out, hiss };
  }
  if (studio.audio.state !== "running") studio.audio.resume().catch(() => {});
}
for (const gesture of ["pointerup", "click", "keydown"]) addEventListener(gesture, unlock);

/** @type {(voice: Voice, using: NonNullable<typeof studio>) => void} */
function sing({ freq, length, at = 0, to, wave = "sine", gain = 0.3 }, { audio, out, hiss }) {
  const start = audio.currentTime + at;
  const end = start + length;
  const shape =
    wave === "noise"
      ? new BiquadFilterNode(audio, { type: "bandpass" })
      : new OscillatorNode(audio, { type: wave });
  const source =
    shape instanceof OscillatorNode
      ? shape
      : new AudioBufferSourceNode(audio, { buffer: hiss, loop: true });
  if (source !== shape) source.connect(shape);
  shape.frequency.setValueAtTime(freq, start);
  if (to) shape.frequency.exponentialRampToValueAtTime(to, end);

  const envelope = new GainNode(audio, { gain: 0 });
  const peak = Math.max(gain * VOLUME, SILENCE);
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(peak, start + Math.min(0.008, length / 2));
  envelope.gain.exponentialRampToValueAtTime(SILENCE, end);
  shape.connect(envelope).connect(out);
  source.start(start);
  source.stop(end);
}

/** @param {Voice[]} voices */
export function sound(voices) {
  if (!studio && navigator.userActivation?.hasBeenActive) unlock();
  if (isMuted() || studio?.audio.state !== "running") return;
  for (const voice of voices) sing(voice, studio);
}

/** @type {(pitches: number[], step: number, length: number, wave?: OscillatorType) => Voice[]} */
const notes = (pitches, step, length, wave = "sine") =>
  pitches.map((freq, index) => ({ freq, at: index * step, length, wave, gain: 0.25 }));

export const SOUNDS = {
  turn: notes([659, 880], 0.09, 0.35),
  grace: notes([988, 988, 988], 0.18, 0.12, "square"),
  chat: notes([1175], 0, 0.12),
  joined: notes([523, 659], 0.07, 0.2, "triangle"),
  won: [
    ...notes([392, 523, 659, 784, 659, 784], 0.11, 0.3, "triangle"),
    ...notes([523, 659, 784, 1047], 0, 1.4, "triangle").map((voice) => ({ ...voice, at: 0.7 })),
  ],
  ended: notes([587, 494, 392], 0.16, 0.6, "triangle"),
};
