from django.urls import include, path

from pages.campaign import (
    campaign_settings,
    cast,
    character_walk,
    characters,
    invitations,
    looks,
    new_campaign,
    npcs,
    people,
    roll_log,
    rules,
)
from pages.campaign.sheet import views as sheet

in_campaign = [
    path("cast/", cast.cast, name="cast"),
    path("cast/shared/", cast.table_sheet, name="table_sheet"),
    path("cast/battle/", cast.battle, name="battle"),
    path("characters/new/", characters.character_new, name="character_new"),
    path("characters/new/start/", character_walk.character_start, name="character_start"),
    path("characters/new/<slug:step>/", character_walk.character_step, name="character_step"),
    path("characters/<int:character_id>/", sheet.sheet, name="sheet"),
    path("characters/<int:character_id>/ledger/", sheet.ledger, name="ledger"),
    path("characters/<int:character_id>/copy/", npcs.copy, name="character_copy"),
    path("characters/names/", npcs.names, name="npc_names"),
    path("characters/<int:character_id>/edit/", characters.character_edit, name="character_edit"),
    path("characters/<int:character_id>/hand-on/", characters.hand_on, name="character_hand_on"),
    path("characters/<int:character_id>/retire/", characters.retire, name="character_retire"),
    path("rules/", rules.rules, name="rules"),
    path("rolls/", roll_log.roll_log, name="roll_log"),
    path("settings/", campaign_settings.settings, name="campaign_settings"),
    path("settings/look/", looks.look, name="campaign_look"),
    path("banner/", looks.banner, name="banner"),
    path("delete/", campaign_settings.delete, name="campaign_delete"),
    path("restore/", campaign_settings.restore, name="campaign_restore"),
    path("members/", people.members, name="members"),
    path("members/keep/", people.keep_seat, name="seat_keep"),
    path("members/<int:seat>/", people.change_member, name="member_change"),
    path("leave/", people.leave, name="campaign_leave"),
    path("lines-and-veils/", people.limits, name="limits"),
    path("invitations/", invitations.invite, name="invite"),
    path("invitations/<int:invitation_id>/withdraw/", invitations.withdraw, name="invitation_withdraw"),
    path("join/<int:request_id>/", invitations.answer_request, name="join_answer"),
]

urlpatterns = [
    path("campaigns/new/", new_campaign.campaign_new, name="campaign_new"),
    path("campaigns/deleted/", campaign_settings.deleted, name="campaigns_deleted"),
    path("invitation/<str:token>/", invitations.invitation, name="invitation"),
    path("c/<int:campaign_id>/", include(in_campaign)),
]
