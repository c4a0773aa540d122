### Japanese. This translation is model-made and has not yet been checked by native speakers.

# Glossary
#   Chinese Checkers: ダイヤモンドゲーム (the site's name stays Sternhalma)
#   peg: コマ    hole: 穴    board: ボード    a game: ゲーム, 対戦
#   move: 手    turn: 番    step (one hole of distance): 歩; to step: 歩く
#   jump: ジャンプ (over a peg: とびこす)    chain: 連続ジャンプ    ladder: はしご
#   camp: 陣地    home: スタート陣地    target: ゴール    side camp: 横の陣地
#   table: テーブル    seat: 席    host: ホスト    clock: 持ち時間
#   level: レベル    rating: レート    rated: レート戦    casual: フリー戦    provisional: 仮
#   record: 記録    review: ふり返り    undo: 待った    resign: 降参    puzzle: パズル
#   applause: 拍手    face: 顔    history: 成績    starred: お気に入り
#   study: 研究ノート (on a button: ノート)    variation: 変化    main line: メインの手順    mark (! or ?): 記号    habit: くせ
#   club: クラブ    organiser: 主催者    member: メンバー    way back in: もどるためのコード    projector: プロジェクター画面
#   tournament: 大会    round: ラウンド    bye: 不戦勝    sit out: 休む    points: 勝ち点    tie-break: 相手点
#   standings: 順位    term: 学期 (its table: 成績表)
#   Sentences end in です・ます, with easy kanji. Names take no さん: one may be あなた or an animal.

# This language's name in itself.
language-name = 日本語
# Adds one more name or short phrase to a list of them.
list = { $list }、{ $item }
# Puts one whole sentence after another.
sentences = { $first }{ $next }

## The computer's animals

animal-name =
    { $animal ->
        [ladybird] テントウムシ
        [snail] カタツムリ
        [duckling] 子ガモ
        [frog] カエル
        [rabbit] ウサギ
        [fox] キツネ
        [gazelle] ガゼル
        [kangaroo] カンガルー
        [wolf] オオカミ
        [cheetah] チーター
        [eagle] ワシ
        [lion] ライオン
        [dragon] ドラゴン
       *[chameleon] カメレオン
    }
animal-description =
    { $animal ->
        [ladybird] のんびり屋で、見落としもたくさん。小さなお子さん向けです。
        [snail] 歩くか、1回とぶくらい。はじめての対戦にぴったりです。
        [duckling] 2連続のジャンプは見つけますが、それより長いとたいてい見のがします。
        [frog] 遠くへとぶのが大好き。でも、次のことは考えていません。
        [rabbit] はしごを作りますが、あなたにもよく使わせてくれます。
        [fox] コマをまとめて進め、あなたのはしごもちゃっかり使います。
        [gazelle] 速くて手ぎわがよく、むだな手はめったにありません。
        [kangaroo] 見落としが少なく、はしごもめったに使わせてくれません。
        [wolf] どんな連続ジャンプも見つけ、あなたの次の手にも目を光らせます。
        [cheetah] 数手先まで読み、すきがあればとびかかります。
        [eagle] あなたのはしごを見ぬいて、じゃまをします。
        [lion] ずっと先まで考えます。これより強いのはドラゴンだけです。
        [dragon] 全力で戦います。手かげんはしません。
       *[chameleon] あなたと同じ強さになるので、いつもいい勝負になります。
    }
animal-explained = <strong>{ animal-name }：</strong>{ animal-description }
animal-rated = { animal-name }（{ $rating }）
opponent = 相手

## Every page

site-description = コンピューターや友だちとダイヤモンドゲームで遊べます。無料で、登録もいりません。
site-preview = Sternhalma：オンラインのダイヤモンドゲーム
site-outdated = このブラウザーは古いため、遊べません。更新するか、Safari・iOS 15.4、Chrome 105、Firefox 115以降をお使いください。
site-skip = 本文へ進む
site-menu = サイト
site-contact = 連絡先：{ $contact }
menu-play = 遊ぶ
menu-learn = 学ぶ
menu-watch = 観戦
menu-history = 成績
menu-turns = あなたを待っているゲーム：
sign-in = ログイン
settings = 設定
site-installed = コンピューターや友だちと遊べるダイヤモンドゲーム
close = 閉じる
your-turn = あなたの番
rule-set = 横の陣地
rule-set-classic = クラシック
rule-set-open = オープン
rule-set-note = オープンルールでは、横の陣地にもコマを止められます。
house-rules = 特別ルール：ロングジャンプ、チーム戦…
house-rules-none = ふつうのルールにもどす
house-rules-in-brief =
    { $more ->
        [0] { $first }
       *[other] { $first } +{ $more }
    }
house-rule =
    { $rule ->
        [jumps] ロングジャンプ
        [pegs] コマ15個
        [locked] ゴールロック
       *[teams] チーム戦
    }
house-rule-note =
    { $rule ->
        [jumps] はなれたコマも1個とびこせます。その先の、同じだけはなれた穴に着地します。
        [pegs] 運ぶコマが1列ふえます。ボード上のコマが2色か3色のときに使えます。
        [locked] ゴールに入ったコマは、外へ出られません。
       *[teams] チームの色がすべてゴールしたら勝ちです。レートは変わりません。
    }
teams =
    { $teams ->
        [2] 2チーム
       *[3] 3チーム
    }
teams-none = チームなし
colours-each =
    { $colours ->
        [2] 1人2色
       *[3] 1人3色
    }
colours-each-note = 自分の色をそれぞれの番に動かし、全部ゴールさせます。持ち時間がある場合は、色ごとに計ります。レートは変わりません。
play-a-game = ゲームで遊ぶ
your-games = あなたのゲーム
server-unreachable = サーバーにつながりません。少し待ってから、もう一度お試しください。
error-missing = 見つかりません
error-too-fast = 少しゆっくりお願いします
error-unavailable = しばらくお待ちください
error-other = うまくいきませんでした
offline-title = 接続がありません
offline-note = 今はサイトにつながりません。ゲームは保存されています。接続がもどると、このページは自動で再開します。

## Settings

settings-language = 言語
language-note = 翻訳はAIモデルによるもので、ネイティブスピーカーの確認はまだ受けていません。
settings-colours = 画面の色
settings-colours-system = 自動
settings-colours-light = ライト
settings-colours-dark = ダーク
settings-board =
    { $board ->
       *[maple] かえで
        [jade] ひすい
        [lacquer] うるし
        [midnight] 夜空
        [contrast] くっきり
    }
settings-marks = 行き先のしるし
settings-marks-note = 選んだコマが行ける場所を表示します。
settings-star = 星全体を表示
settings-star-note = スマートフォンでも、使わない陣地まで表示します。
settings-speed = アニメーション
settings-speed-slow = おそい
settings-speed-normal = ふつう
settings-speed-fast = 速い
settings-speed-none = なし
settings-chains = まだジャンプできるとき
settings-chains-pause = 時間制は少し待つ
settings-chains-wait = ずっと待つ
settings-chains-stop = そこで止まる
settings-rotation = ボードの回転
settings-offline = オフラインで遊ぶ
settings-offline-note = コンピューター対戦、レッスン、パズルをこの端末に保存します。約2MBをダウンロードします。
settings-sound = 音
settings-sound-note = コマを動かすと小さな音が、勝つとメロディーが鳴ります。
settings-applause = 拍手
settings-applause-note = 観戦している人の拍手を表示します。
settings-confirm = 1手ごとに確認
settings-confirm-note = 「決定」をおすまで、手は決まりません。
settings-coordinates = 穴の名前
settings-coordinates-note = それぞれの穴に、e7などの名前を表示します。
settings-notices = 通知
settings-notices-note = ゆっくり進めるゲームで番が来たときと、テーブルに全員そろったときにお知らせします。
notices-need-https = このサイトがHTTPSで配信されていれば、通知を使えます。
notices-need-install = 通知を受け取るには、「共有」から「ホーム画面に追加」をタップし、ホーム画面からサイトを開いてください。iOS 17.2より前では、先にアカウントを作り、ホーム画面から開いてログインしてください。そうしないと、ゲームはSafariに残ったままになります。
notices-need-browser = このブラウザーでは通知を表示できません。Chrome、Firefox、Safariなら、プライベートウィンドウ以外で使えます。
notices-need-leave = このサイトの通知はブロックされています。ブラウザーの設定で許可してください。
notices-failed = 通知をオンにできませんでした。あとでもう一度お試しください。

## The home page

home-title = ダイヤモンドゲームで遊ぼう
home-heading = ダイヤモンドゲーム
home-lede = コンピューターより先に、10個のコマを星の向こう側へ運びましょう。
home-picture = 星の形のボード。下に赤いコマが10個、上に青いコマが10個あります
home-play = 遊ぶ
home-play-animal = { animal-name }と対戦
# Under the opponent's face, on the small button that opens the choices.
home-change = 変える
home-choose = 相手を選ぶ
home-tag-computers = コンピューター複数
home-continue = 続きから
home-other-games = ほかに{ $games }ゲーム
home-options = 自分の色、そのほかの設定
home-stakes = レート戦にするかどうか
home-casual = フリー戦：待ったが自由
home-computers = コンピューターの数
home-head-start = ハンデ
home-head-start-none = なし
home-head-start-small = 小
home-head-start-big = 大
home-head-start-note = あなたのコマが2列か4列進んだところからスタートします。2色以上を使うときは、1色だけが進みます。レートは変わりません。
ladder-choice =
    { $standing ->
        [beaten] { animal-name }、クリアずみ
        [next] { animal-name }、次の相手
       *[open] { animal-name }
    }
ladder-next = 次
ladder-rating = レート{ $rating }。
ladder-long-rating = ロングジャンプでのレートは{ $rating }。
home-first = 先手
me = 自分
computer = コンピューター
home-first-either = おまかせ
rated = レート戦
seen-by = ゲームを見られる人
seen-by-link = リンクを知っている人だけ
seen-by-everyone = だれでも
seen-by-lobby = だれでも（参加も自由）
home-friends = 友だちと遊ぶ
people = 遊び仲間
people-again = また遊ぶ
people-invite = 招待する
people-play-with = { $names }と遊ぶ
# Under the faces of several people who tend to play together. It has to be very short.
people-group = みんな
who = だれが遊ぶ？
who-link = この端末でほかの人も遊ぶ
who-add = プレイヤーを追加
who-change = 名前や顔を変える
who-change-face = 顔を変える
who-face = 顔
who-face-number = 顔{ $number }
who-forget = この端末から{ $who }を外す
new-name = 新しいプレイヤーですか、新しい名前ですか？
new-name-player = 新しいプレイヤー
new-name-player-note = { $name }は最初から始めます。これまでのゲームは{ $who }に残ります。
new-name-game-stays = 新しいプレイヤーは、このゲームを引きつがずに最初から始めます。
new-name-switch = { $name }に切りかえる
new-name-same = 新しい名前
new-name-same-note = これから{ $who }の名前は{ $name }になります。
home-learn = 遊び方を学ぶ
home-unfinished = 続きを遊ぶ
home-more-games = ほか{ $games }件
home-pairing = 相手をさがす
home-pairing-note = 持ち時間を選ぶと、同じものを選んだ人と対戦できます。
home-lobby = 参加できるテーブル
lobby-join = 参加
lobby-join-table = { $names }のテーブルに参加

## Setting a table, and its invitation

table-title = テーブルを作る
table-seats = プレイヤー
table-seat = 席{ $number }
table-starts = 先手
table-this-screen = この画面で
table-invite = 友だちを招待
table-computer = コンピューター
table-sixth = 星の角は6つあるので、5人のときは6つ目にコンピューターが入ります。
table-clock = 持ち時間
table-no-clock = 制限なし
table-rated-note = チーム戦のとき、同じ画面で遊ぶとき、人が2人以上いてコンピューターも入るときは、レート戦になりません。
table-open = テーブルを開く
look-title = 名前と色
look-change = { $who }の名前と色を変える
look-nickname = ニックネーム
look-optional = なくてもOK
look-colour = コマの色
look-save = 保存
table-shared-note = 同じ画面で遊ぶときは、ゲーム中に自分のカードをタップすると、名前と色を選べます。
local-address = このアドレスへのリンクは、このコンピューターでしか開けません。同じネットワークの人と遊ぶには、<code>--listen&nbsp;0.0.0.0:8080</code>を付けて起動してください。
invitation-title = { $host }からの招待です
invitation-heading = <bdi>{ $host }</bdi>からの招待です
invitation-preview = { $host }からダイヤモンドゲームへの招待です
invitation-lede = ダイヤモンドゲームで遊びましょう。登録はいりません。
invitation-seated = 参加している人：<bdi>{ $names }</bdi>
take-a-seat = 席につく
invitation-watch = 見るだけ
how-to-play = 遊び方
again-with-them = 同じ相手ともう一度
again-asks = { $host }から再戦のおさそいです
again-company = { $names }もいっしょ
again-not-now = また今度
again-sent = 招待を送りました
again-none = また今度
again-invited = { $who }のトップページに表示されます。
again-declined = { $who }は今は遊べません。

