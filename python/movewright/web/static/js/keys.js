// The keyboard: shortcuts, and arrow keys within a group of buttons.

export const ARROWS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

const isTyping = (event) => event.target.matches("input, select, textarea");

/** `shortcuts()` maps keys in lower case to functions. Gives the function that stops listening. */
export function listenForKeys(shortcuts) {
  function onKey(event) {
    const isElsewhere =
      isTyping(event) || document.querySelector("dialog[open]") || event.defaultPrevented;
    if (isElsewhere || event.ctrlKey || event.metaKey || event.altKey) return;
    const shortcut = shortcuts()[event.key.toLowerCase()];
    if (!shortcut) return;
    event.preventDefault();
    shortcut();
  }
  addEventListener("keydown", onKey);
  return () => removeEventListener("keydown", onKey);
}

function centre(element) {
  const box = element.getBoundingClientRect();
  return [box.x + box.width / 2, box.y + box.height / 2];
}

/** Within an element marked `data-arrows`, an arrow goes to the nearest button on that side. */
export function listenForArrows() {
  document.addEventListener("keydown", (event) => {
    const group = event.target.closest("[data-arrows]");
    if (!group || !ARROWS[event.key] || isTyping(event)) return;
    event.preventDefault();
    const [[dx, dy], [x, y]] = [ARROWS[event.key], centre(event.target)];
    const ahead = [...group.querySelectorAll("button:not(:disabled), [role=button]")]
      .map((element) => {
        const [otherX, otherY] = centre(element);
        const along = (otherX - x) * dx + (otherY - y) * dy;
        const aside = Math.abs((otherX - x) * dy + (otherY - y) * dx);
        return { element, along, cost: along + 2 * aside };
      })
      .filter(({ along }) => along > 4);
    ahead.sort((one, other) => one.cost - other.cost)[0]?.element.focus();
  });
}
