### Every sentence that a player or a program reads. docs/translating.md says how to correct or add a language.

# This language's name in itself.
language-name = English
# Adds one more name or short phrase to a list of them.
list = { $list }, { $item }
# Puts one whole sentence after another.
sentences = { $first } { $next }

## The computer's animals

animal-name =
    { $animal ->
        [ladybird] Ladybird
        [snail] Snail
        [duckling] Duckling
        [frog] Frog
        [rabbit] Rabbit
        [fox] Fox
        [gazelle] Gazelle
        [kangaroo] Kangaroo
        [wolf] Wolf
        [cheetah] Cheetah
        [eagle] Eagle
        [lion] Lion
        [dragon] Dragon
       *[chameleon] Chameleon
    }
animal-description =
    { $animal ->
        [ladybird] Takes its time, and misses plenty. For the very youngest.
        [snail] Mostly steps and single jumps. Just right for a first game.
        [duckling] Spots a double jump, and misses most longer chains.
        [frog] Loves a long jump, but doesn't plan the next one.
        [rabbit] Builds ladders, and often leaves one for you.
        [fox] Keeps its pegs together and borrows your ladders.
        [gazelle] Fast and tidy. It rarely wastes a move.
        [kangaroo] Misses very little, and rarely leaves you a ladder.
        [wolf] Sees every chain, and has an eye on your reply.
        [cheetah] Looks a few moves ahead, and pounces on a slip.
        [eagle] Sees your ladder coming, and spoils it.
        [lion] Plans far ahead. Only the Dragon is stronger.
        [dragon] Full strength. Nothing is held back.
       *[chameleon] Becomes as strong as you are, so every game is close.
    }
animal-explained = <strong>{ animal-name }.</strong> { animal-description }
animal-rated = { animal-name } ({ $rating })
opponent = Opponent

## Every page

site-description = Play Chinese Checkers against the computer or with friends. Free, and no sign-up.
site-preview = Sternhalma: Chinese Checkers online
site-outdated = This browser is too old to play here. Update it, or use Safari or iOS 15.4, Chrome 105, Firefox 115, or anything newer.
site-skip = Skip to the content
site-menu = Site
site-contact = Contact: { $contact }
menu-play = Play
menu-learn = Learn
menu-watch = Watch
menu-history = History
menu-turns = Games that are waiting for you:
sign-in = Sign in
settings = Settings
site-installed = Chinese Checkers against the computer or with friends
close = Close
your-turn = Your turn
rule-set = Side camps
rule-set-classic = Classic
rule-set-open = Open
rule-set-note = Open rules also let a peg stop in the side camps.
house-rules = House rules: long jumps, teams…
house-rules-none = Back to the standard game
house-rules-in-brief =
    { $more ->
        [0] { $first }
       *[other] { $first } +{ $more }
    }
house-rule =
    { $rule ->
        [jumps] Long jumps
        [pegs] 15 pegs
        [locked] Locked target
       *[teams] Teams
    }
house-rule-note =
    { $rule ->
        [jumps] Jump one peg at any distance, and land as far beyond it.
        [pegs] A row more to bring across. For two or three colours on the board.
        [locked] A peg that has reached its target can't leave it.
       *[teams] A team wins when all its colours are across. Not rated.
    }
teams =
    { $teams ->
        [2] Two teams
       *[3] Three teams
    }
teams-none = No teams
colours-each =
    { $colours ->
        [2] Two colours each
       *[3] Three colours each
    }
colours-each-note = You move each of your colours in its turn, on its own clock if there is one, and have to bring them all across. Not rated.
play-a-game = Play a game
your-games = Your games
server-unreachable = The server can't be reached. Try again in a moment.
error-missing = Nothing here
error-too-fast = Not so fast
error-unavailable = Back in a moment
error-other = That didn't work
offline-title = No connection
offline-note = The site can't be reached just now. Your games are safe, and this page will carry on by itself when the connection is back.

## Settings

settings-language = Language
language-note = The translations are model-made, and not yet checked by native speakers.
settings-colours = Colours
settings-colours-system = Automatic
settings-colours-light = Light
settings-colours-dark = Dark
settings-board =
    { $board ->
       *[maple] Maple
        [jade] Jade
        [lacquer] Lacquer
        [midnight] Night
        [contrast] Contrast
    }
settings-marks = Move marks
settings-marks-note = Show where the peg in hand can go.
settings-star = Whole star
settings-star-note = On a phone, also show the camps that are not in play.
settings-speed = Animation
settings-speed-slow = Slow
settings-speed-normal = Normal
settings-speed-fast = Fast
settings-speed-none = None
settings-chains = When a jump could go on
settings-chains-pause = Pause, if timed
settings-chains-wait = Wait for me
settings-chains-stop = Stop there
settings-rotation = Turn the board
settings-offline = Play offline
settings-offline-note = Keeps the computer, lessons and puzzles on this device. It is a download of about 2 MB.
settings-sound = Sound
settings-sound-note = Soft clicks for moves, and a tune for a win.
settings-applause = Applause
settings-applause-note = Show it when a spectator applauds.
settings-confirm = Confirm each move
settings-confirm-note = A move is made only when you press Done.
settings-coordinates = Coordinates
settings-coordinates-note = Show each hole's name, such as e7.
settings-notices = Notices
settings-notices-note = When it is your turn in a slow game, and when your table is full.
notices-need-https = Notices would work if this site were served over HTTPS.
notices-need-install = To get notices, tap Share, then Add to Home Screen, and open the site from there. Before iOS 17.2, make an account first and sign in there, or your games will stay behind in Safari.
notices-need-browser = This browser can't show notices. Chrome, Firefox and Safari can, outside a private window.
notices-need-leave = Notices are blocked for this site. Allow them in your browser's settings.
notices-failed = Notices could not be turned on. Try again later.

## The home page

home-title = Play Chinese Checkers
home-heading = Chinese Checkers
home-lede = Hop your ten pegs across the star before the computer does.
home-picture = A star-shaped board, with ten red pegs at the bottom and ten blue at the top
home-play = Play
home-play-animal = Play the { animal-name }
# Under the opponent's face, on the small button that opens the choices.
home-change = Change
home-choose = Choose your opponent
home-tag-computers = Several computers
home-continue = Continue
home-other-games =
    { $games ->
        [one] And { $games } more game
       *[other] And { $games } more games
    }
home-options = Your colour, and more options
home-stakes = Whether the game counts
home-casual = Casual: free undos
home-computers = How many computers
home-head-start = Head start
home-head-start-none = None
home-head-start-small = Small
home-head-start-big = Big
home-head-start-note = Your pegs begin two or four rows ahead, in one colour if you play several. The game is not rated.
ladder-choice =
    { $standing ->
        [beaten] { animal-name }, beaten
        [next] { animal-name }, next
       *[open] { animal-name }
    }
ladder-next = Next
ladder-rating = Rated { $rating }.
ladder-long-rating = Rated { $rating } with long jumps.
home-first = Who starts
me = Me
computer = Computer
home-first-either = Either
rated = Rated
seen-by = Who sees the game
seen-by-link = Only people with its link
seen-by-everyone = Everyone
seen-by-lobby = Everyone, and anyone can join
home-friends = Play with friends
people = Your people
people-again = Play again with
people-invite = Invite someone
people-play-with = Play with { $names }
# Under the faces of several people who tend to play together. It has to be very short.
people-group = The group
who = Who's playing?
who-link = Someone else plays on this device too
who-add = Add the player
who-change = Change my name or face
who-change-face = Change my face
who-face = Face
who-face-number = Face { $number }
who-forget = Forget { $who } on this device
new-name = A new player, or a new name?
new-name-player = A new player
new-name-player-note = { $name } starts afresh, and { $who } keeps the games so far.
new-name-game-stays = A new player starts afresh, without this game.
new-name-switch = Switch to { $name }
new-name-same = A new name
new-name-same-note = { $who } is called { $name } from now on.
home-learn = Learn to play
home-unfinished = Carry on
home-more-games = { $games } more
home-pairing = Find an opponent
home-pairing-note = Pick a clock, and play whoever picks it too.
home-lobby = Open tables
lobby-join = Join
lobby-join-table = Join { $names }

## Setting a table, and its invitation

table-title = Set a table
table-seats = Players
table-seat = Seat { $number }
table-starts = starts
table-this-screen = On this screen
table-invite = Invite a friend
table-computer = The computer
table-sixth = The star has six points, so with five players a computer takes the sixth.
table-clock = Clock
table-no-clock = No clock
table-rated-note = Unless players are in teams or share a screen, or several people play with computers.
table-open = Open the table
look-title = Name and colour
look-change = Change the name and colour of { $who }
look-nickname = Nickname
look-optional = if you like
look-colour = Your pegs
look-save = Save
table-shared-note = At a shared screen, each player can tap their card in the game to pick a name and a colour.
local-address = Links to this address work only on this computer. For others on your network, serve with <code>--listen&nbsp;0.0.0.0:8080</code>.
invitation-title = { $host } invites you
invitation-heading = <bdi>{ $host }</bdi> invites you
invitation-preview = { $host } invites you to Chinese Checkers
invitation-lede = It is a game of Chinese Checkers. There is nothing to sign up for.
invitation-seated = At the table: <bdi>{ $names }</bdi>
take-a-seat = Take a seat
invitation-watch = Just watch
how-to-play = How to play
again-with-them = Play again with them
again-asks = { $host } wants to play again
again-company = With { $names }
again-not-now = Not now
again-sent = Invitation sent
again-none = Not just now
again-invited = { $who } will find it on the home page.
again-declined = { $who } can't play now.

## Watching, and the leaderboard

watch-empty = No games to watch just now
watch-empty-note = Games are private until they are shared. To be seen here, set “Who sees the game” to “Everyone” as you start one.
watch-heading = Games in progress
watch-fill = Fill the screen
watch-more = More games
leaderboard = Leaderboard
leaderboard-who = Players with an <a href="{ $link }">account</a>, a dozen or so rated games, and one in the last 30 days.
leaderboard-empty = Nobody yet. A dozen or so rated games against your equals will put you here.
leaderboard-player = Player
games = Games
rating = Rating
leaderboard-relative = These ratings compare with the computer's animals, not with people's.

## A player's page

