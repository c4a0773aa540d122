### French. This translation is model-made and has not yet been checked by native speakers.

# Glossary
#   Chinese Checkers: les dames chinoises (the site's name stays Sternhalma)
#   peg: pion    hole: trou    board: plateau
#   move: coup    step: pas    jump: saut    chain: chaîne    ladder: échelle
#   camp: camp    home: camp de départ    target: camp d’arrivée, or arrivée    side camp: camp latéral
#   table: table    seat: place    host: hôte    clock: pendule (its setting: cadence)
#   level: niveau    rating: cote    rated: classée    casual: amicale    leaderboard: classement
#   record: notation    review: bilan    undo: annuler (un coup), retour en arrière    hint: indice
#   puzzle: problème    house rules: variantes    open rules: règles libres
#   applause: applaudissements (the button: Bravo)    face: visage    history: vos parties    starred: favorite
#   study: étude    variation: ligne secondaire    main line: ligne principale    mark (! or ?): signe    habit: habitude
#   club: club    organiser: organisateur    member: membre    round of a tournament: ronde    bye: exemption, exempt
#   standings: classement    projector: grand écran    term: saison    sitting out: en pause    way back in: code de retour
#   owner: propriétaire    backup: sauvegarde    report: signalement    suspend: suspendre
# The reader is "vous". A no-break space (U+00A0) comes before a colon, semicolon, exclamation mark, question mark
# or percent sign, and inside guillemets.

# This language's name in itself.
language-name = Français
# Adds one more name or short phrase to a list of them.
list = { $list }, { $item }
# Puts one whole sentence after another.
sentences = { $first } { $next }

## The computer's animals

animal-name =
    { $animal ->
        [ladybird] Coccinelle
        [snail] Escargot
        [duckling] Caneton
        [frog] Grenouille
        [rabbit] Lapin
        [fox] Renard
        [gazelle] Gazelle
        [kangaroo] Kangourou
        [wolf] Loup
        [cheetah] Guépard
        [eagle] Aigle
        [lion] Lion
        [dragon] Dragon
       *[chameleon] Caméléon
    }
# The animal with its article.
animal-the =
    { $animal ->
        [ladybird] la { animal-name }
        [frog] la { animal-name }
        [gazelle] la { animal-name }
        [snail] l’{ animal-name }
        [eagle] l’{ animal-name }
       *[other] le { animal-name }
    }
animal-description =
    { $animal ->
        [ladybird] Prend son temps et rate bien des occasions. Pour les tout-petits.
        [snail] Surtout des pas et des sauts simples. Idéal pour une première partie.
        [duckling] Repère un double saut, mais rarement une chaîne plus longue.
        [frog] Adore bondir loin, sans prévoir la suite.
        [rabbit] Construit des échelles, et vous en laisse souvent une.
        [fox] Garde ses pions groupés et emprunte vos échelles.
        [gazelle] Rapide et précise. Elle gaspille rarement un coup.
        [kangaroo] Ne rate presque rien et vous laisse rarement une échelle.
        [wolf] Voit toutes les chaînes et guette votre réponse.
        [cheetah] Prévoit quelques coups et bondit au moindre faux pas.
        [eagle] Voit venir votre échelle, et la casse.
        [lion] Calcule très loin. Seul le Dragon est plus fort.
        [dragon] Joue de toute sa force, sans faire de cadeau.
       *[chameleon] S’adapte à votre niveau : chaque partie est serrée.
    }
animal-explained = <strong>{ animal-name }.</strong> { animal-description }
animal-rated = { animal-name } ({ $rating })
opponent = Adversaire

## Every page

site-description = Jouez aux dames chinoises contre l’ordinateur ou entre amis. Gratuit et sans inscription.
site-preview = Sternhalma : les dames chinoises en ligne
site-outdated = Ce navigateur est trop ancien pour jouer ici. Mettez-le à jour, ou utilisez Safari ou iOS 15.4, Chrome 105, Firefox 115 ou une version plus récente.
site-skip = Aller au contenu
site-menu = Site
site-contact = Contact : { $contact }
menu-play = Jouer
menu-learn = Leçons
menu-watch = Direct
menu-history = Parties
menu-turns = Parties qui vous attendent :
sign-in = Connexion
settings = Réglages
site-installed = Les dames chinoises, contre l’ordinateur ou entre amis
close = Fermer
your-turn = À vous de jouer
rule-set = Camps latéraux
rule-set-classic = Classique
rule-set-open = Libre
rule-set-note = Avec les règles libres, un pion peut aussi s’arrêter dans les camps latéraux.
house-rules = Variantes : sauts longs, équipes…
house-rules-none = Revenir au jeu standard
house-rules-in-brief =
    { $more ->
        [0] { $first }
       *[other] { $first } +{ $more }
    }
house-rule =
    { $rule ->
        [jumps] Sauts longs
        [pegs] 15 pions
        [locked] Arrivée verrouillée
       *[teams] Équipes
    }
house-rule-note =
    { $rule ->
        [jumps] Sautez un pion, même lointain, et retombez à égale distance derrière lui.
        [pegs] Une rangée de plus à faire traverser. Pour deux ou trois couleurs sur le plateau.
        [locked] Un pion entré dans son camp d’arrivée ne peut plus en sortir.
       *[teams] Une équipe gagne quand toutes ses couleurs ont traversé. Partie non classée.
    }
teams =
    { $teams ->
        [2] Deux équipes
       *[3] Trois équipes
    }
teams-none = Sans équipes
colours-each =
    { $colours ->
        [2] Deux couleurs chacun
       *[3] Trois couleurs chacun
    }
colours-each-note = Vous jouez chacune de vos couleurs à son tour, avec sa propre pendule s’il y en a une, et devez toutes les faire traverser. Partie non classée.
play-a-game = Faire une partie
your-games = Vos parties
server-unreachable = Le serveur est injoignable. Réessayez dans un instant.
error-missing = Il n’y a rien ici
error-too-fast = Pas si vite
error-unavailable = De retour dans un instant
error-other = Cela n’a pas marché
offline-title = Pas de connexion
offline-note = Le site est injoignable pour le moment. Vos parties sont à l’abri, et cette page reprendra toute seule au retour de la connexion.

## Settings

settings-language = Langue
language-note = Les traductions sont produites par un modèle d’IA et n’ont pas encore été relues par des locuteurs natifs.
settings-colours = Couleurs
settings-colours-system = Auto
settings-colours-light = Clair
settings-colours-dark = Sombre
settings-board =
    { $board ->
       *[maple] Érable
        [jade] Jade
        [lacquer] Laque
        [midnight] Nuit
        [contrast] Contraste
    }
settings-marks = Coups possibles
settings-marks-note = Montre où peut aller le pion en main.
settings-star = Étoile entière
settings-star-note = Sur téléphone, montre aussi les camps qui ne sont pas en jeu.
settings-speed = Animation
settings-speed-slow = Lente
settings-speed-normal = Normale
settings-speed-fast = Rapide
settings-speed-none = Sans
settings-chains = Quand un saut peut continuer
settings-chains-pause = Pause si chrono
settings-chains-wait = M’attendre
settings-chains-stop = S’arrêter
settings-rotation = Tourner le plateau
settings-offline = Jouer hors ligne
settings-offline-note = Garde sur cet appareil le jeu contre l’ordinateur, les leçons et les problèmes. Il faut télécharger environ 2 Mo.
settings-sound = Son
settings-sound-note = Un léger clic à chaque coup, et un petit air pour la victoire.
settings-applause = Applaudissements
settings-applause-note = Les afficher quand le public applaudit.
settings-confirm = Confirmer chaque coup
settings-confirm-note = Un coup n’est joué que si vous appuyez sur Valider.
settings-coordinates = Coordonnées
settings-coordinates-note = Affiche le nom de chaque trou, comme e7.
settings-notices = Notifications
settings-notices-note = Quand c’est à vous dans une partie lente, et quand votre table est complète.
notices-need-https = Les notifications fonctionneraient si ce site était servi en HTTPS.
notices-need-install = Pour recevoir des notifications, touchez Partager, puis Sur l’écran d’accueil, et ouvrez le site depuis celui-ci. Avant iOS 17.2, créez d’abord un compte, puis connectez-vous depuis cet écran, sinon vos parties resteront dans Safari.
notices-need-browser = Ce navigateur ne peut pas afficher de notifications. Chrome, Firefox et Safari le peuvent, hors navigation privée.
notices-need-leave = Les notifications sont bloquées pour ce site. Autorisez-les dans les réglages de votre navigateur.
notices-failed = Impossible d’activer les notifications. Réessayez plus tard.

## The home page

home-title = Jouer aux dames chinoises
home-heading = Dames chinoises
home-lede = De saut en saut, faites traverser l’étoile à vos dix pions avant l’ordinateur.
home-picture = Un plateau en étoile, avec dix pions rouges en bas et dix pions bleus en haut
home-play = Jouer
home-play-animal = Jouer contre { animal-the }
# Under the opponent's face, on the small button that opens the choices.
home-change = Changer
home-choose = Choisissez votre adversaire
home-tag-computers = Plusieurs ordinateurs
home-continue = Continuer
home-other-games =
    { $games ->
        [one] Et { $games } autre partie
       *[other] Et { $games } autres parties
    }
home-options = Votre couleur et autres options
home-stakes = Partie classée ou amicale
home-casual = Amicale : retours permis
home-computers = Nombre d’ordinateurs
home-head-start = Avance
home-head-start-none = Sans
home-head-start-small = Petite
home-head-start-big = Grande
home-head-start-note = Vos pions partent avec deux ou quatre rangées d’avance, pour une seule couleur si vous en jouez plusieurs. La partie n’est pas classée.
ladder-choice =
    { $standing ->
        [beaten] { animal-name }, défi réussi
        [next] { animal-name }, prochain défi
       *[open] { animal-name }
    }
ladder-next = Suivant
ladder-rating = Cote { $rating }.
ladder-long-rating = Cote { $rating } en sauts longs.
home-first = Qui commence
me = Moi
computer = Ordinateur
home-first-either = Hasard
rated = Classée
seen-by = Qui voit la partie
seen-by-link = Seulement qui a le lien
seen-by-everyone = Tout le monde
seen-by-lobby = Tous peuvent voir et jouer
home-friends = Jouer entre amis
people = Vos proches
people-again = Rejouer avec
people-invite = Inviter
people-play-with = Jouer avec { $names }
# Under the faces of several people who tend to play together. It has to be very short.
people-group = Le groupe
who = Qui joue ?
who-link = Quelqu’un d’autre joue aussi sur cet appareil
who-add = Ajouter la personne
who-change = Changer mon nom ou mon visage
who-change-face = Changer mon visage
who-face = Visage
who-face-number = Visage { $number }
who-forget = Oublier { $who } sur cet appareil
new-name = Une autre personne, ou un nouveau nom ?
new-name-player = Une autre personne
new-name-player-note = { $name } part de zéro, et { $who } garde les parties déjà jouées.
new-name-game-stays = Une autre personne part de zéro, sans cette partie.
new-name-switch = Passer à { $name }
new-name-same = Un nouveau nom
new-name-same-note = { $who } s’appelle désormais { $name }.
home-learn = Apprendre à jouer
home-unfinished = À reprendre
home-more-games = { $games } de plus
home-pairing = Trouver un adversaire
home-pairing-note = Choisissez une cadence, et jouez avec qui choisit la même.
home-lobby = Tables ouvertes
lobby-join = Rejoindre
lobby-join-table = Rejoindre { $names }

## Setting a table, and its invitation

table-title = Créer une table
table-seats = Joueurs
table-seat = Place { $number }
table-starts = commence
table-this-screen = Sur cet écran
table-invite = Inviter un ami
table-computer = L’ordinateur
table-sixth = L’étoile a six branches : à cinq, un ordinateur prend donc la sixième.
table-clock = Pendule
table-no-clock = Sans pendule
table-rated-note = Sauf en équipes, sur un écran partagé, ou si plusieurs personnes jouent avec des ordinateurs.
table-open = Ouvrir la table
look-title = Nom et couleur
look-change =
    { $who_is ->
        [you] Changer votre nom et votre couleur
       *[other] Changer le nom et la couleur : { $who }
    }
look-nickname = Pseudo
look-optional = facultatif
look-colour = Vos pions
look-save = Enregistrer
table-shared-note = Sur un écran partagé, chaque personne peut toucher sa carte pendant la partie pour choisir un nom et une couleur.
local-address = Les liens vers cette adresse ne fonctionnent que sur cet ordinateur. Pour les autres appareils de votre réseau, lancez le serveur avec <code>--listen&nbsp;0.0.0.0:8080</code>.
invitation-title = { $host } vous invite
invitation-heading = <bdi>{ $host }</bdi> vous invite
invitation-preview = { $host } vous invite à jouer aux dames chinoises
invitation-lede = C’est une partie de dames chinoises. Pas besoin de s’inscrire.
invitation-seated = À la table : <bdi>{ $names }</bdi>
take-a-seat = Prendre place
invitation-watch = Juste regarder
how-to-play = Comment jouer
again-with-them = Rejouer ensemble
again-asks = { $host } veut rejouer
again-company = Avec { $names }
again-not-now = Plus tard
again-sent = Invitation envoyée
again-none = Pas pour l’instant
again-invited = { $who } la trouvera sur la page d’accueil.
again-declined = { $who } ne peut pas jouer maintenant.

## Watching, and the leaderboard

