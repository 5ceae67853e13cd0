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

## The lessons of assets/lessons.json

lesson-general = 将
lesson-general-text = あなたは青の楚です。将は宮の線に沿って1つ進みます。将をタップし、赤い馬をタップして取りましょう。
lesson-guard = 士
lesson-guard-text = 士は将と同じ動きで、やはり宮から出られません。士で馬を取りましょう。
lesson-soldier = 卒と兵
lesson-soldier-text = 卒は前か横に1つ進み、後ろには戻れません。横の駒を取り、次に前の駒を取りましょう。
lesson-chariot = 車
lesson-chariot-text = 最強の駒で、線に沿っていくつでも進めます。2手で赤い駒を2つ取りましょう。
lesson-cannon = 包
lesson-cannon-text = 包は動くときも取るときも、駒を1つ飛び越えます。卒を越えて車を取りましょう。
lesson-cannon-limits = 包と包
lesson-cannon-limits-text = 包は他の包を越えることも取ることもできないので、車は取れません。取れる駒を探しましょう。
lesson-horse = 馬
lesson-horse-text = 馬はまっすぐ1つ、続けて斜めに1つ進みます。兵を取りましょう。
lesson-blocked-leg = ふさがれた道
lesson-blocked-leg-text = 馬は駒を越えられません。車への道は自分の卒がふさいでいます。届く駒を取りましょう。
lesson-elephant = 象
lesson-elephant-text = 象はまっすぐ1つ、続けて斜めに2つ進み、やはり駒を越えられません。赤い駒を2つ取りましょう。
lesson-diagonals = 宮の斜線
lesson-diagonals-text = 車・包・卒は宮の斜線も進めます。車で馬を取りましょう。
lesson-check = 王手
lesson-check-text = 将に当たる手が王手（チャングン）です。車を動かして赤い将に王手をかけましょう。
lesson-answer = 王手を受ける
lesson-answer-text = 今度は王手をかけられました。すぐに受けます（モングン）。将を逃がすか、士で防ぎましょう。
lesson-checkmate = 詰み
lesson-checkmate-text = 受けのない王手をかければ勝ちです。車が1枚、逃げ道を断っています。もう1枚で詰ませましょう。
lesson-pass = パス
lesson-pass-text = 王手をかけられていなければ、指さずに休めます。パスを押しましょう。
lesson-bikjang = ピッチャン
lesson-bikjang-text = 将同士が向き合っています。このままだと点数で決着し、漢の勝ちです。よけるか、間をふさぎましょう。
lesson-points = 点数
lesson-points-text = 車13、包7、馬5、象と士3、卒2点で、漢にはコミ1.5点。今は13対18.5です。駒を1つ取って逆転しましょう。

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
