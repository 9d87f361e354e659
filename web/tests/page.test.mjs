// One process, so that all scenarios share a browser.

import "./entering.mjs";
import "./helping.mjs";
import "./sharing.mjs";
import "./games.mjs";
import "./notes.mjs";
import "./input.mjs";
import "./truth.mjs";
import "./variants.mjs";
import "./setting.mjs";
import "./pictures.mjs";
import "./access.mjs";
