### Simplified Chinese. This translation is model-made and has not yet been checked by native speakers.

# Glossary
#   Chinese Checkers: 跳棋 (the site's name stays Sternhalma)
#   peg: 棋子    hole: 棋孔 (an empty one: 空位)
#   move (a turn): 手 when counted, 走法 for what is played; never 步
#   step (one hole of distance): 步; to step: 走一步
#   jump: 跳    chain: 连跳    ladder: 桥 (to build one: 搭桥)
#   camp: 营地    home: 大本营    target: 目标营地    side camp: 侧边营地
#   table: 棋桌    seat: 座位    host: 桌主
#   level: 难度 (level 3: 3 级)    rating: 等级分    rated: 计分    casual: 休闲
#   record: 棋谱    review: 复盘    undo: 悔棋    puzzle: 棋题
#   applause: 鼓掌    face: 头像    history: 战绩    starred: 收藏
#   study: 研究笔记 (on a button: 笔记)    variation: 变着    main line: 主线    mark (! or ?): 标记    habit: 习惯
#   club: 棋社    organiser: 组织者    member: 成员    code: 加入码    way back in: 回归码    projector: 大屏幕
#   tournament: 比赛    round: 轮    bye: 轮空    sit out: 休息    points: 得分    tie-break: 小分
#   standings: 排名    term: 学期 (its table: 总榜)

# This language's name in itself.
language-name = 简体中文
# Adds one more name or short phrase to a list of them.
list = { $list }、{ $item }
# Puts one whole sentence after another.
sentences = { $first }{ $next }

## The computer's animals

animal-name =
    { $animal ->
        [ladybird] 瓢虫
        [snail] 蜗牛
        [duckling] 小鸭
        [frog] 青蛙
        [rabbit] 兔子
        [fox] 狐狸
        [gazelle] 羚羊
        [kangaroo] 袋鼠
        [wolf] 灰狼
        [cheetah] 猎豹
        [eagle] 雄鹰
        [lion] 狮子
        [dragon] 神龙
       *[chameleon] 变色龙
    }
animal-description =
    { $animal ->
        [ladybird] 慢慢悠悠，漏掉很多好棋。适合低龄的小朋友。
        [snail] 多半只走一步或跳一下，正适合下第一局。
        [duckling] 看得出两连跳，更长的连跳大多会漏掉。
        [frog] 爱跳得远远的，却不为下一手打算。
        [rabbit] 会搭桥，也常常给你留下一座。
        [fox] 棋子抱团前进，还会借你的桥。
        [gazelle] 又快又利落，很少浪费一手。
        [kangaroo] 几乎没有疏漏，很少给你留桥。
        [wolf] 每条连跳都看得见，还盯着你的下一手。
        [cheetah] 能算好几手，一有失误就扑上来。
        [eagle] 你的桥还没搭好，它就来拆了。
        [lion] 深谋远虑，只有神龙比它更强。
        [dragon] 全力以赴，毫不留情。
       *[chameleon] 你有多强它就有多强，每局都势均力敌。
    }
animal-explained = <strong>{ animal-name }：</strong>{ animal-description }
animal-rated = { animal-name }（{ $rating }）
opponent = 对手

## Every page

site-description = 和电脑或朋友下跳棋。免费，无需注册。
site-preview = Sternhalma：在线跳棋
site-outdated = 这个浏览器太旧，无法在这里下棋。请升级浏览器，或使用 Safari 或 iOS 15.4、Chrome 105、Firefox 115 及更新的版本。
site-skip = 跳到正文
site-menu = 网站导航
site-contact = 联系方式：{ $contact }
menu-play = 下棋
menu-learn = 学棋
menu-watch = 观战
menu-history = 战绩
menu-turns = 正在等你的对局：
sign-in = 登录
settings = 设置
site-installed = 和电脑或朋友下跳棋
close = 关闭
your-turn = 轮到你了
rule-set = 侧边营地
rule-set-classic = 经典
rule-set-open = 开放
rule-set-note = 开放规则下，棋子也可以停在侧边营地。
house-rules = 更多玩法：隔空跳、组队……
house-rules-none = 恢复标准玩法
house-rules-in-brief =
    { $more ->
        [0] { $first }
       *[other] { $first } +{ $more }
    }
house-rule =
    { $rule ->
        [jumps] 隔空跳
        [pegs] 15 颗棋子
        [locked] 进营不出
       *[teams] 组队
    }
house-rule-note =
    { $rule ->
        [jumps] 可以跳过远处的一颗棋子，落在它后面同样远的地方。
        [pegs] 多一排棋子要送过去。仅限两色或三色对局。
        [locked] 棋子进了目标营地就不能再出来。
       *[teams] 全队每种颜色都到达才算获胜。不计分。
    }
teams =
    { $teams ->
        [2] 分两队
       *[3] 分三队
    }
teams-none = 不组队
colours-each =
    { $colours ->
        [2] 每人两色
       *[3] 每人三色
    }
colours-each-note = 轮到哪种颜色就走哪种，限时对局中各色分别计时，要全部送到对面。不计分。
play-a-game = 开始下棋
your-games = 你的对局
server-unreachable = 连不上服务器，请稍后再试。
error-missing = 这里什么也没有
error-too-fast = 请慢一点
error-unavailable = 马上回来
error-other = 操作没有成功
offline-title = 没有网络连接
offline-note = 暂时连不上网站。你的对局都还在，连接恢复后本页会自动继续。

## Settings

settings-language = 语言
language-note = 译文由模型生成，尚未经母语者校对。
settings-colours = 配色
settings-colours-system = 自动
settings-colours-light = 浅色
settings-colours-dark = 深色
settings-board =
    { $board ->
       *[maple] 枫木
        [jade] 青玉
        [lacquer] 朱漆
        [midnight] 夜色
        [contrast] 高对比
    }
settings-marks = 落点提示
settings-marks-note = 标出手中的棋子能走到哪里。
settings-star = 显示整个棋盘
settings-star-note = 在手机上也显示用不到的营地。
settings-speed = 动画
settings-speed-slow = 慢
settings-speed-normal = 正常
settings-speed-fast = 快
settings-speed-none = 关闭
settings-chains = 还能接着跳时
settings-chains-pause = 限时局稍等片刻
settings-chains-wait = 等我决定
settings-chains-stop = 直接停下
settings-rotation = 旋转棋盘
settings-offline = 离线下棋
settings-offline-note = 把电脑对手、课程和棋题存到这台设备上，需要下载约 2 MB。
settings-sound = 声音
settings-sound-note = 落子时轻响一声，获胜时播放音乐。
settings-applause = 掌声
settings-applause-note = 有观众鼓掌时显示出来。
settings-confirm = 每手确认
settings-confirm-note = 按下“完成”才算落子。
settings-coordinates = 坐标
settings-coordinates-note = 显示每个棋孔的名称，如 e7。
settings-notices = 通知
settings-notices-note = 慢棋轮到你走，或者你的棋桌坐满时通知你。
notices-need-https = 本站要通过 HTTPS 访问才能发送通知。
notices-need-install = 要接收通知，请点“分享”，再点“添加到主屏幕”，然后从主屏幕打开本站。如果 iOS 低于 17.2，请先创建账号，再到那里登录，否则你的对局会留在 Safari 里。
notices-need-browser = 这个浏览器不能显示通知。Chrome、Firefox 和 Safari 在非无痕窗口下都可以。
notices-need-leave = 本站的通知已被禁止，请在浏览器设置里允许。
notices-failed = 没能开启通知，请稍后再试。

## The home page

home-title = 在线下跳棋
home-heading = 跳棋
home-lede = 抢在电脑前面，把十颗棋子跳到对面。
home-picture = 六角星形的棋盘，下方有十颗红棋，上方有十颗蓝棋
home-play = 开始
home-play-animal = 和{ animal-name }下棋
# Under the opponent's face, on the small button that opens the choices.
home-change = 更换
home-choose = 选择对手
home-tag-computers = 多个电脑对手
home-continue = 继续对局
home-other-games = 另有 { $games } 局未下完
home-options = 棋子颜色和更多选项
home-stakes = 是否计分
home-casual = 休闲：可随意悔棋
home-computers = 电脑对手的数量
home-head-start = 领先开局
home-head-start-none = 无
home-head-start-small = 两行
home-head-start-big = 四行
home-head-start-note = 你的棋子先前进两行或四行再开局（执多色时只限其中一色），这局不计分。
ladder-choice =
    { $standing ->
        [beaten] { animal-name }，已战胜
        [next] { animal-name }，下一关
       *[open] { animal-name }
    }
ladder-next = 下一关
ladder-rating = 等级分 { $rating }。
ladder-long-rating = 隔空跳等级分 { $rating }。
home-first = 谁先走
me = 我
computer = 电脑
home-first-either = 随机
rated = 计分
seen-by = 谁能看到对局
seen-by-link = 仅限有链接的人
seen-by-everyone = 所有人
seen-by-lobby = 所有人，且谁都能加入
home-friends = 和朋友下棋
people = 你的棋友
people-again = 再来一局
people-invite = 邀请别人
people-play-with = 和{ $names }下棋
# Under the faces of several people who tend to play together. It has to be very short.
people-group = 大家一起
who = 谁来下棋？
who-link = 还有别人用这台设备下棋
who-add = 添加玩家
who-change = 更改我的名字或头像
who-change-face = 更改我的头像
who-face = 头像
who-face-number = 头像 { $number }
who-forget = 从这台设备上移除{ $who }
new-name = 是新玩家，还是换个名字？
new-name-player = 新玩家
new-name-player-note = { $name }从头开始，之前的对局仍归{ $who }。
new-name-game-stays = 新玩家从头开始，不带走这一局。
new-name-switch = 切换到{ $name }
new-name-same = 换个名字
new-name-same-note = { $who }从现在起改叫{ $name }。
home-learn = 学下跳棋
home-unfinished = 继续对局
home-more-games = 还有 { $games } 局
home-pairing = 寻找对手
home-pairing-note = 选一种用时，和选了同样用时的人下棋。
home-lobby = 等人的棋桌
lobby-join = 加入
lobby-join-table = 加入{ $names }的棋桌

## Setting a table, and its invitation

table-title = 设置棋桌
table-seats = 人数
table-seat = { $number } 号座位
table-starts = 先走
table-this-screen = 同屏玩家
table-invite = 邀请朋友
table-computer = 电脑
table-sixth = 棋盘有六个角，五个人玩时，第六个座位交给电脑。
table-clock = 用时
table-no-clock = 不限时
table-rated-note = 组队、同屏对局，或多人与电脑同桌时不计分。
table-open = 开桌
look-title = 名字和颜色
look-change = 更改{ $who }的名字和颜色
look-nickname = 昵称
look-optional = 可不填
look-colour = 棋子颜色
look-save = 保存
table-shared-note = 同屏对弈时，每个人都可以在对局中点自己的名牌来选名字和颜色。
local-address = 这个地址的链接只能在本机打开。要让同一网络里的其他人加入，请用 <code>--listen&nbsp;0.0.0.0:8080</code> 启动服务器。
invitation-title = { $host }邀请你下棋
invitation-heading = <bdi>{ $host }</bdi>邀请你下棋
invitation-preview = { $host }邀请你下跳棋
invitation-lede = 来下一局跳棋吧，不用注册。
invitation-seated = 已入座：<bdi>{ $names }</bdi>
take-a-seat = 入座
invitation-watch = 只观战
how-to-play = 玩法介绍
again-with-them = 和对方再来一局
again-asks = { $host }想再来一局
again-company = 还有{ $names }
again-not-now = 下次吧
again-sent = 邀请已发出
again-none = 这次先不下了
again-invited = { $who }会在首页看到邀请。
again-declined = { $who }现在不能来。

