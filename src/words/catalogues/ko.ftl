### Korean. This translation is model-made and has not yet been checked by native speakers.

# Glossary
#   Chinese Checkers: 다이아몬드 게임 (the site's name stays Sternhalma)
#   peg: 말    hole: 칸    board: 게임판    position: 배치
#   move (a turn): 수; to move: 두다
#   step: 걷기; to step: 한 칸 걷다; one hole of distance: 칸
#   jump: 점프; to jump a peg: 뛰어넘다    chain: 연속 점프
#   ladder: 징검다리    rung: 디딤돌
#   camp: 진영    home: 출발 진영    target: 목표 진영    side camp: 옆 진영
#   table: 방    seat: 자리    host: 방장
#   level: 레벨    rating: 레이팅    rated: 레이팅 반영    casual: 친선
#   record: 기보    review: 복기    undo: 무르기    puzzle: 퍼즐
#   applause: 박수    face: 얼굴    history: 기록    starred: 별표    with (after any name): 하고
#   study: 연구 노트 (on a button: 노트)    variation: 변화도    main line: 주 수순    mark (! or ?): 기호    habit: 습관
#   club: 클럽    organiser: 주최자    member: 멤버    way back in: 재입장 코드    projector: 프로젝터 화면
#   tournament: 대회    round: 라운드    bye: 부전승    sit out: 쉬기    points: 승점    tie-break: 보조 점수
#   standings: 순위    term: 학기 (its table: 성적표)
#
# Sentences are in 해요체, and the reader's seat is 나.
# No particle that depends on a final consonant follows an argument. Put a fixed noun first
# (님, 쪽, 칸, 수, 점), or use a colon or a particle that never changes (에서, 까지, 처럼).

# This language's name in itself.
language-name = 한국어
# Adds one more name or short phrase to a list of them.
list = { $list }, { $item }
# Puts one whole sentence after another.
sentences = { $first } { $next }

## The computer's animals

animal-name =
    { $animal ->
        [ladybird] 무당벌레
        [snail] 달팽이
        [duckling] 아기 오리
        [frog] 개구리
        [rabbit] 토끼
        [fox] 여우
        [gazelle] 가젤
        [kangaroo] 캥거루
        [wolf] 늑대
        [cheetah] 치타
        [eagle] 독수리
        [lion] 사자
        [dragon] 용
       *[chameleon] 카멜레온
    }
animal-description =
    { $animal ->
        [ladybird] 느긋하고, 놓치는 것도 많아요. 아주 어린 친구들에게 좋아요.
        [snail] 주로 걷거나 한 번만 점프해요. 첫 게임 상대로 딱이에요.
        [duckling] 두 번 점프는 찾지만, 더 긴 연속 점프는 대개 놓쳐요.
        [frog] 멀리 뛰기를 좋아하지만, 다음 수는 생각하지 않아요.
        [rabbit] 징검다리를 놓고, 상대에게도 곧잘 남겨 줘요.
        [fox] 말을 모아서 다니고, 상대의 징검다리를 빌려 써요.
        [gazelle] 빠르고 깔끔해요. 헛수를 거의 두지 않아요.
        [kangaroo] 놓치는 게 거의 없고, 징검다리도 좀처럼 내주지 않아요.
        [wolf] 연속 점프를 모두 찾고, 상대의 다음 수까지 살펴요.
        [cheetah] 몇 수 앞을 내다보고, 빈틈이 보이면 달려들어요.
        [eagle] 상대의 징검다리를 미리 알아채고 끊어 버려요.
        [lion] 멀리 내다보고 둬요. 더 강한 상대는 용뿐이에요.
        [dragon] 온 힘을 다해요. 조금도 봐주지 않아요.
       *[chameleon] 내 실력에 맞춰 변해서, 매 판이 접전이에요.
    }
animal-explained = <strong>{ animal-name }.</strong> { animal-description }
animal-rated = { animal-name } ({ $rating })
opponent = 상대

## Every page

site-description = 컴퓨터나 친구와 다이아몬드 게임을 즐겨 보세요. 무료이고, 가입도 필요 없어요.
site-preview = Sternhalma: 온라인 다이아몬드 게임
site-outdated = 브라우저가 너무 오래되어 게임을 할 수 없어요. 업데이트하거나 Safari 또는 iOS 15.4, Chrome 105, Firefox 115 이상을 사용해 주세요.
site-skip = 본문으로 건너뛰기
site-menu = 사이트
site-contact = 연락처: { $contact }
menu-play = 게임
menu-learn = 배우기
menu-watch = 관전
menu-history = 기록
menu-turns = 내 차례인 게임:
sign-in = 로그인
settings = 설정
site-installed = 컴퓨터나 친구와 즐기는 다이아몬드 게임
close = 닫기
your-turn = 내 차례
rule-set = 옆 진영
rule-set-classic = 기본
rule-set-open = 자유
rule-set-note = 자유 규칙에서는 말이 옆 진영에도 멈출 수 있어요.
house-rules = 변형 규칙: 멀리 점프, 팀전…
house-rules-none = 일반 게임으로 되돌리기
house-rules-in-brief =
    { $more ->
        [0] { $first }
       *[other] { $first } +{ $more }
    }
house-rule =
    { $rule ->
        [jumps] 멀리 점프
        [pegs] 말 15개
        [locked] 목표 잠금
       *[teams] 팀전
    }
house-rule-note =
    { $rule ->
        [jumps] 멀리 있는 말 하나를 뛰어넘어, 그 너머 같은 거리에 내려요.
        [pegs] 옮길 말이 한 줄 늘어요. 게임판에 두세 가지 색이 있을 때만 돼요.
        [locked] 목표 진영에 들어간 말은 나올 수 없어요.
       *[teams] 팀의 모든 색이 건너가면 이겨요. 레이팅에는 반영되지 않아요.
    }
teams =
    { $teams ->
        [2] 두 팀
       *[3] 세 팀
    }
teams-none = 개인전
colours-each =
    { $colours ->
        [2] 각자 두 색
       *[3] 각자 세 색
    }
colours-each-note = 맡은 색을 각각의 차례에 움직여 모두 건너가게 해야 해요. 시간 제한이 있으면 시간도 색마다 따로 재요. 레이팅에는 반영되지 않아요.
play-a-game = 게임하기
your-games = 내 게임
server-unreachable = 서버에 연결할 수 없어요. 잠시 후 다시 시도해 주세요.
error-missing = 찾을 수 없어요
error-too-fast = 조금만 천천히요
error-unavailable = 곧 돌아올게요
error-other = 문제가 생겼어요
offline-title = 연결 끊김
offline-note = 지금은 사이트에 연결할 수 없어요. 게임은 안전하게 보관되어 있고, 다시 연결되면 이 페이지가 저절로 이어져요.

## Settings

settings-language = 언어
language-note = 번역은 AI 모델이 했고, 아직 원어민의 검토를 거치지 않았어요.
settings-colours = 색상
settings-colours-system = 자동
settings-colours-light = 밝게
settings-colours-dark = 어둡게
settings-board =
    { $board ->
       *[maple] 단풍목
        [jade] 비취
        [lacquer] 옻칠
        [midnight] 밤하늘
        [contrast] 고대비
    }
settings-marks = 갈 곳 표시
settings-marks-note = 고른 말이 갈 수 있는 칸을 보여 줘요.
settings-star = 별 전체 보기
settings-star-note = 휴대폰에서도 게임에 쓰지 않는 진영까지 보여 줘요.
settings-speed = 애니메이션
settings-speed-slow = 느리게
settings-speed-normal = 보통
settings-speed-fast = 빠르게
settings-speed-none = 없음
settings-chains = 더 점프할 수 있을 때
settings-chains-pause = 시간제면 잠깐
settings-chains-wait = 기다리기
settings-chains-stop = 바로 멈춤
settings-rotation = 게임판 돌리기
settings-offline = 오프라인으로 하기
settings-offline-note = 컴퓨터 상대, 레슨, 퍼즐을 이 기기에 저장해요. 약 2MB를 내려받아요.
settings-sound = 소리
settings-sound-note = 둘 때는 부드러운 딸깍 소리가, 이기면 멜로디가 나요.
settings-applause = 박수
settings-applause-note = 관전자가 박수를 치면 보여 줘요.
settings-confirm = 둘 때마다 확인
settings-confirm-note = ‘완료’를 눌러야 수가 확정돼요.
settings-coordinates = 좌표
settings-coordinates-note = e7 같은 칸 이름을 보여 줘요.
settings-notices = 알림
settings-notices-note = 천천히 두는 게임에서 내 차례가 되거나 내 방이 다 차면 알려 줘요.
notices-need-https = 알림은 이 사이트가 HTTPS로 제공될 때만 쓸 수 있어요.
notices-need-install = 알림을 받으려면 ‘공유’, ‘홈 화면에 추가’를 차례로 누르고 홈 화면에서 사이트를 여세요. iOS 17.2 미만이면 먼저 계정을 만들고 거기서 로그인하세요. 그러지 않으면 게임이 Safari에만 남아요.
notices-need-browser = 이 브라우저에서는 알림을 받을 수 없어요. Chrome, Firefox, Safari에서는 시크릿 창만 아니면 받을 수 있어요.
notices-need-leave = 이 사이트의 알림이 차단되어 있어요. 브라우저 설정에서 허용해 주세요.
notices-failed = 알림을 켜지 못했어요. 나중에 다시 시도해 주세요.

## The home page

home-title = 다이아몬드 게임 하기
home-heading = 다이아몬드 게임
home-lede = 말 열 개를 폴짝폴짝, 컴퓨터보다 먼저 별 건너편으로 옮겨 보세요.
home-picture = 아래에 빨간 말 열 개, 위에 파란 말 열 개가 놓인 별 모양 게임판
home-play = 게임 시작
home-play-animal = { animal-name }하고 두기
# Under the opponent's face, on the small button that opens the choices.
home-change = 바꾸기
home-choose = 상대를 고르세요
home-tag-computers = 컴퓨터 여럿
home-continue = 이어 하기
home-other-games = 그 밖에 { $games }판 더
home-options = 내 색과 그 밖의 옵션
home-stakes = 레이팅 반영 여부
home-casual = 친선: 무르기 자유
home-computers = 컴퓨터 수
home-head-start = 앞서 출발
home-head-start-none = 없음
home-head-start-small = 조금
home-head-start-big = 많이
home-head-start-note = 내 말이 두 줄이나 네 줄 앞에서 출발해요. 여러 색을 맡으면 한 색만 앞서요. 레이팅에는 반영되지 않아요.
ladder-choice =
    { $standing ->
        [beaten] { animal-name }, 이긴 상대
        [next] { animal-name }, 다음 상대
       *[open] { animal-name }
    }
ladder-next = 다음
ladder-rating = 레이팅 { $rating }.
ladder-long-rating = 멀리 점프 레이팅 { $rating }.
home-first = 먼저 둘 쪽
me = 나
computer = 컴퓨터
home-first-either = 무작위
rated = 레이팅 반영
seen-by = 게임을 볼 수 있는 사람
seen-by-link = 링크가 있는 사람만
seen-by-everyone = 누구나
seen-by-lobby = 누구나, 참가도 자유
home-friends = 친구와 하기
people = 함께 둔 사람들
people-again = 한 판 더 하기
people-invite = 초대하기
people-play-with = { $names }하고 두기
# Under the faces of several people who tend to play together. It has to be very short.
people-group = 다 함께
who = 누가 하나요?
who-link = 이 기기로 다른 사람도 게임해요
who-add = 플레이어 추가
who-change = 내 이름이나 얼굴 바꾸기
who-change-face = 내 얼굴 바꾸기
who-face = 얼굴
who-face-number = 얼굴 { $number }
who-forget = 이 기기에서 { $who } 님 빼기
new-name = 새 플레이어인가요, 새 이름인가요?
new-name-player = 새 플레이어
new-name-player-note = { $name } 님은 새로 시작하고, 지금까지의 게임은 { $who } 님에게 남아요.
new-name-game-stays = 새 플레이어는 이 게임 없이 새로 시작해요.
new-name-switch = { $name } 님으로 바꾸기
new-name-same = 새 이름
new-name-same-note = { $who } 님은 이제부터 { $name } 님이에요.
home-learn = 게임 배우기
home-unfinished = 이어 하기
home-more-games = { $games }판 더
home-pairing = 상대 찾기
home-pairing-note = 시간을 고르면 같은 시간을 고른 사람과 겨뤄요.
home-lobby = 열린 방
lobby-join = 참가
lobby-join-table = { $names } 방에 참가

## Setting a table, and its invitation

table-title = 방 만들기
table-seats = 플레이어
table-seat = { $number }번 자리
table-starts = 선공
table-this-screen = 이 화면에서
table-invite = 친구 초대
table-computer = 컴퓨터
table-sixth = 별의 꼭짓점은 여섯 개라서, 다섯 명이 할 때는 컴퓨터가 여섯 번째 자리를 맡아요.
table-clock = 시간 제한
table-no-clock = 제한 없음
table-rated-note = 팀전이거나, 한 화면을 같이 쓰거나, 여러 사람이 컴퓨터와 함께 하면 반영되지 않아요.
table-open = 방 열기
look-title = 이름과 색
look-change = 이름과 색 바꾸기: { $who }
look-nickname = 닉네임
look-optional = 선택 사항
look-colour = 내 말
look-save = 저장
table-shared-note = 한 화면을 같이 쓸 때는 게임에서 각자 자기 카드를 눌러 이름과 색을 고를 수 있어요.
local-address = 이 주소의 링크는 이 컴퓨터에서만 열려요. 같은 네트워크의 다른 사람과 하려면 <code>--listen&nbsp;0.0.0.0:8080</code> 옵션으로 서버를 실행하세요.
invitation-title = { $host } 님의 초대
invitation-heading = <bdi>{ $host }</bdi> 님이 초대했어요
invitation-preview = { $host } 님이 다이아몬드 게임에 초대했어요
invitation-lede = 다이아몬드 게임 한 판 어때요? 가입은 필요 없어요.
invitation-seated = 방에 있는 플레이어: <bdi>{ $names }</bdi>
take-a-seat = 자리에 앉기
invitation-watch = 관전만 하기
how-to-play = 게임 방법
again-with-them = 같은 상대와 또 하기
again-asks = { $host } 님이 한 판 더 하고 싶어 해요
again-company = 함께할 사람: { $names }
again-not-now = 다음에요
again-sent = 초대를 보냈어요
again-none = 다음 기회에
again-invited = { $who } 님의 첫 화면에 초대가 표시돼요.
again-declined = { $who } 님은 지금 할 수 없대요.

## Watching, and the leaderboard

