### Italian. This translation is model-made and has not yet been checked by native speakers.

# Glossary
#   The game: Dama cinese (the site's name stays Sternhalma). The reader: tu, with no gender.
#   one game: partita    board: tavoliere    peg: pedina    hole: buca    ring: cerchio
#   move: mossa    step: passo    jump: salto    chain: catena    ladder: scala    rung: gradino
#   camp: campo    home: casa    target: meta    side camp: campo laterale
#   table: tavolo    seat: posto    place in the result: piazzamento (but "secondo posto")
#   level: livello    rating: punteggio    rated: classificata    casual: amichevole
#   record: trascrizione    review: revisione (to review: rivedere)    analysis: analisi
#   undo: annullare una mossa    hint: aiuto    draw: patta    resignation: resa
#   puzzle: rompicapo    streak: serie    house rules: varianti    notice: notifica
#   applause: applausi    face: faccia    history: storico    starred: preferita
#   study: studio    variation: linea secondaria    main line: linea principale    mark (! or ?): simbolo    habit: abitudine
#   club: club    organiser: organizzatore    member: membro    tournament: torneo    round: turno
#   bye: riposo    sitting out: in pausa    standings: classifica    projector: proiettore
#   term: stagione    way back in: codice per rientrare
#   owner: proprietario    backup: backup    report: segnalazione    suspend: sospendere

# This language's name in itself.
language-name = Italiano
# Adds one more name or short phrase to a list of them.
list = { $list }, { $item }
# Puts one whole sentence after another.
sentences = { $first } { $next }

## The computer's animals

animal-name =
    { $animal ->
        [ladybird] Coccinella
        [snail] Lumaca
        [duckling] Paperotto
        [frog] Rana
        [rabbit] Coniglio
        [fox] Volpe
        [gazelle] Gazzella
        [kangaroo] Canguro
        [wolf] Lupo
        [cheetah] Ghepardo
        [eagle] Aquila
        [lion] Leone
        [dragon] Drago
       *[chameleon] Camaleonte
    }
animal-with-article =
    { $animal ->
        [ladybird] la { animal-name }
        [snail] la { animal-name }
        [frog] la { animal-name }
        [fox] la { animal-name }
        [gazelle] la { animal-name }
        [eagle] l’{ animal-name }
       *[other] il { animal-name }
    }
animal-description =
    { $animal ->
        [ladybird] Se la prende comoda e si lascia sfuggire molto. Per i più piccoli.
        [snail] Quasi solo passi e salti singoli. Perfetta per la prima partita.
        [duckling] Vede un salto doppio, ma di rado le catene più lunghe.
        [frog] Adora saltare lontano, ma non pensa al salto dopo.
        [rabbit] Costruisce scale, e spesso ne lascia una anche a te.
        [fox] Tiene unite le sue pedine e prende in prestito le tue scale.
        [gazelle] Veloce e ordinata. Di rado spreca una mossa.
        [kangaroo] Gli sfugge ben poco, e di rado ti lascia una scala.
        [wolf] Vede ogni catena e tiene d’occhio la tua risposta.
        [cheetah] Guarda qualche mossa avanti e scatta alla prima svista.
        [eagle] Vede nascere la tua scala e te la rovina.
        [lion] Fa piani a lungo termine. Solo il Drago è più forte.
        [dragon] Gioca al massimo. Non fa sconti.
       *[chameleon] Diventa forte quanto te, così ogni partita è combattuta.
    }
animal-explained = <strong>{ animal-name }.</strong> { animal-description }
animal-rated = { animal-name } ({ $rating })
opponent = Avversario

## Every page

site-description = Gioca a Dama cinese contro il computer o con gli amici. Gratis e senza registrazione.
site-preview = Sternhalma: Dama cinese online
site-outdated = Questo browser è troppo vecchio per giocare qui. Aggiornalo, oppure usa Safari o iOS 15.4, Chrome 105, Firefox 115 o una versione successiva.
site-skip = Vai al contenuto
site-menu = Sito
site-contact = Contatti: { $contact }
menu-play = Gioca
menu-learn = Impara
menu-watch = Guarda
menu-history = Storico
menu-turns = Partite che ti aspettano:
sign-in = Accedi
settings = Impostazioni
site-installed = Dama cinese contro il computer o con gli amici
close = Chiudi
your-turn = Tocca a te
rule-set = Regole
rule-set-classic = Classiche
rule-set-open = Libere
rule-set-note = Con le regole libere una pedina può fermarsi anche nei campi laterali.
house-rules = Varianti: salti lunghi, squadre…
house-rules-none = Torna al gioco standard
house-rules-in-brief =
    { $more ->
        [0] { $first }
       *[other] { $first } +{ $more }
    }
house-rule =
    { $rule ->
        [jumps] Salti lunghi
        [pegs] 15 pedine
        [locked] Meta chiusa
       *[teams] Squadre
    }
house-rule-note =
    { $rule ->
        [jumps] Salta una pedina anche lontana e atterra oltre, alla stessa distanza.
        [pegs] Una fila in più da portare dall’altra parte. Per due o tre colori sul tavoliere.
        [locked] Una pedina arrivata alla meta non può più uscirne.
       *[teams] Una squadra vince quando tutti i suoi colori sono alla meta. Partita non classificata.
    }
teams =
    { $teams ->
        [2] Due squadre
       *[3] Tre squadre
    }
teams-none = Senza squadre
colours-each =
    { $colours ->
        [2] Due colori a testa
       *[3] Tre colori a testa
    }
colours-each-note = Muovi ogni tuo colore al suo turno, con il suo orologio se c’è, e devi portarli tutti alla meta. Partita non classificata.
play-a-game = Gioca una partita
your-games = Le tue partite
server-unreachable = Il server non è raggiungibile. Riprova tra poco.
error-missing = Qui non c’è nulla
error-too-fast = Non così in fretta
error-unavailable = Torniamo subito
error-other = Non ha funzionato
offline-title = Nessuna connessione
offline-note = Al momento il sito non è raggiungibile. Le tue partite sono al sicuro, e questa pagina ripartirà da sola quando tornerà la connessione.

## Settings

settings-language = Lingua
language-note = Le traduzioni sono opera di un modello di IA e non sono ancora state controllate da madrelingua.
settings-colours = Colori
settings-colours-system = Automatici
settings-colours-light = Chiari
settings-colours-dark = Scuri
settings-board =
    { $board ->
       *[maple] Acero
        [jade] Giada
        [lacquer] Lacca
        [midnight] Notte
        [contrast] Contrasto
    }
settings-marks = Mosse possibili
settings-marks-note = Mostra dove può andare la pedina che hai in mano.
settings-star = Stella intera
settings-star-note = Sul telefono, mostra anche i campi che non sono in gioco.
settings-speed = Animazione
settings-speed-slow = Lenta
settings-speed-normal = Normale
settings-speed-fast = Veloce
settings-speed-none = No
settings-chains = Quando un salto può continuare
settings-chains-pause = Pausa se a tempo
settings-chains-wait = Aspettami
settings-chains-stop = Fermati lì
settings-rotation = Ruota il tavoliere
settings-offline = Gioca offline
settings-offline-note = Tiene su questo dispositivo il gioco contro il computer, le lezioni e i rompicapo. Sono circa 2 MB da scaricare.
settings-sound = Suoni
settings-sound-note = Lievi clic per le mosse e una musichetta per la vittoria.
settings-applause = Applausi
settings-applause-note = Mostra quando uno spettatore applaude.
settings-confirm = Conferma ogni mossa
settings-confirm-note = La mossa vale solo quando premi Fatto.
settings-coordinates = Coordinate
settings-coordinates-note = Mostra il nome di ogni buca, per esempio e7.
settings-notices = Notifiche
settings-notices-note = Quando tocca a te in una partita lenta e quando il tuo tavolo è al completo.
notices-need-https = Le notifiche funzionerebbero se questo sito usasse HTTPS.
notices-need-install = Per ricevere le notifiche tocca Condividi, poi Aggiungi alla schermata Home, e apri il sito da lì. Se il tuo iOS è precedente al 17.2, crea prima un account e poi accedi da lì, o le tue partite resteranno in Safari.
notices-need-browser = Questo browser non può mostrare notifiche. Chrome, Firefox e Safari possono farlo, tranne che in una finestra privata.
notices-need-leave = Le notifiche sono bloccate per questo sito. Consentile nelle impostazioni del browser.
notices-failed = Non è stato possibile attivare le notifiche. Riprova più tardi.

## The home page

home-title = Gioca a Dama cinese
home-heading = Dama cinese
home-lede = Attraversa la stella con le tue dieci pedine prima del computer.
home-picture = Un tavoliere a stella, con dieci pedine rosse in basso e dieci blu in alto
home-play = Gioca
home-play-animal = Sfida { animal-with-article }
# Under the opponent's face, on the small button that opens the choices.
home-change = Cambia
home-choose = Scegli chi sfidare
home-tag-computers = Più computer
home-continue = Continua
home-other-games =
    { $games ->
        [one] E ancora { $games } partita
       *[other] E altre { $games } partite
    }
home-options = Il tuo colore e altre opzioni
home-stakes = Classificata o amichevole
home-casual = Amichevole: puoi annullare
home-computers = Quanti computer
home-head-start = Vantaggio
home-head-start-none = No
home-head-start-small = Piccolo
home-head-start-big = Grande
home-head-start-note = Le tue pedine partono due o quattro file più avanti. Se hai più colori, vale per uno solo. La partita non è classificata.
ladder-choice =
    { $standing ->
        [beaten] { animal-name }, sfida vinta
        [next] { animal-name }, prossima sfida
       *[open] { animal-name }
    }
ladder-next = Prossimo
ladder-rating = Punteggio { $rating }.
ladder-long-rating = Punteggio { $rating } con i salti lunghi.
home-first = Chi inizia
me = Io
computer = Computer
home-first-either = A caso
rated = Classificata
seen-by = Chi vede la partita
seen-by-link = Solo chi ha il link
seen-by-everyone = Tutti
seen-by-lobby = Tutti, e chiunque può unirsi
home-friends = Gioca con gli amici
people = I tuoi amici
people-again = Gioca ancora con
people-invite = Invita
people-play-with = Gioca con { $names }
# Under the faces of several people who tend to play together. It has to be very short.
people-group = Il gruppo
who = Chi gioca?
who-link = Su questo dispositivo gioca anche qualcun altro
who-add = Aggiungi persona
who-change = Cambia nome o faccia
who-change-face = Cambia faccia
who-face = Faccia
who-face-number = Faccia { $number }
who-forget = Dimentica { $who } su questo dispositivo
new-name = Un’altra persona o un altro nome?
new-name-player = Un’altra persona
new-name-player-note = { $name } parte da zero, e { $who } tiene le partite giocate finora.
new-name-game-stays = Un’altra persona parte da zero, senza questa partita.
new-name-switch = Passa a { $name }
new-name-same = Un altro nome
new-name-same-note = D’ora in poi { $who } si chiama { $name }.
home-learn = Impara a giocare
home-unfinished = Riprendi
home-more-games = Ancora { $games }
home-pairing = Trova un avversario
home-pairing-note = Scegli il tempo e gioca con chi sceglie lo stesso.
home-lobby = Tavoli aperti
lobby-join = Siediti
lobby-join-table = Siediti al tavolo: { $names }

## Setting a table, and its invitation

table-title = Prepara un tavolo
table-seats = Giocatori
table-seat = Posto { $number }
table-starts = inizia
table-this-screen = Su questo schermo
table-invite = Invita amici
table-computer = Il computer
table-sixth = La stella ha sei punte: con cinque giocatori, la sesta va al computer.
table-clock = Orologio
table-no-clock = Senza orologio
table-rated-note = Tranne se si gioca a squadre, sullo stesso schermo o in più persone insieme al computer.
table-open = Apri il tavolo
look-title = Nome e colore
look-change =
    { $who_is ->
        [you] Cambia il tuo nome e il tuo colore
       *[other] Cambia nome e colore: { $who }
    }
look-nickname = Soprannome
look-optional = se vuoi
look-colour = Le tue pedine
look-save = Salva
table-shared-note = Su uno schermo condiviso, durante la partita ognuno può toccare la propria scheda per scegliere nome e colore.
local-address = I link a questo indirizzo funzionano solo su questo computer. Per gli altri nella tua rete, avvia il server con <code>--listen&nbsp;0.0.0.0:8080</code>.
invitation-title = { $host } ti invita
invitation-heading = <bdi>{ $host }</bdi> ti invita
invitation-preview = { $host } ti invita a giocare a Dama cinese
invitation-lede = È una partita a Dama cinese. Non serve registrarsi.
invitation-seated = Al tavolo: <bdi>{ $names }</bdi>
take-a-seat = Prendi posto
invitation-watch = Guarda soltanto
how-to-play = Come si gioca
again-with-them = Rigiocate insieme
again-asks = { $host } vuole giocare ancora
again-company = Con { $names }
again-not-now = Non ora
again-sent = Invito inviato
again-none = Per ora no
again-invited = { $who } lo troverà nella pagina iniziale.
again-declined = { $who } ora non può giocare.

