// Generated from src/protocol by `tests/run unit`. Do not edit.

export type Action = { "type": "move", seq: number, path: Array<number>, } | { "type": "undo", seq: number, price?: Price, } | { "type": "resign", seat?: number, price?: Price, } | { "type": "hint", price?: Price, } | { "type": "draw", accept?: boolean, } | { "type": "takeback", accept?: boolean, } | { "type": "rematch", accept?: boolean, } | { "type": "claim", seat?: number, } | { "type": "stand_in", seat?: number, } | { "type": "return" } | { "type": "fill", seat: number, rating?: Strength, level?: Level, } | { "type": "vacate", seat: number, } | { "type": "sit", seat: number, } | { "type": "say", phrase: Phrase, } | { "type": "nudge" } | { "type": "sync", hidden: boolean, };

export type Again = { 
/**
 * The animal that held every other seat.
 */
opponent: Animal, 
/**
 * The rest of the form, for the same seats and terms.
 */
fields: Array<[string, string]>, };

export type Allowed = { type: string, seq?: number, seat?: number, accept?: boolean, price?: Price, };

export type AnalysedMove = { path: Array<number>, 
/**
 * The mover's, in moves.
 */
lead: number, 
/**
 * Both sides' next moves, starting with this one.
 */
line: Array<Array<number>>, };

export type Analysis = { lines: Array<AnalysedMove>, };

export type Animal = "ladybird" | "snail" | "duckling" | "frog" | "rabbit" | "fox" | "gazelle" | "kangaroo" | "wolf" | "cheetah" | "eagle" | "lion" | "dragon" | "chameleon";

export type Beginning = { id: GameId, key: string, date: Date, };

export type Call = { "open": Opening } | { "show": SavedGame } | { "act": [SavedGame, Action] } | { "think": SavedGame } | { "rematch": [SavedGame, Beginning] } | { "record": SavedGame } | { "attempt": [string, Array<Array<number>>] } | { "solution": string } | { "puzzle": Wanted };

export type Clock = { initial: number, increment: number, } | { days: number, };

export type Code = "bad_message" | "not_seated" | "game_over" | "stale" | "not_your_turn" | "illegal_move" | "not_allowed" | "unauthorized" | "not_found" | "rate_limited" | "unavailable";

export type Colour = number;

export type CostlyHabit = { kind: Habit, times: number, moves: number, };

export type Daily = { tries: number, solved: boolean, 
/**
 * The days in a row on which they solved it, up to that day or the one before.
 */
streak: number, };

export type Date = number;

export type Decision = { "kind": "turned", seat: number, number: number, moves: number, } | { "kind": "slid", seat: number, first: number, last: number, moves: number, } | { "kind": "came_back", seat: number, moves: number, } | { "kind": "began_behind", seat: number, moves: number, has_won: boolean, } | { "kind": "stalled", seat: number, } | { "kind": "cut_short", seat: number, moves: number, ending: string, } | { "kind": "stopped", seat: number, moves: number, } | { "kind": "level" };

export type Deed = { "type": "move", path: Array<number>, } | { "type": "undo" } | { "type": "hint" } | { "type": "draw" } | { "type": "resign", seat: number | null, };

export type DevicePlayer = { id: PlayerId, 
/**
 * The guests whose games are now theirs.
 */
taken_over: Array<PlayerId>, name: Name, nickname: string | null, colour: Colour | null, 
/**
 * Against computers, for the Chameleon.
 */
rating: number, long_jumps_rating: number, puzzle_rating: number, tried_puzzles: Array<number>, 
/**
 * The device need keep no copy of any other game.
 */
unfinished: Array<GameId>, };

export type Ending = { "kind": "record_stops" } | { "kind": "table_closed" } | { "kind": "not_all_moved" } | { "kind": "left_early" } | { "kind": "not_together" } | { "kind": "filled", winner: Label, moves: number, } | { "kind": "team_filled", winner: Label, moves: number, } | { "kind": "filled_ahead", winner: Label, moves: number, loser: Label, steps: number, } | { "kind": "stalled", staller: Label, turns: number, winner: Label, } | { "kind": "stalled_level", staller: Label, turns: number, } | { "kind": "resigned", loser: Label, } | { "kind": "timeout", loser: Label, } | { "kind": "abandoned", loser: Label, } | { "kind": "agreed" } | { "kind": "decided" } | { "kind": "no_points" };

