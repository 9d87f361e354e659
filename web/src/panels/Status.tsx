// The verdict, in a line that keeps its height.

import type { Rating } from "ninefold/manual";
import type { JSX } from "preact";

import { countDigits, isBlank, isVariant } from "../game/game.js";
import { nameOf } from "../game/geometry.js";
import { clashesIn } from "../game/structure.js";
import { help } from "../state/help.js";
import { clashes, game, isFinished, isUnsaved, mode } from "../state/play.js";
import { showReasons } from "../state/requests.js";
import { MOST_COUNTED, checkWithoutLimit, findings, stopChecking } from "../state/verdict.js";
import { capitalised, counted } from "../words.js";
import { Icon, type IconName } from "./controls.js";

interface Summary {
  tone: "good" | "open" | "bad" | "plain";
  icon: IconName;
  headline: string;
  detail: string;
}

export function Status(): JSX.Element {
  const { tone, icon, headline, detail } = summary();
  const { verdict, diagnosis } = findings.value;
  return (
    <div class={`status ${tone}`}>
      <span class="badge">
        <Icon name={icon} />
      </span>
      <p role="status">
        <strong>{headline}</strong> <span>{detail}</span>
        {game.value.unreadRules && <span> · without its drawings</span>}
      </p>
      {isUnsaved.value && <span class="unsaved">Not saved</span>}
      {verdict === "checking" && !isBlank(game.value) && (
        <button onClick={stopChecking}>Stop</button>
      )}
      {diagnosis?.verdict === "unsolvable" && help.value === null && (
        <button class="on-phone" onClick={showReasons}>
          Why?
        </button>
      )}
      {verdict === "undecided" && <button onClick={checkWithoutLimit}>Check again</button>}
    </div>
  );
}

function summary(): Summary {
  const { verdict, rating, diagnosis } = findings.value;
  const { rules } = game.value;
  const digits = counted(countDigits(game.value.givens), "given");
  const givens = rules ? `${digits} and ${counted(rules.length, "rule")}` : digits;
  const answersClash = clashes.value.size > 0 ? "But an answer of yours clashes." : undefined;
  if (isBlank(game.value)) {
    return {
      tone: "plain",
      icon: "pen",
      headline: mode.value === "rules" ? "Set a variant" : "Enter a puzzle",
      detail:
        mode.value === "rules"
          ? "Choose a rule, and draw it on the board."
          : "Type or paste it, or Open a photo.",
    };
  }
  switch (verdict) {
    case "unique": {
      const headline = isFinished.value ? "Solved · One solution" : "One solution";
      const detail = answersClash ?? (rating ? describe(rating) : givens);
      return { tone: "good", icon: "tick", headline, detail };
    }
    case "multiple": {
      const { count = findings.value.count, limited = count === MOST_COUNTED } =
        diagnosis?.ambiguity ?? {};
      const number = `${limited ? "At least" : "Exactly"} ${count?.toLocaleString("en")}`;
      const detail = count === undefined ? `${givens} so far` : `${number}, with ${givens}`;
      return { tone: "open", icon: "several", headline: "Several solutions", detail };
    }
    case "unsolvable": {
      const suspects = [...new Set(diagnosis?.repairs.map(({ cell }) => nameOf(cell)))];
      const doGivensClash = clashesIn(game.value, game.value.givens).size > 0;
      const culprit = isVariant(game.value) ? "A given or a rule is wrong." : "A given is wrong.";
      const cause = doGivensClash ? "The marked digits clash." : culprit;
      const place = suspects.length > 1 ? `one of ${suspects.length} cells` : suspects[0];
      // A change of one given is no likelier than a change of one rule.
      const detail = place && !rules ? `Likely typo in ${place}` : cause;
      return { tone: "bad", icon: "close", headline: "No solution", detail };
    }
    case "checking":
      return { tone: "plain", icon: "wait", headline: "Checking…", detail: givens };
    case "undecided":
      return {
        tone: "plain",
        icon: "wait",
        headline: "Undecided",
        detail: "The check ended early.",
      };
  }
}

function describe({ rating, level, technique, lowerBound }: Rating): string {
  if (level === null || technique === null) return "The givens fill the grid.";
  const rated = `${capitalised(level)} · rated ${rating?.toFixed(1)}`;
  if (lowerBound) return `${rated} or more`;
  const title = technique.replace(/^(x\w*|bug)\b/, (letters) => letters.toUpperCase());
  return `${rated} · ${title.replace(/-(?!wing)/g, " ")}`;
}