watch-empty = Aucune partie à regarder en ce moment
watch-empty-note = Les parties restent privées tant qu’elles ne sont pas partagées. Pour apparaître ici, réglez « Qui voit la partie » sur « Tout le monde » quand vous en lancez une.
watch-heading = Parties en cours
watch-fill = Plein écran
watch-more = Plus de parties
leaderboard = Classement
leaderboard-who = Les personnes qui ont un <a href="{ $link }">compte</a> et une douzaine de parties classées, dont une dans les 30 derniers jours.
leaderboard-empty = Personne pour l’instant. Une douzaine de parties classées contre des adversaires de votre niveau suffit pour figurer ici.
leaderboard-player = Nom
games = Parties
rating = Cote
leaderboard-relative = Ces cotes se comparent à celles des animaux de l’ordinateur, pas à celles des personnes.

## A player's page

history-empty = Pas encore de partie
history-empty-note = Chaque partie que vous jouez s’affiche ici, avec votre cote, et peut être revue. Si vous avez joué sur un autre appareil, connectez-vous pour retrouver ces parties.
history-all = Toutes
history-only-starred = Favorites
history-only-imported = Importées
history-today = Aujourd’hui
history-yesterday = Hier
# Someone whom the reader has played. If $who_is is `computer`, $animal says which.
history-rival =
    { $who_is ->
        [computer] { animal-the }
       *[other] { $who }
    }
history-steps = { $steps } pas
history-duel =
    { $how ->
        [won_by] Vous avez battu { history-rival } de { history-steps }
        [won] Vous avez battu { history-rival }
        [lost_by] Vous avez perdu de { history-steps } contre { history-rival }
        [lost] Vous avez perdu contre { history-rival }
        [resigned] Vous avez abandonné contre { history-rival }
        [timeout] Vous avez manqué de temps contre { history-rival }
        [drew] Vous avez fait match nul avec { history-rival }
        [called_off] Votre partie avec { history-rival } a été annulée
       *[playing] Vous jouez contre { history-rival }
    }
history-placed = Vous avez pris la { place } place contre { $names }
history-party-called-off = Votre partie avec { $names } a été annulée
history-party-playing = Vous jouez contre { $names }
history-waiting = Vous attendez des joueurs
history-closed = Votre table a fermé avant d’être complète
history-imported = Vous avez importé { $versus }
# A game of other people's, such as "Ada vs Frog: Frog wins".
history-told = { $versus } : { $state }
history-accuracy = { percent } de précision
# The label of the button that marks a game with a star.
history-star = Favorite : { $game }
# The games that each has won, such as "You 3, Ada 2".
score =
    { $draws ->
        [0] { $own } { $wins }, { $rival } { $losses }
       *[other] { $own } { $wins }, { $rival } { $losses }, nulles { $draws }
    }
rating-trend =
    { $games ->
        [one] { SIGNED($change) } en { $games } partie
       *[other] { SIGNED($change) } en { $games } parties
    }
rating-unsettled = Elle bouge beaucoup pendant vos premières parties.
people-remove = Retirer de ma liste
player-guest = mode invité
player-keep-games = Ces parties sont liées à ce navigateur. <a href="{ $link }">Choisissez un nom et un mot de passe</a> pour les retrouver sur tous vos appareils.
player-like = Joue à peu près comme { animal-the }
player-follow = Suivre ses parties
player-measures = Signaler ou bloquer
player-report = Signaler ce nom
player-report-note = S’il est injurieux ou imite celui de quelqu’un d’autre. La personne n’en saura rien.
player-reported = Merci. Votre signalement a été transmis aux responsables du site.
player-block = Bloquer
player-unblock = Débloquer
player-block-note = Une personne bloquée ne peut ni vous être proposée comme adversaire, ni rejoindre vos tables publiques, ni vous inviter, vous relancer ou vous envoyer des messages.
player-blocked = Personnes que vous avez bloquées
player-chart = La cote est passée de { $first } à { $last }
player-moves = Coups pour gagner
player-moves-note = Vos dernières parties à deux où vous avez rempli votre camp d’arrivée. Moins il en faut, mieux c’est.
player-moves-chart = Le nombre de coups nécessaires est passé de { $first } à { $last }
percent = { $number } %
player-accuracy-latest = dans votre dernier bilan
player-accuracy-note = Indique à quel point vos coups étaient proches des meilleurs, d’après les bilans de vos parties.
player-accuracy-chart = La précision est passée de { $first } à { $last }
player-puzzles = après { $puzzles ->
        [one] { $puzzles } problème
       *[other] { $puzzles } problèmes
    }
player-bests = Vos records
player-bests-and-more = Vos records, et d’autres graphiques
player-more = Plus de chiffres
player-best =
    { $kind ->
        [beaten] Meilleur adversaire battu
        [moves] Victoire la plus rapide
        [hops] Plus longue chaîne
        [streak] Plus longue série
       *[run] Série en cours
    }
player-best-figure =
    { $kind ->
        [moves]
            { $value ->
                [one] { $value } coup
               *[other] { $value } coups
            }
        [hops]
            { $value ->
                [one] { $value } saut
               *[other] { $value } sauts
            }
       *[other]
            { $value ->
                [one] { $value } victoire
               *[other] { $value } victoires
            }
    }
player-result = Résultat
player-only-won = Gagnées
player-only-drawn = Nulles
player-only-lost = Perdues
player-any-opponent = Tout adversaire
player-no-games = Pas encore de partie. <a href="{ $link }">Lancez-en une</a>.
player-no-shared-games = Cette personne n’a partagé aucune partie.
player-no-match = Aucune partie ne correspond. <a href="{ $link }">Tout afficher</a>.
player-newest = Parties récentes
player-older = Parties plus anciennes

## The account

account-title = Compte
account-heading = Votre compte
account-why = Un compte n’est jamais obligatoire. Il garde vos parties et vos cotes sur tous vos appareils, et vous permet de figurer au classement.
account-name = Nom
account-password = Mot de passe
account-password-length = 8 caractères ou plus
account-code-shown = Notez votre code de récupération. Il ne s’affiche que maintenant, ne sert qu’une fois, et vous rend l’accès à votre compte si vous oubliez votre mot de passe.
account-token-shown = Copiez votre jeton maintenant : il ne s’affiche qu’une fois.
carry-on = Continuer
account-devices = Parties et appareils
account-games = Mes parties et mes cotes
account-download = Télécharger toutes mes parties
account-sign-out = Se déconnecter
account-sign-out-everywhere = Se déconnecter partout
account-current-password = Mot de passe actuel
account-new-password = Nouveau mot de passe
account-change-password = Changer de mot de passe
account-password-changed = Votre mot de passe a été modifié, et vos autres navigateurs ont été déconnectés.
account-guest = Ces parties sont-elles à vous ?
account-guest-note = Quelqu’un a joué dans ce navigateur en mode invité, sous le nom { $guest }. Si c’était vous, ajoutez ces parties et ces problèmes à votre compte. Sinon, ils seront de nouveau là après votre déconnexion.
account-guest-yes = Oui, elles sont à moi
account-guest-no = Non, les laisser
account-guest-add = Ajouter les parties de { $guest } à mon compte
account-new-code = Créer un nouveau code de récupération
account-new-code-note = Si vous avez perdu le vôtre, créez-en un autre. L’ancien cesse alors de fonctionner.
account-tokens = Jetons d’API
account-tokens-note = Un jeton permet à l’un de vos programmes de jouer en votre nom.
account-revoke = Révoquer
account-revoke-token = Révoquer { $label }
account-token-revoked = Ce jeton ne fonctionne plus.
account-token-label = À quoi il sert
account-add-token = Créer un jeton
account-leave = Partir pour de bon
account-leave-note = Votre nom, vos cotes et vos parties contre l’ordinateur disparaissent. Vous abandonnez vos parties en cours, et les personnes qui ont joué avec vous gardent leurs parties, sans votre nom.
account-your-password = Votre mot de passe
account-delete = Supprimer mon compte
account-deleted = Votre compte a été supprimé.
guest-data = Télécharger ou supprimer mes parties
guest-delete-sure = Je suis { $guest } et je veux tout supprimer
guest-delete = Supprimer pour de bon
guest-deleted = Votre nom et vos parties ont été supprimés.
account-sign-up = Première visite
account-create = Créer un compte
account-same-guest = Les parties jouées sous le nom { $guest } sont-elles à vous ?
account-create-note = Pas besoin d’adresse e-mail.
account-forgot = Mot de passe oublié ?
account-code = Code de récupération
account-recover = Valider le mot de passe
account-recover-note = Sans le code, demandez aux responsables du site de réinitialiser votre mot de passe.

## What the site stores

privacy = Ce que ce site conserve
privacy-lede = Pas d’adresse e-mail, pas de publicité, pas de pistage. Rien sur ces pages ne vient d’un autre site.
privacy-play = <b>Quand vous jouez :</b> votre nom, votre pseudo et votre couleur, vos parties avec leurs coups, leurs temps et leurs messages, vos cotes, bilans, habitudes et problèmes, les parties que vous importez et les études que vous enregistrez, ainsi que vos éventuels signalements, blocages et invitations. Votre adresse réseau n’est gardée qu’en mémoire vive, pour limiter les abus.
privacy-account = <b>Avec un compte :</b> aussi votre mot de passe, votre code de récupération et vos éventuels jetons d’API, sous une forme impossible à relire.
privacy-club = <b>Dans un club :</b> le prénom que vous avez donné et vos résultats. Ils sont visibles par ses membres et par toute personne qui reçoit un lien vers son grand écran ou vers l’une de vos parties du club.
privacy-browser = <b>Dans votre navigateur :</b> des cookies qui indiquent qui vous êtes sur le site et qui d’autre a joué ou s’est connecté ici, et qui retiennent votre langue, votre fuseau horaire et les options de votre dernière partie. Vos réglages restent sur votre appareil, avec vos derniers coups sur le plateau d’analyse, une copie de vos parties en cours contre l’ordinateur et tout ce que vous avez joué hors ligne.
privacy-notices = <b>Si vous activez les notifications :</b> l’adresse et les clés avec lesquelles votre navigateur les reçoit. Elles passent, chiffrées, par le service push de votre navigateur. Celui-ci voit quand une notification est envoyée et par quel site, mais pas ce qu’elle dit ni quelle partie elle concerne.
privacy-seen = <b>Qui peut le voir :</b> une partie n’est visible que des personnes qui en ont le lien, sauf si son hôte a choisi « Tout le monde » ou si elle vient de « Trouver un adversaire ». Tout le monde peut voir ces parties-là, vos cotes actuelles et le nom de votre compte ou le nom d’invité que ce site vous a donné. Un pseudo est visible dans les parties où il sert, et des personnes qui ont joué avec vous. Les responsables du site peuvent tout voir.
privacy-by-invitation = Ce site est sur invitation. Seules les personnes qui y ont été admises voient ses listes de parties et de joueurs.
privacy-unlisted = <b>Qui peut le voir :</b> ce site ne publie aucune liste de parties ni de joueurs. Une partie n’est accessible qu’aux personnes qui en ont le lien. Les responsables du site peuvent tout voir.
privacy-leaving = <b>Pour partir :</b> avec ou sans compte, vous pouvez <a href="{ $link }">tout supprimer</a>. Les personnes qui ont joué avec vous gardent leurs parties, sans votre nom. Vos parties importées sont supprimées aussi, et celle qui n’appartient à personne disparaît après 400 jours sans être ouverte. Un profil invité qui ne fait rien ici est oublié au bout d’une semaine. Les responsables du site peuvent conserver des sauvegardes.
privacy-backups = <b>Sauvegardes :</b> ce site en fait une chaque jour où il fonctionne, et garde les sept dernières. Ce que vous supprimez y reste jusqu’à ce que sept autres soient faites, soit en général sept jours.

## How to play