watch-empty = 지금은 관전할 게임이 없어요
watch-empty-note = 게임은 공유하기 전까지 비공개예요. 여기에 나오게 하려면 시작할 때 ‘게임을 볼 수 있는 사람’을 ‘누구나’로 고르세요.
watch-heading = 진행 중인 게임
watch-fill = 전체 화면
watch-more = 게임 더 보기
leaderboard = 순위표
leaderboard-who = <a href="{ $link }">계정</a>이 있고, 레이팅 게임을 열두 판쯤 했으며, 그중 한 판은 최근 30일 안에 한 플레이어의 순위예요.
leaderboard-empty = 아직 아무도 없어요. 실력이 비슷한 상대와 레이팅 게임을 열두 판쯤 하면 여기에 올라요.
leaderboard-player = 플레이어
games = 게임
rating = 레이팅
leaderboard-relative = 이 레이팅은 사람이 아니라 컴퓨터 동물들과 비교하는 값이에요.

## A player's page

history-empty = 아직 게임이 없어요
history-empty-note = 내가 한 게임은 모두 레이팅, 다시 보기와 함께 여기에 나와요. 다른 기기에서 한 게임은 로그인하면 볼 수 있어요.
history-all = 모든 게임
history-only-starred = 별표
history-only-imported = 가져온 게임
history-today = 오늘
history-yesterday = 어제
# Someone whom the reader has played. If $who_is is `computer`, $animal says which.
history-rival =
    { $who_is ->
        [computer] { animal-name }
        [pair] { $who } 팀
        [trio] { $who } 팀
       *[other] { $who } 님
    }
history-steps = { $steps }칸
history-duel =
    { $how ->
        [won_by] { history-rival }에게 { history-steps } 차로 이겼어요
        [won] { history-rival }에게 이겼어요
        [lost_by] { history-rival }에게 { history-steps } 차로 졌어요
        [lost] { history-rival }에게 졌어요
        [resigned] { history-rival }하고 두다가 기권했어요
        [timeout] { history-rival }하고 두다가 시간이 다 됐어요
        [drew] { history-rival }하고 비겼어요
        [called_off] { history-rival }하고 둔 게임이 무효가 됐어요
       *[playing] { history-rival }하고 두고 있어요
    }
history-placed = { $names }하고 겨뤄 { place }을 했어요
history-party-called-off = { $names }하고 둔 게임이 무효가 됐어요
history-party-playing = { $names }하고 두고 있어요
history-waiting = 플레이어를 기다리고 있어요
history-closed = 자리가 다 차기 전에 내 방이 닫혔어요
history-imported = { $versus } 게임을 가져왔어요
# A game of other people's, such as "Ada vs Frog: Frog wins".
history-told = { $versus }: { $state }
history-accuracy = 정확도 { percent }
# The label of the button that marks a game with a star.
history-star = 별표: { $game }
# The games that each has won, such as "You 3, Ada 2".
score =
    { $draws ->
        [0] { $own } { $wins }승, { $rival } { $losses }승
       *[other] { $own } { $wins }승, { $rival } { $losses }승, { $draws }무
    }
rating-trend = { $games }판 동안 { SIGNED($change) }
rating-unsettled = 처음 몇 판 동안은 많이 오르내려요.
people-remove = 내 목록에서 빼기
player-guest = 게스트
player-keep-games = 이 게임들은 이 브라우저에만 연결되어 있어요. <a href="{ $link }">이름과 비밀번호를 정하면</a> 어느 기기에서나 볼 수 있어요.
player-like = { animal-name } 정도의 실력
player-follow = 따라가며 관전
player-measures = 신고 또는 차단
player-report = 이 이름 신고
player-report-note = 불쾌감을 주거나 남을 사칭하는 이름이면 신고해 주세요. 당사자에게는 알리지 않아요.
player-reported = 고마워요. 신고가 사이트 운영자에게 전달됐어요.
player-block = 차단
player-unblock = 차단 해제
player-block-note = 차단한 플레이어는 나와 매칭되지 않고, 내 공개 방에 들어올 수 없어요. 나를 초대하거나 콕 찌르거나 내게 말을 걸 수도 없어요.
player-blocked = 차단한 플레이어
player-chart = 레이팅 변화: { $first }에서 { $last }까지
player-moves = 이기기까지 둔 수
player-moves-note = 목표 진영을 다 채운 최근 2인 게임이에요. 적을수록 좋아요.
player-moves-chart = 이기기까지 둔 수의 변화: { $first }에서 { $last }까지
percent = { $number }%
player-accuracy-latest = 최근 복기한 게임 기준
player-accuracy-note = 복기한 게임에서 내 수가 최선의 수에 얼마나 가까웠는지 보여 줘요.
player-accuracy-chart = 정확도 변화: { $first }에서 { $last }까지
player-puzzles = 퍼즐 { $puzzles }개 기준
player-bests = 내 최고 기록
player-bests-and-more = 내 최고 기록과 다른 그래프
player-more = 통계 더 보기
player-best =
    { $kind ->
        [beaten] 이겨 본 가장 강한 상대
        [moves] 가장 빠른 승리
        [hops] 가장 긴 연속 점프
        [streak] 최다 연승
       *[run] 현재 연승
    }
player-best-figure =
    { $kind ->
        [moves] { $value }수
        [hops] 점프 { $value }번
       *[other] { $value }승
    }
player-result = 결과
player-only-won = 승리
player-only-drawn = 무승부
player-only-lost = 패배
player-any-opponent = 모든 상대
player-no-games = 아직 게임이 없어요. <a href="{ $link }">한 판 해 보세요</a>.
player-no-shared-games = 이 플레이어가 공개한 게임이 없어요.
player-no-match = 조건에 맞는 게임이 없어요. <a href="{ $link }">모두 보기</a>
player-newest = 최근 게임
player-older = 이전 게임

## The account

account-title = 계정
account-heading = 내 계정
account-why = 계정은 없어도 괜찮아요. 만들면 어느 기기에서나 게임과 레이팅이 이어지고, 순위표에도 오를 수 있어요.
account-name = 이름
account-password = 비밀번호
account-password-length = 8자 이상
account-code-shown = 복구 코드를 적어 두세요. 비밀번호를 잊었을 때 계정을 되찾는 코드예요. 지금만 표시되고, 한 번만 쓸 수 있어요.
account-token-shown = 토큰은 한 번만 표시되니 지금 복사해 두세요.
carry-on = 계속하기
account-devices = 게임과 기기
account-games = 내 게임과 레이팅
account-download = 내 게임 모두 내려받기
account-sign-out = 로그아웃
account-sign-out-everywhere = 모든 기기에서 로그아웃
account-current-password = 현재 비밀번호
account-new-password = 새 비밀번호
account-change-password = 비밀번호 변경
account-password-changed = 비밀번호를 바꿨어요. 다른 브라우저에서는 로그아웃됐어요.
account-guest = 직접 한 게임인가요?
account-guest-note = 이 브라우저에 게스트 { $guest } 님의 기록이 있어요. 본인이라면 그 게임과 퍼즐을 계정에 추가하세요. 아니라면 로그아웃한 뒤에 그대로 다시 나타나요.
account-guest-yes = 네, 제 거예요
account-guest-no = 아니요, 그대로 둘게요
account-guest-add = { $guest } 님의 게임을 내 계정에 추가
account-new-code = 새 복구 코드 만들기
account-new-code-note = 코드를 잃어버렸다면 새로 만드세요. 그러면 예전 코드는 쓸 수 없어요.
account-tokens = API 토큰
account-tokens-note = 토큰이 있으면 내 프로그램이 내 이름으로 게임할 수 있어요.
account-revoke = 폐기
account-revoke-token = { $label } 폐기
account-token-revoked = 이제 그 토큰은 쓸 수 없어요.
account-token-label = 용도
account-add-token = 토큰 만들기
account-leave = 탈퇴
account-leave-note = 이름과 레이팅, 컴퓨터와 한 게임이 지워져요. 끝나지 않은 게임은 기권 처리되고, 함께 둔 사람에게는 내 이름이 빠진 채로 게임이 남아요.
account-your-password = 내 비밀번호
account-delete = 내 계정 삭제
account-deleted = 계정을 삭제했어요.
guest-data = 내 게임 내려받기 또는 삭제
guest-delete-sure = { $guest } 본인이며, 모두 삭제할게요
guest-delete = 영구 삭제
guest-deleted = 이름과 게임을 삭제했어요.
account-sign-up = 처음 오셨나요?
account-create = 계정 만들기
account-same-guest = { $guest } 님의 게임이 본인 것인가요?
account-create-note = 이메일은 필요 없어요.
account-forgot = 비밀번호를 잊으셨나요?
account-code = 복구 코드
account-recover = 새 비밀번호 설정
account-recover-note = 코드가 없다면 사이트 운영자에게 비밀번호 재설정을 부탁하세요.

## What the site stores

privacy = 이 사이트가 저장하는 정보
privacy-lede = 이메일 주소를 받지 않고, 광고도 추적도 없어요. 다른 사이트에서 불러오는 것도 전혀 없어요.
privacy-play = <b>게임할 때:</b> 이름, 닉네임, 색, 게임과 그 수순·시간·주고받은 말, 레이팅, 복기, 습관, 퍼즐, 가져온 게임, 저장한 연구 노트, 그리고 초대·신고·차단 내역을 저장해요. 네트워크 주소는 악용을 막기 위해 메모리에만 둬요.
privacy-account = <b>계정이 있으면:</b> 비밀번호와 복구 코드, API 토큰도 원래 값을 알아낼 수 없는 형태로 저장해요.
privacy-club = <b>클럽에서는:</b> 내가 입력한 이름과 내 성적을 저장해요. 클럽 멤버와, 클럽의 프로젝터 화면이나 클럽에서 둔 내 게임의 링크를 받은 사람이 볼 수 있어요.
privacy-browser = <b>브라우저에는:</b> 내가 어느 플레이어인지, 여기서 또 누가 게임하거나 로그인했는지와 언어, 시간대, 지난 게임의 옵션을 담은 쿠키를 저장해요. 설정은 내 기기에 남아요. 분석판에서 최근에 둔 수, 컴퓨터와 하던 게임의 사본, 오프라인으로 한 내용도 함께 남아요.
privacy-notices = <b>알림을 켜면:</b> 브라우저가 알림을 받는 주소와 키를 저장해요. 알림은 암호화된 채로 브라우저의 푸시 서비스를 거쳐요. 푸시 서비스는 언제 어느 사이트가 보냈는지는 알지만, 무슨 내용인지, 어느 게임의 알림인지는 몰라요.
privacy-seen = <b>볼 수 있는 사람:</b> 게임은 링크가 있는 사람만 봐요. 다만 방장이 ‘누구나’를 골랐거나 매칭으로 시작한 게임은 누구나 볼 수 있어요. 현재 레이팅과 계정 이름 또는 이 사이트가 지어 준 게스트 이름도 누구나 볼 수 있어요. 닉네임은 그 닉네임을 쓴 게임에 나오고, 함께 둔 사람에게도 보여요. 사이트 운영자는 모두 볼 수 있어요.
privacy-by-invitation = 이 사이트는 초대받은 사람만 이용할 수 있어서, 게임과 플레이어의 목록도 이용 중인 사람만 볼 수 있어요.
privacy-unlisted = <b>볼 수 있는 사람:</b> 이 사이트는 게임과 플레이어의 목록을 공개하지 않아요. 게임은 링크가 있는 사람만 봐요. 사이트 운영자는 모두 볼 수 있어요.
privacy-leaving = <b>떠날 때:</b> 계정이 있든 없든 <a href="{ $link }">모두 삭제</a>할 수 있어요. 함께 둔 사람에게는 내 이름이 빠진 채로 게임이 남아요. 내가 가져온 게임도 함께 지워지고, 가져온 게임 중 주인이 없는 것은 400일 동안 아무도 열지 않으면 지워져요. 여기서 아무것도 하지 않은 게스트는 일주일 뒤에 지워져요. 사이트 운영자가 백업을 보관할 수도 있어요.
privacy-backups = <b>백업:</b> 이 사이트는 운영되는 날마다 하나씩 만들고 최근 7개를 보관해요. 삭제한 내용은 백업이 7개 더 만들어질 때까지, 보통 7일 동안 남아 있어요.

## How to play

