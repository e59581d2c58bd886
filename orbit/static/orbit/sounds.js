/** The station's sounds, as voices for the shell's synthesizer. */

/** @typedef {import("../lobby/contract.js").Voice} Voice */

/** @type {(pitches: number[], step: number, length: number, wave?: OscillatorType) => Voice[]} */
const tune = (pitches, step, length, wave = "triangle") =>
  pitches.map((freq, index) => ({
    freq,
    at: index * step,
    length,
    wave,
    gain: wave === "triangle" ? 0.22 : 0.09,
  }));

/** @type {(at: number) => Voice} */
const flick = (at) => ({ wave: "noise", freq: 1500, to: 4200, at, length: 0.1, gain: 0.3 });

const COINS = tune([1568, 2093, 2637], 0.06, 0.22);

/** @type {Record<string, Voice[]>} by the type of event, and `hire` for taking a person */
export const SOUNDS = {
  reveal: [flick(0), { freq: 180, to: 110, at: 0.14, length: 0.09, gain: 0.2 }],
  reshuffle: [0, 0.07, 0.13, 0.2, 0.26, 0.33, 0.4, 0.48].map(flick),
  dock: [
    { freq: 130, to: 70, length: 0.2, gain: 0.45 },
    { wave: "noise", freq: 3000, at: 0.08, length: 0.2, gain: 0.1 },
  ],
  repel: [
    { wave: "sawtooth", freq: 1900, to: 160, length: 0.24, gain: 0.14 },
    { wave: "noise", freq: 1100, to: 200, at: 0.16, length: 0.35, gain: 0.4 },
  ],
  jam: [
    { wave: "noise", freq: 420, to: 60, length: 0.7, gain: 0.9 },
    ...tune([311, 233, 311, 233], 0.16, 0.18, "sawtooth"),
  ],
  levy: tune([392, 370, 294], 0.16, 0.4),
  new_mission: tune([587, 880, 1175], 0.11, 0.5),
  mission: tune([523, 659, 784, 1047, 1319], 0.1, 0.6),
  take: COINS,
  income: COINS,
  hire: tune([440, 554, 659], 0.07, 0.3),
  stop: tune([494, 392], 0.07, 0.15),
  pass: tune([294], 0, 0.14),
  skip: tune([262], 0, 0.14),
  last_round: tune([440, 587, 440, 587], 0.18, 0.25, "square"),
};
