<?xml version="1.0" encoding="UTF-8"?>
<!-- The id must look like a domain name backwards. The project has none, so it uses .local. -->
<component type="desktop-application">
  <id>local.snakes_and_ladders.game</id>
  <name>Snakes &amp; Ladders</name>
  <summary>Climb the ladders, dodge the snakes and race to the top</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT AND OFL-1.1</project_license>
  <description>
    <p>
      The board game for one to six players, made for families with small children and for
      teachers. A child who cannot yet read can play it, and it tells you beforehand how long a
      game will take.
    </p>
    <ul>
      <li>Five worlds, among them a playground with slides and one in high contrast</li>
      <li>Computer players, house rules, undo, and help with counting</li>
      <li>A journey of short boards and thirty puzzles, and an album of games and stickers</li>
      <li>Questions to answer before a climb, from your own list or built in</li>
      <li>Guests join from a phone's browser, with nothing to install</li>
      <li>A voice, and nine languages</li>
      <li>Every throw is saved, so a game can always be continued</li>
      <li>Draw your own board, put words or pictures on its squares, and print it</li>
    </ul>
  </description>
  <launchable type="desktop-id">snakes-and-ladders.desktop</launchable>
  <provides>
    <binary>snakes-and-ladders</binary>
    <binary>snl</binary>
    <mediatype>application/x-snakes-and-ladders-board</mediatype>
    <mediatype>application/x-snakes-and-ladders-board-copy</mediatype>
    <mediatype>application/x-snakes-and-ladders-game</mediatype>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>touch</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>
