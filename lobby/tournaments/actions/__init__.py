"""What people do in a tournament. Each action takes its own locks, so hold none."""
