// One process, so that all scenarios share a browser.

import "./entering.mjs";
import "./helping.mjs";
import "./keeping.mjs";
import "./access.mjs";
