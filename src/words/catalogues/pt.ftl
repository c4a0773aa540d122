### Portuguese (Brazilian usage). This translation is model-made and has not yet been checked by native speakers.

# Glossary
#   Chinese Checkers: damas chinesas (the site's name stays Sternhalma)    the reader: você
#   one game: partida    peg: peça    hole: casa    ring: círculo
#   move: jogada    step: passo    jump: salto (to jump: saltar)
#   chain: sequência    ladder: escada    streak: série
#   camp: campo    home: base    target: destino    side camp: campo lateral
#   table: mesa    seat: lugar    host: quem abriu a mesa    guest: visitante    team: equipe
#   level: nível    rating: pontuação    rated: vale pontos    casual: amistosa
#   record: registro    review: revisão    undo: desfazer    hint: dica    puzzle: desafio
#   applause: aplausos    face: rosto    history: histórico    starred: favorita
#   study: estudo    variation: variante    main line: linha principal    mark (! or ?): sinal    habit: hábito
#   club: clube    organiser: organizador    member: membro    tournament: torneio    round: rodada
#   bye: folga    sitting out: de fora    standings: classificação    projector: telão
#   term: temporada    the term's table: tabela    way back in: código para voltar
#   owner: proprietário    backup: backup    report: denúncia    suspend: suspender
# Portuguese puts 0 in the plural category `one`, but Brazilians say "0 passos". A count that can be 0 has a `[0]`.

# This language's name in itself.
language-name = Português
# Adds one more name or short phrase to a list of them.
list = { $list }, { $item }
# Puts one whole sentence after another.
sentences = { $first } { $next }

## The computer's animals

animal-name =
    { $animal ->
        [ladybird] Joaninha
        [snail] Caracol
        [duckling] Patinho
        [frog] Sapo
        [rabbit] Coelho
        [fox] Raposa
        [gazelle] Gazela
        [kangaroo] Canguru
        [wolf] Lobo
        [cheetah] Guepardo
        [eagle] Águia
        [lion] Leão
        [dragon] Dragão
       *[chameleon] Camaleão
    }
animal-with-article =
    { $animal ->
        [ladybird] a { animal-name }
        [fox] a { animal-name }
        [gazelle] a { animal-name }
        [eagle] a { animal-name }
       *[other] o { animal-name }
    }
animal-description =
    { $animal ->
        [ladybird] Vai sem pressa e erra muito. Para os pequeninos.
        [snail] Quase só passos e saltos simples. Ideal para começar.
        [duckling] Vê saltos duplos, mas poucas sequências maiores.
        [frog] Adora saltar longe, mas não planeja o salto seguinte.
        [rabbit] Monta escadas e vive deixando uma para você.
        [fox] Mantém as peças juntas e aproveita as suas escadas.
        [gazelle] Rápida e organizada. Quase não desperdiça jogadas.
        [kangaroo] Erra pouco e quase nunca deixa escada para você.
        [wolf] Vê todas as sequências e fica de olho na sua resposta.
        [cheetah] Vê algumas jogadas à frente e não perdoa deslizes.
        [eagle] Vê sua escada de longe e trata de estragá-la.
        [lion] Planeja muito à frente. Só o Dragão é mais forte.
        [dragon] Força total. Nunca pega leve.
       *[chameleon] Fica tão forte quanto você, e toda partida é disputada.
    }
animal-explained = <strong>{ animal-name }.</strong> { animal-description }
animal-rated = { animal-name } ({ $rating })
opponent = Oponente

## Every page

site-description = Jogue damas chinesas contra o computador ou com amigos. Grátis e sem cadastro.
site-preview = Sternhalma: damas chinesas online
site-outdated = Este navegador é antigo demais para jogar aqui. Atualize-o ou use Safari ou iOS 15.4, Chrome 105, Firefox 115 ou versões mais novas.
site-skip = Pular para o conteúdo
site-menu = Site
site-contact = Contato: { $contact }
menu-play = Jogar
menu-learn = Aprender
menu-watch = Ver
menu-history = Histórico
menu-turns = Partidas esperando por você:
sign-in = Entrar
settings = Ajustes
site-installed = Damas chinesas contra o computador ou com amigos
close = Fechar
your-turn = Sua vez
rule-set = Campos laterais
rule-set-classic = Clássicos
rule-set-open = Livres
rule-set-note = Nas regras livres, a peça também pode parar nos campos laterais.
house-rules = Variantes: saltos longos, equipes…
house-rules-none = Voltar ao jogo padrão
house-rules-in-brief =
    { $more ->
        [0] { $first }
       *[other] { $first } +{ $more }
    }
house-rule =
    { $rule ->
        [jumps] Saltos longos
        [pegs] 15 peças
        [locked] Destino trancado
       *[teams] Equipes
    }
house-rule-note =
    { $rule ->
        [jumps] Salte uma peça a qualquer distância e caia à mesma distância do outro lado.
        [pegs] Mais uma fileira de peças para levar. Para duas ou três cores no tabuleiro.
        [locked] A peça que chega ao destino não pode mais sair dele.
       *[teams] A equipe vence quando todas as suas cores atravessam. Não vale pontos.
    }
teams =
    { $teams ->
        [2] Duas equipes
       *[3] Três equipes
    }
teams-none = Sem equipes
colours-each =
    { $colours ->
        [2] Duas cores cada
       *[3] Três cores cada
    }
colours-each-note = Você move cada cor na vez dela, com relógio próprio, se houver, e precisa levar todas ao outro lado. Não vale pontos.
play-a-game = Jogar uma partida
your-games = Suas partidas
server-unreachable = Não foi possível acessar o servidor. Tente de novo em instantes.
error-missing = Nada por aqui
error-too-fast = Mais devagar
error-unavailable = Voltamos já
error-other = Não deu certo
offline-title = Sem conexão
offline-note = Não é possível acessar o site agora. Suas partidas estão a salvo, e esta página continua sozinha quando a conexão voltar.

## Settings

settings-language = Idioma
language-note = As traduções foram feitas por um modelo de IA e ainda não foram conferidas por falantes nativos.
settings-colours = Tema
settings-colours-system = Auto
settings-colours-light = Claro
settings-colours-dark = Escuro
settings-board =
    { $board ->
       *[maple] Madeira
        [jade] Jade
        [lacquer] Laca
        [midnight] Noite
        [contrast] Contraste
    }
settings-marks = Marcas de jogada
settings-marks-note = Mostra aonde a peça escolhida pode ir.
settings-star = Estrela inteira
settings-star-note = No celular, mostra também os campos que não estão em jogo.
settings-speed = Animação
settings-speed-slow = Lenta
settings-speed-normal = Normal
settings-speed-fast = Rápida
settings-speed-none = Não
settings-chains = Quando dá para saltar mais
settings-chains-pause = Pausa, se há relógio
settings-chains-wait = Esperar
settings-chains-stop = Parar ali
settings-rotation = Girar o tabuleiro
settings-offline = Jogar offline
settings-offline-note = Guarda neste aparelho o jogo contra o computador, as lições e os desafios. O download tem cerca de 2 MB.
settings-sound = Som
settings-sound-note = Cliques suaves nas jogadas e uma música na vitória.
settings-applause = Aplausos
settings-applause-note = Mostra quando alguém da plateia aplaude.
settings-confirm = Confirmar cada jogada
settings-confirm-note = A jogada só é feita quando você aperta Pronto.
settings-coordinates = Coordenadas
settings-coordinates-note = Mostra o nome de cada casa, como e7.
settings-notices = Notificações
settings-notices-note = Quando for sua vez em uma partida lenta e quando sua mesa estiver completa.
notices-need-https = As notificações funcionariam se este site usasse HTTPS.
notices-need-install = Para receber notificações, toque em Compartilhar, depois em Adicionar à Tela de Início, e abra o site por lá. Se o seu iOS for anterior ao 17.2, crie uma conta primeiro e entre nela por lá, ou suas partidas ficarão no Safari.
notices-need-browser = Este navegador não mostra notificações. O Chrome, o Firefox e o Safari mostram, fora de janelas anônimas.
notices-need-leave = As notificações deste site estão bloqueadas. Libere-as nas configurações do navegador.
notices-failed = Não foi possível ativar as notificações. Tente mais tarde.

## The home page

home-title = Jogue damas chinesas
home-heading = Damas chinesas
home-lede = Atravesse a estrela com suas dez peças antes do computador.
home-picture = Um tabuleiro em forma de estrela, com dez peças vermelhas embaixo e dez azuis em cima
home-play = Jogar
home-play-animal = Jogar contra { animal-with-article }
# Under the opponent's face, on the small button that opens the choices.
home-change = Trocar
home-choose = Escolha seu oponente
home-tag-computers = Vários computadores
home-continue = Continuar
home-other-games =
    { $games ->
        [one] E mais { $games } partida
       *[other] E mais { $games } partidas
    }
home-options = Sua cor e mais opções
home-stakes = Se a partida vale pontos
home-casual = Amistosa: pode desfazer
home-computers = Quantos computadores
home-head-start = Vantagem
home-head-start-none = Não
home-head-start-small = Pouca
home-head-start-big = Muita
home-head-start-note = Suas peças começam duas ou quatro fileiras à frente, em uma só cor se você jogar com várias. A partida não vale pontos.
ladder-choice =
    { $standing ->
        [beaten] { animal-name }, você já venceu
        [next] { animal-name }, a seguir
       *[open] { animal-name }
    }
ladder-next = A seguir
ladder-rating = Pontuação { $rating }.
ladder-long-rating = Pontuação { $rating } com saltos longos.
home-first = Quem começa
me = Eu
computer = Computador
home-first-either = Sorteio
rated = Vale pontos
seen-by = Quem vê a partida
seen-by-link = Só quem tem o link
seen-by-everyone = Todos
seen-by-lobby = Todos, e todos podem entrar
home-friends = Jogar com amigos
people = Sua turma
people-again = Jogar de novo com
people-invite = Convidar
people-play-with = Jogar com { $names }
# Under the faces of several people who tend to play together. It has to be very short.
people-group = O grupo
who = Quem vai jogar?
who-link = Mais alguém joga neste aparelho
who-add = Adicionar pessoa
who-change = Mudar meu nome ou rosto
who-change-face = Mudar meu rosto
who-face = Rosto
who-face-number = Rosto { $number }
who-forget = Esquecer { $who } neste aparelho
new-name = Outra pessoa ou outro nome?
new-name-player = Outra pessoa
new-name-player-note = { $name } começa do zero, e { $who } fica com as partidas já jogadas.
new-name-game-stays = Outra pessoa começa do zero, sem esta partida.
new-name-switch = Trocar para { $name }
new-name-same = Outro nome
new-name-same-note = { $who } passa a se chamar { $name }.
home-learn = Aprender a jogar
home-unfinished = Continue jogando
home-more-games = Mais { $games }
home-pairing = Encontrar oponente
home-pairing-note = Escolha um relógio e jogue com quem escolher o mesmo.
home-lobby = Mesas abertas
lobby-join = Entrar
lobby-join-table = Entrar na mesa: { $names }

## Setting a table, and its invitation

table-title = Montar uma mesa
table-seats = Jogadores
table-seat = Lugar { $number }
table-starts = começa
table-this-screen = Nesta tela
table-invite = Convidar
table-computer = O computador
table-sixth = A estrela tem seis pontas; com cinco jogadores, um computador fica com a sexta.
table-clock = Relógio
table-no-clock = Sem relógio
table-rated-note = Exceto em equipes, na mesma tela ou com várias pessoas jogando com computadores.
table-open = Abrir a mesa
look-title = Nome e cor
look-change = Mudar o nome e a cor: { $who }
look-nickname = Apelido
look-optional = se quiser
look-colour = Suas peças
look-save = Salvar
table-shared-note = Na mesma tela, cada pessoa pode tocar no próprio cartão durante a partida para escolher um nome e uma cor.
local-address = Os links para este endereço só funcionam neste computador. Para outras pessoas da sua rede, inicie o servidor com <code>--listen&nbsp;0.0.0.0:8080</code>.
invitation-title = { $host } convida você
invitation-heading = <bdi>{ $host }</bdi> convida você
invitation-preview = { $host } convida você para jogar damas chinesas
invitation-lede = É uma partida de damas chinesas. Não precisa de cadastro.
invitation-seated = Na mesa: <bdi>{ $names }</bdi>
take-a-seat = Participar
invitation-watch = Só assistir
how-to-play = Como jogar
again-with-them = Convidar para outra partida
again-asks = { $host } quer jogar de novo
again-company = Com { $names }
again-not-now = Agora não
again-sent = Convite enviado
again-none = Por enquanto, não
again-invited = { $who } vai ver o convite na página inicial.
again-declined = { $who } não pode jogar agora.

