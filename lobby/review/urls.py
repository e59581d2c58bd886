from django.urls import path

from lobby.review import master_pages, pages

urlpatterns = [
    path("tables/<slug:table_id>/replay/", pages.replay, name="replay"),
    path("tables/<slug:table_id>/frames/", pages.frames, name="replay_frames"),
    path("tables/<slug:table_id>/record/", pages.record, name="replay_record"),
    path("tables/<slug:table_id>/deal/", pages.deal, name="replay_deal"),
    path("tables/<slug:table_id>/review/", pages.review, name="replay_review"),
    path("tables/<slug:table_id>/chances/", master_pages.chances, name="replay_chances"),
    path("tables/<slug:table_id>/attempt/", master_pages.attempt, name="replay_attempt"),
    path("tables/<slug:table_id>/play-on/", pages.play_on, name="replay_play_on"),
]
