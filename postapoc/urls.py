from django.urls import include, path

from pages import account_deletion, installed_app
from postapoc import errors, status

urlpatterns = [
    path("healthz", status.healthz, name="healthz"),
    path("manifest.webmanifest", installed_app.manifest, name="manifest"),
    path("service-worker.js", installed_app.service_worker, name="service_worker"),
    path("offline/", installed_app.offline, name="offline"),
    path("offline/threads/", installed_app.offline_threads, name="offline_threads"),
    path("site/", status.site_status, name="site_status"),
    path("site/revive/", status.revive_address, name="site_revive"),
    path("accounts/delete/", account_deletion.delete_account, name="account_delete"),
    path("", include("accounts.urls")),
    path("", include("pages.scene.urls")),
    path("", include("pages.campaign.urls")),
    path("", include("pages.world.urls")),
    path("", include("pages.pitches.urls")),
    path("", include("pages.desk.urls")),
    path("", include("pages.later.urls")),
    path("", include("pages.inbox.urls")),
    path("", include("pages.pack_editor.urls")),
    path("", include("notifications.urls")),
    path("", include("archives.urls")),
]

handler400 = errors.bad_request
handler429 = errors.too_many_requests
handler500 = errors.server_error