## Watching, and the leaderboard

watch-empty = Al momento non ci sono partite da guardare
watch-empty-note = Le partite sono private finché non vengono condivise. Per comparire qui, scegli «Tutti» in «Chi vede la partita» quando ne inizi una.
watch-heading = Partite in corso
watch-fill = Schermo intero
watch-more = Altre partite
leaderboard = Classifica
leaderboard-who = Giocatori con un <a href="{ $link }">account</a> e una dozzina di partite classificate, di cui una negli ultimi 30 giorni.
leaderboard-empty = Ancora nessuno. Per entrare ti basta una dozzina di partite classificate contro avversari del tuo livello.
leaderboard-player = Nome
games = Partite
rating = Punteggio
leaderboard-relative = Questi punteggi si confrontano con quelli degli animali del computer, non con quelli delle persone.

## A player's page

history-empty = Ancora nessuna partita
history-empty-note = Ogni partita che giochi compare qui, con il tuo punteggio e il replay. Se hai giocato su un altro dispositivo, accedi per vedere quelle partite.
history-all = Tutte
history-only-starred = Preferite
history-only-imported = Importate
history-today = Oggi
history-yesterday = Ieri
# Someone whom the reader has played. If $who_is is `computer`, $animal says which.
history-rival =
    { $who_is ->
        [computer] { animal-with-article }
       *[other] { $who }
    }
history-steps = { so-many-steps }
history-duel =
    { $how ->
        [won_by] Hai battuto { history-rival } di { history-steps }
        [won] Hai battuto { history-rival }
        [lost_by] Hai perso di { history-steps } contro { history-rival }
        [lost] Hai perso contro { history-rival }
        [resigned] Hai dichiarato la resa contro { history-rival }
        [timeout] Hai finito il tempo contro { history-rival }
        [drew] Hai fatto patta con { history-rival }
        [called_off] La tua partita con { history-rival } è stata annullata
       *[playing] Stai giocando contro { history-rival }
    }
history-placed = Hai chiuso al { place } posto contro { $names }
history-party-called-off = La tua partita con { $names } è stata annullata
history-party-playing = Stai giocando contro { $names }
history-waiting = Stai aspettando altri giocatori
history-closed = Il tuo tavolo è stato chiuso prima di essere al completo
history-imported = Hai importato { $versus }
# A game of other people's, such as "Ada vs Frog: Frog wins".
history-told = { $versus }: { $state }
history-accuracy = Precisione { percent }
# The label of the button that marks a game with a star.
history-star = Preferita: { $game }
# The games that each has won, such as "You 3, Ada 2".
score =
    { $draws ->
        [0] { $own } { $wins }, { $rival } { $losses }
       *[other] { $own } { $wins }, { $rival } { $losses }, patte { $draws }
    }
rating-trend =
    { $games ->
        [one] { SIGNED($change) } in { $games } partita
       *[other] { SIGNED($change) } in { $games } partite
    }
rating-unsettled = Nelle tue prime partite cambia molto.
people-remove = Togli dalla mia lista
player-guest = ospite
player-keep-games = Queste partite sono legate a questo browser. <a href="{ $link }">Scegli un nome e una password</a> per averle su ogni dispositivo.
player-like = Forte più o meno come { animal-with-article }
player-follow = Segui le sue partite
player-measures = Segnala o blocca
player-report = Segnala questo nome
player-report-note = Se è offensivo o imita quello di qualcun altro. La persona non lo saprà.
player-reported = Grazie. La tua segnalazione è arrivata a chi gestisce il sito.
player-block = Blocca
player-unblock = Sblocca
player-block-note = Una persona bloccata non può essere abbinata a te, sedersi ai tuoi tavoli pubblici, invitarti, sollecitarti né mandarti frasi.
player-blocked = Persone che hai bloccato
player-chart = Il punteggio è passato da { $first } a { $last }
player-moves = Mosse per vincere
player-moves-note = Le tue ultime partite a due in cui hai riempito la meta. Meno sono, meglio è.
player-moves-chart = Le mosse necessarie sono passate da { $first } a { $last }
percent = { $number }%
player-accuracy-latest = nella tua ultima partita rivista
player-accuracy-note = Quanto le tue mosse si sono avvicinate alle migliori, nelle tue partite riviste.
player-accuracy-chart = La precisione è passata da { $first } a { $last }
player-puzzles = dopo { $puzzles } rompicapo
player-bests = I tuoi record
player-bests-and-more = I tuoi record e altri grafici
player-more = Altri numeri
player-best =
    { $kind ->
        [beaten] Avversario più forte battuto
        [moves] Vittoria più rapida
        [hops] Catena più lunga
        [streak] Serie più lunga
       *[run] Serie in corso
    }
player-best-figure =
    { $kind ->
        [moves]
            { $value ->
                [one] { $value } mossa
               *[other] { $value } mosse
            }
        [hops]
            { $value ->
                [one] { $value } salto
               *[other] { $value } salti
            }
       *[other]
            { $value ->
                [one] { $value } vittoria
               *[other] { $value } vittorie
            }
    }
player-result = Esito
player-only-won = Vinte
player-only-drawn = Patte
player-only-lost = Perse
player-any-opponent = Avversario
player-no-games = Ancora nessuna partita. <a href="{ $link }">Giocane una</a>.
player-no-shared-games = Questa persona non ha condiviso nessuna partita.
player-no-match = Nessuna partita corrisponde. <a href="{ $link }">Mostrale tutte</a>.
player-newest = Ultime partite
player-older = Partite precedenti

## The account

account-title = Account
account-heading = Il tuo account
account-why = Non è mai obbligatorio. Conserva partite e punteggi su ogni dispositivo e ti fa entrare in classifica.
account-name = Nome
account-password = Password
account-password-length = Almeno 8 caratteri
account-code-shown = Annota il tuo codice di recupero. Lo vedi solo ora, vale una volta sola e ti fa rientrare se dimentichi la password.
account-token-shown = Copia subito il tuo token: viene mostrato una volta sola.
carry-on = Continua
account-devices = Partite e dispositivi
account-games = Partite e punteggi
account-download = Scarica tutte le mie partite
account-sign-out = Esci
account-sign-out-everywhere = Esci ovunque
account-current-password = Password attuale
account-new-password = Nuova password
account-change-password = Cambia password
account-password-changed = La password è cambiata e gli altri tuoi browser sono stati disconnessi.
account-guest = Queste partite sono tue?
account-guest-note = Qualcuno ha giocato in questo browser come ospite, con il nome { $guest }. Se eri tu, aggiungi le sue partite e i suoi rompicapo al tuo account. Altrimenti saranno di nuovo qui quando uscirai.
account-guest-yes = Sì, sono mie
account-guest-no = No, lasciale
account-guest-add = Aggiungi le partite di { $guest } al mio account
account-new-code = Crea un nuovo codice di recupero
account-new-code-note = Se hai perso il tuo, creane un altro. Quello vecchio smetterà di funzionare.
account-tokens = Token API
account-tokens-note = Un token permette a un tuo programma di giocare a tuo nome.
account-revoke = Revoca
account-revoke-token = Revoca { $label }
account-token-revoked = Quel token non funziona più.
account-token-label = A che cosa serve
account-add-token = Crea un token
account-leave = Lascia il sito per sempre
account-leave-note = Il tuo nome, i tuoi punteggi e le tue partite contro il computer spariscono. Ti arrendi nelle partite in corso, e chi ha giocato con te conserva le sue partite, senza il tuo nome.
account-your-password = La tua password
account-delete = Elimina il mio account
account-deleted = Il tuo account è stato eliminato.
guest-data = Scarica o elimina le mie partite
guest-delete-sure = Sono { $guest } e voglio eliminare tutto
guest-delete = Elimina per sempre
guest-deleted = Il tuo nome e le tue partite sono stati eliminati.
account-sign-up = Prima volta qui
account-create = Crea un account
account-same-guest = Le partite di { $guest } sono tue?
account-create-note = Non serve un’e-mail.
account-forgot = Password dimenticata?
account-code = Codice di recupero
account-recover = Imposta la nuova password
account-recover-note = Se non hai il codice, chiedi a chi gestisce il sito di reimpostare la tua password.

## What the site stores

privacy = Che cosa conserva questo sito
privacy-lede = Niente indirizzo e-mail, niente pubblicità e niente tracciamento. Nulla in queste pagine proviene da altri siti.
privacy-play = <b>Quando giochi:</b> il tuo nome, soprannome e colore, le tue partite con mosse, tempi e frasi, i tuoi punteggi, le revisioni, le abitudini e i rompicapo, le partite che importi e gli studi che salvi, ed eventuali inviti, segnalazioni e blocchi. Il tuo indirizzo di rete resta solo in memoria, per limitare gli abusi.
privacy-account = <b>Con un account:</b> anche la password, il codice di recupero ed eventuali token API, in una forma da cui non si possono ricavare.
privacy-club = <b>In un club:</b> il nome che hai dato e i tuoi risultati. Li vedono i membri e chiunque riceva un link al proiettore del club o a una delle partite che giochi lì.
privacy-browser = <b>Nel tuo browser:</b> cookie che indicano chi sei nel gioco e chi altro ha giocato o fatto l’accesso qui, e che ricordano la tua lingua, il tuo fuso orario e le opzioni dell’ultima partita. Le impostazioni restano sul tuo dispositivo, con le tue ultime mosse sul tavoliere di analisi, una copia delle tue partite in corso contro il computer e tutto ciò che hai giocato offline.
privacy-notices = <b>Se attivi le notifiche:</b> l’indirizzo e le chiavi con cui il tuo browser le riceve. Passano, cifrate, per il servizio push del browser, che vede quando ne parte una e da quale sito, ma non cosa dice né quale partita riguarda.
privacy-seen = <b>Chi vede i dati:</b> una partita è visibile solo a chi ne ha il link, a meno che chi ha aperto il tavolo abbia scelto «Tutti» o che la partita sia nata da «Trova un avversario». Chiunque può vedere queste partite, i tuoi punteggi attuali e il nome del tuo account o il nome da ospite che ti ha dato il sito. Un soprannome si vede nelle partite in cui è usato, e lo vede chi ha giocato con te. Chi gestisce il sito può vedere tutto.
privacy-by-invitation = Questo sito è su invito, quindi gli elenchi di partite e giocatori sono visibili solo a chi è stato ammesso.
privacy-unlisted = <b>Chi vede i dati:</b> questo sito non elenca né partite né giocatori. Una partita è visibile solo a chi ne ha il link. Chi gestisce il sito può vedere tutto.
privacy-leaving = <b>Per andartene:</b> con o senza account, puoi <a href="{ $link }">eliminare tutto</a>. Chi ha giocato con te conserva le sue partite, senza il tuo nome. Spariscono anche le partite che hai importato, e una che non è di nessuno sparisce se non viene aperta per 400 giorni. Un ospite che qui non fa nulla viene dimenticato dopo una settimana. Chi gestisce il sito può conservare dei backup.
privacy-backups = <b>Backup:</b> questo sito ne fa uno ogni giorno in cui è attivo e conserva gli ultimi sette. Ciò che elimini vi resta finché non ne sono stati fatti altri sette, di solito per sette giorni.

## How to play

