from django.urls import path

from notifications import answering, views

urlpatterns = [
    path("c/<int:campaign_id>/mail/", views.mail_settings, name="mail_settings"),
    path("mail/stop/<str:token>/", views.stop, name="mail_stop"),
    path("mail/answer/<str:token>/", answering.answer, name="mail_answer"),
]
