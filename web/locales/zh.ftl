# Simplified Chinese. Model-translated from en.ftl, and not checked by a person.

## The frame

nav = 主菜单
nav-practice = 练习
nav-lessons = 课程
nav-sounds = 音标
nav-progress = 进度
nav-settings = 设置
private = 除非你自己提交，你的声音不会离开这台设备。
credits = 致谢
install = 安装
offline-saving = 正在保存，以便离线使用…
offline-ready = ✓ 可以离线使用
offline-updated = ✓ 可以离线使用。下次打开时将启用新版本。
offline-refused = 此浏览器未能保存 Saywell，因此需要联网使用。
close = 关闭
not-found = 此页面不存在。链接可能已过期或不完整。
unexpected = 出错了（{ $detail }）。
download-failed = Saywell 的一部分未能下载（{ $detail }）。请检查网络后重试。
two-sentences = { $first }{ $second }
two-items = { $first }，{ $second }

## The first screen

text-label = 你想说什么？
text-placeholder = 输入英语单词或句子
welcome-title = 说出来，看看哪里要改。
welcome-lead = Saywell 会听你的英语，每次指出一个要练的音，并告诉你怎么改。试试这些：
suggestions =
    think
    very
    world
    ship or sheep
    I'd like three coffees, please.
setup-title = 个人设置
setup-lead = 这些都可以不填，以后也能在“设置”里修改。
setup-done = 完成
next-lesson = 下一课
daily-title = 今日练习
daily-lead = 要复习的音：{ $sounds }
daily-start = 开始
daily-none = 今天没有要复习的内容。到了复习时间，薄弱的音会出现在这里。

## Recording

record = 录音
record-again = 再录一次
record-stop = 录音中：点按停止
loading-model = 正在准备
microphone-opening = 正在等待麦克风…
speak-now = 请说
microphone-level = 麦克风音量
judging = 正在仔细听…
judging-later = 已录好。下载完成后会立即显示结果。
choose-file = 使用音频文件
drop-without-text = 请先输入或打开一段文字，再拖入你的录音。
engine-download = 模型未能下载（{ $detail }）。请检查网络后刷新页面。
engine-stopped = 引擎已停止（{ $detail }）。请刷新页面。
microphone-unplugged = 麦克风已断开或关闭。请重新连接后再录音。
microphone-insecure = 浏览器只允许安全页面使用麦克风。请用 https:// 打开此页面，或使用音频文件。
microphone-blocked = 此页面被禁止使用麦克风。请在地址栏旁的网站设置中允许，然后再录音。
microphone-missing = 没有找到麦克风。请连接一个，或使用音频文件。
microphone-busy = 麦克风正被占用。请关闭正在使用它的通话或应用，然后再录音。
microphone-failed = 麦克风无法启动（{ $detail }）。
audio-unreadable = “{ $detail }”不是此浏览器能读取的音频文件。请试试 WAV、MP3 或 M4A。
audio-too-long = 录音超过 { $detail } 分钟。请把它分成几段。
audio-rate = 无法使用 { $detail } Hz 的采样率。
audio-damaged = 录音已损坏。
text-empty = 这段文字里没有可以读的单词。
text-too-long = 文字超过 { $detail } 个字符。请分段练习。
text-word-too-long = “{ $detail }…”太长，不像一个单词。请加上空格。
text-script = “{ $detail }”不是拉丁字母，这里只能练习英语。
text-unknown-sound = “{ $detail }”不是国际音标或 ARPAbet 中的英语音。
text-pronunciation-alone = 读音 { $detail } 必须写在对应的单词后面。
text-pronunciation-length = 有一个读音是空的，或者太长。

## Listening

listen = 听一听
listen-slowly = 慢速
replay = 回放
no-voice = 这台设备没有本地英语语音，无法朗读这段文字。课程里的单词和句子都有示范读音。
loading-voice = 正在加载示范读音…
playback-failed = 声音无法播放。请再点一次。

## The result

