"""Insectoid Planet's state, events and commands, for its extensions and its bots."""

from systems.insectoid.attacks import Attack
from systems.insectoid.building import Build, Work
from systems.insectoid.capture import Capture, Recruit
from systems.insectoid.carrying import PickUp, PutDown
from systems.insectoid.colonies import Colonies, Colony, Stock
from systems.insectoid.damage import Killed
from systems.insectoid.defence import Defend, SetStance
from systems.insectoid.digging import Dig
from systems.insectoid.dismantling import Dismantle
from systems.insectoid.energy import Recharge, RechargeAll
from systems.insectoid.features import Source, Spot
from systems.insectoid.harvest import Deliver, Extract
from systems.insectoid.meteors import Enhance
from systems.insectoid.movement import March, Move
from systems.insectoid.news import News
from systems.insectoid.orders import Assign, CallOff, Order
from systems.insectoid.pieces import WILD, Body, Charge, Health, Pieces, Position, new_piece
from systems.insectoid.production import Produce, Research
from systems.insectoid.repair import Repair
from systems.insectoid.rules import Rules
from systems.insectoid.sections import SECTIONS, beside, distance, homes, section_at
from systems.insectoid.skills import UseSkill
from systems.insectoid.turns import EndTurn, RoundEnded, TurnBegan, TurnEnded
from systems.insectoid.undo import Undo

__all__ = [
    "SECTIONS", "WILD", "Assign", "Attack", "Body", "Build", "CallOff", "Capture", "Charge",
    "Colonies", "Colony", "Defend", "Deliver", "Dig", "Dismantle", "EndTurn", "Enhance", "Extract",
    "Health", "Killed", "March", "Move", "News", "Order", "PickUp", "Pieces", "Position", "Produce",
    "PutDown", "Recharge", "RechargeAll", "Recruit", "Repair", "Research", "RoundEnded", "Rules",
    "SetStance", "Source", "Spot", "Stock", "TurnBegan", "TurnEnded", "Undo", "UseSkill", "Work",
    "beside", "distance", "homes", "new_piece", "section_at",
]  # fmt: skip
