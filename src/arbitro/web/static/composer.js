// The preview of a post comes under its form, which so keeps the image that was chosen.
import { fetchPage } from "./live.js";

document.addEventListener("click", async (event) => {
  const button = event.target.closest("[data-previews]");
  if (!button) return;
  event.preventDefault();
  const body = new FormData(button.form);
  body.delete("file");
  const preview = (await fetchPage(button.formAction, { method: "POST", body }))?.getElementById("post-preview");
  if (!preview) return location.reload();
  document.getElementById("post-preview").replaceWith(preview);
  preview.scrollIntoView({ block: "nearest" });
});
