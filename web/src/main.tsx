import "./themes/base.css";
import "./ui/layout.css";
import { render } from "preact";
import { App } from "./App";
import { watchModality } from "./input/modality";
import "./themes/pastel.css";

document.documentElement.dataset.theme = "pastel";
watchModality();
render(<App />, document.getElementById("app") as HTMLElement);
