"""The contract suite, as it is shipped, for every registered game."""

from speedtisch.contract_suite.test_computers import *  # noqa: F403
from speedtisch.contract_suite.test_ladder import *  # noqa: F403
from speedtisch.contract_suite.test_lessons import *  # noqa: F403
from speedtisch.contract_suite.test_master import *  # noqa: F403
from speedtisch.contract_suite.test_play import *  # noqa: F403
from speedtisch.contract_suite.test_showing import *  # noqa: F403
