<?xml version="1.0" encoding="UTF-8"?>
<!-- You against alpha-beta at Flip. -->
<game version="1">
  <gameFactory>
    <boardClass>FlipBoard</boardClass>
    <player><playerClass>ConsolePlayer</playerClass></player>
    <player>
      <playerClass>MinMaxAlphaBetaPlayer</playerClass>
      <cutoff>7</cutoff>
      <evaluator><evaluatorClass>hands</evaluatorClass></evaluator>
    </player>
  </gameFactory>
</game>