history-empty = No games yet
history-empty-note = Every game that you play appears here, with your rating and a replay. If you have played on another device, sign in to see those games.
history-all = All games
history-only-starred = Starred
history-only-imported = Imported
history-today = Today
history-yesterday = Yesterday
# Someone whom the reader has played. If $who_is is `computer`, $animal says which.
history-rival =
    { $who_is ->
        [computer] the { animal-name }
       *[other] { $who }
    }
history-steps =
    { $steps ->
        [one] { $steps } step
       *[other] { $steps } steps
    }
history-duel =
    { $how ->
        [won_by] You beat { history-rival } by { history-steps }
        [won] You beat { history-rival }
        [lost_by] You lost to { history-rival } by { history-steps }
        [lost] You lost to { history-rival }
        [resigned] You resigned against { history-rival }
        [timeout] You ran out of time against { history-rival }
        [drew] You drew with { history-rival }
        [called_off] Your game with { history-rival } was called off
       *[playing] You are playing { history-rival }
    }
history-placed = You came { place } against { $names }
history-party-called-off = Your game with { $names } was called off
history-party-playing = You are playing { $names }
history-waiting = You are waiting for players
history-closed = Your table closed before it was full
history-imported = You imported { $versus }
# A game of other people's, such as "Ada vs Frog: Frog wins".
history-told = { $versus }: { $state }
history-accuracy = { $number }% accurate
# The label of the button that marks a game with a star.
history-star = Star: { $game }
# The games that each has won, such as "You 3, Ada 2".
score =
    { $draws ->
        [0] { $own } { $wins }, { $rival } { $losses }
       *[other] { $own } { $wins }, { $rival } { $losses }, drawn { $draws }
    }
rating-trend =
    { $games ->
        [one] { SIGNED($change) } in { $games } game
       *[other] { SIGNED($change) } in { $games } games
    }
rating-unsettled = It moves a lot in your first games.
people-remove = Take off my list
player-guest = guest
player-keep-games = These games belong to this browser. <a href="{ $link }">Choose a name and a password</a> to have them on any device.
player-like = About as strong as the { animal-name }
player-follow = Follow their games
player-measures = Report or block
player-report = Report this name
player-report-note = If it is abusive, or passes for someone else. The player isn't told.
player-reported = Thank you. Your report has gone to whoever runs this site.
player-block = Block
player-unblock = Unblock
player-block-note = A blocked player can't be paired with you, join your public tables, invite or nudge you, or send you phrases.
player-blocked = Players you have blocked
player-chart = The rating went from { $first } to { $last }
player-moves = Moves needed to win
player-moves-note = Your latest games for two in which you filled your target. Lower is better.
player-moves-chart = The moves needed went from { $first } to { $last }
percent = { $number }%
player-accuracy-latest = in your latest reviewed game
player-accuracy-note = How near your moves came to the best, in the games of yours that were reviewed.
player-accuracy-chart = The accuracy went from { $first } to { $last }
player-puzzles = after { $puzzles ->
        [one] { $puzzles } puzzle
       *[other] { $puzzles } puzzles
    }
player-bests = Your bests
player-bests-and-more = Your bests, and more charts
player-more = More figures
player-best =
    { $kind ->
        [beaten] Strongest opponent beaten
        [moves] Quickest win
        [hops] Longest chain
        [streak] Longest streak
       *[run] Your streak now
    }
player-best-figure =
    { $kind ->
        [moves] { $value } moves
        [hops]
            { $value ->
                [one] { $value } jump
               *[other] { $value } jumps
            }
       *[other] { $value } wins
    }
player-result = Result
player-only-won = Won
player-only-drawn = Drawn
player-only-lost = Lost
player-any-opponent = Any opponent
player-no-games = No games yet. <a href="{ $link }">Play one</a>.
player-no-shared-games = This player hasn't shared any games.
player-no-match = No games match. <a href="{ $link }">Show them all</a>.
player-newest = Newest games
player-older = Older games

## The account

account-title = Account
account-heading = Your account
account-why = You never need one. It keeps your games and ratings on every device, and puts you on the leaderboard.
account-name = Name
account-password = Password
account-password-length = 8 characters or more
account-code-shown = Write down your recovery code. It is shown only now, works once, and is your way back in if you forget your password.
account-token-shown = Copy your token now, as it is shown only once.
carry-on = Carry on
account-devices = Games and devices
account-games = My games and ratings
account-download = Download all my games
account-sign-out = Sign out
account-sign-out-everywhere = Sign out everywhere
account-current-password = Current password
account-new-password = New password
account-change-password = Change password
account-password-changed = Your password is changed, and your other browsers are signed out.
account-guest = Are these your games?
account-guest-note = Someone has played in this browser as the guest { $guest }. If that was you, add their games and puzzles to your account. If not, they will be here again when you sign out.
account-guest-yes = Yes, they are mine
account-guest-no = No, leave them
account-guest-add = Add the games of { $guest } to my account
account-new-code = Make a new recovery code
account-new-code-note = If you have lost yours, make another. The old one then stops working.
account-tokens = API tokens
account-tokens-note = A token lets a program of yours play as you.
account-revoke = Revoke
account-revoke-token = Revoke { $label }
account-token-revoked = That token no longer works.
account-token-label = What it is for
account-add-token = Make a token
account-leave = Leave for good
account-leave-note = Your name, your ratings and your games against the computer go. You resign any unfinished games, and the people you played keep their games without your name.
account-your-password = Your password
account-delete = Delete my account
account-deleted = Your account is deleted.
guest-data = Download or delete my games
guest-delete-sure = I am { $guest }, and want all of it deleted
guest-delete = Delete for good
guest-deleted = Your name and your games are deleted.
account-sign-up = New here
account-create = Create account
account-same-guest = Are the games of { $guest } yours?
account-create-note = No e-mail is needed.
account-forgot = Forgot your password?
account-code = Recovery code
account-recover = Set the new password
account-recover-note = Without the code, ask whoever runs this site to reset your password.

## What the site stores

privacy = What this site stores
privacy-lede = No e-mail address, no advertising and no tracking. Nothing on these pages comes from another site.
privacy-play = <b>When you play:</b> your name, nickname and colour, your games with their moves, times and phrases, your ratings, reviews, habits and puzzles, any games that you import and studies that you save, and any invitations, reports and blocks. Your network address is held only in memory, to limit misuse.
privacy-account = <b>With an account:</b> also your password, your recovery code and any API tokens, in a form that can't be read back.
privacy-club = <b>In a club:</b> the first name that you gave, and your results. They are seen by its members, and by anyone who is given a link to its projector or to one of your games there.
privacy-browser = <b>In your browser:</b> cookies that say which player you are and who else has played or signed in here, and that hold your language, your time zone and your last game's options. Your settings stay on your device, with your latest moves on the analysis board, a copy of your unfinished games against the computer and anything that you played offline.
privacy-notices = <b>If you turn on notices:</b> the address and keys at which your browser takes them. They pass through your browser's push service, encrypted. It sees when one is sent and by which site, but not what it says or which game it is about.
privacy-seen = <b>Who sees it:</b> a game is seen only by those who have its link, unless its host chose “Everyone” or it was found by pairing. Anyone can see such games, your present ratings, and your account's name or the guest's name that this site gave you. A nickname is seen in its games, and by people you have played. Whoever runs this site can see all of it.
privacy-by-invitation = This site is by invitation, so its lists of games and players are seen only by those who have been let in.
privacy-unlisted = <b>Who sees it:</b> this site lists no game and no player. A game is seen only by those who have its link. Whoever runs this site can see all of it.
privacy-leaving = <b>Leaving:</b> with or without an account, you can <a href="{ $link }">delete all of it</a>. The people you played keep their games, without your name. Your imports go too, and one that belongs to nobody goes once it has not been opened for 400 days. A guest who does nothing here is forgotten after a week. Whoever runs this site may keep backups.
privacy-backups = <b>Backups:</b> this site makes one each day that it runs, and keeps the latest seven. What you delete stays in them until seven more are made, which is usually seven days.

## How to play

rules-lede = It is a race. Be the first to bring all ten of your pegs across the star.
rules-camps = The star's six points are its <b>camps</b>. Your pegs start in your <b>home</b> camp, at the bottom. Your <b>target</b> is the camp opposite, ringed with dots. Two, three, four or six can play, each moving one peg in turn. Nothing is ever captured.
rules-moves = Moves
rules-step = <b>Step</b> to an empty hole next door, in any direction.
rules-jump = Or <b>jump</b> one peg that is next to yours, whoever owns it, to the empty hole just beyond.
rules-chain = Keep jumping to make a <b>chain</b>. Turn as you like, and stop when you like.
rules-one-way = A move is a step or jumps, never both. You may go backwards, and even leave your target. If you can't move at all, you pass.
rules-sets = Under the <b>classic</b> rules a peg may stop only in the centre, at home or in its target. A chain can pass through a side camp, as here, but can't end there. Under the <b>open</b> rules a peg may stop anywhere.
rules-endings = How a game ends
rules-fill = <b>Fill your target.</b> Usually that means all ten pegs in. If a rival has left pegs there, they count as filling their holes, and your pegs that found no room need only reach the five holes in front. So staying at home can't spoil anyone's win.
rules-stall = <b>Or someone stalls.</b> Your <b>distance</b> is how many steps your pegs still have to go: 120 at the start. After { $turns } turns in a row without getting it lower than it has ever been, your game ends, and whoever has less far to go is ahead. So a blockade loses. The board warns you in good time.
rules-other-endings = With three or more players, the others play on for the remaining places, and a finisher's pegs are lifted out of their way. You can also resign or run out of time, and two people with one colour each can agree a draw. Without a clock, a person waits seven days for your move, and the computer thirty. Then the game is lost, though the computer calls it off if you left within your first ten moves.
rules-tips = Four tips
rules-tip-ladders = <b>Build ladders.</b> Pegs with one hole between them carry another a long way. Your rival can climb them too.
rules-tip-centre = <b>Keep to the centre line.</b> That is where the pegs to jump are.
rules-tip-stragglers = <b>Leave no stragglers.</b> A peg left behind has to walk all the way.
rules-tip-last-holes = <b>Plan the last holes.</b> Fill the target from the back, so that latecomers can jump in.
rules-house = House rules
rules-house-lede = Many families play in other ways. Pick any of these under House rules when you start a game. They can be combined.
rules-long-jumps = With <b>long jumps</b> the peg that you jump may be any distance away along a line, and you land just as far beyond it. Every other hole on the way has to be empty. A chain can mix long and short jumps. This game has ratings of its own.
rules-fifteen = With <b>15 pegs</b>, home and target each take in the row in front. It is for two or three players.
rules-locked = With a <b>locked target</b>, a peg that has landed there can move only inside it, even in the middle of a chain.
rules-teams = In <b>teams</b>, four or six players join two or three sides in turn. The first side to fill all its targets wins. If one player resigns or stalls, that ends it for their side.
rules-colours-each = With <b>two or three colours each</b>, one player is a whole team. Each colour moves in its own turn, and is lifted off once it is across.
rules-levels = The computer's animals
rules-level-style = How it plays
rules-ratings = These ratings come from the animals' games against each other. The rating that you earn against them compares with theirs, and not with people's. It moves a lot in your first games.
rules-origin = Neither Chinese nor checkers
rules-origin-story = The game descends from Halma, which George Howard Monks devised in the United States in 1883–84 and which is played on a square board. In 1892 the German publisher Ravensburger brought it out on a star, as <span lang="de">Sternhalma</span>. The name Chinese Checkers is marketing from the American craze of the 1930s; Milton Bradley's patent followed in 1941.
rules-long-jumps-lesson = Learn long jumps
rules-lessons = Learn by doing
rules-picture-start = The start: red pegs fill the bottom camp, and their target is the top camp
rules-picture-step = A peg steps to the next hole
rules-picture-jump = A peg jumps a blue peg to the hole beyond
rules-picture-chain = One peg makes several jumps in a row
rules-picture-side-camp = A chain passes through a side camp
rules-picture-filled = Nine red pegs and one blue fill the top camp
rules-picture-ladder = A peg climbs a ladder of three of its own pegs
rules-picture-long-jumps = A peg jumps a peg two holes away, and then one next to it

