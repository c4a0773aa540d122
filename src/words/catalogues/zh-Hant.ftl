### Traditional Chinese. This translation is model-made and has not yet been checked by native speakers.

# Glossary
#   Chinese Checkers: 跳棋 (the site's name stays Sternhalma)    a game: 棋局, 局 when counted
#   peg: 棋子    hole: 棋孔 (an empty one: 空位)
#   move (a turn): 手 when counted, 走法 for what is played; never 步
#   step (one hole of distance): 步; to step: 走一步
#   jump: 跳    long jump: 隔空跳    chain: 連跳    ladder: 橋 (to build one: 搭橋)
#   camp: 陣地    home: 大本營    target: 目標陣地    side camp: 側邊陣地
#   table: 棋桌    seat: 座位    host: 桌主
#   level: 等級 (level 3: 3 級)    rating: 積分    rated: 計分    casual: 休閒
#   record: 棋譜    review: 覆盤    undo: 悔棋    puzzle: 棋題    position: 局面
#   applause: 鼓掌    face: 頭像    history: 戰績    starred: 收藏
#   study: 研究筆記 (on a button: 筆記)    variation: 變化    main line: 主線    mark (! or ?): 標記    habit: 習慣
#   club: 棋社    organiser: 主辦人    member: 成員    code: 加入碼    way back in: 回歸碼    projector: 投影畫面
#   tournament: 比賽    round: 輪    bye: 輪空    sit out: 休息    points: 得分 (never 積分)    tie-break: 輔分
#   standings: 排名    term: 學期 (its table: 總榜)
# The vocabulary is Taiwan's, chosen to be clear in Hong Kong too.

# This language's name in itself.
language-name = 繁體中文
# Adds one more name or short phrase to a list of them.
list = { $list }、{ $item }
# Puts one whole sentence after another.
sentences = { $first }{ $next }

## The computer's animals

animal-name =
    { $animal ->
        [ladybird] 瓢蟲
        [snail] 蝸牛
        [duckling] 小鴨
        [frog] 青蛙
        [rabbit] 兔子
        [fox] 狐狸
        [gazelle] 羚羊
        [kangaroo] 袋鼠
        [wolf] 野狼
        [cheetah] 獵豹
        [eagle] 老鷹
        [lion] 獅子
        [dragon] 神龍
       *[chameleon] 變色龍
    }
animal-description =
    { $animal ->
        [ladybird] 慢吞吞的，常常漏看好棋。適合年紀最小的小朋友。
        [snail] 多半只走一步或跳一下，當第一局的對手剛剛好。
        [duckling] 看得出兩連跳，再長的就多半看不到了。
        [frog] 最愛跳得遠遠的，卻不替下一手打算。
        [rabbit] 會搭橋，也常常留一座給你用。
        [fox] 棋子總是結伴前進，還會借用你的橋。
        [gazelle] 又快又俐落，很少浪費任何一手。
        [kangaroo] 幾乎不會漏看，也很少留橋給你。
        [wolf] 每條連跳都看得見，還會留意你怎麼回應。
        [cheetah] 能預想好幾手，你一失誤就撲上來。
        [eagle] 一眼看穿你要搭橋，搶先來破壞。
        [lion] 深謀遠慮，只有神龍比牠強。
        [dragon] 使出全力，絕不手下留情。
       *[chameleon] 你多強，牠就多強，每一局都難分高下。
    }
animal-explained = <strong>{ animal-name }：</strong>{ animal-description }
animal-rated = { animal-name }（{ $rating }）
opponent = 對手

## Every page

site-description = 和電腦或朋友下跳棋。免費，不必註冊。
site-preview = Sternhalma：線上跳棋
site-outdated = 這個瀏覽器太舊，無法在這裡下棋。請更新瀏覽器，或改用 Safari 或 iOS 15.4、Chrome 105、Firefox 115 或更新的版本。
site-skip = 跳到主要內容
site-menu = 網站導覽
site-contact = 聯絡方式：{ $contact }
menu-play = 下棋
menu-learn = 學棋
menu-watch = 觀戰
menu-history = 戰績
menu-turns = 正在等你的棋局：
sign-in = 登入
settings = 設定
site-installed = 和電腦或朋友下跳棋
close = 關閉
your-turn = 輪到你了
rule-set = 側邊陣地
rule-set-classic = 經典
rule-set-open = 開放
rule-set-note = 採用開放規則時，棋子也可以停在側邊陣地。
house-rules = 自訂玩法：隔空跳、組隊…
house-rules-none = 回到標準玩法
house-rules-in-brief =
    { $more ->
        [0] { $first }
       *[other] { $first } +{ $more }
    }
house-rule =
    { $rule ->
        [jumps] 隔空跳
        [pegs] 15 顆棋子
        [locked] 只進不出
       *[teams] 組隊
    }
house-rule-note =
    { $rule ->
        [jumps] 可以跳過任意距離的一顆棋子，落在它後方一樣遠的位置。
        [pegs] 多一排棋子要送到對面。僅限兩色或三色的棋局。
        [locked] 棋子進了目標陣地，就不能再出來。
       *[teams] 全隊的顏色都抵達對面才算贏。不計分。
    }
teams =
    { $teams ->
        [2] 分兩隊
       *[3] 分三隊
    }
teams-none = 不組隊
colours-each =
    { $colours ->
        [2] 每人兩色
       *[3] 每人三色
    }
colours-each-note = 輪到你的哪個顏色就走哪個，有計時的話各色分開計時，全部都要送到對面。不計分。
play-a-game = 開始下棋
your-games = 你的棋局
server-unreachable = 連不上伺服器，請稍後再試。
error-missing = 找不到頁面
error-too-fast = 請慢一點
error-unavailable = 馬上回來
error-other = 沒有成功
offline-title = 沒有連線
offline-note = 目前連不上網站。你的棋局都還在，連線恢復後，這一頁會自動繼續。

## Settings

settings-language = 語言
language-note = 譯文由模型產生，尚未經母語人士校對。
settings-colours = 配色
settings-colours-system = 自動
settings-colours-light = 淺色
settings-colours-dark = 深色
settings-board =
    { $board ->
       *[maple] 楓木
        [jade] 翠玉
        [lacquer] 漆器
        [midnight] 夜色
        [contrast] 高對比
    }
settings-marks = 落點標記
settings-marks-note = 標出手上的棋子可以走到哪裡。
settings-star = 完整棋盤
settings-star-note = 在手機上也顯示這局用不到的陣地。
settings-speed = 動畫
settings-speed-slow = 慢
settings-speed-normal = 一般
settings-speed-fast = 快
settings-speed-none = 無
settings-chains = 還能繼續跳的時候
settings-chains-pause = 計時局稍等
settings-chains-wait = 等我決定
settings-chains-stop = 直接停下
settings-rotation = 旋轉棋盤
settings-offline = 離線下棋
settings-offline-note = 把電腦對手、課程和棋題存到這台裝置上，需要下載約 2 MB。
settings-sound = 音效
settings-sound-note = 走棋時輕輕一響，獲勝時播放一小段音樂。
settings-applause = 掌聲
settings-applause-note = 有觀眾鼓掌時顯示出來。
settings-confirm = 每一手都確認
settings-confirm-note = 按下「完成」才算走了這一手。
settings-coordinates = 座標
settings-coordinates-note = 顯示每個棋孔的名稱，例如 e7。
settings-notices = 通知
settings-notices-note = 慢棋輪到你，或你的棋桌坐滿時通知你。
notices-need-https = 本站要透過 HTTPS 連線，才能傳送通知。
notices-need-install = 想收到通知，請點「分享」，再點「加入主畫面」，然後從主畫面開啟本站。如果 iOS 低於 17.2，請先建立帳號，再到那裡登入，否則你的棋局會留在 Safari 裡。
notices-need-browser = 這個瀏覽器無法顯示通知。Chrome、Firefox 和 Safari 都可以，但不能用無痕或私密視窗。
notices-need-leave = 本站的通知被封鎖了，請到瀏覽器的設定中允許。
notices-failed = 無法開啟通知，請稍後再試。

## The home page

home-title = 來下跳棋
home-heading = 跳棋
home-lede = 搶在電腦之前，把你的十顆棋子跳到棋盤對面。
home-picture = 星形的棋盤，下方有十顆紅棋，上方有十顆藍棋
home-play = 開始
home-play-animal = 和{ animal-name }下棋
# Under the opponent's face, on the small button that opens the choices.
home-change = 更換
home-choose = 選擇對手
home-tag-computers = 多個電腦對手
home-continue = 繼續
home-other-games = 另外還有 { $games } 局
home-options = 你的顏色與更多選項
home-stakes = 這局是否計分
home-casual = 休閒：可隨意悔棋
home-computers = 幾個電腦對手
home-head-start = 領先起步
home-head-start-none = 無
home-head-start-small = 小幅
home-head-start-big = 大幅
home-head-start-note = 你的棋子從前面兩排或四排的位置出發；如果你有好幾個顏色，只限其中一色。這局不計分。
ladder-choice =
    { $standing ->
        [beaten] { animal-name }，已打敗
        [next] { animal-name }，下一關
       *[open] { animal-name }
    }
ladder-next = 下一關
ladder-rating = 積分 { $rating }。
ladder-long-rating = 隔空跳積分 { $rating }。
home-first = 誰先走
me = 我
computer = 電腦
home-first-either = 隨機
rated = 計分
seen-by = 誰看得到棋局
seen-by-link = 只限有連結的人
seen-by-everyone = 所有人
seen-by-lobby = 所有人，而且誰都能加入
home-friends = 和朋友下棋
people = 你的棋友
people-again = 再下一局
people-invite = 邀請別人
people-play-with = 和{ $names }下棋
# Under the faces of several people who tend to play together. It has to be very short.
people-group = 大家一起
who = 誰要下棋？
who-link = 還有別人用這台裝置下棋
who-add = 新增玩家
who-change = 更改我的名稱或頭像
who-change-face = 更改我的頭像
who-face = 頭像
who-face-number = 頭像 { $number }
who-forget = 從這台裝置移除{ $who }
new-name = 是新玩家，還是換個名稱？
new-name-player = 新玩家
new-name-player-note = { $name }從頭開始，之前的棋局仍屬於{ $who }。
new-name-game-stays = 新玩家從頭開始，不會帶走這一局。
new-name-switch = 切換成{ $name }
new-name-same = 換個名稱
new-name-same-note = { $who }從現在起改叫{ $name }。
home-learn = 學下跳棋
home-unfinished = 接著下
home-more-games = 還有 { $games } 局
home-pairing = 尋找對手
home-pairing-note = 選一種計時方式，和選了同一種的人下棋。
home-lobby = 等人的棋桌
lobby-join = 加入
lobby-join-table = 加入{ $names }的棋桌

## Setting a table, and its invitation

table-title = 設定棋桌
table-seats = 人數
table-seat = { $number } 號座位
table-starts = 先走
table-this-screen = 共用這個螢幕
table-invite = 邀請朋友
table-computer = 電腦
table-sixth = 星形棋盤有六個角，所以五個人玩時，第六個角由電腦來下。
table-clock = 計時
table-no-clock = 不計時
table-rated-note = 組隊、共用螢幕，或多人和電腦同桌時不計分。
table-open = 開桌
look-title = 名稱與顏色
look-change = 更改{ $who }的名稱與顏色
look-nickname = 暱稱
look-optional = 可不填
look-colour = 棋子顏色
look-save = 儲存
table-shared-note = 共用螢幕時，每位玩家都可以在棋局中點自己的名牌，選擇名稱與顏色。
local-address = 這個網址的連結只能在這台電腦上使用。要讓同一個網路的其他人加入，請用 <code>--listen&nbsp;0.0.0.0:8080</code> 啟動伺服器。
invitation-title = { $host }邀請你
invitation-heading = <bdi>{ $host }</bdi>邀請你
invitation-preview = { $host }邀請你來下跳棋
invitation-lede = 一起下一局跳棋吧，不必註冊。
invitation-seated = 已入座：<bdi>{ $names }</bdi>
take-a-seat = 入座
invitation-watch = 觀戰就好
how-to-play = 玩法說明
again-with-them = 再約對方下一局
again-asks = { $host }想再下一局
again-company = 還有{ $names }
again-not-now = 下次吧
again-sent = 邀請已送出
again-none = 這次先不下了
again-invited = { $who }會在首頁看到邀請。
again-declined = { $who }現在沒空下棋。