rules-lede = È una corsa. Porta tutte e dieci le tue pedine dall’altra parte della stella prima degli altri.
rules-camps = Le sei punte della stella sono i suoi <b>campi</b>. Le tue pedine partono dalla tua <b>casa</b>, il campo in basso. La tua <b>meta</b> è il campo opposto, circondato da puntini. Si gioca in due, tre, quattro o sei, muovendo a turno una pedina. Non si mangia mai.
rules-moves = Le mosse
rules-step = Fai un <b>passo</b> in una buca vuota vicina, in qualsiasi direzione.
rules-jump = Oppure <b>salta</b> una pedina accanto alla tua, di chiunque sia, e atterra nella buca vuota subito dopo.
rules-chain = Continua a saltare per fare una <b>catena</b>. Cambia direzione come vuoi e fermati quando vuoi.
rules-one-way = Una mossa è fatta di un passo o di salti, mai di entrambi. Puoi tornare indietro e perfino uscire dalla meta. Se non hai nessuna mossa, passi il turno.
rules-sets = Con le regole <b>classiche</b> una pedina può fermarsi solo al centro, in casa o nella sua meta. Una catena può attraversare un campo laterale, come qui, ma non finirci. Con le regole <b>libere</b> una pedina può fermarsi ovunque.
rules-endings = Come finisce una partita
rules-fill = <b>Riempi la tua meta.</b> Di solito significa portarci tutte e dieci le pedine. Se un avversario ci ha lasciato delle pedine, quelle buche contano come piene, e alle tue pedine rimaste senza spazio basta raggiungere le cinque buche davanti. Così chi resta in casa non può impedire a nessuno di vincere.
rules-stall = <b>Oppure qualcuno non avanza.</b> La tua <b>distanza</b> è il numero di passi che mancano alle tue pedine: 120 all’inizio. Dopo { $turns } turni di fila senza portarla a un nuovo minimo, la tua partita finisce ed è in testa chi ha meno strada da fare. Perciò chi fa muro perde. Il tavoliere ti avvisa per tempo.
rules-other-endings = Con tre o più giocatori, gli altri continuano per i piazzamenti rimasti, e le pedine di chi ha finito vengono tolte di mezzo. Puoi anche arrenderti o esaurire il tempo, e due persone con un colore a testa possono accordarsi per la patta. Senza orologio, una persona aspetta la tua mossa per sette giorni, il computer per trenta. Poi la partita è persa, ma il computer la annulla se l’hai lasciata entro le tue prime dieci mosse.
rules-tips = Quattro consigli
rules-tip-ladders = <b>Costruisci scale.</b> Una fila di pedine a buche alterne permette a un’altra di andare molto lontano. Ma può salirci anche l’avversario.
rules-tip-centre = <b>Resta sulla linea centrale.</b> È lì che si trovano le pedine da saltare.
rules-tip-stragglers = <b>Non lasciare ritardatarie.</b> Una pedina rimasta indietro deve farsi tutta la strada a piedi.
rules-tip-last-holes = <b>Pensa alle ultime buche.</b> Riempi la meta partendo dal fondo, così le ultime pedine possono saltarci dentro.
rules-house = Varianti
rules-house-lede = In molte famiglie si gioca in altri modi. Scegli quelli che vuoi in Varianti, quando inizi una partita. Si possono combinare.
rules-long-jumps = Con i <b>salti lunghi</b> la pedina che salti può trovarsi a qualsiasi distanza lungo una linea, e tu atterri alla stessa distanza dall’altra parte. Tutte le altre buche sul percorso devono essere vuote. Una catena può mescolare salti lunghi e corti. Questa variante ha punteggi a parte.
rules-fifteen = Con <b>15 pedine</b>, casa e meta comprendono anche la fila davanti. Si gioca in due o in tre.
rules-locked = Con la <b>meta chiusa</b>, una pedina che ci è atterrata può muoversi solo al suo interno, anche nel mezzo di una catena.
rules-teams = A <b>squadre</b>, quattro o sei giocatori si dividono, alternandosi, in due o tre gruppi. Vince la prima squadra che riempie tutte le sue mete. Se un giocatore si arrende o smette di avanzare, è finita per tutta la sua squadra.
rules-colours-each = Con <b>due o tre colori a testa</b>, un solo giocatore forma un’intera squadra. Ogni colore muove al proprio turno e viene tolto una volta arrivato.
rules-levels = Gli animali del computer
rules-level-style = Come gioca
rules-ratings = Questi punteggi vengono dalle partite degli animali tra loro. Il punteggio che ottieni sfidandoli si confronta con i loro, non con quelli delle persone. Nelle tue prime partite cambia molto.
rules-origin = Né dama né cinese
rules-origin-story = Il gioco discende dall’Halma, ideato da George Howard Monks negli Stati Uniti nel 1883–84, che si gioca su un tavoliere quadrato. Nel 1892 l’editore tedesco Ravensburger lo pubblicò su una stella, con il nome di <span lang="de">Sternhalma</span>. Il nome Dama cinese (Chinese Checkers) è una trovata pubblicitaria degli anni Trenta, quando il gioco spopolava in America; il brevetto di Milton Bradley arrivò nel 1941.
rules-long-jumps-lesson = Impara i salti lunghi
rules-lessons = Impara giocando
rules-picture-start = L’inizio: le pedine rosse riempiono il campo in basso, e la loro meta è il campo in alto
rules-picture-step = Una pedina fa un passo nella buca vicina
rules-picture-jump = Una pedina ne salta una blu e atterra nella buca dopo
rules-picture-chain = Una pedina fa più salti di fila
rules-picture-side-camp = Una catena attraversa un campo laterale
rules-picture-filled = Nove pedine rosse e una blu riempiono il campo in alto
rules-picture-ladder = Una pedina sale una scala di tre pedine del suo colore
rules-picture-long-jumps = Una pedina ne salta una a due buche di distanza, poi una accanto a sé

## The board

board = Tavoliere
colour =
    { $camp ->
        [0] Rosso
        [1] Giallo
        [2] Verde
        [3] Blu
        [4] Viola
       *[5] Bianco
    }
colour-masculine =
    { $camp ->
        [0] rosso
        [1] giallo
        [2] verde
        [3] blu
        [4] viola
       *[5] bianco
    }
colour-feminine =
    { $camp ->
        [0] rossa
        [1] gialla
        [2] verde
        [3] blu
        [4] viola
       *[5] bianca
    }
hole-empty = vuota
hole-in-target = nella tua meta
hole-ringed = cerchiata
hole-step = fai un passo qui
hole-jump = salta qui
hole-through = passa di qui saltando
hole-chosen = scelta
tap-hemmed-in = Quella pedina è bloccata. Provane un’altra.
tap-no-peg = Prima scegli una delle tue pedine.
tap-not-yours = Quella pedina non è tua.
tap-occupied = In { $hole } c’è già una pedina.
tap-step-and-jump = Una mossa è fatta di un passo o di salti, mai di entrambi.
tap-side-camp = Una pedina non può fermarsi in un campo laterale.
tap-too-far = Troppo lontano: vai nella buca vicina o salta una pedina accanto alla tua.
tap-no-long-jump = Un salto scavalca una sola pedina e atterra oltre, alla stessa distanza.
tap-locked = La meta è chiusa: una pedina che è dentro ci resta.
chain-go-on = Salta ancora, o premi Fatto per fermarti qui.
chain-confirm = Confermi la mossa?
chain-must-go-on = Non puoi fermarti in un campo laterale. Salta ancora.
chain-spoken = { $path }. Salta ancora, o premi Invio per fermarti qui.
chain-back = Indietro
done = Fatto
peg-steps = { $hole } può fare un passo in { $steps }.
peg-jumps = { $hole } può saltare in { $jumps }.
peg-steps-and-jumps = { $hole } può fare un passo in { $steps }, oppure saltare in { $jumps }.
peg-stuck = Ora non hai mosse da { $hole }.
hole-peg = pedina { colour-feminine }
hole-own-peg = la tua pedina { colour-feminine }

## Names
##
## Where an argument such as $winner names a seat, $winner_is is `you` if that seat is the reader's.

label-open = Posto libero
label-you = Tu
label-named = { $name }
label-namesake = { $name } (ospite)
label-guest = { guest-animal } { guest-adjective }
label-deleted = Ex utente
label-colour = { colour }
label-computer = { animal-name }
label-coloured_computer =
    { $animal ->
        [ladybird] { animal-name } { colour-feminine }
        [snail] { animal-name } { colour-feminine }
        [frog] { animal-name } { colour-feminine }
        [fox] { animal-name } { colour-feminine }
        [gazelle] { animal-name } { colour-feminine }
        [eagle] { animal-name } { colour-feminine }
       *[other] { animal-name } { colour-masculine }
    }
label-pair = { $first } e { $second }
label-trio = { $first }, { $second } e { $third }
computer-in-full = Computer, livello { $level }
computer-by-rating = Computer, punteggio { $rating }
versus = { $first } vs { $second }
guest-adjective =
    { $adjective ->
        [amber] Ambrato
        [bold] Audace
        [brave] Prode
        [bright] Radioso
        [brisk] Svelto
        [calm] Calmo
        [cheery] Allegro
        [clever] Astuto
        [cosy] Tenero
        [curious] Curioso
        [daring] Ardito
        [eager] Pimpante
        [gentle] Mite
        [golden] Dorato
        [happy] Felice
        [jolly] Gioioso
        [keen] Attento
        [kind] Gentile
        [lively] Vivace
        [lucky] Fortunato
        [merry] Festoso
        [mighty] Possente
        [nimble] Agile
        [patient] Paziente
        [plucky] Tenace
        [quick] Rapido
        [quiet] Quieto
        [silver] Argenteo
        [steady] Costante
        [sunny] Solare
        [swift] Veloce
       *[witty] Arguto
    }
# All are masculine, so that every adjective agrees.
guest-animal =
    { $animal ->
        [badger] Tasso
        [beaver] Castoro
        [bison] Bisonte
        [crane] Cigno
        [cricket] Grillo
        [dolphin] Delfino
        [falcon] Falco
        [finch] Colibrì
        [gecko] Geco
        [hedgehog] Riccio
        [heron] Airone
        [ibex] Camoscio
        [koala] Koala
        [lark] Usignolo
        [lemur] Lemure
        [llama] Lama
        [lynx] Puma
        [marten] Furetto
        [meerkat] Suricato
        [moose] Alce
        [newt] Tritone
        [otter] Criceto
        [owl] Gufo
        [panda] Panda
        [penguin] Pinguino
        [puffin] Tucano
        [robin] Canarino
        [seal] Orsetto
        [squirrel] Scoiattolo
        [tiger] Tigrotto
        [walrus] Tricheco
       *[wombat] Vombato
    }

## A game in a list

rule-set-in-full =
    { $rules ->
        [open] Regole libere
       *[classic] Regole classiche
    }
terms-casual = Amichevole
terms-listed = Tutti possono guardare
terms-head-start = Con vantaggio
terms-forfeited = Vale come sconfitta per aiuto tardivo
terms-unrated = Non classificata
terms-open-rules = regole libere
terms-seats =
    { $seats ->
        [one] { $seats } posto
       *[other] { $seats } posti
    }
clock-minutes =
    { $increment ->
        [0] { $minutes } min a testa
       *[other] { $minutes } min + { $increment } s a mossa
    }
clock-seconds =
    { $increment ->
        [0] { $seconds } s a testa
       *[other] { $seconds } s + { $increment } s a mossa
    }
clock-days =
    { $days ->
        [one] { $days } giorno a mossa
       *[other] { $days } giorni a mossa
    }
listing-one-screen = Su un solo schermo
listing-new-table = Il tuo invito
listing-invitation-to = Invito per { $names }
listing-invitation-number = Invito { $number }
listing-made = Creato: <time data-at="{ $at }">{ $date }</time>
listing-game-with = La tua partita con { $names }
listing-party = La tua partita a { $seats }
listing-waits = Muovi entro: <time data-at="{ $at }">{ $date }</time>
listing-asked = Rispondi
listing-free =
    { $seats ->
        [one] { $seats } posto libero
       *[other] { $seats } posti liberi
    }
move-number = Mossa { $number }
rating-change = { SIGNED($change) }
pool-computer = Contro il computer
pool-people = Due persone
pool-party = Tre o più persone
pool-long_computer = Salti lunghi, contro il computer
pool-long_people = Salti lunghi, due persone
pool-long_party = Salti lunghi, tre o più persone
pool-puzzles = Rompicapo

## A game's result

place =
    { $place ->
        [1] primo
        [2] secondo
        [3] terzo
        [4] quarto
        [5] quinto
       *[6] sesto
    }
headline-unfinished = Partita non finita
headline-called_off = Partita annullata
headline-draw = È patta
headline-you_win = Hai vinto!
headline-your_team_wins = Avete vinto!
headline-you_came = Sei al { place } posto
headline-won =
    { $winner_is ->
        [you] Hai vinto
        [pair] Vincono { $winner }
        [trio] Vincono { $winner }
       *[other] Vince { $winner }
    }
ending-record_stops = Le mosse si fermano prima della fine.
ending-table_closed = Il tavolo è stato chiuso prima di essere al completo.
ending-not_all_moved = È finita prima che tutti avessero mosso.
ending-left_early = È stata lasciata entro le prime dieci mosse.
ending-not_together = I giocatori non sono mai stati presenti insieme.
ending-filled =
    { $winner_is ->
        [you] Hai riempito la meta in { so-many-moves }.
       *[other] { $winner } ha riempito la meta in { so-many-moves }.
    }
ending-team_filled =
    { $winner_is ->
        [you] Hai riempito tutte le mete della squadra
        [pair] { $winner } hanno riempito tutte le mete della squadra
        [trio] { $winner } hanno riempito tutte le mete della squadra
       *[other] { $winner } ha riempito tutte le mete della squadra
    } in { $moves ->
        [one] { $moves } giro
       *[other] { $moves } giri
    }.
ending-filled_ahead =
    { $winner_is ->
        [you] Hai
       *[other] { $winner } ha
    } riempito la meta in { so-many-moves }; { $loser_is ->
        [you] tu avevi
       *[other] { $loser } aveva
    } ancora { so-many-steps } da fare.
ending-stalled =
    { stalled-for }, e vince chi aveva meno strada da fare: { $winner_is ->
        [you] tu
       *[other] { $winner }
    }.
ending-stalled_level = { stalled-for }, e le distanze erano uguali.
stalled-for =
    { $staller_is ->
        [you] Non hai
       *[other] { $staller } non ha
    } fatto progressi verso la meta per { $turns } turni
ending-resigned =
    { $loser_is ->
        [you] Hai dichiarato la resa.
       *[other] { $loser } ha dichiarato la resa.
    }
ending-timeout =
    { $loser_is ->
        [you] Hai esaurito il tempo.
       *[other] { $loser } ha esaurito il tempo.
    }
ending-abandoned =
    { $loser_is ->
        [you] Hai lasciato la partita.
       *[other] { $loser } ha lasciato la partita.
    }
