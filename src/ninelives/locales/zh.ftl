# Model-written translation.

## Engine errors

error-rules = 没有名为“{ $given }”的规则。可选：{ $choices }。
error-size = 这套规则没有大小为“{ $given }”的盘面。可选：{ $choices }。
error-level = 这个游戏没有名为“{ $given }”的难度。可选：{ $choices }。
error-variant = 没有名为“{ $given }”的变体。可选：{ $choices }。
error-variant-generated = 无法为变体“{ $given }”生成谜题。请选择其一：{ $choices }。
error-variant-differs = 这道题标明是“{ $stated }”，但要求的是“{ $given }”。请不要指定变体，或用“+”连接所有规则。
error-variant-twice = 这道题自带“{ $field }”，却又另外给出了不同的内容。
error-variant-needs-regions = 锯齿数独需要区域划分，但这道题没有提供。
error-variant-needs-cages = 杀手数独需要笼子，但这道题没有提供。
error-windoku-size = 窗口数独使用 9×9 的盘面，而这个盘面是 { $size }×{ $size }。
error-killer-rules = 杀手数独只能按“paper”规则来玩。
error-marks-rules = 依赖候选数的谜题只能按“paper”规则来玩。
error-board-code = 这个地址里的盘面已损坏或不完整。请重新索取链接。
error-no-daily = 这个游戏没有这种大小的每日题目。
error-generator = 此版本的 Nine Lives 没有题目生成器“{ $given }”，新版本也许有。
error-relaxed = 休闲模式只能设为 true 或 false。
error-seed = 无法识别这个种子。请使用整数或普通文字。
error-seed-too-long = 种子太长了，最多 { $limit } 个字符。
error-no-puzzle = 这个种子没能生成题目，换一个试试吧。
error-order-rating = “{ $given }”不是评分区间。请写成 5-6.5 的形式，范围为 1 到 12。
error-order-technique = 没有名为“{ $given }”的技巧。可选：{ $choices }。
error-order-symmetry = 没有名为“{ $given }”的对称方式。可选：{ $choices }。
error-order-with = “{ $given }”不能指定评分、技巧或对称方式。
error-order-level = 评分或技巧会取代难度，请不要指定难度。
error-order-unmet = 在 { $limit } 步内没有找到这样的题目。最接近的评分为 { $rating }（{ $technique }）：{ $puzzle }
error-puzzle = 这道题已损坏，无法开始。
error-board = 无法使用这个盘面：“{ $field }”有误或无法识别。
error-variant-part = 在 { $form } 格式中，“{ $given }”不能出现在这里。
error-variant-cells = 这道 { $form } 格式的题目格数不对：应为 { $needed }，实为 { $count }。
error-variant-size = 没有“{ $given }”这种盘面。尺寸须在 { $low } 到 { $high } 之间，且每宫至少为 2×2。
error-solo-seed = 这是 Solo 的随机种子，不含题目。请改为复制游戏 ID。
error-solo-parts = 这个 Solo ID 中以逗号分隔的部分数量不对：应为 { $needed }，实为 { $count }。
error-solo-walls = 这个 Solo ID 中的边界与盘面不符。
error-region-cells = 第 { $row } 行第 { $column } 列所在区的格数不对：应为 { $needed }，实为 { $count }。
error-region-pieces = 第 { $row } 行第 { $column } 列所在的区不连通，分成了几块。
error-cage-cells = 第 { $row } 行第 { $column } 列所在的笼有 { $count } 格，数字必然重复；最多只能有 { $most } 格。
error-cage-sum = 第 { $row } 行第 { $column } 列所在笼的和不可能是 { $sum }，只能在 { $low } 到 { $high } 之间。
error-cage-two-sums = 第 { $row } 行第 { $column } 列所在的笼有两个和：{ $one } 与 { $other }。
error-cage-no-sum = 第 { $row } 行第 { $column } 列所在的笼没有标出和。
error-cage-overlap = 第 { $row } 行第 { $column } 列的格子属于两个笼，或在同一个笼中出现两次。
error-cage-outside = 第 { $number } 个笼含有格子“{ $given }”，它不在 { $size }×{ $size } 盘面上。
error-cage-empty = 第 { $number } 个笼没有格子列表。
error-cage-total = 各笼之和为 { $total }，而整个盘面应为 { $needed }。请检查各笼的和。
error-cage-arrow = 第 { $row } 行第 { $column } 列的箭头指向盘面之外。
error-action = 操作必须是带有“type”的对象。
error-action-type = 没有名为“{ $given }”的操作。可选：{ $choices }。
error-action-field = 操作“{ $type }”需要“{ $field }”。
error-cell = 没有“{ $given }”这个格子。格子编号是 { $low } 到 { $high } 的整数。
error-value = 没有“{ $given }”这个值。值是 { $low } 到 { $high } 的整数。
error-number-as-text = “{ $given }”是文本，这里需要数字。
error-step-limit = “{ $given }”不是有效的步数上限。请输入不小于 { $low } 的整数。
error-piece-number = “{ $given }”不是棋子的编号。
error-time = “{ $given }”不是有效的游戏时间。请输入 0 到 { $high } 的整数毫秒数。
error-time-backwards = 时间不能倒流：游戏已到 { $latest } 毫秒，这一步却在 { $given } 毫秒。
error-move-limit = 这局游戏已达到 { $limit } 步的上限，不能再走了。
error-save-damaged = 这个存档已损坏，无法打开。
error-save-newer = 这个存档来自更新版本的 Nine Lives，请更新后再打开。
error-save-too-long = 内容太长，不像是存档。上限是 { $limit } 个字符。
error-run-review = 这是已保存的连闯。只有单局游戏才能复盘。
error-game-closed = 这局游戏已经关闭。
error-request = 游戏无法理解请求“{ $given }”。
error-line-length = 一行题目应有 16、36、81、144 或 256 个字符，这一行却有 { $length } 个。
error-line-symbol = 第 { $position } 个字符“{ $given }”不能用于 { $size }×{ $size } 的题目。
error-line-too-long = 这一行超过了 { $limit } 个字符的上限，读取到此为止。
error-on-line = 第 { $line } 行：{ $reason }
error-file = 无法读取“{ $path }”：{ $reason }。
error-no-puzzles = 输入中没有题目。
error-picture = 无法读取照片或其他图片。请输入已知格，或以文本形式粘贴题目。
error-binary = 这不是文本文件。请将题目保存为文本或 CSV，或直接输入已知格。
error-no-solution = 无解
error-several-solutions = 多解
error-too-hard = 太难，无法在步数上限内解出

## Reading puzzles from text

error-grid-rows = { $size }×{ $size } 的盘面应有 { $size } 行，这里却有 { $count } 行。
error-grid-row = 这一行应有 { $size } 格，实际却有 { $count } 格。
error-grid-symbol = “{ $given }”不能用于 { $size }×{ $size } 的题目。
error-alphabet = 符号可能是 { $first }，也可能是 { $second }。请在上方加一行注明，例如“Symbols: { $first }”。
error-rows-or-puzzles = 这可能是一道 16×16 的题，也可能是十六道 4×4 的题。请在上方加一行“Size: 16”或“Size: 4”。
error-spreadsheet = “{ $given }”位数不足。电子表格可能将它四舍五入，或删掉了开头的零：请把这类单元格存为文本。
error-markup = { $format } 在此处损坏或被截断。
error-nesting = 嵌套太深，上限是 { $limit } 层。
error-read-variant = 这道题含有不支持的规则：{ $rule }。
error-read-drawn = 这道题含有可能代表规则的图形，不能略去它们来读取：{ $rule }。
error-read-ruleset = 这道题似乎需要一条只写在说明里的规则：“{ $given }”
error-read-short-link = 这是短链接，只有它的服务器知道题目。请打开它，改为复制 f-puzzles 的长链接。
error-read-sudokupad = 此链接是 SudokuPad 自有格式（{ $form }），只含图形而不含规则。请使用这道题的 f-puzzles 链接。
error-read-seed = 这个 Nine Lives 地址指向一局游戏，但不含已知数。请在浏览器中打开来玩。
error-read-map = 这是锯齿数独的分区图，但没有已知数。请把已知数放在它的正上方，或同一行的前面。
error-read-unpacked = 这段 { $program } 代码解压后超过了 { $limit } 个字符的上限。
error-write-form = { $form } 格式无法保存这道题。它不支持：{ $rule }。
error-read-link = 无法从此链接读取已知数。请打开链接，再从那里复制题目。
error-read-code = 此 { $program } 代码已损坏、被截断，或其版本无法读取。

## Everywhere

app-name = Nine Lives
tagline = 有猫相伴的数独，一步也不用猜。
home = 首页
close = 关闭
cancel = 取消
try-again = 再试一次
copy-failed = 浏览器不允许复制，请选中文字手动复制。
about = 关于
about-credit = Nine Lives 融合了两款网页游戏的创意：Lejo 制作的 Tedosu，以及 Pixeldoku。
about-privacy = 游戏只在你的设备上运行，不会向外发送任何内容。
about-licences = 许可协议

## Problems that the page finds

problem-title = 大事不喵！
error-engine-start = 游戏无法在此浏览器中启动，需要支持 WebAssembly 和 Web Worker。（{ $reason }）
error-engine-crash = 游戏意外停止了，刷新页面即可继续。（{ $reason }）
problem-unexpected = 游戏出了点问题：{ $reason }
problem-part-missing = 游戏的一部分未能加载。请检查网络连接后重试。
problem-seed-long = 种子太长了，最多 { $limit } 个字符。
problem-seed-broken = 种子里有不完整的字符，请重新输入或粘贴。
problem-address-unknown = 没有名为“{ $path }”的页面。
problem-address-partial = 网址不完整：一局游戏需要规则、大小和难度。
problem-address-game = 没有规则为“{ $rules }”、大小为“{ $size }”的游戏。
problem-address-variant-size = { $game }没有大小为“{ $size }”的盘面。可选：{ $choices }。
problem-address-level = 这个游戏没有名为“{ $level }”的难度。
problem-address-value = 此地址中的 { $name } 不能是“{ $given }”。可选：{ $choices }。
problem-address-level-size = 这个游戏的 { $size } 盘面没有名为“{ $level }”的难度。可选：{ $choices }。
problem-address-version = 这个网址需要题目生成器“{ $version }”，当前版本没有。新版本也许能打开。

## Games and levels

