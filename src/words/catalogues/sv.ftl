### Swedish. This translation is model-made and has not yet been checked by native speakers.

# Glossary
#   Chinese Checkers: kinaschack (the site's name stays Sternhalma)    the reader: du
#   a game: parti    board: bräde    peg: pjäs    hole: hål
#   move: drag (to move: flytta)    step: steg (to step: gå)    jump: hopp
#   chain: kedja    ladder: stege    straggler: eftersläntrare
#   camp: bo    side camp: sidobo    home: hemmabo    target: mål
#   table: bord    seat: plats    host: värd    place in a result: placering
#   level: nivå    rating: rating    rated: rankat    casual: på skoj
#   record: protokoll    review: granskning    undo: ångra    hint: tips
#   puzzle: kluring    streak: svit    draw: remi    rematch: returmatch    notice: avisering
#   applause: applåder    face: ansikte    history: historik    starred: stjärnmärkt
#   study: studie    variation: variant    main line: huvudvariant    mark (! or ?): tecken    habit: vana
#   club: klubb    organiser: arrangör    member: medlem    round of a tournament: rond    bye: frirond
#   standings: ställning    projector: storbild    term: termin    sit out: stå över    way back in: returkod
#   owner: ägare    backup: säkerhetskopia    report: anmälan    suspend: stänga av
# Animals and their adjectives take the definite form (Röda Räven, Glada Lodjuret), which is alike in both genders.

# This language's name in itself.
language-name = Svenska
# Adds one more name or short phrase to a list of them.
list = { $list }, { $item }
# Puts one whole sentence after another.
sentences = { $first } { $next }

## The computer's animals

animal-name =
    { $animal ->
        [ladybird] Nyckelpigan
        [snail] Snigeln
        [duckling] Ankungen
        [frog] Grodan
        [rabbit] Kaninen
        [fox] Räven
        [gazelle] Gasellen
        [kangaroo] Kängurun
        [wolf] Vargen
        [cheetah] Geparden
        [eagle] Örnen
        [lion] Lejonet
        [dragon] Draken
       *[chameleon] Kameleonten
    }
animal-description =
    { $animal ->
        [ladybird] Tar god tid på sig och missar mycket. För de allra minsta.
        [snail] Mest steg och enkla hopp. Lagom för ett första parti.
        [duckling] Ser ett dubbelhopp, men missar de flesta längre kedjor.
        [frog] Hoppar gärna långt, men planerar inte.
        [rabbit] Bygger stegar och lämnar ofta en åt dig.
        [fox] Håller ihop sina pjäser och lånar dina stegar.
        [gazelle] Snabb och noggrann. Slösar sällan bort ett drag.
        [kangaroo] Missar nästan inget och bjuder sällan på en stege.
        [wolf] Ser varje kedja och håller ett öga på ditt svar.
        [cheetah] Tänker några drag framåt och slår till när du slarvar.
        [eagle] Ser din stege växa fram och förstör den.
        [lion] Planerar långt i förväg. Bara Draken är starkare.
        [dragon] Full styrka. Håller inte igen på något.
       *[chameleon] Blir lika stark som du, så att varje parti blir jämnt.
    }
animal-explained = <strong>{ animal-name }.</strong> { animal-description }
animal-rated = { animal-name } ({ $rating })
opponent = Motståndare

## Every page

site-description = Spela kinaschack mot datorn eller med vänner. Gratis och utan registrering.
site-preview = Sternhalma: kinaschack på nätet
site-outdated = Den här webbläsaren är för gammal för att spela i. Uppdatera den, eller använd Safari eller iOS 15.4, Chrome 105, Firefox 115 eller något nyare.
site-skip = Gå till innehållet
site-menu = Webbplats
site-contact = Kontakt: { $contact }
menu-play = Spela
menu-learn = Lär dig
menu-watch = Titta
menu-history = Historik
menu-turns = Partier som väntar på dig:
sign-in = Logga in
settings = Inställningar
site-installed = Kinaschack mot datorn eller med vänner
close = Stäng
your-turn = Din tur
rule-set = Sidobon
rule-set-classic = Klassiska
rule-set-open = Öppna
rule-set-note = Med öppna regler får en pjäs även stanna i ett sidobo.
house-rules = Husregler: långhopp, lag…
house-rules-none = Tillbaka till vanliga regler
house-rules-in-brief =
    { $more ->
        [0] { $first }
       *[other] { $first } +{ $more }
    }
house-rule =
    { $rule ->
        [jumps] Långhopp
        [pegs] 15 pjäser
        [locked] Låst mål
       *[teams] Lag
    }
house-rule-note =
    { $rule ->
        [jumps] Hoppa över en pjäs på valfritt avstånd och landa lika långt bakom den.
        [pegs] En rad till att få över. För två eller tre färger på brädet.
        [locked] En pjäs som har nått sitt mål får inte lämna det.
       *[teams] Ett lag vinner när alla dess färger är i mål. Rankas inte.
    }
teams =
    { $teams ->
        [2] Två lag
       *[3] Tre lag
    }
teams-none = Inga lag
colours-each =
    { $colours ->
        [2] Två färger var
       *[3] Tre färger var
    }
colours-each-note = Du flyttar dina färger när det är deras tur och måste få alla i mål. Spelar ni på tid har varje färg sin egen klocka. Rankas inte.
play-a-game = Spela ett parti
your-games = Dina partier
server-unreachable = Det går inte att nå servern. Försök igen om en stund.
error-missing = Här finns inget
error-too-fast = Inte så fort
error-unavailable = Strax tillbaka
error-other = Det gick inte
offline-title = Ingen anslutning
offline-note = Det går inte att nå webbplatsen just nu. Dina partier finns kvar, och sidan fortsätter av sig själv när anslutningen är tillbaka.

## Settings

settings-language = Språk
language-note = Översättningarna är gjorda av en språkmodell och har ännu inte granskats av modersmålstalare.
settings-colours = Färger
settings-colours-system = Auto
settings-colours-light = Ljusa
settings-colours-dark = Mörka
settings-board =
    { $board ->
       *[maple] Lönn
        [jade] Jade
        [lacquer] Lack
        [midnight] Natt
        [contrast] Kontrast
    }
settings-marks = Möjliga drag
settings-marks-note = Visa vart den valda pjäsen kan flyttas.
settings-star = Hela stjärnan
settings-star-note = Visa även de bon som inte används när du spelar i mobilen.
settings-speed = Animering
settings-speed-slow = Sakta
settings-speed-normal = Normal
settings-speed-fast = Snabb
settings-speed-none = Av
settings-chains = När ett hopp kan fortsätta
settings-chains-pause = Paus vid tidsspel
settings-chains-wait = Vänta på mig
settings-chains-stop = Stanna där
settings-rotation = Vrid brädet
settings-offline = Spela offline
settings-offline-note = Sparar datormotståndaren, lektionerna och kluringarna på den här enheten. Nedladdningen är på cirka 2 MB.
settings-sound = Ljud
settings-sound-note = Mjuka klick vid drag och en melodi vid vinst.
settings-applause = Applåder
settings-applause-note = Visa när en åskådare applåderar.
settings-confirm = Bekräfta varje drag
settings-confirm-note = Draget görs först när du trycker på Klar.
settings-coordinates = Koordinater
settings-coordinates-note = Visa varje håls namn, till exempel e7.
settings-notices = Aviseringar
settings-notices-note = När det är din tur i ett långsamt parti och när ditt bord är fullt.
notices-need-https = Aviseringar skulle fungera om webbplatsen använde HTTPS.
notices-need-install = För att få aviseringar trycker du på Dela, sedan på Lägg till på hemskärmen, och öppnar webbplatsen därifrån. Är ditt iOS äldre än 17.2 skapar du först ett konto och loggar sedan in där, annars blir dina partier kvar i Safari.
notices-need-browser = Den här webbläsaren kan inte visa aviseringar. Det kan Chrome, Firefox och Safari, utom i privata fönster.
notices-need-leave = Aviseringar är blockerade för den här webbplatsen. Tillåt dem i webbläsarens inställningar.
notices-failed = Det gick inte att slå på aviseringar. Försök igen senare.

## The home page

home-title = Spela kinaschack
home-heading = Kinaschack
home-lede = Hoppa tvärs över stjärnan med dina tio pjäser före datorn.
home-picture = Ett stjärnformat bräde med tio röda pjäser längst ner och tio blå högst upp
home-play = Spela
home-play-animal = Spela mot { animal-name }
# Under the opponent's face, on the small button that opens the choices.
home-change = Byt
home-choose = Välj motståndare
home-tag-computers = Flera datorspelare
home-continue = Fortsätt
home-other-games =
    { $games ->
        [one] Och { $games } parti till
       *[other] Och { $games } partier till
    }
home-options = Din färg och fler val
home-stakes = Om partiet räknas
home-casual = På skoj: ångra fritt
home-computers = Antal datorspelare
home-head-start = Försprång
home-head-start-none = Inget
home-head-start-small = Litet
home-head-start-big = Stort
home-head-start-note = Dina pjäser börjar två eller fyra rader längre fram, bara i en färg om du spelar flera. Partiet rankas inte.
ladder-choice =
    { $standing ->
        [beaten] { animal-name }, avklarad nivå
        [next] { animal-name }, näst på tur
       *[open] { animal-name }
    }
ladder-next = Nästa
ladder-rating = Rating { $rating }.
ladder-long-rating = Rating { $rating } med långhopp.
home-first = Vem börjar
me = Jag
computer = Datorn
home-first-either = Slumpa
rated = Rankat
seen-by = Vem ser partiet
seen-by-link = Bara de som har länken
seen-by-everyone = Alla
seen-by-lobby = Alla, och alla får vara med
home-friends = Spela med vänner
people = Ditt gäng
people-again = Spela igen med
people-invite = Bjud in någon
people-play-with = Spela med { $names }
# Under the faces of several people who tend to play together. It has to be very short.
people-group = Gruppen
who = Vem spelar?
who-link = Någon annan spelar också på den här enheten
who-add = Lägg till spelaren
who-change = Byt namn eller ansikte
who-change-face = Byt ansikte
who-face = Ansikte
who-face-number = Ansikte { $number }
who-forget = Glöm { $who } på den här enheten
new-name = Ny spelare eller nytt namn?
new-name-player = Ny spelare
new-name-player-note = { $name } börjar från början, och { $who } behåller sina partier.
new-name-game-stays = En ny spelare börjar från början, utan det här partiet.
new-name-switch = Byt till { $name }
new-name-same = Nytt namn
new-name-same-note = { $who } heter { $name } från och med nu.
home-learn = Lär dig spela
home-unfinished = Spela vidare
home-more-games = { $games } till
home-pairing = Hitta en motståndare
home-pairing-note = Välj betänketid och möt någon som väljer samma.
home-lobby = Öppna bord
lobby-join = Gå med
lobby-join-table = Spela med { $names }

## Setting a table, and its invitation

table-title = Nytt bord
table-seats = Spelare
table-seat = Plats { $number }
table-starts = börjar
table-this-screen = På denna skärm
table-invite = Bjud in en vän
table-computer = Datorn
table-sixth = Stjärnan har sex spetsar, så med fem spelare tar datorn den sjätte.
table-clock = Klocka
table-no-clock = Utan klocka
table-rated-note = Utom när ni spelar i lag eller delar skärm, eller när flera personer spelar med datorn.
table-open = Öppna bordet
look-title = Namn och färg
look-change =
    { $who_is ->
        [you] Ändra ditt namn och din färg
       *[other] Ändra namn och färg: { $who }
    }
look-nickname = Smeknamn
look-optional = om du vill
look-colour = Dina pjäser
look-save = Spara
table-shared-note = När ni delar skärm kan var och en trycka på sitt kort i partiet och välja namn och färg.
local-address = Länkar till den här adressen fungerar bara på den här datorn. För andra i ditt nätverk: starta servern med <code>--listen&nbsp;0.0.0.0:8080</code>.
invitation-title = { $host } bjuder in dig
invitation-heading = <bdi>{ $host }</bdi> bjuder in dig
invitation-preview = { $host } bjuder in dig till kinaschack
invitation-lede = Det gäller ett parti kinaschack. Du behöver inte registrera dig.
invitation-seated = Vid bordet: <bdi>{ $names }</bdi>
take-a-seat = Slå dig ner
invitation-watch = Bara titta
how-to-play = Så spelar du
again-with-them = Spela ihop igen
again-asks = { $host } vill spela igen
again-company = Med { $names }
again-not-now = Inte nu
again-sent = Inbjudan skickad
again-none = Inte just nu
again-invited = { $who } hittar den på startsidan.
again-declined = { $who } kan inte spela nu.

