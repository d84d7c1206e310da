# Simplified Chinese. Model-translated from en.ftl, and not checked by a person.

## The frame

nav-make = 新建
nav-assignments = 作业
nav-results = 成绩
teacher-private = 作业和成绩只保存在此浏览器中。
teacher-unsaved = 此浏览器没有保存你的内容，关闭标签页后就会丢失。请保留链接并导出成绩。
file-unreadable = 无法读取“{ $detail }”。

## Making an assignment

make-title = 布置发音作业
make-lead = 列出单词，分享一个链接，就能看到全班的难点。谁都不需要账号。
make-add-title = 1. 添加单词或句子
make-paste = 输入或粘贴，每行一项
make-add = 加入列表
make-open = 打开文件
make-open-hint = 支持 .txt、.csv 或 .tsv 文件，可以带有发音列和备注列。
make-lessons = 从课程中选择
setting-lesson = 课程
make-lesson-all = 全部添加
make-added = 已添加 { $detail } 项。
make-passed-over = 以下内容被当作标题而略过。点一下即可加入：
make-check-title = 2. 检查发音
make-check-empty = 列表会显示在这里，并标出每个词的读音。
make-check-lead = 共 { $count } 项。点单词可选择或输入发音。
make-clear = 清空列表
confirm-clear = 要移除正在编写的列表中的所有项目吗？
item-edit = 编辑第 { $number } 项
item-remove = 移除第 { $number } 项
setting-item-text = 文本
setting-item-note = 给学生的备注
item-split = 按逗号拆成多项
item-done = 完成
word-ways = { $count } 种读法
word-chosen = 已指定
word-check = 推测的，请检查
ways-title = { $word } 应该怎么读？
ways-any = 都可以
setting-way = 或用国际音标或 ARPAbet 输入
way-use = 用这个
make-finish-title = 3. 命名并分享
setting-title = 标题
make-untitled = 发音作业
make-link = 生成链接
make-faulty = 第 { $detail } 项无法练习。请修改或移除。
list-empty = 这个列表里没有单词或句子。
list-too-large = 此列表超过 { $detail } MB，远大于 500 项所需。
list-not-text = “{ $detail }”不是文本文件。请在 Excel 或 Word 中另存为 CSV 或纯文本，或复制列表后粘贴。
list-column-unused = 已略过“{ $detail }”列。把列名改为“备注”即可显示给学生。
list-pronunciation-unused = “{ $detail }”不是逐词对应的国际音标或 ARPAbet 发音，已改作备注。
list-passed-over = 被当作标题而略过：{ $detail }
remarks-more = 另有 { $count } 条。

## Sharing

share-title = 发给全班
share-lead = 链接包含整份作业。做完后，每位学生会发给你一个链接或文件，把它加入“成绩”即可。
share-long = 此链接有 { $count } 个字符，有些聊天软件会截断长链接。请用电子邮件发送，或把作业分短一些。
share-local = Saywell 目前只在这台电脑上运行，链接只能在本机打开。学生需要使用已发布到网上的 Saywell。
share-project = 放大二维码
share-print = 打印作业单
share-try = 以学生身份试做
share-edit = 编辑副本
share-results = 查看成绩
qr-picture = 作业链接的二维码
qr-dense = 此二维码较密：可从纸上或近处的屏幕扫描，但很难从投影上扫描。
qr-none = 这份作业太长，无法生成二维码。请发送链接，或把作业分短一些。
sheet-steps = 用手机相机扫描二维码。
    先听每一项，再录下自己的发音。
    做完后，把链接或文件发给我。
assignments-none = 你还没有在此浏览器中创建作业。
assignment-facts = { $items } 项 · { $results } 份成绩
assignment-share = 分享
assignment-delete = 删除
confirm-assignment = 要从此浏览器删除“{ $title }”及其成绩和录音吗？此操作无法撤销。

## Gathering results

setting-assignment = 作业
gather-title = 添加成绩
gather-paste = 粘贴学生的链接或整段聊天记录，也可以把文件拖到本页任意位置。
gather-add = 添加
gather-open = 打开文件
gather-busy = 正在读取…
gather-new = 已添加 { $count } 份成绩（{ $names }）
gather-newer = 已更新为较新的成绩：{ $count } 份（{ $names }）
gather-same = 重复的成绩只计一次：{ $count } 份（{ $names }）
gather-older = 比已有成绩更旧，未采用：{ $count } 份（{ $names }）
gather-recordings = 已添加 { $count } 段录音
gather-other = 属于另一份作业“{ $title }”，已归入其中：{ $count } 份（{ $names }）
gather-assignment = 这是作业“{ $title }”本身的链接，不是学生的成绩。它已在你的作业列表中。
gather-nothing = 其中没有找到 Saywell 成绩。
gather-too-large = 超过 { $detail } MB，不可能是成绩文件。
gather-line = 第 { $line } 行
recording-damaged = 有一段录音被截断或改动，已略过。
class-unknown = 不在此浏览器中的作业
class-unknown-lead = 有 { $count } 份成绩等待查看。对应的作业是在别处创建的，请在上方粘贴作业链接。
class-empty = 还没有成绩。添加成绩或打开学生的链接后，会显示在这里。

## The class

stat-learners = 学生
stat-finished = 已完成
stat-mean = 平均分
confusions-title = 全班的难点
confusions-none = 没有人读错音。
confusion-substituted = { $expected } 读成了 { $heard }
confusion-deleted = 漏读了 { $expected }
confusion-inserted = 多读了 { $heard }
confusion-learners = { $total } 人中有 { $count } 人
follow-up = 生成巩固作业
follow-up-hint = 包含出错人数最多的项目，以及针对这些音的新练习。
follow-up-title = 巩固：{ $title }
table-title = 每位学生
table-lead = 分数为最好的一次，满分 100。点名字查看详情和录音，点表头排序。
table-export = 导出到 Excel（CSV）
table-class = 全班
table-recorded = 有录音
column-name = 姓名
column-done = 已做
column-mean = 平均
column-weak = 薄弱的音
column-faults = 错误
column-tries = 尝试次数
column-time = 最后一次
slip-omitted = 没读
slip-stress = 重音
learner-facts = 已做 { $done } / { $count } · 最后一次：{ $time }
learner-weak = 薄弱的音（读错次数 / 总次数）：
learner-tries = 尝试 { $count } 次
learner-play = 播放第 { $number } 项
learner-remove = 移除这份成绩
confirm-result = 要移除 { $name } 的成绩及录音吗？
