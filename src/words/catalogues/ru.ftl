### Russian. This translation is model-made and has not yet been checked by native speakers.

# Glossary
#   Chinese Checkers: Китайские шашки (the site's name stays Sternhalma)    one game: партия
#   peg: фишка    hole: лунка    move: ход    step: шаг    jump: прыжок
#   chain: цепочка    ladder: лесенка    rung: ступенька
#   camp: лагерь    home: дом    target: цель    side camp: боковой лагерь
#   table: стол    seat: место    host: хозяин стола    clock: часы
#   level: уровень    rating: рейтинг    rated: рейтинговая    casual: товарищеская
#   record: запись    review: разбор    undo: отмена хода (to undo: вернуть ход)    puzzle: задача
#   head start: фора    house rules: особые правила    slow game: заочная партия
#   hint: подсказка (its narrow button says Совет)    Watch: Эфир
#   applause: аплодисменты (the button: Браво)    face: портрет    history: ваши партии    starred: избранная
#   study: конспект    variation: вариант    main line: главный вариант    mark (! or ?): знак    habit: привычка
#   club: клуб    organiser: организатор    member: участник    round of a tournament: тур    bye: тур без пары
#   standings: положение    projector: табло    term: сезон    sitting out: на перерыве    way back in: код возврата
#   owner: владелец    backup: резервная копия    report: жалоба    suspend: отстранить
#   The reader is вы. Other players take the present tense or a colon, so that no gender is needed.
#   Where a number is always whole, [other] holds the "many" form. Only a number of moves can be a fraction.

# This language's name in itself.
language-name = Русский
# Adds one more name or short phrase to a list of them.
list = { $list }, { $item }
# Puts one whole sentence after another.
sentences = { $first } { $next }

# A number with its noun, in the nominative or the accusative.
so-many-steps =
    { $steps ->
        [one] { $steps } шаг
        [few] { $steps } шага
       *[other] { $steps } шагов
    }
so-many-turns =
    { $turns ->
        [one] { $turns } ход
        [few] { $turns } хода
       *[other] { $turns } ходов
    }
so-many-days =
    { $days ->
        [one] { $days } день
        [few] { $days } дня
       *[other] { $days } дней
    }
so-many-seats =
    { $seats ->
        [one] { $seats } место
        [few] { $seats } места
       *[other] { $seats } мест
    }

## The computer's animals

animal-name =
    { $animal ->
        [ladybird] Жучок
        [snail] Улитка
        [duckling] Утёнок
        [frog] Лягушка
        [rabbit] Кролик
        [fox] Лиса
        [gazelle] Газель
        [kangaroo] Кенгуру
        [wolf] Волк
        [cheetah] Гепард
        [eagle] Орёл
        [lion] Лев
        [dragon] Дракон
       *[chameleon] Хамелеон
    }
with-animal =
    { $animal ->
        [ladybird] с Жучком
        [snail] с Улиткой
        [duckling] с Утёнком
        [frog] с Лягушкой
        [rabbit] с Кроликом
        [fox] с Лисой
        [gazelle] с Газелью
        [kangaroo] с Кенгуру
        [wolf] с Волком
        [cheetah] с Гепардом
        [eagle] с Орлом
        [lion] со Львом
        [dragon] с Драконом
       *[chameleon] с Хамелеоном
    }
animal-description =
    { $animal ->
        [ladybird] Никуда не спешит и многого не замечает. Для самых маленьких.
        [snail] Шаги да одиночные прыжки. В самый раз для первой партии.
        [duckling] Видит двойной прыжок, а цепочки подлиннее — редко.
        [frog] Любит прыгнуть подальше, но наперёд не думает.
        [rabbit] Строит лесенки и часто оставляет их вам.
        [fox] Держит фишки вместе и пользуется вашими лесенками.
        [gazelle] Быстрая и аккуратная. Редко тратит ход впустую.
        [kangaroo] Почти ничего не упускает и редко оставляет вам лесенку.
        [wolf] Видит все цепочки и учитывает ваш ответ.
        [cheetah] Считает на несколько ходов вперёд и не прощает промахов.
        [eagle] Заранее видит вашу лесенку и ломает её.
        [lion] Считает далеко вперёд. Сильнее только Дракон.
        [dragon] Играет в полную силу. Никаких поблажек.
       *[chameleon] Подстраивается под вас: игра всегда на равных.
    }
animal-explained = <strong>{ animal-name }.</strong> { animal-description }
animal-rated = { animal-name } ({ $rating })
opponent = Соперник

## Every page

site-description = Играйте в китайские шашки с компьютером или с друзьями. Бесплатно и без регистрации.
site-preview = Sternhalma: китайские шашки онлайн
site-outdated = Этот браузер слишком старый для игры. Обновите его или откройте сайт в Safari или iOS 15.4, Chrome 105, Firefox 115 либо в более новых версиях.
site-skip = Перейти к содержимому
site-menu = Сайт
site-contact = Для связи: { $contact }
menu-play = Игра
menu-learn = Уроки
menu-watch = Эфир
menu-history = Партии
menu-turns = Партии, которые вас ждут:
sign-in = Войти
settings = Настройки
site-installed = Китайские шашки с компьютером или с друзьями
close = Закрыть
your-turn = Ваш ход
rule-set = Боковые лагеря
rule-set-classic = Классика
rule-set-open = Открыты
rule-set-note = По открытым правилам фишка может останавливаться и в боковых лагерях.
house-rules = Особые правила: дальние прыжки, команды…
house-rules-none = Вернуть обычные правила
house-rules-in-brief =
    { $more ->
        [0] { $first }
       *[other] { $first } +{ $more }
    }
house-rule =
    { $rule ->
        [jumps] Дальние прыжки
        [pegs] 15 фишек
        [locked] Цель на замке
       *[teams] Команды
    }
house-rule-note =
    { $rule ->
        [jumps] Прыгайте через фишку издалека и вставайте на таком же расстоянии за ней.
        [pegs] Перевести нужно на один ряд больше. Для двух или трёх цветов на доске.
        [locked] Фишка, дошедшая до цели, не может из неё выйти.
       *[teams] Команда побеждает, когда все её цвета дошли до цели. Без рейтинга.
    }
teams =
    { $teams ->
        [2] Две команды
       *[3] Три команды
    }
teams-none = Без команд
colours-each =
    { $colours ->
        [2] По два цвета
       *[3] По три цвета
    }
colours-each-note = У каждого вашего цвета своя очередь хода, а в игре с часами — и своё время. Довести до цели нужно все. Без рейтинга.
play-a-game = Сыграть партию
your-games = Ваши партии
server-unreachable = Нет связи с сервером. Попробуйте чуть позже.
error-missing = Здесь ничего нет
error-too-fast = Не так быстро
error-unavailable = Скоро вернёмся
error-other = Не получилось
offline-title = Нет связи
offline-note = Сайт сейчас недоступен. Ваши партии в сохранности, а страница обновится сама, как только появится связь.

## Settings

settings-language = Язык
language-note = Переводы сделаны моделью ИИ и пока не проверены носителями языка.
settings-colours = Тема
settings-colours-system = Авто
settings-colours-light = Светлая
settings-colours-dark = Тёмная
settings-board =
    { $board ->
       *[maple] Клён
        [jade] Нефрит
        [lacquer] Лак
        [midnight] Ночь
        [contrast] Контраст
    }
settings-marks = Метки ходов
settings-marks-note = Показывать, куда может пойти выбранная фишка.
settings-star = Вся звезда
settings-star-note = Показывать на телефоне и те лагеря, которые не участвуют в игре.
settings-speed = Анимация
settings-speed-slow = Плавно
settings-speed-normal = Обычно
settings-speed-fast = Быстро
settings-speed-none = Нет
settings-chains = Если можно прыгать дальше
settings-chains-pause = С часами: пауза
settings-chains-wait = Ждать меня
settings-chains-stop = Конец хода
settings-rotation = Поворот доски
settings-offline = Играть без интернета
settings-offline-note = Сохраняет на этом устройстве игру с компьютером, уроки и задачи. Нужно скачать около 2 МБ.
settings-sound = Звук
settings-sound-note = Тихие щелчки при ходах и мелодия при победе.
settings-applause = Аплодисменты
settings-applause-note = Показывать, когда зритель аплодирует.
settings-confirm = Подтверждать каждый ход
settings-confirm-note = Ход делается, только когда вы нажмёте «Готово».
settings-coordinates = Координаты
settings-coordinates-note = Показывать названия лунок, например e7.
settings-notices = Уведомления
settings-notices-note = Когда наступил ваш ход в заочной партии и когда за вашим столом все собрались.
notices-need-https = Уведомления работали бы, если бы сайт открывался по HTTPS.
notices-need-install = Чтобы получать уведомления, нажмите «Поделиться», затем «На экран „Домой“» и откройте сайт оттуда. Если iOS старее 17.2, сначала создайте аккаунт и войдите в него там, иначе ваши партии останутся в Safari.
notices-need-browser = Этот браузер не показывает уведомления. Это умеют Chrome, Firefox и Safari, но не в приватном окне.
notices-need-leave = Уведомления с этого сайта запрещены. Разрешите их в настройках браузера.
notices-failed = Не удалось включить уведомления. Попробуйте позже.

## The home page

home-title = Играть в китайские шашки
home-heading = Китайские шашки
home-lede = Переведите десять фишек через звезду раньше, чем это сделает компьютер.
home-picture = Доска в форме звезды: десять красных фишек внизу и десять синих вверху
home-play = Играть
home-play-animal = Играть { with-animal }
# Under the opponent's face, on the small button that opens the choices.
home-change = Сменить
home-choose = Выберите соперника
home-tag-computers = Несколько компьютеров
home-continue = Продолжить
home-other-games = И ещё { $games ->
        [one] { $games } партия
        [few] { $games } партии
       *[other] { $games } партий
    }
home-options = Ваш цвет и другие настройки
home-stakes = Идёт ли партия в рейтинг
home-casual = Товарищеская: с отменой ходов
home-computers = Сколько компьютеров
home-head-start = Фора
home-head-start-none = Нет
home-head-start-small = Малая
home-head-start-big = Большая
home-head-start-note = Ваши фишки начинают на два или четыре ряда впереди; если цветов у вас несколько, фору получает один. Партия идёт без рейтинга.
ladder-choice =
    { $standing ->
        [beaten] { animal-name }, уровень пройден
        [next] { animal-name }, следующий уровень
       *[open] { animal-name }
    }
ladder-next = Далее
ladder-rating = Рейтинг { $rating }.
ladder-long-rating = Рейтинг с дальними прыжками: { $rating }.
home-first = Кто начинает
me = Я
computer = Компьютер
home-first-either = Жребий
rated = На рейтинг
seen-by = Кто видит партию
seen-by-link = Только те, у кого есть ссылка
seen-by-everyone = Все
seen-by-lobby = Все, и любой может играть
home-friends = Играть с друзьями
people = Ваши знакомые
people-again = Сыграть ещё раз
people-invite = Пригласить
people-play-with = Сыграть: { $names }
# Under the faces of several people who tend to play together. It has to be very short.
people-group = Компания
who = Кто играет?
who-link = На этом устройстве играет кто-то ещё
who-add = Добавить игрока
who-change = Сменить имя или портрет
who-change-face = Сменить портрет
who-face = Портрет
who-face-number = Портрет { $number }
who-forget = Забыть игрока { $who } на этом устройстве
new-name = Новый игрок или новое имя?
new-name-player = Новый игрок
new-name-player-note = { $name } начинает с нуля, а { $who } сохраняет прежние партии.
new-name-game-stays = Новый игрок начинает с нуля, без этой партии.
new-name-switch = Играть как { $name }
new-name-same = Новое имя
new-name-same-note = { $who } теперь будет зваться { $name }.
home-learn = Научиться играть
home-unfinished = Начатые партии
home-more-games = Ещё { $games }
home-pairing = Найти соперника
home-pairing-note = Выберите время и сыграйте с тем, кто выберет такое же.
home-lobby = Открытые столы
lobby-join = Сесть
lobby-join-table = Сесть за стол: { $names }

## Setting a table, and its invitation

table-title = Новый стол
table-seats = Игроки
table-seat = Место { $number }
table-starts = начинает
table-this-screen = За этим экраном
table-invite = Позвать друга
table-computer = Компьютер
table-sixth = У звезды шесть лучей, поэтому при пяти игроках шестой занимает компьютер.
table-clock = Часы
table-no-clock = Без часов
table-rated-note = Кроме партий в командах, за одним экраном и тех, где несколько человек играют с компьютерами.
table-open = Открыть стол
look-title = Имя и цвет
look-change =
    { $who_is ->
        [you] Изменить ваше имя и цвет
       *[other] Изменить имя и цвет: { $who }
    }
