from tests.settings import *  # noqa: F403

SCHEDULE = {"tests.jobs.probes.queue_hanging_deliveries": 3600}