## Watching, and the leaderboard

watch-empty = Inga partier att titta på just nu
watch-empty-note = Partier är privata tills de delas. Vill du synas här väljer du ”Alla” under ”Vem ser partiet” när du startar ett.
watch-heading = Pågående partier
watch-fill = Helskärm
watch-more = Fler partier
leaderboard = Topplista
leaderboard-who = Spelare som har ett <a href="{ $link }">konto</a> och ungefär ett dussin rankade partier, varav ett de senaste 30 dagarna.
leaderboard-empty = Ingen än. Ett dussintal rankade partier mot jämnstarkt motstånd, så hamnar du här.
leaderboard-player = Spelare
games = Partier
rating = Rating
leaderboard-relative = Ratingen här går att jämföra med den som datorns djur har, inte med människors.

## A player's page

history-empty = Inga partier än
history-empty-note = Alla partier du spelar visas här, med din rating och en repris. Har du spelat på en annan enhet kan du logga in för att se de partierna.
history-all = Alla partier
history-only-starred = Stjärnmärkta
history-only-imported = Importerade
history-today = I dag
history-yesterday = I går
# Someone whom the reader has played. If $who_is is `computer`, $animal says which.
history-rival =
    { $who_is ->
        [computer] { animal-name }
       *[other] { $who }
    }
history-steps = { $steps } steg
history-duel =
    { $how ->
        [won_by] Du slog { history-rival } med { history-steps }
        [won] Du slog { history-rival }
        [lost_by] Du förlorade mot { history-rival } med { history-steps }
        [lost] Du förlorade mot { history-rival }
        [resigned] Du gav upp mot { history-rival }
        [timeout] Din tid tog slut mot { history-rival }
        [drew] Du spelade remi mot { history-rival }
        [called_off] Ditt parti med { history-rival } avbröts
       *[playing] Du spelar mot { history-rival }
    }
history-placed = Du kom { place } mot { $names }
history-party-called-off = Ditt parti med { $names } avbröts
history-party-playing = Du spelar mot { $names }
history-waiting = Du väntar på spelare
history-closed = Ditt bord stängdes innan det blev fullt
history-imported = Du importerade { $versus }
# A game of other people's, such as "Ada vs Frog: Frog wins".
history-told = { $versus }: { $state }
history-accuracy = { percent } precision
# The label of the button that marks a game with a star.
history-star = Stjärnmärk: { $game }
# The games that each has won, such as "You 3, Ada 2".
score =
    { $draws ->
        [0] { $own } { $wins }, { $rival } { $losses }
       *[other] { $own } { $wins }, { $rival } { $losses }, remi { $draws }
    }
rating-trend =
    { $games ->
        [one] { SIGNED($change) } på { $games } parti
       *[other] { SIGNED($change) } på { $games } partier
    }
rating-unsettled = Den ändras mycket under dina första partier.
people-remove = Ta bort från min lista
player-guest = gäst
player-keep-games = Partierna hör till den här webbläsaren. <a href="{ $link }">Välj namn och lösenord</a>, så har du dem på alla enheter.
player-like = Ungefär lika stark som { animal-name }
player-follow = Följ spelarens partier
player-measures = Anmäl eller blockera
player-report = Anmäl namnet
player-report-note = Om det är kränkande eller kan tas för någon annans. Spelaren får inte veta något.
player-reported = Tack. Din anmälan har gått till den som driver webbplatsen.
player-block = Blockera
player-unblock = Avblockera
player-block-note = En blockerad spelare kan inte lottas mot dig, sätta sig vid dina öppna bord, bjuda in dig, påminna dig eller skicka fraser till dig.
player-blocked = Spelare som du har blockerat
player-chart = Ratingen gick från { $first } till { $last }
player-moves = Antal drag till vinst
player-moves-note = Dina senaste partier för två där du fyllde målet. Ju färre, desto bättre.
player-moves-chart = Antalet drag gick från { $first } till { $last }
percent = { $number } %
player-accuracy-latest = i ditt senast granskade parti
player-accuracy-note = Hur nära dina drag kom de bästa, i de av dina partier som har granskats.
player-accuracy-chart = Precisionen gick från { $first } till { $last }
player-puzzles = efter { $puzzles ->
        [one] { $puzzles } kluring
       *[other] { $puzzles } kluringar
    }
player-bests = Dina rekord
player-bests-and-more = Dina rekord och fler diagram
player-more = Fler siffror
player-best =
    { $kind ->
        [beaten] Starkaste du har slagit
        [moves] Snabbaste vinst
        [hops] Längsta kedja
        [streak] Längsta svit
       *[run] Din svit just nu
    }
player-best-figure =
    { $kind ->
        [moves] { $value } drag
        [hops] { $value } hopp
       *[other]
            { $value ->
                [one] { $value } vinst
               *[other] { $value } vinster
            }
    }
player-result = Resultat
player-only-won = Vinster
player-only-drawn = Remier
player-only-lost = Förluster
player-any-opponent = Motståndare
player-no-games = Inga partier än. <a href="{ $link }">Spela ett</a>.
player-no-shared-games = Den här spelaren har inte delat några partier.
player-no-match = Inga partier matchar. <a href="{ $link }">Visa alla</a>.
player-newest = Senaste partierna
player-older = Äldre partier

## The account

account-title = Konto
account-heading = Ditt konto
account-why = Du behöver inget konto, men skaffar du ett har du dina partier och din rating på alla enheter och kan komma med på topplistan.
account-name = Namn
account-password = Lösenord
account-password-length = minst 8 tecken
account-code-shown = Skriv upp din återställningskod. Den visas bara nu, gäller en gång och är din väg in om du glömmer lösenordet.
account-token-shown = Kopiera din nyckel nu, för den visas bara en gång.
carry-on = Fortsätt
account-devices = Partier och enheter
account-games = Mina partier och min rating
account-download = Ladda ner alla mina partier
account-sign-out = Logga ut
account-sign-out-everywhere = Logga ut överallt
account-current-password = Nuvarande lösenord
account-new-password = Nytt lösenord
account-change-password = Byt lösenord
account-password-changed = Lösenordet är bytt, och du har loggats ut i dina andra webbläsare.
account-guest = Är det här dina partier?
account-guest-note = Någon har spelat i den här webbläsaren som gästen { $guest }. Om det var du kan du lägga till partierna och kluringarna i ditt konto. Annars finns de här igen när du loggar ut.
account-guest-yes = Ja, de är mina
account-guest-no = Nej, låt dem vara
account-guest-add = Lägg till partierna från { $guest } i mitt konto
account-new-code = Skapa ny återställningskod
account-new-code-note = Har du tappat bort din kod kan du skapa en ny. Då slutar den gamla att gälla.
account-tokens = API-nycklar
account-tokens-note = Med en nyckel kan ett eget program spela i ditt namn.
account-revoke = Återkalla
account-revoke-token = Återkalla { $label }
account-token-revoked = Den nyckeln gäller inte längre.
account-token-label = Vad den ska användas till
account-add-token = Skapa en nyckel
account-leave = Radera kontot
account-leave-note = Ditt namn, din rating och dina partier mot datorn tas bort. Du ger upp alla pågående partier, och de du har spelat med behåller sina partier, utan ditt namn.
account-your-password = Ditt lösenord
account-delete = Radera mitt konto
account-deleted = Ditt konto är raderat.
guest-data = Ladda ner eller radera mina partier
guest-delete-sure = Jag är { $guest } och vill radera allt
guest-delete = Radera för gott
guest-deleted = Ditt namn och dina partier är raderade.
account-sign-up = Ny här
account-create = Skapa konto
account-same-guest = { $guest } har spelat här. Är partierna dina?
account-create-note = Ingen e-postadress behövs.
account-forgot = Glömt lösenordet?
account-code = Återställningskod
account-recover = Spara nytt lösenord
account-recover-note = Saknar du koden kan du be den som driver webbplatsen att återställa ditt lösenord.

## What the site stores

privacy = Vad webbplatsen sparar
privacy-lede = Ingen e-postadress, ingen reklam och ingen spårning. Inget på de här sidorna kommer från någon annan webbplats.
privacy-play = <b>När du spelar:</b> ditt namn, ditt smeknamn och din färg, dina partier med drag, tider och fraser, din rating, dina granskningar, vanor och kluringar, partier som du importerar och studier som du sparar samt eventuella inbjudningar, anmälningar och blockeringar. Din nätverksadress hålls bara i arbetsminnet, för att begränsa missbruk.
privacy-account = <b>Med ett konto:</b> även ditt lösenord, din återställningskod och eventuella API-nycklar, i en form som inte går att läsa ut.
privacy-club = <b>I en klubb:</b> förnamnet som du angav och dina resultat. De syns för medlemmarna och för alla som får en länk till klubbens storbild eller till något av dina partier där.
privacy-browser = <b>I din webbläsare:</b> kakor som anger vilken spelare du är och vilka andra som har spelat eller loggat in här, och som sparar ditt språk, din tidszon och valen från ditt senaste parti. Dina inställningar stannar på din enhet, liksom dina senaste drag på analysbrädet, en kopia av dina pågående partier mot datorn och allt du har spelat offline.
privacy-notices = <b>Om du slår på aviseringar:</b> adressen och nycklarna som din webbläsare tar emot dem med. De går krypterade via webbläsarens pushtjänst. Den ser när en avisering skickas och från vilken webbplats, men inte vad det står i den eller vilket parti den gäller.
privacy-seen = <b>Vem som ser det:</b> ett parti kan bara ses av den som har länken, om inte värden valde ”Alla” eller partiet kom till genom ”Hitta en motståndare”. Alla kan se sådana partier, din nuvarande rating och ditt kontonamn eller gästnamnet som webbplatsen gav dig. Ett smeknamn syns i de partier där det används, och för dem du har spelat med. Den som driver webbplatsen kan se allt.
privacy-by-invitation = Webbplatsen är bara för inbjudna, så listorna över partier och spelare kan bara ses av dem som har släppts in.
privacy-unlisted = <b>Vem som ser det:</b> den här webbplatsen listar inga partier och inga spelare. Ett parti kan bara ses av den som har länken. Den som driver webbplatsen kan se allt.
privacy-leaving = <b>Om du vill sluta:</b> med eller utan konto kan du <a href="{ $link }">radera allt</a>. De du har spelat med behåller sina partier, utan ditt namn. Dina importerade partier raderas också, och ett som inte tillhör någon tas bort när det inte har öppnats på 400 dagar. En gäst som inte gör något här glöms bort efter en vecka. Den som driver webbplatsen kan ha kvar säkerhetskopior.
privacy-backups = <b>Säkerhetskopior:</b> webbplatsen gör en kopia varje dag den är igång och sparar de sju senaste. Det du raderar finns kvar i dem tills sju nya har gjorts, vanligtvis i sju dagar.

## How to play