look-nickname = Ник
look-optional = по желанию
look-colour = Цвет ваших фишек
look-save = Сохранить
table-shared-note = За одним экраном каждый может нажать в игре на свою карточку и выбрать имя и цвет.
local-address = Ссылки на этот адрес работают только на этом компьютере. Для других устройств вашей сети запустите сервер с <code>--listen&nbsp;0.0.0.0:8080</code>.
invitation-title = { $host } приглашает вас
invitation-heading = <bdi>{ $host }</bdi> приглашает вас
invitation-preview = { $host } приглашает вас сыграть в китайские шашки
invitation-lede = Это партия в китайские шашки. Регистрироваться не нужно.
invitation-seated = За столом: <bdi>{ $names }</bdi>
take-a-seat = Занять место
invitation-watch = Только смотреть
how-to-play = Как играть
again-with-them = Позвать сыграть ещё
again-asks = { $host } хочет сыграть ещё
again-company = Также играют: { $names }
again-not-now = Не сейчас
again-sent = Приглашение отправлено
again-none = В другой раз
again-invited = { $who } увидит его на главной странице.
again-declined = { $who } сейчас не может играть.

## Watching, and the leaderboard

watch-empty = Сейчас нет партий для просмотра
watch-empty-note = Партии скрыты, пока ими не поделятся. Чтобы ваша появилась здесь, при её создании выберите «Все» в поле «Кто видит партию».
watch-heading = Сейчас играют
watch-fill = На весь экран
watch-more = Ещё партии
leaderboard = Лучшие игроки
leaderboard-who = Игроки с <a href="{ $link }">аккаунтом</a>, у которых около дюжины рейтинговых партий, и хотя бы одна из них — за последние 30 дней.
leaderboard-empty = Пока никого. Сыграйте с десяток рейтинговых партий с равными по силе — и вы здесь.
leaderboard-player = Игрок
games = Партии
rating = Рейтинг
leaderboard-relative = Эти рейтинги можно сравнивать с рейтингами компьютерных зверей, а не людей.

## A player's page

history-empty = Партий пока нет
history-empty-note = Здесь появится каждая ваша партия, с рейтингом и повтором. Если вы играли на другом устройстве, войдите, чтобы увидеть те партии.
history-all = Все партии
history-only-starred = Избранные
history-only-imported = Загруженные
history-today = Сегодня
history-yesterday = Вчера
# Someone whom the reader has played. If $who_is is `computer`, $animal says which.
history-rival =
    { $who_is ->
        [computer] { with-animal }
        [pair] с командой { $who }
        [trio] с командой { $who }
       *[other] с игроком { $who }
    }
history-steps = { so-many-steps }
history-duel =
    { $how ->
        [won_by] Вы выиграли партию { history-rival }, опередив на { history-steps }
        [won] Вы выиграли партию { history-rival }
        [lost_by] Вы проиграли партию { history-rival }, отстав на { history-steps }
        [lost] Вы проиграли партию { history-rival }
        [resigned] Вы сдались в партии { history-rival }
        [timeout] У вас вышло время в партии { history-rival }
        [drew] Вы сыграли вничью { history-rival }
        [called_off] Ваша партия { history-rival } отменена
       *[playing] Вы играете { history-rival }
    }
history-placed = У вас { place }. Соперники: { $names }
history-party-called-off = Ваша партия отменена. Соперники: { $names }
history-party-playing = Вы играете. Соперники: { $names }
history-waiting = Вы ждёте игроков
history-closed = Ваш стол закрылся раньше, чем собрались игроки
history-imported = Вы загрузили партию { $versus }
# A game of other people's, such as "Ada vs Frog: Frog wins".
history-told = { $versus }: { $state }
history-accuracy = Точность { percent }
# The label of the button that marks a game with a star.
history-star = В избранное: { $game }
# The games that each has won, such as "You 3, Ada 2".
score =
    { $draws ->
        [0] { $own } { $wins }, { $rival } { $losses }
       *[other] { $own } { $wins }, { $rival } { $losses }, ничьих { $draws }
    }
rating-trend =
    { $games ->
        [one] { SIGNED($change) } за { $games } партию
        [few] { SIGNED($change) } за { $games } партии
       *[other] { SIGNED($change) } за { $games } партий
    }
rating-unsettled = В первых партиях он сильно меняется.
people-remove = Убрать из моего списка
player-guest = гость
player-keep-games = Эти партии привязаны к этому браузеру. <a href="{ $link }">Придумайте имя и пароль</a>, чтобы видеть их на любом устройстве.
player-like = По силе примерно как { animal-name }
player-follow = Следить за партиями
player-measures = Пожаловаться или заблокировать
player-report = Пожаловаться на имя
player-report-note = Если оно оскорбительно или подделано под чужое. Игрок о жалобе не узнает.
player-reported = Спасибо. Ваша жалоба отправлена администрации сайта.
player-block = Заблокировать
player-unblock = Разблокировать
player-block-note = Заблокированный игрок не попадётся вам в соперники, не сядет за ваш открытый стол и не сможет слать вам приглашения, напоминания и фразы.
player-blocked = Заблокированные вами игроки
player-chart = Рейтинг изменился с { $first } до { $last }
player-moves = Ходов до победы
player-moves-note = Ваши последние партии вдвоём, в которых вы заполнили цель. Чем меньше, тем лучше.
player-moves-chart = Число ходов до победы изменилось с { $first } до { $last }
percent = { $number }%
player-accuracy-latest = в последней разобранной партии
player-accuracy-note = Насколько ваши ходы были близки к лучшим в разобранных партиях.
player-accuracy-chart = Точность изменилась с { $first } до { $last }
player-puzzles = после { $puzzles ->
        [one] { $puzzles } задачи
       *[other] { $puzzles } задач
    }
player-bests = Ваши рекорды
player-bests-and-more = Ваши рекорды и другие графики
player-more = Ещё цифры
player-best =
    { $kind ->
        [beaten] Сильнейший из побеждённых
        [moves] Самая быстрая победа
        [hops] Самая длинная цепочка
        [streak] Самая долгая серия
       *[run] Текущая серия
    }
player-best-figure =
    { $kind ->
        [moves]
            { $value ->
                [one] { $value } ход
                [few] { $value } хода
               *[other] { $value } ходов
            }
        [hops]
            { $value ->
                [one] { $value } прыжок
                [few] { $value } прыжка
               *[other] { $value } прыжков
            }
       *[other]
            { $value ->
                [one] { $value } победа
                [few] { $value } победы
               *[other] { $value } побед
            }
    }
player-result = Результат
player-only-won = Победы
player-only-drawn = Ничьи
player-only-lost = Поражения
player-any-opponent = Соперник
player-no-games = Партий пока нет. <a href="{ $link }">Сыграйте первую</a>.
player-no-shared-games = У этого игрока нет партий, видимых всем.
player-no-match = Таких партий нет. <a href="{ $link }">Показать все</a>.
player-newest = Последние партии
player-older = Более ранние

## The account

account-title = Аккаунт
account-heading = Ваш аккаунт
account-why = Играть можно и без него. Но с ним ваши партии и рейтинги доступны на любом устройстве, а вы можете попасть в список лучших игроков.
account-name = Имя
account-password = Пароль
account-password-length = не меньше 8 символов
account-code-shown = Запишите код восстановления. Он показывается только сейчас, действует один раз и поможет войти, если вы забудете пароль.
account-token-shown = Скопируйте токен сейчас: он показывается только один раз.
carry-on = Продолжить
account-devices = Партии и устройства
account-games = Мои партии и рейтинги
account-download = Скачать все мои партии
account-sign-out = Выйти
account-sign-out-everywhere = Выйти везде
account-current-password = Текущий пароль
account-new-password = Новый пароль
account-change-password = Сменить пароль
account-password-changed = Пароль изменён. В других браузерах нужно будет войти заново.
account-guest = Это ваши партии?
account-guest-note = В этом браузере кто-то играл под гостевым именем «{ $guest }». Если это были вы, добавьте эти партии и задачи в свой аккаунт. Если нет, они снова появятся здесь, когда вы выйдете.
account-guest-yes = Да, мои
account-guest-no = Нет, не добавлять
account-guest-add = Добавить партии гостя «{ $guest }» в мой аккаунт
account-new-code = Новый код восстановления
account-new-code-note = Если вы потеряли код, создайте другой. Старый перестанет действовать.
account-tokens = Токены API
account-tokens-note = С токеном ваша программа может играть от вашего имени.
account-revoke = Отозвать
account-revoke-token = Отозвать токен «{ $label }»
account-token-revoked = Этот токен больше не действует.
account-token-label = Для чего он нужен
account-add-token = Создать токен
account-leave = Уйти насовсем
account-leave-note = Ваши имя, рейтинги и партии с компьютером удалятся. Неоконченные партии будут сданы, а у людей, с которыми вы играли, партии сохранятся, но без вашего имени.
account-your-password = Ваш пароль
account-delete = Удалить мой аккаунт
account-deleted = Ваш аккаунт удалён.
guest-data = Скачать или удалить мои партии
guest-delete-sure = Я — { $guest } и хочу всё это удалить
guest-delete = Удалить навсегда
guest-deleted = Ваши имя и партии удалены.
account-sign-up = Я здесь впервые
account-create = Создать аккаунт
account-same-guest = Партии гостя «{ $guest }» — ваши?
account-create-note = Электронная почта не нужна.
account-forgot = Забыли пароль?
account-code = Код восстановления
account-recover = Задать новый пароль
account-recover-note = Если кода нет, попросите администрацию сайта сбросить ваш пароль.

## What the site stores

privacy = Что хранит этот сайт
privacy-lede = Ни электронной почты, ни рекламы, ни слежки. На этих страницах ничего не загружается с других сайтов.
privacy-play = <b>Когда вы играете:</b> ваши имя, ник и цвет, ваши партии с ходами, временем и фразами, рейтинги, разборы, привычки и задачи, загруженные вами партии и сохранённые конспекты, а также приглашения, жалобы и блокировки. Ваш сетевой адрес хранится только в оперативной памяти, для защиты от злоупотреблений.
privacy-account = <b>Если есть аккаунт:</b> ещё пароль, код восстановления и токены API, в таком виде, что прочитать их нельзя.
privacy-club = <b>В клубе:</b> имя, которое вы указали, и ваши результаты. Их видят участники клуба и все, кому дали ссылку на его табло или на одну из ваших партий в нём.
privacy-browser = <b>В вашем браузере:</b> файлы cookie, в которых указано, какой вы игрок и кто ещё здесь играл или входил в аккаунт, а также ваш язык, часовой пояс и параметры последней партии. Настройки остаются на вашем устройстве, как и ваши последние ходы на доске анализа, копия ваших незаконченных партий с компьютером и всё, что вы сыграли без интернета.
privacy-notices = <b>Если вы включите уведомления:</b> адрес и ключи, с помощью которых их принимает ваш браузер. Они идут через push-службу браузера в зашифрованном виде. Служба видит, когда и с какого сайта отправлено уведомление, но не видит, что в нём и о какой оно партии.
privacy-seen = <b>Кто это видит:</b> партию видят только те, у кого есть ссылка, кроме случаев, когда хозяин стола выбрал «Все» или соперника подобрал сайт. Такие партии видны всем, как и ваши текущие рейтинги и имя аккаунта или гостевое имя, которое дал вам сайт. Ник виден в партиях, сыгранных под ним, и тем, с кем вы играли. Администрация сайта видит всё.
privacy-by-invitation = На этот сайт попадают по приглашению, поэтому списки партий и игроков видят только его участники.
privacy-unlisted = <b>Кто это видит:</b> на этом сайте нет списков партий и игроков. Партию видят только те, у кого есть ссылка. Администрация сайта видит всё.
privacy-leaving = <b>Если вы уходите:</b> с аккаунтом или без него вы можете <a href="{ $link }">всё это удалить</a>. У людей, с которыми вы играли, партии сохранятся, но без вашего имени. Загруженные вами партии тоже удаляются, а та, что никому не принадлежит, исчезает, если её не открывали 400 дней. Гостя, который ничего здесь не делает, сайт забывает через неделю. Администрация сайта может хранить резервные копии.
privacy-backups = <b>Резервные копии:</b> пока сайт работает, он делает по одной копии в день и хранит семь последних. Удалённое вами остаётся в них, пока не появятся семь новых, — обычно семь дней.

## How to play

