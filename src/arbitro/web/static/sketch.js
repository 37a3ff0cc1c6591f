// Dragging a token places its creature, to the nearest half metre.

function inSketch(sketch, event) {
  return new DOMPoint(event.clientX, event.clientY).matrixTransform(sketch.getScreenCTM().inverse());
}

function drag(token, first) {
  const sketch = token.ownerSVGElement;
  const start = inSketch(sketch, first);
  const { e: left, f: top } = token.transform.baseVal[0].matrix;
  const caption = document.querySelector("[data-sketch-caption]");
  const toHalf = (metres) => Math.round(metres * 2) / 2;
  let at = null;

  token.setPointerCapture(first.pointerId);
  token.onpointermove = (event) => {
    const now = inSketch(sketch, event);
    const [dx, dy] = [now.x - start.x, now.y - start.y];
    if (!at && Math.hypot(dx, dy) < 4) return;
    const scale = Number(sketch.dataset.scale);
    at = `${toHalf(Number(token.dataset.x) + dx / scale)}; ${toHalf(Number(token.dataset.y) - dy / scale)}`;
    token.setAttribute("transform", `translate(${left + dx} ${top + dy})`);
    caption.textContent = `${token.querySelector("title").textContent}: ${toHalf(Math.hypot(dx, dy) / scale)} m → (${at})`;
  };
  token.onpointerup = token.onpointercancel = (event) => {
    token.onpointermove = token.onpointerup = token.onpointercancel = null;
    if (!at || event.type === "pointercancel") return token.setAttribute("transform", `translate(${left} ${top})`);
    const form = document.getElementById("place");
    form.elements.who.value = token.dataset.who;
    form.elements.at.value = at;
    form.requestSubmit();
  };
}

// On `main`, since a live update replaces the sketch.
const main = document.querySelector("main");
const tokenAt = (event) => event.target.closest("[data-sketch] .token");
main.addEventListener("pointerdown", (event) => tokenAt(event) && drag(tokenAt(event), event));
// Safari ignores touch-action on SVG shapes, and would scroll the page instead.
main.addEventListener("touchstart", (event) => tokenAt(event) && event.preventDefault(), { passive: false });