## The board

board = Board
colour =
    { $camp ->
        [0] Red
        [1] Yellow
        [2] Green
        [3] Blue
        [4] Purple
       *[5] White
    }
hole-empty = empty
hole-in-target = in your target
hole-ringed = ringed
hole-step = step here
hole-jump = jump here
hole-through = jump through here
hole-chosen = chosen
tap-hemmed-in = That peg is hemmed in. Try another.
tap-no-peg = First choose one of your pegs.
tap-not-yours = That isn't your peg.
tap-occupied = There is a peg on { $hole } already.
tap-step-and-jump = A move is one step or some jumps, never both.
tap-side-camp = A peg can't stop in a side camp.
tap-too-far = Too far: step to the next hole, or jump a peg beside yours.
tap-no-long-jump = A jump passes over just one peg, and lands as far beyond it.
tap-locked = The target is locked: a peg that is in it stays in it.
chain-go-on = Jump on, or press Done to stop here.
chain-confirm = Make this move?
chain-must-go-on = A peg can't stop in a side camp. Jump on.
chain-spoken = { $path }. Jump on, or press Enter to stop here.
chain-back = Back
done = Done
peg-steps = { $hole } can step to { $steps }.
peg-jumps = { $hole } can jump to { $jumps }.
peg-steps-and-jumps = { $hole } can step to { $steps }, or jump to { $jumps }.
peg-stuck = You have no move from { $hole } now.
hole-peg =
    { $camp ->
        [0] red peg
        [1] yellow peg
        [2] green peg
        [3] blue peg
        [4] purple peg
       *[5] white peg
    }
hole-own-peg =
    { $camp ->
        [0] your red peg
        [1] your yellow peg
        [2] your green peg
        [3] your blue peg
        [4] your purple peg
       *[5] your white peg
    }

## Names
##
## Where an argument such as $winner names a seat, $winner_is is `you` if that seat is the reader's.

label-open = Open seat
label-you = You
label-named = { $name }
label-namesake = { $name } (guest)
label-guest = { guest-adjective } { guest-animal }
label-deleted = Former player
label-colour = { colour }
label-computer = { animal-name }
label-coloured_computer = { colour } { animal-name }
label-pair = { $first } & { $second }
label-trio = { $first }, { $second } & { $third }
computer-in-full = Computer, level { $level }
computer-by-rating = Computer, rating { $rating }
versus = { $first } vs { $second }
guest-adjective =
    { $adjective ->
        [amber] Amber
        [bold] Bold
        [brave] Brave
        [bright] Bright
        [brisk] Brisk
        [calm] Calm
        [cheery] Cheery
        [clever] Clever
        [cosy] Cosy
        [curious] Curious
        [daring] Daring
        [eager] Eager
        [gentle] Gentle
        [golden] Golden
        [happy] Happy
        [jolly] Jolly
        [keen] Keen
        [kind] Kind
        [lively] Lively
        [lucky] Lucky
        [merry] Merry
        [mighty] Mighty
        [nimble] Nimble
        [patient] Patient
        [plucky] Plucky
        [quick] Quick
        [quiet] Quiet
        [silver] Silver
        [steady] Steady
        [sunny] Sunny
        [swift] Swift
       *[witty] Witty
    }
guest-animal =
    { $animal ->
        [badger] Badger
        [beaver] Beaver
        [bison] Bison
        [crane] Crane
        [cricket] Cricket
        [dolphin] Dolphin
        [falcon] Falcon
        [finch] Finch
        [gecko] Gecko
        [hedgehog] Hedgehog
        [heron] Heron
        [ibex] Ibex
        [koala] Koala
        [lark] Lark
        [lemur] Lemur
        [llama] Llama
        [lynx] Lynx
        [marten] Marten
        [meerkat] Meerkat
        [moose] Moose
        [newt] Newt
        [otter] Otter
        [owl] Owl
        [panda] Panda
        [penguin] Penguin
        [puffin] Puffin
        [robin] Robin
        [seal] Seal
        [squirrel] Squirrel
        [tiger] Tiger
        [walrus] Walrus
       *[wombat] Wombat
    }

## A game in a list

rule-set-in-full =
    { $rules ->
        [open] Open rules
       *[classic] Classic rules
    }
terms-casual = Casual
terms-listed = Everyone can watch
terms-head-start = Head start
terms-forfeited = Rated as a loss for late help
terms-unrated = Not rated
terms-open-rules = open rules
terms-seats =
    { $seats ->
        [one] { $seats } seat
       *[other] { $seats } seats
    }
clock-minutes =
    { $increment ->
        [0] { $minutes } min each
       *[other] { $minutes } min + { $increment } s a move
    }
clock-seconds =
    { $increment ->
        [0] { $seconds } s each
       *[other] { $seconds } s + { $increment } s a move
    }
clock-days =
    { $days ->
        [one] { $days } day a move
       *[other] { $days } days a move
    }
listing-one-screen = On one screen
listing-new-table = Your invitation
listing-invitation-to = Invitation to { $names }
listing-invitation-number = Invitation { $number }
listing-made = Made <time data-at="{ $at }">{ $date }</time>
listing-game-with = Your game with { $names }
listing-party = Your game for { $seats }
listing-waits = Move by <time data-at="{ $at }">{ $date }</time>
listing-asked = Your answer
listing-free =
    { $seats ->
        [one] { $seats } seat free
       *[other] { $seats } seats free
    }
move-number = Move { $number }
rating-change = { SIGNED($change) }
pool-computer = Against the computer
pool-people = Two people
pool-party = Three or more people
pool-long_computer = Long jumps, against the computer
pool-long_people = Long jumps, two people
pool-long_party = Long jumps, three or more people
pool-puzzles = Puzzles

## A game's result

place =
    { $place ->
        [1] first
        [2] second
        [3] third
        [4] fourth
        [5] fifth
       *[6] sixth
    }
headline-unfinished = Unfinished game
headline-called_off = Game called off
headline-draw = It's a draw
headline-you_win = You win!
headline-your_team_wins = Your team wins!
headline-you_came = You came { place }
headline-won =
    { $winner_is ->
        [pair] { $winner } win
        [trio] { $winner } win
       *[other] { $winner } wins
    }
ending-record_stops = The moves stop before the end.
ending-table_closed = The table closed before it was full.
ending-not_all_moved = It ended before everyone had moved.
ending-left_early = It was left within the first ten moves.
ending-not_together = Its players were never there at the same time.
ending-filled =
    { $moves ->
        [one] { $winner } filled the target in { $moves } move.
       *[other] { $winner } filled the target in { $moves } moves.
    }
ending-team_filled =
    { $moves ->
        [one] { $winner } filled all the team's targets in { $moves } round.
       *[other] { $winner } filled all the team's targets in { $moves } rounds.
    }
ending-filled_ahead =
    { $winner } filled the target in { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }; { $loser_is ->
        [you] you
       *[other] { $loser }
    } had { $steps ->
        [one] { $steps } step
       *[other] { $steps } steps
    } to go.
ending-stalled =
    { $winner_is ->
        [you] { $staller } got no nearer the target for { $turns } turns, and you had less far to go.
       *[other] { $staller } got no nearer the target for { $turns } turns, and { $winner } had less far to go.
    }
ending-stalled_level = { $staller } got no nearer the target for { $turns } turns, and both were equally near.
ending-resigned = { $loser } resigned.
ending-timeout = { $loser } ran out of time.
ending-abandoned = { $loser } left the game.
ending-agreed = Both players agreed to it.
ending-decided = The organiser decided the game.
ending-no_points = Neither player gets a point.
rating_news-rated =
    { $provisional ->
        [true] This game took your rating to { $rating } ({ SIGNED($change) }). It moves a lot in your first games.
       *[false] This game took your rating to { $rating } ({ SIGNED($change) }).
    }
rating_news-placing = This game took your rating to { $rating } ({ SIGNED($change) }). It moves a lot in your first games.
rating_news-forfeited =
    { $provisional ->
        [true] An undo or a hint after your tenth move was rated as a loss. That made you about as strong as the { animal-name }.
       *[false] An undo or a hint after your tenth move was rated as a loss: { $rating } ({ SIGNED($change) }).
    }
figures-rated =
    { $provisional ->
        [true] This game took your rating to { $rating } ({ SIGNED($change) }, provisional).
       *[false] This game took your rating to { $rating } ({ SIGNED($change) }).
    }
