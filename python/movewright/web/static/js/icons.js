import { button, svg } from "./dom.js";

const PATHS = {
  back: "M15 5l-7 7 7 7",
  first: "M18 5l-7 7 7 7M6 5v14",
  next: "M9 5l7 7-7 7",
  close: "M6 6l12 12M18 6L6 18",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  turn: "M20 12a8 8 0 1 1-2.8-6.1M18 2v4.5h-4.5",
  undo: "M8 5L4 9l4 4M4 9h10a5.5 5.5 0 0 1 0 11h-3",
  redo: "M16 5l4 4-4 4M20 9H10a5.5 5.5 0 0 0 0 11h3",
  edit: "M4 20l1-4L16 5l3 3L8 19zM14 7l3 3",
  hint: "M9.5 18h5M10.5 21h3M9.5 15c0-2-3.5-3-3.5-6.5a6 6 0 0 1 12 0c0 3.5-3.5 4.5-3.5 6.5z",
  bin: "M5 7h14M10 4h4M7 7l1 13h8l1-13",
  graph: "M4 4v16h16M7 15l4-5 3 3 5-7",
  save: "M12 4v11M7.5 11l4.5 4.5 4.5-4.5M5 20h14",
  open: "M12 16V5M7.5 9L12 4.5 16.5 9M5 20h14",
  camera: "M3 8h4l2-3h6l2 3h4v11H3zM12 9.5a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7z",
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM12 9a3 3 0 1 0 0 6 3 3 0 0 0 0-6z",
  book: "M12 6c-2-2-6-2-9-1v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1v14",
  keys: "M3 7h18v11H3zM7 11h.1M11 11h.1M15 11h.1M8 15h8",
};

export const icon = (name) =>
  svg(
    "svg",
    { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true },
    svg("path", { d: PATHS[name] }),
  );

export const iconButton = (key, name, label, onclick, attributes = {}) =>
  button(key, icon(name), onclick, {
    class: "round",
    "aria-label": label,
    title: label,
    ...attributes,
  });
