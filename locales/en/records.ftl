## /stats

stats-heading = 📈 <b>{ $name }</b>
stats-empty = No finished games yet. Now is the time: /start
stats-game = Games: { $games } · wins: { $wins } · best: { $best }
stats-own-packs =
    <b>📚 Own packs</b>
    Games: { $games } · wins: { $wins }
stats-streak = 📅 Quiz of the day: a streak of { $days }, at best { $longest }
senior-score = ${ $score }
wonder-score = { $score } points
zelen-score = { $score } { $score ->
    [one] point
   *[other] points
}
senior-accuracy = { $level ->
    [easy] Easy
    [medium] Medium
   *[hard] Hard
}: { $percent }% right ({ $right } of { $asked })

## /top

top-heading-ever = 🏆 <b>The best of all time</b>
top-heading-week = 🏆 <b>The best this week</b>
top-empty = Nobody yet. First place is free!
top-wins = { $place } { $name } — { $wins } { $wins ->
    [one] win
   *[other] wins
} out of { $games }
top-own-place = Your place: { $place } of { $among }.
top-public-rule = <i>It has the quiz of the day, and games on all topics: with no stack and no own packs.</i>
top-unlisted = Anonymous
top-now-unlisted = The public top now shows you as Anonymous.
top-now-listed = The public top shows your name again.
button-top-week = This week
button-top-ever = All time
button-unlist = 🙈 Hide my name
button-list = Show my name

## Reports

button-report = 📊 Report
report-admins-only = Only the group's admins see the report of who answered what.
place-and-points = { $place } { $name } — { $points }
report-gone = There is no such report. One is kept for { $days } days, or for { $marked } if an admin ran the quiz.
report-no-room-person = ⚠️ You can play, but there will be no report: whoever opened the quiz has no room left. They can delete something in /packs, or someone else can open it.
report-no-room-bot = ⚠️ You can play, but there will be no report: the bot has no room left. Its owner can add more.
report-heading =
    📊 <b>{ $title }</b>
    Players: { $people } · questions: { $count }
report-average = Average: { $percent }%
report-marks = Marks: { $marks }
report-mark-count = “{ $mark }” × { $count }
report-hardest = <b>The hardest questions</b>
report-no-mistakes = There were no wrong answers.
report-hard =
    <b>{ $number }.</b> { $question }
    ✅ { $key } — { $right } of { $answered }
    ❌ Most often: { $wrong } — { $times } of { $answered }
report-caption = Everyone's answers. The report is kept for { $days } days.
report-sheet = Answers
report-name = Player
report-right = Right answers
report-percent = Percentage
report-mark = Mark
report-points = Points
report-team = Team
report-teams = Teams
report-attempts = Attempts
report-began = Began
report-took = Took
report-attempt = Attempt
report-attempts-sheet = Attempts
sheet-moment-format = yyyy-mm-dd hh:mm
report-status = Status
report-unfinished = unfinished
report-under-way = under way
report-timed-out = out of time
report-late = late
report-after-the-key = the right answers had been opened
report-after-the-key-names = ⚠️ Answered once the right answers had been opened ({ $count }): { $names }
report-not-started = not started
report-erased = erased by the pupil
report-unfinished-count = Unfinished: { $count }
report-not-started-names = Not started ({ $count }): { $names }
report-answered = Answers in all
report-key = The right answer
report-struck = struck out

## /forget

forget-ask = Erase your name and city, your record, your places in every top, your answers in reports, your training, the games that you put aside and your own question packs? They cannot be brought back. Your homework answers go too, and you cannot take that homework again. You can export the packs first (/packs), and their copies in groups will stay. You can finish any game that you are in without a name, but it will not count for you. A teacher keeps the name on their own class list, and a note that your results were erased.
forget-in-private = That command works in a private chat with the bot.
forgotten = Done: your profile, results and own packs are erased.
forgotten-in-play = You can finish the game that you are in. It no longer has your name, and your result will be in no record, top or report.
button-forget = Yes, erase them

## The quiz of the day

daily-title = 📅 Quiz of the day
daily-heading = 📅 <b>Quiz of the day</b> · { $date }{ $rated ->
    [0] {" "}· not ranked
   *[1] {""}
}
daily-streak = 🔥 Streak: { $days } { $days ->
    [one] day
   *[other] days
}.
daily-come-back = The first attempt is the one that is ranked. New questions come at midnight UTC.
daily-attempt-ahead = The questions have changed, and your ranked attempt is still ahead: /daily
daily-share =
    Who Wants to Be a Senior? Quiz of the day, { $date }
    { $path }
    ${ $sum } · 🔥 { $days }
button-share = 📣 Share
button-daily-top = 🏆 Today's top
button-daily-replay = Play again, not ranked

## Learning

review-heading = 📖 <b>Review</b> · question { $number } of { $count }
review-gone = That game was a while ago, and I keep only the last few.
button-review = 📖 Review
practice-title = 🎯 Practice
practice-heading = <b>Question { $rung } of { $rungs }</b>
practice-nothing = No mistakes are due just now. Training: /train. A game: /senior
practice-waiting = Your mistakes are in questions that are switched off or set as homework. They will come back later.
button-practice = 🎯 My mistakes

button-flag = ⚑ This question is wrong
flag-thanks = Thank you! The pack's admins will see your flag.
pack-flagged = ⚑ Flagged questions: { $count }
pack-retired = Retired questions: { $count }
flag-heading = ⚑ <b>{ $title }</b> · flags on this question: { $count } · flagged questions: { $waiting }
flag-after-retire = The question is retired.
flag-after-dismiss = The question stays.
flag-after-restore = The questions are back in play.
button-flags = ⚑ Flags ({ $count })
button-retire = Retire it
button-dismiss = It is fine, keep it
button-restore = Bring retired questions back
