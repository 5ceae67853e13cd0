# The words of a printed sheet, which crates/picture reads. Each message must stay on one line.
title = Janggi problems
cho-to-move = Cho to move
han-to-move = Han to move
mate = Mate in { $count }
mate-by-checks = Mate in { $count }. Every move must give check.
answers = Answers
no-answer = No answer is given.
pass = Pass
check = check
