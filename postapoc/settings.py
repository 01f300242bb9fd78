"""Django's settings. What a host may change is read in `postapoc.environment`."""

import os
from pathlib import Path
from urllib.parse import urlsplit

import django_stubs_ext

from accounts.files import kept_secret
from postapoc.datadir import database_settings, open_data_dir
from postapoc.environment import ASSETS_DIR, LOOPBACK, SERVING, read_environment

django_stubs_ext.monkeypatch()
_env = read_environment()

BASE_DIR = ASSETS_DIR
DATA_DIR = open_data_dir(_env.data_dir)
SECRET_KEY = _env.secret_key or kept_secret(DATA_DIR / "secret-key", 48)
DEBUG = _env.debug
SITE_URL = _env.site_url
SITE_IS_LOCAL = urlsplit(SITE_URL).hostname in LOOPBACK
ALLOWED_HOSTS = _env.allowed_hosts
REDIS_URL = _env.redis_url

INSTALLED_APPS = [
    "postapoc",
    "pages",
    "notifications",
    "archives",
    "play",
    "moves",
    "characters",
    "threads",
    "campaigns",
    "accounts",
    "allauth",
    "allauth.account",
    "django_htmx",
    "template_partials",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.humanize",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "postapoc.middleware.CompressText",
    "pages.scene.middleware.answer_polls",
    "csp.middleware.CSPMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "postapoc.middleware.RefuseUnreadable",
    "pages.prefetch.Prefetching",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "pages.scene.middleware.know_open_tabs",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "allauth.account.middleware.AccountMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "notifications.push.devices.follow_sign_ins",
    "postapoc.middleware.leave_nothing_behind",
    "accounts.middleware.in_readers_time_zone",
]
ROOT_URLCONF = "postapoc.urls"
WSGI_APPLICATION = "postapoc.wsgi.application"
_loaders = ["postapoc.template_loader.Loader", "django.template.loaders.app_directories.Loader"]
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [BASE_DIR / "templates"],
        "OPTIONS": {
            "loaders": [("template_partials.loader.Loader", [("django.template.loaders.cached.Loader", _loaders)])],
            "builtins": ["pages.templatetags.addresses", "pages.templatetags.game_words"],
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
        },
    }
]
LANGUAGE_CODE = "en"
USE_I18N = False
TIME_ZONE = "UTC"
USE_TZ = True

# Storage
DATABASES = {"default": database_settings(_env)}
COMPILED_QUERIES = _env.compiled_queries
BACKUP_DIR = _env.backup_dir
NIGHTLY_BACKUP = _env.nightly_backup
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
CACHES = {
    # Rate limits. Files are shared by all web processes, cost no query, and work while Redis is down.
    "default": {
        "BACKEND": "accounts.limits.CounterCache",
        "LOCATION": DATA_DIR / "cache",
        "OPTIONS": {"MAX_ENTRIES": 10_000},
    },
    "template_fragments": {
        "BACKEND": "django.core.cache.backends.locmem.LocMemCache",
        "TIMEOUT": 24 * 3600,
        "OPTIONS": {"MAX_ENTRIES": 1500},
    },
}
# There is no MEDIA_URL: views hand out uploads after checking who asks.
MEDIA_ROOT = DATA_DIR / "uploads"
DATA_UPLOAD_MAX_MEMORY_SIZE = 5 * 2**20
DATA_UPLOAD_MAX_NUMBER_FIELDS = 5000
STATIC_URL = "/static/"
STATICFILES_DIRS = [BASE_DIR / "static"]
STATICFILES_FINDERS = [
    "django.contrib.staticfiles.finders.FileSystemFinder",
    "django.contrib.staticfiles.finders.AppDirectoriesFinder",
    "postapoc.bundles.BundleFinder",
]
# `serve` collects the files, compressed and with hashed names. Otherwise they are read where they lie.
_collected = SERVING in os.environ and not DEBUG
STATIC_ROOT: Path | None
if _collected:
    STATIC_ROOT = DATA_DIR / "static"
    _static_storage = "whitenoise.storage.CompressedManifestStaticFilesStorage"
else:
    STATIC_ROOT = None
    _static_storage = "django.contrib.staticfiles.storage.StaticFilesStorage"
WHITENOISE_USE_FINDERS = WHITENOISE_AUTOREFRESH = not _collected
WHITENOISE_MIMETYPES = {".rules": "application/speculationrules+json"}
STORAGES = {
    "default": {"BACKEND": "django.core.files.storage.FileSystemStorage"},
    "staticfiles": {"BACKEND": _static_storage},
}

