tagline = 大韓将棋連盟の点数制ルールで指す、韓国の将棋。
title-with-status = { $status } – { title }

## Names. Other messages use these with their own $side and $role.

arrangement-label = { arrangement }
rule-set = { $rules ->
    [federation] 連盟の点数制
    [no-bikjang] ピッチャンなし
    [modern] 現代ルール
   *[traditional] 伝統ルール
}
rule-set-summary = { $rules ->
    [federation] 点数で決着し、引き分けはありません。
    [no-bikjang] 点数で決着し、将は向き合えます。
    [modern] 韓国のオンライン方式。ピッチャンなし、200手まで。
   *[traditional] ピッチャンや連続パスは引き分けです。
}

## Buttons

rules = ルール
sound-on = 音あり
sound-off = 音なし
language = 言語
one-device = 2人で対局
next = 次へ
start = 対局開始
back = 戻る
close = 閉じる
cancel = キャンセル
more = その他
pass = パス
pass-unavailable = 王手中は不可
take-back = 待った
propose = 点数で決着
propose-draw = 引き分けを提案
accept = 承諾する
decline = 断る
resign = 投了
resign-as = { side }が投了
resign-for = { side }側の投了
flip = 盤を反転
new-game = 新しい対局
play-anyway = 対局を終える
pass-anyway = それでもパス

## Set-up

choose-arrangement = { side }の配置を選んでください
arrangement-hint = 自分の席から見て、左から順の並びです。
arrangement-hint-across = 左右は漢の席から見た向きです。
han-chose = 漢は{ arrangement }を選びました。
first-mover = { side }の先手です。
rule-set-heading = 対局ルール
rule-set-choice = ルール：{ rule-set }

## Play

to-move = 手番
turn = { side }の番
how-to-move = 駒をタップし、行き先をタップします。
last-move-was = 直前の手：{ $move }
move-count = { $count } / { $limit }手
check-mark = 王手
call-check = 王手！
call-checkmate = 詰み
janggun = 王手！
janggun-detail = { side }は将を守ってください。
meonggun = モングン！
meonggun-detail = 王手を防ぎました。
meonggun-janggun = モングン、逆王手！
passed = { side }がパスしました。
both-passed = 双方がパスしました。点数で決着できます。
two-passes = 双方が続けてパスすると対局が終わり、{ verdict }。
bikjang = ピッチャン！
bikjang-detail = 将が向き合っています。この手で解かないと{ verdict }。
verdict = { $winner ->
    [cho] 楚の点数勝ちです
    [han] 漢の点数勝ちです
   *[draw] 引き分けです
}
proposed = { $rules ->
    [traditional] { side }が引き分けを提案しています。
   *[other] { side }が点数での決着を提案しています。
}
proposed-detail = 承諾すると{ verdict }。
declined = 提案は断られました。

## Questions

ask-new-game = 新しい対局を始めますか？
ask-new-game-detail = この対局はまだ終わっていません。この対局は「自分の棋譜」に残ります。
ask-bikjang = ピッチャンで対局を終えますか？
ask-bikjang-detail = 将が向き合ったままになるため、{ verdict }。
ask-pass = 点数で負けていますが、パスしますか？

## Results

won-by-checkmate = { result }
won-by-resignation = { result }
won-on-points = { side }の点数勝ち
result-reason = { $reason ->
    [checkmate] 詰みです。
    [bikjang] ピッチャンが解かれませんでした。
    [passes] 双方が続けてパスしました。
    [stalemate] パスしかできなくなりました。
    [limit] { $limit }手に達しました。
    [resignation] { side }が投了しました。
   *[agreement] 双方が合意しました。
}
result-points = 楚{ $cho }点、漢{ $han }点。

## Refused moves

refused-game-over = 対局は終わっています。
refused-no-piece = まず自分の駒を選んでください。
refused-opponents-piece = 今は{ side }の番です。
refused-own-piece = そこには自分の駒があります。
refused-wrong-shape = { $role ->
    [chariot] 車は線に沿ってまっすぐ進みます。
    [cannon] 包は線に沿って駒を1つ飛び越えて進みます。
    [horse] 馬はまっすぐ1つ、続けて斜めに1つ進みます。
    [elephant] 象はまっすぐ1つ、続けて斜めに2つ進みます。
    [soldier] 卒と兵は前か横に1つ進みます。
   *[other] 将と士は宮の線に沿って1つ進みます。
}
refused-leaves-palace = 将と士は宮から出られません。
refused-backward = 卒と兵は後ろに進めません。
refused-blocked-leg = 途中の駒に道をふさがれています。
refused-blocked-line = 車は駒を飛び越えられません。
refused-no-screen = 包には飛び越える駒が1つ必要です。
refused-too-many-screens = 包が飛び越えられる駒は1つだけです。
refused-cannon-over-cannon = 包は包を飛び越えられません。
refused-cannon-takes-cannon = 包は包を取れません。
refused-leaves-check = その手では自分の将に王手がかかります。
refused-pass-in-check = 王手をかけられている間はパスできません。
refused-repetition = 同じ局面を3回作ることはできません。
refused-fourth-repetition = 同じ局面を4回作ることはできません。
refused-to-and-fro = 同じ駒で3回目の往復はできません。

## Problems

problem = 問題が起きました
problem-settings-unreadable = 設定を読み込めなかったため、初期設定を使います。以前の設定は別に保管しました。
problem-no-display = チャンギのウィンドウを開けません。X11またはWaylandとlibxkbcommonライブラリのあるデスクトップで実行してください。
problem-no-clipboard = このデスクトップではクリップボードを使えません。ファイルを開くか、直接入力してください。
problem-no-graphics = 使えるグラフィックスがありません。ドライバーをインストールまたは更新してください（Linuxではmesa-vulkan-driversなどのVulkanドライバー）。
problem-language-unavailable = その言語をダウンロードできませんでした。接続を確認して、もう一度お試しください。

## For screen readers

said-piece = { side }の{ role }
said-move = { $piece }、{ $from }から{ $to }
said-capture = { said-move }、{ $taken }を取りました
said-took-back = 一手戻しました。
said-armed = { $action }？ もう一度タップすると確定します。
board = 盤
