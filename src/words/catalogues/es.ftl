### Spanish. This translation is model-made and has not yet been checked by native speakers.

# Glossary
#   The reader is tú, and the words are understood in both Spain and Latin America.
#   Chinese Checkers: damas chinas (the site's name stays Sternhalma)
#   peg: ficha    hole: casilla    game: partida    opponent: rival
#   move: jugada    step: paso    jump: salto    chain: cadena    ladder: escalera
#   camp: zona    home: casa    target: meta    side camp: zona lateral
#   table: mesa    seat: asiento    host: quien creó la mesa    guest: visitante
#   the computer: la máquina (neither ordenador nor computadora)
#   level: nivel    rating: puntuación (as a heading: puntos)    rated: por puntos    casual: amistosa
#   record: registro    review: revisión    undo: deshacer    hint: pista    puzzle: reto
#   draw: empate    resign: rendirse    notice: aviso
#   applause: aplausos    face: cara    history: historial    starred: con estrella
#   study: estudio    variation: variante    main line: línea principal    mark (! or ?): signo    habit: hábito
#   club: club    organiser: organizador    member: miembro    tournament: torneo    round: ronda
#   bye: descanso    sitting out: en pausa    standings: posiciones    projector: proyector
#   term: temporada    the term's table: tabla    way back in: código para volver
#   owner: propietario    backup: copia de seguridad    report: denuncia    suspend: suspender

# This language's name in itself.
language-name = Español
# Adds one more name or short phrase to a list of them.
list = { $list }, { $item }
# Puts one whole sentence after another.
sentences = { $first } { $next }

## The computer's animals

animal-name =
    { $animal ->
        [ladybird] Mariquita
        [snail] Caracol
        [duckling] Patito
        [frog] Rana
        [rabbit] Conejo
        [fox] Zorro
        [gazelle] Gacela
        [kangaroo] Canguro
        [wolf] Lobo
        [cheetah] Guepardo
        [eagle] Águila
        [lion] León
        [dragon] Dragón
       *[chameleon] Camaleón
    }
# With its article. Águila is feminine, but takes "el".
the-animal =
    { $animal ->
        [ladybird] la { animal-name }
        [frog] la { animal-name }
        [gazelle] la { animal-name }
       *[other] el { animal-name }
    }
animal-description =
    { $animal ->
        [ladybird] Va sin prisa y falla mucho. Para los más pequeños.
        [snail] Más que nada, pasos y saltos simples. Ideal para empezar.
        [duckling] Ve los saltos dobles, pero pocas cadenas más largas.
        [frog] Adora saltar lejos, pero no prepara el próximo salto.
        [rabbit] Construye escaleras, y a menudo te deja alguna.
        [fox] Mantiene juntas sus fichas y aprovecha tus escaleras.
        [gazelle] Rápida y ordenada. Rara vez desperdicia una jugada.
        [kangaroo] Falla muy poco, y rara vez te deja una escalera.
        [wolf] Ve todas las cadenas y prevé tu respuesta.
        [cheetah] Calcula varias jugadas y no perdona un descuido.
        [eagle] Ve venir tu escalera y te la desarma.
        [lion] Planea a largo plazo. Solo el Dragón es más fuerte.
        [dragon] Juega con toda su fuerza. No se guarda nada.
       *[chameleon] Se adapta a tu nivel, así que cada partida es reñida.
    }
animal-explained = <strong>{ animal-name }.</strong> { animal-description }
animal-rated = { animal-name } ({ $rating })
opponent = Rival

## Every page

site-description = Juega a las damas chinas contra la máquina o con amigos. Gratis y sin registrarte.
site-preview = Sternhalma: damas chinas en línea
site-outdated = Este navegador es demasiado antiguo para jugar aquí. Actualízalo, o usa Safari o iOS 15.4, Chrome 105, Firefox 115 o una versión posterior.
site-skip = Saltar al contenido
site-menu = Sitio
site-contact = Contacto: { $contact }
menu-play = Jugar
menu-learn = Aprender
menu-watch = Ver
menu-history = Historial
menu-turns = Partidas que te esperan:
sign-in = Entrar
settings = Ajustes
site-installed = Damas chinas contra la máquina o con amigos
close = Cerrar
your-turn = Tu turno
rule-set = Zonas laterales
rule-set-classic = Clásicas
rule-set-open = Abiertas
rule-set-note = Con las reglas abiertas, una ficha también puede parar en las zonas laterales.
house-rules = Variantes: saltos largos, equipos…
house-rules-none = Volver al juego normal
house-rules-in-brief =
    { $more ->
        [0] { $first }
       *[other] { $first } +{ $more }
    }
house-rule =
    { $rule ->
        [jumps] Saltos largos
        [pegs] 15 fichas
        [locked] Meta sin salida
       *[teams] Equipos
    }
house-rule-note =
    { $rule ->
        [jumps] Salta una ficha a cualquier distancia y cae igual de lejos al otro lado.
        [pegs] Una fila más que llevar a la meta. Para dos o tres colores en el tablero.
        [locked] La ficha que llega a su meta ya no puede salir.
       *[teams] Un equipo gana cuando llegan todos sus colores. No puntúa.
    }
teams =
    { $teams ->
        [2] Dos equipos
       *[3] Tres equipos
    }
teams-none = Sin equipos
colours-each =
    { $colours ->
        [2] Dos colores por persona
       *[3] Tres colores por persona
    }
colours-each-note = Mueves cada uno de tus colores en su turno, con su propio reloj si lo hay, y tienes que llevarlos todos a la meta. No puntúa.
play-a-game = Jugar una partida
your-games = Tus partidas
server-unreachable = No se puede conectar con el servidor. Inténtalo de nuevo en un momento.
error-missing = Aquí no hay nada
error-too-fast = No tan rápido
error-unavailable = Volvemos enseguida
error-other = Algo salió mal
offline-title = Sin conexión
offline-note = Ahora mismo no se puede conectar con el sitio. Tus partidas están a salvo, y esta página seguirá sola cuando vuelva la conexión.

## Settings

settings-language = Idioma
language-note = Las traducciones están hechas por un modelo de IA y aún no las han revisado hablantes nativos.
settings-colours = Tema
settings-colours-system = Automático
settings-colours-light = Claro
settings-colours-dark = Oscuro
settings-board =
    { $board ->
       *[maple] Arce
        [jade] Jade
        [lacquer] Laca
        [midnight] Noche
        [contrast] Contraste
    }
settings-marks = Marcar jugadas
settings-marks-note = Muestra adónde puede ir la ficha elegida.
settings-star = Estrella completa
settings-star-note = En el teléfono, muestra también las zonas que no están en juego.
settings-speed = Animación
settings-speed-slow = Lenta
settings-speed-normal = Normal
settings-speed-fast = Rápida
settings-speed-none = No
settings-chains = Si puedo seguir saltando
settings-chains-pause = Pausa con reloj
settings-chains-wait = Esperar
settings-chains-stop = Parar ahí
settings-rotation = Girar el tablero
settings-offline = Jugar sin conexión
settings-offline-note = Guarda en este dispositivo la máquina, las lecciones y los retos. La descarga es de unos 2 MB.
settings-sound = Sonido
settings-sound-note = Un clic suave al mover y una melodía al ganar.
settings-applause = Aplausos
settings-applause-note = Muestra los aplausos del público.
settings-confirm = Confirmar cada jugada
settings-confirm-note = La jugada solo se hace cuando pulsas Listo.
settings-coordinates = Coordenadas
settings-coordinates-note = Muestra el nombre de cada casilla, como e7.
settings-notices = Avisos
settings-notices-note = Cuando es tu turno en una partida lenta y cuando se llena tu mesa.
notices-need-https = Los avisos funcionarían si este sitio usara HTTPS.
notices-need-install = Para recibir avisos, toca Compartir, añade el sitio a la pantalla de inicio y ábrelo desde ahí. Si tu iOS es anterior al 17.2, crea primero una cuenta y luego inicia sesión ahí, o tus partidas se quedarán en Safari.
notices-need-browser = Este navegador no puede mostrar avisos. Chrome, Firefox y Safari sí pueden, salvo en una ventana privada.
notices-need-leave = Los avisos de este sitio están bloqueados. Permítelos en los ajustes de tu navegador.
notices-failed = No se pudieron activar los avisos. Inténtalo más tarde.

## The home page

home-title = Juega a las damas chinas
home-heading = Damas chinas
home-lede = Cruza la estrella a saltos con tus diez fichas antes que la máquina.
home-picture = Un tablero en forma de estrella, con diez fichas rojas abajo y diez azules arriba
home-play = Jugar
home-play-animal = Jugar contra { the-animal }
# Under the opponent's face, on the small button that opens the choices.
home-change = Cambiar
home-choose = Elige tu rival
home-tag-computers = Varias máquinas
home-continue = Continuar
home-other-games =
    { $games ->
        [one] Y { $games } partida más
       *[other] Y { $games } partidas más
    }
home-options = Tu color y más opciones
home-stakes = Si la partida puntúa
home-casual = Amistosa: con deshacer
home-computers = Cuántas máquinas
home-head-start = Ventaja
home-head-start-none = No
home-head-start-small = Poca
home-head-start-big = Mucha
home-head-start-note = Tus fichas empiezan dos o cuatro filas más adelante; si llevas varios colores, solo las de uno. La partida no puntúa.
ladder-choice =
    { $standing ->
        [beaten] { animal-name }, nivel superado
        [next] { animal-name }, siguiente
       *[open] { animal-name }
    }
ladder-next = Sigue
ladder-rating = { $rating } puntos.
ladder-long-rating = { $rating } puntos con saltos largos.
home-first = Quién empieza
me = Yo
computer = Máquina
home-first-either = Al azar
rated = Por puntos
seen-by = Quién ve la partida
seen-by-link = Solo quien tenga el enlace
seen-by-everyone = Todos
seen-by-lobby = Todos, y cualquiera puede unirse
home-friends = Jugar con amigos
people = Tu gente
people-again = Juega otra vez con
people-invite = Invitar
people-play-with = Jugar con { $names }
# Under the faces of several people who tend to play together. It has to be very short.
people-group = El grupo
who = ¿Quién juega?
who-link = Alguien más juega en este dispositivo
who-add = Añadir persona
who-change = Cambiar mi nombre o mi cara
who-change-face = Cambiar mi cara
who-face = Cara
who-face-number = Cara { $number }
who-forget = Olvidar a { $who } en este dispositivo
new-name = ¿Otra persona u otro nombre?
new-name-player = Otra persona
new-name-player-note = { $name } empieza de cero, y { $who } conserva las partidas ya jugadas.
new-name-game-stays = Otra persona empieza de cero, sin esta partida.
new-name-switch = Cambiar a { $name }
new-name-same = Otro nombre
new-name-same-note = Desde ahora, { $who } se llama { $name }.
home-learn = Aprender a jugar
home-unfinished = Sigue jugando
home-more-games = { $games } más
home-pairing = Buscar rival
home-pairing-note = Elige un reloj y juega con quien elija el mismo.
home-lobby = Mesas abiertas
lobby-join = Unirme
lobby-join-table = Unirme a { $names }

## Setting a table, and its invitation

table-title = Crear una mesa
table-seats = Jugadores
table-seat = Asiento { $number }
table-starts = empieza
table-this-screen = En esta pantalla
table-invite = Invitar
table-computer = La máquina
table-sixth = La estrella tiene seis puntas, así que con cinco jugadores la máquina ocupa la sexta.
table-clock = Reloj
table-no-clock = Sin reloj
table-rated-note = Salvo si se juega en equipos, se comparte pantalla o hay varias personas con máquinas.
table-open = Abrir la mesa
look-title = Nombre y color
look-change =
    { $who_is ->
        [you] Cambiar tu nombre y tu color
       *[other] Cambiar el nombre y el color de { $who }
    }
look-nickname = Apodo
look-optional = si quieres
look-colour = Tus fichas
look-save = Guardar
table-shared-note = Al compartir pantalla, cada persona puede tocar su tarjeta durante la partida para elegir nombre y color.
local-address = Los enlaces a esta dirección solo funcionan en este dispositivo. Para que entren otras personas de tu red, inicia el servidor con <code>--listen&nbsp;0.0.0.0:8080</code>.
invitation-title = { $host } te invita
invitation-heading = <bdi>{ $host }</bdi> te invita
invitation-preview = { $host } te invita a jugar a las damas chinas
invitation-lede = Es una partida de damas chinas. No hace falta registrarse.
invitation-seated = En la mesa: <bdi>{ $names }</bdi>
take-a-seat = Tomar asiento
invitation-watch = Solo mirar
how-to-play = Cómo se juega
again-with-them = Invitar a otra partida
again-asks = { $host } quiere jugar otra vez
again-company = Con { $names }
again-not-now = Ahora no
again-sent = Invitación enviada
again-none = Por ahora no
again-invited = { $who } la verá en la página de inicio.
again-declined = { $who } no puede jugar ahora.

## Watching, and the leaderboard

