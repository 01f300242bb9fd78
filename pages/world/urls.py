"""The addresses of the world and its pages."""

from django.urls import URLPattern, URLResolver, include, path

from pages.world import index, reading

in_page = [
    path("", reading.world_page, name="world_page"),
]

in_world: list[URLPattern | URLResolver] = [
    path("", index.world, name="world"),
    path("p/<slug:page_token>/", include(in_page)),
]

urlpatterns = [path("c/<int:campaign_id>/world/", include(in_world))]