## Watching, and the leaderboard

watch-empty = Não há partidas para assistir agora
watch-empty-note = As partidas são privadas até serem compartilhadas. Para aparecer aqui, escolha “Todos” em “Quem vê a partida” ao começar uma.
watch-heading = Partidas em andamento
watch-fill = Tela cheia
watch-more = Mais partidas
leaderboard = Ranking
leaderboard-who = Jogadores com <a href="{ $link }">conta</a> e umas doze partidas valendo pontos, uma delas nos últimos 30 dias.
leaderboard-empty = Ninguém ainda. Com umas doze partidas valendo pontos contra oponentes do seu nível, você aparece aqui.
leaderboard-player = Nome
games = Partidas
rating = Pontos
leaderboard-relative = Estas pontuações se comparam às dos animais do computador, não às de pessoas.

## A player's page

history-empty = Nenhuma partida ainda
history-empty-note = Toda partida que você joga aparece aqui, com sua pontuação e um replay. Se você jogou em outro aparelho, entre na sua conta para ver essas partidas.
history-all = Todas
history-only-starred = Favoritas
history-only-imported = Importadas
history-today = Hoje
history-yesterday = Ontem
# Someone whom the reader has played. If $who_is is `computer`, $animal says which.
history-rival =
    { $who_is ->
        [computer] { animal-with-article }
       *[other] { $who }
    }
history-steps = { so-many-steps }
history-duel =
    { $how ->
        [won_by] Você venceu { history-rival } por { history-steps }
        [won] Você venceu { history-rival }
        [lost_by] Você perdeu para { history-rival } por { history-steps }
        [lost] Você perdeu para { history-rival }
        [resigned] Você desistiu contra { history-rival }
        [timeout] Seu tempo acabou contra { history-rival }
        [drew] Você empatou com { history-rival }
        [called_off] Sua partida com { history-rival } foi cancelada
       *[playing] Você está jogando contra { history-rival }
    }
history-placed = Você ficou em { place } contra { $names }
history-party-called-off = Sua partida com { $names } foi cancelada
history-party-playing = Você está jogando contra { $names }
history-waiting = Você está esperando jogadores
history-closed = Sua mesa fechou antes de ficar completa
history-imported = Você importou { $versus }
# A game of other people's, such as "Ada vs Frog: Frog wins".
history-told = { $versus }: { $state }
history-accuracy = { percent } de precisão
# The label of the button that marks a game with a star.
history-star = Favorita: { $game }
# The games that each has won, such as "You 3, Ada 2".
score =
    { $draws ->
        [0] { $own } { $wins }, { $rival } { $losses }
       *[other] { $own } { $wins }, { $rival } { $losses }, empates { $draws }
    }
rating-trend =
    { $games ->
        [one] { SIGNED($change) } em { $games } partida
       *[other] { SIGNED($change) } em { $games } partidas
    }
rating-unsettled = A pontuação muda muito nas primeiras partidas.
people-remove = Tirar da minha lista
player-guest = visitante
player-keep-games = Estas partidas ficam ligadas a este navegador. <a href="{ $link }">Escolha um nome e uma senha</a> para tê-las em qualquer aparelho.
player-like = Joga mais ou menos como { animal-with-article }
player-follow = Seguir as partidas
player-measures = Denunciar ou bloquear
player-report = Denunciar este nome
player-report-note = Se for ofensivo ou imitar o de outra pessoa. Quem usa o nome não fica sabendo.
player-reported = Agradecemos. Sua denúncia foi enviada a quem administra este site.
player-block = Bloquear
player-unblock = Desbloquear
player-block-note = Quem você bloqueia não pode cair como seu oponente, entrar nas suas mesas públicas, convidar ou cutucar você, nem enviar frases para você.
player-blocked = Pessoas que você bloqueou
player-chart = A pontuação foi de { $first } para { $last }
player-moves = Jogadas para vencer
player-moves-note = Suas últimas partidas a dois em que você preencheu o destino. Quanto menos, melhor.
player-moves-chart = O número de jogadas foi de { $first } para { $last }
percent = { $number }%
player-accuracy-latest = na sua última partida revisada
player-accuracy-note = O quanto suas jogadas chegaram perto das melhores, nas suas partidas revisadas.
player-accuracy-chart = A precisão foi de { $first } para { $last }
player-puzzles = após { $puzzles ->
        [0] { $puzzles } desafios
        [one] { $puzzles } desafio
       *[other] { $puzzles } desafios
    }
player-bests = Seus recordes
player-bests-and-more = Seus recordes e mais gráficos
player-more = Mais números
player-best =
    { $kind ->
        [beaten] Oponente mais forte que você venceu
        [moves] Vitória mais rápida
        [hops] Maior sequência de saltos
        [streak] Maior série de vitórias
       *[run] Sua série atual
    }
player-best-figure =
    { $kind ->
        [moves]
            { $value ->
                [one] { $value } jogada
               *[other] { $value } jogadas
            }
        [hops]
            { $value ->
                [one] { $value } salto
               *[other] { $value } saltos
            }
       *[other]
            { $value ->
                [0] { $value } vitórias
                [one] { $value } vitória
               *[other] { $value } vitórias
            }
    }
player-result = Resultado
player-only-won = Vitórias
player-only-drawn = Empates
player-only-lost = Derrotas
player-any-opponent = Oponente
player-no-games = Nenhuma partida ainda. <a href="{ $link }">Jogue uma</a>.
player-no-shared-games = Esta pessoa não compartilhou nenhuma partida.
player-no-match = Nenhuma partida encontrada. <a href="{ $link }">Mostrar todas</a>.
player-newest = Mais recentes
player-older = Mais antigas

## The account

account-title = Conta
account-heading = Sua conta
account-why = A conta é opcional. Ela guarda suas partidas e pontuações em todos os aparelhos e coloca você no ranking.
account-name = Nome
account-password = Senha
account-password-length = 8 caracteres ou mais
account-code-shown = Anote seu código de recuperação. Ele só aparece agora, funciona uma única vez e é com ele que você volta a entrar se esquecer a senha.
account-token-shown = Copie seu token agora, pois ele só aparece uma vez.
carry-on = Continuar
account-devices = Partidas e aparelhos
account-games = Minhas partidas e pontuações
account-download = Baixar todas as minhas partidas
account-sign-out = Sair
account-sign-out-everywhere = Sair de todos os aparelhos
account-current-password = Senha atual
account-new-password = Nova senha
account-change-password = Alterar senha
account-password-changed = Sua senha foi alterada, e seus outros navegadores foram desconectados.
account-guest = Estas partidas são suas?
account-guest-note = Alguém jogou neste navegador como visitante, com o nome { $guest }. Se foi você, adicione essas partidas e desafios à sua conta. Se não, tudo estará aqui de novo quando você sair.
account-guest-yes = Sim, são minhas
account-guest-no = Não são minhas
account-guest-add = Adicionar as partidas de { $guest } à minha conta
account-new-code = Gerar novo código de recuperação
account-new-code-note = Se você perdeu o seu, gere outro. O antigo deixa de funcionar.
account-tokens = Tokens de API
account-tokens-note = Com um token, um programa seu pode jogar em seu nome.
account-revoke = Revogar
account-revoke-token = Revogar { $label }
account-token-revoked = Esse token não funciona mais.
account-token-label = Para que serve
account-add-token = Gerar um token
account-leave = Sair de vez
account-leave-note = Seu nome, suas pontuações e suas partidas contra o computador são apagados. Você desiste das partidas em andamento, e quem jogou com você fica com as partidas, sem o seu nome.
account-your-password = Sua senha
account-delete = Excluir minha conta
account-deleted = Sua conta foi excluída.
guest-data = Baixar ou excluir minhas partidas
guest-delete-sure = Sou { $guest } e quero excluir tudo
guest-delete = Excluir de vez
guest-deleted = Seu nome e suas partidas foram excluídos.
account-sign-up = Primeira vez aqui
account-create = Criar conta
account-same-guest = As partidas jogadas como { $guest } são suas?
account-create-note = Não precisa de e-mail.
account-forgot = Esqueceu a senha?
account-code = Código de recuperação
account-recover = Definir a nova senha
account-recover-note = Sem o código, peça a quem administra este site para redefinir sua senha.

## What the site stores

privacy = O que este site guarda
privacy-lede = Sem endereço de e-mail, sem anúncios e sem rastreamento. Nada nestas páginas vem de outro site.
privacy-play = <b>Quando você joga:</b> seu nome, apelido e cor, suas partidas com as jogadas, os tempos e as frases, suas pontuações, revisões, hábitos e desafios, as partidas que você importar e os estudos que salvar, além de eventuais convites, denúncias e bloqueios. Seu endereço de rede fica apenas na memória, para conter abusos.
privacy-account = <b>Com uma conta:</b> também sua senha, seu código de recuperação e eventuais tokens de API, em um formato que não permite lê-los.
privacy-club = <b>Em um clube:</b> o primeiro nome que você informou e seus resultados. Eles são vistos pelos membros e por quem receber um link para o telão do clube ou para uma das suas partidas nele.
privacy-browser = <b>No seu navegador:</b> cookies que indicam quem você é no jogo e quem mais jogou ou entrou em uma conta aqui, e que guardam seu idioma, seu fuso horário e as opções da sua última partida. Seus ajustes ficam no seu aparelho, com suas últimas jogadas no tabuleiro de análise, uma cópia das suas partidas em andamento contra o computador e tudo o que você jogou offline.
privacy-notices = <b>Se você ativar as notificações:</b> o endereço e as chaves com que seu navegador as recebe. Elas passam, criptografadas, pelo serviço de push do navegador. Ele vê quando uma é enviada e por qual site, mas não o que ela diz nem de qual partida se trata.
privacy-seen = <b>Quem vê:</b> uma partida só é vista por quem tem o link, a menos que quem abriu a mesa tenha escolhido “Todos” ou que ela tenha vindo de “Encontrar oponente”. Qualquer pessoa pode ver essas partidas, suas pontuações atuais e o nome da sua conta ou o nome de visitante que este site deu a você. Um apelido é visto nas partidas em que é usado e por quem já jogou com você. Quem administra este site pode ver tudo.
privacy-by-invitation = Este site é só para convidados, então as listas de partidas e jogadores só são vistas por quem já foi admitido.
privacy-unlisted = <b>Quem vê:</b> este site não lista partidas nem jogadores. Uma partida só é vista por quem tem o link. Quem administra este site pode ver tudo.
privacy-leaving = <b>Para ir embora:</b> com ou sem conta, você pode <a href="{ $link }">excluir tudo</a>. Quem jogou com você fica com as partidas, sem o seu nome. As partidas que você importou também são apagadas, e uma que não é de ninguém é apagada depois de 400 dias sem ser aberta. Visitantes que não fazem nada aqui são esquecidos depois de uma semana. Quem administra este site pode guardar backups.
privacy-backups = <b>Backups:</b> este site faz um a cada dia em que funciona e guarda os sete últimos. O que você excluir fica neles até serem feitos outros sete, o que costuma levar sete dias.

## How to play

