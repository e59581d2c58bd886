"""Everything that the admin offers. docs/admin.md is its manual."""

from allauth.account import admin as allauth_admin
from django.contrib import admin
from django.contrib.auth.models import Group
from django.utils.translation import gettext_lazy as _
from django_rq.models import Dashboard

from lobby.accounts.models import User
from lobby.backoffice import (
    chat,
    deals,
    groups,
    ledger,
    notices,
    players,
    puzzles,
    queues,
    tables,
    tournaments,
)
from lobby.chat.models import Line, Report
from lobby.daily.models import Attempt, Deal
from lobby.inbox.models import Delivery
from lobby.puzzles.models import Puzzle
from lobby.tables.models import Table
from lobby.taler.models import Transfer
from lobby.tournaments.models import Tournament

site = admin.site
site.site_header = site.site_title = "Speedtisch"
site.index_title = _("Run the site")

site.register(User, players.PlayerAdmin)
site.register(Table, tables.TableAdmin)
site.register(Transfer, ledger.TransferAdmin)
site.register(Report, chat.ReportAdmin)
site.register(Line, chat.LineAdmin)
site.register(Deal, deals.DealAdmin)
site.register(Attempt, deals.AttemptAdmin)
site.register(Puzzle, puzzles.PuzzleAdmin)
site.register(Tournament, tournaments.TournamentAdmin)
site.register(Delivery, notices.DeliveryAdmin)

site.unregister(Group)
site.register(Group, groups.GroupAdmin)

# Changing someone's address would be a way into their account.
site.unregister(allauth_admin.EmailAddress)

if site.is_registered(Dashboard):
    site.unregister(Dashboard)
    site.register(Dashboard, queues.QueuesAdmin)
