/** A piano's sound, made with Web Audio. */

import { preferences } from "./preferences.js";

/** The strengths of a note's harmonics, from the constant term up. */
const HARMONICS = [0, 1, 0.55, 0.28, 0.16, 0.09, 0.05, 0.03];
const LOUDNESS = 0.35;
const ATTACK = 0.006;
const DECAY = 0.7;
const RELEASE = 0.09;

/** @type {{context: AudioContext, wave: PeriodicWave, output: AudioNode} | undefined} */
let instrument;

/** Browsers let sound start only during a touch, and Safari only as one ends. */
export function wakeSynth() {
  instrument ??= makeInstrument();
  if (instrument.context.state !== "running") instrument.context.resume().catch(() => {});
  return instrument;
}

/**
 * Start a note.
 * @param {number} pitch In MIDI's numbers.
 * @returns A function that damps it.
 */
export function strike(pitch) {
  if (!preferences.sound) return () => {};
  const { context, wave, output } = wakeSynth();
  const now = context.currentTime;
  const frequency = 440 * 2 ** ((pitch - 69) / 12);
  const string = new OscillatorNode(context, { frequency, periodicWave: wave });
  const body = new BiquadFilterNode(context, { frequency: Math.min(frequency * 8, 12_000) });
  const level = new GainNode(context, { gain: 0 });
  const damper = new GainNode(context);
  body.frequency.setTargetAtTime(Math.min(frequency * 2, 12_000), now, DECAY / 2);
  level.gain.setTargetAtTime(LOUDNESS, now, ATTACK / 3);
  level.gain.setTargetAtTime(0, now + ATTACK, DECAY);
  string.connect(body).connect(level).connect(damper).connect(output);
  string.onended = () => damper.disconnect();
  string.start(now);
  string.stop(now + 8 * DECAY);
  return () => void damper.gain.setTargetAtTime(0, context.currentTime + RELEASE, RELEASE);
}

function makeInstrument() {
  const context = new AudioContext();
  const wave = context.createPeriodicWave(
    new Float32Array(HARMONICS.length),
    Float32Array.from(HARMONICS),
  );
  // Without it, a chord would clip.
  const output = context.createDynamicsCompressor();
  output.connect(context.destination);
  return { context, wave, output };
}
