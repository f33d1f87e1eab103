<?xml version="1.0" encoding="UTF-8"?>
<!-- You against alpha-beta at four in a row on 6 x 6. -->
<game version="1">
  <gameFactory>
    <boardClass>tictactoe:rows=6,cols=6,line=4</boardClass>
    <player><playerClass>human</playerClass></player>
    <player><playerClass>alphabeta:time=500ms,evaluator=lines</playerClass></player>
  </gameFactory>
</game>
