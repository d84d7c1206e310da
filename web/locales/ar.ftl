# Modern Standard Arabic. Model-translated from en.ftl, and not checked by a person.

## The frame

nav = القائمة الرئيسية
nav-practice = تدرّب
nav-lessons = الدروس
nav-sounds = الأصوات
nav-progress = التقدّم
nav-settings = الإعدادات
private = صوتك لا يغادر هذا الجهاز إلا إذا سلّمته بنفسك.
credits = شكر وتقدير
install = تثبيت
offline-saving = جارٍ الحفظ للاستخدام دون اتصال…
offline-ready = ✓ جاهز للاستخدام دون اتصال
offline-updated = ✓ جاهز للاستخدام دون اتصال. يبدأ إصدار جديد في زيارتك القادمة.
offline-refused = لم يحفظ هذا المتصفح Saywell، لذا يحتاج إلى اتصال.
close = إغلاق
not-found = هذه الصفحة غير موجودة. قد يكون الرابط قديمًا أو ناقصًا.
unexpected = حدث خطأ ({ $detail }).
download-failed = تعذّر تنزيل جزء من Saywell ({ $detail }). تحقّق من الاتصال ثم حاول مرة أخرى.
two-sentences = { $first } { $second }
two-items = { $first }، { $second }

## The first screen

text-label = ماذا تريد أن تقول؟
text-placeholder = اكتب كلمة أو جملة بالإنجليزية
welcome-title = انطقها، واعرف ما تصحّحه.
welcome-lead = يستمع Saywell إلى إنجليزيتك ويُريك صوتًا واحدًا تتدرّب عليه، وكيف تصحّحه. جرّب واحدة من هذه:
suggestions =
    park
    very
    think
    ship or sheep
    I'd like three coffees, please.
setup-title = اجعله على ذوقك
setup-lead = كل هذا اختياري، ويمكنك تغييره لاحقًا في الإعدادات.
setup-done = تم
next-lesson = درسك التالي
daily-title = تدريب اليوم
daily-lead = أصوات للمراجعة: { $sounds }
daily-start = ابدأ
daily-none = لا مراجعة اليوم. تعود الأصوات الصعبة إلى هنا عندما يحين وقت مراجعتها.

## Recording

record = سجّل
record-again = سجّل مرة أخرى
record-stop = جارٍ التسجيل: اضغط للإيقاف
loading-model = جارٍ التجهيز
microphone-opening = في انتظار الميكروفون…
speak-now = تكلّم الآن
microphone-level = مستوى الميكروفون
judging = أستمع بانتباه…
judging-later = تم التسجيل. ستظهر النتيجة فور انتهاء التنزيل.
choose-file = استخدم ملفًا صوتيًا
drop-without-text = اكتب نصًا أو افتحه أولًا، ثم أفلت تسجيلك له هنا.
engine-download = تعذّر تنزيل النموذج ({ $detail }). تحقّق من الاتصال ثم أعد تحميل الصفحة.
engine-stopped = توقّف المحرّك ({ $detail }). أعد تحميل الصفحة.
microphone-unplugged = فُصل الميكروفون أو أُطفئ. وصّله من جديد ثم سجّل.
microphone-insecure = تسمح المتصفحات بالميكروفون في الصفحات الآمنة فقط. افتح هذه الصفحة بعنوان https، أو استخدم ملفًا صوتيًا.
microphone-blocked = الميكروفون محظور في هذه الصفحة. اسمح به من إعدادات الموقع بجانب العنوان، ثم سجّل.
microphone-missing = لم يُعثر على ميكروفون. وصّل واحدًا، أو استخدم ملفًا صوتيًا.
microphone-busy = الميكروفون مشغول. أغلق المكالمة أو التطبيق الذي يستخدمه، ثم سجّل.
microphone-failed = تعذّر تشغيل الميكروفون ({ $detail }).
audio-unreadable = «{ $detail }» ليس ملفًا صوتيًا يستطيع هذا المتصفح قراءته. جرّب WAV أو MP3 أو M4A.
audio-too-long = التسجيل أطول من { $detail } دقائق. قسّمه إلى أجزاء أقصر.
audio-rate = لا يمكن استخدام معدّل عيّنات قدره { $detail } هرتز.
audio-damaged = التسجيل تالف.
text-empty = ليس في هذا النص كلمات تُنطق.
text-too-long = النص أطول من { $detail } حرف. تدرّب عليه جزءًا جزءًا.
text-word-too-long = «{ $detail }…» أطول من أن يكون كلمة واحدة. ضع فيه مسافات.
text-script = «{ $detail }» ليس مكتوبًا بحروف لاتينية، والتدريب هنا على الإنجليزية فقط.
text-unknown-sound = «{ $detail }» ليس صوتًا إنجليزيًا في IPA أو ARPAbet.
text-pronunciation-alone = يجب أن يأتي النطق { $detail } بعد كلمته.
text-pronunciation-length = هناك نطق فارغ أو طويل جدًا.

