"""Messages between threads and processes, on three topics: a table, a person and a hall."""