rules-lede = Это гонка. Переведите все десять своих фишек через звезду раньше других.
rules-camps = Шесть лучей звезды — это <b>лагеря</b>. Ваши фишки начинают в нижнем лагере, это ваш <b>дом</b>. Ваша <b>цель</b> — лагерь напротив, обведённый точками. Играют вдвоём, втроём, вчетвером или вшестером и по очереди ходят одной фишкой. Бить фишки в этой игре нельзя.
rules-moves = Ходы
rules-step = <b>Шагните</b> в соседнюю пустую лунку, в любую сторону.
rules-jump = Или <b>прыгните</b> через одну соседнюю фишку, свою или чужую, в пустую лунку сразу за ней.
rules-chain = Прыгайте дальше — получится <b>цепочка</b>. Поворачивайте куда угодно и останавливайтесь когда угодно.
rules-one-way = Ход — это либо шаг, либо прыжки, но не то и другое сразу. Можно ходить назад и даже выходить из цели. Если ходить нечем, вы пропускаете ход.
rules-sets = По <b>классическим</b> правилам фишка может остановиться только в центре, дома или в своей цели. Цепочка может пройти через боковой лагерь, как здесь, но не закончиться в нём. По <b>открытым</b> правилам останавливаться можно где угодно.
rules-endings = Как заканчивается партия
rules-fill = <b>Заполните цель.</b> Обычно для этого нужно завести в неё все десять фишек. Если там остались фишки соперника, их лунки считаются заполненными, а вашим фишкам, которым не хватило места, достаточно дойти до пяти лунок перед целью. Так что отсиживаться дома бесполезно: чужой победе это не помешает.
rules-stall = <b>Или кто-то топчется на месте.</b> Ваше <b>расстояние</b> — это сколько шагов осталось пройти вашим фишкам: в начале их 120. Если { so-many-turns } подряд оно не опускается ниже своего прежнего минимума, игра для вас заканчивается, и впереди оказывается тот, кому осталось меньше. Поэтому блокада ведёт к поражению. Доска предупредит вас заранее.
rules-other-endings = Если игроков трое или больше, фишки финишировавшего снимают с доски, а остальные продолжают борьбу за места. Ещё можно сдаться или проиграть по времени, а два человека, у которых по одному цвету, могут согласиться на ничью. В игре без часов человек ждёт вашего хода семь дней, а компьютер — тридцать. Затем засчитывается поражение, но компьютер просто отменит партию, если вы ушли в первые десять своих ходов.
rules-tips = Четыре совета
rules-tip-ladders = <b>Стройте лесенки.</b> Если фишки стоят через одну лунку, по ним можно ускакать далеко. Но лесенкой может воспользоваться и соперник.
rules-tip-centre = <b>Держитесь середины.</b> Именно там есть через кого прыгать.
rules-tip-stragglers = <b>Не бросайте отстающих.</b> Забытой фишке придётся всю дорогу идти пешком.
rules-tip-last-holes = <b>Продумайте последние лунки.</b> Заполняйте цель с дальнего конца, чтобы опоздавшие могли в неё запрыгнуть.
rules-house = Особые правила
rules-house-lede = Во многих семьях играют по-своему. Начиная партию, выберите любой из этих вариантов в разделе «Особые правила». Их можно сочетать.
rules-long-jumps = В игре с <b>дальними прыжками</b> фишка, через которую вы прыгаете, может стоять на любом расстоянии по прямой, а вы встаёте на таком же расстоянии за ней. Все остальные лунки на пути должны быть пусты. В цепочке можно сочетать дальние и короткие прыжки. У этой игры свои рейтинги.
rules-fifteen = В игре с <b>15 фишками</b> к дому и к цели добавляется ряд перед ними. Так играют вдвоём или втроём.
rules-locked = Когда <b>цель на замке</b>, попавшая в неё фишка может двигаться только внутри неё, даже посреди цепочки.
rules-teams = В игре <b>командами</b> четверо или шестеро игроков по очереди распределяются на две или три команды. Побеждает та, что первой заполнит все свои цели. Если один игрок сдаётся или топчется на месте, игра заканчивается для всей его команды.
rules-colours-each = Когда у каждого <b>по два или три цвета</b>, один игрок — это целая команда. Цвета ходят по очереди, и каждый, дойдя до цели, снимается с доски.
rules-levels = Компьютерные соперники
rules-level-style = Как играет
rules-ratings = Эти рейтинги получены в партиях зверей между собой. Рейтинг, который вы набираете в игре с ними, можно сравнивать с их рейтингами, а не с рейтингами людей. В первых партиях он сильно меняется.
rules-origin = Не китайские и не шашки
rules-origin-story = Игра происходит от халмы, которую в 1883–1884 годах придумал в США Джордж Говард Монкс. В халму играют на квадратной доске. В 1892 году немецкое издательство Ravensburger выпустило её на доске-звезде под названием <span lang="de">Sternhalma</span>. «Китайские шашки» — рекламное название 1930-х годов, когда игрой увлеклась вся Америка; в 1941 году патент получила компания Milton Bradley.
rules-long-jumps-lesson = Урок дальних прыжков
rules-lessons = Перейти к урокам
rules-picture-start = Начало: красные фишки занимают нижний лагерь, а их цель — верхний
rules-picture-step = Фишка шагает в соседнюю лунку
rules-picture-jump = Фишка прыгает через синюю фишку в лунку за ней
rules-picture-chain = Одна фишка делает несколько прыжков подряд
rules-picture-side-camp = Цепочка проходит через боковой лагерь
rules-picture-filled = Девять красных фишек и одна синяя заполняют верхний лагерь
rules-picture-ladder = Фишка поднимается по лесенке из трёх фишек своего цвета
rules-picture-long-jumps = Фишка прыгает через фишку в двух лунках от себя, а затем через соседнюю

## The board

board = Доска
colour =
    { $camp ->
        [0] Красный
        [1] Жёлтый
        [2] Зелёный
        [3] Синий
        [4] Фиолетовый
       *[5] Белый
    }
colour-feminine =
    { $camp ->
        [0] Красная
        [1] Жёлтая
        [2] Зелёная
        [3] Синяя
        [4] Фиолетовая
       *[other] Белая
    }
hole-empty = пусто
hole-in-target = в вашей цели
hole-ringed = отмечена кольцом
hole-step = сюда можно шагнуть
hole-jump = сюда можно прыгнуть
hole-through = здесь можно пройти прыжком
hole-chosen = выбрана
tap-hemmed-in = Эта фишка зажата. Попробуйте другую.
tap-no-peg = Сначала выберите свою фишку.
tap-not-yours = Это не ваша фишка.
tap-occupied = На { $hole } уже стоит фишка.
tap-step-and-jump = Ход — это либо один шаг, либо прыжки.
tap-side-camp = В боковом лагере останавливаться нельзя.
tap-too-far = Далеко: шагните в соседнюю лунку или прыгните через соседнюю фишку.
tap-no-long-jump = Прыгают через одну фишку и встают на таком же расстоянии за ней.
tap-locked = Цель на замке: фишка не может из неё выйти.
chain-go-on = Прыгайте дальше или нажмите «Готово».
chain-confirm = Сделать этот ход?
chain-must-go-on = В боковом лагере стоять нельзя. Прыгайте дальше.
chain-spoken = { $path }. Прыгайте дальше или нажмите Enter, чтобы остановиться.
chain-back = Назад
done = Готово
peg-steps = { $hole } может шагнуть на { $steps }.
peg-jumps = { $hole } может прыгнуть на { $jumps }.
peg-steps-and-jumps = { $hole } может шагнуть на { $steps } или прыгнуть на { $jumps }.
peg-stuck = С { $hole } у вас сейчас нет хода.
hole-peg =
    { $camp ->
        [0] красная фишка
        [1] жёлтая фишка
        [2] зелёная фишка
        [3] синяя фишка
        [4] фиолетовая фишка
       *[5] белая фишка
    }
hole-own-peg =
    { $camp ->
        [0] ваша красная фишка
        [1] ваша жёлтая фишка
        [2] ваша зелёная фишка
        [3] ваша синяя фишка
        [4] ваша фиолетовая фишка
       *[5] ваша белая фишка
    }

## Names
##
## Where an argument such as $winner names a seat, $winner_is is `you` if that seat is the reader's.

label-open = Свободно
label-you = Вы
label-named = { $name }
label-namesake = { $name } (гость)
label-guest = { guest-adjective } { guest-animal }
label-deleted = Бывший игрок
label-colour = { colour }
label-computer = { animal-name }
label-coloured_computer =
    { $animal ->
        [snail] { colour-feminine } { animal-name }
        [frog] { colour-feminine } { animal-name }
        [fox] { colour-feminine } { animal-name }
        [gazelle] { colour-feminine } { animal-name }
       *[other] { colour } { animal-name }
    }
label-pair = { $first } и { $second }
label-trio = { $first }, { $second } и { $third }
computer-in-full = Компьютер, уровень { $level }
computer-by-rating = Компьютер, рейтинг { $rating }
versus = { $first } — { $second }
# At most seven letters each, so that a name is not broken on a narrow card.
guest-adjective =
    { $adjective ->
        [amber] Рыжий
        [bold] Смелый
        [brave] Храбрый
        [bright] Яркий
        [brisk] Бодрый
        [calm] Мирный
        [cheery] Игривый
        [clever] Умный
        [cosy] Уютный
        [curious] Учёный
        [daring] Удалой
        [eager] Прыткий
        [gentle] Милый
        [golden] Золотой
        [happy] Славный
        [jolly] Озорной
        [keen] Зоркий
        [kind] Добрый
        [lively] Резвый
        [lucky] Везучий
        [merry] Весёлый
        [mighty] Могучий
        [nimble] Ловкий
        [patient] Стойкий
        [plucky] Бойкий
        [quick] Быстрый
        [quiet] Тихий
        [silver] Снежный
        [steady] Верный
        [sunny] Ясный
        [swift] Шустрый
       *[witty] Мудрый
    }
# Every animal here is masculine, so that the adjectives agree.
guest-animal =
    { $animal ->
        [badger] Барсук
        [beaver] Бобр
        [bison] Бизон
        [crane] Журавль
        [cricket] Сверчок
        [dolphin] Дельфин
        [falcon] Сокол
        [finch] Зяблик
        [gecko] Геккон
        [hedgehog] Ёжик
        [heron] Аист
        [ibex] Як
        [koala] Хомяк
        [lark] Соловей
        [lemur] Лемур
        [llama] Жираф
        [lynx] Барс
        [marten] Соболь
        [meerkat] Сурикат
        [moose] Лось
        [newt] Тритон
        [otter] Енот
        [owl] Филин
        [panda] Медведь
        [penguin] Пингвин
        [puffin] Пеликан
        [robin] Снегирь
        [seal] Котик
        [squirrel] Бурундук
        [tiger] Тигр
        [walrus] Морж
       *[wombat] Вомбат
    }

## A game in a list

rule-set-in-full =
    { $rules ->
        [open] Открытые правила
       *[classic] Классические правила
    }
terms-casual = Товарищеская
terms-listed = Смотреть могут все
terms-head-start = Фора
terms-forfeited = Поражение в рейтинге за позднюю помощь
terms-unrated = Без рейтинга
terms-open-rules = открытые правила
terms-seats = { so-many-seats }
clock-minutes =
    { $increment ->
        [0] по { $minutes } мин
       *[other] { $minutes } мин + { $increment } с за ход
    }
clock-seconds =
    { $increment ->
        [0] по { $seconds } с
       *[other] { $seconds } с + { $increment } с за ход
    }
clock-days = { so-many-days } на ход
listing-one-screen = За одним экраном
listing-new-table = Ваше приглашение
listing-invitation-to = Приглашение: { $names }
listing-invitation-number = Приглашение { $number }
listing-made = Создано: <time data-at="{ $at }">{ $date }</time>
listing-game-with = Ваша партия: { $names }
listing-party = Ваша партия на { $seats ->
        [one] { $seats } игрока
       *[other] { $seats } игроков
    }
listing-waits = Срок хода: <time data-at="{ $at }">{ $date }</time>
listing-asked = Ваш ответ
listing-free = Свободно { so-many-seats }
move-number = Ход { $number }
rating-change = { SIGNED($change) }
pool-computer = С компьютером
pool-people = Вдвоём
pool-party = Втроём и больше
pool-long_computer = Дальние прыжки, с компьютером
pool-long_people = Дальние прыжки, вдвоём
pool-long_party = Дальние прыжки, втроём и больше
pool-puzzles = Задачи

## A game's result

place =
    { $place ->
        [1] 1-е место
        [2] 2-е место
        [3] 3-е место
        [4] 4-е место
        [5] 5-е место
       *[6] 6-е место
    }
headline-unfinished = Не доиграна
headline-called_off = Партия отменена
headline-draw = Ничья
headline-you_win = Победа!
headline-your_team_wins = Победа команды!
headline-you_came = У вас { place }
headline-won = Победа: { $winner }
ending-record_stops = Ходы обрываются раньше, чем закончилась партия.
ending-table_closed = Стол закрылся раньше, чем собрались игроки.
ending-not_all_moved = Партия закончилась раньше, чем все сделали ход.
ending-left_early = Партию покинули в первые десять ходов.
ending-not_together = Игроки ни разу не были за столом одновременно.
ending-filled =
    { $winner_is ->
        [you] Вы заполнили цель за { so-many-moves }.
       *[other] { $winner } заполняет цель за { so-many-moves }.
    }
ending-team_filled =
    { $winner_is ->
        [you] Вы заполнили все цели команды
       *[other] { $winner }: все цели команды заполнены
    } за { $moves ->
        [one] { $moves } круг
        [few] { $moves } круга
       *[other] { $moves } кругов
    }.
ending-filled_ahead =
    { ending-filled } { $loser_is ->
        [you] Вам оставалось пройти { so-many-steps }.
       *[other] { $loser }: до цели ещё { so-many-steps }.
    }
# The first sentence of both endings by a stall.
no-nearer =
    { $staller_is ->
        [you] Вы не приближались к цели { so-many-turns } подряд.
       *[other] { $staller }: { so-many-turns } подряд без продвижения к цели.
    }
ending-stalled =
    { $winner_is ->
        [you] { no-nearer } Вам оставалось пройти меньше.
       *[other] { no-nearer } Ближе к цели — { $winner }.
    }
