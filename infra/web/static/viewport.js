// Shows a drawing whole, and lets it be zoomed and moved by mouse, touch and keyboard.

import { button, html, svg } from "./dom.js";
import { select, zoom, zoomIdentity, zoomTransform } from "./libraries.js";

const step = 1.5;

/**
 * @param {Element} drawing
 * @param {{width: number, height: number}} size
 * @param {string} description
 */
export function viewport(drawing, { width, height }, description) {
  const attributes = { viewBox: `0 0 ${width} ${height}`, tabindex: 0, role: "img", "aria-label": description };
  const canvas = /** @type {SVGSVGElement} */ (svg("svg", attributes, drawing));
  canvas.style.setProperty("--height", `${height}px`);
  const isZoomed = () => zoomTransform(canvas).k > 1;
  const zooming = zoom()
    .scaleExtent([1, Math.max(4, Math.max(width, height) / 150)])
    .translateExtent([[0, 0], [width, height]])
    // The wheel alone scrolls the page, and so does one finger until there is something to move.
    .filter((event) => (event.type === "wheel" ? event.ctrlKey : !event.button && (event.touches?.length !== 1 || isZoomed())))
    .on("zoom", ({ transform }) => {
      drawing.setAttribute("transform", transform);
      canvas.classList.toggle("zoomed", isZoomed());
    });
  const selection = select(/** @type {Element} */ (canvas)).call(zooming);
  /** @type {(right: number, down: number) => void} */
  const move = (right, down) => {
    const reach = 8 * zoomTransform(canvas).k;
    zooming.translateBy(selection, (-right * width) / reach, (-down * height) / reach);
  };
  /** @type {Record<string, () => void>} */
  const keys = {
    "+": () => zooming.scaleBy(selection, step),
    "=": () => zooming.scaleBy(selection, step),
    "-": () => zooming.scaleBy(selection, 1 / step),
    0: () => zooming.transform(selection, zoomIdentity),
    ArrowLeft: () => move(-1, 0),
    ArrowRight: () => move(1, 0),
    ArrowUp: () => move(0, -1),
    ArrowDown: () => move(0, 1),
  };
  canvas.addEventListener("keydown", (event) => {
    if (!keys[event.key] || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    keys[event.key]();
  });
  const controls = html(
    "div",
    { class: "zoom" },
    button({ "aria-label": "Zoom out" }, keys["-"], "−"),
    button({ "aria-label": "Zoom in" }, keys["+"], "+"),
    button({ "aria-label": "Show the whole" }, keys[0], "Fit"),
  );
  return { canvas, controls };
}
