"""`switchscreen doctor`."""

from typing import Annotated

import msgspec
from typer import Option

from net.addresses import ALL_INTERFACES
from switchscreen.cli.hosting import PORT, Host, Port


def doctor(
    host: Host = ALL_INTERFACES,
    port: Port = PORT,
    as_json: Annotated[bool, Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Check graphics, touch, sound, network and Bluetooth, and say how to mend each."""
    from render import checks
    from switchscreen.program.examination import apart, bluetooth, network

    findings = {
        "graphics": apart(checks.graphics),
        "touch": apart(checks.touch),
        "sound": apart(checks.sound),
        "network": network(host, port),
        "bluetooth": apart(bluetooth),
    }
    if as_json:
        print(msgspec.json.encode(findings).decode())
        return
    for name, finding in findings.items():
        heading = f"{name.capitalize():<10} {'ok' if finding.ok else 'PROBLEM':<8}"
        print(heading, finding.summary)
        if finding.remedy:
            print(" " * len(heading), finding.remedy)
