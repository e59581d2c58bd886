/** The form for several people at one device: computers get only the seats that are left. */

const form = /** @type {HTMLFormElement} */ (document.getElementById("one-device"));
/** @type {(name: string) => HTMLInputElement[]} */
const inputs = (name) => [...form.querySelectorAll("input")].filter((input) => input.name === name);

function followNames() {
  const people = inputs("names").filter(({ value, required }) => required || value.trim()).length;
  const free = Number(form.dataset.seats) - people;
  const counts = inputs("computers");
  for (const count of counts) {
    count.disabled = Number(count.value) > free;
    if (count.disabled && count.checked) counts[free].checked = true;
  }
}

form.addEventListener("input", followNames);
followNames();

export {};
