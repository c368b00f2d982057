<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/flood">
    <file>style.css</file>
    <file>flood.css</file>
    <file>home.css</file>
    <file>legible.css</file>
    <file>puzzles.css</file>
    <file>duel.css</file>
    <file>concentration.css</file>
    <file>progress.css</file>
    <file>review.css</file>
    <file alias="icons/scalable/apps/org.floodgames.Flood.svg">icons/flood.svg</file>

    <file>ui/caption_card.ui</file>
    <file>ui/choice.ui</file>
    <file>ui/console.ui</file>
    <file>ui/dialog.ui</file>
    <file>ui/header.ui</file>
    <file>ui/home/daily_card.ui</file>
    <file>ui/home/way_card.ui</file>
    <file>ui/notice_bar.ui</file>
    <file>ui/review.ui</file>
    <file>ui/share.ui</file>
    <file>ui/status_line.ui</file>
    <file>ui/window.ui</file>

    <file alias="icons/scalable/actions/cards-circle-symbolic.svg">icons/cards-circle-symbolic.svg</file>
    <file alias="icons/scalable/actions/cards-computer-symbolic.svg">icons/cards-computer-symbolic.svg</file>
    <file alias="icons/scalable/actions/cards-deck-symbolic.svg">icons/cards-deck-symbolic.svg</file>
    <file alias="icons/scalable/actions/cards-square-symbolic.svg">icons/cards-square-symbolic.svg</file>
    <file alias="icons/scalable/actions/cards-star-symbolic.svg">icons/cards-star-symbolic.svg</file>
    <file alias="icons/scalable/actions/cards-triangle-symbolic.svg">icons/cards-triangle-symbolic.svg</file>
    <file>ui/concentration/deck_editor.ui</file>
    <file>ui/concentration/deck_list.ui</file>
    <file>ui/concentration/face_editor.ui</file>
    <file>ui/concentration/game_view.ui</file>
    <file>ui/concentration/import_bar.ui</file>
    <file>ui/concentration/pair_list.ui</file>
    <file>ui/concentration/deal_form.ui</file>
    <file>ui/concentration/review.ui</file>
    <file>ui/concentration/next_steps.ui</file>
    <file>ui/concentration/setup.ui</file>
    <file>ui/concentration/page.ui</file>
    <file>ui/concentration/preferences.ui</file>
    <file>ui/concentration/result.ui</file>

    <file>ui/flood/duel/form.ui</file>
    <file>ui/flood/duel/score.ui</file>
    <file>ui/flood/duel/panel.ui</file>

    <file>ui/history/choice.ui</file>
    <file>ui/history/page.ui</file>
    <file>ui/history/row.ui</file>

    <file>ui/flood/deal_form.ui</file>
    <file>ui/flood/editor.ui</file>
    <file>ui/flood/page.ui</file>
    <file>ui/flood/solo/playback.ui</file>
    <file>ui/flood/solo/playing.ui</file>
    <file>ui/flood/practice.ui</file>
    <file>ui/flood/preferences.ui</file>
    <file>ui/flood/tools.ui</file>
    <file>ui/flood/solo/result.ui</file>
  </gresource>
</gresources>
