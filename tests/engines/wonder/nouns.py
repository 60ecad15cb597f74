"""Everyday words to try the robots on."""

_RUSSIAN = """
    барабан самовар капуста телескоп колокол медведица балалайка скворечник подсолнух велосипед
    черепаха библиотека горизонт матрёшка карандаш пирамида водопад снеговик парашют шахматы
    кукуруза фонарь мельница коромысло верблюд галактика апельсин жемчуг экватор подъезд
    учитель крепость молния художник пшеница лабиринт чайник вулкан скрипка отражение
"""
_ENGLISH = """
    windmill telescope cabbage squirrel library horizon pyramid waterfall parachute bicycle
    lantern galaxy orange equator teacher fortress lightning painter labyrinth kettle
    volcano violin reflection harbour compass penguin umbrella chimney diamond elephant
    garden island jacket mountain notebook octopus pumpkin rainbow sandwich village
"""
RUSSIAN = _RUSSIAN.split()
ENGLISH = _ENGLISH.split()
