<?xml version="1.0" encoding="UTF-8"?>
<!-- You against a full search at TicTacToe, in the class names of Cohen's framework. -->
<game version="1">
  <gameFactory>
    <boardClass>edu.lhup.ai.tictactoe.Board</boardClass>
    <player><playerClass>edu.lhup.ai.ConsolePlayer</playerClass></player>
    <player>
      <playerClass>edu.lhup.ai.MinMaxAlphaBetaPlayer</playerClass>
      <cutoff>8</cutoff>
      <evaluator><evaluatorClass>edu.lhup.ai.Evaluator</evaluatorClass></evaluator>
    </player>
  </gameFactory>
</game>
