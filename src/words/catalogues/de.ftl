### German. This translation is model-made and has not yet been checked by native speakers.

# Glossary
#   Chinese Checkers: Sternhalma (also the site's name)    one game of it: Partie    the reader: du
#   peg: Figur    hole: Feld    board: Brett    position: Stellung
#   move: Zug    step: Schritt    jump: Sprung    long jump: Weitsprung    chain: Kette    ladder: Leiter
#   camp: Haus    home: Starthaus    target: Ziel    side camp: Seitenhaus
#   table: Tisch    seat: Platz (Platz 2)    place in a result: Platzierung (2. Platz)
#   level: Stufe    rating: Wertung    rated: gewertet    casual: locker    draw: Remis
#   record: Protokoll    review: Analyse    analysis board: Analysebrett
#   undo: Rücknahme, zurücknehmen (the button: Zurück)    hint: Tipp    puzzle: Rätsel    notice: Mitteilung
#   applause: Applaus    face: Gesicht    history: Verlauf    starred: mit Stern
#   study: Studie    variation: Variante    main line: Hauptvariante    mark (! or ?): Zeichen    habit: Gewohnheit
#   club: Club    organiser: Clubleitung    member: Mitglied    round: Runde    bye: Freilos    standings: Stand
#   projector: Beamer-Ansicht    term: Saison    sit out: aussetzen    way back in: Rückkehrcode
#   owner: Betreiber    backup: Sicherung    report: Meldung    suspend: sperren

# This language's name in itself.
language-name = Deutsch
# Adds one more name or short phrase to a list of them.
list = { $list }, { $item }
# Puts one whole sentence after another.
sentences = { $first } { $next }

## The computer's animals

animal-name =
    { $animal ->
        [ladybird] Marienkäfer
        [snail] Schnecke
        [duckling] Entchen
        [frog] Frosch
        [rabbit] Hase
        [fox] Fuchs
        [gazelle] Gazelle
        [kangaroo] Känguru
        [wolf] Wolf
        [cheetah] Gepard
        [eagle] Adler
        [lion] Löwe
        [dragon] Drache
       *[chameleon] Chamäleon
    }
animal-accusative =
    { $animal ->
        [ladybird] den Marienkäfer
        [snail] die Schnecke
        [duckling] das Entchen
        [frog] den Frosch
        [rabbit] den Hasen
        [fox] den Fuchs
        [gazelle] die Gazelle
        [kangaroo] das Känguru
        [wolf] den Wolf
        [cheetah] den Geparden
        [eagle] den Adler
        [lion] den Löwen
        [dragon] den Drachen
       *[chameleon] das Chamäleon
    }
# The ending that makes a colour agree with the animal: Roter Fuchs, Rote Schnecke, Rotes Känguru.
animal-ending =
    { $animal ->
        [snail] e
        [gazelle] e
        [duckling] es
        [kangaroo] es
        [chameleon] es
       *[other] er
    }
the-animal =
    { $animal ->
        [snail] die
        [gazelle] die
        [duckling] das
        [kangaroo] das
        [chameleon] das
       *[other] der
    } { animal-name }
animal-description =
    { $animal ->
        [ladybird] Lässt sich Zeit und übersieht vieles. Für die Allerkleinsten.
        [snail] Meist Schritte und einzelne Sprünge. Genau richtig für die erste Partie.
        [duckling] Entdeckt Doppelsprünge, übersieht aber die meisten längeren Ketten.
        [frog] Springt gern weit, plant aber nicht voraus.
        [rabbit] Baut Leitern und lässt oft eine für dich stehen.
        [fox] Hält seine Figuren zusammen und leiht sich deine Leitern.
        [gazelle] Flink und sorgfältig. Verschenkt kaum einen Zug.
        [kangaroo] Übersieht fast nichts und lässt dir selten eine Leiter.
        [wolf] Sieht jede Kette und hat deine Antwort im Blick.
        [cheetah] Denkt ein paar Züge voraus und schlägt bei Fehlern sofort zu.
        [eagle] Sieht deine Leiter kommen und verbaut sie dir.
        [lion] Plant weit voraus. Nur der Drache ist stärker.
        [dragon] Volle Stärke. Hier wird dir nichts geschenkt.
       *[chameleon] Wird so stark wie du, damit jede Partie knapp bleibt.
    }
animal-explained = <strong>{ animal-name }.</strong> { animal-description }
animal-rated = { animal-name } ({ $rating })
opponent = Gegner

## Every page

site-description = Spiele Sternhalma gegen den Computer oder mit Freunden. Kostenlos und ohne Anmeldung.
site-preview = Sternhalma online spielen
site-outdated = Dieser Browser ist zu alt, um hier zu spielen. Aktualisiere ihn oder nimm Safari bzw. iOS 15.4, Chrome 105, Firefox 115 oder etwas Neueres.
site-skip = Zum Inhalt springen
site-menu = Hauptmenü
site-contact = Kontakt: { $contact }
menu-play = Spielen
menu-learn = Lernen
menu-watch = Live
menu-history = Verlauf
menu-turns = Partien, die auf dich warten:
sign-in = Anmelden
settings = Einstellungen
site-installed = Sternhalma gegen den Computer oder mit Freunden
close = Schließen
your-turn = Du bist dran
rule-set = Seitenhäuser
rule-set-classic = Klassisch
rule-set-open = Offen
rule-set-note = Bei offenen Regeln darf eine Figur auch in den Seitenhäusern halten.
house-rules = Hausregeln: Weitsprünge …
house-rules-none = Zurück zum Standardspiel
house-rules-in-brief =
    { $more ->
        [0] { $first }
       *[other] { $first } +{ $more }
    }
house-rule =
    { $rule ->
        [jumps] Weitsprünge
        [pegs] 15 Figuren
        [locked] Festes Ziel
       *[teams] Teams
    }
house-rule-note =
    { $rule ->
        [jumps] Überspringe eine beliebig weit entfernte Figur und lande ebenso weit dahinter.
        [pegs] Eine Reihe mehr muss hinüber. Für zwei oder drei Farben auf dem Brett.
        [locked] Eine Figur, die ihr Ziel erreicht hat, darf es nicht mehr verlassen.
       *[teams] Ein Team gewinnt, wenn alle seine Farben drüben sind. Nicht gewertet.
    }
teams =
    { $teams ->
        [2] Zwei Teams
       *[3] Drei Teams
    }
teams-none = Keine Teams
colours-each =
    { $colours ->
        [2] Je zwei Farben
       *[3] Je drei Farben
    }
colours-each-note = Du ziehst jede deiner Farben, wenn sie dran ist, und musst alle hinüberbringen. Wird mit Uhr gespielt, hat jede ihre eigene. Nicht gewertet.
play-a-game = Eine Partie spielen
your-games = Deine Partien
server-unreachable = Der Server ist nicht erreichbar. Versuch es gleich noch einmal.
error-missing = Hier ist nichts
error-too-fast = Nicht so schnell
error-unavailable = Gleich wieder da
error-other = Das hat nicht geklappt
offline-title = Keine Verbindung
offline-note = Die Website ist gerade nicht erreichbar. Deine Partien sind sicher, und es geht hier von selbst weiter, sobald die Verbindung wieder steht.

## Settings

settings-language = Sprache
language-note = Die Übersetzungen stammen von einem KI-Modell und sind noch nicht muttersprachlich geprüft.
settings-colours = Farben
settings-colours-system = Automatisch
settings-colours-light = Hell
settings-colours-dark = Dunkel
settings-board =
    { $board ->
       *[maple] Ahorn
        [jade] Jade
        [lacquer] Lack
        [midnight] Nacht
        [contrast] Kontrast
    }
settings-marks = Zughilfe
settings-marks-note = Zeigt, wohin die gewählte Figur ziehen kann.
settings-star = Ganzer Stern
settings-star-note = Zeigt auf dem Handy auch die Häuser, die nicht im Spiel sind.
settings-speed = Animation
settings-speed-slow = Langsam
settings-speed-normal = Normal
settings-speed-fast = Flott
settings-speed-none = Aus
settings-chains = Wenn du weiterspringen kannst
settings-chains-pause = Mit Uhr: Pause
settings-chains-wait = Warten
settings-chains-stop = Dort halten
settings-rotation = Brett drehen
settings-offline = Offline spielen
settings-offline-note = Speichert den Computergegner, Lektionen und Rätsel auf diesem Gerät. Der Download ist etwa 2 MB groß.
settings-sound = Ton
settings-sound-note = Leises Klicken beim Ziehen und eine Melodie beim Sieg.
settings-applause = Applaus
settings-applause-note = Zeigen, wenn jemand beim Zuschauen klatscht.
settings-confirm = Jeden Zug bestätigen
settings-confirm-note = Ein Zug gilt erst, wenn du auf „Fertig“ drückst.
settings-coordinates = Koordinaten
settings-coordinates-note = Zeigt den Namen jedes Feldes, etwa e7.
settings-notices = Mitteilungen
settings-notices-note = Wenn du in einer langsamen Partie dran bist und wenn dein Tisch voll ist.
notices-need-https = Mitteilungen funktionieren nur, wenn diese Website über HTTPS läuft.
notices-need-install = Tippe für Mitteilungen auf „Teilen“, dann auf „Zum Home-Bildschirm“, und öffne die Website von dort. Ist dein iOS älter als 17.2, erstelle zuerst ein Konto und melde dich dann dort an, sonst bleiben deine Partien in Safari zurück.
notices-need-browser = Dieser Browser kann keine Mitteilungen zeigen. Chrome, Firefox und Safari können es, außer in privaten Fenstern.
notices-need-leave = Mitteilungen sind für diese Website blockiert. Erlaube sie in den Einstellungen deines Browsers.
notices-failed = Mitteilungen ließen sich nicht einschalten. Versuch es später noch einmal.

## The home page

home-title = Sternhalma spielen
home-heading = Sternhalma
home-lede = Hüpf mit deinen zehn Figuren über den Stern, bevor der Computer es schafft.
home-picture = Ein sternförmiges Brett mit zehn roten Figuren unten und zehn blauen oben
home-play = Spielen
home-play-animal = Gegen { animal-accusative } spielen
# Under the opponent's face, on the small button that opens the choices.
home-change = Ändern
home-choose = Wähle deinen Gegner
home-tag-computers = Mehrere Computer
home-continue = Weiterspielen
home-other-games =
    { $games ->
        [one] Und { $games } weitere Partie
       *[other] Und { $games } weitere Partien
    }
home-options = Deine Farbe und weitere Optionen
home-stakes = Ob die Partie zählt
home-casual = Locker: mit Rücknahme
home-computers = Wie viele Computer
home-head-start = Vorsprung
home-head-start-none = Ohne
home-head-start-small = Klein
home-head-start-big = Groß
home-head-start-note = Deine Figuren starten zwei oder vier Reihen weiter vorn, bei mehreren Farben nur in einer. Die Partie wird nicht gewertet.
ladder-choice =
    { $standing ->
        [beaten] { animal-name }, besiegt
        [next] { animal-name }, als Nächstes
       *[open] { animal-name }
    }
ladder-next = Jetzt
ladder-rating = Wertung { $rating }.
ladder-long-rating = Wertung { $rating } mit Weitsprüngen.
home-first = Wer beginnt
me = Ich
computer = Computer
home-first-either = Zufall
rated = Gewertet
seen-by = Wer die Partie sieht
seen-by-link = Nur wer den Link hat
seen-by-everyone = Alle
seen-by-lobby = Alle, und alle dürfen mitspielen
home-friends = Mit Freunden spielen
people = Deine Leute
people-again = Noch mal spielen mit
people-invite = Einladen
people-play-with = Mit { $names } spielen
# Under the faces of several people who tend to play together. It has to be very short.
people-group = Die Gruppe
who = Wer spielt?
who-link = Auf diesem Gerät spielt noch jemand
who-add = Person hinzufügen
who-change = Meinen Namen oder mein Gesicht ändern
who-change-face = Mein Gesicht ändern
who-face = Gesicht
who-face-number = Gesicht { $number }
who-forget = { $who } auf diesem Gerät vergessen
new-name = Neue Person oder neuer Name?
new-name-player = Neue Person
new-name-player-note = { $name } fängt neu an, und { $who } behält die bisherigen Partien.
new-name-game-stays = Eine neue Person fängt neu an, ohne diese Partie.
new-name-switch = Zu { $name } wechseln
new-name-same = Neuer Name
new-name-same-note = { $who } heißt ab jetzt { $name }.
home-learn = Spielen lernen
home-unfinished = Weiterspielen
home-more-games = { $games } weitere
home-pairing = Gegner finden
home-pairing-note = Wähle eine Bedenkzeit und spiele gegen jemanden, der sie auch wählt.
home-lobby = Offene Tische
lobby-join = Mitspielen
lobby-join-table = Mitspielen: { $names }

## Setting a table, and its invitation

table-title = Tisch einrichten
table-seats = Wer spielt
table-seat = Platz { $number }
table-starts = beginnt
table-this-screen = An diesem Gerät
table-invite = Per Einladung
table-computer = Der Computer
table-sixth = Der Stern hat sechs Zacken. Spielt ihr zu fünft, übernimmt ein Computer die sechste.
table-clock = Uhr
table-no-clock = Ohne Uhr
table-rated-note = Außer in Teams, an einem gemeinsamen Gerät oder wenn mehrere Personen mit Computern spielen.
table-open = Tisch eröffnen
look-title = Name und Farbe
look-change = Name und Farbe ändern: { $who }
look-nickname = Spitzname
look-optional = wenn du magst
look-colour = Deine Figuren
look-save = Speichern
table-shared-note = An einem gemeinsamen Gerät können alle in der Partie auf ihre Karte tippen, um Name und Farbe zu wählen.
local-address = Links zu dieser Adresse funktionieren nur auf diesem Computer. Starte den Server für andere in deinem Netzwerk mit <code>--listen&nbsp;0.0.0.0:8080</code>.
invitation-title = { $host } lädt dich ein
invitation-heading = <bdi>{ $host }</bdi> lädt dich ein
invitation-preview = { $host } lädt dich zu Sternhalma ein
invitation-lede = Gespielt wird Sternhalma. Du musst dich nirgends anmelden.
invitation-seated = Am Tisch: <bdi>{ $names }</bdi>
take-a-seat = Platz nehmen
invitation-watch = Nur zuschauen
how-to-play = So wird gespielt
again-with-them = Wieder zusammen spielen
again-asks = { $host } möchte noch einmal spielen
again-company = Mit { $names }
again-not-now = Jetzt nicht
again-sent = Einladung gesendet
again-none = Gerade nicht
again-invited = { $who } findet sie auf der Startseite.
again-declined = { $who } kann gerade nicht spielen.

