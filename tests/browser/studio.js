/** Renders the game's audio code offline, and measures the result. Built for the tests alone. */
import { BARS, barSeconds, notesOfBar } from "../../web/src/audio/arrangement.ts";
import { Band } from "../../web/src/audio/band.ts";
import { EFFECTS, notesOfEffect, TOP_COMBO } from "../../web/src/audio/effects.ts";
import { KNEE } from "../../web/src/audio/synth.ts";

export const facts = {
  knee: KNEE,
  barSeconds: barSeconds(0),
  topCombo: TOP_COMBO,
  combos: Array.from({ length: 24 }, (_, index) => notesOfEffect(`combo-${index + 1}`, 0)),
  tenseBars: BARS.map((_, bar) => notesOfBar(bar, 1)),
  bars: BARS.map((_, bar) => notesOfBar(bar)),
  effects: Object.fromEntries(
    Object.keys(EFFECTS).map((name) => [name, [0, 1, 2, 3].flatMap((turn) => notesOfEffect(name, turn))]),
  ),
};

/** Each cue is a time, and effects to play or changes to the mix. */
export async function render({
  seconds,
  rate,
  voice,
  music = true,
  effects = true,
  tension = 0,
  bar = 0,
  cues = [],
}) {
  const context = new OfflineAudioContext(2, Math.round(seconds * rate), rate);
  const band = new Band(context, bar);
  const mix = { music, effects, voice, tension };
  band.set(mix);
  const wholeSeconds = Array.from({ length: Math.ceil(seconds) }, (_, second) => second);
  for (const time of new Set([...wholeSeconds, ...cues.map(([at]) => at)])) {
    context.suspend(time).then(() => {
      for (const [, cue] of cues.filter(([at]) => at === time)) {
        if (Array.isArray(cue)) band.play(cue);
        else band.set(Object.assign(mix, cue));
      }
      band.schedule();
      context.resume();
    });
  }
  return context.startRendering();
}

const peakOf = (samples) => samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
const rmsOf = (samples) => Math.sqrt(samples.reduce((sum, sample) => sum + sample ** 2, 0) / samples.length);

/** The peak, and the loudness of each second. */
export async function levels(options) {
  const sound = await render(options);
  const [left, right] = [0, 1].map((ear) => sound.getChannelData(ear));
  const { rate, seconds } = options;
  return {
    peak: Math.max(peakOf(left), peakOf(right)),
    rms: Array.from({ length: seconds }, (_, at) => rmsOf(left.subarray(at * rate, (at + 1) * rate))),
  };
}

/** The largest eighth difference: a steep high-pass filter, which a jump gets through and a tone does not. */
function sharpness(samples) {
  let rest = samples;
  for (let order = 0; order < 8; order++) {
    const last = rest;
    rest = last.subarray(1).map((sample, index) => (sample - last[index]) / 2);
  }
  return peakOf(rest);
}

/** How sharp the sound gets, and how sharp it would be with a faint click in it. */
export async function clicks(options) {
  const samples = (await render(options)).getChannelData(0);
  const jumping = samples.map((sample, index) => sample + (index > samples.length / 2 ? 0.003 : 0));
  return { found: sharpness(samples), faintClick: sharpness(jumping) };
}

/** The strength of each semitone from C3 to C7, in each tenth of a second. */
export async function fingerprint(options) {
  const samples = (await render(options)).getChannelData(0);
  const frame = options.rate / 10;
  const strengths = [];
  for (let start = 0; start + frame <= samples.length; start += frame) {
    for (let pitch = 48; pitch <= 96; pitch++) {
      const twiceCosine = 2 * Math.cos((2 * Math.PI * 440 * 2 ** ((pitch - 69) / 12)) / options.rate);
      let [last, older] = [0, 0];
      for (let index = start; index < start + frame; index++) {
        const next = samples[index] + twiceCosine * last - older;
        older = last;
        last = next;
      }
      strengths.push(Math.sqrt(Math.abs(last ** 2 + older ** 2 - twiceCosine * last * older)));
    }
  }
  return { peak: peakOf(samples), strengths };
}

/** When each oscillator starts, and at what pitch. */
export async function onsets(options) {
  const starts = [];
  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (time) {
    starts.push({ time, hertz: this.frequency.value });
    start.call(this, time);
  };
  await render(options).finally(() => Object.assign(OscillatorNode.prototype, { start }));
  return starts;
}
