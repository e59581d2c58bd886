"""The boards of a game, and the names under which their totals are kept."""

from datetime import date, timedelta

from django.db import models
from django.utils.translation import gettext_lazy as _


class Period(models.TextChoices):
    DAY = "day", _("Today")
    WEEK = "week", _("Week")
    MONTH = "month", _("Month")
    ALL = "all", _("Ever")
    RATING = "rating", _("Rating")


SUMMED = (Period.DAY, Period.WEEK, Period.MONTH, Period.ALL)


def first_day(period: Period, day: date) -> date | None:
    """Where the period around this day begins; None if it never starts afresh."""
    return {
        Period.DAY: day,
        Period.WEEK: day - timedelta(days=day.weekday()),
        Period.MONTH: day.replace(day=1),
    }.get(period)


def board(game: str, period: Period, day: date) -> str:
    """Such as `borgo week 2026-12-21`, or `borgo all`."""
    since = first_day(period, day)
    return f"{game} {period.value} {since}" if since else f"{game} {period.value}"
