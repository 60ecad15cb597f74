quiz-title = ⚡ Викторина для всех
quiz-command = Викторина для всей группы
quiz-about = Отвечают все сразу, и никто не выбывает. Для класса или компании.
quiz-rules =
    Садиться за стол не нужно: под каждым вопросом есть буквы, и нажать может любой, даже опоздавший. Считается первое нажатие.

    Верный ответ приносит 1 000 очков, а к концу времени — 500. Очки за скорость можно выключить. Когда ответили все, кто отвечал раньше, вопрос закрывается, но не раньше чем через 5 секунд.

    Очки команды — это среднее её участников, а кто не выбрал команду, попадает в самую маленькую. Можно играть и столами: один ответ от команды. Ничью за первое место в командах и раундах решает вопрос «Кто ближе».

    «Веду я» — вы сами показываете ответы и переходите дальше. Ответы придут вам в личный чат, поэтому ведущий не играет. /screen выводит игру на телевизор.

    Тот, кто открыл викторину, и админы могут поставить паузу, снять неудачный вопрос и закончить игру. Админы группы видят в отчёте ответы каждого.
quiz-score = { $score } { $score ->
    [one] очко
    [few] очка
   *[many] очков
}

## The set-up

quiz-set-up-pack = 📚 <b>{ $title }</b>
quiz-set-up-no-pack = 📚 Все наборы выключены. Включить или добавить: /packs
quiz-set-up = { $amount ->
    [all] Будут все вопросы, но не больше { $most },
   *[other] Будет до { $amount } вопросов
} по { $seconds } с.
quiz-set-up-average = Выберите команду, или вас распределят поровну.
quiz-set-up-table = Выберите команду. За неё отвечает тот, кто нажал первым.
quiz-set-up-no-speed = Скорость на очки не влияет.
quiz-set-up-rounds = Раунды идут по порядку.
quiz-set-up-how = «Начать» — игра идёт сама, «Веду я» — в вашем темпе. «Готовый вечер» — пять разных раундов минут на 25.{ $report ->
    [0] {""}
   *[1] {" "}Админы группы увидят, кто что ответил.
}
quiz-count-5 = 5
quiz-count-10 = 10
quiz-count-20 = 20
quiz-count-all = Все
quiz-seconds-10 = 10 с
quiz-seconds-20 = 20 с
quiz-seconds-30 = 30 с
quiz-seconds-60 = 60 с
quiz-seconds-120 = 120 с
quiz-speed-on = ⚡ На скорость
quiz-speed-off = Без спешки
quiz-teams-0 = Без команд
quiz-teams-2 = 2 команды
quiz-teams-3 = 3 команды
quiz-teams-4 = 4 команды
quiz-teams-5 = 5 команд
quiz-teams-6 = 6 команд
quiz-teams-7 = 7 команд
quiz-teams-8 = 8 команд
quiz-teams-9 = 9 команд
quiz-teams-10 = 10 команд
quiz-teams-11 = 11 команд
quiz-teams-12 = 12 команд
quiz-order-shuffled = 🔀 Вразброс
quiz-order-file = По порядку, как в файле
quiz-scoring-table = Один ответ от стола
quiz-scoring-average = Отвечает каждый, счёт средний
quiz-team-0 = 🦊 Лисы
quiz-team-1 = 🦉 Совы
quiz-team-2 = 🐻 Медведи
quiz-team-3 = 🦔 Ежи
quiz-team-4 = 🐺 Волки
quiz-team-5 = 🦁 Львы
quiz-team-6 = 🐯 Тигры
quiz-team-7 = 🐳 Киты
quiz-team-8 = 🐼 Панды
quiz-team-9 = 🐝 Пчёлы
quiz-team-10 = 🦈 Акулы
quiz-team-11 = 🦝 Еноты
quiz-joined = Ваша команда: { $team }
quiz-pick-a-team = Сначала нажмите «Выбрать команду».
quiz-stay-in-your-team = Игра уже идёт, и ваша команда — { $team }.
quiz-team-name-taken = Так уже зовут другую команду. Пришлите другое название.
quiz-team-no-name = В названии нужна хотя бы одна буква или знак.
quiz-team-named = Теперь вы — «{ $team }». Возвращайтесь в группу.
quiz-name-your-team = Ваша команда: <b>{ $team }</b>. Чтобы назвать её по-своему, пришлите название, до { $limit } знаков.
quiz-in-a-team = Ваша команда: <b>{ $team }</b>. Возвращайтесь в группу и отвечайте.
quiz-which-team = В какой вы команде?
quiz-no-evening = Набор для готового вечера выключен. Включить его можно в /packs.
quiz-evening-title = Готовый вечер

## In play