figures-forfeited =
    { $provisional ->
        [true] An undo or a hint after your tenth move was rated as a loss: { $rating } ({ SIGNED($change) }, provisional).
       *[false] An undo or a hint after your tenth move was rated as a loss: { $rating } ({ SIGNED($change) }).
    }
unrated-imported = Not rated: this game was imported.
unrated-offline = Not rated: it began offline.
unrated-branch = Not rated: the game had moved on or ended elsewhere, so what you played offline is kept here.
unrated-unconfirmed = Not rated: the server's computer would have moved differently than the one on your device. This can happen after an update.
unrated-position = Not rated: it began from a set-up position.
unrated-head_start = Not rated: it began with a head start.
unrated-teams = Not rated: games in teams never are.
unrated-shared_screen = Not rated: players shared a screen.
unrated-mixed = Not rated: the table mixes several people with computers.
unrated-casual = Not rated: this is a casual game.
unrated-helped = Not rated: an undo or a hint made it casual.
unrated-forfeited = An undo or a hint after the tenth move was rated as a loss. The rest of the game is casual.
unrated-aborted = Not rated: it ended before everyone had moved.
unrated-left_early = Not rated: it was called off.
unrated-repeated = Not rated: repeated quick wins over the same opponent don't count.
unrated-unplayed = Not rated: it was not played out.

## A game's page

game-preview-live = Chinese Checkers. Watch the game live.
game-preview-over = Chinese Checkers. { $headline }. { $detail }
game-waiting = Waiting for players
to-move = { $who } to move
seat-distance =
    { $distance ->
        [one] { $distance } step to go
       *[other] { $distance } steps to go
    }
seat-steps = { $distance } to go
pass = pass
game-players = Players
play-again = Play again
tool-review = Review
tool-undo = Undo
tool-hint = Hint
tool-draw = Draw
tool-say = Say
tool-applaud = Applaud
applause = Applause!
tool-share = Share
tool-resign = Resign
replay = Replay
replay-first = Start
replay-previous = Previous move
replay-next = Next move
replay-last = Latest move
replay-play = Play the game through
replay-speed = Speed
game-moves = Moves
game-no-moves = The moves will appear here.
game-turning-points = Key moves
game-type = Type a move
game-type-example = Type a move, like c1-e7
keys = Keys
game-download = Download the game
game-analyse = Analyse
game-needs-script = Playing and watching live need JavaScript. Reload to see new moves.
follow = Follow { $who }
follow-stop = Stop following
follow-note = You are following { $who }. Their next game will open here.
announcements = Announcements
result-close = Close the result
result-heading = The game is over
rematch = Rematch
result-review = Review the game
waiting-public = Looking for players
waiting-private = Invite your friends
waiting-qr = The invitation as a QR code
waiting-link = Invitation link
waiting-message = Play Chinese Checkers with me
waiting-invite = Invite
waiting-fill-public = Nobody else has come yet. Wait, or play the computer:
waiting-fill-private = Or let the computer take a seat:
waiting-fill = Add
waiting-sit = Add a player on this screen
waiting-vacate = Remove { $who } from the table
waiting-not-full = This table isn't full yet
waiting-not-invited = You will see the game here when it starts. To play, ask the host for the invitation.
play-on = Play on from here
question-no = Keep playing
share-invitation = Link to a seat
share-invitation-note = Whoever opens this link can take a seat.
share-game = Share this game
share-game-note = Anyone with the link can watch, and replay the game afterwards.
share-from =
    { $number ->
        [0] From the start
       *[other] From move { $number }
    }
# These five stand side by side on a phone, with "Moves", so they have to be short.
share-way-link = Link
share-way-picture = Picture
share-way-gif = GIF
share-way-frame = Embed
share-download = Download
share-frame-note = Paste this into a blog or a forum. Its readers can watch and replay the game.
share-qr = The link as a QR code
share-game-link = Spectate link
share-game-message = Watch this game of Chinese Checkers
share-copy = Copy link
share-copy-text = Copy
share-copied = Copied
share-copied-spoken = The link is copied.
share-selected = Selected
share-selected-spoken = The link is selected. Copy it with your keyboard.
keys-note = Letters work while the board has the focus. In the move box, type the letter and press Enter.
key-arrows = Arrows
key-enter = Enter
key-escape = Escape
keys-arrows = On the board, go from hole to hole. Elsewhere, and once the game is over, step through the moves
keys-enter = Pick up a peg, or put it down. Space does the same
keys-next = Go to the next peg that can move, or the next hole that it can reach. With Shift, the one before
keys-escape = Put the peg back
keys-type = Type a move, such as c1-e7, or a hole to hear its moves
keys-own = My pegs
keys-others = The other pegs
keys-moves = This peg's moves
keys-last = The last move
keys-clocks = The clocks and distances
keys-list = This list
phrase-hello = Hello!
phrase-good_luck = Good luck
phrase-nice_move = Nice move!
phrase-oops = Oops
phrase-good_game = Good game
phrase-thanks = Thank you
said = { $who }: “{ $phrase }”

## Refusals of an action

refusal-not_seated = You are watching this game. Only its players can act.
refusal-seat_needed = You hold several seats, so say which of them resigns.
refusal-game_over = The game is over.
refusal-stale = The game has moved on. Look at the board again.
refusal-price_changed = The game has moved on, and that now has another price. Look at it again.
refusal-not_your_turn = It isn't your turn.
refusal-unavailable = The server can't save right now, so nothing has changed. Try again in a moment.
refusal-no_hole_id = That move isn't allowed: there is no hole { $id }.
refusal-move_too_short = That move isn't allowed: a move needs a hole to leave and a hole to stop in.
refusal-no_peg = That move isn't allowed: the player to move has no peg on { $hole }.
refusal-hole_revisited = That move isn't allowed: a move can't visit { $hole } twice.
refusal-hole_occupied = That move isn't allowed: there is already a peg on { $hole }.
refusal-unreachable = That move isn't allowed: { $to } is neither a step from { $from } nor reached by jumps.
refusal-no_jump = That move isn't allowed: { $from }-{ $to } is not a jump that these rules allow.
refusal-stop_in_side_camp = That move isn't allowed: a peg can't stop on { $hole }, in a side camp.
refusal-leaves_target = That move isn't allowed: the target is locked, so a peg on { $hole } can't leave it.
refusal-move_after_end = That move isn't allowed: the game is over by then.
refusal-wrong_invitation = That isn't the invitation to this table. Ask its host for the link.
refusal-table_full = Every seat at this table is taken. You can still watch.
refusal-seat_not_open = That seat isn't open.
refusal-no_computer_to_remove = A computer can be removed only from its own seat, and before the game starts.
refusal-host_away = Whoever set this table has just left it. Pick another, or open your own.
refusal-player_suspended = Someone at this table is suspended, so it can't start. Open a table of your own.
refusal-blocked = One of you has blocked the other.
refusal-colour_taken = Someone else at the table has that colour. Pick another.
refusal-not_host = Only the host of this table can do that.
refusal-not_started = The game hasn't started yet.
refusal-already_placed = You have your place already.
refusal-hint_between_people = Hints are for games against the computer, or on one screen.
refusal-position_in_play = This position is from a rated game that is still being played. The computer will look at it once that game is over.
refusal-claim_needs_clock = Only a game with a running clock can be claimed.
refusal-nobody_gone = Nobody has been gone for a minute.
refusal-nobody_to_nudge = You can nudge only another person whose turn it is, in a game with days a move or no clock.
refusal-stand_in_needs_casual = The computer can stand in only in a game for three or more that is not rated.
refusal-nobody_absent = The player to move hasn't been away for long enough: a minute, or half of their days.
refusal-no_stand_in = The computer isn't playing for you.
refusal-nothing_to_undo = You have no move to take back.
refusal-game_too_long = This game has had too many undos and offers to take more. Start a new one.
refusal-move_stands = Someone has got their place since that move, so it stands.
refusal-rated_takeback = Moves can't be taken back in a rated game between people.
refusal-draw_needs_two = A draw can be agreed only between two people with one colour each.
refusal-draw_too_early = A draw can be offered once both have moved.
refusal-no_rematch = A rematch needs a finished game and all of its players.
refusal-offer_pending = An offer is already waiting for its answer.
refusal-no_offer = There is no such offer for you to answer.
refusal-rematch_asked = You have asked for a rematch already.
refusal-offer_too_soon = You asked a moment ago. You can ask again after five moves.
refusal-phrase_too_soon = Wait a moment before you say more.
refusal-nudge_too_soon = You can nudge once in six hours.

## Refusals of a table or a position

refusal-seat_count = A table has 2, 3, 4 or 6 seats, not { $text }.
refusal-unknown_seat = A seat is me, open, level:1 to level:8 or rating:N, not "{ $text }".
refusal-no_own_seat = At least one seat has to be yours.
refusal-unknown_level = The levels are 1 to 8, not "{ $text }".
refusal-unknown_rating = A computer's rating is a whole number from { $lowest } to { $highest }, not "{ $text }".
refusal-unknown_opponent = No computer is called "{ $text }".
refusal-unknown_rules = The rules are classic or open, not "{ $text }".
refusal-unknown_house_rule =
    { $rule ->
        [jumps] Jumps are short or long, not "{ $text }".
        [pegs] A seat has 10 or 15 pegs, not "{ $text }".
        [locked] Locked is true or false, not "{ $text }".
       *[teams] There can be 2 or 3 teams, not "{ $text }".
    }
refusal-no_room_for_pegs = There is room for 15 pegs each with two or three colours on the board, not with { $seats }.
refusal-uneven_teams = { $seats } seats can't make { $teams } teams. Two teams need four or six seats, and three need six.
refusal-bad_clock = A clock has 15 to 10800 initial seconds and an increment of 0 to 180, or else 1 to 14 days.
refusal-cell_count = A position has 121 cells, not { $cells }.
refusal-unknown_turn = This table has no seat { $text } to move.
refusal-bad_cell = { $hole } holds '{ $cell }', which is neither '.' nor a seat at this table.
refusal-peg_in_side_camp = { colour } has a peg on { $hole }, in a side camp, where classic rules let none stop.
refusal-peg_count = { $pegs ->
        [one] { colour } has { $pegs } peg, not { $wanted }.
       *[other] { colour } has { $pegs } pegs, not { $wanted }.
    }
