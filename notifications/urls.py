"""The addresses of the notification settings, and of the links in mail."""

from django.urls import path

from notifications import answer_page, views
from notifications.push import views as push_views

urlpatterns = [
    path("notifications/", views.alert_settings, name="alert_settings"),
    path("notifications/push/", push_views.subscribe, name="push_subscribe"),
    path("notifications/push/offer/", push_views.offer, name="push_offer"),
    path("c/<int:campaign_id>/mail/", views.mail_settings, name="mail_settings"),
    path("mail/resume/", views.resume, name="mail_resume"),
    path("mail/stop/<str:token>/", views.stop, name="mail_stop"),
    path("mail/answer/<str:token>/", answer_page.answer, name="mail_answer"),
]