## Watching, and the leaderboard

watch-empty = 现在没有可观看的对局
watch-empty-note = 对局在分享之前不会公开。想显示在这里，请在开局时把“谁能看到对局”设为“所有人”。
watch-heading = 正在进行的对局
watch-fill = 全屏显示
watch-more = 更多对局
leaderboard = 排行榜
leaderboard-who = 上榜条件：有<a href="{ $link }">账号</a>，下过十来局计分对局，其中一局在最近 30 天内。
leaderboard-empty = 还没有人上榜。和水平相当的对手下十来局计分对局，你就能上榜。
leaderboard-player = 玩家
games = 对局
rating = 等级分
leaderboard-relative = 这些等级分只能和电脑动物的比，不能和真人的比。

## A player's page

history-empty = 还没有对局
history-empty-note = 你下的每一局都会显示在这里，附有等级分和回放。如果在别的设备上下过棋，登录后就能看到那些对局。
history-all = 全部对局
history-only-starred = 已收藏
history-only-imported = 已导入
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
        [won_by] 你赢了{ history-rival }，领先 { history-steps }
        [won] 你赢了{ history-rival }
        [lost_by] 你输给了{ history-rival }，落后 { history-steps }
        [lost] 你输给了{ history-rival }
        [resigned] 你向{ history-rival }认输了
        [timeout] 你和{ history-rival }下棋时超时了
        [drew] 你和{ history-rival }下成了和局
        [called_off] 你和{ history-rival }的对局已取消
       *[playing] 你正在和{ history-rival }下棋
    }
history-placed = 你和{ $names }下棋，获得了{ place }
history-party-called-off = 你和{ $names }的对局已取消
history-party-playing = 你正在和{ $names }下棋
history-waiting = 你正在等玩家加入
history-closed = 你的棋桌还没坐满就关闭了
history-imported = 你导入了“{ $versus }”
# A game of other people's, such as "Ada vs Frog: Frog wins".
history-told = { $versus }：{ $state }
history-accuracy = 准确率 { percent }
# The label of the button that marks a game with a star.
history-star = 收藏：{ $game }
# The games that each has won, such as "You 3, Ada 2".
score =
    { $draws ->
        [0] { $own } { $wins } 胜，{ $rival } { $losses } 胜
       *[other] { $own } { $wins } 胜，{ $rival } { $losses } 胜，{ $draws } 和
    }
rating-trend = { $games } 局内 { SIGNED($change) }
rating-unsettled = 头几局里，等级分的变化会很大。
people-remove = 从我的名单中移除
player-guest = 游客
player-keep-games = 这些对局只属于当前浏览器。<a href="{ $link }">设置用户名和密码</a>后，在任何设备上都能查看。
player-like = 棋力与{ animal-name }相当
player-follow = 追看对局
player-measures = 举报或屏蔽
player-report = 举报这个名字
player-report-note = 名字带有侮辱性或冒充别人时可以举报。对方不会知道。
player-reported = 谢谢，你的举报已经交给网站管理员。
player-block = 屏蔽
player-unblock = 取消屏蔽
player-block-note = 被屏蔽的玩家不会和你配对，不能加入你开放的棋桌，也不能邀请你、提醒你或给你发短语。
player-blocked = 你屏蔽的玩家
player-chart = 等级分从 { $first } 变为 { $last }
player-moves = 获胜所用手数
player-moves-note = 取自你最近填满目标营地的双人对局，越少越好。
player-moves-chart = 所用手数从 { $first } 变为 { $last }
percent = { $number }%
player-accuracy-latest = 最近一局复盘
player-accuracy-note = 在已复盘的对局中，你的走法与最佳走法有多接近。
player-accuracy-chart = 准确率从 { $first } 变为 { $last }
player-puzzles = 共 { $puzzles } 题
player-bests = 你的最佳纪录
player-bests-and-more = 你的最佳纪录和更多图表
player-more = 更多数据
player-best =
    { $kind ->
        [beaten] 战胜过的最强对手
        [moves] 最快获胜
        [hops] 最长连跳
        [streak] 最长连胜
       *[run] 当前连胜
    }
player-best-figure =
    { $kind ->
        [moves] { $value } 手
        [hops] { $value } 连跳
       *[other] { $value } 连胜
    }
player-result = 结果
player-only-won = 胜局
player-only-drawn = 和局
player-only-lost = 负局
player-any-opponent = 全部对手
player-no-games = 还没有对局。<a href="{ $link }">去下一局吧</a>。
player-no-shared-games = 这位玩家还没有公开任何对局。
player-no-match = 没有符合条件的对局。<a href="{ $link }">显示全部</a>。
player-newest = 最新对局
player-older = 更早的对局

## The account

account-title = 账号
account-heading = 你的账号
account-why = 没有账号也能玩。有了账号，对局和等级分在每台设备上都能看到，还能登上排行榜。
account-name = 用户名
account-password = 密码
account-password-length = 至少 8 个字符
account-code-shown = 请记下你的恢复码。它只在此刻显示，只能用一次，忘记密码时要靠它找回账号。
account-token-shown = 令牌只显示一次，请现在复制。
carry-on = 继续
account-devices = 对局与设备
account-games = 我的对局和等级分
account-download = 下载我的全部对局
account-sign-out = 退出登录
account-sign-out-everywhere = 在所有设备上退出
account-current-password = 当前密码
account-new-password = 新密码
account-change-password = 修改密码
account-password-changed = 密码已修改，你的其他浏览器已退出登录。
account-guest = 这些是你的对局吗？
account-guest-note = 有人在这个浏览器里以游客“{ $guest }”的身份下过棋。如果是你，可以把这些对局和棋题并入你的账号。如果不是，你退出登录后它们还会在这里。
account-guest-yes = 是我的
account-guest-no = 不是我的
account-guest-add = 把“{ $guest }”的对局并入我的账号
account-new-code = 生成新的恢复码
account-new-code-note = 如果恢复码丢了，可以重新生成一个，旧的随即失效。
account-tokens = API 令牌
account-tokens-note = 有了令牌，你的程序就能以你的身份下棋。
account-revoke = 撤销
account-revoke-token = 撤销“{ $label }”
account-token-revoked = 该令牌已失效。
account-token-label = 用途
account-add-token = 创建令牌
account-leave = 永久注销
account-leave-note = 你的名字、等级分以及和电脑下的对局将被删除。未下完的对局按认输处理。和你下过棋的人仍保留对局，但不再显示你的名字。
account-your-password = 你的密码
account-delete = 注销我的账号
account-deleted = 你的账号已注销。
guest-data = 下载或删除我的对局
guest-delete-sure = 我是“{ $guest }”，我要全部删除
guest-delete = 永久删除
guest-deleted = 你的名字和对局已删除。
account-sign-up = 新用户
account-create = 创建账号
account-same-guest = “{ $guest }”的对局是你下的吗？
account-create-note = 不需要电子邮箱。
account-forgot = 忘记密码？
account-code = 恢复码
account-recover = 设置新密码
account-recover-note = 如果没有恢复码，请联系网站管理员重置密码。

## What the site stores

privacy = 本站保存哪些信息
privacy-lede = 不收集电子邮箱，没有广告，也不跟踪你。页面上的一切都来自本站。
privacy-play = <b>你下棋时：</b>你的名字、昵称和颜色，对局的每一手、用时和短语，等级分、复盘、习惯和棋题，你导入的对局和保存的研究笔记，以及邀请、举报和屏蔽。你的网络地址只暂存在内存里，用来防止滥用。
privacy-account = <b>如果你有账号：</b>还会保存密码、恢复码和 API 令牌，但保存的形式无法还原。
privacy-club = <b>在棋社里：</b>你填写的名字和你的成绩。棋社成员都能看到。其他人如果拿到大屏幕的链接，或你在棋社的对局链接，也能看到。
privacy-browser = <b>在你的浏览器里：</b>用 Cookie 记住你是哪位玩家、还有谁在这里下过棋或登录过，以及你的语言、时区和上一局的选项。你的设置留在你的设备上，你最近在分析棋盘上的走法、和电脑还没下完的对局的副本，以及你离线时玩过的内容，也存在那里。
privacy-notices = <b>如果你开启通知：</b>会保存浏览器接收通知的地址和密钥。通知经加密后通过浏览器的推送服务发送。推送服务知道通知何时由哪个网站发出，但不知道内容，也不知道是哪一局的。
privacy-seen = <b>谁能看到：</b>对局只有拿到链接的人能看，除非桌主选了“所有人”，或对局由配对产生。任何人都能看到这类对局、你当前的等级分，以及你的用户名或本站给你起的游客名。昵称会显示在使用它的对局里，和你下过棋的人也能看到。网站管理员可以看到全部内容。
privacy-by-invitation = 本站仅限受邀者使用，所以对局和玩家的列表只有已加入的人能看到。
privacy-unlisted = <b>谁能看到：</b>本站不列出任何对局和玩家。对局只有拿到链接的人能看。网站管理员可以看到全部内容。
privacy-leaving = <b>离开：</b>不管有没有账号，你都可以<a href="{ $link }">全部删除</a>。和你下过棋的人仍保留对局，但不再显示你的名字。你导入的对局也会一起删除；不属于任何人的导入对局，400 天没人打开就会被清除。在这里什么都没做的游客一周后会被清除。网站管理员可能会保留备份。
privacy-backups = <b>备份：</b>本站运行期间每天备份一次，保留最近七份。你删除的内容会留在备份里，直到又有了七份新备份，通常是七天。

## How to play