## Watching, and the leaderboard

watch-empty = Gerade gibt es keine Partie zum Zuschauen
watch-empty-note = Partien sind privat, bis sie geteilt werden. Soll deine hier erscheinen, stelle beim Start „Wer die Partie sieht“ auf „Alle“.
watch-heading = Laufende Partien
watch-fill = Vollbild
watch-more = Weitere Partien
leaderboard = Rangliste
leaderboard-who = Alle mit einem <a href="{ $link }">Konto</a>, etwa einem Dutzend gewerteter Partien und einer davon in den letzten 30 Tagen.
leaderboard-empty = Noch niemand. Etwa ein Dutzend gewertete Partien gegen ebenbürtige Gegner, und du stehst hier.
leaderboard-player = Name
games = Partien
rating = Wertung
leaderboard-relative = Diese Wertungen lassen sich mit denen der Computertiere vergleichen, nicht mit denen von Menschen.

## A player's page

history-empty = Noch keine Partien
history-empty-note = Jede deiner Partien erscheint hier, mit deiner Wertung und zum Nachspielen. Hast du auf einem anderen Gerät gespielt, melde dich an, um auch diese Partien zu sehen.
history-all = Alle Partien
history-only-starred = Mit Stern
history-only-imported = Importiert
history-today = Heute
history-yesterday = Gestern
# Someone whom the reader has played. If $who_is is `computer`, $animal says which.
history-rival =
    { $who_is ->
        [computer] { animal-accusative }
       *[other] { $who }
    }
history-steps =
    { $steps ->
        [one] { $steps } Schritt
       *[other] { $steps } Schritten
    }
history-duel =
    { $how ->
        [won_by] Du hast { history-rival } mit { history-steps } Vorsprung besiegt
        [won] Du hast { history-rival } besiegt
        [lost_by] Du hast gegen { history-rival } mit { history-steps } Rückstand verloren
        [lost] Du hast gegen { history-rival } verloren
        [resigned] Du hast gegen { history-rival } aufgegeben
        [timeout] Gegen { history-rival } ist deine Zeit abgelaufen
        [drew] Du hast gegen { history-rival } remis gespielt
        [called_off] Deine Partie gegen { history-rival } wurde abgebrochen
       *[playing] Du spielst gegen { history-rival }
    }
history-placed = { place } für dich gegen { $names }
history-party-called-off = Deine Partie mit { $names } wurde abgebrochen
history-party-playing = Du spielst gegen { $names }
history-waiting = Du wartest auf Mitspielende
history-closed = Dein Tisch wurde geschlossen, bevor er voll war
history-imported = Du hast { $versus } importiert
# A game of other people's, such as "Ada vs Frog: Frog wins".
history-told = { $versus }: { $state }
history-accuracy = { percent } Genauigkeit
# The label of the button that marks a game with a star.
history-star = Stern: { $game }
# The games that each has won, such as "You 3, Ada 2".
score =
    { $draws ->
        [0] { $own } { $wins }, { $rival } { $losses }
       *[other] { $own } { $wins }, { $rival } { $losses }, Remis { $draws }
    }
rating-trend =
    { $games ->
        [one] { SIGNED($change) } in { $games } Partie
       *[other] { SIGNED($change) } in { $games } Partien
    }
rating-unsettled = In deinen ersten Partien ändert sie sich stark.
people-remove = Von meiner Liste nehmen
player-guest = Gast
player-keep-games = Diese Partien gehören zu diesem Browser. <a href="{ $link }">Wähle einen Namen und ein Passwort</a>, um sie auf jedem Gerät zu haben.
player-like = Etwa so stark wie { the-animal }
player-follow = Partien verfolgen
player-measures = Melden oder blockieren
player-report = Diesen Namen melden
player-report-note = Wenn der Name beleidigend ist oder sich jemand damit als eine andere Person ausgibt. Wer gemeldet wird, erfährt nichts davon.
player-reported = Danke. Deine Meldung ist an die Verantwortlichen dieser Website gegangen.
player-block = Blockieren
player-unblock = Freigeben
player-block-note = Eine blockierte Person wird dir nicht zugelost. Sie kann nicht an deine öffentlichen Tische kommen, dich nicht einladen oder anstupsen und dir keine Nachrichten schicken.
player-blocked = Von dir blockiert
player-chart = Die Wertung ging von { $first } auf { $last }
player-moves = Züge bis zum Sieg
player-moves-note = Deine letzten Partien zu zweit, in denen du dein Ziel gefüllt hast. Weniger ist besser.
player-moves-chart = Die Zahl der nötigen Züge ging von { $first } auf { $last }
percent = { $number } %
player-accuracy-latest = in deiner letzten analysierten Partie
player-accuracy-note = Wie nah deine Züge in deinen analysierten Partien an die besten herankamen.
player-accuracy-chart = Die Genauigkeit ging von { $first } auf { $last }
player-puzzles = nach { $puzzles ->
        [one] { $puzzles } Rätsel
       *[other] { $puzzles } Rätseln
    }
player-bests = Deine Rekorde
player-bests-and-more = Deine Rekorde und mehr Diagramme
player-more = Mehr Zahlen
player-best =
    { $kind ->
        [beaten] Stärkster besiegter Gegner
        [moves] Schnellster Sieg
        [hops] Längste Kette
        [streak] Längste Serie
       *[run] Aktuelle Serie
    }
player-best-figure =
    { $kind ->
        [moves]
            { $value ->
                [one] { $value } Zug
               *[other] { $value } Züge
            }
        [hops]
            { $value ->
                [one] { $value } Sprung
               *[other] { $value } Sprünge
            }
       *[other]
            { $value ->
                [one] { $value } Sieg
               *[other] { $value } Siege
            }
    }
player-result = Ergebnis
player-only-won = Siege
player-only-drawn = Remis
player-only-lost = Niederlagen
player-any-opponent = Gegner
player-no-games = Noch keine Partien. <a href="{ $link }">Spiel eine</a>.
player-no-shared-games = Diese Person hat keine Partien geteilt.
player-no-match = Keine Partie passt. <a href="{ $link }">Alle anzeigen</a>.
player-newest = Neueste Partien
player-older = Ältere Partien

## The account

account-title = Konto
account-heading = Dein Konto
account-why = Du brauchst kein Konto. Mit einem hast du aber deine Partien und Wertungen auf jedem Gerät und kommst in die Rangliste.
account-name = Name
account-password = Passwort
account-password-length = mindestens 8 Zeichen
account-code-shown = Schreib dir deinen Notfallcode auf. Er wird nur jetzt angezeigt, gilt einmal und bringt dich zurück in dein Konto, wenn du dein Passwort vergisst.
account-token-shown = Kopiere dein Token jetzt, denn es wird nur einmal angezeigt.
carry-on = Weiter
account-devices = Partien und Geräte
account-games = Meine Partien und Wertungen
account-download = Alle meine Partien herunterladen
account-sign-out = Abmelden
account-sign-out-everywhere = Überall abmelden
account-current-password = Aktuelles Passwort
account-new-password = Neues Passwort
account-change-password = Passwort ändern
account-password-changed = Dein Passwort ist geändert, und deine anderen Browser sind abgemeldet.
account-guest = Sind das deine Partien?
account-guest-note = In diesem Browser hat jemand unter dem Gastnamen „{ $guest }“ gespielt. Warst du das, übernimm die Partien und Rätsel in dein Konto. Wenn nicht, sind sie wieder da, sobald du dich abmeldest.
account-guest-yes = Ja, das sind meine
account-guest-no = Nein, nicht übernehmen
account-guest-add = Partien von { $guest } in mein Konto übernehmen
account-new-code = Neuen Notfallcode erstellen
account-new-code-note = Wenn du deinen verloren hast, erstelle einen neuen. Der alte gilt dann nicht mehr.
account-tokens = API-Tokens
account-tokens-note = Mit einem Token kann ein Programm von dir in deinem Namen spielen.
account-revoke = Widerrufen
account-revoke-token = Widerrufen: { $label }
account-token-revoked = Dieses Token gilt nicht mehr.
account-token-label = Verwendung
account-add-token = Token erstellen
account-leave = Konto löschen
account-leave-note = Dein Name, deine Wertungen und deine Partien gegen den Computer werden gelöscht. Du gibst alle laufenden Partien auf. Wer mit dir gespielt hat, behält die Partien, ohne deinen Namen.
account-your-password = Dein Passwort
account-delete = Mein Konto löschen
account-deleted = Dein Konto ist gelöscht.
guest-data = Meine Partien herunterladen oder löschen
guest-delete-sure = Ich bin { $guest } und möchte alles löschen
guest-delete = Endgültig löschen
guest-deleted = Dein Name und deine Partien sind gelöscht.
account-sign-up = Neu hier
account-create = Konto erstellen
account-same-guest = Sind die Partien unter dem Namen „{ $guest }“ deine?
account-create-note = Du brauchst keine E-Mail-Adresse.
account-forgot = Passwort vergessen?
account-code = Notfallcode
account-recover = Neues Passwort festlegen
account-recover-note = Hast du den Code nicht, bitte die Verantwortlichen dieser Website, dein Passwort zurückzusetzen.

## What the site stores

privacy = Was diese Website speichert
privacy-lede = Keine E-Mail-Adresse, keine Werbung, kein Tracking. Nichts auf diesen Seiten kommt von einer anderen Website.
privacy-play = <b>Wenn du spielst:</b> deinen Namen, deinen Spitznamen und deine Farbe, deine Partien mit Zügen, Zeiten und Nachrichten, deine Wertungen, Analysen, Gewohnheiten und Rätsel, von dir importierte Partien und gespeicherte Studien sowie Einladungen, Meldungen und Blockierungen. Deine Netzwerkadresse liegt nur im Arbeitsspeicher, um Missbrauch zu begrenzen.
privacy-account = <b>Mit einem Konto:</b> außerdem dein Passwort, deinen Notfallcode und etwaige API-Tokens, in einer Form, aus der sie sich nicht wieder auslesen lassen.
privacy-club = <b>In einem Club:</b> den Vornamen, den du angegeben hast, und deine Ergebnisse. Das sehen die Mitglieder und alle, die einen Link zur Beamer-Ansicht oder zu einer deiner Partien dort bekommen.
privacy-browser = <b>In deinem Browser:</b> Cookies, die festhalten, als wer du spielst und wer hier sonst gespielt oder sich angemeldet hat, dazu deine Sprache, deine Zeitzone und die Optionen deiner letzten Partie. Deine Einstellungen bleiben auf deinem Gerät, ebenso deine letzten Züge auf dem Analysebrett, eine Kopie deiner laufenden Partien gegen den Computer und alles, was du offline gespielt hast.
privacy-notices = <b>Wenn du Mitteilungen einschaltest:</b> die Adresse und die Schlüssel, mit denen dein Browser sie empfängt. Sie laufen verschlüsselt über den Push-Dienst deines Browsers. Er sieht, wann und von welcher Website eine gesendet wird, aber nicht, was darin steht oder um welche Partie es geht.
privacy-seen = <b>Wer es sieht:</b> Eine Partie sieht nur, wer ihren Link hat, außer beim Eröffnen wurde „Alle“ gewählt oder sie kam über „Gegner finden“ zustande. Solche Partien können alle sehen, ebenso deine aktuellen Wertungen und deinen Kontonamen oder den Gastnamen, den dir diese Website gegeben hat. Einen Spitznamen sieht man in seinen Partien, und es sieht ihn, wer schon mit dir gespielt hat. Wer diese Website betreibt, kann alles sehen.
privacy-by-invitation = Diese Website ist nur für Eingeladene. Ihre Listen von Partien und Personen sieht deshalb nur, wer hier schon dabei ist.
privacy-unlisted = <b>Wer es sieht:</b> Diese Website listet weder Partien noch Personen auf. Eine Partie sieht nur, wer ihren Link hat. Wer diese Website betreibt, kann alles sehen.
privacy-leaving = <b>Wenn du gehst:</b> Mit oder ohne Konto kannst du <a href="{ $link }">alles löschen</a>. Wer mit dir gespielt hat, behält die Partien, ohne deinen Namen. Deine importierten Partien werden mit gelöscht, und eine, die niemandem gehört, verschwindet, wenn sie 400 Tage lang nicht geöffnet wurde. Gäste, die hier nichts tun, werden nach einer Woche vergessen. Wer diese Website betreibt, bewahrt möglicherweise Sicherungskopien auf.
privacy-backups = <b>Sicherungen:</b> Diese Website legt an jedem Tag, an dem sie läuft, eine Sicherung an und behält die letzten sieben. Was du löschst, bleibt darin, bis sieben neue angelegt sind, also meist sieben Tage.

## How to play

