/** Decides when the page may sound, and owns its one audio context. */
import { computed, effect, signal } from "@preact/signals";
import { painted } from "../engine/painted";
import { settings } from "../model/settings";
import { AHEAD_SECONDS, Band } from "./band";
import type { Effect } from "./effects";
import type { VoiceName } from "./voices";

const SCHEDULE_MS = (AHEAD_SECONDS * 1000) / 3;
/** Long enough for the last effect to ring out. After it the audio hardware may sleep. */
const IDLE_MS = 5000;
/** An effect that has waited longer for the context no longer belongs to its move. */
const STALE_MS = 300;
/** A clock that stands for this long is frozen, whatever its context says. */
const FROZEN_MS = 500;

/** Whether a game is being played: not paused, and not over. */
export const inPlay = signal(false);
const musicOn = computed(() => settings.value.music);
const effectsOn = computed(() => settings.value.effects);

let touched = false;
/** Building the band takes some 50 ms, so it waits until the first gesture's answer is on screen. */
let isAnswered = false;
let tension = 0;
let voice: VoiceName | undefined;
let context: AudioContext | undefined;
let band: Band | undefined;
let scheduler = 0;
let idle = 0;
let early: { effects: readonly Effect[]; at: number } | undefined;
let moved = { to: 0, at: 0 };

const ignore = () => {};

function themeVoice(): VoiceName {
  const named = getComputedStyle(document.documentElement).getPropertyValue("--voice").trim();
  return named === "chip" ? named : "soft";
}

/** After a screen lock, iOS can leave a context "running" and silent, and no call revives it. */
function isFrozen(): boolean {
  if (context?.state !== "running") return false;
  if (context.currentTime !== moved.to) moved = { to: context.currentTime, at: performance.now() };
  return performance.now() - moved.at > FROZEN_MS;
}

function onStateChange(): void {
  moved = { to: context?.currentTime ?? 0, at: performance.now() };
  mix();
}

function schedule(): void {
  if (!isFrozen()) band?.schedule();
}

function open(): void {
  try {
    context = new AudioContext();
    context.onstatechange = onStateChange;
    moved = { to: 0, at: performance.now() };
    band = undefined;
  } catch {
    // No Web Audio, or no device for it: the game is played in silence.
  }
}

/** A context that is not running, as during a call on iOS, gets no notes: they would all sound later. */
function mix(): void {
  const audible = context?.state === "running" && !document.hidden;
  const music = audible && inPlay.peek() && musicOn.peek();
  if (context && audible && isAnswered) band ??= new Band(context);
  if (!band) return;
  voice ??= themeVoice();
  band.set({ music, effects: audible && effectsOn.peek(), voice, tension });
  if (audible && early) {
    if (performance.now() - early.at < STALE_MS) band.play(early.effects);
    early = undefined;
  }
  clearInterval(scheduler);
  if (music) scheduler = window.setInterval(schedule, SCHEDULE_MS);
}

function update(): void {
  // Reads the clock as the page comes back, so that the first tap can tell whether it has moved.
  isFrozen();
  const wanted = touched && !document.hidden && (musicOn.peek() || effectsOn.peek());
  if (wanted && (!context || context.state === "closed")) open();
  // Even if it seems to run: a request to suspend may still be on its way.
  if (wanted) context?.resume().catch(ignore);
  mix();
  clearTimeout(idle);
  if (!context || (wanted && inPlay.peek())) return;
  const sleep = () => void context?.suspend().catch(ignore);
  if (document.hidden) sleep();
  else idle = window.setTimeout(sleep, IDLE_MS);
}

/** iOS lets a context start, or come back from an interruption, only inside a tap or a key press. */
function onGesture(event: Event): void {
  if (!event.isTrusted) return;
  if (isFrozen()) {
    context?.close().catch(ignore);
    open();
  } else if (touched && context?.state === "running") return;
  touched = true;
  // A key has no press in which to make the context, so its answer is painted first. iOS then sounds from the next.
  const waits = !context && event.type === "keydown";
  if (!waits) update();
  if (waits || !isAnswered)
    void painted().then(() => {
      isAnswered = true;
      update();
    });
}

/** Making a context blocks the page for some 100 ms, which a press has to spare and its click has not. */
function onPress({ isTrusted }: Event): void {
  if (isTrusted && !context && (musicOn.peek() || effectsOn.peek())) open();
}

/** Tightens the music from a coming bar line: 0 is the calm waltz, and 1 its quickest and fullest. */
export function setTension(wanted: number): void {
  const before = tension;
  tension = wanted > 0 ? Math.min(wanted, 1) : 0;
  if (tension !== before) void painted().then(mix);
}

/** Building the notes takes up to 6 ms, so the move that they belong to is painted first. */
export function playEffects(effects: readonly Effect[]): void {
  if (!document.hidden && effects.length > 0) void painted().then(() => play(effects));
}

function play(effects: readonly Effect[]): void {
  if (document.hidden) return;
  if (band && context?.state === "running") band.play(effects);
  // The very first tap can be a move, whose answer may come before the context runs.
  else early = { effects, at: performance.now() };
}

export function startSound(): void {
  // These bubble, so a move is on its way to the engine before any work on sound begins.
  addEventListener("click", onGesture);
  addEventListener("keydown", onGesture);
  addEventListener("pointerdown", onPress);
  document.addEventListener("visibilitychange", update);
  new MutationObserver(() => {
    voice = undefined;
    mix();
  }).observe(document.documentElement, { attributeFilter: ["data-theme"] });
  effect(() => {
    void [inPlay.value, musicOn.value, effectsOn.value];
    update();
  });
}
