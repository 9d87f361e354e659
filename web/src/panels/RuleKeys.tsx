// The pad of a setter: the kind of rule, its number, and the button that adds it.

import type { JSX } from "preact";

import { sideOf } from "../game/geometry.js";
import { GROUPS, KINDS, type Kind, adviceOn, kindOf } from "../setting/kinds.js";
import { game } from "../state/play.js";
import {
  add,
  backspace,
  chooseKind,
  draft,
  isDrawing,
  picked,
  removeAtCursor,
  toggle,
  typeSign,
} from "../state/setter.js";
import { counted } from "../words.js";
import { History } from "./History.js";
import { Zoom } from "./Zoom.js";
import { IconButton, Tick } from "./controls.js";

const FIGURES = [..."1234567890"];
const GRID_KINDS = KINDS.filter(({ picks }) => picks === "grid");

export function RuleKeys(): JSX.Element {
  const { kind, old } = draft.value;
  const isForGrid = kind.picks === "grid";
  return (
    <>
      <div class="kind">
        <KindMenu />
        {!isForGrid && <p class="faint">{isDrawing.value ? <Progress /> : adviceOn(kind)}</p>}
      </div>
      {isForGrid && <GridRules />}
      {kind.numbers !== "none" && <Figures kind={kind} />}
      <div class="row">
        <History />
        {!isForGrid && (
          <IconButton
            icon="erase"
            label="Erase"
            repeats={isDrawing.value || undefined}
            onClick={isDrawing.value ? backspace : removeAtCursor}
          />
        )}
        <Zoom />
        {!isForGrid && (
          <button class="wide primary" onClick={add}>
            {old ? "Done" : "Add"}
          </button>
        )}
      </div>
    </>
  );
}

/** The rules for the whole grid are one entry, as they are ticked and not drawn. */
function KindMenu(): JSX.Element {
  const { kind } = draft.value;
  const shown = (kind.picks === "grid" && GRID_KINDS[0]) || kind;
  const entriesOf = (group: string): JSX.Element => {
    const kinds = KINDS.filter((kind) => kind.group === group);
    if (kinds[0]?.picks === "grid") return <option value={kinds[0].name}>{group}</option>;
    return (
      <optgroup label={group}>
        {kinds.map(({ name, label }) => (
          <option value={name}>{label}</option>
        ))}
      </optgroup>
    );
  };
  return (
    <select
      aria-label="Kind of rule"
      value={shown.name}
      onChange={({ currentTarget }) => chooseKind(kindOf(currentTarget.value) ?? kind)}
    >
      {GROUPS.map(entriesOf)}
    </select>
  );
}

function Progress(): JSX.Element {
  const { kind, numbers } = draft.value;
  return (
    <>
      {counted(picked.value.length, "cell")}
      {kind.picks === "region" && ` of ${sideOf(game.value.box)}`}
      {kind.numbers !== "none" && (
        <>
          , {kind.noun} <output>{numbers || "…"}</output>
        </>
      )}
    </>
  );
}

function Figures({ kind: { numbers } }: { kind: Kind }): JSX.Element {
  const needsComma = numbers === "digits" && sideOf(game.value.box) > 9;
  const signs = [...FIGURES, ...(numbers === "list" ? ",-" : needsComma ? "," : "")];
  return (
    <div class="keys" style={{ "--keys": signs.length }}>
      {signs.map((sign) => (
        <button data-repeats onClick={() => typeSign(sign)}>
          {sign}
        </button>
      ))}
    </div>
  );
}

function GridRules(): JSX.Element {
  const { rules = [] } = game.value;
  return (
    <div class="ticks">
      {GRID_KINDS.map((kind) => (
        <Tick label={kind.label} isOn={rules.includes(kind.name)} onChange={() => toggle(kind)} />
      ))}
    </div>
  );
}
