// A modal dialog.

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import { IconButton } from "../panels/controls.js";
import { notice } from "../state/notice.js";
import { game } from "../state/play.js";

export interface DialogProps {
  onClose(): void;
}

export function Dialog({
  title,
  onClose,
  outlastsGame,
  children,
}: DialogProps & {
  title: string;
  outlastsGame?: boolean;
  children: ComponentChildren;
}): JSX.Element {
  const element = useRef<HTMLDialogElement>(null);
  const close = (): void => element.current?.close();
  useLayoutEffect(() => {
    notice.value = null;
    element.current?.showModal();
    // Such as by a file that was dropped on it.
    const first = game.peek();
    return game.subscribe((next) => next !== first && !outlastsGame && close());
  }, []);
  return (
    <dialog ref={element} aria-labelledby="dialog-title" onClose={onClose}>
      <h2 id="dialog-title" tabIndex={-1}>
        {title}
      </h2>
      {children}
      {notice.value?.isError && (
        <p class="failure" role="alert">
          {notice.value.text}
        </p>
      )}
      <IconButton icon="close" label="Close" onClick={close} />
    </dialog>
  );
}

/** Closes the dialog that is open, which gives the focus back to its button. */
export function closeDialog(): void {
  document.querySelector("dialog")?.close();
}