rules-lede = 跳棋就是一场赛跑：谁先把十颗棋子全部送到六角星的对面，谁就获胜。
rules-camps = 六角星的六个角叫作<b>营地</b>。你的棋子从下方的<b>大本营</b>出发。正对面围着一圈圆点的，就是你的<b>目标营地</b>。可以两人、三人、四人或六人一起玩，大家轮流走，每次动一颗棋子。跳棋不吃子。
rules-moves = 走法
rules-step = 朝任意方向<b>走一步</b>，到相邻的空位。
rules-jump = 也可以<b>跳</b>过一颗相邻的棋子，落到它后面紧挨着的空位，谁的棋子都能跳。
rules-chain = 一跳接一跳就是<b>连跳</b>。可以随意转弯，也可以随时停下。
rules-one-way = 每一手要么走一步，要么跳，不能又走又跳。可以后退，甚至可以离开目标营地。完全无棋可走时，就停一手。
rules-sets = <b>经典</b>规则下，棋子只能停在中央区域、大本营或目标营地。连跳可以像图中这样经过侧边营地，但不能停在那里。<b>开放</b>规则下，棋子可以停在任何地方。
rules-endings = 怎样分出胜负
rules-fill = <b>填满目标营地。</b>通常就是十颗棋子全部进营。如果对手有棋子留在里面，那些棋孔也算已填满，你进不去的棋子只要到达营地前的五个棋孔就行。所以，赖在大本营不走是挡不住别人获胜的。
rules-stall = <b>或者有人停滞不前。</b>你的<b>距离</b>是所有棋子总共还要走的步数，开局时为 120。如果连续 { $turns } 手都没能让距离低于此前的最低值，你的对局就此结束，距离较短的一方名次靠前。所以，一味堵路是会输的。棋盘会提前提醒你。
rules-other-endings = 三人或更多人对局时，先完成者的棋子会被拿走，免得挡路，其他人继续争夺剩下的名次。认输或超时也会结束对局，两人各执一色时还可以商定和棋。不限时的对局里，真人对手会等你七天，电脑会等三十天，过期判负；如果你在前十手之内就离开，和电脑的对局只会取消，不算输。
rules-tips = 四个小窍门
rules-tip-ladders = <b>学会搭桥。</b>棋子隔一个空位摆一颗，就能把另一颗送出很远。不过对手也能借你的桥。
rules-tip-centre = <b>沿着中线走。</b>那里可以借来跳的棋子最多。
rules-tip-stragglers = <b>别让棋子掉队。</b>落在后面的棋子只能一步一步走。
rules-tip-last-holes = <b>想好怎么收尾。</b>目标营地要从最里面填起，后到的棋子才好跳进去。
rules-house = 更多玩法
rules-house-lede = 各家有各家的玩法。开局前可以在“更多玩法”里任选，也可以组合。
rules-long-jumps = <b>隔空跳</b>时，被跳的棋子可以在同一条直线上的任意远处，你落在它后面同样远的位置。途中的其他棋孔都必须是空的。连跳时长短可以混用。这种玩法单独计算等级分。
rules-fifteen = 用 <b>15 颗棋子</b>时，大本营和目标营地都多算前面的一排。仅限两人或三人。
rules-locked = <b>进营不出</b>时，棋子一落进目标营地就只能在营内移动，连跳途中也一样。
rules-teams = <b>组队</b>时，四人或六人按座位顺序轮流分到两队或三队。最先填满全部目标营地的一队获胜。有一人认输或停滞不前，全队的对局就结束了。
rules-colours-each = <b>每人两色或三色</b>时，一个人就是一整队。轮到哪种颜色就走哪种，一种颜色全部到达后，就从棋盘上拿走。
rules-levels = 电脑对手
rules-level-style = 棋风
rules-ratings = 这些等级分来自动物们之间的对局。你和它们下棋得到的等级分，只能和它们的比，不能和真人的比。头几局里，你的等级分变化会很大。
rules-origin = “中国跳棋”并非来自中国
rules-origin-story = 跳棋源自在方形棋盘上玩的 Halma（正方跳棋），由乔治·霍华德·蒙克斯于 1883–84 年在美国发明。1892 年，德国出版商 Ravensburger 推出了星形棋盘的版本，取名 <span lang="de">Sternhalma</span>。它和西洋跳棋也没有关系，英文名 Chinese Checkers（中国跳棋）是 20 世纪 30 年代风靡美国时商家起的；随后，Milton Bradley 公司于 1941 年取得了专利。
rules-long-jumps-lesson = 学习隔空跳
rules-lessons = 边下边学
rules-picture-start = 开局：红棋摆满下方营地，目标是上方营地
rules-picture-step = 一颗棋子走一步，到相邻的棋孔
rules-picture-jump = 一颗棋子跳过蓝棋，落到它后面的棋孔
rules-picture-chain = 一颗棋子连续跳了几次
rules-picture-side-camp = 连跳经过侧边营地
rules-picture-filled = 九颗红棋和一颗蓝棋填满了上方营地
rules-picture-ladder = 一颗棋子跳过己方三颗棋子搭成的桥
rules-picture-long-jumps = 一颗棋子先跳过隔着一个空位的棋子，再跳过相邻的棋子

## The board

board = 棋盘
colour =
    { $camp ->
        [0] 红方
        [1] 黄方
        [2] 绿方
        [3] 蓝方
        [4] 紫方
       *[5] 白方
    }
hole-empty = 空位
hole-in-target = 在你的目标营地内
hole-ringed = 有圆圈标记
hole-step = 可走到这里
hole-jump = 可跳到这里
hole-through = 可经这里连跳
hole-chosen = 已选中
tap-hemmed-in = 这颗棋子被围住了，换一颗吧。
tap-no-peg = 请先选一颗你的棋子。
tap-not-yours = 这不是你的棋子。
tap-occupied = { $hole } 上已经有棋子了。
tap-step-and-jump = 每一手要么走一步，要么跳，不能又走又跳。
tap-side-camp = 棋子不能停在侧边营地。
tap-too-far = 太远了：请走到相邻的棋孔，或跳过旁边的棋子。
tap-no-long-jump = 一跳只能越过一颗棋子，前后的空位要一样多。
tap-locked = 本局进营不出：进了目标营地的棋子不能再出来。
chain-go-on = 可以接着跳，或点“完成”停在这里。
chain-confirm = 确定走这一手？
chain-must-go-on = 棋子不能停在侧边营地，请接着跳。
chain-spoken = { $path }。接着跳，或按回车键停在这里。
chain-back = 退回
done = 完成
peg-steps = { $hole } 可以走到 { $steps }。
peg-jumps = { $hole } 可以跳到 { $jumps }。
peg-steps-and-jumps = { $hole } 可以走到 { $steps }，或跳到 { $jumps }。
peg-stuck = 你现在不能从 { $hole } 走棋。
hole-peg =
    { $camp ->
        [0] 红棋
        [1] 黄棋
        [2] 绿棋
        [3] 蓝棋
        [4] 紫棋
       *[5] 白棋
    }
hole-own-peg =
    { $camp ->
        [0] 你的红棋
        [1] 你的黄棋
        [2] 你的绿棋
        [3] 你的蓝棋
        [4] 你的紫棋
       *[5] 你的白棋
    }

## Names
##
## Where an argument such as $winner names a seat, $winner_is is `you` if that seat is the reader's.

label-open = 空座位
label-you = 你
label-named = { $name }
label-namesake = { $name }（游客）
label-guest = { guest-adjective }的{ guest-animal }
label-deleted = 已注销玩家
label-colour = { colour }
label-computer = { animal-name }
label-coloured_computer = { colour }{ animal-name }
label-pair = { $first }和{ $second }
label-trio = { $first }、{ $second }和{ $third }
computer-in-full = 电脑，{ $level } 级
computer-by-rating = 电脑，等级分 { $rating }
versus = { $first } 对 { $second }
guest-adjective =
    { $adjective ->
        [amber] 琥珀色
        [bold] 大胆
        [brave] 勇敢
        [bright] 伶俐
        [brisk] 轻快
        [calm] 从容
        [cheery] 开朗
        [clever] 聪明
        [cosy] 惬意
        [curious] 好奇
        [daring] 无畏
        [eager] 热情
        [gentle] 温柔
        [golden] 金色
        [happy] 快乐
        [jolly] 爱笑
        [keen] 敏锐
        [kind] 善良
        [lively] 活泼
        [lucky] 幸运
        [merry] 欢喜
        [mighty] 威武
        [nimble] 灵巧
        [patient] 耐心
        [plucky] 顽强
        [quick] 敏捷
        [quiet] 安静
        [silver] 银色
        [steady] 稳重
        [sunny] 阳光
        [swift] 飞快
       *[witty] 风趣
    }
guest-animal =
    { $animal ->
        [badger] 小獾
        [beaver] 河狸
        [bison] 野牛
        [crane] 仙鹤
        [cricket] 蟋蟀
        [dolphin] 海豚
        [falcon] 猎鹰
        [finch] 燕雀
        [gecko] 壁虎
        [hedgehog] 刺猬
        [heron] 苍鹭
        [ibex] 山羊
        [koala] 考拉
        [lark] 云雀
        [lemur] 狐猴
        [llama] 羊驼
        [lynx] 山猫
        [marten] 紫貂
        [meerkat] 狐獴
        [moose] 驼鹿
        [newt] 蝾螈
        [otter] 水獭
        [owl] 猫头鹰
        [panda] 熊猫
        [penguin] 企鹅
        [puffin] 海鹦
        [robin] 知更鸟
        [seal] 海豹
        [squirrel] 松鼠
        [tiger] 老虎
        [walrus] 海象
       *[wombat] 袋熊
    }

## A game in a list

rule-set-in-full =
    { $rules ->
        [open] 开放规则
       *[classic] 经典规则
    }
terms-casual = 休闲
terms-listed = 所有人都能观战
terms-head-start = 领先开局
terms-forfeited = 十手后求助，按输棋计分
terms-unrated = 不计分
terms-open-rules = 开放规则
terms-seats = { $seats } 人桌
clock-minutes =
    { $increment ->
        [0] 每人 { $minutes } 分钟
       *[other] { $minutes }分+每手{ $increment }秒
    }
clock-seconds =
    { $increment ->
        [0] 每人 { $seconds } 秒
       *[other] { $seconds }秒+每手{ $increment }秒
    }
clock-days = 每手 { $days } 天
listing-one-screen = 同屏对局
listing-new-table = 你的邀请
listing-invitation-to = 给{ $names }的邀请
listing-invitation-number = 邀请 { $number }
listing-made = 创建于 <time data-at="{ $at }">{ $date }</time>
listing-game-with = 你和{ $names }的对局
listing-party = 你的 { $seats } 人对局
listing-waits = 请在 <time data-at="{ $at }">{ $date }</time> 前走棋
listing-asked = 等你答复
listing-free = 还有 { $seats } 个座位
move-number = 第 { $number } 手
rating-change = { SIGNED($change) }
pool-computer = 人机对局
pool-people = 双人对局
pool-party = 多人对局
pool-long_computer = 隔空跳：人机对局
pool-long_people = 隔空跳：双人对局
pool-long_party = 隔空跳：多人对局
pool-puzzles = 棋题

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
headline-unfinished = 对局未下完
headline-called_off = 对局已取消
headline-draw = 和棋
headline-you_win = 你赢了！
headline-your_team_wins = 你们队赢了！
headline-you_came = 你获得了{ place }
headline-won = { $winner }获胜
ending-record_stops = 走法没到终局就断了。
ending-table_closed = 棋桌还没坐满就关闭了。
ending-not_all_moved = 还有人没走过棋，对局就结束了。
ending-left_early = 玩家在前十手内就离开了。
ending-not_together = 玩家始终没有同时在场。
ending-filled = { $winner }用 { $moves } 手填满了目标营地。
ending-team_filled = { $winner }用 { $moves } 轮填满了全队的目标营地。
ending-filled_ahead = { $winner }用 { $moves } 手填满了目标营地，{ $loser }还差 { $steps } 步。
ending-stalled = { $staller }连续 { $turns } 手没有更接近目标营地，而{ $winner }剩下的距离更短。
ending-stalled_level = { $staller }连续 { $turns } 手没有更接近目标营地，双方剩下的距离相同。
ending-resigned = { $loser }认输了。
ending-timeout = { $loser }超时了。
ending-abandoned = { $loser }离开了对局。
ending-agreed = 双方同意和棋。
ending-decided = 组织者判定了本局的结果。
ending-no_points = 双方都不得分。
rating_news-rated =
    { $provisional ->
        [true] 这局棋后你的等级分为 { $rating }（{ SIGNED($change) }）。头几局变动会比较大。
       *[false] 这局棋后你的等级分为 { $rating }（{ SIGNED($change) }）。
    }