watch-empty = Ahora no hay partidas que ver
watch-empty-note = Las partidas son privadas hasta que se comparten. Para aparecer aquí, elige «Todos» en «Quién ve la partida» al empezar una.
watch-heading = Partidas en curso
watch-fill = Pantalla completa
watch-more = Más partidas
leaderboard = Clasificación
leaderboard-who = Jugadores con <a href="{ $link }">cuenta</a>, unas doce partidas por puntos y alguna de ellas en los últimos 30 días.
leaderboard-empty = Aún no hay nadie. Con unas doce partidas por puntos contra rivales de tu nivel, aparecerás aquí.
leaderboard-player = Nombre
games = Partidas
rating = Puntos
leaderboard-relative = Estas puntuaciones se comparan con las de los animales de la máquina, no con las de personas.

## A player's page

history-empty = Aún no hay partidas
history-empty-note = Aquí aparece cada partida que juegas, con tu puntuación y su repetición. Si has jugado en otro dispositivo, entra en tu cuenta para ver esas partidas.
history-all = Todas
history-only-starred = Con estrella
history-only-imported = Importadas
history-today = Hoy
history-yesterday = Ayer
# Someone whom the reader has played. If $who_is is `computer`, $animal says which.
history-rival =
    { $who_is ->
        [computer] { the-animal }
       *[other] { $who }
    }
history-steps = { so-many-steps }
history-duel =
    { $how ->
        [won_by] Ganaste contra { history-rival } por { history-steps }
        [won] Ganaste contra { history-rival }
        [lost_by] Perdiste contra { history-rival } por { history-steps }
        [lost] Perdiste contra { history-rival }
        [resigned] Te rendiste ante { history-rival }
        [timeout] Se te acabó el tiempo contra { history-rival }
        [drew] Empataste con { history-rival }
        [called_off] Tu partida con { history-rival } se anuló
       *[playing] Estás jugando contra { history-rival }
    }
history-placed = Quedaste en { place } contra { $names }
history-party-called-off = Tu partida con { $names } se anuló
history-party-playing = Estás jugando contra { $names }
history-waiting = Estás esperando jugadores
history-closed = Tu mesa se cerró antes de llenarse
history-imported = Importaste { $versus }
# A game of other people's, such as "Ada vs Frog: Frog wins".
history-told = { $versus }: { $state }
history-accuracy = { percent } de precisión
# The label of the button that marks a game with a star.
history-star = Estrella: { $game }
# The games that each has won, such as "You 3, Ada 2".
score =
    { $draws ->
        [0] { $own } { $wins }, { $rival } { $losses }
       *[other] { $own } { $wins }, { $rival } { $losses }, empates { $draws }
    }
rating-trend =
    { $games ->
        [one] { SIGNED($change) } en { $games } partida
       *[other] { SIGNED($change) } en { $games } partidas
    }
rating-unsettled = Cambia mucho en tus primeras partidas.
people-remove = Quitar de mi lista
player-guest = visitante
player-keep-games = Estas partidas están ligadas a este navegador. <a href="{ $link }">Elige un nombre y una contraseña</a> para tenerlas en cualquier dispositivo.
player-like = Más o menos como { the-animal }
player-follow = Seguir sus partidas
player-measures = Denunciar o bloquear
player-report = Denunciar este nombre
player-report-note = Si es ofensivo o suplanta a alguien. Esa persona no recibe ningún aviso.
player-reported = Gracias. Tu denuncia se envió a quien administra este sitio.
player-block = Bloquear
player-unblock = Desbloquear
player-block-note = Si bloqueas a alguien, no te tocará como rival ni podrá unirse a tus mesas públicas, invitarte, avisarte de tu turno o enviarte frases.
player-blocked = Personas que has bloqueado
player-chart = La puntuación pasó de { $first } a { $last }
player-moves = Jugadas para ganar
player-moves-note = Tus últimas partidas de dos en las que llenaste tu meta. Cuantas menos jugadas, mejor.
player-moves-chart = Las jugadas necesarias pasaron de { $first } a { $last }
percent = { $number } %
player-accuracy-latest = en tu última partida revisada
player-accuracy-note = Cuánto se acercaron tus jugadas a las mejores en tus partidas revisadas.
player-accuracy-chart = La precisión pasó de { $first } a { $last }
player-puzzles =
    { $puzzles ->
        [one] tras { $puzzles } reto
       *[other] tras { $puzzles } retos
    }
player-bests = Tus mejores marcas
player-bests-and-more = Tus mejores marcas y más gráficos
player-more = Más datos
player-best =
    { $kind ->
        [beaten] Rival más fuerte que venciste
        [moves] Victoria más rápida
        [hops] Cadena más larga
        [streak] Racha más larga
       *[run] Tu racha actual
    }
player-best-figure =
    { $kind ->
        [moves]
            { $value ->
                [one] { $value } jugada
               *[other] { $value } jugadas
            }
        [hops]
            { $value ->
                [one] { $value } salto
               *[other] { $value } saltos
            }
       *[other]
            { $value ->
                [one] { $value } victoria
               *[other] { $value } victorias
            }
    }
player-result = Resultado
player-only-won = Ganadas
player-only-drawn = Empatadas
player-only-lost = Perdidas
player-any-opponent = Rival
player-no-games = Aún no hay partidas. <a href="{ $link }">Juega una</a>.
player-no-shared-games = Esta persona no ha compartido ninguna partida.
player-no-match = Ninguna partida coincide. <a href="{ $link }">Ver todas</a>.
player-newest = Más recientes
player-older = Más antiguas

## The account

account-title = Cuenta
account-heading = Tu cuenta
account-why = Es opcional. Guarda tus partidas y puntuaciones en todos tus dispositivos y te permite entrar en la clasificación.
account-name = Nombre
account-password = Contraseña
account-password-length = 8 caracteres o más
account-code-shown = Anota tu código de recuperación. Solo se muestra ahora, sirve una sola vez y te permite volver a entrar si olvidas tu contraseña.
account-token-shown = Copia tu token ahora, porque solo se muestra una vez.
carry-on = Continuar
account-devices = Partidas y dispositivos
account-games = Mis partidas y puntuaciones
account-download = Descargar todas mis partidas
account-sign-out = Cerrar sesión
account-sign-out-everywhere = Cerrar todas las sesiones
account-current-password = Contraseña actual
account-new-password = Contraseña nueva
account-change-password = Cambiar contraseña
account-password-changed = Se cambió tu contraseña y se cerró la sesión en tus otros navegadores.
account-guest = ¿Son tuyas estas partidas?
account-guest-note = Alguien jugó en este navegador como visitante, con el nombre { $guest }. Si fuiste tú, añade sus partidas y retos a tu cuenta. Si no, volverán a estar aquí cuando cierres sesión.
account-guest-yes = Sí, son mías
account-guest-no = No son mías
account-guest-add = Añadir las partidas de { $guest } a mi cuenta
account-new-code = Crear otro código de recuperación
account-new-code-note = Si perdiste el tuyo, crea otro. El anterior dejará de funcionar.
account-tokens = Tokens de la API
account-tokens-note = Un token permite que un programa tuyo juegue en tu nombre.
account-revoke = Revocar
account-revoke-token = Revocar { $label }
account-token-revoked = Ese token ya no funciona.
account-token-label = Para qué es
account-add-token = Crear un token
account-leave = Darte de baja
account-leave-note = Se borran tu nombre, tus puntuaciones y tus partidas contra la máquina. Te rindes en las partidas sin terminar, y quienes jugaron contigo conservan sus partidas, sin tu nombre.
account-your-password = Tu contraseña
account-delete = Eliminar mi cuenta
account-deleted = Se eliminó tu cuenta.
guest-data = Descargar o eliminar mis partidas
guest-delete-sure = Soy { $guest } y quiero eliminarlo todo
guest-delete = Eliminar para siempre
guest-deleted = Se eliminaron tu nombre y tus partidas.
account-sign-up = Es mi primera vez
account-create = Crear cuenta
account-same-guest = ¿Son tuyas las partidas de { $guest }?
account-create-note = No hace falta correo electrónico.
account-forgot = ¿Olvidaste tu contraseña?
account-code = Código de recuperación
account-recover = Guardar contraseña
account-recover-note = Si no tienes el código, pide a quien administra este sitio que restablezca tu contraseña.

## What the site stores

privacy = Qué guarda este sitio
privacy-lede = Sin correo electrónico, sin publicidad y sin rastreo. Nada en estas páginas viene de otro sitio.
privacy-play = <b>Cuando juegas:</b> tu nombre, apodo y color, tus partidas con sus jugadas, tiempos y frases, tus puntuaciones, revisiones, hábitos y retos, las partidas que importes y los estudios que guardes, y las invitaciones, denuncias y bloqueos que haya. Tu dirección de red solo se guarda en memoria, para limitar los abusos.
privacy-account = <b>Con una cuenta:</b> también tu contraseña, tu código de recuperación y los tokens de la API que tengas, de una forma que no permite leerlos.
privacy-club = <b>En un club:</b> el nombre que diste y tus resultados. Los ven sus miembros y quien reciba un enlace a su proyector o a una de tus partidas del club.
privacy-browser = <b>En tu navegador:</b> cookies que indican quién eres y quién más ha jugado o iniciado sesión aquí, y que guardan tu idioma, tu zona horaria y las opciones de tu última partida. Tus ajustes se quedan en tu dispositivo, junto con tus últimas jugadas en el tablero de análisis, una copia de tus partidas sin terminar contra la máquina y todo lo que hayas jugado sin conexión.
privacy-notices = <b>Si activas los avisos:</b> la dirección y las claves con las que los recibe tu navegador. Pasan cifrados por su servicio de notificaciones, que ve cuándo se envía uno y desde qué sitio, pero no qué dice ni de qué partida trata.
privacy-seen = <b>Quién lo ve:</b> una partida solo la ve quien tiene su enlace, salvo que quien creó la mesa eligiera «Todos» o que la partida saliera de «Buscar rival». Cualquiera puede ver esas partidas, tus puntuaciones actuales y el nombre de tu cuenta o el nombre de visitante que te dio este sitio. Un apodo se ve en las partidas donde se usa, y lo ven quienes han jugado contigo. Quien administra este sitio puede verlo todo.
privacy-by-invitation = A este sitio se entra con invitación, así que sus listas de partidas y de jugadores solo las ve quien ya ha entrado.
privacy-unlisted = <b>Quién lo ve:</b> este sitio no publica listas de partidas ni de jugadores. Una partida solo la ve quien tiene su enlace. Quien administra este sitio puede verlo todo.
privacy-leaving = <b>Si te vas:</b> con cuenta o sin ella, puedes <a href="{ $link }">eliminarlo todo</a>. Quienes jugaron contigo conservan sus partidas, sin tu nombre. Tus partidas importadas también se borran, y la que no es de nadie se borra si pasa 400 días sin abrirse. Un perfil de visitante que no hace nada aquí se borra al cabo de una semana. Quien administra este sitio puede conservar copias de seguridad.
privacy-backups = <b>Copias de seguridad:</b> este sitio hace una cada día que funciona y guarda las siete últimas. Lo que borres sigue en ellas hasta que se hagan otras siete, lo que suele tardar siete días.

## How to play