## Watching, and the leaderboard

watch-empty = 今は観戦できるゲームがありません
watch-empty-note = ゲームは、公開しないかぎり表示されません。ここにのせるには、始めるときに「ゲームを見られる人」を「だれでも」にしてください。
watch-heading = 対戦中のゲーム
watch-fill = 全画面にする
watch-more = もっと見る
leaderboard = ランキング
leaderboard-who = <a href="{ $link }">アカウント</a>があり、レート戦を12回ほどしていて、最近30日以内にも1回はしたプレイヤーがのります。
leaderboard-empty = まだだれもいません。同じくらいの強さの相手とレート戦を12回ほどすると、ここにのります。
leaderboard-player = プレイヤー
games = 対戦
rating = レート
leaderboard-relative = このレートは、人ではなくコンピューターの動物たちとくらべるためのものです。

## A player's page

history-empty = まだ対戦がありません
history-empty-note = 遊んだゲームはすべて、レートやリプレイといっしょにここに表示されます。ほかの端末で遊んだゲームは、ログインすると見られます。
history-all = すべて
history-only-starred = お気に入り
history-only-imported = 読みこみ
history-today = 今日
history-yesterday = 昨日
# Someone whom the reader has played. If $who_is is `computer`, $animal says which.
history-rival =
    { $who_is ->
        [computer] { animal-name }
       *[other] { $who }
    }
history-steps = { $steps }歩
history-duel =
    { $how ->
        [won_by] { history-rival }に{ history-steps }差で勝ちました
        [won] { history-rival }に勝ちました
        [lost_by] { history-rival }に{ history-steps }差で負けました
        [lost] { history-rival }に負けました
        [resigned] { history-rival }に降参しました
        [timeout] { history-rival }との対戦で時間切れになりました
        [drew] { history-rival }と引き分けました
        [called_off] { history-rival }との対戦は中止になりました
       *[playing] { history-rival }と対戦中です
    }
history-placed = { $names }と対戦して{ place }でした
history-party-called-off = { $names }との対戦は中止になりました
history-party-playing = { $names }と対戦中です
history-waiting = プレイヤーを待っています
history-closed = 全員がそろう前に、テーブルが閉じられました
history-imported = 「{ $versus }」を読みこみました
# A game of other people's, such as "Ada vs Frog: Frog wins".
history-told = { $versus }：{ $state }
history-accuracy = 正確さ{ percent }
# The label of the button that marks a game with a star.
history-star = お気に入り：{ $game }
# The games that each has won, such as "You 3, Ada 2".
score =
    { $draws ->
        [0] { $own } { $wins }勝、{ $rival } { $losses }勝
       *[other] { $own } { $wins }勝、{ $rival } { $losses }勝、引き分け{ $draws }
    }
rating-trend = { $games }戦で{ SIGNED($change) }
rating-unsettled = はじめのうちは大きく動きます。
people-remove = リストから外す
player-guest = ゲスト
player-keep-games = これらのゲームは、このブラウザー専用です。<a href="{ $link }">名前とパスワードを決める</a>と、どの端末でも見られます。
player-like = { animal-name }くらいの強さ
player-follow = 対戦をフォロー
player-measures = 通報・ブロック
player-report = この名前を通報
player-report-note = 人をきずつける名前や、なりすましのときに使います。相手には知らされません。
player-reported = ありがとうございます。サイトの運営者に通報を送りました。
player-block = ブロック
player-unblock = ブロック解除
player-block-note = ブロックした人は、対戦相手に選ばれません。あなたが作った参加自由のテーブルに入ることも、あなたを招待することも、声をかけたり一言を送ったりすることもできません。
player-blocked = ブロック中のプレイヤー
player-chart = レートは{ $first }から{ $last }になりました
player-moves = 勝つまでの手数
player-moves-note = 最近の2人対戦のうち、ゴールをうめたゲームの手数です。少ないほど上手です。
player-moves-chart = 手数は{ $first }から{ $last }になりました
percent = { $number }%
player-accuracy-latest = ふり返った最新のゲーム
player-accuracy-note = ふり返りをしたゲームで、あなたの手がベストの手にどれだけ近かったかを表します。
player-accuracy-chart = 正確さは{ $first }から{ $last }になりました
player-puzzles = { $puzzles }問にチャレンジ
player-bests = 自己ベスト
player-bests-and-more = 自己ベストとほかのグラフ
player-more = ほかのデータ
player-best =
    { $kind ->
        [beaten] 勝った一番強い相手
        [moves] 最短の勝ち
        [hops] 最長の連続ジャンプ
        [streak] 最多の連勝
       *[run] 今の連勝
    }
player-best-figure =
    { $kind ->
        [moves] { $value }手
        [hops] { $value }回
       *[other] { $value }連勝
    }
player-result = 結果
player-only-won = 勝ち
player-only-drawn = 引き分け
player-only-lost = 負け
player-any-opponent = すべての相手
player-no-games = まだ対戦がありません。<a href="{ $link }">遊んでみましょう</a>。
player-no-shared-games = このプレイヤーが公開しているゲームはありません。
player-no-match = 当てはまるゲームがありません。<a href="{ $link }">すべて表示する</a>
player-newest = 最新のゲーム
player-older = 前のゲーム

## The account

account-title = アカウント
account-heading = あなたのアカウント
account-why = アカウントがなくても遊べます。作っておくと、ゲームとレートをどの端末でも引きつげて、ランキングにも参加できます。
account-name = 名前
account-password = パスワード
account-password-length = 8文字以上
account-code-shown = 復旧コードを書きとめてください。パスワードをわすれたときに必要です。表示されるのは今だけで、使えるのは1回です。
account-token-shown = トークンは1回しか表示されません。今すぐコピーしてください。
carry-on = 続ける
account-devices = ゲームと端末
account-games = 自分のゲームとレート
account-download = 全ゲームをダウンロード
account-sign-out = ログアウト
account-sign-out-everywhere = すべての端末でログアウト
account-current-password = 今のパスワード
account-new-password = 新しいパスワード
account-change-password = パスワードを変える
account-password-changed = パスワードを変えました。ほかのブラウザーからはログアウトしました。
account-guest = あなたのゲームですか？
account-guest-note = このブラウザーで、ゲスト「{ $guest }」として遊んだ人がいます。あなたなら、そのゲームとパズルをアカウントに追加できます。ちがう場合は、ログアウトするとまた表示されます。
account-guest-yes = はい、自分のです
account-guest-no = いいえ、そのままにします
account-guest-add = 「{ $guest }」のゲームを自分のアカウントに追加
account-new-code = 新しい復旧コードを作る
account-new-code-note = なくしたときは作り直せます。古いコードは使えなくなります。
account-tokens = APIトークン
account-tokens-note = トークンを使うと、自分のプログラムがあなたとして対戦できます。
account-revoke = 無効にする
account-revoke-token = { $label }を無効にする
account-token-revoked = そのトークンは使えなくなりました。
account-token-label = 使いみち
account-add-token = トークンを作る
account-leave = 退会
account-leave-note = 名前、レート、コンピューターとのゲームは消えます。終わっていないゲームは降参になり、対戦した人の側には、あなたの名前を消したゲームが残ります。
account-your-password = あなたのパスワード
account-delete = アカウントを削除する
account-deleted = アカウントを削除しました。
guest-data = 自分のゲームのダウンロード・削除
guest-delete-sure = わたしは「{ $guest }」です。すべて削除します
guest-delete = 完全に削除
guest-deleted = 名前とゲームを削除しました。
account-sign-up = はじめての方
account-create = アカウントを作る
account-same-guest = 「{ $guest }」のゲームはあなたのものですか？
account-create-note = メールアドレスはいりません。
account-forgot = パスワードをわすれましたか？
account-code = 復旧コード
account-recover = 新しいパスワードにする
account-recover-note = コードがないときは、サイトの運営者にパスワードのリセットをたのんでください。

## What the site stores

privacy = サイトが保存する情報
privacy-lede = メールアドレスは集めず、広告もトラッキングもありません。ほかのサイトから読みこむものもありません。
privacy-play = <b>遊ぶとき：</b>名前、ニックネーム、色、ゲームとその手順・時間・一言、レート、ふり返り、くせ、パズル、読みこんだゲーム、保存した研究ノート、招待・通報・ブロックの情報を保存します。IPアドレスは、不正な利用をおさえるために、メモリー上にだけ置きます。
privacy-account = <b>アカウントがあるとき：</b>パスワード、復旧コード、APIトークンも、元にもどせない形で保存します。
privacy-club = <b>クラブに入ったとき：</b>入力した名前と、対戦の結果を保存します。クラブのメンバーと、プロジェクター画面やクラブでのあなたのゲームのリンクをもらった人が見られます。
privacy-browser = <b>ブラウザーの中：</b>あなたがどのプレイヤーか、ほかにだれがここで遊んだりログインしたりしたかを表す情報と、言語、タイムゾーン、前回のゲームの条件をCookieに保存します。設定は、あなたの端末に残ります。研究ボードで最近動かした手、コンピューターと対戦中のゲームのコピーと、オフラインで遊んだ内容も端末に残ります。
privacy-notices = <b>通知をオンにしたとき：</b>ブラウザーが通知を受け取るためのアドレスとかぎを保存します。通知は暗号化され、ブラウザーのプッシュサービスを通ってとどきます。プッシュサービスには、いつどのサイトが送ったかはわかりますが、内容や、どのゲームのことかはわかりません。
privacy-seen = <b>見られる人：</b>ゲームは、リンクを知っている人だけが見られます。ただし、ホストが「だれでも」を選んだゲームと、「相手をさがす」で始まったゲームは、だれでも見られます。今のレートと、アカウント名またはこのサイトがつけたゲスト名も、だれでも見られます。ニックネームは、それを使ったゲームの中と、対戦したことのある人に表示されます。サイトの運営者は、すべてを見られます。
privacy-by-invitation = このサイトは招待制なので、ゲームやプレイヤーの一覧は、参加している人だけが見られます。
privacy-unlisted = <b>見られる人：</b>このサイトは、ゲームもプレイヤーも一覧にのせません。ゲームは、リンクを知っている人だけが見られます。サイトの運営者は、すべてを見られます。
privacy-leaving = <b>やめるとき：</b>アカウントがあってもなくても、<a href="{ $link }">すべて削除</a>できます。対戦した人の側には、あなたの名前を消したゲームが残ります。あなたが読みこんだゲームは消えます。読みこまれたゲームのうち、だれのものでもないものは、400日間開かれないと消えます。ここで何もしなかったゲストの情報は、1週間で消えます。サイトの運営者がバックアップを残していることがあります。
privacy-backups = <b>バックアップ：</b>サイトが動いている日は毎日1回作り、最新の7回分を保管します。削除した情報も、そのあと7回作られるまで（ふつうは7日間）はバックアップに残ります。

## How to play

