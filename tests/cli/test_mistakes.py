import pytest

from tests.program import TALES

HERE = "--host 127.0.0.1 --port 0 --data-dir data"

MISTAKES = {
    f"serve chess {HERE}": "The games are:",
    f"serve tales --bots 7 {HERE}": "2 to 6 seats",
    f"serve tales --players 1 {HERE}": "2 to 6 seats",
    f"serve --bots 1 {HERE}": "need a game",
    f"serve --option length=short {HERE}": "need a game",
    f"serve tales --option length=short {HERE}": "has no option 'length'",
    f"serve --plugin missing.py {HERE}": "no Python file",
    f"play tales --size big {HERE}": "1280x720",
    f"--data-dir data serve {HERE}": "after the command",
    "serve --host 127.0.0.1 --port 0 --data-dir file": "--data-dir",
    "simulate tales --bots clever,random": "Its bots are: random",
    "simulate tales --bots random": "one bot for each seat",
    "simulate tales --record file": "--record",
    "simulate tales --cluster 8786": "Write --cluster like",
    "simulate tales --cluster tcp://127.0.0.1:8786 --workers 2": "not both",
    "replay missing.save": "no save at",
    "replay file --verify": "is not a save",
    "screenshot tales --out picture.txt": ".png",
    "screenshot tales --out x.png --seats 9": "2 to 6 seats",
    "screenshot tales --out x.png --bot clever": "Its bots are: random",
}


@pytest.mark.parametrize("line", MISTAKES)
def test_a_mistake_gets_one_message_and_status_2(call, line, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "file").write_text("Neither a save nor a folder.")
    result = call(*line.split(), "--plugin", TALES)
    assert (result.returncode, result.stdout) == (2, "")
    [message] = result.stderr.splitlines()
    assert MISTAKES[line] in message
    assert [file.name for file in tmp_path.iterdir()] == ["file"]
