// A worksheet's Print button, and a title that follows its field, so that what is typed is printed.

const field = document.getElementById("title");

function titled(href) {
  const address = new URL(href);
  address.searchParams.set("title", field.value);
  return address;
}

field.addEventListener("input", () => {
  for (const title of document.querySelectorAll("[data-title]")) title.textContent = field.value.trim() || field.placeholder;
  for (const link of document.querySelectorAll("[data-titled]")) link.href = titled(link.href);
});

field.addEventListener("change", () => history.replaceState(history.state, "", titled(location)));

document.getElementById("print").addEventListener("click", () => print());
