# The interface in English, from which the other files are translated.
# A word between asterisks is a word to be said, and is shown in italics.
# The tip for each sound (tip-AA and so on) is in the language pack's phones.toml; translations have their own.

## The frame

nav = Main menu
nav-practice = Practise
nav-lessons = Lessons
nav-sounds = Sounds
nav-progress = Progress
nav-settings = Settings
private = Your voice never leaves this device, unless you hand it in yourself.
credits = Credits
install = Install
offline-saving = Saving for use without a connection…
offline-ready = ✓ Ready to use offline
offline-updated = ✓ Ready to use offline. A new version starts at your next visit.
offline-refused = This browser would not store Saywell here, so it needs a connection.
close = Close
not-found = This page does not exist. The link may be old or cut short.
unexpected = Something went wrong ({ $detail }).
download-failed = A part of Saywell could not be downloaded ({ $detail }). Check your connection, then try again.
two-sentences = { $first } { $second }
two-items = { $first }, { $second }

## The first screen

text-label = What do you want to say?
text-placeholder = Type a word or a sentence
welcome-title = Say it. See what to fix.
welcome-lead = Saywell listens to your English and shows you one sound to work on, and how. Try one of these:
suggestions =
    think
    very
    world
    ship or sheep
    I'd like three coffees, please.
setup-title = Make it yours
setup-lead = All of this is optional, and you can change it later in Settings.
setup-done = Done
next-lesson = Your next lesson
daily-title = Today’s practice
daily-lead = Sounds to review: { $sounds }
daily-start = Start
daily-none = Nothing is due today. Weak sounds come back here when it is time to review them.

## Recording

record = Record
record-again = Record again
record-stop = Recording: tap to stop
loading-model = Getting ready
microphone-opening = Waiting for the microphone…
speak-now = Speak now
microphone-level = Microphone level
judging = Listening closely…
judging-later = Got it. Your result will appear as soon as the download ends.
choose-file = Use an audio file
drop-without-text = Type or open a text first, then drop in your recording of it.
engine-download = The model could not be downloaded ({ $detail }). Check your connection, then reload.
engine-stopped = The engine stopped ({ $detail }). Reload the page.
microphone-unplugged = The microphone was unplugged or switched off. Connect it again, then record.
microphone-insecure = Browsers allow the microphone only on secure pages. Open this page with https://, or use an audio file.
microphone-blocked = The microphone is blocked for this page. Allow it in the site settings beside the address, then record.
microphone-missing = No microphone was found. Plug one in, or use an audio file.
microphone-busy = The microphone is busy. Close the call or app that is using it, then record.
microphone-failed = The microphone could not be started ({ $detail }).
audio-unreadable = “{ $detail }” is not an audio file that this browser can read. Try WAV, MP3 or M4A.
audio-too-long = The recording is longer than { $detail } minutes. Cut it into shorter parts.
audio-rate = A sample rate of { $detail } Hz cannot be used.
audio-damaged = The recording is damaged.
text-empty = There are no words to say in this text.
text-too-long = The text is longer than { $detail } characters. Practise it in parts.
text-word-too-long = “{ $detail }…” is too long to be one word. Put spaces in it.
text-script = “{ $detail }” is not written in Latin letters, and only English can be practised.
text-unknown-sound = “{ $detail }” is not an English sound in IPA or ARPAbet.
text-pronunciation-alone = The pronunciation { $detail } must follow the word that it is for.
text-pronunciation-length = A pronunciation is empty or too long.

## Listening

listen = Listen
listen-slowly = Slowly
replay = Replay
no-voice = This device has no English voice of its own to read this text. Words and sentences from the lessons have one.
loading-voice = Loading the voice…
playback-failed = The sound could not be played. Tap again.

## The result

