"""Reading tables: lists, history and the audit."""
