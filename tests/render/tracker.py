"""The datagrams that a TUIO tracker sends. Fingers are positions by session id."""

from pythonosc.osc_bundle_builder import IMMEDIATELY, OscBundleBuilder
from pythonosc.osc_message_builder import OscMessageBuilder


def bundle(*messages):
    """Each message is an address and its arguments."""
    builder = OscBundleBuilder(IMMEDIATELY)
    for address, *arguments in messages:
        message = OscMessageBuilder(address)
        for argument in arguments:
            message.add_arg(argument)
        builder.add_content(message.build())
    return builder.build().dgram


def cursors(number, fingers, profile="/tuio/2Dcur"):
    """A frame of TUIO 1.1."""
    places = [(profile, "set", id_, x, y, 0.0, 0.0, 0.0) for id_, (x, y) in fingers.items()]
    source, alive = (profile, "source", "test"), (profile, "alive", *fingers)
    return bundle(source, alive, *places, (profile, "fseq", number))


def pointers(number, fingers, pressure=1.0):
    """A frame of TUIO 2.0."""
    places = [
        ("/tuio2/ptr", id_, 0, 0, x, y, 0.0, 0.0, 0.01, pressure) for id_, (x, y) in fingers.items()
    ]
    return bundle(("/tuio2/frm", number, 0, 0, "test"), *places, ("/tuio2/alv", *fingers))