your-sounds = Your sounds
score = Score: { $score } out of 100
word-score = { $word }: { $score } out of 100. Play
word-remark = { $word }: { $remark }. Play
word-repeated = repeated
word-guessed = pronunciation guessed
sound-stressed = { $sound }, stressed
tap-hint = Tap a word to hear yours, then the model’s.
headline-flawless = Well said!
headline-cut-off = Please say it once more
headline-nearly = Good, and nearly clear
headline-stress = Clear sounds. Now the stress
headline-sounds = { $count ->
    [one] 1 sound to work on
   *[other] { $count } sounds to work on
}
headline-omitted = { $count ->
    [one] 1 word left out
   *[other] { $count } words left out
}
headline-inserted = { $count ->
    [one] 1 addition
   *[other] { $count } additions
}
status-no_speech = No speech was heard
status-no_speech-advice = Check that the right microphone is on, move closer, and try again.
status-different_text = That sounded like something else
status-different_text-advice = Say just the text that is shown, and try again.
status-too_noisy = It is too noisy to judge
status-too_noisy-advice = Move closer to the microphone or find a quieter place, and try again.
notice-noisy = The background is loud, so quiet sounds may have been missed.
notice-cut_off = The recording starts or stops in the middle of a word, so part of it was not judged.
notice-clipped = That was too loud for the microphone. Move it a little further away.
notice-narrowband = This recording has no treble, as with a Bluetooth headset, so sounds like /s/ and /f/ were not judged.
caption-accented = nearly
caption-substituted = said { $sound }
caption-deleted = left out
caption-inserted = extra
caption-unjudged = not judged
finding-correct = right
finding-accented = recognisable, but not yet clear
finding-substituted = you said { $sound } as in { $example }
finding-deleted = left out
finding-inserted = an extra sound, as in { $example }
finding-unjudged = it cannot be heard in this recording

## Advice

advice-finding = { $sound } in { $word }: { $finding }
advice-understood = That sounded like { $word }.
advice-next = Next tip
sound-as-in = { $sound } as in { $example }
mouth-title = Watch the mouth
mouth-hint = Press Listen to see it move, or tap a sound.
mouth-target = Aim for
mouth-heard = You said
mouth-picture = The mouth saying { $sound }, from the side and from the front
mouth-resting = The mouth at rest
mouth-watch = Move slowly
legend-air = air
legend-voice = voice on
legend-spot = touch or narrow here
legend-glide = the tongue moves here
practise-sound = Practise { $sound }

# From how the sound said differs from the one expected.
change-close = Close your mouth a little more.
change-open = Open your mouth more.
change-back = Move your tongue further back.
change-forward = Move your tongue further forward.
change-round = Round your lips.
change-unround = Do not round your lips.
change-glide = Let the sound move: it has two parts.
change-steady = Hold your mouth still: it is one steady sound.
change-nose = Send the air through your nose.
change-mouth = Send the air through your mouth, not your nose.
change-block = Stop the air completely for a moment.
change-flow = Keep the air flowing, without stopping it.
change-lips = Use your lips for this sound.
change-tongue = Make this sound further back, inside your mouth.
change-voice = Switch your voice on: your throat should buzz.
change-unvoice = Switch your voice off: use only air.

# For a sound that was left out, or added.
restore-start = Start the word with this sound.
restore-middle = Slow down, and give this sound its moment.
restore-end = Finish the word: its last sound matters.
drop-vowel-start = Do not put a vowel in front. Begin straight with the first sound, and make it longer if that helps.
drop-vowel-middle = Go straight from one sound to the next, with no vowel between them. Try it slowly first.
drop-vowel-end = Stop on the last sound. Do not add a vowel after it.
drop-consonant = Leave this sound out. In English, some letters are written but not said.

# For one confusion: fix-EXPECTED-HEARD.
fix-TH-S = Bring your tongue forward until its tip shows between your teeth, then blow softly. Check in a mirror.
fix-TH-T = Do not stop the air. Rest your tongue tip between your teeth and keep blowing.
fix-TH-F = Keep your lip away from your teeth. Put your tongue tip there instead, and blow.
fix-DH-D = Do not tap. Rest your tongue tip between your teeth and let it buzz for a moment.
fix-DH-Z = Bring your tongue forward until its tip touches your teeth, and let it buzz softly.
fix-P-B = Add a puff of air, with no voice. A piece of paper in front of your lips should move.
fix-B-P = Start your voice before your lips open, and use no puff of air.
fix-P-F = Press both lips together, then pop them open. Keep your teeth off your lip.
fix-F-P = Do not close your lips. Rest your upper teeth on your lower lip and keep blowing.
fix-V-F = Keep your teeth on your lip and switch your voice on. Your lip should tickle.
fix-V-W = Do not round your lips. Touch your upper teeth to your lower lip, and buzz.
fix-V-B = Do not close your lips. Touch your upper teeth to your lower lip, and keep the buzz going.
fix-W-V = Keep your teeth off your lip. Make a small circle with your lips, then open it.
fix-R-L = Do not let your tongue touch the roof of your mouth. Pull it back, and round your lips a little.
fix-L-R = Press your tongue tip just behind your upper teeth and keep it there. Do not round your lips.
fix-L-N = Let the air pass round the sides of your tongue. Hold your nose: the sound should not change.
fix-IH-IY = Make it shorter and relax your smile. Let your jaw drop a little.
fix-IY-IH = Make it longer, and smile. Lift your tongue close to the roof of your mouth.
fix-AE-EH = Drop your jaw further, as if to bite an apple, and hold the sound a little longer.
fix-UH-UW = Make it shorter, and loosen your lips.
fix-SH-S = Push your lips forward and slide your tongue back a little, as when you ask for quiet.
fix-S-SH = Spread your lips and bring your tongue tip close behind your teeth, for a thin, high hiss.
fix-CH-SH = Start with your tongue touching the roof, as for /t/, then let the air burst out.
fix-Z-S = Switch your voice on and buzz like a bee. Feel it with a hand on your throat.
fix-NG-N = Keep your tongue tip down. Lift the back of your tongue, as for /k/, and hum.
fix-JH-Y = Start with your tongue touching the roof, as for /d/, then let it go with a buzz.

