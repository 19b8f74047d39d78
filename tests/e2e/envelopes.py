"""Letters sealed and opened with nostr-sdk, which shares no code with the browser's nostr-tools."""

import json

from nostr_sdk import (
    EventBuilder,
    Keys,
    Kind,
    Nip44Version,
    PublicKey,
    Tag,
    Timestamp,
    nip44_decrypt,
    nip44_encrypt,
)


def _encrypted(keys, reader, data):
    text = json.dumps(data)
    return nip44_encrypt(keys.secret_key(), PublicKey.parse(reader), text, Nip44Version.V2)


def _decrypted(secret, sender, text):
    return json.loads(nip44_decrypt(Keys.parse(secret).secret_key(), PublicKey.parse(sender), text))


def new_secret():
    return Keys.generate().secret_key().to_hex()


def signed(secret, name, time, content):
    event = EventBuilder(Kind(31742), content).tags([Tag.parse(["d", name])])
    event = event.custom_created_at(Timestamp.from_secs(time))
    return json.loads(event.finalize(Keys.parse(secret)).as_json())


def sealed(secret, table, time, letter):
    keys, fresh = Keys.parse(secret), Keys.generate()
    content = {
        "common": _encrypted(keys, fresh.public_key().to_hex(), letter["common"]),
        "readers": {
            reader: _encrypted(keys, reader, {"key": fresh.secret_key().to_hex(), "private": part})
            for reader, part in letter["private"].items()
        },
    }
    return signed(secret, table, time, json.dumps(content))


def opened(event, secret):
    """Every part of an event that this key opens, whomever the part is labelled for."""
    content, sender, parts = json.loads(event["content"]), event["pubkey"], []
    for text in (content["common"], *content["readers"].values()):
        try:
            parts.append(slip := _decrypted(secret, sender, text))
        except Exception:  # The library has one kind of error for everything.
            continue
        if slip.get("key"):
            parts.append(_decrypted(slip["key"], sender, content["common"]))
    return parts
