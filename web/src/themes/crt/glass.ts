/** The monitor's glass: a vignette, and scan lines that are drawn once and then moved by the compositor. */
const PERIOD_PX = 4;
const PX_PER_SECOND = 8;
/** Any darker, and the nine colours come too close to each other. */
const DARKNESS = 0.13;

function drawLines(canvas: HTMLCanvasElement): void {
  const ratio = devicePixelRatio;
  // A period of whole device pixels makes every line alike, which is what keeps moiré away.
  const rows = Math.max(2, Math.round(PERIOD_PX * ratio));
  const width = Math.ceil(innerWidth * ratio);
  const height = Math.ceil(innerHeight * ratio) + rows;
  const size = `${width}x${height}@${ratio}`;
  if (canvas.dataset.size === size) return;
  canvas.dataset.size = size;
  canvas.width = width;
  canvas.height = height;
  canvas.style.cssText = `--scale:${1 / ratio};--rows:${rows};--seconds:${rows / ratio / PX_PER_SECOND}s`;
  const pen = canvas.getContext("2d");
  if (!pen) return;
  pen.fillStyle = `rgba(0,0,0,${DARKNESS})`;
  for (let top = 0; top < height; top += rows) pen.fillRect(0, top, width, rows / 2);
}

/** Lays the glass over the page. Returns the function that takes it away. */
export function showGlass(): () => void {
  const vignette = Object.assign(document.createElement("div"), { className: "vignette" });
  const canvas = Object.assign(document.createElement("canvas"), { className: "scan-lines" });
  let ratioWatch: MediaQueryList | undefined;

  const refresh = () => {
    canvas.classList.toggle("resting", document.hidden);
    if (document.hidden) return;
    drawLines(canvas);
    // A window that moves to another monitor changes its ratio without a resize.
    ratioWatch?.removeEventListener("change", refresh);
    ratioWatch = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    ratioWatch.addEventListener("change", refresh);
  };

  for (const layer of [vignette, canvas]) layer.setAttribute("aria-hidden", "true");
  document.body.append(vignette, canvas);
  refresh();
  addEventListener("resize", refresh);
  document.addEventListener("visibilitychange", refresh);
  return () => {
    removeEventListener("resize", refresh);
    document.removeEventListener("visibilitychange", refresh);
    ratioWatch?.removeEventListener("change", refresh);
    vignette.remove();
    canvas.remove();
  };
}
