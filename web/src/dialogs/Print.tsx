// The puzzle on paper.

import type { JSX } from "preact";
import { useState } from "preact/hooks";

import { Choice, Tick } from "../panels/controls.js";
import { showHelp } from "../state/help.js";
import { game } from "../state/play.js";
import { perform } from "../state/task.js";
import { findings } from "../state/verdict.js";
import { Dialog, type DialogProps, closeDialog } from "./Dialog.js";

type Paper = "a4" | "letter";

const PAPERS: { value: Paper; label: string }[] = [
  { value: "a4", label: "A4" },
  { value: "letter", label: "Letter" },
];
/** A browser needs the file's address for a while after the click. */
const DOWNLOAD_MS = 60_000;

export function Print({ onClose }: DialogProps): JSX.Element {
  const [paper, setPaper] = useState<Paper>(/-(US|CA)$/.test(navigator.language) ? "letter" : "a4");
  const [wantsSolution, setWantsSolution] = useState(true);
  const isUnique = findings.value.verdict === "unique";
  const download = (): void => {
    closeDialog();
    void perform("Making the PDF", "The PDF could not be made", async (engine) => {
      const options = {
        title: "Sudoku",
        paper,
        solutions: isUnique && wantsSolution,
        levels: isUnique,
      };
      saveFile(await engine.run("toPdf", game.value, options));
    });
  };
  const printBoard = (): void => {
    closeDialog();
    showHelp(null);
    // The board has to be drawn again first.
    setTimeout(print);
  };
  return (
    <Dialog title="Print" onClose={onClose}>
      <Choice legend="Paper of the PDF" options={PAPERS} value={paper} onChange={setPaper} />
      <Tick
        label="With the solution on a second page"
        isOn={isUnique && wantsSolution}
        isDisabled={!isUnique}
        onChange={setWantsSolution}
      />
      <div class="row even">
        <button class="primary" onClick={download}>
          Download PDF
        </button>
        <button onClick={printBoard}>Print the board</button>
      </div>
      <p class="faint">
        The PDF has the puzzle alone. The board prints with your answers and pencil marks.
      </p>
    </Dialog>
  );
}

function saveFile(pdf: Uint8Array): void {
  const href = URL.createObjectURL(new Blob([pdf.slice()], { type: "application/pdf" }));
  Object.assign(document.createElement("a"), { href, download: "sudoku.pdf" }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}
