<?xml version="1.0" encoding="UTF-8"?>
<!-- The comments have no ampersand, since versions of gettext extract it differently. -->
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-snakes-and-ladders-board">
    <comment>Snakes and Ladders board</comment>
    <sub-class-of type="text/plain"/>
    <icon name="snakes-and-ladders"/>
    <glob pattern="*.board"/>
    <magic>
      <match type="string" offset="0" value="# Snakes &amp; Ladders board"/>
    </magic>
  </mime-type>
  <mime-type type="application/x-snakes-and-ladders-board-copy">
    <comment>Snakes and Ladders board with its pictures</comment>
    <sub-class-of type="application/zip"/>
    <icon name="snakes-and-ladders"/>
    <glob pattern="*.snlboard"/>
    <magic priority="70">
      <match type="string" offset="0" value="PK\003\004">
        <match type="string" offset="30" value="snakes-and-ladders.board"/>
      </match>
    </magic>
  </mime-type>
  <mime-type type="application/x-snakes-and-ladders-game">
    <comment>Snakes and Ladders saved game</comment>
    <sub-class-of type="text/plain"/>
    <icon name="snakes-and-ladders"/>
    <glob pattern="*.game"/>
    <magic>
      <match type="string" offset="0" value="# Snakes &amp; Ladders saved game"/>
    </magic>
  </mime-type>
</mime-info>
