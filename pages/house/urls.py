from django.urls import path

from pages.house import campaign, editing, importing, moves, packs, trying

urlpatterns = [
    path("packs/", packs.packs, name="packs"),
    path("packs/schema.json", packs.schema, name="pack_schema"),
    path("packs/import/", importing.paste, name="pack_import"),
    path("packs/blank/", packs.blank, name="pack_blank"),
    path("packs/v/<slug:ref>/", packs.pack, name="pack"),
    path("packs/v/<slug:ref>/download/", packs.download, name="pack_download"),
    path("packs/v/<slug:ref>/edit/", packs.edit, name="pack_edit"),
    path("packs/v/<slug:ref>/remove/", packs.remove, name="pack_remove"),
    path("packs/v/<slug:ref>/try/", trying.try_saved, name="pack_try"),
    path("packs/drafts/<int:draft_id>/", editing.overview, name="pack_draft"),
    path("packs/drafts/<int:draft_id>/review/", importing.review, name="pack_review"),
    path("packs/drafts/<int:draft_id>/save/", editing.save, name="pack_save"),
    path("packs/drafts/<int:draft_id>/discard/", editing.discard, name="pack_discard"),
    path("packs/drafts/<int:draft_id>/try/", trying.try_draft, name="pack_draft_try"),
    path("packs/drafts/<int:draft_id>/move/<slug:index>/", moves.move, name="pack_move"),
    path("packs/drafts/<int:draft_id>/edit/", editing.part, name="pack_general"),
    path("packs/drafts/<int:draft_id>/edit/<path:where>/", editing.part, name="pack_part"),
    path("c/<int:campaign_id>/house-rules/", campaign.house_rules, name="campaign_pack"),
    path("c/<int:campaign_id>/house-rules/switch/", campaign.switch, name="campaign_pack_switch"),
    path("c/<int:campaign_id>/house-rules/custom-move/", campaign.custom_move, name="campaign_custom_move"),
]