ending-agreed = Di comune accordo.
ending-decided = L’organizzatore ha deciso la partita.
ending-no_points = Il punto non va a nessuno.
rating_news-rated =
    { $provisional ->
        [true] Questa partita ha portato il tuo punteggio a { $rating } ({ SIGNED($change) }). Nelle prime partite cambia molto.
       *[false] Questa partita ha portato il tuo punteggio a { $rating } ({ SIGNED($change) }).
    }
rating_news-placing = Questa partita ha portato il tuo punteggio a { $rating } ({ SIGNED($change) }). Nelle prime partite cambia molto.
rating_news-forfeited =
    { $provisional ->
        [true] Un annullamento o un aiuto dopo la tua decima mossa vale come sconfitta. Ora sei forte più o meno come { animal-with-article }.
       *[false] Un annullamento o un aiuto dopo la tua decima mossa vale come sconfitta: { $rating } ({ SIGNED($change) }).
    }
figures-rated =
    { $provisional ->
        [true] Questa partita ha portato il tuo punteggio a { $rating } ({ SIGNED($change) }, provvisorio).
       *[false] Questa partita ha portato il tuo punteggio a { $rating } ({ SIGNED($change) }).
    }
figures-forfeited =
    { $provisional ->
        [true] Un annullamento o un aiuto dopo la tua decima mossa vale come sconfitta: { $rating } ({ SIGNED($change) }, provvisorio).
       *[false] Un annullamento o un aiuto dopo la tua decima mossa vale come sconfitta: { $rating } ({ SIGNED($change) }).
    }
unrated-imported = Non classificata: è una partita importata.
unrated-offline = Non classificata: è iniziata offline.
unrated-branch = Non classificata: la partita era andata avanti o era finita altrove, quindi ciò che hai giocato offline resta qui.
unrated-unconfirmed = Non classificata: il computer del server avrebbe mosso diversamente da quello del tuo dispositivo. Può succedere dopo un aggiornamento.
unrated-position = Non classificata: è iniziata da una posizione preparata.
unrated-head_start = Non classificata: è iniziata con un vantaggio.
unrated-teams = Non classificata: le partite a squadre non lo sono mai.
unrated-shared_screen = Non classificata: si è giocato sullo stesso schermo.
unrated-mixed = Non classificata: al tavolo ci sono più persone insieme al computer.
unrated-casual = Non classificata: è un’amichevole.
unrated-helped = Non classificata: un annullamento o un aiuto l’ha resa amichevole.
unrated-forfeited = Un annullamento o un aiuto dopo la decima mossa vale come sconfitta. Il resto della partita è amichevole.
unrated-aborted = Non classificata: è finita prima che tutti avessero mosso.
unrated-left_early = Non classificata: è stata annullata.
unrated-repeated = Non classificata: le vittorie rapide e ripetute contro lo stesso avversario non contano.
unrated-unplayed = Non classificata: non è stata giocata fino alla fine.

## A game's page

game-preview-live = Dama cinese. Guarda la partita in diretta.
game-preview-over = Dama cinese. { $headline }. { $detail }
game-waiting = In attesa di giocatori
to-move =
    { $who_is ->
        [you] Tocca a te
        [colour] Tocca al { $who }
       *[other] Muove { $who }
    }
seat-distance =
    { $distance ->
        [one] ancora { $distance } passo
       *[other] ancora { $distance } passi
    }
seat-steps = ancora { $distance }
pass = passa
game-players = Giocatori
play-again = Gioca ancora
tool-review = Rivedi
tool-undo = Annulla
tool-hint = Aiuto
tool-draw = Patta
tool-say = Frasi
tool-applaud = Applaudi
applause = Applausi!
tool-share = Invia
tool-resign = Resa
replay = Replay
replay-first = Inizio
replay-previous = Mossa precedente
replay-next = Mossa successiva
replay-last = Ultima mossa
replay-play = Riproduci la partita
replay-speed = Velocità
game-moves = Mosse
game-no-moves = Le mosse compariranno qui.
game-turning-points = Mosse chiave
game-type = Scrivi una mossa
game-type-example = Scrivi una mossa: c1-e7
keys = Tasti
game-download = Scarica la partita
game-analyse = Analizza
game-needs-script = Per giocare e guardare in diretta serve JavaScript. Ricarica la pagina per vedere le nuove mosse.
follow = Segui { $who }
follow-stop = Smetti di seguire
follow-note = Stai seguendo { $who }. La sua prossima partita si aprirà qui.
announcements = Annunci
result-close = Chiudi il risultato
result-heading = La partita è finita
rematch = Rivincita
result-review = Rivedi la partita
waiting-public = In cerca di giocatori
waiting-private = Invita i tuoi amici
waiting-qr = L’invito come codice QR
waiting-link = Link di invito
waiting-message = Gioca con me a Dama cinese
waiting-invite = Invita
waiting-fill-public = Non è ancora arrivato nessun altro. Aspetta o gioca contro il computer:
waiting-fill-private = Oppure dai un posto al computer:
waiting-fill = Aggiungi
waiting-sit = Aggiungi un giocatore su questo schermo
waiting-vacate = Togli dal tavolo: { $who }
waiting-not-full = Questo tavolo non è ancora al completo
waiting-not-invited = Vedrai qui la partita quando inizierà. Per giocare, chiedi l’invito a chi ha aperto il tavolo.
play-on = Continua da qui
question-no = Continua a giocare
share-invitation = Link per un posto
share-invitation-note = Chi apre questo link può prendere posto.
share-game = Condividi questa partita
share-game-note = Chi ha il link può guardare la partita, e poi vederne il replay.
share-from =
    { $number ->
        [0] Dall’inizio
       *[other] Dalla mossa { $number }
    }
# These five stand side by side on a phone, with "Moves", so they have to be short.
share-way-link = Link
share-way-picture = Foto
share-way-gif = GIF
share-way-frame = Blog
share-download = Scarica
share-frame-note = Incollalo in un blog o in un forum. Chi legge può guardare la partita e vederne il replay.
share-qr = Il link come codice QR
share-game-link = Link per guardare
share-game-message = Guarda questa partita a Dama cinese
share-copy = Copia il link
share-copy-text = Copia
share-copied = Copiato
share-copied-spoken = Il link è stato copiato.
share-selected = Selezionato
share-selected-spoken = Il link è selezionato. Copialo con la tastiera.
keys-note = Le lettere funzionano quando il tavoliere è selezionato. Nella casella della mossa, scrivi la lettera e premi Invio.
key-arrows = Frecce
key-enter = Invio
key-escape = Esc
keys-arrows = Sul tavoliere, vai di buca in buca. Altrove, e a partita finita, scorri le mosse
keys-enter = Prendi o posa una pedina. La barra spaziatrice fa lo stesso
keys-next = Vai alla prossima pedina che può muovere, o alla prossima buca che può raggiungere. Con Maiusc, alla precedente
keys-escape = Rimetti a posto la pedina
keys-type = Scrivi una mossa, come c1-e7, o una buca per ascoltarne le mosse
keys-own = Le mie pedine
keys-others = Le altre pedine
keys-moves = Le mosse di questa pedina
keys-last = L’ultima mossa
keys-clocks = Gli orologi e le distanze
keys-list = Questo elenco
phrase-hello = Ciao!
phrase-good_luck = Buona fortuna
phrase-nice_move = Bella mossa!
phrase-oops = Ops
phrase-good_game = Bella partita
phrase-thanks = Grazie
said = { $who }: «{ $phrase }»

## Refusals of an action

refusal-not_seated = Stai guardando questa partita. Può agire solo chi la gioca.
refusal-seat_needed = Occupi più posti: indica quale si arrende.
refusal-game_over = La partita è finita.
refusal-stale = La partita è andata avanti. Guarda di nuovo il tavoliere.
refusal-price_changed = La partita è andata avanti, e ora le conseguenze sono diverse. Controlla di nuovo.
refusal-not_your_turn = Non tocca a te.
refusal-unavailable = Ora il server non riesce a salvare, quindi non è cambiato nulla. Riprova tra poco.
refusal-no_hole_id = Mossa non valida: la buca { $id } non esiste.
refusal-move_too_short = Mossa non valida: servono una buca di partenza e una di arrivo.
refusal-no_peg = Mossa non valida: chi deve muovere non ha una pedina in { $hole }.
refusal-hole_revisited = Mossa non valida: non si può passare due volte per { $hole }.
refusal-hole_occupied = Mossa non valida: in { $hole } c’è già una pedina.
refusal-unreachable = Mossa non valida: { $to } non è a un passo da { $from } e non si raggiunge saltando.
refusal-no_jump = Mossa non valida: { $from }-{ $to } non è un salto ammesso da queste regole.
refusal-stop_in_side_camp = Mossa non valida: una pedina non può fermarsi in { $hole }, in un campo laterale.
refusal-leaves_target = Mossa non valida: la meta è chiusa, quindi la pedina in { $hole } non può uscirne.
refusal-move_after_end = Mossa non valida: a quel punto la partita è già finita.
refusal-wrong_invitation = Questo non è l’invito per questo tavolo. Chiedi il link a chi lo ha aperto.
refusal-table_full = Tutti i posti a questo tavolo sono occupati. Puoi comunque guardare.
refusal-seat_not_open = Quel posto non è libero.
refusal-no_computer_to_remove = Un computer si può togliere solo dal suo posto, e prima che inizi la partita.
refusal-host_away = Chi ha aperto questo tavolo lo ha appena lasciato. Scegline un altro o aprine uno tuo.
refusal-player_suspended = Una persona a questo tavolo è sospesa, quindi non si può iniziare. Apri un tavolo tuo.
refusal-blocked = Hai bloccato questa persona, o lei ha bloccato te.
refusal-colour_taken = Qualcun altro al tavolo ha già quel colore. Scegline un altro.
refusal-not_host = Può farlo solo chi ha aperto il tavolo.
refusal-not_started = La partita non è ancora iniziata.
refusal-already_placed = Hai già il tuo piazzamento.
refusal-hint_between_people = Gli aiuti sono per le partite contro il computer o su un solo schermo.
refusal-position_in_play = Questa posizione viene da una partita classificata ancora in corso. Il computer la esaminerà a partita finita.
refusal-claim_needs_clock = Si può reclamare la vittoria solo con l’orologio in funzione.
refusal-nobody_gone = Nessuno è assente da un minuto.
refusal-nobody_to_nudge = Puoi sollecitare solo un’altra persona che deve muovere, in una partita con giorni a mossa o senza orologio.
refusal-stand_in_needs_casual = Il computer può sostituire qualcuno solo in una partita non classificata con tre o più giocatori.
refusal-nobody_absent = Chi deve muovere non è assente da abbastanza tempo: un minuto, o metà dei suoi giorni.
refusal-no_stand_in = Il computer non sta giocando al posto tuo.
refusal-nothing_to_undo = Non hai mosse da annullare.
refusal-game_too_long = In questa partita ci sono già stati troppi annullamenti e proposte. Iniziane una nuova.
refusal-move_stands = Quella mossa non si può più annullare: nel frattempo qualcuno ha ottenuto il suo piazzamento.
refusal-rated_takeback = In una partita classificata tra persone non si possono annullare mosse.
refusal-draw_needs_two = La patta si può concordare solo tra due persone con un colore a testa.
refusal-draw_too_early = Si può proporre la patta dopo una mossa a testa.
refusal-no_rematch = Per la rivincita servono una partita finita e tutti i suoi giocatori.
refusal-offer_pending = C’è già una proposta in attesa di risposta.
refusal-no_offer = Non hai nessuna proposta del genere a cui rispondere.
refusal-rematch_asked = Hai già chiesto la rivincita.
refusal-offer_too_soon = L’hai chiesto poco fa. Potrai chiederlo di nuovo tra cinque mosse.
refusal-phrase_too_soon = Aspetta un momento prima di dire altro.
refusal-nudge_too_soon = Puoi sollecitare una volta ogni sei ore.

## Refusals of a table or a position

refusal-seat_count = Un tavolo ha 2, 3, 4 o 6 posti, non { $text }.
refusal-unknown_seat = Un posto può essere me, open, da level:1 a level:8 oppure rating:N, non «{ $text }».
refusal-no_own_seat = Almeno un posto deve essere tuo.
refusal-unknown_level = I livelli vanno da 1 a 8, non «{ $text }».
refusal-unknown_rating = Il punteggio di un computer è un numero intero da { $lowest } a { $highest }, non «{ $text }».
refusal-unknown_opponent = Nessun computer si chiama «{ $text }».
refusal-unknown_rules = Le regole sono classic oppure open, non «{ $text }».
refusal-unknown_house_rule =
    { $rule ->
        [jumps] I salti sono short oppure long, non «{ $text }».
        [pegs] Un posto ha 10 o 15 pedine, non «{ $text }».
        [locked] Il valore di locked è true oppure false, non «{ $text }».
       *[teams] Le squadre possono essere 2 o 3, non «{ $text }».
    }