your-sounds = 你的发音
score = 得分：{ $score }，满分 100
word-score = { $word }：{ $score } 分，满分 100。播放
word-remark = { $word }：{ $remark }。播放
word-repeated = 重复
word-guessed = 读音为推测
sound-stressed = { $sound }，重读
tap-hint = 点按单词，先听你的，再听示范。
headline-flawless = 说得很好！
headline-cut-off = 请再说一遍
headline-nearly = 不错，就差一点
headline-stress = 音都对了，再注意重音
headline-sounds = 有 { $count } 个音要练
headline-omitted = 漏了 { $count } 个词
headline-inserted = 多说了 { $count } 处
status-no_speech = 没有听到说话声
status-no_speech-advice = 请确认打开了正确的麦克风，靠近一些，再试一次。
status-different_text = 听起来像是别的内容
status-different_text-advice = 请只读显示的文字，再试一次。
status-too_noisy = 太吵了，无法评判
status-too_noisy-advice = 请靠近麦克风或找个安静的地方，再试一次。
notice-noisy = 背景噪音较大，较轻的音可能没被听到。
notice-cut_off = 录音在单词中间开始或结束，所以有一部分没有评判。
notice-clipped = 声音对麦克风来说太大了。请离远一点。
notice-narrowband = 这段录音缺少高音（蓝牙耳机常会这样），所以 /s/、/f/ 这类音没有评判。
caption-accented = 接近
caption-substituted = 读成 { $sound }
caption-deleted = 漏读
caption-inserted = 多读
caption-unjudged = 未评判
finding-correct = 正确
finding-accented = 能听出来，但还不够清楚
finding-substituted = 你读成了 { $example } 里的 { $sound }
finding-deleted = 漏读了
finding-inserted = 多读了这个音（{ $example } 里的音）
finding-unjudged = 在这段录音里听不到

## Advice

advice-finding = { $word } 中的 { $sound }：{ $finding }
advice-understood = 听起来像 { $word }。
advice-next = 下一条建议
sound-as-in = { $example } 里的 { $sound }
mouth-title = 看口型
mouth-hint = 点“听一听”看口型变化，或点按一个音。
mouth-target = 目标
mouth-heard = 你读的
mouth-picture = 发 { $sound } 时的口型：侧面和正面
mouth-resting = 放松时的口型
mouth-watch = 慢动作
legend-air = 气流
legend-voice = 声带振动
legend-spot = 在这里接触或收窄
legend-glide = 舌头滑到这里
practise-sound = 练习 { $sound }

change-close = 嘴再合拢一点。
change-open = 嘴再张大一些。
change-back = 舌头再往后一些。
change-forward = 舌头再往前一些。
change-round = 把嘴唇拢圆。
change-unround = 嘴唇不要拢圆。
change-glide = 让声音滑动：它有两个部分。
change-steady = 口型保持不动：这是一个稳定的音。
change-nose = 让气流从鼻子出来。
change-mouth = 让气流从嘴里出来，不要走鼻子。
change-block = 先把气流完全挡住一下。
change-flow = 让气流一直出来，不要挡住。
change-lips = 这个音要用嘴唇。
change-tongue = 这个音的位置更靠后，在嘴里面。
change-voice = 让声带振动：喉咙应该有震动感。
change-unvoice = 声带不要振动：只用气流。

restore-start = 用这个音开头。
restore-middle = 放慢一点，把这个音读出来。
restore-end = 把单词读完：最后一个音很重要。
drop-vowel-start = 前面不要加元音。直接从第一个音开始，可以把它拖长一点。
drop-vowel-middle = 从一个音直接到下一个音，中间不要加元音。先慢慢试。
drop-vowel-end = 停在最后一个音上，后面不要加元音。
drop-consonant = 不要读这个音。英语里有些字母只写不读。

fix-TH-S = 把舌头往前伸，让舌尖从齿间露出来，再轻轻吹气。可以照镜子检查。
fix-TH-T = 不要挡住气流。把舌尖放在齿间，持续吹气。
fix-TH-F = 嘴唇不要碰牙齿。改用舌尖碰牙齿，然后吹气。
fix-DH-D = 不要弹舌。把舌尖放在齿间，让它振动一会儿。
fix-DH-Z = 把舌头往前伸，让舌尖碰到牙齿，轻轻振动。
fix-P-B = 加一口气，声带不振动。放在嘴前的纸应该被吹动。
fix-B-P = 张开嘴唇之前就让声带振动，不要送气。
fix-P-F = 双唇闭紧，再突然张开。牙齿不要碰嘴唇。
fix-F-P = 不要闭上嘴唇。上齿轻放在下唇上，持续吹气。
fix-V-F = 牙齿留在嘴唇上，让声带振动。嘴唇应该有点发麻。
fix-V-W = 嘴唇不要拢圆。上齿碰下唇，发出振动。
fix-V-B = 不要闭上嘴唇。上齿碰下唇，保持振动。
fix-W-V = 牙齿不要碰嘴唇。把嘴唇拢成小圆，再张开。
fix-R-L = 舌头不要碰上腭。把它往后缩，嘴唇稍微拢圆。
fix-L-R = 舌尖抵住上齿后面，保持不动。嘴唇不要拢圆。
fix-L-N = 让气流从舌头两侧通过。捏住鼻子，声音应该不变。
fix-IH-IY = 读短一些，嘴角放松，下巴稍微放低。
fix-IY-IH = 读长一些，嘴角展开像微笑。舌头靠近上腭。
fix-AE-EH = 下巴再放低，像要咬苹果那样，声音稍微拖长。
fix-UH-UW = 读短一些，嘴唇放松。
fix-SH-S = 嘴唇向前突出，舌头稍往后，像说“嘘”那样。
fix-S-SH = 嘴唇展开，舌尖靠近牙齿后面，发出又细又尖的咝声。
fix-CH-SH = 先像发 /t/ 那样让舌头抵住上腭，再让气流冲出来。
fix-Z-S = 让声带振动，像蜜蜂嗡嗡叫。把手放在喉咙上感受一下。
fix-NG-N = 舌尖放低。像发 /k/ 那样抬起舌根，用鼻子哼出声。
fix-JH-Y = 先像发 /d/ 那样让舌头抵住上腭，再带着振动放开。

