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

lesson-free-piece = ただの駒
lesson-free-piece-text = 指す前に、取れる駒を探しましょう。守られていない駒はただで取れます。車で取りましょう。
lesson-free-piece-2 = ただの駒を探して取りましょう。
lesson-free-piece-3 = 象の届く先は見落としがちです。ただの駒を取りましょう。

lesson-protected = 守られている？
lesson-protected-text = 取る前に、取り返されないか確かめます。車が2つの駒に当たっています。守られていない方を取りましょう。
lesson-protected-2 = 一方の象を取ると馬を失います。もう一方を取りましょう。
lesson-protected-3 = 包は遠くからでも守ります。本当にただの駒を取りましょう。

lesson-values = 駒の点数
lesson-values-text = 車13、包7、馬5、象と士3、卒2点です。馬で取れる2つのうち、点の大きい方を取りましょう。
lesson-values-2 = 守られた駒でも、安い駒で取れば得です。7点を渡して13点を取りましょう。
lesson-values-3 = ただの兵と、守られた包。得の大きい方を取りましょう。

lesson-move-away = 駒を逃がす
lesson-move-away-text = 漢が指すたびに、何をねらっているか確かめます。兵が馬に当たっています。馬を安全な場所へ逃がしましょう。
lesson-move-away-2 = この象は何に当たっていますか。その駒を助けましょう。
lesson-move-away-3 = 自分の駒が1つねらわれています。見つけて助けましょう。

lesson-protect = 守る、ふさぐ
lesson-protect-text = 逃げるだけが手ではありません。並んだ卒は守り合います。車が離れた卒をねらっています。卒を守りましょう。
lesson-protect-2 = 馬は将の前をふさいでいて動けません。馬を守りましょう。
lesson-protect-3 = 象が2枚の馬に当たっています。道をふさいで両方助けましょう。

lesson-exchange = 取り合いを数える
lesson-exchange-text = 攻める駒と守る駒を数えます。馬を2枚で攻めていて、守りは車1枚です。馬を取りましょう。
lesson-exchange-2 = 馬を取れる駒は2つあります。安い方から取りましょう。
lesson-exchange-3 = どちらの象でしょう。それぞれ数えて、駒得しましょう。

lesson-horse-fork = 馬の両取り
lesson-horse-fork-text = 両取りは2つの駒を同時にねらう手で、逃げられるのは一方だけです。王手車取りをかけて、車を取りましょう。
lesson-horse-fork-2 = 王手でなくても両取りになります。馬で包と象をねらいましょう。
lesson-horse-fork-3 = 両取りを見つけて、車を取りましょう。

lesson-elephant-fork = 象の両取り
lesson-elephant-fork-text = 象は遠く離れた駒にも両取りをかけます。王手車取りをかけて、車を取りましょう。
lesson-elephant-fork-2 = 両取りを見つけて、車を取りましょう。
lesson-elephant-fork-3 = 馬と包に両取りをかけ、残った方を取りましょう。

lesson-chariot-fork = 車と卒の両取り
lesson-chariot-fork-text = 車は同時にいくつもの方向をねらいます。将と馬の間に入り、次に馬を取りましょう。
lesson-chariot-fork-2 = 守られていない2つの駒を1手でねらい、一方を取りましょう。
lesson-chariot-fork-3 = 卒でも両取りはできます。この卒で2つの駒をねらいましょう。

lesson-cannon-fork = 包の両取り
lesson-cannon-fork-text = 包は台が2つあれば両取りができ、漢の駒も台になります。王手車取りをかけて、車を取りましょう。
lesson-cannon-fork-2 = 越えた駒は、戻るときの台にもなります。車を取りましょう。
lesson-cannon-fork-3 = 1手で象と馬の両方をねらいましょう。

lesson-pin = 動けない駒
lesson-pin-text = 将の前をふさぐ駒は、その線から動けません。車でねらって、馬を動けなくしましょう。
lesson-pin-2 = この馬は動けませんが、守られています。安い駒でもう一度ねらいましょう。
lesson-pin-3 = 動けない馬は何も守れません。安全に見えるだけの駒を取りましょう。

lesson-skewer = 将の後ろの駒
lesson-skewer-text = 将が王手をよけると、後ろの駒が取れます。王手をかけてから車を取りましょう。
lesson-skewer-2 = 正しい方向から王手をかけて、車を取りましょう。
lesson-skewer-3 = 将と同じ線にいる駒はどれでしょう。それを取りましょう。

