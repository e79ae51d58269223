import "./themes/base.css";
import "./themes/fonts.css";
import "./ui/layout.css";
import "./ui/fallbacks.css";
import { render } from "preact";
import { App } from "./App";
import { followLanguage } from "./i18n/languages";
import { watchModality } from "./input/modality";
import { followTheme } from "./themes/theme";
import "./themes/pastel.css";
import "./themes/crt/crt.css";
import "./themes/crt/monitor.css";
import "./themes/contrast.css";
import "./themes/forced-colours.css";

followLanguage();
followTheme();
watchModality();
render(<App />, document.getElementById("app") as HTMLElement);