rules-lede = 달리기 시합 같은 게임이에요. 내 말 열 개를 모두 별 건너편으로 가장 먼저 옮기세요.
rules-camps = 별의 뾰족한 여섯 부분을 <b>진영</b>이라고 해요. 내 말은 아래쪽 <b>출발 진영</b>에서 시작해요. <b>목표 진영</b>은 점선으로 둘러싸인 맞은편 진영이에요. 2명, 3명, 4명 또는 6명이 돌아가며 말을 하나씩 움직여요. 말을 잡는 일은 없어요.
rules-moves = 움직이는 법
rules-step = 어느 방향이든 바로 옆 빈칸으로 한 칸 <b>걸어요</b>.
rules-jump = 또는 누구의 말이든 바로 옆의 말 하나를 뛰어넘어, 그 뒤의 빈칸으로 <b>점프</b>해요.
rules-chain = 점프를 이어 가면 <b>연속 점프</b>예요. 마음대로 방향을 바꾸고, 원할 때 멈출 수 있어요.
rules-one-way = 한 수에는 걷기와 점프 중 하나만 할 수 있어요. 뒤로 가도 되고, 목표 진영에서 나와도 돼요. 움직일 수 있는 말이 하나도 없으면 차례를 넘겨요.
rules-sets = <b>기본</b> 규칙에서 말은 중앙, 출발 진영, 목표 진영에만 멈출 수 있어요. 그림처럼 연속 점프로 옆 진영을 지나갈 수는 있지만, 거기서 멈출 수는 없어요. <b>자유</b> 규칙에서는 어디에나 멈출 수 있어요.
rules-endings = 게임이 끝나는 경우
rules-fill = <b>목표 진영을 채우면 끝나요.</b> 보통은 말 열 개가 모두 들어가야 해요. 상대가 남겨 둔 말이 있으면 그 칸은 채운 것으로 치고, 자리가 없는 내 말은 바로 앞의 다섯 칸까지만 가면 돼요. 그래서 출발 진영에서 버텨도 남의 승리를 막을 수 없어요.
rules-stall = <b>누군가 제자리걸음을 해도 끝나요.</b> <b>남은 거리</b>는 내 말들이 앞으로 더 가야 하는 칸 수로, 처음에는 120이에요. 남은 거리의 최저 기록을 { $turns }차례 연속으로 깨지 못하면 내 게임은 끝나고, 남은 거리가 짧은 쪽이 앞서요. 그러니 길만 막고 있으면 져요. 그 전에 게임판이 미리 알려 줘요.
rules-other-endings = 세 명 이상일 때는 나머지 플레이어가 남은 순위를 두고 계속하고, 다 건너간 말은 방해되지 않게 판에서 치워요. 기권이나 시간 초과로도 끝나고, 한 색씩 맡은 두 사람은 무승부에 합의할 수 있어요. 시간 제한이 없을 때 사람은 7일, 컴퓨터는 30일 동안 내 수를 기다려요. 그 뒤에는 패배가 되지만, 컴퓨터와의 게임을 처음 열 수 안에 떠났다면 무효가 돼요.
rules-tips = 네 가지 요령
rules-tip-ladders = <b>징검다리를 놓으세요.</b> 말을 한 칸씩 띄워 놓으면 다른 말이 멀리까지 건너가요. 상대도 건널 수 있어요.
rules-tip-centre = <b>가운데 길로 가세요.</b> 뛰어넘을 말은 거기에 모여 있어요.
rules-tip-stragglers = <b>뒤처지는 말이 없게 하세요.</b> 혼자 남은 말은 끝까지 걸어가야 해요.
rules-tip-last-holes = <b>마지막 칸을 미리 생각하세요.</b> 목표 진영을 안쪽부터 채워야 늦게 온 말이 점프해서 들어가요.
rules-house = 변형 규칙
rules-house-lede = 집집마다 하는 방법이 조금씩 달라요. 게임을 시작할 때 ‘변형 규칙’에서 골라 보세요. 여러 개를 함께 써도 돼요.
rules-long-jumps = <b>멀리 점프</b>에서는 일직선에 있는 말이면 아무리 멀어도 뛰어넘어, 그 너머 같은 거리에 내려요. 지나가는 다른 칸은 모두 비어 있어야 해요. 연속 점프에 멀리 점프와 보통 점프를 섞어도 돼요. 레이팅은 따로 매겨요.
rules-fifteen = <b>말 15개</b>로 할 때는 출발 진영과 목표 진영이 앞으로 한 줄씩 넓어져요. 두세 명이 할 때 쓰는 규칙이에요.
rules-locked = <b>목표 잠금</b>에서는 목표 진영에 한번 내린 말은 그 안에서만 움직여요. 연속 점프 도중이라도 마찬가지예요.
rules-teams = <b>팀전</b>에서는 네 명이나 여섯 명이 자리 순서대로 번갈아 편을 갈라 두 팀이나 세 팀을 만들어요. 먼저 목표 진영을 모두 채운 팀이 이겨요. 한 명이라도 기권하거나 제자리걸음을 하면 그 팀의 게임은 끝나요.
rules-colours-each = <b>각자 두 색 또는 세 색</b>으로 할 때는 한 사람이 한 팀 전체를 맡아요. 색마다 자기 차례에 움직이고, 다 건너간 색은 판에서 치워요.
rules-levels = 컴퓨터 동물들
rules-level-style = 두는 방식
rules-ratings = 이 레이팅은 동물끼리 겨룬 결과로 매겼어요. 동물들과 겨뤄서 얻는 내 레이팅도 사람이 아니라 동물들과 비교하는 값이에요. 처음 몇 판 동안은 많이 오르내려요.
rules-origin = 중국 게임도, 체커도 아니에요
rules-origin-story = 이 게임은 1883~84년에 미국의 조지 하워드 몽크스가 만든, 네모난 판에서 하는 ‘할마’에서 나왔어요. 1892년에 독일 출판사 라벤스부르거가 판을 별 모양으로 바꾸어 <span lang="de">Sternhalma</span>라는 이름으로 내놓았어요. 영어 이름 ‘차이니즈 체커’는 1930년대 미국에서 크게 유행할 때 홍보용으로 붙인 것이고, 1941년에는 밀턴 브래들리가 특허를 받았어요.
rules-long-jumps-lesson = 멀리 점프 배우기
rules-lessons = 직접 하며 배우기
rules-picture-start = 시작 모습: 빨간 말이 아래쪽 진영을 채우고 있고, 목표는 위쪽 진영이에요
rules-picture-step = 말이 옆 칸으로 한 칸 걸어요
rules-picture-jump = 말이 파란 말을 뛰어넘어 그 뒤 칸으로 가요
rules-picture-chain = 말 하나가 여러 번 잇달아 점프해요
rules-picture-side-camp = 연속 점프가 옆 진영을 지나가요
rules-picture-filled = 빨간 말 아홉 개와 파란 말 하나가 위쪽 진영을 채우고 있어요
rules-picture-ladder = 말이 같은 색 말 세 개로 된 징검다리를 건너요
rules-picture-long-jumps = 말이 두 칸 떨어진 말을 뛰어넘고, 이어서 바로 옆의 말을 뛰어넘어요

## The board

board = 게임판
colour =
    { $camp ->
        [0] 빨강
        [1] 노랑
        [2] 초록
        [3] 파랑
        [4] 보라
       *[5] 하양
    }
hole-empty = 빈칸
hole-in-target = 내 목표 진영 안
hole-ringed = 동그라미 표시
hole-step = 여기로 걷기
hole-jump = 여기로 점프
hole-through = 여기를 거쳐 점프
hole-chosen = 선택됨
tap-hemmed-in = 그 말은 갈 곳이 없어요. 다른 말을 골라 보세요.
tap-no-peg = 먼저 내 말을 하나 고르세요.
tap-not-yours = 내 말이 아니에요.
tap-occupied = { $hole } 칸에는 이미 말이 있어요.
tap-step-and-jump = 한 수에는 걷기와 점프 중 하나만 할 수 있어요.
tap-side-camp = 옆 진영에는 멈출 수 없어요.
tap-too-far = 너무 멀어요. 옆 칸으로 걷거나 바로 옆의 말을 뛰어넘으세요.
tap-no-long-jump = 점프는 말을 딱 하나만 넘어서, 그 너머 같은 거리에 내려요.
tap-locked = 목표 진영이 잠겨 있어서, 들어간 말은 나올 수 없어요.
chain-go-on = 계속 점프하거나, 여기서 멈추려면 ‘완료’를 누르세요.
chain-confirm = 이대로 둘까요?
chain-must-go-on = 옆 진영에는 멈출 수 없어요. 계속 점프하세요.
chain-spoken = { $path }. 계속 점프하거나, 여기서 멈추려면 Enter 키를 누르세요.
chain-back = 뒤로
done = 완료
peg-steps = { $hole } 말은 { $steps } 칸으로 걸을 수 있어요.
peg-jumps = { $hole } 말은 { $jumps } 칸으로 점프할 수 있어요.
peg-steps-and-jumps = { $hole } 말은 { $steps } 칸으로 걷거나 { $jumps } 칸으로 점프할 수 있어요.
peg-stuck = 지금은 { $hole } 칸에서 둘 수 있는 수가 없어요.
hole-peg =
    { $camp ->
        [0] 빨간 말
        [1] 노란 말
        [2] 초록 말
        [3] 파란 말
        [4] 보라색 말
       *[5] 하얀 말
    }
hole-own-peg =
    { $camp ->
        [0] 내 빨간 말
        [1] 내 노란 말
        [2] 내 초록 말
        [3] 내 파란 말
        [4] 내 보라색 말
       *[5] 내 하얀 말
    }

## Names
##
## Where an argument such as $winner names a seat, $winner_is is `you` if that seat is the reader's.

label-open = 빈자리
label-you = 나
label-named = { $name }
label-namesake = { $name } (게스트)
label-guest = { guest-adjective } { guest-animal }
label-deleted = 탈퇴한 플레이어
label-colour = { colour }
label-computer = { animal-name }
label-coloured_computer = { colour } { animal-name }
label-pair = { $first } & { $second }
label-trio = { $first }, { $second } & { $third }
computer-in-full = 컴퓨터, 레벨 { $level }
computer-by-rating = 컴퓨터, 레이팅 { $rating }
versus = { $first } 대 { $second }
guest-adjective =
    { $adjective ->
        [amber] 노을빛
        [bold] 당당한
        [brave] 용감한
        [bright] 빛나는
        [brisk] 활기찬
        [calm] 차분한
        [cheery] 명랑한
        [clever] 똑똑한
        [cosy] 포근한
        [curious] 꿈꾸는
        [daring] 대담한
        [eager] 힘찬
        [gentle] 다정한
        [golden] 금빛
        [happy] 행복한
        [jolly] 유쾌한
        [keen] 야무진
        [kind] 친절한
        [lively] 발랄한
        [lucky] 행운의
        [merry] 즐거운
        [mighty] 힘센
        [nimble] 날렵한
        [patient] 느긋한
        [plucky] 씩씩한
        [quick] 재빠른
        [quiet] 조용한
        [silver] 은빛
        [steady] 듬직한
        [sunny] 해맑은
        [swift] 날쌘
       *[witty] 슬기로운
    }
guest-animal =
    { $animal ->
        [badger] 오소리
        [beaver] 비버
        [bison] 들소
        [crane] 두루미
        [cricket] 귀뚜라미
        [dolphin] 돌고래
        [falcon] 송골매
        [finch] 방울새
        [gecko] 도마뱀
        [hedgehog] 고슴도치
        [heron] 백로
        [ibex] 산양
        [koala] 코알라
        [lark] 종달새
        [lemur] 너구리
        [llama] 라마
        [lynx] 스라소니
        [marten] 담비
        [meerkat] 미어캣
        [moose] 순록
        [newt] 도롱뇽
        [otter] 수달
        [owl] 부엉이
        [panda] 판다
        [penguin] 펭귄
        [puffin] 퍼핀
        [robin] 울새
        [seal] 물범
        [squirrel] 다람쥐
        [tiger] 호랑이
        [walrus] 해달
       *[wombat] 웜뱃
    }

## A game in a list

rule-set-in-full =
    { $rules ->
        [open] 자유 규칙
       *[classic] 기본 규칙
    }
terms-casual = 친선
terms-listed = 누구나 관전 가능
terms-head-start = 앞서 출발
terms-forfeited = 늦은 도움 사용으로 패배 반영
terms-unrated = 레이팅 미반영
terms-open-rules = 자유 규칙
terms-seats = { $seats }인
clock-minutes =
    { $increment ->
        [0] 각자 { $minutes }분
       *[other] { $minutes }분 + 한 수에 { $increment }초
    }
clock-seconds =
    { $increment ->
        [0] 각자 { $seconds }초
       *[other] { $seconds }초 + 한 수에 { $increment }초
    }
clock-days = 한 수에 { $days }일
listing-one-screen = 한 화면에서
listing-new-table = 내 초대
listing-invitation-to = { $names }에게 보낸 초대
listing-invitation-number = 초대 { $number }
listing-made = <time data-at="{ $at }">{ $date }</time>에 만듦
listing-game-with = { $names }하고 두는 게임
listing-party = 내 { $seats }인 게임
listing-waits = <time data-at="{ $at }">{ $date }</time>까지 두세요
listing-asked = 답할 차례
listing-free = 빈자리 { $seats }개
move-number = { $number }수째
rating-change = { SIGNED($change) }
pool-computer = 컴퓨터 대전
pool-people = 2인 대전
pool-party = 3인 이상 대전
pool-long_computer = 멀리 점프, 컴퓨터 대전
pool-long_people = 멀리 점프, 2인 대전
pool-long_party = 멀리 점프, 3인 이상 대전
pool-puzzles = 퍼즐

## A game's result

place =
    { $place ->
        [1] 1등
        [2] 2등
        [3] 3등
        [4] 4등
        [5] 5등
       *[6] 6등
    }
headline-unfinished = 끝나지 않은 게임
headline-called_off = 게임 무효
headline-draw = 비겼어요
headline-you_win = 이겼어요!
headline-your_team_wins = 우리 팀 승리!
headline-you_came = { place }이에요
headline-won = { $winner } 승리
ending-record_stops = 수순이 중간에 끊겨 있어요.
ending-table_closed = 자리가 다 차기 전에 방이 닫혔어요.
ending-not_all_moved = 모두가 한 수씩 두기 전에 끝났어요.
ending-left_early = 처음 열 수 안에 중단됐어요.
ending-not_together = 플레이어가 동시에 모인 적이 없었어요.
ending-filled =
    { $winner_is ->
        [you] { $moves }수 만에 목표 진영을 채웠어요.
       *[other] { $winner } 쪽이 { $moves }수 만에 목표 진영을 채웠어요.
    }
ending-team_filled =
    { $winner_is ->
        [you] { $moves }라운드 만에 팀의 목표 진영을 모두 채웠어요.
       *[other] { $winner } 쪽이 { $moves }라운드 만에 팀의 목표 진영을 모두 채웠어요.
    }
ending-filled_ahead =
    { $winner_is ->
        [you] 내가
       *[other] { $winner } 쪽이
    } { $moves }수 만에 목표 진영을 채웠고, { $loser_is ->
        [you] 나는
       *[other] { $loser } 쪽은
    } { $steps }칸이 남았어요.
ending-stalled =
    { $staller_is ->
        [you] 내가
       *[other] { $staller } 쪽이
    } { $turns }차례 동안 목표 진영에 다가가지 못했고, 남은 거리는 { $winner_is ->
        [you] 내가
       *[other] { $winner } 쪽이
    } 더 짧았어요.
ending-stalled_level =
    { $staller_is ->
        [you] 내가
       *[other] { $staller } 쪽이
    } { $turns }차례 동안 목표 진영에 다가가지 못했고, 남은 거리는 서로 같았어요.
ending-resigned =
    { $loser_is ->
        [you] 내가 기권했어요.
       *[other] { $loser } 쪽이 기권했어요.
    }
ending-timeout =
    { $loser_is ->
        [you] 내 시간이 다 됐어요.
       *[other] { $loser } 쪽 시간이 다 됐어요.
    }
ending-abandoned =
    { $loser_is ->
        [you] 내가 게임을 떠났어요.
       *[other] { $loser } 쪽이 게임을 떠났어요.
    }
ending-agreed = 두 플레이어가 합의했어요.
ending-decided = 주최자가 결과를 정했어요.
ending-no_points = 둘 다 승점을 받지 못해요.
rating_news-rated =
    { $provisional ->
        [true] 이번 게임으로 레이팅이 { $rating }점({ SIGNED($change) })이 됐어요. 처음 몇 판은 크게 오르내려요.
       *[false] 이번 게임으로 레이팅이 { $rating }점({ SIGNED($change) })이 됐어요.
    }
rating_news-placing = 이번 게임으로 레이팅이 { $rating }점({ SIGNED($change) })이 됐어요. 처음 몇 판은 크게 오르내려요.
rating_news-forfeited =
    { $provisional ->
        [true] 열 수를 둔 뒤에 쓴 무르기나 힌트가 패배로 반영됐어요. 이제 { animal-name } 정도의 실력이에요.
       *[false] 열 수를 둔 뒤에 쓴 무르기나 힌트가 패배로 반영됐어요: { $rating }({ SIGNED($change) }).
    }
