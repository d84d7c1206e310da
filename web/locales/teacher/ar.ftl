# Modern Standard Arabic. Model-translated from en.ftl, and not checked by a person.

## The frame

nav-make = جديد
nav-assignments = الواجبات
nav-results = النتائج
teacher-private = تُحفظ الواجبات والنتائج في هذا المتصفح فقط.
teacher-unsaved = لا يحفظ هذا المتصفح عملك، فسيبقى حتى تغلق هذا التبويب فقط. احتفظ بالروابط وصدّر النتائج.
file-unreadable = تعذّرت قراءة «{ $detail }».

## Making an assignment

make-title = أعطِ واجبًا في النطق
make-lead = اكتب الكلمات، وشارك رابطًا واحدًا، واعرف ما يصعب على صفّك. لا أحد يحتاج إلى حساب.
make-add-title = 1. أضف كلمات أو جملًا
make-paste = اكتبها أو الصقها، واحدة في كل سطر
make-add = أضف إلى القائمة
make-open = افتح ملفًا
make-open-hint = ملف ‎.txt أو ‎.csv أو ‎.tsv. يمكن أن يحوي عمودًا للنطق وآخر للملاحظات.
make-lessons = اختر من الدروس
setting-lesson = الدرس
make-lesson-all = أضفها كلها
make-added = العناصر المضافة: { $detail }.
make-passed-over = تُركت لأنها عناوين. اضغط على أحدها لإضافته:
make-check-title = 2. راجع النطق
make-check-empty = ستظهر قائمتك هنا مع أصوات كل كلمة.
make-check-lead = العناصر: { $count }. اضغط على كلمة لتختار نطقها أو تكتبه.
make-clear = امسح القائمة
confirm-clear = هل تريد إزالة كل العناصر من القائمة التي تعدّها؟
item-edit = عدّل العنصر { $number }
item-remove = أزل العنصر { $number }
setting-item-text = النص
setting-item-note = ملاحظة للمتعلّم
item-split = اجعل كل جزء عنصرًا
item-done = تم
word-ways = الطرق: { $count }
word-chosen = اختيارك
word-check = تخمين: يُرجى المراجعة
ways-title = كيف تُنطق { $word }؟
ways-any = اقبل أيًّا منها
setting-way = أو اكتبه برموز IPA أو ARPAbet
way-use = استخدم هذا
make-finish-title = 3. سمِّه وشاركه
setting-title = العنوان
make-untitled = واجب النطق
make-link = أنشئ الرابط
make-faulty = لا يمكن التدرّب على العنصر { $detail }. عدّله أو أزله.
list-empty = لا توجد كلمات أو جمل في هذه القائمة.
list-too-large = حجم هذه القائمة أكبر من { $detail } ميغابايت، وهذا أكثر بكثير مما يحتاجه 500 عنصر.
list-not-text = «{ $detail }» ليس ملفًا نصيًا. احفظه من Excel أو Word بصيغة CSV أو نص عادي، أو انسخ القائمة والصقها.
list-column-unused = تُرك العمود «{ $detail }». سمِّه «ملاحظة» ليظهر للمتعلّمين.
list-pronunciation-unused = «{ $detail }» ليس نطقًا واحدًا لكل كلمة برموز IPA أو ARPAbet، فصار ملاحظة.
list-passed-over = تُرك لأنه عنوان: { $detail }
remarks-more = وغيرها: { $count }.

## Sharing

share-title = أرسله إلى صفّك
share-lead = يحمل الرابط الواجب كاملًا. في النهاية يرسل إليك كل متعلّم رابطًا أو ملفًا تضيفه في «النتائج».
share-long = عدد حروف هذا الرابط { $count }، وبعض تطبيقات المحادثة تقطع الروابط الطويلة. أرسله بالبريد أو اجعل الواجبات أقصر.
share-local = يعمل Saywell على هذا الحاسوب وحده، فلا يُفتح الرابط إلا هنا. يحتاج صفّك إلى نسخة منشورة على الويب.
share-project = اعرض الرمز كبيرًا
share-print = اطبع ورقة
share-try = جرّبه كمتعلّم
share-edit = عدّل نسخة
share-results = اعرض النتائج
qr-picture = رمز QR لرابط الواجب
qr-dense = هذا الرمز كثيف: يُمسح من ورقة أو شاشة قريبة، ويصعب مسحه من جهاز عرض.
qr-none = هذا الواجب أطول من أن يحمله رمز QR. أرسل الرابط أو اجعل الواجبات أقصر.
sheet-steps = امسح الرمز بكاميرا هاتفك.
    استمع إلى كل عنصر ثم سجّل صوتك.
    في النهاية أرسل إليّ رابطك أو ملفك.