rules-lede = Es ist ein Wettlauf. Bring deine zehn Figuren über den Stern, bevor die anderen es schaffen.
rules-camps = Die sechs Zacken des Sterns sind seine <b>Häuser</b>. Deine Figuren beginnen unten in deinem <b>Starthaus</b>. Dein <b>Ziel</b> ist das Haus gegenüber, das mit Punkten umrandet ist. Man spielt zu zweit, zu dritt, zu viert oder zu sechst und zieht reihum je eine Figur. Geschlagen wird nie.
rules-moves = Die Züge
rules-step = Mach einen <b>Schritt</b> auf ein freies Nachbarfeld, egal in welche Richtung.
rules-jump = Oder mach einen <b>Sprung</b> über eine benachbarte Figur, egal wem sie gehört, auf das freie Feld direkt dahinter.
rules-chain = Springst du weiter, wird daraus eine <b>Kette</b>. Du darfst abbiegen, wie du willst, und aufhören, wann du willst.
rules-one-way = Ein Zug besteht aus einem Schritt oder aus Sprüngen, nie aus beidem. Du darfst rückwärts ziehen und sogar dein Ziel wieder verlassen. Kannst du gar nicht ziehen, setzt du aus.
rules-sets = Nach den <b>klassischen</b> Regeln darf eine Figur nur in der Mitte, in ihrem Starthaus oder in ihrem Ziel halten. Eine Kette darf wie hier durch ein Seitenhaus führen, aber nicht dort enden. Nach den <b>offenen</b> Regeln darf eine Figur überall halten.
rules-endings = Wie eine Partie endet
rules-fill = <b>Fülle dein Ziel.</b> Meist heißt das: alle zehn Figuren hinein. Stehen dort noch fremde Figuren, gelten ihre Felder als gefüllt, und deine Figuren, die keinen Platz finden, müssen nur die fünf Felder davor erreichen. Wer zu Hause bleibt, kann also niemandem den Sieg verderben.
rules-stall = <b>Oder jemand kommt nicht voran.</b> Deine <b>Entfernung</b> ist die Zahl der Schritte, die deine Figuren noch vor sich haben: am Anfang 120. Wird sie { $turns } Züge lang nicht kleiner als dein bisher bester Wert, endet deine Partie, und vorn liegt, wer es weniger weit hat. Wer nur blockiert, verliert also. Das Brett warnt dich rechtzeitig.
rules-other-endings = Ab drei Mitspielenden geht es für die anderen um die übrigen Platzierungen weiter, und die Figuren einer fertigen Farbe werden vom Brett genommen. Du kannst auch aufgeben oder die Zeit überschreiten, und zwei Personen mit je einer Farbe können sich auf ein Remis einigen. Ohne Uhr wartet ein Mensch sieben Tage auf deinen Zug, der Computer dreißig. Dann ist die Partie verloren. Bist du innerhalb deiner ersten zehn Züge gegangen, bricht der Computer sie aber nur ab.
rules-tips = Vier Tipps
rules-tip-ladders = <b>Baue Leitern.</b> Figuren mit je einem Feld Abstand bringen eine andere weit voran. Auch die Gegenseite kann sie nutzen.
rules-tip-centre = <b>Bleib auf der Mittellinie.</b> Dort stehen die Figuren, über die du springen kannst.
rules-tip-stragglers = <b>Lass keine Nachzügler zurück.</b> Eine vergessene Figur muss den ganzen Weg zu Fuß gehen.
rules-tip-last-holes = <b>Plane die letzten Felder.</b> Fülle das Ziel von hinten, damit die letzten Figuren hineinspringen können.
rules-house = Hausregeln
rules-house-lede = Viele Familien spielen anders. Diese Varianten kannst du unter „Hausregeln“ wählen, wenn du eine Partie beginnst. Sie lassen sich kombinieren.
rules-long-jumps = Bei <b>Weitsprüngen</b> darf die übersprungene Figur auf einer Linie beliebig weit entfernt stehen, und du landest genauso weit dahinter. Alle anderen Felder auf dem Weg müssen frei sein. Eine Kette darf weite und kurze Sprünge mischen. Diese Variante hat eigene Wertungen.
rules-fifteen = Mit <b>15 Figuren</b> gehört zu Starthaus und Ziel auch jeweils die Reihe davor. So spielt man zu zweit oder zu dritt.
rules-locked = Bei <b>festem Ziel</b> darf eine Figur, die dort gelandet ist, nur noch darin ziehen, selbst mitten in einer Kette.
rules-teams = Für <b>Teams</b> verteilen sich vier oder sechs Mitspielende reihum auf zwei oder drei Seiten. Es gewinnt das Team, das zuerst alle seine Ziele füllt. Gibt jemand auf oder kommt nicht voran, ist für das ganze Team Schluss.
rules-colours-each = Mit <b>je zwei oder drei Farben</b> ist eine Person ein ganzes Team. Jede Farbe zieht, wenn sie dran ist, und wird vom Brett genommen, sobald sie drüben ist.
rules-levels = Die Tiere des Computers
rules-level-style = Spielweise
rules-ratings = Diese Wertungen stammen aus Partien der Tiere gegeneinander. Die Wertung, die du dir gegen sie erspielst, lässt sich mit ihren vergleichen, nicht mit denen von Menschen. In deinen ersten Partien ändert sie sich stark.
rules-origin = Weder chinesisch noch Dame
rules-origin-story = Das Spiel stammt vom Halma ab, das George Howard Monks 1883/84 in den USA erfand und das auf einem quadratischen Brett gespielt wird. 1892 brachte der Verlag Ravensburger es auf einem Stern heraus, als <span lang="de">Sternhalma</span>. Der englische Name „Chinese Checkers“, also „chinesische Dame“, ist eine Werbeidee aus den 1930er-Jahren, als das Spiel in Amerika groß in Mode war; Milton Bradleys Patent folgte 1941.
rules-long-jumps-lesson = Weitsprünge lernen
rules-lessons = Spielend lernen
rules-picture-start = Der Anfang: Rote Figuren füllen das untere Haus, ihr Ziel ist das obere
rules-picture-step = Eine Figur macht einen Schritt auf das Nachbarfeld
rules-picture-jump = Eine Figur springt über eine blaue Figur auf das Feld dahinter
rules-picture-chain = Eine Figur macht mehrere Sprünge hintereinander
rules-picture-side-camp = Eine Kette führt durch ein Seitenhaus
rules-picture-filled = Neun rote Figuren und eine blaue füllen das obere Haus
rules-picture-ladder = Eine Figur klettert eine Leiter aus drei eigenen Figuren hinauf
rules-picture-long-jumps = Eine Figur springt über eine zwei Felder entfernte Figur und dann über eine benachbarte

## The board

board = Brett
colour =
    { $camp ->
        [0] Rot
        [1] Gelb
        [2] Grün
        [3] Blau
        [4] Violett
       *[5] Weiß
    }
hole-empty = frei
hole-in-target = in deinem Ziel
hole-ringed = mit Ring
hole-step = Schritt hierher
hole-jump = Sprung hierher
hole-through = Zwischensprung hierher
hole-chosen = gewählt
tap-hemmed-in = Diese Figur ist eingeklemmt. Nimm eine andere.
tap-no-peg = Wähle zuerst eine deiner Figuren.
tap-not-yours = Das ist nicht deine Figur.
tap-occupied = Auf { $hole } steht schon eine Figur.
tap-step-and-jump = Pro Zug ein Schritt oder Sprünge, nie beides.
tap-side-camp = Im Seitenhaus darf keine Figur halten.
tap-too-far = Zu weit: Geh aufs Nachbarfeld oder spring über eine Nachbarfigur.
tap-no-long-jump = Ein Sprung geht über genau eine Figur und endet ebenso weit dahinter.
tap-locked = Festes Ziel: Eine Figur, die drin ist, bleibt drin.
chain-go-on = Spring weiter oder halte hier mit „Fertig“.
chain-confirm = Diesen Zug machen?
chain-must-go-on = Im Seitenhaus darf keine Figur halten. Spring weiter.
chain-spoken = { $path }. Spring weiter oder drücke Enter, um hier zu halten.
chain-back = Zurück
done = Fertig
peg-steps = { $hole } kann nach { $steps } gehen.
peg-jumps = { $hole } kann nach { $jumps } springen.
peg-steps-and-jumps = { $hole } kann nach { $steps } gehen oder nach { $jumps } springen.
peg-stuck = Von { $hole } aus hast du gerade keinen Zug.
hole-peg =
    { $camp ->
        [0] rote Figur
        [1] gelbe Figur
        [2] grüne Figur
        [3] blaue Figur
        [4] violette Figur
       *[5] weiße Figur
    }
hole-own-peg = deine { hole-peg }

## Names
##
## Where an argument such as $winner names a seat, $winner_is is `you` if that seat is the reader's.

label-open = Freier Platz
label-you = Du
label-named = { $name }
label-namesake = { $name } (Gast)
label-guest = { guest-adjective } { guest-animal }
label-deleted = Gelöschtes Konto
label-colour = { colour }
label-computer = { animal-name }
label-coloured_computer = { colour }{ animal-ending } { animal-name }
label-pair = { $first } & { $second }
label-trio = { $first }, { $second } & { $third }
computer-in-full = Computer, Stufe { $level }
computer-by-rating = Computer, Wertung { $rating }
versus = { $first } vs. { $second }
# A seat with its verb, for the start of a sentence.
who-has =
    { $who_is ->
        [you] Du hast
        [pair] { $who } haben
        [trio] { $who } haben
       *[other] { $who } hat
    }
who-be =
    { $who_is ->
        [you] Du bist
        [pair] { $who } sind
        [trio] { $who } sind
       *[other] { $who } ist
    }
who-takes =
    { $who_is ->
        [you] Du belegst
        [pair] { $who } belegen
        [trio] { $who } belegen
       *[other] { $who } belegt
    }
winner-has =
    { $winner_is ->
        [you] Du hast
        [pair] { $winner } haben
        [trio] { $winner } haben
       *[other] { $winner } hat
    }
loser-has =
    { $loser_is ->
        [you] Du hast
        [pair] { $loser } haben
        [trio] { $loser } haben
       *[other] { $loser } hat
    }
staller-came =
    { $staller_is ->
        [you] Du kamst
        [pair] { $staller } kamen
        [trio] { $staller } kamen
       *[other] { $staller } kam
    }
# Every guest animal is a masculine noun, so that each adjective agrees with all of them.
guest-adjective =
    { $adjective ->
        [amber] Bunter
        [bold] Kühner
        [brave] Tapferer
        [bright] Kluger
        [brisk] Flotter
        [calm] Ruhiger
        [cheery] Heiterer
        [clever] Schlauer
        [cosy] Gemütlicher
        [curious] Neugieriger
        [daring] Mutiger
        [eager] Eifriger
        [gentle] Sanfter
        [golden] Goldener
        [happy] Froher
        [jolly] Lustiger
        [keen] Wacher
        [kind] Netter
        [lively] Munterer
        [lucky] Glücklicher
        [merry] Fröhlicher
        [mighty] Starker
        [nimble] Flinker
        [patient] Geduldiger
        [plucky] Kecker
        [quick] Schneller
        [quiet] Leiser
        [silver] Silberner
        [steady] Treuer
        [sunny] Sonniger
        [swift] Rasanter
       *[witty] Pfiffiger
    }
guest-animal =
    { $animal ->
        [badger] Dachs
        [beaver] Biber
        [bison] Bison
        [crane] Kranich
        [cricket] Hamster
        [dolphin] Delfin
        [falcon] Falke
        [finch] Fink
        [gecko] Gecko
        [hedgehog] Igel
        [heron] Reiher
        [ibex] Steinbock
        [koala] Koala
        [lark] Spatz
        [lemur] Lemur
        [llama] Tapir
        [lynx] Luchs
        [marten] Marder
        [meerkat] Waschbär
        [moose] Elch
        [newt] Storch
        [otter] Otter
        [owl] Uhu
        [panda] Panda
        [penguin] Pinguin
        [puffin] Tukan
        [robin] Zeisig
        [seal] Seehund
        [squirrel] Specht
        [tiger] Tiger
        [walrus] Wal
       *[wombat] Wombat
    }

## A game in a list

rule-set-in-full =
    { $rules ->
        [open] Offene Regeln
       *[classic] Klassische Regeln
    }
terms-casual = Locker
terms-listed = Alle können zuschauen
terms-head-start = Vorsprung
terms-forfeited = Späte Hilfe, als Niederlage gewertet
terms-unrated = Nicht gewertet
terms-open-rules = offene Regeln
terms-seats =
    { $seats ->
        [one] { $seats } Platz
       *[other] { $seats } Plätze
    }
clock-minutes =
    { $increment ->
        [0] { $minutes } Min. pro Person
       *[other] { $minutes } Min. + { $increment } s pro Zug
    }
clock-seconds =
    { $increment ->
        [0] { $seconds } s pro Person
       *[other] { $seconds } s + { $increment } s pro Zug
    }
clock-days =
    { $days ->
        [one] { $days } Tag pro Zug
       *[other] { $days } Tage pro Zug
    }
listing-one-screen = An einem Gerät
listing-new-table = Deine Einladung
listing-invitation-to = Einladung an { $names }
listing-invitation-number = Einladung { $number }
listing-made = Erstellt: <time data-at="{ $at }">{ $date }</time>
listing-game-with = Deine Partie: { $names }
listing-party = Deine Partie für { $seats }
listing-waits = Ziehe bis <time data-at="{ $at }">{ $date }</time>
listing-asked = Antworte
listing-free =
    { $seats ->
        [one] { $seats } Platz frei
       *[other] { $seats } Plätze frei
    }
move-number = Zug { $number }
# So many moves, in the dative.
moves-dative =
    { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Zügen
    }
rating-change = { SIGNED($change) }
pool-computer = Gegen den Computer
pool-people = Zu zweit
pool-party = Ab drei Personen
pool-long_computer = Weitsprünge, gegen den Computer
pool-long_people = Weitsprünge, zu zweit
pool-long_party = Weitsprünge, ab drei Personen
pool-puzzles = Rätsel

## A game's result

place =
    { $place ->
        [1] 1. Platz
        [2] 2. Platz
        [3] 3. Platz
        [4] 4. Platz
        [5] 5. Platz
       *[6] 6. Platz
    }
headline-unfinished = Nicht beendet
headline-called_off = Abgebrochen
headline-draw = Remis
headline-you_win = Gewonnen!
headline-your_team_wins = Dein Team siegt!
headline-you_came = { place } für dich
headline-won =
    { $winner_is ->
        [you] Du siegst
        [pair] { $winner } siegen
        [trio] { $winner } siegen
       *[other] { $winner } siegt
    }
ending-record_stops = Die Züge hören vor dem Ende auf.
ending-table_closed = Der Tisch wurde geschlossen, bevor er voll war.
ending-not_all_moved = Die Partie endete, bevor alle gezogen hatten.
ending-left_early = Die Partie wurde in den ersten zehn Zügen verlassen.
ending-not_together = Es waren nie alle gleichzeitig da.
ending-filled = { winner-has } das Ziel in { moves-dative } gefüllt.
ending-team_filled =
    { $moves ->
        [one] { winner-has } alle Ziele des Teams in { $moves } Runde gefüllt.
       *[other] { winner-has } alle Ziele des Teams in { $moves } Runden gefüllt.
    }
ending-filled_ahead =
    { winner-has } das Ziel in { moves-dative } gefüllt; { $loser_is ->
        [you] du hattest
        [pair] { $loser } hatten
        [trio] { $loser } hatten
       *[other] { $loser } hatte
    } noch { so-many-steps } zu gehen.
ending-stalled =
    { staller-came } dem Ziel { $turns } Züge lang nicht näher, und { $winner_is ->
        [you] du hattest
        [pair] { $winner } hatten
        [trio] { $winner } hatten
       *[other] { $winner } hatte
    } es weniger weit.