rules-lede = Det är en kapplöpning. Bli först med att få alla dina tio pjäser tvärs över stjärnan.
rules-camps = Stjärnans sex spetsar kallas <b>bon</b>. Dina pjäser börjar i ditt <b>hemmabo</b>, längst ner. Ditt <b>mål</b> är boet mitt emot, med prickar runt. Två, tre, fyra eller sex kan spela, och ni turas om att flytta en pjäs. Ingen pjäs slås någonsin ut.
rules-moves = Drag
rules-step = Ta ett <b>steg</b> till ett tomt hål intill, åt vilket håll du vill.
rules-jump = Eller <b>hoppa</b> över en pjäs som står intill din, vems den än är, till det tomma hålet precis bakom.
rules-chain = Hoppar du vidare blir det en <b>kedja</b>. Sväng som du vill och stanna när du vill.
rules-one-way = Ett drag är antingen ett steg eller hopp, aldrig både och. Du får gå bakåt och till och med lämna ditt mål. Kan du inte flytta alls står du över.
rules-sets = Med <b>klassiska</b> regler får en pjäs bara stanna i mitten, i sitt hemmabo eller i sitt mål. En kedja får gå genom ett sidobo, som här, men inte sluta där. Med <b>öppna</b> regler får en pjäs stanna var som helst.
rules-endings = Så slutar ett parti
rules-fill = <b>Fyll ditt mål.</b> Oftast betyder det att alla tio pjäser är inne. Har en motståndare lämnat pjäser där räknas deras hål som fyllda, och dina pjäser som inte får plats behöver bara nå de fem hålen framför. Ingen kan alltså förstöra någons vinst genom att stanna hemma.
rules-stall = <b>Eller så kommer någon inte framåt.</b> Ditt <b>avstånd</b> är antalet steg som dina pjäser har kvar: 120 från början. Går det { $turns } drag i rad utan att det blir lägre än någonsin tidigare är partiet slut för din del, och den som har kortare väg kvar placerar sig före. Den som spärrar vägen förlorar alltså. Brädet varnar dig i god tid.
rules-other-endings = Med tre eller fler spelare fortsätter de andra att spela om resten av placeringarna, och pjäserna för den som gått i mål lyfts bort. Du kan också ge upp eller förlora på tid, och två personer med var sin färg kan enas om remi. Utan klocka väntar en person sju dagar på ditt drag, och datorn trettio. Sedan är partiet förlorat, men datorn avbryter det i stället om du lämnade det under dina tio första drag.
rules-tips = Fyra råd
rules-tip-ladders = <b>Bygg stegar.</b> Pjäser med ett hål emellan bär en annan pjäs långt. Din motståndare kan också klättra på dem.
rules-tip-centre = <b>Håll dig till mittlinjen.</b> Det är där det finns pjäser att hoppa över.
rules-tip-stragglers = <b>Lämna inga eftersläntrare.</b> En pjäs som blir kvar måste gå steg för steg hela vägen.
rules-tip-last-holes = <b>Planera de sista hålen.</b> Fyll målet inifrån, så att de som kommer sist kan hoppa in.
rules-house = Husregler
rules-house-lede = Många familjer spelar på andra sätt. Välj bland de här under Husregler när du börjar ett parti. De går att kombinera.
rules-long-jumps = Med <b>långhopp</b> får pjäsen du hoppar över stå hur långt bort som helst längs en linje, och du landar lika långt bakom den. Alla andra hål på vägen måste vara tomma. En kedja får blanda långa och korta hopp. Den här varianten har en egen rating.
rules-fifteen = Med <b>15 pjäser</b> hör även raden framför till hemmaboet och till målet. Det är för två eller tre spelare.
rules-locked = Med <b>låst mål</b> får en pjäs som har landat i målet bara flytta inom det, även mitt i en kedja.
rules-teams = I <b>lagspel</b> fördelas fyra eller sex spelare i tur och ordning på två eller tre lag. Det lag som först fyller alla sina mål vinner. Om en spelare ger upp eller inte kommer framåt är det slut för hela laget.
rules-colours-each = Med <b>två eller tre färger var</b> är en spelare ett helt lag. Varje färg har sin egen tur och lyfts bort när den är i mål.
rules-levels = Datorns djur
rules-level-style = Spelstil
rules-ratings = Ratingen bygger på djurens partier mot varandra. Ratingen du får när du möter dem går att jämföra med deras, inte med människors. Den ändras mycket under dina första partier.
rules-origin = Varken kinesiskt eller schack
rules-origin-story = Spelet härstammar från Halma, som George Howard Monks hittade på i USA 1883–84 och som spelas på ett kvadratiskt bräde. År 1892 gav det tyska förlaget Ravensburger ut det på en stjärna, som <span lang="de">Sternhalma</span>. Kina kom in i bilden med namnet Chinese Checkers, ett säljknep från 1930-talets amerikanska spelfluga. Milton Bradleys patent följde 1941.
rules-long-jumps-lesson = Lär dig långhopp
rules-lessons = Lär dig genom att prova
rules-picture-start = Starten: röda pjäser fyller det nedersta boet, och deras mål är det översta
rules-picture-step = En pjäs tar ett steg till nästa hål
rules-picture-jump = En pjäs hoppar över en blå pjäs till hålet bakom
rules-picture-chain = En pjäs gör flera hopp i rad
rules-picture-side-camp = En kedja går genom ett sidobo
rules-picture-filled = Nio röda pjäser och en blå fyller det översta boet
rules-picture-ladder = En pjäs klättrar på en stege av tre pjäser i samma färg
rules-picture-long-jumps = En pjäs hoppar över en pjäs två hål bort och sedan över en som står intill

## The board

board = Bräde
colour =
    { $camp ->
        [0] Röd
        [1] Gul
        [2] Grön
        [3] Blå
        [4] Lila
       *[5] Vit
    }
# A colour before the name of one of the computer's animals.
colour-definite =
    { $camp ->
        [0] Röda
        [1] Gula
        [2] Gröna
        [3] Blå
        [4] Lila
       *[5] Vita
    }
hole-empty = tomt
hole-in-target = i ditt mål
hole-ringed = inringat
hole-step = gå hit
hole-jump = hoppa hit
hole-through = hoppa vidare härifrån
hole-chosen = vald
tap-hemmed-in = Den pjäsen är instängd. Prova en annan.
tap-no-peg = Välj först en av dina pjäser.
tap-not-yours = Det är inte din pjäs.
tap-occupied = Det står redan en pjäs på { $hole }.
tap-step-and-jump = Ett drag är ett steg eller hopp, aldrig både och.
tap-side-camp = En pjäs får inte stanna i ett sidobo.
tap-too-far = För långt: gå till nästa hål eller hoppa över en pjäs intill.
tap-no-long-jump = Ett hopp går över en enda pjäs och landar lika långt bakom.
tap-locked = Målet är låst: en pjäs som är inne stannar inne.
chain-go-on = Hoppa vidare, eller stanna här med Klar.
chain-confirm = Vill du göra draget?
chain-must-go-on = Pjäsen får inte stanna i ett sidobo. Hoppa vidare.
chain-spoken = { $path }. Hoppa vidare, eller tryck på Enter för att stanna här.
chain-back = Backa
done = Klar
peg-steps = { $hole } kan gå till { $steps }.
peg-jumps = { $hole } kan hoppa till { $jumps }.
peg-steps-and-jumps = { $hole } kan gå till { $steps } eller hoppa till { $jumps }.
peg-stuck = Du har inget drag från { $hole } just nu.
hole-peg =
    { $camp ->
        [0] röd pjäs
        [1] gul pjäs
        [2] grön pjäs
        [3] blå pjäs
        [4] lila pjäs
       *[5] vit pjäs
    }
hole-own-peg =
    { $camp ->
        [0] din röda pjäs
        [1] din gula pjäs
        [2] din gröna pjäs
        [3] din blå pjäs
        [4] din lila pjäs
       *[5] din vita pjäs
    }

## Names
##
## Where an argument such as $winner names a seat, $winner_is is `you` if that seat is the reader's.

label-open = Ledig plats
label-you = Du
label-named = { $name }
label-namesake = { $name } (gäst)
label-guest = { guest-adjective } { guest-animal }
label-deleted = Tidigare spelare
label-colour = { colour }
label-computer = { animal-name }
label-coloured_computer = { colour-definite } { animal-name }
label-pair = { $first } & { $second }
label-trio = { $first }, { $second } & { $third }
computer-in-full = Datorn, nivå { $level }
computer-by-rating = Datorn, rating { $rating }
versus = { $first } – { $second }
guest-adjective =
    { $adjective ->
        [amber] Varma
        [bold] Djärva
        [brave] Modiga
        [bright] Kloka
        [brisk] Raska
        [calm] Lugna
        [cheery] Muntra
        [clever] Listiga
        [cosy] Mysiga
        [curious] Nyfikna
        [daring] Orädda
        [eager] Ivriga
        [gentle] Milda
        [golden] Gyllene
        [happy] Glada
        [jolly] Skojiga
        [keen] Pigga
        [kind] Snälla
        [lively] Livliga
        [lucky] Lyckliga
        [merry] Busiga
        [mighty] Starka
        [nimble] Viga
        [patient] Tåliga
        [plucky] Tappra
        [quick] Kvicka
        [quiet] Tysta
        [silver] Stolta
        [steady] Trygga
        [sunny] Soliga
        [swift] Snabba
       *[witty] Fyndiga
    }
guest-animal =
    { $animal ->
        [badger] Grävlingen
        [beaver] Bävern
        [bison] Visenten
        [crane] Tranan
        [cricket] Syrsan
        [dolphin] Delfinen
        [falcon] Falken
        [finch] Finken
        [gecko] Geckon
        [hedgehog] Igelkotten
        [heron] Hägern
        [ibex] Renen
        [koala] Koalan
        [lark] Lärkan
        [lemur] Lemuren
        [llama] Laman
        [lynx] Lodjuret
        [marten] Mården
        [meerkat] Surikaten
        [moose] Älgen
        [newt] Ödlan
        [otter] Uttern
        [owl] Ugglan
        [panda] Pandan
        [penguin] Pingvinen
        [puffin] Tärnan
        [robin] Rödhaken
        [seal] Sälen
        [squirrel] Ekorren
        [tiger] Tigern
        [walrus] Valrossen
       *[wombat] Vombaten
    }

## A game in a list

rule-set-in-full =
    { $rules ->
        [open] Öppna regler
       *[classic] Klassiska regler
    }
terms-casual = På skoj
terms-listed = Alla kan titta på
terms-head-start = Försprång
terms-forfeited = Rankat som förlust efter sen hjälp
terms-unrated = Orankat
terms-open-rules = öppna regler
terms-seats =
    { $seats ->
        [one] { $seats } plats
       *[other] { $seats } platser
    }
clock-minutes =
    { $increment ->
        [0] { $minutes } min var
       *[other] { $minutes } min + { $increment } s per drag
    }
clock-seconds =
    { $increment ->
        [0] { $seconds } s var
       *[other] { $seconds } s + { $increment } s per drag
    }
clock-days =
    { $days ->
        [one] { $days } dag per drag
       *[other] { $days } dagar per drag
    }
listing-one-screen = På samma skärm
listing-new-table = Din inbjudan
listing-invitation-to = Inbjudan till { $names }
listing-invitation-number = Inbjudan { $number }
listing-made = Skapad <time data-at="{ $at }">{ $date }</time>
listing-game-with = Ditt parti med { $names }
listing-party = Ditt parti för { $seats }
listing-waits = Flytta senast <time data-at="{ $at }">{ $date }</time>
listing-asked = Ditt svar
listing-free =
    { $seats ->
        [one] { $seats } ledig plats
       *[other] { $seats } lediga platser
    }
move-number = Drag { $number }
rating-change = { SIGNED($change) }
pool-computer = Mot datorn
pool-people = Två personer
pool-party = Tre eller fler personer
pool-long_computer = Långhopp, mot datorn
pool-long_people = Långhopp, två personer
pool-long_party = Långhopp, tre eller fler personer
pool-puzzles = Kluringar

## A game's result

place =
    { $place ->
        [1] etta
        [2] tvåa
        [3] trea
        [4] fyra
        [5] femma
       *[6] sexa
    }
headline-unfinished = Oavslutat parti
headline-called_off = Avbrutet parti
headline-draw = Det blev remi
headline-you_win = Du vann!
headline-your_team_wins = Ditt lag vann!
headline-you_came = Du kom { place }
headline-won = { $winner } vann
ending-record_stops = Dragen tar slut innan partiet är klart.
ending-table_closed = Bordet stängdes innan det blev fullt.
ending-not_all_moved = Partiet tog slut innan alla hade flyttat.
ending-left_early = Partiet lämnades under de tio första dragen.
ending-not_together = Spelarna var aldrig där samtidigt.
ending-filled = { $winner } fyllde målet på { $moves } drag.
ending-team_filled =
    { $moves ->
        [one] { $winner } fyllde lagets alla mål på { $moves } omgång.
       *[other] { $winner } fyllde lagets alla mål på { $moves } omgångar.
    }
ending-filled_ahead =
    { $winner } fyllde målet på { $moves } drag. { $loser } hade { $steps } steg kvar.
ending-stalled =
    { $winner_is ->
        [you] { $staller } kom inte närmare målet på { $turns } drag, och du hade kortare väg kvar.
       *[other] { $staller } kom inte närmare målet på { $turns } drag, och { $winner } hade kortare väg kvar.
    }
