// Small parts that the panels and dialogs share.

import type { JSX } from "preact";

import { capitalised } from "../words.js";

const ICONS = {
  undo: "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  redo: "m15 5 5 5-5 5m5-5H10a5 5 0 0 0 0 10h3",
  erase: "M9 5h12v14H9l-7-7zm3 4 6 6m0-6-6 6",
  zoom: "M4 10a6 6 0 1 0 12 0 6 6 0 0 0-12 0m10.5 4.5L21 21M7.5 10h5M10 7.5v5",
  close: "m6 6 12 12m0-12L6 18",
  back: "m15 5-7 7 7 7",
  forward: "m9 5 7 7-7 7",
  tick: "m5 13 5 5 9-12",
  several: "M5 9h14M5 15h14M15 4 9 20",
  pen: "m4 20 1-5L16 4l4 4L9 19z",
  wait: "M12 6v6l4 3",
};

export type IconName = keyof typeof ICONS;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}

interface IconButtonProps {
  icon: IconName;
  label: string;
  onClick(): void;
  /** It keeps the focus then, which a disabled button would lose. */
  isIdle?: boolean;
  isPressed?: boolean;
  /** Whether a double tap counts twice. */
  repeats?: boolean;
}

export function IconButton({
  icon,
  label,
  onClick,
  isIdle,
  isPressed,
  repeats,
}: IconButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class="square"
      title={label}
      aria-label={label}
      aria-disabled={isIdle}
      aria-pressed={isPressed}
      data-repeats={repeats}
      onClick={onClick}
    >
      <Icon name={icon} />
    </button>
  );
}

interface StepperProps {
  noun: string;
  value: number;
  last: number;
  /** The value in words. */
  label: string;
  onChange(value: number): void;
}

/** A slider between Previous and Next. */
export function Stepper({ noun, value, last, label, onChange }: StepperProps): JSX.Element {
  return (
    <div class="row">
      <IconButton
        icon="back"
        label={`Previous ${noun}`}
        repeats
        isIdle={value === 0}
        onClick={() => onChange(value - 1)}
      />
      <input
        type="range"
        aria-label={capitalised(noun)}
        aria-valuetext={label}
        min={0}
        max={last}
        value={value}
        onInput={({ currentTarget }) => onChange(currentTarget.valueAsNumber)}
      />
      <span class="noun faint" aria-hidden="true">
        {noun}s
      </span>
      <IconButton
        icon="forward"
        label={`Next ${noun}`}
        repeats
        isIdle={value === last}
        onClick={() => onChange(value + 1)}
      />
    </div>
  );
}

interface TickProps {
  label: string;
  isOn: boolean;
  isDisabled?: boolean;
  onChange(isOn: boolean): void;
}

export function Tick({ label, isOn, isDisabled, onChange }: TickProps): JSX.Element {
  return (
    <label class="tick">
      <input
        type="checkbox"
        checked={isOn}
        disabled={isDisabled}
        onChange={() => onChange(!isOn)}
      />
      {label}
    </label>
  );
}

interface ChoiceProps<T> {
  legend: string;
  options: { value: T; label: string; disabled?: boolean }[];
  value: T;
  onChange(value: T): void;
  hidesLegend?: boolean;
}

/** Radio buttons that look like a row of tabs. */
export function Choice<T>({
  legend,
  options,
  value,
  onChange,
  hidesLegend,
}: ChoiceProps<T>): JSX.Element {
  return (
    <fieldset class="choice">
      <legend class={hidesLegend ? "unseen" : ""}>{legend}</legend>
      <div>
        {options.map((option) => (
          <label>
            <input
              type="radio"
              name={legend}
              checked={option.value === value}
              disabled={option.disabled}
              onChange={() => onChange(option.value)}
            />
            <span>{option.label}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}