rules-lede = Es una carrera: lleva tus diez fichas al otro lado de la estrella antes que nadie.
rules-camps = Las seis puntas de la estrella son sus <b>zonas</b>. Tus fichas empiezan en tu <b>casa</b>, la zona de abajo. Tu <b>meta</b> es la zona opuesta, rodeada de puntos. Pueden jugar dos, tres, cuatro o seis, y cada cual mueve una ficha en su turno. Nunca se comen fichas.
rules-moves = Jugadas
rules-step = Da un <b>paso</b> a una casilla vecina vacía, en cualquier dirección.
rules-jump = O <b>salta</b> una ficha vecina, sea de quien sea, hasta la casilla vacía que está justo detrás.
rules-chain = Sigue saltando para hacer una <b>cadena</b>. Gira como quieras y detente cuando quieras.
rules-one-way = En una jugada das un paso o saltas, nunca las dos cosas. Puedes retroceder, e incluso salir de tu meta. Si no puedes mover, pasas el turno.
rules-sets = Con las reglas <b>clásicas</b>, una ficha solo puede parar en el centro, en su casa o en su meta. Una cadena puede pasar por una zona lateral, como aquí, pero no terminar en ella. Con las reglas <b>abiertas</b>, una ficha puede parar en cualquier parte.
rules-endings = Cómo termina una partida
rules-fill = <b>Llena tu meta.</b> Normalmente, eso es meter las diez fichas. Si tu rival dejó fichas ahí, sus casillas cuentan como llenas, y a las tuyas que no caben les basta con llegar a las cinco casillas de delante. Así, quedarse en casa no le quita la victoria a nadie.
rules-stall = <b>O alguien se estanca.</b> Tu <b>distancia</b> es el número de pasos que les faltan a tus fichas: 120 al empezar. Si pasas { $turns } turnos seguidos sin reducirla a un nuevo mínimo, tu partida termina y queda por delante quien esté más cerca de su meta. Así que quien se dedica a bloquear pierde. El tablero te avisa con tiempo.
rules-other-endings = Con tres o más jugadores, las fichas de quien termina se retiran y los demás siguen jugando por los lugares restantes. También puedes rendirte o quedarte sin tiempo, y dos personas con un color cada una pueden acordar un empate. Sin reloj, una persona espera tu jugada siete días, y la máquina, treinta. Después pierdes la partida, aunque la máquina la anula si te fuiste durante tus diez primeras jugadas.
rules-tips = Cuatro consejos
rules-tip-ladders = <b>Construye escaleras.</b> Si dejas una casilla entre ficha y ficha, otra puede saltarlas y llegar muy lejos. Tu rival también puede subir por ellas.
rules-tip-centre = <b>Ve por la línea central.</b> Ahí están las fichas que puedes saltar.
rules-tip-stragglers = <b>No dejes fichas rezagadas.</b> La que se queda atrás hace todo el camino paso a paso.
rules-tip-last-holes = <b>Planea las últimas casillas.</b> Llena la meta desde el fondo, para que las últimas fichas entren saltando.
rules-house = Variantes
rules-house-lede = Muchas familias juegan a su manera. Al empezar una partida, elige en Variantes las reglas que quieras. Se pueden combinar.
rules-long-jumps = Con <b>saltos largos</b>, la ficha que saltas puede estar a cualquier distancia en línea recta, y caes igual de lejos al otro lado. Las demás casillas del camino tienen que estar vacías. Una cadena puede mezclar saltos largos y cortos. Esta variante tiene sus propias puntuaciones.
rules-fifteen = Con <b>15 fichas</b>, la casa y la meta incluyen también la fila de delante. Es para dos o tres jugadores.
rules-locked = Con la <b>meta sin salida</b>, la ficha que cae en ella solo puede moverse por dentro, incluso en mitad de una cadena.
rules-teams = En <b>equipos</b>, cuatro o seis jugadores se reparten de forma alterna en dos o tres bandos. Gana el primero que llena todas sus metas. Si alguien se rinde o se estanca, la partida termina para su equipo.
rules-colours-each = Con <b>dos o tres colores por persona</b>, cada cual es un equipo entero. Cada color mueve en su propio turno y se retira del tablero al llegar.
rules-levels = Los animales de la máquina
rules-level-style = Cómo juega
rules-ratings = Estas puntuaciones salen de las partidas de los animales entre sí. La que consigues contra ellos se compara con las suyas, no con las de personas. Cambia mucho en tus primeras partidas.
rules-origin = Ni damas ni chinas
rules-origin-story = El juego desciende del Halma, que George Howard Monks inventó en Estados Unidos en 1883-1884 y que se juega en un tablero cuadrado. En 1892, la editorial alemana Ravensburger lo publicó con forma de estrella, como <span lang="de">Sternhalma</span>. «Damas chinas» es un nombre comercial de la década de 1930, cuando el juego causó furor en Estados Unidos; la patente de Milton Bradley llegó en 1941.
rules-long-jumps-lesson = Aprende los saltos largos
rules-lessons = Aprende jugando
rules-picture-start = El inicio: las fichas rojas llenan la zona de abajo, y su meta es la zona de arriba
rules-picture-step = Una ficha da un paso a la casilla vecina
rules-picture-jump = Una ficha salta una ficha azul y cae en la casilla de detrás
rules-picture-chain = Una ficha da varios saltos seguidos
rules-picture-side-camp = Una cadena pasa por una zona lateral
rules-picture-filled = Nueve fichas rojas y una azul llenan la zona de arriba
rules-picture-ladder = Una ficha sube por una escalera de tres fichas de su color
rules-picture-long-jumps = Una ficha salta otra que está a dos casillas, y luego una vecina

## The board

board = Tablero
colour =
    { $camp ->
        [0] Rojo
        [1] Amarillo
        [2] Verde
        [3] Azul
        [4] Morado
       *[5] Blanco
    }
colour-masculine =
    { $camp ->
        [0] rojo
        [1] amarillo
        [2] verde
        [3] azul
        [4] morado
       *[5] blanco
    }
colour-feminine =
    { $camp ->
        [0] roja
        [1] amarilla
        [2] verde
        [3] azul
        [4] morada
       *[5] blanca
    }
hole-empty = vacía
hole-in-target = en tu meta
hole-ringed = con aro
hole-step = dar un paso aquí
hole-jump = saltar aquí
hole-through = pasar saltando por aquí
hole-chosen = elegida
tap-hemmed-in = Esa ficha está encerrada. Prueba con otra.
tap-no-peg = Primero elige una de tus fichas.
tap-not-yours = Esa ficha no es tuya.
tap-occupied = Ya hay una ficha en { $hole }.
tap-step-and-jump = O das un paso o saltas, nunca las dos cosas.
tap-side-camp = No se puede parar en una zona lateral.
tap-too-far = Muy lejos: da un paso a una casilla vecina o salta una ficha de al lado.
tap-no-long-jump = Se salta una sola ficha y se cae igual de lejos al otro lado.
tap-locked = La meta no tiene salida: la ficha que entra se queda dentro.
chain-go-on = Sigue saltando, o pulsa Listo para parar aquí.
chain-confirm = ¿Hacer esta jugada?
chain-must-go-on = No se puede parar en una zona lateral. Sigue saltando.
chain-spoken = { $path }. Sigue saltando, o pulsa Enter para parar aquí.
chain-back = Atrás
done = Listo
peg-steps = { $hole } puede dar un paso a { $steps }.
peg-jumps = { $hole } puede saltar a { $jumps }.
peg-steps-and-jumps = { $hole } puede dar un paso a { $steps }, o saltar a { $jumps }.
peg-stuck = Ahora no tienes ninguna jugada desde { $hole }.
hole-peg = ficha { colour-feminine }
hole-own-peg = tu ficha { colour-feminine }

## Names
##
## Where an argument such as $winner names a seat, $winner_is is `you` if that seat is the reader's.

label-open = Asiento libre
label-you = Tú
label-named = { $name }
label-namesake = { $name } (visitante)
label-guest = { guest-animal } { guest-adjective }
label-deleted = Perfil borrado
label-colour = { colour }
label-computer = { animal-name }
label-coloured_computer =
    { $animal ->
        [ladybird] { animal-name } { colour-feminine }
        [frog] { animal-name } { colour-feminine }
        [gazelle] { animal-name } { colour-feminine }
        [eagle] { animal-name } { colour-feminine }
       *[other] { animal-name } { colour-masculine }
    }
label-pair = { $first } y { $second }
label-trio = { $first }, { $second } y { $third }
computer-in-full = Máquina, nivel { $level }
computer-by-rating = Máquina, { $rating } puntos
versus = { $first } vs. { $second }
guest-adjective =
    { $adjective ->
        [amber] Ámbar
        [bold] Audaz
        [brave] Valiente
        [bright] Brillante
        [brisk] Activo
        [calm] Sereno
        [cheery] Alegre
        [clever] Listo
        [cosy] Tierno
        [curious] Curioso
        [daring] Osado
        [eager] Animado
        [gentle] Gentil
        [golden] Dorado
        [happy] Feliz
        [jolly] Jovial
        [keen] Atento
        [kind] Amable
        [lively] Vivaz
        [lucky] Suertudo
        [merry] Risueño
        [mighty] Fuerte
        [nimble] Ágil
        [patient] Paciente
        [plucky] Tenaz
        [quick] Rápido
        [quiet] Tranquilo
        [silver] Plateado
        [steady] Firme
        [sunny] Radiante
        [swift] Veloz
       *[witty] Astuto
    }
# All are masculine, so that every adjective agrees. Some stand in for the animal of their key.
guest-animal =
    { $animal ->
        [badger] Tejón
        [beaver] Castor
        [bison] Bisonte
        [crane] Cisne
        [cricket] Grillo
        [dolphin] Delfín
        [falcon] Halcón
        [finch] Pinzón
        [gecko] Geco
        [hedgehog] Erizo
        [heron] Pelícano
        [ibex] Antílope
        [koala] Koala
        [lark] Colibrí
        [lemur] Lémur
        [llama] Poni
        [lynx] Lince
        [marten] Hurón
        [meerkat] Suricato
        [moose] Alce
        [newt] Tritón
        [otter] Mapache
        [owl] Búho
        [panda] Panda
        [penguin] Pingüino
        [puffin] Tucán
        [robin] Gorrión
        [seal] Manatí
        [squirrel] Hámster
        [tiger] Tigre
        [walrus] Narval
       *[wombat] Wómbat
    }

## A game in a list

rule-set-in-full =
    { $rules ->
        [open] Reglas abiertas
       *[classic] Reglas clásicas
    }
terms-casual = Amistosa
terms-listed = Todos pueden mirar
terms-head-start = Con ventaja
terms-forfeited = Puntúa como derrota por ayuda tardía
terms-unrated = No puntúa
terms-open-rules = reglas abiertas
terms-seats =
    { $seats ->
        [one] { $seats } asiento
       *[other] { $seats } asientos
    }
clock-minutes =
    { $increment ->
        [0] { $minutes } min por persona
       *[other] { $minutes } min + { $increment } s por jugada
    }
clock-seconds =
    { $increment ->
        [0] { $seconds } s por persona
       *[other] { $seconds } s + { $increment } s por jugada
    }
clock-days =
    { $days ->
        [one] { $days } día por jugada
       *[other] { $days } días por jugada
    }
listing-one-screen = En una pantalla
listing-new-table = Tu invitación
listing-invitation-to = Invitación para { $names }
listing-invitation-number = Invitación { $number }
listing-made = Creada: <time data-at="{ $at }">{ $date }</time>
listing-game-with = Tu partida con { $names }
listing-party = Tu partida de { $seats } jugadores
listing-waits = Plazo para mover: <time data-at="{ $at }">{ $date }</time>
listing-asked = Te toca responder
listing-free =
    { $seats ->
        [one] { $seats } asiento libre
       *[other] { $seats } asientos libres
    }
move-number = Jugada { $number }
rating-change = { SIGNED($change) }
pool-computer = Contra la máquina
pool-people = Dos personas
pool-party = Tres o más personas
pool-long_computer = Saltos largos, contra la máquina
pool-long_people = Saltos largos, dos personas
pool-long_party = Saltos largos, tres o más personas
pool-puzzles = Retos

## A game's result

# With its noun, so that it never has to agree with a player.
place =
    { $place ->
        [1] 1.er lugar
        [2] 2.º lugar
        [3] 3.er lugar
        [4] 4.º lugar
        [5] 5.º lugar
       *[6] 6.º lugar
    }
headline-unfinished = Sin terminar
headline-called_off = Partida anulada
headline-draw = Empate
headline-you_win = ¡Ganaste!
headline-your_team_wins = ¡Gana tu equipo!
headline-you_came = { place }
headline-won =
    { $winner_is ->
        [you] Ganas tú
        [pair] Ganan { $winner }
        [trio] Ganan { $winner }
       *[other] Gana { $winner }
    }
ending-record_stops = Las jugadas se cortan antes del final.
ending-table_closed = La mesa se cerró antes de llenarse.
ending-not_all_moved = Terminó antes de que todos movieran.
ending-left_early = Quedó abandonada en las diez primeras jugadas.
ending-not_together = Sus jugadores nunca estuvieron presentes a la vez.
ending-filled =
    { $winner_is ->
        [you] Llenaste
       *[other] { $winner } llenó
    } la meta en { so-many-moves }.
ending-team_filled =
    { $winner_is ->
        [you] Llenaste
        [pair] { $winner } llenaron
        [trio] { $winner } llenaron
       *[other] { $winner } llenó
    } todas las metas del equipo en { $moves ->
        [one] { $moves } ronda
       *[other] { $moves } rondas
    }.
ending-filled_ahead =
    { $winner_is ->
        [you] Llenaste
        [pair] { $winner } llenaron
        [trio] { $winner } llenaron
       *[other] { $winner } llenó
    } la meta en { so-many-moves }; { $loser_is ->
        [you] tú te quedaste
        [pair] { $loser } se quedaron
        [trio] { $loser } se quedaron
       *[other] { $loser } se quedó
    } a { so-many-steps }.
ending-stalled =
    { $staller_is ->
        [you] No te acercaste
        [pair] { $staller } no se acercaron
        [trio] { $staller } no se acercaron
       *[other] { $staller } no se acercó
    } a la meta en { $turns } turnos, y { $winner_is ->
        [you] tú estabas
        [pair] { $winner } estaban
        [trio] { $winner } estaban
       *[other] { $winner } estaba
    } más cerca.
ending-stalled_level =
    { $staller_is ->
        [you] No te acercaste
        [pair] { $staller } no se acercaron
        [trio] { $staller } no se acercaron
       *[other] { $staller } no se acercó
    } a la meta en { $turns } turnos, y las dos distancias eran iguales.
ending-resigned =
    { $loser_is ->
        [you] Te rendiste.
        [pair] { $loser } se rindieron.
        [trio] { $loser } se rindieron.
       *[other] { $loser } se rindió.
    }
ending-timeout =
    { $loser_is ->
        [you] Te quedaste sin tiempo.
        [pair] { $loser } se quedaron sin tiempo.
        [trio] { $loser } se quedaron sin tiempo.
       *[other] { $loser } se quedó sin tiempo.
    }