rules-lede = É uma corrida. Atravesse a estrela com todas as suas dez peças antes dos outros.
rules-camps = As seis pontas da estrela são os <b>campos</b>. Suas peças começam na sua <b>base</b>, o campo de baixo. Seu <b>destino</b> é o campo oposto, com contorno pontilhado. Jogam duas, três, quatro ou seis pessoas, e cada uma move uma peça na sua vez. Nenhuma peça é capturada.
rules-moves = Jogadas
rules-step = Dê um <b>passo</b> para uma casa vizinha vazia, em qualquer direção.
rules-jump = Ou <b>salte</b> uma peça vizinha da sua, seja de quem for, e caia na casa vazia logo depois.
rules-chain = Continue saltando para fazer uma <b>sequência</b>. Mude de direção como quiser e pare quando quiser.
rules-one-way = Uma jogada é um passo ou saltos, nunca as duas coisas. Você pode andar para trás e até sair do destino. Se não tiver nenhuma jogada, passa a vez.
rules-sets = Nas regras <b>clássicas</b>, a peça só pode parar no centro, na base ou no destino. Uma sequência pode passar por um campo lateral, como aqui, mas não pode terminar nele. Nas regras <b>livres</b>, a peça pode parar em qualquer casa.
rules-endings = Como a partida termina
rules-fill = <b>Preencha seu destino.</b> Em geral, isso quer dizer pôr as dez peças lá dentro. Se um oponente deixou peças ali, essas casas contam como preenchidas, e as suas peças que não couberam só precisam chegar às cinco casas da frente. Assim, ficar na base não tira a vitória de ninguém.
rules-stall = <b>Ou alguém empaca.</b> Sua <b>distância</b> é o número de passos que ainda faltam às suas peças: 120 no início. Depois de { $turns } rodadas seguidas sem baixar a menor distância que você já teve, sua partida termina, e fica na frente quem estiver mais perto do destino. Por isso, quem só bloqueia perde. O tabuleiro avisa com antecedência.
rules-other-endings = Com três ou mais jogadores, os outros seguem disputando as colocações restantes, e as peças de quem terminou saem do caminho. Você também pode desistir ou perder por tempo, e duas pessoas com uma cor cada podem combinar um empate. Sem relógio, uma pessoa espera sete dias pela sua jogada, e o computador, trinta. Depois disso, você perde a partida, mas o computador a cancela se você saiu nas suas dez primeiras jogadas.
rules-tips = Quatro dicas
rules-tip-ladders = <b>Monte escadas.</b> Deixe uma casa entre as peças, e outra pode saltá-las e ir bem longe. Seu oponente também pode subir por elas.
rules-tip-centre = <b>Siga pela linha central.</b> É lá que estão as peças para saltar.
rules-tip-stragglers = <b>Não deixe peças para trás.</b> Uma peça atrasada tem de ir a pé o caminho todo.
rules-tip-last-holes = <b>Planeje as últimas casas.</b> Preencha o destino a partir do fundo, para as últimas peças entrarem saltando.
rules-house = Variantes
rules-house-lede = Muitas famílias jogam de outros jeitos. Ao começar uma partida, escolha em Variantes as regras que quiser. Dá para combiná-las.
rules-long-jumps = Com <b>saltos longos</b>, a peça que você salta pode estar a qualquer distância em linha reta, e você cai à mesma distância do outro lado. Todas as outras casas do caminho precisam estar vazias. Uma sequência pode misturar saltos longos e curtos. Esta variante tem pontuação própria.
rules-fifteen = Com <b>15 peças</b>, a base e o destino ganham a fileira da frente. É para dois ou três jogadores.
rules-locked = Com o <b>destino trancado</b>, a peça que cai nele só pode se mover lá dentro, mesmo no meio de uma sequência.
rules-teams = Em <b>equipes</b>, quatro ou seis jogadores se dividem, alternadamente, em dois ou três lados. Vence a primeira equipe a preencher todos os seus destinos. Se alguém desiste ou empaca, a partida acaba para a equipe toda.
rules-colours-each = Com <b>duas ou três cores cada</b>, uma pessoa é uma equipe inteira. Cada cor joga na sua vez e sai do tabuleiro quando termina a travessia.
rules-levels = Os animais do computador
rules-level-style = Como joga
rules-ratings = Estas pontuações vêm das partidas dos animais entre si. A pontuação que você conquista contra eles se compara às deles, não às de pessoas. Ela muda bastante nas suas primeiras partidas.
rules-origin = Nem damas, nem chinesas
rules-origin-story = O jogo descende do Halma, que George Howard Monks criou nos Estados Unidos em 1883–84 e que se joga em um tabuleiro quadrado. Em 1892, a editora alemã Ravensburger o lançou em forma de estrela, com o nome <span lang="de">Sternhalma</span>. O nome “damas chinesas” foi uma jogada de marketing dos anos 1930, quando o jogo virou febre nos Estados Unidos; a patente da Milton Bradley veio em 1941.
rules-long-jumps-lesson = Aprenda os saltos longos
rules-lessons = Aprenda jogando
rules-picture-start = O início: as peças vermelhas ocupam o campo de baixo, e o destino delas é o campo de cima
rules-picture-step = Uma peça dá um passo para a casa vizinha
rules-picture-jump = Uma peça salta uma peça azul e cai na casa seguinte
rules-picture-chain = Uma peça dá vários saltos seguidos
rules-picture-side-camp = Uma sequência passa por um campo lateral
rules-picture-filled = Nove peças vermelhas e uma azul preenchem o campo de cima
rules-picture-ladder = Uma peça sobe uma escada de três peças da mesma cor
rules-picture-long-jumps = Uma peça salta outra a duas casas de distância e, depois, uma vizinha

## The board

board = Tabuleiro
colour =
    { $camp ->
        [0] Vermelho
        [1] Amarelo
        [2] Verde
        [3] Azul
        [4] Roxo
       *[5] Branco
    }
colour-feminine =
    { $camp ->
        [0] Vermelha
        [1] Amarela
        [2] Verde
        [3] Azul
        [4] Roxa
       *[5] Branca
    }
hole-empty = vazia
hole-in-target = no seu destino
hole-ringed = com círculo
hole-step = passo até aqui
hole-jump = salto até aqui
hole-through = salto passando por aqui
hole-chosen = escolhida
tap-hemmed-in = Essa peça está presa. Tente outra.
tap-no-peg = Primeiro escolha uma das suas peças.
tap-not-yours = Essa peça não é sua.
tap-occupied = Já há uma peça em { $hole }.
tap-step-and-jump = Uma jogada é um passo ou saltos, nunca os dois.
tap-side-camp = A peça não pode parar em um campo lateral.
tap-too-far = Longe demais: vá para uma casa vizinha ou salte uma peça ao lado da sua.
tap-no-long-jump = O salto passa por uma só peça e cai à mesma distância do outro lado.
tap-locked = O destino está trancado: a peça que entrou não sai.
chain-go-on = Salte de novo ou aperte Pronto para parar aqui.
chain-confirm = Fazer esta jogada?
chain-must-go-on = Não dá para parar em campo lateral. Salte de novo.
chain-spoken = { $path }. Salte de novo ou aperte Enter para parar aqui.
chain-back = Voltar
done = Pronto
peg-steps = { $hole } pode dar um passo para { $steps }.
peg-jumps = { $hole } pode saltar para { $jumps }.
peg-steps-and-jumps = { $hole } pode dar um passo para { $steps } ou saltar para { $jumps }.
peg-stuck = Você não tem jogada a partir de { $hole } agora.
hole-peg =
    { $camp ->
        [0] peça vermelha
        [1] peça amarela
        [2] peça verde
        [3] peça azul
        [4] peça roxa
       *[5] peça branca
    }
hole-own-peg =
    { $camp ->
        [0] sua peça vermelha
        [1] sua peça amarela
        [2] sua peça verde
        [3] sua peça azul
        [4] sua peça roxa
       *[5] sua peça branca
    }

## Names
##
## Where an argument such as $winner names a seat, $winner_is is `you` if that seat is the reader's.
## "Você" takes the third person, so it needs a branch only for its small letter inside a sentence.

label-open = Lugar vago
label-you = Você
label-named = { $name }
label-namesake = { $name } (visitante)
label-guest = { guest-animal } { guest-adjective }
label-deleted = Conta excluída
label-colour = { colour }
label-computer = { animal-name }
label-coloured_computer =
    { animal-name } { $animal ->
        [ladybird] { colour-feminine }
        [fox] { colour-feminine }
        [gazelle] { colour-feminine }
        [eagle] { colour-feminine }
       *[other] { colour }
    }
label-pair = { $first } e { $second }
label-trio = { $first }, { $second } e { $third }
computer-in-full = Computador, nível { $level }
computer-by-rating = Computador, pontuação { $rating }
versus = { $first } × { $second }
guest-adjective =
    { $adjective ->
        [amber] Ruivo
        [bold] Ousado
        [brave] Valente
        [bright] Genial
        [brisk] Ligeiro
        [calm] Calmo
        [cheery] Animado
        [clever] Esperto
        [cosy] Fofo
        [curious] Curioso
        [daring] Audaz
        [eager] Atento
        [gentle] Gentil
        [golden] Dourado
        [happy] Feliz
        [jolly] Risonho
        [keen] Sagaz
        [kind] Bondoso
        [lively] Sapeca
        [lucky] Sortudo
        [merry] Contente
        [mighty] Forte
        [nimble] Ágil
        [patient] Paciente
        [plucky] Corajoso
        [quick] Rápido
        [quiet] Sereno
        [silver] Prateado
        [steady] Firme
        [sunny] Radiante
        [swift] Veloz
       *[witty] Sabido
    }
# All are masculine, so that every adjective agrees. Some stand in for the animal of their key.
guest-animal =
    { $animal ->
        [badger] Texugo
        [beaver] Castor
        [bison] Bisão
        [crane] Cisne
        [cricket] Grilo
        [dolphin] Golfinho
        [falcon] Falcão
        [finch] Canário
        [gecko] Lagarto
        [hedgehog] Ouriço
        [heron] Flamingo
        [ibex] Tamanduá
        [koala] Coala
        [lark] Sabiá
        [lemur] Lêmure
        [llama] Pônei
        [lynx] Lince
        [marten] Furão
        [meerkat] Suricato
        [moose] Alce
        [newt] Jabuti
        [otter] Quati
        [owl] Colibri
        [panda] Panda
        [penguin] Pinguim
        [puffin] Tucano
        [robin] Pardal
        [seal] Polvo
        [squirrel] Esquilo
        [tiger] Tigre
        [walrus] Jacaré
       *[wombat] Tatu
    }

## A game in a list

rule-set-in-full =
    { $rules ->
        [open] Regras livres
       *[classic] Regras clássicas
    }
terms-casual = Amistosa
terms-listed = Todos podem assistir
terms-head-start = Com vantagem
terms-forfeited = Contou como derrota por ajuda tardia
terms-unrated = Não vale pontos
terms-open-rules = regras livres
terms-seats =
    { $seats ->
        [one] { $seats } lugar
       *[other] { $seats } lugares
    }
clock-minutes =
    { $increment ->
        [0] { $minutes } min para cada
       *[other] { $minutes } min + { $increment } s por jogada
    }
clock-seconds =
    { $increment ->
        [0] { $seconds } s para cada
       *[other] { $seconds } s + { $increment } s por jogada
    }
clock-days =
    { $days ->
        [one] { $days } dia por jogada
       *[other] { $days } dias por jogada
    }
listing-one-screen = Na mesma tela
listing-new-table = Seu convite
listing-invitation-to = Convite para { $names }
listing-invitation-number = Convite { $number }
listing-made = Criado: <time data-at="{ $at }">{ $date }</time>
listing-game-with = Sua partida com { $names }
listing-party = Sua partida de { $seats } jogadores
listing-waits = Jogue até <time data-at="{ $at }">{ $date }</time>
listing-asked = Sua resposta
listing-free =
    { $seats ->
        [one] { $seats } lugar vago
       *[other] { $seats } lugares vagos
    }
move-number = Jogada { $number }
rating-change = { SIGNED($change) }
pool-computer = Contra o computador
pool-people = Duas pessoas
pool-party = Três ou mais pessoas
pool-long_computer = Saltos longos, contra o computador
pool-long_people = Saltos longos, duas pessoas
pool-long_party = Saltos longos, três ou mais pessoas
pool-puzzles = Desafios

## A game's result

place =
    { $place ->
        [1] 1º
        [2] 2º
        [3] 3º
        [4] 4º
        [5] 5º
       *[6] 6º
    }
headline-unfinished = Partida inacabada
headline-called_off = Partida cancelada
headline-draw = Deu empate
headline-you_win = Você venceu!
headline-your_team_wins = Sua equipe venceu!
headline-you_came = Você ficou em { place }
headline-won =
    { $winner_is ->
        [pair] { $winner } venceram
        [trio] { $winner } venceram
       *[other] { $winner } venceu
    }
ending-record_stops = As jogadas param antes do fim da partida.
ending-table_closed = A mesa fechou antes de ficar completa.
ending-not_all_moved = A partida acabou antes de todos jogarem.
ending-left_early = A partida foi abandonada nas dez primeiras jogadas.
ending-not_together = Os jogadores nunca estiveram presentes ao mesmo tempo.
ending-filled = { $winner } preencheu o destino em { so-many-moves }.
ending-team_filled =
    { $winner_is ->
        [pair] { $winner } preencheram
        [trio] { $winner } preencheram
       *[other] { $winner } preencheu
    } todos os destinos da equipe em { $moves ->
        [one] { $moves } rodada
       *[other] { $moves } rodadas
    }.
ending-filled_ahead =
    { $winner } preencheu o destino em { so-many-moves }; { $loser_is ->
        [you] você
       *[other] { $loser }
    } ficou a { so-many-steps } do fim.
ending-stalled =
    { $staller } passou { $turns } rodadas sem se aproximar do destino, e { $winner_is ->
        [you] você estava
        [pair] { $winner } estavam
        [trio] { $winner } estavam
       *[other] { $winner } estava
    } mais perto de terminar.
