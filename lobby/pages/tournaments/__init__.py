"""The pages of tournaments. The engine is `lobby.tournaments`."""