tip-AA = 下巴放低，舌头又低又靠后。
tip-AE = 嘴张大，嘴唇向两边展开，舌头又低又靠前。
tip-AH = 嘴唇和舌头放松，嘴稍微张开，读得短。
tip-AO = 张开下巴，舌头后缩，嘴唇稍微拢圆。
tip-AW = 先张大嘴，再合拢并把嘴唇拢圆。
tip-AY = 先张大嘴，再滑向微笑的口型。
tip-B = 双唇闭上再张开，声带振动，不送气。
tip-CH = 像发 /t/ 那样挡住气流，再马上放成 /ʃ/，一气呵成。
tip-D = 舌尖轻碰上齿后面，声带振动。
tip-DH = 舌尖轻靠上齿，让它振动。不要挡住气流。
tip-EH = 嘴半开，舌头靠前，读得短。
tip-ER = 舌头在口腔中间隆起，不要碰到上腭。
tip-EY = 先半开口，再滑向微笑的口型。
tip-F = 上齿碰下唇吹气，声带不振动。
tip-G = 舌根抵住上腭再放开，声带振动。
tip-HH = 轻轻呼气，像对着镜子哈气。
tip-IH = 读得短而放松，舌位比 /i/ 稍低。
tip-IY = 像微笑一样，舌头抬高靠前，保持住。
tip-JH = 像发 /d/ 那样挡住气流，再带着振动放开，嘴唇向前。
tip-K = 舌根抵住上腭，放开时送一口气。
tip-L = 舌尖抵住上齿后面，让声音从两侧流出。
tip-M = 闭上嘴唇，用鼻子哼。
tip-N = 舌尖抵住上齿后面，用鼻子哼。
tip-NG = 舌根抵住上腭，舌尖放低，用鼻子哼。
tip-OW = 先半开口，再把嘴唇越拢越圆。
tip-OY = 先把嘴唇拢圆，再滑向微笑的口型。
tip-P = 双唇闭上，张开时送一口气。
tip-R = 舌头后缩，不碰上腭，嘴唇稍微拢圆。
tip-S = 舌头放在牙齿后面发出咝声，声带不振动。
tip-SH = 嘴唇向前突出，像说“嘘”，舌位比 /s/ 靠后。
tip-T = 舌尖轻碰上齿后面，送一口气。
tip-TH = 舌尖放在齿间轻轻吹气，声带不振动。
tip-UH = 嘴唇松松地拢圆，读得短。
tip-UW = 嘴唇紧紧拢圆，保持住。
tip-V = 上齿碰下唇，让它振动。
tip-W = 先把嘴唇紧紧拢圆再张开。牙齿不要碰嘴唇。
tip-Y = 从 /i/ 的口型开始，直接滑向下一个音。
tip-Z = 像发 /s/ 一样，但声带振动，发出嗡嗡声。
tip-ZH = 像发 /ʃ/ 一样，但声带振动。

## Tune and timing