games-label = 游戏
game-name-sudoku = 数独
game-name-kids = 儿童
game-name-classic = 经典
game-name-hex = 十六宫
game-name-killer = 杀手
game-name-jigsaw = 锯齿
game-name-diagonal = 对角线
game-name-windoku = 窗口
variants = 变型
variants-blurb = 杀手、锯齿等
journey-run = 一盘接一盘
journey-path = 一步一步学
variants-about = 多一条规则或改一条规则的数独。
rules-label = 玩法
rules-name-paper = 纸笔
rules-name-deal = 发子
rules-name-free = 彩色
rules-about-paper = 随意填写、擦除、做笔记。
rules-about-deal = 每次发一个数字，限时落子。
rules-about-deal-relaxed = 每次发一个数字，共有三条命。
rules-about-free = 用颜色代替数字，填错立即显示。
rule-x = 两条大对角线上也各自不能重复。
rule-windoku = 四个带底色的窗口也算作宫：每个窗口内不能重复。
rule-jigsaw = 不规则的区域取代了宫：每个区域内不能重复。
rule-killer = 虚线笼内的数字之和等于角上的数，且笼内数字不能重复。
rule-marks = 小数字也是已知条件：标有小数字的格子必须填其中之一。
game-blurb-sudoku = 普通玩法，有铅笔和橡皮
game-blurb-kids = 小盘面，猫咪多
game-blurb-classic = 逐个发牌，三条命，限时
game-blurb-hex = 16×16，勇者之选
more-daily = 每天都有新题
more-games = 继续、复盘、分享
more-learn = 一步步学技巧
more-import = 来自书本或文件
more-code = 和朋友比一比
game-about-sudoku = 每行、每列、每宫中每个数字各填一次。可以随意填写、擦除和做笔记。
game-about-kids = 帮每只小猫找到自己的位置。每行、每列、每宫里，每只小猫都只出现一次。
game-about-classic = 每次给你一个数字，在倒计时结束前点它该去的格子。位置总能推理出来。
game-about-hex = 超大盘面，十六种符号，每次发一个。每枚棋子都有能推理出来的位置。
level-name-easy = 简单
level-name-medium = 中等
level-name-hard = 困难
level-name-expert = 专家
level-feel-deal-easy = 大半已填好，位置一眼就能找到。
level-feel-deal-medium = 大约一半是空的，要多看一眼。
level-feel-deal-hard = 空格很多，位置得仔细找。
level-feel-free-easy = 找出某种颜色仅剩的位置。
level-feel-free-medium = 还要看格子只剩哪种颜色。
level-feel-free-hard = 做好笔记，逐一排除颜色。
level-feel-free-extreme = 深层模式，值得久久思索。
level-feel-paper-easy = 找出某个数字仅剩的位置。
level-feel-paper-medium = 还要看格子只剩哪个数字。
level-feel-paper-hard = 做笔记，找数对和三数组。
level-feel-paper-expert = 鱼、翼和其他结构。
level-feel-paper-extreme = 链，值得久久思索。
level-feel-killer-easy = 想想哪些数字能凑出每个和。
level-feel-killer-medium = 还要把整行、整宫加起来算。
level-feel-killer-hard = 做笔记，把几个笼联系起来看。
level-clues = { $clues } 个已知格
level-timer = 每步 { $seconds } 秒
level-untimed = 不限时
level-givens-some = 给出少量数字
level-givens-none = 只有和，没有已知数
level-cats-many = 猫咪常来
level-cats-some = 猫咪偶尔来
level-cats-few = 猫咪很少来
level-free-hints = 提示不限次
best-time = 最佳：{ $time }

## Seeds

seed = 种子
seed-placeholder = 随机
seed-help = 任意文字或数字都行。种子相同，大家的题目就相同。
seed-copy = 复制种子
seed-copied = 种子已复制。

## Saving

dismiss = 知道了
storage-full = 浏览器的存储空间已满。请不要关闭本页：一有空间，进度就会保存。
storage-blocked = 浏览器不允许游戏存储数据。你可以继续玩，但进度不会保存。
storage-unsaved = 未保存
storage-made-room = 存储空间不足，已移除最早完成的几局。它们的成绩仍在统计里。
save-damaged = 有个存档已损坏，无法打开，已原样另存。
save-newer = 有个存档来自更新版本的 Nine Lives。它会保留，更新后即可打开。
settings-damaged = 你的设置已损坏，现已另存，并改用默认设置。
record-damaged = 部分统计数据已损坏，现已另存。
continue = 继续
continue-label = 继续游戏：{ $game }，{ $level }，已用时 { $time }
bring-back = 找回
bring-back-label = 找回上一局：{ $level }，已用时 { $time }
other-tab-title = 已在其他标签页打开
other-tab-text = 这局游戏已在另一个标签页打开，所以这里停下了。进度都还在。
other-tab-resume = 在这里玩
games = 我的棋局
games-back = 返回我的棋局
games-unfinished = 进行中
games-finished = 已结束
games-none = 在任意一局里走一步，它就会留在这里，直到你移除它。
games-progress = { $filled } / { $total } 格
games-solved = 已解出
games-lost = 未通关
games-stuck = 卡住了
games-shared = 来自分享
remove = 移除
games-removed = 已移除：{ $game }，{ $level }。
games-undo = 撤销
games-gone = 这一局已不在“我的棋局”里。
safety-backup = 你的棋局只存在这个浏览器里，浏览器可能会丢失它们。备份一下更安心。
safety-install = 一周不来，浏览器就可能清除你的棋局。请保存备份，或安装 Nine Lives 并在其中恢复。
safety-file = 有些浏览器会把棋局与这个文件的名称和位置绑定。移动或重命名之前请先备份。
safety-restore = 以前在浏览器里玩过？在那里下载备份，再到这里恢复。

## Settings

settings = 设置
setting-language = 语言
setting-theme = 主题
setting-theme-own = 自动
setting-theme-pastel = 粉彩
setting-theme-dark = 深色
setting-theme-crt = 复古屏
setting-theme-contrast = 高对比度
setting-symbols = 9×9 的符号
setting-symbols-own = 跟随游戏
setting-symbols-digits = 数字
setting-symbols-colours = 颜色
setting-markGivens = 标出已知格
setting-markGivens-own = 跟随游戏
setting-markGivens-on = 开
setting-markGivens-off = 关
setting-patterns = 给颜色加图案
setting-patterns-help = 每种颜色都配上专属的形状。
setting-motion = 动画与闪烁
setting-motion-system = 跟随系统
setting-motion-on = 开
setting-motion-off = 关
setting-keepColour = 保留所选颜色
setting-keepColour-help = 填入一种颜色后，它仍保持选中。
backup = 备份
backup-help = 把存档、进度和设置存成一个文件。恢复时会与现有数据合并。
backup-download = 下载
backup-restore = 恢复
backup-restored = 备份已恢复。
backup-nothing-new = 这个备份里的内容都已经在这里了。
backup-count-added = 新增的棋局
backup-count-advanced = 进度更新的棋局
backup-count-records = 新增的统计记录
backup-count-stars = 新增的星星
backup-count-prizes = 新增的成就
backup-count-practice = 练习有进展的技巧
backup-count-leftOut = 放不下的已结束棋局
backup-count-damaged = 无法读取、已另存的棋局
backup-settings-kept = 你的设置没有改动。备份里的设置是：
backup-settings-used = 已采用备份里的这些设置：
backup-use-settings = 采用这些设置
backup-not-one = 这个文件不是 Nine Lives 的备份。未做任何更改。
backup-damaged = 备份中的“{ $name }”已损坏。未做任何更改。
backup-newer = 这个备份来自更新版本的 Nine Lives。未做任何更改。
backup-too-big = 备份最大为 { $megabytes } MB，这个文件太大了。未做任何更改。
backup-no-room = 浏览器无法存下这个备份。未做任何更改。

## The daily puzzles

daily = 每日一题
daily-streak = 连续 { $days } 天
daily-help = 当天解出任意一道当日题目，就能延续连胜。
daily-back = 返回日历
daily-earlier = 上个月
daily-later = 下个月
daily-day = { $date }：共 { $total } 题，已解出 { $won } 题
daily-counted = 计入连胜
daily-uncounted = 不是今天的题目：新开的一局不计入连胜。
daily-won = 已解出，用时 { $time }
daily-attempt = 第 { $number } 次尝试
daily-mistakes = 失误：{ $number }
daily-hints = 提示：{ $number }
daily-copy = 复制成绩
daily-copied = 已复制
problem-daily-date = 没有“{ $date }”的每日一题。
problem-daily-early = { $date }的每日一题还没发布。

## Sound

setting-music = 音乐
setting-music-help = 游戏时播放舒缓的旋律。
setting-effects = 音效
setting-effects-help = 用简短的声音回应你的操作和游戏中的事件。

## Statistics

stats = 统计
stats-started = 已开局
stats-finished = 已完成
stats-best = 最佳用时
stats-top-score = 最高分
stats-most-boards = 最多盘数
stats-favourite = 最常玩的难度
stats-total = 游戏时长
stats-unaided = 无帮助获胜
stats-by-level = 按难度
stats-none = 还没玩过。
trend = 最近的胜局
trend-chart = 获胜用时，从早到晚：{ $times }
trend-faster = 你越来越快：最近约 { $now }，之前是 { $before }。
trend-slower = 你用时变长了：最近约 { $now }，之前是 { $before }。
trend-steady = 你的用时很稳定，约 { $now }。
trend-early = 再赢几局就能看出趋势。

## Playing

loading = 正在出题…
loading-part = 正在加载…
back-to-levels = 返回难度选择
pause = 暂停
paused = 已暂停
resume = 继续
print = 打印
sheet-puzzles = 题目
sheet-solutions = 答案
sheet-name = 姓名
sheet-rule = 每行、每列和{ $shape }中，{ $what }都恰好出现一次。
sheet-shape-box = 每宫
sheet-shape-region = 每个区域
sheet-shape-either = 每宫或每个区域
sheet-each-digits = 1 到 { $size } 的每个数
sheet-each-letters = 1 到 9 和 A 到 C 的每个符号
sheet-each-hex = 0 到 F 的每个符号
sheet-each-cats = 每只猫
sheet-each-colours = 每种颜色
sheet-each-symbol = 每个符号
sheets = 全班练习纸
sheets-game = 游戏
sheets-count = 张数
sheets-each = 每张题数
sheets-heading = 标题
sheets-help = 种子和选项相同，题目就相同，答案可以以后再打印。
sheets-made = 已生成 { $made } / { $wanted } 题
sheets-number = 第 { $number } 张
sheets-key = 写出对应的数字：
reset = 重来
hint = 提示
elapsed-label = 已用时：{ $time }
board-label = 盘面，{ $size } 行 { $size } 列
cell-empty = 第 { $row } 行第 { $column } 列：空
cell-filled = 第 { $row } 行第 { $column } 列：{ $symbol }
cell-given = 第 { $row } 行第 { $column } 列：{ $symbol }，已知格
said-placed = 正确：第 { $row } 行第 { $column } 列是 { $symbol }。

