// Asks for a picture: from the camera on a phone, and else from a file.

import type { JSX } from "preact";

import { readPicture } from "../state/photo.js";

/** It is kept, since a picker that is collected while it is open never answers. */
const picker = Object.assign(document.createElement("input"), { type: "file", accept: "image/*" });
picker.addEventListener("change", () => {
  const file = picker.files?.[0];
  if (file) void readPicture(file);
  picker.value = "";
});

function pick(usesCamera: boolean): void {
  if (usesCamera) picker.setAttribute("capture", "environment");
  else picker.removeAttribute("capture");
  picker.click();
}

export function PhotoButton(): JSX.Element {
  const isPhone = matchMedia("(pointer: coarse)").matches;
  return (
    <button onClick={() => pick(isPhone)}>{isPhone ? "Take a photo" : "Read a picture"}</button>
  );
}
