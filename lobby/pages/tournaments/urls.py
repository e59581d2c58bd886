from django.urls import include, path

from lobby.pages.tournaments import entry, index, judging, organising, page, steering

of_one = [
    path("", page.tournament, name="tournament"),
    path("rounds/<int:number>/", page.past_round, name="tournament_round"),
    path("cross-table/", page.cross, name="tournament_cross"),
    path("projector/", page.projector, name="tournament_projector"),
    path("results.csv", page.results, name="tournament_results"),
    path("parts/<slug:name>/", page.poll, name="tournament_part"),
    path("join/", entry.join, name="tournament_join"),
    path("leaving/", entry.ask_to_leave, name="tournament_leaving"),
    path("leave/", steering.leave, name="tournament_leave"),
    path("play/", steering.play, name="tournament_play"),
    path("edit/", organising.edit, name="tournament_edit"),
    path("admit/", steering.admit, name="tournament_admit"),
    path("withdrawing/", judging.ask_whom_to_withdraw, name="tournament_withdrawing"),
    path("withdraw/", steering.withdraw, name="tournament_withdraw"),
    path("pair/", steering.pair, name="tournament_pair"),
    path("swap/", steering.swap, name="tournament_swap"),
    path("start/", steering.start, name="tournament_start"),
    path("games/<int:game_id>/", judging.game, name="tournament_game"),
    path("games/<int:game_id>/end/", steering.end_game, name="tournament_end_game"),
    path("close/", steering.close, name="tournament_close"),
    path("calling-off/", judging.ask_to_call_off, name="tournament_calling_off"),
    path("call-off/", steering.call_off, name="tournament_call_off"),
]

urlpatterns = [
    path("tournaments/", index.index, name="tournaments"),
    path("tournaments/list/", index.poll, name="tournament_list"),
    path("tournaments/list/<slug:slug>/", index.poll, name="tournament_list"),
    path("home/tournaments/", index.poll_own, name="home_tournaments"),
    path("tournaments/new/", organising.choose, name="tournament_new"),
    path("tournaments/new/<slug:preset>/<slug:slug>/", organising.new, name="tournament_form"),
    path("tournaments/<slug:tournament_id>/", include(of_one)),
]
