"""What a toast tells the player who pressed."""

import re

_YES = re.compile(
    "Вы в игре|Робот за столом|Выбрано|Начинаем|Стол открыт|Ваша карта|Игра окончена"
    "|Верно|Увы, неверно|Осталось два|Зал проголосовал|Друг на линии|Вопрос [0-9]|Продолжаем|Точно забираете"
    "|На барабане|Буквы . в слове нет|Есть|Пусто|В шкатулке|Ответьте на сообщение|Приз ваш|Призы упакованы"
    "|Суперигра"
)


def said_yes(press):
    return bool(_YES.match(press.text))


def said_no(press):
    """An update that comes again is answered with an empty toast, which says neither."""
    return bool(press.text) and not said_yes(press)
