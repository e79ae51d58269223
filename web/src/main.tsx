import "./themes/base.css";
import "./ui/layout.css";
import { render } from "preact";
import { App } from "./App";
import { watchModality } from "./input/modality";
import { followTheme } from "./themes/theme";
import "./themes/pastel.css";
import "./themes/crt/crt.css";
import "./themes/crt/monitor.css";

followTheme();
watchModality();
render(<App />, document.getElementById("app") as HTMLElement);
