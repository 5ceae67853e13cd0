## Why a move was a mistake. $by and $taken are pieces, and $count is the gaining side's own moves.

allows-checkmate = { $plies }手詰を許します。
allows-bikjang = ピッチャンで{ side }の点数勝ちになります。
allows-points = 手数の上限で{ side }の点数勝ちになります。
allows-fork = { $by }で{ $other }と{ $taken }の両取りをかけられます。
allows-fork-alike = { $by }で二枚の{ $taken }に両取りをかけられます。
allows-capture = { $point }の{ $taken }を{ $by }に取られます。
allows-capture-later = 相手の{ $count }手目で{ $taken }を{ $by }に取られます。
allows-trade = { $point }の{ $taken }を{ $by }に取られ、駒損になります。
allows-trade-later = 相手の{ $count }手目で{ $taken }を{ $by }に取られ、駒損になります。
misses-checkmate = { $plies }手詰を逃しました。
misses-bikjang = ピッチャンでの点数勝ちを逃しました。
misses-points = 手数の上限での点数勝ちを逃しました。
misses-fork = { $by }で{ $other }と{ $taken }の両取りがありました。
misses-fork-alike = { $by }で二枚の{ $taken }の両取りがありました。
misses-capture = { $by }で{ $point }の{ $taken }を取れました。
misses-capture-later = 自分の{ $count }手目に{ $by }で{ $taken }を取れました。
misses-trade = { $by }で{ $point }の{ $taken }を取れば駒得でした。
misses-trade-later = 自分の{ $count }手目に{ $by }で{ $taken }を取って駒得できました。
weakens = 最善手よりも形勢が悪くなります。