refusal-no_room_for_pegs = C’è spazio per 15 pedine a testa con due o tre colori sul tavoliere, non con { $seats }.
refusal-uneven_teams = Con { $seats } posti non si formano { $teams } squadre. Per due squadre servono quattro o sei posti, per tre ne servono sei.
refusal-bad_clock = Un orologio ha da 15 a 10800 secondi iniziali e un incremento da 0 a 180, oppure da 1 a 14 giorni.
refusal-cell_count = Una posizione ha 121 celle, non { $cells }.
refusal-unknown_turn = A questo tavolo non c’è un posto { $text } che possa muovere.
refusal-bad_cell = { $hole } contiene '{ $cell }', che non è né '.' né un posto di questo tavolo.
refusal-peg_in_side_camp = Il { colour } ha una pedina in { $hole }, in un campo laterale, dove le regole classiche non permettono di fermarsi.
refusal-peg_count =
    { $pegs ->
        [one] Il { colour } ha { $pegs } pedina, non { $wanted }.
       *[other] Il { colour } ha { $pegs } pedine, non { $wanted }.
    }
refusal-already_won = Il { colour } ha già vinto: la sua meta è piena.

## Refusals of a record

refusal-record_without_moves = Impossibile importare la partita: non contiene mosse. Si scrivono così: 1. c1-e7 o2-m8.
refusal-record_is_json = Questo è JSON di qualche programma, non una partita. Incolla le mosse, così: 1. c1-e7 o2-m8.
refusal-link_to_no_game = Questo link porta a una partita che non è su questo sito. Aprilo, scarica la partita e importala.
refusal-several_games = Impossibile importare: c’è più di una partita. Importale una alla volta.
refusal-bad_left_tag = Impossibile importare la partita: il tag Left deve avere la forma "seat 0 resigned after 4".
refusal-left_too_late = Impossibile importare la partita: il tag Left parla della mossa { $after }, ma ce ne sono solo { $moves }.
refusal-result_not_reached = Impossibile importare la partita: le mosse non portano al risultato indicato, «{ $result }». Ne manca qualcuna?
refusal-bad_record_tag = Impossibile importare la partita. { $why }
refusal-bad_record_move = Impossibile importare la partita alla mossa { $number } (giro { $round }), «{ $text }». { $why }
refusal-bad_variation_move = La linea secondaria che inizia con { $first } ha una mossa non valida al giro { $round }, «{ $text }». { $why }
refusal-unclosed_comment = Un commento non viene chiuso. Ogni parentesi graffa aperta va chiusa.
refusal-unclosed_variation = Una linea secondaria non viene chiusa. Per ogni ( serve una ).
refusal-study_needs_two = Si possono studiare solo le partite a due.
refusal-study_too_long = Uno studio può avere fino a { $moves } mosse.
refusal-study_too_deep = Le linee secondarie possono avere fino a { $depth } livelli, una dentro l’altra.
refusal-comment_too_long = Un commento può avere fino a { $characters } caratteri.
refusal-tag_too_long = Il tag { $tag } di uno studio può avere fino a { $characters } caratteri.
refusal-not_a_move = Questa non è una mossa. Una mossa si scrive così: c1-e7.
refusal-no_hole_name = La buca «{ $text }» non esiste: i nomi vanno da a1 a q1, gli id da 0 a 120.
refusal-one_hole_only = È ambiguo: indica da dove parte la pedina e dove si ferma, non solo { $hole }.
refusal-needless_pass = Si può passare solo quando non si hanno mosse.
refusal-record_goes_on = A quel punto la partita è già finita. Se ne segue un’altra, importala a parte.

## Refusals about an account or a review

refusal-no_account = Nessun account ha questo nome. Controlla come l’hai scritto.
refusal-has_account = Hai già un account.
refusal-name_taken = Questo nome è già in uso. Scegline un altro.
refusal-name_length = Un nome ha da 1 a 24 caratteri, con almeno una lettera o una cifra.
refusal-name_characters = Un nome può contenere lettere e cifre di qualsiasi alfabeto e, tra di esse, spazi e i segni - _ . '
refusal-name_reserved = Questo nome si confonderebbe con il computer o con un’altra scritta del sito. Scegline un altro.
refusal-name_abusive = Questo nome potrebbe offendere, e qui giocano anche bambini. Scegline un altro.
refusal-name_lookalike = Questo nome somiglia troppo a quello di un’altra persona. Scegline un altro.
refusal-password_length = Una password ha da 8 a 200 caratteri.
refusal-suspended = Chi gestisce il sito ha sospeso il tuo profilo. Puoi comunque guardare, e scaricare o eliminare le tue partite.
site-renamed = Chi gestisce il sito ha cambiato il tuo nome in { $who }.
refusal-not_adoptable = Per ora le partite di questo ospite non si possono aggiungere a un account.
refusal-name_fixed = Chi gestisce il sito ha stabilito il tuo nome, quindi non si può cambiare.
refusal-wrong_password = La password è sbagliata.
refusal-wrong_recovery_code = Questo non è il codice di recupero di questo account.
refusal-token_label_length = Indica a che cosa serve il token, usando da 1 a 40 caratteri.
refusal-too_many_tokens = Hai già 20 token. Prima revocane uno.
refusal-nobody_to_invite = In quella partita non c’è nessuno che tu possa invitare.
refusal-not_in_history = Questa partita non è nel tuo storico.
refusal-own_applause = Solo gli spettatori possono applaudire.
refusal-kept_apart = Non puoi sederti a questo tavolo. Scegline un altro o aprine uno tuo.
refusal-too_many_blocks = Hai già bloccato { $players } persone. Prima sbloccane una.
refusal-review_too_early = Una partita si può rivedere quando è finita.
refusal-review_too_long = Si possono rivedere solo partite fino a { $moves } mosse.
refusal-review_needs_two = Si possono rivedere solo le partite a due.
refusal-no_such_mistake = Questo non è tra gli errori su cui devi allenarti.
refusal-no_such_study = Questo studio non esiste. Forse è stato eliminato.
refusal-not_own_study = Solo chi ha creato uno studio può modificarlo. Salvane una copia.
refusal-too_many_studies = Hai { $studies } studi. Prima eliminane uno.

## Refusals of a request

refusal-malformed = Impossibile leggere la richiesta: { $detail }.
refusal-bad_form = Il modulo o il link è danneggiato o troppo lungo. Torna indietro e riprova.
refusal-not_an_object = Impossibile leggere la richiesta: deve essere un oggetto JSON.
refusal-binary_message = Impossibile leggere la richiesta: i messaggi sono testo JSON, non dati binari.
refusal-too_large = Impossibile leggere la richiesta: supera { $kib } KiB.
refusal-unknown_result = Un risultato è win, draw oppure loss, non «{ $text }».
refusal-too_long_for_qr_code = L’indirizzo è troppo lungo per un codice QR.
refusal-upgrade_needed = Questo indirizzo richiede l’upgrade a WebSocket. Un eventuale proxy deve inoltrare le intestazioni Upgrade e Connection.
refusal-wrong_method = Questo indirizzo non accetta { $method }.
refusal-foreign_origin = Questa richiesta viene da un altro sito. Se questo è l’indirizzo del sito stesso, avvia il server indicandolo in --public-url.
refusal-metrics_closed = Questo si vede solo sul server stesso.
refusal-no_solution = Il solitario non ha una soluzione salvata. `sternhalma solve` ne trova una.
refusal-device_full = Un dispositivo ricorda fino a { $players } giocatori. Prima eliminane uno.
refusal-unknown_push_service = Questo sito non invia notifiche tramite il servizio push del tuo browser. Chi lo gestisce può consentirlo.
refusal-bad_push_keys = Queste non sono le chiavi di un’iscrizione push.
refusal-needs_line = Per questo serve una connessione.
refusal-someone_elses = L’ha giocato un’altra persona su questo dispositivo. Resta salvato per lei.
refusal-too_many_branches = Questa partita ha già troppe continuazioni diverse per salvarne un’altra.
refusal-bad_saved_table = Non si può preparare il suo tavolo. { $why }
refusal-bad_saved_move = La partita si blocca alla mossa { $number }. { $why }
refusal-unreadable_saved_game = La partita salvata è danneggiata.
refusal-saved_game_too_long = Una partita giocata offline può avere fino a { $moves } tra mosse, mosse annullate e aiuti.
refusal-bad_exercise_move = Il tentativo fallisce alla mossa { $number }. { $why }
refusal-no_identity = Indica chi sei: invia un token ottenuto da POST /api/v1/guests come `Authorization: Bearer TOKEN`.
refusal-unknown_token = Questo token è sconosciuto. Potrebbe essere stato revocato.
refusal-not_signed_in = Prima accedi.
refusal-no_games_yet = Qui non hai ancora partite.
refusal-no_such_page = A questo indirizzo non c’è nulla. Controlla che il link sia completo.
refusal-no_such_file = Questo file non esiste.
refusal-no_such_game = A questo indirizzo non c’è nessuna partita. Controlla che il link sia completo.
refusal-no_such_invitation = Questo non è l’invito per questo tavolo. Chiedi il link a chi lo ha aperto.
refusal-no_such_player = Questo profilo non esiste. Forse l’account è stato eliminato.
refusal-no_such_exercise = Questa lezione o questo rompicapo non esiste.
refusal-no_review_yet = Questa partita non ha ancora una revisione. Una richiesta POST a questo indirizzo la avvia.
refusal-not_listing = Questo sito non elenca né partite né giocatori. Chiedi a chi gioca il link della sua partita.
refusal-not_on_relay = Un relay serve solo i socket degli spettatori.
refusal-engine_failed = Il computer non è riuscito a rispondere. Riprova.
refusal-server_unheard = Questo relay non riceve nulla dal server. Riprova tra poco.
refusal-broker_down = Il broker non è raggiungibile.
refusal-database_down = Impossibile scrivere nel database: { $detail }.
refusal-too_many_guests_by_address = Troppi nuovi giocatori dal tuo indirizzo. { try-again-in }
refusal-too_many_games_by_address = Troppe nuove partite dal tuo indirizzo. { try-again-in }
refusal-too_many_games_by_player = Troppe nuove partite. { try-again-in }
refusal-too_many_actions = Troppi messaggi. { try-again-in }
refusal-too_many_looks = Troppi cambi di nome o di colore. { try-again-in }
refusal-too_many_changes = Troppe modifiche. { try-again-in }
refusal-too_many_applause = Troppi applausi. { try-again-in }
refusal-too_many_hints = Troppi aiuti. { try-again-in }
refusal-too_many_analyses = Troppe posizioni da analizzare. { try-again-in }
refusal-too_many_reviews = Troppe revisioni. { try-again-in }
refusal-too_many_passwords_by_address = Troppe password sbagliate dal tuo indirizzo. { try-again-in }
refusal-too_many_passwords_by_name = Troppe password sbagliate per questo nome. { try-again-in }
refusal-too_many_sockets = Troppe connessioni tutte insieme. { try-again-in }
refusal-too_many_requests = Troppe richieste tutte insieme. { try-again-in }
refusal-too_many_downloads = Troppi download tutti insieme. { try-again-in }
refusal-too_many_account_forms = Troppe modifiche agli account dal tuo indirizzo. { try-again-in }
try-again-in =
    { $seconds ->
        [one] Riprova tra { $seconds } secondo.
       *[other] Riprova tra { $seconds } secondi.
    }

## Why a move was an error
##
## The unspoken subject is the move, and $better is the best one, such as h7-h6. A hole's name is never translated.

reason-missed_chain = C’era una catena più lunga, da { so-many-steps }.
reason-built_ladder = Ha costruito una scala all’avversario, da { $from } a { $to }.
reason-opened_way = Ha aperto la strada all’avversario, da { $from } a { $to }.
reason-missed_block = Ha lasciato aperta la catena dell’avversario, da { $from } a { $to }.
reason-broke_ladder = Ha rotto una scala utile, da { $from } a { $to }.
reason-left_straggler = Ha lasciato indietro una pedina in { $hole }.
reason-wasted_in_target = È una mossa sprecata dentro la meta.
reason-went_backwards = È una mossa all’indietro.
reason-missed_rung = { $better } completa una scala. Poi la pedina in { $from } sale fino a { $to }: { so-many-steps } in una mossa.
reason-missed_run_up = { $better } porta quella pedina ai piedi di una scala. Poi sale fino a { $to }: { so-many-steps } in una mossa.
reason-missed_clearing = { $better } libera la strada. Poi la pedina in { $from } salta fino a { $to }: { so-many-steps } in una mossa.
reason-blocked_own_way = Ha intralciato una catena del proprio colore, da { $from } a { $to }.
reason-lost_chain = { $better } porta a una catena di { so-many-steps }, da { $from } a { $to }. Dopo la mossa giocata, nessuna ne guadagna più di { $longest }.
reason-gave_chain = Regala all’avversario una catena di { so-many-steps }, da { $from } a { $to }. Dopo { $better }, nessuna ne guadagna più di { $longest }.
reason-peg_left = La pedina in { $hole } è ancora lì { so-many-moves } dopo, senza nulla da saltare. Con { $better } resta con le altre.
reason-lost_race = Lascia finire prima l’avversario. { $better } vince la corsa in { so-many-moves }.
reason-slower_finish = Così si finisce in { so-many-moves }. Con { $better }, in { $best_moves }.
reason-longer_way = { reason-slower_finish }
reason-more_outside =
    Quando l’avversario finisce, { $pegs ->
        [one] { $pegs } pedina è
       *[other] { $pegs } pedine sono
    } ancora fuori dalla meta. Con { $better }, solo { $best_pegs }.