## Watching, and the leaderboard

watch-empty = 目前沒有可觀看的棋局
watch-empty-note = 棋局在分享之前不會公開。想顯示在這裡，請在開局時把「誰看得到棋局」設為「所有人」。
watch-heading = 進行中的棋局
watch-fill = 全螢幕
watch-more = 更多棋局
leaderboard = 排行榜
leaderboard-who = 上榜條件：擁有<a href="{ $link }">帳號</a>、下過十來局計分棋局，而且其中一局在最近 30 天內。
leaderboard-empty = 還沒有人上榜。和實力相當的對手下十來局計分棋局，你就能上榜。
leaderboard-player = 玩家
games = 棋局
rating = 積分
leaderboard-relative = 這些積分只能和電腦動物的比較，不能和真人的比較。

## A player's page

history-empty = 還沒有棋局
history-empty-note = 你下的每一局都會出現在這裡，可以看積分，也可以重播。如果你在別的裝置上下過棋，登入後就能看到。
history-all = 所有棋局
history-only-starred = 已收藏
history-only-imported = 已匯入
history-today = 今天
history-yesterday = 昨天
# Someone whom the reader has played. If $who_is is `computer`, $animal says which.
history-rival =
    { $who_is ->
        [computer] { animal-name }
       *[other] { $who }
    }
history-steps = { $steps } 步
history-duel =
    { $how ->
        [won_by] 你贏了{ history-rival }，領先 { history-steps }
        [won] 你贏了{ history-rival }
        [lost_by] 你輸給了{ history-rival }，落後 { history-steps }
        [lost] 你輸給了{ history-rival }
        [resigned] 你向{ history-rival }認輸了
        [timeout] 你和{ history-rival }下棋時用完了時間
        [drew] 你和{ history-rival }下成和局
        [called_off] 你和{ history-rival }的棋局已取消
       *[playing] 你正在和{ history-rival }下棋
    }
history-placed = 你和{ $names }下棋，得到{ place }
history-party-called-off = 你和{ $names }的棋局已取消
history-party-playing = 你正在和{ $names }下棋
history-waiting = 你正在等玩家加入
history-closed = 你的棋桌還沒坐滿就關閉了
history-imported = 你匯入了「{ $versus }」
# A game of other people's, such as "Ada vs Frog: Frog wins".
history-told = { $versus }：{ $state }
history-accuracy = 準確度 { percent }
# The label of the button that marks a game with a star.
history-star = 收藏：{ $game }
# The games that each has won, such as "You 3, Ada 2".
score =
    { $draws ->
        [0] { $own } { $wins } 勝，{ $rival } { $losses } 勝
       *[other] { $own } { $wins } 勝，{ $rival } { $losses } 勝，{ $draws } 和
    }
rating-trend = { $games } 局內 { SIGNED($change) }
rating-unsettled = 剛開始的幾局，積分的變動會很大。
people-remove = 從我的名單移除
player-guest = 訪客
player-keep-games = 這些棋局只屬於這個瀏覽器。<a href="{ $link }">設定名稱和密碼</a>，就能在任何裝置上看到。
player-like = 實力和{ animal-name }差不多
player-follow = 追蹤棋局
player-measures = 檢舉或封鎖
player-report = 檢舉這個名稱
player-report-note = 名稱不雅或冒充他人時，可以檢舉。對方不會知道。
player-reported = 謝謝，你的檢舉已送交網站管理員。
player-block = 封鎖
player-unblock = 解除封鎖
player-block-note = 被封鎖的玩家不會和你配對，不能加入你開放的棋桌，也不能邀請你、提醒你或傳短語給你。
player-blocked = 你封鎖的玩家
player-chart = 積分從 { $first } 變成 { $last }
player-moves = 獲勝所需手數
player-moves-note = 取自你最近填滿目標陣地的雙人棋局，越少越好。
player-moves-chart = 所需手數從 { $first } 變成 { $last }
percent = { $number }%
player-accuracy-latest = 最近覆盤的一局
player-accuracy-note = 在覆盤過的棋局中，你的走法有多接近最佳走法。
player-accuracy-chart = 準確度從 { $first } 變成 { $last }
player-puzzles = 已做 { $puzzles } 題
player-bests = 你的最佳紀錄
player-bests-and-more = 你的最佳紀錄和更多圖表
player-more = 更多數據
player-best =
    { $kind ->
        [beaten] 打敗過的最強對手
        [moves] 最快獲勝
        [hops] 最長連跳
        [streak] 最長連勝
       *[run] 目前連勝
    }
player-best-figure =
    { $kind ->
        [moves] { $value } 手
        [hops] { $value } 跳
       *[other] { $value } 勝
    }
player-result = 結果
player-only-won = 勝局
player-only-drawn = 和局
player-only-lost = 負局
player-any-opponent = 所有對手
player-no-games = 還沒有棋局。<a href="{ $link }">來下一局吧</a>。
player-no-shared-games = 這位玩家還沒有公開任何棋局。
player-no-match = 沒有符合的棋局。<a href="{ $link }">顯示全部</a>。
player-newest = 最新的棋局
player-older = 較早的棋局

## The account

account-title = 帳號
account-heading = 你的帳號
account-why = 沒有帳號也能玩。有了帳號，棋局和積分在每台裝置上都看得到，還能登上排行榜。
account-name = 名稱
account-password = 密碼
account-password-length = 至少 8 個字元
account-code-shown = 請抄下你的復原碼。它只會顯示這一次，也只能用一次；忘記密碼時，要靠它找回帳號。
account-token-shown = 請現在就複製權杖，它只會顯示這一次。
carry-on = 繼續
account-devices = 棋局與裝置
account-games = 我的棋局與積分
account-download = 下載我所有的棋局
account-sign-out = 登出
account-sign-out-everywhere = 登出所有裝置
account-current-password = 目前的密碼
account-new-password = 新密碼
account-change-password = 更改密碼
account-password-changed = 密碼已更改，你的其他瀏覽器都已登出。
account-guest = 這些是你的棋局嗎？
account-guest-note = 有人在這個瀏覽器以訪客「{ $guest }」的身分下過棋。如果是你，可以把那些棋局和棋題加進你的帳號。如果不是，你登出後，它們會再出現在這裡。
account-guest-yes = 對，是我的
account-guest-no = 不是我的
account-guest-add = 把「{ $guest }」的棋局加進我的帳號
account-new-code = 產生新的復原碼
account-new-code-note = 復原碼弄丟了，可以再產生一組，舊的會跟著失效。
account-tokens = API 權杖
account-tokens-note = 有了權杖（token），你的程式就能以你的身分下棋。
account-revoke = 撤銷
account-revoke-token = 撤銷「{ $label }」
account-token-revoked = 那個權杖已失效。
account-token-label = 用途
account-add-token = 建立權杖
account-leave = 永久離開
account-leave-note = 你的名稱、積分，以及和電腦下的棋局都會被刪除。沒下完的棋局都算認輸。和你下過棋的人會保留他們的棋局，但不會顯示你的名稱。
account-your-password = 你的密碼
account-delete = 刪除我的帳號
account-deleted = 你的帳號已刪除。
guest-data = 下載或刪除我的棋局
guest-delete-sure = 我是「{ $guest }」，我要全部刪除
guest-delete = 永久刪除
guest-deleted = 你的名稱和棋局已刪除。
account-sign-up = 新玩家
account-create = 建立帳號
account-same-guest = 「{ $guest }」的棋局是你下的嗎？
account-create-note = 不需要電子郵件。
account-forgot = 忘記密碼？
account-code = 復原碼
account-recover = 設定新密碼
account-recover-note = 如果沒有復原碼，可以請網站管理員幫你重設密碼。

## What the site stores

privacy = 本站儲存的資料
privacy-lede = 不收集電子郵件地址，沒有廣告，也不追蹤你。頁面上沒有任何來自其他網站的內容。
privacy-play = <b>你下棋時：</b>你的名稱、暱稱和顏色，棋局及其走法、時間和短語，積分、覆盤、習慣和棋題，你匯入的棋局和儲存的研究筆記，還有邀請、檢舉和封鎖的紀錄。你的網路位址只暫存在記憶體中，用來防止濫用。
privacy-account = <b>有帳號時：</b>另外會儲存密碼、復原碼和 API 權杖，但儲存的形式無法還原。
privacy-club = <b>在棋社裡：</b>你填的名字和你的成績。棋社成員都看得到。其他人如果拿到投影畫面的連結，或你在棋社的棋局連結，也看得到。
privacy-browser = <b>在你的瀏覽器裡：</b>Cookie 會記下你是哪位玩家、還有誰在這裡下過棋或登入過，以及你的語言、時區和上一局的選項。你的設定留在你的裝置上，你最近在分析棋盤上的走法、和電腦還沒下完的棋局的副本，以及你離線時玩過的內容，也存在那裡。
privacy-notices = <b>開啟通知時：</b>會儲存瀏覽器接收通知的位址和金鑰。通知會加密，再經由瀏覽器的推播服務傳送。推播服務知道通知何時由哪個網站送出，但不知道內容，也不知道是哪一局的。
privacy-seen = <b>誰看得到：</b>棋局只有拿到連結的人看得到，除非桌主選了「所有人」，或棋局是配對產生的。任何人都看得到這類棋局、你目前的積分，以及你的帳號名稱或本站幫你取的訪客名稱。暱稱會顯示在使用它的棋局裡，和你下過棋的人也看得到。網站管理員看得到全部資料。
privacy-by-invitation = 本站僅限受邀者使用，所以棋局和玩家的列表只有已加入的人看得到。
privacy-unlisted = <b>誰看得到：</b>本站不列出任何棋局或玩家。棋局只有拿到連結的人看得到。網站管理員看得到全部資料。
privacy-leaving = <b>想離開時：</b>不管有沒有帳號，你都可以<a href="{ $link }">全部刪除</a>。和你下過棋的人會保留他們的棋局，但不會顯示你的名稱。你匯入的棋局也會一起刪除；不屬於任何人的匯入棋局，400 天沒人開啟就會清除。在這裡什麼都沒做的訪客，一週後就會清除。網站管理員可能會保留備份。
privacy-backups = <b>備份：</b>本站運作期間每天備份一次，保留最近七份。你刪除的內容會留在備份裡，直到又有了七份新備份，通常是七天。

## How to play