rules-lede = コマの競走です。自分のコマ10個を、だれよりも先に星の向こう側へ運びましょう。
rules-camps = 星の6つの角を<b>陣地</b>といいます。あなたのコマは、下の<b>スタート陣地</b>から出発します。<b>ゴール</b>は、点線で囲まれた向かい側の陣地です。2人、3人、4人、6人で遊べて、順番にコマを1個ずつ動かします。コマを取ったり取られたりすることはありません。
rules-moves = 動かし方
rules-step = となりの空いている穴へ<b>1歩</b>動きます。どの向きでもかまいません。
rules-jump = または、となりのコマを1個とびこして、すぐ先の空いている穴へ<b>ジャンプ</b>します。だれのコマでもとびこせます。
rules-chain = 続けてとぶと<b>連続ジャンプ</b>になります。向きは自由に変えられ、好きなところで止まれます。
rules-one-way = 1手でできるのは、歩くかジャンプするかのどちらかだけです。後ろへもどることも、ゴールから出ることもできます。どのコマも動かせないときは、パスになります。
rules-sets = <b>クラシック</b>ルールでは、コマが止まれるのは中央、自分のスタート陣地、ゴールだけです。図のように連続ジャンプで横の陣地を通ることはできますが、そこでは止まれません。<b>オープン</b>ルールでは、どこにでも止まれます。
rules-endings = ゲームの終わり方
rules-fill = <b>ゴールをうめたとき。</b>ふつうは、10個のコマを全部入れます。相手のコマがゴールに残っていたら、その穴はうまったものと数えます。入りきらないコマは、ゴールのすぐ手前の5つの穴まで行けば十分です。ですから、スタート陣地に居すわっても、勝ちをじゃますることはできません。
rules-stall = <b>だれかが進まなくなったとき。</b>あなたのコマがあと合計何歩でゴールできるかを、<b>残り歩数</b>といいます。最初は120歩です。自分の番で{ $turns }回続けて、残り歩数をそれまでの最少よりへらせないと、あなたのゲームはそこで終わり、残り歩数の少ない人が上になります。ですから、通せんぼを続けると負けます。そうなる前に、画面でお知らせします。
rules-other-endings = 3人以上のときは、ゴールした人のコマをボードから取りのぞき、ほかの人は残りの順位をかけて続けます。降参や時間切れで終わることもあります。人どうしの2人対戦（1人1色）なら、合意して引き分けにもできます。時間制限がないとき、あなたの手を待つのは、相手が人なら7日間、コンピューターなら30日間です。それをすぎると負けになります。ただし、相手がコンピューターで、あなたが最初の10手以内にやめた場合は、中止になります。
rules-tips = 4つのコツ
rules-tip-ladders = <b>はしごを作りましょう。</b>コマを穴1つおきにならべると、ほかのコマが遠くまで進めます。ただし、相手も使えます。
rules-tip-centre = <b>まん中を進みましょう。</b>とびこせるコマは、まん中に集まります。
rules-tip-stragglers = <b>置いてきぼりに気をつけましょう。</b>取り残されたコマは、ずっと歩くことになります。
rules-tip-last-holes = <b>最後の穴まで考えましょう。</b>ゴールを奥からうめると、あとのコマがジャンプで入れます。
rules-house = 特別ルール
rules-house-lede = 家庭によって、いろいろな遊び方があります。ゲームを始めるときに「特別ルール」から選べます。組み合わせることもできます。
rules-long-jumps = <b>ロングジャンプ</b>では、一直線上にあれば、どれだけはなれたコマでもとびこせます。着地するのは、その先の同じだけはなれた穴です。とちゅうのほかの穴は、すべて空いている必要があります。連続ジャンプでは、長いジャンプと短いジャンプをまぜられます。このルールのレートは別に計算します。
rules-fifteen = <b>コマ15個</b>では、スタート陣地とゴールが中央に向かって1列ずつ広がります。2人か3人で遊べます。
rules-locked = <b>ゴールロック</b>では、一度ゴールに着地したコマは、ゴールの中でしか動けません。連続ジャンプのとちゅうでも同じです。
rules-teams = <b>チーム戦</b>では、4人か6人が、席の順に2つか3つのチームに分かれます。全員のゴールを先にうめたチームの勝ちです。1人が降参したり進まなくなったりすると、そのチームはそこで終わりです。
rules-colours-each = <b>1人2色・1人3色</b>では、1人で1チーム分を受け持ちます。色ごとに番が回り、ゴールした色はボードから取りのぞきます。
rules-levels = コンピューターの動物たち
rules-level-style = 戦い方
rules-ratings = このレートは、動物どうしの対戦から計算したものです。動物たちと対戦してつくあなたのレートも、人ではなく動物たちとくらべるためのものです。はじめのうちは大きく動きます。
rules-origin = 中国生まれでも、チェッカーでもありません
rules-origin-story = このゲームのもとは、1883〜84年にアメリカのジョージ・ハワード・モンクスが考えた、四角いボードで遊ぶ「ハルマ」です。1892年にドイツのラベンスバーガー社がボードを星の形にして、<span lang="de">Sternhalma</span>の名前で売り出しました。英語名の「チャイニーズ・チェッカー」は、1930年代にアメリカで大流行したとき、売るために付けられた名前です。その後、1941年にミルトン・ブラッドリー社が特許を取りました。
rules-long-jumps-lesson = ロングジャンプを覚える
rules-lessons = 動かしながら覚える
rules-picture-start = 最初の配置：赤いコマが下の陣地にならび、上の陣地がゴールです
rules-picture-step = コマがとなりの穴へ1歩動きます
rules-picture-jump = コマが青いコマをとびこして、その先の穴へ進みます
rules-picture-chain = 1個のコマが何回も続けてジャンプします
rules-picture-side-camp = 連続ジャンプで横の陣地を通ります
rules-picture-filled = 赤いコマ9個と青いコマ1個で、上の陣地がうまっています
rules-picture-ladder = 同じ色のコマ3個でできたはしごを、コマが登ります
rules-picture-long-jumps = 2つ先の穴にあるコマをとびこし、続けてとなりのコマをとびこします

## The board

board = ボード
colour =
    { $camp ->
        [0] 赤
        [1] 黄色
        [2] 緑
        [3] 青
        [4] 紫
       *[5] 白
    }
hole-empty = 空き
hole-in-target = あなたのゴールの中
hole-ringed = 丸じるし付き
hole-step = ここへ歩けます
hole-jump = ここへジャンプできます
hole-through = ジャンプでここを通れます
hole-chosen = 選択中
tap-hemmed-in = そのコマは囲まれていて動けません。ほかのコマを選んでください。
tap-no-peg = まず自分のコマを選んでください。
tap-not-yours = あなたのコマではありません。
tap-occupied = { $hole }には、もうコマがあります。
tap-step-and-jump = 1手でできるのは、1歩かジャンプのどちらかだけです。
tap-side-camp = 横の陣地には止まれません。
tap-too-far = 遠すぎます。となりの穴へ歩くか、となりのコマをとびこしてください。
tap-no-long-jump = とびこせるコマは1個だけで、その先の同じだけはなれた穴に着地します。
tap-locked = ゴールロック中です。ゴールに入ったコマは外へ出られません。
chain-go-on = 続けてとぶか、「決定」でここに止まります。
chain-confirm = この手でよいですか？
chain-must-go-on = 横の陣地には止まれません。続けてとんでください。
chain-spoken = { $path }。続けてとぶか、Enterキーでここに止まります。
chain-back = もどる
done = 決定
peg-steps = { $hole }のコマは{ $steps }へ歩けます。
peg-jumps = { $hole }のコマは{ $jumps }へジャンプできます。
peg-steps-and-jumps = { $hole }のコマは{ $steps }へ歩くか、{ $jumps }へジャンプできます。
peg-stuck = 今、{ $hole }から動かせる手はありません。
hole-peg =
    { $camp ->
        [0] 赤のコマ
        [1] 黄色のコマ
        [2] 緑のコマ
        [3] 青のコマ
        [4] 紫のコマ
       *[5] 白のコマ
    }
hole-own-peg =
    { $camp ->
        [0] あなたの赤のコマ
        [1] あなたの黄色のコマ
        [2] あなたの緑のコマ
        [3] あなたの青のコマ
        [4] あなたの紫のコマ
       *[5] あなたの白のコマ
    }

## Names
##
## Where an argument such as $winner names a seat, $winner_is is `you` if that seat is the reader's.

label-open = 空席
label-you = あなた
label-named = { $name }
label-namesake = { $name }（ゲスト）
label-guest = { guest-adjective }{ guest-animal }
label-deleted = 退会した人
label-colour = { colour }
label-computer = { animal-name }
label-coloured_computer = { colour }の{ animal-name }
label-pair = { $first }＆{ $second }
label-trio = { $first }＆{ $second }＆{ $third }
computer-in-full = コンピューター、レベル{ $level }
computer-by-rating = コンピューター、レート{ $rating }
versus = { $first } 対 { $second }
guest-adjective =
    { $adjective ->
        [amber] あかね
        [bold] どうどう
        [brave] 勇者の
        [bright] きらきら
        [brisk] てきぱき
        [calm] のんびり
        [cheery] にこにこ
        [clever] かしこい
        [cosy] ぬくぬく
        [curious] わくわく
        [daring] 旅する
        [eager] はりきり
        [gentle] やさしい
        [golden] 金の
        [happy] しあわせ
        [jolly] ゆかいな
        [keen] 熱心な
        [kind] 親切な
        [lively] 元気な
        [lucky] 幸運の
        [merry] るんるん
        [mighty] 力持ち
        [nimble] 身軽な
        [patient] じっくり
        [plucky] がんばる
        [quick] すばやい
        [quiet] しずかな
        [silver] 銀の
        [steady] こつこつ
        [sunny] ぽかぽか
        [swift] すいすい
       *[witty] ひらめき
    }
guest-animal =
    { $animal ->
        [badger] アナグマ
        [beaver] ビーバー
        [bison] バイソン
        [crane] ツル
        [cricket] スズムシ
        [dolphin] イルカ
        [falcon] ハヤブサ
        [finch] スズメ
        [gecko] ヤモリ
        [hedgehog] ハリネズミ
        [heron] ツバメ
        [ibex] ヤギ
        [koala] コアラ
        [lark] ヒバリ
        [lemur] モモンガ
        [llama] アルパカ
        [lynx] ヤマネコ
        [marten] オコジョ
        [meerkat] カピバラ
        [moose] トナカイ
        [newt] メダカ
        [otter] カワウソ
        [owl] フクロウ
        [panda] パンダ
        [penguin] ペンギン
        [puffin] カモメ
        [robin] コマドリ
        [seal] アザラシ
        [squirrel] リス
        [tiger] トラ
        [walrus] セイウチ
       *[wombat] ラッコ
    }

## A game in a list

rule-set-in-full =
    { $rules ->
        [open] オープンルール
       *[classic] クラシックルール
    }
terms-casual = フリー戦
terms-listed = だれでも観戦できます
terms-head-start = ハンデ戦
terms-forfeited = 待った・ヒントでレート上は負け
terms-unrated = レート対象外
terms-open-rules = オープンルール
terms-seats = { $seats }席
clock-minutes =
    { $increment ->
        [0] 1人{ $minutes }分
       *[other] { $minutes }分＋1手{ $increment }秒
    }
clock-seconds =
    { $increment ->
        [0] 1人{ $seconds }秒
       *[other] { $seconds }秒＋1手{ $increment }秒
    }
clock-days = 1手{ $days }日
listing-one-screen = 同じ画面で対戦
listing-new-table = あなたの招待
listing-invitation-to = { $names }への招待
listing-invitation-number = 招待{ $number }
listing-made = <time data-at="{ $at }">{ $date }</time>に作成
listing-game-with = { $names }との対戦
listing-party = 参加中の{ $seats }人対戦
listing-waits = <time data-at="{ $at }">{ $date }</time>までに動かす
listing-asked = 返事をどうぞ
listing-free = 残り{ $seats }席
move-number = { $number }手目
rating-change = { SIGNED($change) }
pool-computer = コンピューター戦
pool-people = 2人対戦
pool-party = 3人以上の対戦
pool-long_computer = ロングジャンプ・コンピューター戦
pool-long_people = ロングジャンプ・2人対戦
pool-long_party = ロングジャンプ・3人以上の対戦
pool-puzzles = パズル

## A game's result

place =
    { $place ->
        [1] 1位
        [2] 2位
        [3] 3位
        [4] 4位
        [5] 5位
       *[6] 6位
    }
headline-unfinished = とちゅうのゲーム
headline-called_off = ゲーム中止
headline-draw = 引き分け
headline-you_win = あなたの勝ち！
headline-your_team_wins = チームの勝ち！
headline-you_came = あなたは{ place }
headline-won =
    { $winner_is ->
        [pair] { $winner }の勝ち
        [trio] { $winner }の勝ち
       *[other] { $winner }の勝ち
    }
ending-record_stops = 手順はとちゅうで終わっています。
ending-table_closed = 全員がそろう前に、テーブルが閉じられました。
ending-not_all_moved = 全員が1手目を動かす前に終わりました。
ending-left_early = 最初の10手以内にやめたゲームです。
ending-not_together = プレイヤーが同時にそろうことがありませんでした。
ending-filled = { $winner }が{ $moves }手でゴールをうめました。
ending-team_filled = { $winner }が{ $moves }周でチームのゴールをすべてうめました。
ending-filled_ahead =
    { $winner }が{ $moves }手でゴールをうめました。{ $loser_is ->
        [you] あなた
       *[other] { $loser }
    }は残り{ $steps }歩でした。
ending-stalled =
    { $winner_is ->
        [you] { $staller }が{ $turns }回続けてゴールに近づけず、残り歩数はあなたのほうが少なくなっていました。
       *[other] { $staller }が{ $turns }回続けてゴールに近づけず、残り歩数は{ $winner }のほうが少なくなっていました。
    }
