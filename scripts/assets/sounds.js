// Synthesises the game's sounds into assets/sounds, as 16-bit mono WAV.
import { writeFileSync } from "node:fs";

const RATE = 22050;

/** @typedef {(seconds: number) => number} Voice */

/**
 * Something struck: partials that each die away.
 * @param {number} start in seconds
 * @param {number[][]} partials frequency, loudness and decay time
 * @returns {Voice}
 */
const struck = (start, partials) => (seconds) => {
  const age = seconds - start;
  if (age < 0) return 0;
  const attack = Math.min(1, age / 0.0006);
  return partials.reduce(
    (sum, [hertz, loudness, decay]) => sum + attack * loudness * Math.exp(-age / decay) * Math.sin(2 * Math.PI * hertz * age),
    0,
  );
};

/** A piece set down on wood. @type {(start: number, pitch: number, force: number) => Voice} */
const knock = (start, pitch, force) =>
  struck(
    start,
    [[210, 0.5, 0.028], [540, 0.7, 0.018], [1130, 0.9, 0.011], [1870, 0.6, 0.007], [3090, 0.45, 0.004], [4700, 0.25, 0.002]].map(
      ([hertz, loudness, decay]) => [hertz * pitch, loudness * force, decay],
    ),
  );

/** @type {(start: number, hertz: number, decay: number) => Voice} */
const chime = (start, hertz, decay) =>
  struck(start, [[hertz, 0.8, decay], [hertz * 2, 0.25, decay / 2], [hertz * 3.01, 0.1, decay / 4]]);

/** @type {(start: number, hertz: number) => Voice} */
const thud = (start, hertz) => struck(start, [[hertz, 1, 0.035], [hertz * 2.1, 0.6, 0.025], [hertz * 3.3, 0.3, 0.015]]);

/**
 * @param {string} name
 * @param {number} seconds
 * @param {number} peak
 * @param {Voice[]} voices
 */
function write(name, seconds, peak, voices) {
  const samples = Array.from({ length: Math.round(seconds * RATE) }, (_, index) => {
    const time = index / RATE;
    const fadeOut = Math.min(1, (seconds - time) / 0.04);
    return fadeOut * voices.reduce((sum, voice) => sum + voice(time), 0);
  });
  const gain = (peak * 32767) / Math.max(...samples.map(Math.abs));
  const file = Buffer.alloc(44 + 2 * samples.length);
  file.write("RIFF", 0);
  file.writeUInt32LE(file.length - 8, 4);
  file.write("WAVEfmt ", 8);
  file.writeUInt32LE(16, 16); // length of the format
  file.writeUInt16LE(1, 20); // PCM
  file.writeUInt16LE(1, 22); // channels
  file.writeUInt32LE(RATE, 24);
  file.writeUInt32LE(2 * RATE, 28); // bytes a second
  file.writeUInt16LE(2, 32); // bytes a sample
  file.writeUInt16LE(16, 34); // bits a sample
  file.write("data", 36);
  file.writeUInt32LE(2 * samples.length, 40);
  samples.forEach((sample, index) => file.writeInt16LE(Math.round(sample * gain), 44 + 2 * index));
  writeFileSync(new URL(`../../assets/sounds/${name}.wav`, import.meta.url), file);
}

write("move", 0.14, 0.7, [knock(0, 1, 1)]);
write("capture", 0.22, 0.9, [knock(0, 1.7, 0.7), knock(0.055, 0.85, 1)]);
write("check", 0.45, 0.75, [knock(0, 1, 0.8), chime(0.04, 880, 0.07), chime(0.15, 1175, 0.1)]);
write("refusal", 0.24, 0.5, [thud(0, 196), thud(0.1, 165)]);
write("end", 0.95, 0.7, [chime(0, 392, 0.2), chime(0.13, 523, 0.2), chime(0.26, 587, 0.2), chime(0.39, 784, 0.2)]);
