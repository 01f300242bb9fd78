"""The addresses of the world and its pages."""

from django.urls import URLPattern, URLResolver, include, path

from pages.world import cards, index, maps, reading

in_page = [
    path("", reading.world_page, name="world_page"),
    path("card/", cards.world_card, name="world_card"),
    path("map/", maps.world_map, name="world_map"),
    path("map/pin/", maps.world_pin, name="world_pin"),
]

in_world: list[URLPattern | URLResolver] = [
    path("", index.world, name="world"),
    path("p/<slug:page_token>/", include(in_page)),
]

urlpatterns = [path("c/<int:campaign_id>/world/", include(in_world))]
