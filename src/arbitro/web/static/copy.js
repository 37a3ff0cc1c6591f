// The copy buttons. Rich text goes to the clipboard as HTML, with a plain version beside it.

function copyFrom(section) {
  const source = section.querySelector("textarea").value;
  const rich = section.querySelector("[data-rich]");
  // The copy event works on plain HTTP too, where navigator.clipboard does not exist.
  const fill = (event) => {
    event.preventDefault();
    if (rich) event.clipboardData.setData("text/html", source);
    event.clipboardData.setData("text/plain", rich ? rich.innerText : source);
  };
  document.addEventListener("copy", fill, { once: true });
  getSelection().selectAllChildren(section);
  const copied = document.execCommand("copy");
  getSelection().removeAllRanges();
  return copied;
}

for (const button of document.querySelectorAll("[data-copy-button]")) {
  button.addEventListener("click", () => {
    if (copyFrom(button.closest("[data-copy]"))) button.textContent = button.dataset.done;
  });
}