rules-lede = C’est une course. Faites traverser l’étoile à vos dix pions avant tout le monde.
rules-camps = Les six branches de l’étoile sont ses <b>camps</b>. Vos pions partent de votre <b>camp de départ</b>, en bas. Votre <b>camp d’arrivée</b> est celui d’en face, entouré de pointillés. On joue à deux, trois, quatre ou six, en déplaçant un pion à tour de rôle. Aucun pion n’est jamais pris.
rules-moves = Les coups
rules-step = Faites un <b>pas</b> vers un trou voisin libre, dans n’importe quelle direction.
rules-jump = Ou faites un <b>saut</b> par-dessus un pion voisin, quelle que soit sa couleur, jusqu’au trou libre juste derrière.
rules-chain = Continuez à sauter pour former une <b>chaîne</b>. Tournez comme vous voulez, et arrêtez-vous quand vous voulez.
rules-one-way = Un coup, c’est un pas ou des sauts, jamais les deux. Vous pouvez reculer, et même ressortir de votre camp d’arrivée. Si aucun coup n’est possible, vous passez.
rules-sets = Avec les règles <b>classiques</b>, un pion ne peut s’arrêter qu’au centre, dans son camp de départ ou dans son camp d’arrivée. Une chaîne peut traverser un camp latéral, comme ici, mais pas s’y terminer. Avec les règles <b>libres</b>, un pion peut s’arrêter partout.
rules-endings = La fin de la partie
rules-fill = <b>Remplissez votre camp d’arrivée.</b> En général, il faut y faire entrer vos dix pions. Si un adversaire y a laissé des pions, leurs trous comptent comme remplis, et vos pions restés sans place n’ont qu’à atteindre les cinq trous juste devant. Rester dans son camp n’empêche donc personne de gagner.
rules-stall = <b>Ou bien quelqu’un piétine.</b> Votre <b>distance</b> est le nombre de pas qu’il reste à faire à vos pions : 120 au départ. Après { $turns } tours de suite sans atteindre un nouveau minimum, votre partie s’arrête, et la plus courte distance l’emporte. Faire barrage mène donc à la défaite. Le plateau vous prévient à temps.
rules-other-endings = À trois ou plus, les autres continuent pour la suite du classement, et les pions de chaque couleur arrivée sont retirés pour ne pas les gêner. Vous pouvez aussi abandonner ou perdre au temps, et deux personnes qui jouent une couleur chacune peuvent convenir d’une partie nulle. Sans pendule, une personne attend votre coup sept jours, et l’ordinateur trente. La partie est ensuite perdue, mais l’ordinateur l’annule si vous l’avez quittée au cours de vos dix premiers coups.
rules-tips = Quatre conseils
rules-tip-ladders = <b>Construisez des échelles.</b> Des pions espacés d’un trou permettent à un autre d’aller très loin. Votre adversaire peut y grimper aussi.
rules-tip-centre = <b>Restez sur la ligne centrale.</b> C’est là que se trouvent les pions à sauter.
rules-tip-stragglers = <b>Ne laissez pas de traînards.</b> Un pion resté en arrière doit faire tout le chemin pas à pas.
rules-tip-last-holes = <b>Prévoyez les derniers trous.</b> Remplissez l’arrivée par le fond, pour que les derniers pions puissent y sauter.
rules-house = Variantes
rules-house-lede = Bien des familles jouent autrement. Choisissez parmi ces règles sous Variantes, au moment de lancer une partie. Elles peuvent se combiner.
rules-long-jumps = Avec les <b>sauts longs</b>, le pion à sauter peut se trouver à n’importe quelle distance en ligne droite, et vous retombez à égale distance derrière lui. Tous les autres trous du trajet doivent être libres. Une chaîne peut mêler sauts longs et sauts courts. Cette variante a ses propres cotes.
rules-fifteen = Avec <b>15 pions</b>, les camps de départ et d’arrivée s’agrandissent de la rangée qui est devant eux. On y joue à deux ou à trois.
rules-locked = Avec l’<b>arrivée verrouillée</b>, un pion qui s’y est posé ne peut plus se déplacer qu’à l’intérieur, même au milieu d’une chaîne.
rules-teams = En <b>équipes</b>, quatre ou six joueurs se répartissent tour à tour en deux ou trois équipes. La première à remplir tous ses camps d’arrivée gagne. Si une personne abandonne ou piétine, c’est fini pour son équipe.
rules-colours-each = Avec <b>deux ou trois couleurs chacun</b>, une seule personne forme toute une équipe. Chaque couleur joue à son tour, et quitte le plateau une fois arrivée.
rules-levels = Les animaux de l’ordinateur
rules-level-style = Style de jeu
rules-ratings = Ces cotes viennent des parties que les animaux ont jouées entre eux. La cote que vous obtenez contre eux se compare aux leurs, pas à celles des personnes. Elle bouge beaucoup pendant vos premières parties.
rules-origin = Ni dames, ni chinoises
rules-origin-story = Le jeu descend du Halma, que George Howard Monks a inventé aux États-Unis en 1883-1884 et qui se joue sur un plateau carré. En 1892, l’éditeur allemand Ravensburger le publie sur une étoile, sous le nom de <span lang="de">Sternhalma</span>. Le nom de dames chinoises est une trouvaille publicitaire, née de la vogue américaine des années 1930 ; le brevet de Milton Bradley a suivi en 1941.
rules-long-jumps-lesson = Apprendre les sauts longs
rules-lessons = Apprendre en jouant
rules-picture-start = Le départ : les pions rouges remplissent le camp du bas, et leur arrivée est le camp du haut
rules-picture-step = Un pion fait un pas vers le trou voisin
rules-picture-jump = Un pion saute un pion bleu et se pose juste derrière
rules-picture-chain = Un pion fait plusieurs sauts de suite
rules-picture-side-camp = Une chaîne traverse un camp latéral
rules-picture-filled = Neuf pions rouges et un bleu remplissent le camp du haut
rules-picture-ladder = Un pion grimpe une échelle de trois pions de sa couleur
rules-picture-long-jumps = Un pion saute un pion situé à deux trous de lui, puis un pion voisin

## The board

board = Plateau
colour =
    { $camp ->
        [0] Rouge
        [1] Jaune
        [2] Vert
        [3] Bleu
        [4] Violet
       *[5] Blanc
    }
hole-empty = libre
hole-in-target = dans votre camp d’arrivée
hole-ringed = marqué d’un anneau
hole-step = faire un pas ici
hole-jump = sauter ici
hole-through = passer par ici en sautant
hole-chosen = choisi
tap-hemmed-in = Ce pion est coincé. Essayez-en un autre.
tap-no-peg = Choisissez d’abord un de vos pions.
tap-not-yours = Ce pion n’est pas à vous.
tap-occupied = Il y a déjà un pion en { $hole }.
tap-step-and-jump = Un coup, c’est un pas ou des sauts, jamais les deux.
tap-side-camp = Un pion ne peut pas s’arrêter dans un camp latéral.
tap-too-far = Trop loin : allez au trou voisin, ou sautez un pion à côté du vôtre.
tap-no-long-jump = Un saut franchit un seul pion et retombe à égale distance derrière.
tap-locked = L’arrivée est verrouillée : un pion qui y est y reste.
chain-go-on = Sautez encore, ou validez pour rester ici.
chain-confirm = Jouer ce coup ?
chain-must-go-on = Pas d’arrêt dans un camp latéral. Sautez encore.
chain-spoken = { $path }. Sautez encore, ou appuyez sur Entrée pour rester ici.
chain-back = Retour
done = Valider
peg-steps = { $hole } peut faire un pas vers { $steps }.
peg-jumps = { $hole } peut sauter en { $jumps }.
peg-steps-and-jumps = { $hole } peut faire un pas vers { $steps }, ou sauter en { $jumps }.
peg-stuck = Vous n’avez aucun coup depuis { $hole } pour l’instant.
hole-peg =
    { $camp ->
        [0] pion rouge
        [1] pion jaune
        [2] pion vert
        [3] pion bleu
        [4] pion violet
       *[5] pion blanc
    }
hole-own-peg =
    { $camp ->
        [0] votre pion rouge
        [1] votre pion jaune
        [2] votre pion vert
        [3] votre pion bleu
        [4] votre pion violet
       *[5] votre pion blanc
    }

## Names
##
## Where an argument such as $winner names a seat, $winner_is is `you` if that seat is the reader's.

label-open = Place libre
label-you = Vous
label-named = { $name }
label-namesake = { $name } (mode invité)
label-guest = { guest-animal } { guest-adjective }
label-deleted = Profil supprimé
label-colour = { colour }
label-computer = { animal-name }
label-coloured_computer =
    { $camp ->
        [0] { animal-name } rouge
        [1] { animal-name } jaune
        [2] { animal-name } { animal-green }
        [3] { animal-name } { animal-blue }
        [4] { animal-name } { animal-purple }
       *[5] { animal-name } { animal-white }
    }
# These four colours agree with the animal.
animal-green =
    { $animal ->
        [ladybird] verte
        [frog] verte
        [gazelle] verte
       *[other] vert
    }
animal-blue =
    { $animal ->
        [ladybird] bleue
        [frog] bleue
        [gazelle] bleue
       *[other] bleu
    }
animal-purple =
    { $animal ->
        [ladybird] violette
        [frog] violette
        [gazelle] violette
       *[other] violet
    }
animal-white =
    { $animal ->
        [ladybird] blanche
        [frog] blanche
        [gazelle] blanche
       *[other] blanc
    }
label-pair = { $first } & { $second }
label-trio = { $first }, { $second } & { $third }
computer-in-full = Ordinateur, niveau { $level }
computer-by-rating = Ordinateur, cote { $rating }
versus = { $first } contre { $second }
guest-adjective =
    { $adjective ->
        [amber] ambré
        [bold] hardi
        [brave] vaillant
        [bright] brillant
        [brisk] fringant
        [calm] calme
        [cheery] enjoué
        [clever] malin
        [cosy] paisible
        [curious] curieux
        [daring] fonceur
        [eager] motivé
        [gentle] doux
        [golden] doré
        [happy] heureux
        [jolly] jovial
        [keen] attentif
        [kind] aimable
        [lively] vif
        [lucky] chanceux
        [merry] joyeux
        [mighty] puissant
        [nimble] agile
        [patient] patient
        [plucky] brave
        [quick] rapide
        [quiet] discret
        [silver] argenté
        [steady] tenace
        [sunny] radieux
        [swift] véloce
       *[witty] farceur
    }
# All are masculine, so that every adjective agrees. Some differ from their keys, for that or to be friendly.
guest-animal =
    { $animal ->
        [badger] Chamois
        [beaver] Castor
        [bison] Bison
        [crane] Cygne
        [cricket] Grillon
        [dolphin] Dauphin
        [falcon] Faucon
        [finch] Pinson
        [gecko] Gecko
        [hedgehog] Hérisson
        [heron] Héron
        [ibex] Mouflon
        [koala] Koala
        [lark] Colibri
        [lemur] Lémurien
        [llama] Lama
        [lynx] Lynx
        [marten] Furet
        [meerkat] Suricate
        [moose] Caribou
        [newt] Triton
        [otter] Ourson
        [owl] Hibou
        [panda] Panda
        [penguin] Pingouin
        [puffin] Macareux
        [robin] Moineau
        [seal] Narval
        [squirrel] Écureuil
        [tiger] Tigre
        [walrus] Morse
       *[wombat] Wombat
    }

## A game in a list

rule-set-in-full =
    { $rules ->
        [open] Règles libres
       *[classic] Règles classiques
    }
terms-casual = Amicale
terms-listed = Tout le monde peut regarder
terms-head-start = Avec avance
terms-forfeited = Comptée perdue pour aide tardive
terms-unrated = Non classée
terms-open-rules = règles libres
terms-seats =
    { $seats ->
        [one] { $seats } place
       *[other] { $seats } places
    }
clock-minutes =
    { $increment ->
        [0] { $minutes } min chacun
       *[other] { $minutes } min + { $increment } s par coup
    }
clock-seconds =
    { $increment ->
        [0] { $seconds } s chacun
       *[other] { $seconds } s + { $increment } s par coup
    }
clock-days =
    { $days ->
        [one] { $days } jour par coup
       *[other] { $days } jours par coup
    }
listing-one-screen = Sur un seul écran
listing-new-table = Votre invitation
listing-invitation-to = Invitation pour { $names }
listing-invitation-number = Invitation { $number }
listing-made = Créée le <time data-at="{ $at }">{ $date }</time>
listing-game-with = Votre partie avec { $names }
listing-party = Votre partie à { $seats }
listing-waits = Jouez avant le <time data-at="{ $at }">{ $date }</time>
listing-asked = À vous de répondre
listing-free =
    { $seats ->
        [one] { $seats } place libre
       *[other] { $seats } places libres
    }
move-number = Coup { $number }
rating-change = { SIGNED($change) }
pool-computer = Contre l’ordinateur
pool-people = À deux
pool-party = À trois ou plus
pool-long_computer = Sauts longs, contre l’ordinateur
pool-long_people = Sauts longs, à deux
pool-long_party = Sauts longs, à trois ou plus
pool-puzzles = Problèmes

## A game's result

# Always followed by the noun "place", with which it agrees.
place =
    { $place ->
        [1] 1re
        [2] 2e
        [3] 3e
        [4] 4e
        [5] 5e
       *[6] 6e
    }
headline-unfinished = Partie inachevée
headline-called_off = Partie annulée
headline-draw = Partie nulle
headline-you_win = Victoire !
headline-your_team_wins = Votre équipe gagne !
headline-you_came = À vous la { place } place
headline-won =
    { $winner_is ->
        [you] Vous gagnez
        [pair] Victoire : { $winner }
        [trio] Victoire : { $winner }
       *[other] { $winner } gagne
    }
# The subject and auxiliary that begin a sentence in the past tense.
winner-has =
    { $winner_is ->
        [you] Vous avez
        [pair] L’équipe { $winner } a
        [trio] L’équipe { $winner } a
       *[other] { $winner } a
    }
loser-has =
    { $loser_is ->
        [you] Vous avez
        [pair] L’équipe { $loser } a
        [trio] L’équipe { $loser } a
       *[other] { $loser } a
    }
who-has =
    { $who_is ->
        [you] Vous avez
        [pair] L’équipe { $who } a
        [trio] L’équipe { $who } a
       *[other] { $who } a
    }
staller-stalled =
    { $staller_is ->
        [you] Vous n’avez
        [pair] L’équipe { $staller } n’a
        [trio] L’équipe { $staller } n’a
       *[other] { $staller } n’a
    } pas progressé vers l’arrivée pendant { $turns } tours