reason-fell_behind =
    Nel giro di { so-many-moves }, { $better } fa avanzare di { $best_steps ->
        [one] { $best_steps } passo
       *[other] { $best_steps } passi
    }, questa mossa solo di { $steps }.
reason-let_through = Lascia avanzare l’avversario di { so-many-steps } in { so-many-moves }. { $better } lo limita a { $best_steps }.
so-many-steps =
    { $steps ->
        [one] { $steps } passo
       *[other] { $steps } passi
    }

## Lessons and puzzles

lesson-title =
    { $number ->
        [1] Il passo
        [2] Il salto
        [3] La catena
        [4] La scala
        [5] La linea centrale
        [6] Le ritardatarie
        [7] Le ultime buche
        [8] I salti lunghi
        [9] L’apertura a rombo
        [10] L’apertura a freccia
        [11] Il blocco
        [12] Una scala in prestito
       *[13] Il finale più rapido
    }
lesson-text =
    { $number ->
        [1] Tocca la pedina rossa, poi una buca vicina. Raggiungi il cerchio in due passi.
        [2] Una pedina può saltare quella accanto e atterrare nella buca vuota dopo. Raggiungi il cerchio in una mossa.
        [3] Dopo un salto puoi saltare ancora, anche cambiando direzione. Raggiungi il cerchio in una mossa.
        [4] Manca un gradino. Con un passo mettici la pedina di testa, poi sali con l’altra fino al cerchio.
        [5] Sul bordo la strada è lunga. Punta alle pedine al centro e raggiungi il cerchio in due mosse.
        [6] Porta le tre pedine nel campo in alto in quattro mosse. Quale deve partire per prima?
        [7] Riempi il campo in alto in tre mosse. Prima occupa la punta, poi salta dentro.
        [8] Puoi saltare una pedina lontana e atterrare oltre, a pari distanza. Con un passo allineati a una blu, poi raggiungi il cerchio con una catena.
        [9] L’inizio preferito dal computer. Metti una pedina in ogni cerchio in quattro mosse: un passo, poi tre salti.
        [10] Lo stesso primo passo, e uno scatto più veloce. Riempi i quattro cerchi in quattro mosse.
        [11] Il Blu è pronto per la lunga catena disegnata. Spezzala con una mossa.
        [12] La scala è del Blu, ma può salirci chiunque. Porta le due pedine nei cerchi in tre mosse.
       *[13] Riempi il campo in alto in quattro mosse. Inizia da una pedina che è già dentro.
    }
lesson-moral =
    { $number ->
        [1] Un passo ti sposta di una buca, in qualsiasi direzione. È sicuro, ma lento.
        [2] Un salto fa il doppio della strada. Puoi saltare ogni colore, e non si mangia mai.
        [3] Questa è una catena. Toccala salto per salto, o tocca solo l’arrivo.
        [4] Pedine separate da una sola buca formano una scala. Può salirci anche l’avversario.
        [5] Resta sulla linea centrale: è lì che si trovano le pedine da saltare.
        [6] Muovi l’ultima pedina finché ne ha altre da saltare. Da sola deve andare a piedi.
        [7] Riempi la meta dal fondo, così le ultime pedine possono saltarci dentro. Ora sai quanto basta per giocare.
        [8] Il tratto prima della pedina e quello dopo sono lunghi uguali, ed entrambi vuoti. Una sola pedina può aprire tutto il tavoliere.
        [9] Parti dal lato e salta verso il centro. Le pedine restano vicine, così ognuna ne ha un’altra da saltare.
        [10] Ogni pedina fa da gradino alla successiva. È veloce, ma porta avanti l’ultima fila prima che resti sola.
        [11] Una pedina in una buca d’atterraggio ferma un’intera catena. Prima di ogni mossa, guarda che cosa può fare l’avversario.
        [12] Muovi prima la pedina più indietro, finché ne ha una da saltare. E ricorda che anche le tue scale si possono prendere in prestito.
       *[13] Una mossa dentro la meta non è sprecata, se fa saltare dentro altre pedine. Conta le mosse prima di iniziare.
    }
lesson-label = Lezione { $number } di { $lessons }
puzzle-label = Rompicapo { $number }
puzzle-kind =
    { $kind ->
        [chain] Catene
        [ladder] Scale
        [block] Blocchi
       *[finish] Finali
    }
puzzle-chain = La catena più lunga
puzzle-chain-text = Trova la mossa che fa avanzare una pedina rossa di { so-many-steps }.
puzzle-ladder = Costruisci una scala
puzzle-ladder-text = Muovi due volte di fila e avanza in tutto di { so-many-steps }. Il Blu resta fermo.
puzzle-block = Rovina la scala
puzzle-block-text = La mossa migliore del Blu guadagna { $threat } passi. Riducili a { $steps } con una mossa.
puzzle-finish = Finisci in { $moves }
puzzle-finish-text = Riempi il campo in alto in { so-many-moves }.
solitaire = Solitario
solitaire-text = Porta tutte e dieci le pedine nel campo in alto in meno mosse possibile. Ne bastano { $fewest }.
solitaire-best = Il tuo record è di { $best } mosse. Il minimo possibile è { $fewest }.
solitaire-untried = Attraversa la stella senza avversari. Il minimo possibile è di { $fewest } mosse.

## The Learn page

learn-course = La Dama cinese in cinque minuti
learn-done = completata
learn-start = Inizia
learn-rules = Leggi le regole
learn-daily = Rompicapo del giorno
learn-daily-open = { $kind }. Cambia ogni giorno a mezzanotte.
daily-solved =
    { $days ->
        [1] Risolto! Torna domani per iniziare una serie.
       *[other] Risolto, { $days } giorni di fila.
    }
daily-keep-streak = { $kind }. Risolvilo per allungare la tua serie di { $days ->
        [one] { $days } giorno
       *[other] { $days } giorni
    }.
daily-share = Condividi il risultato
daily-result = Rompicapo di Sternhalma, { $date }: { $marks } Serie: { $days ->
        [one] { $days } giorno
       *[other] { $days } giorni
    }.
learn-next = Prossima tappa
learn-next-steps = Oltre le basi
learn-practise = Allenati
learn-study = Studia
learn-rules-note = Tutto il gioco in una pagina, varianti comprese.
learn-puzzles = Rompicapo
learn-puzzles-untried = Sono { $puzzles }, sempre più difficili man mano che migliori.
learn-puzzles-solved =
    { $solved ->
        [one] Ne hai risolto { $solved }
       *[other] Ne hai risolti { $solved }
    } su { $puzzles }, e il tuo punteggio nei rompicapo è { $rating }.
analysis = Tavoliere di analisi
learn-analysis-note = Prepara una posizione qualsiasi e scopri le mosse migliori e chi è in testa.
learn-review = Rivedi una partita
learn-review-note = Apri una tua partita finita e scopri dove è stata vinta o persa.
import = Importa una partita
learn-import-note = Incolla o carica le mosse, per il replay e la revisione.
import-note = Guarda il replay e la revisione di una partita, ovunque sia stata giocata. La copia non è classificata e si trova solo con il suo link e nel tuo storico.
import-paste = Incolla o scrivi le mosse
import-send = Importa
import-annotated = Questa partita ha commenti, simboli o linee secondarie. Uno studio conserva tutto.
import-moves-only = Importa solo le mosse
import-file = Oppure carica un file
import-needs-script = Per importare serve JavaScript.

## An exercise, and the analysis board

exercise-needs-script = Per muovere le pedine serve JavaScript.
exercise-restart = Da capo
exercise-solution = Mostrami
exercise-skip = Passa
exercise-next-lesson = Avanti
exercise-next-puzzle = Prossimo
analysis-best = Le mosse migliori
analysis-back = Indietro
analysis-forward = Avanti
analysis-set-up = Prepara
analysis-position = Una posizione
analysis-paste = Incolla posizione o link
analysis-open = Apri
analysis-rules = Cambia le regole
analysis-import = Importa un’intera partita
analysis-add-line = Aggiungi linea del computer
analysis-notes = Commenta o modifica questa mossa
analysis-comment = Un commento
analysis-promote = Rendi principale
analysis-delete = Elimina da qui
analysis-put-back = Ripristina
analysis-earlier = Ultime mosse
analysis-key-step = Lungo la linea
analysis-key-variation = A un’altra mossa al suo posto
analysis-key-mark = Il simbolo successivo
study = Studio
studies = I tuoi studi
studies-note = Salva mosse e commenti dal tavoliere di analisi e condividili con un link.
study-title = Titolo
study-save = Salva come studio
study-save-changes = Salva modifiche
study-save-copy = Salva una copia
study-drop-changes = Scarta le mie modifiche
study-save-note = Chi ha il link può leggerlo e copiarlo. Solo tu puoi modificarlo.
study-share = Condividi studio
study-delete = Elimina lo studio
study-delete-note = Sparisce per sempre, e il suo link smette di funzionare.
study-report = Segnala lo studio
study-report-note = Se il testo è offensivo. Chi l’ha creato non lo saprà.
share-position = Condividi questa posizione
share-position-message = Guarda questa posizione di Dama cinese
analysis-bad-link = Il link è danneggiato
analysis-first = Inizia il { $who }
analysis-lift = Trascina una pedina, o toccala e poi tocca una buca.
analysis-put = Ora tocca una buca vuota.
analysis-reset = Azzera
analysis-level = pari
analysis-won = Ha vinto il { $who }
analysis-filled = La meta è piena.
analysis-thinking = Sto pensando…
analysis-ahead = avanti di { $moves }
analysis-behind = indietro di { $moves }
try-again = Riprova
exercise-your-move = Tocca a te
exercise-move-of = Mossa { $number } di { $moves }
exercise-shown = Si fa così
exercise-solved = Ben fatto!
exercise-failed = Non proprio
exercise-short-of-fill = Non tutte le pedine sono dentro.
exercise-short-of-ring = Nessuna pedina ha raggiunto il cerchio.
exercise-short-of-gain =
    { $gained ->
        [one] Hai guadagnato { $gained } passo su { $steps }.
       *[other] Hai guadagnato { $gained } passi su { $steps }.
    }
exercise-no-gain = Così non avanzi, e devi guadagnare { so-many-steps }.
exercise-short-of-rings = Non tutti i cerchi hanno una pedina.
exercise-copied = È la soluzione che ti è stata mostrata, quindi non conta fino a domani.
ask-solution = Vuoi vedere la soluzione?
ask-solution-rating = Conta come un errore e porta il tuo punteggio nei rompicapo da { $rating } a { $lowered }.
ask-solution-daily = Il rompicapo di oggi non potrà più contare per la tua serie.
ask-solution-no = Provo ancora
ask-solution-yes = Mostrala
ask-restart-yes = Ricomincia
exercise-moves = { $moves }.
ask-restart = Vuoi ricominciare?
ask-restart-note = Le mosse che hai fatto andranno perse.
exercise-short-of-block = Il Blu può ancora guadagnare { so-many-steps }.
puzzle-rating = Il tuo punteggio nei rompicapo è { $rating }.
puzzle-rating-changed = Il tuo punteggio nei rompicapo è { $rating } ({ SIGNED($change) }).
solitaire-so-far = { so-many-moves } finora
solitaire-across = Alla meta in { so-many-moves }!
solitaire-too-long = Mosse esaurite
solitaire-own-best = Il tuo record è { $best }.
solitaire-fewest = Il minimo possibile è { $fewest }.

## While a game is played

colours-turn = { to-move }
your-turn-with = Tocca a te: { colour }
thinking = { $who } sta pensando…
looking-back = Mosse passate
looking-back-at = Mossa { $number } di { $moves }.
game-rated = Partita classificata.
watching =
    { $watching ->
        [one] { $watching } spettatore
       *[other] { $watching } spettatori
    }
