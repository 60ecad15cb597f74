"""The default limits hold a school's year. `tests/bench/school` stores all of one."""

from dataclasses import replace

from bot.core.quota import PERSON_MEGABYTES
from bot.packs.library.pack_list import quota_of
from bot.packs.library.pack_lists import PACK_LIST
from bot.runtime.units import MEGABYTE
from tests.bench.school import lesson
from tests.bench.school.plan import School


async def test_what_one_homework_is_charged_fits_as_often_as_a_school_sets_it(world):
    year = School()
    group, teacher, pupils = await lesson.a_class(world, replace(year, pupils=1))

    await lesson.play(group, teacher, pupils, "Дроби", year.questions)

    megabytes = (await world.store.account.used(teacher.id))[0] / MEGABYTE * year.homeworks
    assert 500 < megabytes * sum(year.classes) <= world.app.services.settings.pack_storage_mb
    assert megabytes * max(year.classes) <= PERSON_MEGABYTES
    own = await PACK_LIST.get(world.store, teacher.id)
    for owner, classes in ((teacher.id, max(year.classes)), (group.chat.id, 1)):
        assert replace(own, packs=own.packs * classes * year.homeworks).within(quota_of(owner))
