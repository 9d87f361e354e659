// A puzzle from text, a file or a picture, for where pasting and dropping are awkward.

import type { JSX } from "preact";
import { useRef } from "preact/hooks";

import { PhotoButton } from "../photo/PhotoButton.js";
import { openFile, openText } from "../state/sources.js";
import { Dialog, type DialogProps, closeDialog } from "./Dialog.js";

export function Open({ onClose }: DialogProps): JSX.Element {
  const text = useRef<HTMLTextAreaElement>(null);
  const picker = useRef<HTMLInputElement>(null);
  const closeIf = (isOpened: boolean): void => void (isOpened && closeDialog());
  const takeFile = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    const file = currentTarget.files?.[0];
    if (file) void openFile(file).then(closeIf);
    // Else the same file, once mended, would not count as a change.
    currentTarget.value = "";
  };
  return (
    <Dialog title="Open a puzzle" onClose={onClose}>
      <label for="puzzle-text">
        A line, a drawn grid, cells from a spreadsheet, JSON or a link
      </label>
      <textarea
        id="puzzle-text"
        ref={text}
        rows={9}
        spellcheck={false}
        autocapitalize="off"
        placeholder="53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
      />
      <div class="row even">
        <button
          class="primary"
          onClick={() => void openText(text.current?.value ?? "").then(closeIf)}
        >
          Open text
        </button>
        <button onClick={() => picker.current?.click()}>Choose a file</button>
        <PhotoButton />
      </div>
      <input type="file" hidden ref={picker} onChange={takeFile} />
      <p class="faint">
        A file may be a photo or a screenshot, which never leaves this browser. You can also paste
        or drop a puzzle anywhere on the page.
      </p>
    </Dialog>
  );
}