ending-stalled_level = { $staller } kom inte närmare målet på { $turns } drag, och båda hade lika långt kvar.
ending-resigned = { $loser } gav upp.
ending-timeout = { $loser } överskred tiden.
ending-abandoned = { $loser } lämnade partiet.
ending-agreed = Båda spelarna var överens.
ending-decided = Arrangören avgjorde partiet.
ending-no_points = Ingen av spelarna får poäng.
rating_news-rated =
    { $provisional ->
        [true] Efter partiet är din rating { $rating } ({ SIGNED($change) }). Den ändras mycket under dina första partier.
       *[false] Efter partiet är din rating { $rating } ({ SIGNED($change) }).
    }
rating_news-placing = Efter partiet är din rating { $rating } ({ SIGNED($change) }). Den ändras mycket under dina första partier.
rating_news-forfeited =
    { $provisional ->
        [true] Ett ångrat drag eller ett tips efter ditt tionde drag rankades som förlust. Därmed blev du ungefär lika stark som { animal-name }.
       *[false] Ett ångrat drag eller ett tips efter ditt tionde drag rankades som förlust: { $rating } ({ SIGNED($change) }).
    }
figures-rated =
    { $provisional ->
        [true] Efter partiet blev din rating { $rating } ({ SIGNED($change) }, preliminärt).
       *[false] Efter partiet blev din rating { $rating } ({ SIGNED($change) }).
    }
figures-forfeited =
    { $provisional ->
        [true] Ett ångrat drag eller ett tips efter ditt tionde drag rankades som förlust: { $rating } ({ SIGNED($change) }, preliminärt).
       *[false] Ett ångrat drag eller ett tips efter ditt tionde drag rankades som förlust: { $rating } ({ SIGNED($change) }).
    }
unrated-imported = Orankat: partiet är importerat.
unrated-offline = Orankat: partiet började offline.
unrated-branch = Orankat: partiet hade fortsatt eller tagit slut någon annanstans, så det du spelade offline sparas här.
unrated-unconfirmed = Orankat: datorn på servern skulle ha flyttat annorlunda än den på din enhet. Det kan hända efter en uppdatering.
unrated-position = Orankat: partiet började från en upplagd ställning.
unrated-head_start = Orankat: partiet började med försprång.
unrated-teams = Orankat: lagpartier rankas aldrig.
unrated-shared_screen = Orankat: spelare delade skärm.
unrated-mixed = Orankat: vid bordet finns både flera personer och datorn.
unrated-casual = Orankat: det här partiet är på skoj.
unrated-helped = Orankat: efter ett ångrat drag eller ett tips är partiet på skoj.
unrated-forfeited = Ett ångrat drag eller ett tips efter det tionde draget rankades som förlust. Resten av partiet är på skoj.
unrated-aborted = Orankat: partiet tog slut innan alla hade flyttat.
unrated-left_early = Orankat: partiet avbröts.
unrated-repeated = Orankat: upprepade snabba vinster mot samma motståndare räknas inte.
unrated-unplayed = Orankat: partiet spelades inte klart.

## A game's page

game-preview-live = Kinaschack. Följ partiet live.
game-preview-over = Kinaschack. { $headline }. { $detail }
game-waiting = Väntar på spelare
to-move = { $who } ska flytta
seat-distance = { $distance } steg kvar
seat-steps = { $distance } kvar
pass = pass
game-players = Spelare
play-again = Spela igen
tool-review = Granska
tool-undo = Ångra
tool-hint = Tips
tool-draw = Remi
tool-say = Säg
tool-applaud = Applåd
applause = Applåder!
tool-share = Dela
tool-resign = Ge upp
replay = Repris
replay-first = Början
replay-previous = Föregående drag
replay-next = Nästa drag
replay-last = Senaste draget
replay-play = Spela upp partiet
replay-speed = Hastighet
game-moves = Drag
game-no-moves = Här visas dragen.
game-turning-points = Nyckeldrag
game-type = Skriv ett drag
game-type-example = Skriv ett drag, som c1-e7
keys = Tangenter
game-download = Ladda ner partiet
game-analyse = Analysera
game-needs-script = JavaScript krävs för att spela och titta live. Ladda om sidan för att se nya drag.
follow = Följ { $who }
follow-stop = Sluta följa
follow-note = Du följer { $who }. Spelarens nästa parti öppnas här.
announcements = Meddelanden
result-close = Stäng resultatet
result-heading = Partiet är slut
rematch = Returmatch
result-review = Granska partiet
waiting-public = Söker spelare
waiting-private = Bjud in dina vänner
waiting-qr = Inbjudan som QR-kod
waiting-link = Inbjudningslänk
waiting-message = Spela kinaschack med mig
waiting-invite = Bjud in
waiting-fill-public = Ingen annan har kommit än. Vänta, eller spela mot datorn:
waiting-fill-private = Eller låt datorn ta en plats:
waiting-fill = Lägg till
waiting-sit = Lägg till en spelare på denna skärm
waiting-vacate = Ta bort { $who } från bordet
waiting-not-full = Bordet är inte fullt än
waiting-not-invited = Du ser partiet här när det börjar. Vill du spela kan du be värden om en inbjudan.
play-on = Spela vidare härifrån
question-no = Fortsätt spela
share-invitation = Länk till en plats
share-invitation-note = Den som öppnar länken kan ta en plats.
share-game = Dela partiet
share-game-note = Alla som har länken kan titta, och se partiet i repris efteråt.
share-from =
    { $number ->
        [0] Från början
       *[other] Från drag { $number }
    }
# These five stand side by side on a phone, with "Moves", so they have to be short.
share-way-link = Länk
share-way-picture = Bild
share-way-gif = GIF
share-way-frame = Bädda in
share-download = Ladda ner
share-frame-note = Klistra in det här i en blogg eller ett forum. Läsarna kan titta och se partiet i repris.
share-qr = Länken som QR-kod
share-game-link = Åskådarlänk
share-game-message = Titta på det här kinaschackpartiet
share-copy = Kopiera länk
share-copy-text = Kopiera
share-copied = Kopierat
share-copied-spoken = Länken är kopierad.
share-selected = Markerat
share-selected-spoken = Länken är markerad. Kopiera den med tangentbordet.
keys-note = Bokstäverna fungerar när brädet har fokus. I dragrutan skriver du bokstaven och trycker på Enter.
key-arrows = Pilar
key-enter = Enter
key-escape = Escape
keys-arrows = På brädet: gå från hål till hål. Annars, och när partiet är slut: bläddra bland dragen
keys-enter = Lyft en pjäs eller sätt ner den. Mellanslag gör samma sak
keys-next = Gå till nästa pjäs som kan flytta, eller nästa hål som den kan nå. Med Shift: föregående
keys-escape = Sätt tillbaka pjäsen
keys-type = Skriv ett drag, som c1-e7, eller ett hål för att höra dragen därifrån
keys-own = Mina pjäser
keys-others = Övriga pjäser
keys-moves = Den här pjäsens drag
keys-last = Senaste draget
keys-clocks = Klockor och avstånd
keys-list = Den här listan
phrase-hello = Hej!
phrase-good_luck = Lycka till
phrase-nice_move = Snyggt drag!
phrase-oops = Hoppsan
phrase-good_game = Bra spelat
phrase-thanks = Tack
said = { $who }: ”{ $phrase }”

## Refusals of an action

refusal-not_seated = Du tittar på det här partiet. Bara spelarna kan göra något.
refusal-seat_needed = Du har flera platser, så ange vilken av dem som ger upp.
refusal-game_over = Partiet är slut.
refusal-stale = Partiet har gått vidare. Titta på brädet igen.
refusal-price_changed = Partiet har gått vidare, och nu får det andra följder. Titta en gång till.
refusal-not_your_turn = Det är inte din tur.
refusal-unavailable = Servern kan inte spara just nu, så inget har ändrats. Försök igen om en stund.
refusal-no_hole_id = Draget är inte tillåtet: det finns inget hål { $id }.
refusal-move_too_short = Draget är inte tillåtet: ett drag behöver ett hål att lämna och ett att stanna i.
refusal-no_peg = Draget är inte tillåtet: den som ska flytta har ingen pjäs på { $hole }.
refusal-hole_revisited = Draget är inte tillåtet: ett drag får inte besöka { $hole } två gånger.
refusal-hole_occupied = Draget är inte tillåtet: det står redan en pjäs på { $hole }.
refusal-unreachable = Draget är inte tillåtet: { $to } går inte att nå från { $from }, varken med ett steg eller med hopp.
refusal-no_jump = Draget är inte tillåtet: { $from }-{ $to } är inget giltigt hopp med de här reglerna.
refusal-stop_in_side_camp = Draget är inte tillåtet: en pjäs får inte stanna på { $hole }, i ett sidobo.
refusal-leaves_target = Draget är inte tillåtet: målet är låst, så en pjäs på { $hole } får inte lämna det.
refusal-move_after_end = Draget är inte tillåtet: då är partiet redan slut.
refusal-wrong_invitation = Den inbjudan gäller inte det här bordet. Be värden om länken.
refusal-table_full = Alla platser vid bordet är upptagna. Du kan ändå titta på.
refusal-seat_not_open = Den platsen är inte ledig.
refusal-no_computer_to_remove = En datorspelare kan bara tas bort från sin egen plats, och bara innan partiet börjar.
refusal-host_away = Den som öppnade bordet har just gått. Välj ett annat eller öppna ett eget.
refusal-player_suspended = Någon vid bordet är avstängd, så partiet kan inte börja. Öppna ett eget bord.
refusal-blocked = En av er har blockerat den andra.
refusal-colour_taken = Någon annan vid bordet har den färgen. Välj en annan.
refusal-not_host = Det kan bara bordets värd göra.
refusal-not_started = Partiet har inte börjat än.
refusal-already_placed = Du har redan fått din placering.
refusal-hint_between_people = Tips finns bara i partier mot datorn eller på samma skärm.
refusal-position_in_play = Ställningen kommer från ett rankat parti som fortfarande pågår. Datorn tittar på den när partiet är slut.
refusal-claim_needs_clock = Du kan bara begära vinst i ett parti där klockan går.
refusal-nobody_gone = Ingen har varit borta i en minut.
refusal-nobody_to_nudge = Du kan bara påminna en annan person som står på tur, i ett parti med dagar per drag eller utan klocka.
refusal-stand_in_needs_casual = Datorn kan bara vara vikarie i ett orankat parti för tre eller fler.
refusal-nobody_absent = Den som ska flytta har inte varit borta länge nog: en minut, eller hälften av sina dagar.
refusal-no_stand_in = Datorn spelar inte åt dig.
refusal-nothing_to_undo = Du har inget drag att ångra.
refusal-game_too_long = Partiet har redan haft för många ångrade drag och förslag. Börja ett nytt.
refusal-move_stands = Någon har fått sin placering efter det draget, så det står fast.
refusal-rated_takeback = Drag kan inte ångras i ett rankat parti mellan personer.
refusal-draw_needs_two = Bara två personer med var sin färg kan enas om remi.
refusal-draw_too_early = Remi kan erbjudas när båda har flyttat.
refusal-no_rematch = En returmatch kräver ett avslutat parti och alla dess spelare.
refusal-offer_pending = Ett förslag väntar redan på svar.
refusal-no_offer = Du har inget sådant förslag att svara på.
refusal-rematch_asked = Du har redan bett om en returmatch.
refusal-offer_too_soon = Du frågade nyss. Du kan fråga igen efter fem drag.
refusal-phrase_too_soon = Vänta lite innan du säger mer.
refusal-nudge_too_soon = Du kan påminna en gång var sjätte timme.

## Refusals of a table or a position

refusal-seat_count = Ett bord har 2, 3, 4 eller 6 platser, inte { $text }.
refusal-unknown_seat = En plats är me, open, level:1 till level:8 eller rating:N, inte ”{ $text }”.
refusal-no_own_seat = Minst en plats måste vara din.
refusal-unknown_level = Nivåerna är 1 till 8, inte ”{ $text }”.
refusal-unknown_rating = Datorns rating är ett heltal från { $lowest } till { $highest }, inte ”{ $text }”.
refusal-unknown_opponent = Ingen datorspelare heter ”{ $text }”.
refusal-unknown_rules = Reglerna är classic eller open, inte ”{ $text }”.
refusal-unknown_house_rule =
    { $rule ->
        [jumps] Hopp är short eller long, inte ”{ $text }”.
        [pegs] En plats har 10 eller 15 pjäser, inte ”{ $text }”.
        [locked] Låst mål är true eller false, inte ”{ $text }”.
       *[teams] Det kan vara 2 eller 3 lag, inte ”{ $text }”.
    }
