"""Reading what a site's processes have printed."""

import re

_ENTRY = r"(?m)^(?=\d{4}-\d\d-\d\d )"
_REDIS_IS_GONE = r"redis\.exceptions|rq\.exceptions\.(InvalidJobOperation|NoSuchJobError)"


def crashes(log):
    """The entries with a traceback, but for RQ's when Redis, or a job's entry in it, is gone."""
    return [
        entry
        for entry in re.split(_ENTRY, log)
        if "Traceback" in entry and not (" rq." in entry[:40] and re.search(_REDIS_IS_GONE, entry))
    ]
