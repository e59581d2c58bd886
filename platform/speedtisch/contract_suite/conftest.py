"""Sets Django up, so that a game's own package needs nothing but pytest to run the suite."""

import atexit
import os
import shutil
import tempfile

import django
from django.apps import apps

if not apps.ready:
    # The settings write to the data folder, which must not be that of a real site.
    os.environ["SPEEDTISCH_DATA"] = tempfile.mkdtemp(prefix="speedtisch-suite-")
    atexit.register(shutil.rmtree, os.environ["SPEEDTISCH_DATA"], ignore_errors=True)
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "speedtisch.settings")
    django.setup()

from speedtisch.contract_suite.fixtures import game, variant  # noqa: F401
