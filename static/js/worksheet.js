// A worksheet's Print button, and a title that follows its field, so that what is typed is printed.

const field = document.getElementById("title");

field.addEventListener("input", () => {
  for (const title of document.querySelectorAll("[data-title]")) title.textContent = field.value.trim() || field.placeholder;
});

field.addEventListener("change", () => {
  const address = new URL(location);
  address.searchParams.set("title", field.value);
  history.replaceState(history.state, "", address);
});

document.getElementById("print").addEventListener("click", () => print());