details-title = 语调和节奏
timeline-picture = 你的录音：音高和波形，并标出了单词和各个音
legend-you = 你的音高
legend-model = 示范的音高
stress-right = { $word }：重音正确。
stress-unsure = { $word }：重音在第 { $expected } 个音节。
stress-wrong = { $word }：重音在第 { $expected } 个音节，不是第 { $heard } 个。把它读得更长、更响、更高。
ending-rise = 你的声音在句末上扬。
ending-fall = 你的声音在句末下降。
ending-level = 你的声音在句末是平的。
ending-wants-rise = 这样的问句通常用升调。
ending-wants-fall = 这样的句子通常用降调。
pace-slow = 语速偏慢：每分钟 { $rate } 个词。
pace-natural = 语速自然：每分钟 { $rate } 个词。
pace-fast = 语速偏快：每分钟 { $rate } 个词。
words-correct = 每分钟读对的词数：{ $rate }
pause-misplaced = 你在 { $words } 前停顿了。试着把那里的词连起来。

## Lessons

lessons-lead = 先听，再说，然后再试一次。从哪一课开始都可以。
lessons-for-track = 已按你的母语排出最有帮助的顺序：{ $track }
level-1 = 第 1 级：入门
level-2 = 第 2 级：较难的音
level-3 = 第 3 级：细节
topic-sound = { $sounds } 的发音
topic-contrast = { $first } 还是 { $second }
topic-contrast-alone = 有没有 { $first }
topic-clusters = 辅音连缀
topic-s_endings = 词尾 -s
topic-ed_endings = 词尾 -ed
topic-stress = 单词重音
topic-intonation = 问句
topic-everyday = 日常英语
kind-words = 单词
kind-pairs = 对比词
kind-sentences = 句子
kind-passage = 朗读
lesson-tried = 已练 { $done }/{ $count }
list-position = 第 { $position } 个，共 { $count } 个
list-back = 返回
list-previous = 上一个
list-next = 下一个
list-finish = 结束
list-finished = 共 { $count } 个，你读了 { $done } 个
list-skipped = 未练
all-lessons = 全部课程
drill-open = 听辨练习
drill-title = 听辨：{ $lesson }
drill-question = 你听到的是哪个词？
drill-play = 播放单词
drill-right = 对了！是 { $word }。
drill-wrong = 是 { $word }。点按两个词比较一下。
drill-finished = 共 { $count } 个，你听对了 { $right } 个
drill-say = 现在来读一读

## The chart of sounds

sounds-lead = 点按一个音，听听它，看看怎么发。
group-vowel = 元音
group-gliding = 滑动的元音
group-stop = 挡住气流
group-fricative = 让气流摩擦
group-affricate = 先挡住，再摩擦
group-nasal = 从鼻子出气
group-approximant = 柔和的音

## Progress

progress-empty = 读几个单词，你的进度就会显示在这里。
stat-attempts = 练习次数
stat-days = 练习天数
stat-distance = 与目标口音的距离
distance-title = 距离的变化
distance-lead = 越低越好：0° 表示每个音都对。
distance-waiting = 再读几个单词就能看到。
distance-point = { $day }：{ $degrees }
habits-title = 你的习惯
habits-none = 还没有明显的习惯。只有在不同的单词里出现多次后才会显示。
habit-substituted = { $tries } 次里有 { $count } 次把 { $expected } 读成了 { $heard }
habit-deleted = { $tries } 次里有 { $count } 次漏读了 { $expected }
habit-inserted = { $tries } 个词里有 { $count } 个多读了 { $heard }
mostly-start = 多在词首
mostly-middle = 多在词中
mostly-end = 多在词尾
reviews-title = 正在复习的音
review-due = { $days ->
    [0] 今天
    [1] 明天
   *[other] { $days } 天后
}

## Settings

learners-title = 学习者
learner-unnamed = 学习者 { $number }
setting-learner = 谁在练习？
setting-name = 名字
learner-add = 添加学习者
practice-title = 语言和口音
setting-locale = 界面语言
model-translated = 由 AI 模型译自英语，未经人工校对。
setting-track = 你的母语
setting-track-hint = 它会把你需要的课程排在前面，并帮助 Saywell 发现常见错误。
track-none = 其他，或不选择
track-ar-SA = 阿拉伯语（沙特）
track-ar-EG = 阿拉伯语（埃及）
track-zh = 汉语普通话
track-es = 西班牙语
track-hi = 印地语
track-vi = 越南语
track-ko = 韩语
track-ja = 日语
setting-accent = 目标口音
accent-any = 都可以
accent-american = 美式
accent-british = 英式
setting-strictness = 严格程度
strictness-lenient = 宽松
strictness-normal = 标准
strictness-strict = 严格
by-hand-hint = 要指定读音，请在单词后面输入国际音标或 ARPAbet：
by-hand-example = read /rɛd/

