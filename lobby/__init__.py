from lobby import aliases

aliases.install()
