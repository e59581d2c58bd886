"""What every change of a table is made of: its lock, its store, its deadlines and its messages."""