rules-lede = 跳棋就像賽跑：誰先把十顆棋子全部送到星形棋盤的對面，誰就贏。
rules-camps = 星形棋盤的六個角叫做<b>陣地</b>。你的棋子從下方的<b>大本營</b>出發，<b>目標陣地</b>就在正對面，外圍有一圈小點。可以兩人、三人、四人或六人一起玩，大家輪流，每次移動一顆棋子。棋子不會被吃掉。
rules-moves = 走法
rules-step = <b>走一步</b>到相鄰的空位，哪個方向都可以。
rules-jump = 也可以<b>跳</b>過相鄰的一顆棋子，不管是誰的，落在它正後方的空位。
rules-chain = 一直跳下去就是<b>連跳</b>。途中可以隨意轉彎，想停就停。
rules-one-way = 每一手只能走或跳，不能又走又跳。可以後退，甚至可以離開目標陣地。完全不能動時，就停一手。
rules-sets = 依照<b>經典</b>規則，棋子只能停在中央、大本營或自己的目標陣地。連跳可以像圖中這樣經過側邊陣地，但不能停在那裡。依照<b>開放</b>規則，棋子停在哪裡都可以。
rules-endings = 棋局怎麼結束
rules-fill = <b>填滿目標陣地。</b>通常就是十顆棋子全部進去。如果對手有棋子留在那裡，那些棋孔也算填滿，而你進不去的棋子只要走到陣地前方的五個棋孔就行。所以賴在大本營不走，也擋不了別人獲勝。
rules-stall = <b>或是有人停滯不前。</b>你的<b>距離</b>是所有棋子還要走的步數，開局時是 120。如果連續 { $turns } 手都沒讓距離創下新低，你的棋局就會結束，由剩下距離較短的人排在前面。所以一味堵路只會輸。棋盤會及早提醒你。
rules-other-endings = 三人以上時，其他人會繼續爭取剩下的名次，先完成者的棋子會移出棋盤，以免擋路。認輸或超時也會結束你的棋局；兩個人各下一色時，還可以協議和局。不計時的棋局，真人對手會等你七天，電腦會等三十天，過了就算你輸；不過如果你在前十手內就離開，電腦會取消這一局。
rules-tips = 四個訣竅
rules-tip-ladders = <b>搭橋。</b>把棋子隔一孔排好，就能把另一顆送得很遠。不過對手也能用你的橋。
rules-tip-centre = <b>沿著中線走。</b>可以借來跳的棋子都在那裡。
rules-tip-stragglers = <b>別讓棋子落單。</b>落在後面的棋子，只能一步一步走完全程。
rules-tip-last-holes = <b>想好最後幾個棋孔。</b>從目標陣地的最裡面填起，晚到的棋子才跳得進去。
rules-house = 自訂玩法
rules-house-lede = 很多家庭都有自己的玩法。開新局時，可以在「自訂玩法」挑選下面任何一種，也可以搭配使用。
rules-long-jumps = 玩<b>隔空跳</b>時，要跳過的棋子只要在同一條直線上，多遠都可以，落點就在它後方一樣遠的位置。途中其他的棋孔都必須是空的。連跳可以混合隔空跳和一般的跳法。這種玩法的積分另外計算。
rules-fifteen = 用 <b>15 顆棋子</b>時，大本營和目標陣地各多出前面的一排。僅限兩人或三人。
rules-locked = 玩<b>只進不出</b>時，棋子一落進目標陣地，就只能在裡面移動，連跳途中也一樣。
rules-teams = <b>組隊</b>時，四位或六位玩家依序輪流分成兩隊或三隊。最先填滿全隊目標陣地的一隊獲勝。只要有一人認輸或停滯不前，全隊就跟著結束。
rules-colours-each = 玩<b>每人兩色或三色</b>時，一個人就是一整隊。每個顏色各有自己的回合，抵達對面後就移出棋盤。
rules-levels = 電腦對手
rules-level-style = 棋風
rules-ratings = 這些積分來自動物們彼此對戰的結果。你和牠們下棋得到的積分，只能和牠們的比較，不能和真人的比較。剛開始的幾局，你的積分變動會很大。
rules-origin = 「中國跳棋」不是來自中國，也不是西洋跳棋
rules-origin-story = 跳棋的前身是 Halma，由 George Howard Monks 於 1883 至 1884 年間在美國發明，使用方形棋盤。1892 年，德國出版商 Ravensburger 推出星形棋盤的版本，取名為 <span lang="de">Sternhalma</span>。英文名稱 Chinese Checkers（中國跳棋）是 1930 年代風靡美國時的宣傳手法；Milton Bradley 公司隨後在 1941 年取得專利。
rules-long-jumps-lesson = 學習隔空跳
rules-lessons = 邊玩邊學
rules-picture-start = 開局：紅棋排滿下方的陣地，目標是上方的陣地
rules-picture-step = 一顆棋子走到相鄰的棋孔
rules-picture-jump = 一顆棋子跳過藍棋，落在後方的棋孔
rules-picture-chain = 一顆棋子連續跳了好幾下
rules-picture-side-camp = 連跳經過側邊陣地
rules-picture-filled = 九顆紅棋和一顆藍棋填滿上方的陣地
rules-picture-ladder = 一顆棋子跳過三顆同色棋子搭成的橋
rules-picture-long-jumps = 一顆棋子先跳過隔著一個空位的棋子，再跳過相鄰的棋子

## The board

board = 棋盤
colour =
    { $camp ->
        [0] 紅方
        [1] 黃方
        [2] 綠方
        [3] 藍方
        [4] 紫方
       *[5] 白方
    }
hole-empty = 空位
hole-in-target = 在你的目標陣地內
hole-ringed = 有圓圈
hole-step = 可走到這裡
hole-jump = 可跳到這裡
hole-through = 可經過這裡繼續跳
hole-chosen = 已選取
tap-hemmed-in = 這顆棋子被圍住了，換一顆試試。
tap-no-peg = 請先選一顆自己的棋子。
tap-not-yours = 這不是你的棋子。
tap-occupied = { $hole } 已經有棋子了。
tap-step-and-jump = 每一手只能走一步或用跳的，不能又走又跳。
tap-side-camp = 棋子不能停在側邊陣地。
tap-too-far = 太遠了：請走到相鄰的棋孔，或跳過旁邊的棋子。
tap-no-long-jump = 每次只能跳過一顆棋子，並落在它後方一樣遠的位置。
tap-locked = 這局是「只進不出」：進了目標陣地的棋子不能再出來。
chain-go-on = 繼續跳，或按「完成」停在這裡。
chain-confirm = 確定走這一手？
chain-must-go-on = 棋子不能停在側邊陣地，請繼續跳。
chain-spoken = { $path }。繼續跳，或按 Enter 停在這裡。
chain-back = 退回
done = 完成
peg-steps = { $hole } 可以走到 { $steps }。
peg-jumps = { $hole } 可以跳到 { $jumps }。
peg-steps-and-jumps = { $hole } 可以走到 { $steps }，或跳到 { $jumps }。
peg-stuck = 你現在無法從 { $hole } 移動。
hole-peg =
    { $camp ->
        [0] 紅棋
        [1] 黃棋
        [2] 綠棋
        [3] 藍棋
        [4] 紫棋
       *[5] 白棋
    }
hole-own-peg =
    { $camp ->
        [0] 你的紅棋
        [1] 你的黃棋
        [2] 你的綠棋
        [3] 你的藍棋
        [4] 你的紫棋
       *[5] 你的白棋
    }

## Names
##
## Where an argument such as $winner names a seat, $winner_is is `you` if that seat is the reader's.

label-open = 空座位
label-you = 你
label-named = { $name }
label-namesake = { $name }（訪客）
label-guest = { guest-adjective }{ guest-animal }
label-deleted = 已刪帳號
label-colour = { colour }
label-computer = { animal-name }
label-coloured_computer = { colour }{ animal-name }
label-pair = { $first }和{ $second }
label-trio = { $first }、{ $second }和{ $third }
computer-in-full = 電腦，{ $level } 級
computer-by-rating = 電腦，積分 { $rating }
versus = { $first } 對 { $second }
guest-adjective =
    { $adjective ->
        [amber] 琥珀
        [bold] 大膽
        [brave] 勇敢
        [bright] 閃亮
        [brisk] 輕快
        [calm] 冷靜
        [cheery] 開朗
        [clever] 聰明
        [cosy] 悠閒
        [curious] 好奇
        [daring] 冒險
        [eager] 熱情
        [gentle] 溫柔
        [golden] 金色
        [happy] 快樂
        [jolly] 開心
        [keen] 敏銳
        [kind] 善良
        [lively] 活潑
        [lucky] 幸運
        [merry] 歡喜
        [mighty] 威風
        [nimble] 靈巧
        [patient] 耐心
        [plucky] 堅強
        [quick] 敏捷
        [quiet] 文靜
        [silver] 銀色
        [steady] 穩重
        [sunny] 陽光
        [swift] 疾風
       *[witty] 機智
    }
guest-animal =
    { $animal ->
        [badger] 蜜獾
        [beaver] 河狸
        [bison] 野牛
        [crane] 白鶴
        [cricket] 蟋蟀
        [dolphin] 海豚
        [falcon] 遊隼
        [finch] 文鳥
        [gecko] 壁虎
        [hedgehog] 刺蝟
        [heron] 白鷺
        [ibex] 山羊
        [koala] 無尾熊
        [lark] 雲雀
        [lemur] 狐猴
        [llama] 羊駝
        [lynx] 山貓
        [marten] 松貂
        [meerkat] 狐獴
        [moose] 駝鹿
        [newt] 蠑螈
        [otter] 水獺
        [owl] 貓頭鷹
        [panda] 熊貓
        [penguin] 企鵝
        [puffin] 海鸚
        [robin] 知更鳥
        [seal] 海豹
        [squirrel] 松鼠
        [tiger] 老虎
        [walrus] 海象
       *[wombat] 袋熊
    }

## A game in a list

rule-set-in-full =
    { $rules ->
        [open] 開放規則
       *[classic] 經典規則
    }
terms-casual = 休閒
terms-listed = 所有人都能觀戰
terms-head-start = 領先起步
terms-forfeited = 十手後求助，積分算輸
terms-unrated = 不計分
terms-open-rules = 開放規則
terms-seats = { $seats } 人桌
clock-minutes =
    { $increment ->
        [0] 每人 { $minutes } 分鐘
       *[other] { $minutes }分+每手{ $increment }秒
    }
clock-seconds =
    { $increment ->
        [0] 每人 { $seconds } 秒
       *[other] { $seconds }秒+每手{ $increment }秒
    }
clock-days = 每手 { $days } 天
listing-one-screen = 共用螢幕
listing-new-table = 你的邀請
listing-invitation-to = 給{ $names }的邀請
listing-invitation-number = 邀請 { $number }
listing-made = 建立於 <time data-at="{ $at }">{ $date }</time>
listing-game-with = 你和{ $names }的棋局
listing-party = 你的 { $seats } 人棋局
listing-waits = 請在 <time data-at="{ $at }">{ $date }</time> 前走棋
listing-asked = 等你回覆
listing-free = 還有 { $seats } 個座位
move-number = 第 { $number } 手
rating-change = { SIGNED($change) }
pool-computer = 對電腦
pool-people = 雙人對戰
pool-party = 三人以上
pool-long_computer = 隔空跳，對電腦
pool-long_people = 隔空跳，雙人對戰
pool-long_party = 隔空跳，三人以上
pool-puzzles = 棋題

## A game's result

place =
    { $place ->
        [1] 第一名
        [2] 第二名
        [3] 第三名
        [4] 第四名
        [5] 第五名
       *[6] 第六名
    }
headline-unfinished = 未下完的棋局
headline-called_off = 棋局已取消
headline-draw = 和局
headline-you_win = 你贏了！
headline-your_team_wins = 你的隊伍贏了！
headline-you_came = 你得到{ place }
headline-won = { $winner }獲勝
ending-record_stops = 走法還沒到終局就中斷了。
ending-table_closed = 棋桌還沒坐滿就關閉了。
ending-not_all_moved = 還有人沒走過棋，棋局就結束了。
ending-left_early = 玩家在前十手內就離開了。
ending-not_together = 玩家始終沒有同時在場。
ending-filled = { $winner }用 { $moves } 手填滿了目標陣地。
ending-team_filled = { $winner }用 { $moves } 輪填滿了全隊的目標陣地。
ending-filled_ahead = { $winner }用 { $moves } 手填滿了目標陣地，{ $loser }還差 { $steps } 步。
ending-stalled = { $staller }連續 { $turns } 手沒有更接近目標陣地，而{ $winner }剩下的距離比較短。
ending-stalled_level = { $staller }連續 { $turns } 手沒有更接近目標陣地，而雙方剩下的距離一樣。
ending-resigned = { $loser }認輸了。
ending-timeout = { $loser }的時間用完了。
ending-abandoned = { $loser }離開了棋局。
ending-agreed = 雙方同意和局。
ending-decided = 主辦人判定了這局的結果。
ending-no_points = 雙方都不得分。
rating_news-rated =
    { $provisional ->
        [true] 下完這局，你的積分是 { $rating }（{ SIGNED($change) }）。頭幾局的變動會比較大。
       *[false] 下完這局，你的積分是 { $rating }（{ SIGNED($change) }）。
    }