ending-record_stops = Les coups s’arrêtent avant la fin.
ending-table_closed = La table a fermé avant d’être complète.
ending-not_all_moved = La partie a pris fin avant que tout le monde ait joué.
ending-left_early = La partie a été quittée au cours des dix premiers coups.
ending-not_together = Les joueurs n’ont jamais été là en même temps.
ending-filled = { winner-has } rempli le camp d’arrivée en { so-many-moves }.
ending-team_filled =
    { $winner_is ->
        [you] Vous avez rempli toutes les arrivées de l’équipe
        [pair] L’équipe { $winner } a rempli toutes ses arrivées
        [trio] L’équipe { $winner } a rempli toutes ses arrivées
       *[other] { $winner } a rempli toutes les arrivées de l’équipe
    } en { $moves ->
        [one] { $moves } tour
       *[other] { $moves } tours
    }.
ending-filled_ahead =
    { winner-has } rempli le camp d’arrivée en { so-many-moves } ; { $loser_is ->
        [you] vous aviez
       *[other] { $loser } avait
    } encore { $steps } pas à faire.
ending-stalled =
    { staller-stalled }, et { $winner_is ->
        [you] vous aviez
        [pair] l’équipe { $winner } avait
        [trio] l’équipe { $winner } avait
       *[other] { $winner } avait
    } moins de chemin à faire.
ending-stalled_level = { staller-stalled }, et les distances étaient égales.
ending-resigned = { loser-has } abandonné.
ending-timeout = { loser-has } perdu au temps.
ending-abandoned = { loser-has } quitté la partie.
ending-agreed = D’un commun accord.
ending-decided = L’organisateur a décidé du résultat.
ending-no_points = Personne ne marque de point.
rating_news-rated =
    { $provisional ->
        [true] Après cette partie, votre cote est de { $rating } ({ SIGNED($change) }). Elle varie beaucoup lors de vos premières parties.
       *[false] Après cette partie, votre cote est de { $rating } ({ SIGNED($change) }).
    }
rating_news-placing = Après cette partie, votre cote est de { $rating } ({ SIGNED($change) }). Elle varie beaucoup lors de vos premières parties.
late-help-lost = Un retour en arrière ou un indice après votre dixième coup a compté comme une défaite
rating_news-forfeited =
    { $provisional ->
        [true] { late-help-lost }. Votre cote vous place donc à peu près au même niveau que { animal-the }.
       *[false] { late-help-lost } : { $rating } ({ SIGNED($change) }).
    }
figures-rated =
    { $provisional ->
        [true] Après cette partie, votre cote est de { $rating } ({ SIGNED($change) }, provisoire).
       *[false] Après cette partie, votre cote est de { $rating } ({ SIGNED($change) }).
    }
figures-forfeited =
    { $provisional ->
        [true] { late-help-lost } : { $rating } ({ SIGNED($change) }, provisoire).
       *[false] { late-help-lost } : { $rating } ({ SIGNED($change) }).
    }
unrated-imported = Non classée : c’est une partie importée.
unrated-offline = Non classée : elle a commencé hors ligne.
unrated-branch = Non classée : la partie avait continué ou pris fin ailleurs. Ce que vous avez joué hors ligne est donc gardé ici.
unrated-unconfirmed = Non classée : l’ordinateur du serveur aurait joué autrement que celui de votre appareil. Cela peut arriver après une mise à jour.
unrated-position = Non classée : elle a commencé sur une position composée.
unrated-head_start = Non classée : elle a commencé avec une avance.
unrated-teams = Non classée : les parties en équipes ne le sont jamais.
unrated-shared_screen = Non classée : l’écran était partagé.
unrated-mixed = Non classée : la table réunit plusieurs personnes et des ordinateurs.
unrated-casual = Non classée : c’est une partie amicale.
unrated-helped = Non classée : un retour en arrière ou un indice l’a rendue amicale.
unrated-forfeited = Un retour en arrière ou un indice après le dixième coup a compté comme une défaite. La suite de la partie est amicale.
unrated-aborted = Non classée : elle a pris fin avant que tout le monde ait joué.
unrated-left_early = Non classée : elle a été annulée.
unrated-repeated = Non classée : les victoires rapides et répétées contre la même personne ne comptent pas.
unrated-unplayed = Non classée : elle n’a pas été jouée jusqu’au bout.

## A game's page

game-preview-live = Dames chinoises. Suivez la partie en direct.
game-preview-over = Dames chinoises. { $headline }. { $detail }
game-waiting = En attente de joueurs
to-move =
    { $who_is ->
        [you] À vous de jouer
       *[other] À { $who } de jouer
    }
seat-distance = encore { $distance } pas
seat-steps = reste { $distance }
pass = passe
game-players = Joueurs
play-again = Rejouer
tool-review = Bilan
tool-undo = Annuler
tool-hint = Indice
tool-draw = Nulle
tool-say = Dire
tool-applaud = Bravo
applause = Bravo !
tool-share = Partager
tool-resign = Abandon
replay = Revoir la partie
replay-first = Début
replay-previous = Coup précédent
replay-next = Coup suivant
replay-last = Dernier coup
replay-play = Faire défiler la partie
replay-speed = Vitesse
game-moves = Coups
game-no-moves = Les coups s’afficheront ici.
game-turning-points = Coups clés
game-type = Saisir un coup
game-type-example = Un coup, comme c1-e7
keys = Raccourcis
game-download = Télécharger la partie
game-analyse = Analyser
game-needs-script = Il faut JavaScript pour jouer et regarder en direct. Rechargez la page pour voir les nouveaux coups.
follow = Suivre { $who }
follow-stop = Ne plus suivre
follow-note = Vous suivez { $who }. Sa prochaine partie s’ouvrira ici.
announcements = Annonces
result-close = Fermer le résultat
result-heading = La partie est terminée
rematch = Revanche
result-review = Voir le bilan
waiting-public = Recherche de joueurs
waiting-private = Invitez vos amis
waiting-qr = L’invitation en code QR
waiting-link = Lien d’invitation
waiting-message = Une partie de dames chinoises avec moi ?
waiting-invite = Inviter
waiting-fill-public = Personne d’autre pour l’instant. Patientez, ou jouez contre l’ordinateur :
waiting-fill-private = Ou laissez une place à l’ordinateur :
waiting-fill = Ajouter
waiting-sit = Ajouter quelqu’un sur cet écran
waiting-vacate =
    { $who_is ->
        [you] Vous retirer de la table
       *[other] Retirer { $who } de la table
    }
waiting-not-full = Cette table n’est pas encore complète
waiting-not-invited = Vous verrez la partie ici dès qu’elle commencera. Pour jouer, demandez l’invitation à l’hôte.
play-on = Jouer à partir d’ici
question-no = Continuer à jouer
share-invitation = Lien vers une place
share-invitation-note = Toute personne qui ouvre ce lien peut prendre place.
share-game = Partager cette partie
share-game-note = Toute personne qui a le lien peut regarder la partie, puis la revoir.
share-from =
    { $number ->
        [0] Depuis le début
       *[other] À partir du coup { $number }
    }
# These five stand side by side on a phone, with "Moves", so they have to be short.
share-way-link = Lien
share-way-picture = Image
share-way-gif = GIF
share-way-frame = Blog
share-download = Télécharger
share-frame-note = Collez ceci dans un blog ou un forum. On pourra y regarder la partie, et la revoir.
share-qr = Le lien en code QR
share-game-link = Lien pour regarder
share-game-message = Une partie de dames chinoises à regarder
share-copy = Copier le lien
share-copy-text = Copier
share-copied = Copié
share-copied-spoken = Le lien est copié.
share-selected = Sélectionné
share-selected-spoken = Le lien est sélectionné. Copiez-le au clavier.
keys-note = Les lettres fonctionnent quand le plateau a le focus. Dans le champ de saisie du coup, tapez la lettre puis Entrée.
key-arrows = Flèches
key-enter = Entrée
key-escape = Échap
keys-arrows = Sur le plateau, aller de trou en trou. Ailleurs, et une fois la partie terminée, parcourir les coups
keys-enter = Prendre un pion, ou le poser. Espace fait de même
keys-next = Aller au prochain pion qui peut bouger, ou au prochain trou qu’il peut atteindre. Avec Maj, au précédent
keys-escape = Reposer le pion
keys-type = Saisir un coup, comme c1-e7, ou un trou pour entendre ses coups
keys-own = Mes pions
keys-others = Les autres pions
keys-moves = Les coups de ce pion
keys-last = Le dernier coup
keys-clocks = Les pendules et les distances
keys-list = Cette liste
phrase-hello = Bonjour !
phrase-good_luck = Bonne chance
phrase-nice_move = Joli coup !
phrase-oops = Oups
phrase-good_game = Belle partie
phrase-thanks = Merci
said = { $who } : « { $phrase } »

## Refusals of an action

refusal-not_seated = Vous regardez cette partie. Seules les personnes qui y jouent peuvent agir.
refusal-seat_needed = Vous occupez plusieurs places : indiquez laquelle abandonne.
refusal-game_over = La partie est terminée.
refusal-stale = La partie a avancé. Regardez de nouveau le plateau.
refusal-price_changed = La partie a avancé, et les conséquences ne sont plus les mêmes. Vérifiez-les.
refusal-not_your_turn = Ce n’est pas votre tour.
refusal-unavailable = Le serveur ne peut pas enregistrer pour le moment : rien n’a donc changé. Réessayez dans un instant.
refusal-no_hole_id = Ce coup n’est pas permis : il n’y a pas de trou { $id }.
refusal-move_too_short = Ce coup n’est pas permis : il faut un trou de départ et un trou d’arrivée.
refusal-no_peg = Ce coup n’est pas permis : la couleur qui doit jouer n’a pas de pion en { $hole }.
refusal-hole_revisited = Ce coup n’est pas permis : on ne peut pas passer deux fois par { $hole }.
refusal-hole_occupied = Ce coup n’est pas permis : il y a déjà un pion en { $hole }.
refusal-unreachable = Ce coup n’est pas permis : depuis { $from }, on n’atteint { $to } ni d’un pas ni par des sauts.
refusal-no_jump = Ce coup n’est pas permis : { $from }-{ $to } n’est pas un saut prévu par ces règles.
refusal-stop_in_side_camp = Ce coup n’est pas permis : un pion ne peut pas s’arrêter en { $hole }, dans un camp latéral.
refusal-leaves_target = Ce coup n’est pas permis : l’arrivée est verrouillée, et un pion en { $hole } ne peut pas en sortir.
refusal-move_after_end = Ce coup n’est pas permis : la partie est déjà terminée à ce moment-là.
refusal-wrong_invitation = Ce n’est pas l’invitation de cette table. Demandez le lien à son hôte.
refusal-table_full = Toutes les places de cette table sont prises. Vous pouvez tout de même regarder.
refusal-seat_not_open = Cette place n’est pas libre.
refusal-no_computer_to_remove = On ne peut retirer un ordinateur que de sa propre place, et avant le début de la partie.
refusal-host_away = La personne qui a créé cette table vient de la quitter. Choisissez-en une autre, ou ouvrez la vôtre.
refusal-player_suspended = Une personne à cette table est suspendue : la partie ne peut pas commencer. Ouvrez votre propre table.
refusal-blocked = Entre vous deux, une personne a bloqué l’autre.
refusal-colour_taken = Quelqu’un d’autre a déjà cette couleur à la table. Choisissez-en une autre.
refusal-not_host = Cette action est réservée à l’hôte de la table.
refusal-not_started = La partie n’a pas encore commencé.
refusal-already_placed = Votre rang est déjà fixé.
refusal-hint_between_people = Les indices sont réservés aux parties contre l’ordinateur ou sur un seul écran.
refusal-position_in_play = Cette position vient d’une partie classée encore en cours. L’ordinateur l’examinera une fois la partie terminée.
refusal-claim_needs_clock = On ne peut réclamer la victoire que si une pendule tourne.
refusal-nobody_gone = Personne n’est absent depuis une minute.
refusal-nobody_to_nudge = Vous ne pouvez relancer qu’une autre personne dont c’est le tour, dans une partie en jours par coup ou sans pendule.
refusal-stand_in_needs_casual = L’ordinateur ne peut remplacer quelqu’un que dans une partie non classée à trois ou plus.
refusal-nobody_absent = La personne qui doit jouer n’est pas absente depuis assez longtemps : il faut une minute, ou la moitié de ses jours.
refusal-no_stand_in = L’ordinateur ne joue pas à votre place.
refusal-nothing_to_undo = Vous n’avez aucun coup à annuler.
refusal-game_too_long = Cette partie a connu trop de retours en arrière et de propositions pour en accepter d’autres. Lancez-en une nouvelle.
refusal-move_stands = Ce coup ne peut plus être annulé : quelqu’un a obtenu son rang depuis.
refusal-rated_takeback = On ne peut pas annuler de coup dans une partie classée entre personnes.
refusal-draw_needs_two = La nulle ne peut être convenue qu’entre deux personnes qui jouent une couleur chacune.
refusal-draw_too_early = On peut proposer la nulle une fois que les deux adversaires ont joué.
refusal-no_rematch = Pour une revanche, il faut une partie terminée et tous ses joueurs.
refusal-offer_pending = Une proposition attend déjà sa réponse.
refusal-no_offer = Aucune proposition de ce genre n’attend votre réponse.
refusal-rematch_asked = Vous avez déjà demandé une revanche.
refusal-offer_too_soon = Vous venez de le demander. Vous pourrez recommencer après cinq coups.
refusal-phrase_too_soon = Attendez un instant avant d’en dire plus.
refusal-nudge_too_soon = Vous pouvez relancer une fois toutes les six heures.

## Refusals of a table or a position