refusal-already_won = { colour } has already won: its target is filled.

## Refusals of a record

refusal-record_without_moves = That game can't be imported: it has no moves. They look like 1. c1-e7 o2-m8.
refusal-record_is_json = That is JSON from some program, and not a game. Paste its moves, like 1. c1-e7 o2-m8.
refusal-link_to_no_game = That is a link to a game that is not on this site. Open it, download the game, and import that.
refusal-several_games = That can't be imported: it holds more than one game. Import them one at a time.
refusal-bad_left_tag = That game can't be imported: its Left tag should look like "seat 0 resigned after 4".
refusal-left_too_late = That game can't be imported: its Left tag speaks of move { $after }, but it has only { $moves }.
refusal-result_not_reached = That game can't be imported: its moves don't lead to its result, "{ $result }". Are some missing?
refusal-bad_record_tag = That game can't be imported. { $why }
refusal-bad_record_move = That game can't be imported at move { $number } (round { $round }), "{ $text }". { $why }
refusal-bad_variation_move = The variation that begins { $first } has a bad move in round { $round }, "{ $text }". { $why }
refusal-unclosed_comment = A comment is never closed. Each opening brace needs a closing one.
refusal-unclosed_variation = A variation is never closed. Each ( needs a ).
refusal-study_needs_two = Only a game for two can be studied.
refusal-study_too_long = A study may have up to { $moves } moves.
refusal-study_too_deep = Variations may be up to { $depth } deep, one inside another.
refusal-comment_too_long = A comment may have up to { $characters } characters.
refusal-tag_too_long = A study's { $tag } tag may have up to { $characters } characters.
refusal-not_a_move = That is no move. A move looks like c1-e7.
refusal-no_hole_name = There is no hole "{ $text }": names run from a1 to q1, and ids from 0 to 120.
refusal-one_hole_only = It is ambiguous: say where the peg starts and where it stops, not only { $hole }.
refusal-needless_pass = A player may pass only when they have no move.
refusal-record_goes_on = The game is over by then. If another game follows, import it on its own.

## Refusals about an account or a review

refusal-no_account = No account has that name. Check the spelling.
refusal-has_account = You have an account already.
refusal-name_taken = That name is taken. Choose another.
refusal-name_length = A name has 1 to 24 characters, with at least one letter or digit.
refusal-name_characters = A name may have letters and digits of any script, spaces, and - _ . ' between them.
refusal-name_reserved = That name would be taken for the computer, or for something else that the site says. Choose another.
refusal-name_abusive = That name could offend, and children play here. Choose another.
refusal-name_lookalike = That name looks too like another player's. Choose another.
refusal-password_length = A password has 8 to 200 characters.
refusal-suspended = Whoever runs this site has suspended you. You can still watch, and download or delete your games.
site-renamed = Whoever runs this site has changed your name to { $who }.
refusal-not_adoptable = This guest's games can't be added to an account just now.
refusal-name_fixed = Whoever runs this site has set your name, so it can't be changed.
refusal-wrong_password = That password is wrong.
refusal-wrong_recovery_code = That isn't this account's recovery code.
refusal-token_label_length = Say what the token is for, in 1 to 40 characters.
refusal-too_many_tokens = You have 20 tokens. Revoke one first.
refusal-nobody_to_invite = There is nobody whom you can invite from that game.
refusal-not_in_history = That game isn't in your history.
refusal-own_applause = Only spectators can applaud.
refusal-kept_apart = You can't join this table. Pick another, or open your own.
refusal-too_many_blocks = You have blocked { $players } players. Unblock one first.
refusal-review_too_early = A game can be reviewed once it is over.
refusal-review_too_long = Only a game of up to { $moves } moves can be reviewed.
refusal-review_needs_two = Only a game for two can be reviewed.
refusal-no_such_mistake = That is not one of the mistakes that you have to practise.
refusal-no_such_study = There is no such study. It may have been deleted.
refusal-not_own_study = Only its author can change a study. Save a copy instead.
refusal-too_many_studies = You have { $studies } studies. Delete one first.

## Refusals of a request

refusal-malformed = That can't be read: { $detail }.
refusal-bad_form = That form or link is damaged or too long. Go back, and try it again.
refusal-not_an_object = That can't be read: it should be a JSON object.
refusal-binary_message = That can't be read: messages are JSON text, not binary.
refusal-too_large = That can't be read: it is larger than { $kib } KiB.
refusal-unknown_result = A result is win, draw or loss, not "{ $text }".
refusal-too_long_for_qr_code = The address is too long for a QR code.
refusal-upgrade_needed = This address needs a WebSocket upgrade. A proxy in front has to pass on the Upgrade and Connection headers.
refusal-wrong_method = This address doesn't take { $method }.
refusal-foreign_origin = This request came from another site. If this is the site's own address, start the server with it as --public-url.
refusal-metrics_closed = This is shown only on the server's own machine.
refusal-no_solution = Solitaire has no stored solution. `sternhalma solve` finds one.
refusal-device_full = A device keeps up to { $players } players. Delete one of them first.
refusal-unknown_push_service = This site doesn't send notices through your browser's push service. Whoever runs it can allow that.
refusal-bad_push_keys = Those are not the keys of a push subscription.
refusal-needs_line = That needs a connection.
refusal-someone_elses = That was played by someone else on this device. It is kept for them.
refusal-too_many_branches = That game has gone too many different ways to keep another.
refusal-bad_saved_table = Its table can't be set up. { $why }
refusal-bad_saved_move = It fails at move { $number }. { $why }
refusal-unreadable_saved_game = The saved game is damaged.
refusal-saved_game_too_long = A game that is played offline can have up to { $moves } moves, undos and hints.
refusal-bad_exercise_move = The attempt fails at move { $number }. { $why }
refusal-no_identity = Say who you are: send a token from POST /api/v1/guests as `Authorization: Bearer TOKEN`.
refusal-unknown_token = That token isn't known here. It may have been revoked.
refusal-not_signed_in = Sign in first.
refusal-no_games_yet = You have no games here yet.
refusal-no_such_page = There is nothing at this address. Check that the link is whole.
refusal-no_such_file = There is no such file.
refusal-no_such_game = There is no game at this address. Check that the link is whole.
refusal-no_such_invitation = That isn't the invitation to this table. Ask its host for the link.
refusal-no_such_player = There is no such player. They may have deleted their account.
refusal-no_such_exercise = There is no such lesson or puzzle.
refusal-no_review_yet = This game has no review yet. A POST to this address starts one.
refusal-not_listing = This site lists no games and no players. Ask a player for the link to their game.
refusal-not_on_relay = A relay serves only spectators' sockets.
refusal-engine_failed = The computer failed to answer. Try again.
refusal-server_unheard = This relay can't hear the server. Try again in a moment.
refusal-broker_down = The broker can't be reached.
refusal-database_down = The database can't be written: { $detail }.
refusal-too_many_guests_by_address = There have been too many new players from your address. { try-again-in }
refusal-too_many_games_by_address = There have been too many new games from your address. { try-again-in }
refusal-too_many_games_by_player = There have been too many new games. { try-again-in }
refusal-too_many_actions = There have been too many messages. { try-again-in }
refusal-too_many_looks = There have been too many changes of name or colour. { try-again-in }
refusal-too_many_changes = There have been too many changes. { try-again-in }
refusal-too_many_applause = There has been too much applause. { try-again-in }
refusal-too_many_hints = There have been too many hints. { try-again-in }
refusal-too_many_analyses = There have been too many positions to analyse. { try-again-in }
refusal-too_many_reviews = There have been too many reviews. { try-again-in }
refusal-too_many_passwords_by_address = There have been too many wrong passwords from your address. { try-again-in }
refusal-too_many_passwords_by_name = There have been too many wrong passwords for this name. { try-again-in }
refusal-too_many_sockets = There have been too many connections at once. { try-again-in }
refusal-too_many_requests = There have been too many requests at once. { try-again-in }
refusal-too_many_downloads = There have been too many downloads at once. { try-again-in }
refusal-too_many_account_forms = There have been too many changes to accounts from your address. { try-again-in }
try-again-in =
    { $seconds ->
        [one] Try again in { $seconds } second.
       *[other] Try again in { $seconds } seconds.
    }

## Why a move was an error
##
## "It" is the move, and $better is the best one, such as h7-h6. A hole's name is never translated.

reason-missed_chain = It missed a longer chain, worth { $steps } steps.
reason-built_ladder = It built the opponent a ladder, { $from } to { $to }.
reason-opened_way = It opened the opponent's way, { $from } to { $to }.
reason-missed_block = It left the opponent's chain open, { $from } to { $to }.
reason-broke_ladder = It broke a useful ladder, { $from } to { $to }.
reason-left_straggler = It left a straggler behind on { $hole }.
reason-wasted_in_target = It wasted a move inside the target.
reason-went_backwards = It went backwards.
reason-missed_rung = { $better } completes a ladder. The peg on { $from } then climbs it to { $to }, { $steps } steps in one move.
reason-missed_run_up = { $better } brings that peg to the foot of a ladder. It then climbs to { $to }, { $steps } steps in one move.
reason-missed_clearing = { $better } clears the way. The peg on { $from } then jumps to { $to }, { $steps } steps in one move.
reason-blocked_own_way = It got in the way of its own side's chain, { $from } to { $to }.
reason-lost_chain = { $better } leads to a chain of { $steps } steps, { $from } to { $to }. After the move that was made, none gains more than { $longest }.
reason-gave_chain = It gives the opponent a chain of { $steps } steps, { $from } to { $to }. After { $better }, none gains more than { $longest }.
reason-peg_left = The peg on { $hole } is still there { $moves } moves later, with none to jump. After { $better } it keeps up.
reason-lost_race = It lets the opponent finish first. { $better } wins the race in { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }.
reason-slower_finish = This way it takes { $moves } moves to finish. With { $better } it takes { $best_moves }.
reason-longer_way = { reason-slower_finish }
reason-more_outside = When the opponent finishes, { $pegs } pegs are still outside the target. After { $better } it is only { $best_pegs }.
reason-fell_behind = Over the next { $moves } moves, { $better } leads to { $best_steps } steps forward, and this move to only { $steps }.
reason-let_through = It lets the opponent come { $steps } steps in { $moves } moves. { $better } holds that to { $best_steps }.