rating_news-placing = 下完這局，你的積分是 { $rating }（{ SIGNED($change) }）。頭幾局的變動會比較大。
rating_news-forfeited =
    { $provisional ->
        [true] 你在第十手之後悔棋或看了提示，積分以輸棋計算。算下來，你的實力和{ animal-name }差不多。
       *[false] 你在第十手之後悔棋或看了提示，積分以輸棋計算：{ $rating }（{ SIGNED($change) }）。
    }
figures-rated =
    { $provisional ->
        [true] 下完這局，你的積分是 { $rating }（{ SIGNED($change) }，暫定）。
       *[false] 下完這局，你的積分是 { $rating }（{ SIGNED($change) }）。
    }
figures-forfeited =
    { $provisional ->
        [true] 你在第十手之後悔棋或看了提示，積分以輸棋計算：{ $rating }（{ SIGNED($change) }，暫定）。
       *[false] 你在第十手之後悔棋或看了提示，積分以輸棋計算：{ $rating }（{ SIGNED($change) }）。
    }
unrated-imported = 不計分：這是匯入的棋局。
unrated-offline = 不計分：這局是離線時開始的。
unrated-branch = 不計分：這局已在別處繼續或結束，所以你離線時下的部分保留在這裡。
unrated-unconfirmed = 不計分：伺服器上的電腦和你裝置上的電腦走法不同。更新之後可能會有這種情況。
unrated-position = 不計分：這局從自己擺的局面開始。
unrated-head_start = 不計分：這局用了領先起步。
unrated-teams = 不計分：組隊的棋局一律不計分。
unrated-shared_screen = 不計分：有玩家共用螢幕。
unrated-mixed = 不計分：這桌有多位真人和電腦一起下。
unrated-casual = 不計分：這是休閒棋局。
unrated-helped = 不計分：因為悔棋或看了提示，已改為休閒棋局。
unrated-forfeited = 第十手之後悔棋或看了提示，積分以輸棋計算，之後的部分算休閒棋局。
unrated-aborted = 不計分：還有人沒走過棋，棋局就結束了。
unrated-left_early = 不計分：棋局已取消。
unrated-repeated = 不計分：一再快速贏過同一位對手，不列入計算。
unrated-unplayed = 不計分：這局沒有下完。

## A game's page

game-preview-live = 跳棋：快來即時觀戰。
game-preview-over = 跳棋：{ $headline }。{ $detail }
game-waiting = 等待玩家加入
to-move = 輪到{ $who }
seat-distance = 還差 { $distance } 步
seat-steps = 差 { $distance } 步
pass = 停一手
game-players = 玩家
play-again = 再玩一局
tool-review = 覆盤
tool-undo = 悔棋
tool-hint = 提示
tool-draw = 求和
tool-say = 發言
tool-applaud = 鼓掌
applause = 掌聲響起！
tool-share = 分享
tool-resign = 認輸
replay = 重播
replay-first = 開局
replay-previous = 上一手
replay-next = 下一手
replay-last = 最新一手
replay-play = 播放整局
replay-speed = 速度
game-moves = 走法
game-no-moves = 每一手都會顯示在這裡。
game-turning-points = 關鍵手
game-type = 輸入走法
game-type-example = 輸入走法，例如 c1-e7
keys = 快速鍵
game-download = 下載棋局
game-analyse = 分析
game-needs-script = 下棋和即時觀戰需要 JavaScript。重新載入頁面，就能看到新的走法。
follow = 追蹤{ $who }
follow-stop = 停止追蹤
follow-note = 你正在追蹤{ $who }，對方的下一局會在這裡開啟。
announcements = 棋局播報
result-close = 關閉結果
result-heading = 棋局結束
rematch = 再戰一局
result-review = 覆盤這一局
waiting-public = 正在尋找玩家
waiting-private = 邀請你的朋友
waiting-qr = 邀請的 QR 碼
waiting-link = 邀請連結
waiting-message = 來和我下跳棋吧
waiting-invite = 邀請
waiting-fill-public = 還沒有其他人來。可以再等等，或是和電腦下：
waiting-fill-private = 或是讓電腦入座：
waiting-fill = 新增
waiting-sit = 新增共用這個螢幕的玩家
waiting-vacate = 將{ $who }移出棋桌
waiting-not-full = 這一桌還沒坐滿
waiting-not-invited = 棋局開始後，你可以在這裡觀戰。想一起下的話，請向桌主索取邀請連結。
play-on = 從這裡接著下
question-no = 繼續下棋
share-invitation = 入座連結
share-invitation-note = 開啟這個連結的人都可以入座。
share-game = 分享這一局
share-game-note = 有連結的人都可以觀戰，結束後也能重播。
share-from =
    { $number ->
        [0] 從頭開始
       *[other] 從第 { $number } 手開始
    }
# These five stand side by side on a phone, with "Moves", so they have to be short.
share-way-link = 連結
share-way-picture = 圖片
share-way-gif = GIF
share-way-frame = 嵌入
share-download = 下載
share-frame-note = 把這段內容貼到部落格或論壇，讀者就能觀戰和重播。
share-qr = 連結的 QR 碼
share-game-link = 觀戰連結
share-game-message = 來看這局跳棋
share-copy = 複製連結
share-copy-text = 複製
share-copied = 已複製
share-copied-spoken = 連結已複製。
share-selected = 已選取
share-selected-spoken = 連結已選取，請用鍵盤複製。
keys-note = 焦點在棋盤上時，可以直接按字母鍵。在走法輸入框裡，請輸入字母再按 Enter。
key-arrows = 方向鍵
key-enter = Enter
key-escape = Escape
keys-arrows = 在棋盤上，可在棋孔間移動；在其他地方或棋局結束後，可逐手查看
keys-enter = 拿起或放下棋子，也可以按空白鍵
keys-next = 移到下一顆能動的棋子，或它能到的下一個棋孔；加按 Shift 則回到上一個
keys-escape = 把棋子放回去
keys-type = 輸入走法（例如 c1-e7），或輸入棋孔名稱，聽聽它能怎麼走
keys-own = 我的棋子
keys-others = 其他棋子
keys-moves = 這顆棋子的走法
keys-last = 上一手
keys-clocks = 時間與距離
keys-list = 這份清單
phrase-hello = 你好！
phrase-good_luck = 祝你好運
phrase-nice_move = 好棋！
phrase-oops = 哎呀
phrase-good_game = 這局真精彩
phrase-thanks = 謝謝
said = { $who }：「{ $phrase }」

## Refusals of an action

refusal-not_seated = 你正在觀戰，只有這局的玩家才能操作。
refusal-seat_needed = 你有好幾個座位，請指定哪一個要認輸。
refusal-game_over = 棋局已經結束。
refusal-stale = 棋局有了變化，請再看一次棋盤。
refusal-price_changed = 棋局有了變化，這麼做的後果也不同了，請再確認一次。
refusal-not_your_turn = 還沒輪到你。
refusal-unavailable = 伺服器目前無法儲存，所以一切維持原狀。請稍後再試。
refusal-no_hole_id = 不能這樣走：沒有 { $id } 這個棋孔。
refusal-move_too_short = 不能這樣走：每一手都要有起點和終點。
refusal-no_peg = 不能這樣走：輪到的玩家在 { $hole } 沒有棋子。
refusal-hole_revisited = 不能這樣走：同一手不能經過 { $hole } 兩次。
refusal-hole_occupied = 不能這樣走：{ $hole } 已經有棋子了。
refusal-unreachable = 不能這樣走：從 { $from } 到 { $to }，一步走不到，也跳不到。
refusal-no_jump = 不能這樣走：這局的規則不允許 { $from }-{ $to } 這種跳法。
refusal-stop_in_side_camp = 不能這樣走：{ $hole } 在側邊陣地，棋子不能停在那裡。
refusal-leaves_target = 不能這樣走：這局是「只進不出」，{ $hole } 的棋子不能離開目標陣地。
refusal-move_after_end = 不能這樣走：那時棋局已經結束了。
refusal-wrong_invitation = 這不是這一桌的邀請，請向桌主索取連結。
refusal-table_full = 這一桌已經坐滿了，不過你還是可以觀戰。
refusal-seat_not_open = 那個座位不是空的。
refusal-no_computer_to_remove = 只能在開局前，把電腦從它自己的座位上移除。
refusal-host_away = 桌主剛剛離開了。請換一桌，或自己開一桌。
refusal-player_suspended = 這桌有玩家已被停權，無法開局。請自己開一桌。
refusal-blocked = 你們其中一方封鎖了對方。
refusal-colour_taken = 同桌已經有人用這個顏色了，請換一個。
refusal-not_host = 只有桌主才能這麼做。
refusal-not_started = 棋局還沒開始。
refusal-already_placed = 你的名次已經確定了。
refusal-hint_between_people = 只有和電腦下棋或共用螢幕時，才能看提示。
refusal-position_in_play = 這個局面來自還在進行的計分棋局。等那局結束後，電腦才會分析。
refusal-claim_needs_clock = 只有正在計時的棋局，才能要求判對方輸。
refusal-nobody_gone = 沒有人離開滿一分鐘。
refusal-nobody_to_nudge = 只有每手以天計或不計時的棋局，而且輪到另一位真人玩家時，才能提醒對方。
refusal-stand_in_needs_casual = 只有三人以上且不計分的棋局，才能請電腦代下。
refusal-nobody_absent = 輪到的玩家離開得還不夠久：要滿一分鐘，或每手天數的一半。
refusal-no_stand_in = 電腦並沒有在替你下棋。
refusal-nothing_to_undo = 你沒有可以收回的棋。
refusal-game_too_long = 這局悔棋和提議的次數已達上限，請開新的一局。
refusal-move_stands = 那一手之後已經有人確定名次，所以不能收回。
refusal-rated_takeback = 真人之間的計分棋局不能悔棋。
refusal-draw_needs_two = 只有兩位真人玩家各下一色時，才能協議和局。
refusal-draw_too_early = 雙方都走過棋之後，才能提議和局。
refusal-no_rematch = 棋局要先結束，而且所有玩家都在，才能再戰一局。
refusal-offer_pending = 已經有一項提議在等待回覆。
refusal-no_offer = 沒有這項提議需要你回覆。
refusal-rematch_asked = 你已經提議再戰一局了。
refusal-offer_too_soon = 你剛剛才問過，五手之後可以再問。
refusal-phrase_too_soon = 請等一下再發言。
refusal-nudge_too_soon = 每六小時只能提醒一次。

## Refusals of a table or a position

refusal-seat_count = 一桌只能有 2、3、4 或 6 個座位，不能是 { $text }。
refusal-unknown_seat = 座位只能是 me、open、level:1 到 level:8 或 rating:N，不能是「{ $text }」。
refusal-no_own_seat = 至少要有一個座位是你的。
refusal-unknown_level = 等級只有 1 到 8，不能是「{ $text }」。
refusal-unknown_rating = 電腦的積分必須是 { $lowest } 到 { $highest } 的整數，不能是「{ $text }」。
refusal-unknown_opponent = 沒有叫做「{ $text }」的電腦對手。
refusal-unknown_rules = 規則只能是 classic 或 open，不能是「{ $text }」。
refusal-unknown_house_rule =
    { $rule ->
        [jumps] 跳法只能是 short 或 long，不能是「{ $text }」。
        [pegs] 每個座位只能有 10 或 15 顆棋子，不能是「{ $text }」。
        [locked] locked 只能是 true 或 false，不能是「{ $text }」。
       *[teams] 只能分成 2 隊或 3 隊，不能是「{ $text }」。
    }
