// Reads QR codes here in the app, since a phone's own camera would open them outside it.

import { decodeQR } from "../vendor/qr/decode.js";

const BETWEEN_FRAMES = 120;
/** A photograph is tried at each of these widths: its full size is slow, and shows a screen's grain. */
const WIDTHS = [1_200, 2_000, 700];
/** One for every frame: each is 8 MB, and iOS is slow to free them. */
const canvas = document.createElement("canvas");

const DIALOG = `<div class="stack">
  <h2 id="scanner-title">Scan a QR code</h2>
  <video playsinline muted aria-label="What the camera sees"></video>
  <p class="hint" role="status">Point the camera at the code.</p>
  <div class="row">
    <label class="button picker">Use a photo<input type="file" accept="image/*"></label>
    <button type="button">Cancel</button>
  </div>
</div>`;

/**
 * The text of the first code seen, or "" if the reader gives up.
 * @returns {Promise<string>}
 */
export function scan() {
  const dialog = Object.assign(document.createElement("dialog"), { id: "scanner" });
  dialog.setAttribute("aria-labelledby", "scanner-title");
  dialog.innerHTML = DIALOG;
  const [video, status, input, cancel] =
    /** @type {[HTMLVideoElement, HTMLElement, HTMLInputElement, HTMLElement]} */ (
      ["video", ".hint", "input", "button"].map((each) => dialog.querySelector(each))
    );
  cancel.onclick = () => dialog.close();
  input.onchange = async () => {
    const text = input.files?.[0] && (await readPicture(input.files[0]));
    if (text) dialog.close(text);
    else status.textContent = "No code can be made out in that picture. Try again, closer.";
  };
  document.body.append(dialog);
  dialog.showModal();
  watch(video, dialog).catch(() => {
    video.remove();
    status.textContent = "The camera cannot be used here. Take a photo of the code instead.";
  });
  return new Promise((resolve) => {
    dialog.onclose = () => {
      dialog.remove();
      resolve(dialog.returnValue);
    };
  });
}

/**
 * @param {HTMLVideoElement} video
 * @param {HTMLDialogElement} dialog
 */
async function watch(video, dialog) {
  const wanted = { facingMode: "environment", width: { ideal: 1_920 } };
  const stream = await navigator.mediaDevices.getUserMedia({ video: wanted });
  try {
    video.srcObject = stream;
    if (dialog.open) await video.play();
    while (dialog.open) {
      const text = decode(video, video.videoWidth, video.videoHeight);
      if (text) dialog.close(text);
      else await new Promise((resolve) => setTimeout(resolve, BETWEEN_FRAMES));
    }
  } finally {
    for (const track of stream.getTracks()) track.stop();
  }
}

/** @param {File} file */
export async function readPicture(file) {
  const picture = await createImageBitmap(file).catch(() => null);
  if (!picture) return "";
  for (const width of WIDTHS) {
    const text = decode(picture, width, Math.round((picture.height * width) / picture.width));
    if (text) return text;
  }
  return "";
}

/**
 * @param {CanvasImageSource} source
 * @param {number} width
 * @param {number} height
 */
function decode(source, width, height) {
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const context = canvas.getContext("2d", { willReadFrequently: true });
  try {
    context?.clearRect(0, 0, width, height);
    context?.drawImage(source, 0, 0, width, height);
    return context ? decodeQR(context.getImageData(0, 0, width, height)) : "";
  } catch {
    return ""; // The library throws whenever it sees no code.
  }
}
