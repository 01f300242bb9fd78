"""The addresses of the inbox and of catching up."""

from django.urls import path

from pages.inbox import catch_up, views

urlpatterns = [
    path("inbox/", views.inbox, name="inbox"),
    path("inbox/count/", views.count, name="inbox_count"),
    path("inbox/clear/", views.clear, name="inbox_clear"),
    path("c/<int:campaign_id>/catch-up/", catch_up.catch_up, name="catch_up"),
]