refusal-no_room_for_pegs = 只有兩色或三色時，棋盤才放得下每色 15 顆棋子，{ $seats } 色就放不下了。
refusal-uneven_teams = { $seats } 個座位無法分成 { $teams } 隊。分兩隊要有四個或六個座位，分三隊要有六個。
refusal-bad_clock = 計時必須是起始 15 到 10800 秒、每手加 0 到 180 秒，或是每手 1 到 14 天。
refusal-cell_count = 一個局面應該有 121 個棋孔，不是 { $cells } 個。
refusal-unknown_turn = 這一桌沒有座位 { $text }，無法輪到它走。
refusal-bad_cell = { $hole } 的內容是「{ $cell }」，既不是「.」，也不是這一桌的座位。
refusal-peg_in_side_camp = { colour }有棋子在側邊陣地的 { $hole }，但經典規則不允許停在那裡。
refusal-peg_count = { colour }有 { $pegs } 顆棋子，應該是 { $wanted } 顆。
refusal-already_won = { colour }已經贏了：目標陣地已經填滿。

## Refusals of a record

refusal-record_without_moves = 無法匯入這局棋：裡面沒有走法。走法的格式像這樣：1. c1-e7 o2-m8。
refusal-record_is_json = 這是某個程式產生的 JSON，不是棋局。請貼上走法，例如 1. c1-e7 o2-m8。
refusal-link_to_no_game = 這個連結的棋局不在本站。請開啟連結，下載棋局後再匯入。
refusal-several_games = 無法匯入：裡面不只一局。請一次匯入一局。
refusal-bad_left_tag = 無法匯入這局棋：Left 標籤的格式應該像「seat 0 resigned after 4」。
refusal-left_too_late = 無法匯入這局棋：Left 標籤提到第 { $after } 手，但整局只有 { $moves } 手。
refusal-result_not_reached = 無法匯入這局棋：照裡面的走法，得不到「{ $result }」這個結果。是不是漏了幾手？
refusal-bad_record_tag = 無法匯入這局棋。{ $why }
refusal-bad_record_move = 無法匯入這局棋，問題出在第 { $number } 手（第 { $round } 輪）的「{ $text }」。{ $why }
refusal-bad_variation_move = 以 { $first } 開頭的變化中，第 { $round } 輪的「{ $text }」有問題。{ $why }
refusal-unclosed_comment = 有一則註解沒有結束。每個左大括號都要有對應的右大括號。
refusal-unclosed_variation = 有一個變化沒有結束。每個 ( 都要有對應的 )。
refusal-study_needs_two = 只有雙人棋局才能存成研究筆記。
refusal-study_too_long = 一份研究筆記最多 { $moves } 手。
refusal-study_too_deep = 變化裡再放變化，最多 { $depth } 層。
refusal-comment_too_long = 一則註解最多 { $characters } 個字元。
refusal-tag_too_long = 研究筆記的 { $tag } 標籤最多 { $characters } 個字元。
refusal-not_a_move = 這不是走法。走法的格式像這樣：c1-e7。
refusal-no_hole_name = 沒有「{ $text }」這個棋孔：名稱是從 a1 到 q1，編號是從 0 到 120。
refusal-one_hole_only = 這樣無法判斷：請寫出棋子的起點和終點，不能只寫 { $hole }。
refusal-needless_pass = 只有無棋可走時，才能停一手。
refusal-record_goes_on = 那時棋局已經結束了。如果後面是另一局，請分開匯入。

## Refusals about an account or a review

refusal-no_account = 找不到這個名稱的帳號，請檢查有沒有打錯字。
refusal-has_account = 你已經有帳號了。
refusal-name_taken = 這個名稱已經有人用了，請換一個。
refusal-name_length = 名稱要有 1 到 24 個字元，其中至少一個是文字或數字。
refusal-name_characters = 名稱可以用任何語言的文字和數字，中間可以加空格和 - _ . ' 這些符號。
refusal-name_reserved = 這個名稱容易被誤認為電腦，或網站上的其他用語，請換一個。
refusal-name_abusive = 這個名稱可能冒犯別人，而且這裡也有小朋友在玩，請換一個。
refusal-name_lookalike = 這個名稱和另一位玩家的太像了，請換一個。
refusal-password_length = 密碼要有 8 到 200 個字元。
refusal-suspended = 你已被網站管理員停權。你還是可以觀戰，也可以下載或刪除自己的棋局。
site-renamed = 網站管理員已把你的名稱改為「{ $who }」。
refusal-not_adoptable = 這位訪客的棋局暫時不能加進帳號。
refusal-name_fixed = 你的名稱由網站管理員設定，不能更改。
refusal-wrong_password = 密碼不正確。
refusal-wrong_recovery_code = 這不是這個帳號的復原碼。
refusal-token_label_length = 請用 1 到 40 個字元說明權杖的用途。
refusal-too_many_tokens = 你已經有 20 個權杖，請先撤銷一個。
refusal-nobody_to_invite = 那一局沒有你可以邀請的人。
refusal-not_in_history = 這局棋不在你的戰績裡。
refusal-own_applause = 只有觀眾才能鼓掌。
refusal-kept_apart = 你無法加入這一桌。請換一桌，或自己開一桌。
refusal-too_many_blocks = 你已經封鎖了 { $players } 位玩家，請先解除封鎖其中一位。
refusal-review_too_early = 棋局結束後才能覆盤。
refusal-review_too_long = 只有不超過 { $moves } 手的棋局才能覆盤。
refusal-review_needs_two = 只有雙人棋局才能覆盤。
refusal-no_such_mistake = 這不在你要練習的失誤之中。
refusal-no_such_study = 沒有這份研究筆記，可能已經刪除了。
refusal-not_own_study = 只有作者才能修改研究筆記。請另存一份副本。
refusal-too_many_studies = 你已經有 { $studies } 份研究筆記，請先刪除一份。

## Refusals of a request

refusal-malformed = 無法讀取：{ $detail }。
refusal-bad_form = 這個表單或連結已損壞，或是太長了。請回上一頁再試一次。
refusal-not_an_object = 無法讀取：內容必須是 JSON 物件。
refusal-binary_message = 無法讀取：訊息必須是 JSON 文字，不能是二進位資料。
refusal-too_large = 無法讀取：內容超過 { $kib } KiB。
refusal-unknown_result = 結果只能是 win、draw 或 loss，不能是「{ $text }」。
refusal-too_long_for_qr_code = 網址太長，無法做成 QR 碼。
refusal-upgrade_needed = 這個網址需要升級為 WebSocket 連線。前方的代理伺服器必須轉送 Upgrade 和 Connection 標頭。
refusal-wrong_method = 這個網址不接受 { $method }。
refusal-foreign_origin = 這個請求來自其他網站。如果那就是本站的網址，請在啟動伺服器時用 --public-url 指定。
refusal-metrics_closed = 這項內容只能在伺服器本機上查看。
refusal-no_solution = 單人跳棋沒有現成的解答，可以用 `sternhalma solve` 找出一個。
refusal-device_full = 一台裝置最多保留 { $players } 位玩家，請先刪除其中一位。
refusal-unknown_push_service = 本站不透過你瀏覽器的推播服務傳送通知。網站管理員可以開放這項服務。
refusal-bad_push_keys = 這些不是推播訂閱的金鑰。
refusal-needs_line = 這需要連線。
refusal-someone_elses = 這是別人在這台裝置上下的，會替對方保留。
refusal-too_many_branches = 這局的不同下法太多，不能再多存一種了。
refusal-bad_saved_table = 無法設定這局的棋桌。{ $why }
refusal-bad_saved_move = 這局在第 { $number } 手出了問題。{ $why }
refusal-unreadable_saved_game = 儲存的棋局已損壞。
refusal-saved_game_too_long = 離線棋局中，走棋、悔棋和提示合計最多 { $moves } 次。
refusal-bad_exercise_move = 這次作答在第 { $number } 手出了問題。{ $why }
refusal-no_identity = 請表明身分：從 POST /api/v1/guests 取得權杖，再以 `Authorization: Bearer TOKEN` 傳送。
refusal-unknown_token = 無法辨識這個權杖，它可能已被撤銷。
refusal-not_signed_in = 請先登入。
refusal-no_games_yet = 你在這裡還沒有棋局。
refusal-no_such_page = 這個網址沒有任何內容，請檢查連結是否完整。
refusal-no_such_file = 找不到這個檔案。
refusal-no_such_game = 這個網址沒有棋局，請檢查連結是否完整。
refusal-no_such_invitation = 這不是這一桌的邀請，請向桌主索取連結。
refusal-no_such_player = 找不到這位玩家，對方可能已經刪除帳號。
refusal-no_such_exercise = 找不到這個課程或棋題。
refusal-no_review_yet = 這一局還沒有覆盤。向這個網址傳送 POST 請求就會開始。
refusal-not_listing = 本站不列出任何棋局或玩家，請直接向玩家要棋局的連結。
refusal-not_on_relay = 中繼伺服器只提供觀戰者的連線。
refusal-engine_failed = 電腦沒有回應，請再試一次。
refusal-server_unheard = 這台中繼伺服器收不到主伺服器的訊息，請稍後再試。
refusal-broker_down = 連不上訊息代理伺服器。
refusal-database_down = 無法寫入資料庫：{ $detail }。
refusal-too_many_guests_by_address = 來自你這個網路位址的新玩家太多了。{ try-again-in }
refusal-too_many_games_by_address = 你這個網路位址開的新棋局太多了。{ try-again-in }
refusal-too_many_games_by_player = 新開的棋局太多了。{ try-again-in }
refusal-too_many_actions = 訊息太多了。{ try-again-in }
refusal-too_many_looks = 更改名稱或顏色的次數太多了。{ try-again-in }
refusal-too_many_changes = 更改的次數太多了。{ try-again-in }
refusal-too_many_applause = 鼓掌的次數太多了。{ try-again-in }
refusal-too_many_hints = 看提示的次數太多了。{ try-again-in }
refusal-too_many_analyses = 要分析的局面太多了。{ try-again-in }
refusal-too_many_reviews = 覆盤的次數太多了。{ try-again-in }
refusal-too_many_passwords_by_address = 你這個網路位址輸錯密碼太多次了。{ try-again-in }
refusal-too_many_passwords_by_name = 這個名稱的密碼輸錯太多次了。{ try-again-in }
refusal-too_many_sockets = 同時開啟的連線太多了。{ try-again-in }
refusal-too_many_requests = 同時送出的請求太多了。{ try-again-in }
refusal-too_many_downloads = 同時進行的下載太多了。{ try-again-in }
refusal-too_many_account_forms = 你這個網路位址更改帳號的次數太多了。{ try-again-in }
try-again-in = 請在 { $seconds } 秒後再試。

## Why a move was an error
##
## "It" is the move, and $better is the best one, such as h7-h6. A hole's name is never translated.