refusal-seat_count = Une table a 2, 3, 4 ou 6 places, pas { $text }.
refusal-unknown_seat = Une place vaut me, open, level:1 à level:8 ou rating:N, pas « { $text } ».
refusal-no_own_seat = Au moins une place doit être la vôtre.
refusal-unknown_level = Les niveaux vont de 1 à 8 ; « { $text } » n’en est pas un.
refusal-unknown_rating = La cote d’un ordinateur est un nombre entier de { $lowest } à { $highest }, pas « { $text } ».
refusal-unknown_opponent = Aucun ordinateur ne s’appelle « { $text } ».
refusal-unknown_rules = Les règles sont classic ou open, pas « { $text } ».
refusal-unknown_house_rule =
    { $rule ->
        [jumps] Les sauts sont short ou long, pas « { $text } ».
        [pegs] Une place a 10 ou 15 pions, pas « { $text } ».
        [locked] Le verrouillage vaut true ou false, pas « { $text } ».
       *[teams] Il peut y avoir 2 ou 3 équipes, pas « { $text } ».
    }
refusal-no_room_for_pegs = On peut jouer à 15 pions avec deux ou trois couleurs sur le plateau, pas avec { $seats }.
refusal-uneven_teams = Avec { $seats } places, on ne peut pas former { $teams } équipes. Il faut quatre ou six places pour deux équipes, et six pour trois.
refusal-bad_clock = Une pendule a de 15 à 10800 secondes au départ et un incrément de 0 à 180, ou bien de 1 à 14 jours.
refusal-cell_count = Une position a 121 cases, pas { $cells }.
refusal-unknown_turn = Cette table n’a pas de place { $text } à qui donner le trait.
refusal-bad_cell = { $hole } contient « { $cell } », qui n’est ni « . » ni une place de cette table.
refusal-peg_in_side_camp = { colour } a un pion en { $hole }, dans un camp latéral, où les règles classiques interdisent de s’arrêter.
refusal-peg_count =
    { $pegs ->
        [one] { colour } a { $pegs } pion au lieu de { $wanted }.
       *[other] { colour } a { $pegs } pions au lieu de { $wanted }.
    }
refusal-already_won = { colour } a déjà gagné : son camp d’arrivée est rempli.

## Refusals of a record

refusal-record_without_moves = Impossible d’importer cette partie : elle ne contient aucun coup. Les coups s’écrivent ainsi : 1. c1-e7 o2-m8.
refusal-record_is_json = C’est du JSON produit par un programme, pas une partie. Collez ses coups, comme 1. c1-e7 o2-m8.
refusal-link_to_no_game = Ce lien mène à une partie qui n’est pas sur ce site. Ouvrez-le, téléchargez la partie, puis importez-la.
refusal-several_games = Import impossible : il y a là plusieurs parties. Importez-les une par une.
refusal-bad_left_tag = Impossible d’importer cette partie : sa balise Left doit ressembler à « seat 0 resigned after 4 ».
refusal-left_too_late = Impossible d’importer cette partie : sa balise Left parle du coup { $after }, mais elle n’en compte que { $moves }.
refusal-result_not_reached = Impossible d’importer cette partie : ses coups ne mènent pas à son résultat, « { $result } ». En manque-t-il ?
refusal-bad_record_tag = Impossible d’importer cette partie. { $why }
refusal-bad_record_move = L’import de cette partie échoue au coup { $number } (tour { $round }), « { $text } ». { $why }
refusal-bad_variation_move = La ligne secondaire qui commence par { $first } contient un coup incorrect au tour { $round }, « { $text } ». { $why }
refusal-unclosed_comment = Un commentaire n’est pas refermé. À chaque accolade ouvrante, il faut une accolade fermante.
refusal-unclosed_variation = Une ligne secondaire n’est pas refermée. À chaque (, il faut une ).
refusal-study_needs_two = Une étude n’est possible que pour une partie à deux.
refusal-study_too_long = Une étude peut compter jusqu’à { $moves } coups.
refusal-study_too_deep = Les lignes secondaires peuvent s’imbriquer sur { $depth } niveaux au maximum.
refusal-comment_too_long = Un commentaire peut compter jusqu’à { $characters } caractères.
refusal-tag_too_long = La balise { $tag } d’une étude peut compter jusqu’à { $characters } caractères.
refusal-not_a_move = Ce n’est pas un coup. Un coup s’écrit comme c1-e7.
refusal-no_hole_name = Il n’y a pas de trou « { $text } » : les noms vont de a1 à q1, et les numéros de 0 à 120.
refusal-one_hole_only = C’est ambigu : indiquez d’où part le pion et où il s’arrête, pas seulement { $hole }.
refusal-needless_pass = On ne peut passer que si aucun coup n’est possible.
refusal-record_goes_on = La partie est déjà terminée à ce moment-là. Si une autre suit, importez-la séparément.

## Refusals about an account or a review

refusal-no_account = Aucun compte ne porte ce nom. Vérifiez l’orthographe.
refusal-has_account = Vous avez déjà un compte.
refusal-name_taken = Ce nom est déjà pris. Choisissez-en un autre.
refusal-name_length = Un nom compte de 1 à 24 caractères, dont au moins une lettre ou un chiffre.
refusal-name_characters = Un nom peut contenir des lettres et des chiffres de toute écriture et, entre eux, des espaces et - _ . '
refusal-name_reserved = On confondrait ce nom avec l’ordinateur ou avec un autre texte du site. Choisissez-en un autre.
refusal-name_abusive = Ce nom pourrait choquer, et des enfants jouent ici. Choisissez-en un autre.
refusal-name_lookalike = Ce nom ressemble trop à celui de quelqu’un d’autre. Choisissez-en un autre.
refusal-password_length = Un mot de passe compte de 8 à 200 caractères.
refusal-suspended = Les responsables du site ont suspendu votre profil. Vous pouvez encore regarder, et télécharger ou supprimer vos parties.
site-renamed = Les responsables du site ont remplacé votre nom par { $who }.
refusal-not_adoptable = Les parties de ce profil invité ne peuvent pas être ajoutées à un compte pour l’instant.
refusal-name_fixed = Les responsables du site ont fixé votre nom : il ne peut pas être changé.
refusal-wrong_password = Ce mot de passe est incorrect.
refusal-wrong_recovery_code = Ce n’est pas le code de récupération de ce compte.
refusal-token_label_length = Indiquez à quoi sert le jeton, en 1 à 40 caractères.
refusal-too_many_tokens = Vous avez 20 jetons. Révoquez-en d’abord un.
refusal-nobody_to_invite = Il n’y a personne de cette partie que vous puissiez inviter.
refusal-not_in_history = Cette partie ne figure pas parmi les vôtres.
refusal-own_applause = Seul le public peut applaudir.
refusal-kept_apart = Vous ne pouvez pas rejoindre cette table. Choisissez-en une autre, ou ouvrez la vôtre.
refusal-too_many_blocks = Vous avez bloqué { $players } personnes. Débloquez-en d’abord une.
refusal-review_too_early = Le bilan d’une partie se fait une fois qu’elle est terminée.
refusal-review_too_long = Le bilan n’est possible que pour une partie de { $moves } coups au maximum.
refusal-review_needs_two = Le bilan n’est possible que pour une partie à deux.
refusal-no_such_mistake = Cette erreur ne fait pas partie de celles que vous avez à retravailler.
refusal-no_such_study = Cette étude n’existe pas. Elle a peut-être été supprimée.
refusal-not_own_study = Seule la personne qui a créé une étude peut la modifier. Enregistrez plutôt une copie.
refusal-too_many_studies = Vous avez { $studies } études. Supprimez-en d’abord une.

## Refusals of a request

refusal-malformed = Lecture impossible : { $detail }.
refusal-bad_form = Ce formulaire ou ce lien est incorrect ou trop long. Revenez en arrière et réessayez.
refusal-not_an_object = Lecture impossible : il faut un objet JSON.
refusal-binary_message = Lecture impossible : les messages sont du texte JSON, pas du binaire.
refusal-too_large = Lecture impossible : la taille dépasse { $kib } Kio.
refusal-unknown_result = Un résultat vaut win, draw ou loss, pas « { $text } ».
refusal-too_long_for_qr_code = L’adresse est trop longue pour un code QR.
refusal-upgrade_needed = Cette adresse exige un passage en WebSocket. Un proxy placé devant doit transmettre les en-têtes Upgrade et Connection.
refusal-wrong_method = Cette adresse n’accepte pas { $method }.
refusal-foreign_origin = Cette requête vient d’un autre site. Si c’est bien l’adresse de ce site, lancez le serveur en la donnant à --public-url.
refusal-metrics_closed = Ceci ne s’affiche que sur le serveur lui-même.
refusal-no_solution = Le solitaire n’a pas de solution enregistrée. `sternhalma solve` en trouve une.
refusal-device_full = Un appareil garde jusqu’à { $players } joueurs. Supprimez-en d’abord un.
refusal-unknown_push_service = Ce site n’envoie pas de notifications par le service push de votre navigateur. Ses responsables peuvent l’autoriser.
refusal-bad_push_keys = Ce ne sont pas les clés d’un abonnement push.
refusal-needs_line = Il faut une connexion pour cela.
refusal-someone_elses = Une autre personne a joué cela sur cet appareil. C’est gardé pour elle.
refusal-too_many_branches = Cette partie a déjà trop de suites différentes pour en garder une autre.
refusal-bad_saved_table = Sa table ne peut pas être créée. { $why }
refusal-bad_saved_move = La partie bloque au coup { $number }. { $why }
refusal-unreadable_saved_game = La partie enregistrée est endommagée.
refusal-saved_game_too_long = Une partie jouée hors ligne peut compter jusqu’à { $moves } coups, retours en arrière et indices en tout.
refusal-bad_exercise_move = La tentative échoue au coup { $number }. { $why }
refusal-no_identity = Identifiez-vous : envoyez un jeton obtenu par POST /api/v1/guests sous la forme `Authorization: Bearer TOKEN`.
refusal-unknown_token = Ce jeton est inconnu ici. Il a peut-être été révoqué.
refusal-not_signed_in = Connectez-vous d’abord.
refusal-no_games_yet = Vous n’avez pas encore de partie ici.
refusal-no_such_page = Il n’y a rien à cette adresse. Vérifiez que le lien est complet.
refusal-no_such_file = Ce fichier n’existe pas.
refusal-no_such_game = Il n’y a pas de partie à cette adresse. Vérifiez que le lien est complet.
refusal-no_such_invitation = Ce n’est pas l’invitation de cette table. Demandez le lien à son hôte.
refusal-no_such_player = Ce profil n’existe pas. Le compte a peut-être été supprimé.
refusal-no_such_exercise = Cette leçon ou ce problème n’existe pas.
refusal-no_review_yet = Cette partie n’a pas encore de bilan. Un POST à cette adresse en lance un.
refusal-not_listing = Ce site ne publie aucune liste de parties ni de joueurs. Demandez le lien de la partie à quelqu’un qui y joue.
refusal-not_on_relay = Un relais ne sert que les sockets des spectateurs.
refusal-engine_failed = L’ordinateur n’a pas répondu. Réessayez.
refusal-server_unheard = Ce relais ne reçoit rien du serveur. Réessayez dans un instant.
refusal-broker_down = Le broker est injoignable.
refusal-database_down = Impossible d’écrire dans la base de données : { $detail }.
refusal-too_many_guests_by_address = Trop de nouveaux profils depuis votre adresse. { try-again-in }
refusal-too_many_games_by_address = Trop de nouvelles parties depuis votre adresse. { try-again-in }
refusal-too_many_games_by_player = Trop de nouvelles parties. { try-again-in }
refusal-too_many_actions = Trop de messages. { try-again-in }
refusal-too_many_looks = Trop de changements de nom ou de couleur. { try-again-in }
refusal-too_many_changes = Trop de modifications. { try-again-in }
refusal-too_many_applause = Trop d’applaudissements. { try-again-in }
refusal-too_many_hints = Trop d’indices demandés. { try-again-in }
refusal-too_many_analyses = Trop de positions à analyser. { try-again-in }
refusal-too_many_reviews = Trop de bilans demandés. { try-again-in }
refusal-too_many_passwords_by_address = Trop de mots de passe incorrects depuis votre adresse. { try-again-in }
refusal-too_many_passwords_by_name = Trop de mots de passe incorrects pour ce nom. { try-again-in }
refusal-too_many_sockets = Trop de connexions à la fois. { try-again-in }
refusal-too_many_requests = Trop de requêtes à la fois. { try-again-in }
refusal-too_many_downloads = Trop de téléchargements à la fois. { try-again-in }
refusal-too_many_account_forms = Trop de modifications de comptes depuis votre adresse. { try-again-in }
try-again-in =
    { $seconds ->
        [one] Réessayez dans { $seconds } seconde.
       *[other] Réessayez dans { $seconds } secondes.
    }

## Why a move was an error
##
## "It" is the move, and $better is the best one, such as h7-h6. A hole's name is never translated.