ending-stalled_level = { no-nearer } Обеим сторонам оставалось пройти поровну.
ending-resigned =
    { $loser_is ->
        [you] Вы сдались.
        [pair] { $loser }: партия сдана.
        [trio] { $loser }: партия сдана.
       *[other] { $loser } сдаётся.
    }
ending-timeout =
    { $loser_is ->
        [you] У вас вышло время.
       *[other] { $loser }: время вышло.
    }
ending-abandoned =
    { $loser_is ->
        [you] Вы покинули партию.
        [pair] { $loser }: выход из партии.
        [trio] { $loser }: выход из партии.
       *[other] { $loser } покидает партию.
    }
ending-agreed = По согласию обоих игроков.
ending-decided = Результат определён организатором.
ending-no_points = Никто не получает очка.
rating_news-rated =
    { $provisional ->
        [true] Ваш рейтинг после этой партии — { $rating } ({ SIGNED($change) }). В первых партиях он сильно меняется.
       *[false] Ваш рейтинг после этой партии — { $rating } ({ SIGNED($change) }).
    }
rating_news-placing = Ваш рейтинг после этой партии — { $rating } ({ SIGNED($change) }). В первых партиях он сильно меняется.
rating_news-forfeited =
    { $provisional ->
        [true] Отмена хода или подсказка после вашего десятого хода засчитана в рейтинге как поражение. Теперь вы по силе примерно как { animal-name }.
       *[false] Отмена хода или подсказка после вашего десятого хода засчитана в рейтинге как поражение: { $rating } ({ SIGNED($change) }).
    }
figures-rated =
    { $provisional ->
        [true] Ваш рейтинг после этой партии — { $rating } ({ SIGNED($change) }, предварительно).
       *[false] Ваш рейтинг после этой партии — { $rating } ({ SIGNED($change) }).
    }
figures-forfeited =
    { $provisional ->
        [true] Отмена хода или подсказка после вашего десятого хода засчитана в рейтинге как поражение: { $rating } ({ SIGNED($change) }, предварительно).
       *[false] Отмена хода или подсказка после вашего десятого хода засчитана в рейтинге как поражение: { $rating } ({ SIGNED($change) }).
    }
unrated-imported = Без рейтинга: это загруженная партия.
unrated-offline = Без рейтинга: партия началась без интернета.
unrated-branch = Без рейтинга: партия уже продолжилась или закончилась в другом месте, поэтому сыгранное без интернета сохранено здесь.
unrated-unconfirmed = Без рейтинга: компьютер на сервере пошёл бы иначе, чем на вашем устройстве. Так бывает после обновления.
unrated-position = Без рейтинга: партия началась с заданной позиции.
unrated-head_start = Без рейтинга: партия началась с форой.
unrated-teams = Без рейтинга: командные партии в него не идут.
unrated-shared_screen = Без рейтинга: играли за одним экраном.
unrated-mixed = Без рейтинга: за столом несколько людей вместе с компьютерами.
unrated-casual = Без рейтинга: это товарищеская партия.
unrated-helped = Без рейтинга: из-за отмены хода или подсказки партия стала товарищеской.
unrated-forfeited = Отмена хода или подсказка после десятого хода засчитана в рейтинге как поражение. Дальше партия товарищеская.
unrated-aborted = Без рейтинга: партия закончилась раньше, чем все сделали ход.
unrated-left_early = Без рейтинга: партия отменена.
unrated-repeated = Без рейтинга: повторные быстрые победы над одним и тем же соперником не учитываются.
unrated-unplayed = Без рейтинга: партия не доиграна.

## A game's page

game-preview-live = Китайские шашки. Смотрите партию в прямом эфире.
game-preview-over = Китайские шашки. { $headline }. { $detail }
game-waiting = Ждём игроков
to-move =
    { $who_is ->
        [you] Ваш ход
       *[other] Ходит { $who }
    }
seat-distance =
    { $distance ->
        [one] ещё { $distance } шаг
        [few] ещё { $distance } шага
       *[other] ещё { $distance } шагов
    }
seat-steps = ещё { $distance }
pass = пас
game-players = Игроки
play-again = Ещё раз
tool-review = Разбор
tool-undo = Вернуть
tool-hint = Совет
tool-draw = Ничья
tool-say = Фраза
tool-applaud = Браво
applause = Аплодисменты!
tool-share = Ссылка
tool-resign = Сдаться
replay = Повтор
replay-first = Начало
replay-previous = Предыдущий ход
replay-next = Следующий ход
replay-last = Последний ход
replay-play = Воспроизвести партию
replay-speed = Скорость
game-moves = Ходы
game-no-moves = Здесь появятся ходы.
game-turning-points = Ключевые ходы
game-type = Введите ход
game-type-example = Ход, например c1-e7
keys = Клавиши
game-download = Скачать партию
game-analyse = Анализ
game-needs-script = Чтобы играть и смотреть в прямом эфире, нужен JavaScript. Обновите страницу, чтобы увидеть новые ходы.
follow = Следить: { $who }
follow-stop = Больше не следить
follow-note = Вы следите за игроком: { $who }. Следующая партия откроется здесь.
announcements = Объявления
result-close = Закрыть результат
result-heading = Партия окончена
rematch = Реванш
result-review = Разбор партии
waiting-public = Ищем игроков
waiting-private = Пригласите друзей
waiting-qr = Приглашение в виде QR-кода
waiting-link = Ссылка-приглашение
waiting-message = Сыграем в китайские шашки?
waiting-invite = Позвать
waiting-fill-public = Пока больше никого. Подождите или сыграйте с компьютером:
waiting-fill-private = Или посадите за стол компьютер:
waiting-fill = Добавить
waiting-sit = Добавить игрока за этим экраном
waiting-vacate = Убрать из-за стола: { $who }
waiting-not-full = За столом собрались ещё не все
waiting-not-invited = Когда партия начнётся, вы увидите её здесь. Чтобы играть, попросите приглашение у хозяина стола.
play-on = Играть отсюда
question-no = Играть дальше
share-invitation = Ссылка на место
share-invitation-note = Занять место сможет любой, кто откроет эту ссылку.
share-game = Поделиться партией
share-game-note = По ссылке любой сможет следить за партией, а потом пересмотреть её.
share-from =
    { $number ->
        [0] С начала
       *[other] С хода { $number }
    }
# These five stand side by side on a phone, with "Moves", so they have to be short.
share-way-link = Ссылка
share-way-picture = Фото
share-way-gif = GIF
share-way-frame = В блог
share-download = Скачать
share-frame-note = Вставьте это в блог или на форум. Читатели смогут следить за партией и пересматривать её.
share-qr = Ссылка в виде QR-кода
share-game-link = Ссылка для зрителей
share-game-message = Посмотрите эту партию в китайские шашки
share-copy = Копировать
share-copy-text = Копировать
share-copied = Скопировано
share-copied-spoken = Ссылка скопирована.
share-selected = Выделено
share-selected-spoken = Ссылка выделена. Скопируйте её с клавиатуры.
keys-note = Буквы (в английской раскладке) работают, пока фокус на доске. В поле для хода введите букву и нажмите Enter.
key-arrows = Стрелки
key-enter = Enter
key-escape = Escape
keys-arrows = На доске — от лунки к лунке. Вне доски и после партии — листать ходы
keys-enter = Взять или поставить фишку. То же делает пробел
keys-next = К следующей фишке, у которой есть ход, или к следующей доступной ей лунке. С Shift — к предыдущей
keys-escape = Вернуть фишку на место
keys-type = Ввести ход, например c1-e7, или лунку, чтобы услышать ходы из неё
keys-own = Мои фишки
keys-others = Остальные фишки
keys-moves = Ходы этой фишки
keys-last = Последний ход
keys-clocks = Часы и расстояния
keys-list = Этот список
phrase-hello = Привет!
phrase-good_luck = Удачи
phrase-nice_move = Отличный ход!
phrase-oops = Ой
phrase-good_game = Хорошая партия
phrase-thanks = Спасибо
said = { $who }: «{ $phrase }»

## Refusals of an action

refusal-not_seated = Вы смотрите эту партию. Действовать могут только её игроки.
refusal-seat_needed = У вас несколько мест: укажите, за какое из них вы сдаётесь.
refusal-game_over = Партия окончена.
refusal-stale = Позиция уже изменилась. Посмотрите на доску ещё раз.
refusal-price_changed = Позиция изменилась, и последствия теперь другие. Проверьте их ещё раз.
refusal-not_your_turn = Сейчас не ваш ход.
refusal-unavailable = Сервер сейчас не может сохранять данные, поэтому ничего не изменилось. Попробуйте чуть позже.
refusal-no_hole_id = Так ходить нельзя: лунки { $id } не существует.
refusal-move_too_short = Так ходить нельзя: у хода должны быть начальная и конечная лунки.
refusal-no_peg = Так ходить нельзя: на { $hole } нет фишки того, чей сейчас ход.
refusal-hole_revisited = Так ходить нельзя: за один ход на { $hole } можно побывать только раз.
refusal-hole_occupied = Так ходить нельзя: на { $hole } уже стоит фишка.
refusal-unreachable = Так ходить нельзя: с { $from } на { $to } не попасть ни шагом, ни прыжками.
refusal-no_jump = Так ходить нельзя: прыжок { $from }-{ $to } этими правилами не разрешён.
refusal-stop_in_side_camp = Так ходить нельзя: фишка не может остановиться на { $hole }, в боковом лагере.
refusal-leaves_target = Так ходить нельзя: цель на замке, и фишка с { $hole } не может из неё выйти.
refusal-move_after_end = Так ходить нельзя: к этому моменту партия уже окончена.
refusal-wrong_invitation = Это приглашение не подходит к этому столу. Попросите ссылку у хозяина стола.
refusal-table_full = Все места за этим столом заняты. Но можно посмотреть партию.
refusal-seat_not_open = Это место занято.
refusal-no_computer_to_remove = Убрать компьютер можно только с его места и только до начала партии.
refusal-host_away = Хозяин этого стола только что ушёл. Выберите другой стол или откройте свой.
refusal-player_suspended = Одного из игроков за этим столом отстранили, поэтому партию не начать. Откройте свой стол.
refusal-blocked = Кто-то из вас двоих заблокировал другого.
refusal-colour_taken = Этот цвет за столом уже занят. Выберите другой.
refusal-not_host = Это может сделать только хозяин стола.
refusal-not_started = Партия ещё не началась.
refusal-already_placed = Ваше итоговое место уже определено.
refusal-hint_between_people = Подсказки доступны только в игре с компьютером или за одним экраном.
refusal-position_in_play = Это позиция из рейтинговой партии, которая ещё идёт. Компьютер посмотрит её, когда партия закончится.
refusal-claim_needs_clock = Потребовать победу можно только в партии, где идут часы.
refusal-nobody_gone = Нет игрока, который уже минуту не в сети.
refusal-nobody_to_nudge = Напомнить можно только другому человеку в его ход и только в заочной партии или в партии без часов.
refusal-stand_in_needs_casual = Компьютер может заменить игрока только в партии без рейтинга, где игроков трое или больше.
refusal-nobody_absent = Игрок, чей сейчас ход, отсутствует не так давно: должна пройти минута или половина отведённых на ход дней.
refusal-no_stand_in = Компьютер не играет за вас.
refusal-nothing_to_undo = У вас нет хода, который можно вернуть.
refusal-game_too_long = В этой партии было слишком много отмен и предложений, больше нельзя. Начните новую.
refusal-move_stands = После этого хода кто-то уже занял итоговое место, поэтому вернуть его нельзя.
refusal-rated_takeback = В рейтинговой партии между людьми возвращать ходы нельзя.
refusal-draw_needs_two = Согласиться на ничью могут только два человека, у которых по одному цвету.
refusal-draw_too_early = Предложить ничью можно, когда оба сделают ход.
refusal-no_rematch = Для реванша нужны оконченная партия и все её игроки.
refusal-offer_pending = Одно предложение уже ждёт ответа.
refusal-no_offer = Такого предложения вам не поступало.
refusal-rematch_asked = Вы уже предложили реванш.
refusal-offer_too_soon = Вы только что предлагали. Снова можно будет через пять ходов.
refusal-phrase_too_soon = Подождите немного перед следующей фразой.
refusal-nudge_too_soon = Напоминать можно раз в шесть часов.

## Refusals of a table or a position

refusal-seat_count = За столом может быть 2, 3, 4 или 6 мест, а не { $text }.
refusal-unknown_seat = Место задаётся как me, open, от level:1 до level:8 или rating:N, а не «{ $text }».
refusal-no_own_seat = Хотя бы одно место должно быть вашим.
refusal-unknown_level = Уровень — это число от 1 до 8, а не «{ $text }».
refusal-unknown_rating = Рейтинг компьютера — целое число от { $lowest } до { $highest }, а не «{ $text }».
refusal-unknown_opponent = Компьютера с именем «{ $text }» нет.
refusal-unknown_rules = Правила задаются как classic или open, а не «{ $text }».
refusal-unknown_house_rule =
    { $rule ->
        [jumps] Прыжки задаются как short или long, а не «{ $text }».
        [pegs] У каждого может быть 10 или 15 фишек, а не «{ $text }».
        [locked] Значение locked — true или false, а не «{ $text }».
       *[teams] Команд может быть 2 или 3, а не «{ $text }».
    }
