"""The addresses of the mail settings, and of the links in mail."""

from django.urls import path

from notifications import answer_page, views

urlpatterns = [
    path("c/<int:campaign_id>/mail/", views.mail_settings, name="mail_settings"),
    path("mail/resume/", views.resume, name="mail_resume"),
    path("mail/stop/<str:token>/", views.stop, name="mail_stop"),
    path("mail/answer/<str:token>/", answer_page.answer, name="mail_answer"),
]