figures-rated =
    { $provisional ->
        [true] 이번 게임으로 레이팅이 { $rating }점({ SIGNED($change) }, 임시)이 됐어요.
       *[false] 이번 게임으로 레이팅이 { $rating }점({ SIGNED($change) })이 됐어요.
    }
figures-forfeited =
    { $provisional ->
        [true] 열 수를 둔 뒤에 쓴 무르기나 힌트가 패배로 반영됐어요: { $rating }({ SIGNED($change) }, 임시).
       *[false] 열 수를 둔 뒤에 쓴 무르기나 힌트가 패배로 반영됐어요: { $rating }({ SIGNED($change) }).
    }
unrated-imported = 레이팅 미반영: 가져온 게임이에요.
unrated-offline = 레이팅 미반영: 오프라인에서 시작했어요.
unrated-branch = 레이팅 미반영: 게임이 다른 곳에서 이미 진행됐거나 끝나서, 오프라인으로 둔 내용은 여기에 보관해요.
unrated-unconfirmed = 레이팅 미반영: 서버의 컴퓨터라면 내 기기의 컴퓨터와 다르게 뒀을 거예요. 업데이트 뒤에 생길 수 있는 일이에요.
unrated-position = 레이팅 미반영: 직접 만든 배치에서 시작했어요.
unrated-head_start = 레이팅 미반영: 앞서 출발한 게임이에요.
unrated-teams = 레이팅 미반영: 팀전은 반영되지 않아요.
unrated-shared_screen = 레이팅 미반영: 한 화면을 같이 썼어요.
unrated-mixed = 레이팅 미반영: 여러 사람과 컴퓨터가 섞인 방이에요.
unrated-casual = 레이팅 미반영: 친선 게임이에요.
unrated-helped = 레이팅 미반영: 무르기나 힌트를 써서 친선 게임이 됐어요.
unrated-forfeited = 열 수를 둔 뒤에 쓴 무르기나 힌트가 패배로 반영됐어요. 그 뒤부터는 친선 게임이에요.
unrated-aborted = 레이팅 미반영: 모두가 한 수씩 두기 전에 끝났어요.
unrated-left_early = 레이팅 미반영: 무효가 된 게임이에요.
unrated-repeated = 레이팅 미반영: 같은 상대를 거듭 빠르게 이긴 게임은 치지 않아요.
unrated-unplayed = 레이팅 미반영: 끝까지 두지 않았어요.

## A game's page

game-preview-live = 다이아몬드 게임. 실시간으로 관전해 보세요.
game-preview-over = 다이아몬드 게임. { $headline }. { $detail }
game-waiting = 플레이어를 기다리는 중
to-move =
    { $who_is ->
        [you] 내 차례
       *[other] { $who } 차례
    }
seat-distance = { $distance }칸 남음
seat-steps = { $distance }칸 남음
pass = 패스
game-players = 플레이어
play-again = 한 판 더
tool-review = 복기
tool-undo = 무르기
tool-hint = 힌트
tool-draw = 무승부
tool-say = 대화
tool-applaud = 박수
applause = 짝짝짝!
tool-share = 공유
tool-resign = 기권
replay = 다시 보기
replay-first = 처음
replay-previous = 이전 수
replay-next = 다음 수
replay-last = 마지막 수
replay-play = 게임 재생
replay-speed = 속도
game-moves = 수순
game-no-moves = 둔 수가 여기에 나와요.
game-turning-points = 승부처
game-type = 수 입력
game-type-example = 수 입력(예: c1-e7)
keys = 단축키
game-download = 게임 내려받기
game-analyse = 분석
game-needs-script = 게임과 실시간 관전에는 JavaScript가 필요해요. 새로 둔 수를 보려면 새로고침하세요.
follow = { $who } 님 따라가기
follow-stop = 그만 따라가기
follow-note = { $who } 님을 따라가고 있어요. 다음 게임도 여기서 열려요.
announcements = 안내
result-close = 결과 닫기
result-heading = 게임이 끝났어요
rematch = 재대결
result-review = 게임 복기
waiting-public = 플레이어를 찾는 중
waiting-private = 친구를 초대하세요
waiting-qr = 초대 QR 코드
waiting-link = 초대 링크
waiting-message = 다이아몬드 게임 같이 해요
waiting-invite = 초대
waiting-fill-public = 아직 아무도 오지 않았어요. 더 기다리거나 컴퓨터와 겨뤄 보세요:
waiting-fill-private = 컴퓨터를 자리에 앉혀도 돼요:
waiting-fill = 추가
waiting-sit = 이 화면에서 할 플레이어 추가
waiting-vacate = 방에서 { $who } 내보내기
waiting-not-full = 아직 자리가 다 차지 않았어요
waiting-not-invited = 게임이 시작되면 여기서 볼 수 있어요. 함께하려면 방장에게 초대를 부탁하세요.
play-on = 여기서부터 이어 두기
question-no = 더 두기
share-invitation = 자리 초대 링크
share-invitation-note = 이 링크를 열면 누구나 자리에 앉을 수 있어요.
share-game = 이 게임 공유
share-game-note = 링크가 있으면 누구나 관전하고, 끝난 뒤에 다시 볼 수 있어요.
share-from =
    { $number ->
        [0] 처음부터
       *[other] { $number }수째부터
    }
# These five stand side by side on a phone, with "Moves", so they have to be short.
share-way-link = 링크
share-way-picture = 그림
share-way-gif = GIF
share-way-frame = 퍼가기
share-download = 내려받기
share-frame-note = 블로그나 게시판에 붙여 넣으세요. 읽는 사람이 게임을 관전하고 다시 볼 수 있어요.
share-qr = 링크 QR 코드
share-game-link = 관전 링크
share-game-message = 이 다이아몬드 게임을 구경해 보세요
share-copy = 링크 복사
share-copy-text = 복사
share-copied = 복사됨
share-copied-spoken = 링크를 복사했어요.
share-selected = 선택됨
share-selected-spoken = 링크를 선택했어요. 키보드로 복사하세요.
keys-note = 글자 키는 게임판에 포커스가 있을 때 작동해요. 수 입력란에서는 글자를 입력하고 Enter 키를 누르세요.
key-arrows = 방향키
key-enter = Enter
key-escape = Escape
keys-arrows = 게임판에서는 칸 사이 이동. 게임판 밖이거나 게임이 끝난 뒤에는 한 수씩 보기
keys-enter = 말 집기 또는 내려놓기. Space 키도 같아요
keys-next = 움직일 수 있는 다음 말이나 그 말이 갈 수 있는 다음 칸으로 이동. Shift 키와 함께 누르면 이전으로
keys-escape = 말을 제자리에 놓기
keys-type = c1-e7처럼 수를 입력하거나, 칸을 입력해 둘 수 있는 수 듣기
keys-own = 내 말
keys-others = 다른 말
keys-moves = 이 말이 갈 수 있는 곳
keys-last = 마지막 수
keys-clocks = 남은 시간과 거리
keys-list = 이 목록
phrase-hello = 안녕하세요!
phrase-good_luck = 잘 부탁해요
phrase-nice_move = 멋진 수예요!
phrase-oops = 앗
phrase-good_game = 잘 뒀어요
phrase-thanks = 고마워요
said = { $who }: “{ $phrase }”

## Refusals of an action

refusal-not_seated = 관전 중인 게임이에요. 플레이어만 할 수 있어요.
refusal-seat_needed = 여러 자리를 맡고 있으니, 어느 자리가 기권할지 정해 주세요.
refusal-game_over = 게임이 끝났어요.
refusal-stale = 그사이 게임이 진행됐어요. 게임판을 다시 확인해 주세요.
refusal-price_changed = 그사이 게임이 진행되어, 지금 하면 결과가 달라져요. 다시 확인해 주세요.
refusal-not_your_turn = 내 차례가 아니에요.
refusal-unavailable = 지금은 서버가 저장할 수 없어서 아무것도 바뀌지 않았어요. 잠시 후 다시 시도해 주세요.
refusal-no_hole_id = 둘 수 없는 수예요. { $id }번 칸은 없어요.
refusal-move_too_short = 둘 수 없는 수예요. 떠나는 칸과 멈추는 칸이 모두 있어야 해요.
refusal-no_peg = 둘 수 없는 수예요. { $hole } 칸에는 지금 차례인 플레이어의 말이 없어요.
refusal-hole_revisited = 둘 수 없는 수예요. 한 수에 { $hole } 칸을 두 번 거칠 수 없어요.
refusal-hole_occupied = 둘 수 없는 수예요. { $hole } 칸에는 이미 말이 있어요.
refusal-unreachable = 둘 수 없는 수예요. { $from }에서 { $to }까지는 걷기로도 점프로도 갈 수 없어요.
refusal-no_jump = 둘 수 없는 수예요. { $from }-{ $to } 점프는 이 규칙에서 허용되지 않아요.
refusal-stop_in_side_camp = 둘 수 없는 수예요. { $hole } 칸은 옆 진영이라 멈출 수 없어요.
refusal-leaves_target = 둘 수 없는 수예요. 목표 진영이 잠겨 있어서 { $hole } 칸의 말은 나올 수 없어요.
refusal-move_after_end = 둘 수 없는 수예요. 그때는 이미 게임이 끝난 뒤예요.
refusal-wrong_invitation = 이 방의 초대 링크가 아니에요. 방장에게 링크를 받아 주세요.
refusal-table_full = 이 방은 자리가 다 찼어요. 관전은 할 수 있어요.
refusal-seat_not_open = 빈자리가 아니에요.
refusal-no_computer_to_remove = 컴퓨터는 게임이 시작되기 전에, 컴퓨터가 앉은 자리에서만 내보낼 수 있어요.
refusal-host_away = 방장이 방금 나갔어요. 다른 방을 고르거나 직접 만들어 보세요.
refusal-player_suspended = 이 방에 이용이 정지된 사람이 있어서 시작할 수 없어요. 방을 직접 만들어 보세요.
refusal-blocked = 둘 중 한 사람이 상대를 차단했어요.
refusal-colour_taken = 이 방의 다른 플레이어가 쓰는 색이에요. 다른 색을 골라 주세요.
refusal-not_host = 방장만 할 수 있어요.
refusal-not_started = 아직 게임이 시작되지 않았어요.
refusal-already_placed = 내 순위는 이미 정해졌어요.
refusal-hint_between_people = 힌트는 컴퓨터와 하거나 한 화면에서 할 때만 쓸 수 있어요.
refusal-position_in_play = 아직 진행 중인 레이팅 게임의 배치예요. 그 게임이 끝나면 컴퓨터가 살펴볼 수 있어요.
refusal-claim_needs_clock = 시간이 흐르고 있는 게임에서만 승리를 선언할 수 있어요.
refusal-nobody_gone = 1분 넘게 자리를 비운 사람이 없어요.
refusal-nobody_to_nudge = 콕 찌르기는 시간 제한이 일 단위이거나 없는 게임에서, 지금 차례인 다른 사람에게만 할 수 있어요.
refusal-stand_in_needs_casual = 컴퓨터는 레이팅에 반영되지 않는 3인 이상 게임에서만 대신 둘 수 있어요.
refusal-nobody_absent = 지금 차례인 플레이어가 자리를 비운 지 얼마 안 됐어요. 1분 또는 주어진 기한의 절반이 지나야 해요.
refusal-no_stand_in = 컴퓨터가 대신 두고 있지 않아요.
refusal-nothing_to_undo = 무를 수 있는 내 수가 없어요.
refusal-game_too_long = 이 게임에서는 무르기와 제안이 너무 많아 더 할 수 없어요. 새 게임을 시작해 주세요.
refusal-move_stands = 그 수 뒤에 순위가 정해진 플레이어가 있어서 무를 수 없어요.
refusal-rated_takeback = 사람끼리 하는 레이팅 게임에서는 무를 수 없어요.
refusal-draw_needs_two = 무승부는 한 색씩 맡은 두 사람끼리만 합의할 수 있어요.
refusal-draw_too_early = 무승부는 둘 다 한 수씩 둔 뒤에 제안할 수 있어요.
refusal-no_rematch = 재대결은 게임이 끝나고 플레이어가 모두 있어야 할 수 있어요.
refusal-offer_pending = 이미 답을 기다리는 제안이 있어요.
refusal-no_offer = 답할 제안이 없어요.
refusal-rematch_asked = 이미 재대결을 신청했어요.
refusal-offer_too_soon = 조금 전에 요청했어요. 다섯 수 뒤에 다시 요청할 수 있어요.
refusal-phrase_too_soon = 잠시 기다렸다가 다시 말해 주세요.
refusal-nudge_too_soon = 콕 찌르기는 6시간에 한 번만 할 수 있어요.

## Refusals of a table or a position

refusal-seat_count = 방의 자리는 2, 3, 4, 6개 중 하나여야 해요. 입력한 값: { $text }.
refusal-unknown_seat = 자리는 me, open, level:1~level:8, rating:N 중 하나여야 해요. 입력한 값: “{ $text }”.
refusal-no_own_seat = 적어도 한 자리는 내 자리여야 해요.
refusal-unknown_level = 레벨은 1부터 8까지예요. 입력한 값: “{ $text }”.
refusal-unknown_rating = 컴퓨터의 레이팅은 { $lowest }부터 { $highest }까지의 정수여야 해요. 입력한 값: “{ $text }”.
refusal-unknown_opponent = 이름이 “{ $text }”인 컴퓨터는 없어요.
refusal-unknown_rules = 규칙은 classic, open 중 하나여야 해요. 입력한 값: “{ $text }”.
refusal-unknown_house_rule =
    { $rule ->
        [jumps] 점프는 short, long 중 하나여야 해요. 입력한 값: “{ $text }”.
        [pegs] 한 자리의 말은 10개나 15개여야 해요. 입력한 값: “{ $text }”.
        [locked] 잠금은 true, false 중 하나여야 해요. 입력한 값: “{ $text }”.
       *[teams] 팀은 2개나 3개여야 해요. 입력한 값: “{ $text }”.
    }
refusal-no_room_for_pegs = 말 15개는 게임판에 두세 가지 색이 있을 때만 놓을 수 있어요. { $seats }가지 색으로는 안 돼요.
refusal-uneven_teams = { $seats }자리는 { $teams }팀으로 나눌 수 없어요. 두 팀은 네 자리나 여섯 자리, 세 팀은 여섯 자리가 필요해요.
refusal-bad_clock = 시간 제한은 기본 15~10800초에 추가 0~180초이거나, 1~14일이어야 해요.
refusal-cell_count = 배치는 { $cells }칸이 아니라 121칸이어야 해요.
refusal-unknown_turn = 이 방에는 차례를 맡을 { $text }번 자리가 없어요.
refusal-bad_cell = { $hole } 칸의 ‘{ $cell }’ 값은 ‘.’도 아니고 이 방의 자리도 아니에요.
refusal-peg_in_side_camp = { colour } 말이 옆 진영인 { $hole } 칸에 있어요. 기본 규칙에서는 거기에 멈출 수 없어요.
refusal-peg_count = { colour } 말은 { $wanted }개여야 하는데 { $pegs }개예요.
refusal-already_won = { colour } 쪽은 목표 진영을 다 채워서 이미 이겼어요.