## Listening

listen = استمع
listen-slowly = ببطء
replay = تسجيلي
no-voice = ليس في هذا الجهاز صوت إنجليزي محلي يقرأ هذا النص. أما كلمات الدروس وجملها فلها صوت.
loading-voice = جارٍ تحميل الصوت…
playback-failed = تعذّر تشغيل الصوت. اضغط مرة أخرى.

## The result

your-sounds = أصواتك
score = الدرجة: { $score } من 100
word-score = { $word }: { $score } من 100. تشغيل
word-remark = { $word }: { $remark }. تشغيل
word-repeated = مكرّرة
word-guessed = نطق تقديري
sound-stressed = { $sound }، منبور
tap-hint = اضغط على كلمة لتسمع نطقك ثم النطق النموذجي.
headline-flawless = أحسنت النطق!
headline-cut-off = من فضلك قُلها مرة أخرى
headline-nearly = جيد، وقريب من الوضوح
headline-stress = الأصوات واضحة، وبقي النبر
headline-sounds = { $count ->
    [one] صوت واحد يحتاج إلى تدريب
    [two] صوتان يحتاجان إلى تدريب
    [few] { $count } أصوات تحتاج إلى تدريب
    [many] { $count } صوتًا يحتاج إلى تدريب
   *[other] { $count } صوت يحتاج إلى تدريب
}
headline-omitted = { $count ->
    [one] كلمة واحدة ناقصة
    [two] كلمتان ناقصتان
    [few] { $count } كلمات ناقصة
   *[other] { $count } كلمة ناقصة
}
headline-inserted = { $count ->
    [one] زيادة واحدة
    [two] زيادتان
    [few] { $count } زيادات
   *[other] { $count } زيادة
}
status-no_speech = لم يُسمع أي كلام
status-no_speech-advice = تأكّد من تشغيل الميكروفون الصحيح، واقترب منه، ثم حاول مرة أخرى.
status-different_text = بدا ذلك كلامًا آخر
status-different_text-advice = قل النص المعروض فقط، وحاول مرة أخرى.
status-too_noisy = الضجيج أشدّ من أن يسمح بالتقييم
status-too_noisy-advice = اقترب من الميكروفون أو ابحث عن مكان أهدأ، ثم حاول مرة أخرى.
notice-noisy = الضجيج في الخلفية عالٍ، فربما فاتت بعض الأصوات الخافتة.
notice-cut_off = يبدأ التسجيل أو ينتهي في وسط كلمة، فلم يُقيَّم جزء منها.
notice-clipped = كان الصوت أعلى مما يحتمله الميكروفون. أبعده قليلًا.
notice-narrowband = هذا التسجيل بلا ترددات عالية، كما في سماعات البلوتوث، فلم تُقيَّم أصوات مثل /s/ و/f/.
caption-accented = قريب
caption-substituted = قلت { $sound }
caption-deleted = ناقص
caption-inserted = زائد
caption-unjudged = لم يُقيَّم
finding-correct = صحيح
finding-accented = مفهوم، لكنه غير واضح بعد
finding-substituted = قلت { $sound } كما في { $example }
finding-deleted = لم تنطقه
finding-inserted = صوت زائد، كما في { $example }
finding-unjudged = لا يمكن سماعه في هذا التسجيل

