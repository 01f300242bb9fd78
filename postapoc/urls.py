from django.urls import include, path

urlpatterns = [
    path("accounts/", include("allauth.account.urls")),
    path("", include("pages.scene.urls")),
    path("", include("pages.table.urls")),
    path("", include("pages.desk.urls")),
    path("", include("pages.house.urls")),
    path("", include("notifications.urls")),
    path("", include("archives.urls")),
]
