# Side lines, notes, the engine, the board editor and the solver.
