"""Time. A moment is a count of ticks from the start of year 1."""

DAY = 1200
DAYS_A_MONTH, MONTHS_A_SEASON, MONTHS_A_YEAR = 28, 3, 12
MONTH = DAYS_A_MONTH * DAY
SEASON = MONTHS_A_SEASON * MONTH
YEAR = MONTHS_A_YEAR * MONTH
SEASONS = ("spring", "summer", "autumn", "winter")
WARMTH = (-2, 1, 4, 7, 9, 7, 4, 1, -3, -8, -10, -7)
"""Degrees above the yearly mean, by month."""


def year_of(moment: int) -> int:
    return moment // YEAR + 1


def season_of(moment: int) -> str:
    return SEASONS[moment % YEAR // SEASON]


def month_name(moment: int) -> str:
    return ("early ", "mid-", "late ")[moment % SEASON // MONTH] + season_of(moment)


def month_and_year(moment: int) -> str:
    return f"{month_name(moment)} {year_of(moment)}"


def date(moment: int) -> str:
    return f"{moment % MONTH // DAY + 1} {month_and_year(moment)}"