ending-stalled_level = { staller-came } dem Ziel { $turns } Züge lang nicht näher, und beide Seiten waren gleich weit.
ending-resigned = { loser-has } aufgegeben.
ending-timeout = { loser-has } die Zeit überschritten.
ending-abandoned = { loser-has } die Partie verlassen.
ending-agreed = Beide haben sich darauf geeinigt.
ending-decided = Die Clubleitung hat die Partie entschieden.
ending-no_points = Niemand bekommt einen Punkt.
rating_news-rated =
    { $provisional ->
        [true] Nach dieser Partie liegt deine Wertung bei { $rating } ({ SIGNED($change) }). In deinen ersten Partien schwankt sie stark.
       *[false] Nach dieser Partie liegt deine Wertung bei { $rating } ({ SIGNED($change) }).
    }
rating_news-placing = Nach dieser Partie liegt deine Wertung bei { $rating } ({ SIGNED($change) }). In deinen ersten Partien schwankt sie stark.
rating_news-forfeited =
    { $provisional ->
        [true] Eine Rücknahme oder ein Tipp nach deinem zehnten Zug wurde als Niederlage gewertet. Damit bist du etwa so stark wie { the-animal }.
       *[false] Eine Rücknahme oder ein Tipp nach deinem zehnten Zug wurde als Niederlage gewertet: { $rating } ({ SIGNED($change) }).
    }
figures-rated =
    { $provisional ->
        [true] Diese Partie brachte deine Wertung auf { $rating } ({ SIGNED($change) }, vorläufig).
       *[false] Diese Partie brachte deine Wertung auf { $rating } ({ SIGNED($change) }).
    }
figures-forfeited =
    { $provisional ->
        [true] Eine Rücknahme oder ein Tipp nach deinem zehnten Zug wurde als Niederlage gewertet: { $rating } ({ SIGNED($change) }, vorläufig).
       *[false] Eine Rücknahme oder ein Tipp nach deinem zehnten Zug wurde als Niederlage gewertet: { $rating } ({ SIGNED($change) }).
    }
unrated-imported = Nicht gewertet: Diese Partie wurde importiert.
unrated-offline = Nicht gewertet: Die Partie begann offline.
unrated-branch = Nicht gewertet: Die Partie war anderswo schon weitergegangen oder beendet. Darum steht hier, was du offline gespielt hast.
unrated-unconfirmed = Nicht gewertet: Der Computer auf dem Server hätte anders gezogen als der auf deinem Gerät. Das kann nach einem Update vorkommen.
unrated-position = Nicht gewertet: Die Partie begann mit einer aufgebauten Stellung.
unrated-head_start = Nicht gewertet: Die Partie begann mit einem Vorsprung.
unrated-teams = Nicht gewertet: Partien in Teams zählen nie.
unrated-shared_screen = Nicht gewertet: Mehrere spielten am selben Gerät.
unrated-mixed = Nicht gewertet: Am Tisch sitzen mehrere Personen zusammen mit Computern.
unrated-casual = Nicht gewertet: Dies ist eine lockere Partie.
unrated-helped = Nicht gewertet: Durch eine Rücknahme oder einen Tipp wurde es eine lockere Partie.
unrated-forfeited = Eine Rücknahme oder ein Tipp nach dem zehnten Zug wurde als Niederlage gewertet. Der Rest ist eine lockere Partie.
unrated-aborted = Nicht gewertet: Die Partie endete, bevor alle gezogen hatten.
unrated-left_early = Nicht gewertet: Die Partie wurde abgebrochen.
unrated-repeated = Nicht gewertet: Wiederholte schnelle Siege gegen denselben Gegner zählen nicht.
unrated-unplayed = Nicht gewertet: Die Partie wurde nicht zu Ende gespielt.

## A game's page

game-preview-live = Sternhalma. Schau live bei der Partie zu.
game-preview-over = Sternhalma. { $headline }. { $detail }
game-waiting = Warten auf andere
to-move = { who-be } dran
seat-distance =
    { $distance ->
        [one] noch { $distance } Schritt
       *[other] noch { $distance } Schritte
    }
seat-steps = noch { $distance }
pass = setzt aus
game-players = Am Tisch
play-again = Noch einmal
tool-review = Analyse
tool-undo = Zurück
tool-hint = Tipp
tool-draw = Remis
tool-say = Sagen
tool-applaud = Applaus
applause = Applaus!
tool-share = Teilen
tool-resign = Aufgeben
replay = Nachspielen
replay-first = Anfang
replay-previous = Voriger Zug
replay-next = Nächster Zug
replay-last = Letzter Zug
replay-play = Partie abspielen
replay-speed = Tempo
game-moves = Züge
game-no-moves = Hier erscheinen die Züge.
game-turning-points = Schlüsselzüge
game-type = Zug eingeben
game-type-example = Zug eingeben, z. B. c1-e7
keys = Tasten
game-download = Partie herunterladen
game-analyse = Analysebrett
game-needs-script = Zum Spielen und für die Live-Ansicht brauchst du JavaScript. Lade die Seite neu, um neue Züge zu sehen.
follow = Folgen: { $who }
follow-stop = Nicht mehr folgen
follow-note = Du folgst: { $who }. Die nächste Partie öffnet sich hier.
announcements = Ansagen
result-close = Ergebnis schließen
result-heading = Die Partie ist zu Ende
rematch = Revanche
result-review = Partie analysieren
waiting-public = Mitspielende gesucht
waiting-private = Lade Freunde ein
waiting-qr = Die Einladung als QR-Code
waiting-link = Einladungslink
waiting-message = Spiel Sternhalma mit mir
waiting-invite = Einladen
waiting-fill-public = Noch ist niemand gekommen. Warte oder spiele gegen den Computer:
waiting-fill-private = Oder lass den Computer Platz nehmen:
waiting-fill = Dazu
waiting-sit = Weitere Person an diesem Gerät
waiting-vacate = Vom Tisch entfernen: { $who }
waiting-not-full = Dieser Tisch ist noch nicht voll
waiting-not-invited = Sobald die Partie beginnt, siehst du sie hier. Willst du mitspielen, frag die Person, die den Tisch eröffnet hat, nach der Einladung.
play-on = Ab hier weiterspielen
question-no = Weiterspielen
share-invitation = Link zu einem Platz
share-invitation-note = Wer diesen Link öffnet, kann Platz nehmen.
share-game = Diese Partie teilen
share-game-note = Wer den Link hat, kann zuschauen und die Partie später nachspielen.
share-from =
    { $number ->
        [0] Von Anfang an
       *[other] Ab Zug { $number }
    }
# These five stand side by side on a phone, with "Moves", so they have to be short.
share-way-link = Link
share-way-picture = Bild
share-way-gif = GIF
share-way-frame = Einbetten
share-download = Herunterladen
share-frame-note = Füge das in ein Blog oder Forum ein. Wer dort liest, kann zuschauen und die Partie nachspielen.
share-qr = Der Link als QR-Code
share-game-link = Link zum Zuschauen
share-game-message = Schau dir diese Partie Sternhalma an
share-copy = Link kopieren
share-copy-text = Kopieren
share-copied = Kopiert
share-copied-spoken = Der Link ist kopiert.
share-selected = Markiert
share-selected-spoken = Der Link ist markiert. Kopiere ihn mit der Tastatur.
keys-note = Die Buchstaben wirken, solange das Brett den Fokus hat. In der Zugeingabe tippst du den Buchstaben und drückst Enter.
key-arrows = Pfeile
key-enter = Enter
key-escape = Escape
keys-arrows = Auf dem Brett von Feld zu Feld gehen. Sonst und nach der Partie durch die Züge blättern
keys-enter = Eine Figur aufnehmen oder absetzen. Die Leertaste tut dasselbe
keys-next = Zur nächsten Figur, die ziehen kann, oder zum nächsten Feld, das sie erreicht. Mit Shift rückwärts
keys-escape = Die Figur zurückstellen
keys-type = Einen Zug wie c1-e7 eingeben, oder ein Feld, um seine Züge zu hören
keys-own = Meine Figuren
keys-others = Die anderen Figuren
keys-moves = Die Züge dieser Figur
keys-last = Der letzte Zug
keys-clocks = Uhren und Entfernungen
keys-list = Diese Liste
phrase-hello = Hallo!
phrase-good_luck = Viel Glück
phrase-nice_move = Schöner Zug!
phrase-oops = Hoppla
phrase-good_game = Gut gespielt
phrase-thanks = Danke
said = { $who }: „{ $phrase }“

## Refusals of an action

refusal-not_seated = Du schaust bei dieser Partie zu. Eingreifen kann nur, wer mitspielt.
refusal-seat_needed = Du hast mehrere Plätze. Gib an, welcher aufgibt.
refusal-game_over = Die Partie ist zu Ende.
refusal-stale = Die Partie ist inzwischen weitergegangen. Schau noch einmal aufs Brett.
refusal-price_changed = Die Partie ist weitergegangen, und das hat jetzt andere Folgen. Sieh es dir noch einmal an.
refusal-not_your_turn = Du bist nicht dran.
refusal-unavailable = Der Server kann gerade nicht speichern, daher hat sich nichts geändert. Versuch es gleich noch einmal.
refusal-no_hole_id = Dieser Zug ist nicht erlaubt: Es gibt kein Feld { $id }.
refusal-move_too_short = Dieser Zug ist nicht erlaubt: Ein Zug braucht ein Feld, auf dem er beginnt, und eines, auf dem er endet.
refusal-no_peg = Dieser Zug ist nicht erlaubt: Wer dran ist, hat keine Figur auf { $hole }.
refusal-hole_revisited = Dieser Zug ist nicht erlaubt: Ein Zug darf nicht zweimal über { $hole } führen.
refusal-hole_occupied = Dieser Zug ist nicht erlaubt: Auf { $hole } steht schon eine Figur.
refusal-unreachable = Dieser Zug ist nicht erlaubt: { $to } ist von { $from } aus weder mit einem Schritt noch mit Sprüngen zu erreichen.
refusal-no_jump = Dieser Zug ist nicht erlaubt: { $from }-{ $to } ist nach diesen Regeln kein Sprung.
refusal-stop_in_side_camp = Dieser Zug ist nicht erlaubt: { $hole } liegt in einem Seitenhaus, dort darf keine Figur halten.
refusal-leaves_target = Dieser Zug ist nicht erlaubt: Bei festem Ziel darf die Figur auf { $hole } es nicht verlassen.
refusal-move_after_end = Dieser Zug ist nicht erlaubt: Die Partie ist dann schon zu Ende.
refusal-wrong_invitation = Das ist nicht die Einladung zu diesem Tisch. Frag die Person, die ihn eröffnet hat, nach dem Link.
refusal-table_full = An diesem Tisch sind alle Plätze besetzt. Du kannst aber zuschauen.
refusal-seat_not_open = Dieser Platz ist nicht frei.
refusal-no_computer_to_remove = Ein Computer lässt sich nur von seinem eigenen Platz entfernen, und nur vor Beginn der Partie.
refusal-host_away = Wer diesen Tisch eröffnet hat, ist gerade gegangen. Wähle einen anderen oder eröffne selbst einen.
refusal-player_suspended = Jemand an diesem Tisch ist gesperrt, darum kann es nicht losgehen. Eröffne selbst einen Tisch.
refusal-blocked = Eine Person von euch hat die andere blockiert.
refusal-colour_taken = Diese Farbe hat schon jemand am Tisch. Wähle eine andere.
refusal-not_host = Das kann nur, wer diesen Tisch eröffnet hat.
refusal-not_started = Die Partie hat noch nicht begonnen.
refusal-already_placed = Deine Platzierung steht schon fest.
refusal-hint_between_people = Tipps gibt es nur in Partien gegen den Computer oder an einem gemeinsamen Gerät.
refusal-position_in_play = Diese Stellung stammt aus einer gewerteten Partie, die noch läuft. Der Computer sieht sie sich an, sobald die Partie vorbei ist.
refusal-claim_needs_clock = Den Sieg kannst du nur in einer Partie mit laufender Uhr beanspruchen.
refusal-nobody_gone = Es ist noch niemand eine Minute lang weg.
refusal-nobody_to_nudge = Anstupsen kannst du nur eine andere Person, die dran ist, und nur in einer Partie mit Tagen pro Zug oder ohne Uhr.
refusal-stand_in_needs_casual = Der Computer kann nur in einer nicht gewerteten Partie ab drei Mitspielenden einspringen.
refusal-nobody_absent = Wer dran ist, ist noch nicht lange genug weg: Nötig ist eine Minute oder die Hälfte der Tage.
refusal-no_stand_in = Der Computer spielt nicht für dich.
refusal-nothing_to_undo = Du hast keinen Zug, den du zurücknehmen könntest.
refusal-game_too_long = In dieser Partie gab es schon zu viele Rücknahmen und Angebote. Beginne eine neue.
refusal-move_stands = Seit diesem Zug steht eine Platzierung fest, also bleibt er gültig.
refusal-rated_takeback = In einer gewerteten Partie zwischen Menschen lassen sich Züge nicht zurücknehmen.
refusal-draw_needs_two = Auf ein Remis können sich nur zwei Personen mit je einer Farbe einigen.
refusal-draw_too_early = Ein Remis kannst du anbieten, sobald beide gezogen haben.
refusal-no_rematch = Für eine Revanche muss die Partie beendet sein, und alle müssen wieder dabei sein.
refusal-offer_pending = Ein Angebot wartet schon auf Antwort.
refusal-no_offer = Es gibt kein solches Angebot, auf das du antworten könntest.
refusal-rematch_asked = Du hast schon um eine Revanche gebeten.
refusal-offer_too_soon = Du hast eben erst gefragt. Nach fünf Zügen kannst du wieder fragen.
refusal-phrase_too_soon = Warte einen Moment, bevor du mehr sagst.
refusal-nudge_too_soon = Anstupsen kannst du nur alle sechs Stunden.

## Refusals of a table or a position

