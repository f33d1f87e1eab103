<?xml version="1.0" encoding="UTF-8"?>
<game version="1">
  <view><interfaceClass>edu.lhup.ai.ConsoleInterface</interfaceClass></view>
  <gameFactory>
    <boardClass>edu.lhup.ai.tictactoe.Board</boardClass>
    <player><playerClass>edu.lhup.ai.RandomPlayer</playerClass><name>A &amp; B</name></player>
    <player>
      <playerClass>MinMaxAlphaBetaPlayer:memory=1MB</playerClass>
      <cutoff>8</cutoff>
      <evaluator><evaluatorClass>edu.lhup.ai.Evaluator</evaluatorClass></evaluator>
    </player>
  </gameFactory>
</game>
