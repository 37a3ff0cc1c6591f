// One choice for every entry that has been read.

for (const all of document.querySelectorAll("[data-all]")) {
  all.hidden = false;
  all.addEventListener("change", ({ target }) => {
    for (const select of all.closest("form").querySelectorAll("select[name]")) {
      if ([...select.options].some((option) => option.value === target.value)) select.value = target.value;
    }
  });
}