refusal-seat_count = Ein Tisch hat 2, 3, 4 oder 6 Plätze, nicht { $text }.
refusal-unknown_seat = Ein Platz ist me, open, level:1 bis level:8 oder rating:N, nicht „{ $text }“.
refusal-no_own_seat = Mindestens ein Platz muss deiner sein.
refusal-unknown_level = Es gibt die Stufen 1 bis 8, nicht „{ $text }“.
refusal-unknown_rating = Die Wertung eines Computers ist eine ganze Zahl von { $lowest } bis { $highest }, nicht „{ $text }“.
refusal-unknown_opponent = Kein Computer heißt „{ $text }“.
refusal-unknown_rules = Die Regeln sind classic oder open, nicht „{ $text }“.
refusal-unknown_house_rule =
    { $rule ->
        [jumps] Sprünge sind short oder long, nicht „{ $text }“.
        [pegs] Ein Platz hat 10 oder 15 Figuren, nicht „{ $text }“.
        [locked] Locked ist true oder false, nicht „{ $text }“.
       *[teams] Es kann 2 oder 3 Teams geben, nicht „{ $text }“.
    }
refusal-no_room_for_pegs = Je 15 Figuren passen bei zwei oder drei Farben aufs Brett, nicht bei { $seats }.
refusal-uneven_teams = Aus { $seats } Plätzen lassen sich keine { $teams } Teams bilden. Zwei Teams brauchen vier oder sechs Plätze, drei brauchen sechs.
refusal-bad_clock = Eine Uhr hat 15 bis 10800 Sekunden Startzeit und 0 bis 180 Sekunden Zuschlag, oder aber 1 bis 14 Tage.
refusal-cell_count = Eine Stellung hat 121 Felder, nicht { $cells }.
refusal-unknown_turn = An diesem Tisch gibt es keinen Platz { $text }, der dran sein könnte.
refusal-bad_cell = Auf { $hole } steht „{ $cell }“, und das ist weder „.“ noch ein Platz an diesem Tisch.
refusal-peg_in_side_camp = { colour } hat eine Figur auf { $hole }, in einem Seitenhaus, wo nach klassischen Regeln keine halten darf.
refusal-peg_count = { $pegs ->
        [one] { colour } hat { $pegs } Figur statt { $wanted }.
       *[other] { colour } hat { $pegs } Figuren statt { $wanted }.
    }
refusal-already_won = { colour } hat schon gewonnen: Das Ziel ist gefüllt.

## Refusals of a record

refusal-record_without_moves = Diese Partie lässt sich nicht importieren: Sie enthält keine Züge. Die sehen so aus: 1. c1-e7 o2-m8.
refusal-record_is_json = Das ist JSON aus einem Programm und keine Partie. Füge die Züge ein, etwa 1. c1-e7 o2-m8.
refusal-link_to_no_game = Dieser Link führt zu einer Partie, die nicht auf dieser Website liegt. Öffne ihn, lade die Partie herunter und importiere sie.
refusal-several_games = Das lässt sich nicht importieren: Es enthält mehr als eine Partie. Importiere sie einzeln.
refusal-bad_left_tag = Diese Partie lässt sich nicht importieren: Ihr Left-Tag sollte aussehen wie „seat 0 resigned after 4“.
refusal-left_too_late = Diese Partie lässt sich nicht importieren: Ihr Left-Tag nennt Zug { $after }, sie hat aber nur { so-many-moves }.
refusal-result_not_reached = Diese Partie lässt sich nicht importieren: Ihre Züge führen nicht zu ihrem Ergebnis „{ $result }“. Fehlen welche?
refusal-bad_record_tag = Diese Partie lässt sich nicht importieren. { $why }
refusal-bad_record_move = Der Import dieser Partie scheitert bei Zug { $number } (Runde { $round }), „{ $text }“. { $why }
refusal-bad_variation_move = Die Variante, die mit { $first } beginnt, hat in Runde { $round } einen ungültigen Zug, „{ $text }“. { $why }
refusal-unclosed_comment = Ein Kommentar wird nicht geschlossen. Zu jeder öffnenden geschweiften Klammer gehört eine schließende.
refusal-unclosed_variation = Eine Variante wird nicht geschlossen. Zu jeder ( gehört eine ).
refusal-study_needs_two = Studien gibt es nur für Partien zu zweit.
refusal-study_too_long = Eine Studie darf bis zu { $moves } Züge haben.
refusal-study_too_deep = Varianten dürfen bis zu { $depth } Ebenen tief verschachtelt sein.
refusal-comment_too_long = Ein Kommentar darf bis zu { $characters } Zeichen haben.
refusal-tag_too_long = Das { $tag }-Tag einer Studie darf bis zu { $characters } Zeichen haben.
refusal-not_a_move = Das ist kein Zug. Ein Zug sieht so aus: c1-e7.
refusal-no_hole_name = Es gibt kein Feld „{ $text }“: Die Namen reichen von a1 bis q1, die IDs von 0 bis 120.
refusal-one_hole_only = Das ist nicht eindeutig: Gib an, wo die Figur startet und wo sie hält, nicht nur { $hole }.
refusal-needless_pass = Aussetzen darf nur, wer keinen Zug hat.
refusal-record_goes_on = Die Partie ist dann schon zu Ende. Folgt eine weitere, importiere sie einzeln.

## Refusals about an account or a review

refusal-no_account = Es gibt kein Konto mit diesem Namen. Prüfe die Schreibweise.
refusal-has_account = Du hast schon ein Konto.
refusal-name_taken = Dieser Name ist vergeben. Wähle einen anderen.
refusal-name_length = Ein Name hat 1 bis 24 Zeichen, darunter mindestens einen Buchstaben oder eine Ziffer.
refusal-name_characters = Ein Name darf Buchstaben und Ziffern jeder Schrift enthalten, und dazwischen dürfen Leerzeichen und - _ . ' stehen.
refusal-name_reserved = Diesen Namen könnte man mit dem Computer oder einem anderen Text der Website verwechseln. Wähle einen anderen.
refusal-name_abusive = Dieser Name könnte verletzen, und hier spielen Kinder. Wähle einen anderen.
refusal-name_lookalike = Dieser Name sieht dem einer anderen Person zu ähnlich. Wähle einen anderen.
refusal-password_length = Ein Passwort hat 8 bis 200 Zeichen.
refusal-suspended = Die Verantwortlichen dieser Website haben dich gesperrt. Du kannst weiter zuschauen und deine Partien herunterladen oder löschen.
site-renamed = Die Verantwortlichen dieser Website haben deinen Namen in { $who } geändert.
refusal-not_adoptable = Die Partien dieses Gastes lassen sich gerade nicht in ein Konto übernehmen.
refusal-name_fixed = Die Verantwortlichen dieser Website haben deinen Namen festgelegt. Er lässt sich darum nicht ändern.
refusal-wrong_password = Das Passwort ist falsch.
refusal-wrong_recovery_code = Das ist nicht der Notfallcode dieses Kontos.
refusal-token_label_length = Gib in 1 bis 40 Zeichen an, wofür das Token ist.
refusal-too_many_tokens = Du hast 20 Tokens. Widerrufe zuerst eines.
refusal-nobody_to_invite = Aus dieser Partie kannst du niemanden einladen.
refusal-not_in_history = Diese Partie steht nicht in deinem Verlauf.
refusal-own_applause = Nur wer zuschaut, kann klatschen.
refusal-kept_apart = An diesem Tisch kannst du nicht mitspielen. Wähle einen anderen oder eröffne selbst einen.
refusal-too_many_blocks = Du hast { $players } Personen blockiert. Gib zuerst eine frei.
refusal-review_too_early = Eine Partie lässt sich analysieren, sobald sie zu Ende ist.
refusal-review_too_long = Nur Partien mit bis zu { moves-dative } lassen sich analysieren.
refusal-review_needs_two = Nur Partien zu zweit lassen sich analysieren.
refusal-no_such_mistake = Das ist keiner der Fehler, die du noch zu üben hast.
refusal-no_such_study = Diese Studie gibt es nicht. Vielleicht wurde sie gelöscht.
refusal-not_own_study = Eine Studie kann nur ändern, wer sie erstellt hat. Speichere stattdessen eine Kopie.
refusal-too_many_studies = Du hast { $studies } Studien. Lösche zuerst eine.

## Refusals of a request

refusal-malformed = Das lässt sich nicht lesen: { $detail }.
refusal-bad_form = Das Formular oder der Link ist beschädigt oder zu lang. Geh zurück und versuch es noch einmal.
refusal-not_an_object = Das lässt sich nicht lesen: Es muss ein JSON-Objekt sein.
refusal-binary_message = Das lässt sich nicht lesen: Nachrichten sind JSON-Text, keine Binärdaten.
refusal-too_large = Das lässt sich nicht lesen: Es ist größer als { $kib } KiB.
refusal-unknown_result = Ein Ergebnis ist win, draw oder loss, nicht „{ $text }“.
refusal-too_long_for_qr_code = Die Adresse ist zu lang für einen QR-Code.
refusal-upgrade_needed = Diese Adresse braucht ein WebSocket-Upgrade. Ein vorgeschalteter Proxy muss die Header Upgrade und Connection weiterreichen.
refusal-wrong_method = Diese Adresse nimmt kein { $method } an.
refusal-foreign_origin = Diese Anfrage kam von einer anderen Website. Ist das die eigene Adresse der Website, starte den Server mit ihr als --public-url.
refusal-metrics_closed = Das wird nur auf dem Server selbst angezeigt.
refusal-no_solution = Für Solitär ist keine Lösung gespeichert. `sternhalma solve` findet eine.
refusal-device_full = Ein Gerät merkt sich bis zu { $players } Personen. Lösche zuerst eine davon.
refusal-unknown_push_service = Diese Website sendet keine Mitteilungen über den Push-Dienst deines Browsers. Wer sie betreibt, kann das erlauben.
refusal-bad_push_keys = Das sind nicht die Schlüssel eines Push-Abonnements.
refusal-needs_line = Dafür brauchst du eine Verbindung.
refusal-someone_elses = Das hat jemand anderes auf diesem Gerät gespielt. Es bleibt für diese Person gespeichert.
refusal-too_many_branches = Diese Partie hat schon zu viele verschiedene Fortsetzungen, um noch eine zu speichern.
refusal-bad_saved_table = Der Tisch dieser Partie lässt sich nicht einrichten. { $why }
refusal-bad_saved_move = Die Partie scheitert bei Zug { $number }. { $why }
refusal-unreadable_saved_game = Die gespeicherte Partie ist beschädigt.
refusal-saved_game_too_long = Eine Offline-Partie kann insgesamt bis zu { $moves } Züge, Rücknahmen und Tipps haben.
refusal-bad_exercise_move = Der Versuch scheitert bei Zug { $number }. { $why }
refusal-no_identity = Gib an, wer du bist: Sende ein Token von POST /api/v1/guests als `Authorization: Bearer TOKEN`.
refusal-unknown_token = Dieses Token ist hier nicht bekannt. Vielleicht wurde es widerrufen.
refusal-not_signed_in = Melde dich zuerst an.
refusal-no_games_yet = Du hast hier noch keine Partien.
refusal-no_such_page = Unter dieser Adresse gibt es nichts. Prüfe, ob der Link vollständig ist.
refusal-no_such_file = Diese Datei gibt es nicht.
refusal-no_such_game = Unter dieser Adresse gibt es keine Partie. Prüfe, ob der Link vollständig ist.
refusal-no_such_invitation = Das ist nicht die Einladung zu diesem Tisch. Frag die Person, die ihn eröffnet hat, nach dem Link.
refusal-no_such_player = Dieses Profil gibt es nicht. Vielleicht wurde das Konto gelöscht.
refusal-no_such_exercise = Diese Lektion oder dieses Rätsel gibt es nicht.
refusal-no_review_yet = Zu dieser Partie gibt es noch keine Analyse. Ein POST an diese Adresse startet eine.
refusal-not_listing = Diese Website listet weder Partien noch Personen auf. Frag jemanden, der mitspielt, nach dem Link zur Partie.
refusal-not_on_relay = Ein Relay bedient nur Sockets zum Zuschauen.
refusal-engine_failed = Der Computer hat nicht geantwortet. Versuch es noch einmal.
refusal-server_unheard = Dieses Relay hört den Server nicht. Versuch es gleich noch einmal.
refusal-broker_down = Der Broker ist nicht erreichbar.
refusal-database_down = In die Datenbank lässt sich nicht schreiben: { $detail }.
refusal-too_many_guests_by_address = Von deiner Adresse kamen zu viele neue Gäste. { try-again-in }
refusal-too_many_games_by_address = Von deiner Adresse kamen zu viele neue Partien. { try-again-in }
refusal-too_many_games_by_player = Das waren zu viele neue Partien. { try-again-in }
refusal-too_many_actions = Das waren zu viele Nachrichten. { try-again-in }
refusal-too_many_looks = Name oder Farbe wurden zu oft geändert. { try-again-in }
refusal-too_many_changes = Das waren zu viele Änderungen. { try-again-in }
refusal-too_many_applause = Das war zu viel Applaus. { try-again-in }
refusal-too_many_hints = Das waren zu viele Tipps. { try-again-in }
refusal-too_many_analyses = Das waren zu viele Stellungen zum Analysieren. { try-again-in }
refusal-too_many_reviews = Das waren zu viele Analysen. { try-again-in }
refusal-too_many_passwords_by_address = Von deiner Adresse kamen zu viele falsche Passwörter. { try-again-in }
refusal-too_many_passwords_by_name = Für diesen Namen gab es zu viele falsche Passwörter. { try-again-in }
refusal-too_many_sockets = Das waren zu viele Verbindungen auf einmal. { try-again-in }
refusal-too_many_requests = Das waren zu viele Anfragen auf einmal. { try-again-in }
refusal-too_many_downloads = Das waren zu viele Downloads auf einmal. { try-again-in }
refusal-too_many_account_forms = Von deiner Adresse kamen zu viele Änderungen an Konten. { try-again-in }
try-again-in =
    { $seconds ->
        [one] Versuch es in { $seconds } Sekunde noch einmal.
       *[other] Versuch es in { $seconds } Sekunden noch einmal.
    }

## Why a move was an error
##
## "Der Zug" is the move, and $better is the best one, such as h7-h6. A hole's name is never translated.

so-many-steps =
    { $steps ->
        [one] { $steps } Schritt
       *[other] { $steps } Schritte
    }