## Deal rules

cat-name-joker = 啾啾
cat-name-spy = 伊米尔
cat-name-life = 洛基
cat-name-curse = 达雅
cat-name-frog = 奇奇
cat-name-flower = 阳阳
cat-name-lucky = 麻薯
cat-name-sleepy = 露娜
cat-name-robot = 像素
wardrobe-title = 衣橱
wardrobe-about = 选一只陪伴你的猫，再给它挑一身装扮。
wardrobe-count = 已收集：{ $count } / { $total }
wardrobe-missing = 尚未获得。
setting-companion = 伙伴
setting-companion-any = 随机
setting-outfit = 装扮
setting-outfit-none = 无
setting-outfit-bow-tie = 领结
setting-outfit-scarf = 围巾
setting-outfit-glasses = 眼镜
setting-outfit-headphones = 耳机
setting-outfit-mortarboard = 学士帽
setting-outfit-pirate = 海盗
setting-outfit-helmet = 宇航员
setting-outfit-crown = 王冠
drop = 放这里
piece-label = 你的棋子：{ $symbol }
lives-label = { $lives } 条命
timer-label = 这一步还剩 { $seconds } 秒
cells-left-label = 还有 { $cells } 格要填
prompt-place = { $symbol } 该放哪儿？
prompt-aimed = 再点一下就放下，也可以另选一格。
prompt-joker = 百搭猫啾啾来了！点任意空格，帮你填好。
prompt-spy = 间谍猫伊米尔来了！点一格，偷看周围。
prompt-life = 洛基正给你送来一条命…
prompt-curse = 不好，达雅要捣乱了…
remark-wrong =
    { $lives ->
        [0] 不是这里。最后一条命也没了。
        [1] 不是这里。只剩一条命了！
       *[other] 不是这里。还剩 { $lives } 条命。
    }
remark-tried = 这一格已经试过了，换一格吧！
remark-aim-stays = 这一格已经填了，仍瞄准原来那格。
remark-timeout =
    { $lives ->
        [0] 时间到。最后一条命也没了。
        [1] 时间到。只剩一条命了！
       *[other] 时间到。还剩 { $lives } 条命。
    }
remark-joker = 当当！啾啾填上了 { $symbol }。
remark-spy = 快看，马上就消失啦！
remark-life = 多了一条命！现在有 { $lives } 条啦。
remark-curse = 真倒霉！倒计时要狂奔 30 秒。
remark-curse-end = 达雅溜达走了，倒计时恢复正常。

## Free rules

game-name-colours = 彩色
game-blurb-colours = 九种颜色，不慌不忙
game-about-colours = 按任意顺序填格子，让每行、每列、每宫都集齐九种颜色。填下的颜色只能用“撤销”收回。
level-name-extreme = 极难
level-undos = { $undos } 次撤销
level-free-undos = 撤销不限次
level-hints = { $hints } 次提示
colour-name-1 = 橙色
colour-name-2 = 天蓝色
colour-name-3 = 红色
colour-name-4 = 青色
colour-name-5 = 米色
colour-name-6 = 淡紫色
colour-name-7 = 绿色
colour-name-8 = 黄色
colour-name-9 = 紫色
undo = 撤销
notes = 笔记
palette-label = 调色板
swatch-complete = { $symbol }，已填完
cell-noted = 第 { $row } 行第 { $column } 列：空，笔记有 { $notes }
cell-wrong = { $cell }，错误
cell-conflict = { $cell }，与填错的格子冲突
prompt-pick-either =
    { $mode ->
        [note] 笔记：选
       *[place] 选
    }一个格子或{ $symbols ->
        [colours] 一种颜色
        [cats] 一只小猫
       *[digits] 一个数字
    }。
prompt-pick-value =
    这里{ $mode ->
        [note] 可能是
       *[place] 该放
    }{ $symbols ->
        [colours] 哪种颜色
        [cats] 哪只小猫
       *[digits] 哪个数字
    }？
prompt-pick-cell =
    { $mode ->
        [note] { $symbol } 可能在哪儿？
       *[place] { $symbol } 该放哪儿？
    }
prompt-undo = 有一格填错了，撤销到它消失为止。
prompt-stuck = 这局已经赢不了了，点“重来”从头开始。
remark-misplaced = 哎呀，{ $symbol } 不该放这里。
remark-hinted = 提示：第 { $row } 行第 { $column } 列是 { $symbol }。
remark-complete = { $symbol } 全部就位！
remark-ruled-out = 这一行、列或宫里已经有 { $symbol } 了。
remark-ruled-out-variant = 这里已经排除了 { $symbol }。
remark-note-where = 笔记要记在空格里，先选一个吧。
remark-nothing-to-undo = 没有可撤销的操作。
remark-no-undos = 撤销次数用完了。
remark-no-hints = 提示次数用完了。
said-undone = 已撤销第 { $row } 行第 { $column } 列的 { $symbol }。
said-noted = 已在第 { $row } 行第 { $column } 列记下 { $symbol }。
said-unnoted = 已擦去第 { $row } 行第 { $column } 列的笔记 { $symbol }。
said-notes-on = 笔记已开启。
said-notes-off = 笔记已关闭。
stuck-title = 卡住了！
stuck-reason = 剩下的撤销次数不够退回第一个填错的格子，这局已经赢不了了。
stuck-ways = 卡住了！怎么办？
play-on = 接着玩
play-again = 再玩一局
return = 返回
fact-hints = 已用提示
redo = 重做
erase = 擦除
paper-check = 检查
paper-options = 选项
paper-check-cell = 检查所选格
paper-rewind = 回到上次正确的局面
paper-mode-place = 数字
paper-mode-note = 笔记（中心标记）
paper-mode-corner = 角标
paper-mode-paint = 给格子上色
paper-mode-tint = 给候选数上色
paper-cycle = 切换输入方式
paper-several = 选择多个格子
paper-zoom = 放大
paper-select-all = 选择全部格子
paper-select-alike = 选择相同的格子（或双击）
paper-filter = 只显示一个候选数
paper-pairs = 显示双候选数的格子
paper-combinations = 杀手数独：前往笼的组合，或返回
paper-bookmark = 设置书签
paper-return = 回到书签
paper-copy-line = 复制为一行
paper-copy-marks = 连同笔记复制
setting-checking = 游戏中显示
setting-candidates = 自动候选数
setting-candidates-help = 由游戏维护笔记，你划掉的不会再出现。
setting-checking-none = 不显示
setting-checking-clashes = 冲突
setting-checking-wrong = 错误
paper-checking-help = 显示错误、检查或使用提示的对局不计最佳时间。
setting-digitFirst = 先选数字
setting-digitFirst-help = 先选一个数字，再点要填的格子。
setting-clock = 计时器
setting-clock-help = 隐藏后仍会计时。
setting-expert = 高手工具
setting-expert-help = 角标、颜色、筛选和书签。
setting-centreNotes = 笔记居中
setting-centreNotes-help = 排成一行，而不是各占固定位置。
setting-tints = 为笼和区域着色
setting-tints-help = 相邻的颜色各不相同。
swatch-left = { $symbol }，还剩 { $count } 个
cell-clash = { $cell }，有冲突
cell-placed-in = { $cell }，{ $place }
cell-repeat = { $cell }，在笼内重复
cell-sum = { $cell }，无法凑成笼的和
cage-name = { $count } 格的笼，和为 { $sum }
cage-left = 剩余
cage-broken-repeat = 和为 { $sum } 的笼里有重复的数字。
cage-broken-sum = 用这些数字，这个笼凑不成 { $sum }。
cage-strike = 划掉 { $digits }
said-struck = 已划掉 { $digits }。
said-unstruck = 已恢复 { $digits }。
said-combinations = 可用的组合：{ $ways }。
said-no-combinations = 没有可用的组合。
said-cage-left = 还差 { $rest }。
cell-cornered = { $cell }，角标有 { $notes }
cell-painted = { $cell }，涂成{ $colour }
cell-note-painted = { $cell }，候选数 { $symbol } 涂成{ $colour }
prompt-long-press = 点按填入，长按记笔记。
prompt-help-costs = 使用检查或提示后不计最佳时间。
prompt-erase = 点按要擦除的内容。
prompt-several = 已选 { $cells } 格。
prompt-filter = 选择要显示的候选数。
prompt-full-wrong = 就差一点！已填满，但还有错。“检查”能指出位置，但不计最佳时间。
remark-given = 已知数不能更改。
remark-select-first = 请先选一个格子。
remark-nothing-to-redo = 没有可重做的操作。
remark-nothing-to-check = 没有可检查的数字。
remark-checked-right = 已检查：没有错误。
remark-rewound = 已回到上次正确的局面。
remark-bookmarked = 书签已设置。
remark-returned = 已回到书签。
remark-no-bookmark = 还没有书签。
remark-position-copied = 局面已复制。
said-changed = 改动了 { $cells } 格。
said-found = 找到 { $cells } 格。
said-clashing = 有 { $cells } 格冲突。
said-on = { $name }：开。
said-off = { $name }：关。
fact-help = 所用帮助
help-none = 无
help-rewind = 回退
helped-ending = 使用了帮助，不计最佳时间
replayed-ending = 此题已玩过，不计最佳时间
help-mistakes = 显示错误
coach-mistake-paper = 先改个错：第 { $row } 行第 { $column } 列的 { $symbol } 填错了，把它擦掉。
coach-bad-note = 先再看看第 { $row } 行第 { $column } 列：那里的笔记排除了正确答案。

## The Coach

