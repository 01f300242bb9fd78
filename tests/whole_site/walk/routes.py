"""Every route of the site, and who is let in. A new route needs a line here.

`get` and `post` are who may use that method; NOBODY means the route doesn't take it. `data` is a
form that gets a POST as far as the check of rights. A route's arguments come by name from
`stage.Stage.arguments`, and `using` swaps one for another of those. The post, roll, prompt and
character are the player's; the pack, its draft and the export are the GM's.
"""

from dataclasses import dataclass, field

NOBODY = frozenset()
GM = frozenset({"gm"})
PLAYER = frozenset({"player"})
OWNER = GM | PLAYER
PLAYERS = OWNER | {"other"}
MEMBERS = PLAYERS | {"spectator"}
# Members, and everyone else as well while the campaign is open to readers.
READERS = MEMBERS | {"reader"}
# The outsider administers the site and runs another campaign. Neither opens this one.
ADMIN = frozenset({"outsider"})
SIGNED_IN = MEMBERS | {"removed", "outsider"}
ANYONE = SIGNED_IN | {"anonymous"}


@dataclass(frozen=True)
class Route:
    get: frozenset = NOBODY
    post: frozenset = NOBODY
    data: dict = field(default_factory=dict)
    using: dict = field(default_factory=dict)
    # Those whose POST is refused with a reason, and their text kept as a draft.
    told_why: frozenset = NOBODY


def form(who, **more):
    return Route(get=who, post=who, **more)


def page(who, **more):
    return Route(get=who, **more)


def action(who, **more):
    return Route(post=who, **more)


