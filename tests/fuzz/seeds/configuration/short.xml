<game><gameFactory><boardClass>mastermind:pegs=3</boardClass><player><playerClass>random</playerClass></player></gameFactory></game>
