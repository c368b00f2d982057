<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/flood">
    <file>style.css</file>
    <file>flood.css</file>
    <file>puzzles.css</file>
    <file>duel.css</file>
    <file>concentration.css</file>
    <file>records.css</file>
    <file>review.css</file>
    <file alias="icons/48x48/apps/org.floodgames.Flood.png">icons/flood-48.png</file>
    <file alias="icons/scalable/apps/org.floodgames.Flood.svg">icons/flood.svg</file>

    <file>ui/choice.ui</file>
    <file>ui/console.ui</file>
    <file>ui/dialog.ui</file>
    <file>ui/notice_bar.ui</file>
    <file>ui/review.ui</file>
    <file>ui/status_line.ui</file>
    <file>ui/window.ui</file>

    <file alias="icons/64x64/actions/cards-circle-symbolic.symbolic.png">icons/cards-circle-symbolic.symbolic.png</file>
    <file alias="icons/64x64/actions/cards-computer-symbolic.symbolic.png">icons/cards-computer-symbolic.symbolic.png</file>
    <file alias="icons/64x64/actions/cards-deck-symbolic.symbolic.png">icons/cards-deck-symbolic.symbolic.png</file>
    <file alias="icons/64x64/actions/cards-large-symbolic.symbolic.png">icons/cards-large-symbolic.symbolic.png</file>
    <file alias="icons/64x64/actions/cards-medium-symbolic.symbolic.png">icons/cards-medium-symbolic.symbolic.png</file>
    <file alias="icons/64x64/actions/cards-small-symbolic.symbolic.png">icons/cards-small-symbolic.symbolic.png</file>
    <file alias="icons/64x64/actions/cards-square-symbolic.symbolic.png">icons/cards-square-symbolic.symbolic.png</file>
    <file alias="icons/64x64/actions/cards-star-symbolic.symbolic.png">icons/cards-star-symbolic.symbolic.png</file>
    <file alias="icons/64x64/actions/cards-triangle-symbolic.symbolic.png">icons/cards-triangle-symbolic.symbolic.png</file>
    <file>ui/concentration/album.ui</file>
    <file>ui/concentration/chooser.ui</file>
    <file>ui/concentration/deal_form.ui</file>
    <file>ui/concentration/review.ui</file>
    <file>ui/concentration/starter.ui</file>
    <file>ui/concentration/page.ui</file>
    <file>ui/concentration/preferences.ui</file>
    <file>ui/concentration/result.ui</file>

    <file>ui/flood/duel/form.ui</file>
    <file>ui/flood/duel/review.ui</file>
    <file>ui/flood/duel/score.ui</file>
    <file>ui/flood/duel/view.ui</file>

    <file>ui/records/game.ui</file>
    <file>ui/records/page.ui</file>
    <file>ui/history/calendar.ui</file>
    <file>ui/history/choice.ui</file>
    <file>ui/history/page.ui</file>
    <file>ui/history/row.ui</file>

    <file>ui/flood/deal_form.ui</file>
    <file>ui/flood/editor.ui</file>
    <file>ui/flood/page.ui</file>
    <file>ui/flood/playback.ui</file>
    <file>ui/flood/playing.ui</file>
    <file>ui/flood/practice.ui</file>
    <file>ui/flood/preferences.ui</file>
    <file>ui/flood/puzzle_map.ui</file>
    <file>ui/flood/result.ui</file>
    <file>ui/flood/review.ui</file>
  </gresource>
</gresources>
