quiz-title = ⚡ Live quiz
quiz-command = A quiz for the whole group
quiz-about = Everyone answers at once, and nobody is knocked out. For a class or a party.
quiz-rules =
    There are no seats: each question has letters under it, and anyone may press one, latecomers too. The first press counts.

    A right answer earns 1,000 points, falling to 500 as time runs out. Points for speed can be switched off. A question closes once everyone who has been answering has answered, but never within 5 seconds.

    A team scores its members' average. Whoever has not picked a team joins the smallest. Teams can also play as tables, with one answer each. With teams or rounds, a nearest-number question breaks a tie for first place.

    With “I'll host”, you show each answer and move on yourself. You get the answers in private, so a host does not play. /screen puts the game on a television.

    Whoever opened the quiz and the admins can pause, strike out a bad question and stop. The group's admins see everyone's answers in a report.
quiz-score = { $score } { $score ->
    [one] point
   *[other] points
}

## The set-up

quiz-set-up-pack = 📚 <b>{ $title }</b>
quiz-set-up-no-pack = 📚 Every pack is switched off. To switch one on or add one: /packs
quiz-set-up = { $amount ->
    [all] We will play all questions, up to { $most },
   *[other] We will play up to { $amount } questions,
} { $seconds } s each.
quiz-set-up-average = Pick a team, or be dealt into one.
quiz-set-up-table = Pick a team. Whoever presses first answers for it.
quiz-set-up-no-speed = Speed earns no points.
quiz-set-up-rounds = Its rounds are played in order.
quiz-set-up-how = With “Start” it plays by itself, and with “I'll host” at your pace. “A ready evening” is five different rounds, in about 25 minutes.{ $report ->
    [0] {""}
   *[1] {" "}The group's admins will see who answered what.
}
quiz-count-5 = 5
quiz-count-10 = 10
quiz-count-20 = 20
quiz-count-all = All
quiz-seconds-10 = 10 s
quiz-seconds-20 = 20 s
quiz-seconds-30 = 30 s
quiz-seconds-60 = 60 s
quiz-seconds-120 = 120 s
quiz-speed-on = ⚡ Speed counts
quiz-speed-off = No hurry
quiz-teams-0 = No teams
quiz-teams-2 = 2 teams
quiz-teams-3 = 3 teams
quiz-teams-4 = 4 teams
quiz-teams-5 = 5 teams
quiz-teams-6 = 6 teams
quiz-teams-7 = 7 teams
quiz-teams-8 = 8 teams
quiz-teams-9 = 9 teams
quiz-teams-10 = 10 teams
quiz-teams-11 = 11 teams
quiz-teams-12 = 12 teams
quiz-order-shuffled = 🔀 Shuffled
quiz-order-file = In the file's order
quiz-scoring-table = One answer a table
quiz-scoring-average = All answer, scores are averaged
quiz-team-0 = 🦊 Foxes
quiz-team-1 = 🦉 Owls
quiz-team-2 = 🐻 Bears
quiz-team-3 = 🦔 Hedgehogs
quiz-team-4 = 🐺 Wolves
quiz-team-5 = 🦁 Lions
quiz-team-6 = 🐯 Tigers
quiz-team-7 = 🐳 Whales
quiz-team-8 = 🐼 Pandas
quiz-team-9 = 🐝 Bees
quiz-team-10 = 🦈 Sharks
quiz-team-11 = 🦦 Otters
quiz-joined = Your team: { $team }
quiz-pick-a-team = First press “Pick a team”.
quiz-stay-in-your-team = The game is on, and your team is { $team }.
quiz-team-name-taken = Another team has that name. Send a different one.
quiz-team-no-name = The name needs at least one letter or sign.
quiz-team-named = You are now “{ $team }”. Go back to the group.
quiz-name-your-team = Your team: <b>{ $team }</b>. To call it something else, send the name, of up to { $limit } characters.
quiz-in-a-team = Your team: <b>{ $team }</b>. Go back to the group and answer.
quiz-which-team = Which team are you in?
quiz-no-evening = The pack for a ready evening is switched off. Switch it on in /packs.
quiz-evening-title = A ready evening

## In play

