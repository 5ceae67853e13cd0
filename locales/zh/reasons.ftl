## Why a move is bad or good.

## What a mistake allows

allows-checkmate = 这会让对方 { $count } 步杀。
allows-bikjang = 这会让{ side }方借照面按分数获胜。
allows-passes = 这会让{ side }方借连续虚着按分数获胜。
allows-points = 这会让{ side }方在着数上限按分数获胜。
allows-capture = { $point }的{ $piece }会被对方的{ $by }吃掉。
allows-capture-later = { $count } 步后，{ $point }的{ $piece }会被对方的{ $by }吃掉。
allows-trade = { $point }的{ $piece }会被对方的{ $by }吃掉，兑子吃亏。
allows-trade-later = { $count } 步后，{ $piece }会被对方的{ $by }吃掉，兑子吃亏。
allows-fork = 这会让对方的{ $by }同时捉{ $other }和{ $piece }。
allows-fork-alike = 这会让对方的{ $by }捉双{ $piece }。
allows-double = 这会让对方同时攻击{ $other }和{ $piece }。
allows-double-alike = 这会让对方同时攻击两个{ $piece }。
allows-pin = { $point }的{ $piece }因身后的{ $other }被牵制，会被吃掉。
allows-skewer = 这会让对方的{ $by }串打{ $other }和后面的{ $piece }。
allows-trap = { $point }的{ $piece }会无处可逃。

## What a mistake misses

misses-checkmate = 错过了 { $count } 步杀。
misses-bikjang = 错过了借照面按分数获胜的机会。
misses-passes = 错过了借连续虚着按分数获胜的机会。
misses-points = 错过了在着数上限按分数获胜的机会。
misses-capture = 本可以用{ $by }吃掉{ $point }的{ $piece }。
misses-capture-later = 本可以在 { $count } 步内用{ $by }吃掉{ $point }的{ $piece }。
misses-trade = 本可以用{ $by }吃掉{ $point }的{ $piece }，兑子占优。
misses-trade-later = 本可以在 { $count } 步内用{ $by }吃掉{ $piece }，兑子占优。
misses-fork = 本可以用{ $by }同时捉{ $other }和{ $piece }。
misses-fork-alike = 本可以用{ $by }捉双{ $piece }。
misses-double = 本可以同时攻击{ $other }和{ $piece }。
misses-double-alike = 本可以同时攻击两个{ $piece }。
misses-pin = 本可以借对{ $other }的牵制吃掉{ $point }的{ $piece }。
misses-skewer = 本可以用{ $by }串打{ $other }和后面的{ $piece }。
misses-trap = 本可以捉死{ $point }的{ $piece }。

## What else is wrong with a move

flaw-blocks = 这挡住了{ $point }的{ $piece }。
flaw-no-screen = 这让{ $point }的包没有可用的包架。
flaw-shut-in = 车在{ $point }活动空间很小。
flaw-opens-file = 这为对方{ $point }的车打开了直线。
flaw-general-out = 将走到九宫最前面，容易受攻。
flaw-lone-soldier = 这让{ $point }的{ $piece }失去了相连的{ $piece }。
flaw-retreats = 这把{ $piece }退回了底线。
flaw-idles = 有更好的着法，却走了虚着。
flaw-exchanges = 用{ $piece }换{ $other }对对方有利。
flaw-mate-threat = 这会让对方走{ $by }叫杀。
flaw-check = 这会让对方的{ $by }将军。
flaw-attack = 这会让对方的{ $by }捉{ $point }的{ $piece }。
flaw-invasion = 这会让对方的{ $by }进到{ $point }。
neglects = 有更好的着法。{ $purpose }
weakens = 局面会比最佳着法差。
playable = 这步可以走，但不是本题的答案。

## What a good move wins

wins-checkmate = 这步可以 { $count } 步杀。
wins-bikjang = 这步可以借照面按分数获胜。
wins-passes = 这步可以借连续虚着按分数获胜。
wins-points = 这步可以在着数上限按分数获胜。
wins-capture = 这步吃掉{ $point }的{ $piece }。
wins-capture-later = 这步可以在 { $count } 步内吃掉{ $piece }。
wins-trade = 这步吃掉{ $point }的{ $piece }，兑子占优。
wins-trade-later = 这步可以在 { $count } 步内吃掉{ $piece }，兑子占优。
wins-fork = 这步同时捉{ $other }和{ $piece }。
wins-fork-alike = 这步捉双{ $piece }。
wins-double = 这步同时攻击{ $other }和{ $piece }。
wins-double-alike = 这步同时攻击两个{ $piece }。
wins-pin = 这步借对{ $other }的牵制，可以吃掉{ $point }的{ $piece }。
wins-skewer = 这步串打{ $other }和后面的{ $piece }。
wins-trap = 这步捉死{ $point }的{ $piece }。

## What else a good move does

purpose-stops-mate = 这步解杀。
purpose-answers-check = 这步应将。
purpose-answers-bikjang = 这步化解照面。
purpose-saves = 这步保住{ $point }被捉的{ $piece }。
purpose-takes = 这步吃掉{ $point }的{ $piece }。
purpose-threatens-mate = 这步叫杀。
purpose-checks = 这步将军，对方必须应将。
purpose-attacks = 这步捉{ $point }的{ $piece }。
purpose-develops = 这步把{ $piece }从底线走出来。
purpose-frees = 这步为{ $point }的{ $piece }让路。
purpose-screens = 这步给{ $point }的包做包架。
purpose-opens-file = 这步为{ $point }的车打开直线。
purpose-centres-cannon = 这步把包放到九宫正面。
purpose-joins-soldiers = 这步让两个{ $piece }相连，互相保护。
purpose-shelters = 这步把将退到后面。
purpose-activates = 这步让{ $piece }更灵活。
purpose-waits = 这步虚着，保持阵形不动。
purpose-improves = 这是一步调整阵形的着法。
