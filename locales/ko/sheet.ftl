# The words of a printed sheet, which crates/picture reads. Each message must stay on one line.
title = 장기 문제
cho-to-move = 초 차례
han-to-move = 한 차례
mate = { $count }수 외통
mate-by-checks = 연장군 { $count }수 외통
answers = 정답
no-answer = 정답이 적혀 있지 않습니다.
pass = 한수쉼
check = 장군
