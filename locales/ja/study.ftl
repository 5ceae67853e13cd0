## Annotating

annotate = 注釈
note = メモ
mark = 記号
pen = ペン
undo = 元に戻す
redo = やり直す
rub-out = 消す
side-line = 変化
next-side-line = 次の変化
promote = 上に上げる
make-main-line = 本譜にする
delete-from-here = ここから削除
edit-details = 情報を編集
not-kept = 保存されません
how-to-draw = ドラッグで矢印、タップで丸を描きます。
noted-mark = •
said-noted = メモあり
said-arrow = { $colour }の矢印、{ $from }から{ $to }へ
said-circle = { $colour }の丸、{ $from }
colour-green = 緑
colour-red = 赤
colour-blue = 青
colour-yellow = 黄

## Marks, by their numbers in PGN

mark-1 = 好手
mark-3 = 妙手
mark-5 = 勝負手
mark-6 = 緩手
mark-2 = 疑問手
mark-4 = 悪手
mark-18 = 楚 勝勢
mark-14 = 楚 有利
mark-10 = 互角
mark-15 = 漢 有利
mark-19 = 漢 勝勢

## The engine and the solver

analyse = 解析
engine = エンジン
openings = 序盤
depth = 深さ { $depth }
side-mates-in = { side }：{ $plies }手詰
side-wins-in = { side }：{ $plies }手で勝ち
no-help-while-live = オンライン対局中は使えません。
solve = 詰み探索
solve-detail = { side }の最短の詰みを探します。
solve-any-moves = すべての手で
solve-checks-only = 連続王手のみ
stop = 中止
solving = 探索中… 調べた局面：{ $count }
solving-stopped = 中止しました。
no-mate-within = { $plies }手以内の詰みはありません。
no-mate-by-checks-within = { $plies }手以内に連続王手の詰みはありません。
solved-by-checks = { side }：連続王手で{ $plies }手詰
show-solution = 解答を見る
copy-problem-link = 出題リンクをコピー
must-check = 毎手、王手をかけてください。
escaped = 手数内では詰みません。待ったをして別の手を試しましょう。
no-solution = この問題には解がありません。

## The editor

edit-position = 局面を作る
study = 検討
play = 対局
tool-move = 移動
tool-remove = 消去
clear-board = 盤を空に
starting-position = 開始局面
play-computer-as = { side }でコンピュータと対局
how-to-shift = 駒を自由に動かすか、置く駒を選びます。
how-to-remove = 取り除く駒をタップします。
how-to-place = 置く場所をタップ：{ $piece }
needs-general = { side }の将がありません。
too-many = { $piece }は{ $count }枚までです。
outside-palace = { $point }の将または士が宮の外にあります。
in-check-out-of-turn = { side }に王手がかかっているので、{ side }の手番にしてください。
already-mate = { side }はすでに詰んでいます。
problem-set-up-unreadable = 前回作った局面を読めなかったため、別に保管しました。

## For a class

guess = 次の一手
stop-guessing = 次の一手をやめる
short-stop-guessing = 全部見る
guess-question = { turn }です。次の一手を探しましょう。
guess-right = 正解です！
guess-told = 正解
guess-side-line = それは変化の手です。
guess-wrong = その手ではありません。別の手をどうぞ。
guess-over = これが最後の手です。
guess-answer = 正解を見る
short-guess-answer = 正解
guess-again = 別の手を指す
short-guess-again = 別の手
autoplay = 自動再生
stop-autoplay = 自動再生を止める
board-only = 盤だけ表示
leave-board-only = 盤だけの表示をやめる
hand-out = 配る
copy-guess-link = 「次の一手」のリンクをコピー
