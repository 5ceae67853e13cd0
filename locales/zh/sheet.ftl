# The words of a printed sheet, which crates/picture reads. Each message must stay on one line.
title = 朝鲜象棋习题
cho-to-move = 楚方走棋
han-to-move = 汉方走棋
mate = { $count }步杀
mate-by-checks = 连将{ $count }步杀
answers = 答案
no-answer = 未提供答案。
pass = 虚着
check = 将军