rating_news-placing = 这局棋后你的等级分为 { $rating }（{ SIGNED($change) }）。头几局变动会比较大。
rating_news-forfeited =
    { $provisional ->
        [true] 第十手之后悔棋或使用提示，已按输棋计分。此时你的棋力与{ animal-name }相当。
       *[false] 第十手之后悔棋或使用提示，已按输棋计分：{ $rating }（{ SIGNED($change) }）。
    }
figures-rated =
    { $provisional ->
        [true] 这局之后，你的等级分变为 { $rating }（{ SIGNED($change) }，暂定）。
       *[false] 这局之后，你的等级分变为 { $rating }（{ SIGNED($change) }）。
    }
figures-forfeited =
    { $provisional ->
        [true] 你在第十手之后悔棋或看了提示，本局按输棋计分：{ $rating }（{ SIGNED($change) }，暂定）。
       *[false] 你在第十手之后悔棋或看了提示，本局按输棋计分：{ $rating }（{ SIGNED($change) }）。
    }
unrated-imported = 不计分：这是导入的对局。
unrated-offline = 不计分：对局是离线时开始的。
unrated-branch = 不计分：对局已在别处继续或结束，所以你离线时下的部分保存在这里。
unrated-unconfirmed = 不计分：服务器上的电脑和你设备上的电脑走法不同。更新之后可能出现这种情况。
unrated-position = 不计分：对局从摆好的局面开始。
unrated-head_start = 不计分：这局是领先开局。
unrated-teams = 不计分：组队对局一律不计分。
unrated-shared_screen = 不计分：这是同屏对局。
unrated-mixed = 不计分：多位玩家与电脑同桌。
unrated-casual = 不计分：这是休闲对局。
unrated-helped = 不计分：悔棋或看提示后已转为休闲对局。
unrated-forfeited = 第十手之后悔棋或看了提示，本局已按输棋计分，之后的棋不再计分。
unrated-aborted = 不计分：还有人没走过棋，对局就结束了。
unrated-left_early = 不计分：这局棋已取消。
unrated-repeated = 不计分：反复速胜同一位对手不算成绩。
unrated-unplayed = 不计分：这局棋没有下完。

## A game's page

game-preview-live = 跳棋对局，快来实时观战。
game-preview-over = 跳棋。{ $headline }。{ $detail }
game-waiting = 等待玩家加入
to-move = 轮到{ $who }
seat-distance = 还差 { $distance } 步
seat-steps = 差 { $distance } 步
pass = 停一手
game-players = 玩家
play-again = 再玩一局
tool-review = 复盘
tool-undo = 悔棋
tool-hint = 提示
tool-draw = 求和
tool-say = 发言
tool-applaud = 鼓掌
applause = 掌声响起！
tool-share = 分享
tool-resign = 认输
replay = 回放
replay-first = 开局
replay-previous = 上一手
replay-next = 下一手
replay-last = 最新一手
replay-play = 播放整局
replay-speed = 速度
game-moves = 走棋记录
game-no-moves = 每一手都会记在这里。
game-turning-points = 关键手
game-type = 输入走法
game-type-example = 输入走法，如 c1-e7
keys = 快捷键
game-download = 下载对局
game-analyse = 分析
game-needs-script = 下棋和实时观战需要 JavaScript。刷新页面可查看新的走法。
follow = 追看{ $who }的对局
follow-stop = 停止追看
follow-note = 正在追看{ $who }，下一局会在这里打开。
announcements = 播报
result-close = 关闭结果
result-heading = 对局结束
rematch = 再来一局
result-review = 复盘本局
waiting-public = 正在寻找玩家
waiting-private = 邀请你的朋友
waiting-qr = 邀请二维码
waiting-link = 邀请链接
waiting-message = 来和我下跳棋吧
waiting-invite = 邀请
waiting-fill-public = 还没有人来。再等等，或者和电脑下：
waiting-fill-private = 也可以让电脑入座：
waiting-fill = 添加
waiting-sit = 添加同屏玩家
waiting-vacate = 把{ $who }移出这一桌
waiting-not-full = 这一桌还没坐满
waiting-not-invited = 对局开始后就能在这里观看。想参加的话，请向桌主索取邀请链接。
play-on = 从这里接着下
question-no = 继续下棋
share-invitation = 入座链接
share-invitation-note = 打开这个链接的人可以入座。
share-game = 分享这局棋
share-game-note = 有链接的人都能观战，结束后还能看回放。
share-from =
    { $number ->
        [0] 从头开始
       *[other] 从第 { $number } 手开始
    }
# These five stand side by side on a phone, with "Moves", so they have to be short.
share-way-link = 链接
share-way-picture = 图片
share-way-gif = GIF
share-way-frame = 嵌入
share-download = 下载
share-frame-note = 把这段内容粘贴到博客或论坛，读者就能观战和看回放。
share-qr = 链接二维码
share-game-link = 观战链接
share-game-message = 来看看这局跳棋
share-copy = 复制链接
share-copy-text = 复制
share-copied = 已复制
share-copied-spoken = 链接已复制。
share-selected = 已选中
share-selected-spoken = 链接已选中，请用键盘复制。
keys-note = 焦点在棋盘上时，可直接按字母键。在走法输入框里，输入字母后按回车键。
key-arrows = 方向键
key-enter = 回车键
key-escape = Esc 键
keys-arrows = 在棋盘上，从一个棋孔移到另一个；在别处或对局结束后，逐手查看
keys-enter = 拿起或放下棋子，也可以用空格键
keys-next = 移到下一颗能走的棋子，或它能到达的下一个棋孔；按住 Shift 则移到上一个
keys-escape = 把棋子放回原处
keys-type = 输入走法，如 c1-e7；或输入棋孔，听它有哪些走法
keys-own = 我的棋子
keys-others = 其他人的棋子
keys-moves = 这颗棋子的走法
keys-last = 上一手
keys-clocks = 剩余时间和距离
keys-list = 本列表
phrase-hello = 你好！
phrase-good_luck = 祝你好运
phrase-nice_move = 好棋！
phrase-oops = 哎呀
phrase-good_game = 这局真精彩
phrase-thanks = 谢谢
said = { $who }：“{ $phrase }”

## Refusals of an action

refusal-not_seated = 你正在观战，只有本局的玩家才能操作。
refusal-seat_needed = 你占了多个座位，请指明哪一个认输。
refusal-game_over = 对局已结束。
refusal-stale = 局面已经变了，请再看看棋盘。
refusal-price_changed = 局面已经变了，这样做的代价也不同了，请重新确认。
refusal-not_your_turn = 还没轮到你。
refusal-unavailable = 服务器暂时无法保存，所以没有任何改动。请稍后再试。
refusal-no_hole_id = 不能这样走：没有 { $id } 号棋孔。
refusal-move_too_short = 不能这样走：一手棋要有起点和终点。
refusal-no_peg = 不能这样走：走棋的一方在 { $hole } 上没有棋子。
refusal-hole_revisited = 不能这样走：一手棋不能两次经过 { $hole }。
refusal-hole_occupied = 不能这样走：{ $hole } 上已经有棋子了。
refusal-unreachable = 不能这样走：从 { $from } 走一步到不了 { $to }，跳也跳不到。
refusal-no_jump = 不能这样走：本局规则不允许 { $from }-{ $to } 这种跳法。
refusal-stop_in_side_camp = 不能这样走：{ $hole } 在侧边营地，棋子不能停在那里。
refusal-leaves_target = 不能这样走：本局进营不出，{ $hole } 上的棋子不能离开。
refusal-move_after_end = 不能这样走：那时对局已经结束了。
refusal-wrong_invitation = 这不是本桌的邀请，请向桌主索取链接。
refusal-table_full = 这一桌已经坐满了，你仍然可以观战。
refusal-seat_not_open = 这个座位不是空的。
refusal-no_computer_to_remove = 只有在对局开始前，才能把电脑从它的座位上移走。
refusal-host_away = 桌主刚刚离开了。换一桌，或者自己开一桌吧。
refusal-player_suspended = 这桌有玩家已被停用，无法开局。自己开一桌吧。
refusal-blocked = 你们中有一方屏蔽了对方。
refusal-colour_taken = 这个颜色已经有人用了，换一个吧。
refusal-not_host = 只有桌主才能这样做。
refusal-not_started = 对局还没开始。
refusal-already_placed = 你的名次已经定了。
refusal-hint_between_people = 只有人机对局或同屏对局才能看提示。
refusal-position_in_play = 这个局面来自一盘还在进行的计分对局。等那局结束后，电脑才会分析。
refusal-claim_needs_clock = 只有正在计时的对局才能申请判对方输。
refusal-nobody_gone = 没有人离开满一分钟。
refusal-nobody_to_nudge = 只有在按天计时或不限时的对局里，才能提醒轮到走棋的另一位玩家。
refusal-stand_in_needs_casual = 只有三人或以上的不计分对局才能让电脑代走。
refusal-nobody_absent = 轮到走棋的玩家离开得还不够久：需要一分钟，按天计时则需要过了一半时间。
refusal-no_stand_in = 电脑没有在替你走棋。
refusal-nothing_to_undo = 你没有可以悔的棋。
refusal-game_too_long = 这局棋的悔棋和请求次数已达上限，请新开一局。
refusal-move_stands = 那一手之后已有人定下名次，不能再悔棋了。
refusal-rated_takeback = 玩家之间的计分对局不能悔棋。
refusal-draw_needs_two = 只有两位玩家各执一色时才能商定和棋。
refusal-draw_too_early = 双方都走过棋后才能求和。
refusal-no_rematch = 对局结束且所有玩家都在，才能再来一局。
refusal-offer_pending = 已经有一个请求在等待答复。
refusal-no_offer = 没有这样的请求需要你答复。
refusal-rematch_asked = 你已经请求过再来一局了。
refusal-offer_too_soon = 你刚刚请求过，五手之后可以再提。
refusal-phrase_too_soon = 请稍等一会儿再发言。
refusal-nudge_too_soon = 每六小时只能提醒一次。

## Refusals of a table or a position

refusal-seat_count = 一桌只能有 2、3、4 或 6 个座位，不能是 { $text }。
refusal-unknown_seat = 座位只能是 me、open、level:1 到 level:8 或 rating:N，不能是“{ $text }”。
refusal-no_own_seat = 至少要有一个座位是你的。
refusal-unknown_level = 难度只能是 1 到 8，不能是“{ $text }”。
refusal-unknown_rating = 电脑的等级分是 { $lowest } 到 { $highest } 之间的整数，不能是“{ $text }”。
refusal-unknown_opponent = 没有叫“{ $text }”的电脑对手。
refusal-unknown_rules = 规则只能是 classic 或 open，不能是“{ $text }”。
refusal-unknown_house_rule =
    { $rule ->
        [jumps] 跳法只能是 short 或 long，不能是“{ $text }”。
        [pegs] 每方只能有 10 或 15 颗棋子，不能是“{ $text }”。
        [locked] 锁定只能是 true 或 false，不能是“{ $text }”。
       *[teams] 只能分 2 队或 3 队，不能是“{ $text }”。
    }
