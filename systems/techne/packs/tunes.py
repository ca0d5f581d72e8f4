"""A tune from a MIDI file."""

import re

from ecs import BadFile, File, Imported, Remarks, quoted
from systems.techne.items import Tune
from systems.techne.library import Packs
from systems.techne.packs.melody import FEWEST_NOTES, best_shift, excerpt, onto_keys, pick_melody
from systems.techne.packs.midi import is_midi, read_score

LONGEST_TITLE = 60
_NO_TITLE = re.compile(
    r"(\W|\d|_|untitled|unnamed|new|midi?|song|track|tempo|conductor|control|master|meta|seq"
    r"|sequence|staff|score|main|melody|lead|acoustic|grand|piano|instrument|channel|export)*+",
    re.IGNORECASE,
)
_NOTE_NAMES = "C", "C♯", "D", "E♭", "E", "F", "F♯", "G", "A♭", "A", "B♭", "B"


def read_tune(file: File) -> Imported[Packs] | None:
    if not is_midi(file.data):
        if file.suffix in (".mid", ".midi"):
            raise BadFile("It is named like a MIDI file, but is none. Download or export it again.")
        return None
    score, remarks = read_score(file.data), Remarks()
    picked = pick_melody(score.voices)
    played = excerpt(picked[1]) if picked else []
    if picked is None or len(played) < FEWEST_NOTES:
        raise BadFile(f"It holds no melody: drums apart, no track opens with {FEWEST_NOTES} notes.")
    shift = best_shift(played)
    notes = tuple(note.but(pitch=onto_keys(note.pitch + shift)) for note in played)
    for number, (note, original) in enumerate(zip(notes, played, strict=True), 1):
        if note.pitch != original.pitch + shift:
            remarks.warn("Moved by octaves to fit the piano", f"note {number}")
    tune = Tune(file.title or _title(score.title, file.stem), notes)
    seconds = round((notes[-1].start + notes[-1].length) / 1000)
    source = f", from the track {quoted(picked[0].name)}" if picked[0].name else ""
    preview = [
        f"The title to guess: {tune.title}",
        f"{len(notes)} notes in {seconds} seconds{source}",
        " ".join(_NOTE_NAMES[note.pitch % 12] for note in notes[:16]),
    ]
    item = {"title": tune.title, "notes": notes}
    return Imported(Packs(tunes=(tune,)), "1 tune", {"items": [item]}, preview, remarks.conclude())


def _title(own: str, stem: str) -> str:
    """What the file calls itself, unless that is only "Track 1"; else its name, in words."""
    if len(own) <= LONGEST_TITLE and not _NO_TITLE.fullmatch(own):
        return own
    words = re.sub(r"^\d{1,3}\s*[-._]\s*(?=\D)|\s*\(\d+\)$", "", stem[:200])
    if " " not in words:
        words = re.sub(r"(?<=[a-zà-ÿ])(?=[A-Z])|[-_+]", " ", words)
    words = " ".join(words.replace("_", " ").split())[:LONGEST_TITLE].strip()
    return words[:1].upper() + words[1:] or "Untitled"