refusal-no_room_for_pegs = По 15 фишек помещается, только если цветов на доске два или три, а не { $seats }.
refusal-uneven_teams = Нельзя разделить { so-many-seats } на { $teams ->
        [one] { $teams } команду
        [few] { $teams } команды
       *[other] { $teams } команд
    }. Для двух команд нужно четыре или шесть мест, для трёх — шесть.
refusal-bad_clock = На часах может быть от 15 до 10800 секунд с добавлением от 0 до 180 либо от 1 до 14 дней.
refusal-cell_count = В позиции должна быть 121 ячейка, а не { $cells }.
refusal-unknown_turn = За этим столом нет места { $text }, которому можно передать ход.
refusal-bad_cell = В { $hole } стоит «{ $cell }», а это не «.» и не место за этим столом.
refusal-peg_in_side_camp = { colour }: фишка стоит на { $hole }, в боковом лагере, а по классическим правилам там останавливаться нельзя.
refusal-peg_count = { colour }: { $pegs ->
        [one] { $pegs } фишка
        [few] { $pegs } фишки
       *[other] { $pegs } фишек
    }, а нужно { $wanted }.
refusal-already_won = { colour } уже победил: его цель заполнена.

## Refusals of a record

refusal-record_without_moves = Не удаётся загрузить партию: в ней нет ходов. Они выглядят так: 1. c1-e7 o2-m8.
refusal-record_is_json = Это JSON из какой-то программы, а не партия. Вставьте ходы, например: 1. c1-e7 o2-m8.
refusal-link_to_no_game = Это ссылка на партию, которой нет на этом сайте. Откройте её, скачайте партию и загрузите её сюда.
refusal-several_games = Не удаётся загрузить: здесь несколько партий. Загружайте их по одной.
refusal-bad_left_tag = Не удаётся загрузить партию: тег Left должен выглядеть как «seat 0 resigned after 4».
refusal-left_too_late = Не удаётся загрузить партию: в теге Left указан ход { $after }, а ходов всего { $moves }.
refusal-result_not_reached = Не удаётся загрузить партию: её ходы не приводят к результату «{ $result }». Может быть, каких-то не хватает?
refusal-bad_record_tag = Не удаётся загрузить партию. { $why }
refusal-bad_record_move = Не удаётся загрузить партию: ошибка на ходу { $number } (круг { $round }), «{ $text }». { $why }
refusal-bad_variation_move = В варианте, который начинается с { $first }, недопустимый ход (круг { $round }), «{ $text }». { $why }
refusal-unclosed_comment = Комментарий не закрыт. Каждой открывающей фигурной скобке нужна закрывающая.
refusal-unclosed_variation = Вариант не закрыт. Каждой ( нужна ).
refusal-study_needs_two = Конспект можно сделать только для партии двух игроков.
refusal-study_too_long = В конспекте может быть не больше { $moves ->
        [one] { $moves } хода
       *[other] { $moves } ходов
    }.
refusal-study_too_deep = У вложенных друг в друга вариантов может быть не больше { $depth ->
        [one] { $depth } уровня
       *[other] { $depth } уровней
    }.
refusal-comment_too_long = В комментарии может быть не больше { $characters ->
        [one] { $characters } символа
       *[other] { $characters } символов
    }.
refusal-tag_too_long = В конспекте в теге { $tag } может быть не больше { $characters ->
        [one] { $characters } символа
       *[other] { $characters } символов
    }.
refusal-not_a_move = Это не ход. Ход выглядит так: c1-e7.
refusal-no_hole_name = Лунки «{ $text }» не существует: названия идут от a1 до q1, а номера — от 0 до 120.
refusal-one_hole_only = Ход неоднозначен: укажите, откуда и куда идёт фишка, а не только { $hole }.
refusal-needless_pass = Пропустить ход можно, только если ходить нечем.
refusal-record_goes_on = К этому моменту партия уже окончена. Если дальше идёт другая, загрузите её отдельно.

## Refusals about an account or a review

refusal-no_account = Аккаунта с таким именем нет. Проверьте написание.
refusal-has_account = У вас уже есть аккаунт.
refusal-name_taken = Это имя занято. Выберите другое.
refusal-name_length = В имени должно быть от 1 до 24 символов, и среди них хотя бы одна буква или цифра.
refusal-name_characters = В имени могут быть буквы и цифры любой письменности, а между ними — пробелы и знаки - _ . '
refusal-name_reserved = Это имя можно спутать с компьютером или с надписью на сайте. Выберите другое.
refusal-name_abusive = Это имя может кого-то задеть, а здесь играют дети. Выберите другое.
refusal-name_lookalike = Это имя слишком похоже на имя другого игрока. Выберите другое.
refusal-password_length = В пароле должно быть от 8 до 200 символов.
refusal-suspended = Администрация сайта отстранила вас. Вы по-прежнему можете смотреть партии, а свои — скачать или удалить.
site-renamed = Администрация сайта изменила ваше имя на «{ $who }».
refusal-not_adoptable = Партии этого гостя сейчас нельзя добавить в аккаунт.
refusal-name_fixed = Ваше имя задала администрация сайта, поэтому изменить его нельзя.
refusal-wrong_password = Неверный пароль.
refusal-wrong_recovery_code = Этот код восстановления не подходит к этому аккаунту.
refusal-token_label_length = Укажите, для чего нужен токен: от 1 до 40 символов.
refusal-too_many_tokens = У вас уже 20 токенов. Сначала отзовите один.
refusal-nobody_to_invite = Из этой партии вам некого пригласить.
refusal-not_in_history = Этой партии нет среди ваших.
refusal-own_applause = Аплодировать могут только зрители.
refusal-kept_apart = Вы не можете сесть за этот стол. Выберите другой или откройте свой.
refusal-too_many_blocks = Вы заблокировали уже { $players ->
        [one] { $players } игрока
       *[other] { $players } игроков
    }. Сначала разблокируйте кого-нибудь.
refusal-review_too_early = Разобрать партию можно, когда она закончится.
refusal-review_too_long = Разобрать можно только партию не длиннее { $moves ->
        [one] { $moves } хода
       *[other] { $moves } ходов
    }.
refusal-review_needs_two = Разобрать можно только партию двух игроков.
refusal-no_such_mistake = Этой ошибки нет среди тех, над которыми вы работаете.
refusal-no_such_study = Такого конспекта нет. Возможно, его удалили.
refusal-not_own_study = Изменить конспект может только автор. Сохраните копию.
refusal-too_many_studies = У вас { $studies ->
        [one] { $studies } конспект
        [few] { $studies } конспекта
       *[other] { $studies } конспектов
    }. Сначала удалите один.

## Refusals of a request

refusal-malformed = Не удаётся прочитать: { $detail }.
refusal-bad_form = Форма или ссылка повреждена либо слишком длинна. Вернитесь и попробуйте ещё раз.
refusal-not_an_object = Не удаётся прочитать: нужен объект JSON.
refusal-binary_message = Не удаётся прочитать: сообщения должны быть текстом JSON, а не двоичными данными.
refusal-too_large = Не удаётся прочитать: размер больше { $kib } КиБ.
refusal-unknown_result = Результат задаётся как win, draw или loss, а не «{ $text }».
refusal-too_long_for_qr_code = Адрес слишком длинный для QR-кода.
refusal-upgrade_needed = Для этого адреса нужен переход на WebSocket. Прокси перед сервером должен передавать заголовки Upgrade и Connection.
refusal-wrong_method = Этот адрес не принимает { $method }.
refusal-foreign_origin = Запрос пришёл с другого сайта. Если это адрес самого сайта, укажите его в --public-url при запуске сервера.
refusal-metrics_closed = Это можно посмотреть только на самом сервере.
refusal-no_solution = Для одиночной игры нет готового решения. Его найдёт `sternhalma solve`.
refusal-device_full = Игроков на одном устройстве может быть не больше { $players }. Сначала удалите одного из них.
refusal-unknown_push_service = Этот сайт не отправляет уведомления через push-службу вашего браузера. Разрешить это может администрация сайта.
refusal-bad_push_keys = Это не ключи push-подписки.
refusal-needs_line = Для этого нужна связь.
refusal-someone_elses = Это сыграл на этом устройстве другой игрок. Всё сохранено для него.
refusal-too_many_branches = У этой партии слишком много разных продолжений, ещё одно сохранить нельзя.
refusal-bad_saved_table = Не удаётся создать стол для этой партии. { $why }
refusal-bad_saved_move = В партии ошибка на ходу { $number }. { $why }
refusal-unreadable_saved_game = Сохранённая партия повреждена.
refusal-saved_game_too_long = В партии без интернета ходов, отмен и подсказок вместе может быть не больше { $moves }.
refusal-bad_exercise_move = Попытка не проходит на ходу { $number }. { $why }
refusal-no_identity = Представьтесь: передайте токен из POST /api/v1/guests в виде `Authorization: Bearer TOKEN`.
refusal-unknown_token = Такой токен здесь неизвестен. Возможно, он отозван.
refusal-not_signed_in = Сначала войдите.
refusal-no_games_yet = У вас здесь ещё нет партий.
refusal-no_such_page = По этому адресу ничего нет. Проверьте, целиком ли скопирована ссылка.
refusal-no_such_file = Такого файла нет.
refusal-no_such_game = По этому адресу нет партии. Проверьте, целиком ли скопирована ссылка.
refusal-no_such_invitation = Это приглашение не подходит к этому столу. Попросите ссылку у хозяина стола.
refusal-no_such_player = Такого игрока нет. Возможно, аккаунт удалён.
refusal-no_such_exercise = Такого урока или задачи нет.
refusal-no_review_yet = У этой партии ещё нет разбора. Его запустит POST на этот адрес.
refusal-not_listing = На этом сайте нет списков партий и игроков. Попросите у игрока ссылку на партию.
refusal-not_on_relay = Ретранслятор обслуживает только сокеты зрителей.
refusal-engine_failed = Компьютер не ответил. Попробуйте ещё раз.
refusal-server_unheard = У ретранслятора нет связи с сервером. Попробуйте чуть позже.
refusal-broker_down = Нет связи с брокером.
refusal-database_down = Не удаётся записать в базу данных: { $detail }.
refusal-too_many_guests_by_address = Слишком много новых игроков с вашего адреса. { try-again-in }
refusal-too_many_games_by_address = Слишком много новых партий с вашего адреса. { try-again-in }
refusal-too_many_games_by_player = Слишком много новых партий. { try-again-in }
refusal-too_many_actions = Слишком много сообщений. { try-again-in }
refusal-too_many_looks = Имя или цвет меняются слишком часто. { try-again-in }
refusal-too_many_changes = Слишком много изменений. { try-again-in }
refusal-too_many_applause = Слишком много аплодисментов. { try-again-in }
refusal-too_many_hints = Слишком много подсказок. { try-again-in }
refusal-too_many_analyses = Слишком много позиций для анализа. { try-again-in }
refusal-too_many_reviews = Слишком много разборов. { try-again-in }
refusal-too_many_passwords_by_address = Слишком много неверных паролей с вашего адреса. { try-again-in }
refusal-too_many_passwords_by_name = Слишком много неверных паролей для этого имени. { try-again-in }
refusal-too_many_sockets = Слишком много подключений одновременно. { try-again-in }
refusal-too_many_requests = Слишком много запросов одновременно. { try-again-in }
refusal-too_many_downloads = Слишком много скачиваний одновременно. { try-again-in }
refusal-too_many_account_forms = Слишком много изменений аккаунтов с вашего адреса. { try-again-in }
try-again-in = Попробуйте снова через { $seconds ->
        [one] { $seconds } секунду
        [few] { $seconds } секунды
       *[other] { $seconds } секунд
    }.

## Why a move was an error
##
## "Ход" is the move that was made, and $better is the best one, such as h7-h6. A hole's name is never translated.

reason-missed_chain = Упущена более длинная цепочка, на { so-many-steps }.
reason-built_ladder = Ход построил сопернику лесенку с { $from } до { $to }.
reason-opened_way = Ход открыл сопернику путь с { $from } до { $to }.
reason-missed_block = Ход не перекрыл цепочку соперника с { $from } до { $to }.
reason-broke_ladder = Ход сломал полезную лесенку с { $from } до { $to }.
reason-left_straggler = На { $hole } брошена отстающая фишка.
reason-wasted_in_target = Ход внутри цели потрачен впустую.
reason-went_backwards = Это ход назад.
reason-missed_rung = { $better } достраивает лесенку. Затем фишка с { $from } поднимается по ней до { $to }: { so-many-steps } за один ход.
reason-missed_run_up = { $better } подводит эту фишку к началу лесенки. Затем она поднимается до { $to }: { so-many-steps } за один ход.
reason-missed_clearing = { $better } расчищает путь. Затем фишка с { $from } прыгает на { $to }: { so-many-steps } за один ход.
reason-blocked_own_way = Ход перекрыл свою же цепочку с { $from } до { $to }.
reason-lost_chain = { $better } готовит цепочку на { so-many-steps }, с { $from } до { $to }. После сделанного хода ни одна не даёт больше { $longest }.
reason-gave_chain = Ход даёт сопернику цепочку на { so-many-steps }, с { $from } до { $to }. После { $better } ни одна не даёт больше { $longest }.
reason-peg_left = Фишка на { $hole } стоит там и через { so-many-moves }, а прыгать ей не через кого. После { $better } она не отстаёт.
reason-lost_race = Ход позволяет сопернику финишировать первым. { $better } выигрывает гонку за { so-many-moves }.
reason-slower_finish = Так до финиша { so-many-moves }, а при { $better } — { $best_moves }.
reason-longer_way = { reason-slower_finish }
reason-more_outside = Когда соперник финиширует, вне цели ещё { $pegs ->
        [one] { $pegs } фишка
        [few] { $pegs } фишки
       *[other] { $pegs } фишек
    }. После { $better } — только { $best_pegs }.
