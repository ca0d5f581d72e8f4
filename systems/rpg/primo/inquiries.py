"""The Event Machine, with the check thrown on the real die of a player who rolls by hand."""

from contextlib import suppress

from ecs import Bundle, Chance, Component, Events, Read, Refused, Res, Rolled, Rolls, Seat
from systems.rpg.campaign import Campaign
from systems.rpg.dice import PATIENCE, Purpose
from systems.rpg.machine import Inquiry, WorkOut, answer, check_of
from systems.rpg.notation import parse
from systems.rpg.primo.cups import RealDice
from systems.rpg.primo.scenes import commanders
from systems.rpg.store import Desk


class InquiryInHand(Component):
    inquiry: Inquiry
    faces: tuple[int, ...] = ()


class Inquirer(Bundle):
    _store: Desk
    _campaign: Res[Campaign]
    _real: Res[RealDice]
    _chance: Chance
    _rolls: Rolls

    def go_on(self, job: InquiryInHand) -> None:
        store, campaign, inquiry = self._store, self._campaign.value, job.inquiry
        assert inquiry.actor is not None
        seat, check = commanders(store).get(inquiry.actor), check_of(store, inquiry, campaign)
        is_by_hand = check and seat in self._real.value.seats
        sides = parse(check).next_die(job.faces) if is_by_hand else None
        if seat is not None and sides and sides > 1:
            self._rolls.ask(
                seat, sides, job, Purpose(inquiry.statistic or inquiry.verb), within=PATIENCE
            )
        else:
            answer(store, inquiry, campaign, self._chance.stream("machine"), job.faces)


def work_out_event(order: WorkOut, _: Seat, inquirer: Inquirer) -> None:
    inquirer.go_on(InquiryInHand(order.inquiry))


def read_real_dice(
    rolled: Events[Rolled], in_hand: Read[InquiryInHand], inquirer: Inquirer
) -> None:
    for die in rolled:
        if job := in_hand.get(die.entity):
            # To refuse a formula that fails, now, would leave the prompt standing for ever.
            with suppress(Refused):
                inquirer.go_on(job.but(faces=(*job.faces, die.value)))