check-title = 麦克风检查
setting-microphone = 麦克风
check-default = 由浏览器选择
check-start = 检查麦克风
check-speak = 用平常的声音说“一、二、三”。
check-silent = 什么也没听到。请换一个麦克风，或确认它没有被静音。
check-level-good = 你的声音够大。
check-level-bad = 你的声音太小。请靠近一些，或大声一点。
check-noise-good = 周围够安静。
check-noise-bad = 噪音太大。请靠近一些，或找个安静的地方。
check-clipping-good = 声音没有失真。
check-clipping-bad = 声音失真了。请离远一些，或调低麦克风音量。

data-title = 你的数据
data-lead = 所有内容只保存在这台设备上。导出后可以留作备份，或转移到另一台设备。
data-persistent = 浏览器已承诺保留这些数据。
data-evictable = 空间不足时浏览器可能会清除它们，所以请不时导出。
setting-keep = 在这台设备上保留我的录音
recordings-kept = 已保留的录音：{ $count }
export = 全部导出
export-corpus = 导出录音（WAV 和 TextGrid）
import = 导入
delete-recordings = 删除我的录音
delete-learner = 删除这位学习者
delete-everything = 全部删除
confirm-recordings = 删除 { $name } 的全部录音？此操作无法撤销。
confirm-learner = 删除 { $name } 及其全部进度和录音？此操作无法撤销。
confirm-everything = 要删除这台设备上的所有学习者及其全部进度和录音，以及教师的作业和成绩吗？此操作无法撤销。
deleted = 已删除。
imported = 已导入。新增练习次数：{ $detail }。
export-partial = 无法读取浏览器的存储，所以导出的文件只包含你在此标签页中的练习。
export-too-large = 导出的文件超过 { $detail } MB，太大而无法导入。请删除一些录音后重新导出。
import-too-large = 文件超过 { $detail } MB，所以没有导入。
import-foreign = 此文件不是 Saywell 导出的，或者被重新压缩过。没有做任何更改。
import-broken = 此文件已损坏或不完整。没有做任何更改。
import-damaged = 此文件的一部分已损坏（{ $detail }）。没有做任何更改。
import-newer = 此文件来自更新版本的 Saywell。请刷新页面完成更新后重试。没有做任何更改。
store-full = 这台设备的存储空间已满。你可以继续练习，但关闭此标签页后新的结果就会丢失。请腾出空间，或在“设置”里导出。
store-refused = 此浏览器不允许 Saywell 保存任何内容。你可以继续练习，但关闭此标签页后结果就会丢失。你可以在“设置”里导出。
store-newer = 更新版本的 Saywell 已打开你的数据。请在“设置”里导出新的结果，然后刷新此页面。
store-not-deleted = 未能删除，因为浏览器的存储没有响应。
learner-gone = 这位学习者已在另一个标签页中被删除。

## Assignments

link = 链接
link-send = 发送链接
link-copy = 复制链接
link-copied = 已复制。请粘贴到消息中。
link-not-copied = 此浏览器未能复制。请选中上面的链接，手动复制。
file-send = 发送文件
file-save = 保存为文件
link-damaged = 此链接在传送中被截断或改动了。请重新索取，并完整复制。
link-newer = 此链接由较新版本的 Saywell 生成。请联网，关闭 Saywell 后重新打开链接。
link-too-large = 此链接包含的文本超过 { $detail } MB，太大了。
too-many-items = 一份作业最多 { $detail } 项。请分成几份。
item-too-long = 第 { $detail } 项超过 1000 个字符。请分成几项。
for-teachers = 教师入口
assignment = 作业
assignments-title = 你的作业
assignment-best = 目前最好成绩：{ $score }
hand-in = 交作业
hand-in-title = 提交作业
hand-in-lead = 把链接或文件发给老师。其中有你的名字和每一项的最好成绩。
hand-in-nothing = 请先至少说一项。
hand-in-nameless = 请填写名字，让老师知道这是谁的作业。
setting-recordings = 附上我的录音
hand-in-recordings = 链接放不下录音，所以要用文件。此文件含 { $count } 段录音。
hand-in-kept = 除非你选择附上，最好的录音只保存在这台设备上。可以在“设置”里删除。
hand-in-too-large = 附上录音后文件超过 { $detail } MB。请不带录音提交。
hand-in-file = Saywell 成绩。老师：请把此文件拖到“成绩”页面，或打开下面的链接。
hand-in-next = 换下一位同学
self-reported = 成绩由学习者自行上报：在其本人的设备上生成，没有人核实是谁在说。仅供练习，不适用于考试。
