<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-snakes-and-ladders-board">
    <comment>Snakes &amp; Ladders board</comment>
    <sub-class-of type="text/plain"/>
    <icon name="snakes-and-ladders"/>
    <glob pattern="*.board"/>
  </mime-type>
  <mime-type type="application/x-snakes-and-ladders-game">
    <comment>Snakes &amp; Ladders saved game</comment>
    <sub-class-of type="text/plain"/>
    <icon name="snakes-and-ladders"/>
    <glob pattern="*.game"/>
  </mime-type>
</mime-info>
