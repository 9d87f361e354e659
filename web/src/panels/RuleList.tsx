// Rules of the puzzle, each with the ways to change or remove it.

import type { JSX } from "preact";

import { focusBoard } from "../board/focus.js";
import { type Placed, cluesOf, describe } from "../setting/clues.js";
import { game } from "../state/play.js";
import { open, remove } from "../state/setter.js";
import { IconButton } from "./controls.js";

export function RuleList({ rules }: { rules: string[] }): JSX.Element {
  return <ClueList clues={cluesOf(game.value.box, rules)} />;
}

export function ClueList({ clues }: { clues: Placed[] }): JSX.Element {
  const item = (clue: Placed): JSX.Element => {
    const name = describe(game.value.box, clue);
    const edit = (): void => {
      open(clue);
      focusBoard();
    };
    return (
      <li key={name}>
        <span>{name}</span>
        {clue.cells.length > 0 && <IconButton icon="pen" label={`Change ${name}`} onClick={edit} />}
        <IconButton icon="close" label={`Remove ${name}`} onClick={() => remove(clue)} />
      </li>
    );
  };
  return <ul class="clues">{clues.map(item)}</ul>;
}