refusal-no_room_for_pegs = 棋盘上有两种或三种颜色时才放得下每方 15 颗棋子，{ $seats } 种颜色放不下。
refusal-uneven_teams = { $seats } 个座位不能分成 { $teams } 队。两队需要四个或六个座位，三队需要六个。
refusal-bad_clock = 用时应为初始 15 到 10800 秒、每手加 0 到 180 秒，或者 1 到 14 天。
refusal-cell_count = 局面应有 121 个棋孔，而不是 { $cells } 个。
refusal-unknown_turn = 这一桌没有座位 { $text }，无法轮到它走棋。
refusal-bad_cell = { $hole } 上是“{ $cell }”，既不是“.”，也不是本桌的座位。
refusal-peg_in_side_camp = { colour }有一颗棋子在侧边营地的 { $hole }，经典规则不允许停在那里。
refusal-peg_count = { colour }应有 { $wanted } 颗棋子，现在却是 { $pegs } 颗。
refusal-already_won = { colour }已经获胜：目标营地已填满。

## Refusals of a record

refusal-record_without_moves = 无法导入对局：里面没有走法。走法的写法如 1. c1-e7 o2-m8。
refusal-record_is_json = 这是某个程序的 JSON 数据，不是对局。请粘贴走法，例如 1. c1-e7 o2-m8。
refusal-link_to_no_game = 这个链接指向的对局不在本站。请打开它，下载对局后再导入。
refusal-several_games = 无法导入：里面不止一局棋，请一局一局地导入。
refusal-bad_left_tag = 无法导入对局：Left 标签的写法应如“seat 0 resigned after 4”。
refusal-left_too_late = 无法导入对局：Left 标签提到了第 { $after } 手，但对局只有 { $moves } 手。
refusal-result_not_reached = 无法导入对局：按其中的走法得不到结果“{ $result }”。是不是漏了几手？
refusal-bad_record_tag = 无法导入对局。{ $why }
refusal-bad_record_move = 无法导入对局：第 { $number } 手（第 { $round } 轮）“{ $text }”有误。{ $why }
refusal-bad_variation_move = 以 { $first } 开头的变着中，第 { $round } 轮的“{ $text }”有误。{ $why }
refusal-unclosed_comment = 有一条注释没有结束。每个左花括号都要有对应的右花括号。
refusal-unclosed_variation = 有一个变着没有结束。每个 ( 都要有对应的 )。
refusal-study_needs_two = 只有双人对局才能存为研究笔记。
refusal-study_too_long = 一份研究笔记最多 { $moves } 手。
refusal-study_too_deep = 变着最多嵌套 { $depth } 层。
refusal-comment_too_long = 一条注释最多 { $characters } 个字符。
refusal-tag_too_long = 研究笔记的 { $tag } 标签最多 { $characters } 个字符。
refusal-not_a_move = 这不是走法。走法的写法如 c1-e7。
refusal-no_hole_name = 没有“{ $text }”这个棋孔：名称从 a1 到 q1，编号从 0 到 120。
refusal-one_hole_only = 走法不明确：请写出棋子的起点和终点，不能只写 { $hole }。
refusal-needless_pass = 只有无棋可走时才能停一手。
refusal-record_goes_on = 那时对局已经结束了。如果后面是另一局，请单独导入。

## Refusals about an account or a review

refusal-no_account = 没有这个用户名，请检查是否输错了。
refusal-has_account = 你已经有账号了。
refusal-name_taken = 这个用户名已有人使用，请换一个。
refusal-name_length = 用户名应为 1 到 24 个字符，其中至少有一个汉字、字母或数字。
refusal-name_characters = 用户名可以使用任何语言的文字和数字，中间可以加空格和 - _ . ' 这几种符号。
refusal-name_reserved = 这个名字容易被误认为电脑或网站自己的用语，请换一个。
refusal-name_abusive = 这个名字可能冒犯别人，这里也有孩子在玩。请换一个。
refusal-name_lookalike = 这个名字和另一位玩家的太像了，请换一个。
refusal-password_length = 密码应为 8 到 200 个字符。
refusal-suspended = 你已被网站管理员停用。你仍然可以观战，也可以下载或删除自己的对局。
site-renamed = 网站管理员已把你的名字改为“{ $who }”。
refusal-not_adoptable = 这位游客的对局暂时不能并入账号。
refusal-name_fixed = 你的名字由网站管理员设定，不能修改。
refusal-wrong_password = 密码不正确。
refusal-wrong_recovery_code = 这不是该账号的恢复码。
refusal-token_label_length = 请用 1 到 40 个字符说明令牌的用途。
refusal-too_many_tokens = 你已有 20 个令牌，请先撤销一个。
refusal-nobody_to_invite = 那一局里没有你可以邀请的人。
refusal-not_in_history = 这局棋不在你的战绩里。
refusal-own_applause = 只有观众才能鼓掌。
refusal-kept_apart = 你不能加入这一桌。请换一桌，或者自己开一桌。
refusal-too_many_blocks = 你已经屏蔽了 { $players } 位玩家，请先取消屏蔽其中一位。
refusal-review_too_early = 对局结束后才能复盘。
refusal-review_too_long = 只能复盘不超过 { $moves } 手的对局。
refusal-review_needs_two = 只有双人对局才能复盘。
refusal-no_such_mistake = 这不是你要练习的失误。
refusal-no_such_study = 没有这份研究笔记，可能已被删除。
refusal-not_own_study = 只有作者才能修改研究笔记。请另存一份副本。
refusal-too_many_studies = 你已有 { $studies } 份研究笔记，请先删除一份。

## Refusals of a request

refusal-malformed = 无法读取：{ $detail }。
refusal-bad_form = 这个表单或链接已损坏或太长。请返回后再试一次。
refusal-not_an_object = 无法读取：内容应为 JSON 对象。
refusal-binary_message = 无法读取：消息应为 JSON 文本，不能是二进制数据。
refusal-too_large = 无法读取：内容超过了 { $kib } KiB。
refusal-unknown_result = 结果只能是 win、draw 或 loss，不能是“{ $text }”。
refusal-too_long_for_qr_code = 地址太长，无法生成二维码。
refusal-upgrade_needed = 这个地址需要升级为 WebSocket 连接。前置代理必须转发 Upgrade 和 Connection 请求头。
refusal-wrong_method = 这个地址不接受 { $method } 请求。
refusal-foreign_origin = 这个请求来自其他网站。如果这就是本站的地址，请在启动服务器时用 --public-url 指定它。
refusal-metrics_closed = 此内容只能在服务器本机上查看。
refusal-no_solution = 单人挑战没有预存的解法，可以用 `sternhalma solve` 求解。
refusal-device_full = 一台设备最多保存 { $players } 位玩家，请先删除其中一位。
refusal-unknown_push_service = 本站不通过你的浏览器所用的推送服务发送通知。网站管理员可以开通。
refusal-bad_push_keys = 这不是推送订阅的密钥。
refusal-needs_line = 这需要网络连接。
refusal-someone_elses = 这是别人在这台设备上下的，会为对方保留。
refusal-too_many_branches = 这一局的不同下法太多，不能再多存一种了。
refusal-bad_saved_table = 无法设置这一局的棋桌。{ $why }
refusal-bad_saved_move = 这一局在第 { $number } 手出错。{ $why }
refusal-unreadable_saved_game = 保存的对局已损坏。
refusal-saved_game_too_long = 离线对局中，走棋、悔棋和提示合计最多 { $moves } 次。
refusal-bad_exercise_move = 这次尝试在第 { $number } 手出错。{ $why }
refusal-no_identity = 请表明身份：通过 POST /api/v1/guests 获取令牌，再以 `Authorization: Bearer TOKEN` 发送。
refusal-unknown_token = 无法识别这个令牌，它可能已被撤销。
refusal-not_signed_in = 请先登录。
refusal-no_games_yet = 你在这里还没有对局。
refusal-no_such_page = 这个地址没有内容，请检查链接是否完整。
refusal-no_such_file = 没有这个文件。
refusal-no_such_game = 这个地址没有对局，请检查链接是否完整。
refusal-no_such_invitation = 这不是本桌的邀请，请向桌主索取链接。
refusal-no_such_player = 没有这位玩家，对方可能已注销账号。
refusal-no_such_exercise = 没有这节课或这道棋题。
refusal-no_review_yet = 这局棋还没有复盘。向这个地址发送 POST 请求即可开始。
refusal-not_listing = 本站不列出任何对局和玩家。请向玩家索取对局链接。
refusal-not_on_relay = 中继服务器只提供观战连接。
refusal-engine_failed = 电脑没有响应，请重试。
refusal-server_unheard = 中继服务器收不到主服务器的消息，请稍后再试。
refusal-broker_down = 连不上消息代理。
refusal-database_down = 无法写入数据库：{ $detail }。
refusal-too_many_guests_by_address = 来自你的网络地址的新玩家太多了。{ try-again-in }
refusal-too_many_games_by_address = 来自你的网络地址的新对局太多了。{ try-again-in }
refusal-too_many_games_by_player = 新开的对局太多了。{ try-again-in }
refusal-too_many_actions = 发送的消息太多了。{ try-again-in }
refusal-too_many_looks = 改名字或颜色的次数太多了。{ try-again-in }
refusal-too_many_changes = 更改的次数太多了。{ try-again-in }
refusal-too_many_applause = 鼓掌的次数太多了。{ try-again-in }
refusal-too_many_hints = 看提示的次数太多了。{ try-again-in }
refusal-too_many_analyses = 要分析的局面太多了。{ try-again-in }
refusal-too_many_reviews = 复盘的次数太多了。{ try-again-in }
refusal-too_many_passwords_by_address = 你的网络地址输错密码的次数太多了。{ try-again-in }
refusal-too_many_passwords_by_name = 这个用户名的密码输错次数太多了。{ try-again-in }
refusal-too_many_sockets = 同时建立的连接太多了。{ try-again-in }
refusal-too_many_requests = 同时发出的请求太多了。{ try-again-in }
refusal-too_many_downloads = 同时进行的下载太多了。{ try-again-in }
refusal-too_many_account_forms = 来自你的网络地址的账号操作太多了。{ try-again-in }
try-again-in = 请在 { $seconds } 秒后重试。

## Why a move was an error
##
## "It" is the move, and $better is the best one, such as h7-h6. A hole's name is never translated.