lesson-discovery = 開き王手
lesson-discovery-text = 馬が動くと、後ろの車で王手になります。漢の車に当たる場所へ馬を動かし、次に取りましょう。
lesson-discovery-2 = 今度は馬で王手をかけ、車で取りましょう。
lesson-discovery-3 = 開き王手で車を取りましょう。

lesson-screens = 包の台
lesson-screens-text = 包は将の正面にいますが、台がありません。車にも当たる駒で台を作り、次に車を取りましょう。
lesson-screens-2 = 台が2つでは越えられません。1つを動かして車に当て、車を取りましょう。
lesson-screens-3 = 王手をかけながら台を1つ外し、包で取りましょう。

lesson-trap = 逃げ場のない駒
lesson-trap-text = 逃げ場のない駒は、ねらえば取れます。この車は自分の駒にふさがれています。馬でねらいましょう。
lesson-trap-2 = 台のない包は動けません。漢が台を作る前にねらいましょう。
lesson-trap-3 = 隅の馬の逃げ道は2つです。馬をねらいながら、両方を止めましょう。

lesson-defender = 守りの駒を外す
lesson-defender-text = 象を守っているのは馬だけです。先に馬を交換すれば、象はただになります。象を取りましょう。
lesson-defender-2 = 馬が包を守っています。卒で馬をねらえば、どちらかが取れます。
lesson-defender-3 = この車は2つの駒を守っています。交換で車を動かし、もう一方を取りましょう。

lesson-edge-soldier = 車の道を開ける
lesson-edge-soldier-text = 初めは自分の卒が車の道をふさいでいます。多くの対局は端の卒を横に寄せて始まります。道を開けましょう。
lesson-edge-soldier-2 = 漢が一方の端を開けました。同じ側を開けると車を取られます。反対側を開けましょう。
lesson-edge-soldier-3 = 漢が同じ側の道を開けました。見逃さず取りましょう。

lesson-horses-out = まず馬を出す
lesson-horses-out-text = 馬は先に出します。卒を守り、包の台にもなります。この馬を、中央の卒を守る場所へ出しましょう。
lesson-horses-out-2 = この馬を、端ではなく中央寄りに出しましょう。
lesson-horses-out-3 = 士の隣の馬は、宮の前の隅へ行けます。そこへ出しましょう。

lesson-centre-cannon = 中央の包
lesson-centre-cannon-text = 将の前の包は中央を守ります。相手の包は越えることも取ることもできません。馬を越えてそこへ動かしましょう。
lesson-centre-cannon-2 = 漢の包はもう中央にいます。自分の包も将の前に置きましょう。
lesson-centre-cannon-3 = 2手です。この馬を台にして、包を将の前へ動かしましょう。

lesson-link-soldiers = 卒を並べる
lesson-link-soldiers-text = 卒は戻れないので、すぐには進めません。並べば守り合います。中央の卒を、別の卒の隣に寄せましょう。
lesson-link-soldiers-2 = この卒を隣の卒に寄せましょう。もう1枚の車の道も開きます。
lesson-link-soldiers-3 = 漢の兵が1つ離れていて、守られていません。取りましょう。

lesson-elephants-out = 象を出す
lesson-elephants-out-text = 象には空いた道が必要です。中央の卒がよけた後は、よい場所です。象をそこへ出しましょう。
lesson-elephants-out-2 = この象を2つの卒の間へ出しましょう。卒が象を守ります。
lesson-elephants-out-3 = 2手です。中央の卒を左へ寄せ、空いた場所へ象を出しましょう。

lesson-shelter = 将の守り
lesson-shelter-text = 宮の中央の将は、どの方向からも王手をかけられます。駒を出したら、将をまっすぐ後ろへ下げましょう。
lesson-shelter-2 = 将はもう下がっています。士を将の前に上げましょう。
lesson-shelter-3 = 将を中央に置いたまま、横に士を付ける形もあります。この士を前へ進めましょう。

lesson-chariots-out = 車を使う
lesson-chariots-out-text = 隅の車はあまり動けません。卒のすぐ前の段なら、左右どちらへも動けます。この車をそこへ出しましょう。
lesson-chariots-out-2 = 馬と包が動いて、隣の筋が開きました。この車をそこへ回しましょう。
lesson-chariots-out-3 = 他の駒は出ました。道の開いた車を、卒のすぐ前の段へ出しましょう。

