/** Speedborgo's sounds, as voices for the shell's synthesiser. */

/** @typedef {import("../lobby/contract.js").Voice} Voice */

/** A bell's partials are not whole multiples. @type {(freq: number, at: number) => Voice[]} */
const bell = (freq, at) =>
  [1, 2, 2.4, 3.01, 4.2].map((partial, i) => ({
    freq: freq * partial,
    at,
    length: 1.4 / (1 + i / 2),
    gain: 0.34 / (1 + i),
  }));

/** @type {(notes: number[], from: number, step: number, voice: Partial<Voice>) => Voice[]} */
const tune = (notes, from, step, voice) =>
  notes.map((freq, i) => ({ freq, at: from + i * step, length: step * 1.4, ...voice }));

/** @type {Voice[]} */
export const CLICK = [{ freq: 620, to: 420, length: 0.05, wave: "triangle", gain: 0.2 }];

/** @type {Voice[]} */
export const TILE = [
  { freq: 190, to: 90, length: 0.1, wave: "triangle", gain: 0.5 },
  { freq: 1500, length: 0.04, wave: "noise", gain: 0.25 },
];

/** @type {Voice[]} */
export const FIGURE = [{ freq: 480, to: 720, length: 0.08, wave: "triangle", gain: 0.3 }];

/** A bell, steps on gravel, a fountain and a scythe. @type {Record<string, Voice[]>} */
export const SCORED = {
  borgo: [...bell(392, 0), ...bell(523, 0.28)],
  road: [
    ...tune([950, 700, 950, 700], 0, 0.17, { wave: "noise", length: 0.08, gain: 0.5 }),
    ...tune([120, 100, 120, 100], 0, 0.17, { length: 0.06, gain: 0.4 }),
  ],
  villa: [
    { freq: 3800, to: 2400, length: 0.9, wave: "noise", gain: 0.12 },
    ...[700, 1050, 820, 1250, 930, 1400, 1100].map((freq, i) => ({
      freq,
      to: freq * 1.7,
      at: i * 0.1,
      length: 0.08,
      gain: 0.2,
    })),
  ],
  field: [
    ...tune([4200, 4200], 0, 0.3, { to: 1300, wave: "noise", length: 0.22, gain: 0.4 }),
    ...tune([330, 440], 0.12, 0.3, { wave: "triangle", gain: 0.22 }),
  ],
};

/** @type {Voice[]} */
export const FLOURISH = [
  ...tune([392, 523, 659], 0.45, 0.11, { wave: "sawtooth", gain: 0.1 }),
  ...tune([523, 659, 784], 0.8, 0, { wave: "sawtooth", length: 0.7, gain: 0.08 }),
];

/** @type {Voice[]} */
export const RUMBLE = [
  { freq: 220, to: 80, length: 0.65, wave: "noise", gain: 0.6 },
  ...tune([130, 95, 115, 80, 65], 0, 0.11, { wave: "triangle", length: 0.1, gain: 0.5 }),
];

/** A shepherd's pipe over a drone. @type {Voice[]} */
export const HARVEST = [
  ...tune([147, 220], 0, 0, { wave: "triangle", length: 1.3, gain: 0.16 }),
  ...tune([587, 659, 740, 880, 740, 880], 0, 0.15, { gain: 0.26 }),
  { freq: 1175, at: 0.9, length: 0.5, gain: 0.22 },
];