# Mail
EMAIL_CONFIGURED = _env.smtp is not None
DEFAULT_FROM_EMAIL = SERVER_EMAIL = _env.from_email
EMAIL_TIMEOUT = 20
EMAIL_FILE_PATH = DATA_DIR / "mail"
if _env.smtp:
    EMAIL_HOST = _env.smtp.host
    EMAIL_PORT = _env.smtp.port
    EMAIL_HOST_USER = _env.smtp.user
    EMAIL_HOST_PASSWORD = _env.smtp.password
    EMAIL_USE_TLS = _env.smtp.starttls
    EMAIL_USE_SSL = _env.smtp.ssl
else:
    EMAIL_BACKEND = "postapoc.mailfiles.EmailBackend"
OUTBOX_BACKEND = "notifications.backend.OutboxBackend"
MAIL_DELAY = _env.mail_delay
IMAP_URL = _env.imap_url
REPLY_ADDRESS = _env.reply_address
# The origin of one more push service. Only tests set it.
PUSH_STAND_IN = ""

# Accounts
AUTH_USER_MODEL = "accounts.User"
AUTHENTICATION_BACKENDS = ["allauth.account.auth_backends.AuthenticationBackend"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
LOGIN_URL = "account_login"
LOGIN_REDIRECT_URL = "/"
SESSION_COOKIE_AGE = 365 * 24 * 3600
OPEN_SIGNUP = _env.open_signup
RATE_LIMITS = _env.rate_limits
INVITATION_IS_OPEN = "campaigns.invitations.is_open"
USE_INVITATION = "campaigns.invitations.use_for_account"
RENAME_SEATS = "play.conversations.rename_seats"
ACCOUNT_ADAPTER = "accounts.adapter.AccountAdapter"
ACCOUNT_FORMS = {
    "login": "accounts.forms.LoginForm",
    "signup": "accounts.forms.SignupForm",
    "change_password": "accounts.forms.ChangePasswordForm",
    "reset_password": "accounts.forms.ResetPasswordForm",
    "reset_password_from_key": "accounts.forms.NewPasswordForm",
}
ACCOUNT_LOGIN_METHODS = {"email"}
ACCOUNT_SIGNUP_FIELDS = ["email*", "password1*"]
ACCOUNT_USER_MODEL_USERNAME_FIELD = None
# Only strangers must prove an address, and only where mail can reach them.
ACCOUNT_EMAIL_VERIFICATION = "mandatory" if OPEN_SIGNUP and EMAIL_CONFIGURED else "none"
ACCOUNT_LOGIN_ON_EMAIL_CONFIRMATION = True
ACCOUNT_LOGIN_ON_PASSWORD_RESET = True
ACCOUNT_CHANGE_EMAIL = True
ACCOUNT_EMAIL_UNKNOWN_ACCOUNTS = False
ACCOUNT_EMAIL_SUBJECT_PREFIX = ""
ACCOUNT_SESSION_REMEMBER = True
ACCOUNT_RATE_LIMITS: dict[str, str] | bool = False
if RATE_LIMITS:
    ACCOUNT_RATE_LIMITS = {
        "reset_password": "20/h/ip,5/h/key",
        "keep_unsent": "5/h/ip",
        "ask_to_join": "5/h/ip,100/h/key",
    }

# Security
ALLAUTH_TRUSTED_PROXY_COUNT = _env.trusted_proxies
SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https") if _env.trusted_proxies else None
CSRF_TRUSTED_ORIGINS = [SITE_URL]
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = _env.https
SECURE_REDIRECT_EXEMPT = [r"^healthz$"]
_hsts = _env.hsts if _env.https else "off"
SECURE_HSTS_SECONDS = 0 if _hsts == "off" else 365 * 24 * 3600
SECURE_HSTS_INCLUDE_SUBDOMAINS = _hsts in ("subdomains", "preload")
SECURE_HSTS_PRELOAD = _hsts == "preload"
# Django asks for subdomains and preloading. They bind the host's whole domain, so they are the host's choice.
SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]
CSRF_FAILURE_VIEW = "postapoc.errors.csrf_failure"
CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": ["'self'"],
        "img-src": ["'self'", "data:", "blob:"],
        "object-src": ["'none'"],
        "base-uri": ["'none'"],
        "form-action": ["'self'"],
        "frame-ancestors": ["'none'"],
    }
}
LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"discreet": {"()": "postapoc.logs.DiscreetFormatter"}},
    "filters": {"brief": {"()": "postapoc.logs.BeatInOneLine"}},
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "discreet"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {
        "celery.beat": {"filters": ["brief"]},
        "django": {"handlers": [], "level": "INFO" if DEBUG else "WARNING"},
        "django.server": {"handlers": [], "propagate": True},
    },
}
