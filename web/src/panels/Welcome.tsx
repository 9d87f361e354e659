// What a newcomer reads beside the empty board.

import type { JSX } from "preact";

import { usualSymbols } from "../game/symbols.js";
import { PhotoButton } from "../photo/PhotoButton.js";
import { generate } from "../state/sources.js";

export function Welcome(): JSX.Element {
  return (
    <section class="card" aria-labelledby="welcome">
      <h2 id="welcome">Stuck on a Sudoku?</h2>
      <p>
        Start from a picture of it, or type its printed digits as <b>Givens</b>, and what you have
        filled in as <b>Answers</b>. On a keyboard, Space goes on to the next cell. Then ask for a{" "}
        <b>Hint</b>: it says where to look before it gives anything away. It names cells by row and
        column, so r3c4 is in row 3 and column 4.
      </p>
      <div class="row">
        <PhotoButton />
        <button onClick={() => generate([3, 3], "hard", usualSymbols(9))}>
          Try it on a new puzzle
        </button>
      </div>
    </section>
  );
}
