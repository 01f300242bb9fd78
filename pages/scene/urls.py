from django.urls import URLPattern, URLResolver, include, path

from pages.scene import (
    arranging,
    drafts,
    front,
    live,
    notepad,
    pictures,
    prompts,
    publishing,
    reading,
    rolls,
    search,
    story,
    tools,
    view_as,
    words,
)

in_thread = [
    path("", reading.thread_page, name="thread"),
    path("poll/", live.poll, name="poll"),
    path("read/", live.note_read, name="thread_read"),
    path("unread/", reading.to_unread, name="thread_unread"),
    path("post/", publishing.compose, name="compose"),
    path("draft/", publishing.draft, name="draft"),
    path("draft/saved/", drafts.saved_draft, name="draft_saved"),
    path("picker/", publishing.show_picker, name="picker"),
    path("story/", story.story, name="story"),
    path("settings/", arranging.thread_settings, name="thread_settings"),
    path("x-card/", arranging.x_card, name="x_card"),
    path("resume/", arranging.resume, name="thread_resume"),
]

# A post's menu adds these words to its permalink.
in_post = [
    path("", reading.permalink, name="post"),
    path("carry-on/", tools.carry_on, name="post_carry_on"),
    path("edit/", tools.edit, name="post_edit"),
    path("history/", tools.earlier_versions, name="post_history"),
    path("delete/", tools.delete, name="post_delete"),
    path("quote/", tools.quote, name="post_quote"),
    path("reveal/", tools.reveal, name="post_reveal"),
    path("void/", rolls.void, name="post_void"),
]

in_campaign: list[URLPattern | URLResolver] = [
    path("t/<int:thread_id>/", include(in_thread)),
    path("", front.front_page, name="campaign"),
    path("t/new/", arranging.thread_new, name="thread_new"),
    path("p/<int:post_id>/", include(in_post)),
    path("prompts/<int:prompt_id>/", prompts.prompt_answer, name="prompt_answer"),
    path("rolls/<int:roll_id>/", rolls.roll_change, name="roll_change"),
    path("search/", search.search_page, name="search"),
    path("words/", words.words, name="words"),
    path("notepad/", notepad.notepad, name="notepad"),
    path("notepad/saved/", drafts.saved_notepad, name="notepad_saved"),
    path("pictures/", pictures.picture_new, name="picture_new"),
    path("pictures/<slug:picture_id>/", pictures.picture, name="picture"),
    path("view-as/", view_as.view_as, name="view_as"),
]

urlpatterns = [path("c/<int:campaign_id>/", include(in_campaign))]
