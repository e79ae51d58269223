import { effect } from "@preact/signals";
import { ignoreStrayTaps } from "../ui/input/doubleTap";
import "../themes/base.css";
import "../themes/fonts.css";
import "../ui/layout.css";
import "../ui/fallbacks.css";
import { render } from "preact";
import { startSound } from "../audio/speaker";
import { startEngine } from "../engine/client";
import { painted } from "../engine/painted";
import { askToPersist } from "../features/backup/safety";
import { followLanguage, language } from "../i18n/languages";
import { migrated } from "../model/games/migration";
import { whenPart } from "../model/parts";
import { visit } from "../routing/router";
import { restAmbienceUnderHand } from "../themes/ambience";
import { followTheme } from "../themes/theme";
import { watchModality } from "../ui/input/modality";
import { App } from "./App";
import "../themes/pastel.css";
import "../themes/dark.css";
import "../themes/crt/crt.css";
import "../themes/crt/monitor.css";
import "../themes/contrast.css";
import "../themes/forced-colours.css";
import "../features/print/print.css";

function start(): void {
  followLanguage();
  followTheme();
  watchModality();
  restAmbienceUnderHand();
  ignoreStrayTaps();
  startSound();
  render(<App />, document.getElementById("app") as HTMLElement);
  effect(() => {
    visit.value;
    // Opening a game will meet the same fault, and tell the player.
    migrated().catch(() => {});
  });
  askToPersist();
  void painted().then(startEngine);
}

const words = whenPart(language.peek());
if (words) void words.then(start);
else start();