link-offline = Offline
link-lost = Connessione persa. Nuovo tentativo in corso…
link-blocked = L’upgrade a WebSocket non passa. Il proxy deve inoltrare le intestazioni Upgrade e Connection.
offline-action = Sei offline. Riprova quando torna la connessione.
move-unsent-offline = Sei offline, quindi la mossa non è stata fatta. Ripetila quando torna la connessione.
move-unsent = La tua mossa non è arrivata al server. Ripetila.
offline-waiting = Sei offline. La tua mossa è salvata, e la partita riprende quando torna la connessione.
offline-counts-later = Conterà quando tornerà la connessione.
offline-not-saved = Su questo dispositivo non c’è spazio per salvare. Liberane un po’ e riprova.
offline-solution = Conta come un errore.
offline-banner = Sei offline. Le partite che inizi ora non sono classificate.
offline-needs = Serve una connessione per guardare le partite, giocare a distanza e usare l’orologio, le revisioni e lo storico. Puoi comunque giocare contro il computer.
offline-no-weights = Su questo dispositivo il computer non conosce ancora queste varianti. Giocaci una volta quando sei online.
offline-refused = Non è stato possibile aggiungere al tuo storico una partita che hai giocato offline.
offline-discard = Eliminala
install = Installa su questo dispositivo
install-by-hand = Per installare il sito tocca Condividi, poi Aggiungi alla schermata Home.
computer-busy = Il computer è impegnato in altre partite. Muoverà tra poco.
remark-waiting = La partita inizia quando tutti i posti sono occupati.
remark-awaited = Si aspetta { $who }. Gli orologi sono fermi finché non ci siete tutti.
remark-away = { $who } è assente.
remark-away-rated = { $who } è assente. Il computer non può subentrare: la partita è classificata.
nudge = Sollecita
nudge-sent = Hai sollecitato { $who }.
nudge-received = { $who } aspetta la tua mossa.
stand-in = Sostituisci…
stand-in-yours = Il computer sta giocando al posto tuo.
stand-in-return = Riprendi il posto
notice-full = Il tuo tavolo è al completo: si gioca
notice-rematch = La tua rivincita è iniziata
notice-round = È iniziato il nuovo turno del torneo
notice-placed = La partita continua senza di te
notice-hurry = Tocca a te, e il tuo tempo sta per scadere
notices-ask = Vuoi una notifica quando tocca a te?
notices-yes = Sì
notices-no = No
notices-when-full = Avvisami
notices-on = Riceverai una notifica.
ok = OK
title-started = Si gioca
remark-watching = Stai guardando questa partita.
remark-race = { to-move }. Ognuno corre verso il campo opposto.
remark-replay = Questo è un replay.
race-level = La corsa è in parità
race-lead =
    { $who_is ->
        [you] Hai { history-steps } di vantaggio
        [pair] { $who } hanno { history-steps } di vantaggio
        [trio] { $who } hanno { history-steps } di vantaggio
       *[other] { $who } ha { history-steps } di vantaggio
    }
remark-first = Corri al campo con i puntini: tocca una pedina, poi una buca.
remark-first-long = Corri al campo con i puntini. Puoi saltare anche una pedina lontana.
remark-first-timed = Fai la tua prima mossa entro un minuto.
remark-first-in-round = Fai la tua prima mossa entro tre minuti, altrimenti perdi.
remark-placed =
    { $who_is ->
        [you] Sei al { place } posto.
       *[other] { $who }: { place } posto.
    } Gli altri continuano.
remark-finished = Le tue pedine sono tutte alla meta. La tua squadra continua.
remark-stall =
    { $who_is ->
        [you] Devi avvicinarti
       *[other] { $who } deve avvicinarsi
    } alla meta { $turns ->
        [1] in questo turno
       *[other] entro { $turns } turni
    }, o decideranno i passi mancanti.
tap-over = Questa partita è finita.
tap-waiting = La partita non è ancora iniziata.
tap-looking-back = Questa è una posizione passata. Vai all’ultima mossa per giocare.
tap-not-your-turn = Aspetta il tuo turno.
typed-unclear = Scrivi la mossa con le sue due buche, come c1-e7.
typed-no-hole = La buca { $hole } non esiste.
hint-peg = Guarda la tua pedina in { $hole }. Premi ancora Aiuto per vedere la mossa.
hint-coming = Cerco un aiuto…
hint-move = Prova { $path }.
seat-away = Assente
seat-partner = Con te
seat-finished = Alla meta
team-number = Squadra { $team }
seat-waiting = In attesa…
seat-place = { $place }°
time-days = { $days }g { $hours }h
time-hours = { $hours }h { $minutes }
tool-cancel = Chiudi
tool-leave = Esci
result-next-opponent = Sfida { animal-with-article }
next-game = Prossima partita

## Offers, and questions before an action

offer-made =
    { $kind ->
        [draw] { $who } propone la patta.
        [takeback] { $who } chiede di annullare una mossa.
       *[rematch] { $who } vuole la rivincita.
    }
offer-waiting =
    { $kind ->
        [draw] In attesa di una risposta sulla patta.
        [takeback] In attesa di una risposta sulla mossa da annullare.
       *[rematch] In attesa di una risposta sulla rivincita.
    }
offer-accept = Accetta
offer-decline = Rifiuta
offer-withdraw = Ritira
offer-declined = La proposta è stata rifiutata.
claim-gone = { $who } è assente da un minuto.
claim-win = Reclama vittoria
claim-play-on = Continua senza
ask-claim-note = Se continui, questa persona non potrà più rientrare in partita.
ask-claim-no = Aspetta ancora
ask-draw = Vuoi proporre la patta?
ask-draw-note = Se viene accettata, dividete il primo posto.
ask-draw-yes = Proponi la patta
ask-stand-in = Far giocare il computer al posto di { $who }?
ask-stand-in-note = La partita continua, e il posto si può riprendere in ogni momento.
ask-stand-in-yes = Sì, sostituisci
ask-resign = Vuoi arrenderti?
ask-cancel = Chiudere questo tavolo?
ask-cancel-note = Altre persone si sono già sedute e perderanno il posto.
ask-cancel-no = Aspetta ancora
ask-cancel-yes = Chiudilo
ask-help = Questa partita è classificata
ask-undo-yes = Ritira la mossa
ask-hint-yes = Mostra un aiuto
price-casual =
    { $action ->
        [undo] Se ritiri una mossa, la partita diventa un’amichevole, che non cambia il tuo punteggio. Poi potrai annullare e chiedere aiuti liberamente.
       *[hint] Con un aiuto la partita diventa un’amichevole, che non cambia il tuo punteggio. Poi potrai annullare e chiedere aiuti liberamente.
    }
price-rated_loss =
    { $action ->
        [undo] Dopo la tua decima mossa, ritirarne una vale come sconfitta per il tuo punteggio. Poi potrai continuare in amichevole, annullando e chiedendo aiuti liberamente.
       *[hint] Dopo la tua decima mossa, un aiuto vale come sconfitta per il tuo punteggio. Poi potrai continuare in amichevole, annullando e chiedendo aiuti liberamente.
    }
price-called_off = La partita sarà annullata e non conterà.
price-loss =
    { $who_is ->
        [you] Perderai questa partita.
        [pair] { $who } perderanno questa partita.
        [trio] { $who } perderanno questa partita.
       *[other] { $who } perderà questa partita.
    }
price-last_place =
    { $who_is ->
        [you] Avrai l’ultimo piazzamento disponibile.
        [pair] { $who } avranno l’ultimo piazzamento disponibile.
        [trio] { $who } avranno l’ultimo piazzamento disponibile.
       *[other] { $who } avrà l’ultimo piazzamento disponibile.
    }
ask-resign-forfeited = La partita finirà. È già stata contata come sconfitta.

## For a screen reader

spoken-start = L’inizio.
spoken-started = La partita è iniziata.
spoken-taken-back = La mossa è stata annullata.
spoken-pass =
    { $who_is ->
        [you] Non hai mosse e passi il turno.
       *[other] { $who } non ha mosse e passa il turno.
    }
spoken-step = { who-has } fatto un passo da { $from } a { $to }.
spoken-jump = { who-has } saltato da { $from } a { $to }.
spoken-chain = { who-has } saltato da { $from } a { $to }, passando per { $holes }.
who-has =
    { $who_is ->
        [you] Hai
       *[other] { $who } ha
    }
spoken-placed =
    { $who_is ->
        [you] Sei al { place } posto.
       *[other] { $who }: { place } posto.
    }
spoken-finished = Il { colour } ha riempito la sua meta.
spoken-phrase = { $who }: { $phrase }
spoken-pegs = { $who }: { $holes }.
spoken-no-pegs = { $who }: nessuna pedina.
spoken-no-moves = Nessuno ha ancora mosso.
spoken-standing = { $who }: { seat-distance }.
spoken-standing-timed = { $who }: { $time } sull’orologio, { seat-distance }.
spoken-low-time =
    { $seconds ->
        [one] Resta { $seconds } secondo.
       *[other] Restano { $seconds } secondi.
    }

## A review

lead-level = La corsa è in parità.
so-many-moves =
    { $moves ->
        [one] { $moves } mossa
       *[other] { $moves } mosse
    }
lead =
    { $who_is ->
        [you] Sei in testa di { so-many-moves }.
        [colour] Il { $who } è in testa di { so-many-moves }.
       *[other] { $who } è in testa di { so-many-moves }.
    }
judgement =
    { $judgement ->
        [best] Mossa migliore
        [good] Buona mossa
        [inaccuracy] Imprecisione
        [mistake] Errore
       *[blunder] Errore grave
    }
review-running = Revisione in corso…
review-progress = Avanzamento della revisione
review-chart = Il vantaggio dopo ogni mossa e alla fine.
review-accuracy = Precisione
review-who-led = Chi era avanti
review-start = L’inizio
review-start-note = Scorri le mosse o tocca il grafico.
review-there-was-better = C’era una mossa migliore. Riesci a trovarla?
review-better = Era meglio { $move }.
review-find-it = Trovala
review-next = Avanti
review-what-happened = La mossa giocata
review-better-move = La mossa migliore
review-better-shown = La freccia continua era meglio di quella tratteggiata.
review-no-habit = Nessun tipo di errore si è ripetuto.
review-no-key-move =
    { $who_is ->
        [you] Non hai fatto errori evidenti finché la corsa era aperta.
       *[other] { $who } non ha fatto errori evidenti finché la corsa era aperta.
    }
review-summary = Sintesi
review-again = Nuova revisione
review-played = ▶ Giocata
review-best = ▶ Migliore
decision-turned =
    { $who_is ->
        [you] La partita si è decisa alla tua mossa { $number }.
       *[other] La partita si è messa male per { $who } alla mossa { $number }.
    }
decision-slid = { who-has } perso terreno tra le mosse { $first } e { $last }.
decision-came_back =
    { $who_is ->
        [you] Eri indietro di { so-many-moves } e hai vinto in rimonta!
       *[other] { $who } era indietro di { so-many-moves } e ha vinto in rimonta.
    }
decision-began_behind =
    { $has_won ->
        [true] { began-behind-won }
       *[false] { began-behind-lost }
    }
began-behind-won =
    { $who_is ->
        [you] All’inizio eri indietro di { so-many-moves }, e hai vinto lo stesso!
       *[other] All’inizio { $who } era indietro di { so-many-moves }, e ha vinto lo stesso.
    }
began-behind-lost =
    { $who_is ->
        [you] All’inizio eri indietro di { so-many-moves }, e hai perso.
       *[other] All’inizio { $who } era indietro di { so-many-moves }, e ha perso.
    }
decision-stalled = { who-has } perso dopo 20 turni senza progressi verso la meta.
decision-cut_short =
    { $ending ->
        [resigned] { cut-short-resigned }
        [timeout] { cut-short-timeout }
       *[abandoned] { cut-short-left }
    }
cut-short-resigned =
    { $who_is ->
        [you] Hai dichiarato la resa, ma eri indietro solo di { so-many-moves } e potevi ancora vincere.
       *[other] { $who } ha dichiarato la resa, ma era indietro solo di { so-many-moves } e poteva ancora vincere.
    }
cut-short-timeout =
    { $who_is ->
        [you] Hai esaurito il tempo quando eri indietro solo di { so-many-moves }.
       *[other] { $who } ha esaurito il tempo quando era indietro solo di { so-many-moves }.
    }
cut-short-left =
    { $who_is ->
        [you] Hai lasciato la partita quando eri indietro solo di { so-many-moves }.
       *[other] { $who } ha lasciato la partita quando era indietro solo di { so-many-moves }.
    }
decision-stopped =
    { $who_is ->
        [you] Eri in testa di { so-many-moves } quando il gioco si è fermato.
       *[other] { $who } era in testa di { so-many-moves } quando il gioco si è fermato.
    }
decision-level = La corsa era ancora in parità quando il gioco si è fermato.
review-habit = { who-has } perso terreno soprattutto { $habit }.
habit-missing_chains = trascurando le catene lunghe
habit-not_preparing = non preparando la catena successiva
habit-spoiling_own_ladders = rovinando buone scale
habit-helping_rival = lasciando catene all’avversario
habit-leaving_stragglers = lasciando indietro delle pedine
habit-slow_finish = sprecando mosse nel finale
why-missed_chain = C’era una catena lunga, da { so-many-steps }.
why-missed_rung = La mossa migliore costruisce una scala per una catena lunga.
why-missed_run_up = La mossa migliore porta una pedina ai piedi di una scala.
why-missed_clearing = La mossa migliore libera la strada a una catena lunga.
why-broke_ladder = La mossa giocata ha rotto una buona scala.
why-blocked_own_way = La mossa giocata ha sbarrato la strada a una catena lunga.
why-lost_chain = La mossa migliore porta a una catena da { so-many-steps }.
why-built_ladder = La mossa giocata ha costruito una scala all’avversario.
why-opened_way = La mossa giocata ha aperto una strada all’avversario.
why-missed_block = La mossa giocata ha lasciato aperta la catena lunga dell’avversario.
why-gave_chain = La mossa giocata ha dato all’avversario una catena da { so-many-steps }.
why-left_straggler = La mossa migliore porta avanti la pedina rimasta indietro.
why-peg_left = La mossa giocata ha lasciato sola l’ultima pedina, senza altre da saltare.
why-wasted_in_target = La mossa giocata ha solo spostato una pedina dentro la meta.
why-went_backwards = La mossa giocata andava all’indietro.
why-lost_race = La mossa migliore vince la corsa.
why-slower_finish = La strada migliore fa entrare prima tutte le pedine.
why-longer_way = { why-slower_finish }
why-more_outside = La strada migliore fa entrare più pedine prima della fine.
why-fell_behind = La strada migliore avanza di { $best_steps ->
        [one] { $best_steps } passo
       *[other] { $best_steps } passi
    }, quella giocata solo di { $steps }.