reason-fell_behind = { $better } позволяет за { so-many-moves } продвинуться на { $best_steps ->
        [one] { $best_steps } шаг
        [few] { $best_steps } шага
       *[other] { $best_steps } шагов
    }, а этот ход — только на { $steps }.
reason-let_through = Ход позволяет сопернику пройти { so-many-steps } за { so-many-moves }. После { $better } — только { $best_steps }.

## Lessons and puzzles

lesson-title =
    { $number ->
        [1] Шаг
        [2] Прыжок
        [3] Цепочка
        [4] Лесенка
        [5] Середина доски
        [6] Отстающие
        [7] Последние лунки
        [8] Дальние прыжки
        [9] Дебют «Ромб»
        [10] Дебют «Стрела»
        [11] Заслон
        [12] Чужая лесенка
       *[13] Быстрый финиш
    }
lesson-text =
    { $number ->
        [1] Нажмите на красную фишку, а затем на соседнюю лунку. Дойдите до кольца за два шага.
        [2] Фишка может прыгнуть через соседнюю в пустую лунку за ней. Попадите в кольцо за один ход.
        [3] После прыжка можно прыгнуть ещё, причём в любую сторону. Попадите в кольцо за один ход.
        [4] Не хватает одной ступеньки. Шагните на её место передней фишкой, а задней поднимитесь до кольца.
        [5] По краю идти долго. Двигайтесь к фишкам в середине и попадите в кольцо за два хода.
        [6] Заведите все три фишки в верхний лагерь за четыре хода. Какая должна пойти первой?
        [7] Заполните верхний лагерь за три хода. Сначала займите вершину, потом запрыгивайте.
        [8] Можно прыгнуть через далёкую фишку и встать так же далеко за ней. Шагните на линию с синей фишкой и одной цепочкой попадите в кольцо.
        [9] Любимое начало компьютера. Поставьте по фишке в каждое кольцо за четыре хода: шаг и три прыжка.
        [10] Тот же первый шаг, но рывок быстрее. Займите четыре кольца за четыре хода.
        [11] Синий приготовил длинную цепочку, она нарисована на доске. Оборвите её одним ходом.
        [12] Эту лесенку построил Синий, но подняться может любой. Приведите обе фишки в кольца за три хода.
       *[13] Заполните верхний лагерь за четыре хода. Начните с фишки, которая уже внутри.
    }
lesson-moral =
    { $number ->
        [1] Шаг — это одна лунка в любую сторону. Надёжно, но медленно.
        [2] Прыжок вдвое длиннее. Прыгать можно через фишку любого цвета: она остаётся на доске.
        [3] Это цепочка. Нажимайте на лунки по очереди или сразу на последнюю.
        [4] Фишки, стоящие через одну лунку, образуют лесенку. По ней может подняться и соперник.
        [5] Держитесь середины: именно там есть через кого прыгать.
        [6] Ходите последней фишкой, пока ей есть через кого прыгать. Отстанет — придётся идти пешком.
        [7] Заполняйте цель с дальнего конца, чтобы опоздавшие могли запрыгнуть. Теперь вы готовы играть.
        [8] Путь до фишки и путь за ней одной длины, и оба свободны. Одна фишка может открыть всю доску.
        [9] Начинайте сбоку и прыгайте к середине. Фишки держатся рядом, и каждой есть через кого прыгать.
        [10] Каждая фишка — ступенька для следующей. Это быстро, но подтяните задний ряд, пока он не отстал.
        [11] Одна фишка в нужной лунке останавливает всю цепочку. Перед каждым ходом смотрите, что может соперник.
        [12] Сначала ведите заднюю фишку, пока ей есть через кого прыгать. И помните: вашими лесенками тоже могут воспользоваться.
       *[13] Ход внутри цели не напрасен, если помогает запрыгнуть другим. Сосчитайте ходы заранее.
    }
lesson-label = Урок { $number } из { $lessons }
puzzle-label = Задача { $number }
puzzle-kind =
    { $kind ->
        [chain] Цепочки
        [ladder] Лесенки
        [block] Преграды
       *[finish] Финиш
    }
puzzle-chain = Длинная цепочка
puzzle-chain-text = Найдите ход, который приблизит красную фишку к цели на { so-many-steps }.
puzzle-ladder = Постройте лесенку
puzzle-ladder-text = Сделайте два хода подряд и продвиньтесь в сумме на { so-many-steps }. Синий не ходит.
puzzle-block = Сломайте лесенку
puzzle-block-text = Лучший ход Синего даёт { $threat ->
        [one] { $threat } шаг
        [few] { $threat } шага
       *[other] { $threat } шагов
    }. Одним ходом сократите это до { $steps }.
puzzle-finish = Финиш за { so-many-moves }
puzzle-finish-text = Заполните верхний лагерь за { so-many-moves }.
solitaire = Одиночная игра
solitaire-text = Переведите все десять фишек в верхний лагерь, потратив как можно меньше ходов. Можно уложиться в { $fewest }.
solitaire-best = Ваш рекорд — { $best ->
        [one] { $best } ход
        [few] { $best } хода
       *[other] { $best } ходов
    }. Возможный минимум — { $fewest }.
solitaire-untried = Пересеките звезду в одиночку. Возможный минимум — { $fewest ->
        [one] { $fewest } ход
        [few] { $fewest } хода
       *[other] { $fewest } ходов
    }.

## The Learn page

learn-course = Китайские шашки за пять минут
learn-done = пройдено
learn-start = Начать
learn-rules = Читать правила
learn-daily = Задача дня
learn-daily-open = { $kind }. Каждую полночь появляется новая.
daily-solved =
    { $days ->
        [1] Решено! Приходите завтра, чтобы начать серию.
       *[other] Решено, { so-many-days } подряд.
    }
daily-keep-streak = { $kind }. Решите задачу, чтобы не прервать серию: в ней уже { so-many-days }.
daily-share = Поделиться результатом
daily-result = Задача Sternhalma, { $date }: { $marks } Серия: { so-many-days }.
learn-next = Ваш следующий шаг
learn-next-steps = Для опытных
learn-practise = Практика
learn-study = Теория
learn-rules-note = Вся игра на одной странице, вместе с особыми правилами.
learn-puzzles = Задачи
learn-puzzles-untried = Всего их { $puzzles }. Чем лучше вы решаете, тем они сложнее.
learn-puzzles-solved = Вы решили { $solved } из { $puzzles }, ваш рейтинг в задачах — { $rating }.
analysis = Доска анализа
learn-analysis-note = Расставьте любую позицию и узнайте, какие ходы лучшие и кто впереди.
learn-review = Разбор партии
learn-review-note = Откройте свою оконченную партию и посмотрите, где она была выиграна или проиграна.
import = Загрузить партию
learn-import-note = Вставьте ходы или загрузите файл, чтобы пересмотреть и разобрать партию.
import-note = Пересмотрите и разберите партию, сыгранную где угодно. Копия не идёт в рейтинг и доступна только по ссылке и в списке ваших партий.
import-paste = Вставьте или введите ходы
import-send = Загрузить
import-annotated = В этой партии есть комментарии, знаки или варианты. Конспект сохранит их все.
import-moves-only = Только ходы
import-file = Или выберите файл
import-needs-script = Для загрузки нужен JavaScript.

## An exercise, and the analysis board

exercise-needs-script = Чтобы двигать фишки, нужен JavaScript.
exercise-restart = Заново
exercise-solution = Ответ
exercise-skip = Далее
exercise-next-lesson = Далее
exercise-next-puzzle = Ещё задача
analysis-best = Лучшие ходы
analysis-back = Назад
analysis-forward = Вперёд
analysis-set-up = Правка
analysis-position = Позиция
analysis-paste = Позиция или ссылка
analysis-open = Открыть
analysis-rules = Изменить правила
analysis-import = Загрузить всю партию
analysis-add-line = Добавить вариант компьютера
analysis-notes = Прокомментировать или изменить ход
analysis-comment = Комментарий
analysis-promote = Сделать главным
analysis-delete = Удалить отсюда
analysis-put-back = Вернуть
analysis-earlier = Прошлые ходы
analysis-key-step = По ходам варианта
analysis-key-variation = К другому ходу вместо этого
analysis-key-mark = Следующий знак
study = Конспект
studies = Ваши конспекты
studies-note = Сохраняйте ходы и комментарии с доски анализа и делитесь ими по ссылке.
study-title = Название
study-save = Создать конспект
study-save-changes = Сохранить
study-save-copy = Создать копию
study-drop-changes = Отменить мои правки
study-save-note = Любой, у кого есть ссылка, может его читать и копировать. Изменять можете только вы.
study-share = Поделиться
study-delete = Удалить конспект
study-delete-note = Он исчезнет навсегда, а ссылка перестанет работать.
study-report = Пожаловаться
study-report-note = Если текст конспекта оскорбителен. Автор о жалобе не узнает.
share-position = Поделиться позицией
share-position-message = Посмотрите на эту позицию в китайских шашках
analysis-bad-link = Ссылка повреждена
analysis-first = Ход: { $who }
analysis-lift = Перетащите любую фишку или нажмите на неё, а затем на лунку.
analysis-put = Теперь нажмите на пустую лунку.
analysis-reset = Сброс
analysis-level = поровну
analysis-won = Победа: { $who }
analysis-filled = Цель заполнена.
analysis-thinking = Думаю…
analysis-ahead = впереди на { $moves }
analysis-behind = позади на { $moves }
try-again = Ещё раз
exercise-your-move = Ваш ход
exercise-move-of = Ход { $number } из { $moves }
exercise-shown = Вот так
exercise-solved = Отлично!
exercise-failed = Не совсем
exercise-short-of-fill = Не все фишки в цели.
exercise-short-of-ring = Ни одна фишка не дошла до кольца.
exercise-short-of-gain = Пройдено шагов: { $gained } из { $steps }.
exercise-no-gain = Цель не стала ближе, а пройти нужно { so-many-steps }.
exercise-short-of-rings = Не в каждом кольце есть фишка.
exercise-copied = Этот ответ вам показали, поэтому до завтра он не засчитывается.
ask-solution = Показать ответ?
ask-solution-rating = Задача будет считаться нерешённой, и ваш рейтинг в задачах снизится с { $rating } до { $lowered }.
ask-solution-daily = Тогда задача дня уже не пойдёт в вашу серию.
ask-solution-no = Ещё подумаю
ask-solution-yes = Показать
ask-restart-yes = Начать заново
exercise-moves = { $moves }.
ask-restart = Начать заново?
ask-restart-note = Сделанные ходы пропадут.
exercise-short-of-block = Синий всё ещё может пройти { so-many-steps }.
puzzle-rating = Ваш рейтинг в задачах — { $rating }.
puzzle-rating-changed = Ваш рейтинг в задачах — { $rating } ({ SIGNED($change) }).
solitaire-so-far = Пока { so-many-moves }
solitaire-across = Готово за { so-many-moves }!
solitaire-too-long = Ходы кончились
solitaire-own-best = Ваш рекорд — { $best }.
solitaire-fewest = Возможный минимум — { $fewest }.

## While a game is played

colours-turn = { to-move }
your-turn-with = Ваш ход: { colour }
thinking = { $who } думает…
looking-back = Просмотр ходов
looking-back-at = Ход { $number } из { $moves }.
game-rated = На рейтинг.
watching =
    { $watching ->
        [one] { $watching } зритель
        [few] { $watching } зрителя
       *[other] { $watching } зрителей
    }
