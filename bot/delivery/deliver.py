"""Bringing a chat up to date: one message a run, the oldest first, within the chat's budget."""

import logging
from collections.abc import Awaitable, Callable
from typing import NamedTuple

from bot.core.parts import JobKind
from bot.core.services import Services
from bot.delivery import drawn, photos
from bot.delivery.pace import Pace
from bot.delivery.posts import POSTS
from bot.delivery.sender import NotYet, PacedSender, PictureFailed
from bot.ids import Place
from bot.runtime import metrics
from bot.store.change import DELIVER, DELIVERY_LEASE, Change
from bot.store.codec import Unreadable, decode, decode_or
from bot.store.queue import Backlog, Lease
from bot.telegram.requests import Quote
from bot.telegram.trouble import CallFailed, Trouble
from bot.ui.board import Reply

FINAL = (Trouble.MESSAGE_GONE, Trouble.MUTED, Trouble.NO_FILES, Trouble.PLACE_GONE, Trouble.REJECTED)

log = logging.getLogger(__name__)


class Boards(NamedTuple):
    """`sync` makes at most one call for the backlog's board, and returns whether that has caught up.

    Its last argument says that the previous delivery died, so a message may differ from what is recorded.
    """

    sync: Callable[[Services, PacedSender, Backlog, Change, bool], Awaitable[bool]]


async def deliver(services: Services, lease: Lease) -> Change:
    backlog, now = lease.backlog(), services.now()
    change = Change(lease.job.chat, now)
    if backlog.moved or not (backlog.reply or backlog.board):
        return change
    pace = decode_or(Pace(), backlog.pace)
    sender = PacedSender(services, change, pace.doubted() if lease.taken_over else pace)
    if sender.free_at > now:
        change.schedule(DELIVER, at=sender.free_at)
        return change
    try:
        again = await _serve(services, sender, backlog, change, taken_over=lease.taken_over)
        sender.leave_the_lines()
    except CallFailed as failure:
        await _note(failure, sender, change)
        again = now
    except PictureFailed:
        metrics.ERRORS.labels("screen").inc()
        log.exception("Going on without pictures")
        sender.leave_the_lines()
        sender.stop_pictures()
        again = now
    except NotYet as turn:
        again = turn.at
    if again is not None:
        change.schedule(DELIVER, at=max(again, sender.free_at))
    if sender.pace != pace:
        change.put_pace(sender.pace, int(max(0, sender.free_at - now)) + 3600)
    return change


async def _serve(
    services: Services, sender: PacedSender, backlog: Backlog, change: Change, *, taken_over: bool
) -> float | None:
    """Returns when there is more to do."""
    now = change.now
    if backlog.reply:
        try:
            reply = decode(Reply, backlog.reply)
        except Unreadable:
            change.set_aside(backlog.reply)
            change.reply_done(backlog.reply)
            return now
        if sender.is_needless(reply) or (reply.unasked and services.is_banned(change.chat)):
            change.reply_done(backlog.reply, reply.replaces)
            return now
        free_at = sender.reply_free_at(board_waits=backlog.board is not None)
        if free_at <= now and (backlog.board is None or reply.at <= backlog.since + 0.001):
            await _reply(services, sender, reply, change)
            change.reply_done(backlog.reply, reply.replaces)
            return now if backlog.more or backlog.board else None
        if backlog.board is None:
            return free_at
    assert backlog.board
    (boards,) = services.features.of(Boards)
    topic = backlog.board.place.topic
    caught_up = await boards.sync(services, sender, backlog, change, taken_over)
    change.served(topic, backlog.board.revision if caught_up else None)
    if sender.called:
        metrics.DELIVERY_LAG.observe(services.now() - backlog.since)
    return now if backlog.more or backlog.reply or not caught_up else None


async def _reply(services: Services, sender: PacedSender, reply: Reply, change: Change) -> None:
    place, edit = Place(sender.chat, reply.topic), sender.pace.text_under(reply.edit)
    if reply.post:
        edit = (await POSTS.some(services.store, sender.chat, [reply.post])).get(reply.post, 0)
    await sender.take_turn(unasked=reply.unasked)
    try:
        try:
            sent = await _put(services, sender, place, reply, edit)
        except CallFailed as failure:
            if not (failure.trouble is Trouble.MESSAGE_GONE and edit and (reply.post or place.private)):
                raise
            # A post has been deleted, or no edit turns a photo back into text.
            sent = await _put(services, sender, place, reply, 0)
            if not reply.post:
                sender.delete(edit)
        POSTS.put(change, {reply.post: sent} if reply.post and sent != edit else {})
    except CallFailed as failure:
        if failure.trouble not in FINAL:
            raise
        if reply.if_refused:
            change.schedule(*reply.if_refused)
        log.log(
            logging.ERROR if failure.trouble is Trouble.REJECTED else logging.INFO,
            "Reply dropped: %s",
            failure,
        )
    sender.replied(reply)


async def _put(services: Services, sender: PacedSender, place: Place, reply: Reply, edit: int) -> int:
    if reply.board.photo:
        return await photos.show(services, sender, place, reply.board, edit)
    if reply.board.picture and not edit:
        return await drawn.send(services, sender, place, reply.board)
    if not edit:
        return await sender.send(place, reply.board, reply.document, Quote(reply.to) if reply.to else None)
    await sender.edit(edit, reply.board)
    return edit


async def _note(failure: CallFailed, sender: PacedSender, change: Change) -> None:
    now = sender.now()
    if failure.trouble is not Trouble.FLOOD:
        sender.leave_the_lines()
    if failure.trouble is Trouble.FLOOD:
        await sender.refused(failure.retry_after)
    elif failure.trouble is Trouble.MOVED:
        change.mark_moved(failure.moved_to)
    elif failure.trouble is Trouble.NO_PHOTOS:
        sender.stop_pictures()
    elif failure.trouble is not Trouble.MESSAGE_GONE:
        log.log(
            logging.WARNING if sender.pace.failures == 3 else logging.DEBUG, "Will try again: %s", failure
        )
        sender.pace = sender.pace.failed(now)


PARTS = (JobKind(DELIVER, deliver, DELIVERY_LEASE),)
