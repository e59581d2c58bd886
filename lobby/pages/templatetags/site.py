"""Small parts that any page can use."""

from django import template
from django.templatetags.static import static
from django.utils.html import format_html
from django.utils.safestring import SafeString

from lobby.contract import Info
from lobby.web import time_zone

register = template.Library()
# `moment|zoned:"l, H:i"`, for every time of day: Django's own filters never name a zone.
register.filter("zoned", time_zone.written)

RING = "M12 3a9 9 0 1 0 0 18a9 9 0 0 0 0-18z"
HEAD = "a3.5 3.5 0 1 0 0 7a3.5 3.5 0 0 0 0-7z"
ICONS = {
    "arrow": "M5 12h14M13 6l6 6l-6 6",
    "bell": "M4.5 17c1.2-1.4 1.7-3 1.7-7a5.8 5.8 0 0 1 11.6 0c0 4 .5 5.6 1.7"
    " 7zM10 20.2a2.5 2.5 0 0 0 4 0",
    "bolt": "M13.5 3L5 13.5h6L10.5 21L19 10.5h-6z",
    "book": "M12 7C10 5 6.5 4.7 3.5 5.3v13c3-.6 6.5-.3 8.5 1.7c2-2 5.5-2.3 8.5-1.7v-13"
    "C17.5 4.7 14 5 12 7v13",
    "branch": "M6 4v16M6 14c0-5 12-1 12-7M18 7V4M15.5 6L18 3.5L20.5 6",
    "bulb": "M9.5 17.5c0-3-3.5-4-3.5-8a6 6 0 0 1 12 0c0 4-3.5 5-3.5 8zM10 21h4",
    "calendar": "M4.5 6h15v14h-15zM4.5 10.5h15M8.5 3.5v4M15.5 3.5v4",
    "check": "M5 12.5l4.5 4.5L19 7",
    "close": "M6 6l12 12M18 6L6 18",
    "computer": "M5 8h14v11H5zM12 8V4.5M9.5 12.5V14M14.5 12.5V14M2 12v3M22 12v3",
    "copy": "M9 9h11v11H9zM15 5.5V4H4v11h1.5",
    "device": "M3.5 5h17v11h-17zM9 20h6M12 16v4",
    "down": "M6 9l6 6l6-6",
    "download": "M12 4v11M7.5 10.5L12 15l4.5-4.5M5 19.5h14",
    "eye": f"M2.5 12C7 3.5 17 3.5 21.5 12C17 20.5 7 20.5 2.5 12zM12 8.5{HEAD}",
    "gift": "M4 8.5h16v4H4zM5.5 12.5V20h13v-7.5M12 8.5V20M12 8.5C5 8.5 8.5.5 12 8.5c3.5-8 7 0 0 0",
    "leave": "M11 4H5v16h6M10 12h10.5M16.5 8l4 4l-4 4",
    "mail": "M3.5 5.5h17v13h-17zM3.5 6.5l8.5 7l8.5-7",
    "moon": "M20 14.5A8.5 8.5 0 0 1 9.5 4A8.5 8.5 0 1 0 20 14.5z",
    "people": f"M9 4.5{HEAD}M2.5 20c0-7 13-7 13 0M16 5a3.3 3.3 0 0 1 0 6.3"
    "M18 15c2 .7 3.5 2.3 3.5 5",
    "pencil": "M4.5 19.5l1-4.5L16 4.5L19.5 8L9 18.5zM13.5 7L17 10.5",
    "person": f"M12 4.5{HEAD}M5 20c0-7 14-7 14 0",
    "play": "M8 5l11 7l-11 7z",
    "plus": "M12 5v14M5 12h14",
    "printer": "M7 9V4h10v5M7 16.5H4V9h16v7.5h-3M7 13.5h10V20H7z",
    "seal": "M12 3l7.5 3v6c0 4.5-3.5 7.5-7.5 9c-4-1.5-7.5-4.5-7.5-9V6zM9 12l2.2 2.2L15.5 10",
    "settings": "M4 7h8m4 0h4M4 17h4m4 0h8M14 4.5v5M10 14.5v5",
    "sun": f"M12 8.5{HEAD}M12 2.5v2M12 19.5v2M2.5 12h2M19.5 12h2M5.3 5.3l1.4 1.4"
    "M17.3 17.3l1.4 1.4M5.3 18.7l1.4-1.4M17.3 6.7l1.4-1.4",
    "swords": "M4 4h3.5L18 14.5M4 4v3.5L14.5 18M13 19.5l6.5-6.5M16.3 16.3L20 20"
    "M20 4h-3.5l-3 3M20 4v3.5l-3 3M9.5 18l1-1M6 14.5l1-1M11 19.5L4.5 13M7.7 16.3L4 20",
    "clock": f"{RING}M12 7v5l3.5 2",
    "trophy": "M7 4h10v6a5 5 0 0 1-10 0zM7 6H3.5c0 3 1 5 3.5 5M17 6h3.5c0 3-1 5-3.5 5"
    "M12 15v5M8 20h8",
}


@register.simple_tag
def icon(name: str) -> SafeString:
    return format_html(
        '<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d="{}"/></svg>', ICONS[name]
    )


@register.simple_tag
def avatar(name: str) -> SafeString:
    return format_html('<span class="avatar" aria-hidden="true">{}</span>', name[:1].upper())


@register.simple_tag
def game_static(info: Info, name: str) -> str:
    return static(f"{info.slug}/{name}")
