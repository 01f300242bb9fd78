"""The addresses of the home page, the GM's desk, clocks and sessions."""

from django.urls import path

from pages.desk import away, dashboard, home, portraits, prep, reply_page, sessions, summaries, threats, waiting_page

urlpatterns = [
    path("", home.home, name="home"),
    path("away/", away.away, name="away"),
    path("c/<int:campaign_id>/desk/", dashboard.dashboard, name="dashboard"),
    path("c/<int:campaign_id>/desk/reply/<int:thread_id>/", reply_page.reply, name="desk_reply"),
    path("c/<int:campaign_id>/desk/prep/", prep.prep, name="prep"),
    path("c/<int:campaign_id>/desk/prep/map/", prep.map_page, name="threat_map"),
    path("c/<int:campaign_id>/desk/prep/fronts/<int:front_id>/", threats.edit_front, name="front_edit"),
    path("c/<int:campaign_id>/waiting/", waiting_page.waiting, name="waiting"),
    path("c/<int:campaign_id>/waiting/<int:prompt_id>/", waiting_page.chase, name="chase"),
    path("c/<int:campaign_id>/shelve/<int:character_id>/", waiting_page.shelve, name="shelve"),
    path("c/<int:campaign_id>/clocks/new/", threats.edit, name="clock_new"),
    path("c/<int:campaign_id>/clocks/<int:threat_id>/", threats.edit, name="clock_edit"),
    path("c/<int:campaign_id>/clocks/<int:threat_id>/change/", threats.change, name="clock_change"),
    path("c/<int:campaign_id>/sessions/", sessions.sessions, name="sessions"),
    path("c/<int:campaign_id>/sessions/start/", sessions.start, name="session_start"),
    path("c/<int:campaign_id>/sessions/<int:number>/", sessions.recap, name="recap"),
    path("c/<int:campaign_id>/sessions/<int:number>/end/", sessions.end, name="session_end"),
    path("c/<int:campaign_id>/sessions/<int:number>/summary/", summaries.summary, name="session_summary"),
    path("c/<int:campaign_id>/sessions/story/", summaries.story_so_far, name="story_so_far"),
    path("c/<int:campaign_id>/sessions/void/<int:roll_id>/", sessions.void_roll, name="roll_void"),
    path("c/<int:campaign_id>/portraits/<int:persona_id>/", portraits.portrait, name="portrait"),
]