assignments-none = لم تنشئ أي واجب في هذا المتصفح بعد.
assignment-facts = العناصر: { $items } · النتائج: { $results }
assignment-share = شارك
assignment-delete = احذف
confirm-assignment = هل تريد حذف «{ $title }» من هذا المتصفح مع نتائجه وتسجيلاته؟ لا يمكن التراجع عن ذلك.

## Gathering results

setting-assignment = الواجب
gather-title = أضف نتائج
gather-paste = الصق روابط المتعلّمين أو محادثة كاملة، أو أفلت ملفاتهم في أي مكان من هذه الصفحة.
gather-add = أضف
gather-open = افتح ملفات
gather-busy = جارٍ القراءة…
gather-new = النتائج المضافة: { $count } ({ $names })
gather-newer = استُبدلت بنتيجة أحدث: { $count } ({ $names })
gather-same = مكرّرة، وحُسبت مرة واحدة: { $count } ({ $names })
gather-older = أقدم من النتيجة التي لديك، فلم تُستخدم: { $count } ({ $names })
gather-recordings = التسجيلات المضافة: { $count }
gather-other = تخصّ واجبًا آخر هو «{ $title }» وحُفظت معه: { $count } ({ $names })
gather-assignment = هذا رابط الواجب «{ $title }» نفسه وليس نتيجة متعلّم. تجده ضمن واجباتك.
gather-nothing = لم يُعثر هنا على أي نتيجة من Saywell.
gather-too-large = الحجم أكبر من { $detail } ميغابايت، وهذا أكثر من أي نتيجة.
gather-line = السطر { $line }
recording-damaged = أحد التسجيلات ناقص أو تغيّر، فتُرك.
class-unknown = واجب غير موجود في هذا المتصفح
class-unknown-lead = نتائج في الانتظار: { $count }. أُنشئ واجبها في مكان آخر. الصق رابطه أعلاه لتراها.
class-empty = لا نتائج بعد. تظهر هنا عندما تضيفها أو تفتح رابط أحد المتعلّمين.

## The class

stat-learners = المتعلّمون
stat-finished = أكملوا
stat-mean = متوسط الدرجات
confusions-title = ما يصعب على الصف
confusions-none = لم يخطئ أحد في أي صوت.
confusion-substituted = { $expected } نُطق { $heard }
confusion-deleted = حُذف { $expected }
confusion-inserted = أُضيف { $heard }
confusion-learners = { $count } من { $total }
follow-up = أنشئ واجب متابعة
follow-up-hint = فيه العناصر التي أخطأ فيها أكثر المتعلّمين، وتدريب جديد على هذه الأصوات.
follow-up-title = متابعة: { $title }
table-title = كل المتعلّمين
table-lead = كل درجة هي أفضل محاولة، من 100. اضغط على اسم لترى التفاصيل والتسجيلات، أو على عنوان للترتيب.
table-export = صدّر إلى Excel (CSV)
table-class = الصف كله
table-recorded = لديه تسجيلات
column-name = الاسم
column-done = المنجز
column-mean = المتوسط
column-weak = الأصوات الضعيفة
column-faults = الأخطاء
column-tries = المحاولات
column-time = آخر محاولة
slip-omitted = لم تُنطق
slip-stress = النبر
learner-facts = المنجز: { $done } من { $count } · آخر محاولة: { $time }
learner-weak = الأصوات الضعيفة، بعدد مرات الخطأ من مرات النطق:
learner-tries = المحاولات: { $count }
learner-play = شغّل العنصر { $number }
learner-remove = أزل هذه النتيجة
confirm-result = هل تريد إزالة نتيجة { $name } مع تسجيلاتها؟