reason-missed_chain = Il y avait une chaîne plus longue, de { $steps } pas.
reason-built_ladder = Ce coup offre une échelle à l’adversaire, de { $from } à { $to }.
reason-opened_way = Ce coup ouvre la voie à l’adversaire, de { $from } à { $to }.
reason-missed_block = Ce coup laisse ouverte la chaîne adverse, de { $from } à { $to }.
reason-broke_ladder = Ce coup casse une échelle utile, de { $from } à { $to }.
reason-left_straggler = Ce coup laisse un traînard en { $hole }.
reason-wasted_in_target = C’est un coup gaspillé à l’intérieur du camp d’arrivée.
reason-went_backwards = Ce coup fait reculer le pion.
reason-missed_rung = { $better } complète une échelle. Le pion en { $from } y grimpe ensuite jusqu’en { $to }, soit { $steps } pas en un coup.
reason-missed_run_up = { $better } amène ce pion au pied d’une échelle. Il grimpe ensuite jusqu’en { $to }, soit { $steps } pas en un coup.
reason-missed_clearing = { $better } dégage la voie. Le pion en { $from } saute ensuite jusqu’en { $to }, soit { $steps } pas en un coup.
reason-blocked_own_way = Ce coup barre la route à une chaîne de sa propre couleur, de { $from } à { $to }.
reason-lost_chain = { $better } mène à une chaîne de { $steps } pas, de { $from } à { $to }. Après le coup joué, aucune n’en gagne plus de { $longest }.
reason-gave_chain = Ce coup donne à l’adversaire une chaîne de { $steps } pas, de { $from } à { $to }. Après { $better }, aucune n’en gagne plus de { $longest }.
reason-peg_left = Le pion en { $hole } est toujours là { so-many-moves } plus tard, sans rien à sauter. Après { $better }, il suit le groupe.
reason-lost_race = Ce coup laisse l’adversaire finir d’abord. { $better } gagne la course en { so-many-moves }.
reason-slower_finish = De cette façon, il faut { so-many-moves } pour finir. Avec { $better }, il en faut { $best_moves }.
reason-longer_way = { reason-slower_finish }
reason-more_outside = Quand l’adversaire finit, il reste { $pegs ->
        [one] { $pegs } pion
       *[other] { $pegs } pions
    } hors du camp d’arrivée. Après { $better }, il en reste { $best_pegs }.
reason-fell_behind = En { so-many-moves }, { $better } fait avancer de { $best_steps } pas, et ce coup de { $steps } seulement.
reason-let_through = Ce coup laisse l’adversaire avancer de { $steps } pas en { so-many-moves }. { $better } ne lui en laisse que { $best_steps }.

## Lessons and puzzles

lesson-title =
    { $number ->
        [1] Le pas
        [2] Le saut
        [3] La chaîne
        [4] L’échelle
        [5] La ligne centrale
        [6] Les traînards
        [7] Les derniers trous
        [8] Les sauts longs
        [9] L’ouverture en losange
        [10] L’ouverture en flèche
        [11] Le blocage
        [12] Emprunter une échelle
       *[13] Finir au plus vite
    }
lesson-text =
    { $number ->
        [1] Touchez le pion rouge, puis un trou voisin. Atteignez l’anneau en deux pas.
        [2] Un pion peut sauter son voisin, jusqu’au trou libre derrière. Atteignez l’anneau en un coup.
        [3] Après un saut, vous pouvez sauter encore, et tourner à votre guise. Atteignez l’anneau en un coup.
        [4] Il manque un barreau. Placez-y le pion de tête en un pas, puis grimpez avec l’autre jusqu’à l’anneau.
        [5] Par le bord, le chemin est long. Allez vers les pions du milieu, et atteignez l’anneau en deux coups.
        [6] Amenez les trois pions dans le camp du haut en quatre coups. Lequel doit partir en premier ?
        [7] Remplissez le camp du haut en trois coups. Occupez d’abord sa pointe, puis entrez en sautant.
        [8] Vous pouvez sauter un pion lointain et retomber aussi loin derrière. D’un pas, alignez-vous sur un pion bleu, puis atteignez l’anneau en une chaîne.
        [9] Le début préféré de l’ordinateur. Placez un pion dans chaque anneau en quatre coups : un pas, puis trois sauts.
        [10] Le même premier pas, et une percée plus rapide. Remplissez les quatre anneaux en quatre coups.
        [11] Bleu s’apprête à jouer la longue chaîne dessinée. Coupez-la en un coup.
        [12] Bleu a construit cette échelle, mais tout le monde peut y grimper. Amenez les deux pions aux anneaux en trois coups.
       *[13] Remplissez le camp du haut en quatre coups. Commencez par un pion qui s’y trouve déjà.
    }
lesson-moral =
    { $number ->
        [1] Un pas déplace le pion d’un trou, dans n’importe quelle direction. C’est sûr, mais lent.
        [2] Un saut va deux fois plus loin. Vous pouvez sauter toutes les couleurs, et aucun pion n’est pris.
        [3] Voilà une chaîne. Touchez-la saut par saut, ou touchez directement son dernier trou.
        [4] Des pions espacés d’un trou forment une échelle. Votre adversaire peut y grimper aussi.
        [5] Restez sur la ligne centrale : c’est là que se trouvent les pions à sauter.
        [6] Jouez le dernier pion tant qu’il en a d’autres à sauter. Seul, il doit avancer pas à pas.
        [7] Remplissez l’arrivée par le fond, pour que les derniers pions puissent y sauter. À vous de jouer, maintenant !
        [8] Le chemin est aussi long avant le pion qu’après, et libre des deux côtés. Un seul pion peut ouvrir tout le plateau.
        [9] Partez du côté et sautez vers le milieu. Les pions restent groupés, et chacun en a un autre à sauter.
        [10] Chaque pion sert de barreau au suivant. C’est rapide, mais faites suivre la rangée du fond avant qu’elle soit isolée.
        [11] Un seul pion sur un point de chute arrête toute une chaîne. Avant chaque coup, regardez ce que peut faire votre adversaire.
        [12] Envoyez d’abord le pion de derrière, tant qu’il en a un à sauter. Et n’oubliez pas qu’on peut aussi emprunter vos échelles.
       *[13] Un coup dans le camp d’arrivée n’est pas perdu s’il permet à d’autres d’y sauter. Comptez les coups avant de commencer.
    }
lesson-label = Leçon { $number } sur { $lessons }
puzzle-label = Problème { $number }
puzzle-kind =
    { $kind ->
        [chain] Chaînes
        [ladder] Échelles
        [block] Blocages
       *[finish] Finales
    }
puzzle-chain = La plus longue chaîne
puzzle-chain-text = Trouvez le coup qui fait avancer un pion rouge de { $steps } pas.
puzzle-ladder = Construire une échelle
puzzle-ladder-text = Jouez deux coups de suite, et avancez de { $steps } pas en tout. Bleu ne bouge pas.
puzzle-block = Casser l’échelle
puzzle-block-text = Le meilleur coup de Bleu gagne { $threat } pas. Ramenez ce gain à { $steps } en un coup.
puzzle-finish = Finir en { $moves }
puzzle-finish-text = Remplissez le camp du haut en { so-many-moves }.
solitaire = Solitaire
solitaire-text = Amenez les dix pions dans le camp du haut en jouant le moins de coups possible. C’est faisable en { $fewest }.
solitaire-best = Votre record est de { $best } coups. Le minimum possible est de { $fewest }.
solitaire-untried = Traversez l’étoile en solo. Le minimum possible est de { $fewest } coups.

## The Learn page

learn-course = Les dames chinoises en cinq minutes
learn-done = terminée
learn-start = Commencer
learn-rules = Lire les règles
learn-daily = Problème du jour
learn-daily-open = { $kind }. Un nouveau problème arrive chaque jour à minuit.
daily-solved =
    { $days ->
        [1] Résolu ! Revenez demain pour lancer une série.
       *[other] Résolu, { $days } jours de suite.
    }
daily-keep-streak = { $kind }. Résolvez ce problème pour prolonger votre série de { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    }.
daily-share = Partager votre résultat
daily-result = Problème Sternhalma, { $date } : { $marks } Série : { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    }.
learn-next = Prochaine étape
learn-next-steps = Pour aller plus loin
learn-practise = S’entraîner
learn-study = Étudier
learn-rules-note = Tout le jeu en une page, avec ses variantes.
learn-puzzles = Problèmes
learn-puzzles-untried = Il y en a { $puzzles }, de plus en plus difficiles à mesure que vous progressez.
learn-puzzles-solved = Vous en avez résolu { $solved } sur { $puzzles }, et votre cote en problèmes est de { $rating }.
analysis = Plateau d’analyse
learn-analysis-note = Composez n’importe quelle position pour voir les meilleurs coups et savoir qui mène.
learn-review = Faire le bilan d’une partie
learn-review-note = Ouvrez une de vos parties terminées, et voyez où elle s’est jouée.
import = Importer une partie
learn-import-note = Collez ou envoyez les coups, pour revoir la partie et en faire le bilan.
import-note = Revoyez une partie jouée n’importe où, et faites-en le bilan. La copie n’est pas classée, et ne se trouve que par son lien et dans vos parties.
import-paste = Collez ou saisissez ses coups
import-send = Importer
import-annotated = Cette partie contient des commentaires, des signes ou des lignes secondaires. Une étude garde tout.
import-moves-only = Seulement les coups
import-file = Ou envoyez un fichier
import-needs-script = Il faut JavaScript pour importer.

## An exercise, and the analysis board

exercise-needs-script = Il faut JavaScript pour déplacer les pions.
exercise-restart = Rejouer
exercise-solution = Solution
exercise-skip = Passer
exercise-next-lesson = Suite
exercise-next-puzzle = Suivant
analysis-best = Les meilleurs coups
analysis-back = Retour
analysis-forward = Avancer
analysis-set-up = Éditer
analysis-position = Une position
analysis-paste = Position ou lien à coller
analysis-open = Ouvrir
analysis-rules = Changer les règles
analysis-import = Importer une partie entière
analysis-add-line = Ajouter la ligne de l’ordi
analysis-notes = Commenter ou modifier ce coup
analysis-comment = Un commentaire
analysis-promote = En ligne principale
analysis-delete = Effacer dès ici
analysis-put-back = Rétablir
analysis-earlier = Derniers coups
analysis-key-step = Parcourir la ligne
analysis-key-variation = Vers un autre coup à sa place
analysis-key-mark = Le signe suivant
study = Étude
studies = Vos études
studies-note = Enregistrez vos coups et commentaires du plateau d’analyse, et partagez-les par un lien.
study-title = Titre
study-save = Créer une étude
study-save-changes = Enregistrer
study-save-copy = Créer une copie
study-drop-changes = Annuler mes modifications
study-save-note = Toute personne qui a le lien peut la lire et la copier. Personne d’autre que vous ne peut la modifier.
study-share = Partager l’étude
study-delete = Supprimer l’étude
study-delete-note = Elle disparaît pour de bon, et son lien ne fonctionne plus.
study-report = Signaler l’étude
study-report-note = Si son texte est injurieux. La personne qui l’a créée n’en saura rien.
share-position = Partager cette position
share-position-message = Une position de dames chinoises à découvrir
analysis-bad-link = Lien incorrect
analysis-first = { $who } d’abord
analysis-lift = Faites glisser un pion, ou touchez-le puis touchez un trou.
analysis-put = Touchez maintenant un trou libre.
analysis-reset = À zéro
analysis-level = égalité
analysis-won = { $who } a gagné
analysis-filled = Le camp d’arrivée est rempli.
analysis-thinking = Réflexion…
analysis-ahead = { $moves } d’avance
analysis-behind = { $moves } de retard
try-again = Réessayer
exercise-your-move = À vous de jouer
exercise-move-of = Coup { $number } sur { $moves }
exercise-shown = Comme ceci
exercise-solved = Bravo !
exercise-failed = Pas tout à fait
exercise-short-of-fill = Tous les pions ne sont pas arrivés.
exercise-short-of-ring = Aucun pion n’a atteint l’anneau.
exercise-short-of-gain = Vous avez gagné { $gained } pas sur { $steps }.
exercise-no-gain = Vous n’avez pas avancé, et il faut gagner { $steps } pas.
exercise-short-of-rings = Tous les anneaux n’ont pas leur pion.
exercise-copied = C’est la solution qui vous a été montrée : elle ne compte pas avant demain.
ask-solution = Voir la solution ?
ask-solution-rating = Cela compte comme un échec, et votre cote en problèmes passe de { $rating } à { $lowered }.
ask-solution-daily = Le problème du jour ne pourra plus compter pour votre série.
ask-solution-no = Chercher encore
ask-solution-yes = La voir
ask-restart-yes = Recommencer
exercise-moves = { $moves }.
ask-restart = Recommencer ?
ask-restart-note = Les coups que vous avez joués seront perdus.
exercise-short-of-block = Bleu peut encore gagner { $steps } pas.
puzzle-rating = Votre cote en problèmes est de { $rating }.
puzzle-rating-changed = Votre cote en problèmes est de { $rating } ({ SIGNED($change) }).
solitaire-so-far =
    { $moves ->
        [one] { $moves } coup joué
       *[other] { $moves } coups joués
    }
solitaire-across = Traversée en { so-many-moves } !
solitaire-too-long = Coups épuisés
solitaire-own-best = Votre record est de { $best }.
solitaire-fewest = Le minimum possible est de { $fewest }.

## While a game is played

colours-turn = { to-move }
your-turn-with = À vous : { colour }
thinking = { $who } réfléchit…
looking-back = Position passée
looking-back-at = Coup { $number } sur { $moves }.
game-rated = Partie classée.
watching =
    { $watching ->
        [one] { $watching } spectateur
       *[other] { $watching } spectateurs
    }