refusal-no_room_for_pegs = 15 pjäser var ryms med två eller tre färger på brädet, inte med { $seats }.
refusal-uneven_teams = { $seats } platser kan inte bilda { $teams } lag. Två lag kräver fyra eller sex platser, och tre kräver sex.
refusal-bad_clock = En klocka har 15 till 10800 sekunder från start och ett tillägg på 0 till 180, eller också 1 till 14 dagar.
refusal-cell_count = En ställning har 121 hål, inte { $cells }.
refusal-unknown_turn = Bordet har ingen plats { $text } som kan flytta.
refusal-bad_cell = På { $hole } står ”{ $cell }”, som varken är ”.” eller en plats vid bordet.
refusal-peg_in_side_camp = { colour } har en pjäs på { $hole }, i ett sidobo, där ingen får stanna med klassiska regler.
refusal-peg_count = { $pegs ->
        [one] { colour } har { $pegs } pjäs, inte { $wanted }.
       *[other] { colour } har { $pegs } pjäser, inte { $wanted }.
    }
refusal-already_won = { colour } har redan vunnit: målet är fyllt.

## Refusals of a record

refusal-record_without_moves = Partiet kan inte importeras: det har inga drag. De skrivs så här: 1. c1-e7 o2-m8.
refusal-record_is_json = Det där är JSON från något program, inte ett parti. Klistra in dragen, som 1. c1-e7 o2-m8.
refusal-link_to_no_game = Länken går till ett parti som inte finns på den här webbplatsen. Öppna den, ladda ner partiet och importera det.
refusal-several_games = Det där kan inte importeras: det innehåller mer än ett parti. Importera ett i taget.
refusal-bad_left_tag = Partiet kan inte importeras: taggen Left ska se ut som "seat 0 resigned after 4".
refusal-left_too_late = Partiet kan inte importeras: taggen Left nämner drag { $after }, men det finns bara { $moves }.
refusal-result_not_reached = Partiet kan inte importeras: dragen leder inte till resultatet ”{ $result }”. Saknas några?
refusal-bad_record_tag = Partiet kan inte importeras. { $why }
refusal-bad_record_move = Importen av partiet fastnar på drag { $number } (omgång { $round }), ”{ $text }”. { $why }
refusal-bad_variation_move = Varianten som börjar med { $first } har ett ogiltigt drag i omgång { $round }, ”{ $text }”. { $why }
refusal-unclosed_comment = En kommentar avslutas aldrig. Varje inledande klammer behöver en avslutande.
refusal-unclosed_variation = En variant avslutas aldrig. Varje ( behöver en ).
refusal-study_needs_two = Bara partier för två kan bli studier.
refusal-study_too_long = En studie får ha högst { $moves } drag.
refusal-study_too_deep = Varianter får ligga inuti varandra i högst { $depth } nivåer.
refusal-comment_too_long = En kommentar får ha högst { $characters } tecken.
refusal-tag_too_long = Taggen { $tag } i en studie får ha högst { $characters } tecken.
refusal-not_a_move = Det är inget drag. Ett drag ser ut som c1-e7.
refusal-no_hole_name = Det finns inget hål ”{ $text }”: namnen går från a1 till q1 och numren från 0 till 120.
refusal-one_hole_only = Det är tvetydigt: ange var pjäsen börjar och var den stannar, inte bara { $hole }.
refusal-needless_pass = En spelare får bara stå över när det inte finns något drag.
refusal-record_goes_on = Då är partiet redan slut. Om ett parti till följer får du importera det för sig.

## Refusals about an account or a review

refusal-no_account = Inget konto har det namnet. Kontrollera stavningen.
refusal-has_account = Du har redan ett konto.
refusal-name_taken = Namnet är upptaget. Välj ett annat.
refusal-name_length = Ett namn har 1 till 24 tecken, varav minst en bokstav eller siffra.
refusal-name_characters = Ett namn får ha bokstäver och siffror från alla skriftsystem, med mellanslag och - _ . ' emellan.
refusal-name_reserved = Namnet kan förväxlas med datorn eller med något annat som står på webbplatsen. Välj ett annat.
refusal-name_abusive = Namnet kan vara stötande, och här spelar barn. Välj ett annat.
refusal-name_lookalike = Namnet är för likt en annan spelares. Välj ett annat.
refusal-password_length = Ett lösenord har 8 till 200 tecken.
refusal-suspended = Den som driver webbplatsen har stängt av dig. Du kan fortfarande titta på, och ladda ner eller radera dina partier.
site-renamed = Den som driver webbplatsen har ändrat ditt namn till { $who }.
refusal-not_adoptable = Den här gästens partier kan inte läggas till i ett konto just nu.
refusal-name_fixed = Den som driver webbplatsen har bestämt ditt namn, så det går inte att ändra.
refusal-wrong_password = Fel lösenord.
refusal-wrong_recovery_code = Det är inte kontots återställningskod.
refusal-token_label_length = Skriv vad nyckeln ska användas till, med 1 till 40 tecken.
refusal-too_many_tokens = Du har 20 nycklar. Återkalla en först.
refusal-nobody_to_invite = Det finns ingen från det partiet som du kan bjuda in.
refusal-not_in_history = Det partiet finns inte i din historik.
refusal-own_applause = Bara åskådare kan applådera.
refusal-kept_apart = Du kan inte sätta dig vid det här bordet. Välj ett annat eller öppna ett eget.
refusal-too_many_blocks = Du har blockerat { $players } spelare. Avblockera en först.
refusal-review_too_early = Ett parti kan granskas när det är slut.
refusal-review_too_long = Bara partier på högst { $moves } drag kan granskas.
refusal-review_needs_two = Bara partier för två kan granskas.
refusal-no_such_mistake = Det är inte ett av de misstag som du har att öva på.
refusal-no_such_study = Studien finns inte. Den kan ha raderats.
refusal-not_own_study = Bara den som har gjort en studie kan ändra den. Spara en kopia i stället.
refusal-too_many_studies = Du har { $studies } studier. Radera en först.

## Refusals of a request

refusal-malformed = Det går inte att läsa: { $detail }.
refusal-bad_form = Formuläret eller länken har skadats eller innehåller för mycket. Gå tillbaka och försök igen.
refusal-not_an_object = Det går inte att läsa: det ska vara ett JSON-objekt.
refusal-binary_message = Det går inte att läsa: meddelanden ska vara JSON-text, inte binära.
refusal-too_large = Det går inte att läsa: det är större än { $kib } KiB.
refusal-unknown_result = Ett resultat är win, draw eller loss, inte ”{ $text }”.
refusal-too_long_for_qr_code = Adressen är för lång för en QR-kod.
refusal-upgrade_needed = Den här adressen kräver uppgradering till WebSocket. En proxy framför måste skicka vidare huvudena Upgrade och Connection.
refusal-wrong_method = Den här adressen tar inte emot { $method }.
refusal-foreign_origin = Begäran kom från en annan webbplats. Om det här är webbplatsens egen adress, starta servern med den som --public-url.
refusal-metrics_closed = Det här visas bara på själva servern.
refusal-no_solution = Solitär har ingen sparad lösning. `sternhalma solve` hittar en.
refusal-device_full = En enhet har plats för { $players } spelare. Radera en av dem först.
refusal-unknown_push_service = Webbplatsen skickar inte aviseringar via din webbläsares pushtjänst. Den som driver webbplatsen kan tillåta det.
refusal-bad_push_keys = Det där är inte nycklarna till en pushprenumeration.
refusal-needs_line = Det kräver en anslutning.
refusal-someone_elses = Det där spelade någon annan på den här enheten. Det sparas åt den personen.
refusal-too_many_branches = Partiet har redan för många olika fortsättningar för att en till ska kunna sparas.
refusal-bad_saved_table = Partiets bord går inte att ställa i ordning. { $why }
refusal-bad_saved_move = Det blir fel vid drag { $number }. { $why }
refusal-unreadable_saved_game = Det sparade partiet är skadat.
refusal-saved_game_too_long = Ett parti som spelas offline kan ha sammanlagt högst { $moves } drag, ångrade drag och tips.
refusal-bad_exercise_move = Försöket misslyckas vid drag { $number }. { $why }
refusal-no_identity = Tala om vem du är: skicka en nyckel från POST /api/v1/guests som `Authorization: Bearer TOKEN`.
refusal-unknown_token = Nyckeln är okänd här. Den kan ha återkallats.
refusal-not_signed_in = Logga in först.
refusal-no_games_yet = Du har inga partier här än.
refusal-no_such_page = Det finns inget på den här adressen. Kontrollera att hela länken kom med.
refusal-no_such_file = Filen finns inte.
refusal-no_such_game = Det finns inget parti på den här adressen. Kontrollera att hela länken kom med.
refusal-no_such_invitation = Den inbjudan gäller inte det här bordet. Be värden om länken.
refusal-no_such_player = Spelaren finns inte. Kontot kan ha raderats.
refusal-no_such_exercise = Den lektionen eller kluringen finns inte.
refusal-no_review_yet = Partiet har ingen granskning än. En POST till den här adressen startar en.
refusal-not_listing = Den här webbplatsen listar inga partier och inga spelare. Be en spelare om länken till partiet.
refusal-not_on_relay = Ett relä hanterar bara åskådarnas anslutningar.
refusal-engine_failed = Datorn svarade inte. Försök igen.
refusal-server_unheard = Reläet har ingen kontakt med servern. Försök igen om en stund.
refusal-broker_down = Det går inte att nå meddelandeförmedlaren.
refusal-database_down = Det går inte att skriva till databasen: { $detail }.
refusal-too_many_guests_by_address = För många nya spelare från din adress. { try-again-in }
refusal-too_many_games_by_address = För många nya partier från din adress. { try-again-in }
refusal-too_many_games_by_player = För många nya partier. { try-again-in }
refusal-too_many_actions = För många meddelanden. { try-again-in }
refusal-too_many_looks = För många byten av namn eller färg. { try-again-in }
refusal-too_many_changes = För många ändringar. { try-again-in }
refusal-too_many_applause = För många applåder. { try-again-in }
refusal-too_many_hints = För många tips. { try-again-in }
refusal-too_many_analyses = För många ställningar att analysera. { try-again-in }
refusal-too_many_reviews = För många granskningar. { try-again-in }
refusal-too_many_passwords_by_address = För många felaktiga lösenord från din adress. { try-again-in }
refusal-too_many_passwords_by_name = För många felaktiga lösenord för det här namnet. { try-again-in }
refusal-too_many_sockets = För många anslutningar på en gång. { try-again-in }
refusal-too_many_requests = För många förfrågningar på en gång. { try-again-in }
refusal-too_many_downloads = För många nedladdningar på en gång. { try-again-in }
refusal-too_many_account_forms = För många kontoändringar från din adress. { try-again-in }
try-again-in =
    { $seconds ->
        [one] Försök igen om { $seconds } sekund.
       *[other] Försök igen om { $seconds } sekunder.
    }

## Why a move was an error
##
## "Draget" is the move, and $better is the best one, such as h7-h6. A hole's name is never translated.

