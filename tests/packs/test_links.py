"""A link to a pack."""

import json
from urllib.parse import parse_qs, urlsplit

import pytest

from bot.core.bans import set_ban
from bot.packs.library import pack_list
from bot.packs.library.pack_list import Quota
from bot.store import backup
from tests.harness import packs, study
from tests.harness.packs import open_pack
from tests.harness.room import button, buttons
from tests.harness.wording import says, worded

DAY = 24 * 3600


@pytest.fixture
def guest(world):
    """The private chat of someone who is in no group."""
    return world.private(world.person("Борис"))


@pytest.fixture
def group(world, teacher):
    return world.group(world.people(1), admins=[teacher], supergroup=False)


@pytest.fixture(params=["own", "group's"])
async def desk(request, world, group, teacher):
    """The teacher's private chat, with a pack of eight questions on the list that is open."""
    await packs.packs_of(group, teacher)
    chat = world.private(teacher)
    if request.param == "own":
        await chat.say(teacher, f"/start packs_{teacher.id}")
    await packs.add(chat, teacher, packs.quiz(count=8))
    return chat


async def link_of(desk):
    """As the command that it sends."""
    page = await open_pack(desk, desk.mover, "История", "button-pack-link")
    (url,) = parse_qs(urlsplit(button(page, "button-link-send").url).query)["url"]
    assert url in page.text
    return f"/start {url.partition('?start=')[2]}"


async def follow(chat, link, *labels):
    await chat.say(chat.mover, link)
    for label in labels:
        await chat.choose(chat.mover, label)
    return chat.last


async def set_homework(desk, group, count=200):
    """Returns the numbers of its questions."""
    await open_pack(
        desk,
        desk.mover,
        "История",
        "button-set-homework",
        "button-adjust",
        worded("button-count", count=count),
        "button-set-homework",
    )
    chat, asked = await study.take(group, group.chat.members[0]), set()
    while study.is_asking(chat.last):
        asked.add(study.number_asked(chat.last))
        await study.answer(chat)
    return asked


async def train(chat):
    """To the end. Returns the numbers of the questions."""
    asked = set()
    while study.is_asking(chat.last):
        asked.add(study.number_asked(chat.last))
        assert await study.answer(chat) == worded("study-toast-right")
    return asked


async def test_anyone_takes_a_copy_which_is_then_a_pack_apart(desk, guest):
    offer = await follow(guest, await link_of(desk))
    assert says(offer.text, "pack-link-offer", title="История")
    assert says(offer.text, "pack-questions", count=8)

    for label in ("button-link-copy", "button-upload-add"):
        await guest.choose(guest.mover, label)
    original = await packs.exported(desk, desk.mover, "История")
    await open_pack(desk, desk.mover, "История", "button-pack-delete", "button-pack-delete-for-good")

    assert await packs.exported(guest, guest.mover, "История") == original


async def test_a_copy_stands_beside_its_namesake_and_within_the_quota(desk, guest, monkeypatch):
    link = await link_of(desk)
    await packs.add(guest, guest.mover, packs.quiz(count=3))
    monkeypatch.setattr(pack_list, "OWN_QUOTA", Quota(packs=2, questions=100, megabytes=1))

    added = await follow(guest, link, "button-link-copy", "button-upload-add")
    assert says(added.text, "upload-added", title="История (2)")

    await follow(guest, link, "button-link-copy")
    assert says(await guest.choose(guest.mover, "button-upload-add"), "upload-over-quota", packs=2)


async def test_a_withdrawn_link_stops_with_its_buttons_and_the_next_is_another(desk, guest):
    link = await link_of(desk)
    offer = await follow(guest, link)
    preview = await follow(guest, link, "button-link-copy")
    assert await link_of(desk) == link
    old_page, withdraw = desk.last, button(desk.last, "button-link-withdraw").data

    assert says(await desk.choose(desk.mover, "button-link-withdraw"), "pack-link-withdrawn")
    new = await link_of(desk)

    assert says((await follow(guest, link)).text, "pack-link-gone")
    for label, message in (
        ("button-train", offer),
        ("button-link-copy", offer),
        ("button-upload-add", preview),
    ):
        assert says(await guest.press(guest.mover, label, message), "pack-link-gone")
    assert says(await desk.press_data(desk.mover, withdraw, old_page), "pack-link-is-newer")
    assert says((await follow(guest, new)).text, "pack-link-offer")


async def test_it_outlives_a_replacement_waits_while_its_pack_is_off_and_ends_with_it(desk, guest):
    link = await link_of(desk)
    await desk.say(desk.mover, document=packs.quiz(count=9))
    assert says(desk.last.text, "upload-keeps-link")
    await desk.choose(desk.mover, "button-upload-replace")
    assert says((await follow(guest, link)).text, "pack-questions", count=9)

    await open_pack(desk, desk.mover, "История", "button-pack-off")
    assert says((await follow(guest, link)).text, "pack-link-closed")

    await open_pack(desk, desk.mover, "История", "button-pack-delete", "button-pack-delete-for-good")
    await packs.add(desk, desk.mover, packs.quiz())
    assert says((await follow(guest, link)).text, "pack-link-gone")


@pytest.mark.parametrize("desk", ["own"], indirect=True)
async def test_it_ends_with_forget_and_comes_back_from_a_backup(world, desk, guest, tmp_path):
    link = await link_of(desk)
    await backup.back_up(world.redis, tmp_path / "backup", ())
    await follow(desk, "/forget", "button-forget")
    assert says((await follow(guest, link)).text, "pack-link-gone")

    await backup.restore(world.redis, tmp_path / "backup", (), overwrite=True)
    await world.restart()

    assert says((await follow(guest, link)).text, "pack-link-offer")


