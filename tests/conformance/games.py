import switchscreen as ss
from tests.program import TALES

CATALOG = ss.load_catalog([TALES])
