// The pages are plain forms. These scripts add comfort, and the dragging of tokens.
import "./copy.js";
import "./sketch.js";
import { restoreTyping } from "./typing.js";

function showVariant(select) {
  for (const fieldset of select.closest(".variants").querySelectorAll(":scope > [data-variant]")) {
    fieldset.hidden = fieldset.disabled = fieldset.dataset.variant !== select.value;
  }
}

document.addEventListener("change", ({ target }) => {
  if (target.matches("[data-variants]")) showVariant(target);
  target.closest("[data-submit-on-change]")?.requestSubmit();
});

restoreTyping();
document.querySelectorAll("[data-variants]").forEach(showVariant);