## Advice

advice-finding = الصوت { $sound } في { $word }: { $finding }
advice-understood = بدت الكلمة مثل { $word }.
advice-next = النصيحة التالية
sound-as-in = الصوت { $sound } كما في { $example }
mouth-title = راقب الفم
mouth-hint = اضغط «استمع» لتراه يتحرّك، أو اضغط على صوت.
mouth-target = المطلوب
mouth-heard = ما قلته
mouth-picture = الفم عند نطق { $sound }، من الجانب ومن الأمام
mouth-resting = الفم في وضع الراحة
mouth-watch = حركة بطيئة
legend-air = الهواء
legend-voice = اهتزاز الحنجرة
legend-spot = المس أو ضيّق هنا
legend-glide = ينتقل اللسان إلى هنا
practise-sound = تدرّب على { $sound }

change-close = أغلق فمك أكثر قليلًا.
change-open = افتح فمك أكثر.
change-back = أرجِع لسانك إلى الخلف.
change-forward = قدّم لسانك إلى الأمام.
change-round = دوّر شفتيك.
change-unround = لا تدوّر شفتيك.
change-glide = دع الصوت يتحرّك: إنه من جزأين.
change-steady = ثبّت فمك: إنه صوت واحد ثابت.
change-nose = أخرج الهواء من أنفك.
change-mouth = أخرج الهواء من فمك، لا من أنفك.
change-block = احبس الهواء تمامًا لحظةً.
change-flow = دع الهواء يجري دون أن تحبسه.
change-lips = استخدم شفتيك لهذا الصوت.
change-tongue = انطق هذا الصوت من موضع أعمق، داخل فمك.
change-voice = شغّل صوتك: يجب أن تهتزّ حنجرتك.
change-unvoice = لا تهزّ حنجرتك: استخدم الهواء فقط.

restore-start = ابدأ الكلمة بهذا الصوت.
restore-middle = تمهّل، وأعطِ هذا الصوت حقّه.
restore-end = أكمل الكلمة: صوتها الأخير مهم.
drop-vowel-start = لا تضع حركة في البداية. ابدأ بالصوت الأول مباشرة، وأطِله إن ساعدك ذلك.
drop-vowel-middle = انتقل من صوت إلى التالي مباشرة، بلا حركة بينهما. جرّب ببطء أولًا.
drop-vowel-end = قف على الصوت الأخير بالسكون. لا تضف حركة بعده.
drop-consonant = لا تنطق هذا الصوت. في الإنجليزية حروف تُكتب ولا تُنطق.