## Lessons and puzzles

lesson-title =
    { $number ->
        [1] Step
        [2] Jump
        [3] Chain
        [4] Ladder
        [5] The centre line
        [6] Stragglers
        [7] The last holes
        [8] Long jumps
        [9] The diamond opening
        [10] The arrow opening
        [11] Block
        [12] Borrow a ladder
       *[13] The fastest finish
    }
lesson-text =
    { $number ->
        [1] Tap the red peg, then a hole next to it. Reach the ring in two steps.
        [2] A peg can jump the peg beside it, to the empty hole beyond. Reach the ring in one move.
        [3] After a jump you may jump again, and turn as you like. Reach the ring in one move.
        [4] One rung is missing. Step your front peg into the gap, then climb with the other to the ring.
        [5] The edge is a long walk. Head for the pegs in the middle, and reach the ring in two moves.
        [6] Bring all three pegs into the top camp in four moves. Which has to go first?
        [7] Fill the top camp in three moves. First fill its tip, then jump in.
        [8] You may jump one far peg, landing as far beyond it. Step into line with a blue peg, then reach the ring in one chain.
        [9] The computer's favourite start. Put a peg in each ring in four moves: one step, then three jumps.
        [10] The same first step, and a quicker dash. Fill the four rings in four moves.
        [11] Blue is ready for the long chain that is drawn. Cut it short with one move.
        [12] Blue built this ladder, but anyone may climb it. Bring both pegs to the rings in three moves.
       *[13] Fill the top camp in four moves. Begin with a peg that is already inside.
    }
lesson-moral =
    { $number ->
        [1] A step goes one hole, in any direction. It is sure, but slow.
        [2] A jump goes twice as far. You can jump any colour, and nothing is captured.
        [3] That is a chain. Tap it hop by hop, or just tap its far end.
        [4] Pegs with one hole between them make a ladder. Your opponent can climb it too.
        [5] Keep to the centre line: that is where the pegs to jump are.
        [6] Move the last peg while it has others to jump. Alone, it has to walk.
        [7] Fill the target from the back, so that latecomers can jump in. Now you are ready to play.
        [8] The way to the peg and the way beyond it are equally long, and both are empty. One peg can open the whole board.
        [9] Start at the side and jump towards the middle. The pegs stay close, so each has another to jump.
        [10] Each peg is a rung for the next. It is fast, but bring the back row along before it is left alone.
        [11] One peg in a landing hole stops a whole chain. Before each move, look at what your opponent can do.
        [12] Send the back peg first, while it has one to jump. And remember that your ladders can be borrowed too.
       *[13] A move inside the target is not wasted if it lets others jump in. Count the moves before you begin.
    }
lesson-label = Lesson { $number } of { $lessons }
puzzle-label = Puzzle { $number }
puzzle-kind =
    { $kind ->
        [chain] Chains
        [ladder] Ladders
        [block] Blocks
       *[finish] Finishes
    }
puzzle-chain = Longest chain
puzzle-chain-text = Find the move that brings a red peg { $steps } steps nearer.
puzzle-ladder = Build a ladder
puzzle-ladder-text = Move twice in a row, and come { $steps } steps nearer in all. Blue stays put.
puzzle-block = Spoil the ladder
puzzle-block-text = Blue's best move gains { $threat } steps. Cut that to { $steps } with one move.
puzzle-finish = Finish in { $moves }
puzzle-finish-text = Fill the top camp in { $moves } moves.
solitaire = Solitaire
solitaire-text = Bring all ten pegs to the top camp in as few moves as you can. It can be done in { $fewest }.
solitaire-best = Your best is { $best } moves. The fewest possible is { $fewest }.
solitaire-untried = Cross the star alone. It can be done in { $fewest } moves.

## The Learn page

learn-course = Chinese Checkers in five minutes
learn-done = done
learn-start = Start
learn-rules = Read the rules
learn-daily = Today's puzzle
learn-daily-open = { $kind }. There is a new one every midnight.
daily-solved =
    { $days ->
        [1] Solved! Come back tomorrow to start a streak.
       *[other] Solved, { $days } days in a row.
    }
daily-keep-streak = { $kind }. Solve it to keep up your streak of { $days ->
        [one] { $days } day
       *[other] { $days } days
    }.
daily-share = Share your result
daily-result = Sternhalma puzzle, { $date }: { $marks } Streak: { $days ->
        [one] { $days } day
       *[other] { $days } days
    }.
learn-next = Next for you
learn-next-steps = Beyond the basics
learn-practise = Practise
learn-study = Study
learn-rules-note = The whole game on one page, with the house rules.
learn-puzzles = Puzzles
learn-puzzles-untried = { $puzzles } of them, which grow harder as you get better.
learn-puzzles-solved = You have solved { $solved } of { $puzzles }, and your puzzle rating is { $rating }.
analysis = Analysis board
learn-analysis-note = Set up any position, and see its best moves and who leads.
learn-review = Review a game
learn-review-note = Open a finished game of yours, and see where it was won or lost.
import = Import a game
learn-import-note = Paste or upload its moves, to replay and review it.
import-note = Replay and review a game that was played anywhere. The copy is not rated, and is found only by its link and in your history.
import-paste = Paste or type its moves
import-send = Import
import-annotated = This game has comments, marks or variations. A study keeps them all.
import-moves-only = Import only its moves
import-file = Or upload a file
import-needs-script = Importing needs JavaScript.

## An exercise, and the analysis board

exercise-needs-script = Moving the pegs needs JavaScript.
exercise-restart = Restart
exercise-solution = Show me
exercise-skip = Skip
exercise-next-lesson = Next
exercise-next-puzzle = Next puzzle
analysis-best = The best moves
analysis-back = Back
analysis-forward = Forward
analysis-set-up = Set up
analysis-position = A position
analysis-paste = Paste a position, or a link to one
analysis-open = Open
analysis-rules = Change the rules
analysis-import = Import a whole game
analysis-add-line = Add the computer's line
analysis-notes = Comment on this move, or change it
analysis-comment = A comment
analysis-promote = Make it the main line
analysis-delete = Delete from here
analysis-put-back = Put it back
analysis-earlier = My last moves
analysis-key-step = Along the line
analysis-key-variation = To another move in its place
analysis-key-mark = The next mark
# A study is a tree of moves with comments, saved from the analysis board.
study = Study
studies = Your studies
studies-note = Save your moves and comments from the analysis board, and pass them on by a link.
study-title = Title
study-save = Save as a study
study-save-changes = Save the changes
study-save-copy = Save a copy
study-drop-changes = Drop my unsaved changes
study-save-note = Whoever has its link can read it and copy it. Only you can change it.
study-share = Share this study
study-delete = Delete this study
study-delete-note = It is gone for good, and its link stops working.
study-report = Report this study
study-report-note = If its text is abusive. Its author isn't told.
share-position = Share this position
share-position-message = Look at this Chinese Checkers position
analysis-bad-link = That link is damaged
analysis-first = { $who } first
analysis-lift = Drag any peg, or tap it and then a hole.
analysis-put = Now tap an empty hole.
analysis-reset = Reset
analysis-level = level
analysis-won = { $who } has won
analysis-filled = The target is filled.
analysis-thinking = Thinking…
analysis-ahead = { $moves } ahead
analysis-behind = { $moves } behind
try-again = Try again
exercise-your-move = Your move
exercise-move-of = Move { $number } of { $moves }
exercise-shown = Like this
exercise-solved = Well done!
exercise-failed = Not quite
exercise-short-of-fill = Not every peg is in.
exercise-short-of-ring = No peg has reached the ring.
exercise-short-of-gain = That gained { $gained } of the { $steps } steps.
exercise-no-gain = That came no nearer, and { $steps } steps are needed.
exercise-short-of-rings = Not every ring has a peg.
exercise-copied = That is the answer that you were shown, so it doesn't count until tomorrow.
ask-solution = Show the answer?
ask-solution-rating = It counts as a miss, and takes your puzzle rating from { $rating } to { $lowered }.
ask-solution-daily = Today's puzzle can then no longer count for your streak.
ask-solution-no = Keep trying
ask-solution-yes = Show it
ask-restart-yes = Start again
exercise-moves = { $moves }.
ask-restart = Start again?
ask-restart-note = The moves that you have made will be lost.
exercise-short-of-block = Blue can still gain { $steps } steps.
puzzle-rating = Your puzzle rating is { $rating }.
puzzle-rating-changed = Your puzzle rating is { $rating } ({ SIGNED($change) }).
solitaire-so-far =
    { $moves ->
        [one] { $moves } move so far
       *[other] { $moves } moves so far
    }
solitaire-across =
    { $moves ->
        [one] Across in { $moves } move!
       *[other] Across in { $moves } moves!
    }
solitaire-too-long = Out of moves
solitaire-own-best = Your best is { $best }.
solitaire-fewest = The fewest possible is { $fewest }.

## While a game is played

colours-turn = { $who }'s turn
your-turn-with = Your turn: { colour }
thinking = { $who } is thinking…
looking-back = Looking back
looking-back-at = Move { $number } of { $moves }.
game-rated = Rated.
watching = { $watching } watching
link-offline = Offline
link-lost = The connection is lost. Reconnecting…
link-blocked = The WebSocket upgrade isn't getting through. A proxy has to pass on the Upgrade and Connection headers.
offline-action = You are offline. Try again when the connection is back.
move-unsent-offline = You are offline, so that move wasn't made. Make it again when the connection is back.
move-unsent = Your move didn't reach the server. Make it again.
offline-waiting = You are offline. Your move is saved, and the game goes on when the connection is back.
offline-counts-later = This will count when the connection is back.
offline-not-saved = This device has no room to save that. Free some space, and try again.
offline-solution = It counts as a try that failed.
offline-banner = You are offline. Games that you start now are not rated.
offline-needs = Watching, playing people elsewhere, clocks, reviews and your history need a connection. You can still play the computer.
offline-no-weights = The computer for these house rules isn't on this device yet. Play them once while you are online.
offline-refused = A game that you played offline could not be added to your history.
offline-discard = Delete it
install = Install on this device
install-by-hand = To install it, tap Share, then Add to Home Screen.
computer-busy = The computer is busy with other games. It will move soon.
remark-waiting = The game starts when every seat is taken.
remark-awaited = Waiting for { $who }. No clock runs until you are all here.
remark-away = { $who } is away.
remark-away-rated = { $who } is away. The computer can't stand in, as this game is rated.
nudge = Nudge
nudge-sent = You have nudged { $who }.
nudge-received = { $who } is waiting for your move.
stand-in = Stand-in…
stand-in-yours = The computer is playing for you.
stand-in-return = Take my seat back
notice-full = Your table is full: the game is on
notice-rematch = Your rematch has begun
notice-round = The next round has begun
notice-placed = The game goes on without you
notice-hurry = Your turn, and your time is nearly up
notices-ask = Get a notice when it is your turn?
notices-yes = Yes
notices-no = No
notices-when-full = Tell me when
notices-on = You will get a notice.
ok = OK
title-started = The game is on
remark-watching = You are watching this game.
remark-race = { $who } to move. Each races to the opposite camp.
remark-replay = This is a replay.
race-level = The race is level
race-lead =
    { $who_is ->
        [pair] { $who } lead by { history-steps }
        [trio] { $who } lead by { history-steps }
       *[other] { $who } leads by { history-steps }
    }