coach = 教练
key-coach = 彩色：请教教练，或继续听讲解
coach-more = 再多讲点
coach-strike = 划掉并继续
coach-strike-help = 再问一次教练，即可划掉并继续。
coach-fill-notes = 补全笔记
coach-notes-filled = 所有候选数都记好了。
coach-struck-note = 教练已排除这里的 { $symbol }。
coach-thinking = 思考中…
coach-no-best = 请教过教练的一局不计最佳用时。
coach-fewer-stars = 请教过教练，得到的星星会变少。
coach-your-turn = 现在你自己来填吧。
coach-mistake = 先改个错：第 { $row } 行第 { $column } 列的 { $symbol } 填错了，撤销到它消失为止。
coach-mistake-stuck = 第 { $row } 行第 { $column } 列的 { $symbol } 是错的，撤销次数已不够。请重新开始。
coach-beyond-ladder = 我会的技巧在这里都找不到下一步。
coach-beyond-budget = 我已经搜索到上限，还是没找到下一步。
coached = 教练指导
coached-ending = 有教练指导，不计最佳用时
link-strong = 两者必有一真
link-weak = 两者不能同真
reasons-previous = 上一环
reasons-next = 下一环
reasons-key = 标记的含义
reasons-case = 为什么？
reasons-fold = 收起此情况
reasons-long = 推理很长。“下一环”会逐行读出。
mark-answer = 填在这里
mark-struck = 已排除
mark-shut = 不能填这里
mark-blocker = 挡住了
mark-pattern = 结构
mark-pivot = 枢纽
mark-partner = 相连的数组
mark-fin = 多出的
mark-assumed = 假设
mark-on = 则为真
mark-off = 则为假
mark-group = 区块：有一个为真即为真
mark-base = 看这里
mark-cover = 作用于此
mark-cage = 计入的笼
mark-inside = 里面剩下的
mark-outside = 凸出去的

## Bringing a puzzle

import = 你的题目
import-back = 返回你的题目
import-help = 输入已知格、粘贴题目，或把文件拖到这里。
import-paste = 粘贴题目
import-open = 打开文件
import-clear = 清空
import-erase = 擦除
import-blank = 空格
import-size = 盘面大小
import-board-rules = 杀手、锯齿及更多
import-layer = 输入内容
import-layer-clues = 数字
import-layer-regions = 区域
import-layer-cages = 笼
import-help-cages = 划过或点选一个笼的格子，再输入它的和。
import-keys-cages = 按键：Shift 加方向键绘制，空格键添加一格，回车键转到下一个笼。
import-help-regions = 划过或点选一个区域的格子，填满后自动开始下一个。
import-keys-regions = 按键：依次输入每格的区域编号，或用 Shift 加方向键绘制。
import-regions-done = 区域已完成。现在请选择“数字”。
import-total = 总和 { $total } / { $needed }
import-uncaged = 剩余格数：{ $count }
import-unpainted = 未分区的格数：{ $count }
import-cages-done = 没有更多笼了
import-next-cage = 下一个笼
import-region = 第 { $number } 区，格数：{ $count } / { $needed }
import-no-region = 未分区
import-no-cage = 不在笼中
import-cage-open = { $count } 格的笼，尚未输入和
import-cage-pieces = 第 { $row } 行第 { $column } 列所在的笼分成了不相连的几块。
import-reading = 读取中…
import-too-big = 内容太大，上限是 { $megabytes } MB。
import-collection = 题目：{ $count }
import-unreadable = 无法读取：{ $count }
import-line = 第 { $line } 行
import-clash = 这些已知格有冲突：{ $cells }。
import-suspects = 请检查这些格子：{ $cells }。
import-suspect-cages = 请检查这些格子所在的笼：{ $cells }。
import-differ = 其中两个解在 { $cells } 处不同。
import-unique = 这道题有唯一解。
import-rating = 难度分 { $rating }，最难的一步：{ $technique }。
import-estimate = 此评分是我们自己的估计。
import-marks = 候选数是这道谜题的一部分。
import-drop-marks = 去掉候选数
import-other-size = 这个盘面是 { $size }。这里可以玩的尺寸有 { $choices }。
import-export = 复制或打印
import-form-solo = Solo 编号
import-form-fpuzzles = f-puzzles 链接
import-unrated = 题目太难，无法评分。
import-play-paper = 开始玩
import-other-rules = 其他规则
import-play-free = 即时判错
import-play-deal = 逐个落子
import-rules-paper = 数独
import-rules-free = 即时判错
import-rules-deal = 逐个落子
import-about-free = 像“彩色”那样玩：错误只能撤销，且次数有限。
import-about-deal = 像“经典”那样玩：放好发到的每个棋子。出错会失去一条命。
import-draft-damaged = 你之前输入的题目已损坏，现已另存。
error-import-none = 这道题无解。
error-import-several = 这道题有多个解。
error-import-too-hard = 这道题太难，无法在步数上限内完成检查。
error-import-full = 这道题已经解完了。
error-import-singles = 这道题只靠排除与唯余解不出来，所以不能逐个落子。

## How to play

how-to-play = 玩法
tutor-offer = 第一次玩？来学一学
tutor-step = 第 { $step } 步，共 { $steps } 步
tutor-next = 下一步
tutor-back = 上一步
tutor-skip = 跳过
tutor-play = 开始玩吧！
tutor-board = 练习盘面
tutor-rule =
    每行、每列、每宫里，{ $symbols ->
        [colours] 每种颜色
        [cats] 每只小猫
       *[digits] 每个数字
    }都只出现一次。
tutor-rule-regions = 不规则的区域取代了宫：每行、每列、每个区域内都不能重复。
tutor-deal-try = 每次给你一枚棋子，点一下它该去的空格。
tutor-deal-lives = 点错一格就少一条命。填满盘面就赢啦！
tutor-deal-timer = 如果棋子有倒计时，超时也会少一条命。
tutor-deal-aim = 在大棋盘上，手指或触控笔第一下是瞄准。再点同一格才会放下。
tutor-free-try = 先从调色板里选一个，再点它该去的空格。
tutor-free-undo = 填错会打上叉，只有“撤销”能收回。试试看！
tutor-free-help = 拿不准？用笔记记下想法，或让提示帮你填一格。
tutor-paper-try = 先点格子，再点数字。填错没关系，直接改写就好。
tutor-paper-check = 冲突会立刻显示，其他错误要点“检查”才显示。
tutor-right = 对啦！就是这里。
tutor-done = 真棒！
tutor-wrong = 不是这里：这一行已经有 { $symbol } 了。
meet-joker = 这是啾啾！点任意空格，就会帮你填好。
meet-spy = 这是伊米尔！点一格，偷看周围的答案。
meet-life = 这是洛基！等一等，就能多一条命。
meet-curse = 这是达雅！她会让倒计时狂奔 30 秒。
cats-title = 猫咪图鉴
cats-about = 有时发来的不是棋子，而是一只猫咪。达雅不会出现在休闲模式中。
cat-role-joker = 百搭猫
cat-role-spy = 间谍猫
cat-role-life = 加一条命
cat-role-curse = 诅咒

## Telling a step: the parts of a sentence

cell-name = r{ $row }c{ $column }
cell-spoken = 第 { $row } 行第 { $column } 列
unit-row = 第 { $number } 行
unit-column = 第 { $number } 列
unit-box = 第 { $number } 宫
unit-region = 第 { $number } 区
unit-diagonal = 第 { $number } 条对角线
unit-window = 第 { $number } 个窗口
in-unit-row = 在第 { $number } 行
in-unit-column = 在第 { $number } 列
in-unit-box = 在第 { $number } 宫
in-unit-region = 在第 { $number } 区
in-unit-diagonal = 在第 { $number } 条对角线
in-unit-window = 在第 { $number } 个窗口
list-and = { $head } 和 { $last }
list-or = { $head } 或 { $last }
list-separator = 、

## Telling a step: where to look, singles, locked candidates, subsets, and what follows

look-unit = { $in_unit }找找看。
look-dead-cell = 找一个候选数：假设它成立，{ $cell } 就没有候选数了。
look-dead-unit = 找一个候选数：假设它成立，{ $value } { $in_unit }就没有位置了。
look-value = 看看 { $value } 还能放在哪儿。
look-cells = 看看 { $cells }。
technique-clash = 冲突
technique-full-house = 最后一格
technique-hidden-single = 排除法
technique-naked-single = 唯余法
technique-pointing = 宫区块
technique-claiming = 行列区块
technique-naked-pair = 显性数对
technique-naked-triple = 显性三数组
technique-naked-quad = 显性四数组
technique-hidden-pair = 隐性数对
technique-hidden-triple = 隐性三数组
technique-hidden-quad = 隐性四数组
tell-full-house = { $in_unit }只剩一个空格，也只缺 { $value }。
tell-one-place = { $in_unit }，{ $value } 只剩一格可放。
tell-blocked = { $blockers } 已经是 { $value }，所以它不能放在 { $cells }。
tell-clash = { $value } 已经{ $in_unit }的 { $cell }。
tell-peers-hold = { $cell } 所在的行、列、宫里已经有 { $values }。
tell-earlier = 前面的步骤已排除 { $cells } 中的 { $values }。
tell-only-places = { $in_unit }，{ $values } 只能放在 { $cells }。
tell-locked = 这些格子都{ $in_unit }，所以那里的其他格子都不能填 { $value }。
tell-only-candidates = { $cells } 的候选数只有 { $values }。
tell-naked-subset = 这些格子会把它们全部占用，所以{ $in_unit }，其他格子都不能填它们。
tell-hidden-subset = 它们会占满这些格子，容不下别的值。
tell-place = 所以 { $cell } 填 { $value }。
tell-remove = 所以排除 { $cells } 中的 { $values }。
tell-remove-also = 再排除 { $cells } 中的 { $values }。
kids-tell-clash = { $value } 已经{ $in_unit }了，一次就够啦！
kids-tell-blocked = { $value } 不能坐在打叉的格子里：那一行、列或宫里已经有这只猫了。
kids-tell-peers-hold = 这个格子的行、列、宫里已经有 { $values } 了。
kids-tell-place = 所以 { $value } 坐在圆圈里。
kids-tell-link-peers = 那么 { $value } 就不能再坐另一个格子了。

## Telling a step: chains, link by link

