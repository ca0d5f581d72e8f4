"""A real host and real tablets. A test fails if any of its pages reports an error."""

from contextlib import ExitStack
from pathlib import Path

import pytest

from switchscreen.media.store import AttachmentStore
from tests.program import TALES, Program
from tests.tablet import atlas
from tests.tablet.browser import PHONE, TALL_PHONE, Tablet, chromium

SHOWCASE = Path(__file__).parent / "showcase.py"


@pytest.fixture(scope="module")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture
def new_tablet(browser):
    with ExitStack() as stack:
        tablets = []

        def make(*arguments, **options):
            tablets.append(stack.enter_context(Tablet(browser, *arguments, **options)))
            return tablets[-1]

        yield make
    assert [error for tablet in tablets for error in tablet.errors] == []


@pytest.fixture
def tales(tmp_path):
    with Program("serve", "tales", "--plugin", TALES, "--seed", 1, data=tmp_path) as program:
        yield program


@pytest.fixture
def showcase(tmp_path):
    with Program("serve", "showcase", "--plugin", SHOWCASE, data=tmp_path) as program:
        yield program


@pytest.fixture(scope="module")
def shared_showcase(tmp_path_factory):
    data = tmp_path_factory.mktemp("showcase")
    with Program("serve", "showcase", "--plugin", SHOWCASE, data=data) as program:
        yield program


@pytest.fixture(scope="module")
def seated(browser, shared_showcase):
    """The tablet that has the shared host's seat. Starting both for each test would be slow."""
    with Tablet(browser) as tablet:
        tablet.join(shared_showcase.address, "Wilhelmina Wu")
        yield tablet


@pytest.fixture
def board(seated):
    """A freshly loaded page that shows the showcase's board."""
    seated.resize(TALL_PHONE)
    seated.page.reload()
    seated.button("Start over").dispatch_event("click")
    seated.rest()
    yield seated
    errors, seated.errors = seated.errors, []
    assert errors == []


@pytest.fixture
def gallery(board):
    """A tablet that shows every other kind of node."""
    board.tap("Gallery")
    return board


@pytest.fixture(scope="module")
def atlas_tablet(browser, tmp_path_factory):
    data = tmp_path_factory.mktemp("atlas")
    for name, picture in atlas.pictures().items():
        AttachmentStore(data, "atlas").write(name, picture)
    with (
        Program("serve", "atlas", "--plugin", atlas.__file__, data=data) as program,
        Tablet(browser, PHONE) as tablet,
    ):
        tablet.join(program.address, "Ada")
        yield tablet


@pytest.fixture
def desk(atlas_tablet):
    """A phone that shows the atlas's map, with every widget made anew."""
    atlas_tablet.click_unseen("Start over")
    yield atlas_tablet
    errors, atlas_tablet.errors = atlas_tablet.errors, []
    assert errors == []