## Refusals of a record

refusal-record_without_moves = 게임에 수가 없어서 가져올 수 없어요. 수는 1. c1-e7 o2-m8처럼 적어요.
refusal-record_is_json = 게임이 아니라 어떤 프로그램의 JSON이에요. 1. c1-e7 o2-m8처럼 수순을 붙여 넣어 주세요.
refusal-link_to_no_game = 이 사이트에 없는 게임의 링크예요. 링크를 열어 게임을 내려받은 뒤 그 파일을 가져오세요.
refusal-several_games = 게임이 여러 개 들어 있어서 가져올 수 없어요. 하나씩 가져와 주세요.
refusal-bad_left_tag = 게임을 가져올 수 없어요. Left 태그는 "seat 0 resigned after 4" 같은 형식이어야 해요.
refusal-left_too_late = 게임을 가져올 수 없어요. Left 태그는 { $after }수째를 가리키는데, 게임에는 { $moves }수밖에 없어요.
refusal-result_not_reached = 게임을 가져올 수 없어요. 수순대로 두어도 “{ $result }” 결과가 나오지 않아요. 빠진 수가 있나요?
refusal-bad_record_tag = 게임을 가져올 수 없어요. { $why }
refusal-bad_record_move = { $number }수째({ $round }라운드)의 “{ $text }” 때문에 게임을 가져올 수 없어요. { $why }
refusal-bad_variation_move = { $first } 수로 시작하는 변화도의 { $round }라운드에 잘못된 수가 있어요: “{ $text }”. { $why }
refusal-unclosed_comment = 닫히지 않은 메모가 있어요. 여는 중괄호마다 닫는 중괄호가 있어야 해요.
refusal-unclosed_variation = 닫히지 않은 변화도가 있어요. ( 기호마다 ) 기호가 있어야 해요.
refusal-study_needs_two = 2인 게임만 연구 노트로 만들 수 있어요.
refusal-study_too_long = 연구 노트에는 { $moves }수까지 넣을 수 있어요.
refusal-study_too_deep = 변화도 안의 변화도는 { $depth }단계까지 넣을 수 있어요.
refusal-comment_too_long = 메모는 { $characters }자까지 쓸 수 있어요.
refusal-tag_too_long = 연구 노트의 { $tag } 태그는 { $characters }자까지 쓸 수 있어요.
refusal-not_a_move = 수의 형식이 아니에요. 수는 c1-e7처럼 적어요.
refusal-no_hole_name = “{ $text }” 칸은 없어요. 칸 이름은 a1부터 q1까지, 번호는 0부터 120까지예요.
refusal-one_hole_only = 어느 수인지 알 수 없어요. { $hole }만 적지 말고, 말이 떠나는 칸과 멈추는 칸을 함께 적어 주세요.
refusal-needless_pass = 패스는 둘 수 있는 수가 없을 때만 할 수 있어요.
refusal-record_goes_on = 그때는 이미 게임이 끝난 뒤예요. 다른 게임이 이어진다면 따로 가져와 주세요.

## Refusals about an account or a review

refusal-no_account = 그런 이름의 계정은 없어요. 철자를 확인해 주세요.
refusal-has_account = 이미 계정이 있어요.
refusal-name_taken = 이미 사용 중인 이름이에요. 다른 이름을 골라 주세요.
refusal-name_length = 이름은 1~24자이고, 글자나 숫자가 하나는 있어야 해요.
refusal-name_characters = 이름에는 어느 언어의 글자와 숫자든 쓸 수 있고, 그 사이에 공백과 - _ . ' 기호를 넣을 수 있어요.
refusal-name_reserved = 컴퓨터나 사이트의 다른 문구로 오해할 수 있는 이름이에요. 다른 이름을 골라 주세요.
refusal-name_abusive = 불쾌감을 줄 수 있는 이름이에요. 어린이도 함께하는 곳이니 다른 이름을 골라 주세요.
refusal-name_lookalike = 다른 플레이어의 이름과 너무 비슷해요. 다른 이름을 골라 주세요.
refusal-password_length = 비밀번호는 8~200자여야 해요.
refusal-suspended = 사이트 운영자가 내 이용을 정지했어요. 관전하거나 내 게임을 내려받고 삭제하는 것은 할 수 있어요.
site-renamed = 사이트 운영자가 내 이름을 바꿨어요. 새 이름: { $who }
refusal-not_adoptable = 지금은 이 게스트의 게임을 계정에 추가할 수 없어요.
refusal-name_fixed = 사이트 운영자가 정한 이름이라 바꿀 수 없어요.
refusal-wrong_password = 비밀번호가 틀렸어요.
refusal-wrong_recovery_code = 이 계정의 복구 코드가 아니에요.
refusal-token_label_length = 토큰의 용도를 1~40자로 적어 주세요.
refusal-too_many_tokens = 토큰이 이미 20개예요. 먼저 하나를 폐기해 주세요.
refusal-nobody_to_invite = 그 게임에는 초대할 수 있는 사람이 없어요.
refusal-not_in_history = 내 기록에 없는 게임이에요.
refusal-own_applause = 박수는 관전자만 칠 수 있어요.
refusal-kept_apart = 이 방에는 참가할 수 없어요. 다른 방을 고르거나 직접 만들어 보세요.
refusal-too_many_blocks = 이미 { $players }명을 차단했어요. 먼저 한 명의 차단을 해제해 주세요.
refusal-review_too_early = 복기는 게임이 끝난 뒤에 할 수 있어요.
refusal-review_too_long = { $moves }수 이하인 게임만 복기할 수 있어요.
refusal-review_needs_two = 2인 게임만 복기할 수 있어요.
refusal-no_such_mistake = 연습할 실수 목록에 없는 문제예요.
refusal-no_such_study = 그런 연구 노트는 없어요. 삭제됐을 수도 있어요.
refusal-not_own_study = 연구 노트는 만든 사람만 바꿀 수 있어요. 대신 사본을 저장하세요.
refusal-too_many_studies = 연구 노트가 { $studies }개 있어요. 먼저 하나를 삭제하세요.

## Refusals of a request

refusal-malformed = 읽을 수 없어요: { $detail }.
refusal-bad_form = 양식이나 링크가 손상됐거나 너무 길어요. 뒤로 가서 다시 시도해 주세요.
refusal-not_an_object = 읽을 수 없어요. JSON 객체여야 해요.
refusal-binary_message = 읽을 수 없어요. 메시지는 바이너리가 아니라 JSON 텍스트여야 해요.
refusal-too_large = 읽을 수 없어요. { $kib } KiB보다 커요.
refusal-unknown_result = 결과는 win, draw, loss 중 하나여야 해요. 입력한 값: “{ $text }”.
refusal-too_long_for_qr_code = 주소가 너무 길어서 QR 코드로 만들 수 없어요.
refusal-upgrade_needed = 이 주소에는 WebSocket 업그레이드가 필요해요. 앞단의 프록시가 Upgrade 헤더와 Connection 헤더를 전달해야 해요.
refusal-wrong_method = 이 주소는 { $method } 요청을 받지 않아요.
refusal-foreign_origin = 다른 사이트에서 온 요청이에요. 이 사이트의 주소가 맞다면 그 주소를 --public-url 옵션으로 지정해 서버를 시작하세요.
refusal-metrics_closed = 서버가 실행 중인 컴퓨터에서만 볼 수 있어요.
refusal-no_solution = 혼자 건너기에는 저장된 정답이 없어요. `sternhalma solve` 명령으로 찾을 수 있어요.
refusal-device_full = 한 기기에는 { $players }명까지 저장돼요. 먼저 한 명을 삭제해 주세요.
refusal-unknown_push_service = 이 사이트는 이 브라우저의 푸시 서비스로 알림을 보내지 않아요. 운영자가 허용할 수 있어요.
refusal-bad_push_keys = 푸시 구독의 키가 아니에요.
refusal-needs_line = 인터넷 연결이 필요해요.
refusal-someone_elses = 이 기기에서 다른 사람이 한 거예요. 그 사람을 위해 보관해 둘게요.
refusal-too_many_branches = 이 게임은 너무 여러 갈래로 나뉘어서 더 저장할 수 없어요.
refusal-bad_saved_table = 이 게임의 방을 만들 수 없어요. { $why }
refusal-bad_saved_move = { $number }수째에서 막혔어요. { $why }
refusal-unreadable_saved_game = 저장된 게임이 손상됐어요.
refusal-saved_game_too_long = 오프라인 게임에서는 수, 무르기, 힌트를 합쳐 { $moves }번까지 가능해요.
refusal-bad_exercise_move = { $number }수째에서 막혔어요. { $why }
refusal-no_identity = 누구인지 알려 주세요. POST /api/v1/guests에서 받은 토큰을 `Authorization: Bearer TOKEN` 형식으로 보내세요.
refusal-unknown_token = 알 수 없는 토큰이에요. 폐기됐을 수도 있어요.
refusal-not_signed_in = 먼저 로그인해 주세요.
refusal-no_games_yet = 아직 여기서 한 게임이 없어요.
refusal-no_such_page = 이 주소에는 아무것도 없어요. 링크가 잘리지 않았는지 확인해 주세요.
refusal-no_such_file = 그런 파일은 없어요.
refusal-no_such_game = 이 주소에는 게임이 없어요. 링크가 잘리지 않았는지 확인해 주세요.
refusal-no_such_invitation = 이 방의 초대 링크가 아니에요. 방장에게 링크를 받아 주세요.
refusal-no_such_player = 그런 플레이어는 없어요. 계정을 삭제했을 수도 있어요.
refusal-no_such_exercise = 그런 레슨이나 퍼즐은 없어요.
refusal-no_review_yet = 아직 복기하지 않은 게임이에요. 이 주소로 POST 요청을 보내면 복기가 시작돼요.
refusal-not_listing = 이 사이트는 게임과 플레이어의 목록을 공개하지 않아요. 플레이어에게 게임 링크를 받아 주세요.
refusal-not_on_relay = 릴레이는 관전자의 소켓만 처리해요.
refusal-engine_failed = 컴퓨터가 응답하지 못했어요. 다시 시도해 주세요.
refusal-server_unheard = 이 릴레이가 서버의 응답을 받지 못하고 있어요. 잠시 후 다시 시도해 주세요.
refusal-broker_down = 브로커에 연결할 수 없어요.
refusal-database_down = 데이터베이스에 쓸 수 없어요: { $detail }.
refusal-too_many_guests_by_address = 지금 접속한 주소에서 새 플레이어가 너무 많이 생겼어요. { try-again-in }
refusal-too_many_games_by_address = 지금 접속한 주소에서 새 게임을 너무 많이 만들었어요. { try-again-in }
refusal-too_many_games_by_player = 새 게임을 너무 많이 만들었어요. { try-again-in }
refusal-too_many_actions = 메시지를 너무 많이 보냈어요. { try-again-in }
refusal-too_many_looks = 이름이나 색을 너무 자주 바꿨어요. { try-again-in }
refusal-too_many_changes = 너무 자주 변경했어요. { try-again-in }
refusal-too_many_applause = 박수를 너무 많이 쳤어요. { try-again-in }
refusal-too_many_hints = 힌트를 너무 많이 요청했어요. { try-again-in }
refusal-too_many_analyses = 분석을 너무 많이 요청했어요. { try-again-in }
refusal-too_many_reviews = 복기를 너무 많이 요청했어요. { try-again-in }
refusal-too_many_passwords_by_address = 지금 접속한 주소에서 비밀번호를 너무 많이 틀렸어요. { try-again-in }
refusal-too_many_passwords_by_name = 이 이름의 비밀번호를 너무 많이 틀렸어요. { try-again-in }
refusal-too_many_sockets = 동시 연결이 너무 많아요. { try-again-in }
refusal-too_many_requests = 동시 요청이 너무 많아요. { try-again-in }
refusal-too_many_downloads = 한꺼번에 너무 많이 내려받았어요. { try-again-in }
refusal-too_many_account_forms = 지금 접속한 주소에서 계정을 너무 자주 변경했어요. { try-again-in }
try-again-in = { $seconds }초 후에 다시 시도해 주세요.

## Why a move was an error
##
## "It" is the move, and $better is the best one, such as h7-h6. A hole's name is never translated.

reason-missed_chain = { $steps }칸을 가는 더 긴 연속 점프를 놓쳤어요.
reason-built_ladder = 상대에게 { $from }에서 { $to }까지 징검다리를 놓아 줬어요.
reason-opened_way = 상대에게 { $from }에서 { $to }까지 길을 열어 줬어요.
reason-missed_block = { $from }에서 { $to }까지 가는 상대의 연속 점프를 막지 않았어요.
reason-broke_ladder = { $from }에서 { $to }까지 이어지는 좋은 징검다리를 끊었어요.
reason-left_straggler = { $hole } 칸에 뒤처진 말을 남겼어요.
reason-wasted_in_target = 목표 진영 안에서 한 수를 낭비했어요.
reason-went_backwards = 뒤로 물러났어요.
reason-missed_rung = { $better }처럼 두면 징검다리가 완성돼요. 그러면 { $from } 말이 { $to }까지 한 수에 { $steps }칸을 건너가요.
reason-missed_run_up = { $better }처럼 두면 그 말이 징검다리 앞에 서요. 그러면 { $to }까지 한 수에 { $steps }칸을 건너가요.
reason-missed_clearing = { $better }처럼 두면 길이 열려요. 그러면 { $from } 말이 { $to }까지 한 수에 { $steps }칸을 점프해요.
reason-blocked_own_way = { $from }에서 { $to }까지 가는 자기편의 연속 점프를 가로막았어요.
reason-lost_chain = { $better }처럼 두면 { $from }에서 { $to }까지 { $steps }칸짜리 연속 점프가 생겨요. 실제로 둔 수 뒤에는 길어야 { $longest }칸이에요.
reason-gave_chain = 상대에게 { $from }에서 { $to }까지 { $steps }칸짜리 연속 점프를 내줘요. { $better }처럼 두면 길어야 { $longest }칸이에요.
reason-peg_left = { $hole } 말은 뛰어넘을 말이 없어서 { $moves }수 뒤에도 제자리예요. { $better }처럼 두면 뒤처지지 않아요.
reason-lost_race = 상대가 먼저 도착하게 돼요. { $better }처럼 두면 { $moves }수 만에 이겨요.
reason-slower_finish = 이렇게 두면 끝내는 데 { $moves }수가 걸려요. { $better }처럼 두면 { $best_moves }수면 돼요.
reason-longer_way = { reason-slower_finish }
reason-more_outside = 상대가 끝낼 때 말 { $pegs }개가 아직 목표 진영 밖에 있어요. { $better }처럼 두면 { $best_pegs }개뿐이에요.
reason-fell_behind = 앞으로 { $moves }수 동안, { $better }처럼 두면 { $best_steps }칸을 나아가지만 이 수로는 { $steps }칸에 그쳐요.
reason-let_through = 상대가 { $moves }수 동안 { $steps }칸을 오게 돼요. { $better }처럼 두면 { $best_steps }칸으로 막아요.

