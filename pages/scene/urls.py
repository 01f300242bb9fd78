"""The addresses of a campaign's front page, its threads and their posts."""

from django.urls import URLPattern, URLResolver, include, path

from pages.scene import (
    completions,
    composer_views,
    conversations,
    drafts,
    front,
    glance,
    live,
    moving,
    notepad,
    pictures,
    post_tools,
    prompts,
    reactions,
    roll_readers,
    rolls,
    search,
    shortcuts,
    story,
    thread_groups,
    thread_page,
    thread_settings,
    view_as,
    welcome,
)

in_thread = [
    path("", thread_page.thread_page, name="thread"),
    path("poll/", live.poll, name="poll"),
    path("read/", live.note_read, name="thread_read"),
    path("unread/", thread_page.to_unread, name="thread_unread"),
    path("post/", composer_views.compose, name="compose"),
    path("draft/", composer_views.draft, name="draft"),
    path("draft/saved/", drafts.saved_draft, name="draft_saved"),
    path("picker/", composer_views.show_picker, name="picker"),
    path("roll-readers/", roll_readers.roll_readers, name="roll_readers"),
    path("story/", story.story, name="story"),
    path("settings/", thread_settings.thread_settings, name="thread_settings"),
    path("x-card/", thread_settings.x_card, name="x_card"),
    path("resume/", thread_settings.resume, name="thread_resume"),
]

# A post's menu adds these words to its permalink.
in_post = [
    path("", thread_page.permalink, name="post"),
    path("carry-on/", post_tools.carry_on, name="post_carry_on"),
    path("edit/", post_tools.edit, name="post_edit"),
    path("history/", post_tools.earlier_versions, name="post_history"),
    path("delete/", post_tools.delete, name="post_delete"),
    path("quote/", post_tools.quote, name="post_quote"),
    path("react/", reactions.react, name="post_react"),
    path("reveal/", post_tools.reveal, name="post_reveal"),
    path("move/", moving.move, name="post_move"),
    path("void/", rolls.void, name="post_void"),
]

in_campaign: list[URLPattern | URLResolver] = [
    path("t/<int:thread_id>/", include(in_thread)),
    path("", front.front_page, name="campaign"),
    path("welcome/", welcome.welcome, name="campaign_welcome"),
    path("next/", shortcuts.next_unread, name="next_unread"),
    path("my-sheet/", shortcuts.my_sheet, name="my_sheet"),
    path("threads/", thread_groups.all_groups, name="thread_groups"),
    path("threads/group/", thread_groups.one_group, name="thread_group"),
    path("glance/", glance.glance, name="glance"),
    path("t/new/", thread_settings.thread_new, name="thread_new"),
    path("p/<int:post_id>/", include(in_post)),
    path("prompts/<int:prompt_id>/", prompts.prompt_answer, name="prompt_answer"),
    path("rolls/<int:roll_id>/", rolls.roll_change, name="roll_change"),
    path("search/", search.search_page, name="search"),
    path("message/gm/", conversations.message_gm, name="message_gm"),
    path("message/<int:seat>/", conversations.message, name="message"),
    path("words/", completions.words, name="words"),
    path("notepad/", notepad.notepad, name="notepad"),
    path("notepad/saved/", drafts.saved_notepad, name="notepad_saved"),
    path("pictures/", pictures.picture_new, name="picture_new"),
    path("pictures/<slug:picture_id>/", pictures.picture, name="picture"),
    path("view-as/", view_as.view_as, name="view_as"),
]

urlpatterns = [path("c/<int:campaign_id>/", include(in_campaign))]