reason-missed_chain = Draget missade en längre kedja, värd { $steps } steg.
reason-built_ladder = Draget byggde en stege åt motståndaren, från { $from } till { $to }.
reason-opened_way = Draget öppnade vägen för motståndaren, från { $from } till { $to }.
reason-missed_block = Draget lämnade motståndarens kedja öppen, från { $from } till { $to }.
reason-broke_ladder = Draget förstörde en bra stege, från { $from } till { $to }.
reason-left_straggler = Draget lämnade en eftersläntrare på { $hole }.
reason-wasted_in_target = Det var ett bortkastat drag inne i målet.
reason-went_backwards = Draget gick bakåt.
reason-missed_rung = { $better } bygger klart en stege. Pjäsen på { $from } klättrar sedan till { $to }, { $steps } steg i ett drag.
reason-missed_run_up = { $better } för pjäsen till foten av en stege. Den klättrar sedan till { $to }, { $steps } steg i ett drag.
reason-missed_clearing = { $better } banar väg. Pjäsen på { $from } hoppar sedan till { $to }, { $steps } steg i ett drag.
reason-blocked_own_way = Draget kom i vägen för en egen kedja, från { $from } till { $to }.
reason-lost_chain = { $better } leder till en kedja på { $steps } steg, från { $from } till { $to }. Efter det spelade draget ger ingen kedja mer än { $longest }.
reason-gave_chain = Draget ger motståndaren en kedja på { $steps } steg, från { $from } till { $to }. Efter { $better } ger ingen kedja mer än { $longest }.
reason-peg_left = Pjäsen på { $hole } står kvar { $moves } drag senare, utan något att hoppa över. Efter { $better } hänger den med.
reason-lost_race = Nu går motståndaren i mål först. { $better } vinner loppet på { $moves } drag.
reason-slower_finish = Så här tar det { $moves } drag att gå i mål. Med { $better } tar det { $best_moves }.
reason-longer_way = { reason-slower_finish }
reason-more_outside = När motståndaren går i mål står { $pegs ->
        [one] { $pegs } pjäs
       *[other] { $pegs } pjäser
    } kvar utanför målet. Efter { $better } är det bara { $best_pegs }.
reason-fell_behind = Under de kommande { $moves } dragen ger { $better } hela { $best_steps } steg framåt, och det här draget bara { $steps }.
reason-let_through = Nu kommer motståndaren { $steps } steg på { $moves } drag. Med { $better } blir det bara { $best_steps }.

## Lessons and puzzles

lesson-title =
    { $number ->
        [1] Steg
        [2] Hopp
        [3] Kedja
        [4] Bygg en stege
        [5] Mittlinjen
        [6] Eftersläntrare
        [7] De sista hålen
        [8] Långhopp
        [9] Romböppningen
        [10] Pilöppningen
        [11] Spärra
        [12] Låna en stege
       *[13] Snabbast i mål
    }
lesson-text =
    { $number ->
        [1] Tryck på den röda pjäsen och sedan på ett hål intill. Nå ringen på två steg.
        [2] En pjäs kan hoppa över pjäsen intill, till det tomma hålet bakom. Nå ringen i ett drag.
        [3] Efter ett hopp får du hoppa igen och svänga som du vill. Nå ringen i ett drag.
        [4] En stegpinne saknas. Flytta din främsta pjäs till luckan och klättra sedan till ringen med den andra.
        [5] Längs kanten är det långt att gå. Sikta på pjäserna i mitten och nå ringen på två drag.
        [6] Få in alla tre pjäser i det översta boet på fyra drag. Vilken måste gå först?
        [7] Fyll det översta boet på tre drag. Fyll spetsen först och hoppa sedan in.
        [8] Du får hoppa över en pjäs långt bort och landa lika långt bakom. Ställ dig i linje med en blå pjäs och nå sedan ringen i en kedja.
        [9] Datorns favoritstart. Sätt en pjäs i varje ring på fyra drag: ett steg och sedan tre hopp.
        [10] Samma första steg, men en snabbare rusning. Fyll de fyra ringarna på fyra drag.
        [11] Blå är redo för den långa kedjan som är utritad. Stoppa den med ett drag.
        [12] Blå har byggt en stege, men alla får klättra på den. Få båda pjäserna till ringarna på tre drag.
       *[13] Fyll det översta boet på fyra drag. Börja med en pjäs som redan är inne.
    }
lesson-moral =
    { $number ->
        [1] Ett steg går till nästa hål, åt vilket håll som helst. Säkert, men långsamt.
        [2] Ett hopp går dubbelt så långt. Du får hoppa över alla färger, och ingen pjäs slås ut.
        [3] Det där är en kedja. Tryck hopp för hopp, eller direkt på det sista hålet.
        [4] Pjäser med ett hål emellan bildar en stege. Din motståndare kan också klättra på den.
        [5] Håll dig till mittlinjen: det är där det finns pjäser att hoppa över.
        [6] Flytta den sista pjäsen medan den har andra att hoppa över. Ensam måste den gå steg för steg.
        [7] Fyll målet inifrån, så att de som kommer sist kan hoppa in. Nu är du redo att spela.
        [8] Vägen fram till pjäsen och vägen bakom är lika långa, och båda är tomma. En enda pjäs kan öppna hela brädet.
        [9] Börja på sidan och hoppa mot mitten. Pjäserna håller ihop, så alla har någon att hoppa över.
        [10] Varje pjäs är en stegpinne för nästa. Det går fort, men ta med bakre raden innan den blir ensam kvar.
        [11] En enda pjäs i ett landningshål stoppar en hel kedja. Se efter före varje drag vad motståndaren kan göra.
        [12] Skicka den bakre pjäsen först, medan den har något att hoppa över. Och kom ihåg att dina stegar också kan lånas.
       *[13] Ett drag inne i målet är inte bortkastat om det låter andra hoppa in. Räkna dragen innan du börjar.
    }
lesson-label = Lektion { $number } av { $lessons }
puzzle-label = Kluring { $number }
puzzle-kind =
    { $kind ->
        [chain] Kedjor
        [ladder] Stegar
        [block] Spärrar
       *[finish] Slutspel
    }
puzzle-chain = Längsta kedjan
puzzle-chain-text = Hitta draget som tar en röd pjäs { $steps } steg närmare målet.
puzzle-ladder = Bygg en stege
puzzle-ladder-text = Gör två drag i rad och kom sammanlagt { $steps } steg närmare. Blå står still.
puzzle-block = Förstör stegen
puzzle-block-text = Det bästa draget för Blå ger { $threat } steg. Få ner det till { $steps } med ett drag.
puzzle-finish = I mål på { $moves }
puzzle-finish-text = Fyll det översta boet på { $moves } drag.
solitaire = Solitär
solitaire-text = Få alla tio pjäser till det översta boet med så få drag som möjligt. Det går på { $fewest }.
solitaire-best = Ditt rekord är { $best } drag. Minsta möjliga är { $fewest }.
solitaire-untried = Korsa stjärnan på egen hand. Det går på { $fewest } drag, inte färre.

## The Learn page

learn-course = Kinaschack på fem minuter
learn-done = klar
learn-start = Börja
learn-rules = Läs reglerna
learn-daily = Dagens kluring
learn-daily-open = { $kind }. Byts varje midnatt.
daily-solved =
    { $days ->
        [1] Löst! Kom tillbaka i morgon och börja en svit.
       *[other] Löst, { $days } dagar i rad.
    }
daily-keep-streak = { $kind }. Lös den och förläng din svit på { $days ->
        [one] { $days } dag
       *[other] { $days } dagar
    }.
daily-share = Dela ditt resultat
daily-result = Dagens kluring på Sternhalma, { $date }: { $marks } Svit: { $days ->
        [one] { $days } dag
       *[other] { $days } dagar
    }.
learn-next = Näst på tur
learn-next-steps = Fortsättning
learn-practise = Öva
learn-study = Fördjupa dig
learn-rules-note = Hela spelet på en sida, med husreglerna.
learn-puzzles = Kluringar
learn-puzzles-untried = { $puzzles } stycken, som blir svårare ju bättre du blir.
learn-puzzles-solved = Du har löst { $solved } av { $puzzles }, och din rating i kluringar är { $rating }.
analysis = Analysbräde
learn-analysis-note = Lägg upp valfri ställning och se de bästa dragen och vem som leder.
learn-review = Granska ett parti
learn-review-note = Öppna ett av dina avslutade partier och se var det avgjordes.
import = Importera ett parti
learn-import-note = Klistra in eller ladda upp dragen för att se partiet i repris och granska det.
import-note = Spela upp och granska ett parti, var det än spelades. Kopian är orankad och nås bara via sin länk och i din historik.
import-paste = Klistra in eller skriv dragen
import-send = Importera
import-annotated = Partiet har kommentarer, tecken eller varianter. En studie behåller allt.
import-moves-only = Importera bara dragen
import-file = Eller ladda upp en fil
import-needs-script = JavaScript krävs för att importera.

## An exercise, and the analysis board

exercise-needs-script = JavaScript krävs för att flytta pjäserna.
exercise-restart = Börja om
exercise-solution = Visa mig
exercise-skip = Skippa
exercise-next-lesson = Nästa
exercise-next-puzzle = Nästa kluring
analysis-best = De bästa dragen
analysis-back = Bakåt
analysis-forward = Framåt
analysis-set-up = Ställ upp
analysis-position = En ställning
analysis-paste = Ställning eller länk
analysis-open = Öppna
analysis-rules = Ändra reglerna
analysis-import = Importera ett helt parti
analysis-add-line = Lägg till datorns variant
analysis-notes = Kommentera eller ändra draget
analysis-comment = En kommentar
analysis-promote = Gör till huvudvariant
analysis-delete = Radera härifrån
analysis-put-back = Återställ
analysis-earlier = Senaste dragen
analysis-key-step = Längs varianten
analysis-key-variation = Till ett annat drag på samma ställe
analysis-key-mark = Nästa tecken
study = Studie
studies = Dina studier
studies-note = Spara dina drag och kommentarer från analysbrädet och dela dem med en länk.
study-title = Titel
study-save = Spara som studie
study-save-changes = Spara ändringar
study-save-copy = Spara kopia
study-drop-changes = Släng det osparade
study-save-note = Alla som har länken kan läsa och kopiera den. Bara du kan ändra den.
study-share = Dela studien
study-delete = Radera studien
study-delete-note = Den försvinner för gott, och länken slutar fungera.
study-report = Anmäl studien
study-report-note = Om texten är kränkande. Den som har gjort studien får inte veta något.
share-position = Dela ställningen
share-position-message = Titta på den här ställningen i kinaschack
analysis-bad-link = Länken är trasig
analysis-first = { $who } börjar
analysis-lift = Dra en pjäs, eller tryck på den och sedan på ett hål.
analysis-put = Tryck nu på ett tomt hål.
analysis-reset = Återställ
analysis-level = jämnt
analysis-won = { $who } har vunnit
analysis-filled = Målet är fyllt.
analysis-thinking = Tänker…
analysis-ahead = { $moves } före
analysis-behind = { $moves } efter
try-again = Försök igen
exercise-your-move = Ditt drag
exercise-move-of = Drag { $number } av { $moves }
exercise-shown = Så här
exercise-solved = Bra gjort!
exercise-failed = Inte riktigt
exercise-short-of-fill = Någon pjäs är inte i mål än.
exercise-short-of-ring = Ingen pjäs har nått ringen.
exercise-short-of-gain = Det gav { $gained } av { $steps } steg.
exercise-no-gain = Du kom inte närmare, och det behövs { $steps } steg.
exercise-short-of-rings = Någon ring är fortfarande tom.
exercise-copied = Det är svaret som du fick se, så det räknas inte förrän i morgon.
ask-solution = Visa svaret?
ask-solution-rating = Det räknas som en miss och sänker din rating i kluringar från { $rating } till { $lowered }.
ask-solution-daily = Då kan dagens kluring inte längre räknas in i din svit.
ask-solution-no = Tänk mer
ask-solution-yes = Visa det
ask-restart-yes = Börja om
exercise-moves = { $moves }.
ask-restart = Börja om?
ask-restart-note = Dragen du har gjort försvinner.
exercise-short-of-block = Blå kan fortfarande komma { $steps } steg.
puzzle-rating = Din rating i kluringar är { $rating }.
puzzle-rating-changed = Din rating i kluringar är { $rating } ({ SIGNED($change) }).
solitaire-so-far = { $moves } drag hittills
solitaire-across = I mål på { $moves } drag!
solitaire-too-long = Slut på drag
solitaire-own-best = Ditt rekord är { $best }.
solitaire-fewest = Minsta möjliga är { $fewest } drag.

## While a game is played

