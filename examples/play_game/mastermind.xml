<?xml version="1.0" encoding="UTF-8"?>
<!-- Watch Knuth's strategy break a code. Write human in place of minimax to try it yourself. -->
<game version="1">
  <gameFactory>
    <boardClass>mastermind:pegs=4,colors=7</boardClass>
    <player><playerClass>minimax</playerClass></player>
  </gameFactory>
</game>
