import pytest

from net.outbox import Outbox, Overflow


async def test_a_screen_larger_than_the_limit_fits_among_small_messages():
    outbox, messages = Outbox(10), [b"host", bytes(1000), b"time"]
    for message in messages:
        outbox.put(message)
    assert [await outbox.get() for _ in messages] == messages


async def test_more_than_the_limit_besides_the_largest_message_overflows():
    outbox = Outbox(10)
    outbox.put(bytes(1000))
    outbox.put(bytes(11))
    with pytest.raises(Overflow):
        await outbox.get()