fix-TH-S = قدّم لسانك حتى يظهر طرفه بين أسنانك، ثم انفخ برفق، كما في حرف الثاء. تحقّق في المرآة.
fix-TH-T = لا تحبس الهواء. ضع طرف لسانك بين أسنانك واستمرّ في النفخ.
fix-TH-F = أبعد شفتك عن أسنانك. ضع طرف لسانك مكانها وانفخ.
fix-DH-D = لا تنقر بلسانك. ضع طرفه بين أسنانك ودعه يهتزّ لحظةً.
fix-DH-Z = قدّم لسانك حتى يلمس طرفه أسنانك، ودعه يهتزّ برفق، كما في حرف الذال.
fix-P-B = أضف نفخة هواء، دون اهتزاز الحنجرة. يجب أن تتحرّك ورقة تضعها أمام شفتيك.
fix-B-P = ابدأ اهتزاز الحنجرة قبل أن تفتح شفتيك، وبلا نفخة هواء.
fix-P-F = أطبق شفتيك ثم افتحهما فجأة. أبعد أسنانك عن شفتك.
fix-F-P = لا تغلق شفتيك. ضع أسنانك العليا على شفتك السفلى واستمرّ في النفخ.
fix-V-F = أبقِ أسنانك على شفتك وشغّل صوتك. ستشعر بدغدغة في شفتك.
fix-V-W = لا تدوّر شفتيك. المس شفتك السفلى بأسنانك العليا ودعها تهتزّ.
fix-V-B = لا تغلق شفتيك. المس شفتك السفلى بأسنانك العليا واستمرّ في الاهتزاز.
fix-W-V = أبعد أسنانك عن شفتك. اصنع بشفتيك دائرة صغيرة ثم افتحها.
fix-R-L = لا تدع لسانك يلمس سقف فمك. اسحبه إلى الخلف ودوّر شفتيك قليلًا.
fix-L-R = اضغط بطرف لسانك خلف أسنانك العليا مباشرة وأبقِه هناك. لا تدوّر شفتيك.
fix-L-N = دع الهواء يمرّ من جانبَي لسانك. أمسك أنفك: يجب ألا يتغيّر الصوت.
fix-IH-IY = قصّره وأرخِ ابتسامتك. أنزل فكّك قليلًا.
fix-IY-IH = أطِله وابتسم. ارفع لسانك قريبًا من سقف فمك.
fix-AE-EH = أنزل فكّك أكثر، كأنك تقضم تفاحة، وأطل الصوت قليلًا.
fix-UH-UW = قصّره وأرخِ شفتيك.
fix-SH-S = ادفع شفتيك إلى الأمام وأرجِع لسانك قليلًا، كما تفعل حين تطلب الهدوء.
fix-S-SH = ابسط شفتيك وقرّب طرف لسانك من خلف أسنانك، ليخرج صفير رفيع حادّ.
fix-CH-SH = ابدأ ولسانك يلمس سقف فمك، كما في /t/، ثم دع الهواء يندفع.
fix-Z-S = شغّل صوتك وطِنّ مثل النحلة. ضع يدك على حنجرتك لتشعر بذلك.
fix-NG-N = أبقِ طرف لسانك في الأسفل. ارفع مؤخرته، كما في /k/، وأخرج الصوت من أنفك.
fix-JH-Y = ابدأ ولسانك يلمس سقف فمك، كما في /d/، ثم أطلقه مع اهتزاز.

