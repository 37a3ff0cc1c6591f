// What is typed in one form survives sending another, a reload, and signing in again.

const SENT = "sent";

function keyOf(form) {
  const scope = form.closest("[data-scope]")?.dataset.scope ?? "";
  return ["typing", location.pathname, scope, form.dataset.key].join("|");
}

function boxesOf(form) {
  return [...form.elements].filter((box) => box.name && !["hidden", "file", "submit"].includes(box.type));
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
  const typed = JSON.parse(sessionStorage.getItem(keyOf(form)) ?? "{}");
  for (const box of boxes.filter((other) => other.name === target.name)) {
    typed[nameOf(box, boxes)] = box.type === "checkbox" || box.type === "radio" ? box.checked : box.value;
  }
  sessionStorage.setItem(keyOf(form), JSON.stringify(typed));
});

document.addEventListener("submit", ({ target }) => {
  if (target.dataset.key) sessionStorage.setItem(SENT, keyOf(target));
});

export function restoreTyping() {
  // Only a signed-in page shows that the server has seen the form; it gives a faulty one back itself.
  if ("signedIn" in document.body.dataset) sessionStorage.removeItem(sessionStorage.getItem(SENT));
  sessionStorage.removeItem(SENT);
  for (const form of document.querySelectorAll("form[data-key]")) {
    const typed = JSON.parse(sessionStorage.getItem(keyOf(form)) ?? "null");
    const boxes = typed ? boxesOf(form) : [];
    for (const box of boxes) {
      const value = typed[nameOf(box, boxes)];
      if (value === undefined) continue;
      box[typeof value === "boolean" ? "checked" : "value"] = value;
      if (value && box.matches("input:not([type]), textarea")) reveal(box);
    }
  }
}

function reveal(box) {
  for (let details = box.closest("details"); details; details = details.parentElement.closest("details")) {
    details.open = true;
  }
}
