"""Who the computers are: four regulars of the docking ring."""

from django.utils.translation import gettext_lazy as _

from lobby.contract.ladder import Character

CHARACTERS = {
    "easy": Character(
        "Blip",
        _("The cleaning robot"),
        _("Ooh, another card! What could go wrong?"),
        relatives=("Blop", "Bleep", "Blink"),
    ),
    "normal": Character(
        "Vesta",
        _("The freighter captain"),
        _("Twenty years in the belt. I know when to stop."),
        relatives=("Ceres", "Pallas", "Hygiea"),
    ),
    "strong": Character(
        "Rigel",
        _("The smuggler"),
        _("One eye on your coins, and one on the next card."),
        relatives=("Deneb", "Altair", "Antares"),
    ),
    "master": Character(
        "Zenit",
        _("The mind of the station"),
        _("I have worked out how this ends. Surprise me."),
        relatives=("Azimut", "Apex", "Parsec"),
    ),
}