technique-x-chain = X 链
technique-xy-chain = XY 链
technique-aic = 交替推理链
technique-grouped-aic = 带区块的链
technique-als-aic = 带 ALS 节点的链
technique-remote-pair = 远程数对
technique-nishio = Nishio 试错链
technique-cell-forcing-chain = 单元格强制链
technique-unit-forcing-chain = 区域强制链
technique-dynamic-forcing-chain = 动态强制链
technique-nested-forcing-chain = 嵌套强制链
tell-suppose = 假设 { $cell } 填 { $value }。
tell-suppose-not = 假设 { $cell } 不填 { $value }。
tell-suppose-none = 假设 { $cells } 都不填 { $value }。
tell-link-last-value = 那么 { $cell } 只能填它最后的候选数 { $value }。
tell-link-last-place = 那么 { $value } 只能放在 { $cell }，这是它{ $in_unit }的最后一个位置。
tell-link-same-cell = 这就排除了 { $cell } 中的 { $values }。
tell-link-peers = 这样 { $cells } 就不能填 { $value }。
tell-link-last-places = 那么 { $value } 只能放在 { $cells } 之一，这是它{ $in_unit }最后的位置。
tell-either-end = 所以 { $cell } 填 { $value }，或者 { $other_cell } 填 { $other_value }。与两者都冲突的候选数就是错的。
tell-either-group = 所以链的两端必有一端为真。与两端都冲突的候选数就是错的。
tell-loop = 链首尾相接成环，所以每一节都有一端为真。与某一节两端都冲突的候选数就是错的。
tell-loop-set = 无论哪种情况，{ $cells } 中都必有 { $values }。
tell-loop-breaks = 这与假设矛盾。
tell-remote-pair = 每一格都能看到下一格，所以 { $one } 填其中一个，{ $other } 填另一个。能同时看到两组的格子两个都不能填。
tell-empty-cell = 这时 { $cell } 没有候选数了，这不可能。
tell-empty-unit = 这时 { $value } { $in_unit }无处可放，这不可能。
tell-cases-agree = 这些情况必有一种成立，而它们的结论都一样。
tell-case-fails = 那么 { $cell } 填 { $value } 会导致矛盾。
tell-counted-sum = 根据{ $units }上的笼，{ $cells } 之和是 { $total }。
tell-counted-difference = 根据{ $units }上的笼，{ $more } 之和减去 { $less } 之和是 { $gap }。
tell-sum-holds = 这个和少不了 { $value }，所以 { $cells } 不能填 { $value }。
tell-sum-fails = 那里剩下的候选数凑不出这个结果。

## Telling a step: direct forms, fish, single-value patterns, wings, uniqueness and colouring

technique-direct-pointing = 直观宫区块
technique-direct-claiming = 直观行列区块
technique-direct-hidden-pair = 直观隐性数对
technique-direct-hidden-triple = 直观隐性三数组
technique-x-wing = X 翼
technique-swordfish = 剑鱼
technique-jellyfish = 水母
technique-finned-x-wing = 带鳍 X 翼
technique-finned-swordfish = 带鳍剑鱼
technique-finned-jellyfish = 带鳍水母
technique-skyscraper = 摩天楼
technique-two-string-kite = 双线风筝
technique-turbot-fish = 多宝鱼
technique-empty-rectangle = 空矩形
technique-xy-wing = XY 翼
technique-xyz-wing = XYZ 翼
technique-w-wing = W 翼
technique-wxyz-wing = WXYZ 翼
technique-vwxyz-wing = VWXYZ 翼
technique-uvwxyz-wing = UVWXYZ 翼
technique-tuvwxyz-wing = TUVWXYZ 翼
technique-als-xz = ALS-XZ
technique-als-xy-wing = ALS-XY 翼
technique-als-chain = ALS 链
technique-death-blossom = 死亡绽放
technique-sue-de-coq = Sue de Coq
technique-aligned-pair-exclusion = 对齐数对排除
technique-aligned-triplet-exclusion = 对齐三数组排除
technique-unique-rectangle-1 = 唯一矩形 1 型
technique-unique-rectangle-2 = 唯一矩形 2 型
technique-unique-rectangle-3 = 唯一矩形 3 型
technique-unique-rectangle-4 = 唯一矩形 4 型
technique-unique-rectangle-5 = 唯一矩形 5 型
technique-unique-rectangle-6 = 唯一矩形 6 型
technique-hidden-rectangle = 隐性矩形
technique-avoidable-rectangle-1 = 可避免矩形 1 型
technique-avoidable-rectangle-2 = 可避免矩形 2 型
technique-bug-plus-one = BUG+1
technique-unique-loop = 唯一环
technique-bug-type-2 = BUG 2 型
technique-bug-type-3 = BUG 3 型
technique-bug-type-4 = BUG 4 型
technique-simple-colouring = 简单染色法
technique-multi-colouring = 多重染色法
technique-franken-fish = 宫内鱼
technique-finned-franken-fish = 带鳍宫内鱼
tell-fish = { $units }的 { $value } 必定出自这些位置，所以那里的其他格子都不能填它。
tell-fish-unless = 先不算 { $cells } 处的鱼鳍，{ $units }的 { $value } 就必定出自这些位置。
tell-fin = 无论鱼鳍里是否填 { $value }，那里能看到整个鱼鳍的其他格子都不能填它。
tell-at-most-one = { $cells } 都{ $in_unit }，所以其中至多一格是 { $value }。
tell-at-least-one = 所以 { $cells } 中至少有一格是 { $value }，能同时看到它们每一格的格子都不能填它。
tell-wing = 如果 { $cell } 是 { $value }，那么 { $wing } 就只剩 { $forced }。
tell-almost-locked = 每一组都是待定数组：少了一个候选数，其余的就都要用上。
tell-set-without = 没有 { $value }，{ $cells } 中就必须有 { $values }。
tell-set-with = 如果那里有 { $value }，{ $cells } 就不能填它。
tell-petal = 如果 { $cell } 是 { $value }，{ $cells } 中就必须有 { $values }。
tell-no-repeat = 在 { $cells } 中，{ $values } 不能重复。
tell-just-enough = 这些数刚好够填满这些格子，所以每个数都会用上，能看到它所有这些位置的格子都不能填它。
tell-excluded = 如果 { $cell } 是 { $value }，{ $other } 就无数可填。
tell-triplet = { $cells } 合起来不能用光某个能看到这三格的格子的候选数。
tell-both-excluded = 如果 { $cell } 是 { $value }、{ $other_cell } 是 { $other_value }，{ $third } 填什么都不行。
tell-rectangle = 如果 { $cells } 里只有 { $values }，它们就能互换，题目会有两个解。
tell-one-way-out = 只有 { $cell } 改填别的值，才能避免这种情况。
tell-way-out = 要避免这种情况，{ $cells } 中必须有一格填别的值，而可选的只有 { $values }。
tell-way-out-subset = 那一格与 { $cells } 一起，{ $in_unit }占用了 { $values }。
tell-way-out-locked = 两格中一格是 { $value }，另一格是那个别的值，所以都不是 { $other }。
tell-rectangle-forced = 所以若 { $cell } 填 { $value }，四个角就只剩 { $values }。
tell-no-clues = { $cells } 起初是空格，不是题目给定的。
tell-bug = 如果去掉 { $cell } 的候选数 { $value }，每个空格都恰有两个候选数，且每个候选数在所在的行、列、宫里都恰有两个位置。
tell-bug-end = 这样的盘面不可能恰有一个解，所以 { $cell } 必须是 { $value }。
tell-grave = 如果去掉 { $cells } 中多出的候选数，每个空格都恰有两个候选数，且每个候选数在所在的行、列、宫里都恰有两个位置。这样的盘面不可能恰有一个解。
tell-grave-way-out = 所以其中必有一格填多出的候选数，即 { $values }。
tell-grave-locked = 两格中一格是 { $value }，另一格填它多出的候选数。
tell-opposites = 如果 { $value } 在某行、列或宫里只有两个位置，那么必定一对一错。
tell-sides = 这样就分出两组：{ $value } 要么放在 { $one }，要么放在 { $other }。
tell-side-clash = 但 { $cells } 能互相看到，所以它们那一组不能是 { $value }。
tell-sides-meet = 但 { $cells } 能互相看到，所以 { $one } 这一组和 { $other } 这一组中至少有一组是 { $value }。
tell-side-meets-both = 但 { $one } 能互相看到，{ $other } 也是。能同时看到另一对中两组的那一组不能是 { $value }。
tell-sees-both-sides = 能同时看到两组的格子不能是 { $value }。
technique-cage-last = 笼内最后一格
technique-cage-combinations = 笼的组合
technique-cage-must-hold = 笼内必含数
technique-innies = 内余格
technique-outies = 外凸格
technique-innies-outies = 内外差
technique-leftovers = 割补法
look-cage = 看看 { $cell } 处和为 { $total } 的笼。
look-units = 看看{ $units }的边缘。
tell-unit-holds = { $values } 已经{ $in_unit }，{ $cell } 不能重复。
tell-cage-holds = { $values } 已经在同一个笼里，{ $cell } 不能重复。
tell-each-opposites = 每一对这样的位置必定一对一错。
kids-tell-blocked-variant = { $value } 不能坐在打叉的格子里：同一只猫已经看得到那一格了。
tell-cage = { $cells } 组成的笼，和为 { $total }。
tell-cage-rest = 和为 { $total } 的笼里已有 { $values }，留给 { $cells } 的是 { $rest }。
tell-cage-ways = 笼内不能重复，所以 { $total } 只能是 { $ways }。
tell-cage-lacks = 这些格子都不能填 { $values }，因此排除 { $ways }。
tell-cage-unfit = { $cell } 的候选数都不在 { $ways } 之中。
tell-cage-open = 候选数只允许 { $ways }。
tell-cage-many = 候选数允许的组合只用到 { $values }。
tell-cage-needs = 这个笼少不了 { $value }，而它只能放在 { $cells }。
tell-cage-claimed = 这些格子都在同一个笼里，所以笼中的 { $value } 必在其中，不在别处。
tell-cage-with = 含有 { $value } 的只剩 { $ways }。
tell-sum-too-large = 在 { $cell } 试填 { $values }，{ $total } 就没有剩余留给其他格了。
tell-sum-misfit = 在 { $cell } 试填 { $values }：留给 { $cells } 的是 { $rest }，那里凑不出来。
tell-total = { $in_unit }，1 到 { $size } 各出现一次，总和是 { $total }。
tell-totals = { $units }各含 1 到 { $size }，总和是 { $total }。
tell-cages-within = 完全在其中的笼合计 { $total }。
tell-cages-over = 把完全在其中的笼和在 { $cells } 处跨出边界的笼加起来：{ $total }。
tell-filled-inside = 加上其中另外已填的 { $cells }：{ $total }。
tell-filled-outside = 减去这些笼在外面已填的 { $cells }：{ $total }。
tell-innies = 留给 { $cells } 的是 { $rest }。
tell-outies = 多出来的就是凸出去的部分：{ $cells } 合计 { $rest }。
tell-innies-outies = 这样算漏掉了里面的 { $inside }，却多算了外面的 { $outside }。
tell-difference = 所以 { $more } 之和减去 { $less } 之和是 { $gap }。
tell-difference-misfit = 在 { $cell } 试填 { $values }，其他格子就凑不出这个差。
tell-same-values = { $lines }与{ $units }所含的数完全相同。
tell-leftovers = 去掉共有的格子，剩下的两边必须相同：一边是 { $inside }，另一边是 { $outside }。
tell-leftovers-matched = 两边都已有 { $values }，相同的可以抵消。
tell-leftovers-owed = { $cells } 中的 { $value } 在另一边也得有，而那边只有 { $cell } 能填。
tell-leftovers-lack = { $cells } 这一边没有空格能填 { $values }，所以另一边也不能。
tell-link-sum = 这样 { $cell } 填 { $values } 就凑不出笼的和。

