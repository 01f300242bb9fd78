"""The addresses of the account pages. Only the allauth views that are listed here can be reached."""

from allauth.account import views as allauth
from django.urls import path, re_path

from accounts import administration, views

urlpatterns = [
    path("accounts/", views.profile, name="profile"),
    path("accounts/first/<str:token>/", views.first_account, name="first_account"),
    path("accounts/email/", views.change_email, name="account_email"),
    path("accounts/email/cancel/", views.cancel_email_change, name="account_email_cancel"),
    path("accounts/email/confirm/<str:token>/", views.confirm_email_change, name="account_email_confirm"),
    path("accounts/signup/", allauth.signup, name="account_signup"),
    path("accounts/login/", allauth.login, name="account_login"),
    path("accounts/logout/", allauth.logout, name="account_logout"),
    path("accounts/suspended/", allauth.account_inactive, name="account_inactive"),
    path("accounts/confirm-email/", allauth.email_verification_sent, name="account_email_verification_sent"),
    re_path(r"^accounts/confirm-email/(?P<key>[-:\w]+)/$", allauth.confirm_email, name="account_confirm_email"),
    path("accounts/password/change/", views.change_password, name="account_change_password"),
    path("accounts/password/reset/", allauth.password_reset, name="account_reset_password"),
    path("accounts/password/reset/done/", views.reset_requested, name="account_reset_password_done"),
    path(
        "accounts/password/reset/key/done/",
        allauth.password_reset_from_key_done,
        name="account_reset_password_from_key_done",
    ),
    re_path(
        r"^accounts/password/reset/key/(?P<uidb36>[0-9A-Za-z]{1,12})-(?P<key>.+)/$",
        allauth.password_reset_from_key,
        name="account_reset_password_from_key",
    ),
    path("site/accounts/", administration.site_accounts, name="site_accounts"),
    path("site/accounts/<int:user_id>/", administration.site_account, name="site_account"),
]
