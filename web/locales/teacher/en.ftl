# The teacher's page in English. It has the messages of ../en.ftl too.

## The frame

nav-make = New
nav-assignments = Assignments
nav-results = Results
teacher-private = Assignments and results are kept in this browser only.
teacher-unsaved = This browser is not storing your work, so it lasts only until you close this tab. Keep the links, and export the results.
file-unreadable = “{ $detail }” could not be read.

## Making an assignment

make-title = Set pronunciation homework
make-lead = List the words, share one link, and see what your class finds hard. Nobody needs an account.
make-add-title = 1. Add words or sentences
make-paste = Type or paste them, one on each line
make-add = Add to the list
make-open = Open a file
make-open-hint = A .txt, .csv or .tsv file. It may have columns for a pronunciation and a note.
make-lessons = Pick from the lessons
setting-lesson = Lesson
make-lesson-all = Add all of these
make-added = Items added: { $detail }.
make-passed-over = Left out as titles or headings. Tap one to add it after all:
make-check-title = 2. Check the pronunciations
make-check-empty = Your list will appear here, with the sounds of each word.
make-check-lead = Items: { $count }. Tap a word to choose or type its pronunciation.
make-clear = Clear the list
confirm-clear = Remove every item from the list that you are making?
item-edit = Edit item { $number }
item-remove = Remove item { $number }
setting-item-text = Text
setting-item-note = Note for the learner
item-split = Make an item of each part
item-done = Done
word-ways = { $count } ways
word-chosen = your choice
word-check = guessed: please check
ways-title = How should { $word } be said?
ways-any = Accept any
setting-way = Or type it, in IPA or ARPAbet
way-use = Use this
make-finish-title = 3. Name it and share it
setting-title = Title
make-untitled = Pronunciation homework
make-link = Make the link
make-faulty = Item { $detail } cannot be practised. Edit it or remove it.
list-empty = There are no words or sentences in this list.
list-too-large = This list is over { $detail } MB, which is far more than 500 items need.
list-not-text = “{ $detail }” is not a text file. In Excel or Word, save it as CSV or plain text, or copy the list and paste it.
list-column-unused = The column “{ $detail }” was left out. Name it “Note” to show it to learners.
list-pronunciation-unused = “{ $detail }” is not one pronunciation for each word in IPA or ARPAbet, so it became a note.
list-passed-over = Left out as a title or a heading: { $detail }
remarks-more = And { $count } more.

## Sharing

share-title = Send it to your class
share-lead = The link holds the whole assignment. At the end, each learner sends you a link or a file, which you add under Results.
share-long = This link has { $count } characters, and some chat apps cut long links. Send it by email, or make shorter assignments.
share-local = Saywell is running on this computer alone, so the link opens only here. Your class needs a Saywell that is on the web.
share-project = Show the code large
share-print = Print a sheet
share-try = Try it as a learner
share-edit = Edit a copy
share-results = See the results
qr-picture = QR code of the assignment’s link
qr-dense = This code is dense: it scans from paper or a near screen, but hardly from a projector.
qr-none = This assignment is too long for a QR code. Send the link, or make shorter assignments.
sheet-steps = Scan the code with your phone’s camera.
    Listen to each item, then record yourself.
    At the end, send me your link or your file.
assignments-none = You have made no assignment in this browser yet.
assignment-facts = Items: { $items } · Results: { $results }
assignment-share = Share
assignment-delete = Delete
confirm-assignment = Delete “{ $title }” from this browser, with its results and recordings? This cannot be undone.

## Gathering results

setting-assignment = Assignment
gather-title = Add results
gather-paste = Paste your learners’ links, or a whole chat. Or drop their files anywhere on this page.
gather-add = Add
gather-open = Open files
gather-busy = Reading…
gather-new = Results added: { $count } ({ $names })
gather-newer = Replaced by a newer result: { $count } ({ $names })
gather-same = Duplicates, counted once: { $count } ({ $names })
gather-older = Older than the result that you have, so not used: { $count } ({ $names })
gather-recordings = Recordings added: { $count }
gather-other = For another assignment, “{ $title }”, and kept with it: { $count } ({ $names })
gather-assignment = That is the link of the assignment “{ $title }” itself, not a learner’s result. It is among your assignments.
gather-nothing = No Saywell result was found in this.
gather-too-large = This is over { $detail } MB, which is more than any result.
gather-line = line { $line }
recording-damaged = A recording was cut short or changed, and was left out.
class-unknown = Assignment not in this browser
class-unknown-lead = Results waiting: { $count }. Their assignment was made elsewhere. Paste its link above to see them.
class-empty = No results yet. They appear here as you add them, or when you open a learner’s link.

## The class

stat-learners = Learners
stat-finished = Finished
stat-mean = Average score
confusions-title = What the class finds hard
confusions-none = Nobody got a sound wrong.
confusion-substituted = { $expected } said as { $heard }
confusion-deleted = { $expected } left out
confusion-inserted = { $heard } added
confusion-learners = { $count } of { $total }
follow-up = Make a follow-up assignment
follow-up-hint = It has the items that most learners missed, and new practice of these sounds.
follow-up-title = Follow-up: { $title }
table-title = Every learner
table-lead = Each score is a best try, out of 100. Tap a name for details and recordings, or a heading to sort.
table-export = Export for Excel (CSV)
table-class = Whole class
table-recorded = has recordings
column-name = Name
column-done = Done
column-mean = Average
column-weak = Weak sounds
column-faults = Mistakes
column-tries = Tries
column-time = Last try
slip-omitted = not said
slip-stress = stress
learner-facts = Done: { $done } of { $count } · Last try: { $time }
learner-weak = Weak sounds, as times wrong out of times said:
learner-tries = Tries: { $count }
learner-play = Play item { $number }
learner-remove = Remove this result
confirm-result = Remove the result of { $name }, with any recordings?