why-let_through = La mossa giocata ha fatto avanzare di più l’avversario.
drill-title =
    { $habit ->
        [missing_chains] Allenati a vedere le catene lunghe
        [not_preparing] Allenati a costruire scale
        [spoiling_own_ladders] Allenati a conservare le tue scale
        [helping_rival] Allenati a bloccare le catene
        [leaving_stragglers] Allenati a tenere unite le pedine
       *[slow_finish] Allenati a finire in fretta
    }
drill-tip =
    { $habit ->
        [missing_chains] Prima di muovere, guarda ogni pedina e conta fin dove può saltare.
        [not_preparing] Un piccolo passo può essere la mossa migliore, se prepara una catena lunga per il turno dopo.
        [spoiling_own_ladders] Prima che una pedina lasci una scala, fai salire quelle dietro.
        [helping_rival] Prima di muovere, guarda dove potrebbe saltare l’avversario.
        [leaving_stragglers] Muovi le ultime pedine finché ne hanno altre da saltare.
       *[slow_finish] Porta dentro prima le pedine che sono fuori, e falle saltare in fondo alla meta.
    }
drill-found = È successo in { $found } delle tue ultime { $games } partite riviste.
drill-trend =
    { $trend ->
        [better] È qui che perdi di più, ma stai migliorando.
        [worse] È qui che perdi di più, e più di prima.
        [same] È qui che perdi di più, all’incirca come prima.
       *[unknown] È qui che perdi di più.
    }
drill-start = Prova 5 posizioni
drill-next = Avanti: { $number } di { $positions }
hole-names = In un nome come e7, la lettera indica la fila e il numero la posizione nella fila.
practice = I tuoi errori
practice-left =
    { $left ->
        [one] { $left } posizione delle tue partite aspetta una mossa migliore.
       *[other] { $left } posizioni delle tue partite aspettano una mossa migliore.
    }
practice-none = Rivedi una tua partita, e gli errori torneranno qui come rompicapo.
practice-mended = Questo non tornerà.
practice-back =
    { $days ->
        [0] Questo tornerà.
        [1] Questo tornerà domani.
       *[other] Questo tornerà tra { $days } giorni.
    }
practice-next = Prossimo errore
retry-find = Trova una mossa migliore
retry-original = La freccia tratteggiata mostra cosa si è giocato alla mossa { $number }.
retry-played = In partita è stata giocata { $move }.
retry-judging = Vediamo…
retry-best = È la mossa migliore!
retry-good = È una buona mossa
retry-poor = Questa no
retry-again = Ce n’è una migliore.

## Refusals about a club

refusal-no_such_club = Questo club non esiste. Forse è stato eliminato.
refusal-no_such_member = Questa persona non fa parte del club.
refusal-no_such_projector = Questo link non funziona più. Chiedi quello nuovo all’organizzatore del club.
refusal-not_in_club = Un club è visibile solo ai suoi membri. Se ne fai parte, chiedi all’organizzatore un codice per rientrare.
refusal-not_organiser = Possono farlo solo gli organizzatori del club.
refusal-wrong_code = Nessun club ha questo codice. Controllalo o chiedine uno nuovo.
refusal-already_member = Hai già un altro posto in questo club.
refusal-name_in_club = Nel club c’è già qualcuno con questo nome. Aggiungi una lettera del tuo cognome. Se sei tu, chiedi all’organizzatore un codice per rientrare.
refusal-last_organiser = A un club serve un organizzatore. Prima aggiungine un altro.
refusal-club_name_length = Il nome di un club ha da 1 a { $characters } caratteri.
refusal-club_full = Questo club è al completo. Può avere { $members } membri.
refusal-too_many_clubs = Puoi gestire fino a { $clubs } club. Prima eliminane uno.
refusal-too_many_codes = Troppi codici sbagliati. { try-again-in }
refusal-no_such_tournament = Questo torneo non esiste. Forse è stato annullato.
refusal-too_many_tournaments = Un club può avere { $tournaments } tornei in corso. Prima concludine uno.
refusal-round_count = Un torneo ha da 1 a { $rounds } turni.
refusal-too_many_to_play_all = «Tutti contro tutti» è solo per i club fino a { $members } membri. Scegli «Svizzero».
refusal-tournament_over = Questo torneo è finito.
refusal-round_unfinished = Alcune partite di questo turno sono ancora in corso. Aspetta che finiscano o decidi tu il risultato.
refusal-wrong_round = Il prossimo turno è il numero { $number }.
refusal-too_few_entrants = Per un turno servono due giocatori che non siano in pausa.
refusal-no_round_left = Non c’è un nuovo avversario per ogni giocatore. Concludi il torneo o cambia chi è in pausa.

## A club

clubs = Club e tornei
club-yours = Il tuo club
club-join = Entra in un club
club-enter = Entra
club-join-as-organiser = Gestisci questo club e ci giocherai anche tu. Se è per un’altra persona, prima <a href="{ $link }">aggiungila a questo dispositivo</a>.
club-code = Il codice che hai ricevuto
club-start = Crea un club
club-start-note = Una stanza privata con tornei per una classe, una famiglia o gli amici. A nessuno serve un account.
club-name = Nome del club
club-make = Crea il club
club-first-name = Il tuo nome
club-first-name-note = Il tuo nome si vede solo in questo club e nelle sue partite.
club-carry-on = Continua come { $name }
club-someone-else = Non sei tu?
club-you-are = Sei { $name }
club-back = Torna al club
club-invite = Invita nel club
club-invite-message = Entra in { $club } per giocare a Dama cinese.
club-type-at = Vai su <b>{ $address }</b> e scrivi
club-as-guest = Puoi gestire il tuo club solo da questo browser. <a href="{ $link }">Crea un account</a> per non perderlo.
club-members = Membri ({ $members })
club-nobody = Non è ancora entrato nessuno.
club-play-too = Voglio giocare anch’io
club-organiser = Organizza il club
club-table = Classifica della stagione
club-points = Punti
club-byes = Riposi
club-csv = Scarica in CSV
club-settings = Gestisci il club
club-view-link = Link per i genitori
club-view-link-note = Mostra il proiettore, con i nomi e le partite. Non mostra il codice, quindi non permette di entrare nel club.
club-new-invite = Cambia l’invito
club-new-invite-note = Il vecchio codice e il vecchio link smettono di funzionare. I membri restano.
club-new-view-link = Cambia il link per i genitori
club-new-view-link-note = Il vecchio link smette di funzionare.
club-run-alone = Gestisci il club solo tu
club-run-alone-note = Organizzatori attuali: { $organisers }. Gli altri non gestiranno più il club.
club-new-term = Inizia una nuova stagione
club-new-term-note = La classifica riparte da zero, quindi prima scaricala. I tornei passati restano.
club-delete = Elimina il club
club-delete-note = Membri, tornei e classifica spariscono per sempre. I giocatori conservano le loro partite.
member-name = Nome
member-lost = Tablet perso o nuovo?
member-way-back = Mostra codice per rientrare
member-way-back-note = Il codice vale una volta sola, entro un giorno. Serve solo a recuperare questo posto nel club.
member-add-organiser = Nomina organizzatore
member-remove-organiser = Togli dagli organizzatori
member-leave = Lascia il club
member-remove = Rimuovi dal club
member-remove-note = Una partita di torneo ancora in corso conta come persa. I risultati passati restano.

## A tournament

tournaments = Tornei
tournament-none = Ancora nessun torneo
tournament-new = Nuovo torneo
tournament-kind = Chi gioca con chi
tournament-format =
    { $format ->
        [swiss] Svizzero
       *[all_play_all] Tutti contro tutti
    }
tournament-kind-note = Nello svizzero ognuno gioca pochi turni contro chi ha più o meno gli stessi punti. È adatto a una classe.
tournament-swiss-rounds = Turni dello svizzero
tournament-enough-rounds = Quanti bastano per un vincitore
tournament-automatic = Turni automatici
tournament-automatic-note = Tu avvii solo il primo.
tournament-manual = Avvio io ogni turno
tournament-rated-note = Le partite contano per il punteggio di ogni giocatore sul sito.
tournament-make = Crea il torneo
tournament-waiting = Tutto pronto per il turno 1
tournament-going = In corso
tournament-over = Il torneo è finito
tournament-more = Altro
tournament-end = Concludi il torneo
tournament-rounds = Turni
tournament-standings = Classifica
tournament-tie-break = Spareggio
tournament-tie-break-note = Una vittoria o un riposo vale 1 punto, una patta ½. Lo spareggio somma i punti di chi hai battuto e metà dei punti di chi ha fatto patta con te.
round-playing = Turno { $number } di { $rounds }
round-over = Fine del turno { $number } di { $rounds }
round-start = Avvia il turno { $number }
round-entrants = Giocatori: { $players }.
round-soon = Inizierà da solo tra poco.
round-end = Concludi subito il turno
round-to-game = Vai alla tua partita
round-wait = Quando inizia un turno, la tua partita si apre da sola.
round-wait-days = Quando inizia un turno, trovi la tua partita nella pagina iniziale.
round-meanwhile = Gioca contro un animale
round-watch = Guarda
round-bye = riposa
round-your-bye = In questo turno non resta nessun avversario per te, quindi il punto è tuo.
round-sit-out = Metti in pausa
round-sits-out = In pausa
round-sitting-out = Sei in pausa: salti i prossimi turni.
round-back = Rieccomi
round-back-in = Rientra
results-heading = A chi va il punto?
results-set = Imposta il risultato
results-draw = Metà a testa
results-neither = Nessuno
results-play-on = Si continua
results-unplayed = Almeno uno dei due non ha ancora mosso.
results-level = Per il computer sono più o meno alla pari.
results-lead = Per il computer, { $name } è in testa di circa { so-many-moves }.
projector-open = Apri il proiettore

## The owner's pages

owner = Pagina del proprietario
owner-claim-note = Questo link rende un account proprietario del sito. Il proprietario può vedere lo stato del sito, occuparsi delle segnalazioni e scaricare tutti i dati.
owner-claim = Nomina { $name } proprietario
owner-claim-account = Prima accedi o crea un account
owner-health = Stato del sito
owner-database = Database
owner-well = Tutto a posto
owner-online = Giocatori online
owner-last-backup = Ultimo backup
owner-none-yet = Ancora nessuno
owner-off = Disattivato
owner-certificate = Certificato
owner-valid-until = Valido fino al { $date }
owner-no-certificate = Questo server non ne ha uno proprio
owner-days = Partite al giorno
owner-players = Giocatori
owner-who = Nome o link
owner-find = Cerca
owner-nobody = Nessuno si chiama così.
owner-no-reports = Non ci sono segnalazioni.
owner-reports = Segnalazioni: { $reports }
owner-report-open = Nuova
owner-reporter = Chi l’ha segnalato
owner-author = Chi l’ha creato
owner-their-page = La sua pagina
owner-other-names = Altri nomi: { $names }
owner-suspended = Profilo sospeso
owner-suspend = Sospendi
owner-restore = Revoca la sospensione
owner-close-reports = Chiudi le segnalazioni
owner-reset = Assegna una nuova password
owner-reset-note = La persona viene disconnessa ovunque. Ricevi una nuova password e un codice di recupero da consegnarle.
owner-remove-note = La persona perde le partite in corso. Chi ci ha giocato conserva le partite, senza il suo nome. Tutti gli altri suoi dati vengono eliminati.
owner-site = Questo sito
owner-site-name = Nome del sito
owner-contact = Come contattarti (appare in fondo a ogni pagina)
owner-by-invitation = Solo su invito
owner-by-invitation-note = A chi arriva per la prima volta serve il link del sito, un invito a un tavolo o il codice di un club.
owner-backup = Scarica un backup
owner-backup-note = Contiene tutto ciò che il sito conserva, quindi tienilo al sicuro.
refusal-not_owner = Solo il proprietario del sito può aprire questa pagina. Se sei tu, prima accedi.
refusal-no_such_owner_link = Questo link è già stato usato o non è di questo sito. Il comando «sternhalma owner» ne mostra uno nuovo.
refusal-owner_protected = Su un proprietario si può fare solo dalla riga di comando.
refusal-invitation_only = Questo sito è su invito. Se giochi già qui, accedi. Altrimenti chiedi un link a chi ci gioca.
refusal-text_too_long = Il testo è troppo lungo. Può avere fino a { $characters } caratteri.
refusal-backup_failed = Impossibile fare il backup: { $detail }