ending-abandoned =
    { $loser_is ->
        [you] Abandonaste la partida.
        [pair] { $loser } abandonaron la partida.
        [trio] { $loser } abandonaron la partida.
       *[other] { $loser } abandonó la partida.
    }
ending-agreed = Fue de común acuerdo.
ending-decided = El organizador decidió la partida.
ending-no_points = Nadie se lleva el punto.
rating_news-rated =
    { $provisional ->
        [true] Con esta partida, tu puntuación queda en { $rating } ({ SIGNED($change) }). Cambia mucho en tus primeras partidas.
       *[false] Con esta partida, tu puntuación queda en { $rating } ({ SIGNED($change) }).
    }
rating_news-placing = Con esta partida, tu puntuación queda en { $rating } ({ SIGNED($change) }). Cambia mucho en tus primeras partidas.
rating_news-forfeited =
    { $provisional ->
        [true] Deshacer o pedir una pista tras tu décima jugada contó como derrota. Con eso, juegas más o menos como { the-animal }.
       *[false] Deshacer o pedir una pista tras tu décima jugada contó como derrota: { $rating } ({ SIGNED($change) }).
    }
figures-rated =
    { $provisional ->
        [true] Con esta partida, tu puntuación queda en { $rating } ({ SIGNED($change) }, provisional).
       *[false] Con esta partida, tu puntuación queda en { $rating } ({ SIGNED($change) }).
    }
figures-forfeited =
    { $provisional ->
        [true] Deshacer o pedir una pista tras tu décima jugada contó como derrota: { $rating } ({ SIGNED($change) }, provisional).
       *[false] Deshacer o pedir una pista tras tu décima jugada contó como derrota: { $rating } ({ SIGNED($change) }).
    }
unrated-imported = No puntúa: es una partida importada.
unrated-offline = No puntúa: empezó sin conexión.
unrated-branch = No puntúa: la partida ya había seguido o terminado en otro lugar, así que lo que jugaste sin conexión se guarda aquí.
unrated-unconfirmed = No puntúa: la máquina del servidor habría movido de otra forma que la de tu dispositivo. Puede pasar tras una actualización.
unrated-position = No puntúa: empezó desde una posición preparada.
unrated-head_start = No puntúa: empezó con ventaja.
unrated-teams = No puntúa: es una partida por equipos.
unrated-shared_screen = No puntúa: se compartió pantalla.
unrated-mixed = No puntúa: en la mesa hay varias personas con máquinas.
unrated-casual = No puntúa: es una partida amistosa.
unrated-helped = No puntúa: pasó a ser amistosa al deshacer o pedir una pista.
unrated-forfeited = Deshacer o pedir una pista tras la décima jugada contó como derrota. El resto de la partida es amistoso.
unrated-aborted = No puntúa: terminó antes de que todos movieran.
unrated-left_early = No puntúa: se anuló.
unrated-repeated = No puntúa: las victorias rápidas y repetidas contra la misma persona no cuentan.
unrated-unplayed = No cambia la puntuación: no se jugó hasta el final.

## A game's page

game-preview-live = Damas chinas. Mira la partida en vivo.
game-preview-over = Damas chinas. { $headline }. { $detail }
game-waiting = Esperando jugadores
to-move =
    { $who_is ->
        [you] Tu turno
       *[other] Juega { $who }
    }
seat-distance =
    { $distance ->
        [one] falta { $distance } paso
       *[other] faltan { $distance } pasos
    }
seat-steps =
    { $distance ->
        [one] falta { $distance }
       *[other] faltan { $distance }
    }
pass = pasa
game-players = Jugadores
play-again = Jugar otra vez
tool-review = Revisar
tool-undo = Deshacer
tool-hint = Pista
tool-draw = Empate
tool-say = Decir
tool-applaud = Aplaudir
applause = ¡Aplausos!
tool-share = Enviar
tool-resign = Rendirse
replay = Repetición
replay-first = Inicio
replay-previous = Jugada anterior
replay-next = Jugada siguiente
replay-last = Última jugada
replay-play = Reproducir la partida
replay-speed = Velocidad
game-moves = Jugadas
game-no-moves = Aquí aparecerán las jugadas.
game-turning-points = Jugadas clave
game-type = Escribe una jugada
game-type-example = Escribe una jugada: c1-e7
keys = Teclas
game-download = Descargar la partida
game-analyse = Analizar
game-needs-script = Para jugar y mirar en vivo hace falta JavaScript. Recarga la página para ver las jugadas nuevas.
follow =
    { $who_is ->
        [you] Seguir tus partidas
       *[other] Seguir a { $who }
    }
follow-stop = Dejar de seguir
follow-note =
    { $who_is ->
        [you] Estás siguiendo tus partidas. La próxima se abrirá aquí.
       *[other] Estás siguiendo a { $who }. Su próxima partida se abrirá aquí.
    }
announcements = Anuncios
result-close = Cerrar el resultado
result-heading = Fin de la partida
rematch = Revancha
result-review = Revisar la partida
waiting-public = Buscando jugadores
waiting-private = Invita a tus amigos
waiting-qr = La invitación como código QR
waiting-link = Enlace de invitación
waiting-message = Juega conmigo a las damas chinas
waiting-invite = Invitar
waiting-fill-public = Aún no ha llegado nadie más. Espera o juega contra la máquina:
waiting-fill-private = O deja que la máquina ocupe un asiento:
waiting-fill = Añadir
waiting-sit = Añadir en esta pantalla
waiting-vacate =
    { $who_is ->
        [you] Levantarte de la mesa
       *[other] Quitar a { $who } de la mesa
    }
waiting-not-full = Esta mesa aún no está llena
waiting-not-invited = Verás aquí la partida cuando empiece. Para jugar, pide la invitación a quien creó la mesa.
play-on = Jugar desde aquí
question-no = Seguir jugando
share-invitation = Enlace a un asiento
share-invitation-note = Quien abra este enlace podrá tomar asiento.
share-game = Compartir esta partida
share-game-note = Cualquiera con el enlace puede mirar la partida y ver después su repetición.
share-from =
    { $number ->
        [0] Desde el principio
       *[other] Desde la jugada { $number }
    }
# These five stand side by side on a phone, with "Moves", so they have to be short.
share-way-link = Enlace
share-way-picture = Foto
share-way-gif = GIF
share-way-frame = Blog
share-download = Descargar
share-frame-note = Pega esto en un blog o un foro. Quien lo lea podrá mirar la partida y ver su repetición.
share-qr = El enlace como código QR
share-game-link = Enlace para mirar
share-game-message = Mira esta partida de damas chinas
share-copy = Copiar enlace
share-copy-text = Copiar
share-copied = Copiado
share-copied-spoken = Se copió el enlace.
share-selected = Seleccionado
share-selected-spoken = El enlace está seleccionado. Cópialo con el teclado.
keys-note = Las letras funcionan cuando el tablero tiene el foco. En el cuadro de jugadas, escribe la letra y pulsa Enter.
key-arrows = Flechas
key-enter = Enter
key-escape = Escape
keys-arrows = En el tablero, ir de casilla en casilla. Fuera de él, y al terminar la partida, recorrer las jugadas
keys-enter = Levantar una ficha o soltarla. La barra espaciadora hace lo mismo
keys-next = Ir a la siguiente ficha que puede moverse, o a la siguiente casilla a la que llega. Con Shift, a la anterior
keys-escape = Devolver la ficha a su sitio
keys-type = Escribir una jugada, como c1-e7, o una casilla para oír sus jugadas
keys-own = Mis fichas
keys-others = Las demás fichas
keys-moves = Las jugadas de esta ficha
keys-last = La última jugada
keys-clocks = Los relojes y las distancias
keys-list = Esta lista
phrase-hello = ¡Hola!
phrase-good_luck = Buena suerte
phrase-nice_move = ¡Buena jugada!
phrase-oops = Uy
phrase-good_game = Buena partida
phrase-thanks = Gracias
said = { $who }: «{ $phrase }»

## Refusals of an action

refusal-not_seated = Estás mirando esta partida. Solo pueden intervenir quienes la juegan.
refusal-seat_needed = Ocupas varios asientos, así que indica cuál se rinde.
refusal-game_over = La partida ya terminó.
refusal-stale = La partida ha avanzado. Vuelve a mirar el tablero.
refusal-price_changed = La partida ha avanzado y eso ahora tiene otras consecuencias. Vuelve a mirarlo.
refusal-not_your_turn = No es tu turno.
refusal-unavailable = El servidor no puede guardar ahora, así que no ha cambiado nada. Inténtalo de nuevo en un momento.
refusal-no_hole_id = Esa jugada no es válida: no existe la casilla { $id }.
refusal-move_too_short = Esa jugada no es válida: hacen falta una casilla de salida y otra de llegada.
refusal-no_peg = Esa jugada no es válida: quien debe mover no tiene ficha en { $hole }.
refusal-hole_revisited = Esa jugada no es válida: no se puede pasar dos veces por { $hole }.
refusal-hole_occupied = Esa jugada no es válida: ya hay una ficha en { $hole }.
refusal-unreachable = Esa jugada no es válida: de { $from } no se llega a { $to } ni con un paso ni saltando.
refusal-no_jump = Esa jugada no es válida: estas reglas no permiten el salto { $from }-{ $to }.
refusal-stop_in_side_camp = Esa jugada no es válida: no se puede parar en { $hole }, en una zona lateral.
refusal-leaves_target = Esa jugada no es válida: la meta no tiene salida, así que la ficha de { $hole } debe quedarse dentro.
refusal-move_after_end = Esa jugada no es válida: para entonces la partida ya ha terminado.
refusal-wrong_invitation = Esa no es la invitación a esta mesa. Pide el enlace a quien la creó.
refusal-table_full = Todos los asientos de esta mesa están ocupados. Aun así, puedes mirar.
refusal-seat_not_open = Ese asiento no está libre.
refusal-no_computer_to_remove = Solo se puede quitar a una máquina de su propio asiento, y antes de que empiece la partida.
refusal-host_away = Quien creó esta mesa acaba de irse. Elige otra o abre la tuya.
refusal-player_suspended = Alguien de esta mesa tiene el perfil suspendido, así que la partida no puede empezar. Abre tu propia mesa.
refusal-blocked = Bloqueaste a esta persona, o ella te bloqueó a ti.
refusal-colour_taken = Otra persona de la mesa ya tiene ese color. Elige otro.
refusal-not_host = Eso solo puede hacerlo quien creó la mesa.
refusal-not_started = La partida aún no ha empezado.
refusal-already_placed = Tu lugar ya está decidido.
refusal-hint_between_people = Las pistas son para partidas contra la máquina o en una misma pantalla.
refusal-position_in_play = Esta posición es de una partida por puntos que aún se está jugando. La máquina la analizará cuando esa partida termine.
refusal-claim_needs_clock = Solo se puede reclamar una partida con el reloj en marcha.
refusal-nobody_gone = Nadie lleva un minuto ausente.
refusal-nobody_to_nudge = Solo puedes avisar a otra persona cuando es su turno, en una partida por días o sin reloj.
refusal-stand_in_needs_casual = La máquina solo puede sustituir a alguien en una partida de tres o más que no puntúe.
refusal-nobody_absent = Quien tiene el turno no lleva suficiente tiempo ausente: un minuto, o la mitad de sus días.
refusal-no_stand_in = La máquina no está jugando por ti.
refusal-nothing_to_undo = No tienes ninguna jugada que deshacer.
refusal-game_too_long = Esta partida ya tiene demasiadas jugadas deshechas y propuestas, y no admite más. Empieza otra.
refusal-move_stands = Desde esa jugada se decidió el lugar de alguien, así que no se puede deshacer.
refusal-rated_takeback = No se pueden deshacer jugadas en una partida por puntos entre personas.
refusal-draw_needs_two = Solo pueden acordar un empate dos personas con un color cada una.
refusal-draw_too_early = Se puede ofrecer un empate cuando las dos personas hayan movido.
refusal-no_rematch = Para la revancha hacen falta una partida terminada y todos sus jugadores.
refusal-offer_pending = Ya hay una propuesta esperando respuesta.
refusal-no_offer = No tienes ninguna propuesta así por responder.
refusal-rematch_asked = Ya pediste la revancha.
refusal-offer_too_soon = Acabas de pedirlo. Podrás volver a hacerlo dentro de cinco jugadas.
refusal-phrase_too_soon = Espera un momento antes de decir algo más.
refusal-nudge_too_soon = Puedes avisar una vez cada seis horas.

## Refusals of a table or a position

refusal-seat_count = Una mesa tiene 2, 3, 4 o 6 asientos, no { $text }.
refusal-unknown_seat = Un asiento es me, open, de level:1 a level:8 o rating:N, no «{ $text }».
refusal-no_own_seat = Al menos un asiento tiene que ser tuyo.
refusal-unknown_level = Los niveles van del 1 al 8; «{ $text }» no es válido.
refusal-unknown_rating = La puntuación de una máquina es un número entero de { $lowest } a { $highest }, no «{ $text }».
refusal-unknown_opponent = Ninguna máquina se llama «{ $text }».
refusal-unknown_rules = Las reglas son classic u open, no «{ $text }».
refusal-unknown_house_rule =
    { $rule ->
        [jumps] Los saltos son short o long, no «{ $text }».
        [pegs] Cada asiento tiene 10 o 15 fichas, no «{ $text }».
        [locked] El valor de locked es true o false, no «{ $text }».
       *[teams] Puede haber 2 o 3 equipos, no «{ $text }».
    }
