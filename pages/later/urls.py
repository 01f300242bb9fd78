"""The addresses of what a member keeps for later."""

from django.urls import include, path

from pages.later import listing, posts, scenes

in_later = [
    path("", listing.later, name="later"),
    path("new/", posts.new, name="later_new"),
    path("p/<slug:later_key>/", posts.later_post, name="later_post"),
    path("scenes/new/", scenes.new, name="later_scene_new"),
    path("scenes/<slug:scene_key>/", scenes.later_scene, name="later_scene"),
]

urlpatterns = [path("c/<int:campaign_id>/later/", include(in_later))]
