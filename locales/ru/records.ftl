## /stats

stats-heading = 📈 <b>{ $name }</b>
stats-empty = Законченных игр пока нет. Самое время: /start
stats-game = Игр: { $games } · побед: { $wins } · рекорд: { $best }
stats-own-packs =
    <b>📚 Свои наборы</b>
    Игр: { $games } · побед: { $wins }
stats-streak = 📅 Викторина дня: серия — { $days }, лучшая — { $longest }
senior-score = { $score } ₽
wonder-score = { $score } очков
zelen-score = { $score } { $score ->
    [one] очко
    [few] очка
   *[many] очков
}
senior-accuracy = { $level ->
    [easy] Лёгкие
    [medium] Средние
   *[hard] Трудные
}: { $percent }% верных ({ $right } из { $asked })

## /top

top-heading-ever = 🏆 <b>Лучшие за всё время</b>
top-heading-week = 🏆 <b>Лучшие на этой неделе</b>
top-empty = Пока никого. Первое место свободно!
top-wins = { $place } { $name } — { $wins } { $wins ->
    [one] победа
    [few] победы
   *[many] побед
} из { $games }
top-own-place = Ваше место: { $place } из { $among }.
top-public-rule = <i>Здесь викторина дня и игры на всех темах: без стека и своих наборов.</i>
top-unlisted = Аноним
top-now-unlisted = В общем рейтинге вы теперь Аноним.
top-now-listed = Ваше имя снова видно в общем рейтинге.
button-top-week = Эта неделя
button-top-ever = Всё время
button-unlist = 🙈 Скрыть моё имя
button-list = Показывать моё имя

## Reports

button-report = 📊 Отчёт
report-admins-only = Отчёт с ответами каждого видят только админы группы.
place-and-points = { $place } { $name } — { $points }
report-gone = Такого отчёта нет. Отчёт хранится { $days } дней, а если викторину запустил админ — { $marked }.
report-no-room-person = ⚠️ Сыграть можно, но отчёта не будет: у того, кто открыл викторину, кончилось место. Пусть удалит лишнее в /packs, или откройте её заново сами.
report-no-room-bot = ⚠️ Сыграть можно, но отчёта не будет: у бота кончилось место. Добавить его может владелец бота.
report-heading =
    📊 <b>{ $title }</b>
    Участников: { $people } · вопросов: { $count }
report-average = В среднем: { $percent }%
report-marks = Оценки: { $marks }
report-mark-count = «{ $mark }» — { $count }
report-hardest = <b>Самые трудные вопросы</b>
report-no-mistakes = Неверных ответов не было.
report-hard =
    <b>{ $number }.</b> { $question }
    ✅ { $key } — { $right } из { $answered }
    ❌ Чаще всего: { $wrong } — { $times } из { $answered }
report-caption = Ответы каждого участника. Отчёт хранится { $days } дней.
report-sheet = Ответы
report-name = Участник
report-right = Верных ответов
report-percent = Процент
report-mark = Оценка
report-points = Очки
report-team = Команда
report-teams = Команды
report-attempts = Попыток
report-began = Начало
report-took = Время
report-attempt = Попытка
report-attempts-sheet = Попытки
sheet-moment-format = dd.mm.yyyy hh:mm
report-status = Состояние
report-unfinished = не закончено
report-under-way = выполняет
report-timed-out = время вышло
report-late = после срока
report-after-the-key = верные ответы уже были открыты
report-after-the-key-names = ⚠️ Отвечали, когда верные ответы уже были открыты ({ $count }): { $names }
report-not-started = не начато
report-erased = стёрто учеником
report-unfinished-count = Не закончили: { $count }
report-not-started-names = Не начинали ({ $count }): { $names }
report-answered = Всего ответов
report-key = Правильный ответ
report-struck = снят

## /forget

forget-ask = Стереть ваши имя и город, статистику, места во всех рейтингах, ответы в отчётах, тренировки, отложенные игры и ваши личные наборы вопросов? Вернуть их будет нельзя. Ответы в домашних заданиях тоже сотрутся, и пройти их заново не получится. Наборы можно сначала выгрузить (/packs), а их копии в группах останутся. Начатые игры можно будет доиграть без имени, но вам они не засчитаются. У учителя останется имя из его списка класса и пометка «стёрто».
forget-in-private = Эта команда работает в личном чате с ботом.
forgotten = Готово: профиль, результаты и личные наборы стёрты.
forgotten-in-play = Игру, в которой вы сейчас участвуете, можно доиграть. Вашего имени в ней больше нет, и ваш результат не попадёт ни в статистику, ни в рейтинги, ни в отчёт.
button-forget = Да, стереть

## The quiz of the day

daily-title = 📅 Викторина дня
daily-heading = 📅 <b>Викторина дня</b> · { $date }{ $rated ->
    [0] {" "}· без зачёта
   *[1] {""}
}
daily-streak = 🔥 Серия: { $days } { $days ->
    [one] день
    [few] дня
   *[many] дней
}.
daily-come-back = В зачёт идёт первая попытка. Новые вопросы появляются в 03:00 по Москве.
daily-attempt-ahead = Вопросы уже другие, и зачётная попытка у вас ещё впереди: /daily
daily-share =
    Кто хочет стать Синьором? Викторина дня, { $date }
    { $path }
    { $sum } ₽ · 🔥 { $days }
button-share = 📣 Поделиться
button-daily-top = 🏆 Итоги дня
button-daily-replay = Повторить без зачёта

## Learning

review-heading = 📖 <b>Разбор</b> · вопрос { $number } из { $count }
review-gone = Эта игра была давно: я храню только несколько последних.
button-review = 📖 Разбор
practice-title = 🎯 Работа над ошибками
practice-heading = <b>Вопрос { $rung } из { $rungs }</b>
practice-nothing = Ошибок, которые пора повторить, сейчас нет. Тренировка: /train, игра: /senior
practice-waiting = Ваши ошибки — в вопросах, которые сейчас выключены или заданы на дом. Они вернутся позже.
button-practice = 🎯 Мои ошибки

button-flag = ⚑ В вопросе ошибка
flag-thanks = Спасибо! Жалобу увидят админы этого набора.
pack-flagged = ⚑ Вопросов с жалобами: { $count }
pack-retired = Убрано из игры: { $count }
flag-heading = ⚑ <b>{ $title }</b> · жалоб на этот вопрос: { $count } · вопросов с жалобами: { $waiting }
flag-after-retire = Вопрос убран из игры.
flag-after-dismiss = Вопрос остаётся.
flag-after-restore = Вопросы снова в игре.
button-flags = ⚑ Жалобы ({ $count })
button-retire = Убрать вопрос
button-dismiss = Всё верно, оставить
button-restore = Вернуть убранные вопросы
