// The ways that a picture comes in besides the file dialog: the camera, pasting and dropping.

import { field, onClick } from "../dom.js";

/** @param {(file: File) => void} open */
export function wireIntake(open) {
  const camera = field("camera");
  onClick("take-photo", () => camera.click());
  camera.addEventListener("change", () => {
    if (camera.files?.[0]) open(camera.files[0]);
    camera.value = "";
  });

  addEventListener("paste", (event) => {
    const file = event.clipboardData?.files[0];
    // Cells that are copied from a spreadsheet come as a picture too, but their text is exact.
    const isTyping = event.target instanceof Element && event.target.closest("input, textarea");
    if (!file || (isTyping && event.clipboardData?.getData("text"))) return;
    event.preventDefault();
    open(file);
  });

  addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
  addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    open(file);
  });
}
