import pytest

from bot.table.buttons import MoveButton, move_data


@pytest.mark.parametrize("value", ["", "Ж", "yes"])
def test_a_moves_data_is_what_its_button_packs(value):
    button = MoveButton(table="abc123", step=17, kind="letter", value=value)

    assert move_data("abc123", 17, "letter", value) == button.pack()