ending-stalled_level = { $staller } passou { $turns } rodadas sem se aproximar do destino, e os dois lados estavam à mesma distância.
ending-resigned = { $loser } desistiu.
ending-timeout = { $loser } ficou sem tempo.
ending-abandoned = { $loser } saiu da partida.
ending-agreed = Foi de comum acordo.
ending-decided = O organizador decidiu a partida.
ending-no_points = Ninguém leva o ponto.
rating_news-rated =
    { $provisional ->
        [true] Com esta partida, sua pontuação foi para { $rating } ({ SIGNED($change) }). Ela muda muito nas primeiras partidas.
       *[false] Com esta partida, sua pontuação foi para { $rating } ({ SIGNED($change) }).
    }
rating_news-placing = Com esta partida, sua pontuação foi para { $rating } ({ SIGNED($change) }). Ela muda muito nas primeiras partidas.
rating_news-forfeited =
    { $provisional ->
        [true] Desfazer ou pedir dica após sua décima jogada contou como derrota. Com isso, você joga mais ou menos como { animal-with-article }.
       *[false] Desfazer ou pedir dica após sua décima jogada contou como derrota: { $rating } ({ SIGNED($change) }).
    }
figures-rated =
    { $provisional ->
        [true] Com esta partida, sua pontuação foi para { $rating } ({ SIGNED($change) }, provisória).
       *[false] Com esta partida, sua pontuação foi para { $rating } ({ SIGNED($change) }).
    }
figures-forfeited =
    { $provisional ->
        [true] Desfazer ou pedir dica após sua décima jogada contou como derrota: { $rating } ({ SIGNED($change) }, pontuação provisória).
       *[false] Desfazer ou pedir dica após sua décima jogada contou como derrota: { $rating } ({ SIGNED($change) }).
    }
unrated-imported = Não vale pontos: é uma partida importada.
unrated-offline = Não vale pontos: começou offline.
unrated-branch = Não vale pontos: a partida já tinha continuado ou terminado em outro lugar, então o que você jogou offline fica guardado aqui.
unrated-unconfirmed = Não vale pontos: o computador do servidor teria jogado diferente do computador do seu aparelho. Isso pode acontecer após uma atualização.
unrated-position = Não vale pontos: começou de uma posição montada.
unrated-head_start = Não vale pontos: começou com vantagem.
unrated-teams = Não vale pontos: partidas em equipe nunca valem.
unrated-shared_screen = Não vale pontos: os jogadores usaram a mesma tela.
unrated-mixed = Não vale pontos: a mesa mistura várias pessoas com computadores.
unrated-casual = Não vale pontos: é uma partida amistosa.
unrated-helped = Não vale pontos: virou amistosa por uma dica ou uma jogada desfeita.
unrated-forfeited = Desfazer ou pedir dica após a décima jogada contou como derrota. O resto da partida é amistoso.
unrated-aborted = Não vale pontos: acabou antes de todos jogarem.
unrated-left_early = Não vale pontos: foi cancelada.
unrated-repeated = Não vale pontos: vitórias rápidas e repetidas sobre a mesma pessoa não contam.
unrated-unplayed = Não muda a pontuação: não foi jogada até o fim.

## A game's page

game-preview-live = Damas chinesas. Assista à partida ao vivo.
game-preview-over = Damas chinesas. { $headline }. { $detail }
game-waiting = Esperando jogadores
to-move = { $who } joga
seat-distance =
    { $distance ->
        [0] faltam { $distance } passos
        [one] falta { $distance } passo
       *[other] faltam { $distance } passos
    }
seat-steps =
    { $distance ->
        [0] faltam { $distance }
        [one] falta { $distance }
       *[other] faltam { $distance }
    }
pass = passa
game-players = Jogadores
play-again = Jogar de novo
tool-review = Revisar
tool-undo = Desfazer
tool-hint = Dica
tool-draw = Empate
tool-say = Falar
tool-applaud = Aplaudir
applause = Aplausos!
tool-share = Enviar
tool-resign = Desistir
replay = Replay
replay-first = Início
replay-previous = Jogada anterior
replay-next = Próxima jogada
replay-last = Última jogada
replay-play = Reproduzir a partida
replay-speed = Velocidade
game-moves = Jogadas
game-no-moves = As jogadas vão aparecer aqui.
game-turning-points = Jogadas-chave
game-type = Digite uma jogada
game-type-example = Digite a jogada, ex.: c1-e7
keys = Teclas
game-download = Baixar a partida
game-analyse = Analisar
game-needs-script = Para jogar e assistir ao vivo, é preciso JavaScript. Recarregue a página para ver as novas jogadas.
follow = Seguir { $who }
follow-stop = Parar de seguir
follow-note = Você está seguindo { $who }. A próxima partida dessa pessoa vai abrir aqui.
announcements = Avisos
result-close = Fechar o resultado
result-heading = Fim de partida
rematch = Revanche
result-review = Revisar a partida
waiting-public = Procurando jogadores
waiting-private = Convide seus amigos
waiting-qr = O convite em QR code
waiting-link = Link do convite
waiting-message = Vem jogar damas chinesas comigo
waiting-invite = Convidar
waiting-fill-public = Ninguém mais chegou ainda. Espere ou jogue contra o computador:
waiting-fill-private = Ou deixe o computador ocupar um lugar:
waiting-fill = Incluir
waiting-sit = Incluir alguém nesta tela
waiting-vacate = Tirar { $who } da mesa
waiting-not-full = Esta mesa ainda não está completa
waiting-not-invited = Você verá a partida aqui quando ela começar. Para jogar, peça o convite a quem abriu a mesa.
play-on = Jogar a partir daqui
question-no = Seguir jogando
share-invitation = Link para um lugar
share-invitation-note = Quem abrir este link pode ocupar um lugar.
share-game = Compartilhar esta partida
share-game-note = Quem tiver o link pode assistir e rever a partida depois.
share-from =
    { $number ->
        [0] Desde o início
       *[other] A partir da jogada { $number }
    }
# These five stand side by side on a phone, with "Moves", so they have to be short.
share-way-link = Link
share-way-picture = Foto
share-way-gif = GIF
share-way-frame = Blog
share-download = Baixar
share-frame-note = Cole isto em um blog ou fórum. Quem ler pode assistir e rever a partida.
share-qr = O link em QR code
share-game-link = Link para assistir
share-game-message = Veja esta partida de damas chinesas
share-copy = Copiar link
share-copy-text = Copiar
share-copied = Copiado
share-copied-spoken = O link foi copiado.
share-selected = Selecionado
share-selected-spoken = O link está selecionado. Copie-o pelo teclado.
keys-note = As letras funcionam quando o foco está no tabuleiro. Na caixa de jogada, digite a letra e aperte Enter.
key-arrows = Setas
key-enter = Enter
key-escape = Escape
keys-arrows = No tabuleiro, ir de casa em casa. Fora dele, e depois do fim da partida, percorrer as jogadas
keys-enter = Pegar ou soltar uma peça. A barra de espaço faz o mesmo
keys-next = Ir para a próxima peça que pode se mover ou a próxima casa que ela alcança. Com Shift, para a anterior
keys-escape = Devolver a peça
keys-type = Digitar uma jogada, como c1-e7, ou uma casa para ouvir as jogadas dela
keys-own = Minhas peças
keys-others = As outras peças
keys-moves = As jogadas desta peça
keys-last = A última jogada
keys-clocks = Os relógios e as distâncias
keys-list = Esta lista
phrase-hello = Olá!
phrase-good_luck = Boa sorte
phrase-nice_move = Boa jogada!
phrase-oops = Ops
phrase-good_game = Boa partida
phrase-thanks = Valeu!
said = { $who }: “{ $phrase }”

## Refusals of an action

refusal-not_seated = Você está assistindo a esta partida. Só quem joga pode fazer isso.
refusal-seat_needed = Você ocupa vários lugares, então diga qual deles desiste.
refusal-game_over = A partida terminou.
refusal-stale = A partida avançou. Olhe o tabuleiro de novo.
refusal-price_changed = A partida avançou, e agora isso tem outra consequência. Confira de novo.
refusal-not_your_turn = Não é sua vez.
refusal-unavailable = O servidor não consegue salvar agora, então nada mudou. Tente de novo em instantes.
refusal-no_hole_id = Essa jogada não vale: a casa { $id } não existe.
refusal-move_too_short = Essa jogada não vale: é preciso uma casa de saída e uma de chegada.
refusal-no_peg = Essa jogada não vale: quem está na vez não tem peça em { $hole }.
refusal-hole_revisited = Essa jogada não vale: não se pode passar duas vezes por { $hole }.
refusal-hole_occupied = Essa jogada não vale: já há uma peça em { $hole }.
refusal-unreachable = Essa jogada não vale: de { $from } não se chega a { $to } com um passo nem com saltos.
refusal-no_jump = Essa jogada não vale: { $from }-{ $to } não é um salto permitido nestas regras.
refusal-stop_in_side_camp = Essa jogada não vale: a peça não pode parar em { $hole }, em um campo lateral.
refusal-leaves_target = Essa jogada não vale: o destino está trancado, e a peça em { $hole } não pode sair dele.
refusal-move_after_end = Essa jogada não vale: a essa altura a partida já terminou.
refusal-wrong_invitation = Esse não é o convite desta mesa. Peça o link a quem a abriu.
refusal-table_full = Todos os lugares desta mesa estão ocupados. Você ainda pode assistir.
refusal-seat_not_open = Esse lugar não está vago.
refusal-no_computer_to_remove = Um computador só pode ser tirado do próprio lugar, e antes de a partida começar.
refusal-host_away = Quem abriu esta mesa acabou de sair. Escolha outra ou abra a sua.
refusal-player_suspended = Uma pessoa desta mesa está suspensa, então a partida não pode começar. Abra a sua própria mesa.
refusal-blocked = Você bloqueou esta pessoa, ou ela bloqueou você.
refusal-colour_taken = Alguém na mesa já está com essa cor. Escolha outra.
refusal-not_host = Só quem abriu esta mesa pode fazer isso.
refusal-not_started = A partida ainda não começou.
refusal-already_placed = Você já tem sua colocação.
refusal-hint_between_people = As dicas são para partidas contra o computador ou na mesma tela.
refusal-position_in_play = Esta posição é de uma partida que vale pontos e ainda está em andamento. O computador vai analisá-la quando a partida terminar.
refusal-claim_needs_clock = Só dá para reivindicar uma partida com o relógio correndo.
refusal-nobody_gone = Ninguém está fora há um minuto.
refusal-nobody_to_nudge = Você só pode cutucar outra pessoa que esteja na vez, em partidas com dias por jogada ou sem relógio.
refusal-stand_in_needs_casual = O computador só pode substituir alguém em partidas de três ou mais jogadores que não valem pontos.
refusal-nobody_absent = Quem está na vez ainda não ficou ausente o bastante: um minuto, ou metade dos dias que tem.
refusal-no_stand_in = O computador não está jogando por você.
refusal-nothing_to_undo = Você não tem jogada para desfazer.
refusal-game_too_long = Esta partida chegou ao limite de jogadas desfeitas e propostas. Comece outra.
refusal-move_stands = Alguém já teve a colocação definida depois dessa jogada, então não dá para desfazê-la.
refusal-rated_takeback = Não é possível desfazer jogadas em uma partida entre pessoas que vale pontos.
refusal-draw_needs_two = O empate só pode ser combinado entre duas pessoas com uma cor cada.
refusal-draw_too_early = Só dá para propor empate depois que os dois lados jogarem.
refusal-no_rematch = A revanche exige uma partida terminada e todos os seus jogadores.
refusal-offer_pending = Já há uma proposta esperando resposta.
refusal-no_offer = Não há nenhuma proposta dessas para você responder.
refusal-rematch_asked = Você já pediu revanche.
refusal-offer_too_soon = Você pediu agora há pouco. Pode pedir de novo depois de cinco jogadas.
refusal-phrase_too_soon = Espere um pouco antes de falar de novo.
refusal-nudge_too_soon = Você pode cutucar uma vez a cada seis horas.

## Refusals of a table or a position

refusal-seat_count = Uma mesa tem 2, 3, 4 ou 6 lugares, não { $text }.
refusal-unknown_seat = Um lugar é me, open, level:1 a level:8 ou rating:N, não “{ $text }”.
refusal-no_own_seat = Pelo menos um lugar precisa ser seu.
refusal-unknown_level = Os níveis vão de 1 a 8, não “{ $text }”.
refusal-unknown_rating = A pontuação de um computador é um número inteiro de { $lowest } a { $highest }, não “{ $text }”.
refusal-unknown_opponent = Nenhum computador se chama “{ $text }”.
refusal-unknown_rules = As regras são classic ou open, não “{ $text }”.
refusal-unknown_house_rule =
    { $rule ->
        [jumps] Os saltos são short ou long, não “{ $text }”.
        [pegs] Cada lugar tem 10 ou 15 peças, não “{ $text }”.
        [locked] O valor de locked é true ou false, não “{ $text }”.
       *[teams] Pode haver 2 ou 3 equipes, não “{ $text }”.
    }
