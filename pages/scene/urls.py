from django.urls import path

from pages.scene import view_as

urlpatterns = [
    path("c/<int:campaign_id>/view-as/", view_as.view_as, name="view_as"),
]