remark-first = Race to the dotted camp: tap a peg, then a hole.
remark-first-long = Race to the dotted camp. You may also jump a peg that is far away.
remark-first-timed = Make your first move within a minute.
remark-first-in-round = Make your first move within three minutes, or you lose.
remark-placed = { $who } came { place }. The others play on.
remark-finished = Your pegs are all in. Your team plays on.
remark-stall =
    { $turns ->
        [1] { $who } must get nearer the target this turn, or be ranked by steps to go.
       *[other] { $who } must get nearer the target within { $turns } turns, or be ranked by steps to go.
    }
tap-over = This game is over.
tap-waiting = The game hasn't started yet.
tap-looking-back = This is an earlier position. Go to the latest move to play.
tap-not-your-turn = Wait for your turn.
typed-unclear = Type a move as its two holes, like c1-e7.
typed-no-hole = There is no hole { $hole }.
hint-peg = Look at your peg on { $hole }. Press Hint again for the move.
hint-coming = Looking for a hint…
hint-move = Try { $path }.
seat-away = Away
seat-partner = Partner
seat-finished = Finished
team-number = Team { $team }
seat-waiting = Waiting…
seat-place =
    { $place ->
        [1] 1st
        [2] 2nd
        [3] 3rd
       *[other] { $place }th
    }
time-days = { $days }d { $hours }h
time-hours = { $hours }h { $minutes }
tool-cancel = Cancel
tool-leave = Leave
result-next-opponent = Try the { animal-name }
next-game = Next game

## Offers, and questions before an action

offer-made =
    { $kind ->
        [draw] { $who } offers a draw.
        [takeback] { $who } asks to take back a move.
       *[rematch] { $who } wants a rematch.
    }
offer-waiting =
    { $kind ->
        [draw] Waiting for an answer about the draw.
        [takeback] Waiting for an answer about the take-back.
       *[rematch] Waiting for an answer about the rematch.
    }
offer-accept = Accept
offer-decline = Decline
offer-withdraw = Withdraw
offer-declined = The offer was declined.
claim-gone = { $who } has been gone for a minute.
claim-win = Claim the win
claim-play-on = Play on without
ask-claim-note = If you play on, that player is out of this game for good.
ask-claim-no = Keep waiting
ask-draw = Offer a draw?
ask-draw-note = If it is agreed, you share first place.
ask-draw-yes = Offer a draw
ask-stand-in = Let the computer play for { $who }?
ask-stand-in-note = The game goes on, and the seat can be taken back at any time.
ask-stand-in-yes = Let it play
ask-resign = Resign?
ask-cancel = Close this table?
ask-cancel-note = Others have sat down, and they will lose their seats.
ask-cancel-no = Keep waiting
ask-cancel-yes = Close it
ask-help = This game is rated
ask-undo-yes = Take it back
ask-hint-yes = Show a hint
price-casual =
    { $action ->
        [undo] With an undo it becomes a casual game, which won't change your rating. Undos and hints are then free.
       *[hint] With a hint it becomes a casual game, which won't change your rating. Undos and hints are then free.
    }
price-rated_loss =
    { $action ->
        [undo] After your tenth move, an undo counts as a loss for your rating. You can then play on casually, with free undos and hints.
       *[hint] After your tenth move, a hint counts as a loss for your rating. You can then play on casually, with free undos and hints.
    }
price-called_off = The game will be called off, and won't count.
price-loss = { $who } will lose this game.
price-last_place = { $who } will take the last free place.
ask-resign-forfeited = The game will end. It has already been rated as a loss.

## For a screen reader

spoken-start = The start.
spoken-started = The game has started.
spoken-taken-back = The move was taken back.
spoken-pass = { $who } had no move, and passed.
spoken-step = { $who } stepped from { $from } to { $to }.
spoken-jump = { $who } jumped from { $from } to { $to }.
spoken-chain = { $who } jumped from { $from } to { $to }, by way of { $holes }.
spoken-placed = { $who } came { place }.
spoken-finished = { colour } has filled its target.
spoken-phrase = { $who }: { $phrase }
spoken-pegs = { $who }: { $holes }.
spoken-no-pegs = { $who }: no pegs.
spoken-no-moves = Nobody has moved yet.
spoken-standing = { $who }: { seat-distance }.
spoken-standing-timed = { $who }: { $time } on the clock, { seat-distance }.
spoken-low-time =
    { $seconds ->
        [one] { $seconds } second left.
       *[other] { $seconds } seconds left.
    }

## A review

lead-level = The race is level.
so-many-moves =
    { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }
lead =
    { $who_is ->
        [you]
            { $moves ->
                [one] You lead by { $moves } move.
               *[other] You lead by { $moves } moves.
            }
       *[other]
            { $moves ->
                [one] { $who } leads by { $moves } move.
               *[other] { $who } leads by { $moves } moves.
            }
    }
judgement =
    { $judgement ->
        [best] Best move
        [good] Good move
        [inaccuracy] Inaccuracy
        [mistake] Mistake
       *[blunder] Blunder
    }
review-running = Reviewing…
review-progress = The review's progress
review-chart = The lead after each move, and at the end.
review-accuracy = Accuracy
review-who-led = Who led
review-start = The start
review-start-note = Step through the moves, or tap the chart.
review-there-was-better = There was a better move. Can you find it?
review-better = { $move } was better.
review-find-it = Find it
review-next = Next
review-what-happened = What was played
review-better-move = The better move
review-better-shown = The solid arrow was better than the dashed one.
review-no-habit = No kind of slip came up twice.
review-no-key-move =
    { $who_is ->
        [you] You made no clear slip while the race was close.
       *[other] { $who } made no clear slip while the race was close.
    }
review-summary = Summary
review-again = Review it again
review-played = ▶ Played
review-best = ▶ Better
# A child of nine should follow these. "Move" is either a move's number or a distance, never both in one sentence.
decision-turned =
    { $who_is ->
        [you] The game turned on your move { $number }.
       *[other] The game turned against { $who } on move { $number }.
    }
decision-slid =
    { $who_is ->
        [you] You fell behind between moves { $first } and { $last }.
       *[other] { $who } fell behind between moves { $first } and { $last }.
    }
decision-came_back =
    { $who_is ->
        [you] You came back from { so-many-moves } behind to win!
       *[other] { $who } came back from { so-many-moves } behind to win.
    }
decision-began_behind =
    { $has_won ->
        [true] { began-behind-won }
       *[false] { began-behind-lost }
    }
began-behind-won =
    { $who_is ->
        [you] You began { so-many-moves } behind, and still won!
       *[other] { $who } began { so-many-moves } behind, and still won.
    }
began-behind-lost =
    { $who_is ->
        [you] You began { so-many-moves } behind, and lost.
       *[other] { $who } began { so-many-moves } behind, and lost.
    }
decision-stalled =
    { $who_is ->
        [you] You lost by going 20 turns without getting any closer.
       *[other] { $who } lost by going 20 turns without getting any closer.
    }
decision-cut_short =
    { $ending ->
        [resigned] { cut-short-resigned }
        [timeout] { cut-short-timeout }
       *[abandoned] { cut-short-left }
    }
cut-short-resigned =
    { $who_is ->
        [you] You resigned only { so-many-moves } behind, and could still have won.
       *[other] { $who } resigned only { so-many-moves } behind, and could still have won.
    }
cut-short-timeout =
    { $who_is ->
        [you] You ran out of time only { so-many-moves } behind.
       *[other] { $who } ran out of time only { so-many-moves } behind.
    }
cut-short-left =
    { $who_is ->
        [you] You left only { so-many-moves } behind.
       *[other] { $who } left only { so-many-moves } behind.
    }
decision-stopped =
    { $who_is ->
        [you] You led by { so-many-moves } when play stopped.
       *[other] { $who } led by { so-many-moves } when play stopped.
    }
decision-level = The race was still level when play stopped.
review-habit =
    { $who_is ->
        [you] What cost you most was { $habit }.
       *[other] What cost { $who } most was { $habit }.
    }
habit-missing_chains = overlooking long chains
habit-not_preparing = not preparing the next chain
habit-spoiling_own_ladders = spoiling good ladders
habit-helping_rival = leaving chains for the opponent
habit-leaving_stragglers = leaving pegs behind
habit-slow_finish = wasting moves at the finish
# Why a move was an error, on a card beside the board. "The better move" and "the move played" are drawn there.
why-missed_chain = There was a long chain, worth { $steps } steps.
why-missed_rung = The better move builds a ladder for a long chain.
why-missed_run_up = The better move takes a peg to the foot of a ladder.
why-missed_clearing = The better move clears the way for a long chain.
why-broke_ladder = The move played broke a good ladder.
why-blocked_own_way = The move played got in the way of a long chain.
why-lost_chain = The better move leads to a chain worth { $steps } steps.
why-built_ladder = The move played built a ladder for the other side.
why-opened_way = The move played opened a way for the other side.
why-missed_block = The move played left the other side's long chain open.
why-gave_chain = The move played gave the other side a chain worth { $steps } steps.
why-left_straggler = The better move brings along the peg that was left behind.
why-peg_left = The move played left the last peg alone, with none to jump.
why-wasted_in_target = The move played only shuffled a peg inside the target.
why-went_backwards = The move played went backwards.
why-lost_race = The better move wins the race.
why-slower_finish = The better way gets every peg in sooner.
why-longer_way = { why-slower_finish }
why-more_outside = The better way gets more pegs in before the end.
why-fell_behind = The better way goes { $best_steps } steps, and the way played only { $steps }.
why-let_through = The move played let the other side get further.
drill-title =
    { $habit ->
        [missing_chains] Practise spotting long chains
        [not_preparing] Practise building ladders
        [spoiling_own_ladders] Practise keeping your ladders
        [helping_rival] Practise blocking chains
        [leaving_stragglers] Practise keeping your pegs together
       *[slow_finish] Practise a quick finish
    }
