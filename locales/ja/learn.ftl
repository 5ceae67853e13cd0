learn = 学ぶ
tutorial = 入門講座
mate-in = { $plies }手詰
solved-count = { $count }問中{ $done }問クリア
contents = 一覧から選ぶ
puzzle-number = 第{ $number }問
solved = クリア
puzzle-text = { side }の番です。相手がどう受けても、{ $plies }手以内（自分の手は{ $count }手）で詰ませてください。
missed = その手ではありません。別の手を試してください。
good-move = いい手です。続けてください。
well-done = お見事！
skip = スキップ
again = もう一度
finish = 終了
first-game = はじめての対局
problem-progress-unreadable = 学習の記録を読み込めませんでした。記録は別に保管しました。

## Handicaps

handicap = 駒落ち
handicap-detail = 強い側が駒を落とします。落とした駒は、点数でもピッチャンでも取られた駒として扱います。
handicap-giver = 落とす側
handicap-first = 先手
handicap-first-unavailable = 漢は駒落ちのときのみ
handicap-chariot = 車
handicap-cannon = 包
handicap-horse = 馬
handicap-elephant = 象
handicap-summary = { side }の駒落ち（取られた扱い）：{ $pieces }
handicap-several = { $piece }×{ $count }
done = 完了