refusal-no_room_for_pegs = Caben 15 fichas por color con dos o tres colores en el tablero, no con { $seats }.
refusal-uneven_teams = Con { $seats } asientos no se pueden formar { $teams } equipos. Para dos equipos hacen falta cuatro o seis asientos, y para tres, seis.
refusal-bad_clock = Un reloj tiene de 15 a 10800 segundos iniciales y un incremento de 0 a 180, o bien de 1 a 14 días.
refusal-cell_count = Una posición tiene 121 casillas, no { $cells }.
refusal-unknown_turn = Esta mesa no tiene ningún asiento { $text } al que dar el turno.
refusal-bad_cell = { $hole } contiene «{ $cell }», que no es ni «.» ni un asiento de esta mesa.
refusal-peg_in_side_camp = { colour } tiene una ficha en { $hole }, en una zona lateral, donde las reglas clásicas no dejan parar.
refusal-peg_count =
    { colour } tiene { $pegs ->
        [one] { $pegs } ficha
       *[other] { $pegs } fichas
    } en vez de { $wanted }.
refusal-already_won = { colour } ya ganó: su meta está llena.

## Refusals of a record

refusal-record_without_moves = No se puede importar esa partida: no tiene jugadas. Se escriben así: 1. c1-e7 o2-m8.
refusal-record_is_json = Eso es JSON de algún programa, no una partida. Pega sus jugadas, así: 1. c1-e7 o2-m8.
refusal-link_to_no_game = Ese enlace es de una partida que no está en este sitio. Ábrelo, descarga la partida e impórtala.
refusal-several_games = No se puede importar eso: contiene más de una partida. Impórtalas de una en una.
refusal-bad_left_tag = No se puede importar esa partida: su etiqueta Left debe tener la forma «seat 0 resigned after 4».
refusal-left_too_late = No se puede importar esa partida: su etiqueta Left menciona la jugada { $after }, pero solo hay { $moves }.
refusal-result_not_reached = No se puede importar esa partida: sus jugadas no llevan a su resultado, «{ $result }». ¿Falta alguna?
refusal-bad_record_tag = No se puede importar esa partida. { $why }
refusal-bad_record_move = No se puede importar esa partida: falla en la jugada { $number } (ronda { $round }), «{ $text }». { $why }
refusal-bad_variation_move = La variante que empieza con { $first } tiene una jugada no válida en la ronda { $round }, «{ $text }». { $why }
refusal-unclosed_comment = Hay un comentario sin cerrar. Cada llave de apertura necesita una de cierre.
refusal-unclosed_variation = Hay una variante sin cerrar. Cada ( necesita un ).
refusal-study_needs_two = Solo se pueden estudiar partidas de dos jugadores.
refusal-study_too_long = Un estudio puede tener hasta { $moves } jugadas.
refusal-study_too_deep = Puede haber hasta { $depth } niveles de variantes, una dentro de otra.
refusal-comment_too_long = Un comentario puede tener hasta { $characters } caracteres.
refusal-tag_too_long = La etiqueta { $tag } de un estudio puede tener hasta { $characters } caracteres.
refusal-not_a_move = Eso no es una jugada. Una jugada se escribe así: c1-e7.
refusal-no_hole_name = No existe la casilla «{ $text }»: los nombres van de a1 a q1, y los identificadores, de 0 a 120.
refusal-one_hole_only = Es ambiguo: indica de dónde sale la ficha y dónde para, no solo { $hole }.
refusal-needless_pass = Solo se puede pasar cuando no hay ninguna jugada posible.
refusal-record_goes_on = Para entonces la partida ya ha terminado. Si sigue otra, impórtala por separado.

## Refusals about an account or a review

refusal-no_account = No hay ninguna cuenta con ese nombre. Comprueba que esté bien escrito.
refusal-has_account = Ya tienes una cuenta.
refusal-name_taken = Ese nombre ya está en uso. Elige otro.
refusal-name_length = Un nombre tiene de 1 a 24 caracteres, con al menos una letra o un número.
refusal-name_characters = Un nombre puede tener letras y números de cualquier alfabeto, espacios y - _ . ' entre ellos.
refusal-name_reserved = Ese nombre se confundiría con la máquina o con otro texto del sitio. Elige otro.
refusal-name_abusive = Ese nombre podría ofender, y aquí juegan niños. Elige otro.
refusal-name_lookalike = Ese nombre se parece demasiado al de otra persona. Elige otro.
refusal-password_length = Una contraseña tiene de 8 a 200 caracteres.
refusal-suspended = Quien administra este sitio suspendió tu perfil. Aún puedes mirar, y descargar o eliminar tus partidas.
site-renamed = Quien administra este sitio cambió tu nombre a { $who }.
refusal-not_adoptable = Por ahora, las partidas de este perfil de visitante no se pueden añadir a una cuenta.
refusal-name_fixed = Quien administra este sitio fijó tu nombre, así que no se puede cambiar.
refusal-wrong_password = La contraseña es incorrecta.
refusal-wrong_recovery_code = Ese no es el código de recuperación de esta cuenta.
refusal-token_label_length = Indica para qué es el token, usando de 1 a 40 caracteres.
refusal-too_many_tokens = Ya tienes 20 tokens. Revoca uno primero.
refusal-nobody_to_invite = En esa partida no hay nadie a quien puedas invitar.
refusal-not_in_history = Esa partida no está en tu historial.
refusal-own_applause = Solo el público puede aplaudir.
refusal-kept_apart = No puedes unirte a esta mesa. Elige otra o abre la tuya.
refusal-too_many_blocks = Ya has bloqueado a { $players } personas. Desbloquea a alguna primero.
refusal-review_too_early = Una partida se puede revisar cuando termina.
refusal-review_too_long = Solo se pueden revisar partidas de hasta { $moves } jugadas.
refusal-review_needs_two = Solo se pueden revisar partidas de dos jugadores.
refusal-no_such_mistake = Ese no es uno de los errores que tienes para practicar.
refusal-no_such_study = Ese estudio no existe. Puede que se haya eliminado.
refusal-not_own_study = Solo quien creó un estudio puede cambiarlo. Guarda una copia.
refusal-too_many_studies = Tienes { $studies } estudios. Elimina uno primero.

## Refusals of a request

refusal-malformed = No se puede leer: { $detail }.
refusal-bad_form = Ese formulario o enlace está dañado o es demasiado largo. Vuelve atrás e inténtalo de nuevo.
refusal-not_an_object = No se puede leer: debe ser un objeto JSON.
refusal-binary_message = No se puede leer: los mensajes son texto JSON, no datos binarios.
refusal-too_large = No se puede leer: ocupa más de { $kib } KiB.
refusal-unknown_result = Un resultado es win, draw o loss, no «{ $text }».
refusal-too_long_for_qr_code = La dirección es demasiado larga para un código QR.
refusal-upgrade_needed = Esta dirección requiere pasar a WebSocket. Si hay un proxy delante, debe reenviar los encabezados Upgrade y Connection.
refusal-wrong_method = Esta dirección no admite { $method }.
refusal-foreign_origin = Esta solicitud viene de otro sitio. Si es la dirección del propio sitio, inicia el servidor con ella en --public-url.
refusal-metrics_closed = Esto solo se muestra en el propio servidor.
refusal-no_solution = El solitario no tiene una solución guardada. `sternhalma solve` encuentra una.
refusal-device_full = Un dispositivo guarda hasta { $players } jugadores. Elimina uno primero.
refusal-unknown_push_service = Este sitio no envía avisos por el servicio de notificaciones de tu navegador. Quien lo administra puede permitirlo.
refusal-bad_push_keys = Esas no son las claves de una suscripción push.
refusal-needs_line = Para eso hace falta conexión.
refusal-someone_elses = Eso lo jugó otra persona en este dispositivo. Queda guardado para ella.
refusal-too_many_branches = Esa partida ya tiene demasiadas continuaciones distintas para guardar otra.
refusal-bad_saved_table = No se puede crear su mesa. { $why }
refusal-bad_saved_move = La partida falla en la jugada { $number }. { $why }
refusal-unreadable_saved_game = La partida guardada está dañada.
refusal-saved_game_too_long = Una partida sin conexión puede tener hasta { $moves } acciones, entre jugadas, jugadas deshechas y pistas.
refusal-bad_exercise_move = El intento falla en la jugada { $number }. { $why }
refusal-no_identity = Identifícate: envía un token de POST /api/v1/guests como `Authorization: Bearer TOKEN`.
refusal-unknown_token = Ese token no se reconoce. Puede que se haya revocado.
refusal-not_signed_in = Primero entra en tu cuenta.
refusal-no_games_yet = Aún no tienes partidas aquí.
refusal-no_such_page = No hay nada en esta dirección. Comprueba que el enlace esté completo.
refusal-no_such_file = Ese archivo no existe.
refusal-no_such_game = No hay ninguna partida en esta dirección. Comprueba que el enlace esté completo.
refusal-no_such_invitation = Esa no es la invitación a esta mesa. Pide el enlace a quien la creó.
refusal-no_such_player = Ese perfil no existe. Puede que la cuenta se haya eliminado.
refusal-no_such_exercise = Esa lección o ese reto no existe.
refusal-no_review_yet = Esta partida aún no tiene revisión. Un POST a esta dirección la inicia.
refusal-not_listing = Este sitio no publica listas de partidas ni de jugadores. Pide el enlace de la partida a quien la juega.
refusal-not_on_relay = Un repetidor solo atiende sockets de espectadores.
refusal-engine_failed = La máquina no respondió. Inténtalo de nuevo.
refusal-server_unheard = Este repetidor no recibe nada del servidor. Inténtalo de nuevo en un momento.
refusal-broker_down = No se puede conectar con el bróker.
refusal-database_down = No se puede escribir en la base de datos: { $detail }.
refusal-too_many_guests_by_address = Demasiados jugadores nuevos desde tu dirección. { try-again-in }
refusal-too_many_games_by_address = Demasiadas partidas nuevas desde tu dirección. { try-again-in }
refusal-too_many_games_by_player = Demasiadas partidas nuevas. { try-again-in }
refusal-too_many_actions = Demasiados mensajes. { try-again-in }
refusal-too_many_looks = Demasiados cambios de nombre o de color. { try-again-in }
refusal-too_many_changes = Demasiados cambios. { try-again-in }
refusal-too_many_applause = Demasiados aplausos. { try-again-in }
refusal-too_many_hints = Demasiadas pistas. { try-again-in }
refusal-too_many_analyses = Demasiadas posiciones que analizar. { try-again-in }
refusal-too_many_reviews = Demasiadas revisiones. { try-again-in }
refusal-too_many_passwords_by_address = Demasiadas contraseñas incorrectas desde tu dirección. { try-again-in }
refusal-too_many_passwords_by_name = Demasiadas contraseñas incorrectas para este nombre. { try-again-in }
refusal-too_many_sockets = Demasiadas conexiones a la vez. { try-again-in }
refusal-too_many_requests = Demasiadas solicitudes a la vez. { try-again-in }
refusal-too_many_downloads = Demasiadas descargas a la vez. { try-again-in }
refusal-too_many_account_forms = Demasiados cambios en cuentas desde tu dirección. { try-again-in }
try-again-in =
    { $seconds ->
        [one] Inténtalo de nuevo en { $seconds } segundo.
       *[other] Inténtalo de nuevo en { $seconds } segundos.
    }

## Why a move was an error
##
## The unspoken subject is the move, and $better is the best one, such as h7-h6. A hole's name is never translated.

reason-missed_chain = Pasa por alto una cadena más larga, de { so-many-steps }.
reason-built_ladder = Le construye a su rival una escalera de { $from } a { $to }.
reason-opened_way = Le abre a su rival el camino de { $from } a { $to }.
reason-missed_block = Deja abierta la cadena rival de { $from } a { $to }.
reason-broke_ladder = Rompe una escalera útil, de { $from } a { $to }.
reason-left_straggler = Deja una ficha rezagada en { $hole }.
reason-wasted_in_target = Desperdicia un turno dentro de la meta.
reason-went_backwards = Va hacia atrás.
reason-missed_rung = { $better } completa una escalera. Luego la ficha de { $from } sube por ella hasta { $to }: { so-many-steps } en una jugada.
reason-missed_run_up = { $better } lleva esa ficha al pie de una escalera. Luego sube hasta { $to }: { so-many-steps } en una jugada.
reason-missed_clearing = { $better } despeja el camino. Luego la ficha de { $from } salta hasta { $to }: { so-many-steps } en una jugada.
reason-blocked_own_way = Estorba una cadena propia, de { $from } a { $to }.
reason-lost_chain = { $better } prepara una cadena de { so-many-steps }, de { $from } a { $to }. Tras la jugada que se hizo, ninguna avanza más de { $longest }.
reason-gave_chain = Le regala a su rival una cadena de { so-many-steps }, de { $from } a { $to }. Tras { $better }, ninguna avanza más de { $longest }.
reason-peg_left = La ficha de { $hole } sigue ahí { so-many-moves } después, sin ninguna que saltar. Con { $better } no se queda atrás.
reason-lost_race = Deja que su rival termine antes. { $better } gana la carrera en { so-many-moves }.
reason-slower_finish = Así se termina en { so-many-moves }. Con { $better }, en { $best_moves }.
reason-longer_way = { reason-slower_finish }
reason-more_outside =
    Cuando su rival termina, aún hay { $pegs ->
        [one] { $pegs } ficha
       *[other] { $pegs } fichas
    } fuera de la meta. Con { $better }, solo { $best_pegs }.