ending-stalled_level = { $staller }が{ $turns }回続けてゴールに近づけず、残り歩数はどちらも同じでした。
ending-resigned = { $loser }が降参しました。
ending-timeout = { $loser }が時間切れになりました。
ending-abandoned = { $loser }がゲームをぬけました。
ending-agreed = 2人が合意しました。
ending-decided = 主催者が結果を決めました。
ending-no_points = どちらにも勝ち点は入りません。
rating_news-rated =
    { $provisional ->
        [true] このゲームで、レートは{ $rating }（{ SIGNED($change) }）になりました。はじめのうちは大きく動きます。
       *[false] このゲームで、レートは{ $rating }（{ SIGNED($change) }）になりました。
    }
rating_news-placing = このゲームで、レートは{ $rating }（{ SIGNED($change) }）になりました。はじめのうちは大きく動きます。
rating_news-forfeited =
    { $provisional ->
        [true] 10手目よりあとに待ったかヒントを使ったため、レート上は負けになりました。今の強さは{ animal-name }くらいです。
       *[false] 10手目よりあとに待ったかヒントを使ったため、レート上は負けになりました：{ $rating }（{ SIGNED($change) }）。
    }
figures-rated =
    { $provisional ->
        [true] このゲームで、レートは{ $rating }（{ SIGNED($change) }、仮）になりました。
       *[false] このゲームで、レートは{ $rating }（{ SIGNED($change) }）になりました。
    }
figures-forfeited =
    { $provisional ->
        [true] 10手目よりあとに待ったかヒントを使ったため、レート上は負けになりました：{ $rating }（{ SIGNED($change) }、仮）。
       *[false] 10手目よりあとに待ったかヒントを使ったため、レート上は負けになりました：{ $rating }（{ SIGNED($change) }）。
    }
unrated-imported = レート対象外：読みこんだゲームです。
unrated-offline = レート対象外：オフラインで始めたゲームです。
unrated-branch = レート対象外：ゲームがほかの場所で進んだか終わっていたため、オフラインで遊んだ分はここに残してあります。
unrated-unconfirmed = レート対象外：サーバーのコンピューターなら、この端末とはちがう手を選んでいました。アップデートのあとに起こることがあります。
unrated-position = レート対象外：自由にならべた配置から始めたゲームです。
unrated-head_start = レート対象外：ハンデ戦です。
unrated-teams = レート対象外：チーム戦ではレートは変わりません。
unrated-shared_screen = レート対象外：同じ画面で遊んだゲームです。
unrated-mixed = レート対象外：人が2人以上いて、コンピューターも入ったテーブルです。
unrated-casual = レート対象外：フリー戦です。
unrated-helped = レート対象外：待ったかヒントを使ったため、フリー戦になりました。
unrated-forfeited = 10手目よりあとに待ったかヒントを使ったため、レート上は負けになりました。その先はフリー戦です。
unrated-aborted = レート対象外：全員が1手目を動かす前に終わりました。
unrated-left_early = レート対象外：中止になりました。
unrated-repeated = レート対象外：同じ相手に何度もすぐ勝ったゲームは数えません。
unrated-unplayed = レート対象外：最後まで対戦していません。

## A game's page

game-preview-live = ダイヤモンドゲームの対戦をライブで見られます。
game-preview-over = ダイヤモンドゲーム「{ $headline }」{ $detail }
game-waiting = プレイヤー待ち
to-move = { $who }の番
seat-distance = 残り{ $distance }歩
seat-steps = 残り{ $distance }
pass = パス
game-players = プレイヤー
play-again = もう一度
tool-review = ふり返り
tool-undo = 待った
tool-hint = ヒント
tool-draw = 引分
tool-say = 一言
tool-applaud = 拍手
applause = パチパチ！
tool-share = 共有
tool-resign = 降参
replay = リプレイ
replay-first = 最初へ
replay-previous = 前の手
replay-next = 次の手
replay-last = 最新の手
replay-play = ゲームを再生
replay-speed = 速さ
game-moves = 手順
game-no-moves = ここに手順が表示されます。
game-turning-points = 勝負どころ
game-type = 手を入力
game-type-example = 手を入力（例：c1-e7）
keys = キー操作
game-download = ゲームをダウンロード
game-analyse = 研究する
game-needs-script = 対戦とライブ観戦にはJavaScriptが必要です。新しい手を見るには、ページを読みこみ直してください。
follow = { $who }をフォロー
follow-stop = フォローをやめる
follow-note = { $who }をフォロー中です。次のゲームもここに表示されます。
announcements = お知らせ
result-close = 結果を閉じる
result-heading = ゲーム終了
rematch = 再戦
result-review = ゲームをふり返る
waiting-public = プレイヤーをさがしています
waiting-private = 友だちを招待しましょう
waiting-qr = 招待のQRコード
waiting-link = 招待リンク
waiting-message = いっしょにダイヤモンドゲームで遊びませんか
waiting-invite = 招待
waiting-fill-public = まだだれも来ていません。このまま待つか、コンピューターと遊べます：
waiting-fill-private = コンピューターも入れられます：
waiting-fill = 追加
waiting-sit = この画面で遊ぶ人を追加
waiting-vacate = { $who }をテーブルから外す
waiting-not-full = まだ全員そろっていません
waiting-not-invited = ゲームが始まると、ここで見られます。参加したいときは、ホストに招待してもらってください。
play-on = ここから遊ぶ
question-no = まだ続ける
share-invitation = 参加用リンク
share-invitation-note = このリンクを開いた人は、だれでも席につけます。
share-game = このゲームを共有
share-game-note = リンクを知っている人はだれでも観戦でき、あとでリプレイも見られます。
share-from =
    { $number ->
        [0] 最初から
       *[other] { $number }手目から
    }
# These five stand side by side on a phone, with "Moves", so they have to be short.
share-way-link = リンク
share-way-picture = 画像
share-way-gif = GIF
share-way-frame = ブログ
share-download = ダウンロード
share-frame-note = ブログや掲示板にはり付けてください。読む人が観戦したり、リプレイを見たりできます。
share-qr = リンクのQRコード
share-game-link = 観戦用リンク
share-game-message = ダイヤモンドゲームの対戦を見てみませんか
share-copy = リンクをコピー
share-copy-text = コピー
share-copied = コピー完了
share-copied-spoken = リンクをコピーしました。
share-selected = 選択中
share-selected-spoken = リンクを選択しました。キーボードでコピーしてください。
keys-note = 文字キーは、ボードにフォーカスがあるときに使えます。手の入力らんでは、文字を入れてEnterキーをおします。
key-arrows = 矢印キー
key-enter = Enter
key-escape = Escape
keys-arrows = ボード上では、穴から穴へ移動します。ボードの外やゲーム終了後は、手順を1手ずつたどります
keys-enter = コマを持つ、または置きます。Spaceキーでも同じです
keys-next = 動かせる次のコマ、またはそのコマが行ける次の穴へ移動します。Shiftといっしょにおすと、1つ前へもどります
keys-escape = コマを元にもどします
keys-type = c1-e7のように手を入力します。穴の名前だけなら、そこから動ける手を読み上げます
keys-own = 自分のコマ
keys-others = ほかのコマ
keys-moves = このコマが動ける手
keys-last = 直前の手
keys-clocks = 持ち時間と残り歩数
keys-list = この一覧
phrase-hello = こんにちは！
phrase-good_luck = よろしく！
phrase-nice_move = お見事！
phrase-oops = しまった！
phrase-good_game = いい勝負！
phrase-thanks = ありがとう
said = { $who }「{ $phrase }」

## Refusals of an action

refusal-not_seated = 観戦中です。操作できるのは、このゲームのプレイヤーだけです。
refusal-seat_needed = 席をいくつか受け持っています。どの席が降参するか指定してください。
refusal-game_over = ゲームは終わりました。
refusal-stale = ゲームが先に進んでいます。もう一度ボードを見てください。
refusal-price_changed = ゲームが先に進んだため、その操作をしたときのあつかいが変わりました。もう一度確認してください。
refusal-not_your_turn = あなたの番ではありません。
refusal-unavailable = 今はサーバーに保存できないため、何も変わっていません。少し待ってから、もう一度お試しください。
refusal-no_hole_id = その手は使えません。{ $id }という穴はありません。
refusal-move_too_short = その手は使えません。出発する穴と止まる穴の両方が必要です。
refusal-no_peg = その手は使えません。今の番のプレイヤーのコマは、{ $hole }にありません。
refusal-hole_revisited = その手は使えません。1手の中で{ $hole }を2回は通れません。
refusal-hole_occupied = その手は使えません。{ $hole }には、もうコマがあります。
refusal-unreachable = その手は使えません。{ $from }から{ $to }へは、1歩でもジャンプでも行けません。
refusal-no_jump = その手は使えません。{ $from }-{ $to }は、このルールではできないジャンプです。
refusal-stop_in_side_camp = その手は使えません。{ $hole }は横の陣地なので、止まれません。
refusal-leaves_target = その手は使えません。ゴールロック中なので、{ $hole }のコマはゴールから出られません。
refusal-move_after_end = その手は使えません。その時点でゲームは終わっています。
refusal-wrong_invitation = このテーブルへの招待ではありません。ホストにリンクをもらってください。
refusal-table_full = このテーブルは満席です。観戦はできます。
refusal-seat_not_open = その席は空いていません。
refusal-no_computer_to_remove = コンピューターを外せるのは、ゲームが始まる前で、その席にコンピューターがいるときだけです。
refusal-host_away = このテーブルを作った人は、たった今いなくなりました。ほかのテーブルを選ぶか、自分で作ってください。
refusal-player_suspended = このテーブルには利用停止中の人がいるため、始められません。自分でテーブルを作ってください。
refusal-blocked = どちらかが相手をブロックしています。
refusal-colour_taken = その色は、テーブルのほかの人が使っています。別の色を選んでください。
refusal-not_host = それができるのは、このテーブルのホストだけです。
refusal-not_started = ゲームはまだ始まっていません。
refusal-already_placed = あなたの順位はもう決まっています。
refusal-hint_between_people = ヒントが使えるのは、コンピューター戦と、同じ画面での対戦だけです。
refusal-position_in_play = これは、まだ対戦中のレート戦の局面です。そのゲームが終わると、コンピューターで調べられます。
refusal-claim_needs_clock = 席をはなれた相手を負けにできるのは、持ち時間を計っているゲームだけです。
refusal-nobody_gone = 1分以上はなれている人はいません。
refusal-nobody_to_nudge = 声をかけられるのは、持ち時間が日単位か制限なしのゲームで、ほかの人の番のときだけです。
refusal-stand_in_needs_casual = コンピューターが代わりに入れるのは、レート戦ではない3人以上のゲームだけです。
refusal-nobody_absent = 今の番のプレイヤーがはなれてから、まだ必要な時間（1分、または持ち日数の半分）がたっていません。
refusal-no_stand_in = コンピューターは、あなたの代わりをしていません。
refusal-nothing_to_undo = もどせる手がありません。
refusal-game_too_long = このゲームは待ったや申しこみが多すぎて、これ以上受け付けられません。新しいゲームを始めてください。
refusal-move_stands = その手のあとで順位の決まった人がいるため、もどせません。
refusal-rated_takeback = 人どうしのレート戦では、待ったはできません。
refusal-draw_needs_two = 合意して引き分けにできるのは、人どうしの2人対戦（1人1色）だけです。
refusal-draw_too_early = 引き分けは、2人とも1手動かしてから申しこめます。
refusal-no_rematch = 再戦するには、ゲームが終わっていて、全員がそろっている必要があります。
refusal-offer_pending = 返事を待っている申しこみが、すでにあります。
refusal-no_offer = 返事を待っている申しこみの中に、当てはまるものがありません。
refusal-rematch_asked = 再戦はもう申しこんであります。
refusal-offer_too_soon = さっき申しこんだばかりです。5手進むと、また申しこめます。
refusal-phrase_too_soon = 次の一言は、少し待ってから送ってください。
refusal-nudge_too_soon = 声をかけられるのは、6時間に1回です。

## Refusals of a table or a position

refusal-seat_count = 席の数は2、3、4、6のどれかです。{ $text }にはできません。
refusal-unknown_seat = 席はme、open、level:1〜level:8、rating:Nのどれかです。「{ $text }」は使えません。
refusal-no_own_seat = 少なくとも1つは自分の席にしてください。
refusal-unknown_level = レベルは1〜8です。「{ $text }」は使えません。
refusal-unknown_rating = コンピューターのレートは{ $lowest }〜{ $highest }の整数です。「{ $text }」は使えません。
refusal-unknown_opponent = 「{ $text }」という名前のコンピューターはいません。
refusal-unknown_rules = ルールはclassicかopenです。「{ $text }」は使えません。
refusal-unknown_house_rule =
    { $rule ->
        [jumps] ジャンプはshortかlongです。「{ $text }」は使えません。
        [pegs] 1席のコマの数は10か15です。「{ $text }」は使えません。
        [locked] ロックはtrueかfalseです。「{ $text }」は使えません。
       *[teams] チームの数は2か3です。「{ $text }」は使えません。
    }