colours-turn = { $who } står på tur
your-turn-with = Din tur: { colour }
thinking = { $who } tänker…
looking-back = Tillbakablick
looking-back-at = Drag { $number } av { $moves }.
game-rated = Rankat.
watching = { $watching } tittar
link-offline = Offline
link-lost = Anslutningen bröts. Ansluter igen…
link-blocked = Uppgraderingen till WebSocket kommer inte fram. En proxy måste skicka vidare huvudena Upgrade och Connection.
offline-action = Du är offline. Försök igen när anslutningen är tillbaka.
move-unsent-offline = Du är offline, så draget gjordes inte. Gör om det när anslutningen är tillbaka.
move-unsent = Ditt drag kom inte fram till servern. Gör om det.
offline-waiting = Du är offline. Ditt drag är sparat, och partiet fortsätter när anslutningen är tillbaka.
offline-counts-later = Det här räknas när anslutningen är tillbaka.
offline-not-saved = Det finns inte plats att spara det på den här enheten. Frigör lite utrymme och försök igen.
offline-solution = Det räknas som en miss.
offline-banner = Du är offline. Partier som du startar nu är orankade.
offline-needs = Du behöver en anslutning för att titta, spela på distans och använda klockor, granskningar och din historik. Du kan fortfarande spela mot datorn.
offline-no-weights = Datormotståndaren för de här husreglerna finns inte på enheten än. Spela med dem en gång när du är online.
offline-refused = Ett parti som du spelade offline kunde inte läggas till i din historik.
offline-discard = Radera det
install = Installera på enheten
install-by-hand = För att installera trycker du på Dela och sedan på Lägg till på hemskärmen.
computer-busy = Datorn är upptagen med andra partier. Den flyttar snart.
remark-waiting = Partiet börjar när alla platser är tagna.
remark-awaited = Väntar på { $who }. Klockorna står still tills alla är här.
remark-away = { $who } är borta.
remark-away-rated = { $who } är borta. Datorn kan inte vikariera, eftersom partiet är rankat.
nudge = Påminn
nudge-sent = Du har påmint { $who }.
nudge-received = { $who } väntar på ditt drag.
stand-in = Vikarie…
stand-in-yours = Datorn spelar åt dig.
stand-in-return = Ta över igen
notice-full = Ditt bord är fullt: partiet är igång
notice-rematch = Din returmatch har börjat
notice-round = Nästa rond har börjat
notice-placed = Partiet fortsätter utan dig
notice-hurry = Din tur, och din tid är snart slut
notices-ask = Vill du få en avisering när det är din tur?
notices-yes = Ja
notices-no = Nej
notices-when-full = Avisera
notices-on = Du får en avisering.
ok = OK
title-started = Partiet är igång
remark-watching = Du tittar på det här partiet.
remark-race = { to-move }. Alla tävlar om att nå boet mitt emot.
remark-replay = Det här är en repris.
race-level = Det står lika
race-lead = { $who } leder med { history-steps }
remark-first = Först till det prickade boet: tryck på en pjäs, sedan ett hål.
remark-first-long = Först till det prickade boet. Du får även hoppa över en pjäs långt bort.
remark-first-timed = Gör ditt första drag inom en minut.
remark-first-in-round = Gör ditt första drag inom tre minuter, annars förlorar du.
remark-placed = { $who } kom { place }. De andra spelar vidare.
remark-finished = Alla dina pjäser är i mål. Ditt lag spelar vidare.
remark-stall =
    { $turns ->
        [1] { $who } måste närma { $who_is ->
            [you] dig
           *[other] sig
        } målet nu, annars avgör antalet steg kvar.
       *[other] { $who } måste närma { $who_is ->
            [you] dig
           *[other] sig
        } målet inom { $turns } drag, annars avgör antalet steg kvar.
    }
tap-over = Partiet är slut.
tap-waiting = Partiet har inte börjat än.
tap-looking-back = Det här är en tidigare ställning. Gå till senaste draget för att spela.
tap-not-your-turn = Vänta på din tur.
typed-unclear = Skriv ett drag som två hål, till exempel c1-e7.
typed-no-hole = Det finns inget hål { $hole }.
hint-peg = Titta på din pjäs på { $hole }. Tryck på Tips igen för att se draget.
hint-coming = Letar efter ett tips…
hint-move = Prova { $path }.
seat-away = Borta
seat-partner = Partner
seat-finished = I mål
team-number = Lag { $team }
seat-waiting = Väntar…
seat-place =
    { $place ->
        [1] 1:a
        [2] 2:a
        [3] 3:e
       *[other] { $place }:e
    }
time-days = { $days }d { $hours }h
time-hours = { $hours }h { $minutes }
tool-cancel = Avbryt
tool-leave = Lämna
result-next-opponent = Möt { animal-name }
next-game = Nästa parti

## Offers, and questions before an action

offer-made =
    { $kind ->
        [draw] { $who } erbjuder remi.
        [takeback] { $who } vill ångra ett drag.
       *[rematch] { $who } vill ha en returmatch.
    }
offer-waiting =
    { $kind ->
        [draw] Väntar på svar om remi.
        [takeback] Väntar på svar om att få ångra.
       *[rematch] Väntar på svar om returmatch.
    }
offer-accept = Tacka ja
offer-decline = Tacka nej
offer-withdraw = Ta tillbaka
offer-declined = Förslaget avböjdes.
claim-gone = { $who } har varit borta i en minut.
claim-win = Begär vinst
claim-play-on = Fortsätt utan
ask-claim-note = Om du fortsätter kan spelaren inte komma tillbaka till partiet.
ask-claim-no = Vänta lite till
ask-draw = Erbjuda remi?
ask-draw-note = Om ni enas delar ni på förstaplatsen.
ask-draw-yes = Erbjud remi
ask-stand-in = Låta datorn spela åt { $who }?
ask-stand-in-note = Partiet fortsätter, och spelaren kan ta tillbaka sin plats när som helst.
ask-stand-in-yes = Låt den spela
ask-resign = Ge upp?
ask-cancel = Stänga bordet?
ask-cancel-note = Andra har satt sig, och de förlorar sina platser.
ask-cancel-no = Fortsätt vänta
ask-cancel-yes = Stäng det
ask-help = Partiet är rankat
ask-undo-yes = Ångra draget
ask-hint-yes = Visa ett tips
price-casual =
    { $action ->
        [undo] Om du ångrar blir partiet på skoj och påverkar inte din rating. Sedan kan du ångra och få tips fritt.
       *[hint] Om du tar ett tips blir partiet på skoj och påverkar inte din rating. Sedan kan du ångra och få tips fritt.
    }
price-rated_loss =
    { $action ->
        [undo] Att ångra efter ditt tionde drag räknas som en förlust för din rating. Sedan kan du spela vidare på skoj och ångra och få tips fritt.
       *[hint] Ett tips efter ditt tionde drag räknas som en förlust för din rating. Sedan kan du spela vidare på skoj och ångra och få tips fritt.
    }
price-called_off = Partiet avbryts och räknas inte.
price-loss = { $who } förlorar i så fall partiet.
price-last_place = { $who } får i så fall den sista lediga placeringen.
ask-resign-forfeited = Partiet tar slut. Det har redan rankats som en förlust.

## For a screen reader

spoken-start = Utgångsställningen.
spoken-started = Partiet har börjat.
spoken-taken-back = Draget ångrades.
spoken-pass = { $who } hade inget drag och stod över.
spoken-step = { $who } gick från { $from } till { $to }.
spoken-jump = { $who } hoppade från { $from } till { $to }.
spoken-chain = { $who } hoppade från { $from } till { $to }, via { $holes }.
spoken-placed = { $who } kom { place }.
spoken-finished = { colour } har fyllt sitt mål.
spoken-phrase = { $who }: { $phrase }
spoken-pegs = { $who }: { $holes }.
spoken-no-pegs = { $who }: inga pjäser.
spoken-no-moves = Ingen har flyttat än.
spoken-standing = { $who }: { seat-distance }.
spoken-standing-timed = { $who }: { $time } på klockan, { seat-distance }.
spoken-low-time =
    { $seconds ->
        [one] { $seconds } sekund kvar.
       *[other] { $seconds } sekunder kvar.
    }

## A review

lead-level = Loppet är jämnt.
so-many-moves = { $moves } drag
lead = { $who } leder med { $moves } drag.
judgement =
    { $judgement ->
        [best] Bästa draget
        [good] Bra drag
        [inaccuracy] Liten miss
        [mistake] Misstag
       *[blunder] Tabbe
    }
review-running = Granskar…
review-progress = Granskningens förlopp
review-chart = Ledningen efter varje drag och i slutet.
review-accuracy = Precision
review-who-led = Vem ledde
review-start = Början
review-start-note = Bläddra bland dragen eller tryck i diagrammet.
review-there-was-better = Det fanns ett bättre drag. Kan du hitta det?
review-better = { $move } var bättre.
review-find-it = Hitta det
review-next = Nästa
review-what-happened = Det spelade draget
review-better-move = Det bättre draget
review-better-shown = Den heldragna pilen var bättre än den streckade.
review-no-habit = Ingen sorts miss hände två gånger.
review-no-key-move = { $who } gjorde ingen tydlig miss medan loppet var jämnt.
review-summary = Översikt
review-again = Granska igen
review-played = ▶ Spelat
review-best = ▶ Bättre
decision-turned =
    { $who_is ->
        [you] Partiet vände vid ditt drag { $number }.
       *[other] Det började gå dåligt för { $who } vid drag { $number }.
    }
decision-slid = { $who } halkade efter mellan drag { $first } och { $last }.
decision-came_back =
    { $who_is ->
        [you] Du låg { so-many-moves } efter, men kom ikapp och vann!
       *[other] { $who } låg { so-many-moves } efter, men kom ikapp och vann.
    }
decision-began_behind =
    { $has_won ->
        [true] { began-behind-won }
       *[false] { began-behind-lost }
    }
began-behind-won =
    { $who_is ->
        [you] Du började { so-many-moves } efter och vann ändå!
       *[other] { $who } började { so-many-moves } efter och vann ändå.
    }
began-behind-lost = { $who } började { so-many-moves } efter och förlorade.
decision-stalled = { $who } förlorade efter 20 drag utan att komma närmare målet.
decision-cut_short =
    { $ending ->
        [resigned] { cut-short-resigned }
        [timeout] { cut-short-timeout }
       *[abandoned] { cut-short-left }
    }
cut-short-resigned = { $who } gav upp bara { so-many-moves } efter, och hade fortfarande kunnat vinna.
cut-short-timeout = { $who } låg bara { so-many-moves } efter när tiden tog slut.
cut-short-left = { $who } låg bara { so-many-moves } efter, men lämnade partiet.
decision-stopped = { $who } ledde med { so-many-moves } när spelet tog slut.
decision-level = Loppet var fortfarande jämnt när spelet tog slut.
review-habit = { $who } tappade mest på { $habit }.
habit-missing_chains = att missa långa kedjor
habit-not_preparing = att inte förbereda nästa kedja
habit-spoiling_own_ladders = att förstöra bra stegar
habit-helping_rival = att lämna kedjor åt motståndaren
habit-leaving_stragglers = att låta pjäser hamna på efterkälken
habit-slow_finish = att slösa bort drag på slutet
why-missed_chain = Det fanns en lång kedja på { $steps } steg.
why-missed_rung = Det bättre draget bygger en stege för en lång kedja.
why-missed_run_up = Det bättre draget för en pjäs till foten av en stege.
why-missed_clearing = Det bättre draget öppnar vägen för en lång kedja.
why-broke_ladder = Det spelade draget förstörde en bra stege.
why-blocked_own_way = Det spelade draget kom i vägen för en lång kedja.
why-lost_chain = Det bättre draget leder till en kedja på { $steps } steg.
why-built_ladder = Det spelade draget byggde en stege åt motståndaren.
why-opened_way = Det spelade draget öppnade en väg åt motståndaren.
why-missed_block = Det spelade draget lämnade motståndarens långa kedja öppen.
why-gave_chain = Det spelade draget gav motståndaren en kedja på { $steps } steg.
why-left_straggler = Det bättre draget tar med pjäsen som hamnat efter.
why-peg_left = Det spelade draget lämnade sista pjäsen ensam, utan något att hoppa över.
why-wasted_in_target = Det spelade draget flyttade bara en pjäs inne i målet.
why-went_backwards = Det spelade draget gick bakåt.
why-lost_race = Det bättre draget vinner loppet.
why-slower_finish = Den bättre vägen får alla pjäser i mål tidigare.
why-longer_way = { why-slower_finish }
why-more_outside = Den bättre vägen får fler pjäser i mål före slutet.
why-fell_behind = Den bättre vägen ger { $best_steps } steg, den spelade bara { $steps }.
why-let_through = Det spelade draget lät motståndaren komma längre.
drill-title =
    { $habit ->
        [missing_chains] Öva på att se långa kedjor
        [not_preparing] Öva på att bygga stegar
        [spoiling_own_ladders] Öva på att behålla dina stegar
        [helping_rival] Öva på att spärra kedjor
        [leaving_stragglers] Öva på att hålla ihop pjäserna
       *[slow_finish] Öva på att gå i mål snabbt
    }
