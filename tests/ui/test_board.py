import pytest

from bot.ui.board import Button, in_pairs, ticked


@pytest.mark.parametrize("chosen", [False, True])
def test_a_label_too_long_for_half_a_row_gets_a_whole_one_whether_or_not_it_is_ticked(chosen):
    labels = ["Git", "Go", "Java", "Контейнеры и эксплуатация", "SQL и хранилища.", "Linux"]

    keyboard = in_pairs([Button(ticked(label, chosen)) for label in labels])

    assert [len(row) for row in keyboard] == [2, 1, 1, 2]