reason-fell_behind =
    En { $moves ->
        [one] la siguiente jugada
       *[other] las siguientes { $moves } jugadas
    }, con { $better } el avance es de { $best_steps ->
        [one] { $best_steps } paso
       *[other] { $best_steps } pasos
    }, y con esta jugada, solo de { $steps }.
reason-let_through = Deja que su rival avance { so-many-steps } en { so-many-moves }. { $better } lo reduce a { $best_steps }.

## Lessons and puzzles

lesson-title =
    { $number ->
        [1] El paso
        [2] El salto
        [3] La cadena
        [4] La escalera
        [5] La línea central
        [6] Fichas rezagadas
        [7] Las últimas casillas
        [8] Saltos largos
        [9] La apertura del rombo
        [10] La apertura de la flecha
        [11] El bloqueo
        [12] Una escalera prestada
       *[13] El final más rápido
    }
lesson-text =
    { $number ->
        [1] Toca la ficha roja y luego una casilla vecina. Llega al aro en dos pasos.
        [2] Una ficha puede saltar sobre su vecina y caer en la casilla vacía de detrás. Llega al aro en una jugada.
        [3] Tras un salto puedes volver a saltar, y girar como quieras. Llega al aro en una jugada.
        [4] Falta un peldaño. Da un paso al hueco con la ficha de delante y sube con la otra hasta el aro.
        [5] Por el borde el camino es largo. Ve hacia las fichas del centro y llega al aro en dos jugadas.
        [6] Lleva las tres fichas a la zona de arriba en cuatro jugadas. ¿Cuál tiene que salir primero?
        [7] Llena la zona de arriba en tres jugadas. Ocupa primero la punta y luego entra saltando.
        [8] Puedes saltar una ficha lejana y caer igual de lejos al otro lado. Ponte en línea con una azul y llega al aro con una cadena.
        [9] La salida favorita de la máquina. Pon una ficha en cada aro en cuatro jugadas: un paso y tres saltos.
        [10] El mismo primer paso, y un avance más rápido. Llena los cuatro aros en cuatro jugadas.
        [11] Azul tiene lista la cadena larga que ves dibujada. Córtala con una jugada.
        [12] Azul construyó esta escalera, pero cualquiera puede subirla. Lleva las dos fichas a los aros en tres jugadas.
       *[13] Llena la zona de arriba en cuatro jugadas. Empieza con una ficha que ya esté dentro.
    }
lesson-moral =
    { $number ->
        [1] Un paso avanza una casilla, en cualquier dirección. Es lento, pero seguro.
        [2] Un salto llega el doble de lejos. Puedes saltar cualquier color, y no se comen fichas.
        [3] Eso es una cadena. Tócala salto a salto, o toca solo su casilla final.
        [4] Las fichas separadas por una casilla forman una escalera. Tu rival también puede subirla.
        [5] Ve por la línea central: ahí están las fichas que puedes saltar.
        [6] Mueve la última ficha mientras tenga otras que saltar. Si se queda sola, irá paso a paso.
        [7] Llena la meta desde el fondo, para que las últimas fichas entren saltando. ¡Ya puedes jugar!
        [8] El tramo hasta la ficha y el de después miden lo mismo, y los dos están vacíos. Una sola ficha puede abrir todo el tablero.
        [9] Sal por un lado y salta hacia el centro. Las fichas van juntas, así que cada una tiene otra que saltar.
        [10] Cada ficha es un peldaño para la siguiente. Es rápido, pero adelanta la fila de atrás antes de que se quede sola.
        [11] Una ficha en una casilla de llegada frena toda una cadena. Antes de cada jugada, mira qué puede hacer tu rival.
        [12] Mueve primero la ficha de atrás, mientras tenga una que saltar. Y recuerda que tu rival también puede usar tus escaleras.
       *[13] Mover dentro de la meta no es perder el turno si deja que otras entren saltando. Cuenta las jugadas antes de empezar.
    }
lesson-label = Lección { $number } de { $lessons }
puzzle-label = Reto { $number }
puzzle-kind =
    { $kind ->
        [chain] Cadenas
        [ladder] Escaleras
        [block] Bloqueos
       *[finish] Finales
    }
puzzle-chain = La cadena más larga
puzzle-chain-text = Encuentra la jugada con la que una ficha roja avanza { so-many-steps }.
puzzle-ladder = Haz una escalera
puzzle-ladder-text = Mueve dos veces seguidas y avanza { so-many-steps } en total. Azul no se mueve.
puzzle-block = Rompe la escalera
puzzle-block-text =
    La mejor jugada de Azul avanza { $threat ->
        [one] { $threat } paso
       *[other] { $threat } pasos
    }. Reduce ese avance a { $steps } con una jugada.
puzzle-finish = Termina en { $moves }
puzzle-finish-text = Llena la zona de arriba en { so-many-moves }.
solitaire = Solitario
solitaire-text = Lleva las diez fichas a la zona de arriba en el mínimo de jugadas. Se puede hacer en { $fewest }.
solitaire-best = Tu mejor marca es de { $best } jugadas. El mínimo posible es { $fewest }.
solitaire-untried = Cruza la estrella sin rival. El mínimo posible es de { $fewest } jugadas.

## The Learn page

learn-course = Las damas chinas en cinco minutos
learn-done = completada
learn-start = Empezar
learn-rules = Leer las reglas
learn-daily = El reto de hoy
learn-daily-open = { $kind }. Cada medianoche hay un reto nuevo.
daily-solved =
    { $days ->
        [1] ¡Resuelto! Vuelve mañana para empezar una racha.
       *[other] Resuelto: { $days } días seguidos.
    }
daily-keep-streak =
    { $kind }. Resuelve el reto para mantener tu racha de { $days ->
        [one] { $days } día
       *[other] { $days } días
    }.
daily-share = Compartir tu resultado
daily-result =
    Reto de Sternhalma, { $date }: { $marks } Racha: { $days ->
        [one] { $days } día
       *[other] { $days } días
    }.
learn-next = Lo que sigue
learn-next-steps = Más allá de lo básico
learn-practise = Practica
learn-study = Estudia
learn-rules-note = Todo el juego en una página, con sus variantes.
learn-puzzles = Retos
learn-puzzles-untried = Son { $puzzles }, más difíciles a medida que mejoras.
learn-puzzles-solved = Has resuelto { $solved } de { $puzzles }, y tu puntuación en retos es { $rating }.
analysis = Tablero de análisis
learn-analysis-note = Prepara cualquier posición y mira sus mejores jugadas y quién va ganando.
learn-review = Revisar una partida
learn-review-note = Abre una de tus partidas terminadas y mira dónde se ganó o se perdió.
import = Importar una partida
learn-import-note = Pega o sube las jugadas para ver la partida y revisarla.
import-note = Vuelve a ver y revisa una partida jugada en cualquier parte. La copia no puntúa y solo se encuentra con su enlace y en tu historial.
import-paste = Pega o escribe sus jugadas
import-send = Importar
import-annotated = Esta partida tiene comentarios, signos o variantes. Un estudio lo conserva todo.
import-moves-only = Solo las jugadas
import-file = O sube un archivo
import-needs-script = Para importar hace falta JavaScript.

## An exercise, and the analysis board

exercise-needs-script = Para mover las fichas hace falta JavaScript.
exercise-restart = Reiniciar
exercise-solution = Solución
exercise-skip = Omitir
exercise-next-lesson = Seguir
exercise-next-puzzle = Otro reto
analysis-best = Las mejores jugadas
analysis-back = Atrás
analysis-forward = Adelante
analysis-set-up = Editar
analysis-position = Una posición
analysis-paste = Posición o enlace
analysis-open = Abrir
analysis-rules = Cambiar las reglas
analysis-import = Importar una partida entera
analysis-add-line = Añadir línea de la máquina
analysis-notes = Comentar o cambiar esta jugada
analysis-comment = Un comentario
analysis-promote = Hacerla principal
analysis-delete = Borrar desde aquí
analysis-put-back = Recuperar
analysis-earlier = Mis jugadas
analysis-key-step = Recorrer la línea
analysis-key-variation = A otra jugada en su lugar
analysis-key-mark = El siguiente signo
study = Estudio
studies = Tus estudios
studies-note = Guarda tus jugadas y comentarios del tablero de análisis y compártelos con un enlace.
study-title = Título
study-save = Guardar estudio
study-save-changes = Guardar cambios
study-save-copy = Guardar copia
study-drop-changes = Descartar mis cambios
study-save-note = Quien tenga el enlace puede leerlo y copiarlo. Solo tú puedes cambiarlo.
study-share = Compartir estudio
study-delete = Eliminar estudio
study-delete-note = Desaparece para siempre y su enlace deja de funcionar.
study-report = Denunciar estudio
study-report-note = Si su texto es ofensivo. Quien lo creó no recibe ningún aviso.
share-position = Compartir esta posición
share-position-message = Mira esta posición de damas chinas
analysis-bad-link = Ese enlace está dañado
analysis-first = Sale { $who }
analysis-lift = Arrastra cualquier ficha, o tócala y luego toca una casilla.
analysis-put = Ahora toca una casilla vacía.
analysis-reset = Reiniciar
analysis-level = igualdad
analysis-won = Ganó { $who }
analysis-filled = La meta está llena.
analysis-thinking = Pensando…
analysis-ahead = { $moves } a favor
analysis-behind = { $moves } en contra
try-again = Reintentar
exercise-your-move = Tu turno
exercise-move-of = Jugada { $number } de { $moves }
exercise-shown = Se hace así
exercise-solved = ¡Muy bien!
exercise-failed = Casi
exercise-short-of-fill = No han entrado todas las fichas.
exercise-short-of-ring = Ninguna ficha llegó al aro.
exercise-short-of-gain = Avanzaste { $gained } de { so-many-steps }.
exercise-no-gain = Así no te acercas, y hay que avanzar { so-many-steps }.
exercise-short-of-rings = No todos los aros tienen ficha.
exercise-copied = Esa es la solución que viste, así que no cuenta hasta mañana.
ask-solution = ¿Ver la solución?
ask-solution-rating = Cuenta como un fallo y baja tu puntuación en retos de { $rating } a { $lowered }.
ask-solution-daily = El reto de hoy ya no podrá contar para tu racha.
ask-solution-no = Seguir probando
ask-solution-yes = Verla
ask-restart-yes = Reiniciar
exercise-moves = { $moves }.
ask-restart = ¿Empezar de nuevo?
ask-restart-note = Se perderán las jugadas que has hecho.
exercise-short-of-block = Azul aún puede avanzar { so-many-steps }.
puzzle-rating = Tu puntuación en retos es { $rating }.
puzzle-rating-changed = Tu puntuación en retos es { $rating } ({ SIGNED($change) }).
solitaire-so-far = Llevas { so-many-moves }
solitaire-across = ¡Cruzaste en { so-many-moves }!
solitaire-too-long = No quedan jugadas
solitaire-own-best = Tu mejor marca es { $best }.
solitaire-fewest = El mínimo posible es { $fewest }.

## While a game is played

colours-turn =
    { $who_is ->
        [you] Tu turno
       *[other] Turno de { $who }
    }
your-turn-with = Tu turno: { colour }
thinking = { $who } piensa…
looking-back = Repasando
looking-back-at = Jugada { $number } de { $moves }.
game-rated = Por puntos.
watching = { $watching } mirando
link-offline = Sin conexión
link-lost = Se perdió la conexión. Reconectando…
link-blocked = No se logra pasar a WebSocket. El proxy debe reenviar los encabezados Upgrade y Connection.
offline-action = No tienes conexión. Inténtalo de nuevo cuando vuelva.
move-unsent-offline = No tienes conexión, así que esa jugada no se hizo. Repítela cuando vuelva.
move-unsent = Tu jugada no llegó al servidor. Repítela.
offline-waiting = No tienes conexión. Tu jugada está guardada, y la partida seguirá cuando vuelva la conexión.
offline-counts-later = Contará cuando vuelva la conexión.
offline-not-saved = No hay espacio en este dispositivo para guardar eso. Libera un poco e inténtalo de nuevo.
offline-solution = Cuenta como un fallo.
offline-banner = No tienes conexión. Las partidas que empieces ahora no puntúan.
offline-needs = Necesitas conexión para ver partidas, jugar a distancia y usar el reloj, las revisiones y tu historial. Aún puedes jugar contra la máquina.
offline-no-weights = La máquina para estas variantes aún no está en este dispositivo. Juega con ellas una vez cuando tengas conexión.
offline-refused = Una partida que jugaste sin conexión no se pudo añadir a tu historial.
offline-discard = Eliminarla
install = Instalar en este dispositivo
install-by-hand = Para instalar el sitio, toca Compartir y añádelo a la pantalla de inicio.
computer-busy = La máquina está ocupada con otras partidas. Moverá enseguida.
remark-waiting = La partida empieza cuando se ocupen todos los asientos.
remark-awaited = Esperando a { $who }. No corre ningún reloj hasta que lleguen todos.
remark-away =
    { $who_is ->
        [you] Estás ausente.
       *[other] { $who } está ausente.
    }
