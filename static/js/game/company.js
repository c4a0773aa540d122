// What the line under the board says of people who are not all there at once.

import { root } from "../dom.js";
import { waitsElsewhere } from "../turns.js";
import { sentences, t, tell } from "../words.js";
import { askAbout } from "./questions.js";
import { allowed, initialSeconds, otherPeople } from "./state.js";

/**
 * @typedef {import("./state.js").State} State
 * @typedef {import("../table/status.js").Note} Note
 */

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

/**
 * When the others are waiting for the seat to move, or have stopped waiting for
 * the viewer.
 * @param {import("./model.js").Page} page
 * @param {import("./notes.js").Send} send
 * @returns {Note | undefined}
 */
export function waitingFor(page, send) {
  const { state, presence } = page;
  const { you, seats, turn, nudged_by: nudger } = state;
  const [who, back] = [seats[turn].called, allowed(state, "return")];
  if (back) {
    const prompts = [
      { label: t("stand-in-return"), act: () => send(back), isPrimary: true },
    ];
    return { text: t("stand-in-yours"), prompts };
  }
  if (you.includes(turn))
    return nudger === null
      ? undefined
      : { text: t("nudge-received", { who: seats[nudger].called }) };

  const nudge =
    presence?.present.includes(turn) === false && allowed(state, "nudge");
  const prompts = [
    ...(nudge ? [{ label: t("nudge"), act: () => send(nudge) }] : []),
    ...standIn(page),
  ];
  if (nudger !== null && you.includes(nudger))
    return { text: t("nudge-sent", { who }), prompts };
  const wantsStandIn =
    state.rated &&
    seats.length > 2 &&
    you.length > 0 &&
    presence?.gone.includes(turn);
  const away = wantsStandIn
    ? t("remark-away-rated", { who })
    : t("remark-away", { who });
  return prompts.length
    ? { text: awaitedInWords(state) ?? away, prompts }
    : undefined;
}

/**
 * Whom the clocks wait for, if anyone.
 * @param {State} state
 */
export function awaitedInWords({ awaited, seats, you }) {
  const seat = awaited.find((other) => !you.includes(other));
  return seat === undefined
    ? undefined
    : t("remark-awaited", { who: seats[seat].called });
}

/**
 * The button that has the computer play for an absent player, if it may.
 * @param {import("./model.js").Page} page
 */
export function standIn(page) {
  return allowed(page.state, "stand_in")
    ? [{ label: t("stand-in"), act: () => askAbout(page, "stand_in") }]
    : [];
}

/**
 * The button to the next game that waits for the viewer, once this one may keep
 * them waiting.
 * @param {import("./model.js").Page} page
 * @returns {import("../table/status.js").Prompt[]}
 */
export function nextGame({ state, presence }) {
  const { status, you, turn, clock, id } = state;
  const waitsForAnother =
    status === "playing" && you.length > 0 && otherPeople(state).includes(turn);
  const isSlow = clock
    ? initialSeconds(clock) === null
    : presence?.present.includes(turn) === false;
  if (!waitsForAnother || !isSlow || !waitsElsewhere()) return [];
  const act = () => location.assign(`${root}/game/${id}/next`);
  return [{ label: t("next-game"), act, isPrimary: true }];
}