refusal-no_room_for_pegs = コマを15個ずつ置けるのは、2色か3色のときだけです。{ $seats }色では置けません。
refusal-uneven_teams = { $seats }席を{ $teams }チームには分けられません。2チームには4席か6席、3チームには6席が必要です。
refusal-bad_clock = 持ち時間は、最初が15〜10800秒で追加が0〜180秒、または1〜14日です。
refusal-cell_count = 配置には穴が121個必要ですが、{ $cells }個になっています。
refusal-unknown_turn = このテーブルに席{ $text }はないため、その席の番にはできません。
refusal-bad_cell = { $hole }の「{ $cell }」は、「.」でも、このテーブルの席でもありません。
refusal-peg_in_side_camp = { colour }のコマが、横の陣地の{ $hole }にあります。クラシックルールでは、そこには止まれません。
refusal-peg_count = { colour }のコマは{ $wanted }個必要ですが、{ $pegs }個になっています。
refusal-already_won = { colour }はゴールがうまっていて、もう勝っています。

## Refusals of a record

refusal-record_without_moves = このゲームは読みこめません。手順がありません。手順は「1. c1-e7 o2-m8」のように書きます。
refusal-record_is_json = これは何かのプログラムのJSONで、ゲームではありません。「1. c1-e7 o2-m8」のような手順をはり付けてください。
refusal-link_to_no_game = このサイトにはないゲームへのリンクです。リンクを開いてゲームをダウンロードし、それを読みこんでください。
refusal-several_games = これは読みこめません。ゲームが2つ以上入っています。1つずつ読みこんでください。
refusal-bad_left_tag = このゲームは読みこめません。Leftタグは「seat 0 resigned after 4」のように書いてください。
refusal-left_too_late = このゲームは読みこめません。Leftタグには{ $after }手目とありますが、手順は{ $moves }手しかありません。
refusal-result_not_reached = このゲームは読みこめません。手順どおりに進めても、結果が「{ $result }」になりません。ぬけている手はありませんか？
refusal-bad_record_tag = このゲームは読みこめません。{ $why }
refusal-bad_record_move = このゲームは、{ $number }手目（{ $round }周目）の「{ $text }」を読みこめません。{ $why }
refusal-bad_variation_move = { $first }で始まる変化の{ $round }周目に、正しくない手「{ $text }」があります。{ $why }
refusal-unclosed_comment = 閉じていないコメントがあります。開いた波かっこは、必ず閉じてください。
refusal-unclosed_variation = 閉じていない変化があります。「(」には「)」が必要です。
refusal-study_needs_two = 研究ノートにできるのは、2人対戦だけです。
refusal-study_too_long = 研究ノートに入れられるのは、{ $moves }手までです。
refusal-study_too_deep = 変化の中に変化を入れられるのは、{ $depth }段までです。
refusal-comment_too_long = コメントは{ $characters }文字までです。
refusal-tag_too_long = 研究ノートの{ $tag }タグは{ $characters }文字までです。
refusal-not_a_move = 手の書き方がちがいます。c1-e7のように書いてください。
refusal-no_hole_name = 「{ $text }」という穴はありません。名前はa1〜q1、IDは0〜120です。
refusal-one_hole_only = どの手かわかりません。{ $hole }だけでなく、出発する穴と止まる穴の両方を書いてください。
refusal-needless_pass = パスできるのは、動かせる手がないときだけです。
refusal-record_goes_on = その時点でゲームは終わっています。続きが別のゲームなら、分けて読みこんでください。

## Refusals about an account or a review

refusal-no_account = その名前のアカウントはありません。入力を確かめてください。
refusal-has_account = アカウントはもうお持ちです。
refusal-name_taken = その名前はもう使われています。別の名前にしてください。
refusal-name_length = 名前は1〜24文字で、記号以外の文字か数字を1つ以上入れてください。
refusal-name_characters = 名前には、どの言語の文字や数字も使えます。文字の間には、スペースと - _ . ' も使えます。
refusal-name_reserved = その名前は、コンピューターやサイトのほかの表示とまちがえられそうです。別の名前にしてください。
refusal-name_abusive = その名前は、いやな思いをする人がいるかもしれません。子どもも遊ぶサイトなので、別の名前にしてください。
refusal-name_lookalike = その名前は、ほかのプレイヤーの名前とよく似ています。別の名前にしてください。
refusal-password_length = パスワードは8〜200文字にしてください。
refusal-suspended = あなたは、サイトの運営者によって利用を停止されています。観戦と、自分のゲームのダウンロードや削除はできます。
site-renamed = サイトの運営者が、あなたの名前を「{ $who }」に変えました。
refusal-not_adoptable = このゲストのゲームは、今はアカウントに追加できません。
refusal-name_fixed = この名前はサイトの運営者が決めたため、変えられません。
refusal-wrong_password = パスワードがちがいます。
refusal-wrong_recovery_code = このアカウントの復旧コードではありません。
refusal-token_label_length = トークンの使いみちを1〜40文字で入力してください。
refusal-too_many_tokens = トークンがもう20個あります。先に1つ無効にしてください。
refusal-nobody_to_invite = そのゲームには、招待できる人がいません。
refusal-not_in_history = そのゲームはあなたの成績にありません。
refusal-own_applause = 拍手できるのは、観戦している人だけです。
refusal-kept_apart = このテーブルには参加できません。ほかのテーブルを選ぶか、自分で作ってください。
refusal-too_many_blocks = すでに{ $players }人をブロックしています。先に1人解除してください。
refusal-review_too_early = ふり返りは、ゲームが終わってからできます。
refusal-review_too_long = ふり返りができるのは、{ $moves }手までのゲームです。
refusal-review_needs_two = ふり返りができるのは、2人対戦だけです。
refusal-no_such_mistake = そのミスは、あなたの練習リストにありません。
refusal-no_such_study = その研究ノートはありません。削除されたのかもしれません。
refusal-not_own_study = 研究ノートを変更できるのは、作った人だけです。コピーを保存してください。
refusal-too_many_studies = 研究ノートが{ $studies }件あります。先に1件削除してください。

## Refusals of a request

refusal-malformed = 読み取れません：{ $detail }。
refusal-bad_form = フォームかリンクがこわれているか、長すぎます。前のページにもどって、もう一度お試しください。
refusal-not_an_object = 読み取れません。JSONオブジェクトにしてください。
refusal-binary_message = 読み取れません。メッセージはバイナリーではなく、JSONテキストにしてください。
refusal-too_large = 読み取れません。{ $kib } KiBをこえています。
refusal-unknown_result = 結果はwin、draw、lossのどれかです。「{ $text }」は使えません。
refusal-too_long_for_qr_code = アドレスが長すぎて、QRコードにできません。
refusal-upgrade_needed = このアドレスにはWebSocketへのアップグレードが必要です。手前のプロキシで、UpgradeヘッダーとConnectionヘッダーを転送してください。
refusal-wrong_method = このアドレスでは{ $method }を使えません。
refusal-foreign_origin = ほかのサイトからのリクエストです。これがこのサイト自身のアドレスなら、--public-urlに指定してサーバーを起動してください。
refusal-metrics_closed = これは、サーバーが動いているマシンでだけ表示されます。
refusal-no_solution = 「ひとり遊び」の答えは保存されていません。`sternhalma solve`で求められます。
refusal-device_full = 1台の端末で遊べるのは{ $players }人までです。先に1人削除してください。
refusal-unknown_push_service = このサイトは、お使いのブラウザーのプッシュサービスには通知を送りません。運営者が許可すれば使えます。
refusal-bad_push_keys = プッシュ通知の登録キーではありません。
refusal-needs_line = これには接続が必要です。
refusal-someone_elses = この端末でほかの人が遊んだものです。その人のために残してあります。
refusal-too_many_branches = このゲームは枝分かれが多すぎて、これ以上は保存できません。
refusal-bad_saved_table = このゲームのテーブルを作れません。{ $why }
refusal-bad_saved_move = { $number }手目に問題があります。{ $why }
refusal-unreadable_saved_game = 保存したゲームがこわれています。
refusal-saved_game_too_long = オフラインのゲームでは、手、待った、ヒントは合わせて{ $moves }回までです。
refusal-bad_exercise_move = { $number }手目に問題があります。{ $why }
refusal-no_identity = 認証が必要です。POST /api/v1/guests で受け取ったトークンを、`Authorization: Bearer TOKEN` として送ってください。
refusal-unknown_token = そのトークンは登録されていません。無効にされた可能性があります。
refusal-not_signed_in = 先にログインしてください。
refusal-no_games_yet = あなたのゲームはまだありません。
refusal-no_such_page = このアドレスには何もありません。リンクがとちゅうで切れていないか確かめてください。
refusal-no_such_file = そのファイルはありません。
refusal-no_such_game = このアドレスにゲームはありません。リンクがとちゅうで切れていないか確かめてください。
refusal-no_such_invitation = このテーブルへの招待ではありません。ホストにリンクをもらってください。
refusal-no_such_player = そのプレイヤーはいません。アカウントを削除したのかもしれません。
refusal-no_such_exercise = そのレッスンやパズルはありません。
refusal-no_review_yet = このゲームのふり返りはまだありません。このアドレスにPOSTすると始まります。
refusal-not_listing = このサイトは、ゲームもプレイヤーも一覧にのせていません。プレイヤーにゲームのリンクをもらってください。
refusal-not_on_relay = 中継サーバーが受け付けるのは、観戦用のソケットだけです。
refusal-engine_failed = コンピューターから返事がありませんでした。もう一度お試しください。
refusal-server_unheard = この中継サーバーに、元のサーバーからの通信がとどいていません。少し待ってから、もう一度お試しください。
refusal-broker_down = ブローカーにつながりません。
refusal-database_down = データベースに書きこめません：{ $detail }。
refusal-too_many_guests_by_address = お使いのアドレスからの新しいプレイヤーが多すぎます。{ try-again-in }
refusal-too_many_games_by_address = お使いのアドレスからの新しいゲームが多すぎます。{ try-again-in }
refusal-too_many_games_by_player = 新しいゲームが多すぎます。{ try-again-in }
refusal-too_many_actions = メッセージが多すぎます。{ try-again-in }
refusal-too_many_looks = 名前や色を変えた回数が多すぎます。{ try-again-in }
refusal-too_many_changes = 変更の回数が多すぎます。{ try-again-in }
refusal-too_many_applause = 拍手の回数が多すぎます。{ try-again-in }
refusal-too_many_hints = ヒントの回数が多すぎます。{ try-again-in }
refusal-too_many_analyses = 調べる配置が多すぎます。{ try-again-in }
refusal-too_many_reviews = ふり返りの回数が多すぎます。{ try-again-in }
refusal-too_many_passwords_by_address = お使いのアドレスからのパスワードのまちがいが多すぎます。{ try-again-in }
refusal-too_many_passwords_by_name = この名前でのパスワードのまちがいが多すぎます。{ try-again-in }
refusal-too_many_sockets = 同時の接続が多すぎます。{ try-again-in }
refusal-too_many_requests = 同時のリクエストが多すぎます。{ try-again-in }
refusal-too_many_downloads = 同時のダウンロードが多すぎます。{ try-again-in }
refusal-too_many_account_forms = お使いのアドレスからのアカウントの変更が多すぎます。{ try-again-in }
try-again-in = { $seconds }秒後に、もう一度お試しください。

## Why a move was an error
##
## "It" is the move, and $better is the best one, such as h7-h6. A hole's name is never translated.

