"""The fault run: people play for stakes while the site's parts are killed. See docs/faults.md."""
