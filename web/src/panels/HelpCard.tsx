// The card that holds a hint, an explanation or a search. Its controls come before its text, so
// that they stay in view and in place however long that is.

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import { closeHelp } from "../board/focus.js";
import { IconButton } from "./controls.js";

/** The height of two lines, in pixels. */
const LEAST_TEXT = 40;

interface Props {
  title: string;
  subtitle?: string;
  action?: { label: string; run(): void };
  extra?: JSX.Element;
  /** On a phone a brief card leaves the keys in place. */
  isBrief?: boolean;
  children: ComponentChildren;
}

export function HelpCard({
  title,
  subtitle,
  action,
  extra,
  isBrief,
  children,
}: Props): JSX.Element {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    heading.current?.focus({ preventScroll: true });
    const text = document.getElementById("help-text");
    if (text && text.getBoundingClientRect().top > innerHeight - LEAST_TEXT) {
      text.scrollIntoView({ block: "nearest" });
    }
    // Where both do not fit, the board comes first.
    document.querySelector(".frame")?.scrollIntoView({ block: "nearest" });
  }, []);
  return (
    <section class={`card help ${isBrief ? "brief" : "full"}`} aria-labelledby="help-title">
      <header>
        <h2 id="help-title" tabIndex={-1} ref={heading} aria-describedby="help-text">
          {title} {subtitle && <small class="faint">{subtitle}</small>}
        </h2>
        {action && (
          <button class="primary" onClick={action.run}>
            {action.label}
          </button>
        )}
        {extra}
        <IconButton icon="close" label="Close" onClick={closeHelp} />
      </header>
      {children}
    </section>
  );
}