## The explain command

explain-solved = 共用 { $steps } 步解出。
explain-beyond-ladder = Nine Lives 会的技巧都无法从这里继续，而它不会去猜。
explain-beyond-budget = 对下一步的搜索已达上限，到此为止。
booklet-solutions-page = 答案见第 { $page } 页。
booklet-solutions-pages = 答案见第 { $first } 页和第 { $last } 页。
booklet-seed = 种子 { $seed }
booklet-rating = 难度分 { $rating }
booklet-estimate = 估计难度分 { $rating }
booklet-unrated = 太难，无法评分
booklet-beyond = 超越极难
booklet-odd-x = 带底色的对角线上不能重复。
booklet-odd-windoku = 带底色的窗口内不能重复。
booklet-marks = 候选数
booklet-clues-cells = 题目给出的内容在带底色的格子里。
booklet-clues-discs = 题目给出的内容在带底色的圆圈里。
booklet-clues-either = 题目给出的内容在带底色的格子或圆圈里。
error-draw-option = 这张图片的 { $option } 不能是“{ $given }”。可选：{ $choices }。
error-draw-title = 图片标题必须是文字，最多 { $limit } 个字符。
error-draw-solution = 无法画出答案：这道题无解、有多个解，或者太难。
booklet-tiles = 剪贴卡片
booklet-tiles-help = 沿虚线剪开。每道题的每个空格都有一张卡片。
error-language = 没有“{ $given }”这种语言。可选：{ $choices }。
error-action-remove = “remove”必须是由 [格子, 值] 对组成的列表。
error-action-cells = 请给出“cell”，或给出至少含一个格子的列表“cells”。
error-action-choice = “{ $field }”不能是“{ $given }”。可选：{ $choices }。
error-review-unfinished = 只有已结束的游戏才能复盘。
error-moment = 没有“{ $given }”这个时刻。时刻是 { $low } 到 { $high } 的整数。

## The review of a finished game

review = 复盘
review-none = 这里没有已结束的游戏可供复盘，先玩完一局吧。
review-back = 返回游戏
review-timeline = 时间线
review-move = 第 { $move } 步，共 { $moves } 步，时间 { $time }
review-move-untimed = 第 { $move } 步，共 { $moves } 步
review-previous = 上一步
review-next = 下一步
review-next-fault = 下一个失误
review-thinks = 思考最久的几步
review-think = 一次长考：{ $time }。
review-start = 开局时的盘面。
review-flawless = 一个失误都没有！
review-wrong = 填错了：第 { $row } 行第 { $column } 列的 { $symbol }。
review-erased = 已擦除第 { $row } 行第 { $column } 列的 { $symbol }。
review-replaced = 原来填的是{ $symbol }。
review-stood = 它保留了 { $time }，直到第 { $move } 步。
review-checked-right = 检查没有发现错误。
review-checked-wrong = 检查发现了错误：{ $cells }。
review-right = 这里应填 { $symbol }。
review-timeout = 放 { $symbol } 时超时了。
review-cat = { $symbol }来串门了。
review-belongs = { $symbol } 应该放在第 { $row } 行第 { $column } 列。
review-later = 当时还看不出来。这里把盘面继续解到了能看出来的地方。
review-unproved = 这一步没有简短的推理可以展示。

## Lessons on the techniques

