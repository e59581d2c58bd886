"""What actions, due jobs and reading share."""