link-offline = Нет связи
link-lost = Связь потеряна. Подключаемся снова…
link-blocked = Не удаётся перейти на WebSocket. Прокси должен передавать заголовки Upgrade и Connection.
offline-action = Нет связи. Попробуйте ещё раз, когда она появится.
move-unsent-offline = Нет связи, поэтому ход не сделан. Повторите его, когда она появится.
move-unsent = Ваш ход не дошёл до сервера. Повторите его.
offline-waiting = Нет связи. Ваш ход сохранён, и партия продолжится, когда связь появится.
offline-counts-later = Результат будет засчитан, когда появится связь.
offline-not-saved = На устройстве нет места, чтобы это сохранить. Освободите место и попробуйте ещё раз.
offline-solution = Задача будет считаться нерешённой.
offline-banner = Нет связи. Партии, начатые сейчас, будут без рейтинга.
offline-needs = Для эфира, игры с людьми по сети, часов, разборов и списка ваших партий нужна связь. С компьютером можно играть и сейчас.
offline-no-weights = На этом устройстве компьютер ещё не знает этих особых правил. Сыграйте по ним один раз, когда будет связь.
offline-refused = Партию, сыгранную без интернета, не удалось добавить в список ваших партий.
offline-discard = Удалить её
install = Установить на устройство
install-by-hand = Чтобы установить, нажмите «Поделиться», затем «На экран „Домой“».
computer-busy = Компьютер занят другими партиями. Скоро он сделает ход.
remark-waiting = Партия начнётся, когда все места будут заняты.
remark-awaited = Ждём, когда придёт { $who }. Часы стоят, пока все не соберутся.
remark-away = { $who } не в сети.
remark-away-rated = { $who } не в сети. Партия рейтинговая, поэтому замена компьютером невозможна.
nudge = Напомнить
nudge-sent = { $who } получит ваше напоминание.
nudge-received = { $who } ждёт вашего хода.
stand-in = Замена…
stand-in-yours = За вас играет компьютер.
stand-in-return = Вернуться в игру
notice-full = За вашим столом все собрались: партия началась
notice-rematch = Ваш реванш начался
notice-round = Начался следующий тур
notice-placed = Партия продолжается без вас
notice-hurry = Ваш ход, и время почти вышло
notices-ask = Уведомлять, когда наступит ваш ход?
notices-yes = Да
notices-no = Нет
notices-when-full = Сообщить мне
notices-on = Вам придёт уведомление.
ok = ОК
title-started = Партия началась
remark-watching = Вы смотрите эту партию.
remark-race = { to-move }. Каждый спешит в лагерь напротив.
remark-replay = Это повтор партии.
race-level = Идут вровень
race-lead = { $who } впереди на { history-steps }
remark-first = Ваша цель обведена точками. Нажмите на фишку, затем на лунку.
remark-first-long = Ваша цель обведена точками. Прыгать можно и через далёкие фишки.
remark-first-timed = Сделайте первый ход в течение минуты.
remark-first-in-round = Сделайте первый ход за три минуты, иначе проиграете.
remark-placed = { spoken-placed } Остальные играют дальше.
remark-finished = Все ваши фишки в цели. Ваша команда играет дальше.
remark-stall =
    { $who_is ->
        [you] Вам нужно
       *[other] { $who }: нужно
    } приблизиться к цели { $turns ->
        [1] этим ходом
       *[other] за { so-many-turns }
    }, иначе место определят оставшиеся шаги.
tap-over = Эта партия окончена.
tap-waiting = Партия ещё не началась.
tap-looking-back = Это прошлая позиция. Чтобы играть, перейдите к последнему ходу.
tap-not-your-turn = Дождитесь своего хода.
typed-unclear = Введите ход как две лунки, например c1-e7.
typed-no-hole = Лунки { $hole } не существует.
hint-peg = Присмотритесь к фишке на { $hole }. Нажмите «Совет» ещё раз, чтобы увидеть ход.
hint-coming = Ищем подсказку…
hint-move = Попробуйте { $path }.
seat-away = Не в сети
seat-partner = Партнёр
seat-finished = Финиш
team-number = Команда { $team }
seat-waiting = Ждём…
seat-place = { $place }-е
time-days = { $days }д { $hours }ч
time-hours = { $hours }ч { $minutes }
tool-cancel = Отмена
tool-leave = Уйти
result-next-opponent = Далее: { animal-name }
next-game = Следующая

## Offers, and questions before an action

offer-made =
    { $kind ->
        [draw] { $who } предлагает ничью.
        [takeback] { $who } просит вернуть ход.
       *[rematch] { $who } предлагает реванш.
    }
offer-waiting =
    { $kind ->
        [draw] Ждём ответа на предложение ничьей.
        [takeback] Ждём ответа на просьбу вернуть ход.
       *[rematch] Ждём ответа на предложение реванша.
    }
offer-accept = Принять
offer-decline = Отказать
offer-withdraw = Отозвать
offer-declined = Предложение отклонено.
claim-gone = { $who } уже минуту не в сети.
claim-win = Забрать победу
claim-play-on = Больше не ждать
ask-claim-note = Если не ждать, этот игрок уже не сможет вернуться в партию.
ask-claim-no = Подождать
ask-draw = Предложить ничью?
ask-draw-note = Если соперник согласится, вы разделите первое место.
ask-draw-yes = Предложить
ask-stand-in = { $who }: передать игру компьютеру?
ask-stand-in-note = Партия продолжится, а игрок сможет вернуться на своё место в любой момент.
ask-stand-in-yes = Пусть играет
ask-resign = Сдаться?
ask-cancel = Закрыть этот стол?
ask-cancel-note = За ним уже сидят другие игроки, и они потеряют свои места.
ask-cancel-no = Ждать дальше
ask-cancel-yes = Закрыть
ask-help = Это рейтинговая партия
ask-undo-yes = Вернуть ход
ask-hint-yes = Подсказать
price-casual =
    { $action ->
        [undo] После отмены хода партия станет товарищеской и не изменит ваш рейтинг. Дальше отмены и подсказки — без ограничений.
       *[hint] После подсказки партия станет товарищеской и не изменит ваш рейтинг. Дальше отмены и подсказки — без ограничений.
    }
price-rated_loss =
    { $action ->
        [undo] После вашего десятого хода отмена засчитывается в рейтинге как поражение. Затем можно доиграть партию как товарищескую, с отменами и подсказками без ограничений.
       *[hint] После вашего десятого хода подсказка засчитывается в рейтинге как поражение. Затем можно доиграть партию как товарищескую, с отменами и подсказками без ограничений.
    }
price-called_off = Партия будет отменена и не засчитается.
price-loss =
    { $who_is ->
        [you] Вы проиграете эту партию.
        [pair] { $who }: будет засчитано поражение.
        [trio] { $who }: будет засчитано поражение.
       *[other] { $who } проиграет эту партию.
    }
price-last_place =
    { $who_is ->
        [you] Вы займёте последнее из оставшихся мест.
        [pair] { $who }: команда займёт последнее из оставшихся мест.
        [trio] { $who }: команда займёт последнее из оставшихся мест.
       *[other] { $who } займёт последнее из оставшихся мест.
    }
ask-resign-forfeited = Партия закончится. В рейтинге она уже засчитана как поражение.

## For a screen reader

spoken-start = Начало.
spoken-started = Партия началась.
spoken-taken-back = Ход отменён.
spoken-pass =
    { $who_is ->
        [you] Вам нечем ходить, вы пропускаете ход.
       *[other] { $who } пропускает ход: ходить нечем.
    }
spoken-step =
    { $who_is ->
        [you] Вы шагнули с { $from } на { $to }.
       *[other] { $who } шагает с { $from } на { $to }.
    }
spoken-jump =
    { $who_is ->
        [you] Вы прыгнули с { $from } на { $to }.
       *[other] { $who } прыгает с { $from } на { $to }.
    }
spoken-chain =
    { $who_is ->
        [you] Вы прыгнули с { $from } на { $to }, по пути: { $holes }.
       *[other] { $who } прыгает с { $from } на { $to }, по пути: { $holes }.
    }
spoken-placed =
    { $who_is ->
        [you] У вас { place }.
       *[other] { $who }: { place }.
    }
spoken-finished = { colour } заполняет свою цель.
spoken-phrase = { $who }: { $phrase }
spoken-pegs = { $who }: { $holes }.
spoken-no-pegs = { $who }: фишек нет.
spoken-no-moves = Ходов ещё не было.
spoken-standing = { $who }: { seat-distance }.
spoken-standing-timed = { $who }: на часах { $time }, { seat-distance }.
spoken-low-time =
    { $seconds ->
        [one] Осталась { $seconds } секунда.
        [few] Осталось { $seconds } секунды.
       *[other] Осталось { $seconds } секунд.
    }

## A review

lead-level = Гонка идёт на равных.
so-many-moves =
    { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
        [many] { $moves } ходов
       *[other] { $moves } хода
    }
lead =
    { $who_is ->
        [you] Вы впереди на { so-many-moves }.
       *[other] { $who } впереди на { so-many-moves }.
    }
judgement =
    { $judgement ->
        [best] Лучший ход
        [good] Хороший ход
        [inaccuracy] Неточность
        [mistake] Ошибка
       *[blunder] Зевок
    }
review-running = Идёт разбор…
review-progress = Готовность разбора
review-chart = Перевес после каждого хода и в конце.
review-accuracy = Точность
review-who-led = Кто вёл
review-start = Начало
review-start-note = Листайте ходы или нажмите на график.
review-there-was-better = Был ход лучше. Найдёте его?
review-better = Лучше было { $move }.
review-find-it = Найти
review-next = Далее
review-what-happened = Сделанный ход
review-better-move = Лучший ход
review-better-shown = Ход по сплошной стрелке был лучше, чем по пунктирной.
review-no-habit = Похожих ошибок не было.
review-no-key-move =
    { $who_is ->
        [you] Пока гонка шла на равных, у вас не было явных ошибок.
       *[other] { $who }: ни одной явной ошибки, пока гонка шла на равных.
    }
review-summary = Итоги
review-again = Разобрать заново
review-played = ▶ Было
review-best = ▶ Лучше
decision-turned =
    { $who_is ->
        [you] Партию решил ваш { $number }-й ход.
       *[other] { $who } упускает партию на { $number }-м ходу.
    }
decision-slid =
    { $who_is ->
        [you] Вы отстали между { $first }-м и { $last }-м ходами.
       *[other] { $who } отстаёт между { $first }-м и { $last }-м ходами.
    }
decision-came_back =
    { $who_is ->
        [you] Вы отставали на { so-many-moves }, но догнали и победили!
       *[other] { $who } отстаёт на { so-many-moves }, но догоняет и побеждает.
    }
decision-began_behind =
    { $has_won ->
        [true] { began-behind-won }
       *[false] { began-behind-lost }
    }
began-behind-won =
    { $who_is ->
        [you] На старте вы отставали на { so-many-moves } и всё же победили!
       *[other] { $who } на старте отстаёт на { so-many-moves } и всё же побеждает.
    }
began-behind-lost =
    { $who_is ->
        [you] На старте вы отставали на { so-many-moves } и проиграли.
       *[other] { $who } на старте отстаёт на { so-many-moves } и проигрывает.
    }
decision-stalled =
    { $who_is ->
        [you] Вы проиграли: 20 ходов подряд не приближались к цели.
       *[other] { $who } проигрывает: 20 ходов подряд без продвижения к цели.
    }
decision-cut_short =
    { $ending ->
        [resigned] { cut-short-resigned }
        [timeout] { cut-short-timeout }
       *[abandoned] { cut-short-left }
    }
cut-short-resigned =
    { $who_is ->
        [you] Вы сдались, отставая всего на { so-many-moves }, а ещё могли победить.
       *[other] { $who } сдаётся, отставая всего на { so-many-moves }, хотя победить ещё можно.
    }
cut-short-timeout =
    { $who_is ->
        [you] Время вышло, когда вы отставали всего на { so-many-moves }.
       *[other] { $who } проигрывает по времени, отставая всего на { so-many-moves }.
    }
cut-short-left =
    { $who_is ->
        [you] Вы ушли, отставая всего на { so-many-moves }.
       *[other] { $who } уходит, отставая всего на { so-many-moves }.
    }
decision-stopped =
    { $who_is ->
        [you] Когда игра остановилась, вы были впереди на { so-many-moves }.
       *[other] В последней позиции { $who } впереди на { so-many-moves }.
    }
decision-level = Когда игра остановилась, гонка ещё шла на равных.
review-habit =
    { $who_is ->
        [you] Больше всего вы потеряли { $habit }.
       *[other] { $who } больше всего теряет { $habit }.
    }
habit-missing_chains = на упущенных длинных цепочках
habit-not_preparing = на плохой подготовке цепочек
habit-spoiling_own_ladders = на зря сломанных лесенках
habit-helping_rival = на цепочках, оставленных сопернику
habit-leaving_stragglers = на брошенных позади фишках
habit-slow_finish = на лишних ходах в конце
why-missed_chain = Была длинная цепочка на { so-many-steps }.
why-missed_rung = Лучший ход строит лесенку для длинной цепочки.
why-missed_run_up = Лучший ход подводит фишку к началу лесенки.
why-missed_clearing = Лучший ход освобождает путь для длинной цепочки.
why-broke_ladder = Сделанный ход сломал хорошую лесенку.
why-blocked_own_way = Сделанный ход помешал длинной цепочке.
why-lost_chain = Лучший ход ведёт к цепочке на { so-many-steps }.
why-built_ladder = Сделанный ход построил лесенку сопернику.
why-opened_way = Сделанный ход открыл путь сопернику.
why-missed_block = Сделанный ход не перекрыл длинную цепочку соперника.
why-gave_chain = Сделанный ход подарил сопернику цепочку на { so-many-steps }.
why-left_straggler = Лучший ход подтягивает отставшую фишку.
why-peg_left = Сделанный ход оставил последнюю фишку одну: ей не через кого прыгать.
why-wasted_in_target = Сделанный ход лишь передвинул фишку внутри цели.
why-went_backwards = Это был ход назад.
why-lost_race = Лучший ход выигрывает гонку.
why-slower_finish = Лучший путь быстрее приводит все фишки в цель.
why-longer_way = { why-slower_finish }
why-more_outside = Лучший путь приводит в цель больше фишек до конца игры.
why-fell_behind = Лучший путь даёт { $best_steps ->
        [one] { $best_steps } шаг
        [few] { $best_steps } шага
       *[other] { $best_steps } шагов
    }, а выбранный — только { $steps }.