refusal-no_room_for_pegs = Cabem 15 peças de cada cor com duas ou três cores no tabuleiro, não com { $seats }.
refusal-uneven_teams = { $seats } lugares não formam { $teams } equipes. Duas equipes precisam de quatro ou seis lugares, e três precisam de seis.
refusal-bad_clock = O relógio tem de 15 a 10800 segundos iniciais e acréscimo de 0 a 180, ou então de 1 a 14 dias.
refusal-cell_count = Uma posição tem 121 casas, não { $cells }.
refusal-unknown_turn = Esta mesa não tem um lugar { $text } para jogar.
refusal-bad_cell = { $hole } contém “{ $cell }”, que não é “.” nem um lugar desta mesa.
refusal-peg_in_side_camp = O { colour } tem uma peça em { $hole }, em um campo lateral, onde as regras clássicas não deixam parar.
refusal-peg_count = { $pegs ->
        [0] O { colour } tem { $pegs } peças, e não { $wanted }.
        [one] O { colour } tem { $pegs } peça, e não { $wanted }.
       *[other] O { colour } tem { $pegs } peças, e não { $wanted }.
    }
refusal-already_won = O { colour } já venceu: o destino dele está preenchido.

## Refusals of a record

refusal-record_without_moves = Não é possível importar essa partida: ela não tem jogadas. Elas são assim: 1. c1-e7 o2-m8.
refusal-record_is_json = Isso é JSON de algum programa, não uma partida. Cole as jogadas, como 1. c1-e7 o2-m8.
refusal-link_to_no_game = Esse link é de uma partida que não está neste site. Abra-o, baixe a partida e importe esse arquivo.
refusal-several_games = Não é possível importar isso: há mais de uma partida. Importe uma de cada vez.
refusal-bad_left_tag = Não é possível importar essa partida: a tag Left deve ter a forma "seat 0 resigned after 4".
refusal-left_too_late = Não é possível importar essa partida: a tag Left cita a jogada { $after }, mas só há { $moves }.
refusal-result_not_reached = Não é possível importar essa partida: as jogadas não levam ao resultado “{ $result }”. Será que falta alguma?
refusal-bad_record_tag = Não é possível importar essa partida. { $why }
refusal-bad_record_move = A importação dessa partida falhou na jogada { $number } (rodada { $round }), “{ $text }”. { $why }
refusal-bad_variation_move = A variante que começa com { $first } tem uma jogada inválida na rodada { $round }, “{ $text }”. { $why }
refusal-unclosed_comment = Um comentário não foi fechado. Cada chave aberta precisa ser fechada.
refusal-unclosed_variation = Uma variante não foi fechada. Cada ( precisa de um ).
refusal-study_needs_two = Só é possível estudar partidas a dois.
refusal-study_too_long = Um estudo pode ter até { $moves } jogadas.
refusal-study_too_deep = As variantes podem ter até { $depth } níveis, uma dentro da outra.
refusal-comment_too_long = Um comentário pode ter até { $characters } caracteres.
refusal-tag_too_long = A tag { $tag } de um estudo pode ter até { $characters } caracteres.
refusal-not_a_move = Isso não é uma jogada. Uma jogada é assim: c1-e7.
refusal-no_hole_name = A casa “{ $text }” não existe: os nomes vão de a1 a q1, e os ids, de 0 a 120.
refusal-one_hole_only = Está ambíguo: diga de onde a peça sai e onde ela para, não apenas { $hole }.
refusal-needless_pass = Só pode passar a vez quem não tem jogada.
refusal-record_goes_on = A essa altura a partida já terminou. Se vier outra em seguida, importe-a separadamente.

## Refusals about an account or a review

refusal-no_account = Nenhuma conta tem esse nome. Confira a grafia.
refusal-has_account = Você já tem uma conta.
refusal-name_taken = Esse nome já está em uso. Escolha outro.
refusal-name_length = O nome deve ter de 1 a 24 caracteres, com pelo menos uma letra ou um número.
refusal-name_characters = O nome pode ter letras e números de qualquer escrita e, entre eles, espaços e - _ . '
refusal-name_reserved = Esse nome seria confundido com o computador ou com algum texto do site. Escolha outro.
refusal-name_abusive = Esse nome pode ofender, e há crianças jogando aqui. Escolha outro.
refusal-name_lookalike = Esse nome é parecido demais com o de outra pessoa. Escolha outro.
refusal-password_length = A senha deve ter de 8 a 200 caracteres.
refusal-suspended = Quem administra este site suspendeu seu perfil. Você ainda pode assistir e baixar ou excluir suas partidas.
site-renamed = Quem administra este site mudou seu nome para { $who }.
refusal-not_adoptable = No momento, as partidas deste perfil de visitante não podem ser adicionadas a uma conta.
refusal-name_fixed = Quem administra este site definiu seu nome, por isso ele não pode ser mudado.
refusal-wrong_password = A senha está errada.
refusal-wrong_recovery_code = Esse não é o código de recuperação desta conta.
refusal-token_label_length = Diga para que serve o token, usando de 1 a 40 caracteres.
refusal-too_many_tokens = Você tem 20 tokens. Revogue um antes.
refusal-nobody_to_invite = Não há ninguém dessa partida que você possa convidar.
refusal-not_in_history = Essa partida não está no seu histórico.
refusal-own_applause = Só quem assiste pode aplaudir.
refusal-kept_apart = Você não pode entrar nesta mesa. Escolha outra ou abra a sua.
refusal-too_many_blocks = Você já bloqueou { $players } pessoas. Desbloqueie uma antes.
refusal-review_too_early = A partida só pode ser revisada depois de terminar.
refusal-review_too_long = Só é possível revisar partidas de até { $moves } jogadas.
refusal-review_needs_two = Só é possível revisar partidas a dois.
refusal-no_such_mistake = Esse não é um dos erros que você tem para treinar.
refusal-no_such_study = Esse estudo não existe. Talvez tenha sido excluído.
refusal-not_own_study = Só quem criou um estudo pode alterá-lo. Salve uma cópia.
refusal-too_many_studies = Você tem { $studies } estudos. Exclua um primeiro.

## Refusals of a request

refusal-malformed = Não foi possível ler isso: { $detail }.
refusal-bad_form = Esse formulário ou link está com defeito ou é longo demais. Volte e tente de novo.
refusal-not_an_object = Não foi possível ler isso: deveria ser um objeto JSON.
refusal-binary_message = Não foi possível ler isso: as mensagens são texto JSON, não dados binários.
refusal-too_large = Não foi possível ler isso: tem mais de { $kib } KiB.
refusal-unknown_result = O resultado é win, draw ou loss, não “{ $text }”.
refusal-too_long_for_qr_code = O endereço é longo demais para um QR code.
refusal-upgrade_needed = Este endereço exige um upgrade para WebSocket. Se houver um proxy, ele precisa repassar os cabeçalhos Upgrade e Connection.
refusal-wrong_method = Este endereço não aceita { $method }.
refusal-foreign_origin = Esta solicitação veio de outro site. Se este é o endereço do próprio site, inicie o servidor com ele em --public-url.
refusal-metrics_closed = Isto só é mostrado no próprio servidor.
refusal-no_solution = O Solitário não tem solução guardada. `sternhalma solve` encontra uma.
refusal-device_full = Um aparelho guarda até { $players } jogadores. Exclua um deles antes.
refusal-unknown_push_service = Este site não envia notificações pelo serviço de push do seu navegador. Quem o administra pode liberar isso.
refusal-bad_push_keys = Essas não são as chaves de uma inscrição de push.
refusal-needs_line = Isso precisa de conexão.
refusal-someone_elses = Outra pessoa jogou isso neste aparelho. Fica guardado para ela.
refusal-too_many_branches = Essa partida já tem continuações diferentes demais para guardar mais uma.
refusal-bad_saved_table = Não é possível montar a mesa dessa partida. { $why }
refusal-bad_saved_move = A partida falha na jogada { $number }. { $why }
refusal-unreadable_saved_game = A partida salva está com defeito.
refusal-saved_game_too_long = Uma partida offline pode ter até { $moves } ações, entre jogadas, jogadas desfeitas e dicas.
refusal-bad_exercise_move = A tentativa falha na jogada { $number }. { $why }
refusal-no_identity = Identifique-se: envie um token de POST /api/v1/guests como `Authorization: Bearer TOKEN`.
refusal-unknown_token = Esse token não é conhecido aqui. Talvez tenha sido revogado.
refusal-not_signed_in = Entre na sua conta primeiro.
refusal-no_games_yet = Você ainda não tem partidas aqui.
refusal-no_such_page = Não há nada neste endereço. Confira se o link está completo.
refusal-no_such_file = Esse arquivo não existe.
refusal-no_such_game = Não há partida neste endereço. Confira se o link está completo.
refusal-no_such_invitation = Esse não é o convite desta mesa. Peça o link a quem a abriu.
refusal-no_such_player = Esse perfil não existe. Talvez a conta tenha sido excluída.
refusal-no_such_exercise = Essa lição ou esse desafio não existe.
refusal-no_review_yet = Esta partida ainda não tem revisão. Um POST neste endereço inicia uma.
refusal-not_listing = Este site não lista partidas nem jogadores. Peça o link da partida a quem está jogando.
refusal-not_on_relay = Um relay só atende aos sockets de espectadores.
refusal-engine_failed = O computador não conseguiu responder. Tente de novo.
refusal-server_unheard = Este relay não está recebendo nada do servidor. Tente de novo em instantes.
refusal-broker_down = Não foi possível acessar o broker.
refusal-database_down = Não foi possível gravar no banco de dados: { $detail }.
refusal-too_many_guests_by_address = Houve muitos jogadores novos vindos do seu endereço. { try-again-in }
refusal-too_many_games_by_address = Houve muitas partidas novas vindas do seu endereço. { try-again-in }
refusal-too_many_games_by_player = Muitas partidas novas em pouco tempo. { try-again-in }
refusal-too_many_actions = Muitas mensagens em pouco tempo. { try-again-in }
refusal-too_many_looks = Muitas trocas de nome ou de cor em pouco tempo. { try-again-in }
refusal-too_many_changes = Muitas alterações em pouco tempo. { try-again-in }
refusal-too_many_applause = Muitos aplausos em pouco tempo. { try-again-in }
refusal-too_many_hints = Muitas dicas em pouco tempo. { try-again-in }
refusal-too_many_analyses = Muitas análises em pouco tempo. { try-again-in }
refusal-too_many_reviews = Muitas revisões em pouco tempo. { try-again-in }
refusal-too_many_passwords_by_address = Houve muitas senhas erradas vindas do seu endereço. { try-again-in }
refusal-too_many_passwords_by_name = Houve muitas senhas erradas para este nome. { try-again-in }
refusal-too_many_sockets = Muitas conexões ao mesmo tempo. { try-again-in }
refusal-too_many_requests = Muitas solicitações ao mesmo tempo. { try-again-in }
refusal-too_many_downloads = Muitos downloads ao mesmo tempo. { try-again-in }
refusal-too_many_account_forms = Houve muitas alterações de conta vindas do seu endereço. { try-again-in }
try-again-in =
    { $seconds ->
        [one] Tente de novo em { $seconds } segundo.
       *[other] Tente de novo em { $seconds } segundos.
    }

## Why a move was an error
##
## The unspoken subject is the move, and $better is the best one, such as h7-h6. A hole's name is never translated.

so-many-steps =
    { $steps ->
        [0] { $steps } passos
        [one] { $steps } passo
       *[other] { $steps } passos
    }
