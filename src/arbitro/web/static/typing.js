// What is typed in one form survives sending another, a reload, and signing in again. A post outlasts its tab too.

const SENT = "sent";
const { user } = document.body.dataset;

function keyOf(form) {
  const lasting = form.closest("[data-lasting]")?.dataset.lasting;
  const scope = form.closest("[data-scope]")?.dataset.scope ?? "";
  return [lasting ? "lasting" : "typing", user, lasting ?? location.pathname, scope, form.dataset.key].join("|");
}

function storeOf(key) {
  return key.startsWith("lasting") ? localStorage : sessionStorage;
}

function typedIn(form) {
  return JSON.parse(storeOf(keyOf(form)).getItem(keyOf(form)));
}

function boxesOf(form) {
  return [...form.elements].filter((box) => box.name && !["hidden", "file", "submit", "password"].includes(box.type));
}

// Ticks share a name and differ in value; lists of picks share both and differ in place.
function nameOf(box, boxes) {
  const ticks = box.type === "checkbox" || box.type === "radio";
  return `${box.name}=${ticks ? box.value : boxes.filter((other) => other.name === box.name).indexOf(box)}`;
}

document.addEventListener("input", ({ target }) => {
  const form = target.form;
  if (!form?.dataset.key || target.type === "file") return;
  const boxes = boxesOf(form);
  const typed = typedIn(form) ?? {};
  for (const box of boxes.filter((other) => other.name === target.name)) {
    typed[nameOf(box, boxes)] = box.type === "checkbox" || box.type === "radio" ? box.checked : box.value;
  }
  storeOf(keyOf(form)).setItem(keyOf(form), JSON.stringify(typed));
});

document.addEventListener("submit", ({ target }) => {
  if (target.dataset.key) sessionStorage.setItem(SENT, keyOf(target));
});

// Only a signed-in page, reached by the server's redirect, shows that the form was seen. A faulty one is given back,
// but only once, so a post is kept until it is taken.
export function forgetSent() {
  if (document.querySelector("[data-outage]")) return;
  const key = sessionStorage.getItem(SENT);
  const wasSeen = user && performance.getEntriesByType("navigation")[0]?.redirectCount;
  const isRefused = key?.startsWith("lasting") && document.querySelector("[role=alert]");
  if (key && wasSeen && !isRefused) storeOf(key).removeItem(key);
  sessionStorage.removeItem(SENT);
}

export function restoreTyping() {
  for (const form of document.querySelectorAll("form[data-key]")) {
    const typed = typedIn(form);
    const boxes = typed ? boxesOf(form) : [];
    for (const box of boxes) {
      const value = typed[nameOf(box, boxes)];
      if (value === undefined) continue;
      const property = typeof value === "boolean" ? "checked" : "value";
      if (box[property] !== value) box[property] = value;
      // A post's recipients must never be ticked out of sight.
      if (value && box.matches("input:not([type]), textarea, [name=to]")) reveal(box);
    }
  }
}

function reveal(box) {
  for (let details = box.closest("details"); details; details = details.parentElement.closest("details")) {
    details.open = true;
  }
}