learn = 学技巧
learn-intro = 找出下一步的方法，由易到难，最后是变型。r4c5 表示第 4 行第 5 列。
learn-all = 全部课程
learn-example = 示例
learn-practice = 练习
learn-ask-place = 点一个能用这个技巧填出的格子。
learn-ask-remove = 点一个能用这个技巧排除候选数的格子。
miss-filled = { $cell } 已经填好了。
miss-other-technique = { $cell } 确实有一步可走，但用的是另一种技巧：{ $technique }。
miss-elsewhere = 这个技巧确实能用到 { $cell }，但不是从题目所指的位置。
miss-not-last = { $in_unit }，空格不止 { $cell } 一个。
miss-candidates = { $cell } 还有不止一个候选数：{ $values }。
miss-no-extra = { $cell } 只有两个候选数。找一个候选数更多的格子。
miss-other-place = { $value } 可以填在 { $cell }，但{ $in_unit }还有别的位置。
miss-pattern = { $cell } 是结构的一部分，但结论在别的格子。
miss-off-pattern = 这里的结论在结构之内，而 { $cell } 不属于这个结构。
miss-lacks = 这一步排除的是 { $values }，而 { $cell } 没有这样的候选数。
miss-base = { $cell } 就{ $in_unit }，那是结构所在的地方。看看与它相交的区域。
miss-area = { $cell } 不在结构的作用范围内：{ $units }。
miss-fin = { $cell } 看不到整个鱼鳍：{ $cells }。
miss-end = 链从 { $cells } 开始。找一个能同时看到两端的格子：{ $cell } 做不到。
miss-sides = { $cell } 不能同时看到标出的两组 { $value }。
miss-unseen = { $cells } 中必有一格是 { $value }，但 { $cell } 看不到 { $unseen }。
miss-no-contradiction = 用这个技巧，{ $cell } 的候选数都推不出矛盾。
miss-no-agreement = 逐一推演各种情况：它们对 { $cell } 的结论并不一致。
miss-cage = { $cell } 不在这个和为 { $total } 的笼里。
miss-edge = { $cell } 既不是区域内剩下的格子，也不是伸出区域的格子。
miss-unchanged = 要找的这一步，结论不在 { $cell }。
learn-another = 再来一轮
learn-position = 第 { $number } 题，共 { $total } 题
learn-score = 一次答对：{ $right }/{ $total }
learn-tally = 已练习：{ $done }/{ $total }
learn-pattern = 推理用到 { $cells }。
learn-whole = 完整题目
learn-next = 下一课
path = 成长之路
path-map = 地图
path-stage = 第 { $number } 关
path-stars = 星星：{ $count }/{ $total }
path-closed = 未解锁
path-not-yet = 这一关尚未解锁。请先完成上一关，或通过本章的测验。
path-test = 测验
path-test-about = 这些都会了？不用提示、检查和教练解出一道题，整章就会解锁。
path-test-passed = 测验通过！
path-test-failed = 还没通过
path-chapter-done = 本章完成！
path-done = 你走完了全程！
path-next = 下一关
path-more-stars = 赢取更多星星
path-show = 演示
path-goal-finish = 填满盘面
path-goal-no-mistakes = 没有出错
path-goal-no-help = 不用帮助
path-goal-met = 已达成
path-goal-missed = 这次未达成
path-not-that = 不是{ $symbol }。再看看！
path-chapter-first-cats = 初见猫咪
path-chapter-crossings = 十字路口
path-chapter-six = 六只猫咪
path-chapter-nine = 大盘面
path-name-last-in-row = 行
path-name-last-in-column = 列
path-name-last-in-box = 宫
path-name-crossing = 行与列
path-name-crossing-box = 行、列与宫
path-name-last = 少了谁？
path-name-place-in-box = 宫里的位置
path-name-place-in-line = 行列里的位置
path-name-digits = 九个数字
path-card-row = 每只猫在每一行只坐一次。少了谁？
path-card-column = 每只猫在每一列只坐一次。少了谁？
path-card-box = 每只猫在每一宫只坐一次。少了谁？
path-card-cross = 看看这一行，再看看这一列。谁都不在里面？
path-card-cross-box = 看看行、列和宫。哪只猫哪里都没出现？
path-card-only-place = 这只猫要在亮起的格子里找座位。它的同伴排除了其他格子，只剩一个。
path-card-digits = 数字的规则和猫咪一样：1 到 9，在每行、每列、每宫各出现一次。
path-card-notes = 这里还有两个数字可填。打开笔记，把两个都点上，就不用记在心里了。
path-card-last-note = 这一列新填的数字排除了一个笔记。剩下的最后一个就是答案。
family-singles = 排除与唯余
family-locked-candidates = 区块
family-subsets = 数对与三数组
family-fish = 鱼
family-single-value = 同数结构
family-wings = 翼
family-almost-locked = 待定数组
family-uniqueness = 唯一性
family-colouring = 染色法
family-chains = 链
family-forcing-chains = 强制链
family-cages = 杀手数独的笼
family-innies-outies = 45 法则
family-leftovers = 锯齿割补法
lesson-singles = 一个格子还能填的值，叫作它的候选数。区域指一行、一列或一宫。
lesson-locked-candidates = 某个值还能填入的格子，叫作它的位置。线指一行或一列。
lesson-subsets = 每个值在一个区域（行、列或宫）里恰好出现一次。
lesson-fish = 鱼只看一个值，行列可以互换。同一区域（行、列或宫）的格子互相能看到。
lesson-single-value = 同一区域（行、列或宫）的格子互相能看到。某个值在一个区域里仅有的两个位置构成强链：必有一个为真。
lesson-wings = 同一区域（行、列或宫）的格子互相能看到。XY 格只有 X 和 Y 两个候选数。
lesson-almost-locked = 同一区域（行、列或宫）的格子互相能看到。待定数组（ALS）是同一区域里候选值比格数多一个的一组格子：少了一个值，其余的就都要用上。若两个数组的所有 X 互相都能看到，就称它们由 X 相连：只有一组能含 X。
lesson-uniqueness = 我们的题目只有一个解。位于两行、两列、两宫的四个角不能都只剩同一数对，否则就能互换。所以数对之外的额外候选数必有一个为真。同一区域（行、列或宫）的格子互相能看到。
lesson-colouring = 同一区域（行、列或宫）的格子互相能看到。某个值在一个区域里仅有的两个位置构成强链：必有一个为真。
lesson-chains = 同一区域（行、列或宫）的格子互相能看到。某个值在一个区域里仅有的两个位置构成强链：必有一个为真。一格仅有的两个候选数也是如此。链用不能同时为真的端点把强链接起来，所以两个远端必有一个为真。
lesson-forcing-chains = 假设一个候选数为真，顺着推下去：某格的最后一个候选数，或某个值在一个区域（行、列或宫）里的最后一个位置。
lesson-cages = 杀手数独中，笼内数字各不相同，加起来等于笼的和。同一区域（行、列或宫）的格子互相能看到。
lesson-innies-outies = 每行、每列、每宫都含 1 到 9，总和是 45。两行的和是 90，6×6 盘面上一行的和是 21。
lesson-leftovers = 锯齿数独中，两行里每个数出现两次，两个区域也是如此。
about-full-house = 一个区域只剩一个空格，它就填缺少的那个值。
about-hidden-single = 某个值在一个区域里只有一格可放，它就放在那里。
about-naked-single = 一个格子只剩一个候选数，就必须填它。
about-pointing = 某个值在一宫里的位置都在一条线上，这条线的其余格子可排除这个值。
about-claiming = 某个值在一条线上的位置都在一宫里，这一宫的其余格子可排除这个值。
about-direct = 这样某个值在一行、一列或一宫里就只剩一个位置，填在那里即可。
about-naked = 一个区域里的 { $count } 个格子总共只有 { $count } 个候选数。它们会占用这些值，区域的其他格子便可排除这些值。
about-hidden = { $count } 个值在一个区域里只能放在相同的 { $count } 个格子。它们会占满这些格子，格中其他候选数便可排除。
about-fish = 这个值在 { $count } 行里都只能放在相同的 { $count } 列。这些列的这个值必定出自这几行，列中其他格子便可排除它。
about-franken = 这个值在两到四个区域里的位置，都落在同样多的另一些区域内，宫也算在内。后者的其他格子便可排除它。
about-fin = 这里多出了位置（鱼鳍）：其中只有还能看到整个鱼鳍的格子才可排除它。
about-skyscraper = 两行各有同一个值的强链，且各有一端在同一列（行列可互换）。能同时看到两个远端的格子可排除这个值。
about-two-string-kite = 一行和一列各有同一个值的强链，且各有一端在同一宫。能同时看到两个远端的格子可排除这个值。
about-turbot-fish = 同一个值的两条强链各有一端互相能看到；一端也可以是宫内同线的几格。能同时看到两个远端的格子可排除这个值。
about-empty-rectangle = 某个值在一宫里只出现在一行和一列上，而一条强链的一端在其中一条线上。另一条线上能看到远端的格子可排除这个值。
about-xy-wing = XY 格能看到两翼 XZ 和 YZ。必有一翼是 Z，能同时看到两翼的格子可排除 Z。
about-xyz-wing = XYZ 格能看到两翼 XZ 和 YZ。三格必有一格是 Z，能同时看到三格的格子可排除 Z。
about-w-wing = X 在一个区域里只有两个位置，分别能看到两个 XZ 格之一。这两格必有一格是 Z，能同时看到它们的格子可排除 Z。
about-large-wing = 一个区域里 { $count } 个格子的候选值比格数多一个，其中有 X 和 Z，另有一个 XZ 格能看到它们所有的 X。其中必有一处是 Z，能看到它们所有 Z 的格子可排除 Z。
about-exclusion = 列出 { $count } 个格子的所有填法，去掉互相冲突的，以及会让能看到它们的某格无数可填的。不在剩余填法里的候选数可以排除。
about-unique-rectangle-1 = 只有一个角有额外候选数。它必须填其中之一，所以可排除数对。
about-side = 只有同一边的两个角有额外候选数。
about-opposite = 两个对角或三个角有额外候选数。
about-same-extra = 额外候选数都是同一个值，能看到它们全部的格子可排除这个值。
about-extra-subset = 把额外候选数看作一格。它与同区域的其他格子构成显性数对或更大的数组，区域的其余格子可排除这些值。
about-extra-link = X 在一个区域里只能放在有额外候选数的两格。一格填 X，另一格填额外候选数，两格的其余候选数都可排除。
about-unique-rectangle-6 = 两个对角只有数对 XY，且 X 在这两行两列里只出现在矩形中。另外两个角可排除 X。
about-hidden-rectangle = 一个角只有数对 XY。X 在对角所在的行和列里只出现在矩形中，所以对角可排除 Y。
about-avoidable = 只要都不是题目给出的，已填的角同样能互换。
about-unique-loop = 六个或更多含同一数对的格子，每个区域各两格，同样能互换。若只有一格有额外候选数，它可排除数对；若不止一格，按矩形 2 至 4 型推理。
about-bug = 所有空格也不能都只剩两个候选数、且每个值在各区域都恰有两个位置，这叫 BUG。这里的额外候选数就是多出来的那些。
about-bug-plus-one = 有一格有三个候选数，它应填在本行有三个位置的那个。
about-remote-pair = 四个或更多格子有相同的两个候选数，且依次能看到下一格，两个值便交替出现。能看到其中相隔奇数步的两格的格子，可排除这两个值。
about-simple-colouring = 沿着一个值的强链交替标成两组：必有一组全真。能同时看到两组的格子可排除这个值；组内有格子互相看到时，整组也可排除它。
about-multi-colouring = 把一个值的两片互不相连的强链网各标成两组。若两片各有一组互相能看到，能同时看到它们相反组的格子可排除这个值。能看到另一片两组的那一组也可排除它。
about-x-chain = 这里所有强链都是同一个值的。能同时看到两个远端的格子可排除这个值。
about-xy-chain = 这里每条强链都是一个双候选数格，链的首尾是同一个值。能同时看到两个远端的格子可排除这个值。
about-aic = 两种强链可以混用。与两个远端都冲突的候选数可以排除；若链闭合成环，每个接头处都是如此。
about-grouped-aic = 这里一端可以是区块：某个值在宫与线相交处的位置，有一个为真即为真。
about-als-aic = 待定数组（ALS）是同一区域里候选值比格数多一个的一组格子：少了一个值，其余的就都要用上。所以它的任意两个值之间都是强链。
about-als-xz = 两个数组由 X 相连，且都含 Z。其中必有一处是 Z，能看到它们所有 Z 的格子可排除 Z。若由两个值相连，每组的其余值就都要用上。
about-als-chain = { $count } 个数组依次相连，每步换一个值，首尾两组都含 Z。其中必有一处是 Z，能看到它们所有 Z 的格子可排除 Z。
about-death-blossom = 一个格子的每个候选数各连着一个数组，这些数组都含 Z。其中必有一处是 Z，能看到它们所有 Z 的格子可排除 Z。
about-sue-de-coq = 宫与线相交处的格子，加上两者中各自的几格，候选值恰好与格数一样多，且都不能重复。每个值都要用上，能看到它在其中所有位置的格子可排除它。
about-nishio = 只追踪一个值。如果它在某个区域无处可放，这个候选数就为假。
about-cell-forcing-chain = 逐个试一格的每个候选数。都能推出的结论必定成立。
about-unit-forcing-chain = 逐个试某个值在一个区域里的每个位置。都能推出的结论必定成立。
about-dynamic-forcing-chain = 每一步都可用之前的结论。如果某格没有候选数，或某个值无处可放，假设的候选数就为假。
about-nested-forcing-chain = 推不下去时，在这个假设之内再假设一个候选数，用同样的方法否定它，然后继续。
about-cage-last = 一个笼只剩一个空格，它就填总和还差的数。
about-innies-outies = 同时有内余格和外凸格时，由笼可算出两者之和的差。凑不出这个差的候选数可以排除。
about-cage-combinations = 这样的组合不多：两格凑 4 只能是 1+3。不在任何组合里的数字可以排除。
about-cage-must-hold = 凑成总和的每个组合都有的数字必在笼内，能看到它在笼内所有位置的格子就不能填它。
about-innies = 减去完全在其中的笼，就得到剩下的内余格之和。
about-outies = 把盖住一行、一列或一宫的笼加起来：超过 45 的部分就在外凸格里。
about-known-sum = 只有一格时，它就等于这个和；有几格时，凑不出这个和的候选数可以排除。
about-leftovers = 把它们叠在一起，去掉共有的格子。行里剩下的格子与凸出去的格子所含的数相同。对列和任意行数也成立。

## Speech: heard through a screen reader, never seen

page-title = { $screen } – Nine Lives
page-title-play = { $game }，{ $level } – Nine Lives
board-help = 用方向键移动。按问号键查看全部按键。
said-sentence = { $text }。
said-row = 第 { $row } 行：{ $cells }。
said-column = 第 { $column } 列：{ $cells }。
said-box = 从第 { $row } 行第 { $column } 列开始的宫：{ $cells }。
said-region = 从第 { $row } 行第 { $column } 列开始的区域：{ $cells }。
said-group = { $name }：{ $cells }。
said-missing = 还缺：{ $symbols }。
said-item-empty = 空
said-item-wrong = { $symbol }（错误）
said-place = 第 { $row } 行第 { $column } 列。
said-where =
    { $cells ->
        [0] 盘面上还没有 { $symbol }。
       *[other] 有 { $cells } 个格子是 { $symbol }。
    }
said-where-what = 请先移到已填的格子。
said-taken = 这一格已经有 { $symbol } 了。
said-spy =
    { $cells ->
        [0] 伊米尔在这里没找到空格。
       *[other] 伊米尔偷看了 { $cells } 个空格。
    }
said-cursed = 倒计时正以 { $rate } 倍速进行。
said-selected = 已选中：{ $symbol }。
said-deselected = 未选中任何内容。
said-clash = 与第 { $row } 行第 { $column } 列冲突。
said-wrong-cells = 有 { $cells } 格填错了。
said-undos = 还剩 { $undos } 次撤销。
said-hints = 还剩 { $hints } 次提示。
said-won = 你赢了，用时 { $time }。
said-lost = 这局输了。

## The help screen for keys

keys = 键盘
keys-group-move = 移动
keys-group-play = 操作
keys-group-read = 朗读
key-name-enter = Enter
key-name-space = 空格键
key-name-escape = Esc
key-name-delete = Delete
key-name-home = Home
key-name-end = End
key-name-page-up = Page Up
key-name-page-down = Page Down
key-name-control = Ctrl
key-name-shift = Shift
key-step = 移动一格
key-row-ends = 行首或行尾
key-column-ends = 列首或列尾
key-corners = 第一格或最后一格
key-next-empty = 下一个空格
key-previous-empty = 上一个空格
key-tap = 放下棋子，或点选这一格
key-value = 彩色：填入一个值
key-note = 彩色：记下一个值
key-notes = 彩色：开关笔记
key-undo = 彩色：撤销
key-hint = 提示（如果有）
key-choose = 选礼物
key-keep = 和口袋交换
key-call-joker = 叫啾啾
key-call-spy = 叫伊米尔
key-gifts = 你的礼物
key-tally = 得分明细
key-pause = 暂停或继续
key-escape = 取消选择，或关闭对话框
key-help = 显示这些按键
key-row = 当前行
key-column = 当前列
key-box = 当前宫或区域，以及所在的笼、对角线或窗口
key-where = 棋子、所选的值或本格的值已出现在哪里
key-status = 棋子、生命、时间、撤销和提示
keys-colours = 各颜色的按键
keys-screen-reader = 使用屏幕阅读器时，请在盘面上保持焦点模式，游戏才能收到这些按键。

