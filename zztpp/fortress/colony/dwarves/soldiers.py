"""The steps of a dwarf's turn that belong to the military."""

from zztpp.fortress.colony.military.danger import face_danger
from zztpp.fortress.colony.military.duty import train_if_free as start_training
from zztpp.fortress.colony.military.gear import fetch_better_gear
from zztpp.fortress.colony.military.training import Train

ARMOUR = ("mail", "helm")
__all__ = ["ARMOUR", "Train", "face_danger", "fetch_better_gear", "start_training"]
