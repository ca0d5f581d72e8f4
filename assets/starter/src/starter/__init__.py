"""Starter: bid in secret, and hope that nobody thinks alike."""

from pathlib import Path

import switchscreen as ss

from . import bots, rules, screens


def plugin(catalog: ss.Catalog) -> None:
    catalog.art("starter", Path(__file__).parent / "art")
    game = catalog.new_game(
        "starter",
        title="Starter",
        summary="Bid in secret. The highest bid that nobody else made takes the prize.",
        seats=(2, 6),
        cover="starter/cover",
    )
    game.component(ss.Owner, ss.EVERYONE)
    game.component(rules.Score, ss.EVERYONE)
    game.component(rules.Prize, ss.EVERYONE)
    game.component(rules.Hand, ss.OWNER)
    game.component(rules.Bid, ss.OWNER)
    game.setup(rules.deal)
    game.command(rules.Play, rules.play, rules.play_offers)
    game.stage("reveal", rules.reveal)
    game.stage("score", rules.pay)
    game.stage("next", rules.next_round)
    game.event(rules.Revealed, ss.EVERYONE, screens.announce)
    game.screen(screens.screen, ss.ui.Focus)
    game.bot("fair", bots.fair)
