"""The addresses of the world and its pages."""

from django.urls import URLPattern, URLResolver, include, path

from pages.world import cards, index, managing, maps, reading, writing

in_page = [
    path("", reading.world_page, name="world_page"),
    path("card/", cards.world_card, name="world_card"),
    path("map/", maps.world_map, name="world_map"),
    path("map/pin/", maps.world_pin, name="world_pin"),
    path("edit/", writing.page_edit, name="world_edit"),
    path("history/", reading.page_history, name="world_history"),
    path("readers/", managing.page_readers, name="world_readers"),
    path("lock/", managing.page_lock, name="world_lock"),
    path("delete/", managing.page_delete, name="world_delete"),
    path("bring-back/", managing.page_bring_back, name="world_bring_back"),
]

in_world: list[URLPattern | URLResolver] = [
    path("", index.world, name="world"),
    path("new/", writing.page_new, name="world_new"),
    path("of/<int:persona_id>/", reading.character_page, name="character_page"),
    path("p/<slug:page_token>/", include(in_page)),
]

urlpatterns = [path("c/<int:campaign_id>/world/", include(in_world))]