reason-missed_chain = { $steps }歩進める、もっと長い連続ジャンプを見のがしました。
reason-built_ladder = 相手に、{ $from }から{ $to }へのはしごを作ってしまいました。
reason-opened_way = 相手に、{ $from }から{ $to }への道を開けてしまいました。
reason-missed_block = { $from }から{ $to }への相手の連続ジャンプを、ふさぎませんでした。
reason-broke_ladder = { $from }から{ $to }への、役に立つはしごをこわしてしまいました。
reason-left_straggler = { $hole }のコマを置いてきぼりにしました。
reason-wasted_in_target = ゴールの中で1手をむだにしました。
reason-went_backwards = 後ろへ下がってしまいました。
reason-missed_rung = { $better }なら、はしごが完成します。次に{ $from }のコマが{ $to }まで登り、1手で{ $steps }歩進めます。
reason-missed_run_up = { $better }なら、そのコマがはしごの入り口に着きます。次に{ $to }まで登り、1手で{ $steps }歩進めます。
reason-missed_clearing = { $better }なら、道が開きます。次に{ $from }のコマが{ $to }までとび、1手で{ $steps }歩進めます。
reason-blocked_own_way = { $from }から{ $to }への連続ジャンプを、自分でふさいでしまいました。
reason-lost_chain = { $better }なら、{ $from }から{ $to }へ{ $steps }歩の連続ジャンプにつながります。実際の手のあとでは、最大でも{ $longest }歩です。
reason-gave_chain = 相手に、{ $from }から{ $to }へ{ $steps }歩の連続ジャンプをさせてしまいます。{ $better }なら、最大でも{ $longest }歩です。
reason-peg_left = { $hole }のコマは{ $moves }手あとも残ったままで、とびこせるコマがありません。{ $better }なら、おくれずについて行けます。
reason-lost_race = 相手が先にゴールしてしまいます。{ $better }なら、{ $moves }手で勝てます。
reason-slower_finish = この手では、ゴールまで{ $moves }手かかります。{ $better }なら{ $best_moves }手です。
reason-longer_way = { reason-slower_finish }
reason-more_outside = 相手がゴールしたとき、まだ{ $pegs }個のコマがゴールの外に残ります。{ $better }なら{ $best_pegs }個ですみます。
reason-fell_behind = この先の{ $moves }手で、{ $better }なら{ $best_steps }歩進めますが、この手では{ $steps }歩だけです。
reason-let_through = 相手を{ $moves }手で{ $steps }歩進ませてしまいます。{ $better }なら、{ $best_steps }歩におさえられます。

## Lessons and puzzles

lesson-title =
    { $number ->
        [1] 歩く
        [2] ジャンプ
        [3] 連続ジャンプ
        [4] はしご
        [5] まん中を進む
        [6] 置いてきぼり
        [7] 最後の穴
        [8] ロングジャンプ
        [9] ひし形の出だし
        [10] 矢の形の出だし
        [11] 道をふさぐ
        [12] はしごを借りる
       *[13] 最短でゴール
    }
lesson-text =
    { $number ->
        [1] 赤いコマをタップしてから、となりの穴をタップします。2歩で丸じるしまで行きましょう。
        [2] となりのコマをとびこして、その先の空いている穴へ進めます。1手で丸じるしまで行きましょう。
        [3] ジャンプのあとは、続けてジャンプできます。向きも自由です。1手で丸じるしまで行きましょう。
        [4] はしごが1段足りません。前のコマを1歩動かしてつなぎ、もう1個で丸じるしまで登りましょう。
        [5] はしっこを歩くと時間がかかります。まん中のコマをめざして、2手で丸じるしまで行きましょう。
        [6] 4手で、3個のコマをすべて上の陣地に入れましょう。先に動かすのはどれでしょう？
        [7] 3手で上の陣地をうめましょう。まず一番奥をうめてから、ジャンプで入ります。
        [8] はなれたコマを1個とびこして、同じだけ先に着地できます。1歩動いて青いコマと一直線にならび、1回の連続ジャンプで丸じるしまで行きましょう。
        [9] コンピューターのお気に入りの出だしです。1歩動いてから3回ジャンプして、4手ですべての丸じるしにコマを置きましょう。
        [10] 最初の1歩は同じで、もっと速く飛び出します。4手で4つの丸じるしをうめましょう。
        [11] 青は、線で示した長い連続ジャンプをねらっています。1手でとちゅうをふさぎましょう。
        [12] 青が作ったはしごですが、だれでも登れます。3手で、2個のコマを丸じるしまで運びましょう。
       *[13] 4手で上の陣地をうめましょう。もう中に入っているコマから動かします。
    }
lesson-moral =
    { $number ->
        [1] 1歩で、どの向きにも穴1つ分進めます。確実ですが、ゆっくりです。
        [2] ジャンプなら2倍進めます。どの色でもとびこせて、コマを取ることはありません。
        [3] これが連続ジャンプです。1回ずつタップしても、最後の穴だけタップしても進めます。
        [4] コマを穴1つおきにならべると、はしごになります。相手も登れるので気をつけましょう。
        [5] まん中を進みましょう。とびこせるコマは、まん中に集まります。
        [6] 一番後ろのコマは、とびこせるコマがあるうちに動かしましょう。取り残されると、歩くしかありません。
        [7] ゴールを奥からうめると、あとのコマがジャンプで入れます。これで、もう対戦できます。
        [8] とびこすコマの手前と先は同じ長さで、どちらも空いている必要があります。コマ1個で、ボード全体に道が開けることもあります。
        [9] はしっこから始めて、まん中へとびます。コマがまとまっているので、どれにもとびこせるコマがあります。
        [10] それぞれのコマが、次のコマの足場になります。速い形ですが、後ろの列も取り残される前に連れて行きましょう。
        [11] 着地する穴にコマを1個置くだけで、連続ジャンプは止まります。動かす前に、相手にできることを見ておきましょう。
        [12] とびこせるコマがあるうちに、後ろのコマを先に送りましょう。自分のはしごも借りられることを、おわすれなく。
       *[13] ゴールの中で動かす手も、ほかのコマがとびこめるようになるなら、むだではありません。始める前に手数を数えましょう。
    }
lesson-label = レッスン{ $number }/{ $lessons }
puzzle-label = パズル{ $number }
puzzle-kind =
    { $kind ->
        [chain] 連続ジャンプ
        [ladder] はしご
        [block] ふさぐ
       *[finish] ゴール
    }
puzzle-chain = 最長の連続ジャンプ
puzzle-chain-text = 赤いコマがゴールに{ $steps }歩近づく手を見つけましょう。
puzzle-ladder = はしごを作る
puzzle-ladder-text = 2手続けて動かし、合計{ $steps }歩ゴールに近づきましょう。青は動きません。
puzzle-block = はしごをふさぐ
puzzle-block-text = 青はベストの手で{ $threat }歩進めます。1手で、それを{ $steps }歩におさえましょう。
puzzle-finish = { $moves }手でゴール
puzzle-finish-text = { $moves }手で上の陣地をうめましょう。
solitaire = ひとり遊び
solitaire-text = できるだけ少ない手数で、コマ10個をすべて上の陣地へ運びましょう。最短は{ $fewest }手です。
solitaire-best = 自己ベストは{ $best }手です。最短は{ $fewest }手です。
solitaire-untried = ひとりで星をわたりましょう。最短は{ $fewest }手です。

## The Learn page

learn-course = 5分でわかる遊び方
learn-done = クリア
learn-start = 始める
learn-rules = ルールを読む
learn-daily = 今日のパズル
learn-daily-open = { $kind }。毎日、夜の0時に新しい問題になります。
daily-solved =
    { $days ->
        [1] 正解です！明日も解いて、連続正解をめざしましょう。
       *[other] { $days }日連続で正解です。
    }
daily-keep-streak = { $kind }。今日も解いて、{ $days }日の連続正解をのばしましょう。
daily-share = 結果を共有
daily-result = Sternhalmaのパズル（{ $date }）：{ $marks } 連続正解：{ $days }日
learn-next = 次のおすすめ
learn-next-steps = ステップアップ
learn-practise = 練習
learn-study = 研究
learn-rules-note = 特別ルールもふくめて、すべてを1ページにまとめています。
learn-puzzles = パズル
learn-puzzles-untried = 全部で{ $puzzles }問。上達に合わせて、むずかしくなります。
learn-puzzles-solved = { $puzzles }問中{ $solved }問を解きました。パズルのレートは{ $rating }です。
analysis = 研究ボード
learn-analysis-note = 好きな配置を作って、ベストの手や、どちらが有利かを調べられます。
learn-review = ゲームをふり返る
learn-review-note = 終わったゲームを開いて、どこで勝負が決まったかを見られます。
import = ゲームを読みこむ
learn-import-note = 手順をはり付けるかアップロードして、リプレイやふり返りができます。
import-note = ほかの場所で遊んだゲームも、リプレイやふり返りができます。読みこんだゲームはレート対象外で、リンクとあなたの成績からだけ開けます。
import-paste = 手順をはり付けるか入力
import-send = 読みこむ
import-annotated = このゲームには、コメント、記号、変化のどれかがあります。研究ノートなら、すべて残せます。
import-moves-only = 手だけ読みこむ
import-file = またはファイルをアップロード
import-needs-script = 読みこみにはJavaScriptが必要です。

## An exercise, and the analysis board

exercise-needs-script = コマを動かすにはJavaScriptが必要です。
exercise-restart = 最初から
exercise-solution = 答え
exercise-skip = とばす
exercise-next-lesson = 次へ
exercise-next-puzzle = 次のパズル
analysis-best = ベストの手
analysis-back = もどる
analysis-forward = 進む
analysis-set-up = ならべる
analysis-position = 配置
analysis-paste = 配置かリンクをはり付け
analysis-open = 開く
analysis-rules = ルールを変える
analysis-import = ゲーム全体を読みこむ
analysis-add-line = コンピューターの手順を追加
analysis-notes = この手にコメントする・変更する
analysis-comment = コメント
analysis-promote = メインにする
analysis-delete = ここから削除
analysis-put-back = 元にもどす
analysis-earlier = 前回の手順
analysis-key-step = 手順をたどる
analysis-key-variation = 同じ場面の別の手へ
analysis-key-mark = 次の記号
study = 研究ノート
studies = あなたの研究ノート
studies-note = 研究ボードの手やコメントを保存して、リンクで人にわたせます。
study-title = タイトル
study-save = ノートに保存
study-save-changes = 変更を保存
study-save-copy = コピーを保存
study-drop-changes = 未保存の変更を捨てる
study-save-note = リンクを知っている人は、読んだりコピーしたりできます。変更できるのは、あなただけです。
study-share = ノートを共有
study-delete = ノートを削除
study-delete-note = 完全に消えて、リンクも使えなくなります。
study-report = ノートを通報
study-report-note = 人をきずつける内容のときに使います。作った人には知らされません。
share-position = この配置を共有
share-position-message = ダイヤモンドゲームのこの配置を見てください
analysis-bad-link = リンクがこわれています
analysis-first = { $who }が先手
analysis-lift = コマをドラッグするか、コマと穴を順にタップしてください。
analysis-put = 次に、空いている穴をタップしてください。
analysis-reset = リセット
analysis-level = 互角
analysis-won = { $who }の勝ち
analysis-filled = ゴールがうまっています。
analysis-thinking = 考え中…
analysis-ahead = { $moves }手リード
analysis-behind = { $moves }手おくれ
try-again = もう一度
exercise-your-move = あなたの番
exercise-move-of = { $number }手目（全{ $moves }手）
exercise-shown = 答えはこちら
exercise-solved = よくできました！
exercise-failed = おしい！
exercise-short-of-fill = まだ入っていないコマがあります。
exercise-short-of-ring = コマが丸じるしにとどいていません。
exercise-short-of-gain = 目標の{ $steps }歩のうち、進んだのは{ $gained }歩です。
exercise-no-gain = ゴールに近づいていません。{ $steps }歩進む必要があります。
exercise-short-of-rings = まだコマのない丸じるしがあります。
exercise-copied = 表示された答えと同じなので、明日までは正解に数えません。
ask-solution = 答えを見ますか？
ask-solution-rating = 不正解になり、パズルのレートが{ $rating }から{ $lowered }に下がります。
ask-solution-daily = 答えを見ると、今日のパズルは連続正解に数えられなくなります。
ask-solution-no = まだ考える
ask-solution-yes = 答えを見る
ask-restart-yes = やり直す
exercise-moves = { $moves }。
ask-restart = 最初からやり直しますか？
ask-restart-note = ここまでの手は消えます。
exercise-short-of-block = 青はまだ{ $steps }歩進めます。
puzzle-rating = パズルのレートは{ $rating }です。
puzzle-rating-changed = パズルのレートは{ $rating }（{ SIGNED($change) }）です。
solitaire-so-far = ここまで{ $moves }手
solitaire-across = { $moves }手でゴール！
solitaire-too-long = 手数オーバー
solitaire-own-best = 自己ベストは{ $best }手です。
solitaire-fewest = 最短は{ $fewest }手です。

## While a game is played

