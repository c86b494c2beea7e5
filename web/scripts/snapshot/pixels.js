// A picture at a size that suits the screen, or a request.

import { LARGEST_FILE, base64 } from "../files.js";

const READ_TYPES = ["image/jpeg", "image/png", "image/webp"];
/** The pixels along a photo that is sent in place of a larger one. A grid in a third of it still reads well. */
const SENT_LENGTH = 2600;

/**
 * @param {ImageBitmap} bitmap
 * @param {number} length The most pixels along either side.
 */
export function draw(bitmap, length) {
  const scale = Math.min(1, length / Math.max(bitmap.width, bitmap.height));
  const canvas = document.createElement("canvas");
  [canvas.width, canvas.height] = [Math.ceil(bitmap.width * scale), Math.ceil(bitmap.height * scale)];
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  Object.assign(context, { fillStyle: "white", imageSmoothingQuality: "high" });
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
  return canvas;
}

/**
 * The file in base64, or a JPEG of it if it is too large or of another format, such as a phone's HEIC.
 * @param {File} file
 * @param {ImageBitmap} bitmap
 */
export async function sendable(file, bitmap) {
  if (file.size <= LARGEST_FILE && READ_TYPES.includes(file.type)) return base64(file);
  return draw(bitmap, SENT_LENGTH).toDataURL("image/jpeg", 0.88).split(",")[1];
}
