"""Just past each limit comes a refusal that names it. `edges.py` also runs the slow ones."""

import sys
from zipfile import ZipFile

import pytest

from ecs import BadFile
from switchscreen.exports import manifest
from switchscreen.exports.unpacking import unpack

if sys.platform != "linux":
    pytest.skip("The caps on time and memory need Linux", allow_module_level=True)

from tests.imports.edges import EDGES, tried


@pytest.mark.parametrize("name", [name for name, edge in EDGES.items() if edge.is_quick])
def test_a_file_just_past_a_limit_is_refused(name):
    assert EDGES[name].refusal in tried(name, EDGES[name].limit + 1).refusal


@pytest.mark.parametrize(
    ("sizes", "words"),
    [
        ([0] * (manifest.MOST_ATTACHMENTS + 1), "more than 10,000 pictures"),
        ([manifest.MOST_MEMBER_BYTES + 1], "larger than 512 MB"),
        ([manifest.MOST_MEMBER_BYTES] * 8, "larger than 4 GB"),
    ],
    ids=["pictures", "member", "all"],
)
def test_an_export_that_declares_too_much_is_refused_unread(tmp_path, sizes, words):
    with ZipFile(tmp_path / "export", "w") as archive:
        archive.writestr(manifest.MANIFEST, '{"format": 1}')
        archive.writestr(manifest.SAVE, "")
        for index, size in enumerate(sizes):
            archive.writestr(manifest.attachment_member(index), "")
            archive.filelist[-1].file_size = size
    with pytest.raises(BadFile, match=words):
        unpack(tmp_path / "export", tmp_path, ())