tip-AA = أنزل فكّك، وأبقِ لسانك منخفضًا وإلى الخلف.
tip-AE = افتح فمك واسعًا، وابسط شفتيك، وأبقِ لسانك منخفضًا وإلى الأمام.
tip-AH = أرخِ شفتيك ولسانك، وافتح فمك قليلًا، واجعله قصيرًا.
tip-AO = افتح فكّك، واسحب لسانك إلى الخلف، ودوّر شفتيك قليلًا.
tip-AW = ابدأ بفم مفتوح، ثم أغلقه ودوّر شفتيك.
tip-AY = ابدأ بفم مفتوح، ثم انزلق نحو ابتسامة.
tip-B = أغلق شفتيك ثم افتحهما مع اهتزاز الحنجرة وبلا نفخة هواء.
tip-CH = احبس الهواء كما في التاء، ثم أطلقه شينًا، في حركة واحدة سريعة.
tip-D = انقر بطرف لسانك خلف أسنانك العليا مع اهتزاز الحنجرة.
tip-DH = ضع طرف لسانك على أسنانك العليا ودعه يهتزّ. لا تحبس الهواء.
tip-EH = افتح فمك نصف فتحة، ولسانك إلى الأمام، واجعله قصيرًا.
tip-ER = اجمع لسانك في وسط فمك دون أن يلمس السقف.
tip-EY = ابدأ بفم نصف مفتوح، ثم انزلق نحو ابتسامة.
tip-F = المس شفتك السفلى بأسنانك العليا وانفخ، دون اهتزاز الحنجرة.
tip-G = اضغط بمؤخرة لسانك على سقف فمك، ثم أطلقها مع اهتزاز الحنجرة.
tip-HH = ازفر برفق، كأنك تنفخ بخارًا على مرآة.
tip-IH = اجعله قصيرًا مسترخيًا، ولسانك أخفض قليلًا مما في /i/.
tip-IY = ابتسم، وارفع لسانك عاليًا إلى الأمام، وأطل الصوت.
tip-JH = احبس الهواء كما في الدال، ثم أطلقه مع اهتزاز، وشفتاك إلى الأمام.
tip-K = اضغط بمؤخرة لسانك على سقف فمك، ثم أطلقها مع نفخة هواء.
tip-L = المس بطرف لسانك خلف أسنانك العليا، ودع صوتك يجري من جانبيه.
tip-M = أغلق شفتيك وأخرج الصوت من أنفك.
tip-N = ثبّت طرف لسانك خلف أسنانك العليا وأخرج الصوت من أنفك.
tip-NG = ثبّت مؤخرة لسانك على سقف فمك، وطرفه في الأسفل، وأخرج الصوت من أنفك.
tip-OW = ابدأ بفم نصف مفتوح، ثم دوّر شفتيك أكثر فأكثر.
tip-OY = ابدأ بشفتين مدوّرتين، ثم انزلق نحو ابتسامة.
tip-P = أغلق شفتيك ثم افتحهما مع نفخة هواء.
tip-R = اسحب لسانك إلى الخلف دون أن يلمس سقف فمك، ودوّر شفتيك قليلًا.
tip-S = ضع لسانك خلف أسنانك مباشرة وأخرج صفيرًا، دون اهتزاز الحنجرة.
tip-SH = ادفع شفتيك إلى الأمام كما في الشين، ولسانك أبعد إلى الخلف مما في السين.
tip-T = انقر بطرف لسانك خلف أسنانك العليا مع نفخة هواء.
tip-TH = ضع طرف لسانك بين أسنانك وانفخ برفق، دون اهتزاز الحنجرة.
tip-UH = دوّر شفتيك دون شدّ، واجعله قصيرًا.
tip-UW = دوّر شفتيك بإحكام، وأطل الصوت.
tip-V = المس شفتك السفلى بأسنانك العليا ودعها تهتزّ.
tip-W = ابدأ بشفتين مدوّرتين مشدودتين ثم افتحهما. أبعد أسنانك عن شفتك.
tip-Y = ابدأ كما في /i/ وانزلق مباشرة إلى الصوت التالي.
tip-Z = أخرج صفيرًا كما في السين، لكن مع اهتزاز الحنجرة.
tip-ZH = انطقه كما تنطق الشين، لكن مع اهتزاز الحنجرة.

## Tune and timing

details-title = النغمة والإيقاع
timeline-picture = تسجيلك: نغمته وموجته، مع تحديد الكلمات والأصوات
legend-you = نغمتك
legend-model = النغمة النموذجية
stress-right = النبر صحيح في { $word }.
stress-unsure = في { $word } يقع النبر على المقطع { $expected }.
stress-wrong = في { $word } شدّد المقطع { $expected }، لا المقطع { $heard }. اجعله أطول وأقوى وأعلى.
ending-rise = يرتفع صوتك في النهاية.
ending-fall = ينخفض صوتك في النهاية.
ending-level = يبقى صوتك مستويًا في النهاية.
ending-wants-rise = في سؤال كهذا يرتفع الصوت عادةً.
ending-wants-fall = في جملة كهذه ينخفض الصوت عادةً.
pace-slow = سرعتك بطيئة: { $rate } كلمة في الدقيقة.
pace-natural = سرعتك طبيعية: { $rate } كلمة في الدقيقة.
pace-fast = سرعتك عالية: { $rate } كلمة في الدقيقة.
words-correct = الكلمات الصحيحة في الدقيقة: { $rate }
pause-misplaced = توقّفت قبل { $words }. حاول أن تصل الكلمات هناك.

