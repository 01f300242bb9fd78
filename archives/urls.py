"""The addresses of the export and import pages."""

from django.urls import path

from archives import views

urlpatterns = [
    path("c/<int:campaign_id>/export/", views.export, name="campaign_export"),
    path("c/<int:campaign_id>/export/<slug:kind>/", views.download, name="campaign_download"),
    path("campaigns/import/", views.import_, name="campaign_import"),
]