reason-missed_chain = Der Zug verpasst eine längere Kette, die { so-many-steps } bringt.
reason-built_ladder = Der Zug baut der Gegenseite eine Leiter, von { $from } nach { $to }.
reason-opened_way = Der Zug öffnet der Gegenseite den Weg von { $from } nach { $to }.
reason-missed_block = Der Zug lässt die gegnerische Kette von { $from } nach { $to } offen.
reason-broke_ladder = Der Zug zerstört eine nützliche Leiter von { $from } nach { $to }.
reason-left_straggler = Der Zug lässt einen Nachzügler auf { $hole } zurück.
reason-wasted_in_target = Das ist ein verschenkter Zug im Ziel.
reason-went_backwards = Der Zug geht rückwärts.
reason-missed_rung = { $better } vollendet eine Leiter. Die Figur auf { $from } klettert dann bis { $to }: { so-many-steps } in einem Zug.
reason-missed_run_up = { $better } bringt diese Figur an den Fuß einer Leiter. Sie klettert dann bis { $to }: { so-many-steps } in einem Zug.
reason-missed_clearing = { $better } macht den Weg frei. Die Figur auf { $from } springt dann bis { $to }: { so-many-steps } in einem Zug.
reason-blocked_own_way = Der Zug versperrt die eigene Kette von { $from } nach { $to }.
reason-lost_chain = { $better } führt zu einer Kette über { so-many-steps }, von { $from } nach { $to }. Nach dem gespielten Zug bringt keine mehr als { $longest }.
reason-gave_chain = Der Zug schenkt der Gegenseite eine Kette über { so-many-steps }, von { $from } nach { $to }. Nach { $better } bringt keine mehr als { $longest }.
reason-peg_left = Die Figur auf { $hole } steht { so-many-moves } später noch dort und hat nichts zum Überspringen. Nach { $better } hält sie Anschluss.
reason-lost_race = So wird die Gegenseite zuerst fertig. { $better } gewinnt das Rennen in { moves-dative }.
reason-slower_finish = So dauert es bis zum Ende noch { so-many-moves }, mit { $better } nur { $best_moves }.
reason-longer_way = { reason-slower_finish }
reason-more_outside = Wenn die Gegenseite fertig ist, { $pegs ->
        [one] steht noch { $pegs } Figur
       *[other] stehen noch { $pegs } Figuren
    } außerhalb des Ziels, nach { $better } nur { $best_pegs }.
reason-fell_behind = { $better } bringt über { so-many-moves } hinweg { $best_steps ->
        [one] { $best_steps } Schritt
       *[other] { $best_steps } Schritte
    } nach vorn, dieser Zug nur { $steps }.
reason-let_through = So schafft die Gegenseite { so-many-steps } in { moves-dative }. { $better } begrenzt das auf { $best_steps }.

## Lessons and puzzles

lesson-title =
    { $number ->
        [1] Schritt
        [2] Sprung
        [3] Kette
        [4] Leiter
        [5] Die Mittellinie
        [6] Nachzügler
        [7] Die letzten Felder
        [8] Weitsprünge
        [9] Die Rauten-Eröffnung
        [10] Die Pfeil-Eröffnung
        [11] Blockieren
        [12] Eine Leiter leihen
       *[13] Der schnellste Endspurt
    }
lesson-text =
    { $number ->
        [1] Tippe auf die rote Figur, dann auf ein Feld daneben. Erreiche den Ring in zwei Schritten.
        [2] Eine Figur kann über ihre Nachbarin auf das freie Feld dahinter springen. Erreiche den Ring in einem Zug.
        [3] Nach einem Sprung darfst du weiterspringen und dabei abbiegen. Erreiche den Ring in einem Zug.
        [4] Eine Sprosse fehlt. Zieh die vordere Figur in die Lücke und klettere dann mit der anderen zum Ring.
        [5] Am Rand ist der Weg lang. Zieh zu den Figuren in der Mitte und erreiche den Ring in zwei Zügen.
        [6] Bring alle drei Figuren in vier Zügen ins obere Haus. Welche muss zuerst los?
        [7] Fülle das obere Haus in drei Zügen. Besetze erst die Spitze, dann spring hinein.
        [8] Du darfst eine ferne Figur überspringen und landest ebenso weit dahinter. Geh auf eine Linie mit einer blauen Figur und erreiche dann den Ring mit einer Kette.
        [9] So beginnt der Computer am liebsten. Besetze alle Ringe in vier Zügen: ein Schritt, dann drei Sprünge.
        [10] Derselbe erste Schritt, dann geht es schneller voran. Besetze die vier Ringe in vier Zügen.
        [11] Blau ist bereit für die eingezeichnete lange Kette. Unterbrich sie mit einem Zug.
        [12] Blau hat diese Leiter gebaut, aber klettern dürfen alle. Bring beide Figuren in drei Zügen in die Ringe.
       *[13] Fülle das obere Haus in vier Zügen. Beginne mit einer Figur, die schon drin ist.
    }
lesson-moral =
    { $number ->
        [1] Ein Schritt geht ein Feld weit, in jede Richtung. Das ist sicher, aber langsam.
        [2] Ein Sprung geht doppelt so weit. Du darfst über jede Farbe springen, und nichts wird geschlagen.
        [3] Das ist eine Kette. Tippe sie Sprung für Sprung an oder gleich ihr Ende.
        [4] Figuren mit je einem Feld Abstand bilden eine Leiter. Auch die Gegenseite kann sie nutzen.
        [5] Bleib auf der Mittellinie: Dort stehen die Figuren, über die du springen kannst.
        [6] Zieh die letzte Figur, solange sie noch über andere springen kann. Allein muss sie zu Fuß gehen.
        [7] Fülle das Ziel von hinten, damit die letzten Figuren hineinspringen können. Jetzt kannst du losspielen.
        [8] Der Weg zur Figur und der Weg dahinter sind gleich lang, und beide sind frei. Eine Figur kann das ganze Brett öffnen.
        [9] Beginne an der Seite und spring zur Mitte. Die Figuren bleiben beisammen, so hat jede eine zum Überspringen.
        [10] Jede Figur ist eine Sprosse für die nächste. Das geht schnell, aber hol die hintere Reihe nach, bevor sie allein dasteht.
        [11] Eine Figur auf einem Landefeld stoppt eine ganze Kette. Schau vor jedem Zug, was die Gegenseite tun kann.
        [12] Schick die hintere Figur zuerst los, solange sie springen kann. Und denk daran: Auch deine Leitern kann man sich leihen.
       *[13] Ein Zug im Ziel ist nicht verschenkt, wenn dadurch andere hineinspringen können. Zähle die Züge, bevor du beginnst.
    }
lesson-label = Lektion { $number } von { $lessons }
puzzle-label = Rätsel { $number }
puzzle-kind =
    { $kind ->
        [chain] Ketten
        [ladder] Leitern
        [block] Blockaden
       *[finish] Endspurt
    }
puzzle-chain = Längste Kette
puzzle-chain-text = Finde den Zug, der eine rote Figur { so-many-steps } voranbringt.
puzzle-ladder = Bau eine Leiter
puzzle-ladder-text = Zieh zweimal hintereinander und komm insgesamt { so-many-steps } voran. Blau bleibt stehen.
puzzle-block = Verbau die Leiter
puzzle-block-text = Der beste Zug von Blau bringt { $threat } Schritte. Mach daraus mit einem Zug nur noch { $steps }.
puzzle-finish = Fertig in { moves-dative }
puzzle-finish-text = Fülle das obere Haus in { moves-dative }.
solitaire = Solitär
solitaire-text = Bring alle zehn Figuren in möglichst wenigen Zügen ins obere Haus. { $fewest } reichen.
solitaire-best = Dein Rekord: { $best } Züge. Das Minimum sind { $fewest }.
solitaire-untried = Überquere den Stern allein. Das Minimum sind { $fewest } Züge.

## The Learn page

learn-course = Sternhalma in fünf Minuten
learn-done = geschafft
learn-start = Los
learn-rules = Regeln lesen
learn-daily = Rätsel des Tages
learn-daily-open = { $kind }. Um Mitternacht gibt es ein neues.
daily-solved =
    { $days ->
        [1] Gelöst! Komm morgen wieder und starte eine Serie.
       *[other] Gelöst, { $days } Tage in Folge.
    }
daily-keep-streak = { $kind }. Löse es, damit deine Serie von { $days ->
        [one] { $days } Tag
       *[other] { $days } Tagen
    } weitergeht.
daily-share = Ergebnis teilen
daily-result = Sternhalma-Rätsel, { $date }: { $marks } Serie: { $days ->
        [one] { $days } Tag
       *[other] { $days } Tage
    }.
learn-next = Als Nächstes für dich
learn-next-steps = Für Fortgeschrittene
learn-practise = Üben
learn-study = Vertiefen
learn-rules-note = Das ganze Spiel auf einer Seite, samt Hausregeln.
learn-puzzles = Rätsel
learn-puzzles-untried = { $puzzles } Stück, die schwerer werden, je besser du wirst.
learn-puzzles-solved = Du hast { $solved } von { $puzzles } gelöst, und deine Rätselwertung ist { $rating }.
analysis = Analysebrett
learn-analysis-note = Bau eine beliebige Stellung auf und sieh, welche Züge die besten sind und wer vorn liegt.
learn-review = Partie analysieren
learn-review-note = Öffne eine deiner beendeten Partien und sieh, wo sie gewonnen oder verloren wurde.
import = Partie importieren
learn-import-note = Füge die Züge ein oder lade sie hoch, um die Partie nachzuspielen und zu analysieren.
import-note = Spiele eine Partie nach und analysiere sie, egal wo sie gespielt wurde. Die Kopie wird nicht gewertet und ist nur über ihren Link und in deinem Verlauf zu finden.
import-paste = Züge einfügen oder eingeben
import-send = Importieren
import-annotated = Diese Partie hat Kommentare, Zeichen oder Varianten. In einer Studie bleibt alles erhalten.
import-moves-only = Nur Züge importieren
import-file = Oder lade eine Datei hoch
import-needs-script = Zum Importieren brauchst du JavaScript.

## An exercise, and the analysis board

exercise-needs-script = Um die Figuren zu ziehen, brauchst du JavaScript.
exercise-restart = Von vorn
exercise-solution = Lösung
exercise-skip = Später
exercise-next-lesson = Weiter
exercise-next-puzzle = Neues Rätsel
analysis-best = Die besten Züge
analysis-back = Zurück
analysis-forward = Vor
analysis-set-up = Aufbau
analysis-position = Eine Stellung
analysis-paste = Stellung oder Link
analysis-open = Öffnen
analysis-rules = Regeln ändern
analysis-import = Ganze Partie importieren
analysis-add-line = Computervariante einfügen
analysis-notes = Diesen Zug kommentieren oder ändern
analysis-comment = Ein Kommentar
analysis-promote = Als Hauptvariante
analysis-delete = Ab hier löschen
analysis-put-back = Zurückholen
analysis-earlier = Letzte Züge
analysis-key-step = Die Variante entlang
analysis-key-variation = Zu einem anderen Zug an dieser Stelle
analysis-key-mark = Das nächste Zeichen
study = Studie
studies = Deine Studien
studies-note = Speichere deine Züge und Kommentare vom Analysebrett und gib sie per Link weiter.
study-title = Titel
study-save = Studie speichern
study-save-changes = Speichern
study-save-copy = Kopie speichern
study-drop-changes = Ungespeichertes verwerfen
study-save-note = Wer den Link hat, kann sie lesen und kopieren. Nur du kannst sie ändern.
study-share = Studie teilen
study-delete = Studie löschen
study-delete-note = Sie ist dann endgültig weg, und ihr Link funktioniert nicht mehr.
study-report = Studie melden
study-report-note = Wenn ihr Text beleidigend ist. Wer sie erstellt hat, erfährt nichts davon.
share-position = Diese Stellung teilen
share-position-message = Schau dir diese Sternhalma-Stellung an
analysis-bad-link = Dieser Link ist beschädigt
analysis-first = { $who } zuerst
analysis-lift = Verschiebe eine Figur oder tippe auf sie und dann auf ein Feld.
analysis-put = Tippe jetzt auf ein freies Feld.
analysis-reset = Von vorn
analysis-level = gleichauf
analysis-won = { who-has } gewonnen
analysis-filled = Das Ziel ist gefüllt.
analysis-thinking = Moment …
analysis-ahead = { $moves } vorn
analysis-behind = { $moves } zurück
try-again = Noch einmal
exercise-your-move = Du bist dran
exercise-move-of = Zug { $number } von { $moves }
exercise-shown = So geht’s
exercise-solved = Gut gemacht!
exercise-failed = Nicht ganz
exercise-short-of-fill = Nicht alle Figuren sind drin.
exercise-short-of-ring = Keine Figur hat den Ring erreicht.
exercise-short-of-gain = Das bringt { $gained } von { $steps } Schritten.
exercise-no-gain = Das bringt dich nicht voran, und du brauchst { so-many-steps }.
exercise-short-of-rings = Nicht in jedem Ring steht eine Figur.
exercise-copied = Diese Lösung wurde dir gezeigt, darum zählt sie erst ab morgen.
ask-solution = Lösung zeigen?
ask-solution-rating = Das zählt als Fehlversuch und senkt deine Rätselwertung von { $rating } auf { $lowered }.
ask-solution-daily = Das Rätsel des Tages zählt dann nicht mehr für deine Serie.
ask-solution-no = Weiter knobeln
ask-solution-yes = Zeigen
ask-restart-yes = Neu beginnen
exercise-moves = { $moves }.
ask-restart = Neu beginnen?
ask-restart-note = Deine bisherigen Züge gehen verloren.
exercise-short-of-block = Blau kommt immer noch { so-many-steps } voran.
puzzle-rating = Deine Rätselwertung ist { $rating }.
puzzle-rating-changed = Deine Rätselwertung ist { $rating } ({ SIGNED($change) }).
solitaire-so-far = Bisher { so-many-moves }
solitaire-across = Drüben in { moves-dative }!
solitaire-too-long = Keine Züge mehr
solitaire-own-best = Dein Rekord: { $best }.
solitaire-fewest = Minimum: { $fewest } Züge.

## While a game is played

colours-turn = { who-be } dran
your-turn-with = Dein Zug: { colour }
thinking = { $who } überlegt …
looking-back = Rückblick
looking-back-at = Zug { $number } von { $moves }.
game-rated = Gewertet.
watching =
    { $watching ->
        [one] { $watching } schaut zu
       *[other] { $watching } schauen zu
    }
