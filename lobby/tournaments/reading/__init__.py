"""What pages, the API and the audit read. The number of queries never grows with a field."""
