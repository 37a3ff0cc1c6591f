// A page's HTML tells quotations and struck-out words from the rest, so it is sent along with the text.

const LARGEST = 2 ** 20;

// Browsers copy every computed style, which makes up most of the size. Only striking out means anything.
function lighter(html) {
  return html.replace(/ style="[^"]*"/g, (style) => (style.includes("line-through") ? ' style="line-through"' : ""));
}

for (const box of document.querySelectorAll("textarea[data-thread]")) {
  let pasted = "";
  box.addEventListener("paste", ({ clipboardData }) => {
    const replacesAll = box.selectionEnd - box.selectionStart === box.value.length;
    pasted = replacesAll ? lighter(clipboardData.getData("text/html")) : "";
  });
  // Once the text is edited, the HTML no longer says the same.
  box.addEventListener("input", () => {
    box.form.elements.html.value = pasted.length < LARGEST ? pasted : "";
    pasted = "";
  });
}
