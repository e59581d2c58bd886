"""What happens when a deadline passes: computer moves, timeouts and closings."""
