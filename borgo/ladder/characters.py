"""Who the computers are: four people from one Tuscan valley."""

from django.utils.translation import gettext_lazy as _

from lobby.contract.ladder import Character

CHARACTERS = {
    "easy": Character(
        "Pippo",
        _("The goatherd"),
        _("I lay my tiles where the goats have stopped."),
        relatives=("Poldo", "Pucci", "Peppino"),
    ),
    "normal": Character(
        "Rosina",
        _("The innkeeper"),
        _("Sit down, eat something. I will do the sums."),
        relatives=("Ninetta", "Fiorina", "Zerlina"),
    ),
    "strong": Character(
        "Baldo",
        _("The builder"),
        _("A fine borgo you have there. Room for one more?"),
        relatives=("Bindo", "Brunello", "Bastiano"),
    ),
    "master": Character(
        "Contessa",
        _("The lady of the valley"),
        _("Do build on, my dear. It will all be mine."),
        relatives=("Marchesa", "Duchessa", "Baronessa"),
    ),
}
