// The games that this browser has kept.

import type { JSX } from "preact";
import { useState } from "preact/hooks";

import { type Game, countDigits } from "../game/game.js";
import { placeOf, sideOf } from "../game/geometry.js";
import { hasWork } from "../game/moves.js";
import type { Saved } from "../game/saved.js";
import { MOST_SOLVED, allGames, isKept, isUnused } from "../game/shelf.js";
import { isSolved } from "../game/structure.js";
import { namesOf } from "../setting/kinds.js";
import { discard, restart, resume } from "../state/games.js";
import { current } from "../state/play.js";
import { counted } from "../words.js";
import { Dialog, type DialogProps, closeDialog } from "./Dialog.js";

const listed = (): Saved[] => allGames().filter((saved) => !isUnused(saved));

export function Games({ onClose }: DialogProps): JSX.Element {
  const [games, setGames] = useState(listed);
  const remove = (saved: Saved): void => {
    discard(saved);
    setGames(listed);
    document.getElementById("dialog-title")?.focus();
  };
  return (
    <Dialog title="Your games" onClose={onClose} outlastsGame>
      <p class="faint">
        {games.length === 0 && "There are none yet. "}A game stays in this browser until you delete
        it. Of the solved ones, the last {MOST_SOLVED} stay.
      </p>
      <ul class="games">
        {games.map((saved) => (
          <Item key={saved.id} saved={saved} onDelete={() => remove(saved)} />
        ))}
      </ul>
    </Dialog>
  );
}

function Item({ saved, onDelete }: { saved: Saved; onDelete(): void }): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  const { id, game, savedAt } = saved;
  const side = sideOf(game.box);
  const play = (how: (saved: Saved) => void) => (): void => {
    closeDialog();
    how(saved);
  };
  const details = [
    ...(game.rules ? [namesOf(game.rules).join(", ")] : []),
    new Date(savedAt).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" }),
    ...(id === current.value.id ? ["on the board"] : []),
    ...(isKept(id) ? [] : ["not saved"]),
  ];
  return (
    <li>
      <Thumbnail game={game} />
      <p id={id}>
        <strong>{`${side}×${side}, ${progressOf(game)}`}</strong>
        <span class="faint">{isAsking ? "Delete this game for good?" : details.join(" · ")}</span>
      </p>
      <div class="row even" role="group" aria-labelledby={id}>
        {isAsking ? (
          <button onClick={onDelete}>Yes, delete</button>
        ) : (
          <button onClick={play(resume)}>Resume</button>
        )}
        {!isAsking && hasWork(game) && <button onClick={play(restart)}>Restart</button>}
        <button key="delete" onClick={() => setAsking(!isAsking)}>
          {isAsking ? "Keep it" : "Delete"}
        </button>
      </div>
    </li>
  );
}

function progressOf(game: Game): string {
  const [givens, answers] = [countDigits(game.givens), countDigits(game.entries)];
  if (isSolved(game)) return "solved";
  return answers === 0
    ? counted(givens, "given")
    : `${answers} of ${game.givens.length - givens} filled`;
}

/** A square for each digit, by which a player knows the puzzle again. */
function Thumbnail({ game: { box, givens, entries } }: { game: Game }): JSX.Element {
  const squares = (digits: number[]): string =>
    digits
      .flatMap((digit, cell) => (digit === 0 ? [] : placeOf(box, cell)))
      .map(({ row, column }) => `M${column - 0.9} ${row - 0.9}h.8v.8h-.8z`)
      .join("");
  return (
    <svg class="thumbnail" viewBox={`0 0 ${sideOf(box)} ${sideOf(box)}`} aria-hidden="true">
      <path d={squares(givens)} />
      <path class="answers" d={squares(entries)} />
    </svg>
  );
}