link-offline = Hors ligne
link-lost = Connexion perdue. Reconnexion…
link-blocked = Le passage en WebSocket n’aboutit pas. Un proxy doit transmettre les en-têtes Upgrade et Connection.
offline-action = Vous êtes hors ligne. Réessayez au retour de la connexion.
move-unsent-offline = Vous êtes hors ligne : ce coup n’a pas été joué. Rejouez-le au retour de la connexion.
move-unsent = Votre coup n’a pas atteint le serveur. Rejouez-le.
offline-waiting = Vous êtes hors ligne. Votre coup est enregistré, et la partie reprendra au retour de la connexion.
offline-counts-later = Cela comptera au retour de la connexion.
offline-not-saved = Cet appareil n’a plus de place pour enregistrer cela. Libérez de l’espace et réessayez.
offline-solution = Cela compte comme un échec.
offline-banner = Vous êtes hors ligne. Les parties que vous commencez maintenant ne sont pas classées.
offline-needs = Le direct, le jeu à distance, les pendules, les bilans et votre historique demandent une connexion. Vous pouvez toujours jouer contre l’ordinateur.
offline-no-weights = Sur cet appareil, l’ordinateur ne connaît pas encore ces variantes. Jouez-y une fois quand vous serez en ligne.
offline-refused = Une partie que vous avez jouée hors ligne n’a pas pu être ajoutée à votre historique.
offline-discard = La supprimer
install = Installer sur cet appareil
install-by-hand = Pour installer le site, touchez Partager, puis Sur l’écran d’accueil.
computer-busy = L’ordinateur est occupé par d’autres parties. Il va bientôt jouer.
remark-waiting = La partie commence quand toutes les places sont prises.
remark-awaited = On attend { $who }. Aucune pendule ne tourne avant que tout le monde soit là.
remark-away =
    { $who_is ->
        [you] Vous n’êtes pas là.
       *[other] { $who } n’est pas là.
    }
remark-away-rated = { remark-away } Pas de remplacement par l’ordinateur en partie classée.
nudge = Relancer
nudge-sent = Vous avez relancé { $who }.
nudge-received = { $who } attend votre coup.
stand-in = Remplacer…
stand-in-yours = L’ordinateur joue à votre place.
stand-in-return = Reprendre ma place
notice-full = Votre table est complète : la partie commence
notice-rematch = Votre revanche a commencé
notice-round = La ronde suivante a commencé
notice-placed = La partie continue sans vous
notice-hurry = À vous de jouer, votre temps est presque écoulé
notices-ask = Recevoir une notification quand c’est à vous ?
notices-yes = Oui
notices-no = Non
notices-when-full = Me prévenir
notices-on = Vous recevrez une notification.
ok = OK
title-started = La partie commence
remark-watching = Vous regardez cette partie.
remark-race = { to-move }. Chacun fait la course vers le camp d’en face.
remark-replay = Vous revoyez une partie.
race-level = La course est à égalité
race-lead = { who-has } { history-steps } d’avance
remark-first = Filez vers le camp en pointillés : touchez un pion, puis un trou.
remark-first-long = Filez vers le camp en pointillés. Vous pouvez aussi sauter un pion lointain.
remark-first-timed = Vous avez une minute pour votre premier coup.
remark-first-in-round = Jouez votre premier coup d’ici trois minutes, ou vous perdez.
remark-placed = { who-has } pris la { place } place. Les autres continuent.
remark-finished = Tous vos pions sont arrivés. Votre équipe continue.
remark-stall =
    { $who_is ->
        [you] Vous devez
       *[other] { $who } doit
    } progresser vers l’arrivée { $turns ->
        [1] dès ce tour
       *[other] d’ici { $turns } tours
    }, sinon les pas restants décideront du rang.
tap-over = Cette partie est terminée.
tap-waiting = La partie n’a pas encore commencé.
tap-looking-back = C’est une position passée. Allez au dernier coup pour jouer.
tap-not-your-turn = Attendez votre tour.
typed-unclear = Saisissez les deux trous du coup, comme c1-e7.
typed-no-hole = Il n’y a pas de trou { $hole }.
hint-peg = Regardez votre pion en { $hole }. Appuyez encore sur Indice pour voir le coup.
hint-coming = Recherche d’un indice…
hint-move = Essayez { $path }.
seat-away = Pas là
seat-partner = Avec vous
seat-finished = Terminé
team-number = Équipe { $team }
seat-waiting = Attente…
seat-place =
    { $place ->
        [1] N° 1
       *[other] N° { $place }
    }
time-days = { $days }j { $hours }h
time-hours = { $hours }h { $minutes }
tool-cancel = Fermer
tool-leave = Quitter
result-next-opponent = Défier { animal-the }
next-game = Partie suivante

## Offers, and questions before an action

offer-made =
    { $kind ->
        [draw] { $who } propose la nulle.
        [takeback] { $who } demande à annuler un coup.
       *[rematch] { $who } propose une revanche.
    }
offer-waiting =
    { $kind ->
        [draw] Nulle proposée. En attente de réponse.
        [takeback] Retour en arrière demandé. En attente de réponse.
       *[rematch] Revanche proposée. En attente de réponse.
    }
offer-accept = Accepter
offer-decline = Refuser
offer-withdraw = Retirer
offer-declined = La proposition a été refusée.
claim-gone = { $who } n’est plus là depuis une minute.
claim-win = Gain par forfait
claim-play-on = Continuer sans
ask-claim-note = Si vous continuez, cette personne ne pourra plus revenir dans la partie.
ask-claim-no = Attendre encore
ask-draw = Proposer la nulle ?
ask-draw-note = Si elle est acceptée, vous partagez la première place.
ask-draw-yes = Proposer la nulle
ask-stand-in =
    { $who_is ->
        [you] Laisser l’ordinateur jouer pour vous ?
       *[other] Laisser l’ordinateur jouer pour { $who } ?
    }
ask-stand-in-note = La partie continue, et la place peut être reprise à tout moment.
ask-stand-in-yes = Le laisser jouer
ask-resign = Abandonner ?
ask-cancel = Fermer cette table ?
ask-cancel-note = D’autres personnes s’y sont installées, et elles perdront leur place.
ask-cancel-no = Attendre encore
ask-cancel-yes = La fermer
ask-help = Cette partie est classée
ask-undo-yes = Reprendre le coup
ask-hint-yes = Voir un indice
price-casual =
    { $action ->
        [undo] Si vous reprenez un coup, la partie devient amicale et ne change pas votre cote. Retours en arrière et indices sont ensuite illimités.
       *[hint] Si vous prenez un indice, elle devient amicale et ne change pas votre cote. Retours en arrière et indices sont ensuite illimités.
    }
price-rated_loss =
    { $action ->
        [undo] Après votre dixième coup, un retour en arrière compte comme une défaite pour votre cote. Vous pouvez ensuite continuer en partie amicale, avec retours et indices à volonté.
       *[hint] Après votre dixième coup, un indice compte comme une défaite pour votre cote. Vous pouvez ensuite continuer en partie amicale, avec retours et indices à volonté.
    }
price-called_off = La partie sera annulée et ne comptera pas.
price-loss =
    { $who_is ->
        [you] Vous perdrez
        [pair] L’équipe { $who } perdra
        [trio] L’équipe { $who } perdra
       *[other] { $who } perdra
    } cette partie.
price-last_place =
    { $who_is ->
        [you] Vous prendrez
        [pair] L’équipe { $who } prendra
        [trio] L’équipe { $who } prendra
       *[other] { $who } prendra
    } le dernier rang encore libre.
ask-resign-forfeited = La partie va se terminer. Elle a déjà été comptée comme une défaite.

## For a screen reader

spoken-start = Le début.
spoken-started = La partie a commencé.
spoken-taken-back = Le coup a été annulé.
spoken-pass = { who-has } dû passer, faute de coup possible.
spoken-step = { who-has } fait un pas de { $from } à { $to }.
spoken-jump = { who-has } sauté de { $from } à { $to }.
spoken-chain = { who-has } sauté de { $from } à { $to }, en passant par { $holes }.
spoken-placed = { who-has } pris la { place } place.
spoken-finished = { colour } a rempli son camp d’arrivée.
spoken-phrase = { $who } : { $phrase }
spoken-pegs = { $who } : { $holes }.
spoken-no-pegs = { $who } : aucun pion.
spoken-no-moves = Personne n’a encore joué.
spoken-standing = { $who } : { seat-distance }.
spoken-standing-timed = { $who } : { $time } à la pendule, { seat-distance }.
spoken-low-time =
    { $seconds ->
        [one] Il reste { $seconds } seconde.
       *[other] Il reste { $seconds } secondes.
    }

## A review

lead-level = La course est à égalité.
so-many-moves =
    { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }
lead = { who-has } { so-many-moves } d’avance.
judgement =
    { $judgement ->
        [best] Meilleur coup
        [good] Bon coup
        [inaccuracy] Imprécision
        [mistake] Erreur
       *[blunder] Gaffe
    }
review-running = Bilan en cours…
review-progress = Progression du bilan
review-chart = L’avance après chaque coup, et à la fin.
review-accuracy = Précision
review-who-led = Qui menait
review-start = Le début
review-start-note = Parcourez les coups, ou touchez le graphique.
review-there-was-better = Il y avait un meilleur coup. Saurez-vous le trouver ?
review-better = { $move } était meilleur.
review-find-it = Chercher
review-next = Suite
review-what-happened = Le coup joué
review-better-move = Le meilleur coup
review-better-shown = La flèche pleine valait mieux que celle en pointillés.
review-no-habit = Aucun type d’erreur ne s’est répété.
review-no-key-move =
    { $who_is ->
        [you] Vous n’avez fait aucune erreur nette tant que la course était serrée.
       *[other] { $who } n’a fait aucune erreur nette tant que la course était serrée.
    }
review-summary = Résumé
review-again = Refaire le bilan
review-played = ▶ Joué
review-best = ▶ Mieux
decision-turned =
    { $who_is ->
        [you] La partie a basculé à votre coup { $number }.
       *[other] La partie a mal tourné pour { $who } au coup { $number }.
    }
decision-slid = { who-has } pris du retard entre les coups { $first } et { $last }.
decision-came_back =
    { $who_is ->
        [you] Vous avez rattrapé { so-many-moves } de retard et gagné !
       *[other] { $who } a rattrapé { so-many-moves } de retard et gagné.
    }
decision-began_behind =
    { $has_won ->
        [true] { began-behind-won }
       *[false] { began-behind-lost }
    }
began-behind-won =
    { $who_is ->
        [you] Vous aviez { so-many-moves } de retard au départ, et vous avez quand même gagné !
       *[other] { $who } avait { so-many-moves } de retard au départ, et a quand même gagné.
    }
began-behind-lost =
    { $who_is ->
        [you] Vous aviez { so-many-moves } de retard au départ, et vous avez perdu.
       *[other] { $who } avait { so-many-moves } de retard au départ, et a perdu.
    }
decision-stalled = { who-has } perdu en passant 20 tours sans progresser.
decision-cut_short =
    { $ending ->
        [resigned] { cut-short-resigned }
        [timeout] { cut-short-timeout }
       *[abandoned] { cut-short-left }
    }
cut-short-resigned =
    { $who_is ->
        [you] Vous avez abandonné avec seulement { so-many-moves } de retard. Vous pouviez encore gagner.
       *[other] { $who } a abandonné avec seulement { so-many-moves } de retard, et pouvait encore gagner.
    }
cut-short-timeout = { who-has } perdu au temps avec seulement { so-many-moves } de retard.
cut-short-left = { who-has } quitté la partie avec seulement { so-many-moves } de retard.
decision-stopped =
    { $who_is ->
        [you] Vous aviez { so-many-moves } d’avance à l’arrêt de la partie.
       *[other] { $who } avait { so-many-moves } d’avance à l’arrêt de la partie.
    }
decision-level = La course était encore à égalité à l’arrêt de la partie.
review-habit = { who-has } surtout perdu du terrain { $habit }.
habit-missing_chains = en manquant de longues chaînes
habit-not_preparing = en ne préparant pas la chaîne suivante
habit-spoiling_own_ladders = en cassant de bonnes échelles
habit-helping_rival = en laissant des chaînes à l’adversaire
habit-leaving_stragglers = en laissant des pions à la traîne
habit-slow_finish = en gaspillant des coups à l’arrivée
why-missed_chain = Il y avait une longue chaîne, de { $steps } pas.
why-missed_rung = Le meilleur coup construit une échelle pour une longue chaîne.
why-missed_run_up = Le meilleur coup amène un pion au pied d’une échelle.
why-missed_clearing = Le meilleur coup libère la voie pour une longue chaîne.
why-broke_ladder = Le coup joué a cassé une bonne échelle.
why-blocked_own_way = Le coup joué a barré la route à une longue chaîne.
why-lost_chain = Le meilleur coup mène à une chaîne de { $steps } pas.
why-built_ladder = Le coup joué a construit une échelle pour l’adversaire.
why-opened_way = Le coup joué a ouvert un chemin à l’adversaire.
why-missed_block = Le coup joué n’a pas bloqué la longue chaîne de l’adversaire.
why-gave_chain = Le coup joué a offert à l’adversaire une chaîne de { $steps } pas.
why-left_straggler = Le meilleur coup fait avancer le pion resté à la traîne.
why-peg_left = Le coup joué a laissé le dernier pion seul, sans rien à sauter.
why-wasted_in_target = Le coup joué n’a fait que bouger un pion déjà arrivé.
why-went_backwards = Le coup joué a fait reculer un pion.
why-lost_race = Le meilleur coup gagne la course.
why-slower_finish = Le meilleur chemin fait arriver tous les pions plus tôt.
why-longer_way = { why-slower_finish }
why-more_outside = Le meilleur chemin fait arriver plus de pions avant la fin.
why-fell_behind = Le meilleur chemin gagne { $best_steps } pas, et le chemin joué seulement { $steps }.
why-let_through = Le coup joué a laissé l’adversaire aller plus loin.
drill-title =
    { $habit ->
        [missing_chains] Apprenez à voir les longues chaînes
        [not_preparing] Apprenez à construire des échelles
        [spoiling_own_ladders] Apprenez à garder vos échelles
        [helping_rival] Apprenez à bloquer les chaînes
        [leaving_stragglers] Apprenez à garder vos pions groupés
       *[slow_finish] Apprenez à finir vite
    }
