// What the line under the board says.

import { NAMES } from "../board/geometry.js";
import { root } from "../dom.js";
import { pathName } from "../table/notation.js";
import { midChain } from "../table/status.js";
import { sentences, t, tell } from "../words.js";
import {
  awaitedInWords,
  nextGame,
  standIn,
  unheardInWords,
  waitingFor,
} from "./company.js";
import { hintOf, noticeOf } from "./model.js";
import { offerOfNotices } from "./notices.js";
import { askAbout } from "./questions.js";
import {
  allowed,
  called,
  initialSeconds,
  isComputers,
  isYou,
  lastMoveNumber,
  sides,
  teamCalled,
} from "./state.js";

/**
 * @typedef {import("./model.js").Page} Page
 * @typedef {import("./state.js").State} State
 * @typedef {import("../table/status.js").Note} Note
 * @typedef {(action: import("./state.js").Allowed) => void} Send
 */

/** The stall rule is mentioned once it is this many turns away. */
const STALL_WARNING = 12;
/**
 * A computer that takes longer than this is waiting for its turn on a busy
 * server.
 */
export const BUSY_AFTER = 4000;
/** Only a spectator who follows a player has one. */
export const followNote = document.getElementById("following")?.dataset.note;

/**
 * @param {State} state
 * @param {number} turn the seat to move on the board as it is shown
 */
export function headline(state, turn) {
  const { status, you, seats } = state;
  const { called: who, level, colour: camp } = seats[turn];
  if (status === "waiting") return t("game-waiting");
  if (state.stand_ins.includes(turn))
    return t("thinking", { who: t("computer") });
  if (you.length > 1 && isYou(state, turn))
    return t("your-turn-with", { camp });
  if (you.includes(turn))
    return you.length === 1 ? t("your-turn") : t("colours-turn", { who });
  return level ? t("thinking", { who }) : t("to-move", { who });
}

/**
 * The most pressing thing to say.
 * @param {Page} page
 * @param {Send} send
 * @param {Note} [verdict] what a review says of the move that is shown
 * @returns {Note}
 */
export function noteOf(page, send, verdict) {
  const { state, link, board } = page;
  const needsLink = state.status !== "over" && !playsOn(page);
  if (needsLink && link === "blocked")
    return { text: t("link-blocked"), isWarning: true };
  if (board.hand.path.length > 1)
    return midChain(board, noticeOf(page) ?? hintNote(page));
  const asked = question(page, send);
  if (asked) return asked;
  if (verdict) return { ...verdict, ...noticeOf(page) };

  const standing = standingNote(page, send);
  const passing = passingRemark(page);
  if (!passing || standing.isQuestion)
    return {
      ...standing,
      text: sentences(unheardInWords(state), standing.text),
    };
  // A remark takes the place of the words, and never of a button.
  return standing.prompts?.length
    ? { ...passing, prompts: standing.prompts }
    : passing;
}

/**
 * What holds until something happens in the game, with whatever can be done
 * about it.
 * @param {Page} page
 * @param {Send} send
 * @returns {Note & {isQuestion?: boolean}}
 */
function standingNote(page, send) {
  const { state } = page;
  // Looking back has a button of its own.
  if (page.cursor !== null) return { text: "" };
  const settled = ownOffer(state, send) ?? outcome(state);
  if (settled) return settled;
  const waiting = withPrompts(waitingFor(page, send), nextGame(page), state);
  const offered = allowed(state, "return") ? undefined : offerOfNotices(page);
  if (!offered) return waiting ?? remark(state);
  const prompts = [...(offered.prompts ?? []), ...(waiting?.prompts ?? [])];
  return {
    text: offered.text,
    prompts,
    isQuestion: state.status === "playing" && page.link === "live",
  };
}

/**
 * @param {Note | undefined} note
 * @param {import("../table/status.js").Prompt[]} more
 * @param {State} state
 */
function withPrompts(note, more, state) {
  if (!more.length) return note;
  const { prompts = [], ...words } = note ?? remark(state);
  return { ...words, prompts: [...prompts, ...more] };
}

/**
 * What is true for a moment: an answer to a tap, a hint, or trouble with the
 * line.
 * @param {Page} page
 * @returns {Note | null}
 */
function passingRemark(page) {
  const { state, link, cursor } = page;
  const notice = noticeOf(page);
  if (notice) return notice;
  if (page.device.isStuck && page.pending)
    return { text: t("offline-waiting"), isWarning: true };
  if (page.unsentAt === state.seq)
    return { text: unsentInWords(page), isWarning: true };
  if (state.status !== "over" && link === "offline" && !playsOn(page))
    return { text: t("link-lost"), isWarning: true };
  if (cursor !== null) {
    const what = page.autoplay.isPlaying() ? t("remark-replay") : "";
    return { text: sentences(what, lookingBack(state, cursor)) };
  }
  return (
    hintNote(page) ??
    (isComputerLate(page) ? { text: t("computer-busy") } : null)
  );
}

/**
 * Whether the game goes on without the server.
 * @param {Page} page
 */
function playsOn({ device }) {
  return device.isAnswering && !device.isStuck;
}

/** @param {Page} page */
function hintNote(page) {
  const hint = hintOf(page);
  if (page.pending) return null;
  if (hint) return { text: hintInWords(hint) };
  return page.hintAskedAt === page.state.seq
    ? { text: t("hint-coming") }
    : null;
}