## Lessons and puzzles

lesson-title =
    { $number ->
        [1] 걷기
        [2] 점프
        [3] 연속 점프
        [4] 징검다리
        [5] 가운데 길
        [6] 뒤처진 말
        [7] 마지막 칸
        [8] 멀리 점프
        [9] 마름모 포석
        [10] 화살 포석
        [11] 길 막기
        [12] 징검다리 빌리기
       *[13] 가장 빠른 마무리
    }
lesson-text =
    { $number ->
        [1] 빨간 말을 누른 다음 바로 옆 칸을 누르세요. 두 번 걸어서 동그라미까지 가 보세요.
        [2] 말은 바로 옆의 말을 뛰어넘어 그 뒤의 빈칸으로 갈 수 있어요. 한 수에 동그라미까지 가 보세요.
        [3] 점프한 뒤에 또 점프할 수 있고, 방향도 마음대로 바꿀 수 있어요. 한 수에 동그라미까지 가 보세요.
        [4] 디딤돌이 하나 빠졌어요. 앞의 말을 한 칸 움직여 빈 곳을 메우고, 다른 말로 동그라미까지 건너가세요.
        [5] 가장자리로 가면 한참 걸어야 해요. 가운데 말들 쪽으로 가서 두 수 만에 동그라미에 도착하세요.
        [6] 네 수 만에 말 세 개를 모두 위쪽 진영에 넣으세요. 어느 말이 먼저 가야 할까요?
        [7] 세 수 만에 위쪽 진영을 채우세요. 꼭대기부터 채우고, 점프해서 들어가세요.
        [8] 멀리 있는 말 하나를 뛰어넘어 그 너머 같은 거리에 내릴 수 있어요. 한 칸 걸어 파란 말과 일직선에 선 다음, 연속 점프 한 번으로 동그라미까지 가세요.
        [9] 컴퓨터가 가장 즐겨 쓰는 포석이에요. 네 수 만에 동그라미마다 말을 놓으세요. 한 번 걷고, 세 번 점프해요.
        [10] 첫걸음은 같지만 더 빨리 달려 나가요. 네 수 만에 동그라미 네 개를 채우세요.
        [11] 파랑이 그림처럼 긴 연속 점프를 노리고 있어요. 한 수로 끊어 보세요.
        [12] 파랑이 놓은 징검다리지만 누구나 건널 수 있어요. 세 수 만에 두 말을 모두 동그라미로 옮기세요.
       *[13] 네 수 만에 위쪽 진영을 채우세요. 이미 안에 있는 말부터 움직이세요.
    }
lesson-moral =
    { $number ->
        [1] 걷기는 어느 방향으로든 한 칸이에요. 확실하지만 느려요.
        [2] 점프는 두 배로 멀리 가요. 어떤 색이든 뛰어넘을 수 있고, 말이 잡히지는 않아요.
        [3] 이게 연속 점프예요. 내릴 칸을 하나씩 눌러도 되고, 마지막 칸만 눌러도 돼요.
        [4] 말을 한 칸씩 띄워 놓으면 징검다리가 돼요. 상대도 건널 수 있어요.
        [5] 가운데 길로 가세요. 뛰어넘을 말은 거기에 모여 있어요.
        [6] 맨 뒤의 말은 뛰어넘을 말이 있을 때 움직이세요. 혼자 남으면 걸어가야 해요.
        [7] 목표 진영을 안쪽부터 채워야 늦게 온 말이 점프해서 들어가요. 이제 게임할 준비가 됐어요.
        [8] 넘을 말까지의 길과 그 너머의 길은 길이가 같고, 둘 다 비어 있어야 해요. 말 하나로 판 전체에 길이 열리기도 해요.
        [9] 옆에서 시작해 가운데로 점프하세요. 말이 모여 있어서 서로 뛰어넘을 수 있어요.
        [10] 말 하나하나가 다음 말의 디딤돌이 돼요. 빠르지만, 뒷줄이 뒤처지기 전에 데려오세요.
        [11] 내릴 칸에 말 하나만 놓아도 연속 점프 전체가 막혀요. 두기 전에 늘 상대가 뭘 할 수 있는지 살펴보세요.
        [12] 뛰어넘을 말이 있을 때 뒤의 말부터 보내세요. 내 징검다리도 상대가 빌려 쓸 수 있다는 걸 잊지 마세요.
       *[13] 다른 말이 점프해 들어오게 해 준다면, 목표 진영 안에서 두는 수도 낭비가 아니에요. 시작하기 전에 몇 수가 걸릴지 세어 보세요.
    }
lesson-label = 레슨 { $number }/{ $lessons }
puzzle-label = 퍼즐 { $number }
puzzle-kind =
    { $kind ->
        [chain] 연속 점프
        [ladder] 징검다리
        [block] 막기
       *[finish] 마무리
    }
puzzle-chain = 가장 긴 연속 점프
puzzle-chain-text = 빨간 말이 목표에 { $steps }칸 다가가는 수를 찾으세요.
puzzle-ladder = 징검다리 놓기
puzzle-ladder-text = 두 수를 잇달아 두어 목표에 총 { $steps }칸 다가가세요. 파랑은 움직이지 않아요.
puzzle-block = 징검다리 끊기
puzzle-block-text = 파랑은 최선의 수로 { $threat }칸을 가요. 한 수를 두어 { $steps }칸으로 줄이세요.
puzzle-finish = { $moves }수에 끝내기
puzzle-finish-text = { $moves }수 만에 위쪽 진영을 채우세요.
solitaire = 혼자 건너기
solitaire-text = 되도록 적은 수로 말 열 개를 모두 위쪽 진영에 옮기세요. 최단 수순은 { $fewest }수예요.
solitaire-best = 내 최고 기록은 { $best }수예요. 최단 수순은 { $fewest }수예요.
solitaire-untried = 혼자서 별을 건너 보세요. 최단 수순은 { $fewest }수예요.

## The Learn page

learn-course = 5분 만에 배우는 다이아몬드 게임
learn-done = 완료
learn-start = 시작
learn-rules = 규칙 읽기
learn-daily = 오늘의 퍼즐
learn-daily-open = { $kind }. 매일 자정에 새 문제가 나와요.
daily-solved =
    { $days ->
        [1] 풀었어요! 내일도 와서 연속 기록을 시작해 보세요.
       *[other] { $days }일 연속으로 풀었어요.
    }
daily-keep-streak = { $kind }. 오늘도 풀고 { $days }일 연속 기록을 이어 가세요.
daily-share = 결과 공유
daily-result = Sternhalma 퍼즐, { $date }: { $marks } { $days }일 연속.
learn-next = 다음 추천
learn-next-steps = 한 걸음 더
learn-practise = 연습
learn-study = 연구
learn-rules-note = 변형 규칙까지, 게임의 모든 것을 한 페이지에 담았어요.
learn-puzzles = 퍼즐
learn-puzzles-untried = 모두 { $puzzles }개이고, 실력이 늘수록 어려워져요.
learn-puzzles-solved = { $puzzles }개 중 { $solved }개를 풀었어요. 내 퍼즐 레이팅은 { $rating }점이에요.
analysis = 분석판
learn-analysis-note = 말을 마음대로 놓고, 최선의 수와 누가 앞서는지 확인해 보세요.
learn-review = 게임 복기
learn-review-note = 끝난 내 게임을 열어 어디서 승부가 갈렸는지 확인해 보세요.
import = 게임 가져오기
learn-import-note = 수순을 붙여 넣거나 올려서 다시 보고 복기해 보세요.
import-note = 어디서 한 게임이든 다시 보고 복기할 수 있어요. 가져온 게임은 레이팅에 반영되지 않고, 링크와 내 기록에서만 찾을 수 있어요.
import-paste = 수순을 붙여 넣거나 입력하세요
import-send = 가져오기
import-annotated = 이 게임에는 메모나 기호, 변화도가 있어요. 연구 노트에는 모두 남아요.
import-moves-only = 수순만 가져오기
import-file = 또는 파일 올리기
import-needs-script = 가져오려면 JavaScript가 필요해요.

## An exercise, and the analysis board

exercise-needs-script = 말을 움직이려면 JavaScript가 필요해요.
exercise-restart = 처음부터
exercise-solution = 정답 보기
exercise-skip = 넘기기
exercise-next-lesson = 다음
exercise-next-puzzle = 다음 퍼즐
analysis-best = 최선의 수
analysis-back = 뒤로
analysis-forward = 앞으로
analysis-set-up = 말 놓기
analysis-position = 배치
analysis-paste = 배치나 그 링크를 붙여 넣으세요
analysis-open = 열기
analysis-rules = 규칙 바꾸기
analysis-import = 게임 전체 가져오기
analysis-add-line = 컴퓨터의 수순 추가
analysis-notes = 이 수에 메모하거나 바꾸기
analysis-comment = 메모
analysis-promote = 주 수순으로
analysis-delete = 여기부터 삭제
analysis-put-back = 되살리기
analysis-earlier = 지난 수순
analysis-key-step = 수순 따라 이동
analysis-key-variation = 같은 차례의 다른 수로
analysis-key-mark = 다음 기호
study = 연구 노트
studies = 내 연구 노트
studies-note = 분석판의 수와 메모를 저장하고 링크로 전해 보세요.
study-title = 제목
study-save = 노트로 저장
study-save-changes = 변경 내용 저장
study-save-copy = 사본 저장
study-drop-changes = 저장 안 한 변경 버리기
study-save-note = 링크가 있으면 누구나 읽고 복사할 수 있어요. 바꾸는 건 나만 할 수 있어요.
study-share = 이 노트 공유
study-delete = 이 노트 삭제
study-delete-note = 영구히 지워지고 링크도 열리지 않아요.
study-report = 이 노트 신고
study-report-note = 불쾌감을 주는 내용이면 신고해 주세요. 만든 사람에게는 알리지 않아요.
share-position = 이 배치 공유
share-position-message = 이 다이아몬드 게임 배치를 한번 보세요
analysis-bad-link = 손상된 링크예요
analysis-first = { $who } 먼저
analysis-lift = 아무 말이나 끌어 옮기거나, 말을 누른 다음 칸을 누르세요.
analysis-put = 이제 빈칸을 누르세요.
analysis-reset = 초기화
analysis-level = 대등
analysis-won = { $who } 승리
analysis-filled = 목표 진영을 다 채웠어요.
analysis-thinking = 생각 중…
analysis-ahead = { $moves }수 앞섬
analysis-behind = { $moves }수 뒤짐
try-again = 다시 하기
exercise-your-move = 내 차례
exercise-move-of = { $moves }수 중 { $number }수째
exercise-shown = 이렇게요
exercise-solved = 잘했어요!
exercise-failed = 아쉬워요
exercise-short-of-fill = 아직 들어가지 못한 말이 있어요.
exercise-short-of-ring = 동그라미에 도착한 말이 없어요.
exercise-short-of-gain = { $steps }칸 중 { $gained }칸을 갔어요.
exercise-no-gain = 조금도 다가가지 못했어요. { $steps }칸을 가야 해요.
exercise-short-of-rings = 아직 비어 있는 동그라미가 있어요.
exercise-copied = 앞서 본 정답 그대로라서, 내일이 되어야 인정돼요.
ask-solution = 정답을 볼까요?
ask-solution-rating = 틀린 것으로 처리되어, 퍼즐 레이팅이 { $rating }점에서 { $lowered }점으로 내려가요.
ask-solution-daily = 그러면 오늘의 퍼즐은 연속 기록에 들어가지 않아요.
ask-solution-no = 더 해 보기
ask-solution-yes = 정답 보기
ask-restart-yes = 다시 시작
exercise-moves = { $moves }.
ask-restart = 다시 시작할까요?
ask-restart-note = 지금까지 둔 수는 사라져요.
exercise-short-of-block = 파랑이 아직 { $steps }칸을 갈 수 있어요.
puzzle-rating = 내 퍼즐 레이팅은 { $rating }점이에요.
puzzle-rating-changed = 내 퍼즐 레이팅은 { $rating }점({ SIGNED($change) })이에요.
solitaire-so-far = 지금까지 { $moves }수
solitaire-across = { $moves }수 만에 건넜어요!
solitaire-too-long = 수를 다 썼어요
solitaire-own-best = 내 최고 기록은 { $best }수예요.
solitaire-fewest = 최단 수순은 { $fewest }수예요.

## While a game is played