## Tune and timing

details-title = Tune and timing
timeline-picture = Your recording: its pitch and its waveform, with the words and sounds marked
legend-you = your pitch
legend-model = model’s pitch
stress-right = { $word }: the stress is right.
stress-unsure = { $word }: the syllable to stress is number { $expected }.
stress-wrong = { $word }: stress syllable { $expected }, not { $heard }. Make it longer, louder and higher.
ending-rise = Your voice goes up at the end.
ending-fall = Your voice goes down at the end.
ending-level = Your voice stays level at the end.
ending-wants-rise = A question like this usually goes up.
ending-wants-fall = A sentence like this usually goes down.
pace-slow = Your pace is slow: { $rate } words a minute.
pace-natural = Your pace is natural: { $rate } words a minute.
pace-fast = Your pace is fast: { $rate } words a minute.
words-correct = Words correct per minute: { $rate }
pause-misplaced = You paused before { $words }. Try to join the words there.

## Lessons

lessons-lead = Listen, say it, and try again. Start anywhere.
lessons-for-track = In the order that helps most, for your first language: { $track }
level-1 = Level 1: first steps
level-2 = Level 2: harder sounds
level-3 = Level 3: fine points
topic-sound = { $count ->
    [one] The sound { $sounds }
   *[other] The sounds { $sounds }
}
topic-contrast = { $first } or { $second }
topic-contrast-alone = With or without { $first }
topic-clusters = Consonant groups
topic-s_endings = Endings: -s
topic-ed_endings = Endings: -ed
topic-stress = Word stress
topic-intonation = Questions
topic-everyday = Everyday English
kind-words = Words
kind-pairs = Pairs
kind-sentences = Sentences
kind-passage = Reading
lesson-tried = { $done } of { $count } tried
list-position = { $position } of { $count }
list-back = Back
list-previous = Previous
list-next = Next
list-finish = Finish
list-finished = You said { $done } of { $count }
list-skipped = not tried
all-lessons = All lessons
drill-open = Listening drill
drill-title = Listen: { $lesson }
drill-question = Which word do you hear?
drill-play = Play the word
drill-right = Right! It was { $word }.
drill-wrong = It was { $word }. Tap each word to compare them.
drill-finished = You heard { $right } of { $count } right
drill-say = Now say them

## The chart of sounds

sounds-lead = Tap a sound to hear it and see how it is made.
group-vowel = Vowels
group-gliding = Moving vowels
group-stop = Stop the air
group-fricative = Let the air hiss
group-affricate = Stop, then hiss
group-nasal = Through the nose
group-approximant = Smooth sounds

## Progress

progress-empty = Say a few words, and your progress will appear here.
stat-attempts = Attempts
stat-days = Days of practice
stat-distance = From the target accent
distance-title = Your distance over time
distance-lead = Lower is better: 0° means that every sound was right.
distance-waiting = Say a few more words to see it.
distance-point = { $day }: { $degrees }
habits-title = Your habits
habits-none = No habit stands out yet. One is shown only after it has happened several times, in different words.
habit-substituted = { $expected } became { $heard } in { $count } of { $tries } tries
habit-deleted = { $expected } was left out in { $count } of { $tries } tries
habit-inserted = { $heard } was added in { $count } of { $tries } words
mostly-start = mostly at the start of a word
mostly-middle = mostly in the middle of a word
mostly-end = mostly at the end of a word
reviews-title = Sounds under review
review-due = { $days ->
    [0] today
    [one] tomorrow
   *[other] in { $days } days
}

## Settings