/**
 * @param {State} state
 * @param {number} cursor
 */
function lookingBack({ moves }, cursor) {
  if (cursor === 0) return t("spoken-start");
  return t("looking-back-at", {
    number: lastMoveNumber(moves.slice(0, cursor)),
    moves: lastMoveNumber(moves),
  });
}

/** @param {Page} page */
export function unsentInWords({ link }) {
  return link === "live" ? t("move-unsent") : t("move-unsent-offline");
}

/** @param {{path: number[], isWhole: boolean}} hint */
export function hintInWords({ path, isWhole }) {
  return isWhole
    ? t("hint-move", { path: pathName(path) })
    : t("hint-peg", { hole: NAMES[path[0]] });
}

/** @param {Page} page */
function isComputerLate({ state, link, waitingSince }) {
  const isComputersTurn =
    state.status === "playing" && isComputers(state, state.turn);
  return (
    isComputersTurn &&
    link === "live" &&
    performance.now() - waitingSince >= BUSY_AFTER
  );
}

/**
 * What the viewer is being asked, if anything.
 * @param {Page} page
 * @param {Send} send
 * @returns {Note | undefined}
 */
export function question(page, send) {
  const { state } = page;
  const { offer, seats } = state;
  const [accept, claim] = [
    offer && allowed(state, offer.kind, true),
    allowed(state, "claim"),
  ];
  if (claim && !accept) {
    const win = {
      label: t("claim-win"),
      act: () => send(claim),
      isPrimary: true,
    };
    const playOn = {
      label: t("claim-play-on"),
      act: () => askAbout(page, "claim"),
    };
    const prompts = [
      sides(state).length === 2 ? win : playOn,
      ...standIn(page),
    ];
    return {
      text: t("claim-gone", { who: seats[claim.seat ?? 0].called }),
      prompts,
    };
  }
  if (offer && accept) {
    const prompts = [
      { label: t("offer-accept"), act: () => send(accept), isPrimary: true },
      {
        label: t("offer-decline"),
        act: () => send({ ...accept, accept: false }),
      },
    ];
    return {
      text: t("offer-made", {
        who: seats[offer.seats[0]].called,
        kind: offer.kind,
      }),
      prompts,
    };
  }
}

/**
 * How an offer of the viewer's stands.
 * @param {State} state
 * @param {Send} send
 * @returns {Note | undefined}
 */
export function ownOffer(state, send) {
  const { offer, declined, you } = state;
  const isOwn = (/** @type {import("./state.js").Offer} */ { seats }) =>
    seats.some((seat) => you.includes(seat));
  if (declined && isOwn(declined)) return { text: t("offer-declined") };
  if (!offer || !isOwn(offer)) return;
  const withdraw = allowed(state, offer.kind, false);
  const prompts = withdraw && [
    { label: t("offer-withdraw"), act: () => send(withdraw) },
  ];
  return { text: t("offer-waiting", { kind: offer.kind }), prompts };
}

/**
 * @param {State} state
 * @returns {Note | undefined}
 */
function outcome({ result, rematch }) {
  const prompts = rematch
    ? [
        {
          label: t("next-game"),
          act: () => location.assign(`${root}/game/${rematch}`),
        },
      ]
    : [];
  return (
    result && {
      text: sentences(tell("ending", result.facts.ending), followNote ?? ""),
      prompts,
    }
  );
}

/**
 * What is worth knowing when nothing more pressing is.
 * @param {State} state
 * @returns {Note}
 */
export function remark(state) {
  const { you, seats, moves, turn, clock } = state;
  if (state.status === "waiting") return { text: t("remark-waiting") };

  const awaited = awaitedInWords(state);
  if (awaited) return { text: awaited };

  const seat = you.includes(turn)
    ? turn
    : (you.find((own) => seats[own].lifted_after === null) ?? you[0] ?? turn);
  const { place, lifted_after, stalls_in: turns } = seats[seat];
  const who = called(state, seat);
  if (place !== null)
    return {
      text: t("remark-placed", { who: teamCalled(state, seat), place }),
    };
  if (lifted_after !== null) return { text: t("remark-finished") };
  if (turns <= STALL_WARNING)
    return { text: t("remark-stall", { who, turns }), isWarning: true };
  if (!you.length) return { text: followNote ?? t("remark-race", { who }) };
  if (!you.includes(turn) || moves.some((made) => made.seat === turn))
    return { text: "" };
  if (initialSeconds(clock) && document.getElementById("to-room"))
    return { text: t("remark-first-in-round") };
  if (initialSeconds(clock)) return { text: t("remark-first-timed") };
  return {
    text: state.jumps === "long" ? t("remark-first-long") : t("remark-first"),
  };
}

/**
 * Why a tap on the board does nothing.
 * @param {Page} page
 */
export function whyNoMove({ state: { status, you }, cursor }) {
  if (status !== "playing")
    return status === "over" ? t("tap-over") : t("tap-waiting");
  if (cursor !== null) return t("tap-looking-back");
  return you.length ? t("tap-not-your-turn") : t("remark-watching");
}

/**
 * What the game does to the viewer's rating, or has done.
 * @param {State} state
 */
export function stakes({ rating_news: news, unrated, result, you }) {
  if (news) return tell("rating_news", news);
  // Only the server works a rating out.
  if (result && !unrated && you.length && !result.headline)
    return t("offline-counts-later");
  return unrated ? tell("unrated", unrated) : t("game-rated");
}