export type ExerciseStanding = { 
/**
 * The fewest moves that they have solved it in.
 */
best: number | null, rating: number, 
/**
 * What this very try did to the rating.
 */
rating_change: number | null, 
/**
 * What asking for the answer would do to the rating.
 */
solution_price: number | null, 
/**
 * They have just seen the answer, so it does not count if they solve it.
 */
was_shown: boolean, daily: Daily | null, };

export type ExerciseState = { name: string, goal: GoalFacts, jumps: string, 
/**
 * The steps gained, or those that the rival could gain.
 */
reached: number | null, status: ExerciseStatus, cells: string, moves: Array<Array<number>>, legal: Array<Array<number>>, rings: Array<number>, 
/**
 * The rival's chain that is to be spoiled.
 */
threat: Array<number> | null, 
/**
 * The fewest moves that they have solved it in.
 */
best: number | null, rating: number, 
/**
 * What this very try did to the rating.
 */
rating_change: number | null, 
/**
 * What asking for the answer would do to the rating.
 */
solution_price: number | null, 
/**
 * They have just seen the answer, so it does not count if they solve it.
 */
was_shown: boolean, daily: Daily | null, };

export type ExerciseStatus = "playing" | "solved" | "failed";

export type ExplainedVerdict = { reason?: VerdictReason, seat: number, path: Array<number>, best: Array<number>, 
/**
 * The mover's, after the move.
 */
lead: number, loss: number, judgement: Judgement, 
/**
 * For an error, both sides' next moves: after the one that was made, and after the best. Each
 * begins with that move.
 */
line?: Array<Array<number>>, best_line?: Array<Array<number>>, 
/**
 * Where a race's lines show no reason, the mover's own moves to the finish, beginning with the
 * same two.
 */
way?: Array<Array<number>>, best_way?: Array<Array<number>>, };

export type FeedMessage = { "type": "lobby" } | { "type": "turns" } | { "type": "club" } | { "type": "playing", game: GameId | null, } | { "type": "boards", html: string, } | { "type": "more", html: string, } | { "type": "positions", games: Array<LiveBoard>, } | { "type": "readings", seats: Array<Reading>, };

export type FlatTree = { tags: Array<[string, string]>, cells: string, turn: number, comment: string, moves: Array<TreeMove>, };

export type GameId = string;

export type GameResult = { facts: Summary, headline: string | null, detail: string | null, 
/**
 * The viewer's new rating, or why there is none.
 */
rating: string | null, next_opponent: Animal | null, };

export type GoalFacts = { kind: GoalKind, 
/**
 * So many steps, or the hole to reach.
 */
number: number | null, 
/**
 * The most that may be made.
 */
moves: number, };

export type GoalKind = "fill" | "gain" | "block" | "reach" | "arrange";

export type Habit = "missing_chains" | "not_preparing" | "spoiling_own_ladders" | "helping_rival" | "leaving_stragglers" | "slow_finish";

export type Headline = { "kind": "unfinished" } | { "kind": "called_off" } | { "kind": "draw" } | { "kind": "you_win" } | { "kind": "your_team_wins" } | { "kind": "you_came", place: number, } | { "kind": "won", winner: Label, };

export type Judgement = "best" | "good" | "inaccuracy" | "mistake" | "blunder";

export type Label = { "kind": "open" } | { "kind": "you" } | { "kind": "named", name: string, } | { "kind": "namesake", name: string, } | { "kind": "guest", adjective: string, animal: string, } | { "kind": "deleted" } | { "kind": "colour", camp: number, } | { "kind": "computer", animal: Animal, } | { "kind": "coloured_computer", camp: number, animal: Animal, } | { "kind": "pair", first: Label, second: Label, } | { "kind": "trio", first: Label, second: Label, third: Label, };

export type Legal = Array<Array<number>>;

export type LegalMoves = { turn: number, legal: Array<Array<number>>, winner: number | null, };

export type Level = number;

export type LiveBoard = { id: GameId, cells: string, turns: number, 
/**
 * The paths of the last few moves.
 */
latest: Array<Array<number>>, to_move: number | null, colours: Array<number>, };