reason-missed_chain = 这一手错过了更长的连跳，本可前进 { $steps } 步。
reason-built_ladder = 这一手给对手搭了桥，从 { $from } 到 { $to }。
reason-opened_way = 这一手给对手让开了路，从 { $from } 到 { $to }。
reason-missed_block = 这一手没有堵住对手从 { $from } 到 { $to } 的连跳。
reason-broke_ladder = 这一手拆掉了一座有用的桥，从 { $from } 到 { $to }。
reason-left_straggler = 这一手让 { $hole } 的棋子掉队了。
reason-wasted_in_target = 在目标营地里浪费了一手。
reason-went_backwards = 这一手往回走了。
reason-missed_rung = { $better } 能把桥搭好。之后 { $from } 的棋子过桥跳到 { $to }，一手前进 { $steps } 步。
reason-missed_run_up = { $better } 能让这颗棋子来到桥头。之后它过桥跳到 { $to }，一手前进 { $steps } 步。
reason-missed_clearing = { $better } 能把路让出来。之后 { $from } 的棋子连跳到 { $to }，一手前进 { $steps } 步。
reason-blocked_own_way = 这一手挡住了己方从 { $from } 到 { $to } 的连跳。
reason-lost_chain = 走 { $better }，之后有从 { $from } 到 { $to } 的连跳，前进 { $steps } 步。实战这一手之后，最多只能前进 { $longest } 步。
reason-gave_chain = 这一手让对手有了从 { $from } 到 { $to } 的连跳，前进 { $steps } 步。若走 { $better }，对手最多只能前进 { $longest } 步。
reason-peg_left = { $moves } 手之后，{ $hole } 的棋子还留在原地，无子可借。若走 { $better }，它就跟得上。
reason-lost_race = 这一手让对手先到了。走 { $better }，{ $moves } 手就能获胜。
reason-slower_finish = 这样走要 { $moves } 手才能走完。走 { $better } 只要 { $best_moves } 手。
reason-longer_way = { reason-slower_finish }
reason-more_outside = 对手走完时，还有 { $pegs } 颗棋子没进营。若走 { $better }，只剩 { $best_pegs } 颗。
reason-fell_behind = 接下来 { $moves } 手，走 { $better } 共能前进 { $best_steps } 步，实战这一手只有 { $steps } 步。
reason-let_through = 这一手让对手在 { $moves } 手里前进了 { $steps } 步。走 { $better } 能把对手限制在 { $best_steps } 步。

## Lessons and puzzles

lesson-title =
    { $number ->
        [1] 走一步
        [2] 跳
        [3] 连跳
        [4] 搭桥
        [5] 中线
        [6] 掉队的棋子
        [7] 收尾
        [8] 隔空跳
        [9] 菱形开局
        [10] 箭形开局
        [11] 堵路
        [12] 借桥
       *[13] 最快收尾
    }
lesson-text =
    { $number ->
        [1] 先点红棋，再点它旁边的棋孔。走两步，到达圆圈。
        [2] 棋子可以跳过旁边的棋子，落到后面的空位。只用一手，到达圆圈。
        [3] 跳过之后还能接着跳，也可以随意转弯。只用一手，到达圆圈。
        [4] 桥还缺一段。让前面的棋子走一步补上缺口，再让另一颗过桥，跳到圆圈。
        [5] 沿着边走太慢了。朝中间的棋子去，用两手到达圆圈。
        [6] 用四手把三颗棋子都送进上方营地。该先动哪一颗呢？
        [7] 用三手填满上方营地。先填最里面的尖角，再跳进去。
        [8] 可以跳过远处的一颗棋子，落在它后面同样远的地方。先走一步和蓝棋对齐，再连跳到圆圈。
        [9] 这是电脑最喜欢的开局。用四手让每个圆圈里都有一颗棋子：先走一步，再跳三手。
        [10] 第一步相同，之后冲得更快。用四手填满四个圆圈。
        [11] 蓝方正准备走图中的长连跳。用一手把它截断。
        [12] 桥是蓝方搭的，但谁都能用。用三手把两颗棋子送到圆圈。
       *[13] 用四手填满上方营地。先动一颗已经进营的棋子。
    }
lesson-moral =
    { $number ->
        [1] 走一步就是朝任意方向挪到相邻的棋孔。很稳，就是慢。
        [2] 跳一下顶两步。什么颜色的棋子都能跳，而且不吃子。
        [3] 这就是连跳。可以一跳一跳地点，也可以直接点终点。
        [4] 棋子隔一个空位摆一颗，就搭成了桥。对手也能借你的桥。
        [5] 沿着中线走：那里可以借来跳的棋子最多。
        [6] 趁还有棋子可以借来跳，先动最后面那颗。落了单，就只能一步一步走了。
        [7] 目标营地要从最里面填起，后到的棋子才好跳进去。现在你可以去下棋啦。
        [8] 被跳的棋子前后两段要一样长，而且都是空的。一颗棋子就可能打通整个棋盘。
        [9] 从边上起步，向中间跳。棋子挨得近，每一颗都有子可借。
        [10] 每颗棋子都是下一颗的桥。这样很快，但别忘了及时带上后排。
        [11] 在落点上放一颗棋子，整条连跳就断了。每走一手之前，先看看对手能怎么跳。
        [12] 趁还有子可借，先送后面的棋子。也别忘了，你的桥同样会被对手借走。
       *[13] 营内的一手只要能让别的棋子跳进来，就不算浪费。动手之前先数清手数。
    }
lesson-label = 第 { $number } 课，共 { $lessons } 课
puzzle-label = 第 { $number } 题
puzzle-kind =
    { $kind ->
        [chain] 连跳
        [ladder] 搭桥
        [block] 封堵
       *[finish] 收尾
    }
puzzle-chain = 最长连跳
puzzle-chain-text = 找出能让一颗红棋前进 { $steps } 步的那一手。
puzzle-ladder = 搭桥
puzzle-ladder-text = 连走两手，一共前进 { $steps } 步。蓝方不动。
puzzle-block = 破坏对手的桥
puzzle-block-text = 蓝方最好的一手能前进 { $threat } 步。走一手，让它最多只能前进 { $steps } 步。
puzzle-finish = { $moves } 手收尾
puzzle-finish-text = 用 { $moves } 手填满上方营地。
solitaire = 单人挑战
solitaire-text = 用尽量少的手数，把十颗棋子全部送进上方营地。最少只要 { $fewest } 手。
solitaire-best = 你的最好成绩是 { $best } 手。最少只要 { $fewest } 手。
solitaire-untried = 独自穿过六角星。最少只要 { $fewest } 手。

## The Learn page

learn-course = 五分钟学会跳棋
learn-done = 已完成
learn-start = 开始
learn-rules = 查看规则
learn-daily = 每日一题
learn-daily-open = { $kind }。每天零点换新题。
daily-solved =
    { $days ->
        [1] 解出来了！明天再来，开始连续打卡吧。
       *[other] 解出来了，已连续打卡 { $days } 天。
    }
daily-keep-streak = { $kind }。已连续打卡 { $days } 天，解出这题就能延续。
daily-share = 分享成绩
daily-result = Sternhalma 每日一题（{ $date }）：{ $marks } 连续 { $days } 天。
learn-next = 接下来
learn-next-steps = 进阶
learn-practise = 练习
learn-study = 研究
learn-rules-note = 一页看懂全部规则，包括各种玩法。
learn-puzzles = 棋题
learn-puzzles-untried = 共 { $puzzles } 题，你越厉害，题目就越难。
learn-puzzles-solved = 共 { $puzzles } 题，你已解出 { $solved } 题，解题等级分为 { $rating }。
analysis = 分析棋盘
learn-analysis-note = 摆出任意局面，看看最佳走法，以及谁领先。
learn-review = 对局复盘
learn-review-note = 打开一局你下完的棋，看看赢在哪里、输在哪里。
import = 导入对局
learn-import-note = 粘贴或上传走法，即可回放和复盘。
import-note = 不管在哪里下的棋，都能回放和复盘。导入的对局不计分，只能通过链接或在你的战绩里找到。
import-paste = 粘贴或输入走法
import-send = 导入
import-annotated = 这局棋带有注释、标记或变着。存为研究笔记就能全部保留。
import-moves-only = 只导入走法
import-file = 或上传文件
import-needs-script = 导入需要 JavaScript。

## An exercise, and the analysis board

exercise-needs-script = 移动棋子需要 JavaScript。
exercise-restart = 重来
exercise-solution = 看答案
exercise-skip = 跳过
exercise-next-lesson = 下一课
exercise-next-puzzle = 下一题
analysis-best = 最佳走法
analysis-back = 后退
analysis-forward = 前进
analysis-set-up = 摆棋
analysis-position = 局面
analysis-paste = 粘贴局面或局面链接
analysis-open = 打开
analysis-rules = 更换规则
analysis-import = 导入整局棋
analysis-add-line = 加入电脑的走法
analysis-notes = 注释或修改这一手
analysis-comment = 注释
analysis-promote = 设为主线
analysis-delete = 从这里删除
analysis-put-back = 恢复
analysis-earlier = 上次的走法
analysis-key-step = 沿当前走法前后移动
analysis-key-variation = 换到这一手的其他走法
analysis-key-mark = 下一个标记
study = 研究笔记
studies = 你的研究笔记
studies-note = 保存你在分析棋盘上的走法和注释，用链接分享给别人。
study-title = 标题
study-save = 存为研究笔记
study-save-changes = 保存修改
study-save-copy = 保存副本
study-drop-changes = 放弃未保存的修改
study-save-note = 有链接的人都能查看和复制，只有你能修改。
study-share = 分享这份笔记
study-delete = 删除这份笔记
study-delete-note = 笔记将永久删除，链接也会失效。
study-report = 举报这份笔记
study-report-note = 内容带有侮辱性时可以举报。作者不会知道。
share-position = 分享这个局面
share-position-message = 来看看这个跳棋局面
analysis-bad-link = 这个链接已损坏
analysis-first = { $who }先走
analysis-lift = 拖动任意棋子，或先点棋子再点棋孔。
analysis-put = 再点一个空位。
analysis-reset = 复位
analysis-level = 持平
analysis-won = { $who }已获胜
analysis-filled = 目标营地已填满。
analysis-thinking = 思考中…
analysis-ahead = 领先 { $moves } 手
analysis-behind = 落后 { $moves } 手
try-again = 重试
exercise-your-move = 该你走了
exercise-move-of = 第 { $number } 手，共 { $moves } 手
exercise-shown = 这样走
exercise-solved = 真棒！
exercise-failed = 还差一点
exercise-short-of-fill = 还有棋子没进营地。
exercise-short-of-ring = 还没有棋子到达圆圈。
exercise-short-of-gain = 要前进 { $steps } 步，这样只前进了 { $gained } 步。
exercise-no-gain = 要前进 { $steps } 步，这样走却没有前进。
exercise-short-of-rings = 还有圆圈空着。
exercise-copied = 这是刚给你看过的答案，所以要等明天再解才算数。
ask-solution = 要看答案吗？
ask-solution-rating = 这算一次答错，你的解题等级分会从 { $rating } 降到 { $lowered }。
ask-solution-daily = 看过之后，今天的题就不能计入连续天数了。
ask-solution-no = 再想想
ask-solution-yes = 看答案
ask-restart-yes = 重新开始
exercise-moves = { $moves }。
ask-restart = 要重新开始吗？
ask-restart-note = 已经走的棋都会清除。
exercise-short-of-block = 蓝方仍能前进 { $steps } 步。
puzzle-rating = 你的解题等级分是 { $rating }。
puzzle-rating-changed = 你的解题等级分是 { $rating }（{ SIGNED($change) }）。
solitaire-so-far = 已走 { $moves } 手
solitaire-across = 用 { $moves } 手到达对面！
solitaire-too-long = 手数用完了
solitaire-own-best = 你的最好成绩是 { $best } 手。
solitaire-fewest = 最少只要 { $fewest } 手。

## While a game is played