reason-missed_chain = Deixou passar uma sequência maior, de { so-many-steps }.
reason-built_ladder = Montou uma escada para o oponente, de { $from } a { $to }.
reason-opened_way = Abriu caminho para o oponente, de { $from } a { $to }.
reason-missed_block = Deixou aberta a sequência do oponente, de { $from } a { $to }.
reason-broke_ladder = Desmontou uma escada útil, de { $from } a { $to }.
reason-left_straggler = Deixou uma peça para trás em { $hole }.
reason-wasted_in_target = Foi uma jogada desperdiçada dentro do destino.
reason-went_backwards = Andou para trás.
reason-missed_rung = { $better } completa uma escada. Depois, a peça em { $from } sobe por ela até { $to }: { so-many-steps } em uma jogada.
reason-missed_run_up = { $better } leva essa peça ao pé de uma escada. Depois, ela sobe até { $to }: { so-many-steps } em uma jogada.
reason-missed_clearing = { $better } libera o caminho. Depois, a peça em { $from } salta até { $to }: { so-many-steps } em uma jogada.
reason-blocked_own_way = Atrapalhou uma sequência do próprio lado, de { $from } a { $to }.
reason-lost_chain = { $better } leva a uma sequência de { so-many-steps }, de { $from } a { $to }. Depois da jogada feita, nenhuma avança mais que { $longest }.
reason-gave_chain = Dá ao oponente uma sequência de { so-many-steps }, de { $from } a { $to }. Depois de { $better }, nenhuma avança mais que { $longest }.
reason-peg_left = A peça em { $hole } continua ali { so-many-moves } depois, sem outra para saltar. Com { $better }, ela acompanha as demais.
reason-lost_race = Deixa o oponente terminar primeiro. { $better } vence a corrida em { so-many-moves }.
reason-slower_finish = Assim, terminar leva { so-many-moves }. Com { $better }, leva { $best_moves }.
reason-longer_way = { reason-slower_finish }
reason-more_outside =
    Quando o oponente termina, { $pegs ->
        [one] { $pegs } peça ainda está
       *[other] { $pegs } peças ainda estão
    } fora do destino. Com { $better }, só { $best_pegs }.
reason-fell_behind =
    Em { so-many-moves }, { $better } leva a um avanço de { $best_steps ->
        [one] { $best_steps } passo
       *[other] { $best_steps } passos
    }, e esta jogada, de apenas { $steps }.
reason-let_through = Deixa o oponente avançar { so-many-steps } em { so-many-moves }. { $better } limita o avanço a { $best_steps }.

## Lessons and puzzles

lesson-title =
    { $number ->
        [1] Passo
        [2] Salto
        [3] Sequência
        [4] Escada
        [5] A linha central
        [6] Peças atrasadas
        [7] As últimas casas
        [8] Saltos longos
        [9] A abertura do losango
        [10] A abertura da flecha
        [11] Bloqueio
        [12] Escada emprestada
       *[13] O final mais rápido
    }
lesson-text =
    { $number ->
        [1] Toque na peça vermelha e depois em uma casa vizinha. Chegue ao círculo em dois passos.
        [2] Uma peça pode saltar a vizinha e cair na casa vazia logo depois. Chegue ao círculo em uma jogada.
        [3] Depois de um salto, você pode saltar de novo e mudar de direção. Chegue ao círculo em uma jogada.
        [4] Falta um degrau. Dê um passo com a peça da frente até o vão e suba com a outra até o círculo.
        [5] Pela borda, o caminho é longo. Vá até as peças do meio e chegue ao círculo em duas jogadas.
        [6] Leve as três peças ao campo de cima em quatro jogadas. Qual precisa ir primeiro?
        [7] Preencha o campo de cima em três jogadas. Primeiro ocupe a ponta, depois entre saltando.
        [8] Você pode saltar uma peça distante e cair à mesma distância do outro lado. Dê um passo para se alinhar com uma peça azul e chegue ao círculo em uma sequência.
        [9] O começo preferido do computador. Ponha uma peça em cada círculo em quatro jogadas: um passo e três saltos.
        [10] O mesmo primeiro passo, com uma arrancada mais rápida. Preencha os quatro círculos em quatro jogadas.
        [11] O Azul está pronto para a longa sequência desenhada. Interrompa-a com uma jogada.
        [12] O Azul montou esta escada, mas qualquer um pode subir. Leve as duas peças aos círculos em três jogadas.
       *[13] Preencha o campo de cima em quatro jogadas. Comece com uma peça que já está lá dentro.
    }
lesson-moral =
    { $number ->
        [1] O passo anda uma casa, em qualquer direção. É seguro, mas lento.
        [2] O salto anda o dobro. Você pode saltar qualquer cor, e nenhuma peça é capturada.
        [3] Isso é uma sequência. Toque salto por salto, ou só na casa final.
        [4] Peças com uma casa entre elas formam uma escada. Seu oponente também pode subir por ela.
        [5] Siga pela linha central: é lá que estão as peças para saltar.
        [6] Mova a última peça enquanto ela tem outras para saltar. Sozinha, ela tem de ir a pé.
        [7] Preencha o destino a partir do fundo, para as últimas peças entrarem saltando. Agora você já pode jogar.
        [8] O caminho até a peça e o caminho depois dela têm o mesmo tamanho, e os dois estão livres. Uma só peça pode abrir o tabuleiro inteiro.
        [9] Comece pela lateral e salte para o meio. As peças ficam juntas, e cada uma tem outra para saltar.
        [10] Cada peça é um degrau para a seguinte. É rápido, mas traga a fileira de trás antes que ela fique sozinha.
        [11] Uma peça na casa onde o salto cairia corta a sequência inteira. Antes de cada jogada, veja o que seu oponente pode fazer.
        [12] Mande primeiro a peça de trás, enquanto ela tem outra para saltar. E lembre-se: suas escadas também podem ser usadas pelos outros.
       *[13] Uma jogada dentro do destino não é perdida se deixa outras peças entrarem saltando. Conte as jogadas antes de começar.
    }
lesson-label = Lição { $number } de { $lessons }
puzzle-label = Desafio { $number }
puzzle-kind =
    { $kind ->
        [chain] Sequências
        [ladder] Escadas
        [block] Bloqueios
       *[finish] Finais
    }
puzzle-chain = Maior sequência
puzzle-chain-text = Encontre a jogada que faz uma peça vermelha avançar { so-many-steps }.
puzzle-ladder = Monte uma escada
puzzle-ladder-text = Jogue duas vezes seguidas e avance { so-many-steps } ao todo. O Azul não se mexe.
puzzle-block = Estrague a escada
puzzle-block-text = A melhor jogada do Azul avança { $threat } passos. Reduza isso para { $steps } com uma jogada.
puzzle-finish = Termine em { $moves }
puzzle-finish-text = Preencha o campo de cima em { so-many-moves }.
solitaire = Solitário
solitaire-text = Leve as dez peças ao campo de cima com o mínimo de jogadas que conseguir. Dá para fazer em { $fewest }.
solitaire-best = Seu recorde é de { $best } jogadas. O mínimo possível é { $fewest }.
solitaire-untried = Atravesse a estrela sem oponente. O mínimo possível é de { $fewest } jogadas.

## The Learn page

learn-course = Damas chinesas em cinco minutos
learn-done = concluída
learn-start = Começar
learn-rules = Ler as regras
learn-daily = Desafio do dia
learn-daily-open = { $kind }. Há um novo desafio toda meia-noite.
daily-solved =
    { $days ->
        [1] Resolvido! Volte amanhã para começar uma série.
       *[other] Resolvido, { $days } dias seguidos.
    }
daily-keep-streak = { $kind }. Resolva para manter sua série de { $days ->
        [one] { $days } dia
       *[other] { $days } dias
    }.
daily-share = Compartilhar resultado
daily-result = Desafio Sternhalma, { $date }: { $marks } Série: { $days ->
        [0] { $days } dias
        [one] { $days } dia
       *[other] { $days } dias
    }.
learn-next = A seguir
learn-next-steps = Além do básico
learn-practise = Treinar
learn-study = Estudar
learn-rules-note = O jogo inteiro em uma página, com as variantes.
learn-puzzles = Desafios
learn-puzzles-untried = São { $puzzles }, e ficam mais difíceis conforme você melhora.
learn-puzzles-solved = Você resolveu { $solved } de { $puzzles }, e sua pontuação em desafios é { $rating }.
analysis = Tabuleiro de análise
learn-analysis-note = Monte qualquer posição e veja as melhores jogadas e quem está na frente.
learn-review = Revisar uma partida
learn-review-note = Abra uma partida sua já terminada e veja onde ela foi ganha ou perdida.
import = Importar uma partida
learn-import-note = Cole ou envie as jogadas para ver o replay e a revisão.
import-note = Veja o replay e a revisão de uma partida jogada em qualquer lugar. A cópia não vale pontos e só é encontrada pelo link e no seu histórico.
import-paste = Cole ou digite as jogadas
import-send = Importar
import-annotated = Esta partida tem comentários, sinais ou variantes. Um estudo guarda tudo isso.
import-moves-only = Importar só jogadas
import-file = Ou envie um arquivo
import-needs-script = Para importar, é preciso JavaScript.

## An exercise, and the analysis board

exercise-needs-script = Para mover as peças, é preciso JavaScript.
exercise-restart = Reiniciar
exercise-solution = Solução
exercise-skip = Pular
exercise-next-lesson = Próxima
exercise-next-puzzle = Outro desafio
analysis-best = As melhores jogadas
analysis-back = Voltar
analysis-forward = Avançar
analysis-set-up = Montar
analysis-position = Uma posição
analysis-paste = Posição ou link
analysis-open = Abrir
analysis-rules = Mudar as regras
analysis-import = Importar uma partida inteira
analysis-add-line = Incluir linha do computador
analysis-notes = Comentar ou alterar esta jogada
analysis-comment = Um comentário
analysis-promote = Tornar principal
analysis-delete = Excluir daqui
analysis-put-back = Restaurar
analysis-earlier = Últimas jogadas
analysis-key-step = Percorrer a linha
analysis-key-variation = Para outra jogada no lugar desta
analysis-key-mark = O próximo sinal
study = Estudo
studies = Seus estudos
studies-note = Salve suas jogadas e comentários do tabuleiro de análise e compartilhe por um link.
study-title = Título
study-save = Salvar estudo
study-save-changes = Salvar mudanças
study-save-copy = Salvar cópia
study-drop-changes = Descartar as alterações
study-save-note = Quem tiver o link pode ler e copiar. Só você pode alterar.
study-share = Compartilhar estudo
study-delete = Excluir estudo
study-delete-note = Ele some de vez, e o link para de funcionar.
study-report = Denunciar estudo
study-report-note = Se o texto for ofensivo. Quem o criou não fica sabendo.
share-position = Compartilhar esta posição
share-position-message = Veja esta posição de damas chinesas
analysis-bad-link = Link com defeito
analysis-first = { $who } começa
analysis-lift = Arraste qualquer peça, ou toque nela e depois em uma casa.
analysis-put = Agora toque em uma casa vazia.
analysis-reset = Zerar
analysis-level = igual
analysis-won = { $who } venceu
analysis-filled = O destino está preenchido.
analysis-thinking = Pensando…
analysis-ahead = { $moves } à frente
analysis-behind = { $moves } atrás
try-again = Tentar de novo
exercise-your-move = Sua vez
exercise-move-of = Jogada { $number } de { $moves }
exercise-shown = É assim
exercise-solved = Muito bem!
exercise-failed = Ainda não
exercise-short-of-fill = Nem todas as peças entraram.
exercise-short-of-ring = Nenhuma peça chegou ao círculo.
exercise-short-of-gain = Você avançou { $gained } de { so-many-steps }.
exercise-no-gain = Assim você não se aproxima, e é preciso avançar { so-many-steps }.
exercise-short-of-rings = Nem todo círculo tem uma peça.
exercise-copied = Essa é a solução que você viu, então ela só conta a partir de amanhã.
ask-solution = Mostrar a solução?
ask-solution-rating = Isso conta como erro e leva sua pontuação em desafios de { $rating } para { $lowered }.
ask-solution-daily = Assim, o desafio de hoje não conta mais para a sua série.
ask-solution-no = Seguir tentando
ask-solution-yes = Mostrar
ask-restart-yes = Reiniciar
exercise-moves = { $moves }.
ask-restart = Começar de novo?
ask-restart-note = As jogadas que você fez serão perdidas.
exercise-short-of-block = O Azul ainda pode avançar { so-many-steps }.
puzzle-rating = Sua pontuação em desafios é { $rating }.
puzzle-rating-changed = Sua pontuação em desafios é { $rating } ({ SIGNED($change) }).
solitaire-so-far = { so-many-moves } até agora
solitaire-across = Chegou em { so-many-moves }!
solitaire-too-long = Acabaram as jogadas
solitaire-own-best = Seu recorde é { $best }.
solitaire-fewest = O mínimo possível é { $fewest }.

## While a game is played

