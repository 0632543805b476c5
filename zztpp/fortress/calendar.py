"""The calendar. A moment is a count of ticks from the start of year 1, and spans such as DAY are in ticks."""

DAY = 1200
DAYS_A_MONTH = 28
MONTHS_A_SEASON = 3
MONTHS_A_YEAR = 12
MONTH = DAYS_A_MONTH * DAY
SEASON = MONTHS_A_SEASON * MONTH
YEAR = MONTHS_A_YEAR * MONTH
SEASONS = ("spring", "summer", "autumn", "winter")
WARMTH = (-2, 1, 4, 7, 9, 7, 4, 1, -3, -8, -10, -7)
"""How many degrees each month is above the yearly mean."""
PARTS_OF_A_SEASON = ("early ", "mid-", "late ")


def year_of(moment: int) -> int:
    return moment // YEAR + 1


def season_of(moment: int) -> str:
    return SEASONS[moment % YEAR // SEASON]


def month_name(moment: int) -> str:
    """Return a name such as "mid-spring"."""
    return PARTS_OF_A_SEASON[moment % SEASON // MONTH] + season_of(moment)


def month_and_year(moment: int) -> str:
    return f"{month_name(moment)} {year_of(moment)}"


def date(moment: int) -> str:
    """Return a date such as "12 late summer 201"."""
    day = moment % MONTH // DAY + 1
    return f"{day} {month_and_year(moment)}"