reason-missed_chain = 這一手錯過了更長的連跳，原本可以前進 { $steps } 步。
reason-built_ladder = 這一手替對手搭了橋，可以從 { $from } 跳到 { $to }。
reason-opened_way = 這一手替對手讓出了 { $from } 到 { $to } 的路。
reason-missed_block = 這一手沒有擋住對手從 { $from } 到 { $to } 的連跳。
reason-broke_ladder = 這一手拆掉了 { $from } 到 { $to } 這座有用的橋。
reason-left_straggler = 這一手讓 { $hole } 的棋子落單了。
reason-wasted_in_target = 在目標陣地裡浪費了一手。
reason-went_backwards = 這一手往後退了。
reason-missed_rung = { $better } 可以把橋搭好，接著 { $from } 的棋子就能過橋跳到 { $to }，一手前進 { $steps } 步。
reason-missed_run_up = { $better } 可以把那顆棋子送到橋頭，接著就能過橋跳到 { $to }，一手前進 { $steps } 步。
reason-missed_clearing = { $better } 可以把路讓出來，接著 { $from } 的棋子就能跳到 { $to }，一手前進 { $steps } 步。
reason-blocked_own_way = 這一手擋住了己方從 { $from } 到 { $to } 的連跳。
reason-lost_chain = 走 { $better }，就能從 { $from } 連跳到 { $to }，前進 { $steps } 步。實際這一手之後，最多只能前進 { $longest } 步。
reason-gave_chain = 這一手讓對手能從 { $from } 連跳到 { $to }，前進 { $steps } 步。改走 { $better }，對手最多只能前進 { $longest } 步。
reason-peg_left = 過了 { $moves } 手，{ $hole } 的棋子還留在原地，沒有棋子可以借來跳。改走 { $better }，它就跟得上。
reason-lost_race = 這一手讓對手搶先完成。改走 { $better }，就能用 { $moves } 手獲勝。
reason-slower_finish = 這樣走要 { $moves } 手才能完成，改走 { $better } 只要 { $best_moves } 手。
reason-longer_way = { reason-slower_finish }
reason-more_outside = 對手完成時，還有 { $pegs } 顆棋子在目標陣地外。改走 { $better }，就只剩 { $best_pegs } 顆。
reason-fell_behind = 在接下來的 { $moves } 手中，走 { $better } 能前進 { $best_steps } 步，這一手卻只能前進 { $steps } 步。
reason-let_through = 這一手讓對手在 { $moves } 手內前進 { $steps } 步。改走 { $better }，對手就只能前進 { $best_steps } 步。

## Lessons and puzzles

lesson-title =
    { $number ->
        [1] 走一步
        [2] 跳一下
        [3] 連跳
        [4] 搭橋
        [5] 中線
        [6] 落單的棋子
        [7] 收尾
        [8] 隔空跳
        [9] 菱形開局
        [10] 箭形開局
        [11] 擋路
        [12] 借橋
       *[13] 最快的收尾
    }
lesson-text =
    { $number ->
        [1] 先點紅棋，再點它旁邊的棋孔。走兩步到圓圈。
        [2] 棋子可以跳過旁邊的棋子，落在後方的空位。用一手到達圓圈。
        [3] 跳完可以再跳，還能隨意轉彎。用一手到達圓圈。
        [4] 這座橋缺了一段。把前面的棋子走進缺口，再讓另一顆過橋，跳到圓圈。
        [5] 沿著邊走要走很久。往中間的棋子靠過去，用兩手到達圓圈。
        [6] 用四手把三顆棋子都送進上方的陣地。哪一顆該先走呢？
        [7] 用三手填滿上方的陣地。先填頂端，再跳進去。
        [8] 你可以跳過遠處的一顆棋子，落在它後方一樣遠的位置。先走一步，和藍棋排成一直線，再一口氣連跳到圓圈。
        [9] 這是電腦最愛的開局。用四手讓每個圓圈都有棋子：先走一步，再跳三手。
        [10] 第一步相同，但衝得更快。用四手填滿四個圓圈。
        [11] 藍方準備照圖上的路線來一次長長的連跳。用一手把它截斷。
        [12] 這座橋是藍方搭的，但誰都可以用。用三手把兩顆棋子都送到圓圈。
       *[13] 用四手填滿上方的陣地。先動已經在裡面的棋子。
    }
lesson-moral =
    { $number ->
        [1] 走一步就是移動一個棋孔，哪個方向都可以。很穩當，但是很慢。
        [2] 跳一下有兩步那麼遠。什麼顏色的棋子都能跳過，棋子也不會被吃掉。
        [3] 這就是連跳。你可以一跳一跳地點，也可以直接點終點。
        [4] 棋子隔一孔排好，就成了一座橋。對手也能用這座橋。
        [5] 沿著中線走：可以借來跳的棋子都在那裡。
        [6] 趁旁邊還有棋子可以跳，先動最後面那一顆。一旦落單，就只能慢慢走了。
        [7] 從目標陣地的最裡面填起，晚到的棋子才跳得進去。現在你可以上場下棋了！
        [8] 被跳過的棋子前後兩段一樣長，而且都是空的。一顆棋子就能打通整個棋盤。
        [9] 從旁邊起步，往中間跳。棋子靠在一起，每一顆就都有同伴可以跳。
        [10] 每顆棋子都是下一顆的橋。這樣很快，但記得帶上最後一排，別讓它們落單。
        [11] 只要一顆棋子佔住落點，就能擋下整條連跳。每走一手之前，先看看對手能怎麼走。
        [12] 趁還有棋子可以跳，先送後面那一顆。也別忘了，你的橋同樣會被別人借走。
       *[13] 在目標陣地裡移動，只要能讓其他棋子跳進來，就不算浪費。動手之前，先算算要幾手。
    }
lesson-label = 第 { $number } 課，共 { $lessons } 課
puzzle-label = 第 { $number } 題
puzzle-kind =
    { $kind ->
        [chain] 連跳
        [ladder] 搭橋
        [block] 阻擋
       *[finish] 收尾
    }
puzzle-chain = 最長連跳
puzzle-chain-text = 找出能讓一顆紅棋前進 { $steps } 步的走法。
puzzle-ladder = 搭一座橋
puzzle-ladder-text = 連續走兩手，總共前進 { $steps } 步。藍方不會動。
puzzle-block = 破壞對手的橋
puzzle-block-text = 藍方的最佳走法能前進 { $threat } 步。用一手把它減到 { $steps } 步。
puzzle-finish = { $moves } 手收尾
puzzle-finish-text = 用 { $moves } 手填滿上方的陣地。
solitaire = 單人跳棋
solitaire-text = 把十顆棋子全部送進上方的陣地，手數越少越好。最少 { $fewest } 手就能完成。
solitaire-best = 你的最佳紀錄是 { $best } 手，最少只要 { $fewest } 手。
solitaire-untried = 獨自跳到棋盤對面，最少只要 { $fewest } 手。

## The Learn page

learn-course = 五分鐘學會跳棋
learn-done = 已完成
learn-start = 開始
learn-rules = 閱讀規則
learn-daily = 今日棋題
learn-daily-open = { $kind }。每天午夜換新題。
daily-solved =
    { $days ->
        [1] 解開了！明天再來，開始累積連續紀錄吧。
       *[other] 解開了，已經連續 { $days } 天。
    }
daily-keep-streak = { $kind }。解開它，延續你連續 { $days } 天的紀錄。
daily-share = 分享你的成績
daily-result = Sternhalma 棋題，{ $date }：{ $marks } 連續 { $days } 天。
learn-next = 接下來
learn-next-steps = 進階課程
learn-practise = 練習
learn-study = 研究
learn-rules-note = 一頁看完所有規則，還有自訂玩法。
learn-puzzles = 棋題
learn-puzzles-untried = 共 { $puzzles } 題，你越進步，題目就越難。
learn-puzzles-solved = 你已解開 { $puzzles } 題中的 { $solved } 題，棋題積分是 { $rating }。
analysis = 分析棋盤
learn-analysis-note = 擺出任何局面，看看最佳走法，以及誰領先。
learn-review = 覆盤一局
learn-review-note = 開啟你下完的棋局，看看勝負的關鍵在哪裡。
import = 匯入棋局
learn-import-note = 貼上或上傳走法，就能重播和覆盤。
import-note = 不管在哪裡下的棋，都能重播和覆盤。匯入的棋局不計分，只能透過連結或在你的戰績裡找到。
import-paste = 貼上或輸入走法
import-send = 匯入
import-annotated = 這局棋帶有註解、標記或變化。存成研究筆記就能全部保留。
import-moves-only = 只匯入走法
import-file = 或是上傳檔案
import-needs-script = 匯入需要 JavaScript。

## An exercise, and the analysis board

exercise-needs-script = 移動棋子需要 JavaScript。
exercise-restart = 重來
exercise-solution = 看答案
exercise-skip = 略過
exercise-next-lesson = 下一課
exercise-next-puzzle = 下一題
analysis-best = 最佳走法
analysis-back = 後退
analysis-forward = 前進
analysis-set-up = 擺棋
analysis-position = 局面
analysis-paste = 貼上局面，或局面的連結
analysis-open = 開啟
analysis-rules = 更改規則
analysis-import = 匯入整局棋
analysis-add-line = 加入電腦的走法
analysis-notes = 註解或修改這一手
analysis-comment = 註解
analysis-promote = 設為主線
analysis-delete = 從這裡刪除
analysis-put-back = 復原
analysis-earlier = 上次的走法
analysis-key-step = 沿目前的走法前後移動
analysis-key-variation = 換到這一手的其他走法
analysis-key-mark = 下一個標記
study = 研究筆記
studies = 你的研究筆記
studies-note = 儲存你在分析棋盤上的走法和註解，用連結分享給別人。
study-title = 標題
study-save = 存成研究筆記
study-save-changes = 儲存變更
study-save-copy = 儲存副本
study-drop-changes = 放棄未儲存的修改
study-save-note = 有連結的人都能閱讀和複製，只有你能修改。
study-share = 分享這份筆記
study-delete = 刪除這份筆記
study-delete-note = 筆記會永久刪除，連結也會失效。
study-report = 檢舉這份筆記
study-report-note = 內容不雅或辱罵他人時，可以檢舉。作者不會知道。
share-position = 分享這個局面
share-position-message = 來看看這個跳棋局面
analysis-bad-link = 這個連結已損壞
analysis-first = { $who }先走
analysis-lift = 拖曳任何一顆棋子，或先點棋子再點棋孔。
analysis-put = 現在點一個空位。
analysis-reset = 重設
analysis-level = 均勢
analysis-won = { $who }已獲勝
analysis-filled = 目標陣地已填滿。
analysis-thinking = 思考中…
analysis-ahead = 領先 { $moves } 手
analysis-behind = 落後 { $moves } 手
try-again = 再試一次
exercise-your-move = 換你走
exercise-move-of = 第 { $number } 手，共 { $moves } 手
exercise-shown = 像這樣走
exercise-solved = 太棒了！
exercise-failed = 差一點
exercise-short-of-fill = 還有棋子沒進去。
exercise-short-of-ring = 還沒有棋子到達圓圈。
exercise-short-of-gain = 需要前進 { $steps } 步，這樣只前進了 { $gained } 步。
exercise-no-gain = 需要前進 { $steps } 步，這樣卻沒有前進。
exercise-short-of-rings = 還有圓圈是空的。
exercise-copied = 這是你看過的答案，所以要等到明天再解才算數。
ask-solution = 要看答案嗎？
ask-solution-rating = 這樣算答錯，你的棋題積分會從 { $rating } 降到 { $lowered }。
ask-solution-daily = 看了之後，今日棋題就不能算進你的連續紀錄。
ask-solution-no = 再想想
ask-solution-yes = 看答案
ask-restart-yes = 重新開始
exercise-moves = { $moves }。
ask-restart = 要重新開始嗎？
ask-restart-note = 你走過的每一手都會清除。
exercise-short-of-block = 藍方還是能前進 { $steps } 步。
puzzle-rating = 你的棋題積分是 { $rating }。
puzzle-rating-changed = 你的棋題積分是 { $rating }（{ SIGNED($change) }）。
solitaire-so-far = 已走 { $moves } 手
solitaire-across = 用 { $moves } 手抵達對面！
solitaire-too-long = 手數用完了
solitaire-own-best = 你的最佳紀錄是 { $best } 手。
solitaire-fewest = 最少只要 { $fewest } 手。

## While a game is played