export type Mark = "hinted" | "helped_early" | "helped_late" | "unconfirmed" | { "resigned": number } | { "abandoned": number };

export type Message = { "type": "state" } & State | { "type": "moved", seq: number, seat: number, path: Array<number>, distance: number, idle: number, stalls_in: number, turn: number, clocks_ms?: Array<number>, legal?: Legal, ticking?: number, may?: Array<Allowed>, } | { "type": "presence", watching: number, present: Array<number>, gone: Array<number>, awaited: Array<number>, may?: Array<Allowed>, } | { "type": "offer", offer: Offer | null, declined: Offer | null, may?: Array<Allowed>, } | { "type": "said", seat: number, phrase: Phrase, text: string | null, } | { "type": "applause" } | { "type": "hint", path: Array<number>, } | { "type": "beat" } | { "type": "error", code: Code, cause: string, arguments: Record<string, unknown> | undefined, message: string | null, };

export type MoveMade = { seat: number, path: Array<number>, };

export type Name = { "chosen": string } | { "generated": { adjective: string, animal: string, } };

export type Offer = { kind: OfferKind, 
/**
 * The seats that want it, beginning with the one that asked.
 */
seats: Array<number>, };

export type OfferKind = "draw" | "takeback" | "rematch";

export type Opening = { beginning: Beginning, player: DevicePlayer | null, form: Record<string, string>, };

export type Origin = "table" | "pairing" | "import" | "device" | "branch" | "club" | "tournament";

export type Phrase = "hello" | "good_luck" | "nice_move" | "oops" | "good_game" | "thanks";

export type PlayerId = string;

export type Portable = { 
/**
 * Nobody, if the browser had no player when the game began.
 */
player: PlayerId | null, name: Name, 
/**
 * As text, since a script's numbers have too few digits.
 */
seed: string, created_at: Date, origin: Origin, variant: string, cells: string, turn: number, wants_rating: boolean, listed: boolean, whole_teams: boolean, host: number, seats: Array<PortableSeat>, 
/**
 * All that has happened besides the moves, in order.
 */
marks: Array<[number, Mark]>, };

export type PortableSeat = { 
/**
 * Its strength and its engine's version. The other seats are the player's.
 */
computer: [Strength, number] | null, colour: Colour, nickname: string | null, };

export type Posed = { number: number, 
/**
 * The most that the rival could gain.
 */
threat: number, state: ExerciseState, };

export type PracticeResult = { verdict: ExplainedVerdict | null, 
/**
 * How many mistakes still wait.
 */
left: number, 
/**
 * In how many days this one comes back, unless it is mended.
 */
back_in: number | null, };

export type Price = "casual" | "rated_loss" | "called_off" | "loss" | "last_place";

export type PushKey = { key: string, };

export type RatingNews = { "kind": "rated", rating: number, change: number, provisional: boolean, } | { "kind": "placing", animal: Animal, rating: number, change: number, provisional: boolean, } | { "kind": "forfeited", animal: Animal, rating: number, change: number, provisional: boolean, };

export type Reading = { clock: string, 
/**
 * By how many steps this seat is ahead, if it is.
 */
lead: number, };

export type Report = { accuracy: [number, number], moves: Array<ExplainedVerdict>, decision: Decision, stories: [Story, Story], outdated: boolean, };

export type ReviewProgress = { done: number, total: number, };

export type SavedGame = { id: GameId, 
/**
 * The device's secret, from which a branch of the game gets its id.
 */
key: string, portable: Portable, 
/**
 * The `seq` and the turns that the game had before the deeds. A pass is empty.
 */
seq: number, turns: Array<Array<number>>, deeds: Array<Deed>, };

export type SavedStudy = { id: string, };

export type SeatState = { 
/**
 * The occupant, in words.
 */
name: string | null, called: Label, 
/**
 * `called`, in words.
 */
label: string | null, team: number, team_called?: Label, colour: Colour, player: PlayerId | null, level: Level | null, rating: number | null, distance: number, idle: number, stalls_in: number, place: number | null, placed_after: number | null, lifted_after: number | null, clock_ms: number | null, rating_change: number | null, };