link-offline = Offline
link-lost = Die Verbindung ist weg. Neuer Versuch …
link-blocked = Das WebSocket-Upgrade kommt nicht durch. Ein Proxy muss die Header Upgrade und Connection weiterreichen.
offline-action = Du bist offline. Versuch es noch einmal, wenn die Verbindung wieder steht.
move-unsent-offline = Du bist offline, darum gilt der Zug nicht. Mach ihn noch einmal, wenn die Verbindung wieder steht.
move-unsent = Dein Zug hat den Server nicht erreicht. Mach ihn noch einmal.
offline-waiting = Du bist offline. Dein Zug ist gespeichert, und die Partie geht weiter, sobald die Verbindung wieder steht.
offline-counts-later = Das zählt, sobald die Verbindung wieder steht.
offline-not-saved = Auf diesem Gerät ist kein Platz, um das zu speichern. Gib Speicher frei und versuch es noch einmal.
offline-solution = Das zählt als Fehlversuch.
offline-banner = Du bist offline. Partien, die du jetzt beginnst, werden nicht gewertet.
offline-needs = Zuschauen, Partien mit Leuten anderswo, Uhren, Analysen und dein Verlauf brauchen eine Verbindung. Gegen den Computer kannst du trotzdem spielen.
offline-no-weights = Der Computergegner für diese Hausregeln ist noch nicht auf diesem Gerät. Spiel einmal mit ihnen, wenn du online bist.
offline-refused = Eine Partie, die du offline gespielt hast, ließ sich nicht in deinen Verlauf übernehmen.
offline-discard = Löschen
install = Auf diesem Gerät installieren
install-by-hand = Tippe zum Installieren auf „Teilen“, dann auf „Zum Home-Bildschirm“.
computer-busy = Der Computer ist mit anderen Partien beschäftigt. Er zieht gleich.
remark-waiting = Die Partie beginnt, wenn alle Plätze besetzt sind.
remark-awaited = Wir warten auf { $who }. Die Uhr läuft erst, wenn alle da sind.
remark-away = { who-be } gerade weg.
remark-away-rated = { who-be } gerade weg. In gewerteten Partien darf der Computer niemanden vertreten.
nudge = Anstupsen
nudge-sent = Angestupst: { $who }.
nudge-received = { $who } wartet auf deinen Zug.
stand-in = Vertretung …
stand-in-yours = Der Computer spielt für dich.
stand-in-return = Selbst spielen
notice-full = Dein Tisch ist voll: Es geht los
notice-rematch = Deine Revanche hat begonnen
notice-round = Die nächste Runde hat begonnen
notice-placed = Die Partie geht ohne dich weiter
notice-hurry = Du bist dran, und deine Zeit ist fast um
notices-ask = Mitteilung erhalten, wenn du dran bist?
notices-yes = Ja
notices-no = Nein
notices-when-full = Sag Bescheid
notices-on = Du bekommst eine Mitteilung.
ok = OK
title-started = Es geht los
remark-watching = Du schaust bei dieser Partie zu.
remark-race = { to-move }. Alle wollen zuerst ins Haus gegenüber.
remark-replay = Das ist eine Wiederholung.
race-level = Gleichstand im Rennen
race-lead = { who-has } { so-many-steps } Vorsprung
remark-first = Auf zum gepunkteten Haus: Tippe auf eine Figur, dann auf ein Feld.
remark-first-long = Auf zum gepunkteten Haus! Du darfst auch ferne Figuren überspringen.
remark-first-timed = Mach deinen ersten Zug innerhalb einer Minute.
remark-first-in-round = Mach deinen ersten Zug binnen drei Minuten, sonst verlierst du.
remark-placed = { who-takes } den { place }. Die anderen spielen weiter.
remark-finished = Deine Figuren sind alle im Ziel. Dein Team spielt weiter.
remark-stall =
    { $who_is ->
        [you] Du musst
       *[other] { $who } muss
    } dem Ziel { $turns ->
        [1] in diesem Zug
       *[other] binnen { $turns } Zügen
    } näher kommen, sonst zählen die restlichen Schritte.
tap-over = Diese Partie ist zu Ende.
tap-waiting = Die Partie hat noch nicht begonnen.
tap-looking-back = Das ist eine frühere Stellung. Geh zum letzten Zug, um zu spielen.
tap-not-your-turn = Warte, bis du dran bist.
typed-unclear = Gib einen Zug mit seinen zwei Feldern ein, etwa c1-e7.
typed-no-hole = Es gibt kein Feld { $hole }.
hint-peg = Sieh dir deine Figur auf { $hole } an. Drück noch einmal „Tipp“ für den Zug.
hint-coming = Ein Tipp wird gesucht …
hint-move = Versuch { $path }.
seat-away = Weg
seat-partner = Im Team
seat-finished = Fertig
team-number = Team { $team }
seat-waiting = Warten …
seat-place = { $place }.
time-days = { $days }T { $hours }h
time-hours = { $hours }h { $minutes }
tool-cancel = Absagen
tool-leave = Gehen
result-next-opponent =
    { $animal ->
        [snail] Auf zur { animal-name }
        [gazelle] Auf zur { animal-name }
        [rabbit] Auf zum Hasen
        [lion] Auf zum Löwen
        [dragon] Auf zum Drachen
       *[other] Auf zum { animal-name }
    }
next-game = Nächste Partie

## Offers, and questions before an action

offer-made =
    { $kind ->
        [draw] { $who } bietet Remis an.
        [takeback] { $who } möchte einen Zug zurücknehmen.
       *[rematch] { $who } möchte eine Revanche.
    }
offer-waiting =
    { $kind ->
        [draw] Die Antwort zum Remis steht noch aus.
        [takeback] Die Antwort zur Rücknahme steht noch aus.
       *[rematch] Die Antwort zur Revanche steht noch aus.
    }
offer-accept = Annehmen
offer-decline = Ablehnen
offer-withdraw = Widerrufen
offer-declined = Das Angebot wurde abgelehnt.
claim-gone = { who-be } seit einer Minute weg.
claim-win = Sieg einfordern
claim-play-on = Weiterspielen
ask-claim-note = Wenn du weiterspielst, scheidet diese Person endgültig aus der Partie aus.
ask-claim-no = Noch warten
ask-draw = Remis anbieten?
ask-draw-note = Wird es angenommen, teilt ihr euch den ersten Platz.
ask-draw-yes = Remis anbieten
ask-stand-in = { $who } fehlt. Soll der Computer einspringen?
ask-stand-in-note = Die Partie geht weiter, und der Platz lässt sich jederzeit wieder übernehmen.
ask-stand-in-yes = Spielen lassen
ask-resign = Aufgeben?
ask-cancel = Diesen Tisch schließen?
ask-cancel-note = Andere sitzen schon daran und verlieren ihre Plätze.
ask-cancel-no = Weiter warten
ask-cancel-yes = Schließen
ask-help = Diese Partie wird gewertet
ask-undo-yes = Zug zurücknehmen
ask-hint-yes = Tipp zeigen
price-casual =
    { $action ->
        [undo] Mit einer Rücknahme wird daraus eine lockere Partie, die deine Wertung nicht ändert. Rücknahmen und Tipps sind dann unbegrenzt.
       *[hint] Mit einem Tipp wird daraus eine lockere Partie, die deine Wertung nicht ändert. Rücknahmen und Tipps sind dann unbegrenzt.
    }
price-rated_loss =
    { $action ->
        [undo] Nach deinem zehnten Zug zählt eine Rücknahme für deine Wertung als Niederlage. Danach kannst du locker weiterspielen, mit beliebig vielen Rücknahmen und Tipps.
       *[hint] Nach deinem zehnten Zug zählt ein Tipp für deine Wertung als Niederlage. Danach kannst du locker weiterspielen, mit beliebig vielen Rücknahmen und Tipps.
    }
price-called_off = Die Partie wird abgebrochen und zählt nicht.
price-loss = { who-has } diese Partie dann verloren.
price-last_place = { who-takes } dann den letzten noch offenen Platz.
ask-resign-forfeited = Die Partie endet. Sie wurde schon als Niederlage gewertet.

## For a screen reader

spoken-start = Der Anfang.
spoken-started = Die Partie hat begonnen.
spoken-taken-back = Der Zug wurde zurückgenommen.
spoken-pass = { who-has } ausgesetzt, weil kein Zug möglich war.
spoken-step = { who-be } von { $from } nach { $to } gegangen.
spoken-jump = { who-be } von { $from } nach { $to } gesprungen.
spoken-chain = { who-be } von { $from } nach { $to } gesprungen, mit Zwischenlandung auf { $holes }.
spoken-placed = { who-takes } den { place }.
spoken-finished = { colour } hat das Ziel gefüllt.
spoken-phrase = { $who }: { $phrase }
spoken-pegs = { $who }: { $holes }.
spoken-no-pegs = { $who }: keine Figuren.
spoken-no-moves = Noch hat niemand gezogen.
spoken-standing = { $who }: { seat-distance }.
spoken-standing-timed = { $who }: { $time } auf der Uhr, { seat-distance }.
spoken-low-time =
    { $seconds ->
        [one] Noch { $seconds } Sekunde.
       *[other] Noch { $seconds } Sekunden.
    }

## A review

lead-level = Das Rennen ist ausgeglichen.
so-many-moves =
    { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Züge
    }
lead =
    { $who_is ->
        [you] Du liegst { so-many-moves } vorn.
       *[other] { $who } liegt { so-many-moves } vorn.
    }
judgement =
    { $judgement ->
        [best] Bester Zug
        [good] Guter Zug
        [inaccuracy] Ungenau
        [mistake] Fehler
       *[blunder] Patzer
    }
review-running = Analyse läuft …
review-progress = Fortschritt der Analyse
review-chart = Der Vorsprung nach jedem Zug und am Ende.
review-accuracy = Genauigkeit
review-who-led = Wer führte
review-start = Der Anfang
review-start-note = Blättere durch die Züge oder tippe auf die Kurve.
review-there-was-better = Es gab einen besseren Zug. Findest du ihn?
review-better = { $move } war besser.
review-find-it = Suchen
review-next = Weiter
review-what-happened = Der gespielte Zug
review-better-move = Der bessere Zug
review-better-shown = Der durchgezogene Pfeil war besser als der gestrichelte.
review-no-habit = Keine Art von Fehler kam zweimal vor.
review-no-key-move = { who-has } keinen klaren Fehler gemacht, solange das Rennen knapp war.
review-summary = Fazit
review-again = Neu analysieren
review-played = ▶ Gespielt
review-best = ▶ Besser
decision-turned =
    { $who_is ->
        [you] Die Partie kippte mit deinem Zug { $number }.
       *[other] Mit Zug { $number } gab { $who } die Partie aus der Hand.
    }
decision-slid =
    { $who_is ->
        [you] Zwischen Zug { $first } und { $last } bist du zurückgefallen.
       *[other] Zwischen Zug { $first } und { $last } ist { $who } zurückgefallen.
    }
decision-came_back =
    { $who_is ->
        [you] Du lagst { so-many-moves } zurück und hast noch gewonnen!
       *[other] { $who } lag { so-many-moves } zurück und hat noch gewonnen.
    }
decision-began_behind =
    { $has_won ->
        [true] { began-behind-won }
       *[false] { began-behind-lost }
    }
began-behind-won =
    { $who_is ->
        [you] Du lagst am Start { so-many-moves } zurück und hast trotzdem gewonnen!
       *[other] { $who } lag am Start { so-many-moves } zurück und hat trotzdem gewonnen.
    }
began-behind-lost =
    { $who_is ->
        [you] Du lagst am Start { so-many-moves } zurück und hast verloren.
       *[other] { $who } lag am Start { so-many-moves } zurück und hat verloren.
    }
decision-stalled =
    { $who_is ->
        [you] Du kamst 20 Züge lang nicht voran und hast deshalb verloren.
       *[other] { $who } kam 20 Züge lang nicht voran und hat deshalb verloren.
    }
decision-cut_short =
    { $ending ->
        [resigned] { cut-short-resigned }
        [timeout] { cut-short-timeout }
       *[abandoned] { cut-short-left }
    }
cut-short-resigned =
    { $who_is ->
        [you] Du hast mit nur { moves-dative } Rückstand aufgegeben und hättest noch gewinnen können.
       *[other] { $who } hat mit nur { moves-dative } Rückstand aufgegeben und hätte noch gewinnen können.
    }
cut-short-timeout =
    { $who_is ->
        [you] Du lagst nur { so-many-moves } zurück, als die Zeit ablief.
       *[other] { $who } lag nur { so-many-moves } zurück, als die Zeit ablief.
    }
cut-short-left =
    { $who_is ->
        [you] Du bist mit nur { moves-dative } Rückstand gegangen.
       *[other] { $who } ist mit nur { moves-dative } Rückstand gegangen.
    }
decision-stopped =
    { $who_is ->
        [you] Zuletzt lagst du { so-many-moves } vorn.
       *[other] Zuletzt lag { $who } { so-many-moves } vorn.
    }
decision-level = Zuletzt war das Rennen noch ausgeglichen.
review-habit = { who-has } am meisten durch { $habit } verloren.
# Each follows "durch", in the accusative.
habit-missing_chains = übersehene lange Ketten
habit-not_preparing = nicht vorbereitete Ketten
habit-spoiling_own_ladders = das Zerstören guter Leitern
habit-helping_rival = offene Ketten für die Gegenseite
habit-leaving_stragglers = zurückgelassene Figuren
habit-slow_finish = verschenkte Züge im Endspurt
why-missed_chain = Es gab eine lange Kette, die { so-many-steps } bringt.
why-missed_rung = Der bessere Zug baut eine Leiter für eine lange Kette.
why-missed_run_up = Der bessere Zug bringt eine Figur an den Fuß einer Leiter.
why-missed_clearing = Der bessere Zug macht den Weg für eine lange Kette frei.
why-broke_ladder = Der gespielte Zug hat eine gute Leiter zerstört.
why-blocked_own_way = Der gespielte Zug hat eine lange Kette versperrt.
why-lost_chain = Der bessere Zug führt zu einer Kette, die { so-many-steps } bringt.
why-built_ladder = Der gespielte Zug baute der Gegenseite eine Leiter.
why-opened_way = Der gespielte Zug öffnete der Gegenseite einen Weg.
why-missed_block = Der gespielte Zug ließ die lange Kette der Gegenseite offen.
why-gave_chain = Der gespielte Zug schenkte der Gegenseite eine Kette: { so-many-steps }.
why-left_straggler = Der bessere Zug holt die zurückgelassene Figur nach.
why-peg_left = Der gespielte Zug ließ die letzte Figur allein. Sie kann nicht springen.
why-wasted_in_target = Der gespielte Zug hat nur eine Figur im Ziel verschoben.
why-went_backwards = Der gespielte Zug ging rückwärts.
why-lost_race = Der bessere Zug gewinnt das Rennen.
why-slower_finish = Der bessere Weg bringt alle Figuren früher ins Ziel.
why-longer_way = { why-slower_finish }
why-more_outside = Der bessere Weg bringt bis zum Ende mehr Figuren ins Ziel.
why-fell_behind = Der bessere Weg bringt { $best_steps ->
        [one] { $best_steps } Schritt
       *[other] { $best_steps } Schritte
    }, der gespielte nur { $steps }.
