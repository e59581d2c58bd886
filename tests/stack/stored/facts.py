"""What is noted of a stored table."""


def of_table(player, table_id):
    table, record = player.get(f"tables/{table_id}"), player.get(f"tables/{table_id}/record")
    fields = ("game", "status", "seq", "to_move", "result")
    return {**{field: table[field] for field in fields}, "moves": len(record["moves"])}
