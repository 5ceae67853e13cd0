## Why a move was a mistake. $particle is the object particle that suits $taken.

allows-checkmate = { $count }수 외통을 허용합니다.
allows-bikjang = 빅장으로 { side }의 점수승이 됩니다.
allows-points = 수 제한에 이르러 { side }의 점수승이 됩니다.
allows-fork = { $by }에게 { $other }·{ $taken } 양걸이를 당합니다.
allows-fork-alike = { $by }에게 { $taken } 둘이 양걸이를 당합니다.
allows-capture = { $point }에서 { $by }에게 { $taken }{ $particle } 잃습니다.
allows-capture-later = { $count }수 뒤 { $by }에게 { $taken }{ $particle } 잃습니다.
allows-trade = { $point }에서 { $by }에게 { $taken }{ $particle } 내주는 손해 교환입니다.
allows-trade-later = { $count }수 뒤 { $by }에게 { $taken }{ $particle } 내주는 손해 교환입니다.
misses-checkmate = { $count }수 외통을 놓쳤습니다.
misses-bikjang = 빅장으로 점수승할 기회를 놓쳤습니다.
misses-points = 수 제한에서 점수승할 기회를 놓쳤습니다.
misses-fork = { $by }의 { $other }·{ $taken } 양걸이를 놓쳤습니다.
misses-fork-alike = { $taken } 둘을 노리는 { $by }의 양걸이를 놓쳤습니다.
misses-capture = { $by }의 한 수로 { $point }의 { $taken }{ $particle } 잡을 수 있었습니다.
misses-capture-later = { $count }수 만에 { $by }의 공격으로 { $taken }{ $particle } 잡을 수 있었습니다.
misses-trade = { $by }의 한 수로 { $point }의 { $taken }{ $particle } 잡는 이득 교환이 있었습니다.
misses-trade-later = { $count }수 만에 { $by }의 공격으로 { $taken }{ $particle } 잡는 이득 교환이 있었습니다.
weakens = 최선의 수보다 형세가 나빠집니다.
