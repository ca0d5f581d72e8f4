"""The lobby and the menus of a game for 18, on the smallest phone."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

import aiohttp
from playwright.sync_api import expect

from tests import tablet_client
from tests.program import TINY_GAMES, Program
from tests.tablet.browser import PHONE, Tablet, chromium


async def crowd_in(program, count):
    async with aiohttp.ClientSession() as session:
        for number in range(count):
            await tablet_client.Tablet.join(session, program, f"Wilhelmina Wu {number}")


def test_settings_and_18_seats_fit_a_phone(tmp_path):
    with (
        Program("serve", "--plugin", TINY_GAMES, data=tmp_path) as program,
        chromium() as browser,
        Tablet(browser, PHONE) as phone,
        ThreadPoolExecutor() as thread,
    ):
        phone.join(program.address, "Ada")
        phone.tap("Party")
        thread.submit(asyncio.run, crowd_in(program, 17)).result()
        phone.sees("Wilhelmina Wu 16")
        expect(phone.page.get_by_text("Party", exact=True)).to_be_in_viewport(ratio=1)
        expect(phone.button("Start")).to_be_in_viewport(ratio=1)
        for label in ("Left out", "Done", "Length", "Three trophies", "Start", "Menu"):
            phone.tap(label)
            phone.check(axe=False)
        phone.tap("Seats")
        expect(phone.button("Let a bot play")).to_have_count(18)
        phone.check()