@pytest.mark.parametrize("desk", ["group's"], indirect=True)
async def test_it_follows_its_group_and_closes_when_that_removes_the_bot(world, desk, group, guest):
    link = await link_of(desk)
    group.chat = world.telegram.migrate(group.chat)
    await world.settle()
    assert says((await follow(guest, link, "button-link-copy", "button-upload-add")).text, "upload-added")

    world.telegram.kick_bot(group.chat)
    await world.settle()
    await world.wait(60)

    assert says((await follow(guest, link)).text, "pack-link-closed")


@pytest.mark.parametrize(
    ("desk", "refusal"), [("own", "packs-not-yours"), ("group's", "packs-not-admin")], indirect=["desk"]
)
async def test_only_whoever_manages_the_pack_makes_or_withdraws_it(desk, guest, refusal):
    make = button(await open_pack(desk, desk.mover, "История"), "button-pack-link").data
    link = await link_of(desk)
    offer = await follow(guest, link)

    for data in (make, button(desk.last, "button-link-withdraw").data):
        assert says(await guest.press_data(guest.mover, data, offer), refusal)
    guessed = link[:-1] + ("b" if link.endswith("a") else "a")
    assert says((await follow(guest, guessed)).text, "pack-link-gone")
    assert says((await follow(guest, link)).text, "pack-link-offer")


async def test_a_built_in_pack_has_none(group, teacher):
    chat = await packs.packs_of(group, teacher)
    page = await open_pack(chat, teacher, "Программирование")
    made_up = button(page, "button-pack-off").data.replace(":off:", ":link:")

    assert not buttons(page, "button-pack-link")
    assert says(await chat.press_data(teacher, made_up, page), "stale-button")


async def test_a_copy_leaves_out_withheld_questions_and_says_so(desk, group, guest):
    link = await link_of(desk)
    secret = await set_homework(desk, group, 5)

    for chat in (desk, guest):
        assert says((await follow(chat, link)).text, "pack-link-withheld", count=5)
        await chat.choose(chat.mover, "button-link-copy")
        assert says(chat.last.text, "copy-without-withheld", count=5)
    await guest.choose(guest.mover, "button-upload-add")

    copied = await packs.exported(guest, guest.mover, "История")
    assert {each["answer"] for each in copied} == {f"верно {number}" for number in set(range(8)) - secret}


async def test_a_pack_that_is_all_homework_opens_only_after_the_deadline(world, desk, group, guest):
    link = await link_of(desk)
    preview = await follow(guest, link, "button-link-copy")
    await set_homework(desk, group)

    assert says(await guest.press(guest.mover, "button-upload-add", preview), "copy-now-withheld")
    assert says((await follow(guest, link, "button-link-copy")).text, "questions-withheld")
    await follow(guest, link)
    assert says(await guest.choose(guest.mover, "button-train"), "questions-withheld")

    await world.wait(3 * DAY)
    assert says((await follow(guest, link, "button-link-copy")).text, "pack-questions", count=8)


async def test_a_copy_has_no_drafts(desk, guest):
    draft = {"question": "Кто мычит?", "options": ["Корова", "Пёс"], "doubt": "нет ответа"}
    await desk.say(desk.mover, document=packs.quiz(drafts=[draft]))
    await desk.choose(desk.mover, "button-upload-replace")

    preview = await follow(guest, await link_of(desk), "button-link-copy")
    assert says(preview.text, "copy-without-drafts", count=1)
    await guest.choose(guest.mover, "button-upload-add")

    file = await open_pack(guest, guest.mover, "История", "button-pack-export")
    assert "drafts" not in json.loads(file.document.content)


async def test_anyone_trains_on_it_and_goes_on_where_they_left_off(desk, guest):
    link = await link_of(desk)
    first = study.number_asked(await follow(guest, link, "button-train"))
    await study.answer(guest)

    await follow(guest, link, "button-train")

    assert await train(guest) == set(range(8)) - {first}
    await guest.choose(guest.mover, "button-again")
    assert study.is_asking(guest.last)


async def test_a_training_under_way_stops_when_its_link_is_withdrawn(desk, guest):
    await follow(guest, await link_of(desk), "button-train")

    await desk.choose(desk.mover, "button-link-withdraw")

    assert says(await guest.choose(guest.mover, "A"), "pack-link-gone")


async def test_a_training_begun_before_the_homework_stops_at_its_questions(desk, group, guest):
    link = await link_of(desk)
    await follow(guest, link, "button-train")
    secret, toast = await set_homework(desk, group, 5), ""

    while not says(toast, "pack-link-training-withheld"):
        asked, toast = study.number_asked(guest.last), await study.answer(guest, go_on=False)
        assert says(toast, "pack-link-training-withheld") == (asked in secret)
        if asked not in secret:
            toast = await guest.choose(guest.mover, "button-next")
            assert not study.is_asking(guest.last) or study.number_asked(guest.last) not in secret

    await follow(guest, link, "button-train")
    assert await train(guest) == set(range(8)) - secret


async def test_it_is_closed_while_its_owner_is_banned(world, desk, guest):
    link = await link_of(desk)
    owner = int(link.split("_")[1])

    await set_ban(world.app.services, owner, banned=True)
    assert says((await follow(guest, link)).text, "pack-link-closed")

    await set_ban(world.app.services, owner, banned=False)
    assert "История" in (await follow(guest, link)).text