drill-tip =
    { $habit ->
        [missing_chains] Titta på varje pjäs innan du flyttar, och räkna hur långt den kan hoppa.
        [not_preparing] Ett litet steg kan vara bäst, om det ger en lång kedja nästa gång det är din tur.
        [spoiling_own_ladders] Innan en pjäs lämnar en stege, låt pjäserna bakom klättra.
        [helping_rival] Se efter vart motståndaren kan hoppa innan du flyttar.
        [leaving_stragglers] Flytta dina sista pjäser medan de har andra att hoppa över.
       *[slow_finish] Ta först in pjäserna som står utanför, och hoppa långt in i målet med dem.
    }
drill-found = Det hände i { $found } av dina { $games } senaste granskade partier.
drill-trend =
    { $trend ->
        [better] Här tappar du mest, men du blir bättre.
        [worse] Här tappar du mest, och mer än förut.
        [same] Här tappar du mest, ungefär lika mycket som förut.
       *[unknown] Här tappar du mest.
    }
drill-start = Prova fem ställningar
drill-next = Nästa: { $number } av { $positions }
hole-names = I ett namn som e7 är bokstaven raden och siffran hålets nummer i raden.
practice = Dina egna misstag
practice-left =
    { $left ->
        [one] { $left } ställning från dina partier väntar på ett bättre drag.
       *[other] { $left } ställningar från dina partier väntar på ett bättre drag.
    }
practice-none = Granska ett av dina partier, så kommer misstagen tillbaka här som kluringar.
practice-mended = Den här kommer inte tillbaka.
practice-back =
    { $days ->
        [0] Den här kommer tillbaka.
        [1] Den här kommer tillbaka i morgon.
       *[other] Den här kommer tillbaka om { $days } dagar.
    }
practice-next = Nästa misstag
retry-find = Hitta ett bättre drag
retry-original = Den streckade pilen visar vad som spelades i drag { $number }.
retry-played = I partiet spelades { $move }.
retry-judging = Få se nu…
retry-best = Det är bästa draget!
retry-good = Det är ett bra drag
retry-poor = Inte det draget
retry-again = Det finns ett bättre.

## Refusals about a club

refusal-no_such_club = Klubben finns inte. Den kan ha raderats.
refusal-no_such_member = Den personen är inte med i klubben.
refusal-no_such_projector = Länken fungerar inte längre. Be klubbens arrangör om den nya.
refusal-not_in_club = Bara medlemmar kan se klubben. Om du är medlem, be arrangören om en returkod.
refusal-not_organiser = Det kan bara klubbens arrangörer göra.
refusal-wrong_code = Ingen klubb har den koden. Kontrollera den eller be om en ny.
refusal-already_member = Du har redan en annan plats i klubben.
refusal-name_in_club = Någon i klubben heter redan så. Lägg till en bokstav ur ditt efternamn. Om det är du, be arrangören om en returkod.
refusal-last_organiser = En klubb behöver en arrangör. Lägg till en annan först.
refusal-club_name_length = Ett klubbnamn har 1 till { $characters } tecken.
refusal-club_full = Klubben är full. Den kan ha högst { $members } medlemmar.
refusal-too_many_clubs = Du kan ha högst { $clubs } klubbar. Radera en först.
refusal-too_many_codes = Det har blivit för många felaktiga koder. { try-again-in }
refusal-no_such_tournament = Turneringen finns inte. Den kan ha ställts in.
refusal-too_many_tournaments = En klubb kan ha högst { $tournaments } turneringar igång. Avsluta en först.
refusal-round_count = En turnering har 1 till { $rounds } ronder.
refusal-too_many_to_play_all = Alla kan möta alla bara i en klubb med högst { $members } medlemmar. Välj Schweizer.
refusal-tournament_over = Turneringen är slut.
refusal-round_unfinished = Några partier i ronden pågår fortfarande. Vänta på dem eller avgör dem.
refusal-wrong_round = Nästa rond är nummer { $number }.
refusal-too_few_entrants = En rond behöver två spelare som inte står över.
refusal-no_round_left = Det går inte att ge alla en ny motståndare. Avsluta turneringen eller ändra vilka som står över.

## A club

clubs = Klubbar och turneringar
club-yours = Din klubb
club-join = Gå med i en klubb
club-enter = Gå med
club-join-as-organiser = Du sköter den här klubben och kommer också att spela i den. Om det gäller någon annan, <a href="{ $link }">lägg till personen på den här enheten</a> först.
club-code = Koden som du har fått
club-start = Starta en klubb
club-start-note = Ett privat rum med turneringar för en klass, en familj eller vänner. Ingen behöver ett konto.
club-name = Klubbens namn
club-make = Skapa klubben
club-first-name = Ditt förnamn
club-first-name-note = Namnet syns bara i den här klubben och dess partier.
club-carry-on = Fortsätt som { $name }
club-someone-else = Någon annan?
club-you-are = Du är { $name }
club-back = Till klubben
club-invite = Bjud in fler
club-invite-message = Gå med i { $club } och spela kinaschack.
club-type-at = Gå till <b>{ $address }</b> och skriv
club-as-guest = Du kan bara sköta klubben i den här webbläsaren. <a href="{ $link }">Skapa ett konto</a> så att du inte förlorar den.
club-members = Medlemmar ({ $members })
club-nobody = Ingen har gått med än.
club-play-too = Jag vill också spela
club-organiser = Arrangör
club-table = Terminens tabell
club-points = Poäng
club-byes = Frironder
club-csv = Ladda ner som CSV
club-settings = Hantera klubben
club-view-link = En länk för föräldrar
club-view-link-note = Den visar storbilden, med förnamn och partier. Den visar inte koden, så ingen kan gå med via länken.
club-new-invite = Byt inbjudan
club-new-invite-note = Den gamla koden och länken slutar fungera. Medlemmarna är kvar.
club-new-view-link = Byt länk för föräldrar
club-new-view-link-note = Den gamla länken slutar fungera.
club-run-alone = Bli ensam arrangör
club-run-alone-note = Arrangörer nu: { $organisers }. De andra kommer inte längre att sköta klubben.
club-new-term = Börja en ny termin
club-new-term-note = Tabellen börjar om från noll, så ladda ner den först. Tidigare turneringar finns kvar.
club-delete = Radera klubben
club-delete-note = Medlemslistan, turneringarna och tabellen försvinner för gott. Spelarna behåller sina egna partier.
member-name = Namn
member-lost = Borttappad eller ny surfplatta?
member-way-back = Visa en returkod
member-way-back-note = Koden fungerar en gång, inom ett dygn. Den ger tillbaka den här platsen i klubben, inget annat.
member-add-organiser = Gör till arrangör
member-remove-organiser = Ta bort som arrangör
member-leave = Lämna klubben
member-remove = Ta bort från klubben
member-remove-note = Ett pågående parti i en rond räknas som förlorat. Tidigare resultat finns kvar.

## A tournament

tournaments = Turneringar
tournament-none = Ingen turnering än
tournament-new = Ny turnering
tournament-kind = Vem möter vem
tournament-format =
    { $format ->
        [swiss] Schweizer
       *[all_play_all] Alla möter alla
    }
tournament-kind-note = I Schweizer spelar alla några ronder mot spelare med ungefär lika många poäng. Det passar en klass.
tournament-swiss-rounds = Ronder i Schweizer
tournament-enough-rounds = Nog för att utse en vinnare
tournament-automatic = Starta ronder automatiskt
tournament-automatic-note = Du startar bara den första.
tournament-manual = Starta varje rond själv
tournament-rated-note = Partierna påverkar spelarnas rating.
tournament-make = Skapa turneringen
tournament-waiting = Klart för rond 1
tournament-going = Pågår
tournament-over = Turneringen är slut
tournament-more = Mer
tournament-end = Avsluta turneringen
tournament-rounds = Ronder
tournament-standings = Ställning
tournament-tie-break = Särskiljning
tournament-tie-break-note = En vinst eller frirond ger 1 poäng och remi ½. Särskiljningen är summan av poängen för alla du har slagit, plus halva poängen för dem du har spelat remi mot.
round-playing = Rond { $number } av { $rounds }
round-over = Rond { $number } av { $rounds } är slut
round-start = Starta rond { $number }
round-entrants = Spelare: { $players }.
round-soon = Ronden startar av sig själv om en stund.
round-end = Avsluta ronden nu
round-to-game = Till ditt parti
round-wait = När en rond börjar öppnas ditt parti av sig självt.
round-wait-days = När en rond börjar finns ditt parti på startsidan.
round-meanwhile = Spela mot ett djur
round-watch = Titta
round-bye = frirond
round-your-bye = Det finns ingen kvar för dig att möta i den här ronden, så du får poängen.
round-sit-out = Stå över
round-sits-out = Står över
round-sitting-out = Du står över de kommande ronderna.
round-back = Jag är tillbaka
round-back-in = Med igen
results-heading = Vem får poängen?
results-set = Ange resultatet
results-draw = Remi
results-neither = Ingen
results-play-on = Spela vidare
results-unplayed = Minst en av dem har inte flyttat.
results-level = Datorn tycker att det är ungefär jämnt.
results-lead = Enligt datorn leder { $name } med ungefär { so-many-moves }.
projector-open = Öppna storbilden

## The owner's pages

owner = Ägarens sida
owner-claim-note = Den här länken gör ett konto till webbplatsens ägare. Ägaren kan se hur webbplatsen mår, hantera anmälningar och ladda ner alla dess data.
owner-claim = Gör { $name } till ägare
owner-claim-account = Logga in eller skapa ett konto först
owner-health = Så mår webbplatsen
owner-database = Databas
owner-well = Allt är som det ska
owner-online = Spelare online
owner-last-backup = Senaste säkerhetskopia
owner-none-yet = Finns inte än
owner-off = Avstängt
owner-certificate = Certifikat
owner-valid-until = Giltigt till { $date }
owner-no-certificate = Servern har inget eget
owner-days = Partier per dag
owner-players = Spelare
owner-who = Namn eller spelarlänk
owner-find = Sök
owner-nobody = Ingen heter så.
owner-no-reports = Inget har anmälts.
owner-reports = Anmälningar: { $reports }
owner-report-open = Ny
owner-reporter = Vem som anmälde
owner-author = Vem som gjorde den
owner-their-page = Spelarens sida
owner-other-names = Kallas också: { $names }
owner-suspended = Avstängd
owner-suspend = Stäng av
owner-restore = Häv avstängningen
owner-close-reports = Avsluta anmälningarna
owner-reset = Ge ett nytt lösenord
owner-reset-note = Spelaren loggas ut överallt. Du får ett nytt lösenord och en återställningskod att lämna vidare.
owner-remove-note = Spelaren förlorar sina pågående partier. Motståndarna behåller partierna, utan namnet. Allt annat som hör till spelaren raderas.
owner-site = Den här webbplatsen
owner-site-name = Webbplatsens namn
owner-contact = Hur man når dig (visas längst ner på varje sida)
owner-by-invitation = Bara för inbjudna
owner-by-invitation-note = Den som är ny behöver webbplatsens länk, en spelares inbjudan till ett bord eller en klubbs kod.
owner-backup = Ladda ner en säkerhetskopia
owner-backup-note = Den innehåller allt som webbplatsen sparar, så förvara den säkert.
refusal-not_owner = Bara webbplatsens ägare kan öppna den här sidan. Om det är du, logga in först.
refusal-no_such_owner_link = Länken är redan använd eller hör inte till den här webbplatsen. Kommandot ”sternhalma owner” skriver ut en ny.
refusal-owner_protected = Så kan man bara göra med en ägare från kommandoraden.
refusal-invitation_only = Webbplatsen är bara för inbjudna. Logga in om du redan spelar här. Be annars någon som gör det om en länk.
refusal-text_too_long = Det är för långt. Det får vara högst { $characters } tecken.
refusal-backup_failed = Det gick inte att göra en säkerhetskopia: { $detail }