colours-turn = { $who } 차례
your-turn-with = 내 차례: { colour }
thinking = { $who } 생각 중…
looking-back = 지난 수 보는 중
looking-back-at = { $moves }수 중 { $number }수째.
game-rated = 레이팅에 반영돼요.
watching = { $watching }명 관전 중
link-offline = 오프라인
link-lost = 연결이 끊겼어요. 다시 연결하는 중…
link-blocked = WebSocket 업그레이드가 전달되지 않아요. 프록시가 Upgrade 헤더와 Connection 헤더를 전달해야 해요.
offline-action = 오프라인 상태예요. 연결되면 다시 시도해 주세요.
move-unsent-offline = 오프라인 상태라 수를 두지 못했어요. 연결되면 다시 두세요.
move-unsent = 둔 수가 서버에 전달되지 않았어요. 다시 두세요.
offline-waiting = 오프라인 상태예요. 둔 수는 저장됐고, 다시 연결되면 게임이 이어져요.
offline-counts-later = 다시 연결되면 반영돼요.
offline-not-saved = 이 기기에 저장할 공간이 없어요. 공간을 비우고 다시 시도해 주세요.
offline-solution = 틀린 것으로 처리돼요.
offline-banner = 오프라인 상태예요. 지금 시작하는 게임은 레이팅에 반영되지 않아요.
offline-needs = 관전, 다른 곳에 있는 사람과의 게임, 시간 제한, 복기, 기록은 연결이 필요해요. 컴퓨터와는 지금도 둘 수 있어요.
offline-no-weights = 이 변형 규칙용 컴퓨터가 아직 이 기기에 없어요. 온라인일 때 이 규칙으로 한 번 해 보세요.
offline-refused = 오프라인으로 한 게임을 기록에 추가하지 못했어요.
offline-discard = 삭제
install = 이 기기에 설치
install-by-hand = 설치하려면 ‘공유’, ‘홈 화면에 추가’를 차례로 누르세요.
computer-busy = 컴퓨터가 다른 게임으로 바빠요. 곧 둘 거예요.
remark-waiting = 자리가 다 차면 게임이 시작돼요.
remark-awaited = { $who } 님을 기다려요. 모두 모일 때까지 시간은 흐르지 않아요.
remark-away = { $who } 님이 자리를 비웠어요.
remark-away-rated = { $who } 님이 자리를 비웠어요. 레이팅 게임이라 컴퓨터가 대신 둘 수 없어요.
nudge = 콕 찌르기
nudge-sent = { $who } 님을 콕 찔렀어요.
nudge-received = { $who } 님이 내 수를 기다리고 있어요.
stand-in = 대신 두기…
stand-in-yours = 컴퓨터가 나 대신 두고 있어요.
stand-in-return = 내 자리로 돌아가기
notice-full = 방이 다 찼어요. 게임 시작!
notice-rematch = 재대결이 시작됐어요
notice-round = 다음 라운드가 시작됐어요
notice-placed = 게임은 나 없이 계속돼요
notice-hurry = 내 차례예요. 시간이 얼마 안 남았어요
notices-ask = 내 차례가 되면 알림을 받을까요?
notices-yes = 네
notices-no = 아니요
notices-when-full = 알림 받기
notices-on = 알림을 보내 드릴게요.
ok = 확인
title-started = 게임 시작
remark-watching = 이 게임을 관전하고 있어요.
remark-race = { to-move }예요. 저마다 맞은편 진영까지 경주해요.
remark-replay = 다시 보기예요.
race-level = 막상막하예요
race-lead = { $who } 쪽이 { history-steps } 앞서요
remark-first = 점선 진영이 목표예요. 말을 누른 다음 칸을 누르세요.
remark-first-long = 점선 진영이 목표예요. 멀리 있는 말도 뛰어넘을 수 있어요.
remark-first-timed = 첫 수는 1분 안에 두세요.
remark-first-in-round = 첫 수를 3분 안에 두지 않으면 져요.
remark-placed =
    { $who_is ->
        [you] { place }으로 마쳤어요. 나머지 플레이어는 계속해요.
       *[other] { $who } 쪽이 { place }으로 마쳤어요. 나머지 플레이어는 계속해요.
    }
remark-finished = 내 말은 모두 들어갔어요. 우리 팀은 계속해요.
remark-stall =
    { $who_is ->
        [you] 내가
       *[other] { $who } 쪽이
    } { $turns ->
        [1] 이번 차례에
       *[other] { $turns }차례 안에
    } 목표 진영에 다가가지 못하면 남은 칸 수로 순위가 정해져요.
tap-over = 끝난 게임이에요.
tap-waiting = 아직 게임이 시작되지 않았어요.
tap-looking-back = 지난 배치를 보고 있어요. 두려면 마지막 수로 돌아가세요.
tap-not-your-turn = 차례를 기다려 주세요.
typed-unclear = c1-e7처럼 두 칸의 이름으로 수를 입력하세요.
typed-no-hole = { $hole } 칸은 없어요.
hint-peg = { $hole } 칸의 내 말을 보세요. ‘힌트’를 한 번 더 누르면 수를 알려 줘요.
hint-coming = 힌트를 찾고 있어요…
hint-move = { $path }처럼 둬 보세요.
seat-away = 자리 비움
seat-partner = 우리 편
seat-finished = 완주
team-number = { $team }팀
seat-waiting = 대기 중…
seat-place = { $place }등
time-days = { $days }일 { $hours }시간
time-hours = { $hours }시간 { $minutes }분
tool-cancel = 취소
tool-leave = 나가기
result-next-opponent = { animal-name }에게 도전
next-game = 다음 게임

## Offers, and questions before an action

offer-made =
    { $kind ->
        [draw] { $who } 님이 무승부를 제안했어요.
        [takeback] { $who } 님이 한 수 물러 달라고 해요.
       *[rematch] { $who } 님이 재대결을 신청했어요.
    }
offer-waiting =
    { $kind ->
        [draw] 무승부 제안의 답을 기다리고 있어요.
        [takeback] 무르기 요청의 답을 기다리고 있어요.
       *[rematch] 재대결 신청의 답을 기다리고 있어요.
    }
offer-accept = 수락
offer-decline = 거절
offer-withdraw = 철회
offer-declined = 제안이 거절됐어요.
claim-gone = { $who } 님이 자리를 비운 지 1분이 지났어요.
claim-win = 승리 선언
claim-play-on = 빼고 계속하기
ask-claim-note = 계속하면 그분은 이 게임에 다시 들어올 수 없어요.
ask-claim-no = 더 기다리기
ask-draw = 무승부를 제안할까요?
ask-draw-note = 상대가 수락하면 공동 1등이 돼요.
ask-draw-yes = 무승부 제안
ask-stand-in = { $who } 님 대신 컴퓨터가 두게 할까요?
ask-stand-in-note = 게임은 계속되고, 자리는 언제든 되찾을 수 있어요.
ask-stand-in-yes = 맡기기
ask-resign = 기권할까요?
ask-cancel = 이 방을 닫을까요?
ask-cancel-note = 이미 앉아 있는 사람들도 자리를 잃게 돼요.
ask-cancel-no = 더 기다리기
ask-cancel-yes = 방 닫기
ask-help = 레이팅 게임이에요
ask-undo-yes = 무르기
ask-hint-yes = 힌트 보기
price-casual =
    { $action ->
        [undo] 무르면 레이팅이 바뀌지 않는 친선 게임이 돼요. 그 뒤로는 무르기와 힌트를 마음껏 쓸 수 있어요.
       *[hint] 힌트를 보면 레이팅이 바뀌지 않는 친선 게임이 돼요. 그 뒤로는 무르기와 힌트를 마음껏 쓸 수 있어요.
    }
price-rated_loss =
    { $action ->
        [undo] 열 수를 둔 뒤에 무르면 레이팅에 패배로 반영돼요. 그 뒤로는 무르기와 힌트를 마음껏 쓰며 친선 게임으로 계속할 수 있어요.
       *[hint] 열 수를 둔 뒤에 힌트를 보면 레이팅에 패배로 반영돼요. 그 뒤로는 무르기와 힌트를 마음껏 쓰며 친선 게임으로 계속할 수 있어요.
    }
price-called_off = 게임은 무효가 되고, 전적에 들어가지 않아요.
price-loss =
    { $who_is ->
        [you] 이 게임은 패배로 기록돼요.
       *[other] 이 게임은 { $who } 쪽의 패배로 기록돼요.
    }
price-last_place =
    { $who_is ->
        [you] 남은 순위 중 마지막 순위가 돼요.
       *[other] { $who } 쪽은 남은 순위 중 마지막 순위가 돼요.
    }
ask-resign-forfeited = 게임이 끝나요. 레이팅에는 이미 패배로 반영됐어요.

## For a screen reader

spoken-start = 시작 배치예요.
spoken-started = 게임이 시작됐어요.
spoken-taken-back = 수를 물렀어요.
spoken-pass = { $who }: 둘 수 있는 수가 없어 패스했어요.
spoken-step = { $who }: { $from }에서 { $to }까지 걸었어요.
spoken-jump = { $who }: { $from }에서 { $to }까지 점프했어요.
spoken-chain = { $who }: { $from }에서 { $holes } 칸을 거쳐 { $to }까지 점프했어요.
spoken-placed = { $who }: { place }으로 마쳤어요.
spoken-finished = { colour } 쪽이 목표 진영을 다 채웠어요.
spoken-phrase = { $who }: { $phrase }
spoken-pegs = { $who }: { $holes }.
spoken-no-pegs = { $who }: 말이 없어요.
spoken-no-moves = 아직 아무도 두지 않았어요.
spoken-standing = { $who }: { seat-distance }.
spoken-standing-timed = { $who }: 남은 시간 { $time }, { seat-distance }.
spoken-low-time = { $seconds }초 남았어요.

## A review

lead-level = 막상막하예요.
so-many-moves = { $moves }수
lead =
    { $who_is ->
        [you] 내가 { $moves }수 앞서요.
       *[other] { $who } 쪽이 { $moves }수 앞서요.
    }
judgement =
    { $judgement ->
        [best] 최선의 수
        [good] 좋은 수
        [inaccuracy] 아쉬운 수
        [mistake] 실수
       *[blunder] 큰 실수
    }
review-running = 복기 중…
review-progress = 복기 진행률
review-chart = 한 수를 둘 때마다의 격차와 끝났을 때의 격차예요.
review-accuracy = 정확도
review-who-led = 앞선 쪽
review-start = 시작 배치
review-start-note = 한 수씩 넘겨 보거나 그래프를 눌러 보세요.
review-there-was-better = 더 좋은 수가 있었어요. 찾아볼까요?
review-better = { $move }처럼 두는 게 더 좋았어요.
review-find-it = 찾아보기
review-next = 다음
review-what-happened = 실제로 둔 수
review-better-move = 더 좋은 수
review-better-shown = 실선 화살표가 점선 화살표보다 좋은 수였어요.
review-no-habit = 같은 종류의 실수를 되풀이하지 않았어요.
review-no-key-move =
    { $who_is ->
        [you] 막상막하일 때는 뚜렷한 실수가 없었어요.
       *[other] { $who } 쪽은 막상막하일 때 뚜렷한 실수가 없었어요.
    }
review-summary = 요약
review-again = 다시 복기하기
review-played = ▶ 둔 수
review-best = ▶ 더 좋은 수
decision-turned =
    { $who_is ->
        [you] 승부는 내가 둔 { $number }수째에서 갈렸어요.
       *[other] { $number }수째에서 { $who } 쪽이 불리해졌어요.
    }
decision-slid =
    { $who_is ->
        [you] { $first }수째부터 { $last }수째 사이에 내가 뒤처졌어요.
       *[other] { $first }수째부터 { $last }수째 사이에 { $who } 쪽이 뒤처졌어요.
    }
decision-came_back =
    { $who_is ->
        [you] 내가 { so-many-moves } 뒤지다가 역전해서 이겼어요!
       *[other] { $who } 쪽이 { so-many-moves } 뒤지다가 역전해서 이겼어요.
    }
decision-began_behind =
    { $has_won ->
        [true] { began-behind-won }
       *[false] { began-behind-lost }
    }
began-behind-won =
    { $who_is ->
        [you] 내가 { so-many-moves } 뒤에서 시작하고도 이겼어요!
       *[other] { $who } 쪽이 { so-many-moves } 뒤에서 시작하고도 이겼어요.
    }
began-behind-lost =
    { $who_is ->
        [you] 내가 { so-many-moves } 뒤에서 시작했고, 졌어요.
       *[other] { $who } 쪽이 { so-many-moves } 뒤에서 시작했고, 졌어요.
    }
decision-stalled =
    { $who_is ->
        [you] 내가 20수 동안 목표에 다가가지 못해서 졌어요.
       *[other] { $who } 쪽이 20수 동안 목표에 다가가지 못해서 졌어요.
    }
decision-cut_short =
    { $ending ->
        [resigned] { cut-short-resigned }
        [timeout] { cut-short-timeout }
       *[abandoned] { cut-short-left }
    }
cut-short-resigned =
    { $who_is ->
        [you] 내가 겨우 { so-many-moves } 뒤졌을 때 기권했어요. 아직 이길 수도 있었어요.
       *[other] { $who } 쪽이 겨우 { so-many-moves } 뒤졌을 때 기권했어요. 아직 이길 수도 있었어요.
    }
cut-short-timeout =
    { $who_is ->
        [you] 내가 겨우 { so-many-moves } 뒤졌을 때 시간이 다 됐어요.
       *[other] { $who } 쪽이 겨우 { so-many-moves } 뒤졌을 때 시간이 다 됐어요.
    }
cut-short-left =
    { $who_is ->
        [you] 내가 겨우 { so-many-moves } 뒤졌을 때 나갔어요.
       *[other] { $who } 쪽이 겨우 { so-many-moves } 뒤졌을 때 나갔어요.
    }
decision-stopped =
    { $who_is ->
        [you] 게임이 멈췄을 때는 내가 { so-many-moves } 앞서 있었어요.
       *[other] 게임이 멈췄을 때는 { $who } 쪽이 { so-many-moves } 앞서 있었어요.
    }
decision-level = 게임이 멈췄을 때는 아직 막상막하였어요.
review-habit =
    { $who_is ->
        [you] { $habit } 때문에 가장 손해를 봤어요.
       *[other] { $who } 쪽은 { $habit } 때문에 가장 손해를 봤어요.
    }
habit-missing_chains = 긴 연속 점프를 놓친 것
habit-not_preparing = 다음 연속 점프를 준비하지 않은 것
habit-spoiling_own_ladders = 좋은 징검다리를 끊은 것
habit-helping_rival = 상대에게 연속 점프를 내준 것
habit-leaving_stragglers = 말을 뒤에 남겨 둔 것
habit-slow_finish = 마무리에서 수를 낭비한 것
why-missed_chain = { $steps }칸을 가는 긴 연속 점프가 있었어요.
why-missed_rung = 더 좋은 수는 긴 연속 점프를 할 징검다리를 놓아요.
why-missed_run_up = 더 좋은 수는 말을 징검다리 앞에 세워요.
why-missed_clearing = 더 좋은 수는 긴 연속 점프의 길을 터 줘요.
why-broke_ladder = 둔 수가 좋은 징검다리를 끊었어요.
why-blocked_own_way = 둔 수가 긴 연속 점프의 길을 막았어요.
why-lost_chain = 더 좋은 수는 { $steps }칸을 가는 연속 점프로 이어져요.
why-built_ladder = 둔 수가 상대에게 징검다리를 놓아 줬어요.
why-opened_way = 둔 수가 상대에게 길을 열어 줬어요.
why-missed_block = 둔 수가 상대의 긴 연속 점프를 막지 않았어요.
why-gave_chain = 둔 수가 상대에게 { $steps }칸을 가는 연속 점프를 내줬어요.
why-left_straggler = 더 좋은 수는 뒤에 남은 말을 데려와요.
why-peg_left = 둔 수 때문에 맨 뒤의 말이 뛰어넘을 말 없이 혼자 남았어요.
why-wasted_in_target = 둔 수는 목표 진영 안에서 말을 옮기기만 했어요.
why-went_backwards = 둔 수는 뒤로 가는 수였어요.
why-lost_race = 더 좋은 수를 두면 경주에서 이겨요.
why-slower_finish = 더 좋은 길로 가면 모든 말이 더 빨리 들어가요.
why-longer_way = { why-slower_finish }
why-more_outside = 더 좋은 길로 가면 끝나기 전에 말이 더 많이 들어가요.
why-fell_behind = 더 좋은 길은 { $best_steps }칸을 가는데, 실제로 간 길은 { $steps }칸뿐이에요.
why-let_through = 둔 수 때문에 상대가 더 멀리 갔어요.
drill-title =
    { $habit ->
        [missing_chains] 긴 연속 점프 찾기 연습
        [not_preparing] 징검다리 놓기 연습
        [spoiling_own_ladders] 징검다리 지키기 연습
        [helping_rival] 연속 점프 막기 연습
        [leaving_stragglers] 말을 모아서 가기 연습
       *[slow_finish] 빠른 마무리 연습
    }
