## Why a move is bad or good. $plies counts both sides' moves.

## What a mistake allows

allows-checkmate = { $plies }手詰を許します。
allows-bikjang = ピッチャンで{ side }の点数勝ちになります。
allows-passes = 連続パスで{ side }の点数勝ちになります。
allows-points = 手数の上限で{ side }の点数勝ちになります。
allows-capture = { $point }の{ $piece }を{ $by }に取られます。
allows-capture-later = 相手の{ $count }手目で{ $point }の{ $piece }を{ $by }に取られます。
allows-trade = { $point }の{ $piece }を{ $by }に取られ、駒損になります。
allows-trade-later = 相手の{ $count }手目で{ $piece }を{ $by }に取られ、駒損になります。
allows-fork = { $by }で{ $other }と{ $piece }の両取りをかけられます。
allows-fork-alike = { $by }で二枚の{ $piece }に両取りをかけられます。
allows-double = { $other }と{ $piece }を同時に攻められます。
allows-double-alike = 二枚の{ $piece }を同時に攻められます。
allows-pin = { $other }の前で動けない{ $point }の{ $piece }を取られます。
allows-skewer = { $other }とその後ろの{ $piece }を{ $by }にねらわれます。
allows-trap = { $point }の{ $piece }が逃げ場を失って取られます。

## What a mistake misses

misses-checkmate = { $plies }手詰を逃しました。
misses-bikjang = ピッチャンでの点数勝ちを逃しました。
misses-passes = 連続パスでの点数勝ちを逃しました。
misses-points = 手数の上限での点数勝ちを逃しました。
misses-capture = { $by }で{ $point }の{ $piece }を取れました。
misses-capture-later = 自分の{ $count }手目に{ $by }で{ $point }の{ $piece }を取れました。
misses-trade = { $by }で{ $point }の{ $piece }を取れば駒得でした。
misses-trade-later = 自分の{ $count }手目に{ $by }で{ $piece }を取って駒得できました。
misses-fork = { $by }で{ $other }と{ $piece }の両取りがありました。
misses-fork-alike = { $by }で二枚の{ $piece }の両取りがありました。
misses-double = { $other }と{ $piece }を同時に攻める手がありました。
misses-double-alike = 二枚の{ $piece }を同時に攻める手がありました。
misses-pin = { $other }の前で動けない{ $point }の{ $piece }を取れました。
misses-skewer = { $by }で{ $other }とその後ろの{ $piece }をねらえました。
misses-trap = 逃げ場のない{ $point }の{ $piece }を取れました。

## What else is wrong with a move

flaw-blocks = { $point }の{ $piece }の道をふさぎます。
flaw-no-screen = { $point }の包が飛び越えられる駒がなくなります。
flaw-shut-in = { $point }では車の動ける場所が少なくなります。
flaw-opens-file = { $point }にいる相手の車の道を開けてしまいます。
flaw-general-out = 将が宮の最前列に出て危なくなります。
flaw-lone-soldier = { $point }の{ $piece }が、となりの{ $piece }と離れてしまいます。
flaw-retreats = { $piece }を一番下の段に戻してしまいます。
flaw-idles = もっと良い手があるのにパスしています。
flaw-exchanges = { $piece }と{ $other }の交換は相手に有利です。
flaw-mate-threat = 相手の{ $by }の一手で詰みをねらわれます。
flaw-check = 相手の{ $by }に王手をかけられます。
flaw-attack = { $point }の{ $piece }を相手の{ $by }にねらわれます。
flaw-invasion = 相手の{ $by }に{ $point }へ入られます。
neglects = もっと良い手がありました。{ $purpose }
weakens = 最善手よりも形勢が悪くなります。
playable = 悪い手ではありませんが、この問題の答えではありません。

## What a good move wins

wins-checkmate = { $plies }手詰になる手です。
wins-bikjang = ピッチャンで点数勝ちになる手です。
wins-passes = 連続パスで点数勝ちになる手です。
wins-points = 手数の上限で点数勝ちになる手です。
wins-capture = { $point }の{ $piece }を取る手です。
wins-capture-later = 自分の{ $count }手目に{ $piece }を取れる手です。
wins-trade = { $point }の{ $piece }を取って駒得する手です。
wins-trade-later = 自分の{ $count }手目に{ $piece }を取って駒得する手です。
wins-fork = { $other }と{ $piece }の両取りです。
wins-fork-alike = 二枚の{ $piece }の両取りです。
wins-double = { $other }と{ $piece }を同時に攻める手です。
wins-double-alike = 二枚の{ $piece }を同時に攻める手です。
wins-pin = { $other }の前で動けない{ $point }の{ $piece }を取れる手です。
wins-skewer = { $other }とその後ろの{ $piece }をねらう手です。
wins-trap = { $point }の{ $piece }を逃げられなくする手です。

## What else a good move does

purpose-stops-mate = 詰みを防ぐ手です。
purpose-answers-check = 王手を解く手です。
purpose-answers-bikjang = ピッチャンを解く手です。
purpose-saves = ねらわれている{ $point }の{ $piece }を助ける手です。
purpose-takes = { $point }の{ $piece }を取る手です。
purpose-threatens-mate = 詰みをねらう手です。
purpose-checks = 王手で先手を取る手です。
purpose-attacks = { $point }の{ $piece }をねらう手です。
purpose-develops = { $piece }を前に出す手です。
purpose-frees = { $point }の{ $piece }の道を開ける手です。
purpose-screens = { $point }の包が飛び越える駒を置く手です。
purpose-opens-file = { $point }の車の道を開ける手です。
purpose-centres-cannon = 包を宮の正面に置く手です。
purpose-joins-soldiers = 二枚の{ $piece }を並べて守り合う手です。
purpose-shelters = 将を後ろに下げる手です。
purpose-activates = { $piece }の動ける場所を増やす手です。
purpose-waits = 駒を動かさずに待つ手です。
purpose-improves = 形を整える静かな手です。