lesson-early-traps = 序盤の失敗
lesson-early-traps-text = 隅の車は包にねらわれやすい駒です。漢の包が兵を台にして車をねらっています。車を助けましょう。
lesson-early-traps-2 = 今度は漢が包を見落としました。車を取りましょう。
lesson-early-traps-3 = 漢の車が不用意に出てきました。どの駒で取れますか。

lesson-gwima = 隅馬
lesson-gwima-text = 隅馬は最も多い布陣で、馬を1枚、宮の隅に置きます。まず左の車の道を開け、次に右の馬を中央寄りに出しましょう。
lesson-gwima-2 = 包を将の前へ動かしましょう。
lesson-gwima-3 = 名前の元になった手です。もう1枚の馬を、宮の前の隅に置きましょう。
lesson-gwima-4 = 中央の卒を右へ寄せ、空いた場所へ象を出しましょう。

lesson-wonangma = 鴛鴦馬
lesson-wonangma-text = 鴛鴦馬は2枚の馬が守り合う布陣で、内象配置から始めます。右の馬を中央寄りに出し、包を将の前へ動かしましょう。
lesson-wonangma-2 = もう1枚の馬も中央寄りに出しましょう。
lesson-wonangma-3 = 馬の場所を空けます。中央の卒を横へ寄せましょう。
lesson-wonangma-4 = 2枚が守り合うように、この馬を中央へ進めましょう。

lesson-yanggwima = 両隅馬
lesson-yanggwima-text = 両隅馬は宮の前の両隅に馬を置く布陣で、外象配置から始めます。左の馬を隅に置きましょう。
lesson-yanggwima-2 = その馬を越えて、包を将の前へ動かしましょう。
lesson-yanggwima-3 = もう1枚の馬を、反対側の前の隅に置きましょう。

lesson-myeonsang = 面象
lesson-myeonsang-text = 面象は将の前に象を置き、2枚の包を攻めに使う布陣です。まずこの馬を、宮の前の隅に置きましょう。
lesson-myeonsang-2 = 左の包で馬を越えて、2枚の包を並べましょう。
lesson-myeonsang-3 = 次に象を将の前へ出しましょう。

lesson-yanggwisang = 両隅象
lesson-yanggwisang-text = 両隅象は宮の前の両隅に象を置く、数の少ない布陣です。右の馬を中央寄りに出し、包を将の前へ動かしましょう。
lesson-yanggwisang-2 = 将と士が左の象の道をふさいでいます。将をまっすぐ下げ、次に左の士をまっすぐ上げましょう。
lesson-yanggwisang-3 = 道が開きました。左の象を、宮の反対側の前の隅へ出しましょう。
lesson-yanggwisang-4 = 右の士をまっすぐ上げ、右の象を残った隅へ出しましょう。

lesson-two-chariots = 2枚の車
lesson-two-chariots-text = 1枚の車で逃げ道を断ち、もう1枚で王手をかけます。中央の筋はもう押さえています。1手で詰ませましょう。
lesson-two-chariots-2 = 2枚の車で順に王手をかけ、2手で詰ませましょう。
lesson-two-chariots-3 = 宮の隅の車は斜線も押さえます。2手で詰ませましょう。

lesson-palace-centre = 宮の中央
lesson-palace-centre-text = 宮の中央の車は、宮のすべての点に届きます。その車が取られなければ詰みです。1手で詰ませましょう。
lesson-palace-centre-2 = 象は遠くから中央を支えます。1手で詰ませましょう。
lesson-palace-centre-3 = 士を順に取って、2手で詰ませましょう。

lesson-chariot-soldier = 車と卒
lesson-chariot-soldier-text = 宮に入った卒は強力です。この卒が中央を押さえ、将は前へ出られません。1手で詰ませましょう。
lesson-chariot-soldier-2 = 今度は卒で王手をかけ、車で支えます。1手で詰ませましょう。
lesson-chariot-soldier-3 = 卒で将を後ろへ追い、2手で詰ませましょう。

lesson-horse-chariot = 馬と車
lesson-horse-chariot-text = 馬は、士に取られない宮の外から王手をかけます。逃げ道は車が押さえています。1手で詰ませましょう。
lesson-horse-chariot-2 = 馬で将を追い、車で決めます。2手で詰ませましょう。
lesson-horse-chariot-3 = 今度は車が先です。2手で詰ませましょう。

