"""Game records: reading, refereeing and verifying them. Nothing here needs a database."""