remark-away-rated = { remark-away } La máquina no sustituye a nadie en partidas por puntos.
nudge = Avisar
nudge-sent = Avisaste a { $who }.
nudge-received = { $who } espera tu jugada.
stand-in = Sustituir…
stand-in-yours = La máquina está jugando por ti.
stand-in-return = Volver a mi asiento
notice-full = Tu mesa está llena: empieza la partida
notice-rematch = Empezó tu revancha
notice-round = Empezó la siguiente ronda
notice-placed = La partida sigue sin ti
notice-hurry = Es tu turno y se te acaba el tiempo
notices-ask = ¿Quieres un aviso cuando sea tu turno?
notices-yes = Sí
notices-no = No
notices-when-full = Avísame
notices-on = Recibirás un aviso.
ok = Aceptar
title-started = Empieza la partida
remark-watching = Estás mirando esta partida.
remark-race = { to-move }. Cada cual corre hacia la zona de enfrente.
remark-replay = Esto es una repetición.
race-level = La carrera va igualada
race-lead =
    { $who_is ->
        [you] Llevas { history-steps } de ventaja
        [pair] { $who } llevan { history-steps } de ventaja
        [trio] { $who } llevan { history-steps } de ventaja
       *[other] { $who } lleva { history-steps } de ventaja
    }
remark-first = Corre a la zona punteada: toca una ficha y luego una casilla.
remark-first-long = Corre a la zona punteada. También puedes saltar una ficha lejana.
remark-first-timed = Tienes un minuto para hacer tu primera jugada.
remark-first-in-round = Haz tu primera jugada en menos de tres minutos, o pierdes.
remark-placed =
    { $who_is ->
        [you] Quedaste en
        [pair] { $who } quedaron en
        [trio] { $who } quedaron en
       *[other] { $who } quedó en
    } { place }. Los demás siguen jugando.
remark-finished = Llegaron todas tus fichas. Tu equipo sigue jugando.
remark-stall =
    { $who_is ->
        [you] Debes acercarte
       *[other] { $who } debe acercarse
    } a la meta { $turns ->
        [one] en este turno
       *[other] en { $turns } turnos
    }, o los pasos que falten decidirán { $who_is ->
        [you] tu
       *[other] su
    } lugar.
tap-over = Esta partida ya terminó.
tap-waiting = La partida aún no ha empezado.
tap-looking-back = Esta es una posición anterior. Ve a la última jugada para mover.
tap-not-your-turn = Espera tu turno.
typed-unclear = Escribe las dos casillas de la jugada, así: c1-e7.
typed-no-hole = No existe la casilla { $hole }.
hint-peg = Fíjate en tu ficha de { $hole }. Pulsa Pista otra vez para ver la jugada.
hint-coming = Buscando una pista…
hint-move = Prueba { $path }.
seat-away = Ausente
seat-partner = Tu equipo
seat-finished = Terminó
team-number = Equipo { $team }
seat-waiting = Esperando…
seat-place = { $place }.º
time-days = { $days }d { $hours }h
time-hours = { $hours }h { $minutes }
tool-cancel = Cancelar
tool-leave = Salir
result-next-opponent = Prueba con { the-animal }
next-game = Siguiente partida

## Offers, and questions before an action

offer-made =
    { $kind ->
        [draw] { $who } ofrece un empate.
        [takeback] { $who } pide deshacer una jugada.
       *[rematch] { $who } quiere la revancha.
    }
offer-waiting =
    { $kind ->
        [draw] Esperando respuesta sobre el empate.
        [takeback] Esperando respuesta para deshacer la jugada.
       *[rematch] Esperando respuesta sobre la revancha.
    }
offer-accept = Aceptar
offer-decline = Rechazar
offer-withdraw = Retirar
offer-declined = La propuesta fue rechazada.
claim-gone = { $who } lleva un minuto ausente.
claim-win = Reclamar victoria
claim-play-on = Seguir sin esperar
ask-claim-note = Si sigues, esa persona ya no podrá volver a esta partida.
ask-claim-no = Esperar más
ask-draw = ¿Ofrecer un empate?
ask-draw-note = Si tu rival acepta, compartes el primer lugar.
ask-draw-yes = Ofrecer empate
ask-stand-in =
    ¿Dejar que la máquina juegue por { $who_is ->
        [you] ti
       *[other] { $who }
    }?
ask-stand-in-note = La partida sigue, y el asiento se puede recuperar en cualquier momento.
ask-stand-in-yes = Que juegue
ask-resign = ¿Te rindes?
ask-cancel = ¿Cerrar esta mesa?
ask-cancel-note = Ya se han sentado otras personas, y perderán su asiento.
ask-cancel-no = Seguir esperando
ask-cancel-yes = Cerrarla
ask-help = Esta partida es por puntos
ask-undo-yes = Deshacer la jugada
ask-hint-yes = Ver una pista
price-casual =
    { $action ->
        [undo] Si deshaces la jugada, la partida pasa a ser amistosa y no cambia tu puntuación. Después podrás deshacer y pedir pistas libremente.
       *[hint] Si pides una pista, la partida pasa a ser amistosa y no cambia tu puntuación. Después podrás deshacer y pedir pistas libremente.
    }
price-rated_loss =
    { $action ->
        [undo] Tras tu décima jugada, deshacer cuenta como derrota en tu puntuación. Después podrás seguir la partida como amistosa, y deshacer y pedir pistas libremente.
       *[hint] Tras tu décima jugada, una pista cuenta como derrota en tu puntuación. Después podrás seguir la partida como amistosa, y deshacer y pedir pistas libremente.
    }
price-called_off = La partida se anulará y no contará.
price-loss =
    { $who_is ->
        [you] Perderás
        [pair] { $who } perderán
        [trio] { $who } perderán
       *[other] { $who } perderá
    } esta partida.
price-last_place =
    { $who_is ->
        [you] Quedarás
        [pair] { $who } quedarán
        [trio] { $who } quedarán
       *[other] { $who } quedará
    } en el último lugar libre.
ask-resign-forfeited = La partida terminará. Ya puntuó como derrota.

## For a screen reader

spoken-start = El inicio.
spoken-started = Empieza la partida.
spoken-taken-back = Se deshizo la jugada.
spoken-pass =
    { $who_is ->
        [you] No tienes jugada y pasas.
       *[other] { $who } no tiene jugada y pasa.
    }
spoken-step =
    { $who_is ->
        [you] Das
       *[other] { $who } da
    } un paso de { $from } a { $to }.
spoken-jump =
    { $who_is ->
        [you] Saltas
       *[other] { $who } salta
    } de { $from } a { $to }.
spoken-chain =
    { $who_is ->
        [you] Saltas
       *[other] { $who } salta
    } de { $from } a { $to }, pasando por { $holes }.
spoken-placed =
    { $who_is ->
        [you] Quedas
       *[other] { $who } queda
    } en { place }.
spoken-finished = { colour } llenó su meta.
spoken-phrase = { $who }: { $phrase }
spoken-pegs = { $who }: { $holes }.
spoken-no-pegs = { $who }: sin fichas.
spoken-no-moves = Nadie ha movido todavía.
spoken-standing = { $who }: { seat-distance }.
spoken-standing-timed = { $who }: { $time } en el reloj, { seat-distance }.
spoken-low-time =
    { $seconds ->
        [one] Queda { $seconds } segundo.
       *[other] Quedan { $seconds } segundos.
    }

## A review

lead-level = La carrera está igualada.
so-many-moves =
    { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    }
so-many-steps =
    { $steps ->
        [one] { $steps } paso
       *[other] { $steps } pasos
    }
lead =
    { $who_is ->
        [you] Llevas
       *[other] { $who } lleva
    } { so-many-moves } de ventaja.
judgement =
    { $judgement ->
        [best] La mejor jugada
        [good] Buena jugada
        [inaccuracy] Imprecisión
        [mistake] Error
       *[blunder] Error grave
    }
review-running = Revisando…
review-progress = Progreso de la revisión
review-chart = La ventaja tras cada jugada y al final.
review-accuracy = Precisión
review-who-led = Quién ganaba
review-start = El inicio
review-start-note = Recorre las jugadas o toca el gráfico.
review-there-was-better = Había una jugada mejor. ¿La encuentras?
review-better = Era mejor { $move }.
review-find-it = Buscarla
review-next = Seguir
review-what-happened = Lo que se jugó
review-better-move = La jugada mejor
review-better-shown = La flecha continua era mejor que la de rayas.
review-no-habit = Ningún tipo de error se repitió.
review-no-key-move =
    { $who_is ->
        [you] No cometiste ningún error claro mientras la carrera estaba reñida.
       *[other] { $who } no cometió ningún error claro mientras la carrera estaba reñida.
    }
review-summary = Resumen
review-again = Revisar de nuevo
review-played = ▶ Real
review-best = ▶ Mejor
decision-turned =
    { $who_is ->
        [you] La partida cambió de rumbo en tu jugada { $number }.
       *[other] La partida se volvió contra { $who } en la jugada { $number }.
    }
decision-slid =
    { $who_is ->
        [you] Te quedaste atrás entre las jugadas { $first } y { $last }.
       *[other] { $who } se quedó atrás entre las jugadas { $first } y { $last }.
    }
decision-came_back =
    { $who_is ->
        [you] ¡Remontaste { so-many-moves } de desventaja y ganaste!
       *[other] { $who } remontó { so-many-moves } de desventaja y ganó.
    }
decision-began_behind =
    { $has_won ->
        [true] { began-behind-won }
       *[false] { began-behind-lost }
    }
began-behind-won =
    { $who_is ->
        [you] ¡Empezaste con { so-many-moves } de desventaja y aun así ganaste!
       *[other] { $who } empezó con { so-many-moves } de desventaja y aun así ganó.
    }
began-behind-lost =
    { $who_is ->
        [you] Empezaste con { so-many-moves } de desventaja y perdiste.
       *[other] { $who } empezó con { so-many-moves } de desventaja y perdió.
    }
decision-stalled =
    { $who_is ->
        [you] Perdiste por pasar 20 turnos sin acercarte a la meta.
       *[other] { $who } perdió por pasar 20 turnos sin acercarse a la meta.
    }
decision-cut_short =
    { $ending ->
        [resigned] { cut-short-resigned }
        [timeout] { cut-short-timeout }
       *[abandoned] { cut-short-left }
    }
cut-short-resigned =
    { $who_is ->
        [you] Te rendiste con solo { so-many-moves } de desventaja, y aún podías ganar.
       *[other] { $who } se rindió con solo { so-many-moves } de desventaja, y aún podía ganar.
    }
cut-short-timeout =
    { $who_is ->
        [you] Te quedaste sin tiempo con solo { so-many-moves } de desventaja.
       *[other] { $who } se quedó sin tiempo con solo { so-many-moves } de desventaja.
    }
cut-short-left =
    { $who_is ->
        [you] Te fuiste con solo { so-many-moves } de desventaja.
       *[other] { $who } se fue con solo { so-many-moves } de desventaja.
    }
decision-stopped =
    { $who_is ->
        [you] Llevabas { so-many-moves } de ventaja cuando se detuvo la partida.
       *[other] { $who } llevaba { so-many-moves } de ventaja cuando se detuvo la partida.
    }
decision-level = La carrera seguía igualada cuando se detuvo la partida.
review-habit =
    { $who_is ->
        [you] Lo que más te perjudicó fue { $habit }.
       *[other] Lo que más perjudicó a { $who } fue { $habit }.
    }
habit-missing_chains = pasar por alto cadenas largas
habit-not_preparing = no preparar la siguiente cadena
habit-spoiling_own_ladders = romper buenas escaleras
habit-helping_rival = regalar cadenas al otro bando
habit-leaving_stragglers = dejar fichas atrás
habit-slow_finish = desperdiciar jugadas al final
why-missed_chain = Había una cadena larga, de { so-many-steps }.
why-missed_rung = La jugada mejor hace una escalera para una cadena larga.
why-missed_run_up = La jugada mejor lleva una ficha al pie de una escalera.
why-missed_clearing = La jugada mejor despeja el camino para una cadena larga.
why-broke_ladder = Lo que se jugó rompió una buena escalera.
why-blocked_own_way = Lo que se jugó tapó una cadena larga.
why-lost_chain = La jugada mejor lleva a una cadena de { so-many-steps }.
why-built_ladder = Lo que se jugó le hizo una escalera al otro bando.
why-opened_way = Lo que se jugó le abrió un camino al otro bando.
why-missed_block = Lo que se jugó dejó abierta la cadena larga del otro bando.
why-gave_chain = Lo que se jugó le regaló al otro bando una cadena de { so-many-steps }.
why-left_straggler = La jugada mejor trae la ficha que se quedó atrás.
why-peg_left = Lo que se jugó dejó sola la última ficha, sin otras que saltar.
why-wasted_in_target = Lo que se jugó solo movió una ficha dentro de la meta.
why-went_backwards = Se jugó hacia atrás.
why-lost_race = La jugada mejor gana la carrera.
why-slower_finish = El camino mejor mete antes todas las fichas.
why-longer_way = { why-slower_finish }
why-more_outside = El camino mejor mete más fichas antes del final.
why-fell_behind = El camino mejor avanza { $best_steps ->
        [one] { $best_steps } paso
       *[other] { $best_steps } pasos
    }, y el que se jugó, solo { $steps }.
