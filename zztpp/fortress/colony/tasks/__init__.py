"""The kinds of job, and what comes of each."""

from . import care, escapes, land, works
from .table import DIGGABLE, MARKABLE, TASKS, labour_of, work_of

__all__ = ["DIGGABLE", "MARKABLE", "TASKS", "care", "escapes", "labour_of", "land", "work_of", "works"]
