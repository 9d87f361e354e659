// The page, from top to bottom.

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";

import { Board } from "./board/Board.js";
import { FromPicture } from "./dialogs/FromPicture.js";
import { Games } from "./dialogs/Games.js";
import { NewPuzzle } from "./dialogs/NewPuzzle.js";
import { Open } from "./dialogs/Open.js";
import { Print } from "./dialogs/Print.js";
import { Share } from "./dialogs/Share.js";
import { isBlank, isVariant } from "./game/game.js";
import { Footer } from "./panels/Footer.js";
import { Notices } from "./panels/Notices.js";
import { Pad } from "./panels/Pad.js";
import { Reasons, WhyUnsolvable } from "./panels/Reasons.js";
import { Rules } from "./panels/Rules.js";
import { Setting } from "./panels/Setting.js";
import { Status } from "./panels/Status.js";
import { Explanation, HintedStep, Mistakes, Nudge } from "./panels/Steps.js";
import { Tools } from "./panels/Tools.js";
import { Watch } from "./panels/Watch.js";
import { Welcome } from "./panels/Welcome.js";
import { help, isPlayable } from "./state/help.js";
import { photo } from "./state/photo.js";
import { game, mode } from "./state/play.js";
import { finish } from "./state/setter.js";

const DIALOGS = { New: NewPuzzle, Open, Games, Share, Print };
type DialogName = keyof typeof DIALOGS;

export function App(): JSX.Element {
  const [dialog, setDialog] = useState<DialogName>();
  const show = (name: DialogName): void => {
    finish();
    setDialog(name);
  };
  // A picture takes the place of the dialog that it came through.
  const picture = photo.value;
  useEffect(() => void (picture && setDialog(undefined)), [picture]);
  const Shown = dialog && !picture ? DIALOGS[dialog] : undefined;
  return (
    <>
      <header class="top">
        <h1>
          <span class="logo" aria-hidden="true" />
          Ninefold
        </h1>
        <nav aria-label="Puzzle">
          {(Object.keys(DIALOGS) as DialogName[]).map((name) => (
            <button aria-haspopup="dialog" onClick={() => show(name)}>
              {name}
            </button>
          ))}
        </nav>
      </header>
      <main>
        <Status />
        <Board />
        <Side />
        {Shown && <Shown onClose={() => setDialog(undefined)} />}
        {picture && <FromPicture shown={picture} />}
        <Notices isCovered={Shown !== undefined || picture !== null} />
      </main>
      <Footer />
    </>
  );
}

function Side(): JSX.Element {
  return (
    <div class="side">
      {isPlayable.value && <Pad />}
      {isPlayable.value && (mode.value === "rules" ? <Setting /> : <Tools />)}
      <Advice />
      {isVariant(game.value) && <Rules />}
    </div>
  );
}

function Advice(): JSX.Element {
  const shown = help.value;
  switch (shown?.kind) {
    case "mistakes":
      return <Mistakes hint={shown.hint} />;
    case "nudge":
      return <Nudge hint={shown.hint} />;
    case "step":
      return <HintedStep step={shown.step} />;
    case "explanation":
      return <Explanation shown={shown} />;
    case "reasons":
      return <WhyUnsolvable />;
    case "watch":
      return <Watch />;
    case undefined:
      return isBlank(game.value) && mode.value !== "rules" ? <Welcome /> : <Reasons />;
  }
}