quiz-heading = <b>Question { $number } of { $count }</b>
quiz-not-tied = This question is only for those who share the first place.
quiz-tied = Level in first place: { $names }. The nearest wins.
quiz-tie-heading = <b>The tie-breaker</b>
quiz-after-round = <b>After round { $number }</b>
quiz-round-name = 🎬 <b>{ $name }</b>
quiz-round = Round { $number } of { $rounds } · questions: { $count }
quiz-worth = points ×{ $points }
quiz-tables-how = <i>A team has one answer: the first that it gives. { $report ->
    [0] There will be no report: there is no room for one.
   *[1] The group's admins can see the answers.
}</i>
quiz-review-how = <i>We are going through the hardest questions of “{ $title }”. Its results stay as they are.</i>
quiz-review-heading = <b>Review: question { $number } of { $count }</b>
quiz-open = { $heading } · ⏱ { $seconds } s
quiz-first-how = <i>Anyone may answer{ $keys ->
    [0] , and the first press counts
   *[other] {""}
}. { $report ->
    [0] There will be no report: there is no room for one.
   *[1] The group's admins can see the answers.
}</i>
quiz-right-answers = Right answers: { $right } of { $answered }
quiz-nobody = Nobody answered.
quiz-ranked = <i>The nearer, the more points. Speed does not count.</i>
quiz-guess-sealed = 🔒 Your answer is in. Go back to the group for the right one and the next question.
quiz-guess-late = That question is closed. Here is the next one.
quiz-nothing-to-type = That question is closed. Go back to the group for the next one.
quiz-struck = 🚫 Struck out: this question counts for nobody.
quiz-paused = ⏸ <b>Paused.</b> Whoever opened the quiz, or an admin, can go on.
quiz-deserted = ⏸ <b>Paused:</b> nobody answered two questions in a row. Whoever opened the quiz, or an admin, can go on.
quiz-remote-not-yours = The remote is for the host alone. Go back to the group and answer there.
quiz-remote-over = 🏁 The quiz is over. The result and the report are in the group.
quiz-remote-retired = You no longer host this quiz.
quiz-remote-shown = The group sees the answer.
quiz-host-away = ⏸ <b>Waiting for the host.</b> An admin can take over: press “I'll host”.
quiz-time-is-up = ⌛ Time is up.
quiz-own-score = { $name }: { $points } points, place { $place } of { $among }.
quiz-own-last = For the last question: +{ $points }.
quiz-no-score = No points yet: they come when a question that you have answered closes.
quiz-steered-strike = Struck out: that question counts for nobody.
quiz-steered-stop = The quiz is stopped.
quiz-button-score = My score
quiz-button-pause = ⏸ Pause
quiz-button-go-on = ▶️ Continue
quiz-button-strike = Strike out
quiz-button-stop = Stop
quiz-button-pick-team = 👥 Pick a team
quiz-button-name-team = ✏️ Name your team
quiz-button-remote = 🎤 Remote
quiz-button-count = Answers?
quiz-button-more = ⏱ 30 s more
quiz-button-reveal = Show the answer
quiz-button-evening = 🎉 A ready evening
quiz-button-host = 🎤 I'll host

quiz-over =
    🏁 <b>The quiz is over!</b>
    { $title } · questions: { $played } of { $count }
quiz-stopped =
    🏁 <b>The quiz is stopped</b>
    { $title } · questions: { $played } of { $count }
quiz-more = And { $count } more. My score has your place.
picture-quiz = Live quiz
quiz-regraded-in-play = 🔑 The right answer to a question has been corrected, and the points are counted anew.
quiz-what-changed = { $struck ->
    [1] the questions that count have changed
   *[0] a right answer has been corrected
}
quiz-regraded =
    🔑 In the quiz “{ $title }”, { quiz-what-changed }.
    Your right answers are now <b>{ $right }</b> (were { $right_before }), and your points <b>{ $points }</b> (were { $points_before }).{ $win ->
        [0] {" "}The win is no longer yours.
        [2] {" "}The win is now yours!
       *[1] {""}
    }
quiz-regraded-in-group = 🔑 In the quiz “{ $title }”, { quiz-what-changed }. Players whose points have changed: { $count }.
quiz-winners-now = 🏆 In first place now: { $names }.
