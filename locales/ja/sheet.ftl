# The words of a printed sheet, which crates/picture reads. Each message must stay on one line.
title = チャンギの問題
cho-to-move = 楚の手番
han-to-move = 漢の手番
mate = { $plies }手詰
mate-by-checks = 連続王手で{ $plies }手詰
answers = 解答
no-answer = 解答はありません。
pass = パス
check = 王手