colours-turn = 轮到{ $who }
your-turn-with = 轮到你了：{ colour }
thinking = { $who }正在思考…
looking-back = 回看中
looking-back-at = 第 { $number } 手，共 { $moves } 手。
game-rated = 本局计分。
watching = { $watching } 人观战
link-offline = 离线
link-lost = 连接已断开，正在重连…
link-blocked = WebSocket 升级请求未能通过。代理必须转发 Upgrade 和 Connection 请求头。
offline-action = 你已离线，请等连接恢复后再试。
move-unsent-offline = 你已离线，这一手没有走成。请等连接恢复后重走。
move-unsent = 这一手没有传到服务器，请重走。
offline-waiting = 你已离线。这一手已保存，连接恢复后对局会继续。
offline-counts-later = 连接恢复后就会计入。
offline-not-saved = 这台设备空间不足，无法保存。请腾出一些空间再试。
offline-solution = 这算一次答错。
offline-banner = 你已离线，现在开始的对局不计分。
offline-needs = 观战、和别处的人下棋、计时、复盘和战绩都需要网络连接。你仍然可以和电脑下棋。
offline-no-weights = 这台设备上还没有会这些玩法的电脑对手。请在联网时用这些玩法下一局。
offline-refused = 你离线时下的一局棋没能加入战绩。
offline-discard = 删除这局
install = 安装到这台设备
install-by-hand = 要安装，请点“分享”，再点“添加到主屏幕”。
computer-busy = 电脑正忙着下别的棋，马上就走。
remark-waiting = 座位坐满后，对局就会开始。
remark-awaited = 正在等{ $who }，人到齐之前不计时。
remark-away = { $who }暂时不在。
remark-away-rated = { $who }暂时不在。这局计分，电脑不能代走。
nudge = 提醒
nudge-sent = 你已经提醒了{ $who }。
nudge-received = { $who }正在等你走棋。
stand-in = 代走…
stand-in-yours = 电脑正在替你走棋。
stand-in-return = 我自己来走
notice-full = 你的棋桌坐满了，对局开始
notice-rematch = 新的一局开始了
notice-round = 下一轮开始了
notice-placed = 你已离场，对局继续
notice-hurry = 轮到你了，时间快用完了
notices-ask = 轮到你走时要通知你吗？
notices-yes = 要
notices-no = 不用
notices-when-full = 到时通知我
notices-on = 到时会通知你。
ok = 知道了
title-started = 对局开始了
remark-watching = 你正在观战。
remark-race = { to-move }。比比谁先到达对面的营地。
remark-replay = 这是回放。
race-level = 目前不分上下
race-lead = { $who }领先 { history-steps }
remark-first = 向带圆点的营地前进：先点棋子，再点落点。
remark-first-long = 向带圆点的营地前进。远处的棋子也可以跳。
remark-first-timed = 请在一分钟内走出第一手。
remark-first-in-round = 请在三分钟内走出第一手，否则算输。
remark-placed = { $who }获得了{ place }，其他人继续。
remark-finished = 你的棋子已全部到达，队友继续。
remark-stall =
    { $turns ->
        [1] { $who }这一手必须更接近目标营地，否则将按还差的步数定名次。
       *[other] { $who }必须在 { $turns } 手内更接近目标营地，否则将按还差的步数定名次。
    }
tap-over = 这局棋已经结束了。
tap-waiting = 对局还没开始。
tap-looking-back = 这是之前的局面，回到最新一手才能走棋。
tap-not-your-turn = 还没轮到你，请稍等。
typed-unclear = 请输入起点和终点两个棋孔，如 c1-e7。
typed-no-hole = 没有 { $hole } 这个棋孔。
hint-peg = 看看你在 { $hole } 的棋子。再按一次“提示”可查看走法。
hint-coming = 正在找提示…
hint-move = 试试 { $path }。
seat-away = 暂离
seat-partner = 队友
seat-finished = 已到达
team-number = 第 { $team } 队
seat-waiting = 等待中…
seat-place =
    { $place ->
        [1] 第 1 名
        [2] 第 2 名
        [3] 第 3 名
       *[other] 第 { $place } 名
    }
time-days = { $days }天{ $hours }时
time-hours = { $hours }时{ $minutes }分
tool-cancel = 取消
tool-leave = 离开
result-next-opponent = 挑战{ animal-name }
next-game = 下一局

## Offers, and questions before an action

offer-made =
    { $kind ->
        [draw] { $who }提议和棋。
        [takeback] { $who }请求悔棋。
       *[rematch] { $who }想再来一局。
    }
offer-waiting =
    { $kind ->
        [draw] 已提议和棋，等待答复。
        [takeback] 已请求悔棋，等待答复。
       *[rematch] 已请求再来一局，等待答复。
    }
offer-accept = 同意
offer-decline = 拒绝
offer-withdraw = 撤回
offer-declined = 请求被拒绝了。
claim-gone = { $who }已离开一分钟。
claim-win = 判我获胜
claim-play-on = 不等了，继续
ask-claim-note = 继续的话，这位玩家就不能再回到本局了。
ask-claim-no = 再等等
ask-draw = 确定求和？
ask-draw-note = 对方同意的话，你们并列第一。
ask-draw-yes = 求和
ask-stand-in = 让电脑替{ $who }走棋？
ask-stand-in-note = 对局会继续，本人随时可以回来自己走。
ask-stand-in-yes = 让电脑走
ask-resign = 确定认输？
ask-cancel = 要关闭这一桌吗？
ask-cancel-note = 已经有人入座，他们的座位也会取消。
ask-cancel-no = 继续等
ask-cancel-yes = 关闭
ask-help = 这是计分对局
ask-undo-yes = 悔棋
ask-hint-yes = 看提示
price-casual =
    { $action ->
        [undo] 悔棋后，本局将转为休闲对局，不影响你的等级分。之后可以随意悔棋、看提示。
       *[hint] 看提示后，本局将转为休闲对局，不影响你的等级分。之后可以随意悔棋、看提示。
    }
price-rated_loss =
    { $action ->
        [undo] 你已走满十手，现在悔棋会按输棋计分。之后可以当作休闲对局接着下，随意悔棋、看提示。
       *[hint] 你已走满十手，现在看提示会按输棋计分。之后可以当作休闲对局接着下，随意悔棋、看提示。
    }
price-called_off = 本局将被取消，不计成绩。
price-loss = { $who }将输掉这一局。
price-last_place = { $who }将排在剩余名次的最后一位。
ask-resign-forfeited = 对局将结束。这局已经按输棋计分了。

## For a screen reader

spoken-start = 开局。
spoken-started = 对局开始了。
spoken-taken-back = 已悔棋。
spoken-pass = { $who }无棋可走，停一手。
spoken-step = { $who }从 { $from } 走到 { $to }。
spoken-jump = { $who }从 { $from } 跳到 { $to }。
spoken-chain = { $who }从 { $from } 连跳到 { $to }，途经 { $holes }。
spoken-placed = { $who }获得了{ place }。
spoken-finished = { colour }已填满目标营地。
spoken-phrase = { $who }：{ $phrase }
spoken-pegs = { $who }：{ $holes }。
spoken-no-pegs = { $who }：没有棋子。
spoken-no-moves = 还没有人走棋。
spoken-standing = { $who }：{ seat-distance }。
spoken-standing-timed = { $who }：剩余时间 { $time }，{ seat-distance }。
spoken-low-time = 还剩 { $seconds } 秒。

## A review

lead-level = 双方不相上下。
so-many-moves = { $moves } 手
lead = { $who }领先 { $moves } 手。
judgement =
    { $judgement ->
        [best] 最佳走法
        [good] 好棋
        [inaccuracy] 欠佳
        [mistake] 失误
       *[blunder] 严重失误
    }
review-running = 复盘中…
review-progress = 复盘进度
review-chart = 每一手之后及终局时的领先情况。
review-accuracy = 准确率
review-who-led = 谁领先
review-start = 开局
review-start-note = 逐手查看，或点一下图表。
review-there-was-better = 有更好的一手。你能找到吗？
review-better = { $move } 更好。
review-find-it = 我来找
review-next = 继续
review-what-happened = 实战走法
review-better-move = 更好的走法
review-better-shown = 实线箭头的走法比虚线的更好。
review-no-habit = 同一类失误没有出现过两次。
review-no-key-move = 双方差距不大时，{ $who }没有明显失误。
review-summary = 回到总评
review-again = 重新复盘
review-played = ▶ 实战
review-best = ▶ 推荐
decision-turned =
    { $who_is ->
        [you] 胜负的转折在你的第 { $number } 手。
       *[other] 从第 { $number } 手起，局面变得对{ $who }不利。
    }
decision-slid = { $who }在第 { $first } 手到第 { $last } 手之间落后了。
decision-came_back =
    { $who_is ->
        [you] 你一度落后 { so-many-moves }，最后反败为胜！
       *[other] { $who }一度落后 { so-many-moves }，最后反败为胜。
    }
decision-began_behind =
    { $has_won ->
        [true] { began-behind-won }
       *[false] { began-behind-lost }
    }
began-behind-won =
    { $who_is ->
        [you] 你开局就落后 { so-many-moves }，却还是赢了！
       *[other] { $who }开局就落后 { so-many-moves }，却还是赢了。
    }
began-behind-lost = { $who }开局就落后 { so-many-moves }，最后输了。
decision-stalled = { $who }连续 20 手没有靠近目标营地，所以输了。
decision-cut_short =
    { $ending ->
        [resigned] { cut-short-resigned }
        [timeout] { cut-short-timeout }
       *[abandoned] { cut-short-left }
    }
cut-short-resigned = { $who }只落后 { so-many-moves }就认输了，其实还有机会赢。
cut-short-timeout = { $who }超时了，当时只落后 { so-many-moves }。
cut-short-left = { $who }离开了，当时只落后 { so-many-moves }。
decision-stopped = 对局停止时，{ $who }领先 { so-many-moves }。
decision-level = 对局停止时，双方仍然不相上下。
review-habit = 让{ $who }最吃亏的是“{ $habit }”。
habit-missing_chains = 漏看长连跳
habit-not_preparing = 没为下一次连跳做准备
habit-spoiling_own_ladders = 拆掉或挡住己方的桥
habit-helping_rival = 给对手留下连跳
habit-leaving_stragglers = 让棋子掉队
habit-slow_finish = 收尾时浪费手数
why-missed_chain = 本来有一个长连跳，能前进 { $steps } 步。
why-missed_rung = 更好的走法能为长连跳搭桥。
why-missed_run_up = 更好的走法能把棋子送到桥头。
why-missed_clearing = 更好的走法能给长连跳让出路来。
why-broke_ladder = 实战这一手拆掉了一座好桥。
why-blocked_own_way = 实战这一手挡住了自己的长连跳。
why-lost_chain = 更好的走法能带来前进 { $steps } 步的连跳。
why-built_ladder = 实战这一手给对手搭了桥。
why-opened_way = 实战这一手给对手让开了路。
why-missed_block = 实战这一手没有堵住对手的长连跳。
why-gave_chain = 实战这一手送给对手一个 { $steps } 步的连跳。
why-left_straggler = 更好的走法能带上掉队的棋子。
why-peg_left = 实战这一手让最后一颗棋子落了单，没有棋子可以借来跳。
why-wasted_in_target = 实战这一手只是在目标营地里挪了挪棋子。
why-went_backwards = 实战这一手往回走了。
why-lost_race = 更好的走法能抢先到达，赢下这局。
why-slower_finish = 更好的走法能让所有棋子更早进营。
why-longer_way = { why-slower_finish }
why-more_outside = 更好的走法能在结束前让更多棋子进营。
why-fell_behind = 更好的走法能前进 { $best_steps } 步，实战走法只有 { $steps } 步。
why-let_through = 实战这一手让对手走得更远了。
drill-title =
    { $habit ->
        [missing_chains] 练习找长连跳
        [not_preparing] 练习搭桥
        [spoiling_own_ladders] 练习保住自己的桥
        [helping_rival] 练习堵住连跳
        [leaving_stragglers] 练习不让棋子掉队
       *[slow_finish] 练习快速收尾
    }
