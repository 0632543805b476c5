"""The dialogs of yielding: an enemy's, and the adventurer's own."""

from __future__ import annotations

from functools import partial

from zztpp.fortress.adventure import actions
from zztpp.fortress.adventure.combat import surrender
from zztpp.fortress.adventure.combat.choices import Option
from zztpp.fortress.adventure.quest import Adventure
from zztpp.fortress.problems import Refused
from zztpp.fortress.prose import capital
from zztpp.fortress.site.entities import Creature
from zztpp.ui.toolkit.app import App
from zztpp.ui.toolkit.dialogs import Choice, Choices, Question, message


def menu(adventure: Adventure, beaten: Creature) -> Choice:
    """Ask what is to become of an enemy who has yielded."""
    choices: Choices = {"Spare: its people will owe you a life": partial(surrender.spare, adventure, beaten)}
    if beaten.carried:
        choices = {
            **choices,
            "Take its things, and let it go": partial(surrender.spare, adventure, beaten, True),
        }
    choices = {
        **choices,
        "Kill: its people will give no quarter": partial(surrender.slay, adventure, beaten),
        "Pass by": partial(actions.step_to, adventure, beaten.cell, past_friends=True),
    }
    return Choice(f"{capital(adventure.here.name_of(beaten))} has yielded", choices)


def option(app: App, adventure: Adventure) -> Option:
    try:
        fate = surrender.terms_offered(adventure).fate
    except Refused as refusal:
        return Option("Yield", bool, price=str(refusal), why_not="nobody will take you")
    return Option(
        "Yield", partial(offer_to_yield, app, adventure), None, f"be {fate}", "You see the terms first."
    )


def offer_to_yield(app: App, adventure: Adventure) -> None:
    """Show the terms first, since there is no going back."""
    terms = surrender.terms_offered(adventure)
    outcome = surrender.in_words(adventure, terms)

    def give_in() -> None:
        surrender.give_in(adventure)
        if not adventure.place:
            app.push(message(outcome))

    app.push(
        Question(f"Yield to {adventure.here.name_of(terms.captor)}? {outcome}", {"No": None, "Yes": give_in})
    )
