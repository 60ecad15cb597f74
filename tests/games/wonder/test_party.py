"""Twelve people at one show, as they come: some on time, some late, and some who wander off."""

from collections import defaultdict
from random import Random

import pytest

from tests.harness import players
from tests.harness.wording import says


@pytest.mark.slow
@pytest.mark.parametrize("seed", [1, 2, 3])
async def test_everyone_at_a_party_of_twelve_acts_in_every_round(open_world, seed):
    world, luck = await open_world(seed=seed), Random(seed)
    people = world.people(12)
    on_time, late, dozer, leaver = people[:7], people[7:], people[5], people[6]
    group = world.group(people)
    await group.start("/wonder", on_time)
    here, acted, moved = defaultdict(set), defaultdict(set), set()
    present = list(on_time)

    for move in range(1000):
        if players.is_over(group):
            break
        round_ = (await group.state()).round.number
        if late and move % 2:
            present.append(late.pop())
            if group.offers("button-join"):
                await group.press(present[-1], "button-join")
        if move == 12:
            present.remove(leaver)
            world.telegram.leave(leaver, group.chat)
            await world.settle()
            continue
        if group.offers("wonder-button-know"):
            here[round_] |= {person.id for person in present}
            for person in [each for each in present if each.id not in acted[round_]]:
                word = None if luck.random() < 0.5 else await players.a_wrong_word(group)
                if says(
                    (await players.guess_in_private(group, person, word)).last.text, "wonder-guess-sealed"
                ):
                    acted[round_].add(person.id)
        if group.mover is dozer and move < 20:
            await world.wait(61)
        else:
            moved.add(group.mover.id)
            await players.wonder_move(group, luck)

    assert players.is_over(group)
    assert len(here) >= 4
    assert acted == here
    assert moved & {person.id for person in people[7:]}
    assert says(group.last.text, "wonder-audience")