colours-turn = { $who }の番
your-turn-with = あなたの番：{ colour }
thinking = { $who }が考え中…
looking-back = 前の手を表示中
looking-back-at = 全{ $moves }手の{ $number }手目です。
game-rated = レート戦です。
watching = { $watching }人が観戦中
link-offline = オフライン
link-lost = 接続が切れました。つなぎ直しています…
link-blocked = WebSocketへのアップグレードが通りません。プロキシで、UpgradeヘッダーとConnectionヘッダーを転送する必要があります。
offline-action = オフラインです。接続がもどったら、もう一度お試しください。
move-unsent-offline = オフラインのため、その手は送れませんでした。接続がもどったら、もう一度動かしてください。
move-unsent = 手がサーバーにとどきませんでした。もう一度動かしてください。
offline-waiting = オフラインです。手は保存してあります。接続がもどると、ゲームを再開します。
offline-counts-later = 接続がもどると、結果が反映されます。
offline-not-saved = この端末には、保存するための空きがありません。空きを作って、もう一度お試しください。
offline-solution = 不正解になります。
offline-banner = オフラインです。今から始めるゲームはレート対象外です。
offline-needs = 観戦、はなれた人との対戦、持ち時間、ふり返り、成績には接続が必要です。コンピューターとは今も対戦できます。
offline-no-weights = この特別ルール用のコンピューターは、まだこの端末にありません。オンラインのときに、このルールで一度遊んでください。
offline-refused = オフラインで遊んだゲームを、成績に追加できませんでした。
offline-discard = 削除する
install = この端末にインストール
install-by-hand = インストールするには、「共有」から「ホーム画面に追加」をタップしてください。
computer-busy = コンピューターは、ほかのゲームでいそがしいようです。もうすぐ動かします。
remark-waiting = 席がすべてうまると、ゲームが始まります。
remark-awaited = { $who }を待っています。全員そろうまで、持ち時間はへりません。
remark-away = { $who }は席をはなれています。
remark-away-rated = { $who }は席をはなれています。レート戦なので、コンピューターは代役になれません。
nudge = 声をかける
nudge-sent = { $who }に声をかけました。
nudge-received = { $who }があなたの手を待っています。
stand-in = 代役…
stand-in-yours = コンピューターが、あなたの代わりに動かしています。
stand-in-return = 席にもどる
notice-full = 全員そろいました。ゲーム開始です
notice-rematch = 再戦が始まりました
notice-round = 次のラウンドが始まりました
notice-placed = ゲームはあなたぬきで続きます
notice-hurry = あなたの番です。もうすぐ時間切れになります
notices-ask = 自分の番が来たら、通知を受け取りますか？
notices-yes = はい
notices-no = いいえ
notices-when-full = そろったら通知
notices-on = 通知でお知らせします。
ok = OK
title-started = ゲーム開始
remark-watching = このゲームを観戦しています。
remark-race = { to-move }です。向かいの陣地をめざして競走します。
remark-replay = これはリプレイです。
race-level = 今は互角
race-lead = { $who }が{ history-steps }リード
remark-first = 点線の陣地をめざしましょう。コマ、穴の順にタップします。
remark-first-long = 点線の陣地をめざしましょう。はなれたコマもとびこせます。
remark-first-timed = 最初の手は1分以内に動かしてください。
remark-first-in-round = 最初の手を3分以内に動かさないと、負けになります。
remark-placed = { $who }は{ place }です。ほかの人はゲームを続けます。
remark-finished = あなたのコマは全部ゴールしました。チームはゲームを続けます。
remark-stall =
    { $turns ->
        [1] { $who }がこの番でゴールに近づかないと、残り歩数で順位が決まります。
       *[other] { $who }があと{ $turns }回のうちにゴールに近づかないと、残り歩数で順位が決まります。
    }
tap-over = このゲームは終わりました。
tap-waiting = ゲームはまだ始まっていません。
tap-looking-back = これは前の配置です。動かすには、最新の手まで進めてください。
tap-not-your-turn = 自分の番までお待ちください。
typed-unclear = 手は、c1-e7のように2つの穴で入力してください。
typed-no-hole = { $hole }という穴はありません。
hint-peg = { $hole }のコマに注目です。もう一度「ヒント」をおすと、手がわかります。
hint-coming = ヒントをさがしています…
hint-move = { $path }はどうでしょう。
seat-away = 不在
seat-partner = 味方
seat-finished = ゴール
team-number = チーム{ $team }
seat-waiting = 待ち…
seat-place =
    { $place ->
        [1] 1位
        [2] 2位
        [3] 3位
       *[other] { $place }位
    }
time-days = { $days }日{ $hours }時間
time-hours = { $hours }時間{ $minutes }分
tool-cancel = 中止
tool-leave = 退出
result-next-opponent = { animal-name }と対戦
next-game = 次のゲーム

## Offers, and questions before an action

offer-made =
    { $kind ->
        [draw] { $who }から引き分けの申しこみです。
        [takeback] { $who }から待ったのお願いです。
       *[rematch] { $who }から再戦の申しこみです。
    }
offer-waiting =
    { $kind ->
        [draw] 引き分けの返事を待っています。
        [takeback] 待ったの返事を待っています。
       *[rematch] 再戦の返事を待っています。
    }
offer-accept = 受ける
offer-decline = ことわる
offer-withdraw = 取り消す
offer-declined = 申しこみはことわられました。
claim-gone = { $who }が席をはなれて1分たちました。
claim-win = 勝ちにする
claim-play-on = 待たずに続ける
ask-claim-note = 続けると、その人はこのゲームにもどれなくなります。
ask-claim-no = もう少し待つ
ask-draw = 引き分けを申しこみますか？
ask-draw-note = 相手が受けると、2人とも1位になります。
ask-draw-yes = 申しこむ
ask-stand-in = { $who }の代わりをコンピューターにまかせますか？
ask-stand-in-note = ゲームはそのまま続き、本人はいつでも席にもどれます。
ask-stand-in-yes = まかせる
ask-resign = 降参しますか？
ask-cancel = このテーブルを閉じますか？
ask-cancel-note = もう席についている人がいます。その人たちの席もなくなります。
ask-cancel-no = まだ待つ
ask-cancel-yes = 閉じる
ask-help = このゲームはレート戦です
ask-undo-yes = 待ったをする
ask-hint-yes = ヒントを見る
price-casual =
    { $action ->
        [undo] 待ったをするとフリー戦になり、レートは変わりません。そのあとは、待ったもヒントも自由に使えます。
       *[hint] ヒントを見るとフリー戦になり、レートは変わりません。そのあとは、待ったもヒントも自由に使えます。
    }
price-rated_loss =
    { $action ->
        [undo] 10手目よりあとに待ったをすると、レート上は負けになります。そのあとはフリー戦として続けられ、待ったもヒントも自由に使えます。
       *[hint] 10手目よりあとにヒントを見ると、レート上は負けになります。そのあとはフリー戦として続けられ、待ったもヒントも自由に使えます。
    }
price-called_off = ゲームは中止になり、成績には入りません。
price-loss = このゲームは{ $who }の負けになります。
price-last_place = { $who }は、残っている中で一番下の順位になります。
ask-resign-forfeited = ゲームは終わります。レート上は、すでに負けになっています。

## For a screen reader

spoken-start = 最初の配置です。
spoken-started = ゲームが始まりました。
spoken-taken-back = 手をもどしました。
spoken-pass = { $who }は動かせる手がなく、パスしました。
spoken-step = { $who }が{ $from }から{ $to }へ1歩動きました。
spoken-jump = { $who }が{ $from }から{ $to }へジャンプしました。
spoken-chain = { $who }が{ $from }から、{ $holes }を通って{ $to }へジャンプしました。
spoken-placed = { $who }は{ place }です。
spoken-finished = { colour }がゴールをうめました。
spoken-phrase = { $who }：{ $phrase }
spoken-pegs = { $who }：{ $holes }。
spoken-no-pegs = { $who }：コマはありません。
spoken-no-moves = まだだれも動かしていません。
spoken-standing = { $who }：{ seat-distance }。
spoken-standing-timed = { $who }：持ち時間{ $time }、{ seat-distance }。
spoken-low-time = 残り{ $seconds }秒です。

## A review

lead-level = 勝負は互角です。
so-many-moves = { $moves }手
lead =
    { $who_is ->
        [you] あなたが{ $moves }手リードしています。
       *[other] { $who }が{ $moves }手リードしています。
    }
judgement =
    { $judgement ->
        [best] ベストの手
        [good] いい手
        [inaccuracy] おしい手
        [mistake] ミス
       *[blunder] 大きなミス
    }
review-running = ふり返り中…
review-progress = ふり返りの進み具合
review-chart = 1手ごとのリードと、終了時のリードです。
review-accuracy = 正確さ
review-who-led = リード
review-start = 最初の配置
review-start-note = 1手ずつ進めるか、グラフをタップしてください。
review-there-was-better = もっといい手がありました。見つけられますか？
review-better = { $move }のほうがいい手でした。
review-find-it = さがす
review-next = 次へ
review-what-happened = 実際の手
review-better-move = もっといい手
review-better-shown = 点線の矢印より、実線の矢印のほうがいい手でした。
review-no-habit = 同じようなミスのくり返しはありませんでした。
review-no-key-move = 接戦の間、{ $who }にはっきりしたミスはありませんでした。
review-summary = まとめ
review-again = もう一度ふり返る
review-played = ▶ 実際の手
review-best = ▶ いい手
decision-turned =
    { $who_is ->
        [you] 勝負の分かれ目は、あなたの{ $number }手目でした。
       *[other] { $who }は、{ $number }手目で不利になりました。
    }
decision-slid = { $who }は、{ $first }手目から{ $last }手目の間におくれました。
decision-came_back =
    { $who_is ->
        [you] あなたは{ so-many-moves }おくれから逆転して勝ちました！
       *[other] { $who }は{ so-many-moves }おくれから逆転して勝ちました。
    }
decision-began_behind =
    { $has_won ->
        [true] { began-behind-won }
       *[false] { began-behind-lost }
    }
began-behind-won =
    { $who_is ->
        [you] あなたは{ so-many-moves }おくれで始めたのに、勝ちました！
       *[other] { $who }は{ so-many-moves }おくれで始めたのに、勝ちました。
    }
began-behind-lost = { $who }は{ so-many-moves }おくれで始めて、負けました。
decision-stalled = { $who }は、20手の間ゴールに近づかなかったので負けました。
decision-cut_short =
    { $ending ->
        [resigned] { cut-short-resigned }
        [timeout] { cut-short-timeout }
       *[abandoned] { cut-short-left }
    }
cut-short-resigned = { $who }は、たった{ so-many-moves }おくれで降参しました。まだ勝つチャンスはありました。
cut-short-timeout = { $who }は、たった{ so-many-moves }おくれで時間切れになりました。
cut-short-left = { $who }は、たった{ so-many-moves }おくれでゲームをぬけました。
decision-stopped = 最後の時点では、{ $who }が{ so-many-moves }リードしていました。
decision-level = 最後の時点では、勝負はまだ互角でした。
review-habit = { $who }に一番ひびいたのは「{ $habit }」です。
habit-missing_chains = 長い連続ジャンプの見落とし
habit-not_preparing = 次の連続ジャンプの準備不足
habit-spoiling_own_ladders = いいはしごをこわす手
habit-helping_rival = 相手に連続ジャンプをさせる手
habit-leaving_stragglers = コマの置いてきぼり
habit-slow_finish = 終わりぎわのむだな手
why-missed_chain = { $steps }歩進める長い連続ジャンプがありました。
why-missed_rung = いい手なら、長い連続ジャンプのはしごができます。
why-missed_run_up = いい手なら、コマがはしごの入り口に着きます。
why-missed_clearing = いい手なら、長い連続ジャンプの道があきます。
why-broke_ladder = 実際の手は、いいはしごをこわしました。
why-blocked_own_way = 実際の手は、長い連続ジャンプのじゃまになりました。
why-lost_chain = いい手なら、{ $steps }歩の連続ジャンプにつながります。
why-built_ladder = 実際の手は、相手のはしごを作ってしまいました。
why-opened_way = 実際の手は、相手の道をあけてしまいました。
why-missed_block = 実際の手は、相手の長い連続ジャンプをふさぎませんでした。
why-gave_chain = 実際の手で、相手に{ $steps }歩の連続ジャンプができました。
why-left_straggler = いい手なら、取り残されたコマを連れていけます。
why-peg_left = 実際の手で、最後のコマが取り残され、とびこせるコマがなくなりました。
why-wasted_in_target = 実際の手は、ゴールの中でコマを動かしただけでした。
why-went_backwards = 実際の手は、後ろにもどる手でした。
why-lost_race = いい手なら、競走に勝てます。
why-slower_finish = いい進め方なら、全部のコマがもっと早くゴールします。
why-longer_way = { why-slower_finish }
why-more_outside = いい進め方なら、終わるまでにもっと多くのコマがゴールします。
why-fell_behind = いい進め方なら{ $best_steps }歩進めますが、実際の進め方では{ $steps }歩だけです。
why-let_through = 実際の手で、相手がもっと先へ進めるようになりました。
drill-title =
    { $habit ->
        [missing_chains] 長い連続ジャンプを見つける練習
        [not_preparing] はしごを作る練習
        [spoiling_own_ladders] はしごを残す練習
        [helping_rival] 連続ジャンプをふさぐ練習
        [leaving_stragglers] コマをまとめて進める練習
       *[slow_finish] 早くゴールする練習
    }