colours-turn = { $who } joga
your-turn-with = Sua vez: { colour }
thinking = { $who } está pensando…
looking-back = Revendo
looking-back-at = Jogada { $number } de { $moves }.
game-rated = Vale pontos.
watching = { $watching } assistindo
link-offline = Offline
link-lost = A conexão caiu. Reconectando…
link-blocked = O upgrade para WebSocket não está passando. O proxy precisa repassar os cabeçalhos Upgrade e Connection.
offline-action = Você está offline. Tente de novo quando a conexão voltar.
move-unsent-offline = Você está offline, e a jogada não foi feita. Repita-a quando a conexão voltar.
move-unsent = Sua jogada não chegou ao servidor. Jogue de novo.
offline-waiting = Você está offline. Sua jogada está salva, e a partida continua quando a conexão voltar.
offline-counts-later = Isso vai contar quando a conexão voltar.
offline-not-saved = Este aparelho não tem espaço para salvar isso. Libere espaço e tente de novo.
offline-solution = Isso conta como erro.
offline-banner = Você está offline. As partidas que você começar agora não valem pontos.
offline-needs = É preciso ter conexão para assistir, jogar a distância e usar o relógio, as revisões e o histórico. Você ainda pode jogar contra o computador.
offline-no-weights = Neste aparelho, o computador ainda não conhece essas variantes. Jogue com elas uma vez quando estiver online.
offline-refused = Não foi possível adicionar ao seu histórico uma partida que você jogou offline.
offline-discard = Excluir
install = Instalar neste aparelho
install-by-hand = Para instalar, toque em Compartilhar, depois em Adicionar à Tela de Início.
computer-busy = O computador está ocupado com outras partidas. Ele já vai jogar.
remark-waiting = A partida começa quando todos os lugares estiverem ocupados.
remark-awaited = Esperando { $who }. Os relógios ficam parados até todos chegarem.
remark-away = { $who } está ausente.
remark-away-rated = { $who } está ausente. O computador não pode substituir, pois a partida vale pontos.
nudge = Cutucar
nudge-sent = Você cutucou { $who }.
nudge-received = { $who } está esperando sua jogada.
stand-in = Substituir…
stand-in-yours = O computador está jogando por você.
stand-in-return = Retomar meu lugar
notice-full = Sua mesa está completa: a partida começou
notice-rematch = Sua revanche começou
notice-round = A nova rodada começou
notice-placed = A partida continua sem você
notice-hurry = Sua vez, e seu tempo está quase acabando
notices-ask = Avisar quando for sua vez?
notices-yes = Sim
notices-no = Não
notices-when-full = Avise-me
notices-on = Você vai receber uma notificação.
ok = OK
title-started = A partida começou
remark-watching = Você está assistindo a esta partida.
remark-race = { to-move }. Cada um corre para o campo oposto.
remark-replay = Isto é um replay.
race-level = A corrida está empatada
race-lead =
    { $who_is ->
        [pair] { $who } lideram por { history-steps }
        [trio] { $who } lideram por { history-steps }
       *[other] { $who } lidera por { history-steps }
    }
remark-first = Corra até o campo pontilhado: toque em uma peça e em uma casa.
remark-first-long = Corra até o campo pontilhado. Também vale saltar uma peça distante.
remark-first-timed = Faça sua primeira jogada em até um minuto.
remark-first-in-round = Faça sua primeira jogada em até três minutos, ou você perde.
remark-placed =
    { $who_is ->
        [pair] { $who } ficaram
        [trio] { $who } ficaram
       *[other] { $who } ficou
    } em { place } lugar. Os outros seguem jogando.
remark-finished = Todas as suas peças chegaram. Sua equipe segue jogando.
remark-stall =
    { $turns ->
        [1] { $who } precisa se aproximar do destino nesta rodada, ou os passos que faltam definem a colocação.
       *[other] { $who } precisa se aproximar do destino em até { $turns } rodadas, ou os passos que faltam definem a colocação.
    }
tap-over = Esta partida terminou.
tap-waiting = A partida ainda não começou.
tap-looking-back = Esta é uma posição anterior. Vá para a última jogada para jogar.
tap-not-your-turn = Espere sua vez.
typed-unclear = Digite as duas casas da jogada, como c1-e7.
typed-no-hole = A casa { $hole } não existe.
hint-peg = Olhe sua peça em { $hole }. Aperte Dica de novo para ver a jogada.
hint-coming = Procurando uma dica…
hint-move = Tente { $path }.
seat-away = Ausente
seat-partner = Parceria
seat-finished = Terminou
team-number = Equipe { $team }
seat-waiting = Esperando…
seat-place = { $place }º
time-days = { $days }d { $hours }h
time-hours = { $hours }h{ $minutes }
tool-cancel = Cancelar
tool-leave = Sair
result-next-opponent = Encare { animal-with-article }
next-game = Próxima partida

## Offers, and questions before an action

offer-made =
    { $kind ->
        [draw] { $who } propõe empate.
        [takeback] { $who } pede para desfazer uma jogada.
       *[rematch] { $who } quer revanche.
    }
offer-waiting =
    { $kind ->
        [draw] Esperando resposta à proposta de empate.
        [takeback] Esperando resposta ao pedido para desfazer.
       *[rematch] Esperando resposta ao pedido de revanche.
    }
offer-accept = Aceitar
offer-decline = Recusar
offer-withdraw = Retirar
offer-declined = A proposta foi recusada.
claim-gone = { $who } está fora há um minuto.
claim-win = Declarar vitória
claim-play-on = Seguir sem esperar
ask-claim-note = Se você seguir, essa pessoa não poderá mais voltar a esta partida.
ask-claim-no = Esperar mais
ask-draw = Propor empate?
ask-draw-note = Se a proposta for aceita, vocês dividem o primeiro lugar.
ask-draw-yes = Propor empate
ask-stand-in = Deixar o computador substituir { $who }?
ask-stand-in-note = A partida continua, e o lugar pode ser retomado a qualquer momento.
ask-stand-in-yes = Deixar jogar
ask-resign = Desistir?
ask-cancel = Fechar esta mesa?
ask-cancel-note = Outras pessoas já se sentaram e vão perder o lugar.
ask-cancel-no = Esperar mais
ask-cancel-yes = Fechar
ask-help = Esta partida vale pontos
ask-undo-yes = Desfazer a jogada
ask-hint-yes = Ver dica
price-casual =
    { $action ->
        [undo] Se você desfizer, a partida vira amistosa e não muda sua pontuação. Daí em diante, pode desfazer e pedir dicas à vontade.
       *[hint] Se você pedir uma dica, a partida vira amistosa e não muda sua pontuação. Daí em diante, pode desfazer e pedir dicas à vontade.
    }
price-rated_loss =
    { $action ->
        [undo] Após sua décima jogada, desfazer conta como derrota na sua pontuação. Depois, a partida segue como amistosa, e você pode desfazer e pedir dicas à vontade.
       *[hint] Após sua décima jogada, pedir uma dica conta como derrota na sua pontuação. Depois, a partida segue como amistosa, e você pode desfazer e pedir dicas à vontade.
    }
price-called_off = A partida será cancelada e não vai contar.
price-loss =
    { $who_is ->
        [pair] { $who } vão
        [trio] { $who } vão
       *[other] { $who } vai
    } perder esta partida.
price-last_place =
    { $who_is ->
        [pair] { $who } vão
        [trio] { $who } vão
       *[other] { $who } vai
    } ficar com a última colocação em aberto.
ask-resign-forfeited = A partida vai terminar. Ela já contou como derrota.

## For a screen reader

spoken-start = O início.
spoken-started = A partida começou.
spoken-taken-back = A jogada foi desfeita.
spoken-pass = { $who } não tinha jogada e passou a vez.
spoken-step = { $who } deu um passo de { $from } para { $to }.
spoken-jump = { $who } saltou de { $from } para { $to }.
spoken-chain = { $who } saltou de { $from } para { $to }, passando por { $holes }.
spoken-placed = { $who } ficou em { place } lugar.
spoken-finished = O { colour } preencheu o destino.
spoken-phrase = { $who }: { $phrase }
spoken-pegs = { $who }: { $holes }.
spoken-no-pegs = { $who }: nenhuma peça.
spoken-no-moves = Ninguém jogou ainda.
spoken-standing = { $who }: { seat-distance }.
spoken-standing-timed = { $who }: { $time } no relógio, { seat-distance }.
spoken-low-time =
    { $seconds ->
        [0] Restam { $seconds } segundos.
        [one] Resta { $seconds } segundo.
       *[other] Restam { $seconds } segundos.
    }

## A review

lead-level = A corrida está empatada.
so-many-moves =
    { $moves ->
        [0] { $moves } jogadas
        [one] { $moves } jogada
       *[other] { $moves } jogadas
    }
lead = { $who } lidera por { so-many-moves }.
judgement =
    { $judgement ->
        [best] Melhor jogada
        [good] Boa jogada
        [inaccuracy] Imprecisão
        [mistake] Erro
       *[blunder] Erro grave
    }
review-running = Revisando…
review-progress = Andamento da revisão
review-chart = A vantagem após cada jogada e no final.
review-accuracy = Precisão
review-who-led = Quem liderou
review-start = O início
review-start-note = Percorra as jogadas ou toque no gráfico.
review-there-was-better = Havia uma jogada melhor. Consegue achá-la?
review-better = { $move } era melhor.
review-find-it = Procurar
review-next = Seguir
review-what-happened = A jogada feita
review-better-move = A jogada melhor
review-better-shown = A seta contínua era melhor que a tracejada.
review-no-habit = Nenhum tipo de erro se repetiu.
review-no-key-move = { $who } não cometeu nenhum erro claro enquanto a corrida estava apertada.
review-summary = Resumo
review-again = Revisar de novo
review-played = ▶ Feita
review-best = ▶ Melhor
decision-turned =
    { $who_is ->
        [you] A partida se decidiu na sua jogada { $number }.
       *[other] A partida virou contra { $who } na jogada { $number }.
    }
decision-slid = { $who } ficou para trás entre as jogadas { $first } e { $last }.
decision-came_back =
    { $who_is ->
        [you] Você estava { so-many-moves } atrás e venceu de virada!
       *[other] { $who } estava { so-many-moves } atrás e venceu de virada.
    }
decision-began_behind =
    { $has_won ->
        [true] { began-behind-won }
       *[false] { began-behind-lost }
    }
began-behind-won =
    { $who_is ->
        [you] Você começou { so-many-moves } atrás e mesmo assim venceu!
       *[other] { $who } começou { so-many-moves } atrás e mesmo assim venceu.
    }
began-behind-lost = { $who } começou { so-many-moves } atrás e perdeu.
decision-stalled = { $who } perdeu por passar 20 jogadas sem se aproximar do destino.
decision-cut_short =
    { $ending ->
        [resigned] { cut-short-resigned }
        [timeout] { cut-short-timeout }
       *[abandoned] { cut-short-left }
    }
cut-short-resigned = { $who } desistiu quando estava só { so-many-moves } atrás, e ainda podia vencer.
cut-short-timeout = { $who } ficou sem tempo quando estava só { so-many-moves } atrás.
cut-short-left = { $who } saiu quando estava só { so-many-moves } atrás.
decision-stopped = { $who } liderava por { so-many-moves } quando a partida parou.
decision-level = A corrida ainda estava empatada quando a partida parou.
review-habit =
    { $who_is ->
        [you] O que mais prejudicou você foi { $habit }.
       *[other] O que mais prejudicou { $who } foi { $habit }.
    }
habit-missing_chains = deixar passar sequências longas
habit-not_preparing = não preparar a próxima sequência
habit-spoiling_own_ladders = estragar boas escadas
habit-helping_rival = deixar sequências para o oponente
habit-leaving_stragglers = deixar peças para trás
habit-slow_finish = desperdiçar jogadas no final
why-missed_chain = Havia uma sequência longa, de { so-many-steps }.
why-missed_rung = A jogada melhor monta uma escada para uma sequência longa.
why-missed_run_up = A jogada melhor leva uma peça ao pé de uma escada.
why-missed_clearing = A jogada melhor abre caminho para uma sequência longa.
why-broke_ladder = A jogada feita quebrou uma boa escada.
why-blocked_own_way = A jogada feita atrapalhou uma sequência longa.
why-lost_chain = A jogada melhor leva a uma sequência de { so-many-steps }.
why-built_ladder = A jogada feita montou uma escada para o oponente.
why-opened_way = A jogada feita abriu um caminho para o oponente.
why-missed_block = A jogada feita deixou aberta a sequência longa do oponente.
why-gave_chain = A jogada feita deu ao oponente uma sequência de { so-many-steps }.
why-left_straggler = A jogada melhor traz a peça que ficou para trás.
why-peg_left = A jogada feita deixou a última peça sozinha, sem outras para saltar.
why-wasted_in_target = A jogada feita só mexeu uma peça dentro do destino.
why-went_backwards = A jogada feita andou para trás.
why-lost_race = A jogada melhor vence a corrida.
why-slower_finish = O caminho melhor faz todas as peças chegarem antes.
why-longer_way = { why-slower_finish }
why-more_outside = O caminho melhor faz mais peças chegarem antes do fim.
why-fell_behind = O caminho melhor avança { $best_steps ->
        [0] { $best_steps } passos
        [one] { $best_steps } passo
       *[other] { $best_steps } passos
    }, e o que foi jogado, só { $steps }.
