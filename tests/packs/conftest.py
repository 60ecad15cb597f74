import pytest


@pytest.fixture
def teacher(world):
    return world.person("Мария")


@pytest.fixture
def pupil(world):
    return world.person("Петя")


@pytest.fixture
def group(world, teacher, pupil):
    return world.group([teacher, pupil], admins=[teacher])
