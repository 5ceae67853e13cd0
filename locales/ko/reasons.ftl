## Why a move is bad or good. $particle is the object particle that suits $piece.

## What a mistake allows

allows-checkmate = { $count }수 외통을 허용합니다.
allows-bikjang = 빅장으로 { side }의 점수승이 됩니다.
allows-passes = 연속 한수쉼으로 { side }의 점수승이 됩니다.
allows-points = 수 제한에 이르러 { side }의 점수승이 됩니다.
allows-capture = { $point }에서 { $by }에게 { $piece }{ $particle } 잃습니다.
allows-capture-later = { $count }수 뒤 { $point }에서 { $by }에게 { $piece }{ $particle } 잃습니다.
allows-trade = { $point }에서 { $by }에게 { $piece }{ $particle } 내주는 손해 교환입니다.
allows-trade-later = { $count }수 뒤 { $by }에게 { $piece }{ $particle } 내주는 손해 교환입니다.
allows-fork = { $by }에게 { $other }·{ $piece } 양걸이를 당합니다.
allows-fork-alike = { $by }에게 { $piece } 둘이 양걸이를 당합니다.
allows-double = { $other }·{ $piece } 양쪽을 한꺼번에 공격당합니다.
allows-double-alike = { $piece } 둘을 한꺼번에 공격당합니다.
allows-pin = { $other } 때문에 묶인 { $point }의 { $piece }{ $particle } 잃습니다.
allows-skewer = { $by }에게 한 줄에 선 { $other }·{ $piece }{ $particle } 공격당합니다.
allows-trap = { $point }의 { $piece }{ $particle } 피할 곳 없이 잃습니다.

## What a mistake misses

misses-checkmate = { $count }수 외통을 놓쳤습니다.
misses-bikjang = 빅장으로 점수승할 기회를 놓쳤습니다.
misses-passes = 연속 한수쉼으로 점수승할 기회를 놓쳤습니다.
misses-points = 수 제한에서 점수승할 기회를 놓쳤습니다.
misses-capture = { $by }의 한 수로 { $point }의 { $piece }{ $particle } 잡을 수 있었습니다.
misses-capture-later = { $count }수 만에 { $by }의 공격으로 { $point }의 { $piece }{ $particle } 잡을 수 있었습니다.
misses-trade = { $by }의 한 수로 { $point }의 { $piece }{ $particle } 잡는 이득 교환이 있었습니다.
misses-trade-later = { $count }수 만에 { $by }의 공격으로 { $piece }{ $particle } 잡는 이득 교환이 있었습니다.
misses-fork = { $by }의 { $other }·{ $piece } 양걸이를 놓쳤습니다.
misses-fork-alike = { $piece } 둘을 노리는 { $by }의 양걸이를 놓쳤습니다.
misses-double = { $other }·{ $piece } 양쪽을 한꺼번에 공격할 수 있었습니다.
misses-double-alike = { $piece } 둘을 한꺼번에 공격할 수 있었습니다.
misses-pin = { $other } 때문에 묶인 { $point }의 { $piece }{ $particle } 잡을 수 있었습니다.
misses-skewer = 한 줄에 선 { $other }·{ $piece }{ $particle } 노리는 { $by }의 수가 있었습니다.
misses-trap = { $point }의 { $piece }{ $particle } 가두어 잡을 수 있었습니다.

## What else is wrong with a move

flaw-blocks = { $point }에 있는 { $piece }의 길을 막습니다.
flaw-no-screen = { $point }의 포가 넘을 포다리가 없어집니다.
flaw-shut-in = { $point }에서는 차의 길이 좁습니다.
flaw-opens-file = { $point }에 있는 상대 차의 길을 열어 줍니다.
flaw-general-out = 궁이 궁성 맨 앞으로 나와 위험해집니다.
flaw-lone-soldier = { $point }의 { $piece }{ $particle } 옆에서 지켜 줄 짝이 없어집니다.
flaw-retreats = { $piece }{ $particle } 맨 아랫줄로 물립니다.
flaw-idles = 더 좋은 수가 있는데 한 수를 쉽니다.
flaw-exchanges = { $piece }{ $particle } 내주는 { $other } 교환은 상대에게 유리합니다.
flaw-mate-threat = 상대가 { $by }의 한 수로 외통을 노릴 수 있습니다.
flaw-check = 상대 { $by }에게 장군을 당합니다.
flaw-attack = { $by }에게 { $point }의 { $piece }{ $particle } 공격당합니다.
flaw-invasion = 상대 { $by }에게 { $point } 자리를 내줍니다.
neglects = 더 좋은 수가 있었습니다. { $purpose }
weakens = 최선의 수보다 형세가 나빠집니다.
playable = 둘 수 있는 수이지만 찾는 답은 아닙니다.

## What a good move wins

wins-checkmate = { $count }수 외통으로 가는 수입니다.
wins-bikjang = 빅장으로 점수승하는 수입니다.
wins-passes = 연속 한수쉼으로 점수승하는 수입니다.
wins-points = 수 제한에서 점수승하는 수입니다.
wins-capture = { $point }의 { $piece }{ $particle } 잡는 수입니다.
wins-capture-later = { $count }수 만에 { $piece }{ $particle } 잡는 수입니다.
wins-trade = { $point }의 { $piece }{ $particle } 잡는 이득 교환입니다.
wins-trade-later = { $count }수 만에 { $piece }{ $particle } 잡는 이득 교환입니다.
wins-fork = { $other }·{ $piece } 양걸이입니다.
wins-fork-alike = { $piece } 둘을 노리는 양걸이입니다.
wins-double = { $other }·{ $piece } 양쪽을 한꺼번에 공격하는 수입니다.
wins-double-alike = { $piece } 둘을 한꺼번에 공격하는 수입니다.
wins-pin = { $other } 때문에 묶인 { $point }의 { $piece }{ $particle } 잡는 수입니다.
wins-skewer = 한 줄에 선 { $other }·{ $piece }{ $particle } 노리는 수입니다.
wins-trap = { $point }의 { $piece }{ $particle } 가두어 잡는 수입니다.

## What else a good move does

purpose-stops-mate = 외통을 막는 수입니다.
purpose-answers-check = 장군을 막는 수입니다.
purpose-answers-bikjang = 빅장을 푸는 수입니다.
purpose-saves = 공격받는 { $point }의 { $piece }{ $particle } 살리는 수입니다.
purpose-takes = { $point }의 { $piece }{ $particle } 잡는 수입니다.
purpose-threatens-mate = 외통을 노리는 수입니다.
purpose-checks = 장군을 불러 선수를 잡는 수입니다.
purpose-attacks = { $point }의 { $piece }{ $particle } 노리는 수입니다.
purpose-develops = { $piece }{ $particle } 진출시키는 수입니다.
purpose-frees = { $point }에 있는 { $piece }의 길을 여는 수입니다.
purpose-screens = { $point }의 포에게 포다리를 놓아 주는 수입니다.
purpose-opens-file = { $point }에 있는 차의 길을 여는 수입니다.
purpose-centres-cannon = 면포를 놓는 수입니다.
purpose-joins-soldiers = { $piece } 둘을 나란히 놓아 서로 지키게 하는 수입니다.
purpose-shelters = 궁을 뒤로 내리는 수입니다.
purpose-activates = { $piece }의 길을 넓히는 수입니다.
purpose-waits = 기물을 그대로 두고 한 수 쉽니다.
purpose-improves = 모양을 갖추는 조용한 수입니다.