quiz-heading = <b>Вопрос { $number } из { $count }</b>
quiz-not-tied = На этот вопрос отвечают только те, кто делит первое место.
quiz-tied = Первое место делят: { $names }. Побеждает тот, кто ближе.
quiz-tie-heading = <b>Решающий вопрос</b>
quiz-after-round = <b>После раунда { $number }</b>
quiz-round-name = 🎬 <b>{ $name }</b>
quiz-round = Раунд { $number } из { $rounds } · вопросов: { $count }
quiz-worth = очки ×{ $points }
quiz-tables-how = <i>У команды один ответ: первый, который она дала. { $report ->
    [0] Отчёта не будет: для него нет места.
   *[1] Ответы видны админам группы.
}</i>
quiz-review-how = <i>Разбираем самые трудные вопросы задания «{ $title }». На его результаты это не влияет.</i>
quiz-review-heading = <b>Разбор: вопрос { $number } из { $count }</b>
quiz-open = { $heading } · ⏱ { $seconds } с
quiz-first-how = <i>Отвечать может каждый{ $keys ->
    [0] , считается первое нажатие
   *[other] {""}
}. { $report ->
    [0] Отчёта не будет: для него нет места.
   *[1] Ответы видны админам группы.
}</i>
quiz-right-answers = Верных ответов: { $right } из { $answered }
quiz-nobody = Никто не ответил.
quiz-ranked = <i>Чем ближе, тем больше очков. Скорость не важна.</i>
quiz-guess-sealed = 🔒 Ответ принят. Вернитесь в группу: там будет верный ответ и следующий вопрос.
quiz-guess-late = Тот вопрос уже закрыт. Вот следующий.
quiz-nothing-to-type = Этот вопрос уже закрыт. Вернитесь в группу: там следующий.
quiz-struck = 🚫 Вопрос снят: очки за него не считаются.
quiz-paused = ⏸ <b>Пауза.</b> Продолжить может тот, кто открыл викторину, или админ.
quiz-deserted = ⏸ <b>Пауза:</b> на два вопроса подряд никто не ответил. Продолжить может тот, кто открыл викторину, или админ.
quiz-remote-not-yours = Пульт — только для ведущего. Возвращайтесь в группу и отвечайте там.
quiz-remote-over = 🏁 Викторина окончена. Итоги и отчёт — в группе.
quiz-remote-retired = Вы больше не ведёте эту викторину.
quiz-remote-shown = Группа видит ответ.
quiz-host-away = ⏸ <b>Ждём ведущего.</b> Заменить его может админ: «Веду я».
quiz-time-is-up = ⌛ Время вышло.
quiz-own-score = { $name }: очков — { $points }, место — { $place } из { $among }.
quiz-own-last = За последний вопрос: +{ $points }.
quiz-no-score = Очков пока нет: они появятся, когда закроется вопрос с вашим ответом.
quiz-steered-strike = Вопрос снят: очки за него не считаются.
quiz-steered-stop = Викторина остановлена.
quiz-button-score = Мой счёт
quiz-button-pause = ⏸ Пауза
quiz-button-go-on = ▶️ Продолжить
quiz-button-strike = Снять вопрос
quiz-button-stop = Закончить
quiz-button-pick-team = 👥 Выбрать команду
quiz-button-name-team = ✏️ Назвать команду
quiz-button-remote = 🎤 Пульт
quiz-button-count = Ответов?
quiz-button-more = ⏱ Ещё 30 с
quiz-button-reveal = Показать ответ
quiz-button-evening = 🎉 Готовый вечер
quiz-button-host = 🎤 Веду я

quiz-over =
    🏁 <b>Викторина окончена!</b>
    { $title } · вопросов: { $played } из { $count }
quiz-stopped =
    🏁 <b>Викторина остановлена</b>
    { $title } · вопросов: { $played } из { $count }
quiz-more = И ещё участников: { $count }. Ваше место — в «Мой счёт».
picture-quiz = Викторина
quiz-regraded-in-play = 🔑 В одном из вопросов исправлен верный ответ, и очки пересчитаны.
quiz-what-changed = { $struck ->
    [1] изменилось, какие вопросы считаются
   *[0] исправлен верный ответ
}
quiz-regraded =
    🔑 В викторине «{ $title }» { quiz-what-changed }.
    Верных ответов у вас теперь <b>{ $right }</b> (было { $right_before }), очков — <b>{ $points }</b> (было { $points_before }).{ $win ->
        [0] {" "}Победа в ней больше не ваша.
        [2] {" "}Победа в ней теперь ваша!
       *[1] {""}
    }
quiz-regraded-in-group = 🔑 В викторине «{ $title }» { quiz-what-changed }. Участников, у которых изменились очки: { $count }.
quiz-winners-now = 🏆 Первое место теперь: { $names }.
