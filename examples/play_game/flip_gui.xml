<?xml version="1.0" encoding="UTF-8"?>
<!-- You, in a browser, against the computer at Flip. Open the address that is printed. -->
<game version="1">
  <gameFactory>
    <boardClass>FlipBoard</boardClass>
    <player><playerClass>GUIPlayer</playerClass></player>
    <player><playerClass>medium</playerClass></player>
  </gameFactory>
</game>