colours-turn = 輪到{ $who }
your-turn-with = 輪到你了：{ colour }
thinking = { $who }思考中…
looking-back = 回顧中
looking-back-at = 第 { $number } 手，共 { $moves } 手。
game-rated = 這局計分。
watching = { $watching } 人觀戰
link-offline = 離線
link-lost = 連線中斷，正在重新連線…
link-blocked = WebSocket 的升級請求無法送達。代理伺服器必須轉送 Upgrade 和 Connection 標頭。
offline-action = 你目前離線，請等連線恢復後再試。
move-unsent-offline = 你目前離線，所以這一手沒有走成。請等連線恢復後再走一次。
move-unsent = 這一手沒有送到伺服器，請再走一次。
offline-waiting = 你目前離線。這一手已儲存，連線恢復後棋局會繼續。
offline-counts-later = 連線恢復後就會計入。
offline-not-saved = 這台裝置空間不足，無法儲存。請清出一些空間再試。
offline-solution = 這樣算答錯。
offline-banner = 你目前離線，現在開始的棋局不計分。
offline-needs = 觀戰、和別處的人下棋、計時、覆盤和戰績都需要連線。你還是可以和電腦下棋。
offline-no-weights = 這台裝置上還沒有會這些自訂玩法的電腦對手。請在有連線時用這些玩法下一局。
offline-refused = 你離線時下的一局棋沒能加進戰績。
offline-discard = 刪除這局
install = 安裝到這台裝置
install-by-hand = 想安裝，請點「分享」，再點「加入主畫面」。
computer-busy = 電腦正忙著下別的棋局，很快就會走棋。
remark-waiting = 座位坐滿後，棋局就會開始。
remark-awaited = 正在等{ $who }，大家到齊之前不會計時。
remark-away = { $who }暫時離開了。
remark-away-rated = { $who }暫時離開了。這局計分，電腦不能代下。
nudge = 提醒
nudge-sent = 你提醒了{ $who }。
nudge-received = { $who }正在等你走棋。
stand-in = 代下…
stand-in-yours = 電腦正在替你下棋。
stand-in-return = 回到我的座位
notice-full = 你的棋桌坐滿了，棋局開始
notice-rematch = 新的一局開始了
notice-round = 下一輪開始了
notice-placed = 你已離場，棋局繼續
notice-hurry = 輪到你了，時間快用完了
notices-ask = 輪到你時要通知你嗎？
notices-yes = 好
notices-no = 不用
notices-when-full = 到時通知我
notices-on = 到時會通知你。
ok = 確定
title-started = 棋局開始了
remark-watching = 你正在觀戰。
remark-race = { to-move }。比比看誰先到達對面的陣地。
remark-replay = 這是重播。
race-level = 目前不分上下
race-lead = { $who }領先 { history-steps }
remark-first = 比比誰先到有小點的陣地：先點棋子，再點棋孔。
remark-first-long = 比比誰先到有小點的陣地。遠處的棋子也能跳。
remark-first-timed = 請在一分鐘內走第一手。
remark-first-in-round = 請在三分鐘內走第一手，不然就算輸。
remark-placed = { $who }得到{ place }，其他人繼續下。
remark-finished = 你的棋子全部抵達了，隊友會繼續下。
remark-stall =
    { $turns ->
        [1] { $who }這一手必須更接近目標陣地，否則就依還差的步數排名次。
       *[other] { $who }必須在 { $turns } 手內更接近目標陣地，否則就依還差的步數排名次。
    }
tap-over = 這一局已經結束。
tap-waiting = 棋局還沒開始。
tap-looking-back = 這是先前的局面，請回到最新一手再走棋。
tap-not-your-turn = 還沒輪到你，請等一下。
typed-unclear = 請輸入起點和終點的棋孔，例如 c1-e7。
typed-no-hole = 沒有 { $hole } 這個棋孔。
hint-peg = 看看你在 { $hole } 的棋子。再按一次「提示」就會顯示走法。
hint-coming = 正在找提示…
hint-move = 試試 { $path }。
seat-away = 暫離
seat-partner = 隊友
seat-finished = 已完成
team-number = 第 { $team } 隊
seat-waiting = 等待中…
seat-place = 第{ $place }名
time-days = { $days }天{ $hours }時
time-hours = { $hours }時{ $minutes }分
tool-cancel = 取消
tool-leave = 離開
result-next-opponent = 挑戰{ animal-name }
next-game = 下一局

## Offers, and questions before an action

offer-made =
    { $kind ->
        [draw] { $who }提議和局。
        [takeback] { $who }想要悔棋。
       *[rematch] { $who }想再戰一局。
    }
offer-waiting =
    { $kind ->
        [draw] 已提議和局，正在等待回覆。
        [takeback] 已請求悔棋，正在等待回覆。
       *[rematch] 已提議再戰一局，正在等待回覆。
    }
offer-accept = 同意
offer-decline = 拒絕
offer-withdraw = 撤回
offer-declined = 提議被拒絕了。
claim-gone = { $who }已經離開一分鐘了。
claim-win = 判我獲勝
claim-play-on = 不等了，繼續下
ask-claim-note = 繼續的話，這位玩家就不能再回到這一局了。
ask-claim-no = 再等一下
ask-draw = 要提議和局嗎？
ask-draw-note = 如果對方同意，你們就並列第一名。
ask-draw-yes = 提議和局
ask-stand-in = 要讓電腦替{ $who }下棋嗎？
ask-stand-in-note = 棋局會繼續，對方隨時可以回到座位。
ask-stand-in-yes = 讓電腦代下
ask-resign = 要認輸嗎？
ask-cancel = 要關閉這一桌嗎？
ask-cancel-note = 已經有人入座，關閉後他們的座位就沒有了。
ask-cancel-no = 繼續等
ask-cancel-yes = 關閉棋桌
ask-help = 這是計分棋局
ask-undo-yes = 悔棋
ask-hint-yes = 看提示
price-casual =
    { $action ->
        [undo] 悔棋之後，這局會變成休閒棋局，不影響你的積分。接下來可以隨意悔棋和看提示。
       *[hint] 看了提示，這局會變成休閒棋局，不影響你的積分。接下來可以隨意悔棋和看提示。
    }
price-rated_loss =
    { $action ->
        [undo] 在你的第十手之後悔棋，積分會以輸棋計算。之後可以當作休閒棋局繼續下，隨意悔棋和看提示。
       *[hint] 在你的第十手之後看提示，積分會以輸棋計算。之後可以當作休閒棋局繼續下，隨意悔棋和看提示。
    }
price-called_off = 這局會取消，不列入計算。
price-loss = { $who }會輸掉這一局。
price-last_place = { $who }會排在剩餘名次的最後一名。
ask-resign-forfeited = 棋局將會結束。這局的積分已經以輸棋計算了。

## For a screen reader

spoken-start = 開局。
spoken-started = 棋局開始了。
spoken-taken-back = 那一手已收回。
spoken-pass = { $who }無棋可走，停一手。
spoken-step = { $who }從 { $from } 走到 { $to }。
spoken-jump = { $who }從 { $from } 跳到 { $to }。
spoken-chain = { $who }從 { $from } 經過 { $holes }，跳到 { $to }。
spoken-placed = { $who }得到{ place }。
spoken-finished = { colour }填滿了目標陣地。
spoken-phrase = { $who }：{ $phrase }
spoken-pegs = { $who }：{ $holes }。
spoken-no-pegs = { $who }：沒有棋子。
spoken-no-moves = 還沒有人走棋。
spoken-standing = { $who }：{ seat-distance }。
spoken-standing-timed = { $who }：時間剩下 { $time }，{ seat-distance }。
spoken-low-time = 剩下 { $seconds } 秒。

## A review

lead-level = 雙方不相上下。
so-many-moves = { $moves } 手
lead = { $who }領先 { $moves } 手。
judgement =
    { $judgement ->
        [best] 最佳走法
        [good] 好棋
        [inaccuracy] 小失誤
        [mistake] 失誤
       *[blunder] 大失誤
    }
review-running = 覆盤中…
review-progress = 覆盤進度
review-chart = 每一手之後及終局時的領先幅度。
review-accuracy = 準確度
review-who-led = 誰領先
review-start = 開局
review-start-note = 逐手查看，或點一下圖表。
review-there-was-better = 還有更好的走法，你找得到嗎？
review-better = 走 { $move } 會更好。
review-find-it = 找找看
review-next = 繼續
review-what-happened = 實戰走法
review-better-move = 更好的走法
review-better-shown = 實線箭頭的走法比虛線的更好。
review-no-habit = 同一類失誤沒有出現過兩次。
review-no-key-move = 雙方差距不大時，{ $who }沒有明顯的失誤。
review-summary = 總結
review-again = 重新覆盤
review-played = ▶ 實戰
review-best = ▶ 更佳
decision-turned =
    { $who_is ->
        [you] 轉捩點在你的第 { $number } 手。
       *[other] 從第 { $number } 手起，局面變得對{ $who }不利。
    }
decision-slid = { $who }在第 { $first } 手到第 { $last } 手之間落後了。
decision-came_back =
    { $who_is ->
        [you] 你一度落後 { so-many-moves }，最後反敗為勝！
       *[other] { $who }一度落後 { so-many-moves }，最後反敗為勝。
    }
decision-began_behind =
    { $has_won ->
        [true] { began-behind-won }
       *[false] { began-behind-lost }
    }
began-behind-won =
    { $who_is ->
        [you] 你一開始就落後 { so-many-moves }，卻還是贏了！
       *[other] { $who }一開始就落後 { so-many-moves }，卻還是贏了。
    }
began-behind-lost = { $who }一開始就落後 { so-many-moves }，最後輸了。
decision-stalled = { $who }連續 20 手沒有靠近目標陣地，所以輸了。
decision-cut_short =
    { $ending ->
        [resigned] { cut-short-resigned }
        [timeout] { cut-short-timeout }
       *[abandoned] { cut-short-left }
    }
cut-short-resigned = { $who }只落後 { so-many-moves }就認輸了，其實還有機會贏。
cut-short-timeout = { $who }的時間用完了，當時只落後 { so-many-moves }。
cut-short-left = { $who }離開了，當時只落後 { so-many-moves }。
decision-stopped = 棋局停止時，{ $who }領先 { so-many-moves }。
decision-level = 棋局停止時，雙方仍然不相上下。
review-habit = 讓{ $who }損失最多的是「{ $habit }」。
habit-missing_chains = 漏看較長的連跳
habit-not_preparing = 沒有為下一次連跳鋪路
habit-spoiling_own_ladders = 破壞了好用的橋
habit-helping_rival = 留下連跳的機會給對手
habit-leaving_stragglers = 讓棋子落單
habit-slow_finish = 收尾時浪費手數
why-missed_chain = 本來有一個長連跳，能前進 { $steps } 步。
why-missed_rung = 更好的走法能為長連跳搭橋。
why-missed_run_up = 更好的走法能把棋子送到橋頭。
why-missed_clearing = 更好的走法能為長連跳讓出路來。
why-broke_ladder = 實戰這一手拆掉了一座好用的橋。
why-blocked_own_way = 實戰這一手擋住了自己的長連跳。
why-lost_chain = 更好的走法能帶來前進 { $steps } 步的連跳。
why-built_ladder = 實戰這一手幫對手搭了橋。
why-opened_way = 實戰這一手幫對手開了路。
why-missed_block = 實戰這一手沒有擋住對手的長連跳。
why-gave_chain = 實戰這一手送給對手一個 { $steps } 步的連跳。
why-left_straggler = 更好的走法能帶上落單的棋子。
why-peg_left = 實戰這一手讓最後一顆棋子落單，旁邊沒有棋子可以跳。
why-wasted_in_target = 實戰這一手只是在目標陣地裡挪動棋子。
why-went_backwards = 實戰這一手往回走了。
why-lost_race = 更好的走法能搶先抵達，贏得這一局。
why-slower_finish = 更好的走法能讓所有棋子更早抵達。
why-longer_way = { why-slower_finish }
why-more_outside = 更好的走法能在結束前讓更多棋子抵達。
why-fell_behind = 更好的走法能前進 { $best_steps } 步，實戰走法只有 { $steps } 步。
why-let_through = 實戰這一手讓對手走得更遠了。
drill-title =
    { $habit ->
        [missing_chains] 練習找出長連跳
        [not_preparing] 練習搭橋
        [spoiling_own_ladders] 練習保住自己的橋
        [helping_rival] 練習擋住連跳
        [leaving_stragglers] 練習不讓棋子落單
       *[slow_finish] 練習快速收尾
    }