drill-tip =
    { $habit ->
        [missing_chains] Before you move, look at each peg, and count how far it can jump.
        [not_preparing] A small step can be best, if it makes a long chain for your next turn.
        [spoiling_own_ladders] Before a peg leaves a ladder, let the pegs behind it climb.
        [helping_rival] Before you move, look at where the other side could jump next.
        [leaving_stragglers] Move your last pegs while they still have others to jump.
       *[slow_finish] Bring in the pegs outside first, and jump them deep into the target.
    }
drill-found = You slipped here in { $found } of your last { $games } reviewed games.
drill-trend =
    { $trend ->
        [better] This is where you lose most, but you are getting better.
        [worse] This is where you lose most, and more than you did.
        [same] This is where you lose most, about as much as before.
       *[unknown] This is where you lose most.
    }
drill-start = Try five positions
drill-next = Next: { $number } of { $positions }
hole-names = In a name like e7, the letter is the row and the number counts along it.
practice = Your own mistakes
practice-left =
    { $left ->
        [one] { $left } position from your games is waiting for a better move.
       *[other] { $left } positions from your games are waiting for a better move.
    }
practice-none = Review a game of yours, and its mistakes come back here as puzzles.
practice-mended = This one won't come back.
practice-back =
    { $days ->
        [0] This one will come back.
        [1] This one comes back tomorrow.
       *[other] This one comes back in { $days } days.
    }
practice-next = Next mistake
retry-find = Find a better move
retry-original = The dashed arrow is what was played on move { $number }.
retry-played = The game had { $move }.
retry-judging = Let me see…
retry-best = That's the best move!
retry-good = That's a good move
retry-poor = Not that one
retry-again = There is a better one.

## Refusals about a club

refusal-no_such_club = There is no such club. It may have been deleted.
refusal-no_such_member = That person is not in this club.
refusal-no_such_projector = This link no longer works. Ask the club's organiser for the new one.
refusal-not_in_club = Only a club's members can see it. If you are one, ask your organiser for a way back in.
refusal-not_organiser = Only the club's organisers can do that.
refusal-wrong_code = No club has that code. Check it, or ask for a new one.
refusal-already_member = You have another place in this club already.
refusal-name_in_club = Someone in this club has that name. Add a letter of your last name. If it is you, ask your organiser for a way back in.
refusal-last_organiser = A club needs an organiser. Add another one first.
refusal-club_name_length = A club's name has 1 to { $characters } characters.
refusal-club_full = This club is full. It can have { $members } members.
refusal-too_many_clubs = You can run { $clubs } clubs. Delete one first.
refusal-too_many_codes = There have been too many wrong codes. { try-again-in }
refusal-no_such_tournament = There is no such tournament. It may have been called off.
refusal-too_many_tournaments = A club can have { $tournaments } tournaments going. End one first.
refusal-round_count = A tournament has 1 to { $rounds } rounds.
refusal-too_many_to_play_all = All can play all only in a club of up to { $members } members. Choose Swiss.
refusal-tournament_over = This tournament is over.
refusal-round_unfinished = Some games of this round are still being played. Wait for them, or decide them.
refusal-wrong_round = The next round is number { $number }.
refusal-too_few_entrants = A round needs two players who are not sitting out.
refusal-no_round_left = These players can't all be given a new opponent. End the tournament, or change who sits out.

## A club

clubs = Clubs and tournaments
club-yours = Your club
club-join = Join a club
club-enter = Join
club-join-as-organiser = You run this club, and will play in it too. If this is for someone else, <a href="{ $link }">add them to this device</a> first.
club-code = The code that you were given
club-start = Start a club
club-start-note = A private room for a class, a family or friends, with tournaments. Nobody needs an account.
club-name = The club's name
club-make = Make the club
club-first-name = Your first name
club-first-name-note = It is seen only in this club and its games.
club-carry-on = Carry on as { $name }
club-someone-else = Someone else?
club-you-are = You are { $name }
club-back = Back to the club
club-invite = Invite people
club-invite-message = Join { $club } for Chinese Checkers.
club-type-at = Go to <b>{ $address }</b> and type
club-as-guest = Only this browser can run your club. <a href="{ $link }">Make an account</a>, so that you don't lose it.
club-members = Members ({ $members })
club-nobody = Nobody has joined yet.
club-play-too = I want to play too
club-organiser = Organiser
club-table = This term's table
club-points = Points
club-byes = Byes
club-csv = Download as CSV
club-settings = Manage the club
club-view-link = A link for parents
club-view-link-note = It shows the projector, with first names and games. It does not show the code, so nobody can join by it.
club-new-invite = Change the invitation
club-new-invite-note = The old code and link stop working. Members stay.
club-new-view-link = Change the link for parents
club-new-view-link-note = The old link stops working.
club-run-alone = Be the only organiser
club-run-alone-note = Organisers now: { $organisers }. The others will no longer run the club.
club-new-term = Start a new term
club-new-term-note = The table starts again from nothing, so download it first. Past tournaments stay.
club-delete = Delete the club
club-delete-note = Its members, tournaments and table go for good. Players keep their own games.
member-name = Name
member-lost = A lost or new tablet?
member-way-back = Show a way back in
member-way-back-note = The code works once, within a day. It gives back this place in the club, and nothing else.
member-add-organiser = Make them an organiser
member-remove-organiser = No longer an organiser
member-leave = Leave the club
member-remove = Remove from the club
member-remove-note = A game of a round that is still being played counts as lost. Past results stay.

## A tournament

tournaments = Tournaments
tournament-none = No tournament yet
tournament-new = New tournament
tournament-kind = Who plays whom
tournament-format =
    { $format ->
        [swiss] Swiss
       *[all_play_all] All play all
    }
tournament-kind-note = In a Swiss, everyone plays a few rounds against players with a score like their own. It suits a class.
tournament-swiss-rounds = Rounds of a Swiss
tournament-enough-rounds = Enough to find a winner
tournament-automatic = Let rounds follow by themselves
tournament-automatic-note = You start only the first.
tournament-manual = Start each round myself
tournament-rated-note = Its games count for the players' ratings.
tournament-make = Make the tournament
tournament-waiting = Ready for round 1
tournament-going = Going on
tournament-over = The tournament is over
tournament-more = More
tournament-end = End the tournament
tournament-rounds = Rounds
tournament-standings = Standings
tournament-tie-break = Tie-break
tournament-tie-break-note = A win or a bye is 1 point, and a draw ½. The tie-break adds up the points of everyone you beat, and half of theirs for a draw.
round-playing = Round { $number } of { $rounds }
round-over = Round { $number } of { $rounds } is over
round-start = Start round { $number }
round-entrants = Players: { $players }.
round-soon = It will start by itself in a moment.
round-end = End the round now
round-to-game = Go to your game
round-wait = When a round starts, your game opens by itself.
round-wait-days = When a round starts, your game is on the home page.
round-meanwhile = Play an animal
round-watch = Watch
round-bye = bye
round-your-bye = There is nobody left for you to play this round, so you get the point.
round-sit-out = Sit out
round-sits-out = Sitting out
round-sitting-out = You are sitting out the next rounds.
round-back = I'm back
round-back-in = Back in
results-heading = Who gets the point?
results-set = Set the result
results-draw = Half each
results-neither = Nobody
results-play-on = Play on
results-unplayed = They have not both moved.
results-level = The computer finds it about level.
results-lead = The computer has { $name } about { so-many-moves } ahead.
projector-open = Open the projector

## The owner's pages

owner = The owner's page
owner-claim-note = This link makes one account the site's owner. The owner can see how the site is doing, deal with reports, and download all of its data.
owner-claim = Make { $name } the owner
owner-claim-account = First sign in, or make an account
owner-health = How the site is doing
owner-database = Database
owner-well = All is well
owner-online = Players online
owner-last-backup = Last backup
owner-none-yet = None yet
owner-off = Turned off
owner-certificate = Certificate
owner-valid-until = Valid until { $date }
owner-no-certificate = This server has none of its own
owner-days = Games a day
owner-players = Players
owner-who = A name, or a player's link
owner-find = Find
owner-nobody = Nobody goes by that name.
owner-no-reports = Nothing has been reported.
owner-reports = Reports: { $reports }
owner-report-open = New
owner-reporter = Who reported it
owner-author = Its author
owner-their-page = Their page
owner-other-names = Also goes by: { $names }
owner-suspended = Suspended
owner-suspend = Suspend
owner-restore = End the suspension
owner-close-reports = Close the reports
owner-reset = Give a new password
owner-reset-note = They are signed out everywhere. You get a new password and a recovery code to pass on to them.
owner-remove-note = They lose their unfinished games. The people they played keep those games, without the name. Everything else of theirs is deleted.
owner-site = This site
owner-site-name = Its name
owner-contact = How to reach you, for the foot of each page
owner-by-invitation = By invitation only
owner-by-invitation-note = A newcomer needs the site's link, a player's invitation to a table, or a club's code.
owner-backup = Download a backup
owner-backup-note = It has everything that the site stores, so keep it somewhere safe.
refusal-not_owner = Only the site's owner can open this page. If that is you, sign in first.
refusal-no_such_owner_link = This link has been used, or is not one of this site's. The command “sternhalma owner” prints a new one.
refusal-owner_protected = That can be done to an owner only on the command line.
refusal-invitation_only = This site is by invitation. If you play here already, sign in. Otherwise ask someone who does for a link.
refusal-text_too_long = That is too long. It can have { $characters } characters.
refusal-backup_failed = No backup could be made: { $detail }