## Sharing and races. A ghost is the recording of a friend's finished game.

error-share-damaged = 这个链接或分享码不完整或被改动过，无法打开。请让对方重发一次。你的存档不受影响。
error-share-newer = 这个链接或分享码来自更新版本的 Nine Lives，请更新后再打开。
error-share-missing = 这段文字里没有 Nine Lives 的链接或分享码。
error-share-too-long = 内容太长，不像是链接或分享码。上限是 { $limit } 个字符。
share = 分享
share-link-help = 这个链接会打开同一道题。
share-code-help = 在任意一份 Nine Lives 的首页选择“输入分享码”，再粘贴这段内容。
share-ghost = 附上我的幽灵
share-ghost-help = 朋友会和你的进度赛跑，但看不到你的走法。
share-copy = 复制
share-copied = 已复制
share-qr = 二维码
share-qr-too-long = 内容太长，无法生成二维码。
share-enter = 输入分享码
share-paste = 粘贴朋友的分享码或链接
share-open = 打开
race-you = 你
race-ghost = 幽灵
race-filled = 已填
race-beat-time = 比赛！要超越的时间：{ $time }
race-beat-cells = 比赛！要超越的格数：{ $filled }/{ $total }
race-second-title = 第二名
race-ahead = 你赢了幽灵！
race-behind = 这次是幽灵赢了。
race-level = 打成平手！

## Relaxed play

setting-relaxed = 休闲模式
setting-relaxed-help = 新开的游戏没有倒计时，也没有达雅，最佳用时单独记录。
relaxed = 休闲
game-about-classic-relaxed = 每次给你一个数字，想多久都行，再点它该去的格子。位置总能推理出来。
best-time-relaxed = 休闲最佳：{ $time }
new-best-relaxed = 休闲模式新纪录！
stats-best-relaxed = 休闲最佳

## The end of a game

won-title = 喵不可言！
lost-title = 生命用完了
lost-progress = 共 { $total } 格，你填好了 { $filled } 格。
new-best = 新纪录！
fact-time = 用时
fact-level = 难度
fact-lives = 剩余生命
fact-mistakes = 失误
fact-timeouts = 超时
new-puzzle = 换一题
same-puzzle = 重玩本题
levels = 选难度
show-result = 查看结果
runs-title = 闯关
prizes = 成就
prize-count = { $count } / { $total }
prize-won = 已获得
prize-missing = 尚未获得
prize-new = 新成就
prize-new-several = 新成就：{ $count }
prize-brings = 衣橱新增：{ $item }
prize-group-explore = 探索
prize-group-skill = 技艺
prize-group-habit = 练习
prize-fair-skill = 9×9 或更大，首次尝试，不用提示、检查、教练或休闲模式。更高难度也算。
prize-fair-run = 开启计时，且为该局闯关的首次尝试。
prize-name-first-win = 第一个爪印
prize-name-killer = 出笼
prize-name-jigsaw = 严丝合缝
prize-name-diagonal = 对角穿行
prize-name-windoku = 靠窗的座位
prize-name-all-variants = 好奇猫
prize-name-all-sizes = 大小通吃
prize-name-own-puzzle = 自带猎物
prize-name-flawless = 完美无瑕
prize-name-last-life = 千钧一发
prize-name-hex = 大猫
prize-name-no-undo = 落子无悔
prize-name-no-notes = 全凭心算
prize-name-unaided = 独行猎手
prize-name-extreme = 狮子心
prize-name-ghost = 幽灵捕手
prize-name-daily = 今日收获
prize-name-daily-days = 常客
prize-name-round = 火眼金睛
prize-name-family = 学者猫
prize-name-run-stage = 出猎
prize-name-run-far = 远行
prize-name-run-combo = 快爪
prize-name-run-clean = 爪不沾尘
prize-name-run-score = 满满一碗
prize-name-run-high = 猫王
prize-name-path-chapter = 启程
prize-name-path-stars = 满天星
prize-name-path-test = 一跃而过
prize-name-path-end = 旅途终点
prize-how-first-win = 赢下任意一局。
prize-how-variant = 赢下一局{ $game }。
prize-how-all-variants = 赢下每一种变型。
prize-how-all-sizes = 赢下从 4×4 到 16×16 的每种尺寸。
prize-how-own-puzzle = 独立解出一道自带的题目，空格不少于 40 个。
prize-how-flawless = 在{ $level }难度下零失误获胜。
prize-how-last-life = 在{ $level }难度下以最后一条命获胜。
prize-how-level = 赢下{ $level }难度的{ $game }。
prize-how-no-undo = 不用撤销，赢下{ $level }难度的{ $game }。
prize-how-no-notes = 不用笔记和涂色，赢下{ $level }难度的{ $game }。
prize-how-extreme = 在{ $level }难度下获胜。
prize-how-ghost = 用时胜过朋友的幽灵。
prize-how-daily = 赢下一道每日一题。
prize-how-daily-days = 赢下任意 { $count } 天的每日一题，往日的也算。
prize-how-round = 一轮练习全部一次答对。
prize-how-family = 练完同一类的所有技巧。
prize-how-run-boards = 在闯关中通过第 { $count } 盘。
prize-how-run-combo = 在闯关中达到 { $count } 连击。
prize-how-run-clean = 在一次闯关中零失误通过 { $count } 盘。
prize-how-run-points = 在一次闯关中获得 { $count } 分。
prize-how-path-chapter = 完成一章的所有关卡。
prize-how-path-stars = 在一章的每一关都获得三颗星。
prize-how-path-test = 通过一章的测验。
prize-how-path-end = 完成每一章，或通过它的测验。
run-stage = 第 { $stage } 盘
run-level = 无尽
run-back = 返回闯关
run-cleared = 第 { $stage } 盘完成！
run-choose = 选一份礼物
run-next = 第 { $stage } 盘：{ $board }
run-rule-classic = 每行、每列、每宫都不能重复。
run-combo = 连击 { $combo }，得分 ×{ $multiplier }
run-ahead = 下一个：{ $symbol }。
run-kept = 口袋里：{ $symbol }。
run-shielded = 不是这里，但洛基保住了你的命！
run-banked = 现在用的是你存下的时间。
run-gifts = 礼物
run-retire = 结束闯关
run-retire-title = 结束这次闯关？
run-retire-text = 你的 { $score } 分会计入成绩，之后不能继续。
score-total = 合计
score-for-piece = 落子
score-why-piece = 每放对一次都得分。
score-for-combo = 连击
score-why-combo =
    { $pace ->
        [relaxed] 每放对一个，连击就会增加，失误清零。
       *[timed] 在火焰条耗尽前放对，连击就会增加。慢了减半，失误清零。
    }
score-for-unit = 行列宫
score-why-unit = 每填满一行、一列、一宫或一个区域都得分。
score-for-board = 过关
score-why-board = 每完成一盘都得分。
score-for-clean = 零失误
score-why-clean =
    { $pace ->
        [relaxed] 整盘没有点错。
       *[timed] 整盘没有点错，也没有超时。
    }
score-for-risk = 冒险
score-why-risk = 冒险类礼物带来的加分。
score-for-treat = 零食
score-why-treat = 猫咪送给你的分数。
gift-name-time = 打个盹
gift-does-time = 每一步多 { $amount }% 的时间。
gift-name-bank = 时间罐
gift-does-bank = 存下 { $amount }% 的剩余时间，超时的时候用。
gift-name-life = 一碗奶油
gift-does-life = 立刻恢复 { $amount } 条命。
gift-name-shield = 轻轻落地
gift-does-shield = 每盘第一次点错不算。
gift-name-mend = 呼噜
gift-does-mend = 每完成一盘，恢复 { $amount } 条命。
gift-name-peek = 猫眼
gift-does-peek =
    { $pace ->
        [relaxed] 能看到下一个。
       *[timed] 能看到下一个。连击时限多 { $amount }%。
    }
gift-name-spy = 望远镜
gift-does-spy = 把手上的换成间谍猫伊米尔，可用 { $amount } 次。
gift-name-pocket = 口袋
gift-does-pocket =
    { $pace ->
        [relaxed] 留一个以后交换。
       *[timed] 留一个以后交换。放入空口袋时重新计时。
    }
gift-name-steady = 稳稳的爪子
gift-does-steady =
    { $pace ->
        [relaxed] 失误只让连击减半。
       *[timed] 慢了也不掉连击，失误只减半。
    }
gift-name-harvest = 丰收
gift-does-harvest = 填满行、列、宫多得 { $amount }% 的分。
gift-name-joker = 援爪
gift-does-joker = 叫啾啾替你放一个，可用 { $amount } 次。
gift-name-treat = 零食
gift-does-treat = 立刻得 { $amount } 分。
gift-name-wager = 完美一扑
gift-does-wager = 下一盘若零失误，奖励 ×{ $amount }。
gift-name-haste = 疯跑
gift-does-haste = 此后得分多 { $amount }%，但时间更少。
gift-name-dare = 达雅的挑战
gift-does-dare = 下一盘得分多 { $amount }%，但失误扣两条命。
runs-about = 九条命，一盘接一盘，越来越难。你能走多远？
runs-about-more =
    { $pace ->
        [relaxed] 连续放对可累积连击，每过一盘猫咪都会送来礼物。
       *[timed] 快速落子可累积连击，每过一盘猫咪都会送来礼物。
    }
runs-new = 新的闯关
runs-daily = 每日闯关
runs-daily-help = 今天所有人的盘面都相同
runs-seed-help = 任意文字或数字都行。种子相同，大家的盘面就相同。
runs-daily-best = 今日最佳：{ $score }
runs-standing = 第 { $stage } 盘 · { $score } 分
runs-best = 最佳成绩
runs-none = 你的最佳成绩会显示在这里。
runs-score = 得分
runs-points = { $score } 分
runs-boards = 盘数
runs-cleared = { $time } 完成 { $boards } 盘
runs-replay = 再玩这个种子
runs-over = 闯得漂亮！
runs-over-early = 闯关结束
runs-new-best = 新纪录！
runs-beyond = 比原纪录多 { $points } 分
runs-short = 距纪录还差 { $points } 分
runs-level = 追平纪录
runs-next = 下一盘本是：{ $board }
runs-again = 再来！
runs-same = 相同盘面
runs-race = 比赛！要超过的得分：{ $score }
runs-ghost-coming = 幽灵正在赶来……
runs-ghost-refused = 这个幽灵的走法对不上，你将独自闯关。