drill-tip =
    { $habit ->
        [missing_chains] 走之前，看看每顆棋子，數一數它能跳多遠。
        [not_preparing] 如果能為下一手準備好長連跳，走一小步也可能是最好的。
        [spoiling_own_ladders] 拆橋之前，先讓後面的棋子過橋。
        [helping_rival] 走之前，看看對手接下來能跳到哪裡。
        [leaving_stragglers] 趁旁邊還有棋子可以跳，先動最後面的棋子。
       *[slow_finish] 先走還在外面的棋子，讓它們跳到目標陣地深處。
    }
drill-found = 你最近覆盤的 { $games } 局中，有 { $found } 局出現了這個問題。
drill-trend =
    { $trend ->
        [better] 這是你損失最多的地方，不過你正在進步。
        [worse] 這是你損失最多的地方，而且比以前更多。
        [same] 這是你損失最多的地方，和以前差不多。
       *[unknown] 這是你損失最多的地方。
    }
drill-start = 試做五題
drill-next = 下一題：{ $number }/{ $positions }
hole-names = 像 e7 這樣的名稱，字母代表哪一排，數字代表那一排的第幾個棋孔。
practice = 你的失誤練習
practice-left = 你的棋局裡有 { $left } 個局面，等你找出更好的走法。
practice-none = 覆盤你下過的棋局，其中的失誤就會變成棋題，出現在這裡。
practice-mended = 這一題不會再出現了。
practice-back =
    { $days ->
        [0] 這一題之後還會出現。
        [1] 這一題明天會再出現。
       *[other] 這一題 { $days } 天後會再出現。
    }
practice-next = 下一個失誤
retry-find = 找出更好的走法
retry-original = 虛線箭頭是實戰的第 { $number } 手。
retry-played = 實戰走的是 { $move }。
retry-judging = 讓我看看…
retry-best = 這就是最佳走法！
retry-good = 這是一手好棋
retry-poor = 不是這一手
retry-again = 還有更好的走法。

## Refusals about a club

refusal-no_such_club = 沒有這個棋社，可能已經刪除了。
refusal-no_such_member = 這個人不在棋社裡。
refusal-no_such_projector = 這個連結已經失效，請向棋社的主辦人要新的連結。
refusal-not_in_club = 只有成員才看得到棋社。如果你是成員，請向主辦人要一組回歸碼。
refusal-not_organiser = 只有棋社的主辦人才能這麼做。
refusal-wrong_code = 沒有棋社使用這組加入碼。請檢查一下，或要一組新的。
refusal-already_member = 你在這個棋社裡已經有另一個身分了。
refusal-name_in_club = 棋社裡已經有人叫這個名字，請加上你的姓。如果那就是你，請向主辦人要一組回歸碼。
refusal-last_organiser = 棋社不能沒有主辦人，請先新增一位。
refusal-club_name_length = 棋社名稱要有 1 到 { $characters } 個字元。
refusal-club_full = 這個棋社已經額滿，最多只能有 { $members } 位成員。
refusal-too_many_clubs = 你最多可以管理 { $clubs } 個棋社，請先刪除一個。
refusal-too_many_codes = 輸錯加入碼太多次了。{ try-again-in }
refusal-no_such_tournament = 沒有這場比賽，可能已經取消了。
refusal-too_many_tournaments = 一個棋社最多同時進行 { $tournaments } 場比賽，請先結束一場。
refusal-round_count = 一場比賽可以有 1 到 { $rounds } 輪。
refusal-too_many_to_play_all = 成員不超過 { $members } 位的棋社才能辦循環賽，請選瑞士制。
refusal-tournament_over = 這場比賽已經結束了。
refusal-round_unfinished = 這一輪還有棋局沒下完。請等一等，或直接判定結果。
refusal-wrong_round = 下一輪是第 { $number } 輪。
refusal-too_few_entrants = 每一輪至少要有兩位沒在休息的玩家。
refusal-no_round_left = 沒辦法幫每位玩家都配到新對手了。請結束比賽，或調整休息的人。

## A club

clubs = 棋社與比賽
club-yours = 你的棋社
club-join = 加入棋社
club-enter = 加入
club-join-as-organiser = 你是這個棋社的主辦人，加入後也會參賽。如果是幫別人加入，請先<a href="{ $link }">把對方新增到這台裝置</a>。
club-code = 你拿到的加入碼
club-start = 成立棋社
club-start-note = 班級、家人或朋友專用的小天地，還能辦比賽。大家都不需要帳號。
club-name = 棋社名稱
club-make = 建立棋社
club-first-name = 你的名字
club-first-name-note = 名字只會顯示在本棋社及其棋局裡。
club-carry-on = 我是{ $name }，繼續
club-someone-else = 不是你？
club-you-are = 你是{ $name }
club-back = 回到棋社
club-invite = 邀請大家
club-invite-message = 加入「{ $club }」，一起下跳棋吧。
club-type-at = 前往 <b>{ $address }</b>，輸入
club-as-guest = 只有這個瀏覽器能管理你的棋社。請<a href="{ $link }">建立帳號</a>，以免失去棋社。
club-members = 成員（{ $members }）
club-nobody = 還沒有人加入。
club-play-too = 我也要下棋
club-organiser = 主辦人
club-table = 本學期總榜
club-points = 得分
club-byes = 輪空次數
club-csv = 下載 CSV
club-settings = 管理棋社
club-view-link = 家長連結
club-view-link-note = 打開就能看到投影畫面，上面有名字和棋局。它不會顯示加入碼，所以沒有人能用它加入。
club-new-invite = 更換加入碼和連結
club-new-invite-note = 舊的加入碼和連結會失效，成員不受影響。
club-new-view-link = 更換家長連結
club-new-view-link-note = 舊的連結會失效。
club-run-alone = 只留我當主辦人
club-run-alone-note = 目前有 { $organisers } 位主辦人。其他人將無法再管理棋社。
club-new-term = 開始新學期
club-new-term-note = 總榜會歸零，請先下載。以前的比賽會保留。
club-delete = 刪除棋社
club-delete-note = 成員名單、比賽和總榜會永久刪除。玩家會保留自己的棋局。
member-name = 名字
member-lost = 平板不見了或換新了？
member-way-back = 顯示回歸碼
member-way-back-note = 回歸碼一天內有效，只能用一次。它只能找回棋社裡的這個身分，不包含其他東西。
member-add-organiser = 設為主辦人
member-remove-organiser = 取消主辦人身分
member-leave = 退出棋社
member-remove = 移出棋社
member-remove-note = 比賽中還沒下完的棋局算輸。以前的成績會保留。

## A tournament

tournaments = 比賽
tournament-none = 還沒有比賽
tournament-new = 新比賽
tournament-kind = 誰和誰下
tournament-format =
    { $format ->
        [swiss] 瑞士制
       *[all_play_all] 循環賽
    }
tournament-kind-note = 在瑞士制中，每人下幾輪，對手都是得分和自己相近的人。適合班級比賽。
tournament-swiss-rounds = 瑞士制的輪數
tournament-enough-rounds = 足以分出冠軍就好
tournament-automatic = 自動開始下一輪
tournament-automatic-note = 你只要開始第一輪。
tournament-manual = 每一輪由我開始
tournament-rated-note = 比賽的棋局會計入玩家的積分。
tournament-make = 建立比賽
tournament-waiting = 準備開始第 1 輪
tournament-going = 進行中
tournament-over = 比賽結束了
tournament-more = 更多
tournament-end = 結束比賽
tournament-rounds = 輪次
tournament-standings = 排名
tournament-tie-break = 輔分
tournament-tie-break-note = 贏棋或輪空得 1 分，和局得 ½ 分。同分時比輔分：你贏過的對手的得分，加上與你下成和局的對手得分的一半。
round-playing = 第 { $number } 輪，共 { $rounds } 輪
round-over = 第 { $number } 輪結束，共 { $rounds } 輪
round-start = 開始第 { $number } 輪
round-entrants = { $players } 人參賽。
round-soon = 馬上就會自動開始。
round-end = 現在結束這一輪
round-to-game = 前往你的棋局
round-wait = 每一輪開始時，你的棋局會自動開啟。
round-wait-days = 每一輪開始時，你的棋局會出現在首頁。
round-meanwhile = 和動物下一局
round-watch = 觀戰
round-bye = 輪空
round-your-bye = 這一輪沒有對手和你下，你直接得 1 分。
round-sit-out = 休息
round-sits-out = 休息中
round-sitting-out = 你正在休息，不參加接下來的幾輪。
round-back = 我回來了
round-back-in = 恢復參賽
results-heading = 這一分給誰？
results-set = 判定結果
results-draw = 各得半分
results-neither = 都不得分
results-play-on = 繼續下
results-unplayed = 還有一方或雙方沒走過棋。
results-level = 電腦認為雙方差不多。
results-lead = 電腦認為{ $name }大約領先 { so-many-moves }。
projector-open = 開啟投影畫面

## The owner's pages

owner = 管理員頁面
owner-claim-note = 這個連結可以把一個帳號設為網站管理員。管理員可以查看網站狀況、處理檢舉，以及下載網站的全部資料。
owner-claim = 把{ $name }設為管理員
owner-claim-account = 請先登入或建立帳號
owner-health = 網站狀況
owner-database = 資料庫
owner-well = 一切正常
owner-online = 線上玩家
owner-last-backup = 上次備份
owner-none-yet = 還沒有
owner-off = 已關閉
owner-certificate = 憑證
owner-valid-until = 有效期限至 { $date }
owner-no-certificate = 這台伺服器沒有自己的憑證
owner-days = 每日棋局數
owner-players = 玩家
owner-who = 名稱或玩家連結
owner-find = 搜尋
owner-nobody = 沒有人使用這個名稱。
owner-no-reports = 沒有收到檢舉。
owner-reports = 檢舉：{ $reports } 則
owner-report-open = 待處理
owner-reporter = 檢舉人
owner-author = 作者
owner-their-page = 玩家頁面
owner-other-names = 其他名稱：{ $names }
owner-suspended = 已停權
owner-suspend = 停權
owner-restore = 解除停權
owner-close-reports = 將檢舉結案
owner-reset = 重設密碼
owner-reset-note = 對方會從所有裝置登出。你會拿到新密碼和復原碼，請轉交給對方。
owner-remove-note = 這位玩家沒下完的棋局會判負。和這位玩家下過棋的人會保留棋局，但不會顯示其名稱。其餘資料全部刪除。
owner-site = 本站
owner-site-name = 網站名稱
owner-contact = 你的聯絡方式（顯示在每頁底部）
owner-by-invitation = 僅限受邀者
owner-by-invitation-note = 新玩家需要有本站的邀請連結、玩家給的棋桌邀請，或棋社的加入碼。
owner-backup = 下載備份
owner-backup-note = 備份包含本站儲存的全部資料，請妥善保管。
refusal-not_owner = 只有網站管理員能開啟這個頁面。如果你就是管理員，請先登入。
refusal-no_such_owner_link = 這個連結已經用過，或不屬於本站。執行指令「sternhalma owner」可以產生新連結。
refusal-owner_protected = 要對管理員執行這項操作，只能使用命令列。
refusal-invitation_only = 本站僅限受邀者使用。如果你已經是這裡的玩家，請登入；否則請向這裡的玩家要一個連結。
refusal-text_too_long = 太長了，最多 { $characters } 個字元。
refusal-backup_failed = 無法建立備份：{ $detail }