why-let_through = Сделанный ход пропустил соперника дальше.
drill-title =
    { $habit ->
        [missing_chains] Учитесь видеть длинные цепочки
        [not_preparing] Учитесь строить лесенки
        [spoiling_own_ladders] Учитесь беречь свои лесенки
        [helping_rival] Учитесь перекрывать цепочки
        [leaving_stragglers] Учитесь держать фишки вместе
       *[slow_finish] Учитесь быстро финишировать
    }
drill-tip =
    { $habit ->
        [missing_chains] Перед ходом посмотрите на каждую фишку и посчитайте, как далеко она прыгнет.
        [not_preparing] Маленький шаг бывает лучше всего, если готовит длинную цепочку на следующий ход.
        [spoiling_own_ladders] Прежде чем убрать фишку из лесенки, дайте подняться тем, что позади.
        [helping_rival] Перед ходом посмотрите, куда сможет прыгнуть соперник.
        [leaving_stragglers] Ходите последними фишками, пока им есть через кого прыгать.
       *[slow_finish] Сначала заводите фишки, которые снаружи, и прыгайте ими вглубь цели.
    }
drill-found = Это было в { $found } из { $games ->
        [one] { $games } вашей последней разобранной партии
       *[other] { $games } ваших последних разобранных партий
    }.
drill-trend =
    { $trend ->
        [better] Здесь вы теряете больше всего, но уже меньше, чем раньше.
        [worse] Здесь вы теряете больше всего, и больше, чем раньше.
        [same] Здесь вы теряете больше всего, примерно как раньше.
       *[unknown] Здесь вы теряете больше всего.
    }
drill-start = Решить пять позиций
drill-next = Далее: { $number } из { $positions }
hole-names = В названии вроде e7 буква означает ряд, а число — номер лунки в нём.
practice = Работа над ошибками
practice-left =
    { $left ->
        [one] { $left } позиция из ваших партий ждёт хода получше.
        [few] { $left } позиции из ваших партий ждут хода получше.
       *[other] { $left } позиций из ваших партий ждут хода получше.
    }
practice-none = Разберите свою партию, и ошибки из неё вернутся сюда в виде задач.
practice-mended = Эта позиция больше не повторится.
practice-back =
    { $days ->
        [0] Эта позиция ещё повторится.
        [1] Эта позиция повторится завтра.
       *[other] Эта позиция повторится через { so-many-days }.
    }
practice-next = Ещё ошибка
retry-find = Найдите ход лучше
retry-original = Пунктирная стрелка — это { $number }-й ход в партии.
retry-played = В партии было { $move }.
retry-judging = Посмотрим…
retry-best = Это лучший ход!
retry-good = Это хороший ход
retry-poor = Не то
retry-again = Есть ход лучше.

## Refusals about a club

refusal-no_such_club = Такого клуба нет. Возможно, его удалили.
refusal-no_such_member = Этого человека нет в клубе.
refusal-no_such_projector = Эта ссылка больше не работает. Попросите новую у организатора клуба.
refusal-not_in_club = Клуб видят только его участники. Если вы участник, попросите у организатора код возврата.
refusal-not_organiser = Это могут только организаторы клуба.
refusal-wrong_code = Клуба с таким кодом нет. Проверьте код или попросите новый.
refusal-already_member = У вас уже есть другое место в этом клубе.
refusal-name_in_club = В клубе уже есть кто-то с таким именем. Добавьте букву своей фамилии. Если это вы, попросите у организатора код возврата.
refusal-last_organiser = Клубу нужен организатор. Сначала назначьте ещё одного.
refusal-club_name_length = В названии клуба должно быть от 1 до { $characters ->
        [one] { $characters } символа
       *[other] { $characters } символов
    }.
refusal-club_full = Клуб заполнен. В нём может быть не больше { $members ->
        [one] { $members } участника
       *[other] { $members } участников
    }.
refusal-too_many_clubs = Можно вести не больше { $clubs ->
        [one] { $clubs } клуба
       *[other] { $clubs } клубов
    }. Сначала удалите один.
refusal-too_many_codes = Слишком много неверных кодов. { try-again-in }
refusal-no_such_tournament = Такого турнира нет. Возможно, его отменили.
refusal-too_many_tournaments = В клубе может идти не больше { $tournaments ->
        [one] { $tournaments } турнира
       *[other] { $tournaments } турниров
    } сразу. Сначала завершите один.
refusal-round_count = В турнире должно быть от 1 до { $rounds ->
        [one] { $rounds } тура
       *[other] { $rounds } туров
    }.
refusal-too_many_to_play_all = Каждый с каждым может играть, только если в клубе не больше { $members ->
        [one] { $members } участника
       *[other] { $members } участников
    }. Выберите швейцарскую систему.
refusal-tournament_over = Этот турнир окончен.
refusal-round_unfinished = Некоторые партии этого тура ещё идут. Дождитесь их конца или определите результаты сами.
refusal-wrong_round = Номер следующего тура — { $number }.
refusal-too_few_entrants = Для тура нужны два игрока, которые не на перерыве.
refusal-no_round_left = Не всем игрокам можно найти нового соперника. Завершите турнир или измените, кто на перерыве.

## A club

clubs = Клубы и турниры
club-yours = Ваш клуб
club-join = Вступить в клуб
club-enter = Вступить
club-join-as-organiser = Вы управляете этим клубом и будете в нём ещё и играть. Если вступает кто-то другой, сначала <a href="{ $link }">добавьте игрока на этом устройстве</a>.
club-code = Код, который вам дали
club-start = Новый клуб
club-start-note = Закрытая комната с турнирами для класса, семьи или друзей. Аккаунт никому не нужен.
club-name = Название клуба
club-make = Создать клуб
club-first-name = Ваше имя
club-first-name-note = Имя видно только в этом клубе и его партиях.
club-carry-on = Продолжить как { $name }
club-someone-else = Кто-то другой?
club-you-are = Вы — { $name }
club-back = В клуб
club-invite = Пригласить в клуб
club-invite-message = Вступайте в клуб «{ $club }»: сыграем в китайские шашки.
club-type-at = Откройте <b>{ $address }</b> и введите
club-as-guest = Управлять клубом можно только из этого браузера. <a href="{ $link }">Создайте аккаунт</a>, чтобы не потерять клуб.
club-members = Участники ({ $members })
club-nobody = Пока никто не вступил.
club-play-too = Я тоже хочу играть
club-organiser = Организатор
club-table = Таблица сезона
club-points = Очки
club-byes = Туры без пары
club-csv = Скачать в CSV
club-settings = Управление клубом
club-view-link = Ссылка для родителей
club-view-link-note = По ней видно табло с именами и партиями. Кода там нет, поэтому вступить по ней нельзя.
club-new-invite = Сменить приглашение
club-new-invite-note = Старые код и ссылка перестанут работать. Участники останутся.
club-new-view-link = Сменить ссылку для родителей
club-new-view-link-note = Старая ссылка перестанет работать.
club-run-alone = Убрать других организаторов
club-run-alone-note = Сейчас организаторов: { $organisers }. Управлять клубом будете только вы.
club-new-term = Начать новый сезон
club-new-term-note = Таблица начнётся с нуля, поэтому сначала скачайте её. Прошлые турниры останутся.
club-delete = Удалить клуб
club-delete-note = Список участников, турниры и таблица исчезнут навсегда. У игроков останутся их партии.
member-name = Имя
member-lost = Планшет потерялся или сменился?
member-way-back = Показать код возврата
member-way-back-note = Код одноразовый и действует сутки. Он возвращает это место в клубе и больше ничего.
member-add-organiser = Сделать организатором
member-remove-organiser = Убрать из организаторов
member-leave = Выйти из клуба
member-remove = Удалить из клуба
member-remove-note = Недоигранная партия тура считается проигранной. Прошлые результаты останутся.

## A tournament

tournaments = Турниры
tournament-none = Турниров пока нет
tournament-new = Новый турнир
tournament-kind = Кто с кем играет
tournament-format =
    { $format ->
        [swiss] Швейцарская система
       *[all_play_all] Каждый с каждым
    }
tournament-kind-note = По швейцарской системе каждый играет несколько туров с теми, у кого примерно столько же очков. Это удобно для класса.
tournament-swiss-rounds = Туров по швейцарской системе
tournament-enough-rounds = Чтобы выявить победителя
tournament-automatic = Начинать туры автоматически
tournament-automatic-note = Вы начинаете только первый.
tournament-manual = Начинать туры вручную
tournament-rated-note = Партии турнира влияют на рейтинг игроков.
tournament-make = Создать турнир
tournament-waiting = Всё готово к туру 1
tournament-going = Идёт
tournament-over = Турнир окончен
tournament-more = Ещё
tournament-end = Завершить турнир
tournament-rounds = Туры
tournament-standings = Положение
tournament-tie-break = Коэфф.
tournament-tie-break-note = Победа или тур без пары — 1 очко, ничья — ½. При равенстве очков решает коэффициент: сумма очков всех, кого вы обыграли, и половины очков тех, с кем сыграли вничью.
round-playing = Тур { $number } из { $rounds }
round-over = Тур { $number } из { $rounds } окончен
round-start = Начать тур { $number }
round-entrants = Игроков: { $players }.
round-soon = Тур скоро начнётся сам.
round-end = Завершить тур сейчас
round-to-game = К вашей партии
round-wait = Когда начнётся тур, ваша партия откроется сама.
round-wait-days = Когда начнётся тур, ваша партия появится на главной странице.
round-meanwhile = Сыграть против зверя
round-watch = Смотреть
round-bye = без пары
round-your-bye = В этом туре вам не хватило соперника, поэтому вы получаете очко.
round-sit-out = Перерыв
round-sits-out = На перерыве
round-sitting-out = Вы на перерыве и пропускаете следующие туры.
round-back = Я снова здесь
round-back-in = Вернуть
results-heading = Кто получает очко?
results-set = Указать результат
results-draw = Пополам
results-neither = Никто
results-play-on = Доиграть
results-unplayed = Кто-то из двоих ещё не сделал хода.
results-level = По оценке компьютера, шансы примерно равны.
results-lead = По оценке компьютера, { $name } впереди примерно на { so-many-moves }.
projector-open = Открыть табло

## The owner's pages

owner = Страница владельца
owner-claim-note = Эта ссылка делает один аккаунт владельцем сайта. Владелец может следить за состоянием сайта, рассматривать жалобы и скачивать все его данные.
owner-claim = Сделать владельцем: { $name }
owner-claim-account = Сначала войдите или создайте аккаунт
owner-health = Состояние сайта
owner-database = База данных
owner-well = Всё в порядке
owner-online = Игроков в сети
owner-last-backup = Последняя копия
owner-none-yet = Пока нет
owner-off = Отключено
owner-certificate = Сертификат
owner-valid-until = Действует до { $date }
owner-no-certificate = Своего нет
owner-days = Партии по дням
owner-players = Игроки
owner-who = Имя или ссылка
owner-find = Найти
owner-nobody = Никого с таким именем нет.
owner-no-reports = Жалоб нет.
owner-reports = Жалобы: { $reports }
owner-report-open = Новая
owner-reporter = Автор жалобы
owner-author = Автор
owner-their-page = Страница игрока
owner-other-names = Другие имена: { $names }
owner-suspended = Игрок отстранён
owner-suspend = Отстранить
owner-restore = Снять отстранение
owner-close-reports = Закрыть жалобы
owner-reset = Выдать новый пароль
owner-reset-note = Игрок выйдет из аккаунта на всех устройствах. Вы получите новый пароль и код восстановления, чтобы передать их игроку.
owner-remove-note = В незаконченных партиях игроку засчитается поражение. У соперников партии останутся, но без его имени. Все остальные данные игрока будут удалены.
owner-site = Этот сайт
owner-site-name = Название
owner-contact = Как с вами связаться (видно внизу каждой страницы)
owner-by-invitation = Только по приглашению
owner-by-invitation-note = Новичку нужна ссылка-приглашение на сайт, приглашение за стол от игрока или код клуба.
owner-backup = Скачать резервную копию
owner-backup-note = В ней всё, что хранит сайт, поэтому держите её в надёжном месте.
refusal-not_owner = Эту страницу может открыть только владелец сайта. Если это вы, сначала войдите.
refusal-no_such_owner_link = Эта ссылка уже использована или не относится к этому сайту. Команда «sternhalma owner» выдаст новую.
refusal-owner_protected = С владельцем это можно сделать только из командной строки.
refusal-invitation_only = На этот сайт попадают по приглашению. Если вы уже здесь играете, войдите. Если нет, попросите ссылку у того, кто играет.
refusal-text_too_long = Слишком длинно. Можно не больше { $characters ->
        [one] { $characters } символа
       *[other] { $characters } символов
    }.
refusal-backup_failed = Не удалось сделать резервную копию: { $detail }