why-let_through = Lo que se jugó dejó avanzar más al otro bando.
drill-title =
    { $habit ->
        [missing_chains] Practica ver cadenas largas
        [not_preparing] Practica hacer escaleras
        [spoiling_own_ladders] Practica cuidar tus escaleras
        [helping_rival] Practica bloquear cadenas
        [leaving_stragglers] Practica llevar tus fichas juntas
       *[slow_finish] Practica un final rápido
    }
drill-tip =
    { $habit ->
        [missing_chains] Antes de mover, mira cada ficha y cuenta hasta dónde puede saltar.
        [not_preparing] Un pasito puede ser lo mejor si prepara una cadena larga para tu próximo turno.
        [spoiling_own_ladders] Antes de sacar una ficha de una escalera, deja que suban las de atrás.
        [helping_rival] Antes de mover, mira adónde podría saltar después el otro bando.
        [leaving_stragglers] Mueve tus últimas fichas mientras tengan otras que saltar.
       *[slow_finish] Trae primero las fichas de fuera y hazlas saltar hasta el fondo de la meta.
    }
drill-found = Pasó en { $found } de tus últimas { $games } partidas revisadas.
drill-trend =
    { $trend ->
        [better] Es donde más pierdes, pero vas mejorando.
        [worse] Es donde más pierdes, y más que antes.
        [same] Es donde más pierdes, casi igual que antes.
       *[unknown] Es donde más pierdes.
    }
drill-start = Probar 5 posiciones
drill-next = Seguir: { $number } de { $positions }
hole-names = En un nombre como e7, la letra es la fila y el número, la posición en ella.
practice = Tus propios errores
practice-left =
    { $left ->
        [one] { $left } posición de tus partidas espera una jugada mejor.
       *[other] { $left } posiciones de tus partidas esperan una jugada mejor.
    }
practice-none = Revisa una de tus partidas y sus errores volverán aquí como retos.
practice-mended = Este error ya no volverá a salir.
practice-back =
    { $days ->
        [0] Este error volverá a salir.
        [1] Este error volverá a salir mañana.
       *[other] Este error volverá a salir en { $days } días.
    }
practice-next = Siguiente error
retry-find = Busca una jugada mejor
retry-original = La flecha de rayas es lo que se hizo en la jugada { $number }.
retry-played = En la partida se jugó { $move }.
retry-judging = A ver…
retry-best = ¡Esa es la mejor jugada!
retry-good = Es una buena jugada
retry-poor = Esa no
retry-again = Hay una mejor.

## Refusals about a club

refusal-no_such_club = Ese club no existe. Puede que se haya eliminado.
refusal-no_such_member = Esa persona no está en este club.
refusal-no_such_projector = Este enlace ya no funciona. Pide el nuevo al organizador del club.
refusal-not_in_club = Solo los miembros de un club pueden verlo. Si eres miembro, pide a tu organizador un código para volver.
refusal-not_organiser = Solo los organizadores del club pueden hacer eso.
refusal-wrong_code = Ningún club tiene ese código. Compruébalo o pide uno nuevo.
refusal-already_member = Ya tienes otro lugar en este club.
refusal-name_in_club = Alguien de este club ya se llama así. Añade una letra de tu apellido. Si eres tú, pide a tu organizador un código para volver.
refusal-last_organiser = Un club necesita un organizador. Añade otro primero.
refusal-club_name_length = El nombre de un club tiene de 1 a { $characters } caracteres.
refusal-club_full = Este club está lleno. Admite { $members } miembros.
refusal-too_many_clubs = Puedes organizar hasta { $clubs } clubes. Elimina uno primero.
refusal-too_many_codes = Demasiados códigos incorrectos. { try-again-in }
refusal-no_such_tournament = Ese torneo no existe. Puede que se haya cancelado.
refusal-too_many_tournaments = Un club puede tener { $tournaments } torneos en curso. Termina uno primero.
refusal-round_count = Un torneo tiene de 1 a { $rounds } rondas.
refusal-too_many_to_play_all = «Todos contra todos» es solo para clubes de hasta { $members } miembros. Elige «Suizo».
refusal-tournament_over = Este torneo ya terminó.
refusal-round_unfinished = Aún se juegan partidas de esta ronda. Espera a que terminen o decide su resultado.
refusal-wrong_round = La siguiente ronda es la número { $number }.
refusal-too_few_entrants = Una ronda necesita dos jugadores que no estén en pausa.
refusal-no_round_left = No hay un rival nuevo para cada jugador. Termina el torneo o cambia quién está en pausa.

## A club

clubs = Clubes y torneos
club-yours = Tu club
club-join = Unirme a un club
club-enter = Unirme
club-join-as-organiser = Gestionas este club y también jugarás en él. Si es para otra persona, primero <a href="{ $link }">añádela a este dispositivo</a>.
club-code = El código que te dieron
club-start = Crear un club
club-start-note = Una sala privada con torneos para una clase, una familia o amigos. Nadie necesita cuenta.
club-name = Nombre del club
club-make = Crear el club
club-first-name = Tu nombre, sin apellidos
club-first-name-note = Tu nombre solo se ve en este club y en sus partidas.
club-carry-on = Seguir como { $name }
club-someone-else = ¿Eres otra persona?
club-you-are = Eres { $name }
club-back = Volver al club
club-invite = Invitar al club
club-invite-message = Únete a { $club } para jugar a las damas chinas.
club-type-at = Entra en <b>{ $address }</b> y escribe
club-as-guest = Solo puedes gestionar tu club desde este navegador. <a href="{ $link }">Crea una cuenta</a> para no perderlo.
club-members = Miembros ({ $members })
club-nobody = Aún no se ha unido nadie.
club-play-too = Yo también quiero jugar
club-organiser = Organiza el club
club-table = Tabla de la temporada
club-points = Puntos
club-byes = Descansos
club-csv = Descargar en CSV
club-settings = Gestionar el club
club-view-link = Enlace para familias
club-view-link-note = Muestra el proyector, con los nombres y las partidas. No muestra el código, así que no sirve para unirse.
club-new-invite = Cambiar la invitación
club-new-invite-note = El código y el enlace anteriores dejan de funcionar. Los miembros se quedan.
club-new-view-link = Cambiar enlace para familias
club-new-view-link-note = El enlace anterior deja de funcionar.
club-run-alone = Ser el único organizador
club-run-alone-note = Organizadores ahora: { $organisers }. Los demás dejarán de gestionar el club.
club-new-term = Empezar otra temporada
club-new-term-note = La tabla vuelve a cero, así que descárgala antes. Los torneos anteriores se conservan.
club-delete = Eliminar el club
club-delete-note = Sus miembros, sus torneos y su tabla se borran para siempre. Cada jugador conserva sus partidas.
member-name = Nombre
member-lost = ¿Tableta perdida o nueva?
member-way-back = Ver código para volver
member-way-back-note = El código sirve una sola vez y dura un día. Solo permite recuperar este lugar en el club.
member-add-organiser = Nombrar organizador
member-remove-organiser = Quitar como organizador
member-leave = Salir del club
member-remove = Quitar del club
member-remove-note = Una partida de torneo sin terminar cuenta como perdida. Los resultados anteriores se conservan.

## A tournament

tournaments = Torneos
tournament-none = Aún no hay torneos
tournament-new = Nuevo torneo
tournament-kind = Quién juega con quién
tournament-format =
    { $format ->
        [swiss] Suizo
       *[all_play_all] Todos contra todos
    }
tournament-kind-note = En un suizo, cada cual juega unas pocas rondas contra rivales con puntos parecidos. Ideal para una clase.
tournament-swiss-rounds = Rondas del suizo
tournament-enough-rounds = Las justas para un ganador
tournament-automatic = Rondas automáticas
tournament-automatic-note = Solo tienes que iniciar la primera.
tournament-manual = Iniciar yo cada ronda
tournament-rated-note = Sus partidas cuentan para la puntuación de cada jugador en el sitio.
tournament-make = Crear el torneo
tournament-waiting = Todo listo para la ronda 1
tournament-going = En curso
tournament-over = El torneo terminó
tournament-more = Más
tournament-end = Terminar el torneo
tournament-rounds = Rondas
tournament-standings = Posiciones
tournament-tie-break = Desempate
tournament-tie-break-note = Una victoria o un descanso vale 1 punto, y un empate, ½. El desempate suma los puntos de los rivales a los que ganaste y la mitad de los de aquellos con los que empataste.
round-playing = Ronda { $number } de { $rounds }
round-over = Fin de la ronda { $number } de { $rounds }
round-start = Iniciar la ronda { $number }
round-entrants = Jugadores: { $players }.
round-soon = Empezará sola en un momento.
round-end = Terminar la ronda ya
round-to-game = Ir a tu partida
round-wait = Cuando empieza una ronda, tu partida se abre sola.
round-wait-days = Cuando empieza una ronda, tu partida aparece en la página de inicio.
round-meanwhile = Jugar contra un animal
round-watch = Ver
round-bye = descansa
round-your-bye = En esta ronda no queda rival para ti, así que te llevas el punto.
round-sit-out = Poner en pausa
round-sits-out = En pausa
round-sitting-out = Estás en pausa: no juegas las próximas rondas.
round-back = Ya volví
round-back-in = Volver
results-heading = ¿Quién se lleva el punto?
results-set = Poner el resultado
results-draw = Mitad y mitad
results-neither = Nadie
results-play-on = Que sigan
results-unplayed = Aún no han movido los dos.
results-level = La máquina ve la partida bastante igualada.
results-lead = Según la máquina, { $name } lleva más o menos { so-many-moves } de ventaja.
projector-open = Abrir el proyector

## The owner's pages

owner = Página del propietario
owner-claim-note = Este enlace convierte una cuenta en propietaria del sitio. El propietario puede ver el estado del sitio, atender las denuncias y descargar todos los datos.
owner-claim = Nombrar propietario a { $name }
owner-claim-account = Primero inicia sesión o crea una cuenta
owner-health = Estado del sitio
owner-database = Base de datos
owner-well = Todo va bien
owner-online = Jugadores en línea
owner-last-backup = Última copia de seguridad
owner-none-yet = Aún no hay
owner-off = Desactivada
owner-certificate = Certificado
owner-valid-until = Válido hasta el { $date }
owner-no-certificate = Este servidor no tiene uno propio
owner-days = Partidas por día
owner-players = Jugadores
owner-who = Nombre o enlace
owner-find = Buscar
owner-nobody = Nadie se llama así.
owner-no-reports = No hay denuncias.
owner-reports = Denuncias: { $reports }
owner-report-open = Nueva
owner-reporter = Quién lo denunció
owner-author = Quién lo creó
owner-their-page = Su página
owner-other-names = Otros nombres: { $names }
owner-suspended = Perfil suspendido
owner-suspend = Suspender
owner-restore = Levantar la suspensión
owner-close-reports = Cerrar las denuncias
owner-reset = Darle otra contraseña
owner-reset-note = Se cierran todas sus sesiones. Recibes una contraseña nueva y un código de recuperación para dárselos.
owner-remove-note = Pierde sus partidas sin terminar. Sus rivales conservan las partidas, sin su nombre. Todos sus demás datos se eliminan.
owner-site = Este sitio
owner-site-name = Nombre del sitio
owner-contact = Cómo contactarte (aparece al pie de cada página)
owner-by-invitation = Solo con invitación
owner-by-invitation-note = Quien llega por primera vez necesita el enlace del sitio, una invitación a una mesa o el código de un club.
owner-backup = Descargar una copia de seguridad
owner-backup-note = Contiene todo lo que almacena el sitio, así que guárdala en un lugar seguro.
refusal-not_owner = Solo el propietario del sitio puede abrir esta página. Si eres tú, primero inicia sesión.
refusal-no_such_owner_link = Este enlace ya se usó o no es de este sitio. El comando «sternhalma owner» muestra uno nuevo.
refusal-owner_protected = A un propietario solo se le puede hacer eso desde la línea de comandos.
refusal-invitation_only = A este sitio se entra con invitación. Si ya juegas aquí, inicia sesión. Si no, pide un enlace a alguien que juegue aquí.
refusal-text_too_long = Es demasiado largo. Puede tener hasta { $characters } caracteres.
refusal-backup_failed = No se pudo hacer la copia de seguridad: { $detail }