why-let_through = A jogada feita deixou o oponente ir mais longe.
drill-title =
    { $habit ->
        [missing_chains] Treine achar sequências longas
        [not_preparing] Treine montar escadas
        [spoiling_own_ladders] Treine manter suas escadas
        [helping_rival] Treine bloquear sequências
        [leaving_stragglers] Treine manter suas peças juntas
       *[slow_finish] Treine um final rápido
    }
drill-tip =
    { $habit ->
        [missing_chains] Antes de jogar, olhe cada peça e conte até onde ela pode saltar.
        [not_preparing] Um passinho pode ser o melhor, se preparar uma sequência longa para a sua próxima vez.
        [spoiling_own_ladders] Antes de tirar uma peça da escada, deixe as de trás subirem.
        [helping_rival] Antes de jogar, veja para onde o oponente pode saltar depois.
        [leaving_stragglers] Mova suas últimas peças enquanto elas têm outras para saltar.
       *[slow_finish] Traga primeiro as peças de fora e salte com elas até o fundo do destino.
    }
drill-found = Isso aconteceu em { $found } das suas últimas { $games } partidas revisadas.
drill-trend =
    { $trend ->
        [better] É aqui que você mais perde, mas está melhorando.
        [worse] É aqui que você mais perde, e mais do que antes.
        [same] É aqui que você mais perde, quase igual a antes.
       *[unknown] É aqui que você mais perde.
    }
drill-start = Tentar 5 posições
drill-next = Seguir: { $number } de { $positions }
hole-names = Em um nome como e7, a letra é a fileira, e o número é a posição nela.
practice = Seus próprios erros
practice-left =
    { $left ->
        [one] { $left } posição das suas partidas espera uma jogada melhor.
       *[other] { $left } posições das suas partidas esperam uma jogada melhor.
    }
practice-none = Revise uma partida sua, e os erros dela voltam aqui como desafios.
practice-mended = Este erro não volta mais.
practice-back =
    { $days ->
        [0] Este erro vai aparecer de novo.
        [1] Este erro volta amanhã.
       *[other] Este erro volta em { $days } dias.
    }
practice-next = Próximo erro
retry-find = Ache uma jogada melhor
retry-original = A seta tracejada mostra o que foi feito na jogada { $number }.
retry-played = Na partida, a jogada foi { $move }.
retry-judging = Vamos ver…
retry-best = Essa é a melhor jogada!
retry-good = Essa é uma boa jogada
retry-poor = Essa não
retry-again = Existe uma melhor.

## Refusals about a club

refusal-no_such_club = Esse clube não existe. Talvez tenha sido excluído.
refusal-no_such_member = Essa pessoa não está neste clube.
refusal-no_such_projector = Este link não funciona mais. Peça o novo ao organizador do clube.
refusal-not_in_club = Só os membros de um clube podem vê-lo. Se você é membro, peça ao organizador um código para voltar.
refusal-not_organiser = Só os organizadores do clube podem fazer isso.
refusal-wrong_code = Nenhum clube tem esse código. Confira ou peça um novo.
refusal-already_member = Você já tem outro lugar neste clube.
refusal-name_in_club = Alguém neste clube já tem esse nome. Acrescente uma letra do seu sobrenome. Se for você, peça ao organizador um código para voltar.
refusal-last_organiser = Um clube precisa de um organizador. Adicione outro primeiro.
refusal-club_name_length = O nome do clube deve ter de 1 a { $characters } caracteres.
refusal-club_full = Este clube está lotado. Ele pode ter { $members } membros.
refusal-too_many_clubs = Você pode organizar até { $clubs } clubes. Exclua um primeiro.
refusal-too_many_codes = Foram muitos códigos errados. { try-again-in }
refusal-no_such_tournament = Esse torneio não existe. Talvez tenha sido cancelado.
refusal-too_many_tournaments = Um clube pode ter { $tournaments } torneios em andamento. Encerre um primeiro.
refusal-round_count = Um torneio tem de 1 a { $rounds } rodadas.
refusal-too_many_to_play_all = “Todos contra todos” é só para clubes de até { $members } membros. Escolha “Suíço”.
refusal-tournament_over = Este torneio já terminou.
refusal-round_unfinished = Ainda há partidas desta rodada em andamento. Espere terminarem ou decida o resultado.
refusal-wrong_round = A próxima rodada é a de número { $number }.
refusal-too_few_entrants = Uma rodada precisa de dois jogadores que não estejam de fora.
refusal-no_round_left = Não há um oponente novo para cada jogador. Encerre o torneio ou mude quem fica de fora.

## A club

clubs = Clubes e torneios
club-yours = Seu clube
club-join = Entrar em um clube
club-enter = Entrar
club-join-as-organiser = Você gerencia este clube e também vai jogar nele. Se for para outra pessoa, primeiro <a href="{ $link }">adicione-a a este aparelho</a>.
club-code = O código que você recebeu
club-start = Criar um clube
club-start-note = Uma sala privada com torneios para uma turma, uma família ou amigos. Ninguém precisa de conta.
club-name = Nome do clube
club-make = Criar o clube
club-first-name = Seu primeiro nome
club-first-name-note = Seu nome só aparece neste clube e nas partidas dele.
club-carry-on = Continuar como { $name }
club-someone-else = É outra pessoa?
club-you-are = Você é { $name }
club-back = Voltar ao clube
club-invite = Convidar pessoas
club-invite-message = Entre em { $club } para jogar damas chinesas.
club-type-at = Acesse <b>{ $address }</b> e digite
club-as-guest = Só dá para gerenciar seu clube neste navegador. <a href="{ $link }">Crie uma conta</a> para não perdê-lo.
club-members = Membros ({ $members })
club-nobody = Ninguém entrou ainda.
club-play-too = Também quero jogar
club-organiser = Organiza o clube
club-table = Tabela da temporada
club-points = Pontos
club-byes = Folgas
club-csv = Baixar em CSV
club-settings = Gerenciar o clube
club-view-link = Link para os pais
club-view-link-note = Mostra o telão, com os primeiros nomes e as partidas. Não mostra o código, então ninguém entra no clube por ele.
club-new-invite = Trocar o convite
club-new-invite-note = O código e o link antigos deixam de funcionar. Os membros ficam.
club-new-view-link = Trocar o link para os pais
club-new-view-link-note = O link antigo deixa de funcionar.
club-run-alone = Ser o único organizador
club-run-alone-note = Organizadores agora: { $organisers }. Os outros deixam de gerenciar o clube.
club-new-term = Começar nova temporada
club-new-term-note = A tabela recomeça do zero, então baixe-a antes. Os torneios anteriores ficam.
club-delete = Excluir o clube
club-delete-note = A lista de membros, os torneios e a tabela são excluídos para sempre. Cada jogador fica com as suas partidas.
member-name = Nome
member-lost = Tablet perdido ou novo?
member-way-back = Ver código para voltar
member-way-back-note = O código funciona uma só vez e vale por um dia. Serve apenas para recuperar este lugar no clube.
member-add-organiser = Tornar organizador
member-remove-organiser = Tirar da organização
member-leave = Sair do clube
member-remove = Remover do clube
member-remove-note = Uma partida de torneio ainda em andamento conta como derrota. Os resultados anteriores ficam.

## A tournament

tournaments = Torneios
tournament-none = Nenhum torneio ainda
tournament-new = Novo torneio
tournament-kind = Quem joga com quem
tournament-format =
    { $format ->
        [swiss] Suíço
       *[all_play_all] Todos contra todos
    }
tournament-kind-note = No suíço, cada um joga algumas rodadas contra quem tem quase os mesmos pontos. É bom para uma turma.
tournament-swiss-rounds = Rodadas do suíço
tournament-enough-rounds = O bastante para um vencedor
tournament-automatic = Rodadas automáticas
tournament-automatic-note = Você só inicia a primeira.
tournament-manual = Eu inicio cada rodada
tournament-rated-note = As partidas contam para a pontuação de cada jogador no site.
tournament-make = Criar o torneio
tournament-waiting = Tudo pronto para a rodada 1
tournament-going = Em andamento
tournament-over = O torneio terminou
tournament-more = Mais
tournament-end = Encerrar o torneio
tournament-rounds = Rodadas
tournament-standings = Classificação
tournament-tie-break = Desempate
tournament-tie-break-note = Vitória ou folga vale 1 ponto, e empate, ½. O desempate soma os pontos de quem você venceu e metade dos pontos de quem empatou com você.
round-playing = Rodada { $number } de { $rounds }
round-over = Fim da rodada { $number } de { $rounds }
round-start = Iniciar a rodada { $number }
round-entrants = Jogadores: { $players }.
round-soon = A rodada começa sozinha daqui a pouco.
round-end = Encerrar a rodada agora
round-to-game = Ir para sua partida
round-wait = Quando a rodada começa, sua partida abre sozinha.
round-wait-days = Quando a rodada começa, sua partida aparece na página inicial.
round-meanwhile = Jogar contra um animal
round-watch = Ver
round-bye = folga
round-your-bye = Não sobrou oponente para você nesta rodada, então o ponto é seu.
round-sit-out = Ficar de fora
round-sits-out = De fora
round-sitting-out = Você está de fora das próximas rodadas.
round-back = Voltei
round-back-in = Voltar
results-heading = Quem leva o ponto?
results-set = Definir o resultado
results-draw = Meio a meio
results-neither = Ninguém
results-play-on = Segue o jogo
results-unplayed = Pelo menos um dos dois ainda não jogou.
results-level = Para o computador, a partida está equilibrada.
results-lead = Para o computador, { $name } está cerca de { so-many-moves } à frente.
projector-open = Abrir o telão

## The owner's pages

owner = Página do proprietário
owner-claim-note = Este link torna uma conta proprietária do site. O proprietário pode ver o estado do site, cuidar das denúncias e baixar todos os dados.
owner-claim = Tornar { $name } proprietário
owner-claim-account = Primeiro entre ou crie uma conta
owner-health = Estado do site
owner-database = Banco de dados
owner-well = Tudo certo
owner-online = Jogadores online
owner-last-backup = Último backup
owner-none-yet = Nenhum ainda
owner-off = Desativado
owner-certificate = Certificado
owner-valid-until = Válido até { $date }
owner-no-certificate = Este servidor não tem um próprio
owner-days = Partidas por dia
owner-players = Jogadores
owner-who = Nome ou link
owner-find = Buscar
owner-nobody = Ninguém usa esse nome.
owner-no-reports = Nada foi denunciado.
owner-reports = Denúncias: { $reports }
owner-report-open = Nova
owner-reporter = Quem denunciou
owner-author = Quem o criou
owner-their-page = Ver o perfil
owner-other-names = Outros nomes: { $names }
owner-suspended = Perfil suspenso
owner-suspend = Suspender
owner-restore = Retirar a suspensão
owner-close-reports = Encerrar as denúncias
owner-reset = Dar uma nova senha
owner-reset-note = A pessoa é desconectada de todos os aparelhos. Você recebe uma nova senha e um código de recuperação para passar a ela.
owner-remove-note = A pessoa perde as partidas em andamento. Quem jogou com ela fica com as partidas, sem o nome dela. Todos os outros dados dela são excluídos.
owner-site = Este site
owner-site-name = Nome do site
owner-contact = Como falar com você (aparece no rodapé de cada página)
owner-by-invitation = Só com convite
owner-by-invitation-note = Quem chega pela primeira vez precisa do link do site, de um convite para uma mesa ou do código de um clube.
owner-backup = Baixar um backup
owner-backup-note = Ele contém tudo o que o site armazena, então guarde-o em um lugar seguro.
refusal-not_owner = Só o proprietário do site pode abrir esta página. Se for você, entre na sua conta primeiro.
refusal-no_such_owner_link = Este link já foi usado ou não é deste site. O comando “sternhalma owner” mostra um novo.
refusal-owner_protected = Só é possível fazer isso com um proprietário pela linha de comando.
refusal-invitation_only = Este site é só para convidados. Se você já joga aqui, entre na sua conta. Se não, peça um link a alguém que jogue aqui.
refusal-text_too_long = O texto é longo demais. Pode ter até { $characters } caracteres.
refusal-backup_failed = Não foi possível fazer o backup: { $detail }
