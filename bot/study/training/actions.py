"""`/train` and `/practice`."""

from bot.chat import private_play
from bot.chat.profile import own_name
from bot.core.dialogues import turn_elsewhere
from bot.core.parts import Press
from bot.core.transaction import Answer, Transaction
from bot.ids import EVERYONE
from bot.packs.buttons import TrainByLinkButton
from bot.packs.library.contents import Contents
from bot.packs.library.stored_form import TOPICS
from bot.packs.picking.choices import Playable
from bot.packs.picking.stack import STACK
from bot.packs.sharing import links
from bot.packs.withheld import marked_among, marked_in, withheld_in
from bot.questions.pack_picker import pack_in, topic_in
from bot.study import reminders
from bot.study.attempts import actions, asking, store
from bot.study.attempts.model import Assignment, Attempts, Purpose, QuestionSet
from bot.study.buttons import TrainButton
from bot.study.training import naming, selection, set_up
from bot.study.training.set_up import USE
from bot.study.training.topics import named_in
from bot.ui.phrase import Refused
from engines.questions import LEVELS


async def command(tx: Transaction) -> Answer:
    if not (tx.place.private and tx.message.text.strip()):
        return await set_up.menu(tx, TrainButton(do="menu"))
    packs = {
        name: naming.Named(each.pack.title, sorted(await Contents(tx.store).ids(each.pack, TOPICS)))
        for name, each in (await set_up.packs_of(tx, EVERYONE)).items()
    }
    if (named := naming.read(tx.message.text, packs)) is None:
        return await set_up.menu(tx, TrainButton(do="menu"), tx.texts("training-not-found"))
    choice, level = named
    if choice:
        return await start(tx, TrainButton(do="start", choice=choice, level=level))
    return await set_up.menu(tx, TrainButton(do="menu", level=level))


async def start(tx: Transaction, wanted: TrainButton) -> Answer:
    if not tx.place.private or wanted.level not in ("", *LEVELS):
        raise Refused("stale-button")
    if await _resumed(tx, wanted):
        return tx.texts("going-on") if tx.request.pressed else None
    packs = await set_up.packs_of(tx, await private_play.home_for(tx, wanted.home, "train"))
    if (source := packs.get(pack_in(wanted.choice))) is None:
        raise Refused("lobby-pack-gone")
    topics = named_in(wanted.choice, await Contents(tx.store).ids(source.pack, TOPICS))
    if topic_in(wanted.choice) and not topics:
        raise Refused("training-not-found")
    secret, stack = await withheld_in(tx, source.owner, source.pack), await STACK.get(tx.store, tx.place.chat)
    questions = await selection.for_training(tx, USE, source, secret, topics, wanted.level, stack)
    title = ", ".join(topics) or source.pack.title
    await set_up.remember(tx, wanted, packs)
    await _begin(tx, "training", title, wanted, questions)
    return None


async def start_by_link(tx: Transaction, link: TrainByLinkButton) -> Answer:
    """One that was left goes on, unless homework has taken any of its questions since."""
    if not tx.place.private:
        raise Refused("stale-button")
    owner, pack, retired, secrets = await links.opened_by(tx.services, link.owner, link.token)
    if left := await _unfinished(tx, link):
        asked = (await store.questions_of(tx.store, tx.place.chat, left)).values()
        if not await marked_among([each.question for each in asked], secrets):
            await _go_on(tx, left)
            return tx.texts("going-on")
    secret = await marked_in(tx, pack, secrets)
    questions = await selection.for_training(tx, USE, Playable(pack, 0, owner, retired), secret)
    await _begin(tx, "training", pack.title, link, questions)
    if left:
        await store.drop(tx, left)
    return None


BY_LINK = Press(TrainByLinkButton, start_by_link)


async def practise(tx: Transaction) -> Answer:
    if not tx.place.private:
        return private_play.send_to_private(tx, tx.texts("practice-title"), "practice")
    wanted = TrainButton(do="practice")
    if not await _resumed(tx, wanted):
        await _begin(tx, "practice", "", wanted, await selection.for_practice(tx))
    return None


async def repeat(tx: Transaction, wanted: TrainButton) -> Answer:
    if not tx.place.private:
        raise Refused("stale-button")
    if not await _resumed(tx, wanted):
        await _begin(
            tx, "training", tx.texts.label("repeat-title"), wanted, await selection.for_repeating(tx)
        )
    return None


async def _unfinished(tx: Transaction, wanted: TrainButton | TrainByLinkButton) -> Assignment | None:
    held = await store.latest_first(tx.store, tx.place.chat)
    return next((each for each in held if each.again == wanted.pack() and not each.finished), None)


async def _go_on(tx: Transaction, left: Assignment) -> None:
    turn_elsewhere(tx)
    tx.reply(await actions.screen_of(tx, await store.own_attempt(tx, tx.place.chat, left.id)))


async def _resumed(tx: Transaction, wanted: TrainButton) -> bool:
    if left := await _unfinished(tx, wanted):
        await _go_on(tx, left)
    return left is not None


async def _begin(
    tx: Transaction, kind: Purpose, title: str, again: TrainButton | TrainByLinkButton, questions: QuestionSet
) -> None:
    assignment = Assignment(tx.services.new_id(), kind, title, len(questions), tx.now, again.pack())
    first = Attempts(tx.who.id, await own_name(tx)).with_another(len(questions))
    attempt = await store.put_own(tx, assignment, questions, first)
    turn_elsewhere(tx)
    tx.reply(asking.ask(tx, attempt))


async def stop_reminders(tx: Transaction, button: TrainButton) -> Answer:
    if not tx.place.private:
        raise Refused("stale-button")
    return await reminders.end(tx)