## Lessons

lessons-lead = استمع، وانطق، ثم حاول مرة أخرى. ابدأ من حيث تشاء.
lessons-for-track = بالترتيب الأنفع للغتك الأم: { $track }
level-1 = المستوى 1: الخطوات الأولى
level-2 = المستوى 2: أصوات أصعب
level-3 = المستوى 3: التفاصيل الدقيقة
topic-sound = { $count ->
    [one] الصوت { $sounds }
    [two] الصوتان { $sounds }
   *[other] الأصوات { $sounds }
}
topic-contrast = { $first } أو { $second }
topic-contrast-alone = مع { $first } أو بدونه
topic-clusters = سواكن متتالية
topic-s_endings = النهاية { "\u2066-s\u2069" }
topic-ed_endings = النهاية { "\u2066-ed\u2069" }
topic-stress = نبر الكلمة
topic-intonation = الأسئلة
topic-everyday = إنجليزية كل يوم
kind-words = كلمات
kind-pairs = أزواج
kind-sentences = جمل
kind-passage = قراءة
lesson-tried = { $done } من { $count }
list-position = { $position } من { $count }
list-back = رجوع
list-previous = السابق
list-next = التالي
list-finish = إنهاء
list-finished = نطقت { $done } من { $count }
list-skipped = لم تجرّبها
all-lessons = كل الدروس
drill-open = تمرين استماع
drill-title = استمع: { $lesson }
drill-question = أي كلمة تسمع؟
drill-play = شغّل الكلمة
drill-right = صحيح! كانت { $word }.
drill-wrong = كانت { $word }. اضغط على كل كلمة لتقارن بينهما.
drill-finished = أصبت في { $right } من { $count }
drill-say = والآن انطقها

## The chart of sounds

sounds-lead = اضغط على صوت لتسمعه وترى كيف يُنطق.
group-vowel = أصوات العلّة
group-gliding = أصوات علّة متحرّكة
group-stop = احبس الهواء
group-fricative = دع الهواء يحتكّ
group-affricate = حبس ثم احتكاك
group-nasal = من الأنف
group-approximant = أصوات ليّنة

## Progress

progress-empty = انطق بضع كلمات، وسيظهر تقدّمك هنا.
stat-attempts = المحاولات
stat-days = أيام التدريب
stat-distance = بُعدك عن اللهجة المطلوبة
distance-title = بُعدك مع مرور الوقت
distance-lead = الأقل أفضل: الصفر يعني أن كل الأصوات كانت صحيحة.
distance-waiting = انطق بضع كلمات أخرى لتراه.
distance-point = { $day }: { $degrees }
habits-title = عاداتك
habits-none = لم تظهر أي عادة بعد. لا تُعرض العادة إلا بعد أن تتكرّر عدة مرات في كلمات مختلفة.
habit-substituted = تحوّل { $expected } إلى { $heard } في { $count } من أصل { $tries } من المحاولات
habit-deleted = سقط { $expected } في { $count } من أصل { $tries } من المحاولات
habit-inserted = أُضيف { $heard } في { $count } من أصل { $tries } من الكلمات
mostly-start = غالبًا في أول الكلمة
mostly-middle = غالبًا في وسط الكلمة
mostly-end = غالبًا في آخر الكلمة
reviews-title = أصوات قيد المراجعة
review-due = { $days ->
    [0] اليوم
    [one] غدًا
    [two] بعد يومين
    [few] بعد { $days } أيام
    [many] بعد { $days } يومًا
   *[other] بعد { $days } يوم
}

