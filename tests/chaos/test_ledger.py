import pytest

from tests.chaos.ledger import JOINED, PROMOTED, read_ledgers

JOINING, PROMOTION = (b"SET %b replica" % mark for mark in (JOINED, PROMOTED))


def saving(update):
    return b"HSET ig1:{0}:running:inbox %d {}" % update


def ledgers(tmp_path, **files):
    for name, commands in files.items():
        (tmp_path / name).mkdir()
        with (tmp_path / name / "appendonly.aof").open("wb") as file:
            for parts in map(bytes.split, commands):
                file.write(b"*%d\r\n" % len(parts))
                file.writelines(b"$%d\r\n%b\r\n" % (len(part), part) for part in parts)
    return read_ledgers([[tmp_path / name for name in files]])


def test_a_promoted_replica_may_expire_a_key_before_its_promotion_is_marked(tmp_path):
    kept, lost = ledgers(
        tmp_path,
        primary=[saving(1), JOINING, saving(2), saving(3)],
        replica=[JOINING, saving(2), b"DEL expired", PROMOTION, saving(4)],
    )

    assert (kept.saved, lost.saved) == ({1, 2, 4}, {3})


def test_it_may_have_no_other_write_of_its_own(tmp_path):
    with pytest.raises(AssertionError, match="what the primary has not"):
        ledgers(tmp_path, primary=[JOINING, saving(1)], replica=[JOINING, saving(2), PROMOTION])