lesson-elephant-chariot = 象と車
lesson-elephant-chariot-text = 象は遠くから王手をかけます。将のただ1つの逃げ道は、車が押さえています。1手で詰ませましょう。
lesson-elephant-chariot-2 = ここでは象が逃げ道を押さえています。1手で詰ませましょう。
lesson-elephant-chariot-3 = 象で王手できる場所へ将を追い、2手で詰ませましょう。

lesson-cannon-mate = 包の詰み
lesson-cannon-mate-text = 包は動くにも王手にも台が必要です。中央の筋は車が押さえています。1手で詰ませましょう。
lesson-cannon-mate-2 = 包の場所はよいのですが、台がありません。1手で詰ませましょう。
lesson-cannon-mate-3 = この包は台が1つ多すぎます。1手で詰ませましょう。

lesson-double-check = 両王手
lesson-double-check-text = 2枚で同時に王手をかけると、一方だけ取っても防いでも受かりません。両王手で詰ませましょう。
lesson-double-check-2 = 車は王手をかけながら台にもなれます。1手で詰ませましょう。
lesson-double-check-3 = 両王手から始めて、2手で詰ませましょう。

lesson-smothered = 逃げ場のない将
lesson-smothered-text = 将の隣は漢の駒でふさがっています。防げない王手なら詰みです。1手で詰ませましょう。
lesson-smothered-2 = 象1枚でもできます。1手で詰ませましょう。
lesson-smothered-3 = この士は筋から離れられないので、よい台になります。1手で詰ませましょう。

lesson-sacrifice = 車を捨てる
lesson-sacrifice-text = 詰むなら、どの駒を捨ててもかまいません。車を1枚捨ててこの士を動かし、もう1枚の道を開けます。2手で詰ませましょう。
lesson-sacrifice-2 = 車の後ろにもう1枚の車がいます。2手で詰ませましょう。
lesson-sacrifice-3 = どちらの車が先でしょう。2手で詰ませましょう。

lesson-quiet-move = 王手をかけない手
lesson-quiet-move-text = 王手は将を逃がすだけのこともあります。まず王手をかけずに駒を寄せます。2手で詰ませましょう。
lesson-quiet-move-2 = まず将の逃げ道を断ち、2手で詰ませましょう。
lesson-quiet-move-3 = まず馬で中央を押さえ、2手で詰ませましょう。

lesson-two-soldiers = 2枚の卒
lesson-two-soldiers-text = 卒が2枚あれば、1枚だけの将を詰ませられます。1枚が宮の中央に入り、もう1枚が支えます。1手で詰ませましょう。
lesson-two-soldiers-2 = まず2枚目の卒を宮に入れ、2手で詰ませましょう。
lesson-two-soldiers-3 = 卒は戻れないので、進めすぎに注意。2手で詰ませましょう。

lesson-horse-soldier = 馬と卒
lesson-horse-soldier-text = 馬と卒で、1枚だけの将を詰ませられます。馬が宮の中央を支え、卒がそこへ入ります。1手で詰ませましょう。
lesson-horse-soldier-2 = 馬はよい場所にいます。2手で詰ませましょう。
lesson-horse-soldier-3 = 今度は馬が遠くにいます。3手で詰ませましょう。

lesson-stop-mate = 詰みを防ぐ
lesson-stop-mate-text = 同じ形は自分にも起こります。将に逃げ場がなく、馬が詰みをねらっています。防ぎましょう。
lesson-stop-mate-2 = 漢は士を取って詰ませるねらいです。駒を失わずに防ぎましょう。
lesson-stop-mate-3 = 漢の詰みのねらいを見つけ、駒を失わずに防ぎましょう。

lesson-using-bikjang = ピッチャンを使う
lesson-using-bikjang-text = 点数で勝っていれば、漢が外せないピッチャンで勝ちです。中央の筋は車が押さえています。将を向き合わせましょう。
lesson-using-bikjang-2 = 点数で勝っているので、漢はピッチャンを王手と同じく受けるしかありません。馬を動かして向き合わせ、車を取りましょう。
lesson-using-bikjang-3 = 今度は点数で負けているので、ピッチャンを外します。馬もねらわれています。1手で両方を受けましょう。