## Settings

learners-title = المتعلّمون
learner-unnamed = المتعلّم { $number }
setting-learner = من يتدرّب الآن؟
setting-name = الاسم
learner-add = أضف متعلّمًا
practice-title = اللغة واللهجة
setting-locale = لغة التطبيق
model-translated = ترجمه عن الإنجليزية نموذج ذكاء اصطناعي، ولم يراجعه إنسان.
setting-track = لغتك الأم
setting-track-hint = تضع الدروس التي تحتاجها أولًا، وتساعد Saywell على ملاحظة الأخطاء الشائعة.
track-none = لغة أخرى، أو دون اختيار
track-ar-SA = العربية (السعودية)
track-ar-EG = العربية (المصرية)
track-zh = الصينية (الماندرين)
track-es = الإسبانية
track-hi = الهندية
track-vi = الفيتنامية
track-ko = الكورية
track-ja = اليابانية
setting-accent = اللهجة المطلوبة
accent-any = أيّهما
accent-american = الأمريكية
accent-british = البريطانية
setting-strictness = دقّة التقييم
strictness-lenient = متساهل
strictness-normal = عادي
strictness-strict = صارم
by-hand-hint = لتحديد نطق كلمة، اكتبه بعدها برموز IPA أو ARPAbet:
by-hand-example = read /rɛd/

check-title = فحص الميكروفون
setting-microphone = الميكروفون
check-default = ما يختاره المتصفح
check-start = افحص الميكروفون
check-speak = قل «واحد، اثنان، ثلاثة» بصوتك العادي.
check-silent = لم يُسمع شيء. اختر ميكروفونًا آخر، أو تأكّد من أنه غير مكتوم.
check-level-good = صوتك عالٍ بما يكفي.
check-level-bad = صوتك خافت. اقترب، أو ارفع صوتك.
check-noise-good = المكان هادئ بما يكفي.
check-noise-bad = الضجيج كثير. اقترب، أو ابحث عن مكان أهدأ.
check-clipping-good = الصوت غير مشوّه.
check-clipping-bad = الصوت مشوّه. ابتعد قليلًا، أو اخفض مستوى الميكروفون.

data-title = بياناتك
data-lead = كل شيء محفوظ على هذا الجهاز فقط. صدّره لتحتفظ بنسخة، أو لتنقله إلى جهاز آخر.
data-persistent = تعهّد المتصفح بالاحتفاظ به.
data-evictable = قد يمسحه المتصفح عند ضيق المساحة، فصدّره من حين إلى آخر.
setting-keep = احتفظ بتسجيلاتي على هذا الجهاز
recordings-kept = التسجيلات المحفوظة: { $count }
export = صدّر كل شيء
export-corpus = صدّر التسجيلات (WAV وTextGrid)
import = استيراد
delete-recordings = احذف تسجيلاتي
delete-learner = احذف هذا المتعلّم
delete-everything = احذف كل شيء
confirm-recordings = هل تحذف كل تسجيلات { $name }؟ لا يمكن التراجع عن ذلك.
confirm-learner = هل تحذف { $name } مع كل التقدّم والتسجيلات؟ لا يمكن التراجع عن ذلك.
confirm-everything = هل تريد حذف كل المتعلّمين على هذا الجهاز مع كل التقدّم والتسجيلات، وما للمعلّم من واجبات ونتائج؟ لا يمكن التراجع عن ذلك.
deleted = تم الحذف.
imported = تم الاستيراد. المحاولات الجديدة: { $detail }.
export-partial = تعذّرت قراءة مخزن المتصفح، فلا يحوي هذا الملف إلا ما فعلته في هذه الصفحة.
export-too-large = حجم هذا الملف أكبر من { $detail } ميغابايت، فلا يمكن استيراده. احذف بعض التسجيلات ثم صدّر من جديد.
import-too-large = حجم الملف أكبر من { $detail } ميغابايت، فلم يُستورد.
import-foreign = هذا الملف ليس مصدَّرًا من Saywell، أو أُعيد ضغطه. لم يتغيّر شيء.
import-broken = هذا الملف تالف أو ناقص. لم يتغيّر شيء.
import-damaged = جزء من هذا الملف تالف ({ $detail }). لم يتغيّر شيء.
import-newer = هذا الملف من إصدار أحدث من Saywell. أعد تحميل الصفحة للتحديث ثم حاول مرة أخرى. لم يتغيّر شيء.
store-full = مساحة التخزين في هذا الجهاز ممتلئة. يمكنك متابعة التدريب، لكن النتائج الجديدة تبقى حتى تغلق هذه الصفحة فقط. أفرغ بعض المساحة، أو صدّرها من الإعدادات.
store-refused = لا يسمح هذا المتصفح لـ Saywell بحفظ أي شيء. يمكنك متابعة التدريب، لكن النتائج تبقى حتى تغلق هذه الصفحة فقط. يمكنك تصديرها من الإعدادات.
store-newer = فتح إصدار أحدث من Saywell بياناتك. صدّر النتائج الجديدة من الإعدادات، ثم أعد تحميل هذه الصفحة.
store-not-deleted = تعذّر الحذف لأن مخزن المتصفح لم يستجب.
learner-gone = حُذف هذا المتعلّم في صفحة أخرى.

