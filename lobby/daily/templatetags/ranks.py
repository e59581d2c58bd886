"""The rows of a ranked list. As a template, fifty of them took two thirds of a page's time."""

from collections.abc import Callable, Sequence
from html import escape

from django import template
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.formats import get_format
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from lobby.accounts import relations
from lobby.web.ranking import Line, Ranking

MEDALS = 3

register = template.Library()


@register.simple_tag
def rank_rows(
    ranking: Ranking, ungrouped: bool = False, reader_id: int | None = None, game: str = ""
) -> SafeString:
    """The page's lines, and the reader's own above or below them if it is not among them.

    With `reader_id`, their friends are marked, and everyone else's line leads to a challenge.
    """
    friends = relations.friend_ids(reader_id) if reader_id else set()
    challenge = _challenge_cells(reader_id, game) if reader_id else lambda line: ""
    friend_mark = f'<span class="chip">{escape(_("Friend"))}</span>'
    groups: list[Sequence[Line]] = [ranking.lines]
    if ranking.own and ranking.own_apart:
        groups.insert(0 if ranking.own_above else 1, [ranking.own])
    before_id, _zero, after_id = reverse("profile", args=[0]).rpartition("0")
    thousands = "" if ungrouped else get_format("THOUSAND_SEPARATOR")

    def row(line: Line) -> str:
        is_own = ranking.own is not None and line.user_id == ranking.own.user_id
        mark = ' class="you" aria-current="true"' if is_own else ""
        points = f"{line.points:,}".replace(",", thousands).replace("-", "−")
        # No medal for an attempt that was given up, or for points lost by leaving.
        is_unearned = line.rank <= MEDALS and line.points <= 0
        medal = "" if is_unearned else f' data-rank="{line.rank}"'
        friend = friend_mark if line.user_id in friends else ""
        return (
            f"<tr{mark}>"
            f'<td><span class="ranks-rank"{medal}>{line.rank}</span></td>'
            f'<th scope="row"><a href="{before_id}{line.user_id}{after_id}">'
            f"<bdi>{escape(line.name)}</bdi>{friend}</a></th>{_advice(line)}"
            f'<td class="number ranks-points">{points}</td>{challenge(line)}</tr>'
        )

    return SafeString("".join(f"<tbody>{''.join(map(row, it))}</tbody>" for it in groups if it))


def _challenge_cells(reader_id: int, game: str) -> Callable[[Line], str]:
    """The link is rendered once, with stand-ins for a person's id and name."""
    any_id, any_name = 10**18, "\0"
    context = {"id": str(any_id), "name": any_name, "game": game, "place": f"-{game}"}
    link = render_to_string("challenges/link.html", context)

    def cell(line: Line) -> str:
        own = link.replace(str(any_id), str(line.user_id)).replace(any_name, escape(line.name))
        return f'<td class="ranks-challenge">{"" if line.user_id == reader_id else own}</td>'

    return cell


def _advice(line: Line) -> str:
    if line.advice is None:
        return ""
    times = f"{line.advice}×" if line.advice else "–"
    return f'<td class="number muted">{times}</td>'
