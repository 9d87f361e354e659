// The buttons Undo and Redo.

import type { JSX } from "preact";

import { canRedo, canUndo, redo } from "../state/play.js";
import { isDrawing, takeBack } from "../state/setter.js";
import { IconButton } from "./controls.js";

export function History(): JSX.Element {
  const isIdle = !canUndo.value && !isDrawing.value;
  return (
    <>
      <IconButton icon="undo" label="Undo" repeats isIdle={isIdle} onClick={takeBack} />
      <IconButton icon="redo" label="Redo" repeats isIdle={!canRedo.value} onClick={redo} />
    </>
  );
}
