"""The pages for getting in, and for one's own account."""