drill-tip =
    { $habit ->
        [missing_chains] 走之前，看看每颗棋子，数一数它能跳多远。
        [not_preparing] 如果能为下一手准备好长连跳，走一小步也可能是最好的。
        [spoiling_own_ladders] 拆桥之前，先让后面的棋子过桥。
        [helping_rival] 走之前，看看对手接下来能跳到哪里。
        [leaving_stragglers] 趁还有棋子可以借来跳，先动最后面的棋子。
       *[slow_finish] 先走还在外面的棋子，让它们跳到目标营地深处。
    }
drill-found = 你最近复盘的 { $games } 局中，有 { $found } 局出现了这个问题。
drill-trend =
    { $trend ->
        [better] 这是你最吃亏的地方，不过你在进步。
        [worse] 这是你最吃亏的地方，而且比以前更严重。
        [same] 这是你最吃亏的地方，和以前差不多。
       *[unknown] 这是你最吃亏的地方。
    }
drill-start = 试做五道题
drill-next = 下一题：{ $number }/{ $positions }
hole-names = 像 e7 这样的名称，字母表示行，数字表示该行的第几个棋孔。
practice = 你自己的失误
practice-left = 你的对局里还有 { $left } 个局面，等你找出更好的走法。
practice-none = 复盘一局你的棋，其中的失误就会变成这里的题目。
practice-mended = 这道题不会再出现了。
practice-back =
    { $days ->
        [0] 这道题还会再出现。
        [1] 这道题明天会再出现。
       *[other] 这道题 { $days } 天后会再出现。
    }
practice-next = 下一个失误
retry-find = 找出更好的走法
retry-original = 虚线箭头是实战的第 { $number } 手。
retry-played = 实战走的是 { $move }。
retry-judging = 让我看看…
retry-best = 这就是最佳走法！
retry-good = 这是一手好棋
retry-poor = 不是这一手
retry-again = 还有更好的走法。

## Refusals about a club

refusal-no_such_club = 没有这个棋社，可能已被删除。
refusal-no_such_member = 这个人不在棋社里。
refusal-no_such_projector = 这个链接已失效，请向棋社的组织者要新链接。
refusal-not_in_club = 只有成员才能查看棋社。如果你是成员，请向组织者要一个回归码。
refusal-not_organiser = 只有棋社的组织者才能这样做。
refusal-wrong_code = 没有棋社使用这个加入码。请检查一下，或要一个新的。
refusal-already_member = 你在这个棋社里已经有另一个身份了。
refusal-name_in_club = 棋社里已经有人叫这个名字，请加上你的姓。如果那就是你，请向组织者要一个回归码。
refusal-last_organiser = 棋社不能没有组织者，请先添加一位。
refusal-club_name_length = 棋社名称须为 1 到 { $characters } 个字符。
refusal-club_full = 这个棋社已满，最多只能有 { $members } 位成员。
refusal-too_many_clubs = 你最多可以管理 { $clubs } 个棋社，请先删除一个。
refusal-too_many_codes = 输错加入码的次数太多了。{ try-again-in }
refusal-no_such_tournament = 没有这场比赛，可能已被取消。
refusal-too_many_tournaments = 一个棋社最多同时进行 { $tournaments } 场比赛，请先结束一场。
refusal-round_count = 一场比赛可以有 1 到 { $rounds } 轮。
refusal-too_many_to_play_all = 成员不超过 { $members } 位的棋社才能办循环赛，请选瑞士制。
refusal-tournament_over = 这场比赛已经结束了。
refusal-round_unfinished = 本轮还有对局没下完。请等一等，或直接判定结果。
refusal-wrong_round = 下一轮是第 { $number } 轮。
refusal-too_few_entrants = 每轮至少要有两位没在休息的玩家。
refusal-no_round_left = 没法给每位玩家都配上新对手了。请结束比赛，或调整休息的人。

## A club

clubs = 棋社和比赛
club-yours = 你的棋社
club-join = 加入棋社
club-enter = 加入
club-join-as-organiser = 你是这个棋社的组织者，加入后也会参赛。如果是替别人加入，请先<a href="{ $link }">把对方添加到这台设备</a>。
club-code = 你拿到的加入码
club-start = 创建棋社
club-start-note = 班级、家人或朋友专用的小天地，还能办比赛。大家都不需要账号。
club-name = 棋社名称
club-make = 创建棋社
club-first-name = 你的名字
club-first-name-note = 名字只会显示在本棋社及其对局里。
club-carry-on = 我是{ $name }，继续
club-someone-else = 不是你？
club-you-are = 你是{ $name }
club-back = 返回棋社
club-invite = 邀请大家
club-invite-message = 加入“{ $club }”，一起下跳棋吧。
club-type-at = 打开 <b>{ $address }</b>，输入
club-as-guest = 只有这个浏览器能管理你的棋社。请<a href="{ $link }">创建账号</a>，以免丢失棋社。
club-members = 成员（{ $members }）
club-nobody = 还没有人加入。
club-play-too = 我也要下棋
club-organiser = 组织者
club-table = 本学期总榜
club-points = 得分
club-byes = 轮空次数
club-csv = 下载 CSV
club-settings = 管理棋社
club-view-link = 家长链接
club-view-link-note = 打开就能看到大屏幕，上面有名字和对局。它不显示加入码，所以没人能通过它加入。
club-new-invite = 更换加入码和链接
club-new-invite-note = 旧的加入码和链接会失效，成员不受影响。
club-new-view-link = 更换家长链接
club-new-view-link-note = 旧链接会失效。
club-run-alone = 只留我当组织者
club-run-alone-note = 现在有 { $organisers } 位组织者。其他人将不能再管理棋社。
club-new-term = 开始新学期
club-new-term-note = 总榜会清零，请先下载。以前的比赛会保留。
club-delete = 删除棋社
club-delete-note = 成员名单、比赛和总榜将永久删除。玩家仍保留自己的对局。
member-name = 名字
member-lost = 平板丢了或换了？
member-way-back = 显示回归码
member-way-back-note = 回归码一天内有效，只能用一次。它只能找回棋社里的这个身份，不包括别的。
member-add-organiser = 设为组织者
member-remove-organiser = 取消组织者身份
member-leave = 退出棋社
member-remove = 移出棋社
member-remove-note = 比赛中还没下完的对局算输。以前的成绩会保留。

## A tournament

tournaments = 比赛
tournament-none = 还没有比赛
tournament-new = 新比赛
tournament-kind = 谁和谁下
tournament-format =
    { $format ->
        [swiss] 瑞士制
       *[all_play_all] 循环赛
    }
tournament-kind-note = 瑞士制里，每人下几轮，对手都是得分和自己相近的人。适合班级比赛。
tournament-swiss-rounds = 瑞士制的轮数
tournament-enough-rounds = 够决出冠军就行
tournament-automatic = 自动开始下一轮
tournament-automatic-note = 你只需开始第一轮。
tournament-manual = 每轮由我来开始
tournament-rated-note = 比赛的对局会计入玩家的等级分。
tournament-make = 创建比赛
tournament-waiting = 准备开始第 1 轮
tournament-going = 进行中
tournament-over = 比赛结束了
tournament-more = 更多
tournament-end = 结束比赛
tournament-rounds = 轮次
tournament-standings = 排名
tournament-tie-break = 小分
tournament-tie-break-note = 赢棋或轮空得 1 分，和棋得 ½ 分。同分时比小分：你赢过的对手的得分，加上与你下和的对手得分的一半。
round-playing = 第 { $number } 轮，共 { $rounds } 轮
round-over = 第 { $number } 轮结束，共 { $rounds } 轮
round-start = 开始第 { $number } 轮
round-entrants = { $players } 人参赛。
round-soon = 马上会自动开始。
round-end = 现在结束本轮
round-to-game = 进入你的对局
round-wait = 每轮开始时，你的对局会自动打开。
round-wait-days = 每轮开始时，你的对局会出现在首页。
round-meanwhile = 和动物下一局
round-watch = 观战
round-bye = 轮空
round-your-bye = 本轮没有对手和你下，你直接得 1 分。
round-sit-out = 休息
round-sits-out = 休息中
round-sitting-out = 你正在休息，不参加接下来的几轮。
round-back = 我回来了
round-back-in = 恢复参赛
results-heading = 这一分归谁？
results-set = 判定结果
results-draw = 各得半分
results-neither = 都不得分
results-play-on = 继续下
results-unplayed = 还有一方或双方没走过棋。
results-level = 电脑认为双方差不多。
results-lead = 电脑认为{ $name }大约领先 { so-many-moves }。
projector-open = 打开大屏幕

## The owner's pages

owner = 管理员页面
owner-claim-note = 这个链接可以把一个账号设为网站管理员。管理员可以查看网站状况、处理举报，以及下载网站的全部数据。
owner-claim = 把{ $name }设为管理员
owner-claim-account = 请先登录或创建账号
owner-health = 网站状况
owner-database = 数据库
owner-well = 一切正常
owner-online = 在线玩家
owner-last-backup = 上次备份
owner-none-yet = 还没有
owner-off = 已关闭
owner-certificate = 证书
owner-valid-until = 有效期至 { $date }
owner-no-certificate = 这台服务器没有自己的证书
owner-days = 每日对局数
owner-players = 玩家
owner-who = 名字或玩家链接
owner-find = 查找
owner-nobody = 没有人叫这个名字。
owner-no-reports = 没有收到举报。
owner-reports = 举报：{ $reports } 条
owner-report-open = 待处理
owner-reporter = 举报人
owner-author = 作者
owner-their-page = 玩家主页
owner-other-names = 其他名字：{ $names }
owner-suspended = 已停用
owner-suspend = 停用
owner-restore = 解除停用
owner-close-reports = 将举报结案
owner-reset = 重置密码
owner-reset-note = 对方会在所有设备上退出登录。你会得到新密码和恢复码，请转交给对方。
owner-remove-note = 这位玩家没下完的对局会判负。和这位玩家下过棋的人仍保留对局，但不再显示其名字。其余数据全部删除。
owner-site = 本站
owner-site-name = 网站名称
owner-contact = 你的联系方式（显示在每页底部）
owner-by-invitation = 仅限受邀者
owner-by-invitation-note = 新玩家需要有本站的邀请链接、玩家发来的棋桌邀请，或棋社的加入码。
owner-backup = 下载备份
owner-backup-note = 备份包含本站保存的全部数据，请妥善保管。
refusal-not_owner = 只有网站管理员能打开这个页面。如果你就是管理员，请先登录。
refusal-no_such_owner_link = 这个链接已经用过，或不属于本站。运行命令“sternhalma owner”可以生成新链接。
refusal-owner_protected = 要对管理员执行这项操作，只能使用命令行。
refusal-invitation_only = 本站仅限受邀者使用。如果你已经是这里的玩家，请登录；否则请向这里的玩家要一个链接。
refusal-text_too_long = 太长了，最多 { $characters } 个字符。
refusal-backup_failed = 无法创建备份：{ $detail }