why-let_through = Der gespielte Zug ließ die Gegenseite weiter vorankommen.
drill-title =
    { $habit ->
        [missing_chains] Übe, lange Ketten zu finden
        [not_preparing] Übe, Leitern zu bauen
        [spoiling_own_ladders] Übe, deine Leitern zu erhalten
        [helping_rival] Übe, Ketten zu blockieren
        [leaving_stragglers] Übe, deine Figuren zusammenzuhalten
       *[slow_finish] Übe einen schnellen Endspurt
    }
drill-tip =
    { $habit ->
        [missing_chains] Schau dir vor dem Zug jede Figur an und zähle, wie weit sie springen kann.
        [not_preparing] Ein kleiner Schritt kann am besten sein, wenn er eine lange Kette für deinen nächsten Zug baut.
        [spoiling_own_ladders] Bevor eine Figur die Leiter verlässt, lass die Figuren dahinter hochklettern.
        [helping_rival] Schau vor dem Zug, wohin die Gegenseite als Nächstes springen könnte.
        [leaving_stragglers] Zieh deine letzten Figuren, solange sie noch über andere springen können.
       *[slow_finish] Hol zuerst die Figuren von draußen und spring mit ihnen tief ins Ziel.
    }
drill-found = Das kam in { $found } deiner letzten { $games } analysierten Partien vor.
drill-trend =
    { $trend ->
        [better] Hier verlierst du am meisten, aber du wirst besser.
        [worse] Hier verlierst du am meisten, und mehr als früher.
        [same] Hier verlierst du am meisten, etwa so viel wie früher.
       *[unknown] Hier verlierst du am meisten.
    }
drill-start = Fünf Stellungen üben
drill-next = Weiter: { $number }/{ $positions }
hole-names = In einem Namen wie e7 steht der Buchstabe für die Reihe und die Zahl für das Feld darin.
practice = Deine eigenen Fehler
practice-left =
    { $left ->
        [one] { $left } Stellung aus deinen Partien wartet auf einen besseren Zug.
       *[other] { $left } Stellungen aus deinen Partien warten auf einen besseren Zug.
    }
practice-none = Analysiere eine deiner Partien, dann kommen deine Fehler hier als Rätsel wieder.
practice-mended = Diese Stellung kommt nicht wieder.
practice-back =
    { $days ->
        [0] Diese Stellung kommt noch einmal.
        [1] Diese Stellung kommt morgen wieder.
       *[other] Diese Stellung kommt in { $days } Tagen wieder.
    }
practice-next = Nächster Fehler
retry-find = Mach’s besser
retry-original = Der gestrichelte Pfeil zeigt, was in Zug { $number } gespielt wurde.
retry-played = Gespielt wurde { $move }.
retry-judging = Mal sehen …
retry-best = Das ist der beste Zug!
retry-good = Das ist ein guter Zug
retry-poor = Der nicht
retry-again = Es gibt einen besseren.

## Refusals about a club

refusal-no_such_club = Diesen Club gibt es nicht. Vielleicht wurde er gelöscht.
refusal-no_such_member = Diese Person ist nicht in diesem Club.
refusal-no_such_projector = Dieser Link gilt nicht mehr. Frag die Clubleitung nach dem neuen.
refusal-not_in_club = Nur Mitglieder können den Club sehen. Wenn du dazugehörst, bitte die Clubleitung um einen Rückkehrcode.
refusal-not_organiser = Das kann nur die Clubleitung.
refusal-wrong_code = Kein Club hat diesen Code. Prüfe ihn oder frag nach einem neuen.
refusal-already_member = Du hast schon einen anderen Platz in diesem Club.
refusal-name_in_club = So heißt schon jemand im Club. Füge einen Buchstaben deines Nachnamens hinzu. Wenn du das selbst bist, bitte die Clubleitung um einen Rückkehrcode.
refusal-last_organiser = Jemand muss den Club leiten. Nimm erst eine andere Person in die Leitung auf.
refusal-club_name_length = Ein Clubname hat 1 bis { $characters } Zeichen.
refusal-club_full = Dieser Club ist voll. Er kann höchstens { $members } Mitglieder haben.
refusal-too_many_clubs = Du kannst höchstens { $clubs } Clubs leiten. Lösche erst einen.
refusal-too_many_codes = Es gab zu viele falsche Codes. { try-again-in }
refusal-no_such_tournament = Dieses Turnier gibt es nicht. Vielleicht wurde es abgesagt.
refusal-too_many_tournaments = In einem Club können höchstens { $tournaments } Turniere laufen. Beende erst eins.
refusal-round_count = Ein Turnier hat 1 bis { $rounds } Runden.
refusal-too_many_to_play_all = „Jeder gegen jeden“ geht nur in Clubs mit bis zu { $members } Mitgliedern. Wähle das Schweizer System.
refusal-tournament_over = Dieses Turnier ist vorbei.
refusal-round_unfinished = In dieser Runde laufen noch Partien. Warte auf sie oder entscheide sie.
refusal-wrong_round = Als Nächstes kommt Runde { $number }.
refusal-too_few_entrants = Für eine Runde braucht es zwei, die nicht aussetzen.
refusal-no_round_left = Es können nicht alle einen neuen Gegner bekommen. Beende das Turnier oder ändere, wer aussetzt.

## A club

clubs = Clubs und Turniere
club-yours = Dein Club
club-join = Einem Club beitreten
club-enter = Beitreten
club-join-as-organiser = Du leitest diesen Club und spielst dann auch mit. Soll jemand anderes beitreten, <a href="{ $link }">füge die Person erst auf diesem Gerät hinzu</a>.
club-code = Der Code, den du bekommen hast
club-start = Einen Club gründen
club-start-note = Ein privater Raum mit Turnieren für eine Klasse, die Familie oder Freunde. Niemand braucht ein Konto.
club-name = Name des Clubs
club-make = Club gründen
club-first-name = Dein Vorname
club-first-name-note = Dein Vorname ist nur in diesem Club und seinen Partien zu sehen.
club-carry-on = Weiter als { $name }
club-someone-else = Jemand anderes?
club-you-are = Du bist { $name }
club-back = Zurück zum Club
club-invite = Leute einladen
club-invite-message = Komm in den Club „{ $club }“ und spiel Sternhalma.
club-type-at = Öffne <b>{ $address }</b> und gib ein:
club-as-guest = Du kannst deinen Club nur in diesem Browser leiten. <a href="{ $link }">Erstelle ein Konto</a>, damit du ihn nicht verlierst.
club-members = Mitglieder ({ $members })
club-nobody = Noch ist niemand beigetreten.
club-play-too = Ich will auch mitspielen
club-organiser = Clubleitung
club-table = Saisontabelle
club-points = Punkte
club-byes = Freilose
club-csv = Als CSV herunterladen
club-settings = Club verwalten
club-view-link = Ein Link für Eltern
club-view-link-note = Er zeigt die Beamer-Ansicht mit Vornamen und Partien. Den Code zeigt er nicht, also kann darüber niemand beitreten.
club-new-invite = Einladung ändern
club-new-invite-note = Der alte Code und der alte Link gelten dann nicht mehr. Die Mitglieder bleiben.
club-new-view-link = Link für Eltern ändern
club-new-view-link-note = Der alte Link gilt dann nicht mehr.
club-run-alone = Den Club allein leiten
club-run-alone-note = Personen in der Leitung: { $organisers }. Die anderen leiten den Club dann nicht mehr.
club-new-term = Neue Saison beginnen
club-new-term-note = Die Tabelle beginnt wieder bei null, lade sie also vorher herunter. Frühere Turniere bleiben.
club-delete = Club löschen
club-delete-note = Mitgliederliste, Turniere und Tabelle sind dann für immer weg. Alle behalten ihre eigenen Partien.
member-name = Name
member-lost = Neues oder verlorenes Tablet?
member-way-back = Rückkehrcode zeigen
member-way-back-note = Der Code gilt einmal, innerhalb eines Tages. Mit ihm bekommt man diesen Platz im Club zurück, sonst nichts.
member-add-organiser = In die Leitung aufnehmen
member-remove-organiser = Aus der Leitung nehmen
member-leave = Club verlassen
member-remove = Aus dem Club entfernen
member-remove-note = Eine noch laufende Turnierpartie gilt als verloren. Frühere Ergebnisse bleiben.

## A tournament

tournaments = Turniere
tournament-none = Noch kein Turnier
tournament-new = Neues Turnier
tournament-kind = Wer gegen wen spielt
tournament-format =
    { $format ->
        [swiss] Schweizer System
       *[all_play_all] Jeder gegen jeden
    }
tournament-kind-note = Im Schweizer System spielen alle ein paar Runden gegen Gegner mit ähnlich vielen Punkten. Das passt gut für eine Klasse.
tournament-swiss-rounds = Runden im Schweizer System
tournament-enough-rounds = Genug für einen Sieger
tournament-automatic = Runden automatisch starten
tournament-automatic-note = Du startest nur die erste.
tournament-manual = Jede Runde selbst starten
tournament-rated-note = Die Partien zählen für die Wertungen.
tournament-make = Turnier erstellen
tournament-waiting = Bereit für Runde 1
tournament-going = Läuft
tournament-over = Das Turnier ist vorbei
tournament-more = Mehr
tournament-end = Turnier beenden
tournament-rounds = Runden
tournament-standings = Stand
tournament-tie-break = Feinwertung
tournament-tie-break-note = Ein Sieg oder ein Freilos bringt 1 Punkt, ein Remis ½. Die Feinwertung zählt die Punkte aller zusammen, die du besiegt hast, und bei einem Remis die Hälfte ihrer Punkte.
round-playing = Runde { $number } von { $rounds }
round-over = Runde { $number } von { $rounds } ist vorbei
round-start = Runde { $number } starten
round-entrants = Dabei: { $players }.
round-soon = Die Runde startet gleich von selbst.
round-end = Runde jetzt beenden
round-to-game = Zu deiner Partie
round-wait = Wenn eine Runde beginnt, öffnet sich deine Partie von selbst.
round-wait-days = Wenn eine Runde beginnt, findest du deine Partie auf der Startseite.
round-meanwhile = Gegen ein Tier spielen
round-watch = Zuschauen
round-bye = Freilos
round-your-bye = In dieser Runde ist kein Gegner für dich übrig, also bekommst du den Punkt.
round-sit-out = Aussetzen
round-sits-out = Setzt aus
round-sitting-out = Du setzt die nächsten Runden aus.
round-back = Ich bin wieder da
round-back-in = Wieder dabei
results-heading = Wer bekommt den Punkt?
results-set = Ergebnis festlegen
results-draw = Remis
results-neither = Niemand
results-play-on = Weiterspielen
results-unplayed = Es haben noch nicht beide gezogen.
results-level = Der Computer sieht beide etwa gleichauf.
results-lead = Der Computer sieht { $name } etwa { so-many-moves } vorn.
projector-open = Beamer-Ansicht öffnen

## The owner's pages

owner = Betreiberseite
owner-claim-note = Dieser Link macht ein Konto zum Betreiber der Website. Der Betreiber kann ihren Zustand sehen, Meldungen bearbeiten und alle ihre Daten herunterladen.
owner-claim = { $name } zum Betreiber machen
owner-claim-account = Erst anmelden oder Konto erstellen
owner-health = Zustand der Website
owner-database = Datenbank
owner-well = Alles in Ordnung
owner-online = Gerade online
owner-last-backup = Letzte Sicherung
owner-none-yet = Noch nicht vorhanden
owner-off = Ausgeschaltet
owner-certificate = Zertifikat
owner-valid-until = Gültig bis { $date }
owner-no-certificate = Dieser Server hat kein eigenes
owner-days = Partien pro Tag
owner-players = Personen
owner-who = Name oder Link
owner-find = Suchen
owner-nobody = So heißt hier niemand.
owner-no-reports = Es wurde nichts gemeldet.
owner-reports = Meldungen: { $reports }
owner-report-open = Neu
owner-reporter = Wer es gemeldet hat
owner-author = Wer sie erstellt hat
owner-their-page = Zum Profil
owner-other-names = Weitere Namen: { $names }
owner-suspended = Gesperrt
owner-suspend = Sperren
owner-restore = Sperre aufheben
owner-close-reports = Meldungen schließen
owner-reset = Neues Passwort vergeben
owner-reset-note = Die Person wird überall abgemeldet. Du bekommst ein neues Passwort und einen Notfallcode, die du ihr weitergibst.
owner-remove-note = Die Person verliert ihre laufenden Partien. Wer mit ihr gespielt hat, behält die Partien, ohne ihren Namen. Alles andere von ihr wird gelöscht.
owner-site = Diese Website
owner-site-name = Name der Website
owner-contact = Wie man dich erreicht (steht unten auf jeder Seite)
owner-by-invitation = Nur mit Einladung
owner-by-invitation-note = Wer neu ist, braucht den Link der Website, eine Einladung an einen Tisch oder den Code eines Clubs.
owner-backup = Sicherung herunterladen
owner-backup-note = Sie enthält alles, was die Website speichert. Bewahre sie also gut geschützt auf.
refusal-not_owner = Diese Seite kann nur der Betreiber der Website öffnen. Wenn du das bist, melde dich erst an.
refusal-no_such_owner_link = Dieser Link wurde schon benutzt oder gehört nicht zu dieser Website. Der Befehl „sternhalma owner“ gibt einen neuen aus.
refusal-owner_protected = Bei einem Betreiber geht das nur über die Kommandozeile.
refusal-invitation_only = Für diese Website brauchst du eine Einladung. Wenn du hier schon spielst, melde dich an. Sonst bitte jemanden, der hier spielt, um einen Link.
refusal-text_too_long = Das ist zu lang. Erlaubt sind bis zu { $characters } Zeichen.
refusal-backup_failed = Die Sicherung ist fehlgeschlagen: { $detail }