drill-tip =
    { $habit ->
        [missing_chains] 두기 전에 말을 하나씩 보고, 어디까지 점프할 수 있는지 세어 보세요.
        [not_preparing] 다음 차례에 긴 연속 점프가 생긴다면 한 칸 걷기가 가장 좋을 수도 있어요.
        [spoiling_own_ladders] 징검다리의 말을 옮기기 전에 뒤의 말부터 건너게 하세요.
        [helping_rival] 두기 전에 상대가 다음에 어디로 점프할 수 있는지 보세요.
        [leaving_stragglers] 맨 뒤의 말들은 뛰어넘을 말이 있을 때 움직이세요.
       *[slow_finish] 밖에 있는 말부터 목표 진영 깊숙이 점프해서 넣으세요.
    }
drill-found = 최근에 복기한 { $games }게임 중 { $found }게임에서 이런 실수가 나왔어요.
drill-trend =
    { $trend ->
        [better] 가장 손해를 보는 부분이지만 나아지고 있어요.
        [worse] 가장 손해를 보는 부분이고, 전보다 손해가 커졌어요.
        [same] 가장 손해를 보는 부분이고, 전과 비슷해요.
       *[unknown] 가장 손해를 보는 부분이에요.
    }
drill-start = 다섯 문제 풀기
drill-next = 다음: { $number }/{ $positions }
hole-names = e7 같은 이름에서 알파벳은 줄을, 숫자는 그 줄의 몇 번째 칸인지를 나타내요.
practice = 내 실수 연습
practice-left = 내 게임에서 더 좋은 수를 찾아볼 문제가 { $left }개 있어요.
practice-none = 내 게임을 복기하면 그때의 실수가 퍼즐이 되어 여기에 나와요.
practice-mended = 이 문제는 이제 나오지 않아요.
practice-back =
    { $days ->
        [0] 이 문제는 다시 나와요.
        [1] 이 문제는 내일 다시 나와요.
       *[other] 이 문제는 { $days }일 뒤에 다시 나와요.
    }
practice-next = 다음 실수
retry-find = 더 좋은 수를 찾으세요
retry-original = 점선 화살표가 { $number }수째에 실제로 둔 수예요.
retry-played = 실전에서는 { $move }처럼 뒀어요.
retry-judging = 어디 볼까요…
retry-best = 최선의 수예요!
retry-good = 좋은 수예요
retry-poor = 그 수는 아니에요
retry-again = 더 좋은 수가 있어요.

## Refusals about a club

refusal-no_such_club = 그런 클럽은 없어요. 삭제됐을 수도 있어요.
refusal-no_such_member = 이 클럽에 없는 사람이에요.
refusal-no_such_projector = 이 링크는 이제 쓸 수 없어요. 클럽 주최자에게 새 링크를 받으세요.
refusal-not_in_club = 클럽은 멤버만 볼 수 있어요. 멤버라면 주최자에게 재입장 코드를 받으세요.
refusal-not_organiser = 클럽 주최자만 할 수 있어요.
refusal-wrong_code = 그 코드를 쓰는 클럽이 없어요. 다시 확인하거나 새 코드를 받으세요.
refusal-already_member = 이미 이 클럽에 다른 멤버로 들어와 있어요.
refusal-name_in_club = 이 클럽에 같은 이름이 있어요. 성을 붙여 보세요. 본인이라면 주최자에게 재입장 코드를 받으세요.
refusal-last_organiser = 클럽에는 주최자가 있어야 해요. 먼저 한 명을 더 정해 주세요.
refusal-club_name_length = 클럽 이름은 1~{ $characters }자여야 해요.
refusal-club_full = 클럽이 다 찼어요. 멤버는 { $members }명까지예요.
refusal-too_many_clubs = 클럽은 { $clubs }개까지 운영할 수 있어요. 먼저 하나를 삭제해 주세요.
refusal-too_many_codes = 코드를 너무 많이 틀렸어요. { try-again-in }
refusal-no_such_tournament = 그런 대회는 없어요. 취소됐을 수도 있어요.
refusal-too_many_tournaments = 한 클럽에서 대회는 동시에 { $tournaments }개까지 열 수 있어요. 먼저 하나를 끝내 주세요.
refusal-round_count = 대회의 라운드는 1~{ $rounds }개여야 해요.
refusal-too_many_to_play_all = 풀리그는 멤버가 { $members }명 이하인 클럽에서만 할 수 있어요. 스위스 방식을 골라 주세요.
refusal-tournament_over = 이미 끝난 대회예요.
refusal-round_unfinished = 이번 라운드에 아직 진행 중인 게임이 있어요. 기다리거나 결과를 정해 주세요.
refusal-wrong_round = 다음은 { $number }라운드예요.
refusal-too_few_entrants = 라운드를 하려면 쉬지 않는 플레이어가 두 명은 있어야 해요.
refusal-no_round_left = 모두에게 새 상대를 정해 줄 수 없어요. 대회를 끝내거나 쉬는 사람을 바꿔 주세요.

## A club

clubs = 클럽과 대회
club-yours = 내 클럽
club-join = 클럽에 들어가기
club-enter = 들어가기
club-join-as-organiser = 이 클럽의 주최자로서 게임에도 참가하게 돼요. 다른 사람이 들어가는 거라면 먼저 <a href="{ $link }">그 사람을 이 기기에 추가</a>해 주세요.
club-code = 받은 코드
club-start = 새 클럽 열기
club-start-note = 우리 반, 가족, 친구끼리만 모여 대회도 여는 곳이에요. 계정이 없어도 돼요.
club-name = 클럽 이름
club-make = 클럽 만들기
club-first-name = 내 이름
club-first-name-note = 이름은 이 클럽과 클럽의 게임에서만 보여요.
club-carry-on = { $name } 님으로 계속
club-someone-else = 다른 사람인가요?
club-you-are = 내 이름: { $name }
club-back = 클럽으로 돌아가기
club-invite = 사람들 초대하기
club-invite-message = ‘{ $club }’에서 다이아몬드 게임을 함께 해요.
club-type-at = <b>{ $address }</b>에서 이 코드를 입력하세요
club-as-guest = 이 브라우저에서만 클럽을 관리할 수 있어요. 클럽을 잃지 않도록 <a href="{ $link }">계정을 만드세요</a>.
club-members = 멤버 ({ $members }명)
club-nobody = 아직 아무도 들어오지 않았어요.
club-play-too = 나도 참가할래요
club-organiser = 주최자
club-table = 이번 학기 성적표
club-points = 승점
club-byes = 부전승
club-csv = CSV로 내려받기
club-settings = 클럽 관리
club-view-link = 보호자용 링크
club-view-link-note = 이름과 게임이 나오는 프로젝터 화면을 보여 줘요. 코드는 나오지 않아서 이 링크로는 클럽에 들어올 수 없어요.
club-new-invite = 초대 코드 바꾸기
club-new-invite-note = 이전 코드와 링크는 쓸 수 없게 돼요. 멤버는 그대로 남아요.
club-new-view-link = 보호자용 링크 바꾸기
club-new-view-link-note = 이전 링크는 쓸 수 없게 돼요.
club-run-alone = 나만 주최자로 남기
club-run-alone-note = 지금 주최자는 { $organisers }명이에요. 다른 사람들은 더 이상 클럽을 관리할 수 없게 돼요.
club-new-term = 새 학기 시작
club-new-term-note = 성적표가 처음부터 다시 시작되니 먼저 내려받으세요. 지난 대회는 남아요.
club-delete = 클럽 삭제
club-delete-note = 멤버 명단, 대회, 성적표가 영구히 지워져요. 각자 둔 게임은 남아요.
member-name = 이름
member-lost = 태블릿을 잃어버렸거나 바꿨나요?
member-way-back = 재입장 코드 보기
member-way-back-note = 코드는 하루 안에 한 번만 쓸 수 있어요. 클럽의 이 멤버 자격만 되찾고, 다른 것은 넘어가지 않아요.
member-add-organiser = 주최자로 지정
member-remove-organiser = 주최자에서 빼기
member-leave = 클럽 탈퇴
member-remove = 클럽에서 내보내기
member-remove-note = 라운드에서 진행 중인 게임은 패배가 돼요. 지난 성적은 남아요.

## A tournament

tournaments = 대회
tournament-none = 아직 대회가 없어요
tournament-new = 새 대회
tournament-kind = 대진 방식
tournament-format =
    { $format ->
        [swiss] 스위스 방식
       *[all_play_all] 풀리그
    }
tournament-kind-note = 스위스 방식에서는 모두가 승점이 비슷한 상대와 몇 라운드를 둬요. 한 반이 함께 하기에 좋아요.
tournament-swiss-rounds = 스위스 방식의 라운드 수
tournament-enough-rounds = 우승자를 가릴 만큼
tournament-automatic = 다음 라운드 자동 시작
tournament-automatic-note = 첫 라운드만 직접 시작하면 돼요.
tournament-manual = 라운드마다 직접 시작
tournament-rated-note = 대회 게임이 플레이어의 레이팅에 반영돼요.
tournament-make = 대회 만들기
tournament-waiting = 1라운드 준비 완료
tournament-going = 진행 중
tournament-over = 대회가 끝났어요
tournament-more = 더 보기
tournament-end = 대회 끝내기
tournament-rounds = 라운드
tournament-standings = 순위
tournament-tie-break = 보조 점수
tournament-tie-break-note = 승리와 부전승은 1점, 무승부는 ½점이에요. 동점이면 보조 점수로 가려요. 보조 점수는 내가 이긴 상대의 승점과, 비긴 상대의 승점 절반을 더한 값이에요.
round-playing = { $rounds }라운드 중 { $number }라운드
round-over = { $rounds }라운드 중 { $number }라운드 종료
round-start = { $number }라운드 시작
round-entrants = 참가자는 { $players }명이에요.
round-soon = 곧 자동으로 시작돼요.
round-end = 지금 라운드 끝내기
round-to-game = 내 게임으로 가기
round-wait = 라운드가 시작되면 내 게임이 자동으로 열려요.
round-wait-days = 라운드가 시작되면 내 게임이 첫 화면에 나와요.
round-meanwhile = 동물과 한 판 하기
round-watch = 관전
round-bye = 부전승
round-your-bye = 이번 라운드는 남은 상대가 없어서 1점을 받아요.
round-sit-out = 쉬기
round-sits-out = 쉬는 중
round-sitting-out = 다음 라운드부터 쉬어요.
round-back = 돌아왔어요
round-back-in = 다시 참가
results-heading = 누가 승점을 받나요?
results-set = 결과 정하기
results-draw = 반씩
results-neither = 둘 다 없음
results-play-on = 계속 두기
results-unplayed = 아직 한 수도 두지 않은 사람이 있어요.
results-level = 컴퓨터가 보기에는 비슷해요.
results-lead = 컴퓨터가 보기에는 { $name } 쪽이 { so-many-moves }쯤 앞서요.
projector-open = 프로젝터 화면 열기

## The owner's pages

owner = 운영자 페이지
owner-claim-note = 이 링크로 계정 하나를 사이트 운영자로 지정해요. 운영자는 사이트 상태를 보고, 신고를 처리하고, 모든 데이터를 내려받을 수 있어요.
owner-claim = { $name } 님을 운영자로 지정
owner-claim-account = 먼저 로그인 또는 계정 만들기
owner-health = 사이트 상태
owner-database = 데이터베이스
owner-well = 이상 없음
owner-online = 접속 중인 플레이어
owner-last-backup = 마지막 백업
owner-none-yet = 아직 없음
owner-off = 꺼짐
owner-certificate = 인증서
owner-valid-until = { $date }까지 유효
owner-no-certificate = 이 서버 자체에는 없음
owner-days = 일별 게임 수
owner-players = 플레이어
owner-who = 이름 또는 링크
owner-find = 찾기
owner-nobody = 그 이름을 쓰는 사람이 없어요.
owner-no-reports = 들어온 신고가 없어요.
owner-reports = 신고: { $reports }건
owner-report-open = 새 신고
owner-reporter = 신고한 사람
owner-author = 만든 사람
owner-their-page = 플레이어 페이지
owner-other-names = 다른 이름: { $names }
owner-suspended = 이용 정지됨
owner-suspend = 이용 정지
owner-restore = 정지 해제
owner-close-reports = 신고 종결
owner-reset = 비밀번호 재설정
owner-reset-note = 이 사람은 모든 기기에서 로그아웃돼요. 새 비밀번호와 복구 코드가 나오면 본인에게 전해 주세요.
owner-remove-note = 이 사람이 끝내지 않은 게임은 패배로 처리돼요. 함께 둔 사람에게는 이름이 빠진 채로 게임이 남아요. 이 사람의 나머지 정보는 모두 삭제돼요.
owner-site = 이 사이트
owner-site-name = 사이트 이름
owner-contact = 연락처(모든 페이지 아래에 표시)
owner-by-invitation = 초대받은 사람만
owner-by-invitation-note = 처음 오는 사람은 사이트 초대 링크, 플레이어가 보낸 방 초대, 클럽 코드 중 하나가 있어야 해요.
owner-backup = 백업 내려받기
owner-backup-note = 사이트가 저장한 모든 정보가 들어 있으니 안전한 곳에 보관해 주세요.
refusal-not_owner = 이 페이지는 사이트 운영자만 열 수 있어요. 운영자라면 먼저 로그인해 주세요.
refusal-no_such_owner_link = 이미 사용했거나 이 사이트의 것이 아닌 링크예요. “sternhalma owner” 명령을 실행하면 새 링크가 나와요.
refusal-owner_protected = 운영자를 대상으로 하는 이 작업은 명령줄에서만 할 수 있어요.
refusal-invitation_only = 이 사이트는 초대받은 사람만 이용할 수 있어요. 이미 이용 중이라면 로그인해 주세요. 처음이라면 이용 중인 사람에게 링크를 부탁하세요.
refusal-text_too_long = 너무 길어요. { $characters }자까지 쓸 수 있어요.
refusal-backup_failed = 백업을 만들지 못했어요: { $detail }
