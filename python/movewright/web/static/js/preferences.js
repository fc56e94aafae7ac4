// What this browser remembers. Where storage is blocked, it lasts until the page is closed.

const values = {};

try {
  Object.assign(values, JSON.parse(localStorage.getItem("movewright")));
} catch {
  // The defaults will do.
}

export const preference = (name, usual) => values[name] ?? usual;

export function prefer(name, value) {
  values[name] = value;
  try {
    localStorage.setItem("movewright", JSON.stringify(values));
  } catch {
    // As above.
  }
}
