// Builds elements. Text goes in as text nodes only, so a name can never become markup.

function build(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes ?? {})) {
    if (value == null || (value === false && !name.startsWith("aria-"))) continue;
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name === "class") element.setAttribute(name, [value].flat().filter(Boolean).join(" "));
    else if (name === "style")
      Object.entries(value).forEach((rule) => element.style.setProperty(...rule));
    else element.setAttribute(name, value === true && !name.startsWith("aria-") ? "" : value);
  }
  element.append(...present(children));
  return element;
}

const present = (children) => children.flat(Infinity).filter((child) => child || child === 0);

export const h = (tag, attributes, ...children) =>
  build(document.createElement(tag), attributes, children);

export const svg = (tag, attributes, ...children) =>
  build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/** `key` names the button across redraws, so that it keeps the focus. */
export const button = (key, label, onclick, attributes = {}) =>
  h("button", { type: "button", "data-key": key, onclick, ...attributes }, label);

/** Replaces the children, and gives the focus to whatever has the same `data-key`. */
export function fill(parent, ...children) {
  const hadFocus = parent.contains(document.activeElement);
  const key = document.activeElement?.dataset?.key;
  const next = present(children);
  const isSame =
    next.length === parent.childNodes.length && next.every((c, n) => c === parent.childNodes[n]);
  if (isSame) return;
  parent.replaceChildren(...next);
  if (!hadFocus) return;
  const twin = key && parent.querySelector(`[data-key="${CSS.escape(key)}"]:not(:disabled)`);
  const heir = twin || parent.querySelector("button:not(:disabled), [tabindex='0']");
  heir?.focus({ preventScroll: true });
}

/** Where a pointer is, in the units of an SVG picture. */
export const pointIn = (picture, { clientX, clientY }) =>
  new DOMPoint(clientX, clientY).matrixTransform(picture.getScreenCTM().inverse());

export const range = (count) => [...Array(count).keys()];

/** Holds `draw` back while a button is pressed, since replacing the button would lose the click. */
export function betweenPresses(draw, signal) {
  let [isPressed, isDue] = [false, false];
  function release() {
    isPressed = false;
    if (isDue) setTimeout(draw);
    isDue = false;
  }
  addEventListener(
    "pointerdown",
    (event) => (isPressed = Boolean(event.target.closest("button:enabled"))),
    { signal },
  );
  for (const name of ["pointerup", "pointercancel", "contextmenu"])
    addEventListener(name, release, { signal });
  return () => (isPressed ? (isDue = true) : draw());
}
