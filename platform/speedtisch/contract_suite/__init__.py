"""The tests that every game must pass: `pytest --pyargs speedtisch.contract_suite -k SLUG`."""
