from django import template
from django.templatetags.static import static
from django.utils.html import format_html, json_script
from django.utils.safestring import SafeString

from lobby.web import modules

register = template.Library()


@register.simple_tag
def prefetch_tables() -> SafeString:
    """Has the browser fetch what the games' tables need, once this page has loaded."""
    return format_html(
        '{}<script type="module" src="{}"></script>',
        json_script(modules.worth_prefetching(), "prefetch"),
        static("site/prefetch.js"),
    )
