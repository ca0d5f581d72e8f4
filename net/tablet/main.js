/** The tablet: it draws the two layers that the host describes, and reports taps on them. */

import { forgetFailures } from "./art.js";
import { setClock } from "./clock.js";
import { Connection } from "./connection.js";
import { isNewToken, keepCode, keepToken } from "./credentials.js";
import { playCues } from "./cues.js";
import { fitShapes } from "./fit.js";
import { onCodeTyped, showDenied, showJoined, showLost, showWaiting } from "./gate.js";
import { settleKeyboard } from "./keyboard.js";
import { Layer } from "./layer.js";
import { retryCutouts } from "./media.js";
import { Taps } from "./taps.js";
import { loadTheme, showPalette } from "./theme.js";

/** @import { FromHost } from "./wire.js" */

const RETRY_THEME_AFTER = 2000;
/** @type {FromHost} */
const NO_GAME = { type: "Update", layer: "game", revision: 0, whole: true };

function start() {
  const connection = new Connection(receive, showLost);
  const taps = new Taps(connection);
  const layers = { host: new Layer("host", taps), game: new Layer("game", taps) };

  /** @param {FromHost} message */
  function receive(message) {
    switch (message.type) {
      case "Update":
        layers[message.layer].apply(message);
        document.body.dataset.screen = screenFor(layers.game);
        document.body.toggleAttribute("data-wide", layers.game.isWide);
        document.documentElement.toggleAttribute("data-magnified", layers.game.isMagnified);
        showPalette(document.body, layers.game.palette);
        fitShapes();
        layers[message.layer].settle();
        settleKeyboard();
        playCues(message.cues ?? [], layers[message.layer]);
        break;
      case "Reply":
        taps.answer(message);
        break;
      case "Time":
        setClock(message);
        break;
      case "Welcome":
        // A host that takes us for a newcomer does not know that we still show a game.
        if (isNewToken(message.token)) receive(NO_GAME);
        keepToken(message.token);
        for (const layer of Object.values(layers)) layer.expire();
        forgetFailures();
        retryCutouts();
        showJoined();
        fitShapes();
        taps.recover(message);
        break;
      case "Denied":
        (message.is_passing ? showWaiting : showDenied)(message.reason);
        break;
    }
  }

  onCodeTyped((code) => {
    keepCode(code);
    connection.open();
  });
  connection.open();
}

/**
 * Which arrangement of the two layers the style sheets use.
 * @param {Layer} game
 */
function screenFor(game) {
  if (game.isEmpty) return "lobby";
  return game.isAroundBoard && !game.isWide ? "board" : "game";
}

function prepare() {
  loadTheme().then(start, () => {
    showLost();
    setTimeout(prepare, RETRY_THEME_AFTER);
  });
}

// Safari shows :active styles only on a page that listens for touches.
document.addEventListener("touchstart", () => {}, { passive: true });
prepare();
