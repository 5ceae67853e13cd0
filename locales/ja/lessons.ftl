## The lessons of assets/lessons.tsv

lesson-general = 将
lesson-general-text = あなたは青の楚です。将は宮の線に沿って1つ進みます。将をタップし、赤い馬をタップして取りましょう。
lesson-general-2 = 宮の辺の中央からは斜線が出ていません。届く駒を取りましょう。
lesson-general-3 = 将は取られる場所へは進めません。象は兵が守っています。別の駒を取りましょう。

lesson-guard = 士
lesson-guard-text = 士は将と同じ動きで、やはり宮から出られません。士で馬を取りましょう。
lesson-guard-2 = 車は宮の外なので、士では取れません。中の駒を取りましょう。
lesson-guard-3 = 斜線を進みます。士で象を2つ、2手で取りましょう。

lesson-soldier = 卒と兵
lesson-soldier-text = 卒は前か横に1つ進み、後ろには戻れません。横の駒を取り、次に前の駒を取りましょう。
lesson-soldier-2 = 卒は後ろの車を取れません。届く駒を取りましょう。
lesson-soldier-3 = 3手で駒を3つ取りましょう。

lesson-chariot = 車
lesson-chariot-text = 最強の駒で、線に沿っていくつでも進めます。2手で赤い駒を2つ取りましょう。
lesson-chariot-2 = 車は駒を越えられません。届く駒を取りましょう。
lesson-chariot-3 = 後ろにも進めます。3手で駒を3つ取りましょう。

lesson-cannon = 包
lesson-cannon-text = 包は動くときも取るときも、駒を1つ飛び越えます。卒を越えて車を取りましょう。
lesson-cannon-2 = 越える駒を台と呼び、赤い駒でもかまいません。馬を取りましょう。
lesson-cannon-3 = 2手で車を取りましょう。どちらの手にも台が必要です。

lesson-cannon-limits = 包と包
lesson-cannon-limits-text = 包は他の包を越えることも取ることもできないので、車は取れません。取れる駒を探しましょう。
lesson-cannon-limits-2 = 台は2つありますが、一方の先は包です。取れる駒を探しましょう。
lesson-cannon-limits-3 = 自分の包も台にはなりません。取れる駒を探しましょう。

lesson-horse = 馬
lesson-horse-text = 馬はまっすぐ1つ、続けて斜めに1つ進みます。兵を取りましょう。
lesson-horse-2 = 最初の1つは横でもかまいません。2手で駒を2つ取りましょう。
lesson-horse-3 = 2手で車を取りましょう。

lesson-blocked-leg = ふさがれた道
lesson-blocked-leg-text = 馬は駒を越えられません。車への道は自分の卒がふさいでいます。届く駒を取りましょう。
lesson-blocked-leg-2 = 赤い駒も道をふさぎます。馬が届く駒を取りましょう。
lesson-blocked-leg-3 = 馬を止めるのは、まっすぐ進む先の駒だけです。車を取りましょう。

lesson-elephant = 象
lesson-elephant-text = 象はまっすぐ1つ、続けて斜めに2つ進み、やはり駒を越えられません。赤い駒を2つ取りましょう。
lesson-elephant-2 = 途中の2点のどちらかに駒があると進めません。届く駒を取りましょう。
lesson-elephant-3 = 横にも後ろにも進めます。2手で駒を2つ取りましょう。

lesson-diagonals = 宮の斜線
lesson-diagonals-text = 車・包・卒は宮の斜線も進めます。車で馬を取りましょう。
lesson-diagonals-2 = 包は中央の駒を越えて、隅から隅へ進みます。包で馬を取りましょう。
lesson-diagonals-3 = 相手の宮では、卒は斜め前にも進めます。士を取りましょう。

lesson-check = 王手
lesson-check-text = 将に当たる手が王手（チャングン）です。車を動かして赤い将に王手をかけましょう。
lesson-check-2 = 馬で王手をかけましょう。
lesson-check-3 = 包は王手にも台が必要です。包で王手をかけましょう。

lesson-answer = 王手を受ける
lesson-answer-text = 今度は王手をかけられました。すぐに受けます（モングン）。将を逃がすか、士で防ぎましょう。
lesson-answer-2 = 王手をかけた駒を取ってもかまいません。王手を受けましょう。
lesson-answer-3 = 包があなたの士を台にしています。台を外すか、将を逃がしましょう。

lesson-checkmate = 詰み
lesson-checkmate-text = 受けのない王手をかければ勝ちです。車が1枚、逃げ道を断っています。もう1枚で詰ませましょう。

lesson-pass = パス
lesson-pass-text = 王手をかけられていなければ、指さずに休めます。パスを押しましょう。

lesson-bikjang = ピッチャン
lesson-bikjang-text = 将同士が向き合っています。このままだと点数で決着し、漢の勝ちです。よけるか、間をふさぎましょう。

lesson-points = 点数
lesson-points-text = 車13、包7、馬5、象と士3、卒2点で、漢にはコミ1.5点。今は13対18.5です。駒を1つ取って逆転しましょう。