drill-tip =
    { $habit ->
        [missing_chains] Avant de jouer, regardez chaque pion et comptez jusqu’où il peut sauter.
        [not_preparing] Un petit pas peut être le meilleur coup, s’il prépare une longue chaîne pour le tour suivant.
        [spoiling_own_ladders] Avant qu’un pion quitte une échelle, faites grimper ceux qui sont derrière.
        [helping_rival] Avant de jouer, regardez où l’adversaire pourrait sauter ensuite.
        [leaving_stragglers] Jouez vos derniers pions tant qu’ils en ont d’autres à sauter.
       *[slow_finish] Rentrez d’abord les pions qui sont dehors, et faites-les sauter au fond de l’arrivée.
    }
drill-found = C’est arrivé dans { $found } de vos { $games } dernières parties avec bilan.
drill-trend =
    { $trend ->
        [better] C’est là que vous perdez le plus, mais vous progressez.
        [worse] C’est là que vous perdez le plus, et plus qu’avant.
        [same] C’est là que vous perdez le plus, à peu près autant qu’avant.
       *[unknown] C’est là que vous perdez le plus.
    }
drill-start = Essayer 5 positions
drill-next = Suite : { $number } sur { $positions }
hole-names = Dans un nom comme e7, la lettre désigne la rangée, et le nombre la position dans cette rangée.
practice = Vos erreurs
practice-left =
    { $left ->
        [one] { $left } position de vos parties attend un meilleur coup.
       *[other] { $left } positions de vos parties attendent un meilleur coup.
    }
practice-none = Faites le bilan d’une partie, et vos erreurs reviendront ici sous forme de problèmes.
practice-mended = Celle-ci ne reviendra pas.
practice-back =
    { $days ->
        [0] Celle-ci reviendra.
        [1] Celle-ci reviendra demain.
       *[other] Celle-ci reviendra dans { $days } jours.
    }
practice-next = Erreur suivante
retry-find = Trouvez un meilleur coup
retry-original = La flèche en pointillés montre ce qui a été joué au coup { $number }.
retry-played = Coup joué dans la partie : { $move }.
retry-judging = Voyons…
retry-best = C’est le meilleur coup !
retry-good = C’est un bon coup
retry-poor = Pas celui-là
retry-again = Il y a mieux.

## Refusals about a club

refusal-no_such_club = Ce club n’existe pas. Il a peut-être été supprimé.
refusal-no_such_member = Cette personne n’est pas dans ce club.
refusal-no_such_projector = Ce lien ne fonctionne plus. Demandez le nouveau à l’organisateur du club.
refusal-not_in_club = Seuls ses membres peuvent voir un club. Si vous en faites partie, demandez un code de retour à votre organisateur.
refusal-not_organiser = Seuls les organisateurs du club peuvent faire cela.
refusal-wrong_code = Aucun club n’a ce code. Vérifiez-le ou demandez-en un nouveau.
refusal-already_member = Vous avez déjà une autre place dans ce club.
refusal-name_in_club = Quelqu’un porte déjà ce prénom dans le club. Ajoutez une lettre de votre nom de famille. Si c’est vous, demandez un code de retour à votre organisateur.
refusal-last_organiser = Un club a besoin d’un organisateur. Ajoutez-en d’abord un autre.
refusal-club_name_length = Le nom d’un club compte de 1 à { $characters } caractères.
refusal-club_full = Ce club est complet. Il peut avoir { $members } membres au plus.
refusal-too_many_clubs = Vous pouvez gérer { $clubs } clubs au plus. Supprimez-en d’abord un.
refusal-too_many_codes = Il y a eu trop de codes incorrects. { try-again-in }
refusal-no_such_tournament = Ce tournoi n’existe pas. Il a peut-être été annulé.
refusal-too_many_tournaments = Un club peut avoir { $tournaments } tournois en cours au plus. Terminez-en d’abord un.
refusal-round_count = Un tournoi compte de 1 à { $rounds } rondes.
refusal-too_many_to_play_all = « Tous contre tous » n’est possible que dans un club de { $members } membres au plus. Choisissez le système suisse.
refusal-tournament_over = Ce tournoi est terminé.
refusal-round_unfinished = Des parties de cette ronde sont encore en cours. Attendez leur fin ou décidez de leur résultat.
refusal-wrong_round = La prochaine ronde est la ronde { $number }.
refusal-too_few_entrants = Il faut deux joueurs qui ne sont pas en pause pour lancer une ronde.
refusal-no_round_left = Impossible de donner un nouvel adversaire à chacun. Terminez le tournoi ou changez les joueurs en pause.

## A club

clubs = Clubs et tournois
club-yours = Votre club
club-join = Rejoindre un club
club-enter = Rejoindre
club-join-as-organiser = Vous gérez ce club et vous y jouerez aussi. Si c’est pour une autre personne, <a href="{ $link }">ajoutez-la d’abord sur cet appareil</a>.
club-code = Le code que vous avez reçu
club-start = Créer un club
club-start-note = Un espace privé pour une classe, une famille ou des amis, avec des tournois. Personne n’a besoin de compte.
club-name = Nom du club
club-make = Créer le club
club-first-name = Votre prénom
club-first-name-note = Votre prénom n’est visible que dans ce club et ses parties.
club-carry-on = Je suis { $name }
club-someone-else = Quelqu’un d’autre ?
club-you-are = Vous êtes { $name }
club-back = Retour au club
club-invite = Inviter des joueurs
club-invite-message = Rejoignez « { $club } » pour jouer aux dames chinoises.
club-type-at = Allez sur <b>{ $address }</b> et tapez
club-as-guest = Seul ce navigateur peut gérer votre club. <a href="{ $link }">Créez un compte</a> pour ne pas le perdre.
club-members = Membres ({ $members })
club-nobody = Il n’y a encore personne.
club-play-too = Je veux jouer aussi
club-organiser = Organisateur
club-table = Tableau de la saison
club-points = Points
club-byes = Exemptions
club-csv = Télécharger en CSV
club-settings = Gérer le club
club-view-link = Un lien pour les parents
club-view-link-note = Il montre le grand écran, avec les prénoms et les parties. Il ne montre pas le code et ne permet donc pas de rejoindre le club.
club-new-invite = Changer l’invitation
club-new-invite-note = L’ancien code et l’ancien lien ne fonctionneront plus. Les membres restent.
club-new-view-link = Changer le lien des parents
club-new-view-link-note = L’ancien lien ne fonctionnera plus.
club-run-alone = Être l’unique organisateur
club-run-alone-note = Organisateurs actuels : { $organisers }. Les autres ne géreront plus le club.
club-new-term = Lancer une nouvelle saison
club-new-term-note = Le tableau repart de zéro : téléchargez-le d’abord. Les tournois passés restent.
club-delete = Supprimer le club
club-delete-note = Sa liste de membres, ses tournois et son tableau disparaissent pour de bon. Les joueurs gardent leurs parties.
member-name = Nom
member-lost = Tablette perdue ou changée ?
member-way-back = Afficher un code de retour
member-way-back-note = Le code fonctionne une seule fois, dans les 24 heures. Il permet de retrouver cette place dans le club, et rien d’autre.
member-add-organiser = Nommer organisateur
member-remove-organiser = Ôter le rôle d’organisateur
member-leave = Quitter le club
member-remove = Retirer du club
member-remove-note = Une partie de tournoi encore en cours compte comme perdue. Les résultats passés restent.

## A tournament

tournaments = Tournois
tournament-none = Pas encore de tournoi
tournament-new = Nouveau tournoi
tournament-kind = Qui joue contre qui
tournament-format =
    { $format ->
        [swiss] Système suisse
       *[all_play_all] Tous contre tous
    }
tournament-kind-note = En système suisse, chacun joue quelques rondes contre des joueurs au score proche du sien. Cela convient bien à une classe.
tournament-swiss-rounds = Rondes en système suisse
tournament-enough-rounds = Assez pour avoir un vainqueur
tournament-automatic = Enchaîner les rondes
tournament-automatic-note = Vous ne lancez que la première.
tournament-manual = Lancer les rondes moi-même
tournament-rated-note = Les parties comptent pour la cote des joueurs.
tournament-make = Créer le tournoi
tournament-waiting = Prêt pour la ronde 1
tournament-going = En cours
tournament-over = Le tournoi est terminé
tournament-more = Plus
tournament-end = Terminer le tournoi
tournament-rounds = Rondes
tournament-standings = Classement
tournament-tie-break = Départage
tournament-tie-break-note = Une victoire ou une exemption vaut 1 point, une nulle ½. Le départage additionne les points de tous ceux que vous avez battus, et la moitié des points de ceux avec qui vous avez fait nulle.
round-playing = Ronde { $number } sur { $rounds }
round-over = Ronde { $number } sur { $rounds } terminée
round-start = Lancer la ronde { $number }
round-entrants = Joueurs : { $players }.
round-soon = La ronde va commencer toute seule dans un instant.
round-end = Terminer la ronde
round-to-game = Aller à votre partie
round-wait = Quand une ronde commence, votre partie s’ouvre toute seule.
round-wait-days = Quand une ronde commence, votre partie est sur la page d’accueil.
round-meanwhile = Jouer contre un animal
round-watch = Regarder
round-bye = exempt
round-your-bye = Il ne reste pas d’adversaire pour vous à cette ronde : vous marquez donc le point.
round-sit-out = Pause
round-sits-out = En pause
round-sitting-out = Vous êtes en pause pour les prochaines rondes.
round-back = Je suis de retour
round-back-in = De retour
results-heading = Qui marque le point ?
results-set = Saisir le résultat
results-draw = Nulle
results-neither = Personne
results-play-on = Laisser jouer
results-unplayed = Au moins l’un des deux n’a pas joué.
results-level = Pour l’ordinateur, c’est à peu près égal.
results-lead = Pour l’ordinateur, { $name } a environ { so-many-moves } d’avance.
projector-open = Ouvrir le grand écran

## The owner's pages

owner = Page du propriétaire
owner-claim-note = Ce lien fait d’un compte le propriétaire du site. Le propriétaire peut voir l’état du site, traiter les signalements et télécharger toutes les données.
owner-claim = Nommer { $name } propriétaire
owner-claim-account = Connectez-vous d’abord, ou créez un compte
owner-health = État du site
owner-database = Base de données
owner-well = Tout va bien
owner-online = Joueurs en ligne
owner-last-backup = Dernière sauvegarde
owner-none-yet = Pas encore
owner-off = Désactivée
owner-certificate = Certificat
owner-valid-until = Valable jusqu’au { $date }
owner-no-certificate = Aucun sur ce serveur
owner-days = Parties par jour
owner-players = Joueurs
owner-who = Nom ou lien
owner-find = Chercher
owner-nobody = Personne ne porte ce nom.
owner-no-reports = Rien n’a été signalé.
owner-reports = Signalements : { $reports }
owner-report-open = Nouveau
owner-reporter = Qui l’a signalé
owner-author = Qui l’a créée
owner-their-page = Sa page
owner-other-names = Autres noms : { $names }
owner-suspended = Profil suspendu
owner-suspend = Suspendre
owner-restore = Lever la suspension
owner-close-reports = Clore les signalements
owner-reset = Changer son mot de passe
owner-reset-note = La personne est déconnectée partout. Vous recevez un nouveau mot de passe et un code de récupération à lui transmettre.
owner-remove-note = La personne perd ses parties en cours. Ses adversaires gardent leurs parties, sans son nom. Toutes ses autres données sont supprimées.
owner-site = Ce site
owner-site-name = Nom du site
owner-contact = Comment vous joindre (affiché au bas de chaque page)
owner-by-invitation = Sur invitation seulement
owner-by-invitation-note = Pour une première visite, il faut le lien du site, une invitation à une table ou le code d’un club.
owner-backup = Télécharger une sauvegarde
owner-backup-note = Elle contient tout ce que le site conserve : gardez-la en lieu sûr.
refusal-not_owner = Seul le propriétaire du site peut ouvrir cette page. Si c’est vous, connectez-vous d’abord.
refusal-no_such_owner_link = Ce lien a déjà servi ou ne vient pas de ce site. La commande « sternhalma owner » en affiche un nouveau.
refusal-owner_protected = On ne peut faire cela à un propriétaire qu’en ligne de commande.
refusal-invitation_only = Ce site est sur invitation. Si vous y jouez déjà, connectez-vous. Sinon, demandez un lien à quelqu’un qui y joue.
refusal-text_too_long = C’est trop long : { $characters } caractères au maximum.
refusal-backup_failed = Impossible de faire une sauvegarde : { $detail }
