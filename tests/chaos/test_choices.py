from random import Random

import pytest

from tests.chaos.choices import near_miss


@pytest.mark.parametrize("word", ["AQUEDUCT", "ПОДЪЕЗД"])
def test_a_near_miss_is_never_the_word_itself(word):
    assert word not in {near_miss(word, Random(seed)).upper() for seed in range(100)}
