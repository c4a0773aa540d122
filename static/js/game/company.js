// What the line under the board says of people who are not all there at once.

import { sentences, t, tell } from "../words.js";

/** @typedef {import("./state.js").State} State */

/**
 * What the others said while the viewer was away.
 * @param {State} state
 */
export function unheardInWords({ unheard, seats }) {
  const words = unheard.map(({ seat, phrase }) =>
    t("said", { who: seats[seat].called, phrase: tell("phrase", phrase) }),
  );
  return sentences(...words);
}