learners-title = Learners
learner-unnamed = Learner { $number }
setting-learner = Who is practising?
setting-name = Name
learner-add = Add a learner
practice-title = Language and accent
setting-locale = Language of the app
model-translated = Translated from English by an AI model, and not checked by a person.
setting-track = Your first language
setting-track-hint = It puts the lessons that you need first, and helps Saywell notice typical mistakes.
track-none = Other, or not chosen
track-ar-SA = Arabic (Saudi)
track-ar-EG = Arabic (Egyptian)
track-zh = Mandarin Chinese
track-es = Spanish
track-hi = Hindi
track-vi = Vietnamese
track-ko = Korean
track-ja = Japanese
setting-accent = Target accent
accent-any = Either
accent-american = American
accent-british = British
setting-strictness = Strictness
strictness-lenient = Lenient
strictness-normal = Normal
strictness-strict = Strict
by-hand-hint = To set a pronunciation, type it after the word in IPA or ARPAbet:
by-hand-example = read /rɛd/

check-title = Microphone check
setting-microphone = Microphone
check-default = The browser’s choice
check-start = Check the microphone
check-speak = Say “one, two, three” in your normal voice.
check-silent = Nothing was heard. Choose another microphone, or check that it is not muted.
check-level-good = Your voice is loud enough.
check-level-bad = Your voice is faint. Move closer, or speak up.
check-noise-good = The room is quiet enough.
check-noise-bad = There is too much noise. Move closer, or find a quieter place.
check-clipping-good = The sound is not distorted.
check-clipping-bad = The sound is distorted. Move further away, or turn the microphone down.

data-title = Your data
data-lead = Everything is stored on this device only. Export it to keep a copy, or to move to another device.
data-persistent = The browser has promised to keep it.
data-evictable = The browser may clear it when space runs low, so export it now and then.
setting-keep = Keep my recordings on this device
recordings-kept = Recordings kept: { $count }
export = Export everything
export-corpus = Export recordings (WAV and TextGrid)
import = Import
delete-recordings = Delete my recordings
delete-learner = Delete this learner
delete-everything = Delete everything
confirm-recordings = Delete all the recordings of { $name }? This cannot be undone.
confirm-learner = Delete { $name }, with all their progress and recordings? This cannot be undone.
confirm-everything = Delete every learner on this device, with all progress and recordings, and any teacher’s assignments and results? This cannot be undone.
deleted = Deleted.
imported = Imported. New attempts: { $detail }.
export-partial = The browser’s storage could not be read, so this export holds only what you did in this tab.
export-too-large = This export is over { $detail } MB, which is too large to import. Delete some recordings, then export again.
import-too-large = The file is over { $detail } MB, so it was not imported.
import-foreign = This file is not an export from Saywell, or it was packed again. Nothing was changed.
import-broken = This file is damaged or cut short. Nothing was changed.
import-damaged = A part of this file is damaged ({ $detail }). Nothing was changed.
import-newer = This file comes from a newer Saywell. Reload the page to update, then try again. Nothing was changed.
store-full = This device’s storage is full. You can go on practising, but new results last only until you close this tab. Free some space, or export them in Settings.
store-refused = This browser does not let Saywell store anything. You can go on practising, but results last only until you close this tab. You can export them in Settings.
store-newer = A newer Saywell has opened your data. Export any new results in Settings, then reload this page.
store-not-deleted = That could not be deleted, because the browser’s storage did not answer.
learner-gone = That learner was deleted in another tab.

## Assignments

link = Link
link-send = Send the link
link-copy = Copy the link
link-copied = Copied. Paste it into a message.
link-not-copied = This browser would not copy it. Select the link above, and copy it yourself.
file-send = Send the file
file-save = Save as a file
link-damaged = This link was cut short or changed on its way. Ask for it again, and copy all of it.
link-newer = This link was made by a newer Saywell. Connect to the internet, close Saywell, and open the link again.
link-too-large = This link holds more than { $detail } MB of text, which is too much.
too-many-items = An assignment can have at most { $detail } items. Split this one into several.
item-too-long = Item { $detail } is longer than 1,000 characters. Split it into shorter ones.
for-teachers = For teachers
assignment = Assignment
assignments-title = Your assignments
assignment-best = Your best so far: { $score }
hand-in = Hand in
hand-in-title = Hand it in
hand-in-lead = Send your teacher the link or the file. It holds your name and your best try at each item.
hand-in-nothing = Say at least one item first.
hand-in-nameless = Type your name, so that your teacher knows whose work this is.
setting-recordings = Include my recordings
hand-in-recordings = Recordings go in a file, because a link is too small for them. This one has { $count }.
hand-in-kept = Your best recordings stay on this device unless you include them. You can delete them in Settings.
hand-in-too-large = With the recordings, the file is over { $detail } MB. Hand it in without them.
hand-in-file = Saywell results. Teacher: drop this file on the Results screen, or open the link below.
hand-in-next = Someone else’s turn
self-reported = Results are self-reported: they are made on the learner’s own device, and nobody checks who spoke. They are for practice, not for exams.