## Assignments

link = الرابط
link-send = أرسل الرابط
link-copy = انسخ الرابط
link-copied = تم النسخ. الصقه في رسالة.
link-not-copied = لم ينسخه هذا المتصفح. حدّد الرابط أعلاه وانسخه بنفسك.
file-send = أرسل الملف
file-save = احفظ في ملف
link-damaged = هذا الرابط ناقص أو تغيّر في طريقه. اطلبه مرة أخرى وانسخه كاملًا.
link-newer = أُنشئ هذا الرابط بإصدار أحدث من Saywell. اتصل بالإنترنت وأغلق Saywell ثم افتح الرابط من جديد.
link-too-large = يحمل هذا الرابط أكثر من { $detail } ميغابايت من النص، وهذا أكثر من المسموح.
too-many-items = لا يتسع الواجب لأكثر من { $detail } عنصر. قسّمه إلى عدة واجبات.
item-too-long = العنصر { $detail } أطول من 1000 حرف. قسّمه إلى عناصر أقصر.
for-teachers = للمعلّمين
assignment = واجب
assignments-title = واجباتك
assignment-best = أفضل درجة لك حتى الآن: { $score }
hand-in = سلّم
hand-in-title = سلّم الواجب
hand-in-lead = أرسل إلى معلّمك الرابط أو الملف. فيه اسمك وأفضل محاولة لك في كل عنصر.
hand-in-nothing = انطق عنصرًا واحدًا على الأقل أولًا.
hand-in-nameless = اكتب اسمك ليعرف معلّمك صاحب هذا العمل.
setting-recordings = أرفق تسجيلاتي
hand-in-recordings = تُرسل التسجيلات في ملف لأن الرابط لا يتسع لها. عددها في هذا الملف: { $count }.
hand-in-kept = تبقى أفضل تسجيلاتك على هذا الجهاز ما لم ترفقها. يمكنك حذفها من الإعدادات.
hand-in-too-large = يتجاوز الملف مع التسجيلات { $detail } ميغابايت. سلّمه من دونها.
hand-in-file = نتائج Saywell. للمعلّم: أفلت هذا الملف في شاشة النتائج، أو افتح الرابط أدناه.
hand-in-next = دور شخص آخر
self-reported = النتائج يبلّغ عنها المتعلّم بنفسه: تُحسب على جهازه، ولا أحد يتحقّق ممن تكلّم. هي للتدريب لا للامتحانات.