export type Shown = { 
/**
 * It has to be saved before the state is shown.
 */
deed: Deed | null, state: Message, hint: Array<number> | null, is_computers_turn: boolean, 
/**
 * The rest is what the server would have written into the page.
 */
again: Again | null, whole_distance: number, };

export type Solution = { moves: Array<Array<number>>, 
/**
 * The fewest moves that they have solved it in.
 */
best: number | null, rating: number, 
/**
 * What this very try did to the rating.
 */
rating_change: number | null, 
/**
 * What asking for the answer would do to the rating.
 */
solution_price: number | null, 
/**
 * They have just seen the answer, so it does not count if they solve it.
 */
was_shown: boolean, daily: Daily | null, };

export type Start = { cells: string, turn: number, distances: Array<number>, };

export type State = { id: GameId, seq: number, status: Status, rated: boolean, unrated?: Unrated, unrated_because?: string, listed: boolean, public: boolean, imported: boolean, clock: Clock | null, cells: string, turn: number, reason: string | null, you: Array<number>, host: number, start: Start, seats: Array<SeatState>, moves: Array<MoveMade>, ticking: number | null, awaited: Array<number>, may: Array<Allowed>, tools: Array<string>, reviewable: boolean, rating_news: RatingNews | null, offer: Offer | null, declined: Offer | null, rematch: GameId | null, unheard: Array<Unheard>, nudged_by: number | null, stand_ins: Array<number>, result?: GameResult, invite?: string, legal?: Legal, portable?: Portable, rules: string, jumps: string, pegs: number, locked: boolean, teams: number | null, };

export type Status = "waiting" | "playing" | "over";

export type Story = { habit: CostlyHabit | null, 
/**
 * Its own errors from while the game was open, each with a reason, as indices into the moves.
 * The most telling comes first.
 */
key_moves: Array<number>, };

export type Strength = number;

export type Summary = { headline: Headline, ending: Ending, 
/**
 * What the game did to the viewer's rating, if anything.
 */
rating: RatingNews | null, };

export type TreeMove = { 
/**
 * The index of the move before it.
 */
follows: number | null, path: Array<number>, mark: string, preface: string, comment: string, };

export type Unheard = { seat: number, phrase: Phrase, };

export type Unrated = "imported" | "offline" | "branch" | "unconfirmed" | "position" | "head_start" | "teams" | "shared_screen" | "mixed" | "casual" | "helped" | "forfeited" | "aborted" | "left_early" | "repeated" | "unplayed";

export type Uploaded = { 
/**
 * If not, the same game has to be sent again.
 */
is_complete: boolean, state: Message, };

export type VariantFacts = { rules: string, jumps: string, pegs: number, locked: boolean, teams: number | null, };

export type VerdictReason = { text: string | null, seen_in?: Which, 
/**
 * The place in that line of the chain that the reason names.
 */
chain_at?: number, } & ({ "code": "missed_chain", steps: number, } | { "code": "missed_rung", better: string, from: string, to: string, steps: number, } | { "code": "missed_run_up", better: string, to: string, steps: number, } | { "code": "missed_clearing", better: string, from: string, to: string, steps: number, } | { "code": "broke_ladder", from: string, to: string, } | { "code": "blocked_own_way", from: string, to: string, } | { "code": "lost_chain", better: string, from: string, to: string, steps: number, longest: number, } | { "code": "built_ladder", from: string, to: string, } | { "code": "opened_way", from: string, to: string, } | { "code": "missed_block", from: string, to: string, } | { "code": "gave_chain", better: string, from: string, to: string, steps: number, longest: number, } | { "code": "left_straggler", hole: string, } | { "code": "peg_left", better: string, hole: string, moves: number, } | { "code": "wasted_in_target" } | { "code": "went_backwards" } | { "code": "lost_race", better: string, moves: number, } | { "code": "slower_finish", better: string, moves: number, best_moves: number, } | { "code": "longer_way", better: string, moves: number, best_moves: number, } | { "code": "more_outside", better: string, pegs: number, best_pegs: number, } | { "code": "fell_behind", better: string, moves: number, steps: number, best_steps: number, } | { "code": "let_through", better: string, moves: number, steps: number, best_steps: number, });

export type Wanted = { "number": number } | { "daily": number } | { "suited": { rating: number | null, tried: Array<number>, luck: number, } };

export type Which = "line" | "best_line";
