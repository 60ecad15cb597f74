"""Updates are also stored: in the inbox, and when a supergroup is early."""

import json

import pytest

from bot.telegram.updates import Update, nameless

ANNA = {"id": 7, "is_bot": False, "first_name": "Анна", "last_name": "Ли", "username": "annalee"}
CHAT = {"id": -100, "type": "supergroup", "title": "7Б", "is_forum": True}
MESSAGE = {"message_id": 5, "date": 1_800_000_000, "chat": CHAT, "from": ANNA}
BOARD = MESSAGE | {"reply_markup": {"inline_keyboard": [[{"text": "Анна", "callback_data": "x:a:7"}]]}}
PARTS = {
    "a reply": {"message": MESSAGE | {"text": "\ud83d", "reply_to_message": BOARD, "next_years": [1]}},
    "newcomers": {"message": MESSAGE | {"new_chat_members": [ANNA]}},
    "a topic": {"message": MESSAGE | {"forum_topic_reopened": {}}},
    "a press": {"callback_query": {"id": "1", "chat_instance": "2", "from": ANNA, "message": BOARD}},
    "a removal": {
        "my_chat_member": {
            "chat": CHAT,
            "from": ANNA,
            "old_chat_member": {"status": "restricted", "is_member": True, "user": ANNA},
            "new_chat_member": {"status": "restricted", "is_member": False, "user": ANNA},
        }
    },
}


@pytest.fixture(params=PARTS)
def update(request):
    return Update.model_validate({"update_id": 1} | PARTS[request.param])


def test_a_stored_update_is_read_as_it_came(update):
    stored = Update.model_validate(json.loads(json.dumps(update.as_json())))

    assert (stored, stored.chat_id) == (update, CHAT["id"])


def test_a_nameless_one_is_still_an_update_and_names_nobody(update):
    stored = json.dumps(nameless(update.as_json()), ensure_ascii=False)

    assert Update.model_validate(json.loads(stored)).chat_id == CHAT["id"]
    assert not [name for name in ("Анна", "Ли", "annalee") if name in stored]