ROUTES = {
    # The site and its accounts
    "healthz": form(ANYONE),
    "home": page(ANYONE),
    "inbox": page(SIGNED_IN),
    "inbox_count": page(SIGNED_IN),
    "inbox_clear": action(SIGNED_IN),
    "profile": form(SIGNED_IN),
    "first_account": form(NOBODY),
    "account_signup": form(ANYONE),
    "account_login": form(ANYONE),
    "account_logout": form(ANYONE),
    "account_inactive": page(ANYONE),
    "account_email": form(SIGNED_IN),
    "account_email_cancel": action(SIGNED_IN),
    "account_email_confirm": form(SIGNED_IN),
    "account_email_verification_sent": page(ANYONE),
    "account_confirm_email": form(ANYONE, using={"key": "email_key"}),
    "account_change_password": form(SIGNED_IN),
    "account_reset_password": form(ANYONE),
    "account_reset_password_done": page(ANYONE),
    "account_reset_password_from_key": form(ANYONE),
    "account_reset_password_from_key_done": page(ANYONE),
    "account_delete": form(SIGNED_IN),
    "site_status": form(ADMIN),
    "site_revive": action(ADMIN, data={"address": "nobody@example.com"}),
    "site_accounts": form(ADMIN),
    "site_account": action(ADMIN, data={"action": "suspend"}),
    # Campaigns and their people
    "campaign_new": form(SIGNED_IN),
    "campaign_settings": form(GM),
    "campaign_look": form(GM, data={"theme": "neon"}),
    "banner": page(READERS),
    "campaign_delete": action(GM),
    "campaigns_deleted": page(SIGNED_IN),
    "campaign_restore": action(GM, using={"campaign_id": "deleted_campaign_id"}),
    "members": page(MEMBERS),
    "member_change": action(GM, data={"action": "remove"}),
    "seat_keep": action(GM, data={"name": "Pia"}),
    "campaign_leave": action(MEMBERS),
    "limits": action(PLAYERS, data={"kind": "lines", "text": "Spiders"}),
    "invite": action(GM, data={"role": "gm"}),
    "invitation": form(ANYONE, using={"token": "invitation_token"}),
    "invitation_withdraw": action(GM),
    "campaign_join": form(READERS),
    "join_answer": action(GM, data={"answer": "player"}),
    "campaign_welcome": page(MEMBERS),
    # Finding a player. The pitch that anyone may read is the outsider's campaign's.
    "pitch_edit": form(GM, data={"text": "Come.", "places": "1", "pace_days": "2"}),
    "pitch_close": action(GM),
    "pitches": page(ANYONE),
    "pitch": form(ANYONE),
    "application": form(ANYONE, using={"token": "application_token"}),
    "site_pitches": page(ADMIN),
    "site_pitch": action(ADMIN, data={"action": "take-down"}),
    # Characters and rules
    "cast": Route(READERS, GM, data={"name": "Tum", "kind": "npc"}),
    "table_sheet": action(PLAYERS),
    "battle": action(GM),
    "character_new": form(PLAYERS),
    "character_start": action(PLAYERS, data={"playbook": ""}),
    "character_step": form(PLAYERS, data={"name": "Moth"}),
    "sheet": Route(READERS, OWNER, data={"more": "xp"}),
    "ledger": page(READERS),
    "character_edit": form(OWNER, data={"name": "Moth"}),
    "character_hand_on": action(GM, data={"seat": "gm"}),
    "character_retire": action(OWNER, data={"retired": "yes"}),
    "portrait": page(READERS),
    "rules": page(READERS),
    "roll_log": page(READERS),
    # Threads and posts
    "campaign": page(READERS),
    "thread": page(READERS),
    "story": page(READERS),
    "poll": page(READERS),
    "catch_up": page(MEMBERS),
    "thread_unread": page(READERS),
    "next_unread": page(MEMBERS),
    "glance": page(MEMBERS),
    "my_sheet": page(MEMBERS),
    "thread_read": action(MEMBERS),
    "thread_new": form(PLAYERS, data={"title": "Cellar", "kind": "scene"}),
    "thread_settings": form(GM, data={"title": "Cellar"}),
    "x_card": form(PLAYERS),
    "thread_resume": action(GM),
    "compose": Route(MEMBERS, PLAYERS, data={"text": "Hello."}, told_why=MEMBERS - PLAYERS),
    "draft": action(MEMBERS, data={"text": "Hello."}),
    "draft_saved": page(MEMBERS),
    "picker": action(PLAYERS),
    "roll_readers": action(PLAYERS),
    "post": page(READERS),
    "post_history": page(READERS),
    "post_quote": form(MEMBERS),
    "post_carry_on": form(PLAYER, data={"text": "And then."}),
    "post_edit": form(PLAYER, data={"text": "Rather."}),
    "post_delete": form(OWNER),
    "post_react": action(MEMBERS, data={"give": "love"}),
    "post_reveal": form(OWNER),
    "post_move": form(GM, data={"title": "Elsewhere"}),
    "message": form(MEMBERS - PLAYER, data={"text": "Psst."}),
    "message_gm": page(MEMBERS),
    "later": page(MEMBERS),
    "later_new": form(GM, data={"text": "Soon."}),
    "later_post": form(PLAYER, data={"do": "discard"}),
    "later_scene_new": form(GM, data={"title": "Soon"}),
    "later_scene": form(GM, data={"title": "Soon"}),
    "post_void": form(GM),
    "prompt_answer": form(OWNER),
    "roll_change": action(GM, data={"nudge": "1"}),
    "search": page(READERS),
    "words": page(MEMBERS),
    "notepad": form(MEMBERS, data={"text": "Mine."}),
    "notepad_saved": page(MEMBERS),
    "world": page(READERS),
    "world_page": page(READERS),
    "world_card": page(READERS),
    "world_map": Route(get=READERS, post=MEMBERS),
    "world_pin": action(MEMBERS),
    "world_history": page(READERS),
    "character_page": page(READERS),
    "world_new": form(PLAYERS),
    "world_edit": Route(get=OWNER, post=PLAYERS),
    "world_readers": form(GM),
    "world_lock": action(GM),
    "world_delete": form(OWNER, using={"page_token": "own_page_token"}),
    "world_bring_back": action(GM),
    "picture_new": action(MEMBERS),
    "picture": page(READERS),
    "view_as": form(GM),
    # The GM's desk and sessions
    "away": form(SIGNED_IN),
    "dashboard": page(GM),
    "desk_reply": form(GM, data={"text": "Hello."}),
    "waiting": page(READERS),
    "chase": form(GM),
    "shelve": action(GM),
    "prep": page(GM),
    "threat_map": page(GM),
    "front_edit": form(GM),
    "thread_groups": page(READERS),
    "thread_group": page(READERS),
    "story_so_far": page(READERS),
    "session_summary": form(PLAYERS),
    "npc_names": page(GM),
    "character_copy": form(GM, using={"character_id": "npc_id"}),
    "clock_new": form(GM),
    "clock_edit": form(GM),
    "clock_change": action(GM, data={"filled": "1"}),
    "sessions": page(READERS),
    "recap": page(READERS),
    "session_start": action(GM),
    "session_end": action(GM),
    "roll_void": action(GM),
    # Packs
    "packs": form(SIGNED_IN),
    "pack_schema": form(ANYONE),
    "pack_import": form(SIGNED_IN),
    "pack_blank": action(SIGNED_IN),
    "pack": form(GM),
    "pack_download": form(GM),
    "pack_edit": action(GM),
    "pack_remove": action(GM),
    "pack_try": form(GM),
    "pack_draft": form(GM),
    "pack_review": form(GM),
    "pack_play": action(GM, data={"name": "Next"}),
    "pack_save": action(GM),
    "pack_discard": action(GM),
    "pack_draft_try": form(GM),
    "pack_move": form(GM),
    "pack_playbook": form(GM, using={"index": "new_index"}),
    "pack_undo": action(GM),
    "pack_general": form(GM),
    "pack_part": form(GM),
    "campaign_pack": form(GM),
    "campaign_pack_switch": form(GM),
    "campaign_pack_decline": action(GM),
    "campaign_custom_move": form(GM),
    "playbook_paste": form(PLAYERS, data={"text": "Nothing."}),
    "playbook_offer": form(OWNER, data={"text": "Nothing."}),
    # Archives
    "campaign_export": form(MEMBERS, data={"kind": "html"}),
    "campaign_download": page(GM),
    "history": form(GM),
    "history_upload": form(GM),
    "campaign_import": form(SIGNED_IN),
    # Mail
    "manifest": page(ANYONE),
    "service_worker": page(ANYONE),
    "offline": page(SIGNED_IN),
    "offline_threads": page(SIGNED_IN),
    "push_offer": page(SIGNED_IN),
    "push_subscribe": action(SIGNED_IN),
    "alert_settings": form(SIGNED_IN),
    "mail_settings": form(MEMBERS),
    "mail_resume": action(SIGNED_IN),
    "mail_stop": form(ANYONE, using={"token": "stop_token"}),
    "mail_answer": form(ANYONE, using={"token": "answer_token"}),
}