drill-tip =
    { $habit ->
        [missing_chains] 動かす前にコマを1つずつ見て、どこまでジャンプできるか数えましょう。
        [not_preparing] 次の番に長い連続ジャンプができるなら、小さな1歩が一番いいこともあります。
        [spoiling_own_ladders] はしごのコマを動かす前に、後ろのコマを登らせましょう。
        [helping_rival] 動かす前に、相手が次にどこへジャンプできるか見ましょう。
        [leaving_stragglers] 後ろのコマは、とびこせるコマがあるうちに動かしましょう。
       *[slow_finish] 外にいるコマを先に、ゴールの奥までジャンプさせましょう。
    }
drill-found = 最近ふり返った{ $games }ゲームのうち、{ $found }ゲームでこのミスがありました。
drill-trend =
    { $trend ->
        [better] 一番損をしているところですが、よくなってきています。
        [worse] 一番損をしているところで、前より損がふえています。
        [same] 一番損をしているところで、前とあまり変わりません。
       *[unknown] 一番損をしているところです。
    }
drill-start = 5問やってみる
drill-next = 次へ：{ $number }/{ $positions }
hole-names = e7のような名前は、アルファベットが横の列を、数字がその列の何番目かを表します。
practice = ミスのおさらい
practice-left = あなたのゲームから、もっといい手をさがす問題が{ $left }問あります。
practice-none = 自分のゲームをふり返ると、そのミスがパズルになってここに出てきます。
practice-mended = この問題は、もう出ません。
practice-back =
    { $days ->
        [0] この問題は、また出ます。
        [1] この問題は、明日また出ます。
       *[other] この問題は、{ $days }日後にまた出ます。
    }
practice-next = 次のミス
retry-find = もっといい手をさがしましょう
retry-original = 点線の矢印が、実際の{ $number }手目です。
retry-played = 実際の手は{ $move }でした。
retry-judging = どれどれ…
retry-best = ベストの手です！
retry-good = いい手です
retry-poor = その手ではありません
retry-again = もっといい手があります。

## Refusals about a club

refusal-no_such_club = そのクラブはありません。削除されたのかもしれません。
refusal-no_such_member = その人は、このクラブにいません。
refusal-no_such_projector = このリンクはもう使えません。クラブの主催者に新しいリンクをもらってください。
refusal-not_in_club = クラブはメンバーだけが見られます。メンバーの人は、主催者に「もどるためのコード」をもらってください。
refusal-not_organiser = それができるのは、クラブの主催者だけです。
refusal-wrong_code = そのコードのクラブはありません。コードをたしかめるか、新しいものをもらってください。
refusal-already_member = このクラブには、もう別のメンバーとして入っています。
refusal-name_in_club = このクラブに同じ名前の人がいます。名字を1文字足してください。それがあなたなら、主催者に「もどるためのコード」をもらってください。
refusal-last_organiser = クラブには主催者が必要です。先にもう1人追加してください。
refusal-club_name_length = クラブの名前は1〜{ $characters }文字にしてください。
refusal-club_full = このクラブは満員です。メンバーは{ $members }人までです。
refusal-too_many_clubs = 主催できるクラブは{ $clubs }個までです。先に1つ削除してください。
refusal-too_many_codes = コードのまちがいが多すぎます。{ try-again-in }
refusal-no_such_tournament = その大会はありません。中止されたのかもしれません。
refusal-too_many_tournaments = クラブで同時に開ける大会は{ $tournaments }個までです。先に1つ終わらせてください。
refusal-round_count = 大会のラウンド数は1〜{ $rounds }にしてください。
refusal-too_many_to_play_all = 総当たりができるのは、メンバーが{ $members }人までのクラブです。スイス式を選んでください。
refusal-tournament_over = この大会は終わりました。
refusal-round_unfinished = このラウンドには、まだ対戦中のゲームがあります。終わるのを待つか、結果を決めてください。
refusal-wrong_round = 次は第{ $number }ラウンドです。
refusal-too_few_entrants = ラウンドを始めるには、お休みでない人が2人必要です。
refusal-no_round_left = 全員を新しい相手と組み合わせることができません。大会を終えるか、お休みする人を変えてください。

## A club

clubs = クラブと大会
club-yours = あなたのクラブ
club-join = クラブに入る
club-enter = 入る
club-join-as-organiser = あなたはこのクラブの主催者です。入ると、対戦にも参加します。ほかの人が入るときは、先に<a href="{ $link }">その人をこの端末に追加</a>してください。
club-code = もらったコード
club-start = クラブを始める
club-start-note = クラスや家族、友だちだけの部屋で、大会も開けます。アカウントがなくても使えます。
club-name = クラブの名前
club-make = クラブを作る
club-first-name = あなたの下の名前
club-first-name-note = 名前は、このクラブとそのゲームにだけ出ます。
club-carry-on = { $name }として続ける
club-someone-else = ほかの人ですか？
club-you-are = 名前：{ $name }
club-back = クラブにもどる
club-invite = みんなを招待
club-invite-message = 「{ $club }」に入って、ダイヤモンドゲームで遊びましょう。
club-type-at = <b>{ $address }</b> を開いて、このコードを入力
club-as-guest = クラブを管理できるのは、このブラウザーだけです。なくさないように、<a href="{ $link }">アカウントを作りましょう</a>。
club-members = メンバー（{ $members }人）
club-nobody = まだだれも入っていません。
club-play-too = 自分も参加する
club-organiser = 主催者
club-table = 今学期の成績表
club-points = 勝ち点
club-byes = 不戦勝
club-csv = CSVでダウンロード
club-settings = クラブ管理
club-view-link = 保護者用リンク
club-view-link-note = 名前とゲームがのったプロジェクター画面を見られます。コードは出ないので、このリンクからクラブに入ることはできません。
club-new-invite = 招待コードを変える
club-new-invite-note = 前のコードとリンクは使えなくなります。メンバーはそのままです。
club-new-view-link = 保護者用リンクを変える
club-new-view-link-note = 前のリンクは使えなくなります。
club-run-alone = 主催者を自分だけにする
club-run-alone-note = 今の主催者は{ $organisers }人です。ほかの人はクラブを管理できなくなります。
club-new-term = 新学期を始める
club-new-term-note = 成績表は0からやり直しになるので、先にダウンロードしてください。これまでの大会は残ります。
club-delete = クラブを削除
club-delete-note = メンバーの一覧、大会、成績表は完全に消えます。それぞれのゲームは、対戦した人の側に残ります。
member-name = 名前
member-lost = 端末をなくした・かえたとき
member-way-back = もどるためのコードを表示
member-way-back-note = コードは1日以内に1回だけ使えます。このメンバーとしてクラブにもどれますが、ほかのものは引きつがれません。
member-add-organiser = 主催者にする
member-remove-organiser = 主催者から外す
member-leave = クラブをぬける
member-remove = クラブから外す
member-remove-note = ラウンドで対戦中のゲームは負けになります。これまでの結果は残ります。

## A tournament

tournaments = 大会
tournament-none = 大会はまだありません
tournament-new = 新しい大会
tournament-kind = 組み合わせ方
tournament-format =
    { $format ->
        [swiss] スイス式
       *[all_play_all] 総当たり
    }
tournament-kind-note = スイス式では、全員が勝ち点の近い相手と何ラウンドか対戦します。クラスで遊ぶのに向いています。
tournament-swiss-rounds = スイス式のラウンド数
tournament-enough-rounds = 優勝を決めるのに必要な数
tournament-automatic = 次のラウンドを自動で始める
tournament-automatic-note = 自分で始めるのは、最初のラウンドだけです。
tournament-manual = 毎ラウンド自分で始める
tournament-rated-note = 大会のゲームでプレイヤーのレートが変わります。
tournament-make = 大会を作る
tournament-waiting = 第1ラウンドの開始待ち
tournament-going = 進行中
tournament-over = 大会は終わりました
tournament-more = その他
tournament-end = 大会を終える
tournament-rounds = ラウンド
tournament-standings = 順位
tournament-tie-break = 相手点
tournament-tie-break-note = 勝ちと不戦勝は1点、引き分けは½点です。同点のときは相手点でくらべます。相手点は、あなたが負かした相手の勝ち点と、引き分けた相手の勝ち点の半分を足したものです。
round-playing = 第{ $number }ラウンド（全{ $rounds }回）
round-over = 第{ $number }ラウンド終了（全{ $rounds }回）
round-start = 第{ $number }ラウンド開始
round-entrants = 参加者は{ $players }人です。
round-soon = まもなく自動で始まります。
round-end = 今すぐラウンドを終える
round-to-game = 自分のゲームへ
round-wait = ラウンドが始まると、あなたのゲームが自動で開きます。
round-wait-days = ラウンドが始まると、あなたのゲームがトップページに出ます。
round-meanwhile = 動物と対戦する
round-watch = 観戦
round-bye = 不戦勝
round-your-bye = このラウンドは相手がいないので、あなたに1点入ります。
round-sit-out = 休む
round-sits-out = お休み中
round-sitting-out = 次のラウンドからお休みします。
round-back = また参加する
round-back-in = また参加
results-heading = 勝ち点はだれに？
results-set = 結果を決める
results-draw = 半分ずつ
results-neither = どちらもなし
results-play-on = 続ける
results-unplayed = まだ1手も動かしていない人がいます。
results-level = コンピューターの見立てでは、ほぼ互角です。
results-lead = コンピューターの見立てでは、{ $name }が約{ so-many-moves }リードしています。
projector-open = プロジェクター画面を開く

## The owner's pages

owner = 運営者のページ
owner-claim-note = このリンクで、アカウントを1つ、サイトの運営者にできます。運営者は、サイトの状態を見たり、通報に対応したり、すべてのデータをダウンロードしたりできます。
owner-claim = { $name }を運営者にする
owner-claim-account = まずログインかアカウント作成
owner-health = サイトの状態
owner-database = データベース
owner-well = 問題なし
owner-online = オンラインの人数
owner-last-backup = 前回のバックアップ
owner-none-yet = まだありません
owner-off = オフ
owner-certificate = 証明書
owner-valid-until = { $date }まで有効
owner-no-certificate = このサーバー自体にはありません
owner-days = 1日ごとのゲーム数
owner-players = プレイヤー
owner-who = 名前またはリンク
owner-find = さがす
owner-nobody = その名前の人はいません。
owner-no-reports = 通報はありません。
owner-reports = 通報：{ $reports }件
owner-report-open = 未対応
owner-reporter = 通報した人
owner-author = 作った人
owner-their-page = この人のページ
owner-other-names = ほかの名前：{ $names }
owner-suspended = 利用停止中
owner-suspend = 利用停止
owner-restore = 利用停止を解除
owner-close-reports = 対応済みにする
owner-reset = パスワードをリセット
owner-reset-note = この人は、すべての端末でログアウトされます。新しいパスワードと復旧コードが表示されるので、本人に伝えてください。
owner-remove-note = この人の対戦中のゲームは負けになります。対戦した人の側には、この人の名前を消したゲームが残ります。この人のほかの情報は、すべて削除されます。
owner-site = このサイト
owner-site-name = サイトの名前
owner-contact = 連絡先（各ページの下に表示）
owner-by-invitation = 招待制にする
owner-by-invitation-note = はじめての人には、サイトの招待リンク、プレイヤーからのテーブルへの招待、クラブのコードのどれかが必要です。
owner-backup = バックアップをダウンロード
owner-backup-note = サイトが保存しているすべての情報が入っています。安全な場所に保管してください。
refusal-not_owner = このページを開けるのは、サイトの運営者だけです。運営者の方は、先にログインしてください。
refusal-no_such_owner_link = このリンクは使用済みか、このサイトのものではありません。コマンド「sternhalma owner」で、新しいリンクを表示できます。
refusal-owner_protected = 運営者に対するこの操作は、コマンドラインでしかできません。
refusal-invitation_only = このサイトは招待制です。すでにここで遊んでいる人は、ログインしてください。はじめての人は、遊んでいる人にリンクをもらってください。
refusal-text_too_long = 長すぎます。{ $characters }文字までです。
refusal-backup_failed = バックアップを作れませんでした：{ $detail }
