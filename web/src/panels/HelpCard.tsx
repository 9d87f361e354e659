// The card that holds a hint, an explanation or a search.

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import { closeHelp } from "../board/focus.js";
import { IconButton } from "./controls.js";

export function HelpCard({
  title,
  children,
}: {
  title: string;
  children: ComponentChildren;
}): JSX.Element {
  const card = useRef<HTMLElement>(null);
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    heading.current?.focus({ preventScroll: true });
    card.current?.scrollIntoView({ block: "nearest" });
    // Where both do not fit, the board comes first.
    document.querySelector(".frame")?.scrollIntoView({ block: "nearest" });
  }, [title]);
  return (
    <section class="card help" aria-labelledby="help-title" ref={card}>
      <header>
        <h2 id="help-title" tabIndex={-1} ref={heading} aria-describedby="help-text">
          {title}
        </h2>
        <IconButton icon="close" label="Close" onClick={closeHelp} />
      </header>
      {children}
    </section>
  );
}
